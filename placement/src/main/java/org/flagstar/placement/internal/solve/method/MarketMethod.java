package org.flagstar.placement.internal.solve.method;

import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.Problem;

/** Refuses the market share, for which there is no method yet. */
record MarketMethod(Problem problem, int count) implements Method {
    @Override
    public long estimatedBytes() {
        return 0;
    }

    @Override
    public Answer solve(RunContext run) {
        throw NoteCode.CONFLICT.refusal("there is no method for the market share yet");
    }
}
