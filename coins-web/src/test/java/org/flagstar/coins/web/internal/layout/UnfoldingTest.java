package org.flagstar.coins.web.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.flagstar.coins.star.Board;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class UnfoldingTest {
    static Board named(String name) {
        return Board.builtIn(name).orElseThrow();
    }

    private static Board shuffled(List<String> lines) {
        Collections.shuffle(lines, new Random(1));
        return Board.parse(String.join("\n", lines), note -> {});
    }

    /** Keeps each line of a grid, and one diagonal of each cell, by the given chances. */
    static Board grid(int width, int height, double sides, double diagonals, int seed) {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>();
        for (int point = 0; point < width * height; point++) {
            boolean right = point % width < width - 1;
            boolean down = point + width < width * height;
            if (right && random.nextDouble() < sides) {
                lines.add(point + " " + (point + 1));
            }
            if (down && random.nextDouble() < sides) {
                lines.add(point + " " + (point + width));
            }
            if (right && down && random.nextDouble() < diagonals) {
                lines.add(point + " " + (point + width + 1));
            }
        }
        return shuffled(lines);
    }

    private static Board ringWithSpokes(int n, boolean toHub) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            lines.add(i + " " + (i + 1) % n);
            lines.add(i + " " + (toHub ? n : n + i));
            if (!toHub) {
                lines.add((n + i) + " " + (n + (i + 1) % n));
            }
        }
        return shuffled(lines);
    }

    /** Joins each point to some earlier ones: with one each, a tree. */
    static Board grown(int size, int linesEach) {
        Random random = new Random(size);
        List<String> lines = new ArrayList<>();
        for (int i = linesEach; i < size * linesEach; i++) {
            lines.add(i / linesEach + " " + random.nextInt(i / linesEach));
        }
        return shuffled(lines);
    }

    static Stream<Named<Board>> planarBoards() {
        return Stream.of(
                Named.of("cube", named("cube")),
                Named.of("knight", named("knight")),
                Named.of("three squares", named("12/3")),
                Named.of("fifty pairs", named("100/50")),
                Named.of("chain", grid(100, 1, 1, 0, 0)),
                Named.of("ladder", grid(20, 2, 1, 0, 0)),
                Named.of("grid", grid(10, 10, 1, 0, 0)),
                Named.of("triangles", grid(7, 7, 1, 1, 0)),
                Named.of("ragged grid", grid(8, 8, 0.7, 0.3, 0)),
                Named.of("small prism", ringWithSpokes(3, false)),
                Named.of("prism", ringWithSpokes(12, false)),
                Named.of("large prism", ringWithSpokes(30, false)),
                Named.of("wheel", ringWithSpokes(12, true)),
                Named.of("tetrahedron", ringWithSpokes(3, true)),
                Named.of("small tree", grown(15, 1)),
                Named.of("large tree", grown(100, 1)));
    }

    @ParameterizedTest
    @MethodSource("planarBoards")
    void aPlanarBoardIsDrawnClearly(Board board) {
        double[] xy = Unfolding.of(board);
        assertThat(Crossings.count(Graph.of(board), xy)).isZero();
        assertRoomy(board, xy);
    }

    private static void assertRoomy(Board board, double[] xy) {
        assertThat(Arrays.stream(xy).min().orElseThrow()).isBetween(0.0, 1e-9);
        assertThat(Arrays.stream(xy).max().orElseThrow()).isBetween(1 - 1e-9, 1.0);
        double radius = Math.min(0.05, 0.9 / Math.pow(board.size(), 0.85));
        int[] ends = Graph.of(board).ends;
        for (int point = 0; point < board.size(); point++) {
            for (int other = 0; other < point; other++) {
                assertThat(Math.sqrt(Drawings.squaredDistance(xy, point, other)))
                        .isGreaterThan(2 * radius);
            }
            for (int i = 0; i < ends.length; i += 2) {
                if (ends[i] != point && ends[i + 1] != point) {
                    assertThat(Math.sqrt(Drawings.squaredDistanceToSegment(xy, point, ends[i], ends[i + 1])))
                            .isGreaterThan(radius);
                }
            }
        }
    }

    @Test
    @Tag("slow")
    void irregularPlanarBoardsGetNoCrossings() {
        for (int seed = 0; seed < 30; seed++) {
            Board board = grid(3 + seed % 8, 3 + seed % 7, 0.6 + seed % 5 * 0.1, 0.5, seed);
            assertThat(Crossings.count(Graph.of(board), Unfolding.of(board)))
                    .as("seed %d", seed)
                    .isZero();
        }
    }

    @Test
    void theStarBecomesAnOctagonClockwiseFromTheTopLeft() {
        double near = 1 - Math.sqrt(0.5);
        double far = 1 - near;
        // Round the ring: 1, 4, 7, 2, 5, 8, 3, 6.
        double[] expected = {near, 0, 1, far, 0, far, far, 0, far, 1, 0, near, 1, near, near, 1};
        assertThat(Unfolding.of(Board.standard())).containsExactly(expected, within(1e-9));
    }

    @Test
    void petersenGetsItsFewestCrossings() {
        Board board = named("petersen");
        double[] xy = Unfolding.of(board);
        assertThat(Crossings.count(Graph.of(board), xy)).isEqualTo(2);
        assertRoomy(board, xy);
    }

    @Test
    void aLonePointStandsInTheMiddle() {
        assertThat(Unfolding.of(Board.parse("a", note -> {}))).containsExactly(0.5, 0.5);
    }

    @Test
    @Tag("slow")
    void theLargestBoardIsDrawnTheSameEveryTime() {
        Board board = grown(100, 4);
        double[] xy = Unfolding.of(board);
        assertThat(Arrays.stream(xy)).allMatch(coordinate -> coordinate >= 0 && coordinate <= 1);
        assertThat(Unfolding.of(board)).containsExactly(xy);
    }
}
