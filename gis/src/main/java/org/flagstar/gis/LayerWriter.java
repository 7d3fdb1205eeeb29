package org.flagstar.gis;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.flagstar.gis.internal.format.LayerExporter;
import org.flagstar.gis.internal.layer.OutputLayer.Naming;
import org.flagstar.placement.Note;

/**
 * Writes a layer of points, or of polygons, with its attributes and its coordinate system.
 *
 * <pre>{@code
 * LayerWriter.write(points, 6, LayerFormat.GEOPACKAGE, Path.of("depots.gpkg"), System.err::println);
 * }</pre>
 *
 * <p>Points are rounded to the given count of decimals. Two things keep all their digits: a point whose boolean field
 * {@code fixed} is true, as it must stay put, and a polygon, which rounding could make invalid. Plain lines leave out
 * the fixed points. A layer that states no coordinate system is written as planar. KML and GPX are converted to WGS 84,
 * so they cannot take a planar layer.
 *
 * <p>Safe to call from many threads, for different files.
 */
public final class LayerWriter {
    private LayerWriter() {}

    /**
     * Writes a file whole or not at all. An existing GeoPackage keeps its other layers. A CSV file with a coordinate
     * system gets a {@code .csvt} and a {@code .prj} file beside it.
     *
     * @param notes is told, in one line each, what had to be renamed or could not be carried
     * @throws InputException for what {@link #requireWritable} refuses
     * @throws OutputException if the file could not be written
     * @throws IllegalArgumentException unless the features are all points or, except in plain lines, all polygons
     */
    public static void write(Layer layer, int decimals, LayerFormat format, Path file, Consumer<Note> notes)
            throws IOException {
        LayerExporter.write(layer, decimals, Naming.ATTRIBUTE, format, file, notes);
    }

    /**
     * Writes UTF-8 to a stream, which needs no buffer and is flushed and left open.
     *
     * @throws IllegalArgumentException for a GeoPackage, and as when writing a file
     */
    public static void write(Layer layer, int decimals, LayerFormat format, OutputStream out, Consumer<Note> notes)
            throws IOException {
        LayerExporter.write(layer, decimals, Naming.ATTRIBUTE, format, out, notes);
    }

    /**
     * Refuses, before any work is done, KML and GPX for a system that cannot be converted to WGS 84.
     *
     * @param output what the message calls the stream
     */
    public static void requireWritable(Crs crs, LayerFormat format, String output) throws InputException {
        LayerExporter.requireFit(crs, format, output);
    }

    /**
     * Refuses, before any work is done, a file that is read-only or in such a folder, or that could only be
     * written at the cost of other data: a database that would be overwritten, or a CSV file whose {@code .prj} belongs
     * to another file and names another system.
     *
     * @param crs of the layer that is to be written
     */
    public static void requireWritable(Crs crs, LayerFormat format, Path file) throws InputException {
        LayerExporter.requireWritable(crs, format, file);
    }
}
