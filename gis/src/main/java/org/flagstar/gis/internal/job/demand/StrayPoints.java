package org.flagstar.gis.internal.job.demand;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * Notes points that look like errors in the data: those at 0,0, which often stands for an unknown location, and those
 * whose longitude or latitude seems to lack its minus sign. They are only noted, and stay in the job.
 */
public final class StrayPoints {
    /** In degrees. If other points are this near to 0,0, the data may really be about that place. */
    private static final double NEAR_ORIGIN = 2;
    /** In degrees. Within this of 0 or of 180, points with both signs can be true neighbours. */
    private static final double CLEAR_OF_BORDER = 10;

    /** In degrees. Points that are spread more widely than this may well lie in both hemispheres. */
    private static final double WIDEST_CLUSTER = 60;

    /** On a plane, the origin is suspect if it is this many times farther from the other points than they are wide. */
    private static final double FAR_IN_DIAMETERS = 3;

    /** A positive coordinate is suspect only if negative ones outnumber the positive ones by this factor. */
    private static final long MAJORITY = 3;

    private final Layer layer;
    private final double[] xy;
    private final Consumer<Note> notes;

    private StrayPoints(Layer layer, Consumer<Note> notes) {
        this.layer = layer;
        this.notes = notes;
        TableRows rows = TableRows.of(layer);
        xy = rows != null && rows.xy().length == 2 * layer.features().size()
                ? rows.xy()
                : layer.features().stream()
                        .flatMap(feature -> feature.geometry().stream())
                        .map(Geometry::getCoordinate)
                        .flatMapToDouble(point -> DoubleStream.of(point.x, point.y))
                        .toArray();
    }

    /** Checks a layer in which every feature is one point. */
    public static void noteSuspects(Layer layer, Consumer<Note> notes) {
        StrayPoints points = new StrayPoints(layer, notes);
        boolean areDegrees = layer.crs().filter(Crs::isGeographic).isPresent();
        points.noteOrigin(areDegrees);
        if (areDegrees) {
            points.noteMissingSign(0, "west");
            points.noteMissingSign(1, "south");
        }
    }

    /** Notes points that all miss a region in degrees, but would mostly lie there with a minus sign. */
    public static void noteMissingSign(Layer layer, Layer region, Consumer<Note> notes) {
        if (region.crs().filter(Crs::isGeographic).isEmpty()
                || !layer.crs().map(Crs::isGeographic).orElse(true)) {
            return;
        }
        Envelope box = new Envelope();
        region.features()
                .forEach(feature ->
                        feature.geometry().ifPresent(shape -> box.expandToInclude(shape.getEnvelopeInternal())));
        StrayPoints points = new StrayPoints(layer, notes);
        if (points.countIn(box, 1, 1) > 0) {
            return;
        }
        for (int[] signs : new int[][] {{-1, 1}, {1, -1}, {-1, -1}}) {
            boolean isWest = signs[0] < 0;
            boolean isSouth = signs[1] < 0;
            if (2 * points.countIn(box, signs[0], signs[1]) > layer.features().size()) {
                notes.accept(NoteCode.HEMISPHERE
                        .note(
                                "lies outside {}, but would lie there with the other sign of {}; west and south must be negative",
                                region.source(),
                                isWest && isSouth ? "both coordinates" : isWest ? "longitude" : "latitude")
                        .at(layer.source()));
                return;
            }
        }
    }

    private long countIn(Envelope box, int xSign, int ySign) {
        return points().filter(point -> box.contains(xSign * xy[2 * point], ySign * xy[2 * point + 1]))
                .count();
    }

    private void noteOrigin(boolean areDegrees) {
        int[] zeros = points().filter(this::isAtOrigin).toArray();
        if (zeros.length == 0 || zeros.length == xy.length / 2) {
            return;
        }
        Envelope box = boxOf(points().filter(point -> !isAtOrigin(point)));
        // On a plane the origin is a place like any other, unless the rest lie together far from both axes.
        boolean isApart = areDegrees
                ? points().noneMatch(point -> !isAtOrigin(point)
                        && Math.abs(xy[2 * point]) <= NEAR_ORIGIN
                        && Math.abs(xy[2 * point + 1]) <= NEAR_ORIGIN)
                : xy.length / 2 - zeros.length > 2
                        && box.getMinX() * box.getMaxX() > 0
                        && box.getMinY() * box.getMaxY() > 0
                        && box.distance(new Envelope(0, 0, 0, 0)) > FAR_IN_DIAMETERS * box.getDiameter();
        if (isApart) {
            report(
                    zeros,
                    Doubt.ZERO_ROW.note(
                            "lies at 0,0{}, far from the others; if its place is unknown, delete it or empty its coordinates",
                            likeMore(zeros)));
        }
    }

    /** Notes a few positive coordinates among many negative ones, if negating them puts them among the others. */
    private void noteMissingSign(int axis, String side) {
        int[] positive = points().filter(point -> xy[2 * point + axis] > 0).toArray();
        if (positive.length == 0
                || points().filter(point -> xy[2 * point + axis] < 0).count() < MAJORITY * positive.length) {
            return;
        }
        Envelope box = boxOf(points().filter(point -> xy[2 * point + axis] < 0));
        if (box.maxExtent() > WIDEST_CLUSTER) {
            return;
        }
        box.expandBy(Math.max(1, box.maxExtent() / 2));
        // The first test asks that the coordinate lie between CLEAR_OF_BORDER and 180 - CLEAR_OF_BORDER.
        if (Arrays.stream(positive)
                .allMatch(point -> Math.abs(xy[2 * point + axis] - 90) < 90 - CLEAR_OF_BORDER
                        && box.contains(
                                (axis == 0 ? -1 : 1) * xy[2 * point], (axis == 0 ? 1 : -1) * xy[2 * point + 1]))) {
            report(
                    positive,
                    NoteCode.HEMISPHERE.note(
                            "lies far from the others{}, but would lie among them in the {}; if so, give it a minus sign",
                            likeMore(positive),
                            side));
        }
    }

    private IntStream points() {
        return IntStream.range(0, xy.length / 2);
    }

    private boolean isAtOrigin(int point) {
        return xy[2 * point] == 0 && xy[2 * point + 1] == 0;
    }

    private Envelope boxOf(IntStream points) {
        Envelope box = new Envelope();
        points.forEach(point -> box.expandToInclude(xy[2 * point], xy[2 * point + 1]));
        return box;
    }

    private static String likeMore(int[] points) {
        return points.length == 1 ? "" : ", like " + (points.length - 1) + " more";
    }

    private void report(int[] points, Note note) {
        notes.accept(note.at(TableRows.placeOf(layer, layer.features().get(points[0]))));
    }
}
