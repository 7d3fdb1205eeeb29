package org.flagstar.app.cli;

import java.io.IOException;
import java.util.List;
import org.flagstar.app.flag.FlagLayout;
import org.flagstar.app.flag.FlagLayouts;
import org.flagstar.app.flag.FlagReport;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.Json;
import org.flagstar.drawing.Flag;
import org.jspecify.annotations.Nullable;

/** {@code flagstar flag N}: draws a whole flag, or compares the ways to arrange its stars. */
public final class FlagCommand implements Command {
    private final Streams streams;
    private final Interruption interruption;

    public FlagCommand(Streams streams, Interruption interruption) {
        this.streams = streams;
        this.interruption = interruption;
    }

    @Override
    public Syntax syntax() {
        return new Syntax(
                "flag",
                "Draw a flag, or compare its layouts.",
                "flagstar flag N [OPTIONS]",
                "Draws the flag of the United States with N stars, up to " + Flag.MAX_STARS + ", to the official"
                        + " proportions. Without -o, compares the layouts by the mean distance from a spot in the"
                        + " canton to the nearest star, in heights of the canton.",
                List.of(
                        FlagPlan.ALL,
                        List.of(
                                Syntax.JSON,
                                SearchOptions.EFFORT,
                                SearchOptions.SEED,
                                SearchOptions.THREADS,
                                Syntax.QUIET)),
                List.of(
                        "flagstar flag 50",
                        "flagstar flag 51 --layout symmetric -o flag.svg",
                        "flagstar flag 51 --rows 9-8-9-8-9-8 -o flag.png"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        FlagPlan plan = FlagPlan.of(arguments);
        List<FlagLayout> found;
        boolean complete;
        try (SearchWatch watch = new SearchWatch(streams, interruption, arguments.has(Syntax.QUIET))) {
            FlagLayouts layouts = plan.layouts(watch);
            found = plan.find(layouts);
            complete = layouts.isComplete();
        }

        report(arguments, plan.output(), found, plan.notes());
        if (!complete) {
            streams.report("interrupted; the stars are the best found so far");
        }
        return complete ? ExitStatus.ANSWER : ExitStatus.PARTIAL;
    }

    private void report(Arguments arguments, @Nullable PictureOutput output, List<FlagLayout> found, List<String> notes)
            throws IOException {
        if (output != null) {
            output.write(found.get(0).flag().picture(), streams.out());
            if (!arguments.has(Syntax.QUIET)) {
                streams.error().print(found.size() > 1 ? FlagReport.table(found) + "\n" : "");
                streams.error().print(FlagReport.summary(found.get(0)));
            }
        }
        if (arguments.has(Syntax.JSON)) {
            Json.printObject(streams.out(), json -> FlagReport.write(found, notes, json));
        } else if (output == null) {
            streams.print(FlagReport.table(found) + (notes.isEmpty() ? "" : "\n"));
            for (String note : notes) {
                streams.print(Character.toUpperCase(note.charAt(0)) + note.substring(1) + ".\n");
            }
        }
    }
}
