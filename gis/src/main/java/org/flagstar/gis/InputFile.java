package org.flagstar.gis;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.flagstar.gis.internal.format.CostImporter;
import org.flagstar.gis.internal.format.InnerPoints;
import org.flagstar.gis.internal.format.LayerImporter;
import org.flagstar.gis.internal.format.WholeFile;
import org.flagstar.gis.internal.format.csv.CostColumns;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.format.csv.CostReader;
import org.flagstar.gis.internal.format.csv.TotalsRow;
import org.flagstar.gis.internal.format.geotiff.GeoTiffReader;
import org.flagstar.gis.internal.job.demand.Condition;
import org.flagstar.gis.internal.job.demand.DemandSource;
import org.flagstar.gis.internal.job.demand.PolygonLayerDemand;
import org.flagstar.gis.internal.job.demand.RasterDemand;
import org.flagstar.gis.internal.layer.GeometryKind;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Encoding;
import org.flagstar.gis.internal.text.TextDecoder;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * A file or a stream for a {@link RequestReader} to read, with what to take from it. The content tells the format.
 *
 * <pre>{@code
 * InputFile towns = InputFile.of(Path.of("places.gpkg")).withLayer("towns").where("state", "Ohio");
 * }</pre>
 *
 * <p>Immutable, though a stream can be read only once.
 */
public final class InputFile {
    private final Path path;
    private final @Nullable InputStream stream;
    private final String name;
    private final @Nullable String layer;
    private final @Nullable Charset encoding;
    private final char decimalMark;
    private final List<Condition> conditions;

    private InputFile(
            Path path,
            @Nullable InputStream stream,
            String name,
            @Nullable String layer,
            @Nullable Charset encoding,
            char decimalMark,
            List<Condition> conditions) {
        this.path = path;
        this.stream = stream;
        this.name = name;
        this.layer = layer;
        this.encoding = encoding;
        this.decimalMark = decimalMark;
        this.conditions = conditions;
    }

    /** A file, which messages call by its path. */
    public static InputFile of(Path path) {
        return of(path, path.toString());
    }

    /** A file that messages call by another name, such as an upload. */
    public static InputFile of(Path path, String name) {
        return new InputFile(path, null, name, null, null, (char) 0, List.of());
    }

    /** A stream, which is read to its end and left open. It cannot be a raster, or a Shapefile that is not zipped. */
    public static InputFile of(InputStream stream, String name) {
        return new InputFile(
                Path.of("-"), Objects.requireNonNull(stream, "stream"), name, null, null, (char) 0, List.of());
    }

    /** Reads this layer, sheet or KML folder, where the file has several. */
    public InputFile withLayer(String wanted) {
        return new InputFile(path, stream, name, wanted, encoding, decimalMark, conditions);
    }

    /** States the encoding of a text file, which is otherwise detected. */
    public InputFile withEncoding(Charset charset) {
        return new InputFile(path, stream, name, layer, charset, decimalMark, conditions);
    }

    /**
     * States the decimal mark of numbers that are written as text, which settles those such as 2.873 that could be read
     * in two ways. A weight, load, limit, count or cost that contradicts it is refused. Coordinates may keep a mark of
     * their own.
     *
     * @param mark a point or a comma
     */
    public InputFile withDecimalMark(char mark) {
        if (mark != '.' && mark != ',') {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "the decimal mark must be a point or a comma, not {}", Words.quote(String.valueOf(mark)));
        }
        return new InputFile(path, stream, name, layer, encoding, mark, conditions);
    }

    /** Takes only the features that {@link Layer#where} does. Several conditions must all hold. */
    public InputFile where(String field, String value) {
        return with(new Condition(field, true, value));
    }

    /** Takes only the features that {@link Layer#whereNot} does. */
    public InputFile whereNot(String field, String value) {
        return with(new Condition(field, false, value));
    }

    private InputFile with(Condition condition) {
        return new InputFile(
                path,
                stream,
                name,
                layer,
                encoding,
                decimalMark,
                Stream.concat(conditions.stream(), Stream.of(condition)).toList());
    }

    /** The file's path; empty for a stream. */
    public Optional<Path> path() {
        return stream == null ? Optional.of(path) : Optional.empty();
    }

    /** What messages call it. */
    public String name() {
        return name;
    }

    /** The layer that was named, if any. */
    public Optional<String> layer() {
        return Optional.ofNullable(layer);
    }

    /** Whether it is a GeoTIFF, by its first bytes. */
    public boolean isRaster() {
        return stream == null && GeoTiffReader.recognises(path);
    }

    /** All its bytes, within the limit on a file's size. */
    public byte[] readBytes() throws InputException {
        return WholeFile.read(path, stream, name);
    }

    /** All its text, decoded as a table's is, with {@code \n} for line ends. */
    public String readText() throws InputException {
        Encoding decoding = new Encoding(encoding, null, note -> {});
        return stream == null ? TextDecoder.read(path, name, decoding) : TextDecoder.read(stream, name, decoding);
    }

    /** The features of a layer of this file that meet its conditions. */
    Layer select(Layer all, Consumer<Note> notes) throws InputException {
        return Condition.select(all, conditions, notes);
    }

    /**
     * Its sites, in the system that it states: its points, and a point inside each polygon.
     *
     * @param keys columns of names, any of which lets the file do without coordinates
     */
    Layer readPoints(List<String> keys, Consumer<Note> notes) throws InputException {
        Supplier<InputFile> again = rereadable();
        List<Note> ofPoints = new ArrayList<>();
        Layer points = null;
        try {
            points = again.get().read(null, GeometryKind.POINTS, keys, ofPoints::add);
        } catch (InputException refusal) {
            if (refusal.note().code() != NoteCode.NO_POINTS) {
                throw refusal;
            }
        }
        if (points == null || ofPoints.stream().anyMatch(note -> note.code() == NoteCode.SKIPPED_FEATURE)) {
            List<Note> ofAll = new ArrayList<>();
            Layer all = null;
            try {
                all = readAreas(again, keys, ofAll::add);
            } catch (InputException refusal) {
                if (points == null) {
                    throw refusal;
                }
            }
            // Where a file has several layers, asking for polygons may find another than that of the points.
            if (all != null && (points == null || (all.fields().equals(points.fields()) && InnerPoints.isMixed(all)))) {
                ofAll.forEach(notes);
                return InnerPoints.asSites(TotalsRow.leaveOut(select(all, notes), notes), notes);
            }
        }
        ofPoints.forEach(notes);
        return select(Objects.requireNonNull(points), notes);
    }

    /** Polygons that are to be sites. Like points, and unlike a region, they may be a Shapefile without its .prj. */
    private static Layer readAreas(Supplier<InputFile> file, List<String> keys, Consumer<Note> notes)
            throws InputException {
        try {
            return file.get().read(null, GeometryKind.POLYGONS, keys, notes);
        } catch (InputException refusal) {
            if (refusal.note().code() != NoteCode.MISSING_CRS) {
                throw refusal;
            }
            Layer areas = file.get().read(Crs.planar(), GeometryKind.POLYGONS, keys, notes);
            return Layer.of(areas.source(), null, areas.fields(), areas.features());
        }
    }

    /** This file as often as it is asked for. A pipe is held in memory, as it can be read only once. */
    private Supplier<InputFile> rereadable() throws InputException {
        if (stream == null && (Files.isRegularFile(path) || Files.isDirectory(path))) {
            return () -> this;
        }
        byte[] piped = readBytes();
        return () ->
                new InputFile(path, new ByteArrayInputStream(piped), name, layer, encoding, decimalMark, conditions);
    }

    Layer readLines(@Nullable Crs stated, Consumer<Note> notes) throws InputException {
        return select(read(stated, GeometryKind.LINES, List.of(), notes), notes);
    }

    DemandSource readRaster(@Nullable Crs stated, Consumer<Note> notes) throws InputException {
        requireNoConditions();
        try {
            return RasterDemand.read(path, new ReadRequest(name, layer, null, false, notes));
        } catch (InputException refusal) {
            if (stated == null) {
                throw refusal;
            }
            return RasterDemand.read(path, new ReadRequest(name, layer, stated, false, notes));
        }
    }

    /** All its points or, if it has none, all its polygons. */
    Layer readDemand(@Nullable Crs stated, List<String> keys, Consumer<Note> notes) throws InputException {
        Supplier<InputFile> again = rereadable();
        List<Note> ofPoints = new ArrayList<>();
        try {
            Layer points = again.get().read(stated, GeometryKind.POINTS, keys, ofPoints::add);
            ofPoints.forEach(notes);
            return points;
        } catch (InputException refusal) {
            if (refusal.note().code() != NoteCode.NO_POINTS) {
                throw refusal;
            }
            Layer areas = again.get().read(stated, GeometryKind.POLYGONS, keys, notes);
            if (!(DemandSource.of(areas, null) instanceof PolygonLayerDemand)) {
                throw refusal;
            }
            return areas;
        }
    }

    CostPairs readCosts(CostColumns columns, Consumer<Note> notes) throws InputException {
        requireNoConditions();
        List<Note> own = new ArrayList<>();
        ReadRequest request = new ReadRequest(
                name, layer, null, GeometryKind.POINTS, encoding, List.of(), decimalMark, notes.andThen(own::add));
        try {
            return CostReader.read(
                    stream == null
                            ? CostImporter.read(path, columns, request)
                            : CostImporter.read(stream, columns, request),
                    columns,
                    request);
        } catch (InputException refusal) {
            throw withEncodingDoubt(refusal, own);
        }
    }

    /**
     * A wrong encoding garbles degree signs and even separators, so a refusal of the text names it as a possible cause.
     */
    private InputException withEncodingDoubt(InputException refusal, List<Note> notes) {
        NoteCode code = refusal.note().code();
        boolean mayBeGarbled = encoding == null
                && (code == NoteCode.MALFORMED || code == NoteCode.BAD_NUMBER)
                && notes.stream().anyMatch(note -> note.code() == NoteCode.ENCODING);
        return mayBeGarbled
                ? new InputException(code.note(
                        "{} (the file is not UTF-8; if it is not Windows-1252 either, name its encoding)",
                        refusal.note()))
                : refusal;
    }

    /**
     * All its features, in the system that the file states if that can be read, and else in the stated one. The file's
     * own system is kept because a stated one also corrects other files that claim the same.
     */
    Layer read(@Nullable Crs stated, GeometryKind wanted, List<String> keys, Consumer<Note> notes)
            throws InputException {
        List<Note> firstNotes = new ArrayList<>();
        ReadRequest request = new ReadRequest(name, layer, null, wanted, encoding, keys, decimalMark, firstNotes::add);
        try {
            Layer read = stream == null ? LayerImporter.read(path, request) : LayerImporter.read(stream, request);
            // A stated system answers the doubt about the file's own.
            firstNotes.stream()
                    .filter(note -> stated == null || note.code() != NoteCode.NO_CRS)
                    .forEach(notes);
            return read;
        } catch (InputException refusal) {
            if (stated == null || stream != null || !Files.isRegularFile(path)) {
                throw withEncodingDoubt(refusal, firstNotes);
            }
            return LayerImporter.read(
                    path, new ReadRequest(name, layer, stated, wanted, encoding, keys, decimalMark, notes));
        }
    }

    private void requireNoConditions() throws InputException {
        if (!conditions.isEmpty()) {
            throw new InputException(name, NoteCode.CONFLICT.note("has no features for a condition to choose from"));
        }
    }
}
