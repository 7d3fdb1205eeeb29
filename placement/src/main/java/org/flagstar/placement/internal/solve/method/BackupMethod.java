package org.flagstar.placement.internal.solve.method;

import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.Problem;

/** Refuses cover by several sites, for which there is no method yet. */
record BackupMethod(Problem problem, int count) implements Method {
    @Override
    public long estimatedBytes() {
        return 0;
    }

    @Override
    public Answer solve(RunContext run) {
        throw NoteCode.CONFLICT.refusal("there is no method for cover by several sites yet");
    }
}
