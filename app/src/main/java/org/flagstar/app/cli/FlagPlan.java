package org.flagstar.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.flagstar.app.cli.Syntax.Option;
import org.flagstar.app.flag.FlagLayout;
import org.flagstar.app.flag.FlagLayouts;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.Figures;
import org.flagstar.drawing.Flag;
import org.flagstar.drawing.Rows;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Placer;
import org.flagstar.placement.Symmetry;
import org.jspecify.annotations.Nullable;

/** The checked options of {@code flag}: which layouts to work out, and where to draw one. */
record FlagPlan(
        int count,
        List<String> names,
        List<Symmetry> symmetries,
        @Nullable Rows own,
        Placer placer,
        @Nullable PictureOutput output,
        List<String> notes) {
    private static final List<String> LAYOUTS = List.of("best", "symmetric", "rows", "historical");
    static final Option LAYOUT = Option.oneOf(
            "--layout",
            "L",
            LAYOUTS,
            "best, symmetric, rows or historical. Default: best in a picture, and all in a table.");
    static final Option ROWS = Option.withValue("--rows", "ROWS", "Rows of your own, such as 9-8-9-8-9-8.");
    static final Option STAGGER =
            Option.flag("--stagger", "With --rows of one length: shift every other row by half a step.");
    static final Option SYMMETRY = Option.oneOf(
            "--symmetry",
            "KIND",
            SearchOptions.SYMMETRY.choices(),
            "left-right, top-bottom, both or half-turn. Default: the best of the first three.");
    static final Option OUTPUT = Option.output("Draw the flag in a .svg or .png file.");
    static final Option FORMAT =
            Option.oneOf("--format", "F", List.of("svg", "png"), "svg or png; without -o, draws to standard output.");
    static final List<Option> ALL = List.of(LAYOUT, ROWS, STAGGER, SYMMETRY, OUTPUT, FORMAT);

    FlagLayouts layouts(Monitor monitor) {
        return new FlagLayouts(count, placer, monitor);
    }

    /** The one to draw comes first. */
    List<FlagLayout> find(FlagLayouts layouts) {
        List<FlagLayout> found = new ArrayList<>();
        for (String name : names) {
            switch (name) {
                case "best" -> found.add(layouts.best());
                case "symmetric" -> found.add(layouts.symmetric(symmetries));
                case "rows" -> found.addAll(layouts.traditional());
                default -> layouts.historical().ifPresent(found::add);
            }
        }
        if (own != null) {
            found.add(FlagLayouts.own(own));
        }
        return found;
    }

    static FlagPlan of(Arguments arguments) throws UsageException {
        int count = arguments.operands("N").get(0).count(1, Flag.MAX_STARS);
        Rows own = ownRows(arguments, count);
        PictureOutput output = pictureOutput(arguments);
        List<String> names = layoutNames(arguments, output != null);
        List<String> notes = missing(names, count);
        if (!notes.isEmpty() && names.size() == 1) {
            if (output != null || names.contains("historical")) {
                throw new UsageException(notes.get(0) + "; try --layout " + insteadOf(names.get(0), count));
            }
            names = List.of("symmetric");
            notes = List.of(notes.get(0) + "; --layout symmetric is shown instead");
        }
        Argument symmetry = arguments.value(SYMMETRY);
        List<Symmetry> symmetries =
                symmetry == null ? FlagLayouts.MIRRORS : List.of(SearchOptions.symmetryOf(symmetry));
        Placer placer = new SearchOptions(arguments).tune(Placer.of(Flag.canton(count)));
        return new FlagPlan(count, names, symmetries, own, placer, output, notes);
    }

    private static @Nullable Rows ownRows(Arguments arguments, int count) throws UsageException {
        arguments.requireWith(STAGGER, ROWS);
        Argument spelt = arguments.value(ROWS);
        if (spelt == null) {
            return null;
        }
        Rows rows = spelt.readBy(Rows::parse);
        if (rows.count() != count) {
            throw new UsageException(
                    "--rows " + spelt.text() + " holds " + Figures.count(rows.count(), "star") + ", not " + count);
        }
        return arguments.has(STAGGER) ? spelt.passTo(rows::staggered) : rows;
    }

    private static @Nullable PictureOutput pictureOutput(Arguments arguments) throws UsageException {
        Argument name = arguments.value(OUTPUT);
        Argument format = arguments.value(FORMAT);
        Path file = name == null ? null : ResultOutput.freeFile(name, List.of());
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

    /** The layouts to work out, besides any rows of the user's own. */
    private static List<String> layoutNames(Arguments arguments, boolean isDrawn) throws UsageException {
        Argument named = arguments.value(LAYOUT);
        if (named == null && !isDrawn) {
            return LAYOUTS;
        }
        String name = named != null
                ? named.oneOf(LAYOUTS)
                : arguments.has(ROWS) ? "rows" : arguments.has(SYMMETRY) ? "symmetric" : "best";
        if (arguments.has(ROWS) && !name.equals("rows")) {
            throw new UsageException("--rows cannot go with --layout " + name);
        }
        if (arguments.has(SYMMETRY) && !name.equals("symmetric")) {
            throw new UsageException("--symmetry cannot go with " + (named != null ? "--layout " + name : "--rows"));
        }
        return arguments.has(ROWS) ? List.of() : List.of(name);
    }

    /** A sentence for each of the layouts that this count does not have. */
    private static List<String> missing(List<String> names, int count) {
        List<String> notes = new ArrayList<>();
        if (names.contains("rows") && Rows.traditional(count).isEmpty()) {
            notes.add("no traditional row pattern fits " + Figures.count(count, "star"));
        }
        if (names.contains("historical") && Rows.historical(count).isEmpty()) {
            notes.add("no historical rows are known for " + Figures.count(count, "star"));
        }
        return notes;
    }

    private static String insteadOf(String layout, int count) {
        return layout.equals("historical") && !Rows.traditional(count).isEmpty() ? "rows" : "symmetric";
    }
}
