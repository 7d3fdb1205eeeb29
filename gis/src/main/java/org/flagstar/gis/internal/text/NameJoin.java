package org.flagstar.gis.internal.text;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Decides when two names in different files mean the same row. Names are text, in the form of {@link Words#asName}, but
 * programs that take an id for a number write it back in their own way.
 */
public final class NameJoin {
    /** R writes the id 100000 as 1e+05. */
    private static final Pattern EXPONENT = Pattern.compile("\\d(\\.\\d{1,14})?e\\+[01]\\d");

    private static final Pattern WHOLE = Pattern.compile("-?\\d+\\.0+");
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,40}(\\.\\d{1,40})?");

    private NameJoin() {}

    /** The form in which names are always the same if they are equal: {@code 7.0} is {@code 7}, but {@code 07} is not. */
    public static String keyOf(String name) {
        // Flagstar's CSV output puts an apostrophe before a name that a spreadsheet would run as a formula.
        if (name.length() > 1 && name.charAt(0) == '\'' && "=+-@".indexOf(name.charAt(1)) >= 0) {
            return name.substring(1);
        }
        int point = name.indexOf('.');
        if (point > 0 && WHOLE.matcher(name).matches()) {
            return name.substring(0, point);
        }
        return name.indexOf('+') > 0 && EXPONENT.matcher(name).matches() ? plain(name) : name;
    }

    /** The form in which names are equal if they differ only as a slip would make them. */
    public static String looseFormOf(String name) {
        String folded = Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace(" ", "");
        return folded.endsWith(".") ? folded.substring(0, folded.length() - 1) : folded;
    }

    /**
     * Finds each of some names among the known ones. One that is not there as it is spelt is looked for by its
     * {@linkplain #keyOf key}, and then by its value as a number, so that {@code 1} finds {@code 01}. Such a match counts only
     * if neither list has another name that it would fit as well.
     *
     * @return the index of each in {@code known}, or -1
     */
    public static int[] find(List<String> names, List<String> known) {
        int[] found = new int[names.size()];
        Arrays.fill(found, -1);
        List<UnaryOperator<String>> forms = List.of(name -> name, NameJoin::keyOf, NameJoin::numberOf);
        for (UnaryOperator<String> form : forms) {
            if (Arrays.stream(found).allMatch(index -> index >= 0)) {
                break;
            }
            Map<String, Integer> theirs = soleIndices(known, form);
            // Most lists need no loose match, so this map is made only for one.
            Map<String, Integer> ours = null;
            for (int index = 0; index < found.length; index++) {
                int match = found[index] < 0 ? theirs.getOrDefault(form.apply(names.get(index)), -1) : -1;
                if (match >= 0 && !known.get(match).equals(names.get(index))) {
                    ours = ours == null ? soleIndices(names, form) : ours;
                    match = ours.getOrDefault(form.apply(names.get(index)), -1) < 0 ? -1 : match;
                }
                found[index] = Math.max(found[index], match);
            }
        }
        return found;
    }

    /** For each form, the index of the name that has it, or -1 if different names have. */
    private static Map<String, Integer> soleIndices(List<String> names, UnaryOperator<String> form) {
        Map<String, Integer> indices = new HashMap<>();
        for (int index = 0; index < names.size(); index++) {
            indices.merge(
                    form.apply(names.get(index)),
                    index,
                    (first, next) ->
                            first >= 0 && names.get(first).equals(names.get(next)) ? first : Integer.valueOf(-1));
        }
        return indices;
    }

    /** The loosest form in which {@link #find} matches names. */
    public static String numberOf(String name) {
        boolean mayHaveSpareZeros = name.startsWith("0") || name.contains(".");
        return mayHaveSpareZeros && DECIMAL.matcher(name).matches() ? plain(name) : keyOf(name);
    }

    private static String plain(String number) {
        return new BigDecimal(number).stripTrailingZeros().toPlainString();
    }
}
