package org.flagstar.placement.internal.solve.method;

import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.discrete.interchange.InterchangeSearch;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.MedianSearchSpace;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Solves the p-median problem: the least mean distance among candidates, for any demand and any distance. Iterated
 * local search with the interchange heuristic finds the sites, and a Lagrangian relaxation bounds them. A proof goes on
 * to branch and bound.
 */
final class MedianMethod implements Method {
    /** A proof's table may be this many times as large as the search's. More tightens the bound for patches. */
    private static final int PROOF_FINENESS = 4;

    private final MedianTables tables;
    private final Sites candidates;

    MedianMethod(Problem problem, int count) {
        candidates = candidatesOf(problem).orElseThrow();
        requireEnough(candidates, count);
        tables = new MedianTables(problem, candidates, count);
    }

    /** Returns the candidates that are not fixed sites already, or empty if the sites are free. */
    static Optional<Sites> candidatesOf(Problem problem) {
        return problem.allowed() instanceof AllowedSites.AtCandidates listed
                ? Optional.of(listed.candidates().without(problem.fixed()))
                : Optional.empty();
    }

    static void requireEnough(Sites candidates, int count) {
        if (count > candidates.count()) {
            throw NoteCode.BAD_COUNT.refusal(
                    (count == 1 ? "{} site is" : "{} sites are") + " wanted, but only {} "
                            + (candidates.count() == 1 ? "candidate is" : "candidates are") + " there to choose from",
                    count,
                    candidates.count());
        }
    }

    @Override
    public long estimatedBytes() {
        return tables.bytes(1);
    }

    @Override
    public Answer solve(RunContext run) {
        MedianTables.Table table = tables.build(1, run.workers());
        int[] start = InterchangeSearch.first(table.selection().table(), run.stop());
        if (run.isStopped()) {
            return Answer.ofCandidates(candidates.select(start));
        }
        RootNode root = new RootNode(table.selection(), start, run.stop());
        LocalMinimum best = run.search(
                new MedianSearchSpace(root),
                (value, variables) -> meanOf(table, root, value, variables),
                variables -> candidates
                        .select(MedianSearchSpace.columnsOf(variables))
                        .xy());
        root.offer(MedianSearchSpace.columnsOf(best.variables()), run.stop());
        Answer found = answerOf(root.best(), root.bound(), table);
        if (!run.proves()) {
            return found;
        }
        DoubleConsumer progress =
                run.proofProgress(meanOf(table, root, best.value(), best.variables()), found.sites()::xy);
        WorkBudget budget = WorkBudget.of(run.settings().effort() * BranchAndBound.BUDGET, progress, run.stop());
        MedianTables.Table fineTable = table;
        RootNode fineRoot = root;
        if (!tables.hasRowPerPoint(1)) {
            TooLargeException.requireHeap("the proof", tables.bytes(PROOF_FINENESS));
            fineTable = tables.build(PROOF_FINENESS, run.workers());
            fineRoot = new RootNode(fineTable.selection(), root.best().columns(), run.stop());
        }
        BranchAndBound.Result verdict = BranchAndBound.of(fineRoot, run.workers(), budget);
        Answer proven = answerOf(verdict.best(), verdict.bound(), fineTable);
        return proven.withMeanBound(Math.max(found.meanBound(), proven.meanBound()));
    }

    /** The search's value includes a penalty for the weight that has no way to a site, which the mean leaves out. */
    private static double meanOf(MedianTables.Table table, RootNode root, double value, double[] variables) {
        if (root.best().total().unserved() == 0) {
            return table.unit() * value / table.weight();
        }
        ObjectiveValue total = variables.length == 0
                ? root.best().total()
                : table.selection()
                        .evaluate(MedianSearchSpace.columnsOf(variables))
                        .total();
        return total.cost() / (table.weight() - total.unserved());
    }

    /**
     * Turns a bound on cost plus penalty into one on the mean. Sites that serve at least as much weight as the best pay
     * no more penalty, so the whole gap between the best value and the bound can be taken off the best cost.
     */
    private Answer answerOf(SelectionProblem.OpenSites best, double bound, MedianTables.Table table) {
        ObjectiveValue total = best.total();
        double leastCost = Math.max(0, total.cost() - (total.value() - bound));
        return Answer.ofCandidates(candidates.select(best.columns()))
                .withMeanBound(table.unit() * leastCost / (table.weight() - total.unserved()));
    }
}
