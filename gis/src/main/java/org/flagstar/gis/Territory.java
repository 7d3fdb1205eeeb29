package org.flagstar.gis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.internal.Rounded;
import org.flagstar.gis.internal.ground.Globe;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.gis.internal.projection.LocalPlane;
import org.flagstar.gis.internal.projection.Polygons;
import org.flagstar.placement.Demand;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** One region, both as its file gives it and as the engine sees it, with the ways there and back. Immutable. */
final class Territory {
    private static final double TOLERATED_SCALE_ERROR = 0.01;
    /** A tenth of a millimetre, in degrees. */
    private static final int DEGREE_DECIMALS = 9;
    /** The same in metres. */
    private static final int METRE_DECIMALS = 4;
    /** A degree is some 1e5 metres. */
    private static final int DEGREE_SHIFT = DEGREE_DECIMALS - METRE_DECIMALS;
    /** The engine's grid is a billionth of the points' spacing; on the ground, a ten-thousandth will do. */
    private static final int NEEDLESS_DECIMALS = 5;
    /** How many more places a narrow tip may take. */
    private static final int SPARE_DECIMALS = 4;

    private final Geometry outline;
    private final Demand asGiven;
    private final @Nullable LocalPlane plane;
    private final Demand demand;
    private final boolean inDegrees;

    private Territory(Geometry outline, Demand asGiven, @Nullable LocalPlane plane, boolean inDegrees) {
        this.outline = outline;
        this.asGiven = asGiven;
        this.plane = plane;
        this.demand = plane == null ? asGiven : Demand.uniform(plane.area());
        this.inDegrees = inDegrees;
    }

    static Territory rectangle(double width, double height) {
        Demand demand = Demand.rectangle(width, height);
        return new Territory(Polygons.FACTORY.toGeometry(new Envelope(0, width, 0, height)), demand, null, false);
    }

    /** Takes a valid area; throws IllegalArgumentException if it cannot be solved. */
    static Territory of(Geometry area, Crs crs, Consumer<String> warnings) {
        // Where a ring starts and which way it runs must not reach the last bits of the projection.
        Geometry outline = area.norm();
        Globe globe = Globe.of(crs);
        LocalPlane plane = globe == null ? null : new LocalPlane(outline, globe.graticule(), globe.ellipsoid());
        if (plane != null && plane.scaleError() > TOLERATED_SCALE_ERROR) {
            warnings.accept("is so large that distances on one flat map of it err by up to "
                    + Rounded.toDigits(100 * plane.scaleError(), 3).toPlainString() + "%");
        }
        return new Territory(outline, Demand.uniform(outline), plane, crs.isGeographic());
    }

    /** How finely points that were converted to a system are kept. */
    static int decimalsIn(Crs crs) {
        return crs.isGeographic() ? DEGREE_DECIMALS : METRE_DECIMALS;
    }

    /** How finely a site on the Earth is spelt. */
    static int decimalsIn(Graticule graticule) {
        return graticule == Graticule.DEGREES ? DEGREE_DECIMALS : METRE_DECIMALS;
    }

    static List<Coordinate> inReadingOrder(List<Coordinate> points) {
        return points.stream()
                .sorted(Comparator.comparingDouble(Coordinate::getY).thenComparingDouble(Coordinate::getX))
                .toList();
    }

    /** In the file's coordinates. Nobody may edit it. */
    Geometry outline() {
        return outline;
    }

    /** Keeps the sites for weighted points, which are in the engine's coordinates, inside this region. */
    Demand confine(Demand weighted) {
        return weighted.within(onPlane());
    }

    /** The same spot, under the name that the file has for its meridian. */
    Coordinate inRange(Coordinate point) {
        return plane == null ? point : plane.inRange(point);
    }

    /** What the engine works on. */
    Demand demand() {
        return demand;
    }

    /** Whether the engine's coordinates differ from the file's. */
    boolean isProjectedHere() {
        return plane != null;
    }

    /** Null where the engine works in the file's coordinates. */
    @Nullable
    LocalPlane plane() {
        return plane;
    }

    /** The region in the engine's coordinates. */
    Geometry onPlane() {
        return plane == null ? outline : plane.area();
    }

    double area() {
        return onPlane().getArea();
    }

    boolean covers(Coordinate point) {
        return asGiven.covers(inRange(point));
    }

    List<Coordinate> toEngine(List<Coordinate> points) {
        return plane == null ? points : points.stream().map(plane::toPlane).toList();
    }

    List<Coordinate> fromEngine(List<Coordinate> points) {
        return plane == null ? points : points.stream().map(plane::fromPlane).toList();
    }

    Geometry fromEngine(Geometry cell) {
        return plane == null || cell.isEmpty() ? cell : plane.fromPlane(cell);
    }

    /** Points in the file's coordinates, and how many decimal places spell them. */
    record Printed(List<Coordinate> points, int decimals) {}

    /**
     * Takes the engine's points to a decimal grid in the file's coordinates, inside the region and in reading order.
     *
     * @param wanted the number of decimals, or null for enough
     * @throws IllegalArgumentException if the grid is too coarse to have a spot inside near each point
     */
    Printed fromEngine(List<Coordinate> points, int engineDecimals, @Nullable Integer wanted) {
        if (plane == null) {
            return new Printed(points, engineDecimals);
        }

        int enough = Math.max(METRE_DECIMALS, engineDecimals - NEEDLESS_DECIMALS) + (inDegrees ? DEGREE_SHIFT : 0);
        return printed(fromEngine(points), enough, wanted);
    }

    /** The same for points in the file's coordinates, which get more than enough decimals only if they need them. */
    Printed printed(List<Coordinate> points, int enough, @Nullable Integer wanted) {
        List<Coordinate> inside = movedInside(points);
        for (int decimals = wanted != null ? wanted : enough; ; decimals++) {
            try {
                return new Printed(inReadingOrder(asGiven.round(inside, decimals)), decimals);
            } catch (IllegalArgumentException tooCoarse) {
                if (wanted != null || decimals == enough + SPARE_DECIMALS) {
                    throw tooCoarse;
                }
            }
        }
    }

    /** The engine's edges are chords of the true ones, so a point on one may be just outside. */
    List<Coordinate> movedInside(List<Coordinate> points) {
        IndexedFacetDistance edges = null;
        List<Coordinate> moved = new ArrayList<>();
        for (Coordinate given : points) {
            Coordinate point = inRange(given);
            if (asGiven.covers(point)) {
                moved.add(point);
            } else {
                edges = edges != null ? edges : new IndexedFacetDistance(outline);
                moved.add(edges.nearestPoints(Polygons.FACTORY.createPoint(point))[0]);
            }
        }
        return moved;
    }
}
