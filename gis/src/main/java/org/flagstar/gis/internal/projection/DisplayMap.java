package org.flagstar.gis.internal.projection;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.flagstar.gis.internal.crs.Ellipsoid;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/**
 * An equal-area map, in metres, for drawing areas of the Earth. It is azimuthal about their centroid or, if they spread
 * too far for that, an Equal Earth map of the world. Nothing is measured on it. Immutable.
 */
public final class DisplayMap {
    /** The error 110° from the centre, which lets the United States with Guam have an azimuthal map. */
    private static final double MAX_AZIMUTHAL_SCALE_ERROR = 0.75;

    /** The error 35° from the centre. Up to it, one scale bar serves the whole map. */
    public static final double EVEN_SCALE_ERROR = 0.05;

    /**
     * Straight edges bend on another map, so longer ones are divided. Less draws smoother curves with more vertices.
     */
    private static final double MAX_EDGE_DEGREES = 1;

    /** Converts the file's points and areas to the coordinates of the {@link Graticule}, and points back. */
    public record FileCoordinates(
            UnaryOperator<Coordinate> readPoint,
            UnaryOperator<Geometry> readArea,
            UnaryOperator<Coordinate> writePoint) {
        /** For a file that has the graticule's coordinates already. */
        public static final FileCoordinates GRATICULE =
                new FileCoordinates(point -> point, area -> area, point -> point);
    }

    private final Graticule graticule;
    private final FileCoordinates file;
    private final double radius;
    /** Null for a map of the world. */
    private final @Nullable LambertEqualArea azimuthal;

    /** The middle of the areas' bounding box, which is the central meridian of a world map. */
    private final double middleX;

    /** The x of the areas' centroid, which is the centre of an azimuthal map. */
    private final double centroidX;

    private final double scaleError;

    /** For areas in the file's coordinates, which may overlap. */
    public DisplayMap(Graticule graticule, FileCoordinates file, Ellipsoid ellipsoid, List<Geometry> areas) {
        this.file = file;
        this.graticule = graticule;
        radius = ellipsoid.radius();
        List<Polygon> parts = new ArrayList<>();
        areas.forEach(area -> parts.addAll(Polygons.partsOf(file.readArea().apply(area))));
        Geometry all = Polygons.of(parts);
        SphericalCentroid centre = new SphericalCentroid(all, graticule);
        LambertEqualArea centred = new LambertEqualArea(ellipsoid, centre.longitude(), centre.latitude());
        double worst = 0;
        for (Coordinate corner : densified(all, graticule.x(MAX_EDGE_DEGREES)).getCoordinates()) {
            Coordinate image = centred.forward(graticule.longitude(corner.x), graticule.latitude(corner.y));
            worst = Math.max(worst, centred.scaleErrorAt(image.x, image.y));
        }
        scaleError = worst;
        centroidX = graticule.x(centre.longitude());
        azimuthal = worst <= MAX_AZIMUTHAL_SCALE_ERROR ? centred : null;
        middleX = all.getEnvelopeInternal().centre().x;
    }

    /** Whether one scale bar would do for the whole map. */
    public boolean hasEvenScale() {
        return scaleError <= EVEN_SCALE_ERROR;
    }

    /** Maps a region. A map of the world cuts it where the file does. */
    public Geometry project(MappedRegion region) {
        return azimuthal == null
                ? project(region.outline())
                : from(region.map(), region.onMap().geometry());
    }

    /** Maps an area that is given on another map. */
    public Geometry from(FlatMap map, Geometry piece) {
        if (piece.isEmpty()) {
            return piece;
        }
        if (azimuthal != null && map instanceof LocalPlane plane) {
            return mapped(
                    densified(piece, radius * Math.toRadians(MAX_EDGE_DEGREES)),
                    point -> project(plane.fromPlane(point)));
        }
        return project(map.fromMap(piece));
    }

    /** Maps an area that is in the file's coordinates. */
    private Geometry project(Geometry given) {
        Geometry area = file.readArea().apply(given);
        Geometry whole = azimuthal == null ? area : Polygons.joined(area, graticule.period(), centroidX);
        return mapped(densified(whole, graticule.x(MAX_EDGE_DEGREES)), this::image);
    }

    /** Maps a point that is in the file's coordinates. */
    public Coordinate project(Coordinate point) {
        return image(file.readPoint().apply(point));
    }

    private Coordinate image(Coordinate point) {
        double latitude = graticule.latitude(point.y);
        if (azimuthal != null) {
            return azimuthal.forward(graticule.longitude(point.x), latitude);
        }
        double east = graticule.longitude(point.x - middleX);
        // The margin keeps a corner that rounding put past the map's edge on its own side.
        return equalEarth(Math.abs(east) > 180.001 ? Math.IEEEremainder(east, 360) : east, latitude);
    }

    /** Back to the file's coordinates. */
    public Coordinate unproject(Coordinate point) {
        return file.writePoint().apply(inverse(point));
    }

    private Coordinate inverse(Coordinate point) {
        if (azimuthal != null) {
            Coordinate degrees = azimuthal.inverse(point);
            return new Coordinate(graticule.unwrap(graticule.x(degrees.x), middleX), graticule.y(degrees.y));
        }
        // On the world map y depends on the latitude alone, so bisect for that; x is then linear in the longitude.
        double latitude = 0;
        for (double step = 45; step > 1e-13; step /= 2) {
            latitude += equalEarth(0, latitude).y < point.y ? step : -step;
        }
        double east = Math.max(-180, Math.min(180, point.x / equalEarth(1, latitude).x));
        return new Coordinate(middleX + graticule.x(east), graticule.y(latitude));
    }

    /**
     * The Equal Earth projection of a sphere (Šavrič, Patterson and Jenny, 2018). y is their polynomial in the
     * parametric latitude θ, and x is divided by its slope, which keeps areas.
     */
    private Coordinate equalEarth(double longitude, double latitude) {
        double halfSqrt3 = Math.sqrt(3) / 2;
        double theta = StrictMath.asin(halfSqrt3 * StrictMath.sin(Math.toRadians(latitude)));
        double t2 = theta * theta;
        double t6 = t2 * t2 * t2;
        double height = theta * (1.340264 - 0.081106 * t2 + t6 * (0.000893 + 0.003796 * t2));
        double slope = 1.340264 - 3 * 0.081106 * t2 + t6 * (7 * 0.000893 + 9 * 0.003796 * t2);
        return new Coordinate(
                radius * Math.toRadians(longitude) * StrictMath.cos(theta) / (halfSqrt3 * slope), radius * height);
    }

    private static Geometry densified(Geometry area, double longestEdge) {
        Densifier densifier = new Densifier(area);
        densifier.setDistanceTolerance(longestEdge);
        densifier.setValidate(false);
        return densifier.getResultGeometry();
    }

    private static Geometry mapped(Geometry area, UnaryOperator<Coordinate> map) {
        Geometry copy = area.copy();
        copy.apply((Coordinate corner) -> corner.setCoordinate(map.apply(corner)));
        copy.geometryChanged();
        return copy;
    }
}
