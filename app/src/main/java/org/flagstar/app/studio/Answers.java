package org.flagstar.app.studio;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The answers of the last searches, by their jobs' ids, so that a download has all that the command's file has. */
final class Answers {
    private final Map<String, StudioSearch.Answer> oldestFirst = new LinkedHashMap<>();

    synchronized void put(String job, StudioSearch.Answer answer) {
        oldestFirst.put(job, answer);
        if (oldestFirst.size() > StudioLimits.ANSWERS_KEPT) {
            oldestFirst.remove(oldestFirst.keySet().iterator().next());
        }
    }

    synchronized Optional<StudioSearch.Answer> get(String job) {
        return Optional.ofNullable(oldestFirst.get(job));
    }
}
