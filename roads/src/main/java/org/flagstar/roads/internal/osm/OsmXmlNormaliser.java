package org.flagstar.roads.internal.osm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.LongHashSet;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.roads.internal.graph.RoadGraph;

/**
 * Copies OpenStreetMap XML into the form that GraphHopper requires: nodes before ways, each once, with positive IDs.
 * Overpass may put ways before nodes, repeat them, or give a way's coordinates inside it. Editors give new objects
 * negative IDs, and keep deleted ones.
 */
final class OsmXmlNormaliser {

    private static final Pattern MARKUP = Pattern.compile("[<&\"\\p{Cntrl}]");
    /** So many bytes at the end are searched for the closing tag, to tell a malformed file from a truncated one. */
    private static final int TAIL_BYTES = 1 << 12;

    private final XMLStreamReader xml;
    private final Writer nodes;
    private final Writer ways;
    private final LongHashSet nodeIds = new LongHashSet();
    private final LongHashSet wayIds = new LongHashSet();
    private final WayLocations locations = new WayLocations();

    /** The kind and ID of the object that was read last, and its version. */
    private String lastObject = "";

    private String lastVersion = "";

    private OsmXmlNormaliser(XMLStreamReader xml, Writer nodes, Writer ways) {
        this.xml = xml;
        this.nodes = nodes;
        this.ways = ways;
    }

    /** The ways are held in the buffer file until all the nodes have been written. */
    static void copy(OsmFile osm, Path copy, Path wayBuffer) throws IOException {
        try (Writer nodes = Files.newBufferedWriter(copy, UTF_8)) {
            nodes.write("<osm>\n");
            try (Reader text = textOf(osm.path());
                    Writer ways = Files.newBufferedWriter(wayBuffer, UTF_8)) {
                new OsmXmlNormaliser(parser().createXMLStreamReader(text), nodes, ways).copyRoot();
            } catch (XMLStreamException e) {
                throw hasClosingTag(osm)
                        ? NoteCode.MALFORMED.refusal(
                                "line {}: is not well-formed XML",
                                e.getLocation() == null ? 1 : e.getLocation().getLineNumber())
                        : OsmFile.cutOff();
            }
            try (Reader ways = Files.newBufferedReader(wayBuffer, UTF_8)) {
                ways.transferTo(nodes);
            }
            nodes.write("</osm>\n");
        }
    }

    /** Only names go beyond ASCII, and they are not used, so a wrong guess at the encoding does no harm. */
    private static Reader textOf(Path file) throws IOException {
        InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
        bytes.mark(1);
        boolean isUtf16 = bytes.read() >= 0xFE;
        bytes.reset();
        Reader text = new BufferedReader(new InputStreamReader(bytes, isUtf16 ? UTF_16 : UTF_8));
        int first;
        do {
            text.mark(1);
            first = text.read();
        } while (first >= 0 && first != '<');
        text.reset();
        return text;
    }

    /** DTDs are off, so no entity is fetched or expanded, and the limits would only count a large file's ampersands. */
    private static XMLInputFactory parser() {
        XMLInputFactory parser = XMLInputFactory.newDefaultFactory();
        parser.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        parser.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        return parser;
    }

    private static boolean hasClosingTag(OsmFile osm) throws IOException {
        try (InputStream bytes = Files.newInputStream(osm.path())) {
            bytes.skipNBytes(Math.max(0, osm.size() - TAIL_BYTES));
            return new String(bytes.readAllBytes(), ISO_8859_1)
                    .replace("\0", "")
                    .contains("</osm>");
        }
    }

    private void copyRoot() throws XMLStreamException, IOException {
        String root = nextChild() ? xml.getLocalName() : "";
        if (root.equals("osmChange")) {
            throw NoteCode.UNKNOWN_FORMAT.refusal(
                    "is a change file, which has only what was edited; apply it to its extract with: {}",
                    OsmFile.osmium("apply-changes EXTRACT"));
        }
        if (!root.equals("osm")) {
            throw OsmFile.ofAnotherKind();
        }
        while (nextChild()) {
            requireOneVersion();
            boolean isDeleted =
                    attribute("action").equals("delete") || attribute("visible").equals("false");
            switch (isDeleted ? "" : xml.getLocalName()) {
                case "node" -> copyNode();
                case "way" -> copyWay();
                case "remark" -> requireNoError(xml.getElementText());
                default -> skip();
            }
        }
        for (long node : locations.sortedNodes()) {
            write(
                    node,
                    startOfNode(
                            node,
                            locations.latitude(node) / RoadGraph.UNITS_PER_DEGREE,
                            locations.longitude(node) / RoadGraph.UNITS_PER_DEGREE));
        }
        // Reading to the end refuses two concatenated files, of which only the first would be used.
        while (xml.hasNext()) {
            xml.next();
        }
    }

    /** A history file has the same root as any other, and lists the versions of an object one after another. */
    private void requireOneVersion() {
        String object = xml.getLocalName() + attribute("id");
        String version = attribute("version");
        if (object.equals(lastObject) && !version.equals(lastVersion) && !version.isEmpty() && !lastVersion.isEmpty()) {
            throw OsmFile.withHistory();
        }
        lastObject = object;
        lastVersion = version;
    }

    /** Overpass ends a result that it could not finish with a remark, and still closes it. */
    private static void requireNoError(String remark) {
        if (remark.contains("runtime error")) {
            throw NoteCode.CUT_OFF.refusal("is cut off, as its query ran out of time or memory; export a smaller area");
        }
    }

    private void copyNode() throws XMLStreamException, IOException {
        long id = id("id");
        StringBuilder node = startOfNode(id, degrees("lat", 90), degrees("lon", 180));
        while (nextChild()) {
            appendTag(node);
            skip();
        }
        write(id, node);
    }

    private static StringBuilder startOfNode(long id, double latitude, double longitude) {
        return new StringBuilder("<node id=\"" + id + "\" lat=\"" + latitude + "\" lon=\"" + longitude + "\">");
    }

    private void write(long id, StringBuilder node) throws IOException {
        if (nodeIds.add(id)) {
            nodes.append(node).append("</node>\n");
        }
    }

    private void copyWay() throws XMLStreamException, IOException {
        long id = id("id");
        StringBuilder way = new StringBuilder("<way id=\"" + id + "\">");
        StringBuilder tags = new StringBuilder();
        boolean mayBeRoad = false;
        while (nextChild()) {
            if (xml.getLocalName().equals("nd")) {
                if (attribute("ref").isEmpty() && !attribute("lat").isEmpty()) {
                    throw NoteCode.MALFORMED.refusal(
                            "line {}: a way's nodes have no IDs, so its junctions are unknown; end the Overpass query with \"out body geom\"",
                            xml.getLocation().getLineNumber());
                }
                long node = id("ref");
                way.append("<nd ref=\"").append(node).append("\"/>");
                if (!attribute("lat").isEmpty()) {
                    locations.put(node, (int) Math.round(RoadGraph.UNITS_PER_DEGREE * degrees("lat", 90)), (int)
                            Math.round(RoadGraph.UNITS_PER_DEGREE * degrees("lon", 180)));
                }
            }
            appendTag(tags);
            mayBeRoad |= RoadRules.KEYS_OF_ROADS.contains(attribute("k"));
            skip();
        }
        if (mayBeRoad && wayIds.add(id)) {
            ways.append(way).append(tags).append("</way>\n");
        }
    }

    private void appendTag(StringBuilder element) {
        if (xml.getLocalName().equals("tag")) {
            element.append("<tag k=\"")
                    .append(withoutMarkup("k"))
                    .append("\" v=\"")
                    .append(withoutMarkup("v"))
                    .append("\"/>");
        }
    }

    private String withoutMarkup(String name) {
        return MARKUP.matcher(attribute(name)).replaceAll(" ");
    }

    private String attribute(String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    /** Maps IDs to distinct non-negative ones: n to 2n, and -n to 2n + 1. */
    private long id(String name) {
        try {
            long id = Long.parseLong(attribute(name).strip());
            return Math.multiplyExact(2, Math.absExact(id)) + (id < 0 ? 1 : 0);
        } catch (NumberFormatException | ArithmeticException e) {
            throw badAttribute(name, "a whole number");
        }
    }

    private double degrees(String name, int limit) {
        double degrees;
        try {
            degrees = Double.parseDouble(attribute(name));
        } catch (NumberFormatException e) {
            degrees = Double.NaN;
        }
        if (!(Math.abs(degrees) <= limit)) {
            throw badAttribute(name, "a number from -" + limit + " to " + limit);
        }
        return degrees;
    }

    private RefusalException badAttribute(String name, String wanted) {
        return NoteCode.MALFORMED.refusal(
                "line {}: {} must be {}", xml.getLocation().getLineNumber(), name, wanted);
    }

    /** Advances to the next start tag and returns true, or to the next end tag and returns false. */
    private boolean nextChild() throws XMLStreamException {
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
                return event == XMLStreamConstants.START_ELEMENT;
            }
        }
        return false;
    }

    private void skip() throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            depth += nextChild() ? 1 : -1;
        }
    }
}
