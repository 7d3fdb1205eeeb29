package org.flagstar.gis;

import java.io.IOException;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;

/** An input that cannot be used. The message is one line, fit for users, that names the file and the place in it. */
public final class InputException extends IOException {
    private static final long serialVersionUID = 1L;

    private final Note note;

    /** Its message is the note's, which should name the file. */
    public InputException(Note note) {
        super(note.message());
        this.note = note;
    }

    /** A fault at a place, such as a file, whose name begins the message. */
    public InputException(String place, Note problem) {
        this(problem.at(place));
    }

    /** A fault of the input as a whole. */
    public InputException(String source, String problem) {
        this(source, NoteCode.UNUSABLE_INPUT.note("{}", problem));
    }

    /** A fault in one line, counted from 1. */
    public InputException(String source, int line, String problem) {
        this(source + ", line " + line, problem);
    }

    /** Why the input is refused. */
    public Note note() {
        return note;
    }
}
