package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.PatchDispersion;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * The maximal covering problem: a given number of columns that leave the least weight uncovered (Church and ReVelle,
 * 1974). {@link CoverSearch} finds solutions. The bound comes from posing it as a p-median problem with costs of 0 and
 * 1, for {@link RootNode} and {@link BranchAndBound}. That cannot be done if rows need several columns, as in the
 * backup covering problem (Hogan and ReVelle, 1986). The bound is then that of {@link MaximalCoverDual}, which
 * {@link CoverDecision} raises. Not thread-safe.
 */
public final class MaximalCover {

    /** The chance that a search starts from the whole incumbent, and not a random part. More explores less widely. */
    private static final double KEEP_ALL_CHANCE = 0.5;

    /** Row weighting aims at a full cover, so it is tried only if less than this share of the weight is uncovered. */
    private static final double NEARLY_COVERED = 0.1;

    /** The chance that it is then used. The other searches use threshold accepting. */
    private static final double ROW_WEIGHTING_CHANCE = 0.4;

    /**
     * A proof closes the gap in so many decisions. More leaves a higher bound if it cannot finish, and repeats more
     * work.
     */
    private static final int PROOF_STAGES = 4;

    // An ascent at the root ends when so many steps close less than this share of the gap.
    private static final int STEPS_PER_CHECK = 50;
    private static final int CAPPED_STEPS_PER_CHECK = 200;
    private static final double MIN_PROGRESS = 0.01;

    /**
     * If a pass over the table is no more work than this, branching at once is quicker than first fitting the caps of
     * {@link MaximalCoverDual}.
     */
    private static final long MIN_CAPPED_SIZE = 500;

    /** Beyond this work for a pass, caps and branching would take much memory, and gain nothing within any budget. */
    private static final long MAX_PROVEN_SIZE = 300_000;

    /** The work, in passes over the table, that the ascent at the root may do even if its budget is spent. */
    private static final double MIN_ASCENT_PASSES = 100;

    private final CoverSubproblem reduced;
    private final CoverTable table;
    private final int count;
    private final double resolution;
    private int[] best;
    private double bound;
    private @Nullable RootNode root;

    /** The multipliers of {@link MaximalCoverDual} without caps; empty before its first ascent. */
    private double[] multipliers = {};

    /**
     * Reduces the table, and finds a greedy solution.
     *
     * @param resolution every weight is a multiple of this; 0 if no such number is known
     */
    public MaximalCover(CoverTable whole, int count, double resolution, WorkBudget work) {
        reduced = CoverSubproblem.of(whole)
                .withNeedsAtMost(Math.max(1, count), work)
                .reduced(Double.POSITIVE_INFINITY, work);
        table = reduced.table();
        this.count = Math.min(count, table.columns());
        this.resolution = resolution;
        CoverSearch greedy = new CoverSearch(table, new int[0], new Rng(0, 0));
        greedy.grow(this.count, 0);
        best = greedy.chosen();
        work.spend(5 * table.workPerPass());
    }

    /** The incumbent's columns. They may be fewer than the count, if more would cover nothing. */
    public int[] best() {
        return reduced.toOriginal(best);
    }

    /** The work of one pass over the reduced table. */
    public long workPerPass() {
        return table.workPerPass();
    }

    /** A lower bound on the uncovered weight. */
    public double bound() {
        return reduced.lostWeight() + bound;
    }

    public boolean isSolved() {
        return table.uncovered(best) <= bound * (1 + 1e-9) + table.uncoverableWeight();
    }

    /** Runs one local search from the incumbent or a random part of it, and returns the columns that it ends with. */
    public int[] search(Rng rng, WorkBudget work) {
        if (isSolved()) {
            return best();
        }
        double keptShare = rng.chance(KEEP_ALL_CHANCE) ? 1 : rng.nextDouble();
        CoverSearch search = new CoverSearch(
                table,
                Arrays.stream(best).filter(column -> rng.chance(keptShare)).toArray(),
                rng);
        search.grow(count, 0);
        boolean isNearlyAll = search.uncovered() < NEARLY_COVERED * table.uncovered(new int[0]);
        search.improve(0, isNearlyAll && rng.chance(ROW_WEIGHTING_CHANCE), work);
        offer(search.chosen());
        return reduced.toOriginal(search.chosen());
    }

    private void offer(int[] columns) {
        best = table.uncovered(columns) < table.uncovered(best) ? columns : best;
    }

    /** Raises the bound by Lagrangian relaxation, which may also improve the incumbent. */
    public void relax(WorkBudget work) {
        if (isSolved()) {
            return;
        }
        if (table.maxNeed > 1) {
            relaxMultiple(work);
            return;
        }
        if (root == null) {
            root = new RootNode(asMedianProblem(), paddedIncumbent(), work::isStopped);
        } else {
            root.offer(paddedIncumbent(), work::isStopped);
        }
        offer(root.best().columns());
        bound = Math.max(bound, root.bound());
    }

    /** Closes the gap by branch and bound, as far as the budget goes. */
    public void prove(Workers workers, WorkBudget work) {
        relax(work);
        if (root != null && !isSolved()) {
            BranchAndBound.Result result = BranchAndBound.of(root, workers, work.atMost((double) work.remaining()));
            offer(result.best().columns());
            bound = Math.max(bound, result.bound());
        } else if (table.maxNeed > 1 && table.workPerPass() <= MAX_PROVEN_SIZE) {
            proveMultiple(work);
        }
    }

    private void relaxMultiple(WorkBudget work) {
        if (multipliers.length == 0) {
            MaximalCoverDual dual = plainDual(table, count, justBetter(), work);
            multipliers = dual.multipliers();
            raiseBound(dual.bound());
        }
    }

    private static MaximalCoverDual plainDual(CoverTable table, int count, double goal, WorkBudget work) {
        MaximalCoverDual dual = new MaximalCoverDual(table, count, new double[0], false);
        dual.ascend(goal, STEPS_PER_CHECK, MIN_PROGRESS, work.atLeast(MIN_ASCENT_PASSES * table.workPerPass()));
        return dual;
    }

    /**
     * Ascends with caps, and then rules out ever greater allowances, so that the bound has risen if the budget ends.
     */
    private void proveMultiple(WorkBudget work) {
        if (!isSolved() && table.workPerPass() > MIN_CAPPED_SIZE) {
            MaximalCoverDual capped = new MaximalCoverDual(table, count, multipliers, true);
            capped.ascend(justBetter(), CAPPED_STEPS_PER_CHECK, MIN_PROGRESS, work);
            raiseBound(capped.bound());
        }
        for (int stages = PROOF_STAGES; !isSolved() && !work.isOver(); ) {
            double allowance =
                    stages > 1 ? Math.min(justBetter(), bound + (justBetter() - bound) / stages) : justBetter();
            CoverDecision.Result result = CoverDecision.byBranching(table, count, allowance, work);
            if (result.lowerBound() > count) {
                raiseBound(Math.nextUp(allowance));
                stages--;
            } else if (result.columns() != null && table.uncovered(result.columns()) < table.uncovered(best)) {
                best = result.columns();
            } else {
                return;
            }
        }
    }

    /** The most weight that a solution leaves uncovered if it beats the incumbent by more than rounding. */
    private double justBetter() {
        return table.uncovered(best) - Math.max(resolution, 1e-13 * table.uncovered(new int[0]));
    }

    private void raiseBound(double proven) {
        double rounded = resolution > 0 ? resolution * Math.ceil(proven / resolution) : proven;
        bound = Math.max(bound, proven > justBetter() ? table.uncovered(best) : rounded);
    }

    /**
     * Returns the multiplier of each row in the relaxation without caps, for each unit of its weight.
     *
     * @param mayRepeat whether the multipliers must also serve where a column can be chosen any number of times. Those
     *     of a column that collects more than the last of the best are then scaled down.
     */
    public static double[] multipliersOf(CoverTable table, int count, boolean mayRepeat, WorkBudget work) {
        CoverSearch greedy = new CoverSearch(table, new int[0], new Rng(0, 0));
        greedy.grow(count, 0);
        MaximalCoverDual dual = plainDual(table, count, greedy.uncovered(), work);
        return mayRepeat ? dual.levelledMultipliers() : dual.multipliers();
    }

    /** The incumbent, padded with other columns to exactly the count. */
    private int[] paddedIncumbent() {
        return Indices.sorted(Indices.filled(Arrays.stream(best), IntStream.range(0, table.columns()), count));
    }

    /** The p-median problem in which a row costs 0 at its columns, and 1 at a dummy fixed site that means uncovered. */
    private SelectionProblem asMedianProblem() {
        CostRows rows = new CostRows() {
            @Override
            public CostRow nearest(int row, int wanted) {
                int length = table.columnsOf[row].length;
                CostRow costRow =
                        new CostRow(Arrays.copyOf(table.columnsOf[row], length + 1), new double[length + 1], true);
                costRow.sites()[length] = table.columns();
                costRow.costs()[length] = 1;
                return costRow;
            }

            @Override
            public double longest() {
                return 1;
            }

            @Override
            public boolean areIntegers() {
                return true;
            }
        };
        CostTable costs = new CostTable(
                rows, table.weights, resolution, new CostTable.Size(table.columns(), 1, count), Workers.serial());
        return new SelectionProblem(costs, PatchDispersion.none(table.rows()), costs::total);
    }
}
