package org.flagstar.placement.internal.discrete;

import java.util.Arrays;
import org.flagstar.placement.PairCosts;

/**
 * The discrete facility-location model, of which every discrete problem here is a special case. Immutable.
 *
 * <pre>
 * minimise   Σ f_j y_j + Σ w_i c_ij x_ij + M Σ w_i u_i
 * such that  Σ_j x_ij + u_i = 1          x_ij ≤ y_j
 *            low ≤ Σ y_j ≤ high          L_j y_j ≤ Σ_i q_i x_ij ≤ U_j y_j
 * </pre>
 *
 * <p>A row i is a demand point and a column j is a site. y_j opens a column, x_ij assigns a row to it, and u_i leaves a
 * row unserved. The columns of fixed sites are always open, and do not count towards low and high.
 *
 * @param table the weights w and the costs c; its count is high
 * @param pairs the same costs by row and column, in constant time if possible, and otherwise the table itself
 */
public record LocationModel(CostTable table, PairCosts pairs, RowTerms rows, SiteTerms sites) {
    /**
     * The model's terms for the rows.
     *
     * @param loads q, how much of a site's capacity each row uses
     * @param penalty M, the cost of a unit of weight that is unserved
     * @param allowsUnserved whether a row may be left unserved by choice, and not only when no open site can serve it
     */
    public record RowTerms(double[] loads, double penalty, boolean allowsUnserved) {}

    /**
     * The model's terms for the columns.
     *
     * @param openingCosts f
     * @param minLoads L
     * @param capacities U, which may be infinite
     * @param minOpen low, the fewest candidates to open
     * @param cliques sets of candidates, of each of which at most one may open. Only the Lagrangian bound reads them.
     */
    public record SiteTerms(
            double[] openingCosts, double[] minLoads, double[] capacities, int minOpen, int[][] cliques) {}

    /** Every limit is widened by this factor, so that loads of 0.1 and 0.2 fit a capacity of 0.3 despite rounding. */
    public static final double TOLERANCE = 1 + 1e-12;

    /** The p-median problem on a table: a fixed count, no opening costs and no limits on the loads. */
    public static LocationModel median(CostTable table) {
        double[] unlimited = new double[table.columns];
        Arrays.fill(unlimited, Double.POSITIVE_INFINITY);
        return new LocationModel(
                table,
                table,
                new RowTerms(table.weights, table.penalty, false),
                new SiteTerms(
                        new double[table.columns], new double[table.columns], unlimited, table.count, new int[0][]));
    }

    /** This model with a constant-time look-up of costs, whose first index is a point of the table's source. */
    public LocationModel withPairs(PairCosts ofPoints) {
        return new LocationModel(table, (row, column) -> ofPoints.between(table.point(row), column), rows, sites);
    }

    /** This model with a load for each point of the table's source, and limits for each column. */
    public LocationModel withLoadLimits(double[] loadsOfPoints, double[] minLoads, double[] capacities) {
        double[] loads = new double[table.size()];
        Arrays.setAll(loads, row -> loadsOfPoints[table.point(row)]);
        return new LocationModel(
                table,
                pairs,
                new RowTerms(loads, rows.penalty, rows.allowsUnserved),
                new SiteTerms(
                        sites.openingCosts,
                        Arrays.stream(minLoads)
                                .map(minLoad -> minLoad / TOLERANCE)
                                .toArray(),
                        Arrays.stream(capacities)
                                .map(capacity -> capacity * TOLERANCE)
                                .toArray(),
                        sites.minOpen,
                        sites.cliques));
    }

    /** This model with an opening cost for each column, and any count from {@code minOpen} to the table's. */
    public LocationModel withOpeningCosts(double[] costs, int minOpen) {
        return new LocationModel(
                table, pairs, rows, new SiteTerms(costs, sites.minLoads, sites.capacities, minOpen, sites.cliques));
    }

    public LocationModel withCliques(int[][] cliques) {
        return new LocationModel(
                table,
                pairs,
                rows,
                new SiteTerms(sites.openingCosts, sites.minLoads, sites.capacities, sites.minOpen, cliques));
    }

    /**
     * The fixed-charge problem on a table: opening costs, any count from {@code minOpen} to the table's, and no limits
     * on the loads. Its table has a penalty that outweighs the opening costs too, so the most weight is served first.
     */
    public static LocationModel fixedCharge(CostTable table, double[] openingCosts, int minOpen) {
        // If the count has no limit, one more site is enough to serve more weight. Otherwise all may have to change.
        int changed = table.count == table.candidates ? 1 : table.count;
        double dearest = Arrays.stream(openingCosts).max().orElse(0);
        return median(table.withPenaltyAbove(changed * dearest)).withOpeningCosts(openingCosts, minOpen);
    }

    /** The objective of some open candidates, if there are no limits on the loads. */
    public ObjectiveValue total(int[] open) {
        ObjectiveValue travel = table.total(open);
        return new ObjectiveValue(travel.cost() + openingCost(open), travel.unserved(), travel.penalty());
    }

    /** The opening costs of some columns. */
    public double openingCost(int[] open) {
        return Arrays.stream(open)
                .mapToDouble(column -> sites.openingCosts[column])
                .sum();
    }

    /** The same, less the least that any allowed choice of candidates costs. */
    public double avoidableCost(int[] open) {
        double least = Arrays.stream(sites.openingCosts, 0, table.candidates)
                .sorted()
                .limit(sites.minOpen)
                .sum();
        return Math.max(0, openingCost(open) - least);
    }

    /** The count of candidates to open that is nearest to a preferred one. */
    public int allowedCount(long preferred) {
        return (int) Math.max(sites.minOpen, Math.min(table.count, preferred));
    }

    public LocationModel withUnserved(double penalty, boolean allowsUnserved) {
        return new LocationModel(table, pairs, new RowTerms(rows.loads, penalty, allowsUnserved), sites);
    }

    /**
     * The penalty that the Lagrangian bounds charge for each unit by which a site is below its minimum load: twice a
     * solution's mean cost for a unit of load. Any penalty gives a valid bound. More can tighten it, and puts more rows
     * in each site's knapsack.
     */
    public static double shortfallPenalty(double totalCost, double totalLoad) {
        return 2 * totalCost / totalLoad;
    }

    /** Whether {@link #pairs} takes constant time. */
    public boolean hasFastPairs() {
        return !(pairs instanceof CostTable);
    }

    public double totalLoad() {
        return Arrays.stream(rows.loads).sum();
    }

    public boolean hasMinLoads() {
        return Arrays.stream(sites.minLoads).anyMatch(minLoad -> minLoad > 0);
    }

    /** Whether a row may have to go to another column than its cheapest open one. */
    public boolean limitsLoads() {
        return hasMinLoads() || Arrays.stream(sites.capacities).anyMatch(Double::isFinite);
    }

    /** How far a load is above a column's capacity or below its minimum load; 0 if it is within the limits. */
    public double violation(int column, double load) {
        double over = load - sites.capacities[column];
        double under = sites.minLoads[column] - load;
        return over > 0 ? over : under > 0 ? under : 0;
    }
}
