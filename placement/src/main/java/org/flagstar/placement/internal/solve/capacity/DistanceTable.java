package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.Objects;
import org.flagstar.placement.PairCosts;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.model.CostFunction;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.SpatialRows;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * The distances from some points to some sites, both as sorted rows and by pairs. It caches the rows, because a search
 * over the radius builds many models on them. Thread-safe.
 */
final class DistanceTable implements CostRows {
    /** Up to this many pairs are measured exactly and stored in a dense matrix. More takes memory, and time to fill. */
    private static final long MAX_DENSE = 250_000;

    private final CostRows source;
    private final @Nullable CostRow[] rows;

    /** The constant-time look-up; null if pairs must be searched for in the rows. */
    private final @Nullable PairCosts pairs;

    private DistanceTable(CostRows source, int points, @Nullable PairCosts pairs) {
        this.source = source;
        this.pairs = pairs;
        rows = new CostRow[points];
    }

    /**
     * Distances from points in 3D space, estimated from below by the {@link ChordRule}. They are exact in the plane.
     */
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
     * Distances from points in the problem's coordinates.
     *
     * @param isExact if false, a large table of geodesics is replaced by {@linkplain #ofChords estimates}, which are
     *     much faster
     */
    static DistanceTable of(double[] xy, Sites sites, Distance distance, boolean isExact, Workers workers) {
        int points = xy.length / 2;
        long size = (long) points * sites.count();
        if (distance instanceof StraightDistance straight
                && (distance instanceof PlaneDistance || (!isExact && size > MAX_DENSE))) {
            return ofChords(straight.toSpace(xy), sites, straight);
        }
        CostRows source = distance.costs(xy, sites);
        if (size > Math.max(MAX_DENSE, 2 * distance.storedCosts().orElse(0))) {
            return new DistanceTable(source, points, null);
        }
        double[][] dense = new double[points][sites.count()];
        DistanceTable table = new DistanceTable(source, points, (point, site) -> dense[point][site]);
        CostRow[] whole = table.nearest(Indices.upTo(points), sites.count(), workers);
        workers.forEach(points, point -> {
            CostRow row = whole[point];
            Arrays.fill(dense[point], Double.POSITIVE_INFINITY);
            for (int at = 0; at < row.length(); at++) {
                dense[point][row.sites()[at]] = row.costs()[at];
            }
        });
        return table;
    }

    /** The p-median model on a table of these distances after a cost function, with the fastest look-up of pairs. */
    LocationModel modelOf(CostTable table, CostFunction function) {
        PairCosts own = pairs;
        LocationModel model = LocationModel.median(table);
        return own == null
                ? model
                : model.withPairs(function.isDistance() ? own : (point, site) -> function.of(own.between(point, site)));
    }

    /** The distance from a point to a site that can serve it. */
    double between(int point, int site) {
        return pairs != null ? pairs.between(point, site) : lookUp(this, point, site);
    }

    /** The same in any rows, which are extended until they list the site. */
    static double lookUp(CostRows rows, int point, int site) {
        if (rows instanceof PairCosts pairs) {
            return pairs.between(point, site);
        }
        for (int wanted = 4; ; wanted *= 4) {
            CostRow row = rows.nearest(point, wanted);
            int at = CostTable.indexOf(row, site);
            if (at >= 0 || row.isComplete()) {
                return row.costs()[at];
            }
        }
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
    public CostRow[] nearest(int[] points, int wanted, Workers workers) {
        int[] unknown =
                Arrays.stream(points).filter(point -> rows[point] == null).toArray();
        CostRow[] fetched = source.nearest(unknown, wanted, workers);
        synchronized (this) {
            for (int at = 0; at < unknown.length; at++) {
                rows[unknown[at]] = Objects.requireNonNullElse(rows[unknown[at]], fetched[at]);
            }
        }
        return CostRows.super.nearest(points, wanted, workers);
    }

    @Override
    public double longest() {
        return source.longest();
    }

    @Override
    public boolean areIntegers() {
        return source.areIntegers();
    }
}
