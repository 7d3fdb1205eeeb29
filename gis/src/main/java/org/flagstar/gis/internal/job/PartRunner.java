package org.flagstar.gis.internal.job;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.internal.ProgressReport;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;

/** Runs a task for each part of a job in parallel, and divides the job's threads among the parts. */
record PartRunner(PosedJob job, SolverSettings tuning, Monitor monitor) {
    /** Work on one part. */
    interface Task<T, R> {
        R run(T input, SolverSettings tuning, Monitor monitor, Consumer<Note> notes);
    }

    /**
     * Gives the results in order. A single part passes on the solver's own progress; with several, the progress is the
     * fraction of the parts that are done.
     */
    <T, R> List<R> map(List<T> inputs, Function<T, JobPart> partOf, Task<T, R> task) throws InputException {
        boolean isAlone = inputs.size() == 1;
        SolverSettings partTuning = tuning.withThreads(Math.max(1, tuning.threads() / inputs.size()));
        Monitor partMonitor = isAlone ? inOutputUnit() : ProgressReport.muted(monitor);
        return job.loop()
                .map(
                        inputs,
                        input -> partOf.apply(input).feature(),
                        (input, notes) -> task.run(input, partTuning, partMonitor, notes),
                        fraction -> {
                            if (!isAlone) {
                                monitor.onProgress(ProgressReport.ofFraction(fraction));
                            }
                        });
    }

    private Monitor inOutputUnit() {
        double scale = job.context().outputScale();
        return ProgressReport.relayedTo(
                monitor,
                progress -> new ProgressReport(
                        progress.fraction(), scale * progress.meanDistance(), progress.gap(), progress::points));
    }
}
