package org.flagstar.gis.internal.job.coordinates;

import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.CrsDefinition;
import org.flagstar.gis.internal.crs.Degrees;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Point;

/** Converts a layer of points into the coordinate system of the region that it goes with. */
public final class PointConverter {

    private final Layer region;
    /** The system that the user stated for the region, in place of the file's. */
    private final @Nullable Crs override;

    public PointConverter(Layer region, @Nullable Crs override) {
        this.region = region;
        this.override = override;
    }

    /** The system that the region is taken to be in. */
    public Crs crs() {
        return override != null ? override : region.crs().orElse(Crs.planar());
    }

    /** Converts points, one for each feature, to interleaved x and y. */
    public double[] pointsOf(Layer layer, Consumer<Note> notes) throws InputException {
        Crs from = systemOf(layer);
        Conversion conversion = conversionOf(layer);
        double[] xy = new double[2 * layer.features().size()];
        int at = 0;
        for (Feature feature : layer.features()) {
            try {
                Coordinate point = conversion.rounded(pointOf(feature, from, conversion.source()));
                xy[at++] = point.x;
                xy[at++] = point.y;
            } catch (RefusalException e) {
                throw new InputException(TableRows.placeOf(layer, feature), e.note());
            }
        }
        if (!conversion.isIdentity()) {
            notes.accept(conversion.note().at(layer.source()));
        }
        return xy;
    }

    /** The system that a layer of points is taken to be in. */
    public Crs systemOf(Layer layer) {
        Crs stated = layer.crs().orElse(crs());
        // An override of the region's system also applies to a layer that states the same system as the region.
        boolean isOverridden = override != null
                && (override.isPlanar() || stated.isPlanar() || layer.crs().equals(region.crs()));
        return isOverridden || (Degrees.lackDatum(stated) && crs().definition().isPlainDegrees()) ? crs() : stated;
    }

    /** The conversion from {@link #systemOf} the layer to the region's system. */
    public Conversion conversionOf(Layer layer) throws InputException {
        Crs from = systemOf(layer);
        try {
            return new Conversion(from, crs());
        } catch (RefusalException e) {
            boolean canBeStated =
                    !crs().definition().isGeoreferenced() && crs().epsgCode().isEmpty();
            throw new InputException(
                    layer.source(),
                    (canBeStated ? NoteCode.NO_EPSG_CODE : NoteCode.CRS_MISMATCH)
                            .note(
                                    "is {}, but {} is {}; {}, so save them in one system"
                                            + (canBeStated ? ", or state the latter's" : ""),
                                    describe(from),
                                    region.source(),
                                    describe(crs()),
                                    e.note().message()));
        }
    }

    private static String describe(Crs crs) {
        return crs.isPlanar() ? "planar" : "in " + crs;
    }

    private static Coordinate pointOf(Feature feature, Crs crs, CrsDefinition system) {
        if (!(feature.geometry().orElse(null) instanceof Point point) || point.isEmpty()) {
            throw NoteCode.BAD_GEOMETRY.refusal("{}", feature.problem().orElse("is not a point"));
        }
        if (!Double.isFinite(point.getX()) || !Double.isFinite(point.getY())) {
            throw NoteCode.BAD_NUMBER.refusal("has a coordinate that is not a finite number");
        }
        if (!system.isInRange(point.getCoordinate())) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "has a latitude past 90 or a longitude past 360, yet is taken to be in {}; the longitude comes first",
                    crs);
        }
        return new Coordinate(point.getX(), point.getY());
    }
}
