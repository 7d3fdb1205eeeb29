package org.flagstar.placement.internal.continuous.repulsion;

import java.util.Comparator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.locationtech.jts.geom.Geometry;

/**
 * Fits sites that are jammed into their region, by monotonic basin hopping (Grosso, Jamali, Locatelli and Schoen,
 * 2010). Each hop shakes all the sites or moves some into holes, pushes them apart, and is kept if less overlap is
 * left. Not thread-safe.
 *
 * @param places positions that are spread over the region, among which holes are sought
 */
public record DiscPacking(ElasticSites elastic, double[] places, Rng rng) {
    /** Sites count as fitting if the root of their energy is below this share of the spacing. */
    private static final double FITS = 1e-8;

    /** The most places that are compared for one hole. More finds larger holes, and varies less. */
    private static final int HOLE_TOURNAMENT = 50;

    /** Each bisection halves the doubt about the spacing that fits, and costs a push. */
    private static final int BISECTIONS = 9;

    public static boolean fits(LocalMinimum pushed, double spacing) {
        return Math.sqrt(pushed.value()) <= FITS * spacing;
    }

    /** The sites with the least overlap that it finds. The work is counted in evaluations of one site. */
    public LocalMinimum packed(double[] start, double spacing, WorkBudget budget) {
        LocalMinimum best = elastic.pushed(start, spacing);
        while (!fits(best, spacing) && !budget.isOver()) {
            LocalMinimum next = elastic.pushed(perturbed(best.variables(), spacing), spacing);
            budget.spend(next.work() * ((start.length + elastic.fixed().length) / 3L));
            best = next.value() < best.value() ? next : best;
        }
        return best;
    }

    /** Shakes the sites, or moves the most crowded of them to places that are far from all others. */
    public double[] perturbed(double[] sites, double spacing) {
        if (rng.chance(0.5)) {
            return elastic.shaken(sites, spacing * rng.uniform(0.1, 0.8), rng);
        }
        int count = sites.length / 3;
        SiteIndex index = new SiteIndex(PointList.joined(sites, elastic.fixed()), 3);
        double[] moved = sites.clone();
        for (int moves = 1 + rng.nextInt(1 + count / 50); moves > 0; moves--) {
            int site = IntStream.generate(() -> rng.nextInt(count))
                    .limit(1 + rng.nextInt(HOLE_TOURNAMENT))
                    .boxed()
                    .min(Comparator.comparingDouble(one -> clearance(index, sites, one, one)))
                    .orElseThrow();
            Vectors.put(hole(index, spacing), moved, site);
        }
        return moved;
    }

    /** Adds so many sites, in holes between the others. */
    public double[] withMore(double[] sites, int more, double spacing) {
        SiteIndex index = new SiteIndex(PointList.joined(sites, elastic.fixed()), 3);
        return Stream.generate(() -> hole(index, spacing)).limit(more).reduce(sites, PointList::joined);
    }

    private double[] hole(SiteIndex index, double spacing) {
        int hole = IntStream.generate(() -> rng.nextInt(places.length / 3))
                .limit(1 + rng.nextInt(HOLE_TOURNAMENT))
                .boxed()
                .max(Comparator.comparingDouble(place -> clearance(index, places, place, -1)))
                .orElseThrow();
        return elastic.shaken(Vectors.at(places, hole), 0.01 * spacing, rng);
    }

    private static double clearance(SiteIndex index, double[] positions, int at, int ignored) {
        return index.distanceToOther(positions[3 * at], positions[3 * at + 1], positions[3 * at + 2], ignored);
    }

    /** The share of a spacing that jammed sites can be pushed to keep, by bisection. */
    public double fittingShare(double[] jammed, double spacing) {
        double high = 1;
        double low = 0.5;
        for (;
                low > FITS
                        && !fits(
                                elastic.pushed(elastic.shaken(jammed, 0.01 * low * spacing, rng), low * spacing),
                                spacing);
                low /= 2) {
            high = low;
        }
        for (int step = 0; step < BISECTIONS && !elastic.stop().getAsBoolean(); step++) {
            double middle = (low + high) / 2;
            boolean fits = fits(elastic.pushed(jammed, middle * spacing), spacing);
            low = fits ? middle : low;
            high = fits ? high : middle;
        }
        return low;
    }

    /**
     * An upper bound on the points that can keep a spacing in a plane region. A convex polygon of area A and perimeter
     * P holds at most 2A / (√3 s²) + P / 2s + 1 of them (Oler, 1961), which is applied to the hull of each part, and of
     * all.
     */
    public static double mostIn(Geometry region, double spacing) {
        ToDoubleFunction<Geometry> oler = part -> {
            Geometry hull = part.convexHull();
            return Math.floor(1e-6
                    + 2 * hull.getArea() / (Math.sqrt(3) * spacing * spacing)
                    + hull.getLength() / (2 * spacing)
                    + 1);
        };
        return Math.min(
                oler.applyAsDouble(region),
                IntStream.range(0, region.getNumGeometries())
                        .mapToObj(region::getGeometryN)
                        .mapToDouble(oler)
                        .sum());
    }
}
