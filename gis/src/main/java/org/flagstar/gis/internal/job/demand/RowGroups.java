package org.flagstar.gis.internal.job.demand;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;

/**
 * The rows of a demand, grouped by their values in one column. Values are compared as names are: without stray spaces,
 * and with 1.0 the same as 1, though not as 01. Immutable.
 *
 * @param names numbers by their value, then text in the order of a dictionary, and last any empty name
 * @param ofRows the group of each point or polygon of the model
 * @param unlocated for each group, the weight of its rows that the model lacks, as they have no location
 */
public record RowGroups(List<String> names, int[] ofRows, double[] unlocated) {
    private static final Pattern SPACES = Pattern.compile(" {2,}");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+([.,]\\d+)?");
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    /** A whole number with a decimal comma. Three zeros would more likely be thousands. */
    private static final Pattern WHOLE = Pattern.compile("-?\\d+,00?");

    /** A name with what it is sorted by. */
    private record Sorted(String name, double number, String text) {
        static final Comparator<Sorted> ORDER = Comparator.comparing((Sorted sorted) -> sorted.name.isEmpty())
                .thenComparingDouble(Sorted::number)
                .thenComparing(Sorted::text)
                .thenComparing(Sorted::name);

        /** Each run of digits gets its length before it, so that "Ward 2" comes before "Ward 10". */
        static Sorted of(String name) {
            String plain = Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
            return new Sorted(
                    name,
                    NUMBER.matcher(name).matches()
                            ? Double.parseDouble(name.replace(',', '.'))
                            : Double.POSITIVE_INFINITY,
                    DIGITS.matcher(plain)
                            .replaceAll(run ->
                                    "0" + (char) ('a' + Math.min(25, run.group().length())) + run.group()));
        }
    }

    /** Reads the groups of a demand that has passed the {@link #check}. */
    public static RowGroups of(PreparedDemand demand, String column) {
        List<String> ofRows = namesIn(demand.rows().orElseThrow(), column);
        UnlocatedDemand unlocated = demand.unlocated();
        IntPredicate isLacking = row -> !unlocated.areJoined()
                && unlocated.rows().unlocated().get(row)
                && unlocated.weights()[row] > 0;
        int[] lacking =
                IntStream.range(0, unlocated.weights().length).filter(isLacking).toArray();
        List<String> ofLacking = lacking.length == 0
                ? List.of()
                : namesIn(unlocated.rows().select(isLacking).all(), column);
        List<String> names = Stream.concat(ofRows.stream(), ofLacking.stream())
                .distinct()
                .map(Sorted::of)
                .sorted(Sorted.ORDER)
                .map(Sorted::name)
                .toList();
        Map<String, Integer> indices = new HashMap<>();
        names.forEach(name -> indices.put(name, indices.size()));
        double[] weights = new double[names.size()];
        for (int at = 0; at < lacking.length; at++) {
            weights[Objects.requireNonNull(indices.get(ofLacking.get(at)))] +=
                    unlocated.weights()[lacking[at]];
        }
        return new RowGroups(
                names,
                IntStream.range(0, demand.modelPoints().weights().length)
                        .map(at -> Objects.requireNonNull(indices.get(ofRows.get(demand.rowOf(at)))))
                        .toArray(),
                weights);
    }

    /** Refuses a column that is not there, and doubts two values that differ only in case. */
    static void check(Layer rows, String column, Consumer<Note> notes) throws InputException {
        int field = rows.fieldIndex(column);
        Map<String, String> spellings = new HashMap<>();
        for (Feature row : rows.features()) {
            String name = nameIn(row, field);
            String first = spellings.putIfAbsent(name.toLowerCase(Locale.ROOT), name);
            if (first != null && !first.equals(name)) {
                notes.accept(Doubt.SIMILAR_NAMES
                        .note(
                                "{} is {} here and {} in an earlier row, which makes two groups; if they are one, spell them alike",
                                Words.shorten(column),
                                Words.quote(name),
                                Words.quote(first))
                        .at(TableRows.placeOf(rows, row)));
                return;
            }
        }
    }

    private static List<String> namesIn(Layer rows, String column) {
        int field = Words.indexOfName(rows.fields().stream().map(Field::name).toList(), column);
        return rows.features().stream().map(row -> nameIn(row, field)).toList();
    }

    private static String nameIn(Feature row, int field) {
        String name = NamedRows.nameIn(row, field);
        if (name.contains(",0") && WHOLE.matcher(name).matches()) {
            return name.substring(0, name.indexOf(','));
        }
        return NameJoin.keyOf(name.contains("  ") ? SPACES.matcher(name).replaceAll(" ") : name);
    }
}
