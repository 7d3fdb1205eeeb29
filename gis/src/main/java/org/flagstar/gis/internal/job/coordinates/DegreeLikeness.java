package org.flagstar.gis.internal.job.coordinates;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.polygon.Polygons;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;

/**
 * Judges whether coordinates are longitude and latitude, from a sample of them. Numbers that people invent lie around
 * their origin, or have the same range in x as in y, or are round. Places on the Earth are bunched far from 0,0.
 *
 * @param box the bounding box of the sampled features
 * @param points their distinct vertices
 */
record DegreeLikeness(Envelope box, List<Coordinate> points) {
    /** About so many features are sampled, and about so many vertices in all. */
    private static final int SAMPLE = 1000;

    /** The vertices that are taken of each feature at least. */
    private static final int LEAST_VERTICES = 8;

    /** One point in this many is passed over at each side of the box, so that a stray row hides nothing. */
    private static final int TRIMMED = 50;

    // The least gap between the origin and the box, in lengths of the box's longer side.
    private static final double GAP_OF_TOWN = 10;
    private static final double GAP_IN_HUNDRED_SQUARE = 2;
    private static final double GAP_IF_POSITIVE = 1;
    private static final double GAP_OF_COUNTRY = 0.6;

    // The least gap in degrees, which leaves the unit square and other small figures alone.
    private static final double LEAST_GAP_OF_TOWN = 3;
    private static final double LEAST_GAP_OF_COUNTRY = 10;

    /** Points count as bunched if random ones would be so close together less often than this. */
    private static final double CHANCE = 1e-4;

    static DegreeLikeness of(Layer layer) {
        int count = layer.features().size();
        int taken = Math.min(SAMPLE, count);
        Envelope box = new Envelope();
        List<Coordinate> points = new ArrayList<>();
        for (int index = 0; index < taken; index++) {
            Geometry shape = layer.features()
                    .get((int) ((long) index * count / taken))
                    .geometry()
                    .orElse(null);
            // A point at 0,0 often stands for an unknown place.
            if (shape == null || (shape instanceof Point && new Coordinate(0, 0).equals(shape.getCoordinate()))) {
                continue;
            }
            box.expandToInclude(shape.getEnvelopeInternal());
            Coordinate[] vertices = shape.getCoordinates();
            int step = 1 + vertices.length / Math.max(LEAST_VERTICES, SAMPLE / taken);
            for (int vertex = 0; vertex < vertices.length; vertex += step) {
                points.add(vertices[vertex]);
            }
        }
        return new DegreeLikeness(box, points.stream().distinct().toList());
    }

    DegreeLikeness with(DegreeLikeness other) {
        Envelope both = box.copy();
        both.expandToInclude(other.box);
        return new DegreeLikeness(
                both,
                Stream.concat(points.stream(), other.points.stream()).distinct().toList());
    }

    /** Whether these are the coordinates of a map grid. */
    boolean isFarFromOrigin() {
        double far = LayerExtent.FAR_FROM_ORIGIN;
        return !box.isNull() && !box.intersects(new Envelope(-far, far, -far, far));
    }

    /** Whether the range is that of longitude and latitude, in either order. */
    boolean isInRange() {
        return new Envelope(-180, 180, -90, 90).covers(box) || new Envelope(-90, 90, -180, 180).covers(box);
    }

    /** Whether nothing speaks against degrees, as is true of many planar numbers too. */
    boolean isPossible() {
        return new Envelope(-180, 180, -90, 90).covers(box)
                && points.stream().anyMatch(point -> Math.abs(point.y) > 1 && !isMultiple(point.y, 1));
    }

    /** Whether the points look like a town, a country or the inhabited world. */
    boolean isLikely() {
        if (!isInRange()
                || points.size() < 2
                || points.stream().allMatch(point -> isMultiple(point.x, 1) && isMultiple(point.y, 1))) {
            return false;
        }
        double[] xs = points.stream().mapToDouble(Coordinate::getX).sorted().toArray();
        double[] ys = points.stream().mapToDouble(Coordinate::getY).sorted().toArray();
        int first = xs.length / TRIMMED;
        int last = xs.length - 1 - first;
        Envelope core = new Envelope(xs[first], xs[last], ys[first], ys[last]);
        // People live from America to Asia, and mostly in the north.
        boolean isWorld = xs[0] < -100 && xs[xs.length - 1] > 100 && ys[0] > -60 && ys[0] < 0 && ys[ys.length / 2] > 15;
        if (isWorld) {
            return looksMeasured();
        }
        if (hasOneRange(core) || !isBunched(core)) {
            return false;
        }
        double gap = core.distance(new Envelope(0, 0, 0, 0));
        double sides = gap / core.maxExtent();
        double leastSides = new Envelope(0, 100, 0, 100).covers(core)
                ? GAP_IN_HUNDRED_SQUARE
                : core.getMinX() > 0 && core.getMinY() > 0 ? GAP_IF_POSITIVE : GAP_OF_COUNTRY;
        return (sides >= GAP_OF_TOWN && gap >= LEAST_GAP_OF_TOWN)
                || (sides >= leastSides && gap >= LEAST_GAP_OF_COUNTRY && looksMeasured());
    }

    /** Whether x and y seem to be drawn from the same range. The fewer the points, the more their ends may differ. */
    private boolean hasOneRange(Envelope core) {
        return Math.max(Math.abs(core.getMinX() - core.getMinY()), Math.abs(core.getMaxX() - core.getMaxY()))
                < core.maxExtent() * (0.2 + 3.0 / points.size());
    }

    /**
     * Compares the box with a square that starts at the origin or, if there are negative numbers, is centred on it. Of n
     * random points, all lie in some interval of a share s of a side with a probability of at most n·s^(n−1).
     */
    private boolean isBunched(Envelope core) {
        double side = Polygons.maxAbsOrdinate(core) * (core.getMinX() < 0 || core.getMinY() < 0 ? 2 : 1);
        // Invented points often lie in a row, so a thin box counts for no more than one of 3 to 1.
        double share = core.maxExtent() * Math.max(core.minExtent(), core.maxExtent() / 3) / (side * side);
        double count = points.size();
        return count * count * StrictMath.pow(share, count - 1) < CHANCE;
    }

    /** Whether the box is not round, as that of a drawn figure is, and the numbers are finer than people make up. */
    private boolean looksMeasured() {
        boolean isRound = isMultiple(box.getMinX(), 2)
                && isMultiple(box.getMaxX(), 2)
                && isMultiple(box.getMinY(), 2)
                && isMultiple(box.getMaxY(), 2);
        long fine = points.stream()
                .filter(point -> !isMultiple(point.x, 20) || !isMultiple(point.y, 20))
                .count();
        // Hardly anyone invents points whose x are all negative, so for the Americas one decimal is enough.
        return !isRound && (2 * fine > points.size() || box.getMaxX() < 0);
    }

    /** Whether a number is a whole count of the given parts of 1. */
    private static boolean isMultiple(double value, int parts) {
        return Math.abs(value * parts - Math.rint(value * parts)) < 1e-9;
    }
}
