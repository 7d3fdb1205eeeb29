package org.flagstar.placement.internal.geometry.density;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Moments;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** An inner node of a density's tree, which summarises its children. */
final class InnerNode extends Node {
    private final Node[] children;

    private InnerNode(List<Node> nodes) {
        children = nodes.toArray(new Node[0]);
        Moments moments = new Moments(children[0].x, children[0].y);
        for (Node child : children) {
            child.addTo(moments);
            weightedPerimeter += child.weightedPerimeter;
        }
        set(moments);
    }

    /** Joins nodes under one parent. Returns a single node itself, and null for none. */
    static @Nullable Node of(List<Node> nodes) {
        return nodes.isEmpty() ? null : nodes.size() == 1 ? nodes.get(0) : new InnerNode(nodes);
    }

    /** Builds a k-d tree over any number of nodes, by halving the longer side of the box of their centroids. */
    static @Nullable Node over(List<Node> nodes) {
        if (nodes.size() <= 3) {
            return of(nodes);
        }
        Envelope box = new Envelope();
        nodes.forEach(node -> box.expandToInclude(node.x, node.y));
        boolean isWide = box.getWidth() > box.getHeight();
        double cut = isWide ? box.centre().x : box.centre().y;
        List<Node> low = new ArrayList<>();
        List<Node> high = new ArrayList<>();
        nodes.forEach(node -> ((isWide ? node.x : node.y) < cut ? low : high).add(node));
        int half = nodes.size() / 2;
        return new InnerNode(List.of(
                Objects.requireNonNull(over(low.isEmpty() ? nodes.subList(0, half) : low)),
                Objects.requireNonNull(over(low.isEmpty() ? nodes.subList(half, nodes.size()) : high))));
    }

    @Override
    public boolean hasChildren() {
        return true;
    }

    @Override
    public List<Node> children() {
        return List.of(children);
    }

    @Override
    void open(CellTraversal traversal, int borders) {
        for (Node child : children) {
            int crossing = traversal.classify(child, borders);
            if (crossing >= 0) {
                child.open(traversal, crossing);
            }
        }
    }

    @Override
    long workInside(double squaredTolerance) {
        long work = 1;
        for (Node child : children) {
            work += child.work(squaredTolerance);
        }
        return work;
    }

    @Override
    public List<DemandPiece> split() {
        return List.of(children);
    }
}
