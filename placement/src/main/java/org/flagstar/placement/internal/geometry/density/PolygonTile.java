package org.flagstar.placement.internal.geometry.density;

import java.util.List;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Moments;
import org.flagstar.placement.internal.geometry.RingGeometry;

/** A leaf of a density's tree: part of a polygon of uniform density, with few enough vertices to clip whole. */
final class PolygonTile extends Node {
    /** A tile with more vertices is halved. More makes a smaller tree, but each clipping is slower. */
    private static final int MAX_VERTICES = 32;

    /** Ends the recursion where many vertices lie almost at one point. */
    private static final int MAX_HALVINGS = 24;

    /** The work of integrating along an edge, in units of one node visited. */
    private static final int EDGE_WORK = 2;

    /** A tile thinner than about this fraction of its size is only a bridge left by clipping, and is dropped. */
    private static final double NEGLIGIBLE = 1e-13;

    private final SourcePolygon shape;
    private final List<double[]> rings;
    private final double density;

    private PolygonTile(SourcePolygon shape, List<double[]> rings, double density) {
        this.shape = shape;
        this.rings = rings;
        this.density = density;
        Moments moments = new Moments(rings.get(0)[0], rings.get(0)[1]);
        for (double[] ring : rings) {
            moments.add(ring, density);
            for (int a = ring.length - 2, b = 0; b < ring.length; a = b, b += 2) {
                weightedPerimeter += density * (Math.abs(ring[b] - ring[a]) + Math.abs(ring[b + 1] - ring[a + 1]));
            }
        }
        set(moments);
    }

    /** Halves some rings of a polygon until each part makes a tile, and adds the tiles to a list. */
    static void cut(SourcePolygon shape, List<double[]> rings, double density, List<Node> tiles) {
        cut(shape, rings, density, MAX_HALVINGS, tiles);
    }

    private static void cut(SourcePolygon shape, List<double[]> rings, double density, int halvings, List<Node> tiles) {
        if (rings.isEmpty()) {
            return;
        }
        PolygonTile tile = new PolygonTile(shape, rings, density);
        if (!(tile.weight > NEGLIGIBLE * tile.weightedPerimeter * Math.max(tile.halfWidth, tile.halfHeight))) {
            return;
        }
        if (halvings == 0 || tile.vertexCount() <= MAX_VERTICES) {
            tiles.add(tile);
            return;
        }
        int across = tile.halfWidth > tile.halfHeight ? 1 : 0;
        for (int side = -1; side <= 1; side += 2) {
            List<double[]> half =
                    RingGeometry.clipped(rings, tile.middleX, tile.middleY, side * across, side * (1 - across));
            cut(shape, half, density, halvings - 1, tiles);
        }
    }

    private int vertexCount() {
        int count = 0;
        for (double[] ring : rings) {
            count += ring.length / 2;
        }
        return count;
    }

    @Override
    void open(CellTraversal traversal, int borders) {
        for (double[] ring : rings) {
            traversal.addRing(ring, density, shape, borders);
        }
    }

    @Override
    long workInside(double squaredTolerance) {
        return (long) EDGE_WORK * vertexCount();
    }

    @Override
    public List<DemandPiece> split() {
        return DemandPiece.ofRings(rings, density).split();
    }

    @Override
    public Tile tile() {
        return new Tile(rings, density, shape);
    }
}
