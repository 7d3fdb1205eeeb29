package org.flagstar.gis.internal.job.demand;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.LayerConversion;
import org.flagstar.gis.internal.format.geotiff.GeoTiffReader;
import org.flagstar.gis.internal.layer.Raster;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.density.WeightGrid;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.DensityDemand;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * Demand that is spread evenly over each cell of a raster.
 *
 * @param outline one polygon that holds all the weight, under the file's name and in its system
 */
public record RasterDemand(Raster raster, Layer outline) implements DemandSource {

    public static RasterDemand read(Path file, ReadRequest request) throws InputException {
        Raster raster = GeoTiffReader.read(file, request);
        Geometry hull = raster.hull();
        if (hull.isEmpty()) {
            throw request.refuse(NoteCode.BAD_WEIGHT.note("has no cell above 0"));
        }
        return new RasterDemand(
                raster, Layer.of(request.source(), raster.crs(), List.of(), List.of(Feature.of(1, List.of(), hull))));
    }

    @Override
    public Optional<Layer> layer() {
        return Optional.of(outline);
    }

    @Override
    public Set<Choice> choices() {
        return Set.of(Choice.DEMAND, Choice.RASTER);
    }

    @Override
    public PreparedDemand prepare(Preparation preparation) throws InputException {
        String source = outline.source();
        Conversion conversion = preparation.converter().conversionOf(outline);
        try {
            Optional<MappedRegion> clip = preparation.clip();
            Raster used = clip.isPresent() ? windowUnder(clip.get(), preparation) : raster;
            used.doubts().forEach(doubt -> preparation.log().accept(doubt.at(source)));
            WeightGrid grid = gridOf(used, conversion, preparation);
            MappedRegion extent =
                    clip.orElseGet(() -> preparation.distance().layOut(LayerConversion.apply(conversion, hull())));
            DensityDemand demand = DensityDemand.ofRaster(grid, extent, clip.isPresent(), preparation.areaUnit());
            preparation.noteConversion(conversion, source);
            if (clip.isPresent() && !preparation.isPerArea()) {
                preparation.noteClipping(source, demand.weight(), raster.sum());
            }
            DensityShapes cells = new DensityShapes.Cells(grid, preparation.areaUnit(), clip.isPresent());
            return preparation.needsPoints()
                    ? PointLayerDemand.ofRaster(demand, source, cells, preparation)
                    : new PreparedDensity(source, demand, cells, Optional.empty(), null, UnlocatedDemand.NONE);
        } catch (RefusalException e) {
            if (e.note().code() == NoteCode.BAD_WEIGHT && preparation.clip().isPresent()) {
                throw Preparation.nothingInRegion(source);
            }
            throw new InputException(source, e.note());
        }
    }

    /**
     * The outline, cut at the poles, as a raster in degrees may extend half a cell past one. The cutting box is two
     * turns wide each way, so that it leaves the longitudes alone.
     */
    private Geometry hull() {
        Geometry hull = outline.features().get(0).geometry().orElseThrow();
        return raster.crs().isGeographic()
                ? Polygons.intersection(hull, Polygons.FACTORY.toGeometry(new Envelope(-720, 720, -90, 90)))
                : hull;
    }

    /**
     * The window of the raster that the region's bounding box covers, as a region may be a tiny part of a world raster.
     * All columns are kept if the two seem to count longitudes differently, one from -180 and one from 0.
     */
    private Raster windowUnder(MappedRegion region, Preparation preparation) {
        Crs own = preparation.converter().systemOf(outline);
        Envelope box = LayerConversion.apply(
                        new Conversion(preparation.converter().crs(), own), region.outline())
                .getEnvelopeInternal();
        Envelope all = outline.features().get(0).geometry().orElseThrow().getEnvelopeInternal();
        if (own.isGeographic()
                && Math.max(all.getMaxX(), box.getMaxX()) - Math.min(all.getMinX(), box.getMinX()) > 360) {
            box = new Envelope(all.getMinX(), all.getMaxX(), box.getMinY(), box.getMaxY());
        }
        Raster window = raster.window(Polygons.FACTORY.toGeometry(box));
        if (window == null) {
            throw NoteCode.BAD_WEIGHT.refusal("lies outside the region");
        }
        return window;
    }

    private static WeightGrid gridOf(Raster cells, Conversion conversion, Preparation preparation) {
        AffineTransformation toMap = cells.toMap();
        boolean areDegrees = conversion.source().isPlainDegrees();
        UnaryOperator<Coordinate> locate = corner -> {
            Coordinate point = toMap.transform(corner, new Coordinate());
            return conversion.apply(areDegrees ? new Coordinate(point.x, Math.max(-90, Math.min(90, point.y))) : point);
        };
        return new WeightGrid(
                cells.width(),
                cells.height(),
                cells.values(),
                preparation.isPerArea(),
                xy -> PointList.mapped(xy, locate),
                conversion.isIdentity());
    }
}
