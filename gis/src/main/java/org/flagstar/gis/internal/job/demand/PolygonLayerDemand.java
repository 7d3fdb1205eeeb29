package org.flagstar.gis.internal.job.demand;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.LayerConversion;
import org.flagstar.gis.internal.format.InnerPoints;
import org.flagstar.gis.internal.job.sites.FeatureLoop;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.job.sites.RunLog;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/**
 * Demand that is spread evenly over each polygon of a layer.
 *
 * @param weight the field that has each polygon's weight; null for 1 each
 */
public record PolygonLayerDemand(Layer polygons, @Nullable String weight) implements DemandSource {
    private static final Geometry EMPTY = Polygons.FACTORY.createMultiPolygon();

    @Override
    public Optional<Layer> layer() {
        return Optional.of(polygons);
    }

    @Override
    public PreparedDemand prepare(Preparation preparation) throws InputException {
        if (preparation.isPerArea() && weight == null) {
            throw new InputException(
                    polygons.source(), NoteCode.NEEDS.note("has no densities until a column of weights is named"));
        }
        Layer rows = polygonsOnly(polygons.withCrs(preparation.converter().systemOf(polygons)), preparation);
        double[] weights = Weights.of(rows, weight, "polygon", preparation);
        double[] loads = Weights.loadsOf(rows, weight, preparation);
        List<Geometry> whole = areasOf(rows, preparation);
        try {
            List<Geometry> kept = preparation
                    .clip()
                    .map(region -> clipped(whole, region.outline(), preparation))
                    .orElse(whole);
            List<Geometry> present =
                    kept.stream().filter(area -> !area.isEmpty()).toList();
            if (present.isEmpty()) {
                throw Preparation.nothingInRegion(rows.source());
            }
            MappedRegion extent = preparation.distance().layOut(Polygons.union(present));
            List<Geometry> onMap = mapInParallel(kept, extent.map()::toMap, preparation);
            double all = Arrays.stream(weights).sum();
            rescale(weights, whole, onMap, extent.map(), preparation);
            rescale(loads, whole, onMap, extent.map(), preparation);
            if (preparation.clip().isPresent() && all > 0) {
                double left = Arrays.stream(weights).sum();
                preparation.noteClipping(polygons.source(), left, preparation.isPerArea() ? left : all);
            }
            double[] centres = centresOf(onMap, whole, extent.map());
            if (preparation.needsPoints() && preparation.keepsRowsWhole()) {
                preparation
                        .log()
                        .accept(NoteCode.AT_CENTRES
                                .note("each polygon goes wholly to one site, and is served at one point in its middle")
                                .at(rows.source()));
                return PointLayerDemand.at(rows, centres, weights, loads);
            }
            DensityDemand density = DensityDemand.ofPolygons(extent, onMap, weights);
            if (preparation.needsPoints()) {
                return PointLayerDemand.aggregated(density, rows.source(), "polygons", "a part", preparation);
            }
            return new PreparedDensity(
                    rows.source(),
                    density,
                    new DensityShapes.Areas(onMap, weights),
                    Optional.of(rows),
                    new PointDemand(centres, weights));
        } catch (RefusalException e) {
            throw new InputException(rows.source(), e.note());
        }
    }

    /** Drops the features that are not polygons, with a note. A damaged one is kept, to refuse the file later. */
    private static Layer polygonsOnly(Layer layer, Preparation preparation) {
        Predicate<Feature> isArea = feature -> feature.problem().isPresent()
                || feature.geometry()
                        .filter(shape -> !shape.isEmpty() && shape.getDimension() == 2)
                        .isPresent();
        Layer kept = LazyFeatures.filter(layer, isArea);
        int skipped = layer.features().size() - kept.features().size();
        if (skipped > 0) {
            Feature first = layer.features().stream()
                    .filter(isArea.negate())
                    .findFirst()
                    .orElseThrow();
            preparation
                    .log()
                    .accept(NoteCode.SKIPPED_FEATURE
                            .note(
                                    "skipped with its weight, for lack of a polygon: {}{}",
                                    layer.describe(first),
                                    Words.andMore(skipped))
                            .at(layer.source()));
        }
        return kept;
    }

    /** The polygons, repaired and in the working coordinate system. */
    private static List<Geometry> areasOf(Layer rows, Preparation preparation) throws InputException {
        Conversion conversion = preparation.converter().conversionOf(rows);
        RunLog log = new RunLog(Set.of());
        List<Geometry> areas = new FeatureLoop(rows, rows.source(), log, preparation.threads())
                .map(
                        rows.features(),
                        Optional::of,
                        (feature, notes) ->
                                LayerConversion.apply(conversion, JobPart.OneFeature.areaOf(rows, feature, notes)));
        if (!log.skipped().isEmpty()) {
            throw new InputException(log.skipped().get(0));
        }
        log.notes().forEach(preparation.log());
        preparation.noteConversion(conversion, rows.source());
        return areas;
    }

    private static List<Geometry> clipped(List<Geometry> areas, Geometry outline, Preparation preparation) {
        PreparedGeometry region = PreparedGeometryFactory.prepare(outline);
        return mapInParallel(
                areas,
                area -> !region.intersects(area)
                        ? EMPTY
                        : region.covers(area) ? area : Polygons.intersection(area, outline),
                preparation);
    }

    private static List<Geometry> mapInParallel(
            List<Geometry> areas, UnaryOperator<Geometry> change, Preparation preparation) {
        try (Workers workers = new Workers(preparation.threads())) {
            return workers.map(areas.size(), row -> areas.get(row).isEmpty() ? EMPTY : change.apply(areas.get(row)));
        }
    }

    /** Turns densities into totals, and scales a clipped polygon's weight by the fraction of its area that is kept. */
    private static void rescale(
            double[] weights, List<Geometry> whole, List<Geometry> kept, FlatMap map, Preparation preparation) {
        for (int row = 0; row < weights.length; row++) {
            double area = kept.get(row).getArea();
            if (preparation.isPerArea()) {
                weights[row] *= area / preparation.areaUnit();
            } else if (preparation.clip().isPresent()) {
                weights[row] *=
                        area > 0 ? Math.min(1, area / map.toMap(whole.get(row)).getArea()) : 0;
            }
        }
    }

    /** Each polygon's centroid or, where that is outside it, an interior point. */
    private static double[] centresOf(List<Geometry> onMap, List<Geometry> whole, FlatMap map) {
        double[] xy = new double[2 * onMap.size()];
        for (int row = 0; row < onMap.size(); row++) {
            boolean isClippedAway = onMap.get(row).isEmpty();
            Geometry area = isClippedAway ? whole.get(row) : onMap.get(row);
            Coordinate centre = InnerPoints.middleOf(area);
            double[] point = {centre.x, centre.y};
            System.arraycopy(isClippedAway ? point : map.fromMap(point), 0, xy, 2 * row, 2);
        }
        return xy;
    }
}
