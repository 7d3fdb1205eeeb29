package org.flagstar.gis;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.internal.format.LayerImporter;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.layer.GeometryKind;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * Reads WKT, GeoJSON, KML, KMZ, GPX, a Shapefile (also zipped), a GeoPackage, a text table or an Excel workbook.
 *
 * <pre>{@code
 * Layer counties = LayerReader.read(Path.of("counties.shp"), null, System.err::println);
 * }</pre>
 *
 * <p>The content tells the format, whatever the file is called. Geometry comes as it is stored, but in two dimensions
 * and with its rings closed: it need not be valid. Safe to call from many threads.
 */
public final class LayerReader {
    private LayerReader() {}

    /**
     * Reads the features of a file. One whose geometry is at fault has a {@link Feature#problem()}.
     *
     * @param layerName a layer, a sheet or a KML folder; null for its only layer, or its only one of polygons
     * @param notes is told, in one line each, what was assumed or passed over
     * @return at least one feature
     * @throws InputException if the file is unreadable, incomplete, or past a limit
     */
    public static Layer read(Path file, @Nullable String layerName, Consumer<Note> notes) throws InputException {
        return read(file, layerName, null, notes);
    }

    /**
     * As {@link #read(Path, String, Consumer)}, for a file whose coordinate system is missing, wrong or unreadable.
     *
     * @param crs replaces what the file says, unless null
     */
    public static Layer read(Path file, @Nullable String layerName, @Nullable Crs crs, Consumer<Note> notes)
            throws InputException {
        return LayerImporter.read(file, new ReadRequest(file.toString(), layerName, crs, false, notes));
    }

    /**
     * Reads points from any of the formats, or from a text table with one point a line.
     *
     * <p>A table's encoding, separator, decimal mark, title lines and header are worked out from the text. A header
     * picks the columns by name; without one there must be just two, x and then y. The other columns become text
     * fields. The table is in WGS 84 if its columns are named for longitude and latitude, unless a .csvt and a .prj
     * file beside it say otherwise. Totals are left out.
     *
     * <p>A row without coordinates is not among the features, and a note says so. The layer remembers it, so that a
     * {@link LayerRequest} counts it as unserved demand, or doubts it as a site.
     *
     * @return at least one feature, each with one Point; the parts of a MultiPoint share their feature's number
     * @throws InputException also if no feature is made of points
     */
    public static Layer readPoints(Path file, Consumer<Note> notes) throws InputException {
        return readPoints(file, null, null, notes);
    }

    /**
     * As {@link #readPoints(Path, Consumer)}, with a choice of layer and of coordinate system.
     *
     * @param layerName a layer, a sheet or a KML folder; null for its only layer of points
     * @param crs replaces what the file says, unless null
     */
    public static Layer readPoints(Path file, @Nullable String layerName, @Nullable Crs crs, Consumer<Note> notes)
            throws InputException {
        return noteUnlocated(
                LayerImporter.read(file, new ReadRequest(file.toString(), layerName, crs, true, notes)), notes);
    }

    /**
     * As {@link #readPoints(Path, Consumer)}, for all but a bare Shapefile. Reads the stream to its end and leaves it
     * open.
     *
     * @param source what messages call the stream
     */
    public static Layer readPoints(InputStream in, String source, Consumer<Note> notes) throws InputException {
        return noteUnlocated(LayerImporter.read(in, new ReadRequest(source, null, null, true, notes)), notes);
    }

    private static Layer noteUnlocated(Layer points, Consumer<Note> notes) {
        List<Feature> blank = LayerRows.of(points).blank();
        if (!blank.isEmpty()) {
            NoteCode code = TableRows.of(points) == null ? NoteCode.SKIPPED_FEATURE : NoteCode.SKIPPED_ROW;
            notes.accept(code.note("is not among the points, for lack of coordinates{}", Words.likeMore(blank.size()))
                    .at(TableRows.placeOf(points, blank.get(0))));
        }
        return points;
    }

    /**
     * As {@link #read(Path, String, Consumer)}, with the layer, encoding, decimal mark and conditions that the file was
     * given.
     */
    public static Layer read(InputFile file, Consumer<Note> notes) throws InputException {
        return file.select(file.read(null, GeometryKind.POLYGONS, List.of(), notes), notes);
    }

    /**
     * As {@link #readPoints(Path, Consumer)}, with the layer, encoding, decimal mark and conditions that the file was
     * given. The mark also holds for the columns that a {@link LayerRequest} reads later, such as the weights.
     */
    public static Layer readPoints(InputFile file, Consumer<Note> notes) throws InputException {
        return file.select(file.read(null, GeometryKind.POINTS, List.of(), notes), notes);
    }

    /** As {@link #read(InputFile, Consumer)}, but takes a file's only layer of lines, and the tracks and routes of GPX as lines. */
    public static Layer readLines(InputFile file, Consumer<Note> notes) throws InputException {
        return file.readLines(null, notes);
    }
}
