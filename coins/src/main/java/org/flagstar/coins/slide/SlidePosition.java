package org.flagstar.coins.slide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.flagstar.coins.internal.Text;

/**
 * A position of Sliding Coins, with its rules and its solver. It holds each coin's distance from home, which is the
 * right-hand column, and the number of coins that a move slides. Coins are numbered from 1.
 *
 * <pre>{@code
 * SlidePosition start = SlidePosition.diagonal(7, 2);
 * start.isSolvable();                       // true
 * start.play(start.solution()).isSolved();  // true
 * }</pre>
 *
 * <p>With K coins a move and a total distance D, a win takes exactly D/K moves, and a coin goes at most one cell in
 * each. So K must divide D and no coin may be farther than D/K. The wrap-around schedule shows that this suffices.
 */
public final class SlidePosition {
    /** The most coins. */
    public static final int MAX_COINS = 2_000_000;

    /** The greatest distance of one coin. With {@link #MAX_COINS}, every total fits a {@code long}. */
    public static final long MAX_DISTANCE = 1_000_000_000_000L;

    private final long[] distances;
    private final int perMove;
    private final long total;
    private final int farthest;

    private SlidePosition(long[] distances, int perMove) {
        this.distances = distances;
        this.perMove = perMove;
        long sum = 0;
        int far = 0;
        for (int i = 0; i < distances.length; i++) {
            sum += distances[i];
            far = distances[i] > distances[far] ? i : far;
        }
        total = sum;
        farthest = far + 1;
    }

    /** A position with the given distance for each coin, in which a move slides {@code perMove} coins. */
    public static SlidePosition of(long[] distances, int perMove) {
        requireWithinCoinLimit("the number of coins", distances.length);
        requireWithinCoinLimit("the number of coins in a move", perMove);
        long[] copy = distances.clone();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] < 0 || copy[i] > MAX_DISTANCE) {
                throw badDistance(i + 1, Long.toString(copy[i]));
            }
        }
        return new SlidePosition(copy, perMove);
    }

    /** The standard start: coin 1 is n cells away, and coin n one cell. */
    public static SlidePosition diagonal(int n, int perMove) {
        requireWithinCoinLimit("the number of coins", n);
        long[] distances = new long[n];
        for (int i = 0; i < n; i++) {
            distances[i] = (long) n - i;
        }
        return of(distances, perMove);
    }

    /** Reads distances such as {@code 3,2,1}. */
    public static SlidePosition parse(String distances, int perMove) {
        List<String> items = ItemList.split(distances);
        long[] parsed = new long[items.size()];
        for (int i = 0; i < parsed.length; i++) {
            parsed[i] = Text.wholeNumber(items.get(i));
            if (parsed[i] < 0 || parsed[i] > MAX_DISTANCE) {
                throw badDistance(i + 1, Text.excerpt(items.get(i)));
            }
        }
        return of(parsed, perMove);
    }

    private static void requireWithinCoinLimit(String name, int value) {
        if (value < 1 || value > MAX_COINS) {
            throw new IllegalArgumentException(name + " must be from 1 to " + MAX_COINS + ", not " + value);
        }
    }

    private static IllegalArgumentException badDistance(int coin, String given) {
        return new IllegalArgumentException("the distance of coin " + coin + " must be a whole number from 0 to "
                + MAX_DISTANCE + ", not " + given);
    }

    /** The number of coins, including those that are home. */
    public int coinCount() {
        return distances.length;
    }

    /** How many coins each move slides. */
    public int perMove() {
        return perMove;
    }

    /** How many cells the coin still has to go. */
    public long distance(int coin) {
        return distances[coin - 1];
    }

    /** The sum of all distances from home. */
    public long totalDistance() {
        return total;
    }

    /** Whether every coin is home. */
    public boolean isSolved() {
        return total == 0;
    }

    /** Whether every coin can still be brought home. */
    public boolean isSolvable() {
        return total % perMove == 0 && distance(farthest) <= total / perMove;
    }

    /** Why the position can or cannot be won, with its numbers, in plain sentences. */
    public String reason() {
        if (isSolved()) {
            return "Every coin is home.";
        }
        String opening = "The total distance is " + total + ", and every move lowers it by " + perMove + ". ";
        if (total % perMove != 0) {
            return opening
                    + (perMove == 2
                            ? "It is odd and stays odd, so it can never be 0."
                            : "Divided by " + perMove + " it always leaves " + total % perMove
                                    + ", so it can never be 0.");
        }
        String win = opening + "A win takes exactly " + Text.count(total / perMove, "move");
        String far = Text.count(distance(farthest), "cell");
        return isSolvable()
                ? win + ", and that is enough for the farthest coin, which is " + far + " away."
                : win + ", but coin " + farthest + " is " + far + " away and goes at most one cell a move.";
    }

    /** The rule that the move breaks; empty if it is legal. */
    public Optional<String> objection(SlideMove move) {
        return objection(move, distances);
    }

    private Optional<String> objection(SlideMove move, long[] left) {
        if (move.coins().size() != perMove) {
            return Optional.of("a move slides exactly " + Text.count(perMove, "coin") + ", not "
                    + move.coins().size());
        }
        int[] coins = new int[perMove];
        for (int i = 0; i < perMove; i++) {
            coins[i] = move.coins().get(i);
        }
        Arrays.sort(coins);
        for (int i = 0; i < perMove; i++) {
            int coin = coins[i];
            if (coin < 1 || coin > left.length) {
                return Optional.of("there is no coin " + coin + "; they are numbered from 1 to " + left.length);
            }
            if (i > 0 && coin == coins[i - 1]) {
                return Optional.of("a move slides different coins, and coin " + coin + " is named twice");
            }
            if (left[coin - 1] < move.times()) {
                String where = left[coin - 1] == 0 ? "home" : "only " + Text.count(left[coin - 1], "cell") + " away";
                return Optional.of("coin " + coin + " is " + where + ", and may not leave the board");
            }
        }
        return Optional.empty();
    }

    /** The position after the moves. An illegal one is refused with its number and the rule that it breaks. */
    public SlidePosition play(Iterable<SlideMove> moves) {
        return playAtMost(Long.MAX_VALUE, moves);
    }

    /** Checks all the moves, but applies only this many single moves, which may end within a repeated move. */
    private SlidePosition playAtMost(long singleMoves, Iterable<SlideMove> moves) {
        long[] left = distances.clone();
        long allowed = singleMoves;
        long number = 0;
        for (SlideMove move : moves) {
            number++;
            Optional<String> objection = objection(move, left);
            if (objection.isPresent()) {
                throw new IllegalArgumentException(
                        "move " + number + ", " + Text.excerpt(move.notation()) + ", is illegal: " + objection.get());
            }
            long times = Math.min(allowed, move.times());
            for (int coin : move.coins()) {
                left[coin - 1] -= times;
            }
            allowed -= times;
        }
        return new SlidePosition(left, perMove);
    }

    /**
     * The number of single moves that are made before the one that makes the position unsolvable; empty if there is no
     * such move.
     */
    public OptionalLong firstMistake(List<SlideMove> moves) {
        SlidePosition end = play(moves);
        if (!isSolvable() || end.isSolvable()) {
            return OptionalLong.empty();
        }
        // An unsolvable position stays so, which allows a binary search.
        long solvableAfter = 0;
        long unsolvableAfter = (total - end.total) / perMove;
        while (unsolvableAfter - solvableAfter > 1) {
            long middle = (solvableAfter + unsolvableAfter) >>> 1;
            if (playAtMost(middle, moves).isSolvable()) {
                solvableAfter = middle;
            } else {
                unsolvableAfter = middle;
            }
        }
        return OptionalLong.of(solvableAfter);
    }

    /**
     * A move that keeps the position solvable; empty if it is solved or unsolvable. It slides the farthest coins, which
     * include every coin that must move in all the remaining moves.
     */
    public Optional<SlideMove> hint() {
        if (isSolved() || !isSolvable()) {
            return Optional.empty();
        }
        List<Integer> coins = new ArrayList<>();
        for (int coin = 1; coin <= distances.length; coin++) {
            coins.add(coin);
        }
        coins.sort((a, b) -> Long.compare(distance(b), distance(a)));
        List<Integer> chosen = new ArrayList<>(coins.subList(0, perMove));
        Collections.sort(chosen);
        return Optional.of(new SlideMove(chosen, 1));
    }

    /**
     * A solution in explained steps: the pairing strategy for a diagonal with two coins a move, and the wrap-around
     * schedule otherwise. The list is empty if the position is solved or unsolvable.
     */
    public List<SlideStep> steps() {
        if (isSolved() || !isSolvable()) {
            return List.of();
        }
        return suitsPairing() ? PairingStrategy.steps(distances.length) : List.of(WrapAroundSchedule.step(this));
    }

    /**
     * The lanes that the {@link #steps} speak of, or none. Each lists the coin that it slides in every move, so
     * together they are as long as the total distance.
     */
    public List<List<Integer>> lanes() {
        List<List<Integer>> lanes = new ArrayList<>();
        if (perMove == 1 || suitsPairing()) {
            return lanes;
        }
        for (SlideMove run : solution()) {
            for (int lane = 0; lane < perMove; lane++) {
                if (lane == lanes.size()) {
                    lanes.add(new ArrayList<>());
                }
                for (long time = 0; time < run.times(); time++) {
                    lanes.get(lane).add(run.coins().get(lane));
                }
            }
        }
        return lanes;
    }

    /** The moves of all the {@link #steps}, made on demand. There are no more entries than coins. */
    public Iterable<SlideMove> solution() {
        return SlideStep.movesOf(steps());
    }

    private boolean suitsPairing() {
        return perMove == 2 && isDiagonal();
    }

    private boolean isDiagonal() {
        for (int i = 0; i < distances.length; i++) {
            if (distances[i] != distances.length - i) {
                return false;
            }
        }
        return true;
    }
}
