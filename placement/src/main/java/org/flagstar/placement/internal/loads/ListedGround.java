package org.flagstar.placement.internal.loads;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.bound.ChordRule;
import org.flagstar.placement.internal.costs.CostRow;
import org.flagstar.placement.internal.costs.CostRows;
import org.flagstar.placement.internal.problem.Distance;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.StraightDistance;
import org.flagstar.placement.internal.reach.Vectors;

/** Sites at candidates, at any distance. A layout is their places in the list. */
public final class ListedGround implements Ground {
    private static final long MOST_COSTS = 16_000_000;
    private static final int LEAST_ROWS = 3000;
    private static final int ROWS_PER_SITE = 60;
    private static final int FEWEST_ROWS_PER_SITE = 10;

    private final RowSample rows;
    private final Sites candidates;
    /** Of the candidates and then of the fixed sites, as are the columns. */
    private final double[] capacities;

    private final float[][] distances;
    private final double longest;
    private final boolean isEqual;

    public ListedGround(
            PointDemand demand,
            Distance distance,
            Sites candidates,
            Sites fixed,
            LoadRule rule,
            int count,
            Workers workers) {
        this.candidates = candidates;
        Sites all = candidates.plus(fixed);
        long sites = (long) count + fixed.count();
        rows = RowSample.of(
                demand,
                Math.max(
                        FEWEST_ROWS_PER_SITE * sites,
                        Math.min(MOST_COSTS / all.count(), Math.max(LEAST_ROWS, ROWS_PER_SITE * sites))));
        TooLargeException.requireHeap("the table of distances", (long) Float.BYTES * rows.count() * all.count());
        capacities = rule.capacitiesOf(all);
        isEqual = rule.isEqual();
        IntFunction<float[]> row = distance instanceof StraightDistance straight
                ? chords(demand, straight, all)
                : routes(demand, distance, all);
        distances =
                workers.map(rows.count(), at -> row.apply(rows.points()[at])).toArray(float[][]::new);
        double most = 0;
        for (float[] own : distances) {
            for (float length : own) {
                most = length > most && length < Float.POSITIVE_INFINITY ? length : most;
            }
        }
        longest = most;
    }

    private static IntFunction<float[]> chords(PointDemand demand, StraightDistance distance, Sites all) {
        double[] points = distance.toSpace(demand.xy());
        double[] sites = distance.toSpace(all.xy());
        ChordRule rule = new ChordRule(distance.shape());
        return point -> {
            double[] spot = Vectors.at(points, point);
            float[] row = new float[all.count()];
            for (int site = 0; site < row.length; site++) {
                row[site] = (float) rule.length(Vectors.distance(sites, site, spot));
            }
            return row;
        };
    }

    private static IntFunction<float[]> routes(PointDemand demand, Distance distance, Sites all) {
        CostRows costs = distance.costs(demand.xy(), all);
        return point -> {
            CostRow own = costs.nearest(point, all.count());
            float[] row = new float[all.count()];
            Arrays.fill(row, Float.POSITIVE_INFINITY);
            for (int at = 0; at < own.length(); at++) {
                row[own.sites()[at]] = (float) own.costs()[at];
            }
            return row;
        };
    }

    @Override
    public RowSample rows() {
        return rows;
    }

    @Override
    public Ground whole() {
        return this;
    }

    @Override
    public int width() {
        return 1;
    }

    @Override
    public double longest() {
        return longest;
    }

    private int[] columnsOf(double[] layout) {
        return IntStream.concat(
                        Arrays.stream(layout).mapToInt(pick -> (int) pick),
                        IntStream.range(candidates.count(), capacities.length))
                .toArray();
    }

    @Override
    public Costs distances(double[] layout) {
        int[] columns = columnsOf(layout);
        return (row, into) -> {
            for (int site = 0; site < into.length; site++) {
                into[site] = distances[row][columns[site]];
            }
        };
    }

    @Override
    public double distance(int row, double[] layout, int site) {
        return distances[row][(int) layout[site]];
    }

    @Override
    public double[] capacities(double[] layout) {
        return Arrays.stream(columnsOf(layout))
                .mapToDouble(column -> capacities[column])
                .toArray();
    }

    @Override
    public void moveTo(int row, double[] layout, int site) {
        layout[site] = bestFree(layout, site, column -> distances[row][column]);
    }

    /** Of the candidates that no other site has, the one with the least figure; at worst the site's own. */
    private int bestFree(double[] layout, int site, IntToDoubleFunction figure) {
        boolean[] isTaken = new boolean[candidates.count()];
        for (int other = 0; other < layout.length; other++) {
            if (other != site && layout[other] >= 0) {
                isTaken[(int) layout[other]] = true;
            }
        }
        int best = (int) layout[site];
        for (int column = 0; column < isTaken.length; column++) {
            best = !isTaken[column] && (best < 0 || figure.applyAsDouble(column) < figure.applyAsDouble(best))
                    ? column
                    : best;
        }
        return best;
    }

    @Override
    public long improve(int[] group, double[] layout, int site, double reach, boolean isThorough) {
        double[] totals = new double[candidates.count()];
        double load = 0;
        for (int row : group) {
            double weight = rows.weights()[row];
            float[] own = distances[row];
            load += weight;
            for (int column = 0; column < totals.length; column++) {
                totals[column] += weight * LoadTable.tolled(own[column], reach, longest);
            }
        }
        // A group of split rows may weigh a little more than its site holds.
        double needed = isEqual ? 0 : Math.min(load, capacities[(int) layout[site]]);
        layout[site] = bestFree(
                layout, site, column -> capacities[column] >= needed ? totals[column] : Double.POSITIVE_INFINITY);
        return (group.length / 2 + 3L) * totals.length;
    }

    @Override
    public void makeRoom(double[] layout) {
        double total = Arrays.stream(rows.weights()).sum();
        for (int left = layout.length;
                left > 0 && Arrays.stream(capacities(layout)).sum() < total;
                left--) {
            int smallest = IntStream.range(0, layout.length)
                    .boxed()
                    .min(Comparator.comparingDouble(site -> capacities[(int) layout[site]]))
                    .orElseThrow();
            layout[smallest] = bestFree(layout, smallest, column -> -capacities[column]);
        }
    }

    @Override
    public double inner(double reach) {
        return (float) reach;
    }

    @Override
    public double[] layoutOf(Sites sites) {
        return IntStream.range(0, sites.count())
                .mapToDouble(site -> Arrays.binarySearch(candidates.numbers(), sites.number(site)))
                .toArray();
    }

    @Override
    public Sites sitesOf(double[] layout) {
        return candidates.select(
                Arrays.stream(layout).mapToInt(pick -> (int) pick).sorted().toArray());
    }
}
