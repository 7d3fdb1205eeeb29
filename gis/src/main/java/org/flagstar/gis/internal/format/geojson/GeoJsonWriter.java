package org.flagstar.gis.internal.format.geojson;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.internal.crs.CrsText;
import org.flagstar.gis.internal.layer.OutputLayer;
import org.flagstar.gis.internal.layer.PolygonText;
import org.flagstar.gis.internal.text.ExactDecimals;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * Writes a FeatureCollection, one feature a line. It follows RFC 7946 for WGS 84, and has the "crs" member of 2008 for
 * any other system.
 */
public final class GeoJsonWriter {
    private GeoJsonWriter() {}

    public static void write(OutputLayer layer, OutputStream out, Consumer<Note> notes) throws IOException {
        List<String> names = layer.columnNames(name -> false, notes);
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        StringBuilder text = new StringBuilder("{\"type\":\"FeatureCollection\",");
        if (!CrsText.isWgs84(layer.crs())) {
            text.append("\"crs\":{\"type\":\"name\",\"properties\":{\"name\":");
            appendValue(crsName(layer.crs(), notes), text);
            text.append("}},");
        }
        writer.append(text).append("\"features\":[");
        String separator = "\n";
        for (Feature feature : layer.features()) {
            text.setLength(0);
            appendFeature(layer, feature, names, text);
            writer.append(separator).append(text);
            separator = ",\n";
        }
        writer.append("\n]}\n").flush();
    }

    /**
     * Names a system by its EPSG code, or else by its WKT, which GDAL accepts as a name. GDAL takes a file that names
     * no system for WGS 84.
     */
    private static String crsName(Crs crs, Consumer<Note> notes) {
        if (crs.epsgCode().isPresent()) {
            return "urn:ogc:def:crs:EPSG::" + crs.epsgCode().getAsInt();
        }
        notes.accept(NoteCode.UNSTATED_CRS.note(
                "GeoJSON has no standard name for {}; GDAL and QGIS read the definition given, but other"
                        + " programs may assume WGS 84",
                crs.isPlanar() ? "planar coordinates" : crs.name()));
        return CrsText.of(crs).orElseThrow();
    }

    private static void appendFeature(OutputLayer layer, Feature feature, List<String> names, StringBuilder text) {
        text.append("{\"type\":\"Feature\",\"properties\":{");
        for (int column = 0; column < names.size(); column++) {
            appendValue(names.get(column), text.append(column == 0 ? "" : ","));
            appendValue(feature.values().get(column), text.append(':'));
        }
        if (!layer.isLocated(feature)) {
            text.append("},\"geometry\":null}");
            return;
        }
        if (layer.hasPoints()) {
            layer.appendPoint(feature, text.append("},\"geometry\":{\"type\":\"Point\",\"coordinates\":["));
            text.append(']');
        } else {
            text.append("},\"geometry\":{\"type\":\"MultiPolygon\",\"coordinates\":");
            PolygonText.GEOJSON.appendParts(layer.geometry(feature), text);
        }
        text.append("}}");
    }

    private static void appendValue(@Nullable Object value, StringBuilder text) {
        if (value instanceof String string) {
            JsonStringEncoder.getInstance().quoteAsString(string, text.append('"'));
            text.append('"');
        } else if (value instanceof Double real) {
            text.append(Double.isFinite(real) ? ExactDecimals.of(real) : "null");
        } else {
            text.append(value);
        }
    }
}
