package org.flagstar.gis.internal.distance;

import java.util.Optional;
import org.flagstar.gis.internal.crs.AreaConversion;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Ground;
import org.flagstar.placement.internal.geometry.region.Region;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** A region in the coordinates of an {@link UnprojectedDistance}, which are converted to its map through degrees. */
final class UnprojectedRegion extends EarthRegion implements FlatMap {

    private final UnprojectedDistance distance;
    private final GraticuleRegion inDegrees;
    private final double tolerance;
    private final Envelope box;

    UnprojectedRegion(Geometry outline, UnprojectedDistance distance, GroundDistance ground) {
        super(outline, distance.system().decimals());
        this.distance = distance;
        tolerance = distance.toleranceFor(outline);
        box = outline.getEnvelopeInternal();
        Geometry area = distance.toDegrees(outline);
        if (area.isEmpty()) {
            throw NoteCode.BAD_GEOMETRY.refusal("the polygon has no area on the ground");
        }
        inDegrees = ground.project(area);
    }

    GraticuleRegion inDegrees() {
        return inDegrees;
    }

    /** The outline in degrees, buffered so that it contains the true curves that its edges approximate. */
    Geometry widenedInDegrees() {
        // Four times the tolerance is a margin of safety, which also allows for the buffer's coarse corners.
        int segmentsPerQuadrant = 2;
        Geometry wide =
                inDegrees.outline().buffer(4 * tolerance / AreaConversion.METRES_PER_DEGREE, segmentsPerQuadrant);
        // Only the latitudes need clipping; the range of x is wider than any outline's.
        return Polygons.intersection(wide, Polygons.FACTORY.toGeometry(new Envelope(-720, 720, -90, 90)));
    }

    @Override
    Coordinate inRange(Coordinate point) {
        double period = distance.period();
        return period == 0 || (point.x >= box.getMinX() && point.x <= box.getMaxX())
                ? point
                : new Coordinate(point.x + period * Math.rint((box.centre().x - point.x) / period), point.y);
    }

    @Override
    public FlatMap map() {
        return this;
    }

    @Override
    public Region onMap() {
        return inDegrees.onMap();
    }

    @Override
    public double[] toMap(double[] xy) {
        return inDegrees.map().toMap(distance.toDegrees(xy));
    }

    @Override
    public Geometry toMap(Geometry area) {
        return inDegrees.map().toMap(AreaConversion.toDegrees(distance.system(), area, tolerance));
    }

    @Override
    public double[] fromMap(double[] onMap) {
        return PointList.mapped(inDegrees.map().fromMap(onMap), lonLat -> inRange(distance.fromDegrees(lonLat)));
    }

    @Override
    public Geometry fromMap(Geometry piece) {
        return piece.isEmpty() ? piece : distance.fromDegrees(inDegrees.map().fromMap(piece), outline(), tolerance);
    }

    @Override
    public double scaleError() {
        return inDegrees.map().scaleError();
    }

    @Override
    public double typicalScaleError() {
        return inDegrees.map().typicalScaleError();
    }

    @Override
    public Optional<Ground> ellipsoid() {
        return inDegrees.map().ellipsoid();
    }
}
