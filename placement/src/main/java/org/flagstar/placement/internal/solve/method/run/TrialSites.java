package org.flagstar.placement.internal.solve.method.run;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.aggregate.PointGroups;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.continuous.covering.SiteSurface;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;

/**
 * Lets a method for candidates place free sites. It lists places where they are allowed, poses the problem among
 * those, and rounds the sites that a polish then moves off them. All coordinates are the caller's. Immutable.
 */
public final class TrialSites {
    private final Problem free;
    private final OptionalInt wantedDecimals;
    private final int enoughDecimals;
    private final AggregatedDemand demand;
    private final SiteSurface surface;
    private final Sites candidates;

    /**
     * Lists the demand's own points, in their order, if there are at most {@code wanted}. Otherwise it lists about
     * that many centroids of patches, which are closer together where the demand is denser. A place that is not
     * allowed is replaced by the nearest that is.
     *
     * @param least places are repeated until there are this many that are not those of fixed sites
     */
    public TrialSites(Problem free, int least, int wanted, SolverSettings settings) {
        this.free = free;
        wantedDecimals = settings.decimals();
        demand = AggregatedDemand.of(free, 64);
        surface = SiteSurface.of(free.allowed(), demand);
        enoughDecimals = Math.max(
                demand.leastDecimals(),
                free.allowed()
                        .region()
                        .map(region ->
                                AggregatedDemand.decimalsFor(region.outline().getEnvelopeInternal()))
                        .orElse(0));
        double[] places = allowedNear(
                free.demand() instanceof PointDemand points && points.weights().length <= wanted
                        ? points.xy()
                        : centroids(Math.max(least, wanted)));
        Sites unused = Sites.at(places).without(free.fixed());
        // Where fixed sites stand on all the places, a new one can gain nothing, and may as well stand beside them.
        double[] spare = unused.count() > 0 ? unused.xy() : besideFixed(places);
        double[] repeats = new double[2 * Math.max(0, least - unused.count())];
        Arrays.setAll(repeats, at -> spare[at % spare.length]);
        candidates = Sites.listed(PointList.joined(places, repeats));
    }

    private TrialSites(TrialSites other, double[] more) {
        free = other.free;
        wantedDecimals = other.wantedDecimals;
        enoughDecimals = other.enoughDecimals;
        demand = other.demand;
        surface = other.surface;
        candidates = Sites.listed(PointList.joined(other.candidates.xy(), allowedNear(more)));
    }

    /** Adds the allowed places nearest to some others, after those that are listed already. */
    public TrialSites plus(double[] xy) {
        return new TrialSites(this, xy);
    }

    public Sites candidates() {
        return candidates;
    }

    /** The same problem among the candidates. A bound for it says nothing of free sites. */
    public Problem problem() {
        return free.among(candidates);
    }

    /** The centroids of about so many patches of the demand, whether or not a site is allowed there. */
    public double[] centroids(int wanted) {
        if (free.demand() instanceof PointDemand points) {
            double[] weights = points.scaledWeights();
            double[] positions = PointGroups.of(
                            surface.toPositions(points.xy()), weights, new double[weights.length], wanted, false)
                    .centroids();
            return surface.toCaller(IntStream.range(0, positions.length / 3)
                    .mapToObj(at -> surface.project(Vectors.at(positions, at)))
                    .flatMapToDouble(Arrays::stream)
                    .toArray());
        }
        return SpatialDemand.centres(DensityDemand.of(free.demand()).orElseThrow(), wanted)
                .xy();
    }

    /** Returns the places that are allowed as they are, and after them the nearest allowed place to each other one. */
    private double[] allowedNear(double[] xy) {
        Sites given = Sites.at(
                free.demand() instanceof PointDemand points
                                && Arrays.equals(xy, points.xy())
                                && wantedDecimals.isEmpty()
                        ? xy
                        : onGrid(xy));
        double[] inside =
                given.where(site -> free.allowed().allows(given, site)).xy();
        double[] outside = projected(
                given.where(site -> !free.allowed().allows(given, site)).xy());
        if (wantedDecimals.isPresent()) {
            // A coarse grid may miss the region near some places, which is no reason to refuse while others are left.
            Sites near = Sites.at(onGrid(outside));
            double[] all = PointList.joined(
                    inside,
                    near.where(site -> free.allowed().allows(near, site)).xy());
            if (all.length > 0) {
                return all;
            }
        }
        return PointList.joined(
                inside,
                free.allowed().round(outside, enoughDecimals, wantedDecimals).xy());
    }

    private double[] onGrid(double[] xy) {
        return new DecimalGrid(wantedDecimals.orElse(enoughDecimals)).round(xy);
    }

    private double[] projected(double[] xy) {
        double[] positions = surface.toPositions(demand.map().toMap(xy));
        for (int at = 0; at < positions.length / 3; at++) {
            Vectors.put(surface.project(Vectors.at(positions, at)), positions, at);
        }
        return demand.map().fromMap(surface.toCaller(positions));
    }

    /** Returns allowed places a few steps of the grid from the first of these, which no fixed site stands on. */
    private double[] besideFixed(double[] places) {
        double step = 4 * StrictMath.pow(10, -wantedDecimals.orElse(enoughDecimals));
        double x = places[0];
        double y = places[1];
        Sites beside = Sites.at(allowedNear(new double[] {x + step, y, x - step, y, x, y + step, x, y - step}))
                .without(free.fixed());
        return beside.count() > 0 ? beside.xy() : places;
    }

    /** Rounds sites so that they stay allowed, and sorts them. One that is exactly at a candidate stays as it is. */
    public Answer answerOf(double[] xy) {
        Sites sites = Sites.at(xy);
        int[] listed = candidates.indicesAt(xy);
        double[] kept = sites.where(site -> listed[site] >= 0).xy();
        RoundedSites rounded =
                free.allowed().round(sites.where(site -> listed[site] < 0).xy(), enoughDecimals, wantedDecimals);
        double[] all = PointList.joined(kept, rounded.xy());
        return Answer.ofRounded(new RoundedSites(all, wantedDecimals.orElseGet(() -> DecimalGrid.placesOf(all))));
    }
}
