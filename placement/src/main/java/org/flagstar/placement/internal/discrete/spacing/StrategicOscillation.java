package org.flagstar.placement.internal.discrete.spacing;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.interchange.Interchange;
import org.flagstar.placement.internal.discrete.interchange.ThresholdAccepting;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Searches for good candidates of which no two are in conflict, by strategic oscillation (Glover, 1977). Conflicts are
 * allowed at a penalty, which starts low so that sites can pass each other, and rises until none is left. Each level of
 * the penalty is a run of {@link ThresholdAccepting}. Not thread-safe.
 */
public record StrategicOscillation(LocationModel model, ConflictGraph graph, Rng rng, BooleanSupplier stop) {
    /** The penalty of the lowest level, as a share of a site's mean cost. Less strays farther from the start. */
    private static final double FIRST_PENALTY = 0.01;

    /** The factor between levels. Less moves sites apart more gently, and takes more levels. */
    private static final double GROWTH = 3;

    /** At this level a conflict outweighs anything that a site can save. */
    private static final int LAST_LEVEL = 7;

    /** The level from which a start that is good already is searched. */
    private static final int FIRM_LEVEL = 4;

    // The work of a level is so much for each site, plus so many passes over the table, up to a cap. More finds better
    // sites, and takes longer.
    private static final double WORK_PER_SITE = 5e4;
    private static final double PASSES_PER_LEVEL = 15;
    private static final double MAX_LEVEL_WORK = 2e7;

    /** The rounds at the default effort. More finds better sites, and takes longer. */
    private static final int ROUNDS = 5;

    /**
     * Returns the best candidates that it finds, in ascending order.
     *
     * @param start as many candidates as the model allows, which may be in conflict
     * @param fallback the same without any conflict, in ascending order
     */
    public int[] run(int[] start, int[] fallback, double effort) {
        int[] best = fallback;
        for (int round = 0; round < effort * ROUNDS && !stop.getAsBoolean(); round++) {
            best = rising(round == 0 ? start : best, best, round == 0 ? 1 : rng.nextInt(FIRM_LEVEL));
        }
        return best;
    }

    /** As {@link #run}, but with one short round that stays near the start. */
    int[] polished(int[] start, int[] fallback) {
        return rising(start, fallback, FIRM_LEVEL);
    }

    /** Raises the penalty until no conflict is left, and returns those sites if they are better than the incumbent. */
    private int[] rising(int[] start, int[] incumbent, int firstLevel) {
        CostTable table = model.table();
        double siteCost =
                Math.max(model.total(start).cost(), model.total(incumbent).cost() / 100) / Math.max(1, start.length);
        double prohibitive = 2
                * (table.penalty * table.weight()
                        + Arrays.stream(model.sites().openingCosts()).max().orElse(0));
        double perSite = Math.min(WORK_PER_SITE, (double) table.size() * table.candidates);
        long work = (long) Math.min(
                MAX_LEVEL_WORK, perSite * start.length + PASSES_PER_LEVEL * (double) table.size() * table.rowLength);
        double penalty = FIRST_PENALTY * siteCost * StrictMath.pow(GROWTH, firstLevel + rng.nextDouble());
        int[] sites = start;
        for (int level = firstLevel; level <= LAST_LEVEL; level++, penalty *= GROWTH) {
            Interchange state =
                    new Interchange(model, sites, graph::neighbours, level < LAST_LEVEL ? penalty : prohibitive);
            sites = new ThresholdAccepting(table, state, new double[table.columns], rng).run(work, 0, stop);
            if (graph.firstInConflict(sites).isEmpty()) {
                return model.total(sites).value() < model.total(incumbent).value() ? sites : incumbent;
            }
        }
        return incumbent;
    }
}
