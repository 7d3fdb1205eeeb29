package org.flagstar.app.coins;

import static org.flagstar.gis.internal.report.Figures.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.coins.slide.SlideMove;
import org.flagstar.coins.slide.SlidePosition;
import org.flagstar.coins.slide.SlideStep;
import org.flagstar.drawing.internal.worksheet.Worksheet;
import org.locationtech.jts.geom.Coordinate;

/** Lays out Sliding Coins on a worksheet: a board for real coins, or its answer. */
public final class SlideSheet {
    private static final int MOST_ROWS_OR_CELLS = 20;
    private static final int MOST_ROWS_ON_PAPER = 9;

    // In millimetres.
    private static final double HEADING = 6;
    private static final double COIN_CLEARANCE = 1;
    private static final double PUZZLE_HEIGHT = 176;
    private static final double ANSWER_HEIGHT = 110;
    private static final double SMALLEST_IN_ANSWER = 7;

    /** Each coin's distance, as far as the moves have been drawn. */
    private final long[] distances;

    private final int farthest;
    private final double diameter;
    private final double side;
    private final Worksheet sheet;
    private int moves;

    /**
     * Draws a position. The circles shrink to fit the board on the paper, down to a least diameter; after that the
     * sheet grows.
     */
    private SlideSheet(String title, SlidePosition position, double height, double minDiameter) {
        int rows = position.coinCount();
        distances = IntStream.rangeClosed(1, rows).mapToLong(position::distance).toArray();
        long maxDistance = Arrays.stream(distances).max().orElse(0);
        if (Math.max(rows, maxDistance) > MOST_ROWS_OR_CELLS) {
            throw new IllegalArgumentException("a sheet holds at most " + MOST_ROWS_OR_CELLS + " coins, each at most "
                    + MOST_ROWS_OR_CELLS + " cells away");
        }
        farthest = (int) maxDistance;
        double maxSide = Math.min(Worksheet.FIGURE_WIDTH / (farthest + 1), height / rows);
        diameter = Math.max(minDiameter, Math.min(Worksheet.LARGE_COIN, Math.floor(maxSide - COIN_CLEARANCE)));
        side = diameter + COIN_CLEARANCE;
        String subtitle = count(rows, "coin") + ", " + position.perMove() + " in each move";
        String rules = "Put a coin on each numbered circle. A move slides exactly "
                + (position.perMove() == 1 ? "1 coin" : position.perMove() + " different coins")
                + " one cell to the right. No coin may move left or leave the board. Can you bring them all home?";
        sheet = new Worksheet(title, subtitle, rules, (farthest + 1) * side, HEADING + rows * side);
        sheet.label("Home", new Coordinate(centre(1, 0).x, HEADING / 2), 4.5, side);
        for (int coin = 1; coin <= rows; coin++) {
            for (int distance = 0; distance <= farthest; distance++) {
                sheet.cell(centre(coin, distance), side, distance == 0);
            }
            Coordinate start = centre(coin, position.distance(coin));
            sheet.circle(start, diameter);
            sheet.label(Integer.toString(coin), start, 0.4 * diameter, diameter);
        }
    }

    /** The board, with a circle where each coin starts. */
    public static Worksheet puzzle(SlidePosition position) {
        SlideSheet slide = new SlideSheet("Sliding Coins", position, PUZZLE_HEIGHT, Worksheet.SMALL_COIN);
        // A ninth row fits on the paper only in the place of two lines for the answer.
        List<String> questions = position.coinCount() == MOST_ROWS_ON_PAPER
                ? List.of("My moves, or why there is no way:")
                : List.of("Can it be done?", "My moves, or why there is no way:", "");
        slide.sheet.ask(questions, slide.diameter);
        return slide.sheet;
    }

    /** The moves that win from the position, or the reason why none do. */
    public static Worksheet answer(SlidePosition start, SlidePosition position) {
        SlideSheet slide = new SlideSheet("Sliding Coins: answer", position, ANSWER_HEIGHT, SMALLEST_IN_ANSWER);
        if (start.isSolvable()) {
            slide.sheet.paragraph((position.isSolvable() ? "" : "It can no longer be won. ") + position.reason());
        } else {
            slide.sheet.paragraph("The start cannot be won. " + start.reason());
        }
        if (position.isSolvable() && !position.isSolved()) {
            slide.sheet.paragraph("The number in a cell is the move that brings the coin there.");
        }
        for (SlideStep step : position.steps()) {
            slide.sheet.paragraph(step.explanation());
            slide.draw(position.lanes());
            slide.play(step);
        }
        return slide.sheet;
    }

    private void draw(List<List<Integer>> lanes) {
        if (lanes.isEmpty()) {
            return;
        }
        List<String> headings = new ArrayList<>(List.of("Move"));
        List<List<Integer>> rows = new ArrayList<>();
        rows.add(IntStream.rangeClosed(1, lanes.get(0).size()).boxed().toList());
        for (List<Integer> lane : lanes) {
            headings.add("Lane " + rows.size());
            rows.add(lane);
        }
        sheet.table(headings, rows);
    }

    private void play(SlideStep step) {
        List<String> listed = new ArrayList<>();
        for (SlideMove run : step.moves()) {
            for (long time = 0; time < run.times(); time++) {
                moves++;
                for (int coin : run.coins()) {
                    distances[coin - 1]--;
                    sheet.number(moves, centre(coin, distances[coin - 1]), 0.33 * side);
                }
                listed.add("(" + moves + ") " + new SlideMove(run.coins(), 1).notation());
            }
        }
        sheet.list(listed);
    }

    private Coordinate centre(int coin, long distance) {
        return new Coordinate((farthest - distance + 0.5) * side, HEADING + (coin - 0.5) * side);
    }
}
