package org.flagstar.placement;

/**
 * An input that cannot be used, as opposed to a fault in Flagstar. Only this exception makes a job skip a feature or
 * blame a file.
 */
public final class RefusalException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final Note note;

    /** Its message is the note's. */
    public RefusalException(Note note) {
        super(note.message());
        this.note = note;
    }

    /** Why the input is refused. */
    public Note note() {
        return note;
    }
}
