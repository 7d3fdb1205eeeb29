package org.flagstar.coins.slide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlidePositionTest {
    @ParameterizedTest
    @CsvSource({
        "1, 0, 0",
        "2, 0, 0",
        "5, 0, 0",
        "6, 0, 0",
        "3, 1, 3",
        "4, 3, 110",
        "7, 7757, 15139552067640",
        "8, 484822, 20517866326818020160"
    })
    void knownCounts(int n, BigInteger solutions, BigInteger sequences) {
        SlideCounts counts = SlideCounts.of(SlidePosition.diagonal(n, 2));
        assertThat(counts.solutions()).isEqualTo(solutions);
        assertThat(counts.sequences()).isEqualTo(sequences);
    }

    @Test
    @Tag("slow")
    void countsReachDiagonalElevenAndRefuseWhatIsPastTheLimits() {
        assertThat(SlideCounts.of(SlidePosition.diagonal(11, 2)).sequences()).isEqualTo(sequencesByCoin(11));
        assertThatIllegalArgumentException().isThrownBy(() -> SlideCounts.of(SlidePosition.diagonal(15, 2)));
        assertThatIllegalArgumentException().isThrownBy(() -> SlideCounts.of(SlidePosition.parse("151,151", 2)));
        assertThat(SlideCounts.of(SlidePosition.diagonal(1001, 2)).solutions()).isZero();
    }

    /** Another way to count: each coin in turn picks its moves among those that have no coin yet, or one. */
    private static BigInteger sequencesByCoin(int n) {
        int moves = n * (n + 1) / 4;
        Map<Integer, BigInteger> byUntouched = Map.of(moves, BigInteger.ONE);
        for (int distance = 1, placed = 0; distance <= n; placed += distance++) {
            Map<Integer, BigInteger> next = new HashMap<>();
            for (var entry : byUntouched.entrySet()) {
                int untouched = entry.getKey();
                int half = 2 * (moves - untouched) - placed;
                for (int fresh = Math.max(0, distance - half); fresh <= Math.min(distance, untouched); fresh++) {
                    BigInteger ways = choose(untouched, fresh).multiply(choose(half, distance - fresh));
                    next.merge(untouched - fresh, ways.multiply(entry.getValue()), BigInteger::add);
                }
            }
            byUntouched = next;
        }
        return byUntouched.get(0);
    }

    private static BigInteger choose(int n, int k) {
        return k == 0
                ? BigInteger.ONE
                : choose(n - 1, k - 1).multiply(BigInteger.valueOf(n)).divide(BigInteger.valueOf(k));
    }

    @Test
    void theDiagonalIsWonByPairingJustWhenNModFourIsZeroOrThree() {
        for (int n = 1; n <= 100; n++) {
            SlidePosition start = SlidePosition.diagonal(n, 2);
            assertThat(start.isSolvable()).isEqualTo(n % 4 == 0 || n % 4 == 3);
            assertThat(start.play(start.solution()).isSolved()).isEqualTo(start.isSolvable());
        }
        assertThat(SlidePosition.diagonal(7, 2).solution())
                .containsExactlyElementsOf(SlideMove.parse("1+7,1+2x6,3+5,3+4x4,5+6x2"));
        assertThat(SlidePosition.diagonal(8, 2).solution())
                .containsExactlyElementsOf(SlideMove.parse("1+3,5+7,1+2x7,3+4x5,5+6x3,7+8"));
    }

    @Test
    void hugeStartsAreWonInRuns() {
        long[] far = new long[SlidePosition.MAX_COINS];
        Arrays.fill(far, SlidePosition.MAX_DISTANCE);
        far[0]--;
        far[1]--;
        for (SlidePosition start : List.of(SlidePosition.diagonal(1_000_000, 2), SlidePosition.of(far, 3))) {
            assertThat(start.play(start.solution()).isSolved()).isTrue();
        }
        assertThat(SlidePosition.diagonal(1_000_000, 2).reason()).contains("exactly 250000250000 moves");
    }

    @Test
    void reasonsGiveTheirNumbers() {
        assertThat(SlidePosition.diagonal(5, 2).reason()).contains("is 15", "odd");
        assertThat(SlidePosition.diagonal(4, 3).reason()).contains("is 10", "Divided by 3 it always leaves 1");
        assertThat(SlidePosition.parse("0,4", 2).reason()).contains("exactly 2 moves, but coin 2 is 4 cells away");
    }

    @Test
    void theFirstMistakeIsFoundInsideARun() {
        SlidePosition start = SlidePosition.parse("10 9, 9", 2);
        assertThat(start.firstMistake(SlideMove.parse("1 + 2, 2+3 x 6"))).hasValue(5);
        assertThat(start.firstMistake(SlideMove.parse("1+2; 3+2*4"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            3,2,1  | 1+3,2+3 | move 2, '2+3', is illegal: coin 3 is home
            3,2,1  | 1+2x3   | coin 2 is only 2 cells away
            3,2,1  | 1+1     | coin 1 is named twice
            3,2,1  | 1       | exactly 2 coins, not 1
            3,2,1  | 1+4     | there is no coin 4
            3,2,1  | 0+1     | there is no coin 0
            3,2,1  | 1-3     | move 1, '1-3', must be coin numbers joined by +
            3,2,1  | 1+2x0   | must be coin numbers
            3,-2,1 | 1+3     | the distance of coin 2 must be a whole number from 0 to 1000000000000, not '-2'
            3,,1   | 1+3     | the distance of coin 2
            1.5    | 1+3     | not '1.5'
            1000000000001 | 1+3 | the distance of coin 1
            """)
    void refusesBadInput(String distances, String moves, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SlidePosition.parse(distances, 2).play(SlideMove.parse(moves)))
                .withMessageContaining(message);
    }

    /** Up to five coins at distances 0 to 5, and up to four a move. */
    @Test
    @Tag("slow")
    void agreesWithExhaustivePlay() {
        for (int coins = 1; coins <= 5; coins++) {
            for (int perMove = 1; perMove <= 4; perMove++) {
                new Exhaustive(coins, perMove).compareAll();
            }
        }
    }

    /** A position is its distances as digits in base 6, so a move subtracts a fixed number. */
    private static final class Exhaustive {
        private final int coins;
        private final int perMove;
        private final List<SlideMove> moves = new ArrayList<>();
        private final long[] sequences;
        private final long[] solutions;

        Exhaustive(int coins, int perMove) {
            this.coins = coins;
            this.perMove = perMove;
            for (int set = 0; set < 1 << coins; set++) {
                int chosen = set;
                if (Integer.bitCount(set) == perMove) {
                    moves.add(new SlideMove(
                            IntStream.rangeClosed(1, coins)
                                    .filter(coin -> (chosen >> (coin - 1) & 1) == 1)
                                    .boxed()
                                    .toList(),
                            1));
                }
            }
            sequences = new long[place(coins + 1)];
            solutions = new long[sequences.length];
            sequences[0] = 1;
            solutions[0] = 1;
            for (int position = 1; position < sequences.length; position++) {
                for (SlideMove move : moves) {
                    sequences[position] += after(position, move) < 0 ? 0 : sequences[after(position, move)];
                }
            }
            for (SlideMove move : moves) {
                for (int position = 1; position < solutions.length; position++) {
                    solutions[position] += after(position, move) < 0 ? 0 : solutions[after(position, move)];
                }
            }
        }

        private static int place(int coin) {
            return (int) Math.pow(6, coin - 1);
        }

        private static int after(int position, SlideMove move) {
            int next = position;
            for (int coin : move.coins()) {
                if (position / place(coin) % 6 == 0) {
                    return -1;
                }
                next -= place(coin);
            }
            return next;
        }

        void compareAll() {
            for (int position = 0; position < sequences.length; position++) {
                compare(position);
            }
        }

        private void compare(int position) {
            SlidePosition start = SlidePosition.of(
                    IntStream.rangeClosed(1, coins)
                            .mapToLong(coin -> position / place(coin) % 6)
                            .toArray(),
                    perMove);
            boolean winnable = sequences[position] > 0;
            SlideCounts counts = SlideCounts.of(start);
            assertThat(List.of(
                            start.isSolvable(),
                            start.play(start.solution()).isSolved(),
                            start.hint()
                                    .map(hint -> sequences[after(position, hint)] > 0)
                                    .orElse(position == 0),
                            counts.sequences().longValueExact(),
                            counts.solutions().longValueExact()))
                    .as("position %d, %d a move", position, perMove)
                    .isEqualTo(List.of(winnable, winnable, winnable, sequences[position], solutions[position]));
        }
    }
}
