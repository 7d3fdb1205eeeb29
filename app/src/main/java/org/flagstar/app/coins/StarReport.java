package org.flagstar.app.coins;

import static org.flagstar.gis.internal.report.Figures.count;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.flagstar.coins.star.Board;
import org.flagstar.coins.star.StarMove;
import org.flagstar.coins.star.StarPosition;

/** Prints the answer of {@code coins star} in words: the board, any moves replayed, a best play, and its proof. */
public final class StarReport {
    /** On a larger board the lines, rings and groups are not listed, as nobody could follow them. */
    private static final int MOST_POINTS_LISTED = 100;

    private static final int MOST_LINES_LISTED = 100;

    private final StarAnswer answer;
    private final StarPosition position;
    private final Board board;
    private final Prose out;

    private StarReport(StarAnswer answer, Prose out) {
        this.answer = answer;
        this.out = out;
        position = answer.position();
        board = position.board();
    }

    public static void print(StarAnswer answer, Prose out) throws IOException {
        StarReport report = new StarReport(answer, out);
        report.board();
        report.replay();
        report.solution();
        report.counts();
        out.flush();
    }

    private void board() throws IOException {
        out.sentences("Board " + answer.boardName() + " has " + count(board.size(), "point") + " and "
                + count(board.lineCount(), "line") + ". The maximum is "
                + count(answer.start().maximum(), "coin") + ".");
        if (board.size() > MOST_POINTS_LISTED) {
            return;
        }
        lines();
        for (int[] group : answer.start().groups()) {
            if (answer.start().isRing(group)) {
                out.sentences(
                        group.length == board.size() ? "It unfolds into one ring:" : "A part unfolds into a ring:");
                points(group);
            }
        }
    }

    /** Lists the board's lines, so that a reader can follow the play on paper, and check how a file was read. */
    private void lines() throws IOException {
        List<StarMove> lines = board.lines();
        List<Integer> isolated = IntStream.range(0, board.size())
                .filter(point -> board.neighbours(point).length == 0)
                .boxed()
                .toList();
        if (!lines.isEmpty() && lines.size() <= MOST_LINES_LISTED) {
            out.sentences("Its lines:");
            moves(lines);
        }
        if (!isolated.isEmpty()) {
            out.sentences("On no line, and so never filled:");
            out.list(isolated, board::quotedLabel);
        }
    }

    private void replay() throws IOException {
        if (answer.played().isEmpty()) {
            return;
        }
        out.line("");
        out.sentences("After these moves the board has " + count(position.coinCount(), "coin")
                + (position.isStuck()
                        ? ", and no move is left."
                        : ". The most still reachable is " + position.maximum() + "."));
        OptionalInt mistake = answer.start().firstMistake(answer.played());
        if (mistake.isEmpty()) {
            out.sentences("No move threw the maximum away.");
            return;
        }
        int number = mistake.getAsInt() + 1;
        StarMove move = answer.played().get(number - 1);
        out.sentences("Move " + number + ", " + move.notation(board) + ", threw the maximum away: its coin cut a group"
                + " of empty points apart, and every part keeps an empty point.");
        if (board.size() <= MOST_POINTS_LISTED) {
            out.sentences("The groups after that move:");
            for (int[] group :
                    answer.start().play(answer.played().subList(0, number)).groups()) {
                points(group);
            }
        }
    }

    private void solution() throws IOException {
        List<StarMove> best = position.bestPlay();
        if (!best.isEmpty()) {
            out.line("");
            out.sentences((answer.played().isEmpty() ? "A best play" : "A best way on") + ", as FROM-TO:");
            moves(best);
            out.sentences(position.method());
        }
        out.line("");
        out.sentences("Why " + (position.maximum() + 1) + " cannot be"
                + (answer.played().isEmpty() ? ":" : " now:"));
        out.sentences(position.reason());
    }

    private void counts() throws IOException {
        StarAnswer.Counts counts = answer.counts();
        if (counts == null) {
            return;
        }
        out.line("");
        if (counts.sequences().isPresent()) {
            out.sentences("Best plays" + (answer.played().isEmpty() ? ": " : " from here: ")
                    + counts.sequences().get());
        }
        List<StarMove> shortest = counts.shortestPlay();
        out.sentences("Fewest coins at which play can be stuck: " + (position.coinCount() + shortest.size())
                + (shortest.isEmpty() ? "" : ", as after"));
        if (!shortest.isEmpty()) {
            moves(shortest);
        }
    }

    private void moves(List<StarMove> moves) throws IOException {
        out.list(moves, move -> move.notation(board));
    }

    private void points(int[] group) throws IOException {
        out.list(Arrays.stream(group).boxed().toList(), board::quotedLabel);
    }
}
