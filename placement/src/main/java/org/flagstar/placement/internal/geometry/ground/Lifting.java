package org.flagstar.placement.internal.geometry.ground;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.density.ConvexCells;
import org.flagstar.placement.internal.geometry.density.Node;
import org.flagstar.placement.internal.geometry.density.SourcePolygon;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.geometry.region.Ground;
import org.jspecify.annotations.Nullable;

/**
 * Takes a demand from the frame of its flat map to the sphere of directions, and makes {@link GroundNode}s of it.
 * Weights keep the unit that they have in the frame. Immutable.
 *
 * @param tolerance how far an edge may deviate from its true curve
 */
record Lifting(Ground ground, Frame frame, double tolerance) {
    /** A longer edge is always bisected, as the midpoint of an S-shaped curve lies on its chord. */
    private static final double MAX_EDGE = 0.4;

    /** Ends the bisection of an edge at a pole. */
    private static final int MAX_DEPTH = 16;

    /** The box of a node is followed at only eight points, so its radius is widened by this factor. */
    private static final double BOX_MARGIN = 1.02;

    /** The length in the frame of one semi-major axis. */
    double scale() {
        return ground.radius() / frame.unit();
    }

    double flattening() {
        return ground.flattening();
    }

    double[] toSphere(double x, double y) {
        double[] direction = new double[3];
        ground.toSphere(frame.centreX() + x * frame.unit(), frame.centreY() + y * frame.unit(), direction, 0);
        return direction;
    }

    double[] toSphere(double[] xy) {
        double[] positions = new double[xy.length / 2 * 3];
        for (int point = 0; point < xy.length / 2; point++) {
            Vectors.put(toSphere(xy[2 * point], xy[2 * point + 1]), positions, point);
        }
        return positions;
    }

    double[] toFrame(double[] direction) {
        return frame.toEngine(ground.fromSphere(direction));
    }

    /** Whether a position is in a polygon, but for the tolerance. Null stands for a shape that needs no test. */
    boolean isIn(@Nullable SourcePolygon shape, double[] position) {
        if (shape == null) {
            return true;
        }
        double[] xy = toFrame(position);
        double slack = 8 * tolerance * scale();
        // The cut of a world map is on both its sides.
        return shape.isWithin(slack, xy[0], xy[1])
                || (ground.isWorldMap() && isAtCut(position) && shape.isWithin(slack, mirrored(xy[0]), xy[1]));
    }

    private boolean isAtCut(double[] position) {
        double[] onMap = ground.fromSphere(position);
        double[] opposite = new double[3];
        ground.toSphere(-onMap[0], onMap[1], opposite, 0);
        return Vectors.distance(opposite, position) < tolerance;
    }

    private double mirrored(double x) {
        return -x - 2 * frame.centreX() / frame.unit();
    }

    /** A node of a density's tree; null if it has no weight. A small one is opened only when a walk needs it. */
    @Nullable
    GroundNode of(Node node) {
        double[] box = node.bounds();
        boolean isSmallOnMap = Math.max(box[2] - box[0], box[3] - box[1]) < 4 * GroundNode.LEAF_RADIUS * scale();
        if (isSmallOnMap && node.hasChildren()) {
            double[] centre = toSphere((box[0] + box[2]) / 2, (box[1] + box[3]) / 2);
            double radius = 0;
            for (int k = 0; k < 9; k++) {
                int row = k / 3;
                double[] rim = toSphere(box[0] + (box[2] - box[0]) * (k % 3) / 2, box[1] + (box[3] - box[1]) * row / 2);
                radius = Math.max(radius, BOX_MARGIN * Vectors.distance(rim, centre));
            }
            if (radius <= GroundNode.LEAF_RADIUS) {
                return GroundNode.unopened(
                        this, centre, radius, node.patch().weight(), toSphere(node.sigmaPoints()), node);
            }
        }
        return node.hasChildren() ? GroundNode.over(childrenOf(node)) : of(node.tile());
    }

    List<GroundNode> childrenOf(Node node) {
        List<GroundNode> children = new ArrayList<>(4);
        node.children().forEach(child -> addTo(children, of(child)));
        return children;
    }

    /** The part of a density's tree in a convex cell of its map, whose borders are as in {@link ConvexCells}. */
    @Nullable
    GroundNode within(Node node, double[] borders) {
        double[] box = node.bounds();
        boolean isCut = false;
        for (int at = 0; at < borders.length; at += 4) {
            double beyond = ((box[0] + box[2]) / 2 - borders[at]) * borders[at + 2]
                    + ((box[1] + box[3]) / 2 - borders[at + 1]) * borders[at + 3];
            double extent =
                    ((box[2] - box[0]) * Math.abs(borders[at + 2]) + (box[3] - box[1]) * Math.abs(borders[at + 3])) / 2;
            if (beyond >= extent) {
                return null;
            }
            isCut |= beyond > -extent;
        }
        if (!isCut) {
            return of(node);
        }
        if (node.hasChildren()) {
            List<GroundNode> parts = new ArrayList<>();
            node.children().forEach(child -> addTo(parts, within(child, borders)));
            return GroundNode.over(parts);
        }
        Node.Tile tile = node.tile();
        List<double[]> rings = tile.rings();
        for (int at = 0; at < borders.length; at += 4) {
            rings = RingGeometry.clipped(rings, borders[at], borders[at + 1], borders[at + 2], borders[at + 3]);
        }
        return of(new Node.Tile(rings, tile.density(), tile.shape()));
    }

    /** Rings of any size. They are first cut along great circles, into parts that each lie in a hemisphere. */
    @Nullable
    GroundNode of(Node.Tile tile) {
        double[] origin = frame.toEngine(new double[2]);
        List<List<double[]>> parts = cut(List.of(tile.rings()), 1, origin[1]);
        int sideCuts = ground.isWorldMap() ? 1 : 0;
        for (int meridian = -sideCuts; meridian <= sideCuts; meridian++) {
            parts = cut(parts, 0, origin[0] + meridian * Math.PI / 2 * scale());
        }
        List<GroundNode> nodes = new ArrayList<>();
        for (List<double[]> part : parts) {
            List<double[]> rings = part.stream().map(this::lifted).toList();
            addTo(nodes, GroundNode.ofRings(this, rings, tile.density() * scale() * scale(), tile.shape()));
        }
        return GroundNode.over(nodes);
    }

    private static List<List<double[]>> cut(List<List<double[]>> parts, int axis, double at) {
        List<List<double[]>> pieces = new ArrayList<>();
        for (List<double[]> rings : parts) {
            double[] box = RingGeometry.emptyBounds();
            rings.forEach(ring -> RingGeometry.widenBounds(box, ring, ring.length));
            if (box[axis] < at && box[2 + axis] > at) {
                pieces.add(RingGeometry.clipped(rings, at, at, 1 - axis, axis));
                pieces.add(RingGeometry.clipped(rings, at, at, axis - 1, -axis));
            } else {
                pieces.add(rings);
            }
        }
        return pieces;
    }

    private double[] lifted(double[] ring) {
        List<double[]> path = new ArrayList<>();
        double[] start = toSphere(ring[ring.length - 2], ring[ring.length - 1]);
        for (int a = ring.length - 2, b = 0; b < ring.length; a = b, b += 2) {
            double[] end = toSphere(ring[b], ring[b + 1]);
            addEdge(path, new double[] {ring[a], ring[a + 1], ring[b], ring[b + 1]}, start, end, 0);
            start = end;
        }
        double[] positions = new double[3 * path.size()];
        for (int vertex = 0; vertex < path.size(); vertex++) {
            Vectors.put(path.get(vertex), positions, vertex);
        }
        return positions;
    }

    /** Appends the image of an edge of the map without its start, bisected until great circles follow it. */
    private void addEdge(List<double[]> path, double[] edge, double[] start, double[] end, int depth) {
        double x = (edge[0] + edge[2]) / 2;
        double y = (edge[1] + edge[3]) / 2;
        double[] middle = toSphere(x, y);
        double chord = Vectors.distance(start, end);
        double deviation = Math.abs(Vectors.dot(Vectors.minus(middle, start), Vectors.cross(start, end)));
        if (depth < MAX_DEPTH && chord > tolerance && (chord > MAX_EDGE || deviation > tolerance * chord)) {
            addEdge(path, new double[] {edge[0], edge[1], x, y}, start, middle, depth + 1);
            addEdge(path, new double[] {x, y, edge[2], edge[3]}, middle, end, depth + 1);
        } else {
            path.add(end);
        }
    }

    static void addTo(List<GroundNode> nodes, @Nullable GroundNode node) {
        if (node != null) {
            nodes.add(node);
        }
    }
}
