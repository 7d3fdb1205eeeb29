package org.flagstar.gis.internal.format;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;

/** Makes a layer whose features are one point each. */
final class SinglePoints {
    private SinglePoints() {}

    /** Splits multipoints, skips features without a geometry, and refuses all else. */
    static Layer of(Layer layer, ReadRequest request) throws InputException {
        boolean areSingle = TableRows.of(layer) != null
                || layer.features().stream()
                        .allMatch(
                                feature -> feature.geometry().orElse(null) instanceof Point point && !point.isEmpty());
        if (areSingle && !layer.features().isEmpty()) {
            return layer;
        }
        List<Feature> points = new ArrayList<>();
        List<Feature> empty = new ArrayList<>();
        for (Feature feature : layer.features()) {
            Geometry geometry = feature.geometry().orElse(null);
            if (feature.problem().isPresent()) {
                throw request.refuse(NoteCode.BAD_GEOMETRY
                        .note("{}", feature.problem().get())
                        .at(layer.describe(feature)));
            } else if (geometry == null || geometry.isEmpty()) {
                empty.add(feature);
            } else if (geometry instanceof Point) {
                points.add(feature);
            } else if (geometry.getDimension() == 0) {
                for (Coordinate point : geometry.getCoordinates()) {
                    points.add(Feature.of(
                            feature.number(),
                            feature.values(),
                            geometry.getFactory().createPoint(point)));
                }
            } else {
                throw request.refuse(NoteCode.BAD_GEOMETRY
                        .note("expected a point, not a {}", geometry.getGeometryType())
                        .at(layer.describe(feature)));
            }
        }
        if (points.isEmpty()) {
            throw request.refuse(NoteCode.EMPTY.note("has no points"));
        }
        if (!empty.isEmpty()) {
            request.note(NoteCode.SKIPPED_FEATURE.note(
                    "skipped for lack of a geometry: {}{}",
                    layer.describe(empty.get(0)),
                    empty.size() > 1 ? " and " + (empty.size() - 1) + " more" : ""));
        }
        return Layer.of(layer.source(), layer.crs().orElse(null), layer.fields(), points);
    }
}
