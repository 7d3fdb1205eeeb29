package org.flagstar.gis.internal.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import tools.jackson.core.io.NumberOutput;

/** Shows what a file holds in a message of one short line. */
public final class Words {
    private static final int MAX_LENGTH = 60;
    private static final int MAX_LISTED = 12;

    private Words() {}

    /** An attribute's value in full, the same on every JDK. */
    public static String spell(Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return new BigDecimal(NumberOutput.toString(number, true))
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return value.toString();
    }

    /** A text cut short and kept to one line. */
    public static String shorten(String text) {
        String shown = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text;
        return shown.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    public static String quote(String text) {
        return "'" + shorten(text) + "'";
    }

    /** A name, with the least number from 2 after it if it is not free as it stands. */
    public static String numbered(String name, Predicate<String> isFree) {
        String free = name;
        for (int copy = 2; !isFree.test(free); copy++) {
            free = name + "_" + copy;
        }
        return free;
    }

    /** The first few in quotes, and a count of the rest. */
    public static String list(Collection<String> texts) {
        String first = texts.stream().limit(MAX_LISTED).map(Words::quote).collect(Collectors.joining(", "));
        return texts.size() > MAX_LISTED ? first + " and " + (texts.size() - MAX_LISTED) + " more" : first;
    }

    /** The texts, with those most like the wanted one first. */
    public static List<String> closestFirst(List<String> texts, String wanted) {
        return texts.stream()
                .sorted(Comparator.comparingInt(text -> distance(text, wanted)))
                .toList();
    }

    /** From 0, for a text that differs only in case, to 3. */
    public static int distance(String text, String wanted) {
        String have = text.toLowerCase(Locale.ROOT);
        String want = wanted.toLowerCase(Locale.ROOT);
        if (have.contains(want)) {
            return have.equals(want) ? 0 : 1;
        }
        return have.regionMatches(0, want, 0, 2) ? 2 : 3;
    }

    /** What follows the first of so many things, where only that one is named. */
    public static String andMore(long count) {
        return count > 1 ? " and " + (count - 1) + " more" : "";
    }

    /** A name as files are joined by it: on one line, without blanks around it, and with each accent composed. */
    public static String asName(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ")
                .strip();
    }

    /** As a percentage to four digits. It is rounded down, so that only all of it is 100%. */
    public static String share(double share) {
        return Rounded.toDigits(share, share < 1 - 1e-13 ? 14 : 17)
                        .round(new MathContext(4, RoundingMode.DOWN))
                        .movePointRight(2)
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }
}
