package org.flagstar.placement.internal.continuous.covering;

import java.util.OptionalDouble;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.discrete.cover.MaximalCover;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/** The maximal covering problem: the most weight within a distance of so many sites. */
public final class MaximalCovering implements CoveringSearch {
    private final CoveringDomain domain;
    private final int count;
    private final CoverageModel model;
    private @Nullable MaximalCover solver;
    private double[] incumbent = {};
    private double uncovered = Double.POSITIVE_INFINITY;

    /** No sites leave less uncovered; NaN if nothing is known. */
    private double least = Double.NaN;

    private int rounds;

    public MaximalCovering(CoveringDomain domain, int count, double distance) {
        this.domain = domain;
        this.count = count;
        model = new CoverageModel(domain, distance);
    }

    private MaximalCover solver(WorkBudget work) {
        if (solver == null) {
            solver = new MaximalCover(model.cover(work).table(), count, domain.grain(), work);
        }
        return solver;
    }

    @Override
    public void advance(Rng rng, WorkBudget work) {
        MaximalCover table = solver(work);
        WorkBudget round = work.atLeast(20.0 * table.size());
        int[] picks;
        do {
            picks = table.search(rng, round.part(Math.max(3e6, 20.0 * table.size())));
        } while (!round.isOver() && !table.isSolved());
        if (model.isExact && ++rounds == 2) {
            table.relax(work);
        }
        offer(model.isExact || incumbent.length == 0 || rng.chance(0.3) ? table.best() : picks, work);
    }

    private void offer(int[] picks, WorkBudget work) {
        double[] layout = model.layoutOf(picks, work);
        double left = model.uncovered(layout, work);
        if (left < uncovered) {
            uncovered = left;
            incumbent = layout;
        }
    }

    @Override
    public double[] incumbent() {
        return incumbent;
    }

    @Override
    public double value() {
        return uncovered;
    }

    @Override
    public boolean isSettled() {
        return uncovered == 0 || (model.isExact && solver != null && solver.isSolved());
    }

    boolean isProven() {
        return uncovered <= least * (1 + 1e-9);
    }

    @Override
    public void prove(Workers workers, WorkBudget work) {
        if (!model.isExact || uncovered == 0) {
            return;
        }
        boolean isComplete = model.isComplete(work);
        solver(work).prove(workers, work.part(isComplete ? work.left() : work.left() / 2.0));
        offer(solver(work).best(), work);
        least = isComplete
                ? solver(work).bound()
                : model.looseTable(work)
                        .map(table -> boundOn(table, workers, work))
                        .orElse(Double.NaN);
    }

    private double boundOn(CoverTable table, Workers workers, WorkBudget work) {
        MaximalCover loose = new MaximalCover(table, count, domain.grain(), work);
        loose.search(new Rng(0, 0), work.part(work.left() / 20.0));
        loose.prove(workers, work);
        return loose.bound();
    }

    @Override
    public OptionalDouble bound() {
        return Double.isNaN(least) ? OptionalDouble.empty() : OptionalDouble.of(1 - least / model.whole);
    }

    @Override
    public double[] finished(WorkBudget work) {
        return domain.withShorterMean(incumbent, count, radius(), 0, work);
    }

    @Override
    public double radius() {
        return model.tolerant();
    }
}
