package org.flagstar.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.UsageException;
import org.flagstar.drawing.PictureFormat;
import org.flagstar.drawing.Worksheet;
import org.flagstar.gis.OutputException;
import org.flagstar.gis.OutputFile;
import org.jspecify.annotations.Nullable;

/** The {@code -o FILE} of both puzzles: a page to play, or a sheet to print. */
final class PageOutput {
    static final Option OPTION =
            Option.output("Write the puzzle as one playable HTML page, or as an SVG or PNG worksheet.");
    static final Option SOLUTION = Option.flag("--solution", "Draw the answer sheet in place of the worksheet.");

    private final Argument name;
    private final Path file;

    /** Null for a playable page. */
    private final @Nullable PictureFormat format;

    private final boolean isAnswer;

    private PageOutput(Argument name, boolean isAnswer) throws UsageException {
        this.name = name;
        this.file = name.path();
        this.format = PictureFormat.ofFile(file).orElse(null);
        this.isAnswer = isAnswer;
    }

    /**
     * The output that was asked for; null if none was.
     *
     * @param reportOptions those that shape a report, and so mean nothing for a page
     */
    static @Nullable PageOutput of(Arguments arguments, Option... reportOptions) throws UsageException {
        Argument name = arguments.value(OPTION);
        PageOutput output = name == null ? null : new PageOutput(name, arguments.has(SOLUTION));
        if (arguments.has(SOLUTION) && (output == null || output.format == null)) {
            throw new UsageException("--solution draws an answer sheet, so it needs -o with an .svg or .png file");
        }
        if (output != null) {
            output.check(arguments, reportOptions);
        }
        return output;
    }

    private void check(Arguments arguments, Option... reportOptions) throws UsageException {
        String lowerCase = name.text().toLowerCase(Locale.ROOT);
        if (format == null && !lowerCase.endsWith(".html") && !lowerCase.endsWith(".htm")) {
            throw name.mustBe("a file name that ends in .html, .svg or .png");
        }
        for (Option option : reportOptions) {
            if (arguments.has(option)) {
                throw new UsageException(
                        name.name() + " writes " + (format == null ? "a page to play" : "a sheet to print")
                                + ", so it cannot go with " + option.longName());
            }
        }
    }

    /** Refuses to replace a file that has been read, under any of its names. */
    void mustNotReplace(Path input) throws UsageException, IOException {
        if (Files.exists(file) && Files.isSameFile(file, input)) {
            throw name.mustBe("another file than the board");
        }
    }

    /** Writes the one of the three that was asked for, unless the puzzle is too large for it. */
    void write(Supplier<String> page, Supplier<Worksheet> puzzle, Supplier<Worksheet> answer, Consumer<String> notes)
            throws UsageException, OutputException {
        if (format == null) {
            byte[] html = name.passTo(page).getBytes(UTF_8);
            OutputFile.write(file, out -> out.write(html));
        } else {
            write(name.passTo(isAnswer ? answer : puzzle), format, notes);
        }
    }

    private void write(Worksheet sheet, PictureFormat as, Consumer<String> notes)
            throws UsageException, OutputException {
        if (!sheet.canBe(as)) {
            throw name.mustBe("an .svg file, as a label has a letter beyond ASCII, which PNG cannot draw");
        }
        OutputFile.write(file, out -> sheet.picture().write(as, out));
        if (!sheet.fitsPaper()) {
            notes.accept("the sheet is " + Math.round(sheet.width()) + " by " + Math.round(sheet.height())
                    + " mm, too large for upright A4 or Letter; print it on larger paper, or smaller");
        }
    }
}
