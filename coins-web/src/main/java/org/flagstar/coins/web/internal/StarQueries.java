package org.flagstar.coins.web.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.coins.star.Board;
import org.flagstar.coins.star.StarMove;
import org.flagstar.coins.star.StarPosition;
import org.flagstar.coins.web.internal.layout.Arc;
import org.flagstar.coins.web.internal.layout.PointSize;
import org.flagstar.coins.web.internal.layout.Routing;
import org.flagstar.coins.web.internal.layout.Unfolding;

/** Answers the queries of the Coins on a Star page in JSON, from the rules and the solver. */
public final class StarQueries {
    private static final int MAX_POINTS = 100;
    private static final int MAX_LINES = 400;

    /** Keeps a page with its board under 300 KB, and a link to it usable. */
    private static final int MAX_EDGE_LIST = 8000;

    private static final double LAYOUT_UNITS = 1000;

    private StarQueries() {}

    /** The built-in board of this name or, where that is empty, the one in the edge list. */
    public static Board load(String name, String edges, Consumer<String> notes) {
        if (name.isEmpty()) {
            return requireFitsPage(Board.parse(edges, notes));
        }
        return requireFitsPage(Board.builtIn(name)
                .orElseThrow(() -> new IllegalArgumentException("a board must be n/k or have a known name")));
    }

    /** Returns the board, or throws IllegalArgumentException if it is too large for a page. */
    public static Board requireFitsPage(Board board) {
        if (board.size() > MAX_POINTS || board.lineCount() > MAX_LINES) {
            throw new IllegalArgumentException("a page holds at most " + MAX_POINTS + " points and " + MAX_LINES
                    + " lines, and this board has " + board.size() + " and " + board.lineCount());
        }
        return board;
    }

    /** The board as an unambiguous edge list. The points are listed first, so that they keep their numbers. */
    public static String edgeList(Board board) {
        StringBuilder text = new StringBuilder();
        for (int point = 0; point < board.size(); point++) {
            text.append(board.quotedLabel(point)).append('\n');
        }
        for (StarMove line : board.lines()) {
            text.append(line.notation(board)).append('\n');
        }
        if (text.length() > MAX_EDGE_LIST) {
            throw new IllegalArgumentException(
                    "a page holds an edge list of at most " + MAX_EDGE_LIST + " characters; shorten the labels");
        }
        return text.toString();
    }

    /** The list as it was typed, with its comments, unless that is too long. */
    private static String forLink(String typed, Board board) {
        // This also refuses a board whose own list is too long, however briefly it was typed.
        String plain = edgeList(board);
        return typed.length() <= MAX_EDGE_LIST ? typed : plain;
    }

    /** The starting layout in whole thousandths, as links store it. */
    public static List<Integer> startLayout(String name, Board board) {
        return inUnits(StartLayout.of(name, board));
    }

    static JsonObject board(String name, String edges) {
        List<String> notes = new ArrayList<>();
        Board board = load(name, edges, notes::add);
        List<String> labels = new ArrayList<>();
        for (int point = 0; point < board.size(); point++) {
            labels.add(board.label(point));
        }
        StarPosition start = StarPosition.empty(board);
        return new JsonObject()
                .put("name", name)
                .put("edges", name.isEmpty() ? forLink(edges, board) : "")
                .put("notes", notes)
                .put("labels", labels)
                .put("lines", moves(board.lines(), board))
                .put("layout", startLayout(name, board))
                .put("linkLayout", inUnits(StartLayout.inOrderOfPoints(name, board.size())))
                .put("largestRadius", PointSize.largest(board.size()) * LAYOUT_UNITS)
                .put("maximum", start.maximum())
                .put("proof", start.reason());
    }

    static JsonObject position(String name, String edges, String moves) {
        Board board = load(name, edges, note -> {});
        List<StarMove> played = StarMove.parse(moves, board);
        StarPosition position = StarPosition.empty(board).play(played);
        List<StarMove> legal = new ArrayList<>();
        for (StarMove line : board.lines()) {
            if (position.objection(line).isEmpty()) {
                legal.add(line);
                legal.add(new StarMove(line.to(), line.from()));
            }
        }
        return new JsonObject()
                .put("played", moves(played, board))
                .put("legal", moves(legal, board))
                .put("best", moves(position.bestPlay(), board))
                .put("method", position.method())
                .put("rings", rings(position))
                .put("mistake", StarPosition.empty(board).firstMistake(played).orElse(-1));
    }

    private static List<List<Integer>> rings(StarPosition position) {
        List<List<Integer>> rings = new ArrayList<>();
        for (int[] points : position.rings()) {
            List<Integer> ring = new ArrayList<>();
            for (int point : points) {
                ring.add(point);
            }
            rings.add(ring);
        }
        return rings;
    }

    static JsonObject objection(String name, String edges, String moves, int from, int to) {
        Board board = load(name, edges, note -> {});
        StarPosition position = StarPosition.empty(board).play(StarMove.parse(moves, board));
        return new JsonObject()
                .put("objection", position.objection(new StarMove(from, to)).orElse(""));
    }

    static JsonObject unfolded(String name, String edges) {
        return new JsonObject().put("layout", inUnits(Unfolding.of(load(name, edges, note -> {}))));
    }

    static JsonObject drawing(String name, String edges, String layout) {
        Board board = load(name, edges, note -> {});
        double[] xy = new double[2 * board.size()];
        String list = layout + ",";
        for (int i = 0, at = 0; i < xy.length; i++) {
            int end = list.indexOf(',', at);
            xy[i] = Integer.parseInt(list.substring(at, end)) / LAYOUT_UNITS;
            at = end + 1;
        }
        double pointRadius = PointSize.in(xy);
        Routing routing = StartLayout.routing(name, xy, pointRadius);
        List<StarMove> lines = board.lines();
        List<Arc> routes = routing.routes(lines);
        // A page writes fractions slowly, so the radii are in hundredths of a unit.
        List<Integer> radii = new ArrayList<>();
        for (Arc route : routes) {
            radii.add((int) (100 * route.radius() * LAYOUT_UNITS));
        }
        boolean isPentagram = StartLayout.isPentagram(name, xy);
        return new JsonObject()
                .put("pointRadius", pointRadius * LAYOUT_UNITS)
                .put("radii", radii)
                .put("isPentagram", isPentagram)
                .put("crossings", isPentagram ? 0 : routing.crossings(lines, routes));
    }

    private static List<Integer> inUnits(double[] xy) {
        List<Integer> units = new ArrayList<>();
        for (double coordinate : xy) {
            units.add((int) (coordinate * LAYOUT_UNITS + 0.5));
        }
        return units;
    }

    private static List<JsonObject> moves(List<StarMove> moves, Board board) {
        List<JsonObject> objects = new ArrayList<>();
        for (StarMove move : moves) {
            objects.add(new JsonObject()
                    .put("from", move.from())
                    .put("to", move.to())
                    .put("notation", move.notation(board)));
        }
        return objects;
    }
}
