package org.flagstar.gis.internal.solve;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.sites.Part;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.Progress;
import org.flagstar.placement.internal.solve.method.Tuning;

/** Shares a job's threads and its monitor out among parts that are solved side by side. */
record PartRunner(PosedJob job, Tuning tuning, Monitor monitor) {
    /** Work on one part. */
    interface Task<T, R> {
        R run(T input, Tuning tuning, Monitor monitor, Consumer<Note> notes);
    }

    /** A part that is alone reports its own progress; of many, the share that is done is reported. */
    <T, R> List<R> map(List<T> inputs, Function<T, Part> partOf, Task<T, R> task) throws InputException {
        boolean isAlone = inputs.size() == 1;
        Tuning each = tuning.withThreads(Math.max(1, tuning.threads() / inputs.size()));
        Monitor watcher = isAlone
                ? inReportedUnit()
                : new Monitor() {
                    @Override
                    public boolean shouldStop() {
                        return monitor.shouldStop();
                    }
                };
        return job.loop()
                .map(
                        inputs,
                        input -> partOf.apply(input).feature(),
                        (input, notes) -> task.run(input, each, watcher, notes),
                        fraction -> {
                            if (!isAlone) {
                                monitor.onProgress(Progress.of(fraction, Double.NaN, OptionalDouble.empty(), List::of));
                            }
                        });
    }

    private Monitor inReportedUnit() {
        double scale = job.setting().scale();
        return scale == 1
                ? monitor
                : new Monitor() {
                    @Override
                    public boolean shouldStop() {
                        return monitor.shouldStop();
                    }

                    @Override
                    public void onProgress(Progress progress) {
                        monitor.onProgress(Progress.of(
                                progress.fraction(),
                                scale * progress.meanDistance(),
                                OptionalDouble.empty(),
                                progress::points));
                    }
                };
    }
}
