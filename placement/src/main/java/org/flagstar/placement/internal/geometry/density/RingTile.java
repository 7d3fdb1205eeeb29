package org.flagstar.placement.internal.geometry.density;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Moments;
import org.flagstar.placement.internal.geometry.RingGeometry;

/** A piece of a polygon with an even density, and with few enough vertices to be clipped as a whole. */
final class RingTile extends Node {
    private static final int MOST_VERTICES = 32;

    private static final int MOST_HALVINGS = 24;

    /** An edge is about as much work as this many lumps. */
    private static final int EDGE_WORK = 2;

    /** What fills a smaller share of its box is what rounding leaves of bridges. */
    private static final double NEGLIGIBLE = 1e-13;

    private final Shape shape;
    private final List<double[]> rings;
    private final double density;

    private RingTile(Shape shape, List<double[]> rings, double density) {
        this.shape = shape;
        this.rings = rings;
        this.density = density;
        Moments moments = new Moments(rings.get(0)[0], rings.get(0)[1]);
        for (double[] ring : rings) {
            moments.add(ring, density);
            for (int a = ring.length - 2, b = 0; b < ring.length; a = b, b += 2) {
                rim += density * (Math.abs(ring[b] - ring[a]) + Math.abs(ring[b + 1] - ring[a + 1]));
            }
        }
        set(moments);
    }

    /** Cuts some rings of a shape into tiles, and adds those to a list. */
    static void cut(Shape shape, List<double[]> rings, double density, List<Node> tiles) {
        cut(shape, rings, density, MOST_HALVINGS, tiles);
    }

    private static void cut(Shape shape, List<double[]> rings, double density, int halvings, List<Node> tiles) {
        if (rings.isEmpty()) {
            return;
        }
        RingTile tile = new RingTile(shape, rings, density);
        if (!(tile.weight > NEGLIGIBLE * tile.rim * Math.max(tile.halfWidth, tile.halfHeight))) {
            return;
        }
        if (halvings == 0 || tile.vertexCount() <= MOST_VERTICES) {
            tiles.add(tile);
            return;
        }
        int across = tile.halfWidth > tile.halfHeight ? 1 : 0;
        for (int side = -1; side <= 1; side += 2) {
            cut(
                    shape,
                    clipped(rings, tile.middleX, tile.middleY, side * across, side * (1 - across)),
                    density,
                    halvings - 1,
                    tiles);
        }
    }

    /** What is not beyond the line through (x, y) with this outward normal. */
    static List<double[]> clipped(List<double[]> rings, double x, double y, double outwardX, double outwardY) {
        List<double[]> kept = new ArrayList<>(rings.size());
        for (double[] ring : rings) {
            double[] part = RingGeometry.clipped(ring, x, y, outwardX, outwardY);
            if (part.length >= 6) {
                kept.add(part);
            }
        }
        return kept;
    }

    private int vertexCount() {
        int count = 0;
        for (double[] ring : rings) {
            count += ring.length / 2;
        }
        return count;
    }

    @Override
    void open(Territory territory, int borders) {
        for (double[] ring : rings) {
            territory.addRing(ring, density, shape, borders);
        }
    }

    @Override
    long workInside(double squaredGrain) {
        return (long) EDGE_WORK * vertexCount();
    }

    @Override
    public List<DemandPiece> split() {
        return DemandPiece.ofRings(rings, density).split();
    }
}
