package org.flagstar.gis.internal.format.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.CrsText;
import org.flagstar.gis.internal.layer.OutputLayer;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.text.ExactDecimals;
import org.flagstar.gis.internal.text.FixedDecimals;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LinearRing;

/** Prepares a layer for KML and GPX, which need coordinates in WGS 84 and a name for each feature. */
public final class Placemarks {
    /** Nine decimals of a degree. */
    private static final FixedDecimals TENTHS_OF_MILLIMETRES = new FixedDecimals(9);
    /**
     * A straight edge in one system is curved in another, so it is halved until its middle is this near to the chord.
     * Less gives truer outlines with more vertices. Halving gives an edge that two cells share the same vertices in
     * both.
     */
    private static final double MAX_SAG_DEGREES = 1e-6;

    /** Bounds the vertices that one edge may gain, at the cost of accuracy on very long edges. */
    private static final int MAX_HALVINGS = 10;

    private final OutputLayer layer;
    private final @Nullable Conversion conversion;
    private final int name;
    private final int featureColumn;
    private final int pointColumn;

    public Placemarks(OutputLayer layer) {
        this.layer = layer;
        conversion = conversionFrom(layer.crs());
        name = IntStream.range(0, layer.fields().size())
                .filter(column -> layer.fields().get(column).name().equalsIgnoreCase("name"))
                .findFirst()
                .orElse(-1);
        pointColumn = layer.fields().indexOf(new Field("point", Field.Type.INTEGER));
        featureColumn = pointColumn < 0 ? -1 : layer.fields().indexOf(new Field("feature", Field.Type.INTEGER));
    }

    /**
     * Returns the conversion to WGS 84, or null for WGS 84 itself.
     *
     * @throws RefusalException if the system cannot be converted
     */
    public static @Nullable Conversion conversionFrom(Crs crs) {
        String rule = "KML and GPX are always in WGS 84, but ";
        if (crs.isPlanar()) {
            throw NoteCode.CRS_MISMATCH.refusal(
                    rule + "the coordinates are planar; state their coordinate system, or write another format");
        }
        try {
            return CrsText.isWgs84(crs) ? null : new Conversion(crs, Crs.wgs84());
        } catch (RefusalException e) {
            throw NoteCode.CRS_MISMATCH.refusal(rule + "{}; write another format", e.note());
        }
    }

    /**
     * The column that is written as the features' names and not as an attribute, or -1. Points that are numbered within
     * regions share their region's name, so theirs are composed.
     */
    public int nameColumn() {
        return featureColumn < 0 && layer.naming() != OutputLayer.Naming.LAST_COLUMN ? name : -1;
    }

    /**
     * A feature's own name, or else its number. A point in one of several regions gets both numbers too, as a GPS
     * receiver keeps only one waypoint of a name.
     */
    public String nameOf(Feature feature) {
        List<@Nullable Object> values = feature.values();
        Object own = name < 0 || "".equals(values.get(name)) ? null : values.get(name);
        if (!layer.shownName(feature).isEmpty() && (own == null || nameColumn() < 0)) {
            return layer.shownName(feature);
        }
        if (featureColumn >= 0) {
            return (own == null ? "" : Words.plainText(own) + " ") + values.get(featureColumn) + "-"
                    + values.get(pointColumn);
        }
        return own != null
                ? Words.plainText(own)
                : String.valueOf(pointColumn < 0 ? (Object) feature.number() : values.get(pointColumn));
    }

    /** Whether its points are numbered along walks. */
    public boolean hasWalks() {
        return pointColumn >= 0 && layer.hasPoints() && layer.fields().contains(Places.LEG);
    }

    /** A point's number in its walk, from 1; 0 if it is on none. */
    public long stopOf(Feature feature) {
        return feature.values().get(layer.fields().indexOf(Places.LEG)) != null
                        && feature.values().get(pointColumn) instanceof Long number
                ? number
                : 0;
    }

    /** Formats a point's longitude and latitude. */
    public List<String> lonLatOf(Feature feature) {
        Coordinate given = layer.geometry(feature).getCoordinate();
        String x = layer.format(feature, given.x);
        String y = layer.format(feature, given.y);
        if (conversion == null && Math.abs(given.x) <= 180) {
            return List.of(x, y);
        }
        Coordinate vertex = converted(new Coordinate(Double.parseDouble(x), Double.parseDouble(y)));
        return List.of(rounded(Math.IEEEremainder(vertex.x, 360)), rounded(vertex.y));
    }

    /** Formats the longitudes and latitudes of a ring, in the given direction. */
    public List<List<String>> lonLatsOf(LinearRing ring, boolean anticlockwise) {
        Coordinate[] vertices =
                (Orientation.isCCW(ring.getCoordinates()) == anticlockwise ? ring : ring.reverse()).getCoordinates();
        List<Coordinate> outline = new ArrayList<>(List.of(converted(vertices[0])));
        for (int end = 1; end < vertices.length; end++) {
            addEdge(vertices[end - 1], vertices[end], conversion == null ? 0 : MAX_HALVINGS, outline);
        }
        return outline.stream()
                .map(vertex -> Stream.of(Math.IEEEremainder(vertex.x, 360), vertex.y)
                        .map(degrees -> conversion == null ? ExactDecimals.of(degrees) : rounded(degrees))
                        .toList())
                .toList();
    }

    public void reportConversion(Consumer<Note> notes) {
        if (conversion != null) {
            notes.accept(conversion.note());
        }
    }

    private void addEdge(Coordinate from, Coordinate to, int halvings, List<Coordinate> outline) {
        Coordinate end = converted(to);
        Coordinate middle = LineSegment.midPoint(from, to);
        if (halvings > 0
                && converted(middle).distance(LineSegment.midPoint(outline.get(outline.size() - 1), end))
                        > MAX_SAG_DEGREES) {
            addEdge(from, middle, halvings - 1, outline);
            addEdge(middle, to, halvings - 1, outline);
        } else {
            outline.add(end);
        }
    }

    private Coordinate converted(Coordinate given) {
        return conversion == null ? given : conversion.apply(given);
    }

    private static String rounded(double degrees) {
        StringBuilder text = new StringBuilder();
        TENTHS_OF_MILLIMETRES.append(degrees, text);
        return text.toString();
    }
}
