package org.flagstar.app.job;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Suggests what a mistyped option or value was meant to be: a known word that is one edit away or, failing that, one
 * that begins or ends with it. Picocli's own suggestions compare only the first two letters of options, and no values.
 */
public final class Suggestion {
    private Suggestion() {}

    /** The end of a refusal, such as "; did you mean --effort?". Empty if nothing is close. */
    public static String of(String typed, List<String> known) {
        String word = normalised(typed);
        boolean isKnown = known.stream().anyMatch(name -> normalised(name).equals(word));
        List<String> meant = known.stream()
                .filter(name -> isKnown ? normalised(name).equals(word) : isOneEditApart(word, normalised(name)))
                .toList();
        if (meant.isEmpty() && word.length() >= 2) {
            meant = known.stream()
                    .filter(name -> normalised(name).startsWith(word)
                            || normalised(name).endsWith(word))
                    .toList();
        }
        return meant.isEmpty() ? "" : "; did you mean " + either(meant) + "?";
    }

    /** Joins words as in "a, b or c". */
    static String either(List<String> words) {
        int last = words.size() - 1;
        return last == 0 ? words.get(0) : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
    }

    /** The word in lower case and without dashes, underscores and spaces, which people often get wrong. */
    private static String normalised(String word) {
        return word.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    }

    /**
     * Whether one letter is added, dropped, changed or moved. That is so if deleting at most one letter from each word
     * makes them equal.
     */
    private static boolean isOneEditApart(String a, String b) {
        return Math.abs(a.length() - b.length()) <= 1 && !Collections.disjoint(withOneDeletion(a), withOneDeletion(b));
    }

    /** The word without each of its letters in turn, and the word itself. */
    private static List<String> withOneDeletion(String word) {
        return IntStream.rangeClosed(0, word.length())
                .mapToObj(i -> new StringBuilder(word).delete(i, i + 1).toString())
                .toList();
    }
}
