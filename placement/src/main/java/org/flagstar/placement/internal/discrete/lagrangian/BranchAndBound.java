package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Closes the gap of a {@link RootNode}. It takes the subproblem with the lowest bound, raises that, and splits it on the
 * column that the relaxation is least sure of. Subproblems are taken a fixed number at a time, so threads change nothing.
 */
public final class BranchAndBound {
    /** How many costs it may look at, at the default effort. */
    public static final double BUDGET = 4e10;

    private static final int BATCH = 4;
    private static final int STEPS_PER_ROUND = 20;
    private static final int MOST_ROUNDS = 10;
    private static final double FIRST_STEP_SIZE = 0.3;

    /** A subproblem is split once a round closes less than this share of its gap. */
    private static final double LEAST_PROGRESS = 0.15;

    /** It ends when the waiting subproblems hold so many bytes. */
    private static final double MOST_BYTES = 2e8;

    /** About what it takes to assign a row within limits on the loads. */
    private static final long WORK_PER_RATED_ROW = 10_000;

    private final Selection selection;
    private final Subproblem whole;
    private final Queue<Node> waiting =
            new PriorityQueue<>(Comparator.comparingDouble(Node::bound).thenComparingLong(Node::number));
    private Selection.Picks incumbent;
    private long made;

    /** The least bound of the leaves whose sites are all decided, but whose assignment is not proven the incumbent. */
    private double leastLeaf = Double.POSITIVE_INFINITY;

    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and nodes go by their numbers.
    private record Node(long number, byte[] states, double[] multipliers, double bound) {}

    private record Outcome(DualAscent ascent, double bound, Selection.Picks picks, long work) {}

    /** The best picks, and a value that none can beat. */
    public record Verdict(Selection.Picks best, double bound) {}

    private BranchAndBound(RootNode root) {
        selection = root.selection();
        whole = root.ascent().problem();
        incumbent = root.best();
    }

    public static Verdict of(RootNode root, Workers workers, WorkBudget budget) {
        if (root.isSolved()) {
            return new Verdict(root.best(), root.bound());
        }
        BranchAndBound tree = new BranchAndBound(root);
        DualAscent ascent = root.ascent();
        if (ascent.problem().isDecided()) {
            tree.waiting.add(new Node(tree.made++, ascent.problem().states, ascent.multipliers(), ascent.bound()));
        } else {
            tree.split(ascent, ascent.bound());
        }
        double bound = tree.search(workers, budget);
        return new Verdict(tree.incumbent, Math.min(tree.incumbent.value(), Math.max(root.bound(), bound)));
    }

    private double search(Workers workers, WorkBudget budget) {
        double bytesPerNode = whole.states.length + 4.0 * whole.limits.length;
        while (lowest() < Math.min(leastLeaf, selection.cutoff(incumbent))
                && budget.share() < 1
                && waiting.size() * bytesPerNode < MOST_BYTES
                && !budget.isStopped()) {
            List<Node> batch = new ArrayList<>();
            while (batch.size() < BATCH && lowest() < selection.cutoff(incumbent)) {
                batch.add(waiting.remove());
            }
            List<Outcome> outcomes = workers.map(batch.size(), node -> raise(batch.get(node), budget));
            outcomes.forEach(outcome -> incumbent = incumbent.orBetter(outcome.picks()));
            for (Outcome outcome : outcomes) {
                budget.spend(outcome.work());
                split(outcome.ascent(), outcome.bound());
            }
        }
        return selection.proven(Math.min(leastLeaf, lowest()), incumbent);
    }

    private double lowest() {
        return waiting.isEmpty() ? Double.POSITIVE_INFINITY : waiting.element().bound();
    }

    private Outcome raise(Node node, WorkBudget budget) {
        double cutoff = selection.cutoff(incumbent);
        Subproblem problem = whole.narrowed(node.states());
        DualAscent ascent = new DualAscent(
                problem, node.multipliers(), problem.lacksRoom() ? cutoff : node.bound(), FIRST_STEP_SIZE);
        climb(ascent, node.bound(), LEAST_PROGRESS, budget);
        if (ascent.bound() >= cutoff || selection.isSettledBySites()) {
            return new Outcome(
                    ascent,
                    ascent.bound(),
                    ascent.bound() < cutoff ? selection.rate(ascent.likeliest()) : incumbent,
                    ascent.work());
        }
        if (!ascent.problem().isDecided()) {
            return new Outcome(ascent, ascent.bound(), incumbent, ascent.work());
        }
        return leaf(ascent, budget);
    }

    /**
     * Within limits on the loads, decided sites leave the assignment open. The duals of their transportation problem give the bound
     * for split rows at once, and the ascent adds what whole rows cost. To rate the sites takes a search, which only a promising
     * leaf is worth.
     */
    private Outcome leaf(DualAscent decided, WorkBudget budget) {
        double cutoff = selection.cutoff(incumbent);
        if (decided.problem().lacksRoom()) {
            return new Outcome(decided, cutoff, incumbent, decided.work());
        }
        int[] sites = decided.likeliest();
        double[] duals = selection.duals().apply(sites);
        byte[] states = decided.problem().states.clone();
        Arrays.stream(decided.problem().free).forEach(column -> states[column] = Subproblem.CLOSED);
        Arrays.stream(sites).forEach(column -> states[column] = Subproblem.OPEN);
        Subproblem problem = Subproblem.of(selection.model(), selection.spread(), sites, duals)
                .narrowed(states);
        DualAscent ascent = new DualAscent(problem, duals, decided.bound(), FIRST_STEP_SIZE);
        // No leaf above the least one can lower the bound of the whole tree.
        if (ascent.bound() < leastLeaf) {
            climb(ascent, ascent.bound(), LEAST_PROGRESS / 10, budget);
        }
        boolean isPromising = ascent.bound() < cutoff;
        long work = decided.work()
                + ascent.work()
                + (isPromising ? WORK_PER_RATED_ROW : WORK_PER_RATED_ROW / 10) * duals.length;
        return new Outcome(ascent, ascent.bound(), isPromising ? selection.rate(sites) : incumbent, work);
    }

    /** Ends early once a round closes less than some share of the gap. */
    private void climb(DualAscent ascent, double known, double leastProgress, WorkBudget budget) {
        double cutoff = selection.cutoff(incumbent);
        for (int round = 0; round < MOST_ROUNDS && ascent.bound() < cutoff && !budget.isStopped(); round++) {
            double before = ascent.bound();
            ascent.climb(
                    STEPS_PER_ROUND, incumbent.value() + 0.1 * (incumbent.value() - known), cutoff, budget::isStopped);
            if (round > 0 && ascent.bound() - before < leastProgress * (cutoff - before)) {
                break;
            }
        }
    }

    /** A subproblem that is decided has had its sites rated. */
    private void split(DualAscent ascent, double bound) {
        Subproblem problem = ascent.problem();
        if (bound >= selection.cutoff(incumbent) || problem.isDecided()) {
            leastLeaf = selection.isSettledBySites() ? leastLeaf : Math.min(leastLeaf, bound);
            return;
        }
        double[] shares = ascent.shares();
        int chosen = problem.free[0];
        for (int column : problem.free) {
            chosen = Math.abs(shares[column] - 0.5) < Math.abs(shares[chosen] - 0.5) ? column : chosen;
        }
        for (byte state : new byte[] {Subproblem.OPEN, Subproblem.CLOSED}) {
            byte[] states = problem.states.clone();
            states[chosen] = state;
            waiting.add(new Node(made++, states, ascent.multipliers(), bound));
        }
    }
}
