package org.flagstar.placement.internal.continuous.density;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.density.RegularGrid;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Spreads many sites as the least mean distance wants them, with a density that goes as the demand's to the power 2/3. Each
 * gets an equal stretch of that along a Hilbert curve, so every area has its share to within a few sites.
 */
final class HilbertSampler {
    /** A site lies anywhere in this middle share of its stretch. In the very middle, even tones would show the curve's lattice. */
    private static final double JITTER = 0.5;

    private final RegularGrid grid;
    private final float[] shares;
    private final double total;
    private final double most;

    HilbertSampler(RegularGrid grid) {
        this.grid = grid;
        float[] densities = grid.densities();
        shares = new float[densities.length];
        // An image has few distinct values.
        float[] known = new float[2 * 1024];
        double sum = 0;
        float greatest = 0;
        for (int cell = 0; cell < shares.length; cell++) {
            int slot = 2 * ((Float.floatToRawIntBits(densities[cell]) * 0x9E3779B9) >>> 22);
            if (known[slot] != densities[cell]) {
                known[slot] = densities[cell];
                known[slot + 1] = (float) twoThirdsPower(densities[cell]);
            }
            shares[cell] = known[slot + 1];
            sum += shares[cell];
            greatest = shares[cell] > greatest ? shares[cell] : greatest;
        }
        total = sum;
        most = greatest;
    }

    private static double twoThirdsPower(double value) {
        double root = StrictMath.cbrt(value);
        return root * root;
    }

    /** How many cells a site has where they are densest. */
    double leastCells(int count) {
        return total / (most * count);
    }

    /** So many sites, in the curve's order. */
    double[] sample(int count, Rng rng) {
        Walk walk = new Walk(count, rng);
        int size = 2 * Integer.highestOneBit(Math.max(grid.width(), grid.height()) - 3 | 1);
        walk.cells(1, 1, size, 0, 0, size);
        return walk.xy;
    }

    /**
     * The same from patches, a few for each site. A patch outside the allowed area gets none, and a fixed site takes the place
     * of a new one near it.
     */
    static double[] sample(Patch[] patches, int count, double[] fixed, AllowedArea allowed, Rng rng) {
        double[] centroids = new double[2 * patches.length];
        Arrays.setAll(centroids, at -> at % 2 == 0 ? patches[at / 2].x() : patches[at / 2].y());
        double[] shares = new double[patches.length];
        double total = 0;
        for (int i = 0; i < shares.length; i++) {
            boolean isOutside = allowed.confine(new double[] {patches[i].x(), patches[i].y()});
            shares[i] =
                    (isOutside ? 1e-9 : 1) * twoThirdsPower(patches[i].weight() * Math.sqrt(patches[i].meanVariance()));
            total += shares[i];
        }
        double[] xy = new double[2 * count];
        double passed = 0;
        double next = nextMark(0, rng);
        int placed = 0;
        for (int i : HilbertOrder.of(PointList.joined(centroids, fixed))) {
            passed += i < shares.length ? shares[i] / total * (count + fixed.length / 2.0) : -1;
            while (i < shares.length && placed < count && next < passed) {
                double spread = Math.sqrt(patches[i].meanVariance());
                xy[2 * placed] = patches[i].x() + spread * rng.between(-1, 1);
                xy[2 * placed + 1] = patches[i].y() + spread * rng.between(-1, 1);
                next = nextMark(++placed, rng);
            }
        }
        return xy;
    }

    private static double nextMark(int placed, Rng rng) {
        return placed + 0.5 + JITTER * (rng.unit() - 0.5);
    }

    /** A square is a corner and the two sides from it. The curve enters at that corner, and leaves at the end of the first side. */
    private final class Walk {
        private final double[] xy;
        private final Rng rng;
        private final double sitesPerShare;
        private double passed;
        private double next;
        private int placed;

        Walk(int count, Rng rng) {
            this.rng = rng;
            xy = new double[2 * count];
            sitesPerShare = count / total;
            next = nextMark(0, rng);
        }

        void cells(int x, int y, int ax, int ay, int bx, int by) {
            int column = x + Math.min(0, ax + bx);
            int row = y + Math.min(0, ay + by);
            if (column >= grid.width() || row >= grid.height()) {
                return;
            }
            if (Math.abs(ax + ay) == 1) {
                double share = sitesPerShare * shares[row * grid.width() + column];
                while (next < passed + share && 2 * placed < xy.length) {
                    place(x, y, ax, ay, bx, by, (next - passed) / share, share);
                }
                passed += share;
                return;
            }
            cells(x, y, bx / 2, by / 2, ax / 2, ay / 2);
            cells(x + bx / 2, y + by / 2, ax / 2, ay / 2, bx / 2, by / 2);
            cells(x + (ax + bx) / 2, y + (ay + by) / 2, ax / 2, ay / 2, bx / 2, by / 2);
            cells(x + ax + bx / 2, y + ay + by / 2, -bx / 2, -by / 2, -ax / 2, -ay / 2);
        }

        /** Follows the curve on inside a cell, down to a square that is due less than half a site. */
        private void place(double x, double y, double ax, double ay, double bx, double by, double along, double share) {
            if (share < 0.5) {
                double a = rng.unit();
                double b = rng.unit();
                xy[2 * placed] = grid.left() + (x + a * ax + b * bx) * grid.cellWidth();
                xy[2 * placed + 1] = grid.bottom() + (y + a * ay + b * by) * grid.cellHeight();
                next = nextMark(++placed, rng);
                return;
            }
            int quarter = Math.min(3, (int) (4 * along));
            double rest = 4 * along - quarter;
            switch (quarter) {
                case 0 -> place(x, y, bx / 2, by / 2, ax / 2, ay / 2, rest, share / 4);
                case 1 -> place(x + bx / 2, y + by / 2, ax / 2, ay / 2, bx / 2, by / 2, rest, share / 4);
                case 2 -> place(x + (ax + bx) / 2, y + (ay + by) / 2, ax / 2, ay / 2, bx / 2, by / 2, rest, share / 4);
                default -> place(x + ax + bx / 2, y + ay + by / 2, -bx / 2, -by / 2, -ax / 2, -ay / 2, rest, share / 4);
            }
        }
    }
}
