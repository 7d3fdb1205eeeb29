package org.flagstar.coins.web.internal;

import java.util.function.Supplier;
import org.teavm.jso.JSExport;

/**
 * The functions that TeaVM exports to the page. They keep no state, take positions in the notation of the command line,
 * and answer in JSON, with {@code {"error": ...}} for a refusal. rules-api.js gives the shapes.
 *
 * <p>A board is a built-in name or, where that is empty, an edge list.
 */
public final class Exports {
    private Exports() {}

    @JSExport
    public static String starBoard(String name, String edges) {
        return answer(() -> StarQueries.board(name, edges));
    }

    @JSExport
    public static String starPosition(String name, String edges, String moves) {
        return answer(() -> StarQueries.position(name, edges, moves));
    }

    @JSExport
    public static String starObjection(String name, String edges, String moves, int from, int to) {
        return answer(() -> StarQueries.objection(name, edges, moves, from, to));
    }

    @JSExport
    public static String starUnfolded(String name, String edges) {
        return answer(() -> StarQueries.unfolded(name, edges));
    }

    /** The layout is a comma-separated list of interleaved x and y, in whole thousandths. */
    @JSExport
    public static String starDrawing(String name, String edges, String layout) {
        return answer(() -> StarQueries.drawing(name, edges, layout));
    }

    @JSExport
    public static String slideDiagonal(int n) {
        return answer(() -> SlideQueries.diagonal(n));
    }

    @JSExport
    public static String slidePosition(String distances, int perMove, String moves) {
        return answer(() -> SlideQueries.position(distances, perMove, moves));
    }

    private static String answer(Supplier<JsonObject> question) {
        try {
            return question.get().toString();
        } catch (IllegalArgumentException refusal) {
            return new JsonObject()
                    .put("error", String.valueOf(refusal.getMessage()))
                    .toString();
        }
    }
}
