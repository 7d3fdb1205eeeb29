package org.flagstar.placement.internal.continuous.shares;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.density.ConvexCells;
import org.flagstar.placement.internal.optimise.IntList;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * The cells in which each site's squared distance less its weight is least, within a box. A cell is cut until no other site is
 * better at any of its corners. That is a search for the nearest site in space, if a lighter site stands higher. Immutable.
 */
public final class PowerDiagram implements ConvexCells {
    private final double[] sites;
    private final double[] centres;
    private final double[] weights;
    private final double[][] corners;
    private final double[][] borders;
    private final int[][] neighbours;

    /**
     * Cuts first by the neighbours in an earlier diagram, if there is one.
     *
     * @param centres where the sites count as standing; no two are the same
     */
    PowerDiagram(
            double[] sites,
            double[] centres,
            double[] weights,
            Envelope box,
            @Nullable PowerDiagram earlier,
            SiteRuns runs) {
        this.sites = sites;
        this.centres = centres;
        this.weights = weights;
        corners = new double[weights.length][];
        borders = new double[weights.length][];
        neighbours = new int[weights.length][];
        double heaviest = Arrays.stream(weights).max().orElseThrow();
        double[] lifted = new double[3 * weights.length];
        Arrays.setAll(lifted, at -> at % 3 < 2 ? centres[at / 3 * 2 + at % 3] : Math.sqrt(heaviest - weights[at / 3]));
        SiteIndex index = new SiteIndex(lifted, 3);
        runs.forEach((run, from, to) -> {
            Cutter cutter = new Cutter(index.copy(), box);
            for (int site = from; site < to; site++) {
                cutter.cut(site, earlier == null ? new int[0] : earlier.neighbours[site]);
            }
        });
    }

    /** Writes a position on the border between two cells, and its normal. Both cells get the very same line. */
    private void border(int site, int other, double[] into, int at) {
        double dx = centres[2 * other] - centres[2 * site];
        double dy = centres[2 * other + 1] - centres[2 * site + 1];
        double squared = dx * dx + dy * dy;
        double shift = (weights[site] - weights[other]) / (2 * squared);
        double inverse = 1 / Math.sqrt(squared);
        into[at] = (centres[2 * site] + centres[2 * other]) / 2 + shift * dx;
        into[at + 1] = (centres[2 * site + 1] + centres[2 * other + 1]) / 2 + shift * dy;
        into[at + 2] = dx * inverse;
        into[at + 3] = dy * inverse;
        // The position nearest to (0, 0), as that of far sites would cost digits.
        double offset = into[at] * into[at + 2] + into[at + 1] * into[at + 3];
        into[at] = offset * into[at + 2];
        into[at + 1] = offset * into[at + 3];
    }

    /** A cell while it is cut. Each corner has the site beyond the edge that starts there, or -1 at the box. */
    private final class Cutter {
        private final SiteIndex index;
        private final double[] box;
        private final double[] line = new double[4];
        private final IntList tried = new IntList();
        private double[] xy = new double[32];
        private int[] beyond = new int[16];
        private boolean[] isSure = new boolean[16];
        private double[] nextXy = new double[32];
        private int[] nextBeyond = new int[16];
        private boolean[] nextIsSure = new boolean[16];
        private int count;

        Cutter(SiteIndex index, Envelope box) {
            this.index = index;
            this.box = new double[] {
                box.getMinX(),
                box.getMinY(),
                box.getMaxX(),
                box.getMinY(),
                box.getMaxX(),
                box.getMaxY(),
                box.getMinX(),
                box.getMaxY()
            };
        }

        void cut(int site, int[] likely) {
            count = 4;
            System.arraycopy(box, 0, xy, 0, box.length);
            Arrays.fill(beyond, 0, count, -1);
            Arrays.fill(isSure, 0, count, false);
            tried.clear();
            tried.add(site);
            for (int other : likely) {
                clip(site, other);
            }
            for (int corner = 0; corner < count; corner++) {
                if (!isSure[corner]) {
                    int nearest = index.nearest(xy[2 * corner], xy[2 * corner + 1], 0);
                    isSure[corner] = wasTried(nearest);
                    if (!isSure[corner]) {
                        clip(site, nearest);
                        corner = -1;
                    }
                }
            }
            keep(site);
        }

        private boolean wasTried(int other) {
            for (int at = 0; at < tried.size(); at++) {
                if (tried.get(at) == other) {
                    return true;
                }
            }
            return false;
        }

        private void clip(int site, int other) {
            tried.add(other);
            border(site, other, line, 0);
            if (nextBeyond.length < 2 * count) {
                nextXy = new double[8 * count];
                nextBeyond = new int[4 * count];
                nextIsSure = new boolean[4 * count];
            }
            int kept = 0;
            for (int a = 0; a < count; a++) {
                int b = a + 1 < count ? a + 1 : 0;
                double overA = (xy[2 * a] - line[0]) * line[2] + (xy[2 * a + 1] - line[1]) * line[3];
                double overB = (xy[2 * b] - line[0]) * line[2] + (xy[2 * b + 1] - line[1]) * line[3];
                if (overA <= 0) {
                    put(kept++, a, b, 0, beyond[a], isSure[a]);
                }
                if ((overA > 0) != (overB > 0)) {
                    put(kept++, a, b, overA / (overA - overB), overA > 0 ? beyond[a] : other, false);
                }
            }
            count = kept;
            swap();
        }

        private void put(int at, int a, int b, double share, int other, boolean sure) {
            nextXy[2 * at] = xy[2 * a] + share * (xy[2 * b] - xy[2 * a]);
            nextXy[2 * at + 1] = xy[2 * a + 1] + share * (xy[2 * b + 1] - xy[2 * a + 1]);
            nextBeyond[at] = other;
            nextIsSure[at] = sure;
        }

        private void swap() {
            double[] oldXy = xy;
            int[] oldBeyond = beyond;
            boolean[] oldIsSure = isSure;
            xy = nextXy;
            beyond = nextBeyond;
            isSure = nextIsSure;
            nextXy = oldXy;
            nextBeyond = oldBeyond;
            nextIsSure = oldIsSure;
        }

        private void keep(int site) {
            corners[site] = Arrays.copyOf(xy, 2 * count);
            int sides = 0;
            for (int corner = 0; corner < count; corner++) {
                if (beyond[corner] >= 0) {
                    beyond[sides++] = beyond[corner];
                }
            }
            neighbours[site] = Arrays.copyOf(beyond, sides);
            borders[site] = new double[4 * sides];
            for (int side = 0; side < sides; side++) {
                border(site, beyond[side], borders[site], 4 * side);
            }
        }
    }

    @Override
    public double[] sites() {
        return sites;
    }

    @Override
    public boolean isEmpty(int site) {
        return corners[site].length < 6;
    }

    @Override
    public double[] borders(int site) {
        return borders[site];
    }

    /** Interleaved x and y, anticlockwise. */
    public double[] corners(int site) {
        return corners[site];
    }

    /** The site beyond each border. */
    int[] neighbours(int site) {
        return neighbours[site];
    }

    double[] weights() {
        return weights;
    }

    double gap(int site, int other) {
        double dx = centres[2 * other] - centres[2 * site];
        double dy = centres[2 * other + 1] - centres[2 * site + 1];
        return Math.sqrt(dx * dx + dy * dy);
    }
}
