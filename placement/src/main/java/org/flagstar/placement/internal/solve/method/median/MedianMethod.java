package org.flagstar.placement.internal.solve.method.median;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.discrete.interchange.InterchangeSearch;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.MedianSearchSpace;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Solves the p-median problem, which is the least mean distance among candidates, for any demand and any distance. The
 * least cost and the most attendance are {@link MedianTerms} of the same model. Iterated local search with the
 * interchange heuristic finds the sites, and a Lagrangian relaxation bounds them. A proof goes on to branch and bound.
 */
public final class MedianMethod implements Method {
    /** A proof's table may be this many times as large as the search's. More tightens the bound for patches. */
    private static final int PROOF_FINENESS = 4;

    /** Values that differ by less than this share are the same sum in another order. */
    private static final double ROUNDING = 1e-12;

    private final Problem problem;
    private final Sites candidates;
    private final MedianTables unfitted;

    /** Some candidates in ascending order, and the bound on the objective if the search got so far. */
    private record Chosen(int[] columns, OptionalDouble bound) {}

    public MedianMethod(Problem problem, int count) {
        this(problem, problem.candidates().orElseThrow(), count);
    }

    private MedianMethod(Problem problem, Sites candidates, int count) {
        this.problem = problem;
        this.candidates = candidates;
        int most = problem.objective().choosesCount() ? Math.min(count, candidates.count()) : count;
        Rules.checkCount(candidates, most + problem.fixedCount() > 0 ? most : 1);
        unfitted = new MedianTables(problem, candidates, most);
    }

    @Override
    public long estimatedBytes() {
        return PilotTables.firstBytes(unfitted);
    }

    @Override
    public Answer solve(RunContext run) {
        Chosen chosen = choose(run);
        return Answer.ofCandidates(candidates.select(chosen.columns())).withBound(problem.objective(), chosen.bound());
    }

    private Chosen choose(RunContext run) {
        if (candidates.count() == 0 && problem.objective() instanceof LeastCost cost) {
            Load load = Assigner.assign(problem, Sites.NONE, run.workers()).total(run.workers());
            double total = cost.costOfAll(Sites.NONE, problem.fixed()) + cost.travelCost(load);
            return new Chosen(new int[0], OptionalDouble.of(total));
        }
        MedianTables tables = PilotTables.fitted(unfitted, run);
        MedianTables.Table table;
        try {
            table = tables.build(1, run.workers());
        } catch (RefusalException refusal) {
            if (refusal.note().code() != NoteCode.EMPTY || !problem.objective().countsUnserved()) {
                throw refusal;
            }
            // No demand is within reach of any site, so every site is spare.
            return new Chosen(withSpareSites(new int[0], run), OptionalDouble.of(0));
        }
        int[] start = tables.firstSites(table, run.stop());
        return run.isStopped() ? new Chosen(start, OptionalDouble.empty()) : search(tables, table, start, run);
    }

    private Chosen search(MedianTables tables, MedianTables.Table table, int[] start, RunContext run) {
        RootNode root = new RootNode(table.selection(), start, run.stop());
        LocalMinimum best = run.search(
                new MedianSearchSpace(root),
                (value, variables) -> meanOf(table, root, value, variables),
                variables -> candidates
                        .select(MedianSearchSpace.columnsOf(variables))
                        .xy());
        root.offer(MedianSearchSpace.columnsOf(best.variables()), run.stop());
        double bound = table.boundOf(root.best(), root.bound());
        if (!run.proves()) {
            return new Chosen(tidied(root.best(), table, run), OptionalDouble.of(bound));
        }
        DoubleConsumer progress = run.proofProgress(
                meanOf(table, root, best.value(), best.variables()),
                candidates.select(root.best().columns())::xy);
        WorkBudget budget = WorkBudget.of(run.settings().effort() * BranchAndBound.BUDGET, progress, run.stop());
        MedianTables.Table fineTable = table;
        RootNode fineRoot = root;
        if (!tables.hasRowPerPoint(1)) {
            TooLargeException.requireHeap("the proof", tables.bytes(PROOF_FINENESS));
            fineTable = tables.build(PROOF_FINENESS, run.workers());
            fineRoot = new RootNode(fineTable.selection(), root.best().columns(), run.stop());
        }
        BranchAndBound.Result verdict = BranchAndBound.of(fineRoot, run.workers(), budget);
        double proven = fineTable.boundOf(verdict.best(), verdict.bound());
        return new Chosen(
                tidied(verdict.best(), fineTable, run),
                OptionalDouble.of(
                        problem.objective().isMaximised() ? Math.min(bound, proven) : Math.max(bound, proven)));
    }

    /**
     * Deals with sites that add nothing to the objective. With a free count they close, and for attendance they move to
     * where they shorten the mean distance most.
     */
    private int[] tidied(SelectionProblem.OpenSites best, MedianTables.Table table, RunContext run) {
        boolean closes = problem.objective().choosesCount();
        if (run.isStopped() || !(closes || problem.objective().countsUnserved())) {
            return best.columns();
        }
        int[] used = InterchangeSearch.withoutIdle(table.selection().table(), best.columns());
        if (used.length == best.columns().length) {
            return best.columns();
        }
        int[] tidy = closes ? used : withSpareSites(used, run);
        // A site that serves no patch's centroid may yet serve some of the true demand.
        double value = table.selection().evaluate(tidy).total().value();
        return value <= best.total().value() * (1 + ROUNDING) ? tidy : best.columns();
    }

    /** Fills some candidates up to the count with those that give the least mean distance beside them. */
    private int[] withSpareSites(int[] used, RunContext run) {
        int[] rest = IntStream.range(0, candidates.count())
                .filter(column -> Arrays.binarySearch(used, column) < 0)
                .toArray();
        Problem nearer = problem.withObjective(new LeastMeanDistance())
                .withFixed(candidates.select(used).plus(problem.fixed()));
        Chosen spare = new MedianMethod(nearer, candidates.select(rest), unfitted.count() - used.length)
                .choose(run.auxiliary());
        return Indices.sorted(Indices.joined(used, Indices.select(rest, spare.columns())));
    }

    /** The search's value includes a penalty for the weight that has no way to a site, which the mean leaves out. */
    private double meanOf(MedianTables.Table table, RootNode root, double value, double[] variables) {
        if (problem.objective().hasOwnBound()) {
            return Double.NaN;
        }
        if (root.best().total().unserved() == 0) {
            return table.units().unit() * value / table.units().weight();
        }
        ObjectiveValue total = variables.length == 0
                ? root.best().total()
                : table.selection()
                        .evaluate(MedianSearchSpace.columnsOf(variables))
                        .total();
        return total.cost() / (table.units().weight() - total.unserved());
    }
}
