package org.flagstar.gis.internal.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.job.sites.CountRule;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.job.sites.SurveyPlan;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.RangeSolver;
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.Today;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.flagstar.placement.internal.solve.order.BuildOrder;

/** Runs the search for each part of a job, and collects the parts into one result for each count of sites. */
record SitePlacer(PosedJob job, SolverSettings tuning, Monitor monitor) {
    /**
     * The least number of decimals for features that are solved one by one on a plane. It is what the solver chooses
     * for points at least a unit apart, so a feature's output seldom depends on which others are in the file.
     */
    private static final int SHARED_DECIMALS = 9;

    /** A part, and the number of new sites that it is to get; for a range, the first number. */
    private record Quota(JobPart part, int count) {}

    /** The outcome of one part for one count. */
    private record Placed(int count, PartResult result, int decimals, boolean isComplete) {}

    /**
     * For a range, a count gets a result only if every part has one. A part may lack a count that its capacities rule
     * out, or that had not begun at a stop.
     */
    RunResults run(CountRule rule) throws InputException {
        List<Quota> quotas = quotasBy(rule);
        List<PosedJob> runs =
                Stream.generate(job::forAnotherRun).limit(rule.runs()).toList();
        List<List<Placed>> placed = new PartRunner(job, tuning, monitor)
                .map(
                        quotas,
                        Quota::part,
                        (quota, partTuning, partMonitor, notes) -> place(quota, runs, partTuning, partMonitor, notes));
        if (!(rule instanceof CountRule.Range range)) {
            return RunResults.of(
                    resultOf(runs.get(0), placed.stream().map(all -> all.get(0)).toList(), false));
        }
        Map<Integer, List<Placed>> byCount =
                placed.stream().flatMap(List::stream).collect(Collectors.groupingBy(Placed::count));
        List<Integer> counts = byCount.entrySet().stream()
                .filter(run -> run.getValue().size() == placed.size())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        if (counts.isEmpty()) {
            throw job.loop().refuse(NoteCode.OVER_CAPACITY.note("has no count in the range that fits every feature"));
        }
        // The count that was interrupted may have been dropped above. Marking the last one that remains makes the range
        // as a whole report that it was stopped.
        boolean isStopped = placed.stream().flatMap(List::stream).anyMatch(one -> !one.isComplete());
        List<Result> results = new ArrayList<>();
        for (int count : counts) {
            results.add(resultOf(
                    runs.get(count - range.from()),
                    Objects.requireNonNull(byCount.get(count)),
                    isStopped && count == counts.get(counts.size() - 1)));
        }
        return new RunResults(results, counts);
    }

    private Result resultOf(PosedJob run, List<Placed> placed, boolean isCutShort) throws InputException {
        boolean sharesDecimals = tuning.decimals().isEmpty()
                && job.parts().get(0) instanceof JobPart.OneFeature
                && !job.context().isOnGround();
        int decimals = sharesDecimals ? SHARED_DECIMALS : 0;
        boolean isComplete = !isCutShort;
        List<PartResult> results = new ArrayList<>();
        for (Placed one : placed) {
            decimals = Math.max(decimals, one.decimals());
            isComplete &= one.isComplete();
            results.add(one.result());
        }
        return run.result(results, OptionalInt.of(decimals), isComplete, tuning.proves(), GivenSites.NONE);
    }

    /** Applies the count rule to each part, and refuses a job that would have too many sites or samples in all. */
    private List<Quota> quotasBy(CountRule rule) throws InputException {
        ToIntFunction<JobPart> count = rule.in(job.context().referenceLayer(), job.log());
        List<Quota> quotas = new ArrayList<>();
        long total = 0;
        for (Quota quota : job.loop()
                .map(job.parts(), JobPart::feature, (part, notes) -> new Quota(part, count.applyAsInt(part)))) {
            if (quota.count() > 0 || rule.runs() > 1 || job.mayBeCoveredByFixed(quota.part())) {
                quotas.add(quota);
                // The sum of the counts from this one up, over all runs.
                total += rule.runs() * (2L * quota.count() + rule.runs() - 1) / 2;
            }
        }
        if (total < 1 || total > Ranges.MAX_COUNT) {
            throw job.loop()
                    .refuse(NoteCode.BAD_COUNT.note(
                            "would get {} points in all, and must get from 1 to {}", total, Ranges.MAX_COUNT));
        }
        long samples = total * job.context().survey().samplesPerCell();
        if (samples > Ranges.MAX_COUNT && !job.context().objective().choosesCount()) {
            throw job.loop()
                    .refuse(NoteCode.BAD_COUNT.note(
                            "would get {} samples in all, and may get at most {}", samples, Ranges.MAX_COUNT));
        }
        return quotas;
    }

    /** Solves one part, for each count of the range if there is one. */
    private List<Placed> place(
            Quota quota, List<PosedJob> runs, SolverSettings partTuning, Monitor partMonitor, Consumer<Note> notes) {
        Problem problem = job.problemOf(quota.part());
        int count = problem.objective().choosesCount() ? tuning.maxSites() : quota.count();
        if (job.context().survey().order() == SurveyPlan.Order.GAIN
                && !problem.objective().choosesCount()) {
            BuildOrder.requireFew(
                    problem,
                    count + runs.size() - 1 - Today.candidatesOf(problem).count());
        }
        List<Placed> placed = new ArrayList<>();
        Consumer<Solver.Found> keep = found -> {
            int placedCount =
                    runs.size() == 1 ? count : found.solution().sites().count();
            String run = "with " + placedCount;
            Consumer<Note> ofRun = runs.size() == 1 ? notes : note -> notes.accept(note.at(run));
            job.context().demand().notePlaced(found.solution(), tuning.decimals(), ofRun);
            PartResult result = new SurveyPlanner(runs.get(placedCount - count), tuning, partMonitor)
                    .resultOf(quota.part(), found, runs.size() > 1, ofRun);
            new ShortfallNotes(found.solution(), result.evaluation(), job.context(), GivenSites.NONE)
                    .writeTo(found.isComplete(), ofRun);
            // The assignments of a long range would fill the heap.
            placed.add(new Placed(
                    placedCount,
                    runs.size() > 1 && quota.part() instanceof JobPart.Whole ? result.withoutAssignment() : result,
                    found.decimals(),
                    found.isComplete()));
        };
        if (count == 0 && runs.size() == 1) {
            keep.accept(Solver.score(problem, Sites.NONE, partTuning, true, partMonitor));
        } else {
            RangeSolver.place(problem, count, runs.size(), partTuning, partMonitor, keep)
                    .forEach(notes);
        }
        return placed;
    }
}
