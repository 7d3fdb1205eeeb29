package org.flagstar.placement.internal.continuous.area;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.Patches;
import org.flagstar.placement.internal.aggregate.WeightedPoints;
import org.flagstar.placement.internal.continuous.weber.PointsSpace;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.outline.SiteOrder;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * First arrangements in a region of many parts. No descent carries a point over water, and a perturbation carries only one
 * or two, so a start must already have the right number on each part. Safe to share between threads.
 */
final class PartStarts {
    /** With no more parts than this, perturbations do mend the counts, unless there are many points. */
    private static final int FEW_PARTS = 40;

    private static final int FEW_POINTS = 300;

    /** With more points, there are too many patches to share them out by. */
    private static final int MOST_POINTS = 200_000;

    private static final int PATCHES_PER_SITE = 8;
    private static final int MOST_PATCHES = 400_000;

    /** A descent among weighted points takes as long as a whole round of others, so only these starts have one. */
    private static final int DISCRETE_STARTS = 8;

    private static final int DISCRETE_EVERY = 32;
    private static final double DISCRETE_SHARE = 0.2;
    private static final int DISCRETE_STEPS = 800;

    private final int count;
    private final @Nullable Triangulation fixedMesh;
    private final List<PartShare> shares = new ArrayList<>();
    private final double spacing;
    private final double jitter;

    /** The region as weighted points, if its parts outnumber the sites, or its holes nearly do. */
    private final @Nullable PointsSpace asPoints;

    private PartStarts(
            Outline outline, List<List<double[]>> parts, SiteOrder sites, @Nullable Triangulation fixedMesh) {
        this.fixedMesh = fixedMesh;
        count = sites.free();
        int wanted = Math.max(2 * count, Math.min(MOST_PATCHES, 200 + PATCHES_PER_SITE * sites.total()));
        Patches patches = new Patches(outline, parts, parts.size() + wanted, 0);
        CostEstimate byFixed = new CostEstimate(patches, sites.fixed(), sites.radius());
        parts.forEach(rings -> shares.add(new PartShare(rings, patches)));
        for (int patch = 0; patch < patches.count(); patch++) {
            shares.get(patches.part[patch]).addPatch(patch, byFixed.distance(patch));
        }
        GreedySites greedy = new GreedySites(patches, byFixed);
        for (GreedySites.Offer offer : greedy.pick(Math.min(count, patches.count()))) {
            shares.get(patches.part[offer.patch()]).addOffer(offer);
        }
        shares.forEach(share -> share.offerFirstPoint(greedy));
        shareOut();
        spacing = 2 * greedy.meanDistance();
        jitter = 1e-3 * Math.min(spacing, outline.area() / outline.perimeter());
        if (parts.size() > count
                || (isMesh(outline, parts) && 2 * outline.rings().size() > count)) {
            Patches coarse = new Patches(outline, parts, parts.size() + 3 * wanted, spacing / 4);
            asPoints =
                    new PointsSpace(WeightedPoints.of(coarse.xy, coarse.area), count, sites.fixed(), outline::confine);
        } else {
            asPoints = null;
        }
    }

    /** Each point goes to the part where it gains most. */
    private void shareOut() {
        PriorityQueue<Integer> queue = new PriorityQueue<>(
                Comparator.<Integer>comparingDouble(part -> -shares.get(part).nextGain())
                        .thenComparingInt(part -> part));
        IntStream.range(0, shares.size()).forEach(queue::add);
        for (int point = 0; point < count; point++) {
            int part = queue.remove();
            shares.get(part).takePoint();
            queue.add(part);
        }
    }

    /** Null if the region has no need of them. */
    static @Nullable PartStarts of(Outline outline, SiteOrder sites, @Nullable Triangulation fixedMesh) {
        List<List<double[]>> parts = outline.parts();
        boolean hasMainland = false;
        for (List<double[]> part : parts) {
            hasMainland |= 2 * RingGeometry.area(part.get(0), part.get(0).length) > outline.area();
        }
        boolean isNeeded =
                parts.size() > FEW_PARTS || isMesh(outline, parts) || (!hasMainland && sites.free() > FEW_POINTS);
        return isNeeded && sites.free() <= MOST_POINTS ? new PartStarts(outline, parts, sites, fixedMesh) : null;
    }

    /** Whether many holes take up much of it, as blocks do among streets. Its best points are then at the crossings. */
    private static boolean isMesh(Outline outline, List<List<double[]>> parts) {
        double withHoles = parts.stream()
                .mapToDouble(part -> RingGeometry.area(part.get(0), part.get(0).length))
                .sum();
        return outline.rings().size() - parts.size() > FEW_PARTS && withHoles > 1.5 * outline.area();
    }

    /** The usual distance between neighbours. */
    double spacing() {
        return spacing;
    }

    double[] start(int number, Rng rng) {
        double[] xy = shares.stream()
                .flatMapToDouble(share -> Arrays.stream(share.points(number % 4 == 2, fixedMesh, rng)))
                .toArray();
        if (asPoints == null || (number >= DISCRETE_STARTS && number % DISCRETE_EVERY != 0)) {
            return xy;
        }
        return hopped(asPoints, number % 4 == 1 ? asPoints.start(number / 4, rng) : xy, rng);
    }

    /** Now and then, a perturbation that takes many points to other parts. */
    Optional<double[]> perturb(double[] variables, Rng rng) {
        return asPoints != null && rng.chance(DISCRETE_SHARE)
                ? Optional.of(hopped(asPoints, asPoints.perturb(variables, rng), rng))
                : Optional.empty();
    }

    /** Among weighted points, a descent does carry a site over water. */
    private double[] hopped(PointsSpace points, double[] from, Rng rng) {
        StoppingRule rule = new StoppingRule(0, Double.MAX_VALUE, DISCRETE_STEPS, (work, value) -> false);
        double[] xy = points.newDescent(Workers.serial())
                .descend(from, rule)
                .variables()
                .clone();
        // Sites that serve nothing may coincide.
        Arrays.setAll(xy, i -> xy[i] + jitter * rng.between(-1, 1));
        return xy;
    }

    /** Whether some trials begin with a descent among weighted points. */
    boolean hops() {
        return asPoints != null;
    }
}
