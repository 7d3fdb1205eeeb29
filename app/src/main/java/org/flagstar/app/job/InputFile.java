package org.flagstar.app.job;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.demand.DemandSource;
import org.flagstar.gis.internal.demand.PolygonLayerDemand;
import org.flagstar.gis.internal.demand.RasterDemand;
import org.flagstar.gis.internal.demand.StrayPoints;
import org.flagstar.gis.internal.format.LayerImporter;
import org.flagstar.gis.internal.format.WholeFile;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.format.csv.CostReader;
import org.flagstar.gis.internal.format.geotiff.GeoTiffReader;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * A file to read, or standard input.
 *
 * @param name what the user calls it
 * @param layer the one that was named with the file, if any
 * @param stream what is read in place of the path, if anything
 */
public record InputFile(
        Path path,
        String name,
        @Nullable String layer,
        @Nullable InputStream stream) {
    private static final Pattern QGIS_OPTION =
            Pattern.compile("\\|(?=(?:layername|layerid|subset|geometrytype|uniqueGeometryType)=)");

    public InputFile(Path path, String name) {
        this(path, name, null, null);
    }

    /** Takes a path, {@code -}, or a source as QGIS copies it, such as {@code parks.gpkg|layername=lakes}. */
    public static InputFile of(Argument word, InputStream standardInput) throws UsageException {
        if (word.text().equals("-")) {
            return new InputFile(word.path(), "standard input", null, standardInput);
        }
        String[] parts =
                new File(word.text()).exists() ? new String[] {word.text()} : QGIS_OPTION.split(word.text(), -1);
        String layer = null;
        for (String option : Arrays.asList(parts).subList(1, parts.length)) {
            if (option.startsWith("layername=")) {
                layer = option.substring(option.indexOf('=') + 1);
            } else if (option.startsWith("subset=") || option.startsWith("layerid=")) {
                throw word.mustBe("FILE or FILE|layername=NAME, with any filter in --where or --demand-where");
            }
        }
        Path path = new Argument(word.name(), parts[0]).path();
        return new InputFile(path, path.toString(), layer, null);
    }

    /** The same file with a layer that an option names, if one does. */
    InputFile withLayer(@Nullable Argument named) throws UsageException {
        if (named == null) {
            return this;
        }
        if (layer != null && !layer.equals(named.text())) {
            throw new UsageException(
                    named.name() + " " + named.text() + " cannot go with |layername=" + layer + "; give one of them");
        }
        return new InputFile(path, name, named.text(), stream);
    }

    /** Its points, in the system that it states; or its names, if there are {@linkplain ReadRequest#keyColumns keys}. */
    Layer readPoints(List<String> keys, @Nullable Charset encoding, Consumer<Note> notes) throws InputException {
        Layer points = read(null, true, keys, encoding, notes);
        if (Places.areIn(points)) {
            StrayPoints.remarkOn(points, notes);
        }
        return points;
    }

    boolean isRaster() {
        return stream == null && GeoTiffReader.recognises(path);
    }

    DemandSource readRaster(@Nullable Crs stated, Consumer<Note> notes) throws InputException {
        try {
            return RasterDemand.read(path, new ReadRequest(name, layer, null, false, notes));
        } catch (InputException refusal) {
            if (stated == null) {
                throw refusal;
            }
            return RasterDemand.read(path, new ReadRequest(name, layer, stated, false, notes));
        }
    }

    /** Its points or, if it has none, its polygons. */
    Layer readDemand(@Nullable Crs stated, List<String> keys, @Nullable Charset encoding, Consumer<Note> notes)
            throws InputException {
        byte[] piped = stream == null && (Files.isRegularFile(path) || Files.isDirectory(path)) ? null : readBytes();
        Supplier<InputFile> again =
                () -> piped == null ? this : new InputFile(path, name, layer, new ByteArrayInputStream(piped));
        List<Note> ofPoints = new ArrayList<>();
        try {
            Layer points = again.get().read(stated, true, keys, encoding, ofPoints::add);
            ofPoints.forEach(notes);
            return points;
        } catch (InputException refusal) {
            if (refusal.note().code() != NoteCode.NO_POINTS) {
                throw refusal;
            }
            Layer areas = again.get().read(stated, false, List.of(), encoding, notes);
            if (!(DemandSource.of(areas, null) instanceof PolygonLayerDemand)) {
                throw refusal;
            }
            return areas;
        }
    }

    public byte[] readBytes() throws InputException {
        return WholeFile.read(path, stream, name);
    }

    CostPairs readCosts(List<String> columns, @Nullable Charset encoding, Consumer<Note> notes) throws InputException {
        ReadRequest request = new ReadRequest(name, layer, null, true, encoding, notes);
        return stream == null ? CostReader.read(path, columns, request) : CostReader.read(stream, columns, request);
    }

    /** What the file itself claims is kept if it can be read, as a stated system also corrects points that claim the same. */
    Layer read(
            @Nullable Crs stated,
            boolean wantsPoints,
            List<String> keys,
            @Nullable Charset encoding,
            Consumer<Note> notes)
            throws InputException {
        List<Note> firstNotes = new ArrayList<>();
        ReadRequest request = new ReadRequest(name, layer, null, wantsPoints, encoding, keys, firstNotes::add);
        try {
            Layer read = stream == null ? LayerImporter.read(path, request) : LayerImporter.read(stream, request);
            // A stated system answers the doubt about the file's own.
            firstNotes.stream()
                    .filter(note -> stated == null || note.code() != NoteCode.NO_CRS)
                    .forEach(notes);
            return read;
        } catch (InputException refusal) {
            if (stated == null || stream != null || !Files.isRegularFile(path)) {
                throw refusal;
            }
            return LayerImporter.read(path, new ReadRequest(name, layer, stated, wantsPoints, encoding, keys, notes));
        }
    }
}
