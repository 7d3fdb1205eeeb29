package org.flagstar.app.job;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds what a mistyped word was meant to be. Picocli compares only an option's first two letters, and no values. */
public final class Suggestion {
    private Suggestion() {}

    /** The end of a refusal, such as "; did you mean --effort?". Empty if nothing is close. */
    public static String of(String typed, List<String> known) {
        String word = bare(typed);
        List<String> meant =
                known.stream().filter(name -> isSlip(word, bare(name))).toList();
        if (meant.isEmpty() && word.length() >= 2) {
            meant = known.stream()
                    .filter(name -> bare(name).startsWith(word) || bare(name).endsWith(word))
                    .toList();
        }
        return meant.isEmpty() ? "" : "; did you mean " + either(meant) + "?";
    }

    /** As in "a, b or c". */
    static String either(List<String> words) {
        int last = words.size() - 1;
        return last == 0 ? words.get(0) : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
    }

    /** Case, dashes and spaces are what people forget first. */
    private static String bare(String word) {
        return word.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    }

    /** A letter added, dropped, changed or moved: the words agree once each has lost at most one. */
    private static boolean isSlip(String a, String b) {
        return Math.abs(a.length() - b.length()) <= 1 && !Collections.disjoint(shortened(a), shortened(b));
    }

    private static List<String> shortened(String word) {
        return IntStream.rangeClosed(0, word.length())
                .mapToObj(i -> new StringBuilder(word).delete(i, i + 1).toString())
                .toList();
    }
}
