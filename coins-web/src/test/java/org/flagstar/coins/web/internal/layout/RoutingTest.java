package org.flagstar.coins.web.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.flagstar.coins.star.Board;
import org.flagstar.coins.star.StarMove;
import org.flagstar.coins.web.BoardLayouts;
import org.flagstar.coins.web.internal.Exports;
import org.junit.jupiter.api.Test;

/** The lines as a page draws them. They are measured as polylines, by other geometry than made them. */
class RoutingTest {
    private static Board board(String name) {
        return Board.builtIn(name).orElseThrow();
    }

    /** The least distance from a line to a point that it does not join, in radii. */
    private static double clearance(String name, Board board, double[] xy) {
        double radius = PointSize.in(xy);
        double least = Double.POSITIVE_INFINITY;
        for (StarMove line : board.lines()) {
            List<Line2D> segments = segments(BoardLayouts.line(name, xy, radius, line));
            for (int point = 0; point < board.size(); point++) {
                for (Line2D segment : point == line.from() || point == line.to() ? List.<Line2D>of() : segments) {
                    least = Math.min(least, segment.ptSegDist(xy[2 * point], xy[2 * point + 1]) / radius);
                }
            }
        }
        return least;
    }

    private static List<Line2D> segments(double[] xy) {
        List<Line2D> segments = new ArrayList<>();
        for (int i = 0; i + 3 < xy.length; i += 2) {
            segments.add(new Line2D.Double(xy[i], xy[i + 1], xy[i + 2], xy[i + 3]));
        }
        return segments;
    }

    @Test
    void noLineOfAStarOrANamedBoardPassesAnotherPoint() {
        List<String> names = new ArrayList<>(Board.NAMES);
        for (int n = 2; n <= 20; n++) {
            for (int k = 1; k < n; k++) {
                names.add(n + "/" + k);
            }
        }
        for (String name : names) {
            Board board = board(name);
            if (!name.equals("pentalpha")) {
                assertThat(clearance(name, board, BoardLayouts.start(name, board)))
                        .as(name)
                        .isGreaterThan(1.75);
            }
            assertThat(clearance(name, board, BoardLayouts.unfolded(board)))
                    .as(name)
                    .isGreaterThan(1.75);
        }
    }

    @Test
    void aLineWithNothingInItsWayStaysStraight() {
        assertThat(Exports.starDrawing("8/3", "", inThousandths(BoardLayouts.start("8/3", Board.standard()))))
                .contains("[0,0,0,0,0,0,0,0]", "\"crossings\":16");
    }

    @Test
    void pentalphaIsStraightUntilAPointMoves() {
        double[] xy = BoardLayouts.start("pentalpha", board("pentalpha"));
        assertThat(clearance("pentalpha", board("pentalpha"), xy)).isCloseTo(0, within(1e-4));
        assertThat(Exports.starDrawing("pentalpha", "", inThousandths(xy)))
                .contains("\"isPentagram\":true", "\"crossings\":0");
        xy[0] += 0.04;
        assertThat(clearance("pentalpha", board("pentalpha"), xy)).isGreaterThan(1.75);
        assertThat(Exports.starDrawing("pentalpha", "", inThousandths(xy)))
                .contains("\"isPentagram\":false", "\"crossings\":10");
    }

    @Test
    void aLineAlongTheEdgeOfThePictureCurvesInwardsAndIsTheSameBothWays() {
        for (double y : new double[] {0, 0.5, 1}) {
            double[] xy = {0, y, 0.5, y, 1, y};
            double[] there = BoardLayouts.line("", xy, 0.05, new StarMove(0, 2));
            double[] back = BoardLayouts.line("", xy, 0.05, new StarMove(2, 0));
            for (int i = 1; i < there.length; i += 2) {
                assertThat(there[i]).isBetween(0.0, 1.0).isNotEqualTo(y).isCloseTo(back[back.length - i], within(1e-9));
            }
        }
    }

    @Test
    void unfoldedRingsLeaveRoomForTheirLines() {
        for (String name : List.of("20/2", "30/3", "40/2")) {
            double[] xy = BoardLayouts.unfolded(board(name));
            for (StarMove line : board(name).lines()) {
                assertThat(Math.sqrt(Drawings.squaredDistance(xy, line.from(), line.to())))
                        .isGreaterThan(2.7 * PointSize.in(xy));
            }
        }
    }

    @Test
    void withAPointDraggedAnywhereTheLinesAreClearAndTheCrossingsAreThoseDrawn() {
        Random random = new Random(1);
        for (int trial = 0; trial < 40; trial++) {
            String name = List.of("8/3", "12/2", "16/3", "petersen").get(trial % 4);
            Board board = board(name);
            double[] xy = BoardLayouts.start(name, board);
            do {
                xy[0] = random.nextDouble();
                xy[1] = random.nextDouble();
            } while (isCrowded(xy));
            assertThat(clearance(name, board, xy)).as(name).isGreaterThan(1.2);
            Routing routing = new Routing(xy, PointSize.in(xy));
            assertThat(routing.crossings(board.lines(), routing.routes(board.lines())))
                    .as(name)
                    .isEqualTo(crossingsOfPolylines(board, xy));
        }
    }

    /** Whether the first point lies on another, from where a page would move it aside. */
    private static boolean isCrowded(double[] xy) {
        for (int other = 1; 2 * other < xy.length; other++) {
            if (Math.sqrt(Drawings.squaredDistance(xy, 0, other)) < 2.1 * PointSize.in(xy)) {
                return true;
            }
        }
        return false;
    }

    private static int crossingsOfPolylines(Board board, double[] xy) {
        List<Line2D> earlier = new ArrayList<>();
        int count = 0;
        for (StarMove line : board.lines()) {
            List<Line2D> segments = segments(BoardLayouts.line("", xy, PointSize.in(xy), line));
            for (Line2D segment : segments) {
                count += (int) earlier.stream().filter(segment::intersectsLine).count();
            }
            earlier.addAll(segments);
        }
        return count;
    }

    private static String inThousandths(double[] xy) {
        List<String> numbers = new ArrayList<>();
        for (double coordinate : xy) {
            numbers.add(Long.toString(Math.round(1000 * coordinate)));
        }
        return String.join(",", numbers);
    }
}
