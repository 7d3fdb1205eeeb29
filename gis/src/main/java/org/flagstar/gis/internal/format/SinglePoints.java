package org.flagstar.gis.internal.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.util.PointExtracter;

/** Reduces a layer to features of one point each. */
final class SinglePoints {
    private SinglePoints() {}

    /**
     * Splits multipoints, and leaves the features without a point to {@link LayerRows}. A layer with no point, or with
     * a damaged feature, is refused.
     */
    static Layer of(Layer layer, ReadRequest request) throws InputException {
        boolean areSingle = TableRows.of(layer) != null
                || layer.features().stream()
                        .allMatch(
                                feature -> feature.geometry().orElse(null) instanceof Point point && !point.isEmpty());
        if (areSingle && !layer.features().isEmpty()) {
            return layer;
        }
        List<Feature> rows = new ArrayList<>();
        BitSet unlocated = new BitSet();
        List<Feature> others = new ArrayList<>();
        int mixed = 0;
        for (Feature feature : layer.features()) {
            Geometry geometry = feature.geometry().orElse(null);
            if (feature.problem().isPresent()) {
                throw request.refuse(NoteCode.BAD_GEOMETRY
                        .note("{}", feature.problem().get())
                        .at(layer.describe(feature)));
            } else if (geometry == null || geometry.isEmpty()) {
                unlocated.set(rows.size());
                rows.add(feature);
            } else if (geometry instanceof Point) {
                rows.add(feature);
            } else {
                List<?> parts = PointExtracter.getPoints(geometry);
                int before = rows.size();
                parts.stream()
                        .map(Point.class::cast)
                        .filter(part -> !part.isEmpty())
                        .forEach(part -> rows.add(Feature.of(feature.number(), feature.values(), part)));
                if (rows.size() == before) {
                    unlocated.set(rows.size());
                    rows.add(feature);
                    others.add(feature);
                } else if (geometry.getDimension() > 0) {
                    mixed++;
                }
            }
        }
        Layer points = new LayerRows(Places.withReshaped(layer, rows), unlocated).located();
        if (points.features().isEmpty() && !others.isEmpty()) {
            throw request.refuse(NoteCode.NO_POINTS
                    .note(
                            "expected a point, not a {}",
                            others.get(0).geometry().orElseThrow().getGeometryType())
                    .at(layer.describe(others.get(0))));
        }
        if (points.features().isEmpty()) {
            throw request.refuse(NoteCode.EMPTY.note("has no points"));
        }
        if (!others.isEmpty()) {
            request.note(NoteCode.SKIPPED_FEATURE.note(
                    "skipped for being lines or polygons, not points: {}{}",
                    layer.describe(others.get(0)),
                    Words.andMore(others.size())));
        }
        if (mixed > 0) {
            request.note(NoteCode.IGNORED_GEOMETRY.note("the lines or polygons beside a feature's points are ignored"));
        }
        return points;
    }
}
