package org.flagstar.gis.internal.distance;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.Definition;
import org.flagstar.gis.internal.crs.Degrees;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.PointList;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Point;

/** Brings a layer of points that goes with a region into the region's coordinate system, or refuses it. */
public final class PointConverter {

    /** In a map's unit: nobody serves a region this far from its origin with points that are all beside the origin. */
    private static final double FAR_FROM_DEGREES = 10_000;

    private final Layer region;
    private final @Nullable Crs override;

    public PointConverter(Layer region, @Nullable Crs override) {
        this.region = region;
        this.override = override;
    }

    /** The system that the region is taken to be in. */
    public Crs crs() {
        return override != null ? override : region.crs().orElse(Crs.planar());
    }

    /** The demand's points, one for each feature, as interleaved x and y. */
    public double[] pointsOf(Layer layer, Consumer<Note> notes) throws InputException {
        return convert(layer, true, notes);
    }

    /** The same for sites, which may well be far away. */
    public double[] sitesOf(Layer layer, Consumer<Note> notes) throws InputException {
        return convert(layer, false, notes);
    }

    private double[] convert(Layer layer, boolean isDemand, Consumer<Note> notes) throws InputException {
        Crs from = systemOf(layer);
        Conversion conversion = conversionOf(layer);
        PointsAstray strays =
                new PointsAstray(Vicinity.of(layer.equals(region) ? List.of() : region.features(), crs()), conversion);
        double[] xy = new double[2 * layer.features().size()];
        int at = 0;
        for (Feature feature : layer.features()) {
            try {
                Coordinate given = pointOf(feature, from, conversion.source());
                Coordinate point = converted(given, conversion, strays);
                strays.add(feature, given, point);
                xy[at++] = point.x;
                xy[at++] = point.y;
            } catch (RefusalException e) {
                throw new InputException(layer.source(), e.note().at(layer.describe(feature)));
            }
        }
        if (layer.crs().isEmpty() && !crs().isGeographic() && looksLikeDegrees(new PointList(xy))) {
            questionDegrees(layer, notes);
        }
        if (!conversion.isIdentity()) {
            notes.accept(conversion.note().at(layer.source()));
        }
        strays.swappedAxes(layer, region.source())
                .or(() -> isDemand ? strays.farOutside(layer, region.source()) : Optional.empty())
                .ifPresent(note -> notes.accept(note.at(layer.source())));
        return xy;
    }

    private static Coordinate converted(Coordinate given, Conversion conversion, PointsAstray strays) {
        try {
            return conversion.rounded(given);
        } catch (RefusalException e) {
            throw strays.fitsSwapped(given)
                    ? NoteCode.SWAPPED_AXES.refusal(
                            "lies where it cannot be converted, unless its two coordinates are swapped; put the longitude or the easting first")
                    : e;
        }
    }

    /** For points that state no system, look like longitude and latitude, and are taken as something else. */
    private void questionDegrees(Layer layer, Consumer<Note> notes) throws InputException {
        String doubt = "seems to have longitude and latitude, but {} is {}; ";
        if (layer.equals(region)) {
            if (override == null) {
                notes.accept(NoteCode.NO_CRS
                        .note(
                                "states no coordinate system, and is taken as planar; if it has longitude and latitude, state EPSG:4326")
                        .at(layer.source()));
            }
        } else if (isFarFromDegrees() && crs().isPlanar()) {
            notes.accept(NoteCode.DEGREES_AS_PLANAR
                    .note(doubt + "its numbers are taken as they are", region.source(), in(crs()))
                    .at(layer.source()));
        } else if (isFarFromDegrees()) {
            throw new InputException(
                    layer.source(),
                    NoteCode.CRS_MISMATCH.note(
                            doubt + "name its columns lon and lat, or save it in that system",
                            region.source(),
                            in(crs())));
        }
    }

    /** The system that a layer of points is taken to be in. */
    public Crs systemOf(Layer layer) {
        Crs stated = layer.crs().orElse(crs());
        // What corrects the region's file also corrects a file that makes the same claim.
        boolean isOverridden = override != null
                && (override.isPlanar() || stated.isPlanar() || layer.crs().equals(region.crs()));
        return isOverridden
                        || (Degrees.lackDatum(stated) && Definition.of(crs()).isPlainDegrees())
                ? crs()
                : stated;
    }

    /** Whether planar coordinates could well be longitude and latitude that nobody has declared. */
    private static boolean looksLikeDegrees(List<Coordinate> points) {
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

    /** From the system that a layer is taken to be in. */
    public Conversion conversionOf(Layer layer) throws InputException {
        Crs from = systemOf(layer);
        try {
            return new Conversion(from, crs());
        } catch (RefusalException e) {
            boolean canBeStated =
                    !Definition.of(crs()).isLocated() && crs().epsgCode().isEmpty();
            throw new InputException(
                    layer.source(),
                    (canBeStated ? NoteCode.NO_EPSG_CODE : NoteCode.CRS_MISMATCH)
                            .note(
                                    "is {}, but {} is {}; {}, so save them in one system"
                                            + (canBeStated ? ", or state the latter's" : ""),
                                    in(from),
                                    region.source(),
                                    in(crs()),
                                    e.note().message()));
        }
    }

    private static String in(Crs crs) {
        return crs.isPlanar() ? "planar" : "in " + crs;
    }

    private static Coordinate pointOf(Feature feature, Crs crs, Definition system) {
        if (!(feature.geometry().orElse(null) instanceof Point point) || point.isEmpty()) {
            throw NoteCode.BAD_GEOMETRY.refusal("{}", feature.problem().orElse("is not a point"));
        }
        if (!Double.isFinite(point.getX()) || !Double.isFinite(point.getY())) {
            throw NoteCode.BAD_NUMBER.refusal("has a coordinate that is not a finite number");
        }
        if (system.isAngular()
                && (Math.abs(point.getY()) > system.period() / 4 || Math.abs(point.getX()) > system.period())) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "has a latitude past 90 or a longitude past 360, yet is taken to be in {}; the longitude comes first",
                    crs);
        }
        return new Coordinate(point.getX(), point.getY());
    }
}
