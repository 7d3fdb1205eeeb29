package org.flagstar.app.cli;

import java.util.List;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.UsageException;
import org.flagstar.placement.Note;
import org.flagstar.placement.Progress;

/** What a run says on standard error, beside its result: its progress, its notes and its summary. */
public interface RunReporter {
    Option PROGRESS = Option.oneOf(
            "--progress", "STYLE", List.of("json"), "json: report on standard error in one JSON object a line.");

    static RunReporter of(Arguments arguments, Streams streams) throws UsageException {
        Argument format = arguments.value(PROGRESS);
        if (format == null) {
            return new PlainReporter(streams, arguments.has(Syntax.QUIET));
        }
        format.oneOf(PROGRESS.choices());
        return new JsonReporter(streams.error(), System::nanoTime);
    }

    /** Gives a program the code of a refusal, which the line for people that follows it lacks. */
    static void reportRefusal(Note refusal, Arguments arguments, Streams streams) {
        if ("json".equals(arguments.text(PROGRESS))) {
            new JsonReporter(streams.error(), System::nanoTime).refusal(refusal);
        }
    }

    void progress(Progress progress);

    /** The search has ended, well or not. */
    void endProgress();

    void note(Note note);

    /**
     * Ends a run.
     *
     * @param line the summary, with its line end
     * @param meanDistance of the result; NaN if there are several
     */
    void summary(String line, double meanDistance);
}
