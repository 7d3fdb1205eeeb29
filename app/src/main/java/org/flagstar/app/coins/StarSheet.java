package org.flagstar.app.coins;

import static org.flagstar.gis.internal.report.Figures.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.flagstar.coins.star.Board;
import org.flagstar.coins.star.StarMove;
import org.flagstar.coins.star.StarPosition;
import org.flagstar.coins.web.BoardLayouts;
import org.flagstar.drawing.internal.worksheet.Worksheet;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/** Lays out Coins on a Star on a worksheet: a board for real coins, or its answer. */
public final class StarSheet {
    private static final String TITLE = "Coins on a Star";

    private static final String RULES = "Put a coin on an empty point, and slide it %s to another empty point. The"
            + " coin stays where it lands. Take a new coin for each move. How many coins can you place?";

    private static final List<String> QUESTIONS =
            List.of("The most coins that I placed:", "My moves:", "Why no more will fit:");

    private static final Map<String, String> SUBTITLES = Map.of(
            "8/3", "The eight-pointed star, 8/3",
            "5/2", "The pentagram, 5/2",
            "6/2", "The hexagram, 6/2",
            "pentalpha", "Pentalpha",
            "knight", "The knight's moves on 3 by 3 squares",
            "petersen", "The Petersen graph",
            "cube", "The cube");

    /** In millimetres. An answer is narrower than a puzzle, which leaves room for its text on the page. */
    private static final double ANSWER_WIDTH = 150;

    private static final double SMALLEST_IN_ANSWER = 9;

    private final String name;
    private final Board board;
    private final double[] layout;
    private final double diameter;

    /** The millimetres to a unit of the layout. */
    private final double scale;

    /** All that is drawn, in the layout's units. */
    private final Envelope bounds = new Envelope();

    private final Worksheet sheet;

    /**
     * Draws a position. The circles shrink to fit the board in the width, down to a least diameter; after that the
     * sheet grows.
     *
     * @param isAnswer whether the board is unfolded, and drawn smaller with more room between its points
     */
    private StarSheet(String name, StarPosition position, boolean isAnswer) {
        this.name = name;
        board = position.board();
        layout = isAnswer ? BoardLayouts.unfolded(board) : BoardLayouts.start(name, board);
        double width = isAnswer ? ANSWER_WIDTH : Worksheet.FIGURE_WIDTH;
        // The least distance between two points, in diameters.
        double spacing = isAnswer ? 1.8 : 1.15;
        List<Coordinate> points = coordinates(layout);
        double closest = 1;
        for (int point = 0; point < board.size(); point++) {
            closest = points.subList(0, point).stream()
                    .mapToDouble(points.get(point)::distance)
                    .reduce(closest, Math::min);
            bounds.expandToInclude(points.get(point));
        }
        diameter = Math.max(
                isAnswer ? SMALLEST_IN_ANSWER : Worksheet.SMALL_COIN,
                Math.min(Worksheet.LARGE_COIN, Math.floor(width / (spacing / closest + 1))));
        scale = Math.max(width - diameter, spacing * diameter / closest);
        bounds.expandBy(diameter / 2 / scale);
        board.lines().forEach(line -> route(line).forEach(bounds::expandToInclude));
        sheet = new Worksheet(
                isAnswer ? TITLE + ": answer" : TITLE,
                subtitle(),
                rules(position, isAnswer),
                scale * bounds.getWidth(),
                scale * bounds.getHeight());
        draw(position, points);
    }

    /** The board in its usual drawing. The name is empty unless the board is built in. */
    public static Worksheet puzzle(String name, StarPosition position) {
        StarSheet star = new StarSheet(name, position, false);
        star.sheet.ask(QUESTIONS, star.diameter);
        return star.sheet;
    }

    /** A best play from the position and its proof, on the board unfolded so that few lines cross. */
    public static Worksheet answer(String name, StarPosition position) {
        StarSheet star = new StarSheet(name, position, true);
        star.sheet.paragraph(
                "The board is unfolded: its points have moved, and each line is still one move. The most is "
                        + count(position.maximum(), "coin")
                        + (position.coinCount() > 0 ? ", with the shaded ones." : "."));
        if (!position.isStuck()) {
            star.play(position.bestPlay());
            star.sheet.paragraph(position.method());
        }
        star.sheet.paragraph("Why not " + (position.maximum() + 1) + "? " + position.reason());
        return star.sheet;
    }

    private String subtitle() {
        String size = count(board.size(), "point") + " and " + count(board.lineCount(), "line");
        return SUBTITLES.getOrDefault(
                name.toLowerCase(Locale.ROOT),
                name.isEmpty() ? "A board of " + size : "The star " + name + ", with " + size);
    }

    private String rules(StarPosition position, boolean isAnswer) {
        String way = name.equalsIgnoreCase("pentalpha") && !isAnswer
                ? "exactly two steps along a straight line, over a point with or without a coin,"
                : "along a line";
        return (position.coinCount() > 0 ? "Start with a coin on each shaded point. " : "") + RULES.formatted(way);
    }

    private void draw(StarPosition position, List<Coordinate> points) {
        board.lines().forEach(line -> sheet.line(onSheet(route(line))));
        Coordinate[] centres = onSheet(points);
        for (int point = 0; point < board.size(); point++) {
            if (position.hasCoin(point)) {
                sheet.disc(centres[point], diameter);
            } else {
                sheet.circle(centres[point], diameter);
            }
            sheet.label(board.label(point), centres[point], 0.33 * diameter, 0.88 * diameter);
        }
    }

    private void play(List<StarMove> moves) {
        List<String> listed = new ArrayList<>();
        for (StarMove move : moves) {
            Coordinate[] line = onSheet(route(move));
            int number = listed.size() + 1;
            sheet.arrow(line);
            // The number stands a little before the middle, which leaves room for the arrowhead.
            double steps = 0.4 * (line.length - 1);
            Coordinate tag = new LineSegment(line[(int) steps], line[(int) steps + 1]).pointAlong(steps % 1);
            sheet.number(number, tag, Math.min(4.5, 0.28 * diameter));
            listed.add("(" + number + ") " + move.notation(board));
        }
        sheet.list(listed);
    }

    private List<Coordinate> route(StarMove move) {
        return coordinates(BoardLayouts.line(name, layout, diameter / 2 / scale, move));
    }

    private Coordinate[] onSheet(List<Coordinate> inLayout) {
        return inLayout.stream()
                .map(at -> new Coordinate(scale * (at.x - bounds.getMinX()), scale * (at.y - bounds.getMinY())))
                .toArray(Coordinate[]::new);
    }

    private static List<Coordinate> coordinates(double[] xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Coordinate(xy[2 * i], xy[2 * i + 1]))
                .toList();
    }
}
