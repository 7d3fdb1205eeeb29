package org.flagstar.placement.internal.continuous.covering;

import java.util.OptionalDouble;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.discrete.cover.MaximalCover;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Solves the maximal covering problem (Church and ReVelle, 1974): place a given number of sites so that the most weight
 * is within a distance of one. {@link MaximalCover} searches and bounds the table of a {@link CoverageModel}, and this
 * class judges its solutions on the true rows.
 */
public final class MaximalCovering extends CoveringSearch {
    /**
     * The chance that a round on an approximate table turns the best solution into sites, and not its latest one. Less
     * gives the continuous descent more varied starts.
     */
    private static final double BEST_CHANCE = 0.3;

    /**
     * Where rows need several sites, a table whose pass takes at most this work is first given to the branch and bound.
     */
    private static final long SMALL_TABLE = 1000;

    private final int count;
    private final CoverageModel model;
    private @Nullable MaximalCover solver;
    private double uncovered = Double.POSITIVE_INFINITY;

    /** A lower bound on the uncovered weight; NaN if none is known. */
    private double lowerBound = Double.NaN;

    private int rounds;

    public MaximalCovering(CoveringDomain domain, int count, double distance) {
        super(domain);
        this.count = count;
        model = new CoverageModel(domain, distance);
    }

    private MaximalCover solver(WorkBudget work) {
        if (solver == null) {
            solver = new MaximalCover(model.columns(work).table(), count, domain.weightUnit, work);
        }
        return solver;
    }

    @Override
    public void advance(Rng rng, WorkBudget work) {
        MaximalCover cover = solver(work);
        double minWork = (domain.times == 1 ? 20.0 : 10.0) * cover.workPerPass();
        WorkBudget round = work.atLeast(minWork);
        if (domain.times > 1 && model.isExact && rounds == 0 && cover.workPerPass() <= SMALL_TABLE) {
            cover.search(rng, round.atMost(minWork));
            cover.prove(Workers.serial(), round.atMost(round.remaining() / 2.0));
        }
        int[] latest;
        do {
            latest = cover.search(rng, round.atMost(Math.max(3e6, minWork)));
        } while (!round.isOver() && !cover.isSolved());
        // The Lagrangian relaxation runs once. It may improve the solution, or prove it optimal and so end the search.
        if (model.isExact && ++rounds == 2) {
            cover.relax(work);
        }
        offer(model.isExact || incumbent.length == 0 || rng.chance(BEST_CHANCE) ? cover.best() : latest, work);
    }

    /** Offers sites that were found in another way, after filling them up to the count and improving them. */
    public void startFrom(double[] layout, WorkBudget work) {
        double[] filled = domain.fill(layout, count, true, work);
        offer(model.isExact ? filled : domain.increaseCoverage(filled, model.radius, work), work);
    }

    private void offer(int[] chosen, WorkBudget work) {
        offer(model.layoutOf(chosen, work), work);
    }

    private void offer(double[] layout, WorkBudget work) {
        double weight = model.uncoveredWeight(layout, work);
        if (weight < uncovered) {
            uncovered = weight;
            incumbent = layout;
        }
    }

    @Override
    public double value() {
        return uncovered;
    }

    @Override
    public boolean isSettled() {
        return uncovered == 0 || (model.isExact && solver != null && solver.isSolved());
    }

    boolean isProvenOptimal() {
        return uncovered <= lowerBound * (1 + 1e-9);
    }

    @Override
    public void prove(Workers workers, WorkBudget work) {
        if (!model.isExact && domain.times > 1 && uncovered > 0) {
            lowerBound = model.pricedBound(count, work).applyAsDouble(count);
        }
        if (!model.isExact || uncovered == 0) {
            return;
        }
        boolean isComplete = model.isComplete(work);
        solver(work).prove(workers, work.atMost(isComplete ? work.remaining() : work.remaining() / 2.0));
        offer(solver(work).best(), work);
        lowerBound = isComplete
                ? solver(work).bound()
                : model.relaxedTable(work)
                        .map(table -> boundOf(table, workers, work))
                        .orElse(Double.NaN);
    }

    private double boundOf(CoverTable table, Workers workers, WorkBudget work) {
        MaximalCover relaxed = new MaximalCover(table, count, domain.weightUnit, work);
        relaxed.search(new Rng(0, 0), work.atMost(work.remaining() / 20.0));
        relaxed.prove(workers, work);
        return relaxed.bound();
    }

    @Override
    public OptionalDouble bound() {
        return Double.isNaN(lowerBound)
                ? OptionalDouble.empty()
                : OptionalDouble.of(1 - lowerBound / domain.totalWeight());
    }

    @Override
    public double[] finishedLayout(WorkBudget work) {
        return domain.reduceMean(incumbent, count, radius(), 0, work);
    }

    @Override
    public double radius() {
        return model.tolerantRadius;
    }
}
