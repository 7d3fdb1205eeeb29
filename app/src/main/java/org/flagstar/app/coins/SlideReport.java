package org.flagstar.app.coins;

import static org.flagstar.gis.internal.report.Figures.count;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.flagstar.coins.slide.SlideCounts;
import org.flagstar.coins.slide.SlideMove;
import org.flagstar.coins.slide.SlidePosition;
import org.flagstar.coins.slide.SlideStep;

/** Prints the answer of {@code coins slide} in words, with pictures in text where the board is small. */
public final class SlideReport {
    private SlideReport() {}

    public static void print(SlideAnswer answer, Prose out) throws IOException {
        SlidePosition position = answer.position();
        SlideDrawing drawing = new SlideDrawing(answer.start(), out);
        out.sentences(count(position.coinCount(), "coin") + ", " + position.perMove() + " a move"
                + (answer.played().isEmpty() ? "" : ", after " + count(answer.movesPlayed(), "move")) + ": "
                + verdict(position));
        drawing.position(position);
        out.sentences(position.reason());
        mistake(answer, out);

        List<SlideStep> steps = position.steps();
        for (int i = 0; i < steps.size(); i++) {
            SlideStep step = steps.get(i);
            out.line("");
            out.sentences((steps.size() > 1 ? "Step " + (i + 1) + ". " : "") + step.explanation());
            drawing.lanes();
            out.list(step.moves(), SlideMove::notation);
            drawing.moves(step.moves());
        }

        SlideCounts counts = answer.counts();
        if (counts != null) {
            out.line("");
            out.line("Solutions, order ignored: " + counts.solutions());
            out.line("Solutions, in order: " + counts.sequences());
        }
        out.flush();
    }

    private static String verdict(SlidePosition position) {
        if (position.isSolved()) {
            return "it is won.";
        }
        return position.isSolvable() ? "it can be won." : "it cannot be won.";
    }

    private static void mistake(SlideAnswer answer, Prose out) throws IOException {
        OptionalLong mistake = answer.firstMistake();
        if (mistake.isPresent()) {
            out.sentences(explainMistake(answer, mistake.getAsLong()));
        } else if (!answer.played().isEmpty()) {
            SlidePosition start = answer.start();
            out.sentences(
                    start.isSolvable()
                            ? "No move threw the win away."
                            : "Nor could the start be won. " + start.reason());
        }
    }

    /**
     * Names the coin that a losing move left too far from home.
     *
     * @param number counts single moves, so it may fall inside a repeated move such as {@code 1+2x3}
     */
    private static String explainMistake(SlideAnswer answer, long number) {
        List<SlideMove> upToMistake = new ArrayList<>();
        for (long left = number; left > 0; ) {
            SlideMove run = answer.played().get(upToMistake.size());
            upToMistake.add(new SlideMove(run.coins(), Math.min(left, run.times())));
            left -= run.times();
        }
        SlidePosition after = answer.start().play(upToMistake);
        long movesLeft = after.totalDistance() / after.perMove();
        int coin = 1;
        while (after.distance(coin) <= movesLeft) {
            coin++;
        }
        SlideMove move = new SlideMove(upToMistake.get(upToMistake.size() - 1).coins(), 1);
        return "Move " + number + ", " + move.notation() + ", threw the win away: it left out coin " + coin
                + ", which was then " + count(after.distance(coin), "cell") + " away with only "
                + count(movesLeft, "move") + " to go.";
    }
}
