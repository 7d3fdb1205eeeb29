package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.placement.internal.continuous.weber.PlaneMedian;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * The single-facility problems: the 1-centre and the 1-median of a group of demand points, for a site that must be allowed. A group
 * is the numbers of its points. Immutable.
 */
public final class Centres {
    private static final int MOST_PIVOTS = 40;
    private static final int MOST_PROBES = 60;
    private static final double MEDIAN_TOLERANCE = 1e-7;

    private final SiteSurface surface;
    private final double[] positions;

    public Centres(SiteSurface surface, double[] positions) {
        this.surface = surface;
        this.positions = positions;
    }

    /** From a site to the farthest point of a group. */
    public double radius(int[] group, double[] site) {
        return group.length == 0 ? 0 : Vectors.distance(positions, farthest(group, site), site);
    }

    private int farthest(int[] group, double[] site) {
        int farthest = group[0];
        double most = -1;
        for (int row : group) {
            double distance = Vectors.distance(positions, row, site);
            farthest = distance > most ? row : farthest;
            most = Math.max(most, distance);
        }
        return farthest;
    }

    /** The allowed position with the least farthest distance, or the given one if none is found to beat it. */
    public double[] centre(int[] group, double[] site) {
        if (group.length == 0) {
            return site;
        }
        double[] free = enclosing(group);
        if (surface.allows(free)) {
            return radius(group, free) <= radius(group, site) ? free : site;
        }
        double[] nearest = surface.settled(free);
        return alongEdge(group, radius(group, nearest) < radius(group, site) ? nearest : site);
    }

    /** The centre of the smallest circle: the farthest position joins the two or three that define it (Elzinga and Hearn, 1972). */
    private double[] enclosing(int[] group) {
        int[] support = {group[0]};
        double[] centre = Vectors.at(positions, group[0]);
        for (int pivot = 0; pivot < MOST_PIVOTS; pivot++) {
            int next = farthest(group, centre);
            if (Vectors.distance(positions, next, centre) <= radius(support, centre)) {
                break;
            }
            int[] all =
                    IntStream.concat(Arrays.stream(support), IntStream.of(next)).toArray();
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < all.length - 1; i++) {
                for (int j = i; j < all.length - 1; j++) {
                    double[] tried = surface.snapped(circumcentre(next, all[i], all[j]));
                    if (radius(all, tried) < least) {
                        least = radius(all, tried);
                        centre = tried;
                        support = i == j ? new int[] {next, all[i]} : new int[] {next, all[i], all[j]};
                    }
                }
            }
        }
        return centre;
    }

    /** For positions in a line, the middle of the first two. */
    private double[] circumcentre(int first, int second, int third) {
        double[] origin = Vectors.at(positions, first);
        double[] a = Vectors.minus(Vectors.at(positions, second), origin);
        double[] b = Vectors.minus(Vectors.at(positions, third), origin);
        double[] normal = Vectors.cross(a, b);
        double twice = 2 * Vectors.dot(normal, normal);
        return twice > 0
                ? Vectors.plus(
                        Vectors.plus(origin, Vectors.dot(b, b) / twice, Vectors.cross(normal, a)),
                        Vectors.dot(a, a) / twice,
                        Vectors.cross(b, normal))
                : Vectors.plus(origin, 0.5, a);
    }

    /** A compass search, as the edge may have any shape. */
    private double[] alongEdge(int[] group, double[] start) {
        double[] site = start;
        double least = radius(group, site);
        double step = least / 8;
        for (int probe = 0; probe < MOST_PROBES && step > 1e-10 * least; probe++) {
            double[][] axes = surface.axesAt(site);
            double before = least;
            for (int way = 0; way < 4; way++) {
                double[] tried = surface.settled(Vectors.plus(site, way < 2 ? step : -step, axes[way % 2]));
                double radius = radius(group, tried);
                site = radius < least ? tried : site;
                least = Math.min(least, radius);
            }
            step *= least < before ? 1 : 0.25;
        }
        return site;
    }

    /**
     * Moves a site to the weighted median of a group, as far as that keeps some other points within a radius. The median is sought on
     * a chart about the start, which is exact in the plane; on a surface, another call may gain a little more.
     *
     * @param weights by the points' numbers
     * @param duties the points that must stay within the radius
     * @return the start, if nothing is found that beats it
     */
    public double[] median(int[] group, double[] weights, int[] duties, double radius, double[] start) {
        if (group.length == 0) {
            return start;
        }
        double[][] axes = surface.axesAt(start);
        UnaryOperator<double[]> feasible = target -> {
            double[] site = surface.settled(nearestWithin(duties, radius * (1 - 1e-9), surface.settled(target)));
            return radius(duties, site) <= radius ? site : start;
        };
        AllowedArea onChart = xy -> {
            double[] wanted = surface.fromChart(start, axes, xy);
            double[] site = feasible.apply(wanted.clone());
            boolean isMoved = Vectors.distance(site, wanted) > surface.noise;
            System.arraycopy(isMoved ? surface.toChart(start, axes, site) : xy, 0, xy, 0, 2);
            return isMoved;
        };
        double[] points = new double[3 * group.length];
        for (int at = 0; at < group.length; at++) {
            System.arraycopy(surface.toChart(start, axes, Vectors.at(positions, group[at])), 0, points, 3 * at, 2);
            points[3 * at + 2] = weights[group[at]];
        }
        double[] median = surface.fromChart(start, axes, PlaneMedian.of(points, onChart, MEDIAN_TOLERANCE));
        // A median that is on a point gets that point's very coordinates.
        int nearest = group[0];
        for (int row : group) {
            nearest = Vectors.distance(positions, row, median) < Vectors.distance(positions, nearest, median)
                    ? row
                    : nearest;
        }
        return Stream.of(start, feasible.apply(Vectors.at(positions, nearest)), feasible.apply(median))
                .min(Comparator.comparingDouble(site -> cost(group, weights, site)))
                .orElseThrow();
    }

    /** The same without duties. */
    public double[] median(int[] group, double[] weights, double[] start) {
        return median(group, weights, new int[0], 0, start);
    }

    private double cost(int[] group, double[] weights, double[] site) {
        double cost = 0;
        for (int row : group) {
            cost += weights[row] * Vectors.distance(positions, row, site);
        }
        return cost;
    }

    /** The position nearest to a target that has all duties within a radius, if there is one. At most two of them hold it. */
    private double[] nearestWithin(int[] duties, double radius, double[] target) {
        double[] position = target;
        IntList holding = new IntList();
        for (int pivot = 0; pivot < MOST_PIVOTS && radius(duties, position) > radius * (1 + 5e-10); pivot++) {
            int next = farthest(duties, position);
            double[] own = Vectors.at(positions, next);
            position = surface.towards(own, target, radius);
            for (int at = 0; at < holding.size(); at++) {
                double[] other = Vectors.at(positions, holding.get(at));
                if (Vectors.distance(other, position) > radius * (1 + 5e-10)) {
                    double[] left = surface.crossing(own, other, radius);
                    double[] right = surface.crossing(other, own, radius);
                    position = Vectors.distance(left, target) < Vectors.distance(right, target) ? left : right;
                }
            }
            holding.add(next);
        }
        return position;
    }
}
