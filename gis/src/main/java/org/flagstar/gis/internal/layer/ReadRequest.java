package org.flagstar.gis.internal.layer;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.text.Encoding;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.jspecify.annotations.Nullable;

/**
 * What the caller wants from a file, and where the notes about it go.
 *
 * @param source the file's name in messages
 * @param layerName the layer to read, or null for the only one that has the wanted kind of geometry
 * @param crs the coordinate system, or null for the file's own; if one is given, the file's is not even read, as it may
 *     be faulty
 * @param charset the charset that the user names, or null; see {@link Encoding}
 * @param keyColumns if this is not empty, a table with one of these columns, or a list of names, is accepted in place
 *     of points
 * @param decimalMark the mark that the user states for numbers in text, or 0
 */
public record ReadRequest(
        String source,
        @Nullable String layerName,
        @Nullable Crs crs,
        GeometryKind wanted,
        @Nullable Charset charset,
        List<String> keyColumns,
        char decimalMark,
        Consumer<Note> notes) {
    public ReadRequest(
            String source,
            @Nullable String layerName,
            @Nullable Crs crs,
            boolean wantsPoints,
            @Nullable Charset charset,
            Consumer<Note> notes) {
        this(
                source,
                layerName,
                crs,
                wantsPoints ? GeometryKind.POINTS : GeometryKind.POLYGONS,
                charset,
                List.of(),
                (char) 0,
                notes);
    }

    public ReadRequest(
            String source, @Nullable String layerName, @Nullable Crs crs, boolean wantsPoints, Consumer<Note> notes) {
        this(source, layerName, crs, wantsPoints, null, notes);
    }

    public boolean wantsPoints() {
        return wanted == GeometryKind.POINTS;
    }

    public boolean wantsLines() {
        return wanted == GeometryKind.LINES;
    }

    public Encoding encoding() {
        return new Encoding(charset, source, this::note);
    }

    /** Whether this is the layer that was asked for. */
    public boolean namesLayer(String name) {
        return layerName != null && Words.isSameName(name, layerName);
    }

    /** Notes that the name of a layer is ignored. Formats without layers call this. */
    public void reportUnusedLayerName() {
        if (layerName != null) {
            note(NoteCode.UNUSED_LAYER_NAME.note("has just one layer, so the layer's name is ignored"));
        }
    }

    /** The exception for a fault of the file as a whole. */
    public InputException refuse(Note problem) {
        return new InputException(source, problem);
    }

    /** Passes on a note about the file. */
    public void note(Note note) {
        notes.accept(note.at(source));
    }

    public InputException refuseCrs(String where, RefusalException failure) {
        return refuse(NoteCode.BAD_CRS.note(
                "the coordinate system in {} cannot be used: {}; mend it, or state the coordinate system",
                where,
                failure.note()));
    }

    /**
     * Chooses the layer that was asked for, or else the only one, or else the only fitting one.
     *
     * @param fitting the layers that have the wanted kind of geometry
     */
    public String chooseLayer(List<String> names, List<String> fitting) throws InputException {
        return chooseLayer(names, fitting, kind());
    }

    /** What is wanted, in a message. */
    public String kind() {
        return wanted.name().toLowerCase(Locale.ROOT);
    }

    /** The same for layers that fit by having another kind of content, such as "costs". */
    public String chooseLayer(List<String> names, List<String> fitting, String kind) throws InputException {
        if (layerName != null) {
            int index = Words.indexOfName(names, layerName);
            if (index < 0) {
                throw refuse(NoteCode.NO_MATCH.note(
                        "has no layer {}; it has {}", Words.quote(layerName), Words.list(names)));
            }
            return names.get(index);
        }
        if (names.size() == 1) {
            return names.get(0);
        }

        if (fitting.isEmpty()) {
            throw refuse((wantsPoints() ? NoteCode.NO_POINTS : NoteCode.NO_MATCH)
                    .note("has no layer of {}; it has {}", kind, Words.list(names)));
        }
        if (fitting.size() > 1) {
            throw refuse(NoteCode.SEVERAL_LAYERS.note(
                    "has several layers of {}: {}; choose one", kind, Words.list(fitting)));
        }
        note(NoteCode.CHOSEN_LAYER.note("reading {}, its only layer of {}", Words.quote(fitting.get(0)), kind));
        return fitting.get(0);
    }
}
