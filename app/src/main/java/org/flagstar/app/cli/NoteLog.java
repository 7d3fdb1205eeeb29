package org.flagstar.app.cli;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.flagstar.app.report.Notes;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.placement.Note;

/** A run's notes. The readers' are held back until there is a result, so that a refusal is the only line. */
final class NoteLog implements Consumer<Note> {
    private final Commentary commentary;
    private final List<Note> notes = new ArrayList<>();
    private boolean isTelling;

    NoteLog(Commentary commentary) {
        this.commentary = commentary;
    }

    @Override
    public void accept(Note note) {
        notes.add(note);
        if (isTelling) {
            commentary.note(note);
        }
    }

    /** Tells the notes so far and the result's own, and from now on each as it comes. */
    void tell(Runs runs) {
        List<Note> held = new ArrayList<>(Notes.of(notes, runs.first()));
        Set<String> told = held.stream().map(Note::message).collect(Collectors.toCollection(HashSet::new));
        runs.results().stream()
                .flatMap(run -> run.notes().stream())
                .filter(note -> told.add(note.message()))
                .forEach(held::add);
        notes.clear();
        isTelling = true;
        held.forEach(this);
    }

    List<Note> all() {
        return notes;
    }
}
