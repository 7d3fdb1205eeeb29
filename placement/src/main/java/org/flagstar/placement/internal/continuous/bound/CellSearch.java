package org.flagstar.placement.internal.continuous.bound;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Bounds the greatest value that any free site can have, by best-first branch and bound on {@link SiteCell}s. Not
 * thread-safe.
 */
public final class CellSearch {
    private final Bound rule;
    private final Queue<Node> queue = new PriorityQueue<>(
            Comparator.comparingDouble((Node node) -> -node.bound).thenComparingLong(Node::number));
    private long nodeCount;

    /** Gives an upper bound for the sites in a cell, given that of the cell which it was cut from. */
    public interface Bound {
        double of(SiteCell cell, double ofParent);
    }

    private record Node(SiteCell cell, double bound, long number) {}

    public CellSearch(SiteCell whole, Bound rule) {
        this.rule = rule;
        queue.add(new Node(whole, rule.of(whole, Double.POSITIVE_INFINITY), nodeCount++));
    }

    /** No site has a greater value. */
    public double bound() {
        return queue.element().bound;
    }

    /** The number of cells that it holds. */
    public int size() {
        return queue.size();
    }

    /** Whether the cell with the greatest bound has more than this radius. */
    public boolean isCoarserThan(double radius) {
        return queue.element().cell.radius() > radius;
    }

    /** Splits the cell with the greatest bound, and returns the number of its parts. No cell may be left afterwards. */
    public int split() {
        Node top = queue.remove();
        List<SiteCell> parts = top.cell.split();
        parts.forEach(part -> queue.add(new Node(part, rule.of(part, top.bound), nodeCount++)));
        return parts.size();
    }
}
