package org.flagstar.gis.internal.demand;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.convert.LayerConversion;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.projection.Polygons;
import org.flagstar.gis.internal.sites.FeatureLoop;
import org.flagstar.gis.internal.sites.Part;
import org.flagstar.gis.internal.sites.RunLog;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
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
    private static final Geometry NOWHERE = Polygons.FACTORY.createMultiPolygon();

    @Override
    public Optional<Layer> layer() {
        return Optional.of(polygons);
    }

    @Override
    public LoadedDemand load(Loading loading) throws InputException {
        if (loading.isPerArea() && weight == null) {
            throw new InputException(
                    polygons.source(), NoteCode.NEEDS.note("has no densities until a column of weights is named"));
        }
        Layer rows = drawn(polygons.withCrs(loading.converter().systemOf(polygons)), loading);
        double[] weights = Weights.of(rows, weight, "polygon", loading);
        double[] loads = Weights.loadsOf(rows, weight, loading);
        List<Geometry> whole = areasOf(rows, loading);
        try {
            List<Geometry> kept = loading.clip()
                    .map(region -> clipped(whole, region.outline(), loading))
                    .orElse(whole);
            List<Geometry> present =
                    kept.stream().filter(area -> !area.isEmpty()).toList();
            if (present.isEmpty()) {
                loading.remarkOnClip(rows.source(), 0, 0);
            }
            MappedRegion extent = loading.distance().layOut(Polygons.union(present));
            List<Geometry> onMap = each(kept, extent.map()::toMap, loading);
            double all = Arrays.stream(weights).sum();
            reweigh(weights, whole, onMap, extent.map(), loading);
            reweigh(loads, whole, onMap, extent.map(), loading);
            if (loading.clip().isPresent() && all > 0) {
                double left = Arrays.stream(weights).sum();
                loading.remarkOnClip(polygons.source(), left, loading.isPerArea() ? left : all);
            }
            double[] centres = centresOf(onMap, whole, extent.map());
            if (loading.needsPoints() && loading.keepsRowsWhole()) {
                loading.log()
                        .accept(NoteCode.AT_CENTRES
                                .note("each polygon goes wholly to one site, and is served at one point in its middle")
                                .at(rows.source()));
                return PointLayerDemand.at(rows, centres, weights, loads);
            }
            DensityDemand density = DensityDemand.ofPolygons(extent, onMap, weights);
            if (loading.needsPoints()) {
                return PointLayerDemand.atCentres(density, rows.source(), "polygons", loading);
            }
            return new LoadedDensity(
                    rows.source(),
                    density,
                    new DensityShapes.Areas(onMap, weights),
                    Optional.of(new LoadedDensity.Rows(rows, new PointDemand(centres, weights))));
        } catch (RefusalException e) {
            throw new InputException(rows.source(), e.note());
        }
    }

    /** As for points, a feature of another kind is passed over with a note, and a damaged one stays to refuse the file. */
    private static Layer drawn(Layer layer, Loading loading) {
        Predicate<Feature> isArea = feature -> feature.problem().isPresent()
                || feature.geometry()
                        .filter(shape -> !shape.isEmpty() && shape.getDimension() == 2)
                        .isPresent();
        Layer drawn = LazyFeatures.filter(layer, isArea);
        int skipped = layer.features().size() - drawn.features().size();
        if (skipped > 0) {
            Feature first = layer.features().stream()
                    .filter(isArea.negate())
                    .findFirst()
                    .orElseThrow();
            loading.log()
                    .accept(NoteCode.SKIPPED_FEATURE
                            .note(
                                    "skipped with its weight, for lack of a polygon: {}{}",
                                    layer.describe(first),
                                    Words.andMore(skipped))
                            .at(layer.source()));
        }
        return drawn;
    }

    /** Repaired, and in the system of the results. */
    private static List<Geometry> areasOf(Layer rows, Loading loading) throws InputException {
        Conversion conversion = loading.converter().conversionOf(rows);
        RunLog log = new RunLog();
        List<Geometry> areas = new FeatureLoop(rows, rows.source(), log, loading.threads())
                .map(
                        rows.features(),
                        Optional::of,
                        (feature, notes) ->
                                LayerConversion.apply(conversion, Part.Single.areaOf(rows, feature, notes)));
        if (!log.skipped().isEmpty()) {
            throw new InputException(log.skipped().get(0));
        }
        log.notes().forEach(loading.log());
        loading.remarkOn(conversion, rows.source());
        return areas;
    }

    private static List<Geometry> clipped(List<Geometry> areas, Geometry outline, Loading loading) {
        PreparedGeometry region = PreparedGeometryFactory.prepare(outline);
        return each(
                areas,
                area -> !region.intersects(area)
                        ? NOWHERE
                        : region.covers(area) ? area : Polygons.intersection(area, outline),
                loading);
    }

    private static List<Geometry> each(List<Geometry> areas, UnaryOperator<Geometry> change, Loading loading) {
        try (Workers workers = new Workers(loading.threads())) {
            return workers.map(areas.size(), row -> areas.get(row).isEmpty() ? NOWHERE : change.apply(areas.get(row)));
        }
    }

    /** Makes each weight that of all of the polygon that counts. */
    private static void reweigh(
            double[] weights, List<Geometry> whole, List<Geometry> kept, FlatMap map, Loading loading) {
        for (int row = 0; row < weights.length; row++) {
            double area = kept.get(row).getArea();
            if (loading.isPerArea()) {
                weights[row] *= area / loading.areaUnit();
            } else if (loading.clip().isPresent()) {
                weights[row] *=
                        area > 0 ? Math.min(1, area / map.toMap(whole.get(row)).getArea()) : 0;
            }
        }
    }

    /** The centroid or, where that is not in the polygon, a point that is. */
    private static double[] centresOf(List<Geometry> onMap, List<Geometry> whole, FlatMap map) {
        double[] xy = new double[2 * onMap.size()];
        for (int row = 0; row < onMap.size(); row++) {
            boolean isGone = onMap.get(row).isEmpty();
            Geometry area = isGone ? whole.get(row) : onMap.get(row);
            Coordinate centre = area.getCentroid().getCoordinate();
            centre = SimplePointInAreaLocator.isContained(centre, area)
                    ? centre
                    : area.getInteriorPoint().getCoordinate();
            double[] spot = {centre.x, centre.y};
            System.arraycopy(isGone ? spot : map.fromMap(spot), 0, xy, 2 * row, 2);
        }
        return xy;
    }
}
