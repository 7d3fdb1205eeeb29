package org.flagstar.placement.internal.solve.method;

import org.flagstar.placement.NoteCode;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.discrete.Total;
import org.flagstar.placement.internal.discrete.interchange.InterchangeSearch;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.MedianSpace;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.Selection;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.WorkBudget;

/** The least mean distance among candidates, for any demand and any distance: the p-median problem. */
final class MedianMethod implements Method {
    /** A proof cuts the demand into this many times the patches that the search has. */
    private static final int PROOF_FINENESS = 4;

    private final Tabulation tabulation;
    private final Sites candidates;

    MedianMethod(Problem problem, Sites candidates, int count) {
        requireEnough(candidates, count);
        this.candidates = candidates;
        tabulation = new Tabulation(problem, candidates, count);
    }

    static void requireEnough(Sites candidates, int count) {
        if (count > candidates.count()) {
            throw NoteCode.BAD_COUNT.refusal(
                    "{} sites are wanted, but only {} " + (candidates.count() == 1 ? "candidate is" : "candidates are")
                            + " there to choose from",
                    count,
                    candidates.count());
        }
    }

    @Override
    public long bytes() {
        return tabulation.bytes(1);
    }

    @Override
    public Answer solve(Run run) {
        Tabulation.Posed posed = tabulation.pose(1, run.workers());
        int[] start = InterchangeSearch.first(posed.selection().table(), run.stop());
        if (run.isStopped()) {
            Sites sites = candidates.select(start);
            return Answer.ofMean(sites, DecimalGrid.placesOf(sites.xy()), 0);
        }
        RootNode root = new RootNode(posed.selection(), start, run.stop());
        LocalMinimum best = run.search(
                new MedianSpace(root), (value, variables) -> meanOf(posed, root, value, variables), this::sitesOf);
        root.offer(MedianSpace.columnsOf(best.variables()), run.stop());
        Answer first = answerOf(root.best(), root.bound(), posed);
        if (!run.proves()) {
            return first;
        }
        WorkBudget budget = WorkBudget.of(
                run.tuning().effort() * BranchAndBound.BUDGET,
                run.proofProgress(meanOf(posed, root, best.value(), best.variables()), first.sites()::xy),
                run.stop());
        Tabulation.Posed fine = posed;
        if (!tabulation.hasTrueRows(1)) {
            TooLargeException.requireHeap("the proof", tabulation.bytes(PROOF_FINENESS));
            fine = tabulation.pose(PROOF_FINENESS, run.workers());
        }
        RootNode fineRoot = tabulation.hasTrueRows(1)
                ? root
                : new RootNode(fine.selection(), root.best().columns(), run.stop());
        BranchAndBound.Verdict verdict = BranchAndBound.of(fineRoot, run.workers(), budget);
        Answer second = answerOf(verdict.best(), verdict.bound(), fine);
        return Answer.ofMean(second.sites(), second.decimals(), Math.max(first.meanBound(), second.meanBound()));
    }

    /** A value of the search has a penalty in it for the weight that reaches no site, which the mean leaves out. */
    private static double meanOf(Tabulation.Posed posed, RootNode root, double value, double[] variables) {
        if (root.best().total().unreached() == 0) {
            return posed.unit() * value / posed.weight();
        }
        Total total = variables.length == 0
                ? root.best().total()
                : posed.selection().rate(MedianSpace.columnsOf(variables)).total();
        return total.cost() / (posed.weight() - total.unreached());
    }

    private double[] sitesOf(double[] variables) {
        return candidates.select(MedianSpace.columnsOf(variables)).xy();
    }

    /**
     * Sites that leave no more unreached than the best pay no more penalty, so the rest of the bound is on their cost. While any of
     * that is left, no sites can reach more, as they would save a penalty that outweighs all costs.
     */
    private Answer answerOf(Selection.Picks best, double bound, Tabulation.Posed posed) {
        Total total = best.total();
        double cost = Math.max(0, total.cost() - (total.value() - bound));
        Sites sites = candidates.select(best.columns());
        return Answer.ofMean(
                sites, DecimalGrid.placesOf(sites.xy()), posed.unit() * cost / (posed.weight() - total.unreached()));
    }
}
