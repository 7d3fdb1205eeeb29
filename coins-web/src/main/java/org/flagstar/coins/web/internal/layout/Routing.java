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
        int first = nearestInTheWay(best, line, 0);
        double bestGap = gap(best, first);
        // The point that was in the way of the last arc on a side often rules the next out too, which saves the search.
        int[] blockers = {first, first};
        for (int step = 2; step < 2 * BENDS && bestGap < CLEARANCE * radius; step++) {
            int side = step % 2;
            int bend = (side == 0 ? firstSide : -firstSide) * (step / 2);
            Arc arc = new Arc(xy, line.from(), line.to(), (double) bend / BENDS);
            if (arc.staysBetween(-radius, 1 + radius) && gap(arc, blockers[side]) > bestGap) {
                blockers[side] = nearestInTheWay(arc, line, bestGap);
                double gap = gap(arc, blockers[side]);
                if (gap > bestGap) {
                    best = arc;
                    bestGap = gap;
                }
            }
        }
        return best;
    }

    /**
     * The other point that is nearest to an arc, or −1 if all are clear of it.
     *
     * @param nearEnough the search ends at the first point that is no farther than this
     */
    private int nearestInTheWay(Arc arc, StarMove line, double nearEnough) {
        int nearest = -1;
        double least = CLEARANCE * radius;
        for (int point = arc.nextNear(xy, 0, least);
                2 * point < xy.length && least > nearEnough;
                point = arc.nextNear(xy, point + 1, least)) {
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
        // Lists are slow on a page, which counts all pairs at each step of a drag.
        Arc[] arcs = routes.toArray(new Arc[0]);
        StarMove[] ends = lines.toArray(new StarMove[0]);
        int count = 0;
        for (int i = 0; i < arcs.length; i++) {
            for (int j = 0; j < i; j++) {
                if (!arcs[i].isStraight()) {
                    count += arcs[i].crossings(arcs[j], radius);
                } else if (!arcs[j].isStraight()) {
                    count += arcs[j].crossings(arcs[i], radius);
                } else if (Drawings.linesCross(xy, ends[i].from(), ends[i].to(), ends[j].from(), ends[j].to())) {
                    count++;
                }
            }
        }
        return count;
    }
}
