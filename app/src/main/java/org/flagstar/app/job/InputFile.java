package org.flagstar.app.job;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.LayerImporter;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;

/**
 * A file to read.
 *
 * @param name what the user calls it
 */
public record InputFile(Path path, String name) {
    public static InputFile at(Path path) {
        return new InputFile(path, path.toString());
    }

    /** Its only layer of points, in the system that it states. */
    public Layer readPoints(Consumer<Note> notes) throws InputException {
        return read(null, null, true, notes);
    }

    /** What the file itself claims is kept if it can be read, as a stated system also corrects points that claim the same. */
    Layer read(@Nullable String layer, @Nullable Crs stated, boolean wantsPoints, Consumer<Note> notes)
            throws InputException {
        List<Note> firstNotes = new ArrayList<>();
        try {
            Layer read = LayerImporter.read(path, new ReadRequest(name, layer, null, wantsPoints, firstNotes::add));
            firstNotes.forEach(notes);
            return read;
        } catch (InputException refusal) {
            if (stated == null || !Files.isRegularFile(path)) {
                throw refusal;
            }
            return LayerImporter.read(path, new ReadRequest(name, layer, stated, wantsPoints, notes));
        }
    }
}
