package org.flagstar.gis.internal.result;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.CountedWeight;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.flagstar.placement.internal.solve.assignment.ServedRows;

/**
 * What the new or scored sites do for each row of a result's demand, besides its site and distance. Rows are numbered
 * as in {@link ServedRows}.
 */
public record RowFigures(JobContext context, Solution solution) {
    /** The result's demand must have rows, and so it has one part. */
    public static RowFigures of(Result result) {
        return new RowFigures(result.context(), result.parts().get(0).solution().get());
    }

    /** Whether demand needs more than one site within reach. */
    public boolean hasBackup() {
        return solution.problem().rule().coverTimes() > 1;
    }

    /** Gives the share of a row that has as many sites within reach as it needs; empty without a reach. */
    public Optional<IntToDoubleFunction> covered(ServedRows served) {
        if (context.reach().isEmpty()) {
            return Optional.empty();
        }
        if (!hasBackup()) {
            return Optional.of(served::covered);
        }
        double[] shares = withWorkers(workers -> CountedWeight.covered(
                        solution.problem(),
                        solution.sites(),
                        solution.assignment(),
                        context.reach().getAsDouble(),
                        workers))
                .rowShares();
        return Optional.of(row -> served.mean(row, point -> shares[point], false));
    }

    /** Tells the points that have fewer sites within reach than they need; there are none without a reach. */
    public IntPredicate uncovered(PointAssignment points) {
        IntToDoubleFunction shares = covered(
                        new ServedRows.Points(points, context.reach().orElse(0)))
                .orElse(row -> 1);
        return row -> shares.applyAsDouble(row) == 0;
    }

    /** The share of each row that attends, or that the sites win; empty under any other objective. */
    public Optional<double[]> counted() {
        return withWorkers(workers ->
                        CountedWeight.ofObjective(solution.problem(), solution.sites(), solution.assignment(), workers))
                .map(CountedWeight::rowShares);
    }

    /** As {@link CountedWeight#secondDistances}. */
    public double[] secondDistances() {
        return withWorkers(workers ->
                CountedWeight.secondDistances(solution.problem(), solution.sites(), solution.assignment(), workers));
    }

    /** The figure that the objective has for some rows of the demand, given their score and the share that counts. */
    Optional<ObjectiveFunction.Figure> figure(Score score, double share) {
        // The sites' own costs belong to no rows, so of money only the last figure is left, which is for travel.
        return solution.problem().objective().figures(score, share).stream().reduce((earlier, later) -> later);
    }

    private <T> T withWorkers(Function<Workers, T> task) {
        try (Workers workers = new Workers(context.threads())) {
            return task.apply(workers);
        }
    }
}
