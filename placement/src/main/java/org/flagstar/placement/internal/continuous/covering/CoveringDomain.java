package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.HexLattice;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The demand of a covering problem and the sites that may serve it. It hides from a {@link CoveringSearch} whether the
 * sites are chosen from a list ({@link CandidateDomain}) or move freely ({@link FreeDomain}). Not thread-safe.
 *
 * <p>A <em>row</em> is a demand point with a positive weight. A <em>layout</em> is a set of new sites, encoded by the
 * subclass with equally many numbers for each site. A <em>radius</em> is in the domain's own metric, which on a curved
 * surface is the chord, whereas a <em>distance</em> argument is in the problem's metric. A row is covered if it has
 * {@link #times} sites within the radius. They are its <em>ranks</em>, the nearest first.
 */
public abstract sealed class CoveringDomain permits CandidateDomain, FreeDomain {
    final double[] weights;

    /** A common divisor of the weights, by which bounds can be rounded; 0 if none is known. */
    final double weightUnit;

    /** How many sites, new or fixed, a row must have within the radius. */
    final int times;

    /** For each rank, how far each row is from its fixed site of that rank; infinite if there are too few. */
    private final double[][] toFixedOfRank;

    /** How far each row is from its nearest fixed site. */
    final double[] toFixed;

    /**
     * The sites worth trying for one radius.
     *
     * @param table says which rows each site covers
     * @param rows the row of the domain that each row of the table is, or stands at
     * @param layoutOf turns chosen columns into sites that cover at least the rows that the table says
     * @param isComplete whether some column dominates every allowed site, so that a bound for the table is a bound for
     *     the problem
     */
    record Columns(CoverTable table, int[] rows, Function<int[], double[]> layoutOf, boolean isComplete) {}

    CoveringDomain(double[] weights, double weightUnit, double[][] toFixedOfRank) {
        this.weights = weights;
        this.weightUnit = weightUnit;
        this.toFixedOfRank = toFixedOfRank;
        times = toFixedOfRank.length;
        toFixed = toFixedOfRank[0];
    }

    /** Returns, for each rank, the distance from each of some points to the site of that rank among those given. */
    static double[][] distancesByRank(
            Distance distance, double[] xy, int[] points, Sites sites, int times, Workers workers) {
        if (times == 1) {
            return new double[][] {RowArrays.select(distance.toNearest(xy, sites, workers), points)};
        }
        return Arrays.stream(ranksOf(distance, xy, points, sites, times))
                .map(Distance.Matches::distances)
                .toArray(double[][]::new);
    }

    static Distance.Matches[] ranksOf(Distance distance, double[] xy, int[] points, Sites sites, int times) {
        Distance.Matches[] ranks = new Distance.Matches[times];
        Arrays.setAll(ranks, rank -> Distance.Matches.none(points.length));
        if (sites.count() > 0) {
            CostRow[] rows = distance.costs(xy, sites).nearest(points, times, Workers.serial());
            for (int row = 0; row < points.length; row++) {
                CostRow near = rows[row];
                for (int rank = 0; rank < Math.min(times, near.length()); rank++) {
                    ranks[rank].sites()[row] = near.sites()[rank];
                    ranks[rank].distances()[row] = near.costs()[rank];
                }
            }
        }
        return ranks;
    }

    public final int rowCount() {
        return weights.length;
    }

    public final double totalWeight() {
        return Arrays.stream(weights).sum();
    }

    public abstract int siteCount(double[] layout);

    /** Returns the allowed site that is nearest to a row, as a layout, which is empty if there is no such site. */
    public abstract double[] siteNearest(int row);

    /** Appends to a layout those further sites that it does not yet have. */
    abstract double[] union(double[] layout, double[] more);

    /** Assigns each row to its nearest site. The fixed sites are numbered after those of the layout. */
    abstract Distance.Matches assign(double[] layout, WorkBudget work);

    /** Does what {@link #ranks} does, where there are several. */
    abstract Distance.Matches[] assignRanks(double[] layout, WorkBudget work);

    /** Assigns each row to its site of each rank. The fixed sites are numbered after those of the layout. */
    final Distance.Matches[] ranks(double[] layout, WorkBudget work) {
        return times == 1 ? new Distance.Matches[] {assign(layout, work)} : assignRanks(layout, work);
    }

    /** Assigns each row to its site of the last rank, whose distance decides whether the row is covered. */
    final Distance.Matches assignLast(double[] layout, WorkBudget work) {
        return ranks(layout, work)[times - 1];
    }

    final double toFixed(int row, int rank) {
        return toFixedOfRank[rank][row];
    }

    final int fixedWithin(int row, double radius) {
        int count = 0;
        while (count < times && toFixedOfRank[count][row] <= radius) {
            count++;
        }
        return count;
    }

    /** Returns how many more sites each of some uncovered rows needs, besides the fixed ones and those of a layout. */
    final int[] needs(int[] rows, double radius, double[] placed, WorkBudget work) {
        if (times == 1 || placed.length == 0) {
            return Arrays.stream(rows)
                    .map(row -> Math.max(1, times - fixedWithin(row, radius)))
                    .toArray();
        }
        Distance.Matches[] ranks = ranks(placed, work);
        return Arrays.stream(rows)
                .map(row -> (int) Math.max(
                        1,
                        Arrays.stream(ranks)
                                .filter(rank -> rank.distances()[row] > radius)
                                .count()))
                .toArray();
    }

    /** Estimates whether {@link #exactColumns} for these rows would stay within the limit on a table's size. */
    abstract boolean isTableAffordable(int[] rows, double radius);

    /**
     * Builds the table with one row for each of the given rows, which must be uncovered.
     *
     * @param placed a layout that the chosen columns are to join
     * @param isRelaxed whether the table is only for a bound, so that free sites may leave their region
     */
    abstract Columns exactColumns(int[] rows, double radius, double[] placed, boolean isRelaxed, WorkBudget work);

    /** Builds a smaller table, whose rows are an ε-net of the given rows. */
    abstract Columns approximateColumns(int[] rows, double radius, double[] placed, WorkBudget work);

    /** Returns the x, y and z of each row. */
    abstract double[] positions();

    /** Returns an upper bound on the prices that any number of sites collect together. */
    abstract IntToDoubleFunction mostCollected(PricedBound.Prices prices, WorkBudget work);

    /**
     * Returns the least radius, from the given one up, at which the table of these rows could change. If they cannot be
     * covered at the given radius, that is a lower bound on the radius at which they can.
     */
    abstract double nextLargerRadius(int[] rows, double radius);

    /** Returns the greatest radius that beats the given one by more than rounding error. */
    abstract double nextSmallerRadius(double radius);

    /**
     * Improves the mean distance of a layout without harming what it covers, and first fills it up to a count.
     *
     * @param maxUncovered the weight beyond the radius may grow up to this. If it is already more, it may stay as it
     *     is, so 0 means that it may not grow.
     */
    abstract double[] reduceMean(double[] layout, int count, double radius, double maxUncovered, WorkBudget work);

    /**
     * Does the same for rows that stand for patches, so that none of the demand within a margin of a row loses its
     * cover.
     */
    public abstract double[] reduceMeanSafely(
            double[] layout, int count, double radius, double margin, WorkBudget work);

    /** Moves free sites so that the farthest distance does not grow. A thorough descent moves them farther. */
    double[] reduceFarthest(double[] layout, boolean isThorough, WorkBudget work) {
        return layout;
    }

    /** Moves free sites so that the weight within a radius does not fall. */
    double[] increaseCoverage(double[] layout, double radius, WorkBudget work) {
        return layout;
    }

    /** Returns free sites at the lattice points that are nearest to some rows, those with most weight first. */
    double[] latticeLayout(int[] rows, double spacing, HexLattice lattice) {
        return new double[0];
    }

    /** Converts a distance to a radius, erring low: two places within that radius are surely within the distance. */
    double innerRadius(double distance) {
        return distance;
    }

    /** Converts a distance to a radius, erring high: two places within the distance are surely within that radius. */
    double outerRadius(double distance) {
        return distance;
    }

    /** Returns a lower bound on the distance between two places that are a radius apart. */
    double minDistance(double radius) {
        return radius;
    }

    /** Returns the rows that the fixed sites alone do not cover. */
    final int[] rowsBeyondFixed(double radius) {
        return IntStream.range(0, rowCount())
                .filter(row -> toFixed(row, times - 1) > radius)
                .toArray();
    }

    /** Returns the weight that a layout leaves uncovered. */
    double uncoveredWeight(double[] layout, double radius, WorkBudget work) {
        return uncoveredWeight(assignLast(layout, work), radius);
    }

    /** Returns the weight that is farther than a radius from its site. */
    final double uncoveredWeight(Distance.Matches matches, double radius) {
        double weight = 0;
        for (int row = 0; row < weights.length; row++) {
            weight += matches.distances()[row] <= radius ? 0 : weights[row];
        }
        return weight;
    }

    /**
     * Adds sites until the layout has a given count, or no row would gain. Each pass opens a site at the worst-served
     * row of each present site, if that row is served at least half as badly as the worst of all.
     *
     * @param byWeight whether a row is ranked by its weight times its distance, and not by its distance alone
     */
    final double[] fill(double[] layout, int count, boolean byWeight, WorkBudget work) {
        double[] sites = layout;
        for (int before = -1; siteCount(sites) > before && siteCount(sites) < count; ) {
            before = siteCount(sites);
            Distance.Matches matches = assign(sites, work);
            double[] costs = matches.distances().clone();
            Arrays.setAll(costs, row -> byWeight ? costs[row] * weights[row] : costs[row]);
            int[] worst = RowArrays.worstOfEachSite(matches.sites(), costs, 0);
            for (int row : worst) {
                if (siteCount(sites) < count && 2 * costs[row] >= costs[worst[0]]) {
                    sites = union(sites, siteNearest(row));
                }
            }
        }
        return sites;
    }
}
