package org.flagstar.placement.internal.discrete.market;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Best-first branch and bound on a {@link MarketTable}. A node is bounded by its {@link MarketRelaxation}, fixes the
 * columns that its reduced savings decide, and branches on the fraction nearest to one half. Nodes are taken in batches
 * of a fixed size, so the result does not depend on the number of threads. Not thread-safe.
 */
public final class MarketTree {
    private static final int BATCH_SIZE = 4;

    // The steps of a relaxation. More give lower bounds and so fewer nodes, but each node is slower.
    private static final int ROOT_STEPS = 60;
    private static final int NODE_STEPS = 20;
    private static final int MIN_STEPS = 2;

    // A relaxation ends once further steps could close only this part of the gap between its bound and the incumbent.
    private static final double ROOT_TOLERANCE = 0.05;
    private static final double NODE_TOLERANCE = 0.5;

    /** A node is pruned unless it might beat the incumbent by this factor, which is more than rounding could. */
    private static final double MIN_RISE = 1 + 1e-13;

    /** The work that each column costs in a step, besides its pulls. */
    private static final int WORK_PER_COLUMN = 40;

    /** The search ends when the queued nodes take about so much memory. */
    private static final double MAX_BYTES = 1.5e8;

    private final MarketTable table;
    private final int count;
    private final Scorer scorer;
    private final Queue<Node> queue = new PriorityQueue<>(
            Comparator.comparingDouble((Node node) -> -node.bound).thenComparingLong(Node::number));
    private double[] rootFractions;
    private int[] incumbent;
    private double share;
    private long nodeCount;
    private long queuedBytes;

    /**
     * Gives the true share of some columns, which is at most the table's, and charges for any work beyond the table's.
     */
    public interface Scorer {
        double shareOf(int[] open, WorkBudget budget);
    }

    /** The fractions are those of the free columns, from which the node's relaxation starts. */
    private record Node(long number, int[] open, int[] free, double[] fractions, double bound) {
        long bytes() {
            return 150 + 4L * open.length + 12L * free.length;
        }
    }

    /** The relaxation is null for a leaf. */
    private record Outcome(Node node, @Nullable MarketRelaxation relaxation, long work) {}

    /**
     * Queues the root.
     *
     * @param share the true share of the incumbent
     * @param fractions where the relaxation starts, for each column
     */
    public MarketTree(MarketTable table, Scorer scorer, int[] incumbent, double share, double[] fractions) {
        this.table = table;
        this.scorer = scorer;
        this.incumbent = incumbent;
        this.share = share;
        count = incumbent.length;
        rootFractions = fractions;
        add(
                new int[0],
                table.allColumns(),
                fractions,
                table.secured + Arrays.stream(table.stakes).sum());
    }

    public int[] incumbent() {
        return incumbent;
    }

    /** How far the relaxation of the root opens each column. */
    public double[] fractions() {
        return rootFractions;
    }

    /** No sites win more than this. */
    public double bound() {
        return isSolved() ? share : queue.element().bound;
    }

    public boolean isSolved() {
        return queue.isEmpty() || queue.element().bound <= MIN_RISE * share;
    }

    /** Takes some columns for the incumbent if they are better. */
    public void offer(int[] open, WorkBudget budget) {
        if (table.shareOf(open) > MIN_RISE * share && !Arrays.equals(Indices.sorted(open), Indices.sorted(incumbent))) {
            double found = scorer.shareOf(open, budget);
            incumbent = found > share ? open : incumbent;
            share = Math.max(share, found);
        }
    }

    /** Goes on until the incumbent is proven optimal or the budget is spent.  */
    public void search(Workers workers, WorkBudget budget) {
        while (!isSolved() && !budget.isOver() && queuedBytes < MAX_BYTES) {
            List<Node> batch = new ArrayList<>();
            while (batch.size() < BATCH_SIZE && !isSolved()) {
                queuedBytes -= queue.element().bytes();
                batch.add(queue.remove());
            }
            for (Outcome outcome : workers.map(batch.size(), at -> relax(batch.get(at), budget))) {
                budget.spend(outcome.work);
                if (outcome.relaxation == null) {
                    offer(
                            Indices.joined(
                                    outcome.node.open,
                                    Arrays.copyOf(outcome.node.free, count - outcome.node.open.length)),
                            budget);
                } else {
                    branch(outcome.node, outcome.relaxation);
                }
            }
        }
    }

    private Outcome relax(Node node, WorkBudget budget) {
        int wanted = count - node.open.length;
        if (wanted == 0 || wanted == node.free.length) {
            return new Outcome(node, null, (long) count * table.rows);
        }
        MarketDual dual = new MarketDual(table, node.open, node.free, wanted);
        MarketRelaxation relaxation = new MarketRelaxation(dual::cutAt, node.fractions, wanted);
        boolean isRoot = node.number == 0;
        int steps = 0;
        double tolerance = isRoot ? ROOT_TOLERANCE : NODE_TOLERANCE;
        // The first cut is exact for a single site.
        int maxSteps = wanted == 1 ? 0 : isRoot ? ROOT_STEPS : NODE_STEPS;
        while (steps < maxSteps && !budget.isStopped()) {
            double bound = relaxation.bound();
            if (bound <= MIN_RISE * share
                    || (steps >= MIN_STEPS && bound - relaxation.share() < tolerance * (bound - share))) {
                break;
            }
            relaxation.step();
            steps++;
        }
        return new Outcome(node, relaxation, dual.work() + (steps + 2L) * WORK_PER_COLUMN * node.free.length);
    }

    /** Fixes the columns that the node's cut decides, and queues its two children, or a leaf if no choice is left. */
    private void branch(Node node, MarketRelaxation relaxation) {
        double[] fractions = relaxation.fractions();
        rootFractions = node.number == 0 ? fractions : rootFractions;
        double slack = relaxation.bound() - MIN_RISE * share;
        if (slack <= 0) {
            return;
        }
        int wanted = count - node.open.length;
        double[] savings = relaxation.lowest().savings();
        double lastIn = leastOf(relaxation.lowest().best(wanted), savings);
        double firstOut = leastOf(relaxation.lowest().best(wanted + 1), savings);
        int[] open = Indices.joined(
                node.open,
                IntStream.range(0, savings.length)
                        .filter(at -> savings[at] - firstOut >= slack)
                        .map(at -> node.free[at])
                        .toArray());
        int[] undecided = IntStream.range(0, savings.length)
                .filter(at -> savings[at] - firstOut < slack && lastIn - savings[at] < slack)
                .toArray();
        double bound = Math.min(node.bound, relaxation.bound());
        if (open.length == count || open.length + undecided.length == count) {
            addChild(node, open, undecided, fractions, bound);
            return;
        }
        ToDoubleFunction<Integer> preference = at -> wanted == 1 ? savings[at] : -Math.abs(fractions[at] - 0.5);
        int chosen = Arrays.stream(undecided)
                .boxed()
                .max(Comparator.comparingDouble(preference))
                .orElseThrow();
        int[] others = Arrays.stream(undecided).filter(at -> at != chosen).toArray();
        addChild(
                node,
                Indices.joined(open, node.free[chosen]),
                others,
                fractions,
                Math.min(bound, relaxation.bound() - Math.max(0, lastIn - savings[chosen])));
        addChild(
                node,
                open,
                others,
                fractions,
                Math.min(bound, relaxation.bound() - Math.max(0, savings[chosen] - firstOut)));
    }

    private static double leastOf(int[] indices, double[] values) {
        return Arrays.stream(indices).mapToDouble(at -> values[at]).min().orElseThrow();
    }

    /** The child's free columns are given by their indices among the parent's. */
    private void addChild(Node parent, int[] open, int[] kept, double[] fractions, double bound) {
        add(open, Indices.select(parent.free, kept), Indices.select(fractions, kept), bound);
    }

    private void add(int[] open, int[] free, double[] fractions, double bound) {
        Node node = new Node(nodeCount++, open, free, fractions, bound);
        queue.add(node);
        queuedBytes += node.bytes();
    }
}
