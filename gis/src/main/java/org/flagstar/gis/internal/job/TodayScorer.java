package org.flagstar.gis.internal.job;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.Lazy;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.Today;

/** Scores today's network for a job, as a result of its own with which the job's results are compared. */
final class TodayScorer {

    private TodayScorer() {}

    /** The same results, which score today's network once for all of them, and only if one is asked for it. */
    static RunResults compare(RunResults runs, LayerJob request, PosedJob job) {
        JobContext context = job.context();
        if (context.fixed().count() == 0 && runs.first().candidatesOpenToday().count() == 0) {
            return runs;
        }
        Supplier<Optional<Result>> today = new Lazy<>(() -> {
            try {
                return Optional.of(score(job, runs));
            } catch (RefusalException refusal) {
                return refusal.note().code() == NoteCode.AT_CENTRES ? scoreInParts(request, runs) : Optional.empty();
            }
        });
        return new RunResults(
                runs.results().stream()
                        .map(result -> result.comparedWith(today))
                        .toList(),
                runs.counts());
    }

    /**
     * Today's sites may break a limit that the answer's keep. Limits bind only points, as {@link JobPoser#run} says.
     * The answer splits polygons among its sites, so they are cut into small parts here, and not served whole at their
     * centres.
     */
    private static Optional<Result> scoreInParts(LayerJob request, RunResults runs) {
        JobPoser poser = new JobPoser(
                request.withSources(request.region(), request.demand().inParts()),
                false,
                runs.first().scored().layer());
        try {
            return Optional.of(poser.run(posed -> score(posed, runs), true));
        } catch (InputException | RefusalException refusal) {
            return Optional.empty();
        }
    }

    /** Features that the answer leaves out are left out here too, so that both are for the same demand. */
    private static Result score(PosedJob job, RunResults runs) {
        Result answer = runs.first();
        List<JobPart> parts = answer.isByFeature()
                ? answer.parts().stream().map(PartResult::part).toList()
                : job.parts();
        PosedJob run = job.forAnotherRun();
        boolean isComplete = runs.isComplete();
        List<PartResult> results;
        try (Workers workers = new Workers(job.context().threads())) {
            Workers each = parts.size() == 1 ? workers : Workers.serial();
            results = workers.map(parts.size(), at -> {
                Problem problem = run.problemOf(parts.get(at));
                Optional<Solution> known = parts.get(at) instanceof JobPart.Whole
                        ? Today.scoreBefore(answer.parts().get(0).solution().get(), problem, each)
                        : Optional.empty();
                return run.resultOf(
                        parts.get(at), known.orElseGet(() -> Today.score(problem, each, !isComplete)), false);
            });
        }
        if (results.stream().allMatch(part -> part.score().count() == 0)) {
            throw NoteCode.EMPTY.refusal("no feature has a site today");
        }
        return new Result(
                job.context(),
                results,
                answer.bareArea(),
                OptionalInt.empty(),
                isComplete,
                false,
                GivenSites.NONE,
                List.of(),
                List.of(),
                Optional::empty);
    }
}
