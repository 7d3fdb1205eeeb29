package org.flagstar.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.flagstar.app.flag.FlagJob;
import org.flagstar.app.flag.FlagLayout;
import org.flagstar.app.flag.FlagLayouts;
import org.flagstar.app.flag.FlagReport;
import org.flagstar.app.flag.FlagSize;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.JobOption;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.UsageException;
import org.flagstar.drawing.Flag;
import org.flagstar.gis.internal.report.Json;
import org.jspecify.annotations.Nullable;

/** {@code flagstar flag N}: draws a whole flag, or compares the ways to arrange its stars. */
public record FlagCommand(Streams streams, Interruption interruption) implements Command {
    private static final Option OUTPUT = Option.output("Draw the flag in a .svg or .png file.");
    private static final Option FORMAT =
            Option.oneOf("--format", "F", List.of("svg", "png"), "svg or png; without -o, draws to standard output.");

    @Override
    public Syntax syntax() {
        return Syntax.plain(
                "flag",
                "Draw a flag, or compare its layouts.",
                "flagstar flag N [OPTIONS]",
                "Draws the flag of the United States with N stars, up to " + Flag.MAX_STARS + ", to the official"
                        + " proportions. Without -o, compares the layouts by the mean distance from a spot in the"
                        + " canton to the nearest star, in heights of the canton.",
                List.of(
                        FlagJob.ALL,
                        FlagSize.ALL,
                        List.of(
                                OUTPUT,
                                FORMAT,
                                Syntax.JSON,
                                JobOption.EFFORT,
                                JobOption.SEED,
                                JobOption.THREADS,
                                Syntax.QUIET)),
                List.of(
                        "flagstar flag 50",
                        "flagstar flag 51 --layout symmetric -o flag.svg",
                        "flagstar flag 51 --rows 9-8-9-8-9-8 -o flag.png"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        Argument stars = arguments.operands("N").get(0);
        PictureOutput output = pictureOutput(arguments);
        FlagSize size = FlagSize.of(arguments);
        boolean isSingle = output != null || size.hoist() != null;
        if (!isSingle && size.starShare() > 0) {
            throw new UsageException("--star-size needs a picture or --size; add -o FILE.svg");
        }
        FlagJob job = FlagJob.of(arguments, stars, isSingle);
        List<FlagLayout> found;
        boolean complete;
        try (SearchWatch watch = new SearchWatch(RunReporter.of(arguments, streams), interruption)) {
            FlagLayouts layouts = job.layouts(watch);
            found = job.find(layouts);
            complete = layouts.isComplete();
        }

        found.set(0, size.applyTo(found.get(0)));
        report(arguments, output, size, found, job.notes());
        if (!complete) {
            streams.report("interrupted; the stars are the best found so far");
        }
        return complete ? ExitStatus.ANSWER : ExitStatus.PARTIAL;
    }

    private void report(
            Arguments arguments,
            @Nullable PictureOutput output,
            FlagSize size,
            List<FlagLayout> found,
            List<String> notes)
            throws IOException {
        Flag first = found.get(0).flag();
        boolean hasSize = size.hoist() != null;
        if (output != null) {
            output.write(size.pictureOf(first), streams.out());
        }
        if ((output != null || hasSize) && !arguments.has(Syntax.QUIET)) {
            streams.error().print(found.size() > 1 ? FlagReport.table(found) + "\n" : "");
            streams.error().print(FlagReport.summary(found.get(0)) + (hasSize ? size.summary(first) : ""));
        }
        if (arguments.has(Syntax.JSON)) {
            Json.printObject(streams.out(), json -> {
                FlagReport.write(found, notes, json);
                if (hasSize) {
                    Json.writeObject(json, "size", fields -> size.write(first, fields));
                }
            });
        } else if (hasSize && (output == null || output.file() != null)) {
            streams.print(size.table(first));
        } else if (output == null) {
            streams.print(FlagReport.table(found) + (notes.isEmpty() ? "" : "\n"));
            for (String note : notes) {
                streams.print(Character.toUpperCase(note.charAt(0)) + note.substring(1) + ".\n");
            }
        }
    }

    /** The picture that was asked for, or null if none was. */
    private static @Nullable PictureOutput pictureOutput(Arguments arguments) throws UsageException {
        Argument name = arguments.value(OUTPUT);
        Argument format = arguments.value(FORMAT);
        Path file = name == null ? null : OutputPaths.freeFile(name, List.of());
        PictureOutput output = PictureOutput.of(format, file);
        if (output == null && format != null) {
            throw format.mustBeOneOf(FORMAT.choices());
        }
        if (output == null && name != null) {
            throw name.mustBe("a .svg or .png file, or come with --format");
        }
        if (name == null) {
            arguments.refuseTogether(FORMAT, Syntax.JSON);
        }
        return output;
    }
}
