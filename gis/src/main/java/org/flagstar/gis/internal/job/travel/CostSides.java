package org.flagstar.gis.internal.job.travel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/** Settles which side of a table of costs has the sites, and makes rows of its names for a job that has no file of them. */
public final class CostSides {
    /** The usual order is in doubt if it leaves so many times more of the files' rows without costs than the other. */
    private static final int MUCH_BETTER = 4;

    private CostSides() {}

    /**
     * The table as the job uses it: mirrored if it is half of a symmetric one, and transposed if the files' names say so.
     *
     * @param sites the job's candidates, if it has a file of them
     * @param demand the same for its demand
     */
    public static CostPairs settle(
            CostPairs table, @Nullable NamedRows sites, @Nullable NamedRows demand, Consumer<Note> notes)
            throws InputException {
        CostPairs pairs = TriangularCosts.completed(table, sites, demand, notes);
        boolean hasFiles = sites != null || demand != null;
        boolean isTransposed =
                pairs.shape() != CostPairs.Shape.STATED && hasFiles && fitsTransposed(pairs, sites, demand);
        pairs = isTransposed ? pairs.transposed() : pairs;
        boolean isAssumed =
                pairs.shape() == CostPairs.Shape.TRIPS || pairs.sites().title().equals(CostPairs.ROWS);
        if (isTransposed || (!hasFiles && isAssumed)) {
            notes.accept(NoteCode.COSTS_ASSUMED
                    .note(
                            "the sites are taken from {}, and the demand from {}",
                            pairs.sites().title(),
                            pairs.demand().title())
                    .at(pairs.source()));
        }
        refuse(sites == null ? pairs.sites().unlessJoined() : null);
        refuse(demand == null ? pairs.demand().unlessJoined() : null);
        refuse(pairs.demand().conflict());
        return pairs;
    }

    private static void refuse(@Nullable Note refusal) throws InputException {
        if (refusal != null) {
            throw new InputException(refusal);
        }
    }

    /**
     * How badly names fit a file.
     *
     * @param unknown how many of them the file lacks
     * @param unused how many of its rows they leave out
     */
    private record Misfit(long unknown, long unused) {
        static Misfit of(CostPairs.Side side, @Nullable NamedRows file) throws InputException {
            if (file == null) {
                return new Misfit(0, 0);
            }
            List<String> known = KeyColumns.namesFor(side, file);
            long found = Arrays.stream(NameJoin.find(side.texts(), known))
                    .filter(index -> index >= 0)
                    .count();
            return new Misfit(side.names().size() - found, known.size() - found);
        }

        Misfit plus(Misfit other) {
            return new Misfit(unknown + other.unknown, unused + other.unused);
        }

        boolean isNone() {
            return unknown + unused == 0;
        }
    }

    /** Ids such as 1, 2, 3 may fit either way. Then only a perfect fit outweighs the usual order, and nothing outweighs a corner. */
    private static boolean fitsTransposed(CostPairs pairs, @Nullable NamedRows sites, @Nullable NamedRows demand)
            throws InputException {
        Misfit usual = Misfit.of(pairs.sites(), sites).plus(Misfit.of(pairs.demand(), demand));
        if (usual.isNone() || (usual.unknown == 0 && pairs.shape() == CostPairs.Shape.LABELLED)) {
            return false;
        }
        Misfit other = Misfit.of(pairs.demand(), sites).plus(Misfit.of(pairs.sites(), demand));
        // A table of the nearest sites leaves out a few of them, so there even a perfect fit may be chance.
        int siteCount = pairs.sites().names().size();
        boolean isSparse =
                pairs.costs().length < (long) siteCount * pairs.demand().names().size();
        boolean isProof = other.isNone() && !(isSparse && usual.unused < siteCount);
        if (usual.unknown + other.unknown == 0 && !isProof && MUCH_BETTER * other.unused <= usual.unused) {
            String wording = "the names fit the other files either way round, but better with the sites in {}; ";
            throw new InputException(
                    pairs.source(),
                    pairs.shape() == CostPairs.Shape.TRIPS
                            ? NoteCode.NO_COST_COLUMN.note(
                                    wording + "name the columns of the site, the demand and the cost",
                                    pairs.demand().title())
                            : NoteCode.AMBIGUOUS.note(
                                    wording + "write site or demand in the corner, to say what the rows are",
                                    pairs.demand().title()));
        }
        // If the files know none of the names either way, the shorter side has fewer unknown ones, which shows nothing.
        return other.isNone() || (other.unknown < usual.unknown && (other.unknown == 0 || other.unused < usual.unused));
    }

    /**
     * The sites that a table names.
     *
     * @param idColumn the column that has the sites' names in other files; null for the usual one
     */
    public static NamedRows sitesOf(CostPairs pairs, @Nullable String idColumn) {
        return new NamedRows(
                rowsOf(pairs, pairs.sites(), Objects.requireNonNullElse(idColumn, NamedRows.USUAL_COLUMN), List.of()),
                idColumn);
    }

    /** The demand points that a table names, with the attributes that were read for them. */
    public static Layer demandOf(CostPairs pairs) {
        return rowsOf(
                pairs, pairs.demand(), NamedRows.USUAL_COLUMN, pairs.demand().attributes());
    }

    /** Whether rows were made from a table's own names, so that no file vouches for them. */
    static boolean areFromTable(NamedRows rows) {
        return LazyFeatures.originOf(rows.layer()) instanceof CostPairs.Side;
    }

    private static Layer rowsOf(CostPairs pairs, CostPairs.Side side, String idColumn, List<String> attributes) {
        List<Field> fields = Stream.concat(Stream.of(idColumn), attributes.stream())
                .map(name -> new Field(name, Field.Type.TEXT))
                .toList();
        IntFunction<Feature> maker = row -> {
            CostPairs.Name name = side.names().get(row);
            List<@Nullable Object> values = new ArrayList<>(List.of(name.text()));
            values.addAll(name.values().subList(0, attributes.size()));
            return Feature.of(row + 1, values, null);
        };
        return Layer.of(
                pairs.source(),
                null,
                fields,
                LazyFeatures.of(fields, side.names().size(), maker, side));
    }
}
