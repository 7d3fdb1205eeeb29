package org.flagstar.placement.internal.continuous.area;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * The seeds of a symmetric arrangement while it is being changed. Its moves put points on a mirror or take them off,
 * which no descent can do. Not thread-safe.
 */
final class Seeds {
    /** A point goes to the worst served of this many random positions, or from the most crowded of this many seeds. */
    private static final int TRIES = 6;

    /** How far from a mirror, in spacings, a point on it is split into two. */
    private static final double SPLIT = 0.3;

    private final SymmetryGroup group;
    private final Box box;
    private final double spacing;
    private final Rng rng;
    private final List<double[]> seeds = new ArrayList<>();

    Seeds(SymmetryGroup group, Box box, double spacing, Rng rng) {
        this.group = group;
        this.box = box;
        this.spacing = spacing;
        this.rng = rng;
    }

    /** Adds each point as a seed; those within {@code reach} of a mirror go onto it. The centre is left out. */
    Seeds addAll(double[] xy, double reach) {
        for (int at = 0; at < xy.length; at += 2) {
            add(xy[at], xy[at + 1], reach);
        }
        return this;
    }

    /** Adds the points that lie in the seeds' part of the box, or within {@code reach} of it. */
    Seeds addOwnPart(double[] xy, double reach) {
        for (int at = 0; at < xy.length; at += 2) {
            double x = xy[at];
            double y = xy[at + 1];
            boolean isOwn = group == SymmetryGroup.HALF_TURN
                    ? (Math.abs(y) <= reach ? x > reach : y > 0)
                    : (!group.mirrors(0) || x >= -reach) && (!group.mirrors(1) || y >= -reach);
            if (isOwn) {
                add(x, y, reach);
            }
        }
        return this;
    }

    private void add(double x, double y, double reach) {
        double[] seed = {x, y};
        for (int c = 0; c < 2; c++) {
            if (group.mirrors(c)) {
                seed[c] = Math.abs(seed[c]) <= reach ? 0 : Math.abs(seed[c]);
            }
        }
        if (!group.needsCentre() || size(seed) > 1) {
            seeds.add(seed);
        }
    }

    /** Makes one change of any kind, whatever it does to the count. */
    Seeds upset() {
        change(rng.chance(0.5) || seeds.isEmpty() ? group.order() : -group.order());
        return this;
    }

    /** Adds, removes, splits and merges until the orbits have exactly this many points, and gives the variables. */
    double[] withCount(int count) {
        boolean hasCentre = group.needsCentre() && count % 2 == 1;
        int missing = count - (hasCentre ? 1 : 0);
        for (double[] seed : seeds) {
            missing -= size(seed);
        }
        while (missing != 0) {
            missing -= change(missing);
        }
        double[] xy = new double[2 * (seeds.size() + (hasCentre ? 1 : 0))];
        for (int i = 0; i < seeds.size(); i++) {
            System.arraycopy(seeds.get(i), 0, xy, 2 * i, 2);
        }
        return HilbertOrder.sorted(xy);
    }

    private int size(double[] seed) {
        return group.orbitSize(seed[0], seed[1]);
    }

    /** Tries one random change towards so many more points, never past them, and returns how many it made. */
    private int change(int wanted) {
        int mirror = group.mirrors(0) && (!group.mirrors(1) || rng.chance(0.5)) ? 0 : 1;
        boolean onMirror = group != SymmetryGroup.HALF_TURN && rng.chance(0.4);
        if (wanted > 0) {
            if (onMirror && rng.chance(0.5)) {
                return split(mirror);
            }
            return onMirror || wanted >= group.order() ? addInGap(onMirror ? mirror : -1) : 0;
        }
        return onMirror ? merge(mirror) : removeCrowded(-wanted);
    }

    private int addInGap(int mirror) {
        double[] best = new double[2];
        double widest = -1;
        for (int i = 0; i < TRIES; i++) {
            double[] position = new double[2];
            box.sample(rng, position, 0);
            for (int c = 0; c < 2; c++) {
                position[c] = c == mirror ? 0 : group.mirrors(c) ? Math.abs(position[c]) : position[c];
            }
            double room = room(position, -1);
            if (room > widest) {
                widest = room;
                best = position;
            }
        }
        seeds.add(best);
        return size(best);
    }

    private int split(int mirror) {
        List<double[]> onIt = seeds.stream().filter(seed -> seed[mirror] == 0).toList();
        if (onIt.isEmpty()) {
            return 0;
        }
        double[] seed = onIt.get(rng.below(onIt.size()));
        seed[mirror] = SPLIT * Math.min(spacing, mirror == 0 ? box.width() : box.height());
        return size(seed) / 2;
    }

    /** Takes one of the seeds nearest to the mirror onto it. */
    private int merge(int mirror) {
        double[] chosen = null;
        double least = Double.POSITIVE_INFINITY;
        for (double[] seed : seeds) {
            double distance = seed[mirror] + spacing * rng.between(0, 0.7);
            if (size(seed) == group.order() && distance < least) {
                least = distance;
                chosen = seed;
            }
        }
        if (chosen == null) {
            return 0;
        }
        chosen[mirror] = 0;
        return -size(chosen);
    }

    private int removeCrowded(int most) {
        int chosen = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 1 + rng.below(TRIES); i > 0; i--) {
            int index = rng.below(seeds.size());
            double room = room(seeds.get(index), index);
            if (size(seeds.get(index)) <= most && room < least) {
                least = room;
                chosen = index;
            }
        }
        return chosen < 0 ? 0 : -size(seeds.remove(chosen));
    }

    /** The squared distance to the nearest other seed or, for a half turn, to its image. */
    private double room(double[] position, int ignored) {
        double least = Double.MAX_VALUE;
        for (int i = 0; i < seeds.size(); i++) {
            double[] seed = seeds.get(i);
            if (i != ignored) {
                least = Math.min(least, squared(seed[0] - position[0], seed[1] - position[1]));
            }
            if (group == SymmetryGroup.HALF_TURN) {
                least = Math.min(least, squared(seed[0] + position[0], seed[1] + position[1]));
            }
        }
        return least;
    }

    private static double squared(double dx, double dy) {
        return dx * dx + dy * dy;
    }
}
