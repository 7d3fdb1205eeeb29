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
 * the penalty is a run of {@link ThresholdAccepting}.
 */
public final class StrategicOscillation {
    /** The first penalty is from this share of a site's mean cost to ten times that. Less strays farther from the start. */
    private static final double FIRST_PENALTY = 0.01;

    /** The factor between levels. Less moves sites apart more gently, and takes more levels. */
    private static final double GROWTH = 3;

    /** After so many levels, a conflict outweighs a site's whole cost, and the next level is the last. */
    private static final int GENTLE_LEVELS = 8;

    // The work of a level is so much for each site, plus so many passes over the table, up to a cap. More finds better
    // sites, and takes longer.
    private static final double WORK_PER_SITE = 5e4;
    private static final double PASSES_PER_LEVEL = 15;
    private static final double MAX_LEVEL_WORK = 2e7;

    /** The levels of all rounds together at the default effort, with the same trade. */
    private static final int LEVELS = 30;

    private StrategicOscillation() {}

    /**
     * Returns the best candidates that it finds, in ascending order.
     *
     * @param start as many candidates as the model allows, which may be in conflict
     * @param fallback the same without any conflict
     */
    public static int[] run(
            LocationModel model,
            ConflictGraph graph,
            int[] start,
            int[] fallback,
            double effort,
            Rng rng,
            BooleanSupplier stop) {
        CostTable table = model.table();
        double siteCost =
                Math.max(model.total(start).cost(), model.total(fallback).cost() / 100) / Math.max(1, start.length);
        // This outweighs anything that a site can save.
        double prohibitive = 2
                * (table.penalty * table.weight()
                        + Arrays.stream(model.sites().openingCosts()).max().orElse(0));
        double perSite = Math.min(WORK_PER_SITE, (double) table.size() * table.candidates);
        long work = (long) Math.min(
                MAX_LEVEL_WORK, perSite * start.length + PASSES_PER_LEVEL * (double) table.size() * table.rowLength);
        int[] best = fallback;
        int[] sites = start;
        for (int levels = 0; levels < effort * LEVELS && !stop.getAsBoolean(); sites = best) {
            double penalty = FIRST_PENALTY * rng.uniform(1, 10) * siteCost;
            for (int level = 0; level <= GENTLE_LEVELS; level++, penalty *= GROWTH) {
                Interchange state =
                        new Interchange(model, sites, graph::neighbours, level < GENTLE_LEVELS ? penalty : prohibitive);
                sites = new ThresholdAccepting(table, state, new double[table.columns], rng).run(work, 0, stop);
                levels++;
                if (graph.firstInConflict(sites).isEmpty()) {
                    best = model.total(sites).value() < model.total(best).value() ? sites : best;
                    break;
                }
            }
        }
        return best;
    }
}
