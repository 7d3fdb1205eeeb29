package org.flagstar.app.cli;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.flagstar.app.coins.DiagonalTable;
import org.flagstar.app.coins.Prose;
import org.flagstar.app.coins.SlideAnswer;
import org.flagstar.app.coins.SlideReport;
import org.flagstar.app.coins.SlideSheet;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.UsageException;
import org.flagstar.coins.slide.SlideCounts;
import org.flagstar.coins.slide.SlideMove;
import org.flagstar.coins.slide.SlidePosition;
import org.flagstar.coins.web.Pages;
import org.flagstar.gis.internal.report.Json;
import org.jspecify.annotations.Nullable;

/** {@code flagstar coins slide}: wins Sliding Coins, or proves that it cannot be won. */
public record SlideCommand(Streams streams) implements Command {
    private static final Option DISTANCES =
            Option.withValue("--distances", "LIST", "Each coin's distance from the right-hand column, as in 3,2,1.");
    private static final Option TABLE =
            Option.withValue("--table", "FROM-TO", "Show which diagonals in a range of n can be won, as in 1-12.");
    private static final Option PER_MOVE =
            Option.withValue("--per-move", "K", "How many coins each move slides. Default: 2.");
    private static final Option AFTER = Option.withValue(
            "--after", "MOVES", "Replay moves such as 1+3,1+2x2 first (x2 is twice), and go on from there.");
    private static final Option COUNT = Option.flag("--count", "Also count the solutions.");

    @Override
    public Syntax syntax() {
        return Syntax.plain(
                "coins slide",
                "Solve Sliding Coins.",
                "flagstar coins slide (N | --distances LIST | --table FROM-TO) [OPTIONS]",
                "Sliding Coins: each move slides two different coins one cell to the right; bring all to the"
                        + " right-hand column. N coins start on a diagonal, coin 1 farthest away. Gives the moves,"
                        + " or the reason why there are none.",
                List.of(List.of(
                        DISTANCES, TABLE, PER_MOVE, AFTER, COUNT, Syntax.JSON, PageOutput.OPTION, PageOutput.SOLUTION)),
                List.of(
                        "flagstar coins slide 7 --count",
                        "flagstar coins slide --distances 4,3,3,2 --per-move 3",
                        "flagstar coins slide --table 1-12",
                        "flagstar coins slide 5 -o page.html",
                        "flagstar coins slide 7 --solution -o answer.png"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        Optional<Argument> n = arguments.optionalOperand("N");
        Argument distances = arguments.value(DISTANCES);
        Argument table = arguments.value(TABLE);
        if (Stream.of(n.orElse(null), distances, table).filter(Objects::nonNull).count() != 1) {
            throw new UsageException("give exactly one of N, --distances and --table, as in flagstar coins slide 7");
        }
        PageOutput page = PageOutput.of(arguments, TABLE, COUNT, Syntax.JSON);
        Argument k = arguments.value(PER_MOVE);
        int perMove = k == null ? 2 : k.count(1, SlidePosition.MAX_COINS);
        if (table != null) {
            printTable(table, perMove, arguments);
        } else if (distances != null) {
            answer(distances.parsedBy(text -> SlidePosition.parse(text, perMove)), arguments, page);
        } else {
            answer(SlidePosition.diagonal(n.orElseThrow().count(1, SlidePosition.MAX_COINS), perMove), arguments, page);
        }
        return ExitStatus.ANSWER;
    }

    private void answer(SlidePosition start, Arguments arguments, @Nullable PageOutput page)
            throws UsageException, IOException {
        Argument after = arguments.value(AFTER);
        List<SlideMove> played = after == null ? List.of() : after.parsedBy(SlideMove::parse);
        SlidePosition position = after == null ? start : after.parsedBy(text -> start.play(played));
        if (page != null) {
            page.write(
                    () -> Pages.slide(start, played),
                    () -> SlideSheet.puzzle(position),
                    () -> SlideSheet.answer(start, position),
                    streams::report);
            return;
        }
        Argument count = arguments.value(COUNT);
        SlideCounts counts = count == null ? null : count.parsedBy(text -> SlideCounts.of(position));
        SlideAnswer answer = new SlideAnswer(start, played, position, counts);
        if (arguments.has(Syntax.JSON)) {
            Json.printObject(streams.out(), answer::write);
        } else {
            SlideReport.print(answer, new Prose(streams.out()));
        }
    }

    private void printTable(Argument range, int perMove, Arguments arguments) throws UsageException, IOException {
        if (arguments.has(AFTER)) {
            throw new UsageException("--after needs one start, so it cannot go with --table");
        }
        DiagonalTable table = DiagonalTable.of(range, perMove, arguments.value(COUNT));
        if (arguments.has(Syntax.JSON)) {
            Json.printObject(streams.out(), table::write);
        } else {
            table.print(new Prose(streams.out()));
        }
    }
}
