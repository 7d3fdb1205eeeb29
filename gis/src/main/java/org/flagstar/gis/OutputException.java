package org.flagstar.gis;

import java.io.IOException;
import org.flagstar.placement.Note;

/** A file that could not be written. The message is one line, fit for users, that names the file and the reason. */
public final class OutputException extends IOException {
    private static final long serialVersionUID = 1L;

    private final Note note;

    /** Its message is the note's, which should name the file. */
    public OutputException(Note note, IOException cause) {
        super(note.message(), cause);
        this.note = note;
    }

    /** Why the file could not be written. */
    public Note note() {
        return note;
    }
}
