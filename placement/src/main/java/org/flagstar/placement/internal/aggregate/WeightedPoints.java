package org.flagstar.placement.internal.aggregate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.flagstar.placement.internal.geometry.Surface;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.optimise.Rng;

/** Distinct points of positive weight, with neighbours together. Immutable. */
public final class WeightedPoints {
    /** Each point's x, y, weight and, on a surface, z. */
    private final double[] points;

    private final int stride;

    private WeightedPoints(double[] points, int dimensions) {
        this.points = points;
        stride = dimensions + 1;
    }

    /** Points in the plane. Repeated ones add their weights, and those without weight are left out. */
    public static WeightedPoints of(double[] xy, double[] weights) {
        return of(xy, 2, weights, HilbertOrder.of(xy));
    }

    /** The same for positions on a surface, whose places on a flat map tell which are neighbours. */
    public static WeightedPoints onSurface(double[] positions, double[] onMap, double[] weights) {
        return of(positions, 3, weights, HilbertOrder.of(onMap));
    }

    private static WeightedPoints of(double[] given, int dimensions, double[] weights, int[] order) {
        int stride = dimensions + 1;
        double[] points = new double[stride * weights.length];
        int length = 0;
        for (int point : order) {
            double x = given[dimensions * point] + 0.0;
            double y = given[dimensions * point + 1] + 0.0;
            double z = dimensions > 2 ? given[dimensions * point + 2] : 0;
            int last = length - stride;
            if (last >= 0 && points[last] == x && points[last + 1] == y && (dimensions == 2 || points[last + 3] == z)) {
                points[last + 2] += weights[point];
            } else if (weights[point] > 0) {
                points[length++] = x;
                points[length++] = y;
                points[length++] = weights[point];
                if (dimensions > 2) {
                    points[length++] = z;
                }
            }
        }
        return new WeightedPoints(length == points.length ? points : Arrays.copyOf(points, length), dimensions);
    }

    public int dimensions() {
        return stride - 1;
    }

    public int size() {
        return points.length / stride;
    }

    public double x(int point) {
        return points[stride * point];
    }

    public double y(int point) {
        return points[stride * point + 1];
    }

    public double z(int point) {
        return stride > 3 ? points[stride * point + 3] : 0;
    }

    public double weight(int point) {
        return points[stride * point + 2];
    }

    public double totalWeight() {
        double total = 0;
        for (int point = 0; point < size(); point++) {
            total += weight(point);
        }
        return total;
    }

    /** Takes points from a surface's flat map to the surface itself. */
    public WeightedPoints liftedTo(Surface surface) {
        double[] xy = new double[2 * size()];
        double[] weights = new double[size()];
        Arrays.setAll(xy, at -> points[stride * (at / 2) + at % 2]);
        Arrays.setAll(weights, this::weight);
        return onSurface(surface.lift(xy), xy, weights);
    }

    /** A run of a working copy's points, with their centroid, their weighted distance from it and their longest direction. */
    private record Group(int from, int to, double x, double y, double weight, double cost, double angle) {}

    /**
     * The centroids of so many groups of points in the plane, fewer than there are points. The costliest group is cut in two again and again,
     * across its longest direction turned by up to {@code wobble} radians.
     */
    public WeightedPoints merged(int count, double wobble, Rng rng) {
        double[] work = points.clone();
        List<Group> groups = Refinement.toCount(
                List.of(group(work, 0, work.length)),
                count,
                count,
                Comparator.comparingDouble((Group group) -> -group.cost()).thenComparingInt(Group::from),
                costliest -> {
                    int cut = cut(work, costliest, wobble * rng.between(-1, 1));
                    return List.of(group(work, costliest.from(), cut), group(work, cut, costliest.to()));
                });
        groups.sort(Comparator.comparingInt(Group::from));
        double[] centroids = new double[3 * count];
        for (int i = 0; i < count; i++) {
            centroids[3 * i] = groups.get(i).x();
            centroids[3 * i + 1] = groups.get(i).y();
            centroids[3 * i + 2] = groups.get(i).weight();
        }
        return new WeightedPoints(centroids, 2);
    }

    /** A single point costs less than any group, so it is never cut. */
    private static Group group(double[] work, int from, int to) {
        double weight = 0;
        double sumX = 0;
        double sumY = 0;
        for (int at = from; at < to; at += 3) {
            weight += work[at + 2];
            sumX += work[at + 2] * (work[at] - work[from]);
            sumY += work[at + 2] * (work[at + 1] - work[from + 1]);
        }
        double x = work[from] + sumX / weight;
        double y = work[from + 1] + sumY / weight;
        double cost = 0;
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (int at = from; at < to; at += 3) {
            double dx = work[at] - x;
            double dy = work[at + 1] - y;
            cost += work[at + 2] * Math.sqrt(dx * dx + dy * dy);
            xx += work[at + 2] * dx * dx;
            xy += work[at + 2] * dx * dy;
            yy += work[at + 2] * dy * dy;
        }
        return new Group(from, to, x, y, weight, to - from == 3 ? -1 : cost, 0.5 * StrictMath.atan2(2 * xy, xx - yy));
    }

    /** Sorts a group's points to the two sides of a line through its centroid; neither side is left empty. */
    private static int cut(double[] work, Group group, double turn) {
        double angle = group.angle() + turn;
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        int cut = group.from();
        for (int at = cut; at < group.to(); at += 3) {
            if ((work[at] - group.x()) * cos + (work[at + 1] - group.y()) * sin < 0) {
                for (int k = 0; k < 3; k++) {
                    double kept = work[cut + k];
                    work[cut + k] = work[at + k];
                    work[at + k] = kept;
                }
                cut += 3;
            }
        }
        return cut > group.from() && cut < group.to() ? cut : group.from() + (group.to() - group.from()) / 6 * 3;
    }
}
