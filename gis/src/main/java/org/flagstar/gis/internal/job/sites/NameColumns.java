package org.flagstar.gis.internal.job.sites;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Field;
import org.flagstar.gis.internal.text.Words;
import org.jspecify.annotations.Nullable;

/** Finds the columns of a file of sites that a person would know the sites by. */
final class NameColumns {
    /** A heading that says outright that the column has the sites' names. */
    private static final Pattern NAME = heading("(site|fixed|candidate)?_?name");

    /** Headings that suggest names, the likeliest first. */
    private static final List<Pattern> LIKE_A_NAME =
            List.of(heading("name[_: ].*|.*name|nom|nombre|nome|naam|nazwa|navn|namn"), heading("title|label|site"));

    private static final Pattern IDENTIFIER = heading("(.*[_ ])?(id|code|ref|no|nr)");

    private static final Pattern TOWN = heading("town|city|village|place|locality|municipality");

    /** The numbers of a CSV file are text too, and 1e6 or a time stamp even has a lone letter inside it. */
    private static final Pattern WORDS = Pattern.compile("^\\p{L}|\\p{L}{2}|^\\d+\\p{L}$");

    /** A column is judged by its first so many rows, so that a long file costs no more than a short one. */
    private static final int SAMPLE_ROWS = 100;

    private NameColumns() {}

    private static Pattern heading(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
    }

    /**
     * The columns in the order in which to try them: {@code name}, a heading like it, the first column of words, and an
     * identifier. Only {@code name} may mostly repeat itself; any other such column is a category, as an owner is.
     *
     * @param rows gives the values of a row
     */
    static int[] among(List<Field> fields, int count, IntFunction<List<@Nullable Object>> rows) {
        List<List<@Nullable Object>> sample =
                IntStream.range(0, Math.min(count, SAMPLE_ROWS)).mapToObj(rows).toList();
        IntPredicate tellsApart =
                column -> 2 * valuesIn(sample, column).distinct().count()
                        > valuesIn(sample, column).count();
        return Stream.of(
                        called(NAME, fields),
                        LIKE_A_NAME.stream()
                                .flatMapToInt(heading -> called(heading, fields))
                                .filter(tellsApart),
                        IntStream.range(0, fields.size())
                                .filter(column ->
                                        valuesIn(sample, column).limit(1).anyMatch(NameColumns::isWords))
                                .filter(tellsApart)
                                .limit(1),
                        called(IDENTIFIER, fields).filter(tellsApart))
                .flatMapToInt(columns -> columns)
                .distinct()
                .toArray();
    }

    /** The columns that say in which town a row lies. */
    static int[] ofTowns(List<Field> fields) {
        return called(TOWN, fields).toArray();
    }

    /** A row's first value in some columns; empty if it has none. */
    static String nameIn(List<@Nullable Object> row, int[] columns) {
        return Arrays.stream(columns)
                .mapToObj(row::get)
                .map(value -> value == null ? "" : Words.asName(Words.plainText(value)))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static IntStream called(Pattern heading, List<Field> fields) {
        return IntStream.range(0, fields.size())
                .filter(column -> heading.matcher(fields.get(column).name()).matches());
    }

    private static Stream<Object> valuesIn(List<List<@Nullable Object>> rows, int column) {
        return rows.stream().flatMap(row -> Stream.ofNullable(row.get(column))).filter(value -> !value.equals(""));
    }

    private static boolean isWords(Object value) {
        return value instanceof String text && WORDS.matcher(text).find();
    }
}
