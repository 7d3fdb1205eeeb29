package org.flagstar.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.UsageException;
import org.flagstar.gis.OutputException;
import org.flagstar.gis.OutputFile;
import org.jspecify.annotations.Nullable;

/** The {@code -o page.html} of both puzzles: where the playable page goes. */
final class PageOutput {
    static final Option OPTION = Option.output("Write the puzzle as one playable .html page instead of solving it.");

    private final Argument name;
    private final Path file;

    private PageOutput(Argument name) throws UsageException {
        this.name = name;
        this.file = name.path();
    }

    /**
     * The output that was asked for; null if none was.
     *
     * @param reportOptions those that shape a report, and so mean nothing for a page
     */
    static @Nullable PageOutput of(Arguments arguments, Option... reportOptions) throws UsageException {
        Argument name = arguments.value(OPTION);
        if (name == null) {
            return null;
        }
        String lowerCase = name.text().toLowerCase(Locale.ROOT);
        if (!lowerCase.endsWith(".html") && !lowerCase.endsWith(".htm")) {
            throw name.mustBe("a file name that ends in .html");
        }
        for (Option option : reportOptions) {
            if (arguments.has(option)) {
                throw new UsageException(
                        name.name() + " writes a page to play, so it cannot go with " + option.longName());
            }
        }
        return new PageOutput(name);
    }

    /** Refuses to replace a file that has been read, under any of its names. */
    void mustNotReplace(Path input) throws UsageException, IOException {
        if (Files.exists(file) && Files.isSameFile(file, input)) {
            throw name.mustBe("another file than the board");
        }
    }

    /** Writes the page, unless the puzzle is too large for one. */
    void write(Supplier<String> page) throws UsageException, OutputException {
        byte[] html = name.passTo(page).getBytes(UTF_8);
        OutputFile.write(file, out -> out.write(html));
    }
}
