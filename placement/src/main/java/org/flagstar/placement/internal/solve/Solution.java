package org.flagstar.placement.internal.solve;

import java.util.List;
import java.util.OptionalDouble;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;

/**
 * Sites for a problem, with who goes where and how good that is. Immutable.
 *
 * @param sites the new ones, or those that were given to be scored; the fixed ones are the problem's
 * @param score of all sites, though a fixed one never counts as outside
 * @param goalBound as {@code Answer#objectiveBound}
 */
public record Solution(Problem problem, Sites sites, Assignment assignment, Score score, OptionalDouble goalBound) {
    public Solution(Problem problem, Sites sites, Assignment assignment, Score score) {
        this(problem, sites, assignment, score, OptionalDouble.empty());
    }

    /** The same, with its sites in another order. */
    public Solution reordered(int[] order) {
        Solution other =
                Solver.score(problem, sites.select(order), Workers.serial()).withGoalBound(goalBound);
        return score.lowerBound().isPresent()
                ? other.withLowerBound(Math.min(score.lowerBound().getAsDouble(), other.score.meanDistance()))
                : other;
    }

    Solution withGoalBound(OptionalDouble bound) {
        return new Solution(problem, sites, assignment, score, bound);
    }

    /** The sites and then the fixed ones, as the assignment numbers them. */
    public List<Coordinate> allSites() {
        return new PointList(sites.plus(problem.fixed()).xy());
    }

    Solution withLowerBound(double bound) {
        return new Solution(problem, sites, assignment, score.withLowerBound(bound), goalBound);
    }
}
