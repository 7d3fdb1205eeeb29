package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.IntList;

/** Moves one site for a group of spots. Immutable. */
public final class Centres {
    private static final int MOST_PIVOTS = 40;
    private static final int MOST_PROBES = 60;
    private static final int MEDIAN_STEPS = 8;

    private final Terrain terrain;
    private final double[] spots;

    public Centres(Terrain terrain, double[] spots) {
        this.terrain = terrain;
        this.spots = spots;
    }

    public double radius(int[] group, double[] site) {
        return group.length == 0 ? 0 : Vectors.distance(spots, farthest(group, site), site);
    }

    private int farthest(int[] group, double[] site) {
        int farthest = group[0];
        double most = -1;
        for (int row : group) {
            double distance = Vectors.distance(spots, row, site);
            farthest = distance > most ? row : farthest;
            most = Math.max(most, distance);
        }
        return farthest;
    }

    /** The allowed spot with the least farthest distance, or the given one if none is found to beat it. */
    public double[] centre(int[] group, double[] site) {
        if (group.length == 0) {
            return site;
        }
        double[] free = enclosing(group);
        if (terrain.allows(free)) {
            return radius(group, free) <= radius(group, site) ? free : site;
        }
        double[] nearest = terrain.settled(free);
        return alongEdge(group, radius(group, nearest) < radius(group, site) ? nearest : site);
    }

    /** The centre of the smallest circle: the farthest spot joins the two or three that define it (Elzinga and Hearn, 1972). */
    private double[] enclosing(int[] group) {
        int[] support = {group[0]};
        double[] centre = Vectors.at(spots, group[0]);
        for (int pivot = 0; pivot < MOST_PIVOTS; pivot++) {
            int next = farthest(group, centre);
            if (Vectors.distance(spots, next, centre) <= radius(support, centre)) {
                break;
            }
            int[] all =
                    IntStream.concat(Arrays.stream(support), IntStream.of(next)).toArray();
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < all.length - 1; i++) {
                for (int j = i; j < all.length - 1; j++) {
                    double[] tried = terrain.snapped(circumcentre(next, all[i], all[j]));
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

    /** For spots in a line, the middle of the first two. */
    private double[] circumcentre(int first, int second, int third) {
        double[] origin = Vectors.at(spots, first);
        double[] a = Vectors.minus(Vectors.at(spots, second), origin);
        double[] b = Vectors.minus(Vectors.at(spots, third), origin);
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
            double[][] axes = terrain.axesAt(site);
            double before = least;
            for (int way = 0; way < 4; way++) {
                double[] tried = terrain.settled(Vectors.plus(site, way < 2 ? step : -step, axes[way % 2]));
                double radius = radius(group, tried);
                site = radius < least ? tried : site;
                least = Math.min(least, radius);
            }
            step *= least < before ? 1 : 0.25;
        }
        return site;
    }

    /** Weiszfeld's steps towards a group's median, as far as they keep some duties within a radius. */
    public double[] median(int[] group, double[] weights, int[] duties, double radius, double[] start) {
        double[] site = start;
        double least = cost(group, weights, site);
        for (int step = 0; step < MEDIAN_STEPS && least > 0; step++) {
            double[] next = null;
            for (double[] target : targets(group, weights, site)) {
                double[] tried = terrain.settled(nearestWithin(duties, radius * (1 - 1e-9), terrain.settled(target)));
                double cost = cost(group, weights, tried);
                if (cost < least && radius(duties, tried) <= radius) {
                    least = cost;
                    next = tried;
                }
            }
            if (next == null) {
                break;
            }
            site = next;
        }
        return site;
    }

    /** The step, a longer one and a short one, and the nearest spot, which a step only creeps up on. */
    private List<double[]> targets(int[] group, double[] weights, double[] site) {
        double[] pull = new double[3];
        double stiffness = 0;
        double least = Double.POSITIVE_INFINITY;
        int nearest = group[0];
        for (int row : group) {
            double distance = Vectors.distance(spots, row, site);
            nearest = distance < least ? row : nearest;
            least = Math.min(least, distance);
            double share = distance > terrain.noise ? weights[row] / distance : 0;
            stiffness += share;
            for (int axis = 0; axis < 3; axis++) {
                pull[axis] += share * (spots[3 * row + axis] - site[axis]);
            }
        }
        double length = stiffness > 0 ? 1 / stiffness : 0;
        return List.of(
                Vectors.plus(site, length, pull),
                Vectors.plus(site, 1.9 * length, pull),
                Vectors.plus(site, 0.2 * length, pull),
                Vectors.at(spots, nearest));
    }

    private double cost(int[] group, double[] weights, double[] site) {
        double cost = 0;
        for (int row : group) {
            cost += weights[row] * Vectors.distance(spots, row, site);
        }
        return cost;
    }

    /** The spot nearest to a target that has all duties within a radius, if there is one. At most two of them hold it. */
    private double[] nearestWithin(int[] duties, double radius, double[] target) {
        double[] spot = target;
        IntList holding = new IntList();
        for (int pivot = 0; pivot < MOST_PIVOTS && radius(duties, spot) > radius * (1 + 5e-10); pivot++) {
            int next = farthest(duties, spot);
            double[] own = Vectors.at(spots, next);
            spot = terrain.towards(own, target, radius);
            for (int at = 0; at < holding.size(); at++) {
                double[] other = Vectors.at(spots, holding.get(at));
                if (Vectors.distance(other, spot) > radius * (1 + 5e-10)) {
                    double[] left = terrain.crossing(own, other, radius);
                    double[] right = terrain.crossing(other, own, radius);
                    spot = Vectors.distance(left, target) < Vectors.distance(right, target) ? left : right;
                }
            }
            holding.add(next);
        }
        return spot;
    }
}
