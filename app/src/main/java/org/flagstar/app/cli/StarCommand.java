package org.flagstar.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.flagstar.app.coins.Prose;
import org.flagstar.app.coins.StarAnswer;
import org.flagstar.app.coins.StarReport;
import org.flagstar.app.coins.StarSheet;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.UsageException;
import org.flagstar.coins.star.Board;
import org.flagstar.coins.star.StarCounts;
import org.flagstar.coins.star.StarMove;
import org.flagstar.coins.star.StarPosition;
import org.flagstar.coins.web.Pages;
import org.flagstar.gis.InputException;
import org.flagstar.gis.InputFile;
import org.flagstar.gis.internal.report.Json;

/** {@code flagstar coins star [BOARD]}: solves Coins on a Star, with the proof. */
public record StarCommand(Streams streams) implements Command {
    private static final Option AFTER =
            Option.withValue("--after", "MOVES", "Replay moves such as 1-4,2-5 first, and go on from there.");
    private static final Option COUNT =
            Option.flag("--count", "Also count the best plays, and find the fewest coins at which play can be stuck.");

    @Override
    public Syntax syntax() {
        return Syntax.plain(
                "coins star",
                "Solve Coins on a Star.",
                "flagstar coins star [BOARD] [OPTIONS]",
                "Coins on a Star: put a coin on an empty point, slide it along a line to another empty point, and"
                        + " place as many as you can. Gives the maximum, a best play and the proof. BOARD is n/k"
                        + " (default: 8/3), " + String.join(", ", Board.NAMES)
                        + ", a file of edges such as a-b, or - for standard input.",
                List.of(List.of(AFTER, COUNT, Syntax.JSON, PageOutput.OPTION, PageOutput.SOLUTION)),
                List.of(
                        "flagstar coins star",
                        "flagstar coins star --after 1-4,2-5",
                        "flagstar coins star petersen --count --json",
                        "flagstar coins star 12/5 -o page.html",
                        "flagstar coins star 10/3 -o sheet.svg"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        Argument name = arguments.optionalOperand("BOARD").orElse(new Argument("BOARD", "8/3"));
        PageOutput page = PageOutput.of(arguments, COUNT, Syntax.JSON);
        // Notes are printed only on success, so that a refusal is the only line on standard error.
        List<String> notes = new ArrayList<>();
        Optional<Board> builtIn = name.parsedBy(Board::builtIn);
        Board board = builtIn.isPresent() ? builtIn.get() : read(name, notes::add);
        StarPosition start = StarPosition.empty(board);
        Argument after = arguments.value(AFTER);
        List<StarMove> played = after == null ? List.of() : after.parsedBy(text -> StarMove.parse(text, board));
        StarPosition position = after == null ? start : after.parsedBy(text -> start.play(played));
        if (page != null) {
            if (builtIn.isEmpty() && !isPiped(name)) {
                page.mustNotReplace(name.path());
            }
            String builtInName = builtIn.isPresent() ? name.text() : "";
            page.write(
                    () -> builtInName.isEmpty() ? Pages.star(board, played) : Pages.star(builtInName, played),
                    () -> StarSheet.puzzle(builtInName, position),
                    () -> StarSheet.answer(builtInName, position),
                    notes::add);
            notes.forEach(streams::report);
            return ExitStatus.ANSWER;
        }
        StarAnswer answer = new StarAnswer(
                name.text(), start, played, position, arguments.has(COUNT) ? count(position, notes::add) : null);

        notes.forEach(streams::report);
        if (arguments.has(Syntax.JSON)) {
            Json.printObject(streams.out(), answer::write);
        } else {
            StarReport.print(answer, new Prose(streams.out()));
        }
        return ExitStatus.ANSWER;
    }

    private static boolean isPiped(Argument name) {
        return name.text().equals("-");
    }

    private Board read(Argument name, Consumer<String> notes) throws UsageException, InputException {
        boolean piped = isPiped(name);
        if (!piped && Files.notExists(name.path())) {
            throw name.mustBe("n/k, " + String.join(", ", Board.NAMES) + " or a file that exists", Board.NAMES);
        }
        String source = piped ? "standard input" : name.text();
        String edges = (piped ? InputFile.of(streams.in(), source) : InputFile.of(name.path())).readText();
        return new Argument(source, edges)
                .parsedBy(text -> Board.parse(text, note -> notes.accept(source + ": " + note)));
    }

    private static StarAnswer.Counts count(StarPosition position, Consumer<String> notes) throws UsageException {
        List<StarMove> shortest = StarCounts.shortestPlay(position)
                .orElseThrow(() -> new UsageException(String.format(
                        Locale.ROOT,
                        "--count is limited to connected groups of %d empty points for the fewest coins, of %d for"
                                + " the best plays, and to %d such points in all",
                        StarCounts.MAX_GROUP_FOR_SHORTEST_PLAY,
                        StarCounts.MAX_GROUP_FOR_SEQUENCES,
                        StarCounts.MAX_POINTS)));
        StarAnswer.Counts counts = new StarAnswer.Counts(StarCounts.sequences(position), shortest);
        if (counts.sequences().isEmpty()) {
            notes.accept("the best plays are not counted: that is limited to connected groups of "
                    + StarCounts.MAX_GROUP_FOR_SEQUENCES + " empty points");
        }
        return counts;
    }
}
