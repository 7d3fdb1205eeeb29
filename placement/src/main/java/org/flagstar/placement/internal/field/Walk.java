package org.flagstar.placement.internal.field;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.route.ShortRoute;
import org.locationtech.jts.math.Vector3D;

/** A way from point to point in straight lines, which may begin and end at any of them. */
public final class Walk {
    private Walk() {}

    /** The order of a short one. */
    public static int[] order(Sites points, StraightDistance distance, ShortRoute search) {
        return search.open(
                distance.shape().equals(SiteDomain.PLANE) || points.count() == 0
                        ? points.xy()
                        : stereographic(distance.toSpace(points.xy())));
    }

    /** How far each point is from the one before it; 0 for the first. */
    public static double[] legs(Sites points, StraightDistance distance) {
        return IntStream.range(0, points.count())
                .mapToDouble(to -> to == 0
                        ? 0
                        : distance.nearest(
                                        points.select(new int[] {to - 1}).xy(),
                                        points.select(new int[] {to}),
                                        Workers.serial())
                                .distances()[0])
                .toArray();
    }

    /** This map keeps shapes, and has room for the whole globe. */
    private static double[] stereographic(double[] positions) {
        List<Vector3D> ways = IntStream.range(0, positions.length / 3)
                .mapToObj(at -> new Vector3D(positions[3 * at], positions[3 * at + 1], positions[3 * at + 2]))
                .toList();
        Vector3D sum = ways.stream().reduce(Vector3D::add).orElseThrow();
        Vector3D up = (sum.length() > 0 ? sum : ways.get(0)).normalize();
        Vector3D east = Math.abs(up.getZ()) < 0.999
                ? new Vector3D(-up.getY(), up.getX(), 0).normalize()
                : new Vector3D(0, -up.getZ(), up.getY()).normalize();
        Vector3D north = new Vector3D(
                up.getY() * east.getZ() - up.getZ() * east.getY(),
                up.getZ() * east.getX() - up.getX() * east.getZ(),
                up.getX() * east.getY() - up.getY() * east.getX());
        return ways.stream()
                .flatMapToDouble(way -> {
                    double depth = Math.max(1e-6 * way.length(), way.length() + way.dot(up));
                    return DoubleStream.of(way.dot(east) / depth, way.dot(north) / depth);
                })
                .toArray();
    }
}
