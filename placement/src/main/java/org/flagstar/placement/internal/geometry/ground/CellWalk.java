package org.flagstar.placement.internal.geometry.ground;

import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Visits the part of a demand's tree that lies in one site's cell, and passes it to a {@link CellSum}. Each level keeps
 * only the borders that cross the node, as {@code CellTraversal} does in the plane. Not thread-safe.
 */
final class CellWalk {
    /** On the ellipsoid, a border strays from the great circle by less than this many flattenings times chord². */
    private static final double MAX_STRAY = 2;

    /** A border is moved to its true place on a node whose radius is below this share of its distance from the site. */
    private static final double SHIFT_RATIO = 0.25;

    final double flattening;

    /** The site, and two unit vectors that make a right-handed frame with it. */
    double[] site = {0, 0, 1};

    double[] east = {1, 0, 0};
    double[] north = {0, 1, 0};

    /** The nodes that it has visited, and the coordinates of the rings that it has passed on. */
    long work;

    private final Detail detail;

    /** A stack, with the borders that cross each open node above those of its parent. */
    private Border[] borders = new Border[64];

    private int from;
    private int to;
    private double[] current = new double[256];
    private double[] spare = new double[256];

    /**
     * How finely a walk follows the demand.
     *
     * @param maxRadius no larger node is taken by its rings
     * @param blur a node whose radius is below this becomes a parallelogram
     * @param grain so does one whose weight times its radius is below this
     * @param isExact whether borders are those on the ellipsoid, and not those on the sphere. The difference changes a
     *     total distance only at second order.
     * @param isRepeated whether the same nodes will be opened again, and so are worth keeping
     */
    record Detail(double maxRadius, double blur, double grain, boolean isExact, boolean isRepeated) {
        static Detail exact(boolean isRepeated) {
            return new Detail(GroundNode.LEAF_RADIUS, 0, 0, true, isRepeated);
        }
    }

    /**
     * A great circle, whose unit normal points into the cell.
     *
     * @param rival the site beyond it while it is yet to be moved to its place on the ellipsoid; else null
     */
    private record Border(double[] normal, double @Nullable [] rival) {}

    CellWalk(double flattening, Detail detail) {
        this.flattening = flattening;
        this.detail = detail;
    }

    void visit(GroundNode root, double[] sites, int own, IntList neighbours, CellSum sum) {
        site = Vectors.at(sites, own);
        double[][] axes = Geodesy.axesAt(site);
        east = axes[0];
        north = axes[1];
        for (int at = 0; at < neighbours.size(); at++) {
            double[] rival = Vectors.at(sites, neighbours.get(at));
            push(at, new Border(Vectors.unit(Vectors.minus(site, rival)), detail.isExact() ? rival : null));
        }
        visit(root, 0, neighbours.size(), sum);
    }

    private void push(int at, Border border) {
        if (at == borders.length) {
            borders = Arrays.copyOf(borders, 2 * at);
        }
        borders[at] = border;
    }

    private void visit(GroundNode node, int first, int last, CellSum sum) {
        work++;
        int end = last;
        for (int at = first; at < last; at++) {
            Border border = borders[at];
            double reach = node.radius;
            if (border.rival() != null) {
                border = shifted(border, border.rival(), node);
                double chord = Vectors.distance(site, node.centre) + node.radius;
                reach += border.rival() == null ? 0 : MAX_STRAY * flattening * chord * chord;
            }
            double height = Vectors.dot(border.normal(), node.centre);
            if (height <= -reach) {
                return;
            }
            if (height < reach) {
                push(end++, border);
            }
        }
        from = last;
        to = end;
        if (sum.handleWhole(node, this, end > last)) {
            return;
        }
        if ((node.radius < detail.blur() || node.weight * node.radius < detail.grain()) && addBlurred(node, sum)) {
            return;
        }
        if (!node.rings.isEmpty() && node.radius <= detail.maxRadius()) {
            sum.addCorners(node, this);
            for (double[] ring : node.rings) {
                addRing(ring, node.density, node, sum);
            }
            return;
        }
        List<GroundNode> children = node.children(detail.isRepeated());
        // The farthest demand is found soonest if the farther child comes first.
        boolean isReversed = children.size() > 1
                && Vectors.dot(site, children.get(0).centre)
                        > Vectors.dot(site, children.get(children.size() - 1).centre);
        for (int at = 0; at < children.size(); at++) {
            visit(children.get(isReversed && detail.isExact() ? children.size() - 1 - at : at), last, end, sum);
        }
    }

    /**
     * Moves a border so that it is true on the ellipsoid near a node, if the node is small enough for that. The cell on
     * its other side moves it in the same way.
     */
    private Border shifted(Border border, double[] rival, GroundNode node) {
        if (node.radius > GroundNode.LEAF_RADIUS) {
            return border;
        }
        double[] normal = border.normal();
        double[] foot = Vectors.unit(Vectors.plus(node.centre, -Vectors.dot(normal, node.centre), normal));
        double chord = Vectors.distance(site, foot);
        if (node.radius > SHIFT_RATIO * chord) {
            return border;
        }
        // A step across the border changes the difference of the two distances by |site − rival| / sin θ.
        double excess = Geodesy.distance(flattening, site, foot) - Geodesy.distance(flattening, rival, foot);
        double shift = excess * chord * Math.sqrt(Math.max(0, 1 - chord * chord / 4)) / Vectors.distance(site, rival);
        double limit = MAX_STRAY * flattening * chord * chord;
        return new Border(Vectors.unit(Vectors.plus(normal, -Math.max(-limit, Math.min(limit, shift)), foot)), null);
    }

    private boolean addBlurred(GroundNode node, CellSum sum) {
        if (node.radius > GroundNode.MAX_SUMMARY_RADIUS) {
            return false;
        }
        double[] ring = node.parallelogram();
        double area = SphericalRings.area(ring, ring.length) * Geodesy.areaScale(flattening, node.centre[2]);
        // A parallelogram that is little more than a line has no reliable area.
        if (!(area > 1e-4 * node.radius * node.radius)) {
            return false;
        }
        addRing(ring, node.weight / area, node, sum);
        return true;
    }

    private void addRing(double[] ring, double density, GroundNode node, CellSum sum) {
        double[] clipped = ring;
        int length = ring.length;
        for (int at = from; at < to && length >= 9; at++) {
            double[] out = spare.length < 2 * length ? new double[4 * length] : spare;
            length = SphericalRings.clip(clipped, length, borders[at].normal(), out);
            spare = current;
            current = out;
            clipped = out;
        }
        if (length >= 9) {
            work += length;
            sum.addRing(clipped, length, density, node, this);
        }
    }

    /** Whether a position on the node that is being visited is in the cell. */
    boolean contains(double[] positions, int at) {
        for (int border = from; border < to; border++) {
            if (Geodesy.dot(borders[border].normal(), positions, at) < 0) {
                return false;
            }
        }
        return true;
    }

    /** The angle from the site to the centre of a node. */
    double angleTo(GroundNode node) {
        return Geodesy.angleOfChord(Vectors.distance(site, node.centre));
    }
}
