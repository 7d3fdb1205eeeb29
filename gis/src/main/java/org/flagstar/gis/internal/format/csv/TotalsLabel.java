package org.flagstar.gis.internal.format.csv;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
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

    private static boolean hasWord(String text) {
        // Digits, signs and decimal marks all come before the letters in Unicode, so this passes over numbers.
        if (text.isEmpty() || text.length() > LONGEST || (text.charAt(0) <= '9' && text.charAt(0) > ' ')) {
            return false;
        }
        int start = 0;
        int hash = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : ' ';
            if (c >= 'a' && c <= 'z') {
                hash = 31 * hash + c;
            } else if (c >= 'A' && Character.isLetter(c)) {
                hash = 31 * hash + Character.toLowerCase(c);
            } else if (HASHES.get(hash & HASH_MASK)
                    && ALL.contains(text.substring(start, at).toLowerCase(Locale.ROOT))) {
                return true;
            } else {
                start = at + 1;
                hash = 0;
            }
        }
        return false;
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
