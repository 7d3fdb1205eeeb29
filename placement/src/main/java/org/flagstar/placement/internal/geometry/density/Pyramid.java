package org.flagstar.placement.internal.geometry.density;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.jspecify.annotations.Nullable;

/** Builds the quadtree of a raster, and cuts it to a region. Blocks without weight are left out. */
final class Pyramid {
    /** Only the tiles' corners are put on the map, so a raster of up to so many cells has all its corners there. */
    private static final int MOST_TILES = 170_000;

    /** Where all cells are alike, nothing is gained by smaller tiles. */
    private static final int AFFINE_SIDE = 4;

    /** A box that lacks a smaller share of its area is inside. */
    private static final double WHOLE = 1e-11;

    private final WeightGrid grid;
    private final int side;
    private final int columns;

    /** The tiles' corners; NaN until they are needed. */
    private final double[] lattice;

    private Pyramid(WeightGrid grid) {
        this.grid = grid;
        int least = grid.isAffine() ? AFFINE_SIDE : 1;
        while ((long) tilesAlong(grid.width(), least) * tilesAlong(grid.height(), least) > MOST_TILES) {
            least *= 2;
        }
        side = least;
        columns = tilesAlong(grid.width(), side) + 1;
        lattice = new double[2 * columns * (tilesAlong(grid.height(), side) + 1)];
        Arrays.fill(lattice, Double.NaN);
    }

    /** Null if no cell has a weight. */
    static @Nullable Node of(WeightGrid grid) {
        Pyramid pyramid = new Pyramid(grid);
        long size = pyramid.side;
        while (size < Math.max(grid.width(), grid.height())) {
            size *= 2;
        }
        return pyramid.block(0, 0, size);
    }

    private static int tilesAlong(int cells, int side) {
        return (cells - 1) / side + 1;
    }

    private @Nullable Node block(long column, long row, long size) {
        if (column >= grid.width() || row >= grid.height()) {
            return null;
        }
        if (size == side) {
            return tile((int) column, (int) row);
        }
        List<Node> quarters = new ArrayList<>(4);
        for (int k = 0; k < 4; k++) {
            Node quarter = block(column + (k & 1) * size / 2, row + (k >> 1) * size / 2, size / 2);
            if (quarter != null) {
                quarters.add(quarter);
            }
        }
        return Branch.of(quarters);
    }

    private @Nullable Node tile(int column, int row) {
        int wide = Math.min(side, grid.width() - column);
        int high = Math.min(side, grid.height() - row);
        if (!grid.hasWeight(column, row, wide, high)) {
            return null;
        }
        double[] corners = new double[8];
        for (int k = 0; k < 4; k++) {
            int at = 2 * ((row / side + (k >> 1)) * columns + column / side + (k & 1));
            if (Double.isNaN(lattice[at])) {
                System.arraycopy(
                        grid.corners().apply(new double[] {column + (k & 1) * wide, row + (k >> 1) * high}),
                        0,
                        lattice,
                        at,
                        2);
            }
            System.arraycopy(lattice, at, corners, 2 * k, 2);
        }
        Node tile = new CellTile(grid, column, row, wide, high, corners);
        return tile.weight > 0 ? tile : null;
    }

    /** What of a raster's tree lies in a region. A cell that the edge crosses keeps its density on the part inside. */
    static @Nullable Node within(Node node, Shape region) {
        return within(node, region, region.rings());
    }

    private static @Nullable Node within(Node node, Shape region, List<double[]> around) {
        double[] box = node.bounds();
        List<double[]> rings =
                inside(around, new double[] {box[0], box[1], box[2], box[1], box[2], box[3], box[0], box[3]});
        double area = 0;
        for (double[] ring : rings) {
            area += RingGeometry.area(ring, ring.length);
        }
        double share = area / ((box[2] - box[0]) * (box[3] - box[1]));
        if (share < WHOLE || share > 1 - WHOLE) {
            return share < WHOLE ? null : node;
        }
        List<Node> kept = new ArrayList<>();
        if (node instanceof Branch branch) {
            for (Node child : branch.children()) {
                Node part = within(child, region, rings);
                if (part != null) {
                    kept.add(part);
                }
            }
        } else {
            ((CellTile) node).forEachCell((cell, density) -> RingTile.cut(region, inside(rings, cell), density, kept));
        }
        return node instanceof Branch ? Branch.of(kept) : Branch.over(kept);
    }

    /** What of some rings lies in an anticlockwise convex one. */
    private static List<double[]> inside(List<double[]> rings, double[] convex) {
        List<double[]> kept = rings;
        for (int a = convex.length - 2, b = 0; b < convex.length; a = b, b += 2) {
            kept = RingTile.clipped(
                    kept, convex[a], convex[a + 1], convex[b + 1] - convex[a + 1], convex[a] - convex[b]);
        }
        return kept;
    }
}
