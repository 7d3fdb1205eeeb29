package org.flagstar.gis.internal.format.csv;

import java.util.function.Consumer;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;

/** Counts the rows of one kind, for a note that names the first. */
final class RowTally {
    private int firstLine;
    private int count;

    void add(int line) {
        firstLine = count++ == 0 ? line : firstLine;
    }

    /**
     * Passes on the note, if any row was counted.
     *
     * @param wording has a {@code {}} where ", like 2 more" goes
     */
    void report(Table table, NoteCode code, String wording, Consumer<Note> notes) {
        if (count > 0) {
            notes.accept(code.note(wording, likeMore(count)).at(table.placeOf(firstLine)));
        }
    }

    /** What follows the first of so many rows, where a note names only that one. */
    static String likeMore(int count) {
        return count == 1 ? "" : ", like " + (count - 1) + " more";
    }
}
