package org.flagstar.placement.internal.solve;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Progress;
import org.flagstar.placement.internal.geometry.region.ReadingOrder;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.Tuning;

/**
 * Solves one problem for each of a range of counts, side by side. A count gets what it would get alone, unless that is worse
 * than what the count before it got; then it gets those sites and one more.
 */
public final class Series {
    private final Problem problem;
    private final Tuning tuning;
    private final Monitor stopper;

    private Series(Problem problem, Tuning tuning, Monitor monitor) {
        this.problem = problem;
        this.tuning = tuning;
        stopper = new Monitor() {
            @Override
            public boolean shouldStop() {
                return monitor.shouldStop();
            }
        };
    }

    /** Hands over each count's solution in turn, so that only a few assignments are held at once. */
    public static void place(
            Problem problem, int from, int runs, Tuning tuning, Monitor monitor, Consumer<Solver.Found> taker) {
        if (runs == 1) {
            taker.accept(Solver.place(problem, from, tuning, monitor));
            return;
        }
        Series series = new Series(problem, tuning, monitor);
        int lanes = series.lanes(from + runs - 1, runs);
        Solver.Found earlier = null;
        try (Workers workers = new Workers(lanes)) {
            for (int done = 0; done < runs; done += lanes) {
                int first = from + done;
                int width = Math.min(lanes, runs - done);
                Tuning each = tuning.withThreads(tuning.threads() / width);
                for (Solver.Found found :
                        workers.map(width, lane -> Solver.place(problem, first + lane, each, series.stopper))) {
                    earlier = earlier == null ? found : series.noWorseThan(earlier, found);
                    taker.accept(earlier);
                }
                monitor.onProgress(
                        Progress.of((double) (done + width) / runs, Double.NaN, OptionalDouble.empty(), List::of));
            }
        }
    }

    /** As many counts at once as there are threads and room for. The greatest count is refused here, if it is to be. */
    private int lanes(int greatest, int runs) {
        long bytes = Solver.methodFor(problem, greatest, tuning).bytes();
        long room = Runtime.getRuntime().maxMemory() / (3 * Math.max(1, bytes));
        return (int) Math.max(1, Math.min(room, Math.min(runs, tuning.threads())));
    }

    private Solver.Found noWorseThan(Solver.Found earlier, Solver.Found found) {
        OptionalDouble reach = problem.goal().reach();
        if (!Evaluation.of(found.solution(), reach).isWorseThan(Evaluation.of(earlier.solution(), reach))) {
            return found;
        }
        Sites kept = earlier.solution().sites();
        Solver.Found added = Solver.place(
                problem.withFixed(kept.plus(problem.fixed())),
                1,
                new Tuning(tuning.effort(), tuning.seed(), tuning.threads(), tuning.decimals(), false),
                stopper);
        Solution grown = Solver.score(
                        problem, inOrder(kept.plus(added.solution().sites())), Workers.serial())
                .withGoalBound(found.solution().goalBound());
        OptionalDouble bound = found.solution().score().lowerBound();
        // A bound on the mean is for sites that reach as much as those that it was shown for.
        boolean isValid = bound.isPresent()
                && grown.assignment().unreached()
                        == found.solution().assignment().unreached();
        // With equal shares, one more site can make any arrangement worse.
        if (Evaluation.of(grown, reach).isWorseThan(Evaluation.of(found.solution(), reach))) {
            return found;
        }
        return new Solver.Found(
                isValid ? grown.withLowerBound(bound.getAsDouble()) : grown,
                Math.max(earlier.decimals(), added.decimals()),
                found.isComplete() && added.isComplete());
    }

    private static Sites inOrder(Sites sites) {
        return sites.numbers().length == 0
                ? Sites.at(ReadingOrder.sorted(sites.xy()))
                : sites.select(IntStream.range(0, sites.count())
                        .boxed()
                        .sorted(Comparator.comparingInt(sites::number))
                        .mapToInt(site -> site)
                        .toArray());
    }
}
