package org.flagstar.placement.internal.discrete;

import java.util.Arrays;
import org.flagstar.placement.internal.model.PairCosts;

/**
 * The discrete facility-location model, of which every discrete problem here is a special case. Immutable.
 *
 * <pre>
 * minimise   Σ f_j y_j + Σ w_i c_ij x_ij + M Σ w_i u_i
 * such that  Σ_j x_ij + u_i = k          x_ij ≤ y_j
 *            low ≤ Σ y_j ≤ high          L_j y_j ≤ Σ_i q_i x_ij ≤ U_j y_j
 * </pre>
 *
 * <p>A row i is a point of demand and a column j a site. y_j opens a column, x_ij assigns a row to it, and u_i leaves a row
 * unserved. The columns of fixed sites are always open, and do not count towards low and high.
 *
 * @param table the weights w, the costs c, and high as its count
 * @param pairs the same costs by row and column; the table itself if there is no faster way than along its rows
 * @param rows the terms of the rows
 * @param sites the terms of the columns
 */
public record LocationModel(CostTable table, PairCosts pairs, RowTerms rows, SiteTerms sites) {
    /**
     * What the rows ask for.
     *
     * @param loads q: what each takes of a site's capacity
     * @param cover k: how many different sites each needs
     * @param penalty M: what a unit of weight costs for each site that it lacks
     * @param mayRefuse whether a row may be left unserved for lack of room; if not, only one that reaches no open site is
     */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and terms are never compared.
    public record RowTerms(double[] loads, int cover, double penalty, boolean mayRefuse) {}

    /**
     * What the columns cost and hold.
     *
     * @param openingCosts f
     * @param minLoads L
     * @param capacities U, which may be infinite
     * @param leastOpen low
     */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and terms are never compared.
    public record SiteTerms(double[] openingCosts, double[] minLoads, double[] capacities, int leastOpen) {}

    /** Loads such as 0.1 and 0.2 fit a capacity of 0.3, though their doubles do not. So every limit is wider by this factor. */
    public static final double TOLERANCE = 1 + 1e-12;

    /** The p-median problem on a table: so many sites, with no opening costs and no limits. */
    public static LocationModel median(CostTable table) {
        double[] unlimited = new double[table.columns];
        Arrays.fill(unlimited, Double.POSITIVE_INFINITY);
        return new LocationModel(
                table,
                table,
                new RowTerms(table.weights, 1, table.penalty, false),
                new SiteTerms(new double[table.columns], new double[table.columns], unlimited, table.count));
    }

    /** The same with a faster way to the table's costs, by the points of its source. */
    public LocationModel withPairs(PairCosts ofPoints) {
        return new LocationModel(table, (row, column) -> ofPoints.between(table.point(row), column), rows, sites);
    }

    /** The same with a load for each point of the table's source, and limits for each column. */
    public LocationModel withLoadLimits(double[] loadsOfPoints, double[] minLoads, double[] capacities) {
        double[] loads = new double[table.size()];
        Arrays.setAll(loads, row -> loadsOfPoints[table.point(row)]);
        return new LocationModel(
                table,
                pairs,
                new RowTerms(loads, rows.cover, rows.penalty, rows.mayRefuse),
                new SiteTerms(
                        sites.openingCosts,
                        Arrays.stream(minLoads).map(least -> least / TOLERANCE).toArray(),
                        Arrays.stream(capacities).map(most -> most * TOLERANCE).toArray(),
                        sites.leastOpen));
    }

    /** The same with a cost for each column, and with any count from {@code leastOpen} to the table's. */
    public LocationModel withOpeningCosts(double[] costs, int leastOpen) {
        return new LocationModel(table, pairs, rows, new SiteTerms(costs, sites.minLoads, sites.capacities, leastOpen));
    }

    public LocationModel withCover(int times) {
        return new LocationModel(table, pairs, new RowTerms(rows.loads, times, rows.penalty, rows.mayRefuse), sites);
    }

    public LocationModel withUnserved(double penalty, boolean mayRefuse) {
        return new LocationModel(table, pairs, new RowTerms(rows.loads, rows.cover, penalty, mayRefuse), sites);
    }

    /** Whether the cost of a pair takes constant time. */
    public boolean hasFastPairs() {
        return !(pairs instanceof CostTable);
    }

    public boolean hasMinLoads() {
        return Arrays.stream(sites.minLoads).anyMatch(least -> least > 0);
    }

    /** Whether a row may have to go to another column than its cheapest open one. */
    public boolean limitsLoads() {
        return hasMinLoads() || Arrays.stream(sites.capacities).anyMatch(Double::isFinite);
    }

    /** By how much a load at an open column breaks its limits. */
    public double violation(int column, double load) {
        double over = load - sites.capacities[column];
        double under = sites.minLoads[column] - load;
        return over > 0 ? over : under > 0 ? under : 0;
    }
}
