package org.flagstar.placement.internal.continuous.discs;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleBiFunction;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.outline.FreeAndFixedSites;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.locationtech.jts.geom.Coordinate;

/**
 * A number of new sites that are to cover a continuous demand, together with some fixed sites. The subclasses supply
 * what depends on the kind of demand: exact scores, differentiable measures, starts and budgets. An argument named
 * {@code variables} holds the coordinates of the new sites alone. Immutable.
 */
public abstract sealed class DiscTask permits AreaTask, DensityTask, GroundTask {
    /** The area of a regular hexagon whose circumradius is 1. */
    static final double HEXAGON_AREA = 1.5 * Math.sqrt(3);

    /**
     * {@link #canCover} counts on only this fraction of the radius, and of the weight that may stay uncovered. More
     * accepts tighter cases, in which a search may not find the cover.
     */
    private static final double SAFETY_FACTOR = 0.9;

    final int count;
    final FreeAndFixedSites sites;

    /** Where the new sites may go. */
    final Outline allowed;

    /** A square round the demand and the allowed area, for the trials that ignore that area at first. */
    final Outline box;

    /** A distance from (0, 0) that holds the box and every site. */
    final double extent;

    /** Makes the searches for the least uncovered share at one radius. They share what does not depend on the count. */
    public interface CoverageSpaces {
        /**
         * Returns the search space for a number of sites.
         *
         * @param target the search ends once its value is this low
         * @param warmStart the sites of an earlier search, for any count; or an empty array
         */
        SearchSpace of(int count, double target, double[] warmStart);
    }

    /** The starts and the perturbations that spread sites evenly over the demand. */
    record EvenSpread(BiFunction<Integer, Rng, double[]> start, BiFunction<double[], Rng, double[]> perturb) {}

    DiscTask(Outline aroundDemand, Outline allowed, int count, double[] fixed) {
        Outline wider = allowed.radius() > aroundDemand.radius() ? allowed : aroundDemand;
        this.count = count;
        this.allowed = allowed;
        sites = new FreeAndFixedSites(wider, count, fixed);
        box = Outline.rectangle(2 * wider.radius(), 2 * wider.radius());
        extent = Math.max(box.radius(), sites.radius());
    }

    /** For the same sites as another task. */
    DiscTask(DiscTask other) {
        count = other.count;
        allowed = other.allowed;
        sites = other.sites;
        box = other.box;
        extent = other.extent;
    }

    /** Whether the demand is uniform over an area. */
    public boolean isEven() {
        return false;
    }

    /** Returns the task whose cheaper measures serve for the trials of a search. */
    DiscTask forTrials() {
        return this;
    }

    /** Returns about the relative error of a distance in the measures of {@link #forTrials}. */
    double trialError() {
        return 0;
    }

    /** Returns the relative error of a distance in its measures, below which a descent has nothing to gain. */
    double noise() {
        return 0;
    }

    /** Returns the most that the distance between two points' coordinates can exceed their true one by, as a factor. */
    double maxStretch() {
        return 1;
    }

    public final int count() {
        return count;
    }

    public abstract DiscTask withCount(int other);

    /** Returns the exact distance from the farthest demand to its nearest site. */
    public abstract double farthest(double[] variables);

    /** Returns the exact share of the weight beyond a radius from every site. It is 0 only for a complete cover. */
    public abstract double shareBeyond(double[] variables, double radius);

    /** Returns the share that the fixed sites alone leave uncovered. */
    final double shareBeyondFixed(double radius) {
        return sites.fixed().length == 0 ? 1 : withCount(0).shareBeyond(new double[0], radius);
    }

    /** Prepares the searches for counts that are near this task's. */
    public abstract CoverageSpaces coverageSpaces(double radius);

    /** Estimates how many sites it takes to cover a share. */
    public abstract double estimateCount(double radius, double share, double lowerBound);

    /** Estimates the same from the share that this task's count of sites has left uncovered. */
    abstract double extrapolateCount(double radius, double share, double uncovered);

    /** Returns sites that cover a share, without a search, for a user who has asked to stop; none if it cannot. */
    double[] quickCover(double radius, double share) {
        return new double[0];
    }

    /** Returns the area that has demand. For a density it is an estimate. */
    abstract double area();

    abstract DemandPiece whole();

    /** Returns points of the demand, with some of its corners among them, in a number of the order of that wanted. */
    abstract double[] samplePoints(int wanted);

    /** Returns points of the demand among which is the farthest one of each site's Voronoi cell. */
    abstract double[] cellCorners(double[] variables);

    /**
     * Returns a measure of the uncovered demand, in units of area.
     *
     * @param isForFullCover whether all must be covered. The measure then ignores weights, and grows as the square of
     *     the excess distance even in a thin sliver.
     */
    abstract UncoveredMeasure uncoveredMeasure(boolean isForFullCover);

    /**
     * Returns the integral of the distance to the nearest site, scaled as if the total weight were the {@link #area}.
     * The function reads all the sites from its first argument, and writes the gradient to its second.
     */
    abstract ToDoubleBiFunction<double[], double[]> distanceIntegral();

    abstract EvenSpread evenSpread(DemandSample sample);

    /** Returns the rough cost of one evaluation, where one site in a simple area costs 1. */
    abstract double evaluationCost();

    /** Returns the search's budget, given the typical relative difference between two good local minima. */
    abstract Schedule schedule(double typicalGap);

    /** Whether the demand is even over a convex polygon of at most six sides, where hexagonal cells are the ideal. */
    boolean isHexagonal() {
        return false;
    }

    /** Returns the circumradius of a regular hexagon that has one site's share of the area. */
    final double hexagonRadius() {
        return Math.sqrt(area() / sites.total() / HEXAGON_AREA);
    }

    /** Returns the points to prove a bound on: a dense sample of the demand, and the corners of some sites' cells. */
    public final double[] pointsForBound(double[] variables) {
        return PointList.joined(new DemandSample(this, 20 * sites.total()).xy, cellCorners(variables));
    }

    /** Returns the distance from an x and y to the nearest fixed site, or infinity, as a function for one thread. */
    final DoubleBinaryOperator distanceToFixed() {
        if (sites.fixed().length == 0) {
            return (x, y) -> Double.POSITIVE_INFINITY;
        }
        SiteIndex index = new SiteIndex(sites.fixed(), 2);
        return (x, y) -> {
            index.nearest(x, y, 0);
            return index.distance();
        };
    }

    /** Moves sites into the allowed area, and jitters any that then coincide, as the Voronoi diagram needs. */
    double[] confined(double[] variables, Rng rng) {
        double[] xy = variables.clone();
        Set<Coordinate> taken = new HashSet<>(new PointList(sites.fixed()));
        for (int at = 0; at < xy.length; at += 2) {
            double[] point = {xy[at], xy[at + 1]};
            allowed.confine(point);
            for (double step = 1e-3 * hexagonRadius();
                    !taken.add(new Coordinate(point[0], point[1]));
                    step = Math.min(1.5 * step, allowed.perimeter())) {
                point[0] += step * rng.uniform(-1, 1);
                point[1] += step * rng.uniform(-1, 1);
                allowed.confine(point);
            }
            System.arraycopy(point, 0, xy, at, 2);
        }
        return xy;
    }

    /** Whether some number of sites in the allowed area can surely cover a share of the weight. */
    public final boolean canCover(double radius, double share) {
        return uncoverableWeight(whole(), radius, distanceToFixed())
                <= SAFETY_FACTOR * (1 - share) * whole().patch().weight();
    }

    /** Splits a piece until it is wholly coverable, wholly uncoverable, or small. One left in doubt counts in full. */
    private double uncoverableWeight(DemandPiece piece, double radius, DoubleBinaryOperator toFixed) {
        Patch patch = piece.patch();
        double excess = Math.min(
                allowed.signedDistance(patch.x(), patch.y()) - SAFETY_FACTOR * radius,
                toFixed.applyAsDouble(patch.x(), patch.y()) - radius);
        if (Math.abs(excess) >= patch.radius() || patch.radius() < Math.max(radius / 10, 1e-4)) {
            return excess <= -patch.radius() ? 0 : patch.weight();
        }
        return piece.split().stream()
                .mapToDouble(part -> uncoverableWeight(part, radius, toFixed))
                .sum();
    }
}
