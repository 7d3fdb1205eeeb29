package org.flagstar.gis.internal.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.polygon.Areas;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Puntal;

/** Makes sites of polygons, such as lots or buildings: each stands at one point inside it. */
public final class InnerPoints {
    /** A point is rounded to so many digits of its polygon's width, so that no meaningless digits are written. */
    private static final int DIGITS = 6;

    private InnerPoints() {}

    /** A layer that was read with its polygons, as features of one point each. */
    public static Layer asSites(Layer layer, Consumer<Note> notes) throws InputException {
        return SinglePoints.of(of(layer, notes), new ReadRequest(layer.source(), null, null, true, notes));
    }

    /** The same rows with a point in place of each polygon. One that has no area is refused. */
    public static Layer of(Layer layer, Consumer<Note> notes) throws InputException {
        if (TableRows.of(layer) != null || layer.features().stream().noneMatch(InnerPoints::isArea)) {
            return layer;
        }
        boolean areDegrees =
                layer.crs().filter(crs -> crs.definition().isPlainDegrees()).isPresent();
        List<Feature> rows = new ArrayList<>();
        for (Feature row : layer.features()) {
            try {
                rows.add(
                        isArea(row)
                                ? Feature.of(
                                        row.number(),
                                        row.values(),
                                        pointIn(Areas.validated(
                                                row.geometry().orElseThrow(), areDegrees, repair -> {})))
                                : row);
            } catch (RefusalException e) {
                throw new InputException(TableRows.placeOf(layer, row), e.note());
            }
        }
        notes.accept(NoteCode.AT_CENTRES
                .note("each polygon stands at one point inside it")
                .at(layer.source()));
        return Places.withReshaped(layer, rows);
    }

    /** Whether a layer has both points and polygons, as an export of OpenStreetMap's schools has. */
    public static boolean isMixed(Layer layer) {
        return layer.features().stream().anyMatch(InnerPoints::isArea)
                && layer.features().stream().anyMatch(row -> row.geometry().orElse(null) instanceof Puntal);
    }

    private static boolean isArea(Feature row) {
        return row.geometry()
                .filter(shape -> !shape.isEmpty() && shape.getDimension() == 2)
                .isPresent();
    }

    private static Point pointIn(Geometry area) {
        Coordinate exact = middleOf(area);
        int places = DIGITS
                - (int) Math.floor(StrictMath.log10(area.getEnvelopeInternal().minExtent()));
        Coordinate rounded = new Coordinate(
                Rounded.toPlaces(exact.x, Math.max(0, places)), Rounded.toPlaces(exact.y, Math.max(0, places)));
        return Polygons.FACTORY.createPoint(SimplePointInAreaLocator.isContained(rounded, area) ? rounded : exact);
    }

    /** An area's centroid or, where that is outside it, an interior point. */
    public static Coordinate middleOf(Geometry area) {
        Coordinate centre = area.getCentroid().getCoordinate();
        return SimplePointInAreaLocator.isContained(centre, area)
                ? centre
                : area.getInteriorPoint().getCoordinate();
    }
}
