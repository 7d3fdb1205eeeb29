package org.flagstar.placement.internal.solve.method.median;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Sizes the {@link MedianTables} of an objective for which the count does not say how long a row must be. Rows grow on
 * demand, so a wrong estimate costs only time, memory or the fineness of the patches.
 */
public final class PilotTables {
    /** The first guess at a free count. It is low, so that the first table has few rows. */
    private static final int FIRST_COUNT = 10;

    /**
     * Where cheap sites gather in one place, the rows elsewhere must list many columns to reach two open ones. A table
     * is sized for fewer sites once its rows list over this many times the columns per site; evenly spread sites give
     * about 2. More keeps finer tables, and risks more memory.
     */
    private static final int MAX_GATHERING = 4;

    private PilotTables() {}

    /** The heap that the first table needs. {@link #fitted} checks that of the later ones. */
    static long firstBytes(MedianTables tables) {
        return tables.terms() instanceof MedianTerms.Mean
                ? tables.bytes(1)
                : firstGuess(tables).pilotBytes();
    }

    public static MedianTables fitted(MedianTables tables, RunContext run) {
        MedianTables fitted = tables;
        try {
            if (tables.terms() instanceof MedianTerms.Cost) {
                fitted = firstGuess(tables);
                fitted = forCosts(fitted, run);
            } else if (Double.isFinite(tables.problem().objective().cap())) {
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
        return tables.problem().objective().choosesCount()
                ? tables.expecting(Math.min(tables.count(), FIRST_COUNT))
                : tables;
    }

    /**
     * Solves ever larger samples, until one has enough rows for each of the sites that it opens. If the sites then
     * gather where they are cheap, the rows elsewhere are as long as if there were fewer sites.
     */
    private static MedianTables forCosts(MedianTables guess, RunContext run) {
        MedianTables.Table pilot = guess.pilot(run.workers());
        int[] open = guess.firstSites(pilot, run.stop());
        MedianTables found = guess.expecting(open.length);
        if (open.length > 2 * guess.expected() && !run.isStopped()) {
            return forCosts(found, run);
        }
        CostTable table = pilot.selection().table();
        boolean[] isOpen = table.openMask(open);
        double spread = sitesFor(table, row -> table.cost(row, isOpen, 2));
        return found.expecting((int) Math.min(open.length, MAX_GATHERING * spread));
    }

    /**
     * Rows that end at the reach are as short, and need patches as small, as if sites of that reach covered everything.
     */
    private static MedianTables forReach(MedianTables tables, RunContext run) {
        CostTable table = tables.pilot(run.workers()).selection().table();
        double sites = sitesFor(table, row -> table.penalty) - tables.problem().fixedCount();
        return tables.expecting((int) Math.max(tables.count(), Math.min(table.candidates, sites)));
    }

    /**
     * The number of evenly spread sites that puts one, on average, among the columns that rows list below some costs.
     */
    private static double sitesFor(CostTable table, IntToDoubleFunction limitOfRow) {
        long listed = 0;
        for (int row = 0; row < table.size(); row++) {
            double limit = limitOfRow.applyAsDouble(row);
            listed += table.row(row).below(limit).length();
        }
        return (double) table.columns * table.size() / listed;
    }

    /** Moves all the weight to about so many points, which are drawn by stratified sampling. */
    public static double[] sample(double[] weights, int count) {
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
