package org.flagstar.gis.internal.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerFormat;
import org.flagstar.gis.internal.file.AtomicFile;
import org.flagstar.gis.internal.format.csv.CsvSidecars;
import org.flagstar.gis.internal.format.csv.CsvWriter;
import org.flagstar.gis.internal.format.csv.TableEcho;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.format.geojson.GeoJsonWriter;
import org.flagstar.gis.internal.format.geopackage.GeoPackageWriter;
import org.flagstar.gis.internal.format.gpx.GpxWriter;
import org.flagstar.gis.internal.format.kml.KmlWriter;
import org.flagstar.gis.internal.format.xlsx.XlsxWriter;
import org.flagstar.gis.internal.format.xml.Placemarks;
import org.flagstar.gis.internal.layer.ExtendedLayer;
import org.flagstar.gis.internal.layer.OutputLayer;
import org.flagstar.gis.internal.layer.OutputLayer.Naming;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.locationtech.jts.geom.Coordinate;

/** Passes a layer to the writer of a format. Thread-safe, for different files. */
public final class LayerExporter {
    private LayerExporter() {}

    /** Writes a file whole or not at all, with points rounded to a count of decimals. */
    public static void write(
            Layer layer, int decimals, Naming naming, LayerFormat format, Path file, Consumer<Note> notes)
            throws IOException {
        write(
                OutputLayer.rounded(layer, decimals),
                format,
                file,
                out -> write(layer, decimals, naming, format, out, at(file, notes)),
                notes);
    }

    /** Writes UTF-8 to a stream, which needs no buffer and is flushed and left open. */
    public static void write(
            Layer layer, int decimals, Naming naming, LayerFormat format, OutputStream out, Consumer<Note> notes)
            throws IOException {
        OutputLayer output = OutputLayer.rounded(layer, decimals).namedBy(naming);
        if (format == LayerFormat.PLAIN) {
            PlainLines.write(newPoints(output), decimals, out);
        } else {
            writeColumns(output, format, out, notes);
        }
    }

    /** Writes coordinates in full. A text table that is written as CSV keeps its columns, text and separator. */
    public static void write(ExtendedLayer layer, LayerFormat format, Path file, Consumer<Note> notes)
            throws IOException {
        TableRows rows = TableRows.of(layer.base());
        if (format == LayerFormat.CSV && rows != null) {
            requireWritable(layer.base().crs().orElse(Crs.planar()), format, file);
            new TableEcho(rows, layer).write(file, at(file, notes));
        } else {
            write(
                    OutputLayer.exact(layer.joined()),
                    format,
                    file,
                    out -> write(layer, format, out, at(file, notes)),
                    notes);
        }
    }

    /** The same, to a stream that is flushed and left open. */
    public static void write(ExtendedLayer layer, LayerFormat format, OutputStream out, Consumer<Note> notes)
            throws IOException {
        TableRows rows = TableRows.of(layer.base());
        if (format == LayerFormat.CSV && rows != null) {
            new TableEcho(rows, layer).write(out, notes);
        } else if (format == LayerFormat.XLSX) {
            XlsxWriter.write(OutputLayer.exact(layer.joined()), rows != null, out, notes);
        } else {
            writeColumns(OutputLayer.exact(layer.joined()), format, out, notes);
        }
    }

    /** Writes the attributes without the geometries, as CSV. */
    public static void writeBare(Layer layer, Path file, Consumer<Note> notes) throws IOException {
        write(
                OutputLayer.withoutGeometry(layer),
                LayerFormat.CSV,
                file,
                out -> writeBare(layer, out, at(file, notes)),
                notes);
    }

    /** The same, to a stream that is flushed and left open. */
    public static void writeBare(Layer layer, OutputStream out, Consumer<Note> notes) throws IOException {
        CsvWriter.write(OutputLayer.withoutGeometry(layer), out, notes);
    }

    /** Writes names one a line, to a file that is whole or not there. */
    public static void writeNames(List<String> names, Path file) throws IOException {
        AtomicFile.write(file, out -> PlainLines.writeNames(names, out));
    }

    /**
     * Refuses, before any work is done, a file that is read-only or could only be written at the cost of other data.
     */
    public static void requireWritable(Crs crs, LayerFormat format, Path file) throws InputException {
        requirePermission(file);
        requireFit(crs, format, file.toString());
        if (format == LayerFormat.GEOPACKAGE) {
            GeoPackageWriter.requireUsable(file);
        } else if (GeoPackageWriter.isDatabase(file)) {
            throw new InputException(
                    file.toString(),
                    NoteCode.UNWRITABLE.note(
                            "is a GeoPackage or other database, whose layers would be lost; name another file"));
        } else if (format == LayerFormat.CSV) {
            CsvSidecars.requireFree(crs, file);
        } else if (format == LayerFormat.XLSX) {
            XlsxWriter.requireNoOtherSheets(file);
        }
    }

    /**
     * Refuses a coordinate system that cannot be converted to WGS 84, if the format allows no other.
     *
     * @param output the output's name in messages
     */
    public static void requireFit(Crs crs, LayerFormat format, String output) throws InputException {
        try {
            if (format.hasPlacemarks()) {
                Placemarks.conversionFrom(crs);
            }
        } catch (RefusalException e) {
            throw new InputException(output, e.note());
        }
    }

    /** The folder must be writable too, as the draft or a database's journal is created in it. */
    private static void requirePermission(Path file) throws InputException {
        Path folder = file.toAbsolutePath().resolveSibling(".");
        if (Files.isRegularFile(file) && !Files.isWritable(file)) {
            throw new InputException(file.toString(), NoteCode.UNWRITABLE.note("cannot be written: permission denied"));
        }
        if (!Files.isSymbolicLink(file) && Files.isDirectory(folder) && !Files.isWritable(folder)) {
            throw new InputException(
                    file.toString(), NoteCode.UNWRITABLE.note("cannot be written: its folder is read-only"));
        }
    }

    /**
     * Writes a file in any format.
     *
     * @param content writes the layer to a stream; not used for a GeoPackage
     */
    private static void write(
            OutputLayer layer, LayerFormat format, Path file, AtomicFile.Content content, Consumer<Note> notes)
            throws IOException {
        requireWritable(layer.crs(), format, file);
        switch (format) {
            case GEOPACKAGE -> GeoPackageWriter.write(layer, file, at(file, notes));
            case CSV -> CsvSidecars.writeWith(content, layer, file, at(file, notes));
            case PLAIN, GEOJSON, XLSX, KML, KMZ, GPX -> AtomicFile.write(file, content);
        }
    }

    private static Consumer<Note> at(Path file, Consumer<Note> notes) {
        return note -> notes.accept(note.at(file.toString()));
    }

    private static void writeColumns(OutputLayer layer, LayerFormat format, OutputStream out, Consumer<Note> notes)
            throws IOException {
        switch (format) {
            case PLAIN -> throw NoteCode.CONFLICT.refusal("plain lines have no columns");
            case CSV -> CsvWriter.write(layer, out, notes);
            case GEOJSON -> GeoJsonWriter.write(layer, out, notes);
            case XLSX -> XlsxWriter.write(layer, false, out, notes);
            case KML -> KmlWriter.write(layer, out, notes);
            case KMZ -> KmlWriter.writeZipped(layer, out, notes);
            case GPX -> GpxWriter.write(layer, out, notes);
            case GEOPACKAGE -> throw NoteCode.CONFLICT.refusal("a GeoPackage can only be written to a file");
        }
    }

    /** The points that are not fixed sites. */
    private static List<Coordinate> newPoints(OutputLayer layer) {
        if (!layer.hasPoints()) {
            throw NoteCode.CONFLICT.refusal("plain lines cannot hold polygons");
        }
        List<Coordinate> points = new ArrayList<>();
        for (Feature feature : layer.features()) {
            if (!layer.isFixed(feature)) {
                points.add(layer.geometry(feature).getCoordinate());
            }
        }
        return points;
    }
}
