package org.flagstar.placement.internal.discrete.market;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.model.AllCosts;
import org.flagstar.placement.internal.model.Draws;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Huff's model as new sites find it, with the competitors and our fixed sites standing. A new site's <em>pull</em> on a
 * row is what it draws there, as a multiple of what all the standing sites draw. With the sum S_i of the new sites'
 * pulls, the market share is
 *
 * <pre>
 * secured + Σ stake_i · S_i / (1 + S_i)
 * </pre>
 *
 * where the fixed sites have the <em>secured</em> share already, and a row's <em>stake</em> is the share of all the
 * weight that they leave of it. Immutable.
 */
public final class Market {
    /** A pull that wins a whole row but for rounding, as that of a site at distance 0 does. None is greater. */
    public static final double FULL_PULL = 1e15;

    /** A block of a table has about this many pulls, so that it fits the processor's cache. */
    private static final int PULLS_PER_BLOCK = 1 << 17;

    private static final int MIN_ROWS_PER_BLOCK = 8;

    /** A scan has at most this many tasks, each of which keeps its own sums. */
    private static final int TASKS = 32;

    private final MostMarketShare model;
    private final MarketRows rows;
    private final double[] stakes;
    private final double[] secured;

    /** For each row, the distance to the nearest standing site that has any attraction. */
    private final double[] nearest;

    /** For each row, the pull of a site of attraction 1 at that distance. */
    private final double[] scales;

    public Market(MostMarketShare model, MarketRows rows, Sites fixed, Workers workers) {
        this.model = model;
        this.rows = rows;
        stakes = rows.weights().clone();
        secured = new double[stakes.length];
        nearest = new double[stakes.length];
        scales = new double[stakes.length];
        Draws ours = Draws.of(model, fixed, stakes.length, sites -> rows.distancesTo(sites, true), workers);
        Draws theirs = rows.drawsOfCompetitors(model, workers);
        for (int row = 0; row < stakes.length; row++) {
            nearest[row] = Math.min(ours.nearest()[row], theirs.nearest()[row]);
            double own = ours.at(row, nearest[row]);
            double others = theirs.at(row, nearest[row]);
            scales[row] = 1 / (own + others);
            if (own > 0) {
                secured[row] = stakes[row] * (own / (own + others));
                stakes[row] *= others / (own + others);
            }
        }
    }

    private double[] attractionsOf(Sites sites) {
        return IntStream.range(0, sites.count())
                .mapToDouble(site -> model.attractionOf(sites, site))
                .toArray();
    }

    public int rowCount() {
        return stakes.length;
    }

    /** The array must not be modified. */
    public double[] stakes() {
        return stakes;
    }

    public double secured() {
        return Arrays.stream(secured).sum();
    }

    /** The pull on a row of a site at some distance, which is infinite if there is no way. */
    public double pull(int row, double attraction, double distance) {
        if (attraction == 0 || distance == Double.POSITIVE_INFINITY) {
            return 0;
        }
        double pull = attraction * scales[row] * model.decay(distance, nearest[row]);
        return pull < FULL_PULL ? pull : FULL_PULL;
    }

    /** The whole table of some candidates' pulls. */
    public MarketTable table(Sites candidates, Workers workers) {
        Columns columns = new Columns(attractionsOf(candidates), rows.distancesTo(candidates, true));
        MarketTable table = new MarketTable(stakes, secured(), candidates.count());
        int size = rowsPerBlock(candidates);
        workers.forEach(
                (stakes.length + size - 1) / size,
                block -> fill(table, 0, block * size, Math.min(stakes.length, (block + 1) * size), columns));
        return table;
    }

    /** The table of one site, given its distance from each row. */
    public MarketTable table(double attraction, IntToDoubleFunction distances) {
        MarketTable table = new MarketTable(stakes, 0, 1);
        Arrays.setAll(table.pulls, row -> pull(row, attraction, distances.applyAsDouble(row)));
        return table;
    }

    /**
     * The cuts for a table that is too large to store. Each is summed over blocks of rows, which are made as they are
     * needed. After a stop, a cut proves nothing.
     */
    public MarketRelaxation.Cuts cuts(Sites candidates, int count, Workers workers, BooleanSupplier stop) {
        Columns columns = new Columns(attractionsOf(candidates), rows.distancesTo(candidates, true));
        int size = rowsPerBlock(candidates);
        int[] all = IntStream.range(0, candidates.count()).toArray();
        return fractions -> workers
                .map(TASKS, task -> {
                    MarketCut sum = new MarketCut(task == 0 ? secured() : 0, new double[all.length]);
                    for (int first = task * size; first < stakes.length; first += TASKS * size) {
                        if (stop.getAsBoolean()) {
                            return new MarketCut(1, sum.savings());
                        }
                        int end = Math.min(stakes.length, first + size);
                        MarketTable block = new MarketTable(Arrays.copyOfRange(stakes, first, end), 0, all.length);
                        fill(block, first, first, end, columns);
                        sum = sum.plus(new MarketDual(block, new int[0], all, count).cutAt(fractions));
                    }
                    return sum;
                })
                .stream()
                .reduce(MarketCut::plus)
                .orElseThrow();
    }

    private record Columns(double[] attractions, AllCosts costs) {}

    private static int rowsPerBlock(Sites candidates) {
        return Math.max(MIN_ROWS_PER_BLOCK, PULLS_PER_BLOCK / candidates.count());
    }

    /** Fills in the rows [from, to) of a table whose first row is {@code offset}. */
    private void fill(MarketTable table, int offset, int from, int to, Columns columns) {
        double[] distances = new double[table.columns];
        for (int row = from; row < to; row++) {
            if (stakes[row] > 0) {
                columns.costs.fill(row, distances);
                for (int column = 0; column < distances.length; column++) {
                    table.pulls[column * table.rows + row - offset] =
                            pull(row, columns.attractions[column], distances[column]);
                }
            }
        }
    }
}
