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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.core.io.NumberOutput;

/** Formats values and names, mostly so that a file's content fits into a message of one line. */
public final class Words {
    private static final int MAX_LENGTH = 60;
    private static final int MAX_LISTED = 12;

    /**
     * Soft hyphens, spaces of no width and marks of direction. Joiners are kept, as they change how Persian is spelt.
     */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\u00ad\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060\\u2066-\\u2069\\ufeff]");

    private static final Pattern BLANK = Pattern.compile("[\\p{Cc}\\p{Z}]");

    private Words() {}

    /** Formats an attribute's value in full, the same on every JDK. A number has no exponent and no trailing zeros. */
    public static String plainText(Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return new BigDecimal(NumberOutput.toString(number, true))
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return value.toString();
    }

    /** Cuts a long text short, and replaces its line ends and control characters with spaces. */
    public static String shorten(String text) {
        String shown = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text;
        return shown.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    public static String quote(String text) {
        return "'" + shorten(text) + "'";
    }

    /**
     * Makes a name unique: returns the first of name, name_2, name_3 and so on that is free.
     *
     * @param isFree may also claim the name, as {@code Set::add} does
     */
    public static String uniqueName(String name, Predicate<String> isFree) {
        String free = name;
        for (int copy = 2; !isFree.test(free); copy++) {
            free = name + "_" + copy;
        }
        return free;
    }

    /** Lists the first few texts in quotes, and counts the rest. */
    public static String list(Collection<String> texts) {
        String first = texts.stream().limit(MAX_LISTED).map(Words::quote).collect(Collectors.joining(", "));
        return texts.size() > MAX_LISTED ? first + " and " + (texts.size() - MAX_LISTED) + " more" : first;
    }

    /** Sorts texts by their {@link #distance} from the wanted one. */
    public static List<String> closestFirst(List<String> texts, String wanted) {
        return texts.stream()
                .sorted(Comparator.comparingInt(text -> distance(text, wanted)))
                .toList();
    }

    /**
     * Rates how unlike the wanted text a text is, ignoring case: 0 if they are equal, 1 if it contains the wanted one,
     * 2 if both start with the same two characters, and 3 otherwise.
     */
    public static int distance(String text, String wanted) {
        String have = text.toLowerCase(Locale.ROOT);
        String want = wanted.toLowerCase(Locale.ROOT);
        if (have.contains(want)) {
            return have.equals(want) ? 0 : 1;
        }
        return have.regionMatches(0, want, 0, 2) ? 2 : 3;
    }

    /** Returns what follows the first of several things where only that one is named, such as " and 2 more". */
    public static String andMore(long count) {
        return count > 1 ? " and " + (count - 1) + " more" : "";
    }

    /** What follows a statement about the first of so many things: nothing, or ", like 2 more". */
    public static String likeMore(long count) {
        return count > 1 ? ", like " + (count - 1) + " more" : "";
    }

    /**
     * Normalises a name, so that those which look alike compare equal: in Unicode form NFC, without invisible
     * characters, with a plain space for a no-break space, a line end or any other blank, and with none around it.
     */
    public static String asName(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < ' ' || text.charAt(at) > '~') {
                String visible = INVISIBLE.matcher(text).replaceAll("");
                return BLANK.matcher(Normalizer.normalize(visible, Normalizer.Form.NFC))
                        .replaceAll(" ")
                        .strip();
            }
        }
        return text.strip();
    }

    /**
     * Whether two names of a column or a layer differ at most in case, in runs of blanks, and as {@link #asName}
     * allows.
     */
    public static boolean isSameName(String one, String other) {
        return asHeading(one).equalsIgnoreCase(asHeading(other));
    }

    /**
     * Finds a column or a layer by its name, or returns -1. A name that is not there exactly is matched by {@link
     * #isSameName}, where only one fits or only one has the same case.
     */
    public static int indexOfName(List<String> names, String wanted) {
        List<String> alike =
                names.stream().filter(name -> isSameName(name, wanted)).toList();
        if (alike.size() > 1) {
            alike = alike.stream()
                    .filter(name -> asHeading(name).equals(asHeading(wanted)))
                    .toList();
        }
        return names.indexOf(names.contains(wanted) || alike.size() != 1 ? wanted : alike.get(0));
    }

    private static String asHeading(String name) {
        return asName(name).replaceAll(" +", " ");
    }

    /** Formats a fraction as a percentage of four digits. It is rounded down, so that only the whole is 100%. */
    public static String percentage(double share) {
        // Rounding to 14 digits first keeps 0.29, whose double is slightly less, from becoming 28.99%. A fraction that
        // this could round up to 1 keeps all its digits.
        return Rounded.toDigits(share, share < 1 - 1e-13 ? 14 : 17)
                        .round(new MathContext(4, RoundingMode.DOWN))
                        .movePointRight(2)
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }
}
