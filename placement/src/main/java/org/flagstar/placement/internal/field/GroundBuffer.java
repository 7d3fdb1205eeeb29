package org.flagstar.placement.internal.field;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.region.Ground;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * The band within a distance on the ellipsoid of a large region's boundary, on the region's azimuthal map. That map
 * stretches lengths, so each short stretch of the boundary is buffered on an equidistant chart about itself.
 */
record GroundBuffer(Ground ground, double width, BufferParameters parameters) {
    /** The longest edge, in radians. Its image on the other map strays from a straight line by about ten metres at most. */
    private static final double MAX_EDGE = 0.005;

    /** How far a stretch reaches from its start, in radians. More gives fewer buffers to join, each a little less true. */
    private static final double MAX_STRETCH = 0.03;

    Geometry around(Geometry onMap) {
        List<Geometry> bands = new ArrayList<>();
        for (Object ring : LinearComponentExtracter.getLines(densified(onMap))) {
            Coordinate[] vertices = ((Geometry) ring).getCoordinates();
            for (int from = 0, to = 1; to < vertices.length; to++) {
                if (to == vertices.length - 1
                        || vertices[to].distance(vertices[from]) > MAX_STRETCH * ground.radius()) {
                    bands.add(around(
                            onMap.getFactory()
                                    .createLineString(Arrays.copyOfRange(vertices, from, to + 1))
                                    .copy(),
                            vertices[from]));
                    from = to;
                }
            }
        }
        return OverlayNGRobust.union(bands);
    }

    /** Overwrites the line. */
    private Geometry around(Geometry line, Coordinate start) {
        double[] up = toSphere(start);
        double[][] axes = GroundDemand.axesAt(up);
        // The chart takes the ellipsoid's least scale in the band, so that the band is never too narrow.
        double height = Math.min(1, Math.abs(up[2]) + 2 * MAX_STRETCH + width / ground.radius());
        double radius = ground.radius() * (1 - ground.flattening() * height * height);
        line.apply((Coordinate vertex) -> {
            double[] position = toSphere(vertex);
            double east = Vectors.dot(position, axes[0]);
            double north = Vectors.dot(position, axes[1]);
            double sin = Math.sqrt(east * east + north * north);
            double scale = sin > 0 ? radius * StrictMath.atan2(sin, Vectors.dot(position, up)) / sin : 0;
            vertex.setCoordinate(new Coordinate(scale * east, scale * north));
        });
        line.geometryChanged();
        Geometry band = densified(BufferOp.bufferOp(line, width, parameters));
        band.apply((Coordinate vertex) -> {
            double length = Math.sqrt(vertex.x * vertex.x + vertex.y * vertex.y);
            double scale = StrictMath.sin(length / radius) / length;
            double[] level = Vectors.plus(new double[3], StrictMath.cos(length / radius), up);
            double[] xy = ground.fromSphere(
                    Vectors.plus(Vectors.plus(level, scale * vertex.x, axes[0]), scale * vertex.y, axes[1]));
            vertex.setCoordinate(new Coordinate(xy[0], xy[1]));
        });
        band.geometryChanged();
        return band.isValid() ? band : GeometryFixer.fix(band);
    }

    private double[] toSphere(Coordinate onMap) {
        double[] direction = new double[3];
        ground.toSphere(onMap.x, onMap.y, direction, 0);
        return direction;
    }

    private Geometry densified(Geometry geometry) {
        Densifier densifier = new Densifier(geometry);
        densifier.setDistanceTolerance(MAX_EDGE * ground.radius());
        densifier.setValidate(false);
        return densifier.getResultGeometry();
    }
}
