package org.flagstar.coins.web.internal;

import org.flagstar.coins.star.Board;
import org.flagstar.coins.web.internal.layout.Routing;

/** The layout of a board before any point is dragged, as interleaved x and y in the unit square, with y down. */
public final class StartLayout {
    /** A pentagram's crossings lie at 1/φ² of its tips' radius. */
    private static final double PENTAGRAM_INNER_RADIUS = 0.381966;

    /** A link rounds a layout to thousandths. */
    private static final double ROUNDING = 0.001;

    private StartLayout() {}

    /**
     * Whether this is Pentalpha in its customary drawing. There a move passes over a point by rule, so the lines must
     * stay straight. Once a point has moved they no longer form a pentagram, and are drawn like any others.
     */
    public static boolean isPentagram(String name, double[] xy) {
        if (!name.equalsIgnoreCase("pentalpha")) {
            return false;
        }
        double[] customary = inOrderOfPoints(name, xy.length / 2);
        for (int i = 0; i < xy.length; i++) {
            if (Math.abs(xy[i] - customary[i]) > ROUNDING) {
                return false;
            }
        }
        return true;
    }

    /** The routing for a board in any layout, with points of this radius. */
    public static Routing routing(String name, double[] xy, double radius) {
        return new Routing(xy, isPentagram(name, xy) ? 0 : radius);
    }

    /**
     * A named board gets its customary drawing. Any other is put on a circle, sorted by label if the labels form a
     * sequence, such as 1, 2, 3 or A, B, C or Room1, Room2.
     */
    public static double[] of(String name, Board board) {
        double[] places = inOrderOfPoints(name, board.size());
        if (!areLabelsSequential(board)) {
            return places;
        }
        double[] xy = new double[places.length];
        for (int point = 0; point < board.size(); point++) {
            int rank = 0;
            for (int other = 0; other < board.size(); other++) {
                rank += precedes(board.label(other), board.label(point)) ? 1 : 0;
            }
            put(xy, point, places[2 * rank], places[2 * rank + 1]);
        }
        return xy;
    }

    private static boolean areLabelsSequential(Board board) {
        for (int point = 1; point < board.size(); point++) {
            if (!stem(board.label(point)).equals(stem(board.label(0)))) {
                return false;
            }
        }
        return true;
    }

    /** A label without its trailing digits; empty for a label of one character. */
    private static String stem(String label) {
        int end = label.length();
        while (end > 0 && Character.isDigit(label.charAt(end - 1))) {
            end--;
        }
        return label.length() == 1 ? "" : label.substring(0, end);
    }

    private static boolean precedes(String label, String other) {
        return label.length() == other.length() ? label.compareTo(other) < 0 : label.length() < other.length();
    }

    /** The layout of a link that states none. Saved links depend on it, so it must never change. */
    static double[] inOrderOfPoints(String name, int size) {
        double[] xy = new double[2 * size];
        for (int point = 0; point < size; point++) {
            if (name.equalsIgnoreCase("knight")) {
                int row = point / 3;
                put(xy, point, 0.1 + 0.4 * (point % 3), 0.1 + 0.4 * row);
            } else if (name.equalsIgnoreCase("cube")) {
                // Two squares, each numbered clockwise from its top left, with the back one shifted up and to the
                // right.
                double back = point < 4 ? 0 : 0.3;
                put(xy, point, 0.03 + back + 0.64 * ((point + 1) >> 1 & 1), 0.33 - back + 0.64 * (point >> 1 & 1));
            } else if (name.equalsIgnoreCase("petersen")) {
                putOnCircle(xy, point, point / 5.0, point < 5 ? 1 : 0.52);
            } else if (name.equalsIgnoreCase("pentalpha")) {
                putOnCircle(xy, point, point / 10.0, point % 2 == 0 ? 1 : PENTAGRAM_INNER_RADIUS);
            } else {
                // An even polygon gets a level top, with its first point at the left of it.
                putOnCircle(xy, point, (point - (size % 2 == 0 ? 0.5 : 0)) / size, 1);
            }
        }
        return xy;
    }

    private static void putOnCircle(double[] xy, int point, double turn, double radius) {
        double angle = 2 * Math.PI * turn;
        put(xy, point, 0.5 + radius * Math.sin(angle) / 2, 0.5 - radius * Math.cos(angle) / 2);
    }

    private static void put(double[] xy, int point, double x, double y) {
        xy[2 * point] = x;
        xy[2 * point + 1] = y;
    }
}
