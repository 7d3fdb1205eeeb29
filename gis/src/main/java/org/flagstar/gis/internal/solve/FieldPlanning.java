package org.flagstar.gis.internal.solve;

import java.util.function.Consumer;
import org.flagstar.gis.Feature;
import org.flagstar.gis.internal.result.FieldWork;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.sites.Part;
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
import org.flagstar.placement.internal.solve.method.Tuning;

/** Does a job's {@link FieldWork} for each part that has been solved. */
record FieldPlanning(PosedJob job, Tuning tuning, Monitor monitor) {
    PartResult keep(Part part, Solver.Found found, Consumer<Note> notes) {
        FieldWork field = job.setting().field();
        Solution solution = found.solution();
        if (field.margin() != null) {
            Margin.remark(
                    part.region().orElseThrow(),
                    solution.problem().allowed().region().orElseThrow(),
                    notes);
        }
        if (field.samplesPerCell() == 0) {
            return job.keep(
                    part,
                    field.walks() ? solution.reordered(walkThrough(solution.sites())) : solution,
                    tuning.proves());
        }
        PartResult kept = job.keep(part, solution, tuning.proves());
        // The strata are numbered as the cells that are written. Each feature has its own draws, whatever others there
        // are.
        Solution written = kept.solution().get();
        long strata = written.assignment().loads().stream()
                .filter(load -> load.weight() > 0)
                .count();
        if (strata * field.samplesPerCell() > Ranges.MAX_COUNT) {
            throw NoteCode.BAD_COUNT.refusal(
                    "would get {} samples, and may get at most {}", strata * field.samplesPerCell(), Ranges.MAX_COUNT);
        }
        Samples samples = Samples.draw(
                written,
                field.samplesPerCell(),
                found.decimals(),
                new Rng(tuning.seed(), -1L - part.feature().map(Feature::number).orElse(0)));
        if (samples.count() < strata * field.samplesPerCell()) {
            notes.accept(NoteCode.TOO_THIN.note(
                    "the margin leaves no room for samples in {} of its {} cells",
                    strata - samples.count() / field.samplesPerCell(),
                    strata));
        }
        return kept.withSamples(field.walks() ? samples.select(walkThrough(samples.points())) : samples);
    }

    private int[] walkThrough(Sites points) {
        return Walk.order(
                points, job.setting().distance(), new ShortRoute(tuning.seed(), tuning.effort(), monitor::shouldStop));
    }
}
