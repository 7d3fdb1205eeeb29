package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a matrix of costs: a header of names, and rows that each have a name and then costs. The
 * {@link LayoutDetector} cannot find it, because the header may consist of numbers, and may lack the corner's field.
 *
 * @param header has a field for every column, with an empty one for a corner that the file leaves out
 * @param nameColumn the column of the rows' names; the costs are to its right
 * @param hasTotals whether the last column only sums up the others, as that of a pivot table does
 * @param isNumbered whether the rows' names are numbers, so that a word in the corner is not one of them
 */
record MatrixLayout(Layout layout, Row header, int nameColumn, boolean hasTotals, boolean isNumbered) {
    /** The lines among which the header is sought. More allow a longer title, and take longer. */
    private static final int HEADER_LINES = 20;

    /** The rows that a header is checked against. */
    private static final int CHECKED_ROWS = 8;

    /** Columns that programs put before the names. */
    private static final Pattern ROW_NUMBER = Pattern.compile("(?i)|fid|ogc_fid|oid_?|objectid|wkt");

    /** What people and programs write above the rows' names. */
    private static final Pattern CORNER = Pattern.compile(
            "(?i)|#|(.*[_ ])?(id|name)|(geo|input|origin)id|index|row labels|field_1|unnamed: 0|from|origins?|demand|sites?|.*[/\\\\].*");

    /** Corners that say what the rows are. One such as "site/demand" names the rows first. */
    private static final Pattern SITES = cornerOf("sites?|candidates?|facility|facilities|depots?|warehouses?");

    private static final Pattern DEMAND = cornerOf("demand|customers?|clients?");
    private static final Pattern DESTINATIONS = cornerOf("to|destinations?|targets?");
    private static final Pattern ORIGINS = cornerOf("from|origins?|input");

    /** Names that a row or a column of attributes has, and a place does not. */
    private static final Pattern ATTRIBUTE = Pattern.compile(
            "(?i)(.*_)?id|site|demand|supply|capacity|(fixed|opening)[_ ]costs?|weights?|load|people|pop|population|households"
                    + "|(grand )?total|sum|mean|average|avg|(min|max)(imum)?|nearest|closest|(?-i:All)|lon|lng|longitude|lat|latitude");

    private static final Pattern STARTS_AS_NUMBER = Pattern.compile("[-+]?[.,]?\\d");

    private static Pattern cornerOf(String words) {
        return Pattern.compile("(?i)(" + words + ")([_ ]?(id|name))?( ?[/\\\\].*)?");
    }

    /** Finds the layout, or returns null if the table is no matrix. */
    static @Nullable MatrixLayout of(TableSource source) {
        // A name may start with #, so only a # that a blank follows marks a comment here.
        List<Line> lines = source.lines()
                .filter(line -> !line.isComment() || line.text().matches("(?s)#[^# ].*"))
                .limit(HEADER_LINES + CHECKED_ROWS)
                .toList();
        for (int at = 0; at + 1 < lines.size() && at < HEADER_LINES; at++) {
            for (Separator separator :
                    source instanceof Sheet ? List.of(Separator.COMMA) : List.of(Separator.values())) {
                MatrixLayout matrix = withHeader(at, lines, separator, source);
                if (matrix != null) {
                    // Without a header, the first row would pass for one.
                    return NumberSyntax.isNumber(matrix.corner()) ? null : matrix;
                }
            }
        }
        return null;
    }

    private static @Nullable MatrixLayout withHeader(
            int at, List<Line> lines, Separator separator, TableSource source) {
        Line line = lines.get(at);
        List<Line> below = lines.subList(at + 1, Math.min(lines.size(), at + 1 + CHECKED_ROWS));
        List<String> names = new ArrayList<>(line.fields(separator));
        String inProse = separator.symbol() + " ";
        boolean isSentence = separator == Separator.COMMA
                && line.cells() == null
                && line.text().contains(inProse)
                && !line.text().contains("\"")
                && !below.get(0).text().contains(inProse);
        if (names.isEmpty() || isSentence) {
            return null;
        }
        List<List<String>> rows =
                below.stream().map(row -> row.fields(separator)).toList();
        // R's write.table leaves out the corner, so every row has one field more than the header.
        int headed = names.size();
        if (line.cells() == null
                && !names.get(0).isEmpty()
                && rows.stream().anyMatch(row -> row.size() == headed + 1)
                && below.stream()
                        .allMatch(row ->
                                DelimitedText.split(row.text(), separator).size() == headed + 1
                                        || row.text().endsWith(String.valueOf(separator.symbol())))) {
            names.add(0, "");
        }
        int nameColumn = nameColumnOf(names, rows);
        List<String> first = rows.get(0);
        boolean fits = names.size() > nameColumn + 1
                && first.size() > nameColumn
                && !first.get(nameColumn).isEmpty()
                && 2 * rows.stream().filter(row -> row.size() <= names.size()).count() > rows.size()
                && rows.stream().anyMatch(row -> row.size() > nameColumn + 1)
                && hasMostlyCosts(first.subList(nameColumn + 1, first.size()));
        if (!fits) {
            return null;
        }
        // Where the columns' names have a heading of their own, pandas puts that of the rows in a line below the
        // corner.
        boolean isCornerBelow = rows.size() > 1
                && first.size() == nameColumn + 1
                && !names.contains(first.get(nameColumn))
                && (Stream.of(SITES, DEMAND, DESTINATIONS, ORIGINS)
                                .anyMatch(heading ->
                                        heading.matcher(first.get(nameColumn)).matches())
                        || (at > 0 && isUpperHeader(lines.get(at - 1).fields(separator), names)));
        if (isCornerBelow) {
            names.set(nameColumn, first.get(nameColumn));
        }
        Row header = new Row(line.number(), new int[0], names, separator.symbol());
        Line body = source.lineAfter(isCornerBelow ? below.get(0) : line);
        return new MatrixLayout(
                new Layout(separator, names.size(), lines.subList(0, at), header, body),
                header,
                nameColumn,
                endsInTotals(names, rows.subList(isCornerBelow ? 1 : 0, rows.size()), nameColumn + 1),
                NumberSyntax.isNumber(first.get(nameColumn)));
    }

    /** Whether a line is the first level of a header of pandas, which repeats the name of the costs above each column. */
    private static boolean isUpperHeader(List<String> upper, List<String> names) {
        return upper.size() == names.size()
                && upper.size() > 2
                && upper.get(0).isEmpty()
                && Collections.frequency(upper, upper.get(1)) == upper.size() - 1;
    }

    /** The name alone does not show it, as Total is also a chain of filling stations. */
    private static boolean endsInTotals(List<String> names, List<List<String>> rows, int firstCost) {
        int last = names.size() - 1;
        TotalsLabel label = TotalsLabel.in(List.of(names.get(last)));
        return label != null
                && label.isBare()
                && last > firstCost + 1
                && rows.stream()
                        .allMatch(row ->
                                row.size() == names.size() && sumsUp(row.subList(firstCost, last), row.get(last)));
    }

    /** Whether a number is the sum or the mean of some cells, as far as rounding lets one tell. */
    private static boolean sumsUp(List<String> cells, String total) {
        DoubleSummaryStatistics costs = cells.stream()
                .filter(NumberSyntax::isNumber)
                .mapToDouble(NumberSyntax::valueOf)
                .summaryStatistics();
        return NumberSyntax.isNumber(total)
                && DoubleStream.of(costs.getSum(), costs.getAverage())
                        .anyMatch(value -> Math.abs(value - NumberSyntax.valueOf(total)) <= 0.01 * value);
    }

    /** Passes over a margin of empty columns, and a column of row numbers that stands before one of names. */
    private static int nameColumnOf(List<String> names, List<List<String>> rows) {
        int column = rows.stream()
                .mapToInt(row -> (int) row.stream().takeWhile(String::isEmpty).count())
                .min()
                .orElseThrow();
        boolean isNumbered = column + 1 < names.size()
                && ROW_NUMBER.matcher(names.get(column)).matches()
                && names.get(column + 1).matches("(?i)id|name|demand|field_1");
        return isNumbered ? column + 1 : column;
    }

    private static boolean hasMostlyCosts(List<String> cells) {
        long costs = cells.stream()
                .filter(cell -> STARTS_AS_NUMBER.matcher(cell).lookingAt() || CostReader.meansNoWay(cell))
                .count();
        return cells.isEmpty() || 2 * costs > cells.size();
    }

    /** The header's field above the rows' names. */
    String corner() {
        return header.field(nameColumn);
    }

    /** Whether the corner says that the rows are the sites, or where trips end. */
    boolean hasSitesInRows() {
        return SITES.matcher(corner()).matches()
                || DESTINATIONS.matcher(corner()).matches();
    }

    /** Whether the corner says outright which side the rows are. A trip may start at either. */
    boolean isLabelled() {
        return SITES.matcher(corner()).matches() || DEMAND.matcher(corner()).matches();
    }

    static boolean isAttribute(String name) {
        return ATTRIBUTE.matcher(name).matches();
    }

    /** The columns of costs, which are all those after the names but for the attributes, and a name beside an id. */
    int[] costColumns(List<String> attributes) {
        List<Integer> others = attributes.stream()
                .map(name -> CostColumns.indexOf(name, header.fields()))
                .toList();
        return IntStream.range(nameColumn + 1, layout.width() - (hasTotals ? 1 : 0))
                .filter(column ->
                        !others.contains(column) && !header.field(column).equalsIgnoreCase("name"))
                .toArray();
    }

    /**
     * A name in the header that suggests another kind of table. Any table of numbers has the shape of a matrix, be it one of
     * points, one of pairs under an unknown header, or one whose header is missing.
     */
    Optional<String> oddName(List<String> attributes) {
        List<String> names =
                Arrays.stream(costColumns(attributes)).mapToObj(header::field).toList();
        boolean isRow = !isNumbered
                && !isLabelled()
                && !hasSitesInRows()
                && !CORNER.matcher(corner()).matches()
                && names.stream().allMatch(NumberSyntax::isNumber);
        boolean hasPoints = !corner().isEmpty() && CoordinateColumns.areNamedIn(names);
        return names.stream()
                .filter(name -> isRow
                        || (hasPoints && name.equalsIgnoreCase("x"))
                        || isAttribute(name)
                        || CostColumns.COST.matcher(name).matches())
                .findFirst();
    }
}
