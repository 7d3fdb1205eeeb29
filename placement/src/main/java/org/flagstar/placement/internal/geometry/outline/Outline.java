package org.flagstar.placement.internal.geometry.outline;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.placement.internal.geometry.RingGeometry;

/**
 * The boundary of a region, scaled to a size of about 1 near (0, 0). Its rings have the interior on their left, so
 * shells run anticlockwise and holes clockwise. Immutable.
 */
public final class Outline {
    /** {@link #confine} leaves a position that is outside by no more than this, a few units in the last place. */
    private static final double ON_EDGE = 1e-15;

    private final List<double[]> rings;
    private final double[][] edges;
    private final OutlineTree tree;
    private final double area;
    private final double radius;
    private final double perimeter;
    private final int vertexCount;

    /** Keeps the arrays, which are rings as in {@link RingGeometry} with no vertex equal to the next. */
    public Outline(List<double[]> rings) {
        this.rings = List.copyOf(rings);
        edges = new double[rings.size()][];
        double sum = 0;
        double farthest = 0;
        double length = 0;
        int vertices = 0;
        for (int r = 0; r < edges.length; r++) {
            double[] ring = rings.get(r);
            sum += RingGeometry.area(ring, ring.length);
            farthest = Math.max(farthest, RingGeometry.farthest(ring, ring.length, 0, 0));
            vertices += ring.length / 2;
            edges[r] = edgesOf(ring);
            for (int at = 2; at < edges[r].length; at += 3) {
                length += edges[r][at];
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

    private static double[] edgesOf(double[] ring) {
        double[] edges = new double[ring.length / 2 * 3];
        for (int from = ring.length - 2, to = 0, at = 0; to < ring.length; from = to, to += 2, at += 3) {
            double dx = ring[to] - ring[from];
            double dy = ring[to + 1] - ring[from + 1];
            double length = Math.sqrt(dx * dx + dy * dy);
            edges[at] = dx / length;
            edges[at + 1] = dy / length;
            edges[at + 2] = length;
        }
        return edges;
    }

    /** The arrays must not be modified. */
    public List<double[]> rings() {
        return rings;
    }

    /** The separate polygons: each shell with the holes that follow it. */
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

    /** Three values for each vertex of a ring: the unit direction and the length of the edge that ends there. */
    public double[] edges(int ring) {
        return edges[ring];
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

    /**
     * The distance within which a projected site or a clipped vertex counts as on the boundary. It is some thousands of
     * units in the last place, to allow for accumulated rounding.
     */
    double tolerance() {
        return 1e-12 * radius;
    }

    /** Whether a position is inside. Within rounding error of the boundary, it may say either. */
    public boolean contains(double x, double y) {
        return tree.contains(x, y);
    }

    /** Projects a position onto the boundary if it is outside by more than rounding error. Returns whether it moved. */
    public boolean confine(double[] position) {
        if (tree.contains(position[0], position[1])) {
            return false;
        }
        BoundaryPoint edgePoint = nearestBoundaryPoint(position[0], position[1]);
        if (edgePoint.squaredDistance <= ON_EDGE * ON_EDGE) {
            return false;
        }
        position[0] = edgePoint.x;
        position[1] = edgePoint.y;
        return true;
    }

    /** The distance from a position to the boundary, which is negative inside. */
    public double signedDistance(double x, double y) {
        return (tree.contains(x, y) ? -1 : 1) * Math.sqrt(nearestBoundaryPoint(x, y).squaredDistance);
    }

    /** The unit vector that bisects the interior angle at the nearer end of the edge nearest to a position. */
    public double[] inwardBisector(double x, double y) {
        return nearestBoundaryPoint(x, y).bisector();
    }

    private BoundaryPoint nearestBoundaryPoint(double x, double y) {
        BoundaryPoint nearest = new BoundaryPoint();
        tree.findBoundaryPoint(x, y, Double.POSITIVE_INFINITY, nearest);
        return nearest;
    }
}
