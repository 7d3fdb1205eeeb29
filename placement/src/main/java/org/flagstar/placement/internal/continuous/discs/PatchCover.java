package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.aggregate.HexLattice;
import org.flagstar.placement.internal.aggregate.Patches;
import org.flagstar.placement.internal.discrete.cover.CoverSearch;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.geometry.outline.Confinement;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * A density as patches that are small beside a radius, with a candidate site at each: the maximal covering problem that guides
 * the search for discs. What the fixed sites cover is left out. Safe to share between threads.
 */
final class PatchCover {
    /** The radius of a patch, as a share of the discs' radius. It is halved while there is room, but stays over the second. */
    private static final double FINE = 0.3;

    private static final double FINEST = 0.05;

    private static final int PATCHES_PER_SITE = 50;
    private static final int LEAST_PATCHES = 20_000;
    private static final int MOST_PATCHES = 200_000;

    /** How many entries the table may have. With more, only some of the patches get a candidate. */
    private static final double MOST_ENTRIES = 3e6;

    /** The swaps of a start may make so many looks at the table for each site. */
    private static final double SWAP_WORK = 6e5;

    final double radius;
    final double[] xy;
    private final double[] weights;
    private final SiteIndex index;
    private final double[] candidates;
    private final CoverTable table;

    PatchCover(DensityTask task, double radius) {
        this.radius = radius;
        double[] fixed = task.sites.fixed();
        ToDoubleFunction<Patch> toFixed =
                fixed.length == 0 ? patch -> Double.POSITIVE_INFINITY : distanceTo(new SiteIndex(fixed, 2));
        int most = (int) Math.min(MOST_PATCHES, LEAST_PATCHES + (long) PATCHES_PER_SITE * task.count);
        Predicate<Patch> matters = patch -> toFixed.applyAsDouble(patch) + patch.radius() > radius
                && task.allowed.signedDistance(patch.x(), patch.y()) - patch.radius() < radius;
        Patch[] fine = {};
        for (double size = FINE; size > FINEST && 2 * fine.length < most; size /= 2) {
            fine = AggregatedDemand.heaviestFirst(task.whole(), size * radius, most, matters);
        }
        Patch[] open = Arrays.stream(fine)
                .filter(patch -> toFixed.applyAsDouble(patch) > radius || patch.radius() > radius)
                .toArray(Patch[]::new);
        Patch[] kept = open.length > 0
                ? open
                : fine.length > 0 ? fine : new Patch[] {task.whole().patch()};
        double[] centroids = AggregatedDemand.centroids(kept);
        int[] order = HilbertOrder.of(centroids);
        xy = PointList.select(centroids, order);
        // Of a patch that is still larger than a disc, one site covers only a part.
        weights = Arrays.stream(order)
                .mapToDouble(
                        at -> kept[at].weight() * Math.min(1, Math.PI * radius * radius / DensityTask.areaOf(kept[at])))
                .toArray();
        index = new SiteIndex(xy, 2);
        double length = IntStream.range(0, 100)
                .map(sample -> covered(xy, (int) ((long) sample * weights.length / 100)).length)
                .average()
                .orElseThrow();
        int stride = (int) Math.ceil(length * weights.length / MOST_ENTRIES);
        candidates = PointList.select(
                xy,
                IntStream.range(0, weights.length)
                        .filter(at -> at % stride == 0)
                        .toArray());
        new Confinement(task.allowed, candidates.length / 2, 0).project(candidates, 0, candidates.length);
        int[][] columns = new int[candidates.length / 2][];
        Arrays.setAll(columns, column -> covered(candidates, column));
        table = CoverTable.ofColumns(columns, weights);
    }

    private static ToDoubleFunction<Patch> distanceTo(SiteIndex sites) {
        return patch -> {
            sites.nearest(patch.x(), patch.y(), 0);
            return sites.distance();
        };
    }

    /** The patches whose centroids one of some sites covers, in rising order. */
    private int[] covered(double[] sites, int site) {
        IntList near = new IntList();
        index.within(sites[2 * site], sites[2 * site + 1], 0, radius, near::add);
        int[] patches = near.toArray();
        Arrays.sort(patches);
        return patches;
    }

    /** The greedy choice of candidates, after some swaps if they are wanted. */
    double[] greedy(int count, boolean swaps, Rng rng) {
        CoverSearch search = new CoverSearch(table, new int[0], rng);
        search.grow(count, 0);
        if (swaps) {
            search.improve(0, false, WorkBudget.of(Math.min(1e8, 1e6 + SWAP_WORK * count), () -> false));
        }
        return resized(PointList.select(candidates, search.picks()), count, 0, rng);
    }

    /** The heaviest points of a lattice, whose discs are between just covering the plane and not overlapping. */
    double[] lattice(int count, Rng rng) {
        Sites points = HexLattice.random(rng).heaviest(xy, weights, radius * rng.between(1.75, 1.95));
        return resized(points.where(point -> point < count).xy(), count, 0, rng);
    }

    /** Opens sites where they gain much, and closes those of the old ones that lose least: so many more than the count needs. */
    double[] resized(double[] sites, int count, int exchanges, Rng rng) {
        int old = sites.length / 2;
        int opened = Math.max(0, count - old) + exchanges;
        int[][] columns = new int[old + opened][];
        int[] covers = new int[weights.length];
        double[] all = Arrays.copyOf(sites, 2 * columns.length);
        double[] uncoveredUpTo = new double[weights.length];
        int draws = 1 + rng.below(opened > 4 ? 60 : 20) + (opened > 4 ? 20 : 0);
        for (int site = 0; site < columns.length; site++) {
            for (int patch = 0; site == old && patch < weights.length; patch++) {
                uncoveredUpTo[patch] =
                        (patch == 0 ? 0 : uncoveredUpTo[patch - 1]) + (covers[patch] == 0 ? 1 : 1e-9) * weights[patch];
            }
            if (site >= old) {
                System.arraycopy(candidates, 2 * promising(draws, covers, uncoveredUpTo, rng), all, 2 * site, 2);
            }
            columns[site] = covered(all, site);
            Arrays.stream(columns[site]).forEach(patch -> covers[patch]++);
        }
        // Only the old sites are columns here, and the rows that the new ones cover have no weight.
        double[] left = weights.clone();
        Arrays.stream(columns, old, columns.length).flatMapToInt(Arrays::stream).forEach(patch -> left[patch] = 0);
        CoverSearch search = new CoverSearch(
                CoverTable.ofColumns(Arrays.copyOf(columns, old), left),
                IntStream.range(0, old).toArray(),
                rng);
        while (search.count() + opened > count) {
            search.shrink();
        }
        return PointList.joined(PointList.select(all, search.picks()), Arrays.copyOfRange(all, 2 * old, all.length));
    }

    /** Of some candidates beside patches that are drawn by their uncovered weight, the one that gains most. */
    private int promising(int draws, int[] covers, double[] uncoveredUpTo, Rng rng) {
        int best = rng.below(table.columns());
        double most = 0;
        for (int draw = 0; draw < draws; draw++) {
            int[] near = table.columnsOf(Patches.indexAt(rng.unit(), uncoveredUpTo));
            int column = near.length > 0 ? near[rng.below(near.length)] : best;
            double gain = 0;
            for (int patch : table.rowsOf(column)) {
                gain += covers[patch] == 0 ? weights[patch] : 0;
            }
            best = gain > most ? column : best;
            most = Math.max(most, gain);
        }
        return best;
    }
}
