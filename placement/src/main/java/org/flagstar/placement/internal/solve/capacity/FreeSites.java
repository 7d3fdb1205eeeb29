package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.aggregate.PointGroups;
import org.flagstar.placement.internal.continuous.covering.RowArrays;
import org.flagstar.placement.internal.continuous.covering.SingleFacility;
import org.flagstar.placement.internal.continuous.covering.SiteSurface;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.Sites;

/**
 * Lets the discrete model place sites that may go anywhere. It makes candidates from the centroids of groups of points,
 * and afterwards polishes the chosen sites by continuous location-allocation on the true points. Immutable.
 */
final class FreeSites {
    /** Groups per site in each of three groupings. Coarse centroids lie between points, which suits a radius. */
    private static final int[] GROUPS_PER_SITE = {1, 3, 16};

    /** The finer groupings assume at least this many sites. More gives few sites more candidates, and is slower. */
    private static final int MIN_SITES = 12;

    /** The share of a radius that a site keeps to spare, so that rounding is unlikely to uncover a point. */
    private static final double MARGIN = 1e-7;

    /**
     * Polishing ends when a pass shortens neither the total nor the farthest distance by this share. Less is slower.
     */
    private static final double MIN_GAIN = 2e-5;

    /** The points that all passes together may visit. More polishes large instances further, and takes longer. */
    private static final int MAX_POINTS_POLISHED = 400_000;

    private static final int MAX_PASSES = 25;

    /** In that count, a site is as much work as this many points. */
    private static final int POINTS_PER_SITE = 100;

    /** The effort of the assignment before polishing. More gives shorter distances, and is slower. */
    private static final double FIRST_EFFORT = 0.3;

    /** The same for the assignment in each pass, which starts from the last one. */
    private static final double PASS_EFFORT = 0.1;

    private final LoadTerms terms;
    private final SiteSurface surface;
    private final double[] positions;
    private final SingleFacility centres;
    private final OptionalInt wantedDecimals;
    private final int enoughDecimals;

    FreeSites(LoadTerms terms, OptionalInt wantedDecimals) {
        this.terms = terms;
        this.wantedDecimals = wantedDecimals;
        AggregatedDemand demand = AggregatedDemand.of(terms.problem(), 0);
        surface = SiteSurface.of(terms.problem().allowed(), demand);
        positions = surface.toPositions(terms.points().xy());
        centres = new SingleFacility(surface, positions);
        enoughDecimals = demand.leastDecimals();
    }

    /**
     * The given sites, followed by at least {@code count} more. Several may coincide, as heavy demand can need that.
     */
    Sites candidates(Sites given, int count, BooleanSupplier stop) {
        double[] all = new double[0];
        for (int perSite : GROUPS_PER_SITE) {
            int groups = perSite == 1 ? count : perSite * Math.max(MIN_SITES, count);
            all = all.length > 0 && stop.getAsBoolean()
                    ? all
                    : PointList.joined(
                            all,
                            PointGroups.of(positions, terms.weights(), terms.loads(), groups, false)
                                    .centroids());
        }
        double[] centroids = all;
        double[] allowed = IntStream.range(0, Math.max(count, centroids.length / 3))
                .mapToObj(at -> surface.project(Vectors.at(centroids, at % (centroids.length / 3))))
                .flatMapToDouble(Arrays::stream)
                .toArray();
        return Sites.at(PointList.joined(given.xy(), surface.toCaller(allowed)));
    }

    /**
     * Alternates between moving each site to the best position for its points and reassigning the points. The sites are
     * rounded as for printing in every pass, so that rounding cannot spoil the result afterwards.
     *
     * @param assigned each point's site; empty if that is not known yet
     */
    CapacitatedSolution polished(Sites sites, int[] assigned, AssignmentSearch search, BooleanSupplier stop) {
        CapacitatedSolution best = rounded(sites.xy(), assigned, search);
        best = assigned.length == 0 || !best.isFeasible() ? search.solve(best, FIRST_EFFORT) : best;
        int passes = Math.min(
                MAX_PASSES, 1 + MAX_POINTS_POLISHED / (terms.loads().length + POINTS_PER_SITE * sites.count()));
        double[] weights = terms.weights();
        for (int pass = 0; pass < passes && !stop.getAsBoolean(); pass++) {
            CapacitatedSolution moved =
                    terms.better(best, rounded(moved(best), best.matches().sites(), search));
            CapacitatedSolution next =
                    pass + 1 < passes && !stop.getAsBoolean() ? search.solve(moved, PASS_EFFORT) : moved;
            double cap = terms.loss().cap();
            boolean hasConverged = next.total(weights, cap) > (1 - MIN_GAIN) * best.total(weights, cap)
                    && next.farthest(weights) > (1 - MIN_GAIN) * best.farthest(weights);
            best = next;
            if (hasConverged) {
                break;
            }
        }
        return best;
    }

    /** Polishes sites that were chosen among allowed places, and keeps them where they are if that is better. */
    CapacitatedSolution improved(Sites sites, int[] assigned, AssignmentSearch search, BooleanSupplier stop) {
        RoundedSites unmoved =
                new RoundedSites(sites.xy(), wantedDecimals.orElseGet(() -> DecimalGrid.placesOf(sites.xy())));
        return terms.better(polished(sites, assigned, search, stop), sorted(unmoved, assigned, search));
    }

    /** Rounds sites as for printing. */
    private CapacitatedSolution rounded(double[] xy, int[] assigned, AssignmentSearch search) {
        return sorted(terms.problem().allowed().round(xy, enoughDecimals, wantedDecimals), assigned, search);
    }

    /** Sorts sites by y and then x. */
    private static CapacitatedSolution sorted(RoundedSites rounded, int[] assigned, AssignmentSearch search) {
        Sites sites = Sites.at(rounded.xy());
        SiteOrder order = new SiteOrder(
                sites.count(),
                Comparator.comparingDouble((Integer site) -> sites.point(site).y)
                        .thenComparingDouble(site -> sites.point(site).x));
        return search.solutionOf(order.sorted(sites), rounded.decimals(), order.toSorted(assigned));
    }

    /**
     * Moves each site towards the median of its points, as far as the points that are within the radius stay within it.
     * For the farthest distance, the sites first move to their points' centres, which sets that radius.
     */
    private double[] moved(CapacitatedSolution solution) {
        double[] weights = terms.weights();
        int[] sites = solution.matches().sites().clone();
        Arrays.setAll(sites, point -> weights[point] > 0 ? sites[point] : -1);
        int[][] groups = RowArrays.rowsOfEachSite(sites, solution.sites().count());
        double[] layout = surface.toPositions(solution.sites().xy());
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
            int[] covered = Double.isFinite(radius)
                    ? Arrays.stream(groups[site])
                            .filter(point -> solution.matches().distances()[point] <= limit)
                            .toArray()
                    : new int[0];
            // A point beyond the cap loses no more if its site moves away, and so does not draw it.
            int[] drawing = Arrays.stream(groups[site])
                    .filter(point ->
                            solution.matches().distances()[point] < terms.loss().cap())
                    .toArray();
            if (drawing.length > 0) {
                Vectors.put(centres.median(drawing, weights, covered, radius, Vectors.at(layout, site)), layout, site);
            }
        }
        return surface.toCaller(layout);
    }
}
