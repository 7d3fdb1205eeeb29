package org.flagstar.placement.internal.geometry.ground;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.placement.internal.geometry.Parcel;
import org.flagstar.placement.internal.geometry.SiteDistances;
import org.flagstar.placement.internal.geometry.Vectors;

/** A node of a demand on the ellipsoid, in Earth-centred coordinates. */
record GroundParcel(GroundNode node, double semiMajorAxis) implements Parcel {
    /** The greatest radius, in radians, of a parcel that is drawn on a plane. Lengths there err by under 2e-5. */
    private static final double MAX_FLAT_RADIUS = 0.01;

    @Override
    public double weight() {
        return node.weight;
    }

    @Override
    public double[] centre() {
        return node.onEllipsoid(node.centre);
    }

    @Override
    public double radius() {
        return semiMajorAxis * Geodesy.angleOfChord(node.radius);
    }

    @Override
    public int polygon() {
        return node.shape == null ? -1 : node.shape.number();
    }

    @Override
    public double[] sigmaPoints() {
        double[] positions = new double[node.radius > GroundNode.LEAF_RADIUS ? 0 : node.sigmaPoints.length];
        for (int k = 0; k < positions.length / 3; k++) {
            Vectors.put(node.onEllipsoid(Vectors.at(node.sigmaPoints, k)), positions, k);
        }
        return positions;
    }

    @Override
    public List<Parcel> parts() {
        return node.split().stream()
                .<Parcel>map(part -> new GroundParcel((GroundNode) part, semiMajorAxis))
                .toList();
    }

    /** The plan is in the azimuthal equidistant projection about the centre, so even a distant site is true to it. */
    @Override
    public Optional<Plan> plan(SiteDistances sites, int[] some) {
        if (node.rings.isEmpty() || node.radius > MAX_FLAT_RADIUS) {
            return Optional.empty();
        }
        double[] centre = centre();
        double[][] axes = Geodesy.axesAt(node.centre);
        Function<Stream<double[]>, double[]> projection = positions -> positions
                .flatMapToDouble(position -> {
                    double east = Vectors.dot(axes[0], position);
                    double north = Vectors.dot(axes[1], position);
                    double length = Math.sqrt(east * east + north * north);
                    double distance = sites.between(centre, 0, position, 0);
                    return length > 0
                            ? DoubleStream.of(distance * east / length, distance * north / length)
                            : DoubleStream.of(distance, 0);
                })
                .toArray();
        return Optional.of(new Plan(
                node.rings.stream()
                        .map(ring -> projection.apply(IntStream.range(0, ring.length / 3)
                                .mapToObj(vertex -> node.onEllipsoid(Vectors.at(ring, vertex)))))
                        .toList(),
                projection.apply(Arrays.stream(some).mapToObj(sites::position))));
    }
}
