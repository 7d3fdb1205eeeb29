package org.flagstar.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.flagstar.app.flag.SearchSettings;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.JobOption;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.UsageException;
import org.flagstar.drawing.GreyImage;
import org.flagstar.gis.InputException;
import org.flagstar.gis.InputFile;
import org.flagstar.gis.OutputFile;
import org.flagstar.gis.internal.report.Json;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Placer;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.Stipple;
import org.flagstar.placement.Stippler;
import org.jspecify.annotations.Nullable;

/** {@code flagstar stipple N IMAGE}: shows an image in so many equal dots. */
public record StippleCommand(Streams streams, Interruption interruption) implements Command {
    private static final Option LINE =
            Option.flag("--line", "Draw one line through the dots, which does not cross itself.");
    private static final Option GAMMA = Option.withValue(
            "--gamma", "G", "Raise the darkness to this power; above 1 gives more contrast. Default: 1.");
    private static final Option INVERT =
            Option.flag("--invert", "Put the dots where the image is light, and draw them white on black.");
    private static final Option ORDER = Option.oneOf(
            "--order",
            "ORDER",
            List.of("rows", "walk"),
            "rows, or walk for a short path that a pen plotter can follow. Default: rows, or with --size walk.");
    private static final Option OUTPUT =
            Option.output("Draw the dots in a .svg or .png file, or list them in a .txt or .csv file.");
    private static final Option FORMAT = Option.oneOf(
            "--format", "F", List.of("plain", "svg", "png"), "plain, svg or png. Default: by the extension, or plain.");

    @Override
    public Syntax syntax() {
        return Syntax.plain(
                "stipple",
                "Show an image in dots.",
                "flagstar stipple N IMAGE [OPTIONS]",
                "Places N equal dots on a PNG or JPEG image, evenly spaced, so that each part has its share of the"
                        + " darkness. Without -o, prints N lines of x,y from the top left corner, in pixels or in the"
                        + " unit of --size. IMAGE may be - for standard input. Ctrl-C gives the best found so far.",
                List.of(
                        List.of(StippleSize.SIZE, StippleSize.DOT_SIZE, LINE, GAMMA, INVERT, ORDER),
                        List.of(
                                OUTPUT,
                                FORMAT,
                                JobOption.EFFORT,
                                JobOption.SEED,
                                JobOption.THREADS,
                                Syntax.JSON,
                                RunReporter.PROGRESS,
                                Syntax.QUIET)),
                List.of(
                        "flagstar stipple 20000 photo.png -o dots.svg",
                        "flagstar stipple 5000 photo.jpg --size 200mm --dot-size 0.5mm -o plot.svg",
                        "flagstar stipple 50000 photo.jpg --line --gamma 2 --size 11in -o line.svg",
                        "flagstar stipple 2000 logo.png > dots.csv"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        List<Argument> operands = arguments.operands("N", "IMAGE");
        InputFile image = arguments.file(operands.get(1));
        int count = operands.get(0).count(1, Placer.MAX_COUNT);
        Style style = Style.of(arguments);
        StippleSize size = StippleSize.of(arguments);
        Argument name = arguments.value(OUTPUT);
        Path file = name == null
                ? null
                : OutputPaths.freeFile(name, image.path().stream().toList());
        PictureOutput picture = pictureOutput(arguments, file);
        RunReporter commentary = RunReporter.of(arguments, streams);
        Stipple dots;
        try {
            Stippler stippler = style.stipplerOf(GreyImage.decode(image.readBytes()));
            try (SearchWatch watch = new SearchWatch(commentary, interruption)) {
                dots = stippler.place(count, watch);
            }
        } catch (RefusalException e) {
            throw new InputException(image.name(), e.note());
        }

        if (picture != null) {
            picture.write(size.pictureOf(dots), streams.out());
        } else if (file != null) {
            OutputFile.write(file, out -> size.writePoints(dots, out));
        } else if (!arguments.has(Syntax.JSON)) {
            size.writePoints(dots, streams.out());
        }
        if (arguments.has(Syntax.JSON)) {
            Json.printObject(streams.out(), json -> size.writeJson(dots, json));
        }
        if (!dots.isComplete()) {
            commentary.note(NoteCode.INTERRUPTED.note("interrupted; the dots written are the best found so far"));
        }
        commentary.summary(size.summary(dots, style.walks || style.isLine), dots.meanDistance());
        return dots.isComplete() ? ExitStatus.ANSWER : ExitStatus.PARTIAL;
    }

    /** The options that shape the dots, which are checked before the image is read. */
    private record Style(double gamma, boolean isInverted, SearchSettings search, boolean walks, boolean isLine) {
        static Style of(Arguments arguments) throws UsageException {
            Argument gamma = arguments.value(GAMMA);
            Argument order = arguments.value(ORDER);
            boolean walks = order == null
                    ? arguments.has(StippleSize.SIZE)
                    : order.oneOf(ORDER.choices()).equals("walk");
            if (order != null && !walks && arguments.has(LINE)) {
                throw new UsageException("--line cannot go with --order rows");
            }
            return new Style(
                    gamma == null ? 1 : gamma.positiveNumber(Stippler.MAX_GAMMA),
                    arguments.has(INVERT),
                    SearchSettings.of(arguments),
                    walks,
                    arguments.has(LINE));
        }

        Stippler stipplerOf(GreyImage image) {
            Stippler stippler =
                    search.applyTo(Stippler.of(image.width(), image.darkness()).withGamma(gamma));
            stippler = isInverted ? stippler.inverted() : stippler;
            return isLine ? stippler.asLine() : walks ? stippler.inWalkingOrder() : stippler;
        }
    }

    /** The picture that was asked for, or null if the dots are to be listed. */
    private static @Nullable PictureOutput pictureOutput(Arguments arguments, @Nullable Path file)
            throws UsageException {
        Argument name = arguments.value(OUTPUT);
        Argument format = arguments.value(FORMAT);
        if (arguments.has(Syntax.JSON)) {
            arguments.requireWith(FORMAT, OUTPUT);
        }
        PictureOutput picture = PictureOutput.of(format, file);
        if (picture == null && format != null) {
            format.oneOf(FORMAT.choices());
        } else if (picture == null && name != null && !name.text().matches("(?is).*\\.(txt|csv)")) {
            throw name.mustBe("a .svg, .png, .txt or .csv file, or come with --format");
        }
        return picture;
    }
}
