package org.flagstar.placement.internal.continuous.area;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.aggregate.Patches;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;
import org.jspecify.annotations.Nullable;

/** One part of a region, and what each further point on it would gain. It is filled in by one thread, and then only read. */
final class PartShare {
    /** The mean distance in a regular hexagon of area 1. */
    private static final double HEXAGON_MEAN = 0.3772;

    /** Two or three cells cannot be as round as the part that they divide. */
    private static final double[] CRAMPED = {1, 1, 1.08, 1.04};

    private final Outline outline;
    private final Patches patches;
    private final IntList own = new IntList();

    /** Its points by the greedy method or, if it got none, its best patch. */
    private final List<GreedySites.Offer> offers = new ArrayList<>();

    /** The mean distance to its centroid. */
    private final double meanFromCentre;

    private double costByFixed;
    private int count;

    PartShare(List<double[]> rings, Patches patches) {
        this.patches = patches;
        outline = new Outline(rings);
        double[] first = rings.get(0);
        double[] moments = new double[2];
        rings.forEach(ring -> RingGeometry.addMoments(ring, first[0], first[1], moments));
        double integral = 0;
        for (double[] ring : rings) {
            integral += RingGeometry.distanceIntegral(
                    ring, ring.length, first[0] + moments[0] / outline.area(), first[1] + moments[1] / outline.area());
        }
        meanFromCentre = integral / outline.area();
    }

    void addPatch(int patch, double toFixed) {
        own.add(patch);
        costByFixed += patches.area[patch] * Math.max(toFixed, patches.radius[patch]);
    }

    void addOffer(GreedySites.Offer offer) {
        offers.add(offer);
    }

    /** For a part that the greedy method has passed over. */
    void offerFirstPoint(GreedySites greedy) {
        if (offers.isEmpty()) {
            offers.add(greedy.offer(own.get(own.size() / 2)));
        }
    }

    void takePoint() {
        count++;
    }

    /**
     * The first point may serve other parts too, so its gain is the greedy method's. That method never moves a point, and
     * so sets too little store by later ones; their gain is that of an even spread.
     */
    double nextGain() {
        if (count == 0) {
            return offers.get(0).gain();
        }
        double gain = outline.area() * (meanWith(count + fixedWorth()) - meanWith(count + fixedWorth() + 1));
        // A sliver's area may be lost in rounding.
        return gain > 0 ? gain : 0;
    }

    /** How many well-placed points would serve it as the fixed sites do, if that is one at least. */
    private double fixedWorth() {
        double root = meanFromCentre * outline.area() / costByFixed;
        return root > 1 ? root * root : 0;
    }

    /** The lesser of two estimates: as if all cells had its shape, and as if they stood in a row along its boundary. */
    private double meanWith(double points) {
        double alongRow = outline.perimeter() / (8 * points);
        double inRow = Math.sqrt(HEXAGON_MEAN * HEXAGON_MEAN * outline.area() / points + alongRow * alongRow);
        return Math.min(
                inRow, meanFromCentre / Math.sqrt(points) * (points < CRAMPED.length ? CRAMPED[(int) points] : 1));
    }

    /** Its points: a lattice where there is room, and else positions of equal areas, or the greedy ones if asked, or among fixed sites. */
    double[] points(boolean asGreedy, @Nullable Triangulation fixedMesh, Rng rng) {
        double[] xy = !asGreedy && count >= RegionStarts.FEWEST_IN_LATTICE
                ? RegionStarts.lattice(outline, count, fixedMesh, rng)
                : new double[0];
        if (xy.length == 2 * count) {
            return xy;
        }
        double[] areaUpTo = new double[own.size()];
        Arrays.setAll(areaUpTo, i -> patches.area[own.get(i)] + (i == 0 ? 0 : areaUpTo[i - 1]));
        xy = new double[2 * count];
        for (int point = 0; point < count; point++) {
            boolean isGreedy = point < offers.size() && (asGreedy || count == 1 || fixedWorth() > 0);
            int patch = isGreedy
                    ? offers.get(point).patch()
                    : own.get(Patches.indexAt((point + rng.between(0.4, 0.6)) / count, areaUpTo));
            // A slight jitter parts points that coincide, and makes each start another.
            for (int c = 0; c < 2; c++) {
                xy[2 * point + c] =
                        patches.xy[2 * patch + c] + 0.05 * Math.sqrt(patches.area[patch]) * rng.between(-1, 1);
            }
        }
        return xy;
    }
}
