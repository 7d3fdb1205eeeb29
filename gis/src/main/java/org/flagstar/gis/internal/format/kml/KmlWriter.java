package org.flagstar.gis.internal.format.kml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipOutputStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.internal.format.xml.Placemarks;
import org.flagstar.gis.internal.format.xml.XmlText;
import org.flagstar.gis.internal.format.zip.ZipArchive;
import org.flagstar.gis.internal.layer.OutputLayer;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.placement.Note;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** Writes a KML 2.2 document, one placemark a line, with a schema for the attributes. */
public final class KmlWriter {
    /** The style of polygons. Without it Google Earth would fill them with solid white, and hide the ground. */
    private static final String OUTLINE =
            "<Style id=\"outline\"><LineStyle><color>ff00ffff</color><width>2</width></LineStyle><PolyStyle><color>2000ffff</color></PolyStyle></Style>\n";

    private final OutputLayer layer;
    private final Placemarks placemarks;
    private final XmlText text = new XmlText();
    private final Writer out;

    private KmlWriter(OutputLayer layer, OutputStream out) {
        this.layer = layer;
        this.placemarks = new Placemarks(layer);
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    }

    public static void write(OutputLayer layer, OutputStream out, Consumer<Note> notes) throws IOException {
        new KmlWriter(layer, out).document(notes);
    }

    /** Writes the same document in a KMZ archive. */
    public static void writeZipped(OutputLayer layer, OutputStream out, Consumer<Note> notes) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out, UTF_8);
        ZipArchive.startEntry(zip, "doc.kml");
        write(layer, zip, notes);
        zip.finish();
        out.flush();
    }

    private void document(Consumer<Note> notes) throws IOException {
        List<String> names =
                layer.columnNames(name -> placemarks.nameColumn() < 0 && name.equalsIgnoreCase("name"), notes).stream()
                        .map(text::of)
                        .toList();
        int[] columns = IntStream.range(0, names.size())
                .filter(column -> column != placemarks.nameColumn())
                .toArray();
        BitSet isWide = layer.columnsWith(value -> value instanceof Long whole && whole != whole.intValue());
        out.append(XmlText.DECLARATION).append("<kml xmlns=\"http://www.opengis.net/kml/2.2\">\n<Document>\n");
        out.append(layer.hasPoints() ? "<name>points</name>\n" : "<name>cells</name>\n" + OUTLINE)
                .append("<Schema name=\"attributes\" id=\"attributes\">\n");
        for (int column : columns) {
            out.append("<SimpleField name=\"" + names.get(column) + "\" type=\"" + typeOf(column, isWide) + "\"/>\n");
        }
        out.append("</Schema>\n");
        for (Feature feature : layer.features()) {
            out.append("<Placemark><name>" + text.of(placemarks.nameOf(feature)) + "</name>")
                    .append(layer.hasPoints() ? "" : "<styleUrl>#outline</styleUrl>");
            out.append("<ExtendedData><SchemaData schemaUrl=\"#attributes\">");
            for (int column : columns) {
                Object value = feature.values().get(column);
                if (value != null && XmlText.isPresent(value)) {
                    out.append("<SimpleData name=\"" + names.get(column) + "\">"
                            + text.of(value instanceof Boolean truth ? (Object) (truth ? 1 : 0) : value)
                            + "</SimpleData>");
                }
            }
            out.append("</SchemaData></ExtendedData>");
            geometry(feature);
            out.append("</Placemark>\n");
        }
        out.append("</Document>\n</kml>\n").flush();
        placemarks.reportConversion(notes);
        text.reportReplaced(notes);
    }

    /** KML's integers have 32 bits, and GDAL would truncate a longer one, so a column that has one is text. */
    private String typeOf(int column, BitSet isWide) {
        return switch (layer.fields().get(column).type()) {
            case TEXT -> "string";
            case REAL -> "double";
            case BOOLEAN -> "bool";
            case INTEGER -> isWide.get(column) ? "string" : "int";
        };
    }

    private void geometry(Feature feature) throws IOException {
        if (!layer.isLocated(feature)) {
            return;
        }
        if (layer.hasPoints()) {
            out.append(
                    "<Point><coordinates>" + String.join(",", placemarks.lonLatOf(feature)) + "</coordinates></Point>");
            return;
        }
        out.append("<MultiGeometry>");
        for (Polygon polygon : Polygons.partsOf(layer.geometry(feature))) {
            out.append("<Polygon><tessellate>1</tessellate>");
            boolean isShell = true;
            for (LinearRing ring : Polygons.ringsOf(polygon)) {
                String boundary = isShell ? "outerBoundaryIs>" : "innerBoundaryIs>";
                out.append("<" + boundary + "<LinearRing><coordinates>");
                out.append(placemarks.lonLatsOf(ring, isShell).stream()
                        .map(lonLat -> String.join(",", lonLat))
                        .collect(Collectors.joining(" ")));
                out.append("</coordinates></LinearRing></" + boundary);
                isShell = false;
            }
            out.append("</Polygon>");
        }
        out.append("</MultiGeometry>");
    }
}
