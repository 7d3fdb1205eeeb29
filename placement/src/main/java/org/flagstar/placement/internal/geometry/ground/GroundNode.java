package org.flagstar.placement.internal.geometry.ground;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointsPiece;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.density.Node;
import org.flagstar.placement.internal.geometry.density.SourcePolygon;
import org.jspecify.annotations.Nullable;

/**
 * A part of the demand on the sphere, and a node of its tree. It may hold its demand as rings and as children at once,
 * so that a walk can choose between a few large rings and many small ones. Safe to use from many threads.
 */
final class GroundNode implements DemandPiece {
    /** No leaf is larger, so that the ellipsoid's scale is as good as constant on each. */
    static final double LEAF_RADIUS = 0.03;

    /** No larger node is described by its {@link #sigmaPoints}, which leave out the sphere's curvature. */
    static final double MAX_SUMMARY_RADIUS = 0.12;

    /** Rings with more vertices are halved. More makes a smaller tree, but each clipping is slower. */
    private static final int MAX_VERTICES = 32;

    /** Ends the recursion where many vertices lie almost at one point. */
    private static final int MAX_HALVINGS = 40;

    /** Rings that are thinner than about this are only bridges left by clipping. */
    private static final double NEGLIGIBLE = 1e-12;

    /** Widens the bounds of a {@link #patch} by more than the sigma points and the ellipsoid's scale can err. */
    private static final double PATCH_MARGIN = 1.01;

    // No demand is farther from the centre than the radius, which is a chord.
    final double[] centre;
    final double radius;
    final double weight;

    /** Four positions that have about its centroid and covariance, in two opposite pairs. */
    final double[] sigmaPoints;

    /** Its demand; empty if it has too many vertices or more than one density. */
    final List<double[]> rings;

    /** The weight of the rings for each unit of area on the ellipsoid. */
    final double density;

    /** The one polygon that all of it was cut from; null if there is none, or it is not known. */
    final @Nullable SourcePolygon shape;

    private final Lifting lifting;
    private final @Nullable Node source;

    // These are made when they are first asked for. Threads that race make equal values.
    private volatile @Nullable List<GroundNode> children;
    private volatile @Nullable Patch patch;
    private volatile double @Nullable [] corners;

    private GroundNode(
            Lifting lifting,
            double[] centre,
            double radius,
            double weight,
            double[] sigmaPoints,
            Node.Tile tile,
            @Nullable Node source) {
        this.lifting = lifting;
        this.centre = centre;
        this.radius = radius;
        this.weight = weight;
        this.sigmaPoints = sigmaPoints;
        this.source = source;
        rings = tile.rings();
        density = tile.density();
        shape = tile.shape();
    }

    /** A node whose children are lifted from the flat map when they are needed. */
    static GroundNode unopened(
            Lifting lifting, double[] centre, double radius, double weight, double[] sigmaPoints, Node source) {
        return new GroundNode(lifting, centre, radius, weight, sigmaPoints, new Node.Tile(List.of(), 0, null), source);
    }

    /** Joins nodes under one parent. Returns a single node itself, and null for none. */
    static @Nullable GroundNode over(List<GroundNode> nodes) {
        if (nodes.size() <= 1) {
            return nodes.isEmpty() ? null : nodes.get(0);
        }
        double[] centres = new double[3 * nodes.size()];
        Arrays.setAll(centres, at -> nodes.get(at / 3).centre[at % 3]);
        double[] centre = middleOf(List.of(centres));
        double radius = 0;
        for (GroundNode node : nodes) {
            radius = Math.max(radius, Vectors.distance(node.centre, centre) + node.radius);
        }
        return parent(nodes, centre, Math.min(2, radius), new Node.Tile(List.of(), 0, null));
    }

    private static GroundNode parent(List<GroundNode> nodes, double[] centre, double radius, Node.Tile tile) {
        TangentMoments moments = new TangentMoments(centre);
        for (GroundNode node : nodes) {
            for (int k = 0; k < 4; k++) {
                moments.add(Vectors.at(node.sigmaPoints, k), node.weight / 4);
            }
        }
        GroundNode parent = new GroundNode(
                nodes.get(0).lifting, centre, radius, moments.weight(), moments.sigmaPoints(), tile, null);
        parent.children = nodes;
        return parent;
    }

    /** The tree of some rings on the sphere; null if they have no weight. */
    static @Nullable GroundNode ofRings(
            Lifting lifting, List<double[]> rings, double density, @Nullable SourcePolygon shape) {
        return ofRings(lifting, new Node.Tile(rings, density, shape), MAX_HALVINGS);
    }

    private static @Nullable GroundNode ofRings(Lifting lifting, Node.Tile tile, int halvings) {
        double[] centre = middleOf(tile.rings());
        double radius = 0;
        double area = 0;
        int vertices = 0;
        for (double[] ring : tile.rings()) {
            for (int vertex = 0; vertex < ring.length / 3; vertex++) {
                radius = Math.max(radius, Vectors.distance(ring, vertex, centre));
            }
            area += SphericalRings.area(ring, ring.length);
            vertices += ring.length / 3;
        }
        if (!(area > NEGLIGIBLE * radius && tile.density() > 0)) {
            return null;
        }
        if (halvings == 0 || (vertices <= MAX_VERTICES && radius <= LEAF_RADIUS)) {
            return leaf(lifting, tile, centre, radius);
        }
        List<GroundNode> halves = halves(lifting, tile, centre, halvings - 1);
        // A cap that is larger than a hemisphere need not hold the edges between its vertices.
        return halves.size() < 2
                ? over(halves)
                : parent(
                        halves,
                        centre,
                        radius < Math.sqrt(2) ? radius : 2,
                        vertices <= MAX_VERTICES ? tile : new Node.Tile(List.of(), 0, tile.shape()));
    }

    /** The midpoints of a triangle's sides integrate any quadratic over it. */
    private static @Nullable GroundNode leaf(Lifting lifting, Node.Tile tile, double[] centre, double radius) {
        TangentMoments moments = new TangentMoments(centre);
        double[] middle = new double[3];
        for (double[] ring : tile.rings()) {
            for (int at = 3; at + 3 < ring.length; at += 3) {
                double third = tile.density() * SphericalRings.fanArea(ring, at) / 3;
                for (int side = 0; side < 3; side++) {
                    for (int c = 0; c < 3; c++) {
                        middle[c] = (ring[(side == 0 ? at : 0) + c] + ring[(side == 1 ? at : at + 3) + c]) / 2;
                    }
                    moments.add(middle, third * Geodesy.areaScale(lifting.flattening(), middle[2]));
                }
            }
        }
        if (!(moments.weight() > 0)) {
            return null;
        }
        GroundNode leaf = new GroundNode(lifting, centre, radius, moments.weight(), moments.sigmaPoints(), tile, null);
        leaf.children = List.of();
        return leaf;
    }

    /** Cuts rings across their longer extent. */
    private static List<GroundNode> halves(Lifting lifting, Node.Tile tile, double[] centre, int halvings) {
        double[] normal = centre;
        double longest = -1;
        for (double[] axis : Geodesy.axesAt(centre)) {
            double[] range = rangeAlong(axis, tile.rings());
            if (range[1] - range[0] > longest) {
                longest = range[1] - range[0];
                double sin = (range[0] + range[1]) / 2;
                normal = Vectors.plus(axis, -sin / Math.sqrt(1 - sin * sin), centre);
            }
        }
        List<GroundNode> halves = new ArrayList<>(2);
        for (double[] side : List.of(normal, Vectors.minus(new double[3], normal))) {
            Node.Tile half = new Node.Tile(SphericalRings.clipped(tile.rings(), side), tile.density(), tile.shape());
            Lifting.addTo(halves, ofRings(lifting, half, halvings));
        }
        return halves;
    }

    private static double[] rangeAlong(double[] axis, List<double[]> rings) {
        double low = 1;
        double high = -1;
        for (double[] ring : rings) {
            for (int at = 0; at < ring.length; at += 3) {
                double along = Geodesy.dot(axis, ring, at);
                low = Math.min(low, along);
                high = Math.max(high, along);
            }
        }
        return new double[] {low, high};
    }

    /** The direction of the middle of the box around some positions. */
    private static double[] middleOf(List<double[]> positions) {
        double[] middle = new double[3];
        for (int c = 0; c < 3; c++) {
            double[] axis = new double[3];
            axis[c] = 1;
            double[] range = rangeAlong(axis, positions);
            middle[c] = range[0] + range[1];
        }
        return Vectors.dot(middle, middle) > 0 ? Vectors.unit(middle) : new double[] {0, 0, 1};
    }

    /**
     * Its parts; none for a leaf.
     *
     * @param keeps whether to keep parts that must be lifted first. That suits a descent, which comes back to them, and
     *     not a score, which may open millions.
     */
    List<GroundNode> children(boolean keeps) {
        List<GroundNode> known = children;
        if (known == null) {
            known = lifting.childrenOf(Objects.requireNonNull(source));
            if (keeps) {
                children = known;
            }
        }
        return known;
    }

    /** Whether a position on one of its rings belongs to the demand, and not to a bridge or to a hole's surround. */
    boolean hasDemandAt(double[] position) {
        return lifting.isIn(shape, position);
    }

    /** The vertices of its rings that belong to the demand. */
    double[] corners() {
        double[] known = corners;
        if (known == null) {
            known = rings.stream()
                    .flatMap(ring -> IntStream.range(0, ring.length / 3).mapToObj(vertex -> Vectors.at(ring, vertex)))
                    .filter(this::hasDemandAt)
                    .flatMapToDouble(Arrays::stream)
                    .toArray();
            corners = known;
        }
        return known;
    }

    /** The parallelogram that has about its centroid and covariance. */
    double[] parallelogram() {
        double[] ring = new double[12];
        double[] first = Vectors.minus(Vectors.at(sigmaPoints, 0), Vectors.at(sigmaPoints, 1));
        double[] second = Vectors.minus(Vectors.at(sigmaPoints, 2), Vectors.at(sigmaPoints, 3));
        double[] middle = Vectors.plus(Vectors.at(sigmaPoints, 1), 0.5, first);
        // Opposite sigma points are 2√2 standard deviations apart, and a uniform spread reaches √3 from its middle.
        double reach = Math.sqrt(3.0 / 8);
        for (int k = 0; k < 4; k++) {
            double[] side = Vectors.plus(middle, k == 0 || k == 3 ? reach : -reach, first);
            Vectors.put(Vectors.unit(Vectors.plus(side, k < 2 ? reach : -reach, second)), ring, k);
        }
        return ring;
    }

    /** Its summary in Earth-centred coordinates, in the unit of the map. */
    @Override
    public Patch patch() {
        Patch known = patch;
        if (known == null) {
            DoubleStream.Builder positions = DoubleStream.builder();
            DoubleStream.Builder weights = DoubleStream.builder();
            addSigmaPoints(positions, weights);
            double[] each = weights.build().toArray();
            Patch points = new PointsPiece(
                            positions.build().toArray(),
                            each,
                            IntStream.range(0, each.length).toArray())
                    .patch();
            double[] centroid = {points.x(), points.y(), points.z()};
            double reach = Vectors.distance(centroid, onEllipsoid(centre))
                    + radius * lifting.ground().radius();
            known = new Patch(
                    weight,
                    points.x(),
                    points.y(),
                    points.z(),
                    PATCH_MARGIN * reach,
                    PATCH_MARGIN * maxVariance(points),
                    0,
                    points.meanVariance(),
                    false);
            patch = known;
        }
        return known;
    }

    /**
     * The patch of points has the norm of the covariance for its bound. A small node is flat, and the norm and the
     * trace of a flat covariance give its greater eigenvalue.
     */
    private double maxVariance(Patch points) {
        double norm = points.maxVariance();
        double mean = points.meanVariance();
        return radius > MAX_SUMMARY_RADIUS ? norm : mean + Math.sqrt(Math.max(0, norm * norm / 2 - mean * mean));
    }

    private void addSigmaPoints(DoubleStream.Builder positions, DoubleStream.Builder weights) {
        if (radius > MAX_SUMMARY_RADIUS && !children(true).isEmpty()) {
            children(true).forEach(child -> child.addSigmaPoints(positions, weights));
            return;
        }
        for (int k = 0; k < 4; k++) {
            Arrays.stream(onEllipsoid(Vectors.at(sigmaPoints, k))).forEach(positions);
            weights.add(weight / 4);
        }
    }

    double[] onEllipsoid(double[] direction) {
        double height = direction[2] / (1 - lifting.flattening());
        double squared = direction[0] * direction[0] + direction[1] * direction[1] + height * height;
        return Vectors.plus(new double[3], lifting.ground().radius() / Math.sqrt(squared), direction);
    }

    @Override
    public List<DemandPiece> split() {
        List<GroundNode> parts = children(false);
        return List.copyOf(
                parts.isEmpty() && !rings.isEmpty()
                        ? halves(lifting, new Node.Tile(rings, density, shape), centre, 0)
                        : parts);
    }
}
