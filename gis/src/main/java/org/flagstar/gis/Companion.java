package org.flagstar.gis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.internal.Rounded;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.Degrees;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Point;

/** Brings a layer of points that goes with a region into the region's coordinate system, or refuses it. */
final class Companion {
    private static final int NAD27 = 4267;

    /** In a map's unit: nobody serves a region this far from its origin with points that are all beside the origin. */
    private static final double FAR_FROM_DEGREES = 10_000;

    private final Layer region;
    private final @Nullable Crs override;

    Companion(Layer region, @Nullable Crs override) {
        this.region = region;
        this.override = override;
    }

    /** The system that the region is taken to be in. */
    Crs crs() {
        return override != null ? override : region.crs().orElse(Crs.planar());
    }

    /** One point for each feature. */
    List<Coordinate> pointsOf(Layer layer, Consumer<String> notes) throws InputException {
        Crs from = systemOf(layer);
        Conversion conversion = from.equals(crs()) ? null : conversion(layer, from);
        List<Coordinate> points = new ArrayList<>();
        for (Feature feature : layer.features()) {
            try {
                Coordinate point = pointOf(feature, from);
                points.add(conversion == null ? point : rounded(conversion.apply(point)));
            } catch (IllegalArgumentException e) {
                throw new InputException(layer.source(), layer.describe(feature) + ": " + e.getMessage());
            }
        }
        if (layer.crs().isEmpty() && !crs().isGeographic() && looksLikeDegrees(points) && isFarFromDegrees()) {
            String doubt = "seems to have longitude and latitude, but " + region.source() + " is " + in(crs());
            if (!crs().isPlanar()) {
                throw new InputException(
                        layer.source(), doubt + "; name its columns lon and lat, or save it in that system");
            }
            notes.accept(layer.source() + ": " + doubt + "; its numbers are taken as they are");
        }
        if (conversion != null) {
            boolean needsGrid =
                    from.epsgCode().orElse(0) == NAD27 || crs().epsgCode().orElse(0) == NAD27;
            notes.accept(layer.source() + ": converted from " + from + " to " + crs()
                    + (needsGrid ? ", without a datum grid, so points may be off by 100 m or more" : ""));
        }
        return points;
    }

    /** The system that a layer of points is taken to be in. */
    Crs systemOf(Layer layer) {
        Crs stated = layer.crs().orElse(crs());
        // What corrects the region's file also corrects a file that makes the same claim.
        boolean isOverridden = override != null
                && (override.isPlanar() || stated.isPlanar() || layer.crs().equals(region.crs()));
        return isOverridden || (Degrees.lackDatum(stated) && crs().isGeographic()) ? crs() : stated;
    }

    /** Whether planar coordinates could well be longitude and latitude that nobody has declared. */
    static boolean looksLikeDegrees(List<Coordinate> points) {
        return points.stream().allMatch(point -> Math.abs(point.x) <= 180 && Math.abs(point.y) <= 90)
                && points.stream().anyMatch(point -> Math.abs(point.y) > 1 && point.y != Math.rint(point.y));
    }

    private boolean isFarFromDegrees() {
        Envelope near = new Envelope(-FAR_FROM_DEGREES, FAR_FROM_DEGREES, -FAR_FROM_DEGREES, FAR_FROM_DEGREES);
        return !region.features().isEmpty()
                && region.features().stream()
                        .flatMap(feature -> feature.geometry().stream())
                        .noneMatch(geometry -> near.intersects(geometry.getEnvelopeInternal()));
    }

    private Conversion conversion(Layer layer, Crs from) throws InputException {
        String mismatch = "is " + in(from) + ", but " + region.source() + " is " + in(crs());
        if (from.epsgCode().isEmpty() || crs().epsgCode().isEmpty()) {
            throw new InputException(
                    layer.source(),
                    mismatch + "; converting needs an EPSG code for both, so save them in one system"
                            + (crs().epsgCode().isEmpty() ? ", or state the latter's with --crs" : ""));
        }
        try {
            return new Conversion(from.epsgCode().getAsInt(), crs().epsgCode().getAsInt());
        } catch (IllegalArgumentException e) {
            throw new InputException(layer.source(), mismatch + ", and " + e.getMessage());
        }
    }

    private static String in(Crs crs) {
        return crs.isPlanar() ? "planar" : "in " + crs;
    }

    private static Coordinate pointOf(Feature feature, Crs crs) {
        if (!(feature.geometry().orElse(null) instanceof Point point) || point.isEmpty()) {
            throw new IllegalArgumentException(feature.problem().orElse("is not a point"));
        }
        if (!Double.isFinite(point.getX()) || !Double.isFinite(point.getY())) {
            throw new IllegalArgumentException("has a coordinate that is not a finite number");
        }
        if (crs.isGeographic() && (Math.abs(point.getY()) > 90 || Math.abs(point.getX()) > 360)) {
            throw new IllegalArgumentException("has a latitude past 90 or a longitude past 360, yet is taken to be in "
                    + crs + "; the longitude comes first");
        }
        return new Coordinate(point.getX(), point.getY());
    }

    /** Proj4J's last bits depend on the processor. */
    private Coordinate rounded(Coordinate point) {
        int places = Territory.decimalsIn(crs());
        return new Coordinate(Rounded.toPlaces(point.x, places), Rounded.toPlaces(point.y, places));
    }
}
