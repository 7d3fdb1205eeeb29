package org.flagstar.gis.internal.job.sites;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.flagstar.gis.Feature;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;

/**
 * Collects the notes of a job while it is posed and solved, and the features that it skips. It also holds the one rule
 * for doubtful input: a note that raises a {@link Doubt} ends the job, unless the user has accepted that doubt. Not
 * thread-safe.
 */
public final class RunLog implements Consumer<Note> {
    private final Set<Doubt> accepted;
    private final List<Note> notes = new ArrayList<>();
    private final Map<Integer, Note> skipped = new TreeMap<>();

    /** Carries a refusal out of code that only expects to leave a note. The job turns it into an InputException. */
    public static final class UnacceptedDoubt extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final Note note;

        private UnacceptedDoubt(Note note) {
            super(note.message());
            this.note = note;
        }

        public Note note() {
            return note;
        }
    }

    public RunLog(Set<Doubt> accepted) {
        this.accepted = accepted;
    }

    /**
     * Adds a note.
     *
     * @throws UnacceptedDoubt if it raises a doubt that has not been accepted
     */
    @Override
    public void accept(Note note) {
        notes.add(checked(note));
    }

    /** The note as {@link #accept} would keep it, for one that belongs to a single run of a range. */
    public Note checked(Note note) {
        if (note.doubt().filter(doubt -> !accepted.contains(doubt)).isPresent()) {
            throw new UnacceptedDoubt(note);
        }
        return note.accepted();
    }

    void skip(Feature feature, Note reason) {
        skipped.put(feature.number(), reason);
    }

    public List<Note> notes() {
        return List.copyOf(notes);
    }

    /** Why features were left out, in the order of the file, at whichever step each failed. */
    public List<Note> skipped() {
        return List.copyOf(skipped.values());
    }
}
