package org.flagstar.placement.internal.solve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.ProgressReport;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.KeptSitesMethod;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.jspecify.annotations.Nullable;

/**
 * Solves one problem for each of a range of counts, several at once on different threads. Each count gets the answer
 * that it would get alone, unless that is worse than the answer for one site fewer; then it gets those sites and the
 * best one to add. So the objective never gets worse along the range, unless more weight is served. The count 0 stands
 * for the fixed sites alone.
 */
public final class RangeSolver {
    /** The refusals that concern one count alone. */
    private static final Set<NoteCode> DOES_NOT_FIT =
            Set.of(NoteCode.OVER_CAPACITY, NoteCode.TOO_CLOSE, NoteCode.BAD_COUNT);

    private final Problem problem;
    private final SolverSettings settings;
    private final Monitor mutedMonitor;

    /** The outcome for one count: a solution, or the reason why there is none. */
    private record Attempt(
            int count,
            Solver.@Nullable Found found,
            @Nullable Note reason) {}

    private RangeSolver(Problem problem, SolverSettings settings, Monitor monitor) {
        this.problem = problem;
        this.settings = settings;
        mutedMonitor = ProgressReport.muted(monitor);
    }

    /**
     * Solves for each count, and skips any that the demand or the spacing does not fit. After a stop no further count
     * is begun, and the last solution is marked as incomplete.
     *
     * @param runs how many counts there are, starting with {@code from}
     * @param consumer is given each solution in turn, so that only a few assignments are in memory at once
     * @return a note for each stretch of counts that was skipped
     * @throws RefusalException if no count fits
     */
    public static List<Note> place(
            Problem problem,
            int from,
            int runs,
            SolverSettings settings,
            Monitor monitor,
            Consumer<Solver.Found> consumer) {
        if (runs == 1) {
            consumer.accept(Solver.place(problem, from, settings, monitor));
            return List.of();
        }
        RangeSolver solver = new RangeSolver(problem, settings, monitor);
        int batchSize = solver.parallelCounts(from + runs - 1, runs);
        Solver.Found last = null;
        NavigableMap<Integer, Note> skipped = new TreeMap<>();
        try (Workers workers = new Workers(batchSize)) {
            for (int done = 0; done < runs; done += batchSize) {
                // A stop waits for a count above 0. Other regions of the same job may have no fixed sites, and so no
                // run for 0, and the regions must end with at least one count in common.
                if (last != null && last.solution().sites().count() > 0 && monitor.shouldStop()) {
                    last = new Solver.Found(last.solution(), last.decimals(), false);
                    break;
                }
                int first = from + done;
                int width = Math.min(batchSize, runs - done);
                SolverSettings each = settings.withThreads(settings.threads() / width);
                for (Attempt attempt : workers.map(width, offset -> solver.attempt(problem, first + offset, each))) {
                    Solver.Found found = attempt.found();
                    if (found == null) {
                        skipped.put(attempt.count(), Objects.requireNonNull(attempt.reason()));
                    } else if (last == null) {
                        last = found;
                    } else {
                        consumer.accept(last);
                        last = solver.noWorseThan(last, found);
                    }
                }
                monitor.onProgress(ProgressReport.ofFraction((double) (done + width) / runs));
            }
        }
        if (last == null) {
            throw new RefusalException(skipped.lastEntry().getValue().at("no count fits; with " + skipped.lastKey()));
        }
        consumer.accept(last);
        return notesOn(skipped);
    }

    private Attempt attempt(Problem posed, int count, SolverSettings each) {
        try {
            KeptSitesMethod.requireCount(posed, count);
            return count == 0
                    ? fixedAlone(each)
                    : new Attempt(count, Solver.place(posed, count, each, mutedMonitor), null);
        } catch (RefusalException refusal) {
            if (!DOES_NOT_FIT.contains(refusal.note().code())) {
                throw refusal;
            }
            return new Attempt(count, null, refusal.note());
        }
    }

    /** The fixed sites are held to the same limits as any count, although a score alone would let them fall short. */
    private Attempt fixedAlone(SolverSettings each) {
        if (problem.fixedCount() == 0) {
            return new Attempt(0, null, NoteCode.EMPTY.note("there are no fixed sites"));
        }
        Solver.Found found = Solver.score(problem, Sites.NONE, each.withProof(), true, mutedMonitor);
        boolean mustFit =
                !problem.objective().countsUnserved() && !problem.rule().hasMaxDistance();
        boolean fails = (mustFit && found.solution().unserved().containsKey(Solution.Cause.NO_ROOM))
                || found.solution().belowMinLoad().length > 0;
        return fails
                ? new Attempt(
                        0,
                        null,
                        NoteCode.OVER_CAPACITY.note("no assignment was found that keeps to the fixed sites' limits"))
                : new Attempt(0, found, null);
    }

    /** Of several counts in a row, the reason is given for the last. */
    private static List<Note> notesOn(NavigableMap<Integer, Note> skipped) {
        List<Note> notes = new ArrayList<>();
        for (Integer first = skipped.ceilingKey(0); first != null; ) {
            int last = first;
            while (skipped.containsKey(last + 1)) {
                last++;
            }
            Note reason = Objects.requireNonNull(skipped.get(last));
            notes.add(
                    first == last
                            ? NoteCode.SKIPPED_COUNT.note("skipped the count {}: {}", first, reason)
                            : NoteCode.SKIPPED_COUNT.note(
                                    "skipped the counts {} to {}; with {}: {}", first, last, last, reason));
            first = skipped.higherKey(last);
        }
        return notes;
    }

    /** How many counts to solve at once: one for each thread, as long as they fit in a third of the heap. */
    private int parallelCounts(int greatest, int runs) {
        long bytes = Solver.methodFor(problem, greatest, settings).estimatedBytes();
        long fitting = Runtime.getRuntime().maxMemory() / (3 * Math.max(1, bytes));
        return (int) Math.max(1, Math.min(fitting, Math.min(runs, settings.threads())));
    }

    private Solver.Found noWorseThan(Solver.Found earlier, Solver.Found found) {
        Sites kept = earlier.solution().sites();
        int count = found.solution().sites().count();
        if (kept.count() == 0
                || kept.count() != count - 1
                || !found.isComplete()
                || !isWorse(found.solution(), earlier.solution())) {
            return found;
        }
        Solver.Found added = attempt(problem.withFixed(kept.plus(problem.fixed())), 1, settings.withoutProof())
                .found();
        if (added == null) {
            return found;
        }
        Sites all = added.solution().sites().plus(kept);
        int[] order = orderOf(all);
        Solution grown = added.solution()
                .rescored(problem, all.select(order), order)
                .withObjectiveBound(found.solution().objectiveBound());
        // With equal shares or minimum loads, one more site can make any arrangement worse. And a site that is open
        // today may have been added beside the earlier ones, which passed for fixed.
        if (isWorse(grown, found.solution()) || !grown.isFeasible()) {
            return found;
        }
        OptionalDouble bound = found.solution().score().lowerBound();
        // A bound on the mean is for sites that serve as much as those that it was shown for.
        boolean isValid = bound.isPresent()
                && grown.assignment().unservedWeight()
                        == found.solution().assignment().unservedWeight();
        return new Solver.Found(
                isValid ? grown.withLowerBound(bound.getAsDouble()) : grown,
                Math.max(earlier.decimals(), added.decimals()),
                added.isComplete());
    }

    private boolean isWorse(Solution one, Solution other) {
        double moreUnserved =
                one.assignment().unservedWeight() - other.assignment().unservedWeight();
        if (moreUnserved != 0 && Solver.boundNeedsService(problem)) {
            return moreUnserved > 0;
        }

        return Evaluation.of(one, problem.objective().reach())
                .isWorseThan(Evaluation.of(other, problem.objective().reach()));
    }

    /** Candidates keep the order of their list, and free sites are in reading order: by y, then by x. */
    private static int[] orderOf(Sites sites) {
        return Indices.sorted(
                IntStream.range(0, sites.count()),
                Comparator.comparingInt(sites::number)
                        .thenComparingDouble(site -> sites.point(site).y)
                        .thenComparingDouble(site -> sites.point(site).x));
    }
}
