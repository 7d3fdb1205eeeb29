package org.flagstar.coins.web.internal;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.coins.slide.SlideMove;
import org.flagstar.coins.slide.SlidePosition;
import org.flagstar.coins.slide.SlideStep;

/** Answers the queries of the Sliding Coins page in JSON, from the rules and the solver. */
public final class SlideQueries {
    private static final int MAX_COINS = 20;
    private static final int MAX_DISTANCE = 20;

    private SlideQueries() {}

    /** Returns the position, or throws IllegalArgumentException if it is too large for a page. */
    public static SlidePosition requireFitsPage(SlidePosition start) {
        boolean fits = start.coinCount() <= MAX_COINS && start.perMove() <= MAX_COINS;
        for (int coin = 1; fits && coin <= start.coinCount(); coin++) {
            fits = start.distance(coin) <= MAX_DISTANCE;
        }
        if (!fits) {
            throw new IllegalArgumentException(
                    "a page holds at most " + MAX_COINS + " coins, each at most " + MAX_DISTANCE + " cells away");
        }
        return start;
    }

    static JsonObject diagonal(int n) {
        return new JsonObject().put("distances", distances(requireFitsPage(SlidePosition.diagonal(n, 1))));
    }

    static JsonObject position(String distances, int perMove, String moves) {
        SlidePosition start = requireFitsPage(SlidePosition.parse(distances, perMove));
        List<SlideMove> played = SlideMove.parse(moves);
        SlidePosition position = start.play(played);
        List<JsonObject> steps = new ArrayList<>();
        for (SlideStep step : position.steps()) {
            steps.add(new JsonObject().put("explanation", step.explanation()).put("moves", singleMoves(step.moves())));
        }
        return new JsonObject()
                .put("start", distances(start))
                .put("maxDistance", MAX_DISTANCE)
                .put("perMove", perMove)
                .put("played", singleMoves(played))
                .put("distances", distances(position))
                .put("total", (int) position.totalDistance())
                .put("objections", objections(position))
                .put("solvable", position.isSolvable())
                .put("reason", position.reason())
                .put("startReason", start.reason())
                .put("hint", position.hint().map(SlideMove::coins).orElse(List.of()))
                .put("steps", steps)
                .put("lanes", position.lanes())
                .put("mistake", (int) start.firstMistake(played).orElse(-1));
    }

    /** For each coin, why it cannot be picked; an empty string if it can. */
    private static List<String> objections(SlidePosition position) {
        long[] distances = new long[position.coinCount()];
        for (int i = 0; i < distances.length; i++) {
            distances[i] = position.distance(i + 1);
        }
        SlidePosition oneAtATime = SlidePosition.of(distances, 1);
        List<String> objections = new ArrayList<>();
        for (int coin = 1; coin <= distances.length; coin++) {
            objections.add(oneAtATime.objection(new SlideMove(List.of(coin), 1)).orElse(""));
        }
        return objections;
    }

    private static List<Integer> distances(SlidePosition position) {
        List<Integer> distances = new ArrayList<>();
        for (int coin = 1; coin <= position.coinCount(); coin++) {
            distances.add((int) position.distance(coin));
        }
        return distances;
    }

    private static List<List<Integer>> singleMoves(Iterable<SlideMove> runs) {
        List<List<Integer>> moves = new ArrayList<>();
        for (SlideMove run : runs) {
            for (long i = 0; i < run.times(); i++) {
                moves.add(run.coins());
            }
        }
        return moves;
    }
}
