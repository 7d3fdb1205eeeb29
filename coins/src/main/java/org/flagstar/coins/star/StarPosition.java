package org.flagstar.coins.star;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.flagstar.coins.internal.Text;

/**
 * A position of Coins on a Star, with its rules and its solver: a board with coins on some of its points.
 *
 * <pre>{@code
 * StarPosition start = StarPosition.empty(Board.standard());
 * start.maximum();                       // 7
 * start.play(start.bestPlay()).coinCount();  // 7
 * }</pre>
 *
 * <p>A group is a connected component of the empty points. A coin's starting point stays empty, so no group can be
 * filled completely. All but one of its points can be filled, from the leaves of a spanning tree inwards. So the
 * maximum is the number of points less the number of groups, and solving takes linear time.
 */
public final class StarPosition {
    private final Board board;
    private final boolean[] hasCoin;
    private final int coins;

    /** The point from which the last coin started, or −1 before any move. */
    private final int lastStart;

    private StarPosition(Board board, boolean[] hasCoin, int coins, int lastStart) {
        this.board = board;
        this.hasCoin = hasCoin;
        this.coins = coins;
        this.lastStart = lastStart;
    }

    /** The start of play. */
    public static StarPosition empty(Board board) {
        return new StarPosition(board, new boolean[board.size()], 0, -1);
    }

    /** The board that it is played on. */
    public Board board() {
        return board;
    }

    /** The number of coins on the board. */
    public int coinCount() {
        return coins;
    }

    /** Whether a coin lies on a point. */
    public boolean hasCoin(int point) {
        return hasCoin[point];
    }

    /** The rule that the move breaks; empty if it is legal. */
    public Optional<String> objection(StarMove move) {
        return objection(move, hasCoin);
    }

    private Optional<String> objection(StarMove move, boolean[] taken) {
        if (Math.min(move.from(), move.to()) < 0 || Math.max(move.from(), move.to()) >= board.size()) {
            throw new IllegalArgumentException("a move's points must be numbered from 0 to " + (board.size() - 1));
        }
        if (taken[move.from()]) {
            return Optional.of(name(move.from()) + " has a coin, and a new one must start on an empty point");
        }
        if (move.from() == move.to()) {
            return Optional.of("a coin must slide to another point");
        }
        if (taken[move.to()]) {
            return Optional.of(name(move.to()) + " has a coin, and a new one must slide to an empty point");
        }
        if (!board.areJoined(move.from(), move.to())) {
            return Optional.of("no line joins " + name(move.from()) + " to " + name(move.to()));
        }
        return Optional.empty();
    }

    private String name(int point) {
        return "point " + board.quotedLabel(point);
    }

    /** The position after the moves. An illegal one is refused with its number and the rule that it breaks. */
    public StarPosition play(List<StarMove> moves) {
        boolean[] taken = hasCoin.clone();
        int played = 0;
        int start = lastStart;
        for (StarMove move : moves) {
            played++;
            Optional<String> objection = objection(move, taken);
            if (objection.isPresent()) {
                throw new IllegalArgumentException(
                        "move " + played + ", " + move.notation(board) + ", is illegal: " + objection.get());
            }
            taken[move.to()] = true;
            start = move.from();
        }
        return new StarPosition(board, taken, coins + played, start);
    }

    /** Whether no move is left. */
    public boolean isStuck() {
        return maximum() == coins;
    }

    /** The number of coins on the board at the end of best play from here. */
    public int maximum() {
        return board.size() - forest().groupCount();
    }

    /** Moves that reach the {@link #maximum} by the {@link #method}. The first is a hint. */
    public List<StarMove> bestPlay() {
        List<StarMove> moves = new ArrayList<>();
        boolean[] taken = hasCoin.clone();
        if (coins > 0 && !rings().isEmpty()) {
            // What is left of a ring is a path, and the method goes on from the end where the last coin started.
            fillPathFrom(lastStart, taken, moves);
            for (int point = 0; point < board.size(); point++) {
                fillPathFrom(point, taken, moves);
            }
        }
        moves.addAll(new SpanningForest(board, taken).leavesFirst());
        return Collections.unmodifiableList(moves);
    }

    /** Fills a path of empty points from one end. It does nothing if the point is no such end. */
    private void fillPathFrom(int end, boolean[] taken, List<StarMove> moves) {
        int point = end;
        while (!taken[point] && emptyNeighbours(point, taken) == 1) {
            int index = 0;
            while (taken[board.neighbour(point, index)]) {
                index++;
            }
            int next = board.neighbour(point, index);
            moves.add(new StarMove(next, point));
            taken[point] = true;
            point = next;
        }
    }

    private int emptyNeighbours(int point, boolean[] taken) {
        int empty = 0;
        for (int i = 0; i < board.degree(point); i++) {
            empty += taken[board.neighbour(point, i)] ? 0 : 1;
        }
        return empty;
    }

    /** The connected components of the empty points. A group that is a ring is listed in order round it. */
    public List<int[]> groups() {
        return forest().groups();
    }

    /** Whether each of a group's points has exactly two empty neighbours, so that it unfolds into a ring. */
    public boolean isRing(int[] group) {
        for (int point : group) {
            if (emptyNeighbours(point, hasCoin) != 2) {
                return false;
            }
        }
        return true;
    }

    /**
     * The rings that the {@link #method} speaks of, each in order round it. They are the board's own, with any coins
     * on them, if all its lines lie on separate rings; otherwise those of the empty points, if the same holds for
     * them; otherwise there are none.
     */
    public List<int[]> rings() {
        List<int[]> ofBoard = empty(board).groupsIfAllAreRings();
        return ofBoard.isEmpty() && coins > 0 ? groupsIfAllAreRings() : ofBoard;
    }

    private List<int[]> groupsIfAllAreRings() {
        for (int point = 0; point < board.size(); point++) {
            int empty = hasCoin[point] ? 0 : emptyNeighbours(point, hasCoin);
            if (empty != 0 && empty != 2) {
                return List.of();
            }
        }
        List<int[]> rings = new ArrayList<>(groups());
        rings.removeIf(group -> group.length == 1);
        return rings;
    }

    /** The index of the first of these moves that lowers the maximum, by cutting a group apart; empty if none does. */
    public OptionalInt firstMistake(List<StarMove> moves) {
        int best = maximum();
        if (play(moves).maximum() == best) {
            return OptionalInt.empty();
        }
        // The maximum never rises again, which allows a binary search.
        int intactAfter = 0;
        int loweredAfter = moves.size();
        while (loweredAfter - intactAfter > 1) {
            int middle = (intactAfter + loweredAfter) >>> 1;
            if (play(moves.subList(0, middle)).maximum() == best) {
                intactAfter = middle;
            } else {
                loweredAfter = middle;
            }
        }
        return OptionalInt.of(intactAfter);
    }

    /** Why no more than the maximum can be placed, in plain sentences. */
    public String reason() {
        int groups = forest().groupCount();
        int most = board.size() - groups;
        String start = "The point where a coin starts is left empty. ";
        if (groups == 1) {
            return start + "So the start of the last coin stays empty, and " + Text.count(board.size(), "point")
                    + " can take at most " + Text.count(most, "coin") + ".";
        }
        return start + "So each of the " + groups + " groups of empty points keeps one empty, and " + board.size()
                + " points can take at most " + board.size() + " - " + groups + " = " + Text.count(most, "coin") + ".";
    }

    /** How the {@link #bestPlay} is found, in plain sentences. */
    public String method() {
        if (rings().isEmpty() && !isStuck()) {
            return "Never cut a group of empty points in two. In each group, pick lines that link all its points"
                    + " without a loop, and fill that tree from its tips inwards.";
        }
        String method = "On a ring, always slide to the point from which the last coin started.";
        for (int[] group : coins > 0 ? groups() : List.<int[]>of()) {
            if (group.length > 1 && !isRing(group) && !endsAtLastStart(group)) {
                return method + " Where that cannot be done, slide to a point that is joined to a coin.";
            }
        }
        return method;
    }

    private boolean endsAtLastStart(int[] group) {
        for (int point : group) {
            if (point == lastStart) {
                return emptyNeighbours(point, hasCoin) == 1;
            }
        }
        return false;
    }

    private SpanningForest forest() {
        return new SpanningForest(board, hasCoin);
    }
}
