package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a matrix of costs: a header of names, and rows that each have a name and then costs. The
 * {@link LayoutDetector} cannot find it, because the header may consist of numbers, and may lack the corner's field.
 *
 * @param header has a field for every column, with an empty one for a corner that the file leaves out
 * @param nameColumn the column of the rows' names; the costs are to its right
 */
record MatrixLayout(Layout layout, Row header, int nameColumn) {
    /** The lines among which the header is sought. More allow a longer title, and take longer. */
    private static final int HEADER_LINES = 20;

    /** The rows that a header is checked against. */
    private static final int CHECKED_ROWS = 8;

    /** Columns that programs put before the names. */
    private static final Pattern ROW_NUMBER = Pattern.compile("(?i)|fid|ogc_fid|oid_?|objectid|wkt");

    /** What people and programs write above the rows' names. */
    private static final Pattern CORNER = Pattern.compile(
            "(?i)|#|(.*[_ ])?(id|name)|(geo|input|origin)id|index|field_1|unnamed: 0|from|origins?|demand|sites?|.*[/\\\\].*");

    /** Names that a column of attributes has, and a place does not. */
    private static final Pattern ATTRIBUTE = Pattern.compile(
            "(?i)(.*_)?id|site|demand|weights?|load|people|pop|population|households|(grand )?total|sum|mean|lon|lng|longitude|lat|latitude");

    private static final Pattern STARTS_AS_NUMBER = Pattern.compile("[-+]?[.,]?\\d");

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
        Row header = new Row(line.number(), new int[0], names, separator.symbol());
        return new MatrixLayout(
                new Layout(separator, names.size(), lines.subList(0, at), header, source.lineAfter(line)),
                header,
                nameColumn);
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

    /** The columns of costs, which are all those after the names but for the attributes, and a name beside an id. */
    int[] costColumns(List<String> attributes) {
        List<Integer> others = attributes.stream()
                .map(name -> CostColumns.indexOf(name, header.fields()))
                .toList();
        return IntStream.range(nameColumn + 1, layout.width())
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
        boolean isRow = !CORNER.matcher(corner()).matches() && names.stream().allMatch(NumberSyntax::isNumber);
        boolean hasPoints = !corner().isEmpty() && CoordinateColumns.areNamedIn(names);
        return names.stream()
                .filter(name -> isRow
                        || (hasPoints && name.equalsIgnoreCase("x"))
                        || ATTRIBUTE.matcher(name).matches()
                        || CostColumns.COST.matcher(name).matches())
                .findFirst();
    }
}
