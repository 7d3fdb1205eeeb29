package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Sizes the {@link MedianTables} of an objective for which the count does not say how long a row must be. Rows grow on
 * demand, so a wrong estimate costs only time, memory or the fineness of the patches.
 */
final class PilotTables {
    /** The first guess at a free count. It is low, so that the first table has few rows. */
    private static final int FIRST_COUNT = 10;

    private PilotTables() {}

    /** The heap that the first table needs. {@link #fitted} checks that of the later ones. */
    static long firstBytes(MedianTables tables) {
        if (tables.problem().objective().choosesCount()) {
            return firstGuess(tables).pilotBytes();
        }
        return Double.isFinite(tables.terms().reach()) ? tables.pilotBytes() : tables.bytes(1);
    }

    static MedianTables fitted(MedianTables tables, RunContext run) {
        MedianTables fitted = tables;
        try {
            if (tables.problem().objective().choosesCount()) {
                fitted = firstGuess(tables);
                fitted = forFreeCount(fitted, run);
            } else if (Double.isFinite(tables.terms().reach())) {
                fitted = tables.expecting(tables.candidates().count());
                fitted = forReach(tables, run);
            } else {
                return tables;
            }
        } catch (RefusalException refusal) {
            // No point of the sample can reach a site, but others may.
            if (refusal.note().code() != NoteCode.EMPTY) {
                throw refusal;
            }
        }
        TooLargeException.requireHeap("the table of distances", fitted.bytes(1));
        return fitted;
    }

    private static MedianTables firstGuess(MedianTables tables) {
        return tables.expecting(Math.min(tables.count(), FIRST_COUNT));
    }

    /** Solves ever larger samples, until one has enough rows for each of the sites that it opens. */
    private static MedianTables forFreeCount(MedianTables guess, RunContext run) {
        MedianTables found = guess.expecting(guess.firstSites(guess.pilot(run.workers()), run.stop()).length);
        return found.expected() > 2 * guess.expected() && !run.isStopped() ? forFreeCount(found, run) : found;
    }

    /** Rows that end at the reach are as short, and need patches as small, as if sites of that reach covered everything. */
    private static MedianTables forReach(MedianTables tables, RunContext run) {
        CostTable table = tables.pilot(run.workers()).selection().table();
        double length = IntStream.range(0, table.size())
                .map(row -> table.row(row).below(table.penalty).length())
                .average()
                .orElseThrow();
        double sites = table.columns / length - tables.problem().fixedCount();
        return tables.expecting((int) Math.max(tables.count(), Math.min(table.candidates, sites)));
    }

    /** Moves all the weight to about so many points, which are drawn by stratified sampling. */
    static double[] sample(double[] weights, int count) {
        if (weights.length <= count) {
            return weights;
        }
        Rng rng = new Rng(0, 0);
        double interval = Arrays.stream(weights).sum() / count;
        double[] sample = new double[weights.length];
        double passed = weights[0];
        for (int draw = 0, point = 0; draw < count; draw++) {
            double at = (draw + rng.nextDouble()) * interval;
            while (passed <= at && point + 1 < weights.length) {
                passed += weights[++point];
            }
            sample[point] += interval;
        }
        return sample;
    }
}
