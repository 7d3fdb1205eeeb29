package org.flagstar.placement.internal.continuous.area;

import java.util.Arrays;

/**
 * The map from a symmetric arrangement's variables to its points, about (0, 0). The variables are one point of each
 * orbit, a seed. A seed lies on a mirror just when that coordinate is exactly 0, so the variables alone say how many do.
 */
public enum SymmetryGroup {
    /** (x, y) and (−x, y). */
    MIRROR_X(true, false),
    /** (x, y) and (x, −y). */
    MIRROR_Y(false, true),
    MIRROR_BOTH(true, true),
    /** (x, y) and (−x, −y). */
    HALF_TURN(false, false);

    private final boolean mirrorsX;
    private final boolean mirrorsY;

    SymmetryGroup(boolean mirrorsX, boolean mirrorsY) {
        this.mirrorsX = mirrorsX;
        this.mirrorsY = mirrorsY;
    }

    /** Whether the sign of a coordinate, 0 for x and 1 for y, can change by itself. */
    boolean mirrors(int coordinate) {
        return coordinate == 0 ? mirrorsX : mirrorsY;
    }

    /** Whether the seeds need only this coordinate's positive half. */
    boolean halves(int coordinate) {
        return this == HALF_TURN ? coordinate == 1 : mirrors(coordinate);
    }

    /** Whether the centre is the only position that is its own orbit, so that an odd count must have a point there. */
    boolean needsCentre() {
        return mirrorsX == mirrorsY;
    }

    int order() {
        return this == MIRROR_BOTH ? 4 : 2;
    }

    int orbitSize(double x, double y) {
        if (this == HALF_TURN) {
            return x == 0 && y == 0 ? 1 : 2;
        }
        return (mirrorsX && x != 0 ? 2 : 1) * (mirrorsY && y != 0 ? 2 : 1);
    }

    int pointCount(double[] seeds) {
        int count = 0;
        for (int at = 0; at < seeds.length; at += 2) {
            count += orbitSize(seeds[at], seeds[at + 1]);
        }
        return count;
    }

    /** Whether symmetry holds this variable at 0. */
    boolean pins(double[] seeds, int variable) {
        int at = variable & ~1;
        return this == HALF_TURN ? seeds[at] == 0 && seeds[at + 1] == 0 : mirrors(variable & 1) && seeds[variable] == 0;
    }

    /**
     * For each coordinate of each point, the variable that it copies, or that number's complement if it is negated. The
     * seeds come first, and then one image of them after another, so that neighbours stay together.
     */
    int[] sources(double[] seeds) {
        int[] sources = new int[2 * pointCount(seeds)];
        int length = 0;
        for (int flips = 0; flips < 4; flips++) {
            boolean flipsX = (flips & 1) != 0;
            boolean flipsY = (flips & 2) != 0;
            for (int at = 0; at < seeds.length; at += 2) {
                boolean isNew = this == HALF_TURN
                        ? flips == 0 || (flips == 3 && !pins(seeds, at))
                        : (!flipsX || (mirrorsX && seeds[at] != 0)) && (!flipsY || (mirrorsY && seeds[at + 1] != 0));
                if (isNew) {
                    sources[length++] = flipsX ? ~at : at;
                    sources[length++] = flipsY ? ~(at + 1) : at + 1;
                }
            }
        }
        return sources;
    }

    /** All the points of the seeds' orbits. */
    public double[] points(double[] seeds) {
        int[] sources = sources(seeds);
        double[] xy = new double[sources.length];
        Arrays.setAll(xy, i -> copy(seeds, sources[i]));
        return xy;
    }

    static double copy(double[] seeds, int source) {
        return source >= 0 ? seeds[source] : -seeds[~source];
    }
}
