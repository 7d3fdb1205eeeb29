package org.flagstar.placement.internal.continuous.discs;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.outline.SiteOrder;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.locationtech.jts.geom.Coordinate;

/** So many new sites for a demand that is spread out, among fixed ones, in the engine's coordinates. Immutable. */
public abstract sealed class DiscTask permits AreaTask, DensityTask {
    final int count;
    final SiteOrder sites;

    /** Where the new sites may go. */
    final Outline allowed;

    /** Holds the demand and the allowed area, for trials that let the sites off their land. */
    final Outline box;

    /** A distance from (0, 0) that holds the box and every site. */
    final double extent;

    /** The distance integral, as if the demand's weight were its area. It fills in the gradient. */
    interface MeanIntegral extends ToDoubleBiFunction<double[], double[]> {}

    /** Where searches for the most coverage come from. They share what does not depend on the count. */
    public interface CoverageSpaces {
        /**
         * The search for the least uncovered share.
         *
         * @param enough it ends at this share
         * @param earlier the sites of an earlier search, for any count; or none
         */
        SearchSpace of(int count, double enough, double[] earlier);
    }

    /** The starts and perturbations of sites that are spread evenly over the demand. */
    record EvenSpread(BiFunction<Integer, Rng, double[]> start, BiFunction<double[], Rng, double[]> perturb) {}

    DiscTask(Outline holder, Outline allowed, int count, double[] fixed) {
        Outline wider = allowed.radius() > holder.radius() ? allowed : holder;
        this.count = count;
        this.allowed = allowed;
        sites = new SiteOrder(wider, count, fixed);
        box = Outline.rectangle(2 * wider.radius(), 2 * wider.radius());
        extent = Math.max(box.radius(), sites.radius());
    }

    public int count() {
        return count;
    }

    public abstract DiscTask withCount(int other);

    /** The exact farthest distance. */
    public abstract double farthest(double[] variables);

    /** The exact share of the weight that is farther than a radius from every site. */
    public abstract double shareBeyond(double[] variables, double radius);

    /** For about the task's count of sites. */
    public abstract CoverageSpaces coverageSpaces(double radius);

    /** A guess at how many sites it takes to cover a share, given a lower bound. */
    public abstract double estimateCount(double radius, double share, double bound);

    /** A guess at the same, from the share that the task's count of sites leaves uncovered. */
    abstract double extrapolateCount(double radius, double share, double uncovered);

    /** Sites that cover a share and are found at once, for a user who has asked to stop; none if there is no quick way. */
    double[] quickCover(double radius, double share) {
        return new double[0];
    }

    /** The area that has demand; for a density, an estimate. */
    abstract double area();

    abstract DemandPiece whole();

    /** About so many points that truly have demand, with some of its corners among them. */
    abstract double[] samples(int wanted);

    /** The corners of the demand in some sites' cells, which hold their radius up. */
    abstract double[] cellCorners(double[] variables);

    /**
     * A measure of what is out of reach, in units of area.
     *
     * @param isByExtent whether all demand must be covered, whatever its weight: the measure then grows as the square of the
     *     excess distance even in a sliver
     */
    abstract Uncovered uncovered(boolean isByExtent);

    abstract MeanIntegral meanIntegral();

    abstract EvenSpread evenSpread(Witnesses witnesses);

    /** What an evaluation costs, in sites of a plain area. */
    abstract double cost();

    /** Whether the demand is even over a convex polygon of at most six sides. */
    boolean isHexagonal() {
        return false;
    }

    /** The radius of as many regular hexagons as there are sites, which together have the demand's area. */
    double hexagonRadius() {
        return Math.sqrt(area() / sites.total() / (1.5 * Math.sqrt(3)));
    }

    /** Many points of the demand, and among them those that hold some sites' radius up. */
    public double[] witnesses(double[] variables) {
        return PointList.joined(new Witnesses(this, 20 * sites.total()).xy, cellCorners(variables));
    }

    /** Moves some sites into the allowed area, and parts those that then coincide. */
    double[] confined(double[] variables, Rng rng) {
        double[] xy = variables.clone();
        Set<Coordinate> taken = new HashSet<>(new PointList(sites.fixed()));
        for (int at = 0; at < xy.length; at += 2) {
            double[] point = {xy[at], xy[at + 1]};
            allowed.confine(point);
            for (double step = 1e-3 * hexagonRadius();
                    !taken.add(new Coordinate(point[0], point[1]));
                    step = Math.min(1.5 * step, allowed.perimeter())) {
                point[0] += step * rng.between(-1, 1);
                point[1] += step * rng.between(-1, 1);
                allowed.confine(point);
            }
            System.arraycopy(point, 0, xy, at, 2);
        }
        return xy;
    }

    /** Whether allowed sites can surely cover a share of the weight, with some of the radius to spare. */
    public boolean canCover(double radius, double share) {
        Optional<SiteIndex> fixed =
                Optional.of(sites.fixed()).filter(xy -> xy.length > 0).map(xy -> new SiteIndex(xy, 2));
        return outOfReach(whole(), radius, fixed)
                <= 0.9 * (1 - share) * whole().patch().weight();
    }

    private double outOfReach(DemandPiece piece, double radius, Optional<SiteIndex> fixed) {
        Patch patch = piece.patch();
        double excess = Math.min(
                allowed.signedDistance(patch.x(), patch.y()) - 0.9 * radius,
                fixed.map(index -> index.distanceToOther(patch.x(), patch.y(), 0, -1) - radius)
                        .orElse(Double.POSITIVE_INFINITY));
        if (Math.abs(excess) >= patch.radius() || patch.radius() < Math.max(radius / 10, 1e-4)) {
            return excess <= -patch.radius() ? 0 : patch.weight();
        }
        return piece.split().stream()
                .mapToDouble(part -> outOfReach(part, radius, fixed))
                .sum();
    }

    /** The work of a search at the default effort, in evaluations, and how it is spent. */
    abstract Schedule schedule(double grain);
}
