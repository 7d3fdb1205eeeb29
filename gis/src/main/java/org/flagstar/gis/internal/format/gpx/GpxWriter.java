package org.flagstar.gis.internal.format.gpx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.flagstar.gis.Feature;
import org.flagstar.gis.internal.format.xml.Placemarks;
import org.flagstar.gis.internal.format.xml.XmlText;
import org.flagstar.gis.internal.layer.OutputLayer;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/**
 * Writes GPX 1.1: points as waypoints, a walk through them as a route, and polygons as tracks with a segment for each
 * ring.
 */
public final class GpxWriter {
    /** Attributes are extensions in GDAL's namespace, where QGIS looks for them. */
    private static final String ROOT =
            "<gpx version=\"1.1\" creator=\"Flagstar\" xmlns=\"http://www.topografix.com/GPX/1/1\" xmlns:ogr=\"http://osgeo.org/gdal\">\n";
    /** Matches any character outside a set that every edition of XML allows in a name. */
    private static final Pattern NOT_OF_A_NAME = Pattern.compile(
            "[^\\w\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0131\u0141-\u0148\u014a-\u017e\u03b1-\u03ce\u0410-\u044f\u3041-\u3094\u30a1-\u30fa\u4e00-\u9fa5\uac00-\ud7a3]");

    private GpxWriter() {}

    public static void write(OutputLayer layer, OutputStream out, Consumer<Note> notes) throws IOException {
        Placemarks placemarks = new Placemarks(layer);
        List<String> elements = elementsFor(
                layer.columnNames(name -> placemarks.nameColumn() < 0 && name.equalsIgnoreCase("name"), notes), notes);
        XmlText text = new XmlText();
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        writer.append(XmlText.DECLARATION).append(ROOT);
        int unlocated = 0;
        for (Feature feature : layer.features()) {
            if (!layer.isLocated(feature)) {
                unlocated++;
                continue;
            }
            writer.append(layer.hasPoints() ? "<wpt " + attributesOf(placemarks.lonLatOf(feature)) + ">" : "<trk>");
            writer.append("<name>" + text.of(placemarks.nameOf(feature)) + "</name><extensions>");
            for (int column = 0; column < elements.size(); column++) {
                Object value = feature.values().get(column);
                if (column != placemarks.nameColumn() && value != null && XmlText.isPresent(value)) {
                    writer.append(
                            "<" + elements.get(column) + ">" + text.of(value) + "</" + elements.get(column) + ">");
                }
            }
            writer.append("</extensions>");
            for (Polygon polygon : Polygons.partsOf(layer.geometry(feature))) {
                for (LinearRing ring : Polygons.ringsOf(polygon)) {
                    writer.append("<trkseg>");
                    for (List<String> lonLat :
                            placemarks.lonLatsOf(ring, ring.equalsExact(polygon.getExteriorRing()))) {
                        writer.append("<trkpt " + attributesOf(lonLat) + "/>");
                    }
                    writer.append("</trkseg>");
                }
            }
            writer.append(layer.hasPoints() ? "</wpt>\n" : "</trk>\n");
        }
        if (placemarks.hasWalks()) {
            writeRoutes(layer, placemarks, writer);
        }
        writer.append("</gpx>\n").flush();
        if (unlocated > 0) {
            notes.accept(NoteCode.SKIPPED_FEATURE.note(
                    "GPX cannot hold a row without coordinates, so it lacks {}; other formats have every row",
                    unlocated));
        }
        placemarks.reportConversion(notes);
        text.reportReplaced(notes);
    }

    private static void writeRoutes(OutputLayer layer, Placemarks placemarks, Writer writer) throws IOException {
        // Characters that are replaced in these names have been noted for the waypoints already.
        XmlText text = new XmlText();
        int routes = 0;
        for (Feature feature : layer.features()) {
            long stop = placemarks.stopOf(feature);
            if (stop == 1) {
                writer.append(routes++ > 0 ? "</rte>\n" : "").append("<rte><name>walk " + routes + "</name>\n");
            }
            if (stop > 0 && routes > 0) {
                writer.append("<rtept " + attributesOf(placemarks.lonLatOf(feature)) + "><name>"
                        + text.of(placemarks.nameOf(feature)) + "</name></rtept>\n");
            }
        }
        writer.append(routes > 0 ? "</rte>\n" : "");
    }

    /** GPX's schema allows -180 but not 180. The point stays on its side, a tenth of a millimetre short of the line. */
    private static String attributesOf(List<String> lonLat) {
        String longitude = lonLat.get(0);
        return "lat=\"" + lonLat.get(1) + "\" lon=\"" + (longitude.startsWith("180") ? "179.999999999" : longitude)
                + "\"";
    }

    private static List<String> elementsFor(List<String> names, Consumer<Note> notes) {
        Set<String> taken = new HashSet<>(names);
        List<String> elements = new ArrayList<>();
        for (String name : names) {
            String element = NOT_OF_A_NAME.matcher(name).replaceAll("_").replaceFirst("^\\d", "_$0");
            if (!element.equals(name)) {
                element = Words.uniqueName(element, taken::add);
                notes.accept(NoteCode.RENAMED.note(
                        "the attribute {} is written as {}, as XML allows no such name",
                        Words.quote(name),
                        Words.quote(element)));
            }
            elements.add("ogr:" + element);
        }
        return elements;
    }
}
