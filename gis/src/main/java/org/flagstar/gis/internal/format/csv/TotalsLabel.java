package org.flagstar.gis.internal.format.csv;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flagstar.gis.internal.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * The text by which a row is named as a total or a mean.
 *
 * @param text in lower case, without a colon
 * @param isBare whether it is only such a word. A phrase may be a subtotal, as "North Total" is, or a name, as "Total
 *     Access Lyon" is.
 */
record TotalsLabel(String text, boolean isBare) {
    private static final Set<String> TOTALS = setOf(
            "total,totals,grand total,gesamt,insgesamt,summe,gesamtsumme,gesamtergebnis,totale,totale complessivo,"
                    + "totaal,eindtotaal,totalt,total général,total general,total geral,razem,ogółem,celkem,ukupno,"
                    + "yhteensä,összesen,toplam,σύνολο,итого,всего,合計,合计,总计,總計,합계");
    private static final Set<String> SUBTOTALS =
            setOf("subtotal,sub-total,sub total,zwischensumme,sous-total,subtotale,小計,小计");
    private static final Set<String> MEANS =
            setOf("mean,average,avg,durchschnitt,mittelwert,moyenne,promedio,gemiddelde,среднее,平均");

    /** Words for a total that are also the names of places, in Mongolia, France and Japan. */
    private static final Set<String> PLACES = setOf("sum,somme,suma");

    private static final Set<String> ALL =
            Stream.of(TOTALS, SUBTOTALS, MEANS, PLACES).flatMap(Set::stream).collect(Collectors.toSet());

    /** The hash codes of them all, by which nearly every word of a large table is ruled out without being copied. */
    private static final BitSet HASHES = new BitSet();

    /** What a spreadsheet has below its total. These are also names, so they count nowhere else. */
    private static final Pattern STATISTIC =
            Pattern.compile("(?i)((max|min)(imum)?|median|count|anzahl|st(andar)?d?[. ]*dev(iation)?)[.:]?");

    private static final int HASH_MASK = 0xFFFF;
    private static final int LONGEST = 50;

    static {
        ALL.forEach(word -> HASHES.set(word.hashCode() & HASH_MASK));
    }

    private static Set<String> setOf(String words) {
        return Set.of(words.split(",", -1));
    }

    /** Finds the label among a row's values, or null. A bare one is preferred. */
    static @Nullable TotalsLabel in(List<? extends @Nullable Object> values) {
        TotalsLabel label = null;
        for (Object value : values) {
            if ((label == null || !label.isBare) && value instanceof String text && hasWord(text)) {
                String name = Words.asName(text)
                        .toLowerCase(Locale.ROOT)
                        .replace(":", "")
                        .strip();
                label = new TotalsLabel(name, ALL.contains(name));
            }
        }
        return label;
    }

    /** Whether a text starts or ends with such a word. Looking no further keeps a large table quick to read. */
    private static boolean hasWord(String text) {
        int end = text.length();
        if (end > LONGEST) {
            return false;
        }
        while (end > 0 && isPadding(text.charAt(end - 1))) {
            end--;
        }
        int first = 0;
        while (first < end && isPadding(text.charAt(first))) {
            first++;
        }
        int last = end;
        while (last > first && isLetter(text.charAt(last - 1))) {
            last--;
        }
        return isWordAt(text, first) || (last > first && last < end && isWordAt(text, last));
    }

    private static boolean isWordAt(String text, int start) {
        int hash = 0;
        int end = start;
        for (; end < text.length() && isLetter(text.charAt(end)); end++) {
            hash = 31 * hash + Character.toLowerCase(text.charAt(end));
        }
        return end > start
                && HASHES.get(hash & HASH_MASK)
                && ALL.contains(text.substring(start, end).toLowerCase(Locale.ROOT));
    }

    private static boolean isLetter(char c) {
        return c >= 'A' && Character.isLetter(c);
    }

    private static boolean isPadding(char c) {
        return (c < '0' || c > '9') && !isLetter(c);
    }

    /** A label for a row that has a word such as "Max", or null. */
    static @Nullable TotalsLabel ofStatistic(List<? extends @Nullable Object> values) {
        return values.stream()
                        .anyMatch(value -> value instanceof String text
                                && STATISTIC.matcher(text.strip()).matches())
                ? new TotalsLabel("mean", true)
                : null;
    }

    boolean isMean() {
        return MEANS.contains(text);
    }

    boolean isSubtotal() {
        return SUBTOTALS.contains(text);
    }

    boolean isPlaceName() {
        return PLACES.contains(text);
    }
}
