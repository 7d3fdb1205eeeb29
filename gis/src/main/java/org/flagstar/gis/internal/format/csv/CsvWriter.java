package org.flagstar.gis.internal.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.flagstar.gis.Feature;
import org.flagstar.gis.internal.layer.OutputLayer;
import org.flagstar.gis.internal.layer.PolygonText;
import org.flagstar.gis.internal.text.ExactDecimals;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Writes a layer as CSV, with the geometry first. Text is always quoted, which tells it from numbers and from null. */
public final class CsvWriter {
    static final Note FORMULA_NOTE =
            NoteCode.FORMULA.note("text that a spreadsheet would run as a formula is written with a ' before it");

    private static final Pattern BARE_NAME = Pattern.compile("[\\p{L}\\p{N}_]+");
    /** GDAL takes these columns for geometry. */
    private static final Pattern GEOMETRY_NAME = Pattern.compile("(?i)wkt|_wkt.*");
    /** What a spreadsheet would run, even in quotes. A plain negative number is harmless. */
    private static final Pattern FORMULA = Pattern.compile("(?!-\\d+(\\.\\d+)?\\z)\\s*[=+\\-@]");

    private CsvWriter() {}

    public static void write(OutputLayer layer, OutputStream out, Consumer<Note> notes) throws IOException {
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        StringBuilder line = new StringBuilder(layer.hasGeometry() ? geometryHeader(layer) : "");
        int start = layer.hasGeometry() ? 0 : 1;
        for (String name : layer.columnNames(CsvWriter::isReserved, notes)) {
            // Readers look for the header in one line.
            line.append(',').append(BARE_NAME.matcher(name).matches() ? name : quoted(name.replaceAll("\\R", " ")));
        }
        writer.append(line, start, line.length()).append('\n');
        boolean hasFormula = false;
        for (Feature feature : layer.features()) {
            line.setLength(0);
            if (layer.hasGeometry()) {
                appendGeometry(layer, feature, line);
            }
            for (Object value : feature.values()) {
                line.append(',').append(cell(value));
                hasFormula = hasFormula || (value instanceof String text && isFormula(text));
            }
            writer.append(line, start, line.length()).append('\n');
        }
        writer.flush();
        if (hasFormula) {
            notes.accept(FORMULA_NOTE);
        }
    }

    /** Whether a reader would mistake a column of this name for the geometry. */
    public static boolean isReserved(String name) {
        return Axis.X.isNamedBy(name)
                || Axis.Y.isNamedBy(name)
                || GEOMETRY_NAME.matcher(name).matches();
    }

    public static String geometryHeader(OutputLayer layer) {
        if (!layer.hasPoints()) {
            return "WKT";
        }
        return layer.crs().isGeographic() ? "longitude,latitude" : "x,y";
    }

    private static void appendGeometry(OutputLayer layer, Feature feature, StringBuilder line) {
        if (!layer.isLocated(feature)) {
            line.append(layer.hasPoints() ? "," : "");
            return;
        }
        Geometry geometry = layer.geometry(feature);
        if (layer.hasPoints()) {
            layer.appendPoint(feature, line);
        } else if (geometry.isEmpty()) {
            line.append("\"MULTIPOLYGON EMPTY\"");
        } else {
            PolygonText.WKT.appendParts(geometry, line.append("\"MULTIPOLYGON "));
            line.append('"');
        }
    }

    /** Formats an attribute's value as a field. */
    static String cell(@Nullable Object value) {
        if (value instanceof String text) {
            return quoted(text);
        }
        if (value instanceof Double real) {
            return Double.isFinite(real) ? ExactDecimals.of(real) : "";
        }
        return value == null ? "" : value.toString();
    }

    static String inQuotes(String text) {
        return '"' + text.replace("\"", "\"\"") + '"';
    }

    /** An apostrophe before a formula makes a spreadsheet show it as text. */
    private static String quoted(String text) {
        return inQuotes(isFormula(text) ? "'" + text : text);
    }

    static boolean isFormula(String text) {
        return FORMULA.matcher(text).lookingAt();
    }
}
