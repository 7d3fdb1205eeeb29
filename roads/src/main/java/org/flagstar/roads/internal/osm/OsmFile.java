package org.flagstar.roads.internal.osm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.regex.Pattern;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;

/** An OpenStreetMap file, recognised as PBF or XML by its first bytes and not by its name. */
public record OsmFile(Path path, long size, boolean isPbf) {
    private static final long MAX_GIGABYTES = 2;
    private static final int HEAD_BYTES = 1 << 13;

    /** The length of the first blob header, followed by its type field. */
    private static final Pattern PBF = Pattern.compile("(?s)\\x00\\x00..\\n\\tOSMHeader");

    /** An opening bracket, after any byte order mark, white space and zero bytes of UTF-16. */
    private static final Pattern XML = Pattern.compile("[\\xEF\\xBB\\xBF\\xFE\\xFF\\x00\\s]*+<");

    private static final Pattern COMPRESSED = Pattern.compile("\\x1F\\x8B|BZh");

    /** The root of KML or GPX. */
    private static final Pattern ROOT_OF_LAYER = Pattern.compile("<(\\w+:)?(kml|gpx|Document|Folder|Placemark)[\\s>]");

    /**
     * Whether a file is one for {@link #at}, and no layer of lines. That includes those that neither could be, such as a
     * compressed extract or a pipe, as {@link #at} knows their cures.
     */
    public static boolean recognises(Path path) throws IOException {
        if (!Files.isRegularFile(path) || Files.size(path) > MAX_GIGABYTES << 30) {
            return true;
        }
        String head = headOf(path);
        return PBF.matcher(head).lookingAt()
                || COMPRESSED.matcher(head).lookingAt()
                || (XML.matcher(head).lookingAt()
                        && !ROOT_OF_LAYER.matcher(head.replace("\0", "")).find());
    }

    private static String headOf(Path path) throws IOException {
        try (InputStream bytes = Files.newInputStream(path)) {
            return new String(bytes.readNBytes(HEAD_BYTES), ISO_8859_1);
        }
    }

    public static OsmFile at(Path path) throws IOException {
        BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
        if (!file.isRegularFile()) {
            throw NoteCode.UNREADABLE.refusal(
                    "is {}; expected a file", file.isDirectory() ? "a folder" : "a pipe or a device");
        }
        if (file.size() > MAX_GIGABYTES << 30) {
            throw NoteCode.OVER_LIMIT.refusal(
                    "is over the limit of {} GB for roads; use a smaller extract", MAX_GIGABYTES);
        }
        String head = headOf(path);
        if (head.isEmpty()) {
            throw NoteCode.EMPTY.refusal("is empty");
        }
        if (COMPRESSED.matcher(head).lookingAt()) {
            throw NoteCode.UNKNOWN_FORMAT.refusal("is compressed; unpack it first");
        }
        boolean isPbf = PBF.matcher(head).lookingAt();
        if (!isPbf && !XML.matcher(head).lookingAt()) {
            throw ofAnotherKind();
        }
        return new OsmFile(path, file.size(), isPbf);
    }

    static RefusalException ofAnotherKind() {
        return NoteCode.UNKNOWN_FORMAT.refusal(
                "is not an OpenStreetMap file, KML or GPX; give an .osm.pbf or .osm file, or lines such as a GeoPackage");
    }

    static RefusalException cutOff() {
        return NoteCode.CUT_OFF.refusal("is cut off; download or export it again");
    }

    static RefusalException withHistory() {
        return NoteCode.UNKNOWN_FORMAT.refusal(
                "has several versions or copies of its objects, as a history file does; keep the latest with: {}",
                osmium("time-filter"));
    }

    /** The line of osmium-tool with which a refusal tells the user how to convert the file. */
    static String osmium(String command) {
        return "osmium " + command + " FILE -o new.osm.pbf";
    }

    /** The same for a file whose ways may hold the locations of their nodes, which osmium would otherwise drop. */
    static String osmiumKeepingLocations(String command) {
        return osmium(command) + " -f pbf,locations_on_ways=true";
    }
}
