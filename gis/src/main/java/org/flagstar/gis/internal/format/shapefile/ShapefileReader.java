package org.flagstar.gis.internal.format.shapefile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.FileLimits;
import org.flagstar.gis.internal.layer.LayerBuilder;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.layer.RingNesting;
import org.flagstar.gis.internal.layer.Shapes;
import org.flagstar.gis.internal.text.TextDecoder;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Reads a Shapefile, as ESRI's Shapefile Technical Description (1998) lays it out. The .shx file gives the offset of
 * each shape in the .shp file, and the .dbf file has a record for each.
 */
public final class ShapefileReader {
    /** The files of one Shapefile, wherever they are kept. */
    interface Parts {
        /**
         * Loads the file with an extension, in any case. Returns null if there is none.
         *
         * @param size is told the file's size before it is loaded
         */
        byte @Nullable [] read(String extension, LongConsumer size) throws IOException;
    }

    public static final int FILE_CODE = 9994;

    private static final int HEADER_BYTES = 100;
    private static final int LENGTH_OFFSET = 24;
    private static final int TYPE_OFFSET = 32;
    private static final int RECORD_HEADER_BYTES = 8;
    private static final int INDEX_ENTRY_BYTES = 8;
    private static final int BOX_BYTES = 32;
    private static final int VERTEX_BYTES = 16;
    // A type with heights adds 10 to these codes, and one with measures 20. Those values come last, and are not read.
    private static final int POINT = 1;
    private static final int LINES = 3;
    private static final int POLYGON = 5;
    private static final int MULTIPOINT = 8;
    private static final int MAX_SUPPORTED_TYPE = 28;

    private final ReadRequest request;
    private final Parts parts;
    private final LayerBuilder layer;

    private ShapefileReader(Parts parts, ReadRequest request) {
        this.request = request;
        this.parts = parts;
        this.layer = new LayerBuilder(request.source(), request.wantsPoints());
    }

    /** Reads a .shp file and the files beside it. */
    public static Layer read(Path file, ReadRequest request) throws IOException {
        String stem = stem(String.valueOf(file.getFileName()));
        return read(
                (extension, size) -> {
                    Path part = extension.equals("shp") ? file : beside(file, stem + "." + extension);
                    if (part == null) {
                        return null;
                    }
                    if (Files.size(part) > FileLimits.BYTES) {
                        throw request.refuse(FileLimits.overSize("its ." + extension + " file"));
                    }
                    size.accept(Files.size(part));
                    return Files.readAllBytes(part);
                },
                request);
    }

    static Layer read(Parts parts, ReadRequest request) throws IOException {
        return new ShapefileReader(parts, request).features();
    }

    static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    /** Whether the file that starts with these bytes holds what is wanted. */
    static boolean fits(byte[] head, ReadRequest request) {
        int type = head.length > TYPE_OFFSET && head[TYPE_OFFSET] <= MAX_SUPPORTED_TYPE ? head[TYPE_OFFSET] % 10 : 0;
        return switch (request.wanted()) {
            case POINTS -> type == POINT || type == MULTIPOINT;
            case LINES -> type == LINES;
            case POLYGONS -> type == POLYGON;
        };
    }

    private static @Nullable Path beside(Path file, String name) throws IOException {
        Path exact = file.resolveSibling(name);
        if (Files.isRegularFile(exact)) {
            return exact;
        }
        try (Stream<Path> siblings = Files.list(file.toAbsolutePath().resolveSibling("."))) {
            return siblings.filter(path -> name.equalsIgnoreCase(String.valueOf(path.getFileName())))
                    .filter(Files::isRegularFile)
                    .min(Comparator.naturalOrder())
                    .orElse(null);
        }
    }

    private Layer features() throws IOException {
        ByteBuffer shapes = withHeader("shp");
        ByteBuffer index = withHeader("shx");
        DbfText text = DbfText.of(part("cpg"), request);
        DbfTable table = new DbfTable(required("dbf"), text, request, layer);
        int count = (index.limit() - HEADER_BYTES) / INDEX_ENTRY_BYTES;
        if (count != table.size()) {
            throw request.refuse(NoteCode.MALFORMED.note(
                    "has {} shapes, but its .dbf file has {} records; the files do not belong together",
                    count,
                    table.size()));
        }
        layer.heap().follow(() -> (double) layer.size() / count);
        for (int i = 0; i < count; i++) {
            if (!table.isDeleted(i)) {
                ByteBuffer record = record(shapes, index.getInt(HEADER_BYTES + i * INDEX_ENTRY_BYTES), i + 1);
                layer.add(i + 1, table.values(i), () -> geometry(record));
            }
        }
        text.reportGuess();
        requireWhole(shapes, "shp");
        return layer.build(request.crs() != null ? request.crs() : crs());
    }

    private byte @Nullable [] part(String extension) throws IOException {
        // Up to half of the shapes' bytes may be heights and measures, which are dropped.
        return parts.read(extension, bytes -> layer.heap().addBuffer(bytes, extension.equals("shp") ? bytes / 2 : 0));
    }

    private byte[] required(String extension) throws IOException {
        byte[] bytes = part(extension);
        if (bytes == null) {
            throw request.refuse(NoteCode.UNREADABLE.note(
                    "its .{} file is missing; a Shapefile needs .shp, .shx and .dbf files of the same name,"
                            + " side by side",
                    extension));
        }
        return bytes;
    }

    private ByteBuffer withHeader(String extension) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(required(extension));
        if (bytes.limit() < HEADER_BYTES || bytes.getInt(0) != FILE_CODE) {
            throw request.refuse(
                    NoteCode.CUT_OFF.note("its .{} file is cut off, or is not part of a Shapefile", extension));
        }
        // A truncated .shp file is refused later, with the first feature that is missing.
        if (extension.equals("shx")) {
            requireWhole(bytes, extension);
            bytes.limit(Math.max(HEADER_BYTES, 2 * bytes.getInt(LENGTH_OFFSET)));
        }
        return bytes;
    }

    private void requireWhole(ByteBuffer bytes, String extension) throws InputException {
        if (2 * Integer.toUnsignedLong(bytes.getInt(LENGTH_OFFSET)) > bytes.limit()) {
            throw request.refuse(NoteCode.CUT_OFF.note("its .{} file is cut off", extension));
        }
    }

    /** Slices one shape's record from the .shp file, whose offsets and lengths count 16-bit words. */
    private ByteBuffer record(ByteBuffer shapes, int offset, int number) throws InputException {
        long start = 2 * Integer.toUnsignedLong(offset) + RECORD_HEADER_BYTES;
        if (start > HEADER_BYTES && start <= shapes.limit()) {
            long length = 2 * Integer.toUnsignedLong(shapes.getInt((int) start - Integer.BYTES));
            if (start + length <= shapes.limit()) {
                return shapes.slice((int) start, (int) length).order(ByteOrder.LITTLE_ENDIAN);
            }
        }
        throw request.refuse(
                NoteCode.CUT_OFF.note("feature {}: the .shp file is cut off, or does not match its .shx file", number));
    }

    private @Nullable Geometry geometry(ByteBuffer record) throws InputException {
        try {
            int type = record.getInt();
            if (type == 0) {
                return null;
            }
            return switch (type > MAX_SUPPORTED_TYPE ? 0 : type % 10) {
                case POINT -> Shapes.point(vertices(record, 1).get(0));
                case MULTIPOINT ->
                    Shapes.multi(vertices(record, afterBox(record)).stream()
                            .map(Shapes::point)
                            .toList());
                case LINES ->
                    Shapes.multi(paths(record).stream().map(Shapes::line).toList());
                case POLYGON ->
                    RingNesting.assemble(
                            paths(record).stream().map(Shapes::ring).toList());
                default ->
                    throw NoteCode.BAD_GEOMETRY.refusal(
                            "the shape is a multipatch or of an unknown type ({}); convert it to polygons", type);
            };
        } catch (BufferUnderflowException e) {
            throw NoteCode.BAD_GEOMETRY.refusal("the shape is damaged: its counts do not fit its size");
        }
    }

    /** Skips a bounding box, and reads the count that follows it. */
    private static int afterBox(ByteBuffer record) {
        record.get(new byte[BOX_BYTES]);
        return record.getInt();
    }

    private List<List<Coordinate>> paths(ByteBuffer record) throws InputException {
        int pathCount = afterBox(record);
        int vertexCount = record.getInt();
        requireRoom(record, pathCount, Integer.BYTES);
        int[] starts = new int[pathCount + 1];
        for (int path = 0; path < pathCount; path++) {
            starts[path] = record.getInt();
        }
        starts[pathCount] = vertexCount;
        if (starts[0] != 0) {
            throw new BufferUnderflowException();
        }
        List<List<Coordinate>> paths = new ArrayList<>();
        for (int path = 0; path < pathCount; path++) {
            paths.add(vertices(record, starts[path + 1] - starts[path]));
        }
        return paths;
    }

    private List<Coordinate> vertices(ByteBuffer record, int count) throws InputException {
        requireRoom(record, count, VERTEX_BYTES);
        List<Coordinate> vertices = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            vertices.add(layer.vertex(record.getDouble(), record.getDouble()));
        }
        return vertices;
    }

    private static void requireRoom(ByteBuffer record, int count, int bytesEach) {
        if (count < 0 || count > record.remaining() / bytesEach) {
            throw new BufferUnderflowException();
        }
    }

    private @Nullable Crs crs() throws IOException {
        byte[] bytes = part("prj");
        String definition = bytes == null ? "" : TextDecoder.read(new ByteArrayInputStream(bytes), request.source());
        if (definition.isBlank()) {
            // Points and lines take the system of the job that they go with.
            if (request.wantsPoints() || request.wantsLines()) {
                return null;
            }
            throw request.refuse(NoteCode.MISSING_CRS.note(
                    "its .prj file is {}; supply it, or state the coordinate system",
                    bytes == null ? "missing" : "empty"));
        }
        try {
            return Crs.fromWkt(definition);
        } catch (RefusalException e) {
            throw request.refuseCrs("its .prj file", e);
        }
    }
}
