package org.flagstar.placement.internal.field;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.StraightDistance;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Keeps sites a given distance from every edge of a region, by a negative buffer. */
public final class Margin {
    /** The chords that replace a quarter circle of the buffer. More wastes less area, but gives more vertices. */
    private static final int CHORDS_PER_QUADRANT = 32;
    /**
     * The tolerance, as a fraction of the width, to which JTS may simplify the boundary. More is faster, but wastes
     * area.
     */
    private static final double SIMPLIFICATION = 1e-4;

    /**
     * Widens the buffer of a concave region so that the margin is never too narrow. It allows for the simplification,
     * and for the chords that replace the arc at a reflex corner, each of which may span 1.5 times the nominal angle.
     */
    private static final double CONCAVE_FACTOR =
            SIMPLIFICATION + 1 / StrictMath.cos(1.5 * Math.PI / (4 * CHORDS_PER_QUADRANT));

    /** A region is convex if its hull's area exceeds its own by no more than this fraction, which is rounding error. */
    private static final double CONVEX_TOLERANCE = 1e-14;

    /** Up to this error of the map's scale, the margin is widened by it. Beyond it, the margin is measured on the ground. */
    private static final double TOLERATED_SCALE_ERROR = 0.001;

    private Margin() {}

    /** The part of a region that is at least {@code width} from its boundary. Refuses a region that has none. */
    public static MappedRegion inside(MappedRegion region, double width, StraightDistance distance) {
        if (region.map().isWorldMap()) {
            throw NoteCode.CONFLICT.refusal(
                    "a margin cannot go with a region that reaches all round the globe; take a part, or shrink the region in a GIS");
        }
        Geometry onMap = region.onMap().geometry();
        boolean isConvex = onMap.convexHull().getArea() <= onMap.getArea() * (1 + CONVEX_TOLERANCE);
        BufferParameters parameters = new BufferParameters(CHORDS_PER_QUADRANT);
        parameters.setSimplifyFactor(isConvex ? 0 : SIMPLIFICATION);
        // Where a margin reaches the antipode, its band has no image on the map.
        Geometry inner = region.map()
                .ground()
                .filter(ground -> region.map().scaleError() > TOLERATED_SCALE_ERROR && width < ground.radius() / 2)
                .map(ground -> new GroundBuffer(ground, width * CONCAVE_FACTOR, parameters).around(onMap))
                .map(band -> OverlayNGRobust.overlay(onMap, band, OverlayNG.DIFFERENCE))
                .orElseGet(() -> BufferOp.bufferOp(
                        onMap,
                        -width
                                * (isConvex ? 1 : CONCAVE_FACTOR)
                                * (1 + region.map().scaleError()),
                        parameters));
        if (!(inner.getArea() > 0)) {
            throw NoteCode.TOO_THIN.refusal(
                    "is too thin for the margin, as no spot is so far from every edge; give a narrower one");
        }
        return distance.layOut(region.map().fromMap(inner));
    }

    /** Adds a note if some of the region's polygons have no part in {@code inner}. */
    public static void noteLostParts(MappedRegion region, MappedRegion inner, Consumer<Note> notes) {
        Geometry all = region.onMap().geometry();
        PreparedGeometry left = PreparedGeometryFactory.prepare(region.map().toMap(inner.outline()));
        List<Geometry> thin = IntStream.range(0, all.getNumGeometries())
                .mapToObj(all::getGeometryN)
                .filter(left::disjoint)
                .toList();
        if (!thin.isEmpty()) {
            notes.accept(NoteCode.TOO_THIN.note(
                    thin.size() == 1
                            ? "{} of its {} parts is too thin for the margin, and gets no point; its area still counts"
                            : "{} of its {} parts are too thin for the margin, and get no point; their area still counts",
                    thin.size(),
                    all.getNumGeometries()));
        }
    }
}
