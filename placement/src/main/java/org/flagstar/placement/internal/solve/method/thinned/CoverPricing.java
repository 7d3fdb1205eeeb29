package org.flagstar.placement.internal.solve.method.thinned;

import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.PatchDispersion;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Bounds the most coverage or the fewest sites over all the candidates of a network. It takes the multipliers μ of the
 * Lagrangian relaxation among some of them, and prices them all (Galvão and ReVelle, 1996):
 *
 * <pre>
 * covered weight ≤ Σ w_i (1 − μ_i) + the p greatest of Σ w_i μ_i over the points that a candidate has within reach
 * </pre>
 */
public record CoverPricing(Problem problem, Thinning thinning) {
    // The size of the table, and the work of its relaxation. More tightens the bound, and is slower.
    private static final int ROWS_PER_SITE = 300;
    private static final int MIN_ROWS = 6000;
    private static final int COLUMNS_PER_SITE = 150;
    private static final double ASCENT_WORK = 3e8;

    /** The searches of the pricing for each site. Any further points share them, which loosens the bound. */
    private static final int SEARCHES_PER_SITE = 1500;

    /** The share of the best count for which the prices of the fewest sites are found. */
    private static final double FEWER = 0.9;

    /** A bound on the relative error of the sums. */
    private static final double ROUNDING = 1e-12;

    /**
     * The least {@link RatedAnswer#loss} of any sites; negative infinity for another objective, or after a stop.
     *
     * @param sites the number that the table should suit, {@linkplain Thinning#withFixed with the fixed ones}
     */
    public double boundOn(RatedAnswer best, int sites, RunContext run) {
        int[] found = best.busiestFirst(thinning.candidates);
        // The bound on a count is that on the coverage of too few sites, so the prices should suit those.
        int[] open = Indices.sorted(Arrays.copyOf(
                found,
                problem.objective().choosesCount() && found.length > 1 ? (int) (FEWER * found.length) : found.length));
        if (problem.objective().reach().isEmpty()
                || problem.objective().extendsMean()
                || open.length == 0
                || run.isStopped()) {
            return Double.NEGATIVE_INFINITY;
        }
        PointDemand demand = (PointDemand) problem.demand();
        PricingDistance distance = (PricingDistance) problem.distance();
        double reach = problem.objective().reach().orElseThrow();

        double[] weights = demand.scaledWeights();
        double[] toFixed = thinning.toFixed;
        ClusteredRows rows = ClusteredRows.of(
                demand, distance, Math.max(MIN_ROWS, Thinning.countFor(ROWS_PER_SITE, sites)), run.workers());
        double[] ofRows = multipliers(rows, open, reach, Indices.select(toFixed, rows.points()), sites, run);

        // What a fixed site covers has no price, and what no candidate can reach has the full one.
        double[] prices = new double[weights.length];
        Arrays.setAll(
                prices,
                point -> weights[point] == 0 || toFixed[point] <= reach
                        ? 0
                        : thinning.nearest.distances()[point] > reach ? 1 : ofRows[rows.rowOfPoint()[point]]);
        double[] priced = new double[weights.length];
        Arrays.setAll(priced, point -> weights[point] * prices[point]);
        List<int[]> groups = ClusteredRows.of(
                        demand, distance, Thinning.countFor(SEARCHES_PER_SITE, sites), run.workers())
                .members();
        double[] reaches =
                Arrays.stream(priced).map(weight -> weight > 0 ? reach : 0).toArray();
        double[] collected = distance.savings(
                demand.xy(),
                new PricingDistance.Prices(priced, reaches, groups, true),
                thinning.candidates,
                run.workers(),
                run.stop());
        if (run.isStopped()) {
            return Double.NEGATIVE_INFINITY;
        }

        Arrays.sort(collected);
        double total = Arrays.stream(weights).sum();
        double covered = total - Arrays.stream(priced).sum();
        int count = 0;
        for (;
                count < found.length
                        && (problem.objective().isMaximised()
                                || covered < problem.objective().share() * total * (1 - 1e-9));
                count++) {
            covered += collected[collected.length - 1 - count];
        }
        return problem.objective().isMaximised()
                ? -Math.min(1, covered / total + ROUNDING)
                : best.shortfall() > 0 ? Double.NEGATIVE_INFINITY : count;
    }

    /** Each row's multiplier, in a table where a covered row costs 0 and any other 1. */
    private double[] multipliers(
            ClusteredRows rows, int[] open, double reach, double[] toFixed, int sites, RunContext run) {
        double[] xy = rows.demand().xy();
        int cells = Thinning.countFor(COLUMNS_PER_SITE, sites);
        int[] columns = Thinning.union(thinning.best(thinning.closeness(sites, run.stop()), cells), open);
        double[] radii =
                Arrays.stream(toFixed).map(cost -> cost <= reach ? 0 : reach).toArray();
        CostRow[] within = ((PricingDistance) problem.distance())
                .within(xy, radii, thinning.candidates.select(columns), run.workers());
        Arrays.setAll(
                within,
                row -> radii[row] == 0
                        ? new CostRow(new int[0], new double[0], true)
                        : new CostRow(within[row].sites(), new double[within[row].length()], true));
        double[] multipliers = new double[within.length];
        Arrays.setAll(multipliers, row -> radii[row] == 0 ? 0 : 1);
        if (Arrays.stream(within).allMatch(row -> row.length() == 0)) {
            return multipliers;
        }

        CostTable table = new CostTable(
                        new ThinnedTable.Whole(within),
                        rows.demand().scaledWeights(),
                        0,
                        new CostTable.Size(columns.length, 0, open.length),
                        run.workers())
                .cappedAt(1);
        int[] start = Arrays.stream(open)
                .map(site -> Arrays.binarySearch(columns, site))
                .toArray();
        double[] halves = new double[table.size()];
        Arrays.fill(halves, 0.5);
        double[] found = new RootNode(
                        new SelectionProblem(table, PatchDispersion.none(within.length), table::total),
                        start,
                        halves,
                        ASCENT_WORK,
                        run.stop())
                .multipliers();
        for (int row = 0; row < table.size(); row++) {
            multipliers[table.point(row)] = found[row];
        }
        return multipliers;
    }
}
