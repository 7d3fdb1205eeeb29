package org.flagstar.placement.internal.solve.method;

import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.discrete.Total;
import org.flagstar.placement.internal.discrete.median.BranchAndBound;
import org.flagstar.placement.internal.discrete.median.Root;
import org.flagstar.placement.internal.discrete.median.Selection;
import org.flagstar.placement.internal.discrete.median.SelectionSpace;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/** Picks sites among candidates, for any demand and any distance. */
final class MedianMethod implements Formulation {
    /** A proof cuts the demand into this many times the patches that the search has. */
    private static final int PROOF_FINENESS = 4;

    private final Tabulation tabulation;
    private final Sites candidates;
    private @Nullable Prepared prepared;

    private record Prepared(Tabulation.Posed posed, Root root) {}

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
    public SearchSpace space(Workers workers, BooleanSupplier stop) {
        Tabulation.Posed posed = tabulation.pose(1, workers);
        prepared = new Prepared(posed, Root.of(posed.selection(), stop));
        return new SelectionSpace(prepared.root());
    }

    private Prepared prepared() {
        return Objects.requireNonNull(prepared);
    }

    @Override
    public double meanDistance(double value, double[] variables) {
        Tabulation.Posed posed = prepared().posed();
        if (prepared().root().best().total().unreached() == 0) {
            return posed.unit() * value / posed.weight();
        }
        Total total = variables.length == 0
                ? prepared().root().best().total()
                : posed.selection().rate(SelectionSpace.columnsOf(variables)).total();
        return total.cost() / (posed.weight() - total.unreached());
    }

    @Override
    public double[] sites(double[] variables) {
        return candidates.select(SelectionSpace.columnsOf(variables)).xy();
    }

    /** A candidate is spelt in full, and they keep the order of their list. */
    @Override
    public Printed print(LocalMinimum best, OptionalInt decimals) {
        Sites sites = candidates.select(SelectionSpace.columnsOf(best.variables()));
        return new Printed(sites, DecimalGrid.placesOf(sites.xy()));
    }

    @Override
    public Proof bound(LocalMinimum best, BooleanSupplier stop) {
        Root root = prepared().root();
        root.offer(SelectionSpace.columnsOf(best.variables()), stop);
        return proofOf(root.best(), root.bound(), prepared().posed());
    }

    @Override
    public Proof prove(
            LocalMinimum best, double effort, Workers workers, DoubleConsumer progress, BooleanSupplier stop) {
        Proof first = bound(best, stop);
        Prepared fine = prepared();
        if (!tabulation.hasTrueRows(1)) {
            TooLargeException.requireHeap("the proof", tabulation.bytes(PROOF_FINENESS));
            Tabulation.Posed posed = tabulation.pose(PROOF_FINENESS, workers);
            fine = new Prepared(
                    posed, new Root(posed.selection(), fine.root().best().columns(), stop));
        }
        BranchAndBound.Verdict verdict =
                BranchAndBound.of(fine.root(), workers, WorkBudget.of(effort * BranchAndBound.BUDGET, progress, stop));
        Proof second = proofOf(verdict.best(), verdict.bound(), fine.posed());
        return new Proof(second.best(), Math.max(first.meanDistance(), second.meanDistance()));
    }

    /** Picks that leave no more unreached than the best pay no more penalty, so the rest of the bound is on their cost. */
    private static Proof proofOf(Selection.Picks best, double bound, Tabulation.Posed posed) {
        Total total = best.total();
        double cost = Math.max(0, total.cost() - (total.value() - bound));
        // While anything is left of the bound, no picks can reach more: they would save a penalty that outweighs all
        // costs.
        return new Proof(
                new LocalMinimum(SelectionSpace.variablesOf(best.columns()), total.value(), 0, true),
                posed.unit() * cost / (posed.weight() - total.unreached()));
    }
}
