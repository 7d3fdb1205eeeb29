package org.flagstar.gis.internal.job.demand;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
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
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.placement.Note;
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
 * @param totals the notes about the totals that were left out of the layer
 * @param isInParts see {@link #inParts}
 */
public record PolygonLayerDemand(Layer polygons, @Nullable String weight, List<Note> totals, boolean isInParts)
        implements DemandSource {
    private static final Geometry EMPTY = Polygons.FACTORY.createMultiPolygon();

    @Override
    public Optional<Layer> layer() {
        return Optional.of(polygons);
    }

    @Override
    public DemandSource inParts() {
        return new PolygonLayerDemand(polygons, weight, totals, true);
    }

    @Override
    public PreparedDemand prepare(Preparation preparation) throws InputException {
        if (preparation.isPerArea() && weight == null) {
            throw new InputException(
                    polygons.source(), NoteCode.NEEDS.note("has no densities until a column of weights is named"));
        }
        totals.forEach(preparation.log());
        Layer layer =
                LayerRows.of(polygons).all().withCrs(preparation.converter().systemOf(polygons));
        List<Geometry> areas = areasOf(layer, preparation);
        List<Geometry> whole = areas.stream().filter(area -> !area.isEmpty()).toList();
        DemandRows read =
                new DemandRows(LayerRows.of(layer, row -> areas.get(row).isEmpty()), weight, "polygon", preparation);
        Layer rows = read.located;
        double[] weights = read.weights;
        double[] loads = read.loads;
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
                read.noteClipping(
                        preparation.isPerArea() ? Arrays.stream(weights).sum() : all, preparation);
            }
            double[] centres = centresOf(onMap, whole, extent.map());
            if (preparation.needsPoints() && preparation.keepsRowsWhole() && !isInParts) {
                preparation
                        .log()
                        .accept(NoteCode.AT_CENTRES
                                .note("each polygon goes wholly to one site, and is served at one point in its middle")
                                .at(rows.source()));
                return read.at(centres);
            }
            DensityDemand density = DensityDemand.ofPolygons(extent, onMap, weights);
            PreparedDensity prepared = new PreparedDensity(
                    rows.source(),
                    density,
                    new DensityShapes.Areas(onMap, weights, extent.map()),
                    Optional.of(rows),
                    new PointDemand(centres, weights),
                    read.unlocated);
            return preparation.needsPoints() ? PolygonParts.of(prepared, preparation) : prepared;
        } catch (RefusalException e) {
            throw new InputException(rows.source(), e.note());
        }
    }

    /**
     * The polygons, repaired and in the working coordinate system. A feature that has none with an area gets an empty
     * one.
     */
    private static List<Geometry> areasOf(Layer rows, Preparation preparation) throws InputException {
        Conversion conversion = preparation.converter().conversionOf(rows);
        RunLog log = new RunLog(Set.of());
        List<Geometry> areas = new FeatureLoop(rows, rows.source(), log, preparation.threads())
                .map(rows.features(), Optional::of, (feature, notes) -> areaOf(rows, feature, conversion, notes));
        if (!log.skipped().isEmpty()) {
            throw new InputException(log.skipped().get(0));
        }
        if (areas.stream().allMatch(Geometry::isEmpty)) {
            throw new InputException(rows.source(), NoteCode.BAD_GEOMETRY.note("has no polygon with an area"));
        }
        log.notes().forEach(preparation.log());

        preparation.noteConversion(conversion, rows.source());
        return areas;
    }

    /** Refuses a feature that is damaged or out of range, as that is a fault of the file, with a cure. */
    private static Geometry areaOf(Layer rows, Feature feature, Conversion conversion, Consumer<Note> notes) {
        Geometry area;
        try {
            area = JobPart.OneFeature.areaOf(rows, feature, notes);
        } catch (RefusalException unusable) {
            if (feature.problem().isPresent() || unusable.note().code() != NoteCode.BAD_GEOMETRY) {
                throw unusable;
            }
            if (!Places.isBlank(feature)) {
                notes.accept(NoteCode.SKIPPED_FEATURE.note("{}", unusable.note()));
            }
            return EMPTY;
        }
        return LayerConversion.apply(conversion, area);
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
