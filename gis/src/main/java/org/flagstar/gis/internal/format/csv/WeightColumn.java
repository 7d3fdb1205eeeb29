package org.flagstar.gis.internal.format.csv;

import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LengthUnit;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * Reads a column of weights, loads, limits, speeds or counts from a layer. Text may have thousands separators, which
 * {@link DecimalMark} settles, and the padding, currency sign and lone dash of an accounting format.
 */
public final class WeightColumn {

    private static final Pattern FIRST_GROUP = Pattern.compile("[1-9]\\d{0,2}");
    private static final Pattern GROUP = Pattern.compile("\\d{3}(\\.\\d+)?");

    /** A number, and perhaps the unit of a speed. The second group is there if that is miles an hour. */
    private static final Pattern SPEED = Pattern.compile("(?is)(.*?) ?(?:km[/p]?h|kph|(mph|mi/h))?");

    private final Layer layer;
    private final int field;
    private final boolean mayBeEmpty;
    private final String noun;
    private final @Nullable TableRows rows;
    private final Provenance provenance;
    private final DecimalMark mark;
    private String currency = "";

    private WeightColumn(Layer layer, int field, String noun, boolean mayBeEmpty) {
        this.mayBeEmpty = mayBeEmpty;
        this.noun = noun;
        this.layer = layer;
        this.field = field;
        this.rows = TableRows.of(layer);
        this.provenance = Provenance.of(layer);
        this.mark = new DecimalMark(provenance.statedMark());
    }

    /** Reads one finite weight of 0 or more for each feature. */
    public static double[] read(Layer layer, String name, Consumer<Note> notes) throws InputException {
        return new WeightColumn(layer, fieldOf(layer, name), "weight", false).read(notes);
    }

    /** Reads what each feature takes of a site's capacity, as weights are read. */
    public static double[] readLoads(Layer layer, String name, Consumer<Note> notes) throws InputException {
        return new WeightColumn(layer, fieldOf(layer, name), "load", false).read(notes);
    }

    /**
     * Reads a limit on each site's load, as weights are read. An empty cell gives NaN.
     *
     * @param noun the limit's name in messages
     */
    public static double[] readLimits(Layer layer, String name, String noun, Consumer<Note> notes)
            throws InputException {
        double[] limits = new WeightColumn(layer, fieldOf(layer, name), noun, true).read(notes);
        TotalsRow.doubtLimits(layer, limits, notes);
        return limits;
    }

    /**
     * Reads the counts in a field of text. A value that is no number gives NaN, as it spoils only its own feature.
     *
     * @return a count for each feature
     */
    public static double[] readCounts(Layer layer, int field, Consumer<Note> notes) throws InputException {
        WeightColumn column = new WeightColumn(layer, field, "count", true);
        double[] counts = new double[layer.features().size()];
        for (int at = 0; at < counts.length; at++) {
            Feature feature = layer.features().get(at);
            String text = column.text(feature);
            counts[at] = NumberSyntax.isNumber(text) ? column.valueOf(at, text, feature) : Double.NaN;
        }
        Optional<Note> doubt = column.settle(counts);
        // A count is whole, so 1,200 cannot be a decimal, though 2,000 can.
        if (column.mark.grouped().stream().allMatch(at -> counts[at] % 1000 == 0)) {
            doubt.ifPresent(notes);
        }
        return counts;
    }

    /**
     * Reads a speed in km/h for each feature, or 0 if its cell is empty. A cell may state its unit, as in {@code 30 mph}.
     * No speed has thousands, so the mark of a number such as 48.280 is always decimal.
     *
     * @param isMph whether a bare number is in miles an hour
     */
    public static double[] readSpeeds(Layer layer, String name, boolean isMph) throws InputException {
        WeightColumn column = new WeightColumn(layer, fieldOf(layer, name), "speed", true);
        double[] speeds = new double[layer.features().size()];
        for (int at = 0; at < speeds.length; at++) {
            Feature feature = layer.features().get(at);
            double speed;
            boolean isInMiles = isMph;
            if (feature.values().get(column.field) instanceof Number number) {
                speed = number.doubleValue();
            } else {
                String text = column.text(feature);
                Matcher parts = SPEED.matcher(text);
                if (parts.matches() && NumberSyntax.isNumber(parts.group(1))) {
                    speed = column.valueOf(at, parts.group(1), feature);
                    isInMiles = parts.end(1) == text.length() ? isMph : parts.group(2) != null;
                } else {
                    speed = TableRows.isMissing(text) || NumberSyntax.isDash(text) ? 0 : Double.NaN;
                }
            }
            if (!(speed >= 0)) {
                throw column.refuseAsNoWeight(feature, ", as in 50 or 30 mph");
            }
            speeds[at] = isInMiles ? speed * LengthUnit.MI.metres() / LengthUnit.KM.metres() : speed;
        }
        return speeds;
    }

    private static int fieldOf(Layer layer, String name) throws InputException {
        TableRows rows = TableRows.of(layer);
        Row header = rows == null ? null : rows.table().header();
        if (header != null && Collections.frequency(header.fields(), name) > 1) {
            throw new InputException(
                    layer.source(),
                    NoteCode.AMBIGUOUS.note("has several columns named {}; rename all but one", Words.quote(name)));
        }
        try {
            return layer.fieldIndex(name);
        } catch (InputException missing) {
            if (header == null || missing.note().code() != NoteCode.NO_MATCH) {
                throw missing;
            }
            throw new InputException(
                    layer.source(),
                    NoteCode.NO_MATCH.note(
                            "has no column {} beside its coordinates; it has {}",
                            Words.quote(name),
                            Words.list(Words.closestFirst(header.fields(), name))));
        }
    }

    private double[] read(Consumer<Note> notes) throws InputException {
        double[] weights = new double[layer.features().size()];
        // The plain numbers of an unfiltered text table are read in place, which saves making a feature of each row.
        TableRows whole =
                rows != null && rows.size() == weights.length && !rows.table().isSheet() ? rows : null;
        for (int at = 0; at < weights.length; at++) {
            String cell = whole == null ? "" : whole.text(at, field);
            if (NumberSyntax.isPlain(cell)) {
                int row = at;
                weights[at] =
                        mark.read(at, cell, problem -> refuse(layer.features().get(row), problem));
            } else {
                Feature feature = layer.features().get(at);
                weights[at] = feature.values().get(field) instanceof Number number
                        ? number.doubleValue()
                        : parse(at, feature);
            }
            if (weights[at] < 0 || Double.isInfinite(weights[at]) || (Double.isNaN(weights[at]) && !mayBeEmpty)) {
                throw refuseAsNoWeight(layer.features().get(at), "");
            }
        }
        if (rows != null && rows.table().separator() == ',' && !rows.table().isSheet()) {
            requireNoSplitWeight(rows);
        }
        settle(weights).ifPresent(notes);
        return weights;
    }

    private double parse(int at, Feature feature) throws InputException {
        String text = text(feature);
        if (NumberSyntax.isNumber(text)) {
            return valueOf(at, text, feature);
        }
        String amount = withoutCurrency(text);
        if (NumberSyntax.isNumber(amount)) {
            return valueOf(at, amount, feature);
        }
        if (!amount.isEmpty() && !NumberSyntax.isDash(amount)) {
            throw refuseAsNoWeight(feature, DecimalMark.hintFor(text));
        }
        if (!mayBeEmpty) {
            throw refuse(
                    feature,
                    NoteCode.BAD_WEIGHT.note("the " + noun + " is empty; write 0 for a point that does not count"));
        }
        return Double.NaN;
    }

    /** Drops a currency's sign, unless the column has had another, as such amounts do not compare. */
    private String withoutCurrency(String text) {
        String amount = NumberSyntax.withoutCurrency(text);
        String sign = text.replace(amount, "").strip();
        currency = currency.isEmpty() ? sign : currency;
        return currency.equals(sign) ? amount : text;
    }

    private double valueOf(int at, String number, Feature feature) throws InputException {
        return isDecimalCell(number, feature)
                ? NumberSyntax.valueOf(number)
                : mark.read(at, number, problem -> refuse(feature, problem));
    }

    private boolean isDecimalCell(String number, Feature feature) {
        return number.indexOf('.') >= 0 && provenance.isNumberCell(feature, field);
    }

    /** Settles the decimal mark. Rows that were filtered out are evidence too, so that a filter changes no value. */
    private Optional<Note> settle(double[] values) throws InputException {
        if (mark.isOpen() && provenance.all().size() > values.length) {
            for (Feature feature : provenance.all()) {
                String number = withoutCurrency(text(feature));
                if (NumberSyntax.isNumber(number) && !isDecimalCell(number, feature)) {
                    mark.add(number, problem -> refuse(feature, problem));
                }
            }
        }
        return mark.settle(values, DecimalMark.usualIn(provenance.separator(), rows == null ? 0 : rows.decimalMark()));
    }

    /**
     * Refuses an unquoted 1,234 between commas. It is two fields, which still fit the table if the row's last column is
     * empty.
     */
    private void requireNoSplitWeight(TableRows table) throws InputException {
        int column = table.others().get(field);
        if (column + 1 == table.table().width()) {
            return;
        }
        int width = table.table().width();
        IntSummaryStatistics sizes =
                IntStream.range(0, table.size()).map(table::fieldCount).summaryStatistics();
        if (sizes.getMin() == width && sizes.getMax() == width) {
            return;
        }
        int usual = Math.max(sizes.getMin(), width);
        // If rows omit their empty last fields, a split row need not be wider than the table. So the longest rows are
        // also suspected if every one of them looks split.
        boolean longestAreSplit = IntStream.range(0, table.size())
                .mapToObj(table::spellings)
                .filter(fields -> fields.size() == sizes.getMax())
                .allMatch(fields -> looksSplit(fields, column));
        for (int index = 0; index < table.size(); index++) {
            List<String> fields = table.spellings(index);
            boolean isLong = fields.size() > usual || (longestAreSplit && fields.size() == sizes.getMax());
            if (isLong && looksSplit(fields, column)) {
                throw refuse(
                        table.get(index),
                        NoteCode.AMBIGUOUS.note(
                                "the row has a field {}, so {},{} may be one number;"
                                        + " put quotes around such a number, and write {} fields in every row",
                                fields.size() > width ? "too many" : "more than others",
                                fields.get(column),
                                fields.get(column + 1),
                                width));
            }
        }
    }

    private static boolean looksSplit(List<String> fields, int column) {
        return column + 1 < fields.size()
                && FIRST_GROUP.matcher(fields.get(column).strip()).matches()
                && GROUP.matcher(fields.get(column + 1)).matches();
    }

    private String text(Feature feature) {
        return Words.asName(
                Words.plainText(Objects.requireNonNullElse(feature.values().get(field), "")));
    }

    private InputException refuseAsNoWeight(Feature feature, String hint) {
        return refuse(
                feature,
                NoteCode.BAD_WEIGHT.note(
                        "a " + noun + " must be a number from 0 up{}, not {}", hint, Words.quote(text(feature))));
    }

    private InputException refuse(Feature feature, Note problem) {
        return new InputException(provenance.placeOf(layer, feature, field), problem);
    }
}
