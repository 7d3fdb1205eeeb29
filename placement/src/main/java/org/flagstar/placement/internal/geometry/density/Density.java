package org.flagstar.placement.internal.geometry.density;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * Demand that is spread over polygons or the cells of a raster, near (0, 0), as a tree whose nodes know their weight, their
 * moments and their box. Immutable.
 */
public final class Density {
    /** Densities that differ by a smaller share are the same, but for rounding. */
    private static final double EVEN = 1e-10;

    private final Node root;

    /** Null unless it is a whole raster. */
    private final @Nullable WeightGrid raster;

    private @Nullable RegularGrid regular;
    private boolean isTried;

    /** The least density of any of its polygons; 0 for a raster. */
    private final double least;

    private Density(@Nullable Node root, @Nullable WeightGrid raster, double least) {
        if (root == null) {
            throw NoteCode.BAD_WEIGHT.refusal("no part of it has a weight above 0");
        }
        this.root = root;
        this.raster = raster;
        this.least = least;
    }

    /**
     * Where polygons overlap, their densities add up.
     *
     * @param polygons each one's rings, with the inside on their left
     */
    public static Density ofPolygons(List<List<double[]>> polygons, double[] densities) {
        List<Node> tiles = new ArrayList<>();
        for (int i = 0; i < densities.length; i++) {
            RingTile.cut(new Shape(i, polygons.get(i)), polygons.get(i), densities[i], tiles);
        }
        return new Density(
                Branch.over(tiles), null, Arrays.stream(densities).min().orElse(0));
    }

    public static Density ofRaster(WeightGrid grid) {
        grid.requireWeights();
        return new Density(Pyramid.of(grid), grid, 0);
    }

    /** The part of a raster that lies inside some rings. */
    public static Density ofRaster(WeightGrid grid, List<double[]> rings) {
        return new Density(Pyramid.within(ofRaster(grid).root, new Shape(0, rings)), null, 0);
    }

    /** Whether it is made of polygons that all have some weight, so that there is demand all over their union. */
    public boolean fillsPolygons() {
        return least > 0;
    }

    /** Whether it is made of polygons and is the same all over their union, which has this area. */
    public boolean isEvenOver(double area) {
        return Math.abs(least * area - weight()) <= EVEN * weight();
    }

    public Node root() {
        return root;
    }

    /** The raster, if its cells are equal and upright. It is copied when it is first asked for. */
    public synchronized Optional<RegularGrid> regular() {
        if (!isTried && raster != null) {
            regular = RegularGrid.of(raster);
            isTried = true;
        }
        return Optional.ofNullable(regular);
    }

    /** How many cells it has, if it is a whole raster; else more than any has. */
    public long cellCount() {
        return raster == null ? Long.MAX_VALUE : raster.values().length;
    }

    public double weight() {
        return root.weight;
    }

    /** The length of all its edges, each times the density beside it. */
    public double rim() {
        return root.rim;
    }

    public Envelope bounds() {
        double[] box = root.bounds();
        return new Envelope(box[0], box[2], box[1], box[3]);
    }

    /** A distance from (0, 0) that holds it. */
    public double radius() {
        return Math.sqrt(root.squaredReach(0, 0));
    }

    public DemandPiece whole() {
        return root;
    }

    /** Moves the sites that are off a regular raster's weight onto it. Other densities leave them as they are. */
    public double[] ontoWeight(double[] sites) {
        return regular().map(grid -> grid.ontoWeight(sites)).orElse(sites);
    }
}
