package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.aggregate.PointGroups;
import org.flagstar.placement.internal.continuous.covering.Centres;
import org.flagstar.placement.internal.continuous.covering.Rankings;
import org.flagstar.placement.internal.continuous.covering.SiteSurface;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.Sites;

/**
 * Stands between the discrete model and sites that may go anywhere. It offers the model candidates, and moves the chosen ones to
 * where they are best for the true points that they serve. Immutable.
 */
final class FreeSites {
    /** The candidates are the centroids of so many groups for each site. The coarse ones lie between points, where a radius wants them. */
    private static final int[] GROUPS_PER_SITE = {1, 3, 16};

    /** Few sites get the candidates of so many. */
    private static final int LEAST_SITES = 12;

    /** A site keeps this share of a radius to spare, for rounding. */
    private static final double MARGIN = 1e-7;

    /** Polishing ends when a pass gains less than this share of the total distance, or has looked at so many points. */
    private static final double LEAST_GAIN = 2e-5;

    private static final int MOST_POINTS_POLISHED = 400_000;

    private static final int MOST_PASSES = 25;

    /** In a pass, a site is as much work as so many points. */
    private static final int POINTS_PER_SITE = 100;

    private final LoadTerms terms;
    private final SiteSurface surface;
    private final double[] positions;
    private final Centres centres;
    private final OptionalInt wantedDecimals;
    private final int enoughDecimals;

    FreeSites(LoadTerms terms, OptionalInt wantedDecimals) {
        this.terms = terms;
        this.wantedDecimals = wantedDecimals;
        AggregatedDemand demand = AggregatedDemand.of(terms.problem(), 0);
        surface = SiteSurface.of(terms.problem().allowed(), demand);
        positions = surface.toPositions(terms.points().xy());
        centres = new Centres(surface, positions);
        enoughDecimals = demand.leastDecimals();
    }

    /** Some given sites, and after them enough others to choose so many from. Several may share a position, as heavy demand needs. */
    Sites candidates(Sites given, int count, BooleanSupplier stop) {
        double[] all = new double[0];
        for (int perSite : GROUPS_PER_SITE) {
            int groups = perSite == 1 ? count : perSite * Math.max(LEAST_SITES, count);
            all = all.length > 0 && stop.getAsBoolean()
                    ? all
                    : PointList.joined(
                            all,
                            PointGroups.of(positions, terms.weights(), terms.loads(), groups, false)
                                    .centroids());
        }
        double[] centroids = all;
        double[] allowed = IntStream.range(0, Math.max(count, centroids.length / 3))
                .mapToObj(at -> surface.settled(Vectors.at(centroids, at % (centroids.length / 3))))
                .flatMapToDouble(Arrays::stream)
                .toArray();
        return Sites.at(PointList.joined(given.xy(), surface.toCaller(allowed)));
    }

    /**
     * Alternates between moving each site for its own points and assigning the points anew. Every plan on the way has its sites
     * as they are printed, so rounding can cost the result nothing.
     *
     * @param assigned the site of each point; or none, if that is not known yet
     */
    Plan polished(Sites sites, int[] assigned, AssignmentSearch search, BooleanSupplier stop) {
        Plan best = rounded(sites.xy(), assigned, search);
        best = assigned.length == 0 || !best.isFeasible() ? search.solve(best, 0.3) : best;
        int passes = Math.min(
                MOST_PASSES, 1 + MOST_POINTS_POLISHED / (terms.loads().length + POINTS_PER_SITE * sites.count()));
        double[] weights = terms.weights();
        for (int pass = 0; pass < passes && !stop.getAsBoolean(); pass++) {
            Plan moved = terms.better(best, rounded(moved(best), best.matches().sites(), search));
            Plan next = pass + 1 < passes && !stop.getAsBoolean() ? search.solve(moved, 0.1) : moved;
            boolean isFlat = next.total(weights) > (1 - LEAST_GAIN) * best.total(weights)
                    && next.farthest(weights) > (1 - LEAST_GAIN) * best.farthest(weights);
            best = next;
            if (isFlat) {
                break;
            }
        }
        return best;
    }

    private Plan rounded(double[] xy, int[] assigned, AssignmentSearch search) {
        RoundedSites rounded = terms.problem().allowed().round(xy, enoughDecimals, wantedDecimals);
        Sites sites = Sites.at(rounded.xy());
        int[] order = IntStream.range(0, sites.count())
                .boxed()
                .sorted(Comparator.comparingDouble((Integer site) -> sites.point(site).y)
                        .thenComparingDouble(site -> sites.point(site).x))
                .mapToInt(Integer::intValue)
                .toArray();
        int[] places = new int[order.length];
        IntStream.range(0, order.length).forEach(place -> places[order[place]] = place);
        return search.planOf(
                sites.select(order),
                rounded.decimals(),
                Arrays.stream(assigned)
                        .map(site -> site >= 0 && site < places.length ? places[site] : site)
                        .toArray());
    }

    /** Each site at the median of its points, as far as that keeps them within the radius that the plan has for them. */
    private double[] moved(Plan plan) {
        double[] weights = terms.weights();
        int[] sites = plan.matches().sites().clone();
        Arrays.setAll(sites, point -> weights[point] > 0 ? sites[point] : -1);
        int[][] groups = Rankings.groups(sites, plan.sites().count());
        double[] layout = surface.toPositions(plan.sites().xy());
        double limit = Math.min(
                terms.problem().objective().reach().orElse(Double.POSITIVE_INFINITY),
                terms.problem().rule().maxDistance());
        double radius = surface.chordWithin(limit) * (1 - MARGIN);
        if (terms.isForFarthest()) {
            radius = 0;
            for (int site = 0; site < groups.length; site++) {
                Vectors.put(centres.centre(groups[site], Vectors.at(layout, site)), layout, site);
                radius = Math.max(radius, centres.radius(groups[site], Vectors.at(layout, site)));
            }
        }
        for (int site = 0; site < groups.length; site++) {
            int[] duties = Double.isFinite(radius)
                    ? Arrays.stream(groups[site])
                            .filter(point -> plan.matches().distances()[point] <= limit)
                            .toArray()
                    : new int[0];
            if (groups[site].length > 0) {
                Vectors.put(
                        centres.median(groups[site], weights, duties, radius, Vectors.at(layout, site)), layout, site);
            }
        }
        return surface.toCaller(layout);
    }
}
