package org.flagstar.placement.internal.continuous.covering;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.model.Distance;

/**
 * Finds each row's nearest site, again and again for layouts that differ little. A row starts from the site that it had last,
 * and can be nearer only to sites within twice its distance of that one (Phillips, 2002). Not thread-safe.
 */
final class NearestSpots {
    private final double[] spots;
    private final int[] last;

    NearestSpots(double[] spots) {
        this.spots = spots;
        last = new int[spots.length / 3];
    }

    /** Gives a row its nearest site of the layout, if that is nearer than the distance that it has. */
    void improve(Distance.Matches matches, double[] layout) {
        long count = layout.length / 3;
        if (4 * count * count > last.length) {
            SiteIndex index = new SiteIndex(layout, 3);
            for (int row = 0; row < last.length; row++) {
                offer(
                        matches,
                        row,
                        index.nearest(spots[3 * row], spots[3 * row + 1], spots[3 * row + 2]),
                        index.distance());
            }
        } else {
            fromLast(matches, layout, (int) count);
        }
    }

    private void fromLast(Distance.Matches matches, double[] layout, int count) {
        int[][] neighbours = new int[count][];
        double[][] gaps = new double[count][];
        for (int site = 0; site < count; site++) {
            int own = site;
            double[] squares = IntStream.range(0, count)
                    .mapToDouble(other -> square(layout, own, layout, other))
                    .toArray();
            neighbours[site] = IntStream.range(0, count)
                    .filter(other -> other != own)
                    .boxed()
                    .sorted(Comparator.comparingDouble(other -> squares[other]))
                    .mapToInt(Integer::intValue)
                    .toArray();
            gaps[site] = Rankings.select(squares, neighbours[site]);
        }
        for (int row = 0; row < last.length; row++) {
            int start = Math.min(last[row], count - 1);
            int nearest = start;
            double least = square(spots, row, layout, start);
            // A little more than four times, for rounding.
            double limit = 4.000001 * least;
            for (int at = 0; at < count - 1 && gaps[start][at] <= limit; at++) {
                int other = neighbours[start][at];
                double square = square(spots, row, layout, other);
                if (square < least || (square == least && other < nearest)) {
                    least = square;
                    nearest = other;
                }
            }
            last[row] = nearest;
            offer(matches, row, nearest, Math.sqrt(least));
        }
    }

    private static double square(double[] some, int one, double[] others, int other) {
        double x = some[3 * one] - others[3 * other];
        double y = some[3 * one + 1] - others[3 * other + 1];
        double z = some[3 * one + 2] - others[3 * other + 2];
        return x * x + y * y + z * z;
    }

    private static void offer(Distance.Matches matches, int row, int site, double distance) {
        if (distance < matches.distances()[row]) {
            matches.sites()[row] = site;
            matches.distances()[row] = distance;
        }
    }
}
