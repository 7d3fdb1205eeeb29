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
 * Where free sites go: a plane or a curved surface, and perhaps only a part of it. A position is an x, y and z, and positions are
 * compared by their chords. Immutable.
 */
public final class SiteSurface {
    /** In metres: a surface leaves alone a position that is a quarter of this away from it. */
    private static final double SURFACE_NOISE = 4e-6;

    private static final int MOST_STEPS = 30;

    private final @Nullable Embedding surface;
    private final AllowedArea allowed;
    private final ChordRule rule;

    /** The surface's least radius of curvature. */
    private final double tightest;

    /** No computed position is farther from the true one. */
    final double noise;

    private SiteSurface(@Nullable Embedding surface, AllowedArea allowed, SiteDomain.Shape shape, double noise) {
        this.surface = surface;
        this.allowed = allowed;
        this.noise = noise;
        rule = new ChordRule(shape);
        tightest = shape.radius() * shape.axisRatio() * shape.axisRatio();
    }

    /**
     * A part of the plane.
     *
     * @param xy the demand points, whose size sets the rounding noise
     */
    public static SiteSurface plane(AllowedArea allowed, double[] xy) {
        return new SiteSurface(
                null,
                allowed,
                SiteDomain.PLANE,
                2 * Math.ulp(Arrays.stream(xy).map(Math::abs).max().orElse(0)));
    }

    public static SiteSurface on(Embedding surface, SiteDomain.Shape shape) {
        return new SiteSurface(surface, surface.allowed(), shape, SURFACE_NOISE);
    }

    boolean isConfined() {
        return !allowed.equals(AllowedArea.ANYWHERE);
    }

    boolean isFlat() {
        return surface == null;
    }

    /** Whether two circles of this chord meet as they would in the plane. */
    boolean isLocal(double chord) {
        return chord < tightest / 2;
    }

    public double[] toPositions(double[] xy) {
        return surface == null ? PointList.withHeights(xy) : surface.toSurface(xy);
    }

    public double[] toCaller(double[] positions) {
        return surface == null
                ? IntStream.range(0, positions.length)
                        .filter(at -> at % 3 < 2)
                        .mapToDouble(at -> positions[at])
                        .toArray()
                : surface.fromMap(surface.flatten(positions));
    }

    /** Positions with no longer a chord are no farther apart than this length, as no geodesic bends more than the surface. */
    public double chordWithin(double length) {
        return surface == null || Double.isInfinite(length)
                ? length
                : 2 * tightest * StrictMath.sin(Math.min(Math.PI / 2, length / (2 * tightest)));
    }

    /** Positions that are no farther apart than this length have no longer a chord. */
    double chordAround(double length) {
        double inner = chordWithin(length);
        return inner > 0 ? length * (inner / rule.length(inner)) : length;
    }

    /** Positions with this chord are at least so far apart. */
    double leastLength(double chord) {
        return rule.length(chord);
    }

    double[] snapped(double[] position) {
        if (surface != null) {
            surface.snap(position);
        }
        return position;
    }

    /** Moves a position to the nearest allowed one, and returns it. */
    public double[] settled(double[] position) {
        allowed.confine(snapped(position));
        return position;
    }

    boolean allows(double[] position) {
        return !allowed.confine(position.clone());
    }

    /** Two perpendicular unit vectors along the ground. From above, the second is to the left of the first. */
    double[][] axesAt(double[] position) {
        if (surface == null) {
            return new double[][] {{1, 0, 0}, {0, 1, 0}};
        }
        double[] up = Vectors.unit(position);
        double[] east = Vectors.unit(
                Vectors.cross(Math.abs(up[2]) < 0.9 ? new double[] {0, 0, 1} : new double[] {1, 0, 0}, up));
        return new double[][] {east, Vectors.cross(up, east)};
    }

    /** The x and y of a position on a chart that keeps its chord and its direction from a centre, given the axes there. */
    double[] toChart(double[] centre, double[][] axes, double[] position) {
        double[] way = Vectors.minus(position, centre);
        double x = Vectors.dot(way, axes[0]);
        double y = Vectors.dot(way, axes[1]);
        double stretch = surface != null && x * x + y * y > 0 ? Math.sqrt(Vectors.dot(way, way) / (x * x + y * y)) : 1;
        return new double[] {stretch * x, stretch * y};
    }

    double[] fromChart(double[] centre, double[][] axes, double[] xy) {
        double[] level = Vectors.plus(Vectors.plus(centre, xy[0], axes[0]), xy[1], axes[1]);
        return surface == null ? level : towards(centre, level, Vectors.distance(level, centre));
    }

    /** The position with this chord to two others, to the left of the way from the first to the second; their middle if there is none. */
    double[] crossing(double[] from, double[] to, double chord) {
        double[] way = Vectors.minus(to, from);
        double[] middle = Vectors.plus(from, 0.5, way);
        double squared = Math.max(0, chord * chord - Vectors.dot(way, way) / 4);
        double[] left = Vectors.unit(Vectors.cross(surface == null ? new double[] {0, 0, 1} : middle, way));
        double[] position = Vectors.plus(middle, Math.sqrt(squared), left);
        if (surface != null) {
            double[] up = Vectors.unit(Vectors.cross(way, left));
            for (int step = 0; step < MOST_STEPS; step++) {
                double[] below = snapped(position.clone());
                if (Vectors.distance(below, position) < noise / 2) {
                    break;
                }
                double rise = Vectors.dot(Vectors.minus(below, middle), up);
                if (rise * rise >= squared) {
                    return snapped(middle);
                }
                position = Vectors.plus(Vectors.plus(middle, rise, up), Math.sqrt(squared - rise * rise), left);
            }
        }
        return position;
    }

    /** The position with this chord from a centre, in the direction of another position. */
    public double[] towards(double[] centre, double[] other, double chord) {
        double[] position = other;
        for (int step = 0; step < (surface == null ? 1 : 4); step++) {
            position = snapped(Vectors.plus(centre, chord, Vectors.unit(Vectors.minus(position, centre))));
        }
        return position;
    }

    /** Where sites may go for some demand, on that demand's own map or surface. */
    public static SiteSurface of(AllowedSites sites, AggregatedDemand demand) {
        AllowedArea allowed = demand.isExact()
                ? sites.onMap()
                : sites.region()
                        .<AllowedArea>map(region -> Region.of(demand.map().toMap(region.outline()))::confine)
                        .orElse(AllowedArea.ANYWHERE);
        StraightDistance straight = demand.distance().straight();
        return straight.embed(demand.points(), sites)
                .map(surface -> on(surface, straight.shape()))
                .orElseGet(() -> plane(allowed, demand.points().xy()));
    }
}
