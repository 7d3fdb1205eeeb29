package org.flagstar.gis.internal.job;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.flagstar.gis.internal.job.sites.RunLog;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;

/**
 * What a job knows of doubtful input before it is posed. Immutable.
 *
 * @param accepted the kinds that count as they stand
 * @param pending doubts whose evidence is gone once the files are read, as with rows that a condition leaves out
 */
public record Doubts(Set<Doubt> accepted, List<Note> pending) {
    static final Doubts NONE = new Doubts(Set.of(), List.of());

    public Doubts accepting(Doubt doubt) {
        Set<Doubt> all = EnumSet.of(doubt);
        all.addAll(accepted);
        return new Doubts(all, pending);
    }

    public Doubts withPending(List<Note> notes) {
        return new Doubts(accepted, List.copyOf(notes));
    }

    /** Starts a job's log by raising the pending doubts. */
    RunLog openLog() {
        RunLog log = new RunLog(accepted);
        pending.forEach(log);
        return log;
    }
}
