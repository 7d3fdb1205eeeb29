package org.flagstar.gis.internal.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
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
import org.flagstar.gis.internal.format.csv.DelimitedText;
import org.flagstar.gis.internal.format.csv.Provenance;
import org.flagstar.gis.internal.format.csv.TableReader;
import org.flagstar.gis.internal.format.csv.TotalsRow;
import org.flagstar.gis.internal.format.geojson.GeoJsonReader;
import org.flagstar.gis.internal.format.geopackage.GeoPackageReader;
import org.flagstar.gis.internal.format.geotiff.GeoTiffReader;
import org.flagstar.gis.internal.format.gpx.GpxReader;
import org.flagstar.gis.internal.format.kml.KmlReader;
import org.flagstar.gis.internal.format.shapefile.ShapefileReader;
import org.flagstar.gis.internal.format.shapefile.ShapefileZip;
import org.flagstar.gis.internal.format.wkt.WktFileReader;
import org.flagstar.gis.internal.format.xlsx.XlsxReader;
import org.flagstar.gis.internal.format.xml.XmlCursor;
import org.flagstar.gis.internal.format.zip.ZipArchive;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.ByteSource;
import org.flagstar.gis.internal.text.TextDecoder;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;

/** Recognises a file's format by its first bytes, and passes it to that format's reader. Thread-safe. */
public final class LayerImporter {
    private static final String FORMATS = "WKT, GeoJSON, KML, GPX, a Shapefile, a GeoPackage or a table with WKT";
    /**
     * Matches an opening brace, perhaps after record separators, a comment or the bracket of an array. A brace before a
     * number is not JSON, but a point such as <code>{1, 2}</code>.
     */
    private static final Pattern JSON_START =
            Pattern.compile("[\\s\\x1e]*+(?://.*+\\s*+)?(?:\\[\\s*+)?\\{(?!\\s*[-\\d])");

    /** The start of Microsoft's compound file, which holds an old workbook or an encrypted new one. */
    private static final String OLE_SIGNATURE = "\u00d0\u00cf\u0011\u00e0";

    private LayerImporter() {}

    /**
     * Reads a layer of at least one feature. If points are wanted, each feature is one Point, unless the request
     * accepts names and the file has only those. Otherwise some features may be broken.
     */
    public static Layer read(Path file, ReadRequest request) throws InputException {
        if (Files.isDirectory(file)) {
            throw request.refuse(NoteCode.UNREADABLE.note("is a folder; expected a file"));
        }
        try {
            if (Files.isRegularFile(file)) {
                return finish(readFile(file, request), request);
            }
            try (InputStream pipe = Files.newInputStream(file)) {
                return read(pipe, request);
            }
        } catch (IOException e) {
            throw FileFailures.ofReading(request.source(), e);
        }
    }

    /** Reads a stream to its end, as a file is read, and leaves it open. A Shapefile must be zipped. */
    public static Layer read(InputStream in, ReadRequest request) throws InputException {
        try {
            return finish(readStream(in, request), request);
        } catch (IOException e) {
            throw FileFailures.ofReading(request.source(), e);
        }
    }

    private static Layer finish(Layer read, ReadRequest request) throws InputException {
        Layer layer = request.wantsPoints() ? TotalsRow.leaveOut(read, request.notes()) : read;
        LayerRows rows = LayerRows.of(asWanted(layer, request));
        return new LayerRows(Provenance.keep(rows.all(), read, request), rows.unlocated()).located();
    }

    private static Layer asWanted(Layer layer, ReadRequest request) throws InputException {
        if (request.wantsPoints()
                && (request.keyColumns().isEmpty() || !layer.features().stream().allMatch(Places::isBlank))) {
            Layer points = SinglePoints.of(layer, request);
            return request.crs() == null ? points : points.withCrs(request.crs());
        }
        if (layer.features().isEmpty()) {
            throw request.refuse(NoteCode.EMPTY.note("has no features"));
        }
        return layer;
    }

    private static Layer readFile(Path file, ReadRequest request) throws IOException {
        if (file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(shx|dbf|prj|cpg)")) {
            throw request.refuse(NoteCode.UNKNOWN_FORMAT.note("is only a part of a Shapefile; name the .shp file"));
        }
        ByteSource bytes = () -> Files.newInputStream(file);
        byte[] head = TextDecoder.headOf(bytes);
        if (isDatabase(head)) {
            return GeoPackageReader.read(file, request);
        }
        if (isZip(head)) {
            return ZipArchive.read(file, request, zip -> readArchive(zip, request));
        }
        if (isShapefile(head)) {
            request.reportUnusedLayerName();
            return ShapefileReader.read(file, request);
        }
        requireText(head, request);
        String start = TextDecoder.startOf(head, request.encoding());
        TextDecoder.requireWithinLimit(Files.size(file), request.source());
        if (isMarkup(start)) {
            return readMarkup(start, bytes, Files.size(file), request);
        }
        Layer layer = parse(TextDecoder.read(file, request.source(), request.encoding()), request);
        return request.crs() == null ? CsvSidecars.withTheirCrs(layer, file, request) : layer;
    }

    private static Layer readStream(InputStream in, ReadRequest request) throws IOException {
        byte[] head = in.readNBytes(TextDecoder.HEAD_BYTES);
        InputStream whole = TextDecoder.rejoin(head, in);
        if (isDatabase(head) || isZip(head)) {
            return readCopy(TextDecoder.bytesOf(whole, request.source()), copy -> readFile(copy, request));
        }
        if (isShapefile(head)) {
            throw request.refuse(NoteCode.UNKNOWN_FORMAT.note(
                    "is only a part of a Shapefile; name the .shp file, or zip all its files"));
        }
        requireText(head, request);
        String start = TextDecoder.startOf(head, request.encoding());
        if (isMarkup(start)) {
            byte[] bytes = TextDecoder.bytesOf(whole, request.source());
            return readMarkup(start, () -> new ByteArrayInputStream(bytes), bytes.length, request);
        }
        return parse(TextDecoder.read(whole, request.source(), request.encoding()), request);
    }

    interface PathReader<T> {
        T read(Path file) throws IOException;
    }

    /** Reads a database or an archive from a temporary file, as both need random access. */
    static <T> T readCopy(byte[] bytes, PathReader<T> reader) throws IOException {
        Path copy = Files.createTempFile("flagstar-", ".tmp");
        try {
            return reader.read(Files.write(copy, bytes));
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    static boolean isDatabase(byte[] head) {
        return new String(head, ISO_8859_1).startsWith("SQLite format 3\0");
    }

    static boolean isZip(byte[] head) {
        String start = new String(head, ISO_8859_1);
        return start.startsWith("PK\3\4") || start.startsWith("PK\5\6");
    }

    static boolean isShapefile(byte[] head) {
        return head.length >= Integer.BYTES && ByteBuffer.wrap(head).getInt() == ShapefileReader.FILE_CODE;
    }

    /** Whether a text starts as XML or JSON does. */
    static boolean isMarkup(String start) {
        Matcher json = JSON_START.matcher(start);
        return XmlCursor.recognises(start) || (json.lookingAt() && !json.hitEnd() && start.indexOf('\0') < 0);
    }

    private static void requireText(byte[] head, ReadRequest request) throws InputException {
        if (new String(head, ISO_8859_1).startsWith(OLE_SIGNATURE)) {
            throw request.refuse(NoteCode.UNKNOWN_FORMAT.note(
                    "is an old Excel file (.xls), or has a password; save it as .xlsx without one, or as CSV"));
        }
        if (GeoTiffReader.recognises(head)) {
            throw request.refuse(NoteCode.UNKNOWN_FORMAT.note(
                    "is a TIFF raster, which can only be the demand, and must be named as a file"));
        }
        if (!request.wantsPoints() && !TextDecoder.isText(head, request.encoding())) {
            throw request.refuse(NoteCode.UNKNOWN_FORMAT.note("is not " + formatsFor(request)));
        }
    }

    /** Lines are read only as roads, which may also come from OpenStreetMap. */
    private static String formatsFor(ReadRequest request) {
        return (request.wantsLines() ? "an OpenStreetMap file, " : "") + FORMATS;
    }

    private static Layer readArchive(ZipArchive zip, ReadRequest request) throws IOException {
        if (!zip.namesEndingIn(".shp").isEmpty()) {
            return ShapefileZip.read(zip, request);
        }
        if (XlsxReader.recognises(zip)) {
            return XlsxReader.read(zip, request);
        }
        if (!zip.namesEndingIn(".kml").isEmpty()) {
            return KmlReader.read(zip, request);
        }
        throw request.refuse(
                zip.has("content.xml") || zip.has("xl/workbook.bin")
                        ? NoteCode.UNKNOWN_FORMAT.note("is a spreadsheet of another kind; save it as .xlsx or CSV")
                        : NoteCode.UNKNOWN_FORMAT.note(
                                "is a zip archive with no Shapefile (.shp) or KML in it; unpack any other format first"));
    }

    private static Layer readXml(ByteSource bytes, ReadRequest request) throws IOException {
        String root = XmlCursor.read(bytes, request.encoding().withoutNotes(), request.source(), XmlCursor::name);
        if (root.equals("gpx")) {
            return GpxReader.read(bytes, request);
        }
        if (KmlReader.recognises(root)) {
            return XmlCursor.read(bytes, request.encoding(), request.source(), xml -> KmlReader.read(xml, request));
        }
        throw request.refuse(
                NoteCode.UNKNOWN_FORMAT.note("is XML, but not KML or GPX: its root is {}", Words.quote(root)));
    }

    /** Reads JSON or XML, without loading the whole text. */
    private static Layer readMarkup(String start, ByteSource bytes, long size, ReadRequest request) throws IOException {
        if (XmlCursor.recognises(start)) {
            return readXml(bytes, request);
        }
        request.reportUnusedLayerName();
        try (Reader text = TextDecoder.open(bytes, request.encoding(), null)) {
            return GeoJsonReader.read(text, size, request);
        }
    }

    /** Reads a text that is loaded whole: WKT, a table, or JSON that its head did not show. */
    private static Layer parse(String text, ReadRequest request) throws IOException {
        request.reportUnusedLayerName();
        if (JSON_START.matcher(text).lookingAt()) {
            return GeoJsonReader.read(new StringReader(text), text.length(), request);
        }
        if (WktFileReader.recognises(text, request)) {
            return WktFileReader.read(text, request);
        }
        Layer table = TableReader.read(new DelimitedText(text, request.source()), request);
        if (table != null) {
            return table;
        }
        if (text.isBlank()) {
            throw request.refuse(NoteCode.EMPTY.note("is empty; expected " + formatsFor(request)));
        }
        String firstLine = text.strip().lines().findFirst().orElseThrow();
        throw request.refuse(NoteCode.UNKNOWN_FORMAT.note(
                "is not " + formatsFor(request) + ": it starts with {}", Words.quote(firstLine)));
    }
}
