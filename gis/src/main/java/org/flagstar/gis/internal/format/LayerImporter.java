package org.flagstar.gis.internal.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.file.FileFailures;
import org.flagstar.gis.internal.format.csv.CsvSidecars;
import org.flagstar.gis.internal.format.csv.PointTableReader;
import org.flagstar.gis.internal.format.geojson.GeoJsonReader;
import org.flagstar.gis.internal.format.geopackage.GeoPackageReader;
import org.flagstar.gis.internal.format.shapefile.ShapefileReader;
import org.flagstar.gis.internal.format.shapefile.ShapefileZip;
import org.flagstar.gis.internal.format.wkt.WktFileReader;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.TextDecoder;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/** Recognises a file's format by its content, and reads it. Safe to call from many threads. */
public final class LayerImporter {
    private static final String FORMATS = "WKT, GeoJSON, a Shapefile or a GeoPackage";
    private static final Pattern JSON_START =
            Pattern.compile("[\\s\\x1e]*+(?://.*+\\s*+)?(?:\\[\\s*+)?\\{(?!\\s*[-\\d])");

    private LayerImporter() {}

    /** At least one feature. If points are wanted each is one Point, and otherwise one may be broken. */
    public static Layer read(Path file, ReadRequest request) throws InputException {
        return finish(open(file, request), request);
    }

    /** The same for the formats that are text. Reads the stream to its end and leaves it open. */
    public static Layer read(InputStream in, ReadRequest request) throws InputException {
        return finish(parse(TextDecoder.read(in, request.source()), request), request);
    }

    private static Layer finish(Layer layer, ReadRequest request) throws InputException {
        if (request.wantsPoints()) {
            Layer points = SinglePoints.of(layer, request);
            return request.crs() == null ? points : points.withCrs(request.crs());
        }
        if (layer.features().isEmpty()) {
            throw request.refuse(NoteCode.EMPTY.note("has no features"));
        }
        return layer;
    }

    private static Layer open(Path file, ReadRequest request) throws InputException {
        if (Files.isDirectory(file)) {
            throw request.refuse(NoteCode.UNREADABLE.note("is a folder; expected a file"));
        }
        try {
            // A pipe can be read only once, and only text makes sense in one.
            Layer streamed = Files.isRegularFile(file) ? readByHead(file, request) : null;
            if (streamed != null) {
                return streamed;
            }
            Layer layer = parse(TextDecoder.read(file, request.source()), request);
            return request.wantsPoints() && request.crs() == null
                    ? CsvSidecars.withTheirCrs(layer, file, request)
                    : layer;
        } catch (IOException e) {
            throw FileFailures.ofReading(request.source(), e);
        }
    }

    /** Null if the file is to be read whole, as text. */
    private static @Nullable Layer readByHead(Path file, ReadRequest request) throws IOException {
        byte[] head;
        try (InputStream in = Files.newInputStream(file)) {
            head = in.readNBytes(TextDecoder.HEAD_BYTES);
        }
        String start = new String(head, ISO_8859_1);
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.matches("(?s).*\\.(shx|dbf|prj|cpg)")) {
            throw request.refuse(NoteCode.UNKNOWN_FORMAT.note("is only a part of a Shapefile; name the .shp file"));
        }
        if (start.startsWith("SQLite format 3\0")) {
            return GeoPackageReader.read(file, request);
        }
        if (start.startsWith("PK\3\4") || start.startsWith("PK\5\6")) {
            return ShapefileZip.read(file, request);
        }
        if (head.length >= Integer.BYTES && ByteBuffer.wrap(head).getInt() == ShapefileReader.FILE_CODE) {
            reportUnusedLayerName(request);
            return ShapefileReader.read(file, request);
        }
        if (!request.wantsPoints() && !TextDecoder.isText(head)) {
            throw request.refuse(NoteCode.UNKNOWN_FORMAT.note("is not " + FORMATS));
        }
        Matcher json = JSON_START.matcher(TextDecoder.startOf(head));
        if (!json.lookingAt() || json.hitEnd() || !TextDecoder.isText(head)) {
            return null;
        }
        reportUnusedLayerName(request);
        try (Reader text = TextDecoder.open(file, head, request.source())) {
            return GeoJsonReader.read(text, Files.size(file), request);
        }
    }

    private static Layer parse(String text, ReadRequest request) throws InputException {
        reportUnusedLayerName(request);
        if (JSON_START.matcher(text).lookingAt()) {
            try {
                return GeoJsonReader.read(new StringReader(text), text.length(), request);
            } catch (IOException e) {
                throw FileFailures.ofReading(request.source(), e);
            }
        }
        if (WktFileReader.recognises(text, request)) {
            return WktFileReader.read(text, request);
        }
        if (request.wantsPoints()) {
            return PointTableReader.read(text, request);
        }
        if (text.isBlank()) {
            throw request.refuse(NoteCode.EMPTY.note("is empty; expected " + FORMATS));
        }
        String firstLine = text.strip().lines().findFirst().orElseThrow();
        throw request.refuse(
                NoteCode.UNKNOWN_FORMAT.note("is not " + FORMATS + ": it starts with {}", Words.quote(firstLine)));
    }

    private static void reportUnusedLayerName(ReadRequest request) {
        if (request.layerName() != null) {
            request.note(NoteCode.UNUSED_LAYER_NAME.note("has just one layer, so the layer's name is ignored"));
        }
    }
}
