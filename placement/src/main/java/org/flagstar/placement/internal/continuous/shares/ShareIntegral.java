package org.flagstar.placement.internal.continuous.shares;

import org.flagstar.placement.internal.continuous.density.Integral;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.density.BorderMeter;
import org.jspecify.annotations.Nullable;

/**
 * The distance integral over equal cells. When a site moves, the borders move too, so that the loads stay equal. What that costs is
 * found for all sites at once, from one price for each cell's load (the adjoint method). Not thread-safe.
 */
final class ShareIntegral implements Integral {
    private static final int MOST_STEPS = 100;
    /** The ends of a stretch lie so far from the two positions of Gauss's rule, as shares of its length. */
    private static final double GAUSS = 0.5 - 0.5 / Math.sqrt(3);
    // For each border: the integrals of x and y, of the detour, and of the detour times x and times y.
    private static final int SUMS = 5;

    private final Balance balance;
    private final double[] fixed;
    private @Nullable PowerDiagram last;
    private double tolerance;

    ShareIntegral(Balance balance, double[] fixed) {
        this.balance = balance;
        this.fixed = fixed;
    }

    /** Begins a descent that owes nothing to the last. The value errs by about the square of the tolerance on the loads. */
    void begin(double loadTolerance) {
        last = null;
        tolerance = loadTolerance;
    }

    @Override
    public double at(double[] free, double[] costs, double[] slopes, double[] stiffnesses) {
        double[] sites = PointList.joined(free, fixed);
        int count = sites.length / 2;
        Balance.State state = balance.solve(sites, last, tolerance, last == null ? 10 * MOST_STEPS : MOST_STEPS);
        if (state.error() > tolerance && last != null) {
            return Double.POSITIVE_INFINITY;
        }
        PowerDiagram cells = state.cells();
        last = cells;
        double[][] own = new double[count][];
        double[][] sums = new double[count][];
        balance.runs().forEach((run, from, to) -> {
            for (int site = from; site < to; site++) {
                sums[site] = alongBorders(cells, site, balance.meter(run));
                own[site] = balance.meter(run).distanceSums();
            }
        });
        double[] prices = balance.laplacian(state, 0, new double[count]).solve(gains(cells, sums), 1e-3);
        double value = -Laplacian.dot(prices, state.lacks());
        for (int site = 0; site < count; site++) {
            value += own[site][0];
        }
        for (int site = 0; site < free.length / 2; site++) {
            costs[site] = own[site][0];
            stiffnesses[site] = own[site][3];
            for (int axis = 0; axis < 2; axis++) {
                double slope = own[site][1 + axis];
                int[] neighbours = cells.neighbours(site);
                for (int side = 0; side < neighbours.length; side++) {
                    slope += (sums[site][SUMS * side + 3 + axis]
                                    + (prices[site] - prices[neighbours[side]]) * sums[site][SUMS * side + axis])
                            / cells.gap(site, neighbours[side]);
                }
                slopes[2 * site + axis] = slope;
            }
        }
        return Double.isFinite(value) ? value : Double.POSITIVE_INFINITY;
    }

    /** The detour is how much farther a position is from this site than from the neighbour. Coordinates are about the site. */
    private static double[] alongBorders(PowerDiagram cells, int site, BorderMeter meter) {
        double[] xy = cells.sites();
        int[] neighbours = cells.neighbours(site);
        double[] sums = new double[SUMS * neighbours.length];
        meter.measure(cells, site, true, (border, ax, ay, bx, by, weight) -> {
            double otherX = xy[2 * neighbours[border]] - xy[2 * site];
            double otherY = xy[2 * neighbours[border] + 1] - xy[2 * site + 1];
            for (int node = 0; node < 2; node++) {
                double along = node == 0 ? GAUSS : 1 - GAUSS;
                double x = ax + along * (bx - ax) - xy[2 * site];
                double y = ay + along * (by - ay) - xy[2 * site + 1];
                double detour =
                        Math.sqrt(x * x + y * y) - Math.sqrt((x - otherX) * (x - otherX) + (y - otherY) * (y - otherY));
                sums[SUMS * border] += weight / 2 * x;
                sums[SUMS * border + 1] += weight / 2 * y;
                sums[SUMS * border + 2] += weight / 2 * detour;
                sums[SUMS * border + 3] += weight / 2 * detour * x;
                sums[SUMS * border + 4] += weight / 2 * detour * y;
            }
        });
        return sums;
    }

    /** How fast the integral falls as each cell's weight rises. */
    private static double[] gains(PowerDiagram cells, double[][] sums) {
        double[] gains = new double[sums.length];
        for (int site = 0; site < sums.length; site++) {
            int[] neighbours = cells.neighbours(site);
            for (int side = 0; side < neighbours.length; side++) {
                double half = sums[site][SUMS * side + 2] / (4 * cells.gap(site, neighbours[side]));
                gains[site] -= half;
                gains[neighbours[side]] += half;
            }
        }
        return gains;
    }
}
