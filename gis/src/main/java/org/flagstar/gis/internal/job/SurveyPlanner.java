package org.flagstar.gis.internal.job;

import java.util.function.Consumer;
import org.flagstar.gis.Feature;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.job.sites.SurveyPlan;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.field.Margin;
import org.flagstar.placement.internal.field.Samples;
import org.flagstar.placement.internal.field.Walk;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.route.ShortRoute;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.flagstar.placement.internal.solve.order.BuildOrder;

/**
 * Applies a job's {@link SurveyPlan} to a solved part. It draws a stratified random sample, with the sites' cells as
 * the strata, and numbers the sites or the samples along a short route, or the sites in the order to build them. */
record SurveyPlanner(PosedJob job, SolverSettings tuning, Monitor monitor) {
    /** Makes the part's result, with its samples and in walking order if those were asked for. */
    PartResult resultOf(JobPart part, Solver.Found found, boolean isRange, Consumer<Note> notes) {
        SurveyPlan survey = job.context().survey();
        Solution solution = found.solution();
        if (survey.margin() != null) {
            Margin.noteLostParts(
                    part.region().orElseThrow(),
                    solution.problem().allowed().wholeRegion().orElseThrow(),
                    notes);
        }
        if (survey.order() == SurveyPlan.Order.GAIN) {
            BuildOrder order = job.orderOf(part, solution);
            return job.resultOf(part, solution.reordered(order.numbering(solution.sites())), tuning.proves())
                    .withOrder(order.renumbered(solution.sites().count()));
        }
        // A feature with a count of 0 is here only for what fixed sites cover of it.
        if (survey.samplesPerCell() == 0 || (solution.sites().count() == 0 && !isRange)) {
            return job.resultOf(
                    part,
                    survey.isInWalkingOrder() ? solution.reordered(walkThrough(solution.sites())) : solution,
                    tuning.proves());
        }
        PartResult result = job.resultOf(part, solution, tuning.proves());
        // The strata must be numbered as the cells of the result are, so the samples are drawn from its solution. Each
        // feature has its own random stream, so that its samples do not depend on the other features. The streams
        // have negative numbers, to keep them apart from those of the search.
        Solution written = result.solution().get();
        long strata = written.assignment().loads().stream()
                .filter(load -> load.weight() > 0)
                .count();
        if (strata * survey.samplesPerCell() > Ranges.MAX_COUNT) {
            throw NoteCode.BAD_COUNT.refusal(
                    "would get {} samples, and may get at most {}", strata * survey.samplesPerCell(), Ranges.MAX_COUNT);
        }
        Samples samples = Samples.draw(
                written,
                survey.samplesPerCell(),
                found.decimals(),
                job.context().spacing(),
                solution.problem().fixed(),
                new Rng(tuning.seed(), -1L - part.feature().map(Feature::number).orElse(0)));
        if (samples.count() < strata * survey.samplesPerCell()) {
            notes.accept(NoteCode.TOO_THIN.note(
                    "the margin leaves no room for samples in {} of its {} cells",
                    strata - samples.count() / survey.samplesPerCell(),
                    strata));
        }
        return result.withSamples(survey.isInWalkingOrder() ? samples.select(walkThrough(samples.points())) : samples);
    }

    private int[] walkThrough(Sites points) {
        return Walk.order(
                points,
                job.context().straightDistance(),
                new ShortRoute(tuning.seed(), tuning.effort(), monitor::shouldStop));
    }
}
