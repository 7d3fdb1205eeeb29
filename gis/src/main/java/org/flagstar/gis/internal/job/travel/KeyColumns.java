package org.flagstar.gis.internal.job.travel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * Finds the column by which a table of costs names the rows of a file that has no {@code id}. Such rows are known by their
 * numbers, but GIS programs know them by a key such as {@code fid}, which differs once rows are deleted or sorted.
 */
public final class KeyColumns {
    private static final Pattern KEY = Pattern.compile("(?i).*id_?|(.*[_ ])?(code|ref|no|nr)");

    private KeyColumns() {}

    /**
     * One way to name a file's rows, under which it has every name of a side.
     *
     * @param column null for the rows' numbers
     * @param rows the row of each of the side's names
     */
    private record Reading(@Nullable String column, List<String> names, int[] rows) {}

    /**
     * The column that has a side's names; null for the usual one. Refuses names that would mean other rows in another column.
     */
    public static @Nullable String of(
            CostPairs pairs, CostPairs.Side side, NamedRows file, NoteCode refusal, Consumer<Note> notes)
            throws InputException {
        List<Reading> readings = readings(side.texts(), file);
        if (readings.isEmpty()) {
            return file.idColumn();
        }
        requireAgreement(
                readings,
                side.texts(),
                file,
                refusal,
                name -> pairs.placeOf(side.names().get(name).line()));
        Reading first = readings.get(0);
        if (first.column() != null) {
            notes.accept(NoteCode.COSTS_ASSUMED
                    .note("its names are joined to {}", new NamedRows(file.layer(), first.column()).describe())
                    .at(pairs.source()));
        }
        return first.column();
    }

    /** Refuses, before they are written, names that {@link #of} would refuse in a table. */
    public static void requireOneReading(List<String> names, NamedRows file, NoteCode refusal) throws InputException {
        requireAgreement(
                readings(names, file),
                names,
                file,
                refusal,
                name -> file.layer().source());
    }

    private static void requireAgreement(
            List<Reading> readings,
            List<String> names,
            NamedRows file,
            NoteCode refusal,
            IntFunction<String> placeOfName)
            throws InputException {
        for (Reading other : readings) {
            Reading first = readings.get(0);
            int name = Arrays.mismatch(first.rows(), other.rows());
            if (name >= 0) {
                throw new InputException(
                        placeOfName.apply(name),
                        refusal.note(
                                "{} means one row by {}, and another by {}; add a column 'id', or name the column that is meant",
                                Words.quote(names.get(name)),
                                new NamedRows(file.layer(), first.column()).describe(),
                                new NamedRows(file.layer(), other.column()).describe()));
            }
        }
    }

    /** The names of all a file's rows, from a column that has those of a side if there is one. */
    static List<String> namesFor(CostPairs.Side side, NamedRows file) throws InputException {
        List<Reading> readings = readings(side.texts(), file);
        return readings.isEmpty()
                ? file.withUnlocated().names()
                : readings.get(0).names();
    }

    private static List<Reading> readings(List<String> wanted, NamedRows file) throws InputException {
        if (file.column().isPresent()) {
            return List.of();
        }
        Layer all = file.withUnlocated().layer();
        List<@Nullable String> columns = new ArrayList<>();
        columns.add(null);
        all.fields().stream().map(Field::name).filter(KEY.asMatchPredicate()).forEach(columns::add);
        List<Reading> readings = new ArrayList<>();
        for (String column : columns) {
            List<String> names = new NamedRows(all, column).names();
            int[] rows = NameJoin.find(wanted, names);
            if (Arrays.stream(rows).allMatch(row -> row >= 0) && new HashSet<>(names).size() == names.size()) {
                readings.add(new Reading(column, names, rows));
            }
        }
        return readings;
    }
}
