package org.flagstar.gis.internal.demand;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Notes points that lie where a slip in the data would put them. They still count. */
public final class StrayPoints {
    /** In degrees: data that has other points this near to 0,0 is about the open sea there. */
    private static final double NEAR_ORIGIN = 2;
    /** In degrees: nearer to 0 or to 180, points on both sides are neighbours. */
    private static final double CLEAR_OF_BORDER = 10;

    private static final double WIDEST_CLUSTER = 60;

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

    /** Takes one point to a feature. */
    public static void remarkOn(Layer layer, Consumer<Note> notes) {
        StrayPoints points = new StrayPoints(layer, notes);
        boolean areDegrees = layer.crs().filter(Crs::isGeographic).isPresent();
        points.remarkOnOrigin(areDegrees);
        if (areDegrees) {
            points.remarkOnSign(0, "west");
            points.remarkOnSign(1, "south");
        }
    }

    /** Notes points that all miss a region in degrees, but would mostly lie there with a minus sign. */
    public static void remarkOnSign(Layer layer, Layer region, Consumer<Note> notes) {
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
        for (int signs = 1; signs <= 3; signs++) {
            boolean isWest = signs != 2;
            boolean isSouth = signs != 1;
            if (2 * points.countIn(box, isWest ? -1 : 1, isSouth ? -1 : 1)
                    > layer.features().size()) {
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

    private void remarkOnOrigin(boolean areDegrees) {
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
                        && box.distance(new Envelope(0, 0, 0, 0)) > 3 * box.getDiameter();
        if (isApart) {
            report(
                    zeros,
                    NoteCode.ZERO_ROW.note(
                            "lies at 0,0{}, far from the others, and counts there; if its place is unknown, delete it or empty its coordinates",
                            likeMore(zeros)));
        }
    }

    /** A few positive values among many negative ones, whose mirror images all fall among those. */
    private void remarkOnSign(int axis, String side) {
        int[] positive = points().filter(point -> xy[2 * point + axis] > 0).toArray();
        if (positive.length == 0
                || points().filter(point -> xy[2 * point + axis] < 0).count() < 3L * positive.length) {
            return;
        }
        Envelope box = boxOf(points().filter(point -> xy[2 * point + axis] < 0));
        if (box.maxExtent() > WIDEST_CLUSTER) {
            return;
        }
        box.expandBy(Math.max(1, box.maxExtent() / 2));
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
