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

/** A layer as KML and GPX show it: in WGS 84, and with a name for each feature. */
public final class Placemarks {
    private static final FixedDecimals TENTHS_OF_MILLIMETRES = new FixedDecimals(9);
    /** A straight edge on one map is curved on another. Halving keeps an edge that two cells share the same in both. */
    private static final double MAX_SAG_DEGREES = 1e-6;

    private static final int MAX_HALVINGS = 10;

    private final OutputLayer layer;
    private final @Nullable Conversion conversion;
    private final int name;
    private final int part;
    private final int point;

    public Placemarks(OutputLayer layer) {
        this.layer = layer;
        conversion = conversionFrom(layer.crs());
        name = IntStream.range(0, layer.fields().size())
                .filter(column -> layer.fields().get(column).name().equalsIgnoreCase("name"))
                .findFirst()
                .orElse(-1);
        point = layer.fields().indexOf(new Field("point", Field.Type.INTEGER));
        part = point < 0 ? -1 : layer.fields().indexOf(new Field("feature", Field.Type.INTEGER));
    }

    /** Null for WGS 84 itself. Throws RefusalException for a system that cannot be converted. */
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

    /** The column that the features' names stand for, or -1. Where many share a region's name, theirs are made up. */
    public int nameColumn() {
        return part < 0 ? name : -1;
    }

    /** Its own name or its number. A GPS receiver keeps only one waypoint of a name. */
    public String nameOf(Feature feature) {
        List<@Nullable Object> values = feature.values();
        Object own = name < 0 ? null : values.get(name);
        if (part >= 0) {
            return (own == null ? "" : Words.spell(own) + " ") + values.get(part) + "-" + values.get(point);
        }
        return own != null
                ? Words.spell(own)
                : String.valueOf(point < 0 ? (Object) feature.number() : values.get(point));
    }

    /** Whether its points are numbered along walks. */
    public boolean hasWalks() {
        return point >= 0 && layer.hasPoints() && layer.fields().contains(Places.LEG);
    }

    /** A point's number in its walk, from 1; 0 if it is on none. */
    public long stopOf(Feature feature) {
        return feature.values().get(layer.fields().indexOf(Places.LEG)) != null
                        && feature.values().get(point) instanceof Long number
                ? number
                : 0;
    }

    /** A point's longitude and latitude. */
    public List<String> placeOf(Feature feature) {
        Coordinate given = layer.geometry(feature).getCoordinate();
        String x = layer.spell(feature, given.x);
        String y = layer.spell(feature, given.y);
        if (conversion == null && Math.abs(given.x) <= 180) {
            return List.of(x, y);
        }
        Coordinate spot = converted(new Coordinate(Double.parseDouble(x), Double.parseDouble(y)));
        return List.of(rounded(Math.IEEEremainder(spot.x, 360)), rounded(spot.y));
    }

    /** The longitudes and latitudes of a ring. */
    public List<List<String>> placesOf(LinearRing ring, boolean anticlockwise) {
        Coordinate[] vertices =
                (Orientation.isCCW(ring.getCoordinates()) == anticlockwise ? ring : ring.reverse()).getCoordinates();
        List<Coordinate> spots = new ArrayList<>(List.of(converted(vertices[0])));
        for (int end = 1; end < vertices.length; end++) {
            addEdge(vertices[end - 1], vertices[end], conversion == null ? 0 : MAX_HALVINGS, spots);
        }
        return spots.stream()
                .map(spot -> Stream.of(Math.IEEEremainder(spot.x, 360), spot.y)
                        .map(degrees -> conversion == null ? ExactDecimals.of(degrees) : rounded(degrees))
                        .toList())
                .toList();
    }

    public void reportConversion(Consumer<Note> notes) {
        if (conversion != null) {
            notes.accept(conversion.note());
        }
    }

    private void addEdge(Coordinate from, Coordinate to, int halvings, List<Coordinate> spots) {
        Coordinate end = converted(to);
        Coordinate middle = LineSegment.midPoint(from, to);
        if (halvings > 0
                && converted(middle).distance(LineSegment.midPoint(spots.get(spots.size() - 1), end))
                        > MAX_SAG_DEGREES) {
            addEdge(from, middle, halvings - 1, spots);
            addEdge(middle, to, halvings - 1, spots);
        } else {
            spots.add(end);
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
