package org.flagstar.coins.web.internal.layout;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.coins.star.StarMove;

/**
 * Curves the lines of a drawing round the points that they do not join, where they would seem to end. Pages and
 * worksheets both draw these lines.
 */
public final class Routing {
    /** A line keeps this many radii from the centre of a point, which leaves a clear gap even round a picked one. */
    private static final double CLEARANCE = 1.8;

    /** The steps from a straight line to a half circle. They are fine enough to follow a dragged point smoothly. */
    private static final int BENDS = 100;

    private static final int SEGMENTS_CHECKED = 8;

    private final double[] xy;
    private final double radius;

    /**
     * Takes a drawing whose points are discs.
     *
     * @param xy interleaved x and y, from 0 to 1
     * @param radius that of a point; with 0, all lines stay straight
     */
    public Routing(double[] xy, double radius) {
        this.xy = xy.clone();
        this.radius = radius;
    }

    /**
     * The flattest arc that clears all other points and stays in the picture. If points are so crowded that there is
     * none, it is the one that keeps farthest from them. The move back takes the same arc.
     */
    public Arc route(StarMove line) {
        int firstSide = line.from() < line.to() ? 1 : -1;
        Arc best = new Arc(xy, line.from(), line.to(), 0);
        int blocker = nearestInTheWay(best, line);
        double bestGap = gap(best, blocker);
        for (int step = 2; step < 2 * BENDS && bestGap < CLEARANCE * radius; step++) {
            int bend = (step % 2 == 0 ? firstSide : -firstSide) * (step / 2);
            Arc arc = new Arc(xy, line.from(), line.to(), (double) bend / BENDS);
            // The point that was in the way of the last arc often rules this one out too, which saves the search.
            if (gap(arc, blocker) > bestGap) {
                blocker = nearestInTheWay(arc, line);
                if (gap(arc, blocker) > bestGap && staysInPicture(arc)) {
                    best = arc;
                    bestGap = gap(arc, blocker);
                }
            }
        }
        return best;
    }

    /** The other point that is nearest to an arc, or −1 if all are clear of it. */
    private int nearestInTheWay(Arc arc, StarMove line) {
        int nearest = -1;
        double least = CLEARANCE * radius;
        for (int point = 0; 2 * point < xy.length; point++) {
            double gap = gap(arc, point);
            if (gap < least && point != line.from() && point != line.to()) {
                nearest = point;
                least = gap;
            }
        }
        return nearest;
    }

    private double gap(Arc arc, int point) {
        return point < 0 ? CLEARANCE * radius : arc.distanceTo(xy[2 * point], xy[2 * point + 1]);
    }

    private boolean staysInPicture(Arc arc) {
        for (double coordinate : arc.polyline(SEGMENTS_CHECKED, 0)) {
            if (coordinate < -radius || coordinate > 1 + radius) {
                return false;
            }
        }
        return true;
    }

    /** The {@link #route} of each line. */
    public List<Arc> routes(List<StarMove> lines) {
        List<Arc> routes = new ArrayList<>();
        for (StarMove line : lines) {
            routes.add(route(line));
        }
        return routes;
    }

    /** The crossings that can be seen when the lines take these, their {@link #routes}. */
    public int crossings(List<StarMove> lines, List<Arc> routes) {
        int count = 0;
        for (int i = 0; i < routes.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (!routes.get(i).isStraight()) {
                    count += routes.get(i).crossings(routes.get(j), radius);
                } else if (!routes.get(j).isStraight()) {
                    count += routes.get(j).crossings(routes.get(i), radius);
                } else {
                    StarMove one = lines.get(i);
                    StarMove other = lines.get(j);
                    count += Drawings.linesCross(xy, one.from(), one.to(), other.from(), other.to()) ? 1 : 0;
                }
            }
        }
        return count;
    }
}
