package org.flagstar.placement.internal.geometry.outline;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.placement.internal.geometry.RingGeometry;

/**
 * The boundary of a region near (0, 0), as rings that keep the inside on their left: shells anticlockwise, holes
 * clockwise. Immutable.
 */
public final class Outline {
    /** A few units in the last place of a coordinate. */
    private static final double ON_EDGE = 1e-15;

    private final List<double[]> rings;
    private final double[][] legs;
    private final OutlineTree tree;
    private final double area;
    private final double radius;
    private final double perimeter;
    private final int vertexCount;

    /** Takes over the rings: interleaved x, y, with no vertex equal to the next and the first not repeated. */
    public Outline(List<double[]> rings) {
        this.rings = List.copyOf(rings);
        legs = new double[rings.size()][];
        double sum = 0;
        double farthest = 0;
        double length = 0;
        int vertices = 0;
        for (int r = 0; r < legs.length; r++) {
            double[] ring = rings.get(r);
            sum += RingGeometry.area(ring, ring.length);
            farthest = Math.max(farthest, RingGeometry.farthest(ring, ring.length, 0, 0));
            vertices += ring.length / 2;
            legs[r] = legsOf(ring);
            for (int at = 2; at < legs[r].length; at += 3) {
                length += legs[r][at];
            }
        }
        area = sum;
        radius = farthest;
        perimeter = length;
        vertexCount = vertices;
        tree = new OutlineTree(this.rings);
    }

    /** A rectangle centred on (0, 0). */
    public static Outline rectangle(double width, double height) {
        return new Outline(List.of(RingGeometry.box(width / 2, height / 2)));
    }

    private static double[] legsOf(double[] ring) {
        double[] legs = new double[ring.length / 2 * 3];
        for (int from = ring.length - 2, to = 0, at = 0; to < ring.length; from = to, to += 2, at += 3) {
            double dx = ring[to] - ring[from];
            double dy = ring[to + 1] - ring[from + 1];
            double length = Math.sqrt(dx * dx + dy * dy);
            legs[at] = dx / length;
            legs[at + 1] = dy / length;
            legs[at + 2] = length;
        }
        return legs;
    }

    /** Read the arrays, never write. */
    public List<double[]> rings() {
        return rings;
    }

    /** Each shell with the holes that follow it. */
    public List<List<double[]>> parts() {
        List<List<double[]>> parts = new ArrayList<>();
        for (double[] ring : rings) {
            if (parts.isEmpty() || RingGeometry.area(ring, ring.length) > 0) {
                parts.add(new ArrayList<>());
            }
            parts.get(parts.size() - 1).add(ring);
        }
        return parts;
    }

    /** For each vertex of a ring, the edge that ends there: its unit direction's x and y, and its length. */
    public double[] legs(int ring) {
        return legs[ring];
    }

    public OutlineTree tree() {
        return tree;
    }

    public double area() {
        return area;
    }

    /** The distance from (0, 0) to the farthest vertex. */
    public double radius() {
        return radius;
    }

    public double perimeter() {
        return perimeter;
    }

    public int vertexCount() {
        return vertexCount;
    }

    /** Distances from the boundary up to this are rounding: some thousands of units in the last place. */
    double tolerance() {
        return 1e-12 * radius;
    }

    /** Moves an x, y that is outside by more than rounding to the nearest position of the boundary, and says whether it did. */
    public boolean confine(double[] position) {
        if (tree.contains(position[0], position[1])) {
            return false;
        }
        BoundaryPoint edgePoint = new BoundaryPoint();
        tree.findBoundaryPoint(position[0], position[1], Double.POSITIVE_INFINITY, edgePoint);
        if (edgePoint.squaredDistance <= ON_EDGE * ON_EDGE) {
            return false;
        }
        position[0] = edgePoint.x;
        position[1] = edgePoint.y;
        return true;
    }

    /** From a position to the boundary; negative inside. */
    public double signedDistance(double x, double y) {
        BoundaryPoint edgePoint = new BoundaryPoint();
        tree.findBoundaryPoint(x, y, Double.POSITIVE_INFINITY, edgePoint);
        return (tree.contains(x, y) ? -1 : 1) * Math.sqrt(edgePoint.squaredDistance);
    }

    /** The unit vector that halves the inner angle at the vertex nearest to a position on the boundary. */
    public double[] inwards(double x, double y) {
        BoundaryPoint edgePoint = new BoundaryPoint();
        tree.findBoundaryPoint(x, y, Double.POSITIVE_INFINITY, edgePoint);
        return edgePoint.bisector();
    }
}
