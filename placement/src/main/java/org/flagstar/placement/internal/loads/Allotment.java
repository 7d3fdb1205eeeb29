package org.flagstar.placement.internal.loads;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.Rng;

/**
 * Each row wholly at one site, or at -1 if it can reach none. Immutable.
 *
 * @param value the cost, with the penalty for what is unreached or beyond the limits
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and allotments are never compared.
record Allotment(int[] sites, double value, boolean fits, long work) {
    private static final int OPTIONS_PER_SITE = 20;
    /** A move of the annealing is about as much work as this many looks at a cost. */
    private static final int MOVE = 8;
    /** Rows of so many times the mean size are too large for the annealing to make room for. */
    private static final double LARGE = 4;

    static Allotment of(LoadTable table, int[] sites, long work) {
        double[] loads = loadsOf(table, sites);
        double violation = IntStream.range(0, loads.length)
                .mapToDouble(site -> table.limits().violation(site, loads[site]))
                .sum();
        double value = table.penalty() * violation;
        double[] costs = new double[table.sites()];
        for (int row = 0; row < sites.length; row++) {
            table.costs().fill(row, costs);
            value += table.weights()[row] * (sites[row] < 0 ? table.penalty() : costs[sites[row]]);
        }
        return new Allotment(sites, value, violation == 0, work + (long) table.rows() * table.sites());
    }

    static double[] loadsOf(LoadTable table, int[] sites) {
        double[] loads = new double[table.sites()];
        for (int row = 0; row < sites.length; row++) {
            if (sites[row] >= 0) {
                loads[sites[row]] += table.limits().sizes()[row];
            }
        }
        return loads;
    }

    /** Makes the large rows of a transport problem whole, if the others then still find room. This uses the problem up. */
    static Allotment pinned(LoadTable table, Transport split, Rng rng, int coolings, int sweeps) {
        double[] prices = split.prices();
        int[] start = split.rounded();
        split.pinLargerThan(
                LARGE * Arrays.stream(table.limits().sizes()).average().orElseThrow());
        return split.overflows()
                ? annealed(table, prices, start, 1, rng, coolings, sweeps)
                : annealed(table, split.prices(), split.rounded(), 1, rng, coolings, sweeps);
    }

    /** The breadth multiplies the usual number of options. */
    static Allotment annealed(
            LoadTable table, double[] prices, int[] start, int breadth, Rng rng, int coolings, int sweeps) {
        Core core = new Core(table, prices, start, (long) breadth * OPTIONS_PER_SITE * table.sites());
        Annealing annealing = new Annealing(table, core, prices, start, rng);
        for (int cooling = 0; cooling < coolings; cooling++) {
            annealing.cool(sweeps);
        }
        return of(
                table,
                annealing.best(start),
                (long) MOVE * coolings * sweeps * core.sites.length + 12L * table.rows() * table.sites());
    }

    Allotment orBetter(Allotment other) {
        return (other.fits != fits ? other.fits : other.value < value) ? other : this;
    }
}
