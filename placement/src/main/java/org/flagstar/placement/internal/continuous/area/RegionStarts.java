package org.flagstar.placement.internal.continuous.area;

import java.util.Arrays;
import java.util.Optional;
import org.flagstar.placement.internal.aggregate.Patches;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.outline.SiteOrder;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.jspecify.annotations.Nullable;

/** First arrangements in a region of any shape. Safe to share between threads. */
final class RegionStarts {
    /** Adding points one by one costs their number times the patches'. */
    private static final int MOST_ADDED_SINGLY = 300;

    /** With fewer points, nearly every cell is on the boundary and a lattice is no help. */
    static final int FEWEST_IN_LATTICE = 12;

    /** Where the boundary is this many spacings long for each point, the region is too thin to hold a lattice. */
    private static final double THIN = 8;

    private final Outline outline;
    private final SiteOrder sites;
    private final Patches patches;
    private final CostEstimate byFixed;
    private final @Nullable Triangulation fixedMesh;
    private final @Nullable PartStarts byPart;

    RegionStarts(Outline outline, SiteOrder sites, Patches patches) {
        this.outline = outline;
        this.sites = sites;
        this.patches = patches;
        byFixed = new CostEstimate(patches, sites.fixed(), sites.radius());
        Triangulation mesh = new Triangulation(sites.fixed().length / 2, sites.radius());
        fixedMesh = sites.fixed().length > 0 && mesh.build(sites.fixed()) ? mesh : null;
        byPart = PartStarts.of(outline, sites, fixedMesh);
    }

    /** The usual distance between neighbours, which in a thin or scattered region exceeds the root of a cell's area. */
    double spacing() {
        double even = Math.sqrt(outline.area() / sites.total());
        if (byPart != null) {
            return Math.max(even, byPart.spacing());
        }
        if (sites.total() > Schedule.MOST_PERTURBED) {
            return Math.max(even, outline.perimeter() / (8.0 * sites.total()));
        }
        double[] sample = sites.withFixed(start(0, new Rng(0, 0)));
        return Math.max(even, 2 * new CostEstimate(patches, sample, sites.radius()).total() / outline.area());
    }

    /** So many points of a hexagonal lattice; none if the region is too thin for one. */
    static double[] lattice(Outline outline, int count, @Nullable Triangulation fixedMesh, Rng rng) {
        double[] even = outline.perimeter() < THIN * count * Math.sqrt(outline.area() / count)
                ? new Honeycomb(outline, fixedMesh, rng).points(count)
                : new double[0];
        return even.length > 0 ? Arrays.copyOf(even, 2 * count) : even;
    }

    double[] start(int number, Rng rng) {
        // Parts that lie close together are nearly one area, so the starts of one keep a turn.
        if (byPart != null && number % 4 != 3) {
            return HilbertOrder.sorted(byPart.start(number, rng));
        }
        int count = sites.free();
        double spacing = Math.sqrt(outline.area() / count);
        boolean canAddSingly = count <= MOST_ADDED_SINGLY;
        if (canAddSingly && (count < FEWEST_IN_LATTICE || number % (2 + count / 25) == 0)) {
            return HilbertOrder.sorted(addedSingly(rng));
        }
        double[] even = lattice(outline, count, fixedMesh, rng);
        double[] xy = even.length > 0 ? even : alongCurve(spacing, rng);
        serveIslands(xy, spacing);
        return HilbertOrder.sorted(xy);
    }

    /** Greedy k-means++ (Arthur and Vassilvitskii, 2007), which finds the islands and the gaps between fixed sites. */
    private double[] addedSingly(Rng rng) {
        CostEstimate estimate = byFixed.copy();
        double[] xy = new double[2 * sites.free()];
        int draws = 1 + rng.below(4);
        for (int at = 0; at < xy.length; at += 2) {
            estimate.addSite(draws, rng, xy, at);
        }
        return xy;
    }

    /** Sends the last points to any islands that an even spread leaves far from a point. */
    private void serveIslands(double[] xy, double evenSpacing) {
        // In a thin strip the points stand in one row between its two banks.
        double spacing = Math.max(evenSpacing, outline.perimeter() / (2.0 * sites.free()));
        CostEstimate estimate = new CostEstimate(patches, sites.withFixed(HilbertOrder.sorted(xy)), sites.radius());
        // About what an even spread loses for each point that it gives up.
        double worthAPoint = 0.2 * spacing * outline.area() / sites.free();
        for (int patch = 0, at = xy.length - 2; patch < patches.count() && at > xy.length / 2; patch++) {
            double distance = estimate.distance(patch);
            if (distance > 1.5 * spacing && distance * nearbyArea(patch, distance / 3) > worthAPoint) {
                estimate.addSiteAt(patch);
                System.arraycopy(patches.xy, 2 * patch, xy, at, 2);
                at -= 2;
            }
        }
    }

    /** The area of the patches that follow this one along the curve without leaving the given reach. */
    private double nearbyArea(int first, double reach) {
        double area = 0;
        for (int patch = first; patch < patches.count(); patch++) {
            double dx = patches.xy[2 * patch] - patches.xy[2 * first];
            double dy = patches.xy[2 * patch + 1] - patches.xy[2 * first + 1];
            if (dx * dx + dy * dy > reach * reach) {
                break;
            }
            area += patches.area[patch];
        }
        return area;
    }

    /**
     * Equal areas along the Hilbert curve, which fits any shape. The jitter parts points that coincide with each other
     * or with a fixed site.
     */
    private double[] alongCurve(double spacing, Rng rng) {
        int count = sites.free();
        Patches fine = count <= MOST_ADDED_SINGLY
                ? patches
                : new Patches(outline, Math.max(count, Math.min(8 * count, 400_000)));
        double[] xy = new double[2 * count];
        double jitter = 0.01 * Math.min(spacing, outline.area() / outline.perimeter());
        // The last points are the ones given away, so they are taken from all over.
        int stride = (int) Math.sqrt(count) + 1;
        int at = 0;
        for (int first = 0; first < stride; first++) {
            for (int point = first; point < count; point += stride, at += 2) {
                fine.spotAt((point + rng.between(0.45, 0.55)) / count, xy, at);
                xy[at] += jitter * rng.between(-1, 1);
                xy[at + 1] += jitter * rng.between(-1, 1);
            }
        }
        return xy;
    }

    /** As {@link PartStarts#perturb}. */
    Optional<double[]> hop(double[] variables, Rng rng) {
        return byPart == null ? Optional.empty() : byPart.perturb(variables, rng);
    }

    boolean hops() {
        return byPart != null && byPart.hops();
    }
}
