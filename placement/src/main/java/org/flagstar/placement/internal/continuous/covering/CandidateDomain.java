package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.EpsilonNet;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.discrete.lagrangian.MedianSpace;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/** Sites at candidates, at any distance. A layout is their places in the list. */
public final class CandidateDomain implements CoveringDomain {
    /** How many entries a table may have. */
    private static final double MOST_ENTRIES = 8e6;

    private final Distance distance;
    private final double[] xy;
    private final Sites candidates;
    private final Sites fixed;
    private final Workers workers;
    private final CostRows source;

    /** The demand's point for each row. */
    private final int[] points;

    private final double[] weights;
    private final double grain;
    private final double[] toFixed;

    /** Rows that have been asked for, as long as there is room for them. */
    private final @Nullable CostRow[] known;

    private long knownEntries;

    /** How much of a row to ask for at first. It changes only the time taken. */
    private int likelyLength = 8;

    /** Points that can reach no site at all get no row. */
    public CandidateDomain(PointDemand demand, Distance distance, Sites candidates, Sites fixed, Workers workers) {
        this.distance = distance;
        this.candidates = candidates;
        this.fixed = fixed;
        this.workers = workers;
        xy = demand.xy();
        grain = demand.grain();
        source = distance.costs(xy, candidates);
        double[] nearest = distance instanceof StraightDistance
                ? new double[xy.length / 2]
                : distance.nearest(xy, candidates.plus(fixed), workers).distances();
        points = IntStream.range(0, nearest.length)
                .filter(point -> demand.weights()[point] > 0 && Double.isFinite(nearest[point]))
                .toArray();

        weights = Rankings.select(demand.scaledWeights(), points);
        toFixed = Rankings.select(distance.toNearest(xy, fixed, workers), points);
        known = new CostRow[points.length];
    }

    @Override
    public double[] weights() {
        return weights;
    }

    @Override
    public double grain() {
        return grain;
    }

    @Override
    public double toFixed(int row) {
        return toFixed[row];
    }

    @Override
    public int count(double[] layout) {
        return layout.length;
    }

    public static int[] picksOf(double[] layout) {
        return Arrays.stream(MedianSpace.columnsOf(layout)).sorted().toArray();
    }

    @Override
    public Distance.Matches measure(double[] layout, WorkBudget work) {
        work.spend((distance instanceof PlaneDistance ? 40L : 200L) * weights.length
                + (distance.storedCosts().orElse(0) + candidates.count()));
        if (layout.length == 0) {
            return new Distance.Matches(new int[points.length], toFixed.clone());
        }
        Distance.Matches all = distance.nearest(
                xy, candidates.select(MedianSpace.columnsOf(layout)).plus(fixed), workers);
        return new Distance.Matches(Rankings.select(all.sites(), points), Rankings.select(all.distances(), points));
    }

    @Override
    public double[] siteFor(int row) {
        return MedianSpace.variablesOf(
                Arrays.stream(beyond(row, -1).sites()).limit(1).toArray());
    }

    @Override
    public double[] joined(double[] layout, double[] more) {
        return Arrays.stream(PointList.joined(layout, more)).distinct().toArray();
    }

    /** A row that goes on past a radius, or is complete. */
    private CostRow beyond(int row, double radius) {
        CostRow near = known[row];
        int before = near == null ? 0 : near.length();
        while (near == null || !(near.isComplete() || near.costs()[near.length() - 1] > radius)) {
            near = source.nearest(points[row], near == null ? likelyLength : 3 * near.length());
        }
        if (knownEntries < MOST_ENTRIES) {
            knownEntries += near.length() - before;
            known[row] = near;
        }
        return near;
    }

    private int[] within(int row, double radius) {
        CostRow near = beyond(row, radius);
        int end = 0;
        while (end < near.length() && near.costs()[end] <= radius) {
            end++;
        }
        likelyLength = 8 + end + end / 4;
        return Arrays.copyOf(near.sites(), end);
    }

    private double meanLength(int[] rows, double radius) {
        return Arrays.stream(Rankings.sample(rows, 50))
                .map(row -> within(row, radius).length)
                .average()
                .orElse(0);
    }

    @Override
    public boolean canAfford(int[] rows, double radius) {
        return distance.storedCosts().isPresent() || rows.length * meanLength(rows, radius) <= MOST_ENTRIES;
    }

    @Override
    public Cover cover(int[] rows, double radius, boolean isLoose, WorkBudget work) {
        return new Cover(tableOf(rows, Rankings.select(weights, rows), radius, work), MedianSpace::variablesOf, true);
    }

    @Override
    public Cover roughCover(int[] rows, double radius, WorkBudget work) {
        double[] positions = Vectors.select(distance.straight().toSpace(xy), points);
        double length = meanLength(rows, radius);
        EpsilonNet net = EpsilonNet.of(
                positions,
                weights,
                rows,
                EpsilonNet.diameter(positions) / 1000,
                kept -> kept.length * length <= MOST_ENTRIES / (work.isStopped() ? 16 : 2),
                work);
        return new Cover(tableOf(net.rows(), net.weights(), radius, work), MedianSpace::variablesOf, false);
    }

    private CoverTable tableOf(int[] rows, double[] own, double radius, WorkBudget work) {
        CoverTable table = CoverTable.ofRows(
                Arrays.stream(rows).mapToObj(row -> within(row, radius)).toArray(int[][]::new),
                candidates.count(),
                own);
        work.spend(4 * table.size());
        return table;
    }

    @Override
    public double nextRadius(int[] rows, double radius) {
        return Arrays.stream(rows)
                .mapToDouble(row -> Math.min(
                        toFixed[row],
                        Arrays.stream(beyond(row, radius).costs())
                                .filter(cost -> cost > radius)
                                .findFirst()
                                .orElse(Double.POSITIVE_INFINITY)))
                .min()
                .orElse(radius);
    }

    @Override
    public double below(double radius) {
        return Math.nextDown(radius);
    }

    @Override
    public double[] withShorterMean(double[] layout, int count, double radius, double allowance, WorkBudget work) {
        int[] picks = IntStream.concat(
                        Arrays.stream(picksOf(filled(layout, count, true, work))),
                        IntStream.range(0, candidates.count()))
                .distinct()
                .limit(count)
                .toArray();
        CostTable.Size size = new CostTable.Size(candidates.count(), fixed.count(), count);
        if (count == 0
                || work.isStopped()
                || (distance.storedCosts().isEmpty() && (double) points.length * size.rowLength() > MOST_ENTRIES / 2)) {
            return MedianSpace.variablesOf(picks);
        }
        CostRows all = distance.costs(xy, candidates.plus(fixed));
        return MedianSpace.variablesOf(
                new ShorterMean(all, points, weights, size, radius, workers).from(picks, allowance, work));
    }
}
