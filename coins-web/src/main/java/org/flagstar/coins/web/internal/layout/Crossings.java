package org.flagstar.coins.web.internal.layout;

/** Counts the edge crossings in a drawing with straight lines, for the search for a clear one. */
final class Crossings {
    /** The squared distance within which a point is on a line. It allows for rounding in a drawing of unit width. */
    private static final double SQUARED_TOUCH = 1e-18;

    private Crossings() {}

    /**
     * The pairs of lines without a common end that cross or touch, and the pairs that run over each other.
     *
     * @param xy x and y for each point in turn
     */
    static int count(Graph graph, double[] xy) {
        int[] ends = graph.ends;
        int count = 0;
        for (int i = 0; i < ends.length; i += 2) {
            for (int j = 0; j < i; j += 2) {
                int a = ends[i];
                int b = ends[i + 1];
                int c = ends[j];
                int d = ends[j + 1];
                if (Drawings.linesCross(xy, a, b, c, d)
                        || touches(xy, a, c, d)
                        || touches(xy, b, c, d)
                        || touches(xy, c, a, b)
                        || touches(xy, d, a, b)) {
                    count++;
                }
            }
        }
        return count;
    }

    private static boolean touches(double[] xy, int point, int a, int b) {
        return point != a && point != b && Drawings.squaredDistanceToSegment(xy, point, a, b) <= SQUARED_TOUCH;
    }
}
