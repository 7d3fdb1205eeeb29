package org.flagstar.placement.internal.solve.method.thinned;

import java.util.Arrays;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.PatchDispersion;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.median.MedianTerms;

/**
 * A table for some of the candidates whose rows never need extending, which along a network would take a search for
 * each. A row lists its nearest columns and then one that is always open, the <em>fallback</em>. That stands for the
 * fixed sites, and for the columns that the row does not list. Immutable.
 *
 * @param columns the candidate of each column, in ascending order
 */
record ThinnedTable(int[] columns, SelectionProblem selection) {
    /** A row lists the columns of about so many sites. More is truer where sites lie far apart, and slower. */
    private static final int SITES_PER_ROW = 2;

    /** The columns that a row leaves out are taken to cost at least this many times its last one. */
    private static final double BEYOND_LAST = 1.25;

    private static final int SPARE_COLUMNS = 8;

    /** A radius of this many times a cost takes that cost in, in spite of rounding. */
    private static final double ROUNDING = 1 + 1e-9;

    /** The entries of a table with so many rows, and columns for each site. */
    static long entries(long rows, long columnsPerSite) {
        return rows * (SPARE_COLUMNS + SITES_PER_ROW * columnsPerSite);
    }

    /**
     * A table of columns that are spread over the whole area.
     *
     * @param problem has the rows for its demand
     * @param most how many candidates may open
     * @param atLeast for each row, the most that it has been seen to cost with some choice of sites
     */
    static ThinnedTable spread(
            Problem problem,
            Sites candidates,
            int[] columns,
            int most,
            int columnsPerSite,
            double[] atLeast,
            Workers workers) {
        CostRow[] rows = problem.distance()
                .costs(((PointDemand) problem.demand()).xy(), candidates.select(columns))
                .nearest(Indices.upTo(atLeast.length), (int) entries(1, columnsPerSite), workers);
        double[] unlisted = new double[rows.length];
        Arrays.setAll(
                unlisted,
                row -> rows[row].isComplete()
                        ? Double.POSITIVE_INFINITY
                        : Math.max(atLeast[row], BEYOND_LAST * rows[row].costs()[rows[row].length() - 1]));
        double[] toFixed =
                problem.distance().toNearest(((PointDemand) problem.demand()).xy(), problem.fixed(), workers);
        return of(problem, candidates, columns, most, rows, unlisted, toFixed, workers);
    }

    /**
     * A table of columns that are near some sites, and include those. A row lists the columns that cost little more
     * than its site does, and otherwise falls back on its second site.
     *
     * @param move about how far the columns are from their site, as a share of the mean cost to that site
     */
    static ThinnedTable around(
            Problem problem, Sites candidates, int[] columns, int most, int[] sites, double move, Workers workers) {
        PointDemand demand = (PointDemand) problem.demand();
        double[] weights = demand.scaledWeights();
        CostRow[] two = problem.distance()
                .costs(demand.xy(), candidates.select(sites))
                .nearest(Indices.upTo(weights.length), 2, workers);
        double[] toFixed = problem.distance().toNearest(demand.xy(), problem.fixed(), workers);
        double[] loads = new double[sites.length];
        double[] totals = new double[loads.length];
        for (int row = 0; row < two.length; row++) {
            if (two[row].length() > 0 && two[row].costs()[0] < toFixed[row]) {
                loads[two[row].sites()[0]] += weights[row];
                totals[two[row].sites()[0]] += weights[row] * two[row].costs()[0];
            }
        }

        // A row's site may move away from it, and another towards it. A row without a site lists all that it reaches.
        double[] radii = new double[two.length];
        Arrays.setAll(
                radii,
                row -> Math.min(
                        Math.min(problem.objective().cap(), toFixed[row]),
                        two[row].length() == 0
                                ? Double.POSITIVE_INFINITY
                                : ROUNDING * two[row].costs()[0]
                                        + 2
                                                * move
                                                * totals[two[row].sites()[0]]
                                                / Math.max(Double.MIN_NORMAL, loads[two[row].sites()[0]])));
        double[] unlisted = new double[two.length];
        Arrays.setAll(
                unlisted,
                row -> two[row].length() < 2 && two[row].isComplete()
                        ? Double.POSITIVE_INFINITY
                        : Math.max(radii[row], two[row].costs()[1]));
        CostRow[] rows =
                ((PricingDistance) problem.distance()).within(demand.xy(), radii, candidates.select(columns), workers);
        return of(problem, candidates, columns, most, rows, unlisted, toFixed, workers);
    }

    private static ThinnedTable of(
            Problem problem,
            Sites candidates,
            int[] columns,
            int most,
            CostRow[] rows,
            double[] unlisted,
            double[] toFixed,
            Workers workers) {
        PointDemand demand = (PointDemand) problem.demand();
        double cap = problem.objective().cap();
        Arrays.setAll(
                rows,
                row -> withFallback(
                        rows[row].below(Math.min(toFixed[row], cap)),
                        columns.length,
                        Math.min(toFixed[row], unlisted[row]),
                        cap));

        int count = Math.min(most, columns.length);
        double length = Arrays.stream(rows).mapToInt(CostRow::length).average().orElseThrow();
        int expected = (int) Math.max(1, SITES_PER_ROW * columns.length / Math.max(1, length));
        CostTable table = new CostTable(
                new Whole(rows),
                demand.scaledWeights(),
                0,
                new CostTable.Size(columns.length, 1, count, expected),
                workers);
        LocationModel model = MedianTerms.of(problem, candidates.select(columns), count)
                .modelOf(table, new MedianTerms.Units(table.weight(), demand.weightUnit(), 1));
        return new ThinnedTable(columns, new SelectionProblem(model, PatchDispersion.none(rows.length), model::total));
    }

    private static CostRow withFallback(CostRow near, int column, double cost, double cap) {
        int length = near.length() + (cost < cap ? 1 : 0);
        CostRow row = new CostRow(Arrays.copyOf(near.sites(), length), Arrays.copyOf(near.costs(), length), true);
        if (cost < cap) {
            row.sites()[length - 1] = column;
            row.costs()[length - 1] = cost;
        }
        return row;
    }

    /** Rows that are all complete. */
    record Whole(CostRow[] rows) implements CostRows {
        @Override
        public CostRow nearest(int point, int wanted) {
            return rows[point];
        }

        @Override
        public double longest() {
            return Arrays.stream(rows)
                    .filter(row -> row.length() > 0)
                    .mapToDouble(row -> row.costs()[row.length() - 1])
                    .max()
                    .orElse(0);
        }
    }

    /** The columns of some candidates, which the table must have. */
    int[] columnsOf(int[] candidates) {
        return Arrays.stream(candidates)
                .map(candidate -> Arrays.binarySearch(columns, candidate))
                .toArray();
    }

    int[] candidatesOf(int[] open) {
        return Indices.sorted(Indices.select(columns, open));
    }
}
