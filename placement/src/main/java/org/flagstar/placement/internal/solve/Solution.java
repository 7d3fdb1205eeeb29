package org.flagstar.placement.internal.solve;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.continuous.bound.MomentBound;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.Spacing;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.flagstar.placement.internal.solve.method.KeptSitesMethod;
import org.locationtech.jts.geom.Coordinate;

/**
 * Sites for a problem, with who goes where and how good that is. Immutable.
 *
 * @param sites the new ones, or those that were given to be scored; the fixed ones are the problem's
 * @param score of all sites, though a fixed one never counts as outside
 * @param objectiveBound a proven bound on an objective other than the mean distance, if one is known
 */
public record Solution(
        Problem problem, Sites sites, Assignment assignment, Score score, OptionalDouble objectiveBound) {
    public Solution(Problem problem, Sites sites, Assignment assignment, Score score) {
        this(problem, sites, assignment, score, OptionalDouble.empty());
    }

    /** Why a point of the demand has no site. */
    public enum Cause {
        /** No site can be reached from it at all. */
        NO_WAY,
        /** Its nearest site is beyond the rule's maximum distance. */
        TOO_FAR,
        /** It has a site in range, but was left out to keep the limits on the loads. */
        NO_ROOM
    }

    /** Whether the assignment was part of the search, so that it cannot be made again from the sites. */
    public boolean hasSearchedAssignment() {
        return problem.rule().limitsLoads() && assignment instanceof PointAssignment;
    }

    /**
     * Supplies this solution without holding on to its assignment, which is made again by each call. That lets many
     * solutions be kept in little memory. An assignment that came from the search is held.
     */
    public Supplier<Solution> withoutAssignment() {
        return hasSearchedAssignment() ? () -> this : reassigning(problem, sites, score);
    }

    /** Supplies the solution in which the problem's rule assigns the demand to these sites. */
    public static Supplier<Solution> reassigning(Problem problem, Sites sites, Score score) {
        return () -> new Solution(problem, sites, Solver.assign(problem, sites, Workers.serial(), () -> false), score);
    }

    /**
     * The same solution with its new sites in another order.
     *
     * @param order for each new position, the index that the site has now; empty to change nothing
     */
    public Solution reordered(int[] order) {
        if (order.length == 0) {
            return this;
        }
        Solution other = rescored(problem, sites.select(order), order).withObjectiveBound(objectiveBound);
        return score.lowerBound().isPresent()
                ? other.withLowerBound(Math.min(score.lowerBound().getAsDouble(), other.score.meanDistance()))
                : other;
    }

    /**
     * The same sites as a solution of another problem, in which some that are fixed here may be new.
     *
     * @param order for each of its new sites, the number that the site has in this assignment
     */
    Solution rescored(Problem other, Sites own, int[] order) {
        return hasSearchedAssignment()
                ? Solver.score(other, own, ((PointAssignment) assignment).reordered(other, order), Workers.serial())
                : Solver.score(other, own, Workers.serial());
    }

    /** The points of the demand that have a weight and no site, for each cause that there is. */
    public Map<Cause, List<Integer>> unserved() {
        Map<Cause, List<Integer>> unserved = new EnumMap<>(Cause.class);
        if (assignment instanceof PointAssignment points && points.unservedWeight() > 0) {
            PointDemand demand = points.demand();
            double[] nearest = problem.rule().isNearest()
                    ? null
                    : problem.distance().toNearest(demand.xy(), sites.plus(problem.fixed()), Workers.serial());
            for (int point = 0; point < demand.weights().length; point++) {
                if (points.site(point) < 0 && demand.weights()[point] > 0) {
                    Cause cause = nearest == null || nearest[point] == Double.POSITIVE_INFINITY
                            ? Cause.NO_WAY
                            : nearest[point] > problem.rule().maxDistance() ? Cause.TOO_FAR : Cause.NO_ROOM;
                    unserved.computeIfAbsent(cause, none -> new ArrayList<>()).add(point);
                }
            }
        }
        return unserved;
    }

    /**
     * Whether the sites keep their minimum loads and the spacing, and include all that must stay open. Sites that were
     * only scored need not, and can then beat any bound.
     */
    boolean isFeasible() {
        return belowMinLoad().length == 0
                && Spacing.brokenBy(problem, sites).isEmpty()
                && KeptSitesMethod.keptOf(problem).without(sites).count() == 0;
    }

    /** The sites that have less than their minimum load by more than rounding, as the assignment numbers them. */
    public int[] belowMinLoad() {
        if (!problem.rule().hasMinLoads()) {
            return new int[0];
        }
        Sites all = sites.plus(problem.fixed());
        double[] used = assignment.usedCapacities();
        return IntStream.range(0, used.length)
                .filter(site -> used[site] < problem.rule().minLoadOf(all, site) * (1 - 1e-9))
                .toArray();
    }

    /**
     * The score with its count and its bound taken for the new sites and only some of the fixed ones.
     *
     * @param fixed how many of the fixed sites serve some demand
     */
    public Score scoreWithFixed(int fixed) {
        int count = sites.count() + fixed;
        return count == score.count()
                ? score
                : new Score(
                        count,
                        score.weight(),
                        score.meanDistance(),
                        score.maxDistance(),
                        MomentBound.of(problem.demand(), count),
                        score.outside());
    }

    Solution withObjectiveBound(OptionalDouble bound) {
        return new Solution(problem, sites, assignment, score, bound);
    }

    /** The sites and then the fixed ones, as the assignment numbers them. */
    public List<Coordinate> allSites() {
        return new PointList(sites.plus(problem.fixed()).xy());
    }

    Solution withLowerBound(double bound) {
        return new Solution(problem, sites, assignment, score.withLowerBound(bound), objectiveBound);
    }
}
