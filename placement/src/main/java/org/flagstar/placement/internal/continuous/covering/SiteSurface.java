package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Embedding;
import org.flagstar.placement.internal.model.StraightDistance;
import org.jspecify.annotations.Nullable;

/**
 * The geometry that free sites move in: the plane or an ellipsoid, perhaps restricted to a region. A <em>position</em>
 * is an x, y and z. Positions are compared by their chord, which is cheap to compute, and the methods here convert
 * between chords and lengths along the surface. In the plane, z is 0 and the two are the same. Immutable.
 */
public final class SiteSurface {
    /** The {@link #noise} on an ellipsoid, in metres. Snapping leaves a position alone within a quarter of this. */
    private static final double ELLIPSOID_NOISE = 4e-6;

    private static final int MAX_INTERSECTION_STEPS = 30;

    /** Null for the plane. */
    private final @Nullable Embedding curved;

    private final AllowedArea allowed;
    private final ChordRule chordRule;
    private final double minRadiusOfCurvature;

    /** A bound on the numerical error of a computed position. */
    final double noise;

    private SiteSurface(@Nullable Embedding curved, AllowedArea allowed, SiteDomain.Shape shape, double noise) {
        this.curved = curved;
        this.allowed = allowed;
        this.noise = noise;
        chordRule = new ChordRule(shape);
        minRadiusOfCurvature = shape.radius() * shape.axisRatio() * shape.axisRatio();
    }

    /** Returns where sites may go for some demand, on that demand's own map or ellipsoid. */
    public static SiteSurface of(AllowedSites sites, AggregatedDemand demand) {

        StraightDistance straight = demand.distance().straight();
        return straight.embed(demand.points(), sites)
                .map(curved -> new SiteSurface(curved, curved.allowed(), straight.shape(), ELLIPSOID_NOISE))
                .orElseGet(() -> plane(onMapOf(demand, sites), demand.points().xy()));
    }

    private static AllowedArea onMapOf(AggregatedDemand demand, AllowedSites sites) {
        return demand.isExact()
                ? sites.onMap()
                : sites.region()
                        .<AllowedArea>map(region -> Region.of(demand.map().toMap(region.outline()))::confine)
                        .orElse(AllowedArea.ANYWHERE);
    }

    /** Returns a part of the plane, whose rounding error is that of the largest of the given coordinates. */
    public static SiteSurface plane(AllowedArea allowed, double[] xy) {
        double largest = Arrays.stream(xy).map(Math::abs).max().orElse(0);
        return new SiteSurface(null, allowed, SiteDomain.PLANE, 2 * Math.ulp(largest));
    }

    boolean isConfined() {
        return !allowed.equals(AllowedArea.ANYWHERE);
    }

    boolean isFlat() {
        return curved == null;
    }

    /** Whether circles with this chord for their radius are small enough to meet as they would in the plane. */
    boolean isLocal(double chord) {
        return chord < minRadiusOfCurvature / 2;
    }

    public double[] toPositions(double[] xy) {
        return curved == null ? PointList.withZeroZ(xy) : curved.toSurface(xy);
    }

    public double[] toCaller(double[] positions) {
        return curved == null
                ? IntStream.range(0, positions.length)
                        .filter(at -> at % 3 < 2)
                        .mapToDouble(at -> positions[at])
                        .toArray()
                : curved.fromMap(curved.flatten(positions));
    }

    /**
     * Returns a chord within which any two positions are at most a length apart along the surface. It is 2R sin(length
     * / 2R) for the least radius of curvature R, as no geodesic bends more than the surface.
     */
    public double chordWithin(double length) {
        return curved == null || Double.isInfinite(length)
                ? length
                : 2 * minRadiusOfCurvature * StrictMath.sin(Math.min(Math.PI / 2, length / (2 * minRadiusOfCurvature)));
    }

    /** Returns an upper bound on the chord of two positions that are at most a length apart along the surface. */
    double chordAround(double length) {
        double inner = chordWithin(length);
        return inner > 0 ? length * (inner / chordRule.length(inner)) : length;
    }

    /** Returns a lower bound on the length along the surface between two positions with this chord. */
    double minLength(double chord) {
        return chordRule.length(chord);
    }

    /** Moves a position onto the surface, in place, and returns it. */
    double[] snap(double[] position) {
        if (curved != null) {
            curved.snap(position);
        }
        return position;
    }

    /** Moves a position to the nearest allowed one on the surface, in place, and returns it. */
    public double[] project(double[] position) {
        allowed.confine(snap(position));
        return position;
    }

    boolean allows(double[] position) {
        return !allowed.confine(position.clone());
    }

    /** Returns the position at a given chord from a centre, in the direction of another position. */
    double[] towards(double[] centre, double[] other, double chord) {
        double[] position = other;
        for (int step = 0; step < (curved == null ? 1 : 4); step++) {
            position = snap(Vectors.plus(centre, chord, Vectors.unit(Vectors.minus(position, centre))));
        }
        return position;
    }

    /**
     * Intersects the circles of one chord about two positions, and returns the intersection to the left of the line
     * from the first to the second, or their midpoint if the circles do not meet.
     */
    double[] leftIntersection(double[] from, double[] to, double chord) {
        double[] line = Vectors.minus(to, from);
        double[] middle = Vectors.plus(from, 0.5, line);
        double squared = Math.max(0, chord * chord - Vectors.dot(line, line) / 4);
        double[] left = Vectors.unit(Vectors.cross(curved == null ? new double[] {0, 0, 1} : middle, line));
        double[] position = Vectors.plus(middle, Math.sqrt(squared), left);
        if (curved != null) {
            // The two spheres meet in a circle about the midpoint. The position moves along it until it is on the
            // surface.
            double[] up = Vectors.unit(Vectors.cross(line, left));
            for (int step = 0; step < MAX_INTERSECTION_STEPS; step++) {
                double[] onSurface = snap(position.clone());
                if (Vectors.distance(onSurface, position) < noise / 2) {
                    break;
                }
                double rise = Vectors.dot(Vectors.minus(onSurface, middle), up);
                if (rise * rise >= squared) {
                    return snap(middle);
                }
                position = Vectors.plus(Vectors.plus(middle, rise, up), Math.sqrt(squared - rise * rise), left);
            }
        }
        return position;
    }

    Chart chartAt(double[] centre) {
        if (curved == null) {
            return new Chart(centre, new double[] {1, 0, 0}, new double[] {0, 1, 0});
        }
        double[] up = Vectors.unit(centre);
        double[] pole = Math.abs(up[2]) < 0.9 ? new double[] {0, 0, 1} : new double[] {1, 0, 0};
        double[] east = Vectors.unit(Vectors.cross(pole, up));
        return new Chart(centre, east, Vectors.cross(up, east));
    }

    /**
     * An azimuthal map, which keeps each position's chord and direction from the centre. Its axes are orthonormal and
     * horizontal at the centre, and seen from above, y is to the left of x.
     */
    final class Chart {
        final double[] centre;
        final double[] xAxis;
        final double[] yAxis;

        private Chart(double[] centre, double[] xAxis, double[] yAxis) {
            this.centre = centre;
            this.xAxis = xAxis;
            this.yAxis = yAxis;
        }

        double[] toXy(double[] position) {
            double[] offset = Vectors.minus(position, centre);
            double x = Vectors.dot(offset, xAxis);
            double y = Vectors.dot(offset, yAxis);
            double scale =
                    curved != null && x * x + y * y > 0 ? Math.sqrt(Vectors.dot(offset, offset) / (x * x + y * y)) : 1;
            return new double[] {scale * x, scale * y};
        }

        double[] toPosition(double x, double y) {
            double[] onPlane = onTangentPlane(x, y);
            return curved == null ? onPlane : towards(centre, onPlane, Vectors.distance(onPlane, centre));
        }

        double[] onTangentPlane(double x, double y) {
            return Vectors.plus(Vectors.plus(centre, x, xAxis), y, yAxis);
        }
    }
}
