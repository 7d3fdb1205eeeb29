package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.EpsilonNet;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.discrete.lagrangian.MedianSearchSpace;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.SpatialRows;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * A covering domain whose sites are chosen from a list, under any distance. A layout holds their indices in the list.
 * Each row's nearest candidates are fetched on demand, so the whole matrix of distances is never built.
 */
public final class CandidateDomain extends CoveringDomain {
    /** The size limit of a table, and of the cache. More keeps larger problems exact, and takes more memory. */
    private static final double MAX_ENTRIES = 8e6;

    private static final int SAMPLED_ROWS = 50;

    // The work that a pass over a table too large to hold may take beyond its budget, and what an entry of a row that
    // must be fetched costs.
    private static final double MAX_PRICING_WORK = 5e8;
    private static final int SORTED_ENTRY_WORK = 10;

    private final Distance distance;
    private final double[] xy;
    private final Sites candidates;
    private final Sites fixed;
    private final Workers workers;
    private final CostRows costs;

    /** The index of each row's point in the demand. */
    private final int[] points;

    private final @Nullable CostRow[] cache;
    private long cachedEntries;

    // The layout that was last ranked, and its ranks. A search offers the same one many times, and on roads they are
    // dear.
    private double[] rankedLayout = {};
    private Distance.Matches[] ranks = {};

    /** How many candidates to fetch for a row at first. It changes only the time taken. */
    private int likelyLength = 8;

    /** Makes a row of each point that has a weight and a finite distance to some site. */
    public CandidateDomain(
            PointDemand demand, Distance distance, Sites candidates, Sites fixed, int times, Workers workers) {
        this(
                demand,
                servable(demand, distance, candidates.plus(fixed), workers),
                distance,
                candidates,
                fixed,
                times,
                workers);
    }

    private CandidateDomain(
            PointDemand demand,
            int[] points,
            Distance distance,
            Sites candidates,
            Sites fixed,
            int times,
            Workers workers) {
        super(
                RowArrays.select(demand.scaledWeights(), points),
                demand.weightStep(),
                distancesByRank(distance, demand.xy(), points, fixed, times, workers));
        this.points = points;
        this.distance = distance;
        this.candidates = candidates;
        this.fixed = fixed;
        this.workers = workers;
        xy = demand.xy();
        costs = distance.costs(xy, candidates);
        cache = new CostRow[points.length];
    }

    private static int[] servable(PointDemand demand, Distance distance, Sites sites, Workers workers) {
        double[] nearest = distance instanceof StraightDistance
                ? new double[demand.weights().length]
                : distance.nearest(demand.xy(), sites, workers).distances();
        return IntStream.range(0, nearest.length)
                .filter(point -> demand.weights()[point] > 0 && Double.isFinite(nearest[point]))
                .toArray();
    }

    /** Returns the candidates of a layout, in rising order. */
    public static int[] indicesOf(double[] layout) {
        return Arrays.stream(MedianSearchSpace.columnsOf(layout)).sorted().toArray();
    }

    @Override
    public int siteCount(double[] layout) {
        return layout.length;
    }

    @Override
    public double[] siteNearest(int row) {
        return Arrays.stream(fetchPast(row, -1).sites())
                .limit(1)
                .asDoubleStream()
                .toArray();
    }

    @Override
    double[] union(double[] layout, double[] more) {
        return Arrays.stream(PointList.joined(layout, more)).distinct().toArray();
    }

    @Override
    Distance.Matches assign(double[] layout, WorkBudget work) {
        work.spend((distance instanceof PlaneDistance ? 40L : 200L) * weights.length
                + (distance.storedCosts().orElse(0) + candidates.count()));
        if (layout.length == 0) {
            return new Distance.Matches(new int[points.length], toFixed.clone());
        }
        Sites open = candidates.select(MedianSearchSpace.columnsOf(layout)).plus(fixed);
        Distance.Matches all = distance.nearest(xy, open, workers);
        return new Distance.Matches(RowArrays.select(all.sites(), points), RowArrays.select(all.distances(), points));
    }

    @Override
    Distance.Matches[] assignRanks(double[] layout, WorkBudget work) {
        work.spend((distance instanceof PlaneDistance ? 100L : 300L) * times * weights.length
                + distance.storedCosts().orElse(0));
        if (ranks.length == 0 || !Arrays.equals(layout, rankedLayout)) {
            rankedLayout = layout.clone();
            ranks = ranksOf(
                    distance,
                    xy,
                    points,
                    candidates.select(MedianSearchSpace.columnsOf(layout)).plus(fixed),
                    times);
        }
        return ranks;
    }

    /** Counting the sites within a radius takes far fewer geodesics than ranking them does. */
    @Override
    double uncoveredWeight(double[] layout, double radius, WorkBudget work) {
        if (times == 1 || layout.length == 0 || !(costs instanceof SpatialRows)) {
            return super.uncoveredWeight(layout, radius, work);
        }

        work.spend((distance instanceof PlaneDistance ? 100L : 300L) * times * weights.length);
        SpatialRows open = (SpatialRows)
                distance.costs(xy, candidates.select(indicesOf(layout)).plus(fixed));
        double weight = 0;
        for (int row = 0; row < weights.length; row++) {
            weight += open.within(points[row], radius).length < times ? weights[row] : 0;
        }
        return weight;
    }

    @Override
    double[] positions() {
        return Vectors.select(distance.straight().toSpace(xy), points);
    }

    @Override
    IntToDoubleFunction mostCollected(PricedBound.Prices prices, WorkBudget work) {
        double entries =
                rowCount() * meanRowLength(IntStream.range(0, rowCount()).toArray(), prices.radius);
        if (entries * (distance instanceof StraightDistance ? 1 : SORTED_ENTRY_WORK)
                > Math.max(MAX_PRICING_WORK, (double) work.remaining())) {
            return count -> Double.POSITIVE_INFINITY;
        }
        double[] collected = new double[candidates.count()];
        if (distance instanceof StraightDistance straight) {
            double[] sites = straight.toSpace(candidates.xy());
            Arrays.setAll(
                    collected,
                    site -> work.isStopped()
                            ? Double.POSITIVE_INFINITY
                            : prices.collectedNear(Vectors.at(sites, site), 0));
        } else {
            for (int row = 0; row < rowCount(); row++) {
                if (work.isStopped()) {
                    return count -> Double.POSITIVE_INFINITY;
                }
                for (int site : prices.ofRows[row] > 0 ? candidatesWithin(row, prices.radius) : new int[0]) {
                    collected[site] += prices.ofRows[row];
                }
            }
        }
        double[] rising = Arrays.stream(collected).sorted().toArray();
        return count -> Arrays.stream(rising, Math.max(0, rising.length - count), rising.length)
                .sum();
    }

    /** Returns a row's nearest candidates, up to one that is beyond the radius if there is any. */
    private CostRow fetchPast(int row, double radius) {
        CostRow near = cache[row];
        int before = near == null ? 0 : near.length();
        while (near == null || !(near.isComplete() || near.costs()[near.length() - 1] > radius)) {
            near = costs.nearest(points[row], near == null ? likelyLength : 3 * near.length());
        }
        if (cachedEntries < MAX_ENTRIES) {
            cachedEntries += near.length() - before;
            cache[row] = near;
        }
        return near;
    }

    private int[] candidatesWithin(int row, double radius) {
        if (cache[row] == null && costs instanceof SpatialRows spatial) {
            return spatial.within(points[row], radius);
        }

        CostRow near = fetchPast(row, radius);
        int end = 0;
        while (end < near.length() && near.costs()[end] <= radius) {
            end++;
        }
        likelyLength = 8 + end + end / 4;
        return Arrays.copyOf(near.sites(), end);
    }

    private double meanRowLength(int[] rows, double radius) {
        return Arrays.stream(RowArrays.sample(rows, SAMPLED_ROWS))
                .map(row -> candidatesWithin(row, radius).length)
                .average()
                .orElse(0);
    }

    @Override
    boolean isTableAffordable(int[] rows, double radius) {
        return distance.storedCosts().isPresent() || rows.length * meanRowLength(rows, radius) <= MAX_ENTRIES;
    }

    @Override
    Columns exactColumns(int[] rows, double radius, double[] placed, boolean isRelaxed, WorkBudget work) {
        return new Columns(
                tableOf(rows, RowArrays.select(weights, rows), radius, placed, work),
                rows,
                MedianSearchSpace::variablesOf,
                true);
    }

    @Override
    Columns approximateColumns(int[] rows, double radius, double[] placed, WorkBudget work) {
        double[] positions = positions();
        double length = meanRowLength(rows, radius);
        Predicate<int[]> fits = kept -> kept.length * length <= MAX_ENTRIES / (work.isStopped() ? 16 : 2);
        EpsilonNet net = EpsilonNet.of(positions, weights, rows, EpsilonNet.diameter(positions) / 1000, fits, work);
        return new Columns(
                tableOf(net.rows(), net.weights(), radius, placed, work),
                net.rows(),
                MedianSearchSpace::variablesOf,
                false);
    }

    private CoverTable tableOf(int[] rows, double[] rowWeights, double radius, double[] placed, WorkBudget work) {
        BitSet isPlaced = new BitSet();
        Arrays.stream(indicesOf(placed)).forEach(isPlaced::set);
        int[][] columnsOfRow = Arrays.stream(rows)
                .mapToObj(row -> candidatesWithin(row, radius))
                .map(near -> isPlaced.isEmpty()
                        ? near
                        : Arrays.stream(near)
                                .filter(site -> !isPlaced.get(site))
                                .toArray())
                .toArray(int[][]::new);
        CoverTable table = CoverTable.ofRows(columnsOfRow, candidates.count(), rowWeights)
                .withNeeds(needs(rows, radius, placed, work));
        work.spend(4 * table.workPerPass());
        return table;
    }

    @Override
    double nextLargerRadius(int[] rows, double radius) {
        return Arrays.stream(rows)
                .mapToDouble(row -> Arrays.stream(fetchPast(row, radius).costs())
                        .filter(cost -> cost > radius)
                        .limit(1)
                        .reduce(toFixed[row], Math::min))
                .min()
                .orElse(radius);
    }

    @Override
    double nextSmallerRadius(double radius) {
        return Math.nextDown(radius);
    }

    @Override
    public double[] reduceMeanSafely(double[] layout, int count, double radius, double margin, WorkBudget work) {
        return MedianSearchSpace.variablesOf(filled(layout, count, work));
    }

    /** If no row would gain from another site, the first candidates of the list make up the count. */
    private int[] filled(double[] layout, int count, WorkBudget work) {
        return IntStream.concat(
                        Arrays.stream(indicesOf(fill(layout, count, true, work))),
                        IntStream.range(0, candidates.count()))
                .distinct()
                .limit(count)
                .toArray();
    }

    @Override
    double[] reduceMean(double[] layout, int count, double radius, double maxUncovered, WorkBudget work) {
        int[] open = filled(layout, count, work);
        CostTable.Size size = new CostTable.Size(candidates.count(), fixed.count(), count);
        if (count == 0
                || work.isStopped()
                || (distance.storedCosts().isEmpty() && (double) points.length * size.rowLength() > MAX_ENTRIES / 2)) {
            return MedianSearchSpace.variablesOf(open);
        }
        CostRows all = distance.costs(xy, candidates.plus(fixed));
        return MedianSearchSpace.variablesOf(new MeanInterchange(all, points, weights, size, radius, times, workers)
                .improve(open, maxUncovered, work));
    }
}
