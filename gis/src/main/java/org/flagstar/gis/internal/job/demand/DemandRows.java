package org.flagstar.gis.internal.job.demand;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.Provenance;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.format.csv.TotalsRow;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.jspecify.annotations.Nullable;

/**
 * Reads the weights and loads of a layer of demand, and sets aside the rows that have no location.
 *
 * <p>Such a row is demand if it has a weight. Without a column of weights it weighs 1, unless it has a geometry of the
 * wrong kind, such as the outline around some points.
 */
final class DemandRows {
    /** The rows that have a location, in their own coordinate system. */
    final Layer located;

    /** One for each of the {@link #located} rows. The caller rescales them in place. */
    final double[] weights;

    /** The same, or empty without a column of loads. */
    final double[] loads;

    final UnlocatedDemand unlocated;

    /** One for each row, if the rows without a location are joined to a table of costs and there are loads. */
    private final double[] allLoads;

    /**
     * Reads the rows.
     *
     * @param column the column of weights; null for 1 each
     * @param noun what a note calls a row's geometry
     */
    DemandRows(LayerRows given, @Nullable String column, String noun, Preparation preparation) throws InputException {
        String groupColumn = preparation.groupColumn();
        if (groupColumn != null) {
            RowGroups.check(given.all(), groupColumn, preparation.log());
        }
        if (given.unlocated().isEmpty()) {
            located = given.all();
            weights = Weights.of(located, column, noun, preparation);
            loads = Weights.loadsOf(located, column, preparation);
            allLoads = loads;
            unlocated = UnlocatedDemand.NONE;
            return;
        }
        boolean areJoined = preparation.hasCostTable();
        Predicate<Feature> isDemand = testOfDemand(given.all(), column);
        // A geometry of the wrong kind that is no demand is not listed either, unless the table of costs expects it.
        LayerRows rows = given.select(row -> areJoined
                || !given.unlocated().get(row)
                || isDemand.or(Places::isBlank).test(given.all().features().get(row)));
        IntPredicate counts = row -> !rows.unlocated().get(row)
                || isDemand.test(rows.all().features().get(row));
        Layer counted = rows.select(counts).all();
        int[] countedIndices =
                IntStream.range(0, rows.all().features().size()).filter(counts).toArray();
        int[] locatedIndices = rows.locatedIndices();
        double[] all = new double[rows.all().features().size()];
        double[] ofCounted = Weights.of(counted, column, noun, preparation);
        // A table of costs serves such rows by their names, and densities do not add up.
        if (column != null && !areJoined && !preparation.isPerArea()) {
            TotalsRow.doubtUnlocated(
                    counted, ofCounted, at -> rows.unlocated().get(countedIndices[at]), preparation.log());
        }
        scatter(ofCounted, countedIndices, all);
        LayerRows cleared = rows.cleared();
        located = cleared.located();
        weights = Arrays.stream(locatedIndices).mapToDouble(row -> all[row]).toArray();
        scatter(new double[weights.length], locatedIndices, all);

        // A row that cannot be served takes no room, and so needs no load.
        double[] read = Weights.loadsOf(areJoined ? counted : located, column, preparation);
        double[] spread = new double[read.length == 0 ? 0 : all.length];
        allLoads = scatter(read, areJoined ? countedIndices : locatedIndices, spread);
        loads = Arrays.stream(locatedIndices)
                .limit(read.length)
                .mapToDouble(row -> spread[row])
                .toArray();

        report(
                rows,
                counts.negate().and(row -> Places.isBlank(rows.all().features().get(row))),
                more -> NoteCode.SKIPPED_ROW.note(
                        "is no demand, as it has neither a " + noun + " nor a weight{}", more),
                preparation);
        if (preparation.isPerArea()) {
            report(
                    rows,
                    row -> all[row] > 0,
                    more -> Doubt.NO_COORDINATES.note(
                            "has a density but no polygon{}, so its weight is unknown; give it one, or delete it",
                            more),
                    preparation);
            Arrays.fill(all, 0);
        }
        unlocated = new UnlocatedDemand(cleared, all, areJoined);
    }

    /** Tells whether a row without a location is demand. */
    private static Predicate<Feature> testOfDemand(Layer layer, @Nullable String column) throws InputException {
        if (column == null) {
            return Places::isBlank;
        }
        // A column that is not there is refused when the weights are read.
        OptionalInt field = NamedRows.columnCalled(column, layer);
        if (field.isPresent()) {
            Provenance.requireSaved(layer, field.getAsInt());
        }
        return row -> field.isPresent() && !TableRows.isMissing(row.values().get(field.getAsInt()));
    }

    /** Notes the first of the rows without a location that pass a test, given the words that count the others. */
    private static void report(
            LayerRows rows, IntPredicate isMeant, Function<String, Note> note, Preparation preparation) {
        int[] meant = rows.unlocated().stream().filter(isMeant).toArray();
        if (meant.length > 0) {
            preparation
                    .log()
                    .accept(note.apply(Words.likeMore(meant.length))
                            .at(TableRows.placeOf(
                                    rows.all(), rows.all().features().get(meant[0]))));
        }
    }

    /** Puts each value at its index in the target, and returns the target. */
    private static double[] scatter(double[] values, int[] indices, double[] target) {
        for (int at = 0; at < values.length; at++) {
            target[indices[at]] = values[at];
        }
        return target;
    }

    /**
     * Notes what clipping has left of the {@link #weights}. A row without a location may be inside, and so stays.
     *
     * @param before their sum before the clipping
     */
    void noteClipping(double before, Preparation preparation) throws InputException {
        double kept = Arrays.stream(weights).sum();
        double rest = kept > 0 ? Arrays.stream(unlocated.weights()).sum() : 0;
        preparation.noteClipping(located.source(), kept + rest, before + rest);
    }

    /** The demand with one point for each of the {@link #located} rows. */
    PreparedDemand at(double[] xy) throws InputException {
        if (!unlocated.areJoined()) {
            return PointLayerDemand.at(located, xy, weights, loads, unlocated);
        }
        int[] indices = unlocated.rows().locatedIndices();
        double[] allWeights = scatter(weights, indices, unlocated.weights().clone());
        // A row without a location borrows that of the row before it, which leaves the extent of the demand as it is.
        int[] lenders = IntStream.range(0, allWeights.length)
                .map(row -> Arrays.binarySearch(indices, row))
                .map(found -> found >= 0 ? found : Math.max(0, -found - 2))
                .toArray();
        return PointLayerDemand.at(
                unlocated.rows().all(),
                PointList.select(xy, lenders),
                allWeights,
                scatter(loads, indices, allLoads),
                unlocated);
    }
}
