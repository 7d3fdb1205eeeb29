package org.flagstar.gis.internal.format.csv;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * Reads a table of costs. A long one has a row for each pair of a site and a demand, and its other columns are ignored. A wide
 * one is a matrix, with names in its header and its first column.
 */
public final class CostReader {
    /** No table of pairs has so many columns, and to look for its header in a matrix of thousands would take long. */
    private static final int SURELY_MATRIX = 200;

    /** What ArcGIS and pandas write for no value, the dashes, and the sign for infinity. */
    private static final Pattern NO_WAY = Pattern.compile("(?i)<(null|na)>|[-\u2013\u2014\u221e]");

    private static final String NAME_THEM = "name the columns of the site, the demand and the cost";

    private final TableSource source;
    private final Table table;
    private final Row header;
    private final CostColumns wanted;
    private final ReadRequest request;
    private final DecimalMark mark;
    private final DoubleStream.Builder costs = DoubleStream.builder();
    private final IntList lines = new IntList();

    private CostReader(TableSource source, Layout layout, CostColumns wanted, ReadRequest request) {
        this.source = source;
        this.table = new Table(source, layout).allowingHashInRows().withStatedMark(request.decimalMark());
        this.header = Objects.requireNonNull(layout.header());
        this.wanted = wanted;
        this.request = request;
        mark = new DecimalMark(request.decimalMark());
    }

    public static CostPairs read(TableSource source, CostColumns wanted, ReadRequest request) throws InputException {
        MatrixLayout matrix = wanted.named().isEmpty() ? MatrixLayout.of(source) : null;
        Layout ofPairs = matrix != null && matrix.layout().width() > SURELY_MATRIX ? null : wanted.pairsIn(source);
        if (ofPairs != null) {
            return new CostReader(source, ofPairs, wanted, request).readPairs();
        }
        if (matrix != null) {
            return new CostReader(source, matrix.layout(), wanted, request).readMatrix(matrix);
        }
        List<String> names = firstLineOf(source);
        throw new InputException(
                source.name(),
                names.isEmpty()
                        ? NoteCode.EMPTY.note("is empty; expected a row for each pair of a site and a demand")
                        : NoteCode.NO_COST_COLUMN.note(
                                "has no column {}"
                                        + (wanted.named().isEmpty()
                                                ? ", and is no matrix with names for its rows and columns"
                                                : "")
                                        + "; its first line has {}; " + NAME_THEM,
                                Words.quote(wanted.firstMissingIn(names)),
                                Words.list(names)));
    }

    /** The names in a table's first line, at the separator that gives the most. */
    public static List<String> firstLineOf(TableSource source) {
        return source.lines()
                .limit(1)
                .flatMap(first -> Separator.SINGLE_CHARACTERS.stream().map(first::fields))
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }

    private CostPairs readPairs() throws InputException {
        List<String> found = wanted.in(header.fields());
        if (found.isEmpty()) {
            throw new InputException(
                    source.name(),
                    NoteCode.NO_COST_COLUMN.note(
                            "has the columns {}, which leave it open what to read; " + NAME_THEM,
                            Words.list(header.fields())));
        }
        int[] columns = columnsOf(found);
        int[] attributes = columnsOf(wanted.attributes());
        boolean isStated = wanted.statesSides(found);
        // Where either side may turn out to be the demand, both keep the attributes.
        CostNames sites = new CostNames(table, header, isStated ? new int[0] : attributes);
        CostNames demand = new CostNames(table, header, attributes);
        for (Row row = table.nextRow(); row != null; row = table.nextRow()) {
            sites.addPair(sites.numberOf(row, columns[0]));
            demand.addPair(demand.numberOf(row, columns[1]));
            addCost(row, columns[2]);
        }
        return finish(
                isStated ? CostPairs.Shape.STATED : CostPairs.Shape.TRIPS,
                sites.side("the column " + header.quote(columns[0]), null),
                demand.side("the column " + header.quote(columns[1]), null));
    }

    private CostPairs readMatrix(MatrixLayout matrix) throws InputException {
        CostNames demand = new CostNames(table, header, columnsOf(wanted.attributes()));
        CostNames sites = new CostNames(table, header);
        int[] columns = matrix.costColumns(wanted.attributes());
        for (int site = 0; site < columns.length; site++) {
            if (sites.numberOf(header, columns[site]) != site) {
                throw table.refuse(header, repeated(header.field(columns[site])));
            }
        }
        Note oddRow = null;
        for (Row row = table.nextRow(); row != null; row = table.nextRow()) {
            // The table itself leaves out a row of sums, but the margin of a pivot table may hold means.
            if (matrix.hasTotals() && row.field(matrix.nameColumn()).equals(header.field(table.width() - 1))) {
                continue;
            }
            if (oddRow == null && MatrixLayout.isAttribute(row.field(matrix.nameColumn()))) {
                oddRow = NoteCode.MALFORMED
                        .note(
                                "{} does not look like a place in a matrix of costs; delete its row, or list the places in a file of their own",
                                row.quote(matrix.nameColumn()))
                        .at(table.placeOf(row.line()));
            }
            int point = demand.count();
            if (demand.numberOf(row, matrix.nameColumn()) != point) {
                throw table.refuse(
                        row,
                        NoteCode.NO_COST_COLUMN.note(
                                "{} names an earlier row too; give each row of a matrix its own name or, if the rows are pairs, "
                                        + NAME_THEM,
                                row.quote(matrix.nameColumn())));
            }
            // A footnote would pass for demand without any way. Only the first row of a triangle may be so short.
            if (point > 0 && row.bounds().length == 2 && !table.isSheet()) {
                throw table.refuse(
                        row,
                        NoteCode.MALFORMED.note(
                                "{} has no costs beside it; delete the line if it is no row of the matrix",
                                row.quote(0)));
            }
            for (int site = 0; site < columns.length; site++) {
                sites.addPair(site);
                demand.addPair(point);
                addCost(row, columns[site]);
            }
        }
        Note unlessJoined = matrix.oddName(wanted.attributes())
                .map(name -> NoteCode.NO_COST_COLUMN
                        .note(
                                "{} does not look like a site in the header of a matrix; name it as the weight, delete its column, list"
                                        + " the sites as candidates or, if the rows are pairs, " + NAME_THEM,
                                Words.quote(name))
                        .at(table.placeOf(header.line())))
                .orElse(null);
        if (matrix.hasTotals() && CostColumns.indexOf(header.field(table.width() - 1), wanted.attributes()) < 0) {
            request.note(NoteCode.SKIPPED_ATTRIBUTE.note(
                    "the column {} is left out, as it sums up the others", header.quote(table.width() - 1)));
        }
        // A column of weights shows that the rows are the demand, whatever the corner says.
        boolean hasAttributes = !wanted.attributes().isEmpty();
        CostPairs pairs = finish(
                hasAttributes
                        ? CostPairs.Shape.STATED
                        : matrix.isLabelled() ? CostPairs.Shape.LABELLED : CostPairs.Shape.MATRIX,
                sites.side("its columns", unlessJoined),
                demand.side(CostPairs.ROWS, oddRow));
        return !hasAttributes && matrix.hasSitesInRows() ? pairs.transposed() : pairs;
    }

    private int[] columnsOf(List<String> names) throws InputException {
        IntList columns = new IntList();
        for (String name : names) {
            int column = CostColumns.indexOf(name, header.fields());
            if (column < 0) {
                throw new InputException(
                        source.name(),
                        NoteCode.NO_MATCH.note(
                                "has no column {}; it has {}",
                                Words.quote(name),
                                Words.list(Words.closestFirst(header.fields(), name))));
            }
            if (Collections.frequency(header.fields(), header.text(column)) > 1) {
                throw new InputException(source.name(), repeated(name));
            }
            columns.add(column);
        }
        return columns.toArray();
    }

    private static Note repeated(String column) {
        return NoteCode.AMBIGUOUS.note("has several columns named {}; rename all but one", Words.quote(column));
    }

    private CostPairs finish(CostPairs.Shape shape, CostPairs.Side sites, CostPairs.Side demand) throws InputException {
        if (lines.size() == 0) {
            throw new InputException(source.name(), NoteCode.EMPTY.note("has no rows below its header"));
        }
        double[] values = costs.build().toArray();
        Optional<Note> doubt = mark.settle(values, DecimalMark.usualIn(table.separator(), (char) 0));
        table.reportSkipped(request.notes());
        return new CostPairs(
                source.name(),
                table.isSheet() ? "row" : "line",
                shape,
                sites,
                demand,
                values,
                lines.toArray(),
                doubt.orElse(null));
    }

    /** Whether a field is empty, or has what programs and people write where there is no cost. */
    static boolean meansNoWay(String field) {
        return Line.isMissing(field) || NO_WAY.matcher(field).matches();
    }

    private void addCost(Row row, int column) throws InputException {
        costs.add(costIn(row, column));
        lines.add(row.line());
    }

    private double costIn(Row row, int column) throws InputException {
        String text = row.field(column);
        if (NumberSyntax.isNumber(text)) {
            // The point of a number in a sheet or a GIS file is decimal, whatever the text around it has.
            boolean isTyped = table.isNumberCell(row.line(), column) && text.indexOf('.') >= 0;
            double cost = 0.0
                    + (isTyped
                            ? NumberSyntax.valueOf(text)
                            : mark.read(lines.size(), text, problem -> table.refuse(row, problem)));
            if (cost >= 0 && cost <= Ranges.MAX_SIZE) {
                return cost;
            }
        } else if (meansNoWay(text)) {
            table.requireSaved(row.line(), column);
            return Double.POSITIVE_INFINITY;
        }
        throw table.refuse(
                row,
                NoteCode.BAD_COST.note(
                        "a cost must be a number from 0 to 1e15{}, not {}; leave it empty where there is no way",
                        NumberSyntax.isNumber(text) ? "" : DecimalMark.hintFor(text),
                        row.quote(column)));
    }
}
