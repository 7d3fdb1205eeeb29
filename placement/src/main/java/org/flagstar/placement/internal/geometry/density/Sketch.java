package org.flagstar.placement.internal.geometry.density;

import java.util.function.Supplier;

/**
 * A density at the resolution that a descent can afford. Its integral is a continuous function of the sites.
 *
 * @param work about how many lumps one evaluation is worth
 */
public record Sketch(Supplier<Meter> meters, long work) {
    /** A cell of a regular grid is about as much work as this many lumps. */
    private static final int CELL_WORK = 3;

    private static final int MOST_REFINEMENTS = 100;

    /** The finest cut through the tree that takes no more work than this. It is exact if that much will do. */
    public static Sketch ofTree(Node root, long work) {
        double squaredGrain = squaredGrain(root, work);
        return new Sketch(() -> new TreeMeter(root, squaredGrain), root.work(squaredGrain));
    }

    public static double squaredGrain(Node root, long work) {
        double grain = root.work(0) <= work ? 0 : 2 * root.squaredCoarseness();
        for (int i = 0; grain > 0 && i < MOST_REFINEMENTS && root.work(grain / 4) <= work; i++) {
            grain /= 4;
        }
        return grain;
    }

    /** The coarsest level of a grid's pyramid on which so many of its cells still make the wanted number. */
    public static Sketch ofGrid(RegularGrid finest, double cells, double wanted) {
        RegularGrid level = finest;
        for (double left = cells; left >= 4 * wanted; left /= 4) {
            level = level.halved();
        }
        RegularGrid grid = level;
        return new Sketch(() -> new GridMeter(grid), (long) CELL_WORK * grid.densities().length);
    }
}
