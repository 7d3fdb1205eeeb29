package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import java.util.PriorityQueue;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Points that truly have demand, from all over it and from its corners. Whatever covers the demand covers them,
 * so they give bounds as well as starts. Immutable.
 */
final class Witnesses {
    private static final int PER_SITE = 8;
    private static final int MOST_PATCHES = 200_000;

    final double[] xy;
    private final SiteIndex index;

    /** From each to its nearest fixed site; infinite if there is none. */
    private final double[] toFixed;

    /** The witnesses of a farthest-first traversal, and how far each was from all before it. */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and they are never compared.
    record Traversal(double[] xy, double[] gaps) {}

    /** Enough for so many sites in all. */
    Witnesses(DiscTask task, int sites) {
        int patches = (int) Math.min(MOST_PATCHES, 200 + (long) PER_SITE * sites);
        xy = HilbertOrder.sorted(task.samples(patches));
        index = new SiteIndex(xy, 2);
        toFixed = new double[xy.length / 2];
        Arrays.fill(toFixed, Double.POSITIVE_INFINITY);
        if (task.sites.fixed().length > 0) {
            SiteIndex fixed = new SiteIndex(task.sites.fixed(), 2);
            for (int i = 0; i < toFixed.length; i++) {
                fixed.nearest(xy[2 * i], xy[2 * i + 1], 0);
                toFixed[i] = fixed.distance();
            }
        }
    }

    /** So many sites: the first of some points that keep a distance from the fixed sites, and then random witnesses. */
    double[] completed(Sites points, int count, double clearance, Rng rng) {
        SiteIndex own = index.copy();
        double[] clear = points.where(point ->
                        toFixed[own.nearest(points.xy()[2 * point], points.xy()[2 * point + 1], 0)] > clearance)
                .xy();
        double[] sites = Arrays.copyOf(clear, 2 * count);
        for (int at = clear.length; at < sites.length; at += 2) {
            System.arraycopy(xy, 2 * rng.below(count()), sites, at, 2);
        }
        return sites;
    }

    int count() {
        return toFixed.length;
    }

    /**
     * Takes the witness that is farthest from those taken, again and again (Gonzalez, 1985).
     *
     * @param fixedFactor how many times its length the way to a fixed site counts
     * @param least it ends before a gap that is no more than this
     */
    Traversal traverse(int most, double fixedFactor, double least, Rng rng) {
        double[] gaps = new double[count()];
        Arrays.setAll(gaps, i -> fixedFactor * toFixed[i]);
        PriorityQueue<Entry> queue = new PriorityQueue<>();
        int offset = rng.below(gaps.length);
        for (int i = 0; i < gaps.length; i++) {
            queue.add(new Entry(gaps[i], i, (i + offset) % gaps.length));
        }
        IntList taken = new IntList();
        double[] gapsThen = new double[Math.min(most, gaps.length)];
        while (taken.size() < gapsThen.length
                && !queue.isEmpty()
                && queue.element().gap() > least) {
            Entry next = queue.remove();
            if (next.gap() > gaps[next.witness()]) {
                queue.add(new Entry(gaps[next.witness()], next.witness(), next.rank()));
                continue;
            }
            gapsThen[taken.size()] = next.gap();
            taken.add(next.witness());
            double x = xy[2 * next.witness()];
            double y = xy[2 * next.witness() + 1];
            index.within(x, y, 0, next.gap(), i -> gaps[i] = Math.min(gaps[i], distance(i, x, y)));
        }
        return new Traversal(Sites.at(xy).select(taken.toArray()).xy(), Arrays.copyOf(gapsThen, taken.size()));
    }

    private double distance(int witness, double x, double y) {
        double dx = xy[2 * witness] - x;
        double dy = xy[2 * witness + 1] - y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    private record Entry(double gap, int witness, int rank) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return gap != other.gap ? Double.compare(other.gap, gap) : Integer.compare(rank, other.rank);
        }
    }
}
