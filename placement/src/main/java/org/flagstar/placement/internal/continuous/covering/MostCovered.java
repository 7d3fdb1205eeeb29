package org.flagstar.placement.internal.continuous.covering;

import java.util.OptionalDouble;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.discrete.cover.MaximalCover;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/** The most weight within a distance of so many sites. */
public final class MostCovered implements Pursuit {
    private final Siting siting;
    private final int count;
    private final Catchment catchment;
    private @Nullable MaximalCover solver;
    private double[] best = {};
    private double uncovered = Double.POSITIVE_INFINITY;

    /** No sites leave less uncovered; NaN if nothing is known. */
    private double least = Double.NaN;

    private int rounds;

    public MostCovered(Siting siting, int count, double distance) {
        this.siting = siting;
        this.count = count;
        catchment = new Catchment(siting, distance);
    }

    private MaximalCover solver(WorkBudget work) {
        if (solver == null) {
            solver = new MaximalCover(catchment.cover(work).table(), count, siting.grain(), work);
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
        if (catchment.isExact && ++rounds == 2) {
            table.relax(work);
        }
        offer(catchment.isExact || best.length == 0 || rng.chance(0.3) ? table.best() : picks, work);
    }

    private void offer(int[] picks, WorkBudget work) {
        double[] layout = catchment.layoutOf(picks, work);
        double left = catchment.uncovered(layout, work);
        if (left < uncovered) {
            uncovered = left;
            best = layout;
        }
    }

    @Override
    public double[] best() {
        return best;
    }

    @Override
    public double value() {
        return uncovered;
    }

    @Override
    public boolean isSettled() {
        return uncovered == 0 || (catchment.isExact && solver != null && solver.isSolved());
    }

    boolean isProven() {
        return uncovered <= least * (1 + 1e-9);
    }

    @Override
    public void prove(Workers workers, WorkBudget work) {
        if (!catchment.isExact || uncovered == 0) {
            return;
        }
        boolean isComplete = catchment.isComplete(work);
        solver(work).prove(workers, work.part(isComplete ? work.left() : work.left() / 2.0));
        offer(solver(work).best(), work);
        least = isComplete
                ? solver(work).bound()
                : catchment
                        .looseTable(work)
                        .map(table -> boundOn(table, workers, work))
                        .orElse(Double.NaN);
    }

    private double boundOn(CoverTable table, Workers workers, WorkBudget work) {
        MaximalCover loose = new MaximalCover(table, count, siting.grain(), work);
        loose.search(new Rng(0, 0), work.part(work.left() / 20.0));
        loose.prove(workers, work);
        return loose.bound();
    }

    @Override
    public OptionalDouble bound() {
        return Double.isNaN(least) ? OptionalDouble.empty() : OptionalDouble.of(1 - least / catchment.whole);
    }

    @Override
    public double[] finished(WorkBudget work) {
        return siting.withShorterMean(best, count, radius(), 0, work);
    }

    @Override
    public double radius() {
        return catchment.tolerant();
    }
}
