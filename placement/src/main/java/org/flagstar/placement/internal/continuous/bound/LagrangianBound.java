package org.flagstar.placement.internal.continuous.bound;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.internal.aggregate.Partition;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Proves a lower bound on the total distance, by Lagrangian relaxation. The package's description has the formula.
 *
 * <p>First it fits multipliers by {@link ColumnGeneration}, while it lowers the smoothing and refines the patches. Then
 * it proves their bound on finer patches still. If a duality gap remains and little work was spent, it branches on the
 * number of sites in a box, and proves the least bound of the branches. A gap is always relative to the incumbent's
 * cost, and the smoothing is as in {@link SmoothedDual}.
 */
public final class LagrangianBound {

    /** The work budget at effort 1, in visits to a patch. */
    private static final double WORK = 1e10;

    // The fractions of the budget at which fitting ends, and after which no node is split. The rest is for the proof.
    private static final double FITTING_SHARE = 0.6;
    private static final double BRANCHING_SHARE = 0.5;

    /** Branching is tried only if the root took less than this fraction of the budget, as it needs many nodes. */
    private static final double MAX_ROOT_SHARE = 0.04;

    /** At effort 1, the gap that is not worth more patches or branches. Less gives tighter and slower proofs. */
    private static final double SMALL_GAP = 2e-4;

    /** The gap that is aimed for when every patch is a single point. It is small enough to prove optimality. */
    private static final double NO_GAP = 2e-10;

    // The first smoothing, and its divisor at each stage. A larger divisor gives fewer stages, each a harder fit.
    private static final double FIRST_SMOOTHING = 1e-2;
    private static final double SMOOTHING_DIVISOR = 3;

    /**
     * The floor of the smoothing, as a fraction of the gap. Smoothing widens the gap by a few times its own value, so a
     * lower floor gains little and makes the fits harder.
     */
    private static final double SMOOTHING_PER_GAP = 0.04;

    /** Aggregation loses about this fraction of the bound, divided by the number of patches per site. */
    private static final double PATCH_LOSS = 0.1;

    /** The smoothing at a branch node, as a fraction of its gap. */
    private static final double NODE_SMOOTHING = 0.08;

    /** How often a node is refitted when its proof falls short. More can tighten the bound, at a proof each. */
    private static final int MAX_REFITS = 2;

    /** The most patches for fitting, at effort 1. More loses less to aggregation, and makes rounds slower. */
    private static final int MAX_PATCHES = 60_000;

    /** The L-BFGS steps in a round. More fits the known columns better, and leaves less work for finding others. */
    private static final int STEPS = 80;

    /** Refinement divides the patches' coarseness by this, which on an area gives about four times as many. */
    private static final double REFINEMENT = 8;

    // A round has stalled if it leaves more than this fraction of the gap. Fitting ends after so many such rounds in a
    // row, or so many if every patch is a point. More of each can tighten the bound, and takes longer.
    private static final double STALLED_GAP_RATIO = 0.98;
    private static final int MAX_STALLED = 3;
    private static final int MAX_STALLED_IF_EXACT = 8;

    // The most rounds for a new node, and for a refit. More fits each node better, and leaves work for fewer nodes.
    private static final int NODE_ROUNDS = 4;
    private static final int REFIT_ROUNDS = 3;

    /**
     * Above this smoothing, a round gets half the {@link #STEPS}, as its multipliers are only a start for later ones.
     */
    private static final double COARSE_SMOOTHING = 2e-3;

    /** A proof may fall short of its multipliers' bound by this fraction of the gap. Less is tighter and slower. */
    private static final double PROOF_TOLERANCE = 0.04;

    private final BoundTask task;
    private final double incumbentCost;
    private final double effort;
    private final WorkBudget budget;
    private final ColumnGeneration generation;
    private Partition partition;
    private Relaxation relaxation;
    private double proven;

    /**
     * A node of the branching tree: the solutions that satisfy the count constraints of its multipliers.
     *
     * @param value an estimate of the bound that the multipliers prove
     * @param last the last round of its fit
     */
    private record Node(Multipliers multipliers, double value, ColumnGeneration.Round last) {}

    private LagrangianBound(
            BoundTask task,
            double effort,
            WorkBudget budget,
            Workers workers,
            Consumer<IntToDoubleFunction> atAnyCount) {
        this.task = task;
        proven = -task.offset;
        incumbentCost = task.incumbentCost;
        this.effort = effort;
        this.budget = budget;
        generation = new ColumnGeneration(task, budget, workers, atAnyCount);
        partition = task.partition;
        relaxation = new Relaxation(task, partition);
    }

    /**
     * Returns a total distance, at least 0, that no solution can beat. After a stop it is the best proven so far.
     *
     * @param progress is told the fraction of the budget that is spent
     */
    public static double of(
            BoundTask task, double effort, Workers workers, DoubleConsumer progress, BooleanSupplier stop) {
        return of(task, effort, workers, progress, stop, bound -> {});
    }

    /** The same, which also passes on the bound that each set of multipliers proves for any number of sites. */
    static double of(
            BoundTask task,
            double effort,
            Workers workers,
            DoubleConsumer progress,
            BooleanSupplier stop,
            Consumer<IntToDoubleFunction> atAnyCount) {
        if (task.incumbentCost == 0 || task.partition.size() == 0) {
            return 0;
        }
        return task.offset
                + new LagrangianBound(task, effort, WorkBudget.of(effort * WORK, progress, stop), workers, atAnyCount)
                        .run();
    }

    private double run() {
        Node root = fitRoot();
        prove(List.of(root));
        if (isWorthSplitting(root) && budget.fractionSpent() < MAX_ROOT_SHARE) {
            prove(branchFrom(root));
        }
        return proven;
    }

    private double gapOf(double bound) {
        return 1 - bound / incumbentCost;
    }

    private boolean isWorthSplitting(Node node) {
        return gapOf(node.value()) > 1.5 * SMALL_GAP / effort;
    }

    /** Runs rounds until the gap is small, several in a row have hardly narrowed it, or the work runs out. */
    private Node fitRoot() {
        Multipliers multipliers = new Multipliers(InitialMultipliers.of(task, relaxation.patches));
        double smoothing = FIRST_SMOOTHING;
        Node best = null;
        ColumnGeneration.Round last = null;
        for (int repeats = 0, stalled = 0; ; repeats++) {
            ColumnGeneration.Round round = generation.round(
                    relaxation,
                    multipliers,
                    last == null ? task.incumbent : last.columns(),
                    smoothing,
                    smoothing > COARSE_SMOOTHING ? STEPS / 2 : STEPS,
                    false);
            proven = Math.max(proven, round.proven());
            boolean gains = best == null || gapOf(round.estimate()) < STALLED_GAP_RATIO * gapOf(best.value());
            best = best == null || round.estimate() > best.value()
                    ? new Node(multipliers, round.estimate(), round)
                    : best;
            stalled = gains ? 0 : stalled + 1;
            boolean isClosed = gapOf(best.value()) < smallGap();
            if (isClosed
                    || stalled >= (relaxation.isExact() ? MAX_STALLED_IF_EXACT : MAX_STALLED)
                    || budget.fractionSpent() > FITTING_SHARE
                    || budget.isStopped()) {
                return best;
            }
            // The rounds have converged at this smoothing if the new columns hardly lowered the last estimate.
            boolean isSteady = repeats >= 3
                    || (last != null && last.restrictedEstimate() - round.estimate() < 10 * smoothing * incumbentCost);
            double nextSmoothing =
                    Math.max(smoothing / SMOOTHING_DIVISOR, SMOOTHING_PER_GAP * gapOf(round.restrictedEstimate()));
            last = round;
            if (nextSmoothing > 0.8 * smoothing) {
                // The smoothing is at its floor. Each fit overfits its own columns a little, which a half step damps.
                multipliers = multipliers.halfwayTo(round.multipliers());
            } else {
                multipliers = round.multipliers();
                if (isSteady) {
                    smoothing = nextSmoothing;
                    repeats = 0;
                }
            }
            if (wantsFinerPatches(smoothing, gapOf(round.restrictedEstimate()))) {
                partition = partition.refined(partition.coarseness() / REFINEMENT);
                relaxation = new Relaxation(task, partition);
                multipliers = multipliers.refinedTo(partition);
                // Estimates on different partitions are not comparable.
                best = null;
            }
        }
    }

    /**
     * Whether aggregation loses more than smoothing does, and a fair part of the gap, and four times the patches would
     * fit.
     */
    private boolean wantsFinerPatches(double smoothing, double gap) {
        // Under a cap, only the patches within it of a site count, and the offset tells about how few those are.
        double reached = Math.min(1, 3 * incumbentCost / (incumbentCost + task.offset));
        double loss = PATCH_LOSS * (task.count() + task.fixed.length / 3.0) / (reached * partition.size());
        return !relaxation.isExact() && loss > 4 * smoothing && loss > gap / 6 && 4 * partition.size() < maxPatches();
    }

    /** Best-first branching. Returns the leaves, lowest first, which together contain every solution. */
    private List<Node> branchFrom(Node root) {
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(Node::value));
        open.add(root);
        Rng rng = new Rng(0, 1);
        while (isWorthSplitting(open.element()) && budget.fractionSpent() < BRANCHING_SHARE && !budget.isStopped()) {
            Node lowest = open.element();
            double extent = task.domain.bounds().maxExtent();
            List<CountConstraint> children = new Branching(lowest.last(), task.count(), extent).choose(rng);
            if (children.isEmpty()) {
                break;
            }
            open.remove();
            double smoothing = NODE_SMOOTHING * gapOf(lowest.value());
            for (CountConstraint child : children) {
                open.add(
                        fitted(lowest.multipliers().and(child), lowest.value(), lowest.last(), smoothing, NODE_ROUNDS));
            }
        }
        return open.stream().sorted(open.comparator()).toList();
    }

    /** Improves multipliers whose estimated bound is {@code value}, for at most so many rounds. */
    private Node fitted(Multipliers start, double value, ColumnGeneration.Round before, double smoothing, int rounds) {
        Multipliers multipliers = start;
        Node best = new Node(start, value, before);
        for (int done = 0; done < rounds && gapOf(best.value()) > SMALL_GAP / effort; done++) {
            // The first round is smoothed most, as a new constraint's multiplier has far to move.
            ColumnGeneration.Round round = generation.round(
                    relaxation,
                    multipliers,
                    best.last().columns(),
                    done == 0 ? 4 * smoothing : smoothing,
                    STEPS / 2,
                    true);
            boolean isSteady =
                    done > 1 && best.last().restrictedEstimate() - round.estimate() < 2 * smoothing * incumbentCost;
            best = round.estimate() > best.value()
                    ? new Node(multipliers, round.estimate(), round)
                    : new Node(best.multipliers(), best.value(), round);
            if (isSteady) {
                break;
            }
            multipliers = round.multipliers();
        }
        return best;
    }

    /** Raises the proven bound to the least among some nodes, which come lowest first and contain every solution. */
    private void prove(List<Node> nodes) {
        if (budget.isStopped()) {
            return;
        }
        double roughGap = Math.max(gapOf(nodes.get(0).value()), smallGap());
        // Where the gap is already small for the patches' size, aggregation is the main loss, so refine twice over.
        boolean isTight = nodes.size() == 1
                && roughGap * partition.size() < 0.5 * task.count()
                && 16 * partition.size() < 6 * maxPatches();
        Partition fine = partition.refined(partition.coarseness() / (isTight ? REFINEMENT * REFINEMENT : REFINEMENT));
        Relaxation onFine = new Relaxation(task, fine);
        double tolerance =
                incumbentCost * Math.max(PROOF_TOLERANCE * roughGap, relaxation.isExact() ? 0 : 0.15 * smallGap());
        double least = incumbentCost;
        for (Node node : nodes) {
            ColumnGeneration.Proof proof =
                    generation.prove(onFine, node.multipliers().refinedTo(fine), least, tolerance);
            double bound = proof.bound();
            // A node's fit is short and may have missed columns. The proof has found those, so fit again.
            double expected = Math.min(least, nodes.get(0).value()) - 8 * tolerance;
            int maxRefits = nodes.size() > 1 ? MAX_REFITS : 0;
            for (int refit = 0; refit < maxRefits && bound < expected && !budget.isStopped(); refit++) {
                ColumnGeneration.Round widened = node.last().with(proof.columns());
                node = fitted(
                        node.multipliers(), Double.NEGATIVE_INFINITY, widened, NODE_SMOOTHING * roughGap, REFIT_ROUNDS);
                proof = generation.prove(onFine, node.multipliers().refinedTo(fine), least, tolerance);
                bound = Math.max(bound, proof.bound());
            }
            least = Math.min(least, bound);
        }
        proven = Math.max(proven, least);
    }

    private double smallGap() {
        return relaxation.isExact() ? NO_GAP : SMALL_GAP / effort;
    }

    private double maxPatches() {
        return MAX_PATCHES * Math.sqrt(effort);
    }
}
