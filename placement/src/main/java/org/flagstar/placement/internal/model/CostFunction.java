package org.flagstar.placement.internal.model;

import java.util.Arrays;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The function g that turns a distance into the cost of serving one unit of weight. It never falls as the distance
 * grows, so a {@link CostRow} that is sorted by distance is sorted by cost too. Immutable.
 *
 * <p>g(d) = slope · d up to the reach (the coverage radius), slope · d + penalty beyond it, and infinite beyond the
 * cut-off. Up to the cut-off, it is at most the cap.
 */
public record CostFunction(double slope, double reach, double penalty, double cutoff, double cap) {
    /** g(d) = d. */
    public static final CostFunction DISTANCE =
            new CostFunction(1, Double.POSITIVE_INFINITY, 0, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** The cost of a covering problem: nothing within the reach, and no service beyond it. */
    public static CostFunction covering(double reach) {
        return new CostFunction(0, Double.POSITIVE_INFINITY, 0, reach, Double.POSITIVE_INFINITY);
    }

    /** Whether this is {@link #DISTANCE}. A record's own {@code equals} takes milliseconds to link, which a small job would feel. */
    public boolean isDistance() {
        return slope == 1 && penalty == 0 && cutoff == Double.POSITIVE_INFINITY && cap == Double.POSITIVE_INFINITY;
    }

    public CostFunction withPenaltyBeyond(double distance, double amount) {
        return new CostFunction(slope, distance, amount, cutoff, cap);
    }

    /** The same with a cut-off at this distance, unless it has a shorter one. */
    public CostFunction cutOffAt(double distance) {
        return new CostFunction(slope, reach, penalty, Math.min(cutoff, distance), cap);
    }

    /** The same, but no higher than this up to the cut-off. With a slope of 1, it is the ramp of attendance. */
    public CostFunction cappedAt(double cost) {
        return new CostFunction(slope, reach, penalty, cutoff, Math.min(cap, cost));
    }

    public double of(double distance) {
        return distance > cutoff || distance == Double.POSITIVE_INFINITY
                ? Double.POSITIVE_INFINITY
                : Math.min(cap, slope * distance + (distance > reach ? penalty : 0));
    }

    /** Rows of distances as rows of costs. A row that passes the cut-off ends there, and is complete. */
    public CostRows applyTo(CostRows distances) {
        return isDistance()
                ? distances
                : new CostRows() {
                    @Override
                    public CostRow nearest(int point, int wanted) {
                        return costsOf(distances.nearest(point, wanted));
                    }

                    @Override
                    public CostRow[] nearest(int[] points, int wanted, Workers workers) {
                        CostRow[] rows = distances.nearest(points, wanted, workers);
                        workers.forEach(rows.length, at -> rows[at] = costsOf(rows[at]));
                        return rows;
                    }

                    private CostRow costsOf(CostRow whole) {
                        CostRow row = whole.below(Math.nextUp(cutoff));
                        double[] costs = new double[row.length()];
                        Arrays.setAll(costs, at -> of(row.costs()[at]));
                        return new CostRow(row.sites(), costs, row.isComplete());
                    }

                    @Override
                    public double longest() {
                        return of(Math.min(cutoff, distances.longest()));
                    }

                    @Override
                    public boolean areIntegers() {
                        return (slope == 0 || (slope == 1 && distances.areIntegers()))
                                && penalty == Math.rint(penalty)
                                && cap == Math.rint(cap);
                    }
                };
    }
}
