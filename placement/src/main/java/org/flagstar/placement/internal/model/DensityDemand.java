package org.flagstar.placement.internal.model;

import java.util.List;
import java.util.Optional;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.density.WeightGrid;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.PlanarRegion;
import org.flagstar.placement.internal.geometry.region.Region;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * Weight that is spread over polygons or over the pixels of a raster. Immutable.
 *
 * <p>Three coordinate systems are involved. The caller's may be longitude and latitude. The {@link #extent} projects
 * those onto a flat map. The {@link #frame} then centres the extent on (0, 0) and scales its longer side to 1, and the
 * {@link #density} is integrated in those coordinates.
 */
public final class DensityDemand implements DemandModel {
    private final MappedRegion extent;
    private final Frame frame;
    private final Density density;
    private final Optional<GroundDemand> onGround;
    private final double weightUnit;

    private final List<List<double[]>> polygons;

    private DensityDemand(MappedRegion extent, Density density, double weightUnit, List<List<double[]>> polygons) {
        if (!Double.isFinite(weightUnit * density.weight())) {
            throw NoteCode.BAD_WEIGHT.refusal("the weights add up to more than a number can hold");
        }
        this.extent = extent;
        this.density = density;
        this.weightUnit = weightUnit;
        this.polygons = polygons;
        frame = frameOf(extent);
        onGround = extent.map().ground().flatMap(ground -> GroundDemand.ofDensity(extent, density));
    }

    private DensityDemand(DensityDemand flat) {
        extent = flat.extent;
        frame = flat.frame;
        density = flat.density;
        weightUnit = flat.weightUnit;
        polygons = flat.polygons;
        onGround = GroundDemand.ofDensity(extent, density);
    }

    @Override
    public DensityDemand lifted() {
        return new DensityDemand(this);
    }

    private static Frame frameOf(MappedRegion extent) {
        return Frame.around(extent.onMap().bounds(), false);
    }

    /**
     * Spreads each weight evenly over its polygon. Overlaps add up.
     *
     * @param extent the union of the polygons
     * @param onMap valid areas on its map, which may be empty
     */
    public static DensityDemand ofPolygons(MappedRegion extent, List<Geometry> onMap, double[] weights) {
        if (weights.length != onMap.size()) {
            throw NoteCode.BAD_WEIGHT.refusal("there are {} polygons, but {} weights", onMap.size(), weights.length);
        }
        double most = 0;
        for (int i = 0; i < weights.length; i++) {
            if (!(weights[i] >= 0 && Double.isFinite(weights[i]))) {
                throw NoteCode.BAD_WEIGHT.refusal(
                        "weight {} must be a finite number from 0 up, not {}", i + 1, weights[i]);
            }
            most = Math.max(most, weights[i]);
        }
        if (most == 0) {
            throw NoteCode.BAD_WEIGHT.refusal("no polygon has a weight above 0");
        }
        Frame frame = frameOf(extent);
        List<List<double[]>> polygons = onMap.stream().map(frame::ringsOf).toList();
        double[] densities = new double[weights.length];
        for (int i = 0; i < weights.length; i++) {
            double area = 0;
            for (double[] ring : polygons.get(i)) {
                area += RingGeometry.area(ring, ring.length);
            }
            if (weights[i] > 0 && !(area > 0)) {
                throw NoteCode.OUT_OF_RANGE.refusal(
                        "polygon {} is too small for the distances between the polygons", i + 1);
            }
            densities[i] = weights[i] > 0 ? weights[i] / most / area : 0;
        }
        return new DensityDemand(extent, Density.ofPolygons(polygons, densities), most, polygons);
    }

    /**
     * Spreads each weight evenly over its pixel.
     *
     * @param grid with its corners in the caller's coordinates
     * @param extent an area that holds all the weight or, if that is to be clipped, all that counts
     * @param areaUnit the area on the extent's map that densities are given for
     */
    public static DensityDemand ofRaster(WeightGrid grid, MappedRegion extent, boolean isClipped, double areaUnit) {
        Frame frame = frameOf(extent);
        WeightGrid framed = grid.mapped(
                xy -> frame.toEngine(extent.map().toMap(xy)), extent.map().equals(FlatMap.IDENTITY));
        return new DensityDemand(
                extent,
                isClipped
                        ? Density.ofRaster(framed, frame.ringsOf(extent.onMap().geometry()))
                        : Density.ofRaster(framed),
                grid.isPerArea() ? frame.unit() * frame.unit() / areaUnit : 1,
                List.of());
    }

    /**
     * A raster in its own coordinates: the weights are row by row, and the first pixel spans (0, 0) to (1, 1).
     * They are not copied.
     */
    public static DensityDemand ofPixels(int width, int height, float[] weights) {
        return ofRaster(
                new WeightGrid(width, height, weights, false, xy -> xy, true),
                new PlanarRegion(Region.rectangle(width, height)),
                false,
                1);
    }

    /** Any demand that is spread out, as a density; empty for points. */
    public static Optional<DensityDemand> of(DemandModel demand) {
        return demand instanceof AreaDemand area
                ? Optional.of(ofArea(area.region()))
                : demand instanceof DensityDemand density ? Optional.of(density) : Optional.empty();
    }

    /** Uniform demand over a region, as a density whose total weight is its area. */
    public static DensityDemand ofArea(MappedRegion region) {
        return ofPolygons(region, List.of(region.onMap().geometry()), new double[] {
            region.onMap().area()
        });
    }

    /** The bounding box of the extent and the density in the frame, widened by 1% on each side. */
    public Envelope box() {
        Envelope bounds = extent.onMap().bounds();
        Envelope box = density.bounds();
        new PointList(frame.toEngine(
                        new double[] {bounds.getMinX(), bounds.getMinY(), bounds.getMaxX(), bounds.getMaxY()}))
                .forEach(box::expandToInclude);
        box.expandBy(0.01 * box.getWidth(), 0.01 * box.getHeight());
        return box;
    }

    /** An area that holds all of it, with the map that it is measured on. */
    public MappedRegion extent() {
        return extent;
    }

    /** Converts between the extent's flat map and the coordinates of the {@link #density}. */
    public Frame frame() {
        return frame;
    }

    public Density density() {
        return density;
    }

    /** The factor that turns a weight of the {@link #density} into the caller's weight. */
    public double weightUnit() {
        return weightUnit;
    }

    public double weight() {
        return weightUnit * density.weight();
    }

    /** Each polygon's rings in the frame; none for a raster. */
    public List<List<double[]>> polygons() {
        return polygons;
    }

    /** From the caller's coordinates to the frame. */
    public double[] toEngine(double[] xy) {
        return frame.toEngine(extent.map().toMap(xy));
    }

    @Override
    public <T> T match(Cases<T> cases) {
        return cases.density(this);
    }

    @Override
    public Optional<GroundDemand> onGround() {
        return onGround;
    }

    /** The region of an area, or the {@link #extent} of a density. The demand must not be points. */
    public static MappedRegion extentOf(DemandModel demand) {
        return demand instanceof AreaDemand area ? area.region() : ((DensityDemand) demand).extent;
    }
}
