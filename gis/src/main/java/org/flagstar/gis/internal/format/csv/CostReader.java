package org.flagstar.gis.internal.format.csv;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.file.FileFailures;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.TextDecoder;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * Reads a text table with a row for each pair of a site and a demand. Names are compared as text, and other columns are
 * ignored.
 */
public final class CostReader {
    private final Table table;
    private final DecimalMark mark = new DecimalMark();
    private final RowTally withoutCost = new RowTally();

    private CostReader(Table table) {
        this.table = table;
    }

    /** Numbers the distinct names of one column in the order in which they occur. */
    private final class Names {
        final int column;
        final Map<String, Integer> numbers = new HashMap<>();
        final List<CostPairs.Name> all = new ArrayList<>();
        final IntList rows = new IntList();

        Names(int column) {
            this.column = column;
        }

        void add(Row row) throws InputException {
            Integer number = numbers.get(row.text(column));
            if (number == null) {
                String name = Words.asName(row.field(column));
                if (name.isEmpty()) {
                    throw table.refuse(row, NoteCode.MALFORMED.note("the name in column {} is empty", column + 1));
                }
                number = numbers.putIfAbsent(name, all.size());
                if (number == null) {
                    number = all.size();
                    all.add(new CostPairs.Name(name, row.line()));
                }
                numbers.put(row.text(column), number);
            }
            rows.add(number);
        }

        /**
         * Notes two names that differ only in case, Unicode form or a final full stop. Such a typing error would make a
         * site of its own, and take that pair from the site that was meant.
         */
        void reportSimilarNames(Consumer<Note> notes) {
            Map<String, CostPairs.Name> byFoldedName = new HashMap<>();
            for (CostPairs.Name name : all) {
                String folded = Normalizer.normalize(name.text(), Normalizer.Form.NFKC)
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("\\.$", "");
                CostPairs.Name first = byFoldedName.putIfAbsent(folded, name);
                if (first != null) {
                    notes.accept(NoteCode.SIMILAR_NAMES
                            .note(
                                    "{} is taken as another name than {} in line {}; if they are one, spell them alike",
                                    Words.quote(name.text()),
                                    Words.quote(first.text()),
                                    first.line())
                            .at(table.placeOf(name.line())));
                    return;
                }
            }
        }
    }

    /**
     * Reads a file.
     *
     * @param columns the names of the columns of the site, the demand and the cost, in that order
     */
    public static CostPairs read(Path file, List<String> columns, ReadRequest request) throws InputException {
        if (Files.isDirectory(file)) {
            throw request.refuse(NoteCode.UNREADABLE.note("is a folder; expected a file"));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, columns, request);
        } catch (IOException e) {
            throw FileFailures.ofReading(request.source(), e);
        }
    }

    /** Reads a stream to its end, as a file is read. */
    public static CostPairs read(InputStream in, List<String> columns, ReadRequest request) throws InputException {
        TableSource source = load(in, request);
        Layout layout = new LayoutDetector(source)
                .detect(names -> columns.stream().allMatch(column -> indexOf(column, names) >= 0));
        List<String> header =
                layout.header() == null ? List.of() : layout.header().fields();
        for (String column : columns) {
            if (indexOf(column, header) < 0) {
                throw request.refuse(missing(column, source));
            }
            if (Collections.frequency(header, header.get(indexOf(column, header))) > 1) {
                throw request.refuse(NoteCode.AMBIGUOUS.note(
                        "has several columns named {}; rename all but one", Words.quote(column)));
            }
        }
        Table table = new Table(source, layout).allowingHashInRows();
        return new CostReader(table)
                .read(
                        columns.stream()
                                .mapToInt(column -> indexOf(column, header))
                                .toArray(),
                        request);
    }

    private static TableSource load(InputStream in, ReadRequest request) throws InputException {
        try {
            byte[] head = in.readNBytes(TextDecoder.HEAD_BYTES);
            if (!TextDecoder.isText(head, request.encoding())) {
                throw request.refuse(NoteCode.UNKNOWN_FORMAT.note("is not a text table; save the costs as CSV"));
            }
            String text = TextDecoder.read(TextDecoder.rejoin(head, in), request.source(), request.encoding());
            return new DelimitedText(text, request.source());
        } catch (IOException e) {
            throw FileFailures.ofReading(request.source(), e);
        }
    }

    private static Note missing(String column, TableSource source) {
        Line first = source.lines().findFirst().orElse(null);
        if (first == null) {
            return NoteCode.EMPTY.note("is empty; expected a row for each pair of a site and a demand");
        }
        List<String> names = namesIn(first);
        return NoteCode.NO_COST_COLUMN.note(
                "has no column {}; its first line has {}; name the columns of the site, the demand and the cost",
                Words.quote(column),
                Words.list(names));
    }

    /** The names in a text file's first line; none if it is no text. */
    public static List<String> columnsIn(Path file, ReadRequest request) {
        try (InputStream in = Files.newInputStream(file)) {
            return load(in, request)
                    .lines()
                    .findFirst()
                    .map(CostReader::namesIn)
                    .orElse(List.of());
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    private static List<String> namesIn(Line first) {
        return Separator.SINGLE_CHARACTERS.stream()
                .map(first::fields)
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
    }

    /** Finds a column by its exact name, or else in any case. Returns -1 if there is none. */
    private static int indexOf(String column, List<String> names) {
        return names.contains(column)
                ? names.indexOf(column)
                : IntStream.range(0, names.size())
                        .filter(at -> Words.isSameName(names.get(at), column))
                        .findFirst()
                        .orElse(-1);
    }

    private CostPairs read(int[] columns, ReadRequest request) throws InputException {
        Names sites = new Names(columns[0]);
        Names demand = new Names(columns[1]);
        DoubleStream.Builder costs = DoubleStream.builder();
        IntList lines = new IntList();
        for (Row row = table.nextRow(); row != null; row = table.nextRow()) {
            sites.add(row);
            demand.add(row);
            costs.add(costIn(row, columns[2]));
            lines.add(row.line());
        }
        if (lines.size() == 0) {
            throw request.refuse(NoteCode.EMPTY.note("has no rows below its header"));
        }
        mark.requireDecimal(mark.symbol() == '.' && table.separator() != ';');
        table.reportSkipped(request.notes());
        sites.reportSimilarNames(request.notes());
        demand.reportSimilarNames(request.notes());
        withoutCost.report(
                table, NoteCode.UNREACHABLE, "has no cost{}, so such a pair has no way between them", request.notes());
        return new CostPairs(
                request.source(),
                sites.all,
                demand.all,
                sites.rows.toArray(),
                demand.rows.toArray(),
                costs.build().toArray(),
                lines.toArray());
    }

    private double costIn(Row row, int column) throws InputException {
        String text = row.field(column);
        if (NumberSyntax.isNumber(text)) {
            mark.add(text, problem -> table.refuse(row, problem));
            double cost = NumberSyntax.valueOf(text) + 0.0;
            if (cost >= 0 && cost <= Ranges.MAX_SIZE) {
                return cost;
            }
        } else if (Line.isMissing(text) || text.equalsIgnoreCase("<Null>")) {
            withoutCost.add(row.line());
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
