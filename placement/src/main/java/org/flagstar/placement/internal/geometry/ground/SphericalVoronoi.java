package org.flagstar.placement.internal.geometry.ground;

import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the neighbours of each site's Voronoi cell on the sphere. A cell starts as a box around the demand, and is cut
 * by the nearest few sites. Each corner that a farther site could be nearer to is then looked up, and cut off if one is.
 * Sites may coincide or lie anywhere. Each thread needs its own {@link #copy}.
 */
final class SphericalVoronoi {
    /** Enough that in an even layout no corner needs to be looked up. */
    private static final int NEAREST = 10;

    /** A site must be nearer to a corner by this factor to cut it off, so that rounding cannot make that repeat. */
    private static final double NEARER = 1 - 1e-9;

    private static final List<double[]> OCTANTS = IntStream.range(0, 8)
            .mapToObj(k -> new double[] {1 - 2 * (k & 1), 0, 0, 0, 1 - (k & 2), 0, 0, 0, k < 4 ? 1 : -1})
            .toList();

    private final double[] sites;
    private final SiteIndex index;

    /** Convex rings that hold all the demand between them. */
    private final List<double[]> frame;

    private double[] current = new double[96];
    private double[] spare = new double[96];

    private SphericalVoronoi(double[] sites, SiteIndex index, List<double[]> frame) {
        this.sites = sites;
        this.index = index;
        this.frame = frame;
    }

    SphericalVoronoi(double[] sites, GroundNode demand) {
        this(sites, new SiteIndex(sites, 3), frameOf(demand));
    }

    SphericalVoronoi copy() {
        return new SphericalVoronoi(sites, index.copy(), frame);
    }

    /** A square about demand that reaches less than 60° from its centre, and else the octants of the globe. */
    private static List<double[]> frameOf(GroundNode demand) {
        double[] up = demand.centre;
        double[][] axes = Geodesy.axesAt(up);
        if (demand.radius < 1) {
            double tangent = 1.01 * StrictMath.tan(Geodesy.angleOfChord(demand.radius));
            double[] square = new double[12];
            for (int k = 0; k < 4; k++) {
                double[] side = Vectors.plus(up, k == 0 || k == 3 ? tangent : -tangent, axes[0]);
                Vectors.put(Vectors.unit(Vectors.plus(side, k < 2 ? tangent : -tangent, axes[1])), square, k);
            }
            return List.of(square);
        }
        return OCTANTS;
    }

    /**
     * The sites whose bisectors bound a site's cell, and perhaps a few more; null if an earlier site is at the same
     * place, and takes the whole cell.
     */
    @Nullable
    IntList neighboursOf(int site) {
        double[] own = Vectors.at(sites, site);
        int[] nearest = index.nearest(own[0], own[1], own[2], Math.min(NEAREST, sites.length / 3));
        IntList neighbours = new IntList();
        boolean hasTwin = false;
        for (int other : nearest) {
            if (Vectors.distance(sites, other, own) > 0) {
                neighbours.add(other);
            } else {
                hasTwin |= other != site;
            }
        }
        if (hasTwin && index.nearest(own[0], own[1], own[2]) != site) {
            return null;
        }
        if (nearest.length < sites.length / 3) {
            // No other site can be nearer to a position that is within half the chord to the farthest of those.
            double chord = Vectors.distance(sites, nearest[0], own);

            double[] near = aroundSite(own, 2 * chord);
            if (near.length == 0 || !isSafe(own, cut(near, own, neighbours), chord / 2)) {
                for (double[] ring : frame) {
                    complete(ring, own, neighbours, chord / 2);
                }
            }
        }
        return neighbours;
    }

    /** A triangle about a site, whose sides are at least this far from it; none if it would be too large. */
    private static double[] aroundSite(double[] own, double reach) {
        if (!(reach > 0 && reach < 1)) {
            return new double[0];
        }
        double[][] axes = Geodesy.axesAt(own);
        double[] triangle = new double[9];
        for (int k = 0; k < 3; k++) {
            double[] side = Vectors.plus(own, k == 0 ? 2 * reach : -reach, axes[0]);
            Vectors.put(
                    Vectors.unit(Vectors.plus(side, k == 0 ? 0 : k == 1 ? 2 * reach : -2 * reach, axes[1])),
                    triangle,
                    k);
        }
        return triangle;
    }

    private boolean isSafe(double[] own, int length, double safeChord) {
        for (int at = 0; at < length; at += 3) {
            if (Vectors.distance(current, at / 3, own) > safeChord) {
                return false;
            }
        }
        return true;
    }

    /** Adds neighbours until no other site is nearer to a corner of the cell's part of a ring. */
    private void complete(double[] ring, double[] own, IntList neighbours, double safeChord) {
        int length = cut(ring, own, neighbours);
        for (int at = 0; at < length; at += 3) {
            if (Vectors.distance(current, at / 3, own) > safeChord) {
                int other = index.nearest(current[at], current[at + 1], current[at + 2]);
                if (index.distance() < NEARER * Vectors.distance(current, at / 3, own) && !has(neighbours, other)) {
                    neighbours.add(other);
                    length = cut(length, own, other);
                    at = -3;
                }
            }
        }
    }

    private static boolean has(IntList list, int value) {
        for (int at = 0; at < list.size(); at++) {
            if (list.get(at) == value) {
                return true;
            }
        }
        return false;
    }

    /** Leaves the cell's part of a ring in {@link #current}, and returns its length. */
    private int cut(double[] ring, double[] own, IntList neighbours) {
        System.arraycopy(ring, 0, current, 0, ring.length);
        int length = ring.length;
        for (int at = 0; at < neighbours.size(); at++) {
            length = cut(length, own, neighbours.get(at));
        }
        return length;
    }

    private int cut(int length, double[] own, int other) {
        if (length == 0) {
            return 0;
        }
        double[] out = spare.length < 2 * length ? new double[4 * length] : spare;
        int kept = SphericalRings.clip(current, length, Vectors.minus(own, Vectors.at(sites, other)), out);
        spare = current;
        current = out;
        return kept;
    }
}
