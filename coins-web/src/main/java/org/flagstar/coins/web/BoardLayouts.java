package org.flagstar.coins.web;

import org.flagstar.coins.star.Board;
import org.flagstar.coins.star.StarMove;
import org.flagstar.coins.web.internal.StarQueries;
import org.flagstar.coins.web.internal.StartLayout;
import org.flagstar.coins.web.internal.layout.Arc;
import org.flagstar.coins.web.internal.layout.Unfolding;

/**
 * Gives the positions at which a page draws a board's points, as interleaved x and y from 0 to 1, with y down. A board
 * that is too large for {@link Pages} is refused in the same way.
 */
public final class BoardLayouts {
    private static final int SEGMENTS_OF_CURVE = 40;

    private BoardLayouts() {}

    /** The layout before any point is dragged. The name is empty unless the board is built in. */
    public static double[] start(String name, Board board) {
        return StartLayout.of(name, StarQueries.requireFitsPage(board));
    }

    /** A layout with as few crossings as could be found. */
    public static double[] unfolded(Board board) {
        return Unfolding.of(StarQueries.requireFitsPage(board));
    }

    /**
     * The line that a move runs along, as a polyline of even steps from the rim of one point to that of the other. It
     * is curved where a straight one would pass a third point.
     *
     * @param radius that of a point, in the layout's units
     */
    public static double[] line(String name, double[] layout, double radius, StarMove move) {
        Arc arc = StartLayout.routing(name, layout, radius).route(move);
        return arc.polyline(arc.radius() == 0 ? 1 : SEGMENTS_OF_CURVE, radius);
    }
}
