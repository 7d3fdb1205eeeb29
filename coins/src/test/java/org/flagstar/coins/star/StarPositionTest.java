package org.flagstar.coins.star;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarPositionTest {
    private static final StarPosition STANDARD = StarPosition.empty(Board.standard());

    private static List<StarMove> moves(String text) {
        return StarMove.parse(text, STANDARD.board());
    }

    @ParameterizedTest
    @CsvSource({
        "8/3, 7, 1024, 4",
        "5/2, 4, 80, 3",
        "6/2, 4, 864, 4",
        "8/2, 6, 20480, 4",
        "10/3, 9, 5120, 5",
        "pentalpha, 9, 5120, 5",
        "12/3, 9, 55050240, 6",
        "knight, 7, 1024, 4",
        "petersen, 9, 13006080, 6",
        "cube, 7, 180864, 4"
    })
    void knownBoards(String name, int maximum, BigInteger bestPlays, int fewest) {
        StarPosition start = StarPosition.empty(Board.builtIn(name).orElseThrow());
        assertThat(start.maximum()).isEqualTo(maximum);
        assertThat(start.play(start.bestPlay()).coinCount()).isEqualTo(maximum);
        assertThat(StarCounts.sequences(start)).contains(bestPlays);
        StarPosition stuck = start.play(StarCounts.shortestPlay(start).orElseThrow());
        assertThat(stuck.coinCount()).isEqualTo(fewest);
        assertThat(legalMoves(stuck)).isEmpty();
    }

    @Test
    void theStandardStarIsOneRingPlayedBackwards() {
        int[] ring = STANDARD.groups().get(0);
        assertThat(IntStream.of(ring).map(p -> p + 1)).containsExactly(1, 4, 7, 2, 5, 8, 3, 6);
        assertThat(STANDARD.isRing(ring)).isTrue();
        assertThat(STANDARD.bestPlay()).isEqualTo(moves("3-6,8-3,5-8,2-5,7-2,4-7,1-4"));
    }

    @Test
    void theFiveCoinDeadEndGoesWrongAtItsSecondMove() {
        List<StarMove> play = moves("1 -> 4, 2 \u2192 5; 3-6 2--7,3\u20138");
        assertThat(STANDARD.play(play).coinCount()).isEqualTo(5);
        assertThat(STANDARD.play(play).isStuck()).isTrue();
        assertThat(STANDARD.firstMistake(play)).hasValue(1);
        assertThat(STANDARD.firstMistake(STANDARD.bestPlay())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1-4,4-7 | move 2, 4-7, is illegal: point 4 has a coin, and a new one must start
            1-4,7-4 | move 2, 7-4, is illegal: point 4 has a coin, and a new one must slide
            1-2     | move 1, 1-2, is illegal: no line joins point 1 to point 2
            3-3     | must slide to another point
            1-4,2-9 | move 2: the board has no point '9'
            1-4,2   | move 2, at '2', is not of the form FROM-TO
            1-4-7   | move 2, at '-7'
            4<-1    | move 1
            """)
    void refusesABadMove(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> STANDARD.play(moves(text)))
                .withMessageContaining(message);
    }

    @Test
    void aMillionPointsNeedNoRecursion() {
        StarPosition start = StarPosition.empty(Board.star(1_000_000, 7));
        assertThat(start.play(start.bestPlay()).coinCount()).isEqualTo(999_999);
        assertThat(StarCounts.sequences(start)).isEmpty();
        assertThat(StarCounts.shortestPlay(start)).isEmpty();
    }

    @Test
    void countsReachTheirLimits() {
        StringBuilder complete = new StringBuilder();
        BigInteger plays = BigInteger.ONE;
        for (int n = 2; n <= StarCounts.MAX_GROUP_FOR_SEQUENCES; n++) {
            plays = plays.multiply(BigInteger.valueOf(n * (n - 1L)));
            for (int other = 1; other < n; other++) {
                complete.append(other).append(' ').append(n).append('\n');
            }
        }
        assertThat(StarCounts.sequences(StarPosition.empty(Board.parse(complete.toString(), note -> {}))))
                .contains(plays);
        assertThat(StarCounts.sequences(StarPosition.empty(Board.star(23, 1)))).isEmpty();

        StringBuilder grid = new StringBuilder();
        for (int i = 0; i < 64; i++) {
            grid.append(i + " " + (i + 8) % 64 + "\n" + i + " " + (i / 8 * 8 + (i + 1) % 8) + "\n");
        }
        StarPosition torus = StarPosition.empty(Board.parse(grid.toString(), note -> {}));
        assertThat(torus.play(StarCounts.shortestPlay(torus).orElseThrow()).coinCount())
                .isEqualTo(32);
        assertThat(StarCounts.shortestPlay(StarPosition.empty(Board.star(65, 1))))
                .isEmpty();
    }

    /** Every labelled board of up to 6 points; up to 5, from every position that play can reach. */
    @Test
    @Tag("slow")
    void agreesWithExhaustivePlay() {
        for (int size = 1; size <= 6; size++) {
            for (int lines = 0; lines < 1 << (size * (size - 1) / 2); lines++) {
                StarPosition start = StarPosition.empty(board(size, lines));
                Map<Integer, Truth> truths = new HashMap<>();
                compare(explore(start, 0, truths));
                if (size <= 5) {
                    truths.values().forEach(StarPositionTest::compare);
                }
            }
        }
    }

    private record Truth(StarPosition position, int most, int fewest, long bestPlays, Map<StarMove, Integer> after) {}

    private static Truth explore(StarPosition position, int coins, Map<Integer, Truth> truths) {
        if (truths.containsKey(coins)) {
            return truths.get(coins);
        }
        int most = position.coinCount();
        int fewest = Integer.MAX_VALUE;
        long plays = 1;
        Map<StarMove, Integer> after = new HashMap<>();
        for (StarMove move : legalMoves(position)) {
            Truth next = explore(position.play(List.of(move)), coins | (1 << move.to()), truths);
            after.put(move, next.most());
            fewest = Math.min(fewest, next.fewest());
            if (next.most() >= most) {
                plays = next.bestPlays() + (next.most() == most ? plays : 0);
                most = next.most();
            }
        }
        Truth truth = new Truth(position, most, Math.min(fewest, most), plays, after);
        truths.put(coins, truth);
        return truth;
    }

    private static void compare(Truth truth) {
        StarPosition position = truth.position();
        StarPosition stuck = position.play(StarCounts.shortestPlay(position).orElseThrow());
        assertThat(List.of(
                        position.maximum(),
                        position.play(position.bestPlay()).coinCount(),
                        position.isStuck(),
                        stuck.coinCount(),
                        legalMoves(stuck),
                        StarCounts.sequences(position).orElseThrow().longValueExact()))
                .isEqualTo(List.of(
                        truth.most(),
                        truth.most(),
                        truth.after().isEmpty(),
                        truth.fewest(),
                        List.of(),
                        truth.bestPlays()));
        truth.after()
                .forEach((move, most) -> assertThat(
                                position.firstMistake(List.of(move)).isPresent())
                        .isEqualTo(most < truth.most()));
    }

    private static List<StarMove> legalMoves(StarPosition position) {
        List<StarMove> moves = new ArrayList<>();
        for (int from = 0; from < position.board().size(); from++) {
            for (int to : position.board().neighbours(from)) {
                if (!position.hasCoin(from) && !position.hasCoin(to)) {
                    moves.add(new StarMove(from, to));
                }
            }
        }
        return moves;
    }

    private static Board board(int size, int lines) {
        IntStream.Builder ends = IntStream.builder();
        int bit = 0;
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < a; b++) {
                if ((lines >> bit++ & 1) == 1) {
                    ends.add(a).add(b);
                }
            }
        }
        return new Board(size, ends.build().toArray(), List.of(), Map.of());
    }
}
