package org.flagstar.placement.internal.solve.assignment;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.flagstar.placement.internal.model.Assignment;

/** An assignment that keeps what was counted from it, as the score, the tables and the report all ask for that. */
abstract class CachingAssignment implements Assignment {
    private final Map<Object, CountedWeight> known = new HashMap<>();

    /** The answer to a question, which is worked out the first time that an equal one is asked. */
    final CountedWeight cached(Object question, Supplier<CountedWeight> answer) {
        synchronized (known) {
            return known.computeIfAbsent(question, same -> answer.get());
        }
    }
}
