package org.flagstar.gis.internal.format.kml;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.xml.XmlCursor;
import org.flagstar.gis.internal.format.xml.XmlText;
import org.flagstar.gis.internal.format.zip.ZipArchive;
import org.flagstar.gis.internal.layer.FileLimits;
import org.flagstar.gis.internal.layer.LayerBuilder;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/** Reads the placemarks of a KML or KMZ file: all of them, or those in the folder that is named as the layer. */
public final class KmlReader {
    private static final Set<String> WHOLE_TYPES = Set.of("int", "uint", "short", "ushort", "long");
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,18}");

    private final ReadRequest request;
    private final LayerBuilder layer;
    private final Set<String> folders = new LinkedHashSet<>();
    /** The types of the schemas' fields, by name. */
    private final Map<String, String> types = new HashMap<>();

    private final Deque<Link> links = new ArrayDeque<>();
    private boolean hasChosenFolder;

    /**
     * An element's position in the tree: the name of its innermost folder, if any, and whether it is within the
     * requested layer.
     */
    private record Scope(@Nullable String folder, boolean isChosen) {}

    /** A document that a NetworkLink refers to, and the scope of that link. */
    private record Link(String target, Scope scope) {}

    private KmlReader(ReadRequest request) {
        this.request = request;
        this.layer = new LayerBuilder(request.source(), request.wantsPoints());
    }

    public static boolean recognises(String root) {
        return List.of("kml", "Document", "Folder", "Placemark").contains(root);
    }

    public static Layer read(XmlCursor root, ReadRequest request) throws IOException {
        KmlReader reader = new KmlReader(request);
        reader.feature(root, new Scope(null, request.layerName() == null), "");
        return reader.build(List.copyOf(reader.links));
    }

    /** Reads an archive's main document, and those in it that are linked to, as GDAL writes one for each layer. */
    public static Layer read(ZipArchive kmz, ReadRequest request) throws IOException {
        List<String> documents = kmz.namesEndingIn(".kml");
        List<String> atRoot =
                documents.stream().filter(name -> !name.contains("/")).toList();
        List<String> mains = kmz.has("doc.kml") ? List.of("doc.kml") : atRoot.isEmpty() ? documents : atRoot;
        KmlReader reader = new KmlReader(request);
        mains.forEach(main -> reader.links.add(new Link(main, new Scope(null, request.layerName() == null))));
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<Link> outside = new ArrayList<>();
        for (Link link = reader.links.poll(); link != null; link = reader.links.poll()) {
            Link current = link;
            if (!kmz.has(link.target())
                    || !link.target().toLowerCase(Locale.ROOT).endsWith(".kml")) {
                outside.add(link);
            } else if (seen.add(link.target())) {
                XmlCursor.read(kmz.bytesOf(link.target()), request.encoding(), request.source(), root -> {
                    reader.feature(root, current.scope(), current.target());
                    return reader;
                });
            }
        }
        return reader.build(outside);
    }

    private Layer build(List<Link> unread) throws InputException {
        if (request.layerName() != null && !hasChosenFolder) {
            throw request.refuse(NoteCode.NO_MATCH.note(
                    "has no folder {}; it has {}",
                    Words.quote(request.layerName()),
                    folders.isEmpty() ? "none" : Words.list(folders)));
        }
        if (unread.stream().anyMatch(link -> link.scope().isChosen())) {
            Note note = NoteCode.SKIPPED_FEATURE.note(
                    "its links to other files are never followed; save what they show into the file itself");
            if (layer.size() == 0) {
                throw request.refuse(NoteCode.EMPTY.note("has no placemarks, and {}", note));
            }
            request.note(note);
        }
        return layer.build(request.crs() != null ? request.crs() : Crs.wgs84());
    }

    /**
     * Reads the element just entered.
     *
     * @param document the name of the archive's entry that is being read, from which links are resolved
     */
    private void feature(XmlCursor xml, Scope scope, String document) throws IOException {
        switch (xml.name()) {
            case "kml", "Document", "Folder" -> container(xml, scope, document);
            case "Placemark" -> {
                if (scope.isChosen()) {
                    placemark(xml, scope);
                } else {
                    xml.skip();
                }
            }
            case "Schema" -> {
                while (xml.nextChild("SimpleField")) {
                    types.put(xml.attribute("name"), xml.attribute("type").replace("xsd:", ""));
                    xml.skip();
                }
            }
            case "NetworkLink" ->
                xml.textOrLeaves((name, text) -> {
                    if (name.equals("href")) {
                        links.add(new Link(ZipArchive.resolve(document, text.strip()), scope));
                    }
                });
            default -> xml.skip();
        }
    }

    private void container(XmlCursor xml, Scope outer, String document) throws IOException {
        boolean isFolder = xml.name().equals("Folder");
        Scope scope = outer;
        while (xml.nextChild()) {
            if (xml.name().equals("name")) {
                String name = xml.text().strip();
                boolean isNamed = request.namesLayer(name);
                folders.add(name);
                hasChosenFolder |= isNamed;
                scope = new Scope(isFolder ? name : outer.folder(), outer.isChosen() || isNamed);
            } else {
                feature(xml, scope, document);
            }
        }
    }

    private void placemark(XmlCursor xml, Scope scope) throws IOException {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        List<LayerBuilder.GeometryReader> shapes = new ArrayList<>();
        while (xml.nextChild()) {
            String element = xml.name();
            switch (element) {
                case "name", "description", "address" -> {
                    String text = xml.text();
                    put(values, element, text.contains("\n") ? text.strip() : text);
                }
                case "ExtendedData" -> data(xml, values);
                default -> {
                    if (KmlShapes.ELEMENTS.contains(element)) {
                        shapes.add(new KmlShapes(xml, layer).read());
                    } else {
                        xml.skip();
                    }
                }
            }
        }
        if (scope.folder() != null) {
            put(values, "folder", scope.folder());
        }
        layer.add(values, () -> KmlShapes.joined(shapes));
    }

    private void data(XmlCursor xml, Map<String, @Nullable Object> values) throws IOException {
        while (xml.nextChild()) {
            String name = xml.attribute("name");
            switch (xml.name()) {
                case "SchemaData" -> data(xml, values);
                case "SimpleData" -> put(values, name, typed(xml.text(), types.getOrDefault(name, "string")));
                case "Data" -> {
                    while (xml.nextChild("value")) {
                        put(values, name, xml.text());
                    }
                }
                default -> put(values, xml.name(), xml.textOrLeaves((leaf, text) -> put(values, leaf, text)));
            }
        }
    }

    /**
     * Adds a value that is not empty. A name that is taken gets a number after it, unless the value is the same too.
     */
    private static void put(Map<String, @Nullable Object> values, String name, Object value) {
        if (!value.equals("") && !value.equals(values.get(name)) && values.size() <= FileLimits.FIELDS) {
            values.put(Words.uniqueName(name, free -> !values.containsKey(free)), value);
        }
    }

    /** Converts a value to the type that its schema states. One that does not fit stays text. */
    private static Object typed(String text, String type) {
        String bare = text.strip();
        if (WHOLE_TYPES.contains(type) && WHOLE.matcher(bare).matches()) {
            return Long.parseLong(bare);
        }
        if (List.of("float", "double").contains(type) && Double.isFinite(XmlText.numberOrNaN(bare))) {
            return Double.parseDouble(bare);
        }
        return type.startsWith("bool") && List.of("true", "false", "1", "0").contains(bare)
                ? (Object) (bare.equals("true") || bare.equals("1"))
                : text;
    }
}
