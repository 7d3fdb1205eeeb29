package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.model.CostFunction;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PairCosts;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.SpatialRows;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * The distances from some points to some sites, by sorted rows and by pairs. It keeps its rows, as a search over a radius builds
 * many models on them. Safe to use from many threads.
 */
final class DistanceTable implements CostRows {
    /** Up to so many pairs are measured exactly and stored, whatever a distance costs to work out. */
    private static final long MOST_MEASURED = 250_000;

    private final CostRows source;
    private final @Nullable CostRow[] rows;

    /** Null where pairs must be looked up in the rows. */
    private final @Nullable PairCosts pairs;

    private DistanceTable(CostRows source, int points, @Nullable PairCosts pairs) {
        this.source = source;
        this.pairs = pairs;
        rows = new CostRow[points];
    }

    /** Between positions in space, by the lower estimate of a way over the surface that their chord gives. */
    static DistanceTable ofChords(double[] positions, Sites sites, StraightDistance distance) {
        ChordRule rule = new ChordRule(distance.shape());
        SpatialRows rows = new SpatialRows(
                positions,
                distance.toSpace(sites.xy()),
                rule,
                distance instanceof PlaneDistance
                        ? (point, site, chord) -> chord
                        : (point, site, chord) -> rule.length(chord));
        return new DistanceTable(rows, positions.length / 3, rows);
    }

    /**
     * Between some points and some sites.
     *
     * @param isExact if not, many geodesics are replaced by {@linkplain #ofChords their chords}, which cost far less
     */
    static DistanceTable of(double[] xy, Sites sites, Distance distance, boolean isExact, Workers workers) {
        int points = xy.length / 2;
        long size = (long) points * sites.count();
        if (distance instanceof StraightDistance straight
                && (distance instanceof PlaneDistance || (!isExact && size > MOST_MEASURED))) {
            return ofChords(straight.toSpace(xy), sites, straight);
        }
        CostRows source = distance.costs(xy, sites);
        if (size > Math.max(MOST_MEASURED, 2 * distance.storedCosts().orElse(0))) {
            return new DistanceTable(source, points, null);
        }
        double[][] dense = new double[points][sites.count()];
        DistanceTable table = new DistanceTable(source, points, (point, site) -> dense[point][site]);
        workers.forEach(points, point -> {
            CostRow row = table.nearest(point, sites.count());
            Arrays.fill(dense[point], Double.POSITIVE_INFINITY);
            for (int at = 0; at < row.length(); at++) {
                dense[point][row.sites()[at]] = row.costs()[at];
            }
        });
        return table;
    }

    /** The model on a table of these distances, after a cost function, with the fastest way to its pairs that there is. */
    LocationModel modelOf(CostTable table, CostFunction function) {
        PairCosts own = pairs;
        LocationModel model = LocationModel.median(table);
        return own == null
                ? model
                : model.withPairs(
                        function.equals(CostFunction.DISTANCE)
                                ? own
                                : (point, site) -> function.of(own.between(point, site)));
    }

    /** The distance of a pair that is in the point's row. */
    double between(int point, int site) {
        if (pairs != null) {
            return pairs.between(point, site);
        }
        CostRow row = nearest(point, 1);
        return row.costs()[
                IntStream.range(0, row.length())
                        .filter(at -> row.sites()[at] == site)
                        .findFirst()
                        .orElseThrow()];
    }

    @Override
    public CostRow nearest(int point, int wanted) {
        CostRow known = rows[point];
        if (known != null && (known.length() >= wanted || known.isComplete())) {
            return known;
        }
        CostRow row = source.nearest(point, wanted);
        synchronized (this) {
            known = rows[point];
            rows[point] = known != null && known.length() > row.length() ? known : row;
        }
        return row;
    }

    @Override
    public double longest() {
        return source.longest();
    }

    @Override
    public boolean areWhole() {
        return source.areWhole();
    }
}
