package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.Spread;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.Selection;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/** So many columns that leave the least weight uncovered, with a bound from the solver of tables of costs. Not thread-safe. */
public final class MaximalCover {
    private final CoverTask task;
    private final CoverTable table;
    private final int count;
    private final double grain;
    private int[] best;
    private double bound;
    private @Nullable RootNode root;

    /** Starts greedily. All weights are multiples of the grain, which is 0 if nothing is known. */
    public MaximalCover(CoverTable whole, int count, double grain, WorkBudget work) {
        task = CoverTask.of(whole).reduced(Double.POSITIVE_INFINITY, work);
        table = task.table();
        this.count = Math.min(count, table.columns());
        this.grain = grain;
        CoverSearch greedy = new CoverSearch(table, new int[0], new Rng(0, 0));
        greedy.grow(this.count, 0);
        best = greedy.picks();
        work.spend(5 * table.size());
    }

    /** They may be fewer than the count, if more would cover nothing. */
    public int[] best() {
        return task.whole(best);
    }

    public long size() {
        return table.size();
    }

    /** No picks leave less weight uncovered. */
    public double bound() {
        return task.lost() + bound;
    }

    public boolean isSolved() {
        return table.uncovered(best) <= bound * (1 + 1e-9) + table.unreached();
    }

    /** One local search, from the best picks or from some of them. Returns where it ended. */
    public int[] search(Rng rng, WorkBudget work) {
        if (isSolved()) {
            return best();
        }
        double kept = rng.chance(0.5) ? 1 : rng.unit();
        CoverSearch search = new CoverSearch(
                table, Arrays.stream(best).filter(pick -> rng.chance(kept)).toArray(), rng);
        search.grow(count, 0);
        boolean isNearlyAll = search.uncovered() < 0.1 * table.uncovered(new int[0]);
        search.improve(0, isNearlyAll && rng.chance(0.4), work);
        offer(search.picks());
        return task.whole(search.picks());
    }

    private void offer(int[] picks) {
        best = table.uncovered(picks) < table.uncovered(best) ? picks : best;
    }

    /** Raises the bound by Lagrangian relaxation, which may also lead to better picks. */
    public void relax(WorkBudget work) {
        if (isSolved()) {
            return;
        }
        if (root == null) {
            root = new RootNode(selection(), filled(), work::isStopped);
        } else {
            root.offer(filled(), work::isStopped);
        }
        offer(root.best().columns());
        bound = Math.max(bound, root.bound());
    }

    /** Closes the gap by branching, as far as the work goes. */
    public void prove(Workers workers, WorkBudget work) {
        relax(work);
        if (root != null && !isSolved()) {
            BranchAndBound.Verdict verdict = BranchAndBound.of(root, workers, work.part((double) work.left()));
            offer(verdict.best().columns());
            bound = Math.max(bound, verdict.bound());
        }
    }

    private int[] filled() {
        return IntStream.concat(Arrays.stream(best), IntStream.range(0, table.columns()))
                .distinct()
                .limit(count)
                .sorted()
                .toArray();
    }

    /** A row costs 0 at its columns, and 1 at a fixed site that stands for being left out. */
    private Selection selection() {
        CostRows rows = new CostRows() {
            @Override
            public CostRow nearest(int row, int wanted) {
                int length = table.columnsOf[row].length;
                CostRow own =
                        new CostRow(Arrays.copyOf(table.columnsOf[row], length + 1), new double[length + 1], true);
                own.sites()[length] = table.columns();
                own.costs()[length] = 1;
                return own;
            }

            @Override
            public double longest() {
                return 1;
            }

            @Override
            public boolean areWhole() {
                return true;
            }
        };
        CostTable costs = new CostTable(
                rows, table.weights, grain, new CostTable.Size(table.columns(), 1, count), Workers.serial());
        return new Selection(costs, Spread.none(table.rows()), costs::total);
    }
}
