package org.flagstar.gis.internal.format.gpx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.xml.XmlCursor;
import org.flagstar.gis.internal.format.xml.XmlText;
import org.flagstar.gis.internal.layer.FileLimits;
import org.flagstar.gis.internal.layer.LayerBuilder;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.layer.RingNesting;
import org.flagstar.gis.internal.layer.Shapes;
import org.flagstar.gis.internal.text.ByteSource;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;

/**
 * Reads the waypoints of a GPX file, its routes and tracks as points or as lines, or the outlines that they enclose. If
 * the usual layer is empty, the file is read again for another.
 */
public final class GpxReader {
    /** The layers as GDAL and QGIS name them. */
    private static final String WAYPOINTS = "waypoints";

    private static final String ROUTE_POINTS = "route_points";
    private static final String TRACK_POINTS = "track_points";
    private static final String ROUTES = "routes";
    private static final String TRACKS = "tracks";
    /**
     * How far from its start a track may end and still be an outline, as a fraction of its length. More accepts
     * sloppier walks round a field, and also more tracks that are none.
     */
    private static final double MAX_GAP = 0.1;

    private final XmlCursor xml;
    private final ReadRequest request;
    private final LayerBuilder layer;
    private final Set<String> wanted;
    private final Set<String> present = new LinkedHashSet<>();
    private int outlines;

    private GpxReader(XmlCursor xml, ReadRequest request, Set<String> wanted) {
        this.xml = xml;
        this.request = request;
        this.wanted = wanted;
        this.layer = new LayerBuilder(request.source(), request.wantsPoints());
    }

    public static Layer read(ByteSource bytes, ReadRequest request) throws IOException {
        String named = request.layerName();
        Set<String> wanted = named != null
                ? Set.of(named.toLowerCase(Locale.ROOT))
                : request.wantsPoints() ? Set.of(WAYPOINTS) : Set.of(ROUTES, TRACKS);
        GpxReader reader = XmlCursor.read(
                bytes, request.encoding(), request.source(), root -> new GpxReader(root, request, wanted).readRoot());
        List<String> present = List.copyOf(reader.present);
        if (reader.layer.size() == 0 && !present.isEmpty() && (named != null || request.wantsPoints())) {
            String chosen = request.chooseLayer(
                    present,
                    present.stream().filter(name -> name.endsWith("points")).toList());
            reader = XmlCursor.read(
                    bytes,
                    request.encoding().withoutNotes(),
                    request.source(),
                    root -> new GpxReader(root, request, Set.of(chosen)).readRoot());
        } else if (named == null && request.wantsPoints() && present.size() > 1) {
            request.note(NoteCode.CHOSEN_LAYER.note("reading its waypoints, and not its routes or tracks"));
        }
        if (!request.wantsPoints() && !request.wantsLines()) {
            reader.requireOutlines();
        }
        return reader.layer.build(request.crs() != null ? request.crs() : Crs.wgs84());
    }

    private void requireOutlines() throws InputException {
        if (outlines == 0) {
            throw request.refuse(
                    NoteCode.BAD_GEOMETRY.note("has no track or route that returns to its start, so it has no area"));
        }
        if (present.contains(WAYPOINTS)) {
            request.note(NoteCode.SKIPPED_FEATURE.note("its waypoints are skipped, as they have no area"));
        }
    }

    private GpxReader readRoot() throws IOException {
        while (xml.nextChild()) {
            switch (xml.name()) {
                case "wpt" -> point(WAYPOINTS);
                case "rte" -> path(ROUTES);
                case "trk" -> path(TRACKS);
                default -> xml.skip();
            }
        }
        return this;
    }

    private Coordinate point(String kind) throws IOException {
        present.add(kind);
        double latitude = degrees("lat", 90);
        double longitude = degrees("lon", 360);
        Coordinate vertex = new Coordinate(longitude + 0.0, latitude + 0.0);
        if (wanted.contains(kind)) {
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            while (xml.nextChild()) {
                attribute(values);
            }
            layer.countVertices(1);
            layer.add(values, () -> Shapes.point(vertex));
        } else {
            xml.skip();
        }
        return vertex;
    }

    private double degrees(String name, int limit) throws InputException {
        String text = xml.attribute(name).strip();
        double value = XmlText.numberOrNaN(text);
        if (!(Math.abs(value) <= limit)) {
            throw xml.refuse(NoteCode.BAD_NUMBER.note(
                    "{} must be a number from -{} to {}, such as 48.25, not {}",
                    name,
                    limit,
                    limit,
                    Words.quote(text)));
        }
        return value;
    }

    /** GPX gives extensions no types, so all values are text. */
    private void attribute(Map<String, @Nullable Object> values) throws IOException {
        BiConsumer<String, String> put = (name, text) -> {
            if (!text.isEmpty() && values.size() <= FileLimits.FIELDS) {
                values.put(Words.uniqueName(name, free -> !values.containsKey(free)), text);
            }
        };
        String name = xml.name();
        if (name.equals("link")) {
            put.accept(name, xml.attribute("href"));
            xml.skip();
        } else {
            put.accept(name, xml.textOrLeaves(put));
        }
    }

    private void path(String kind) throws IOException {
        present.add(kind);
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        List<List<Coordinate>> segments = new ArrayList<>(List.of(new ArrayList<>()));
        while (xml.nextChild()) {
            switch (xml.name()) {
                case "rtept" -> extend(segments.get(0), point(ROUTE_POINTS), kind);
                case "trkseg" -> {
                    List<Coordinate> segment = new ArrayList<>();
                    segments.add(segment);
                    while (xml.nextChild("trkpt")) {
                        extend(segment, point(TRACK_POINTS), kind);
                    }
                }
                default -> attribute(values);
            }
        }
        if (wanted.contains(kind)) {
            segments.removeIf(List::isEmpty);
            layer.add(values, () -> shapeOf(segments));
        }
    }

    private void extend(List<Coordinate> segment, Coordinate vertex, String kind) throws InputException {
        if (wanted.contains(kind)) {
            layer.countVertices(1);
            segment.add(vertex);
        }
    }

    /**
     * Makes lines of the segments if those are wanted, and else rings of segments that are all closed. Otherwise the
     * segments are one track with gaps in its signal, which is a polygon if it nearly closes, and else a line.
     */
    private @Nullable Geometry shapeOf(List<List<Coordinate>> segments) {
        if (segments.isEmpty()) {
            return null;
        }
        if (request.wantsLines()) {
            return Shapes.multi(segments.stream().map(Shapes::line).toList());
        }
        if (segments.stream()
                .allMatch(segment -> segment.size() > 3 && segment.get(0).equals(segment.get(segment.size() - 1)))) {
            outlines++;
            return RingNesting.assemble(segments.stream().map(Shapes::ring).toList());
        }
        List<Coordinate> walk = segments.stream().flatMap(List::stream).toList();
        LineString line = Shapes.line(walk);
        if (walk.size() < 3 || walk.get(0).distance(walk.get(walk.size() - 1)) > MAX_GAP * line.getLength()) {
            return line;
        }
        outlines++;
        request.note(NoteCode.REPAIRED.note(
                "feature {}: the track ends short of its start; it was closed with a straight line", layer.size() + 1));
        return Shapes.polygon(List.of(Shapes.ring(walk)));
    }
}
