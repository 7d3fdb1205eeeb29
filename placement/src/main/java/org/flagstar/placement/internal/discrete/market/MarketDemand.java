package org.flagstar.placement.internal.discrete.market;

import java.util.HashMap;
import java.util.Map;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.StraightDistance;

/**
 * Gives the demand of a problem as {@link MarketRows}, at any resolution. It keeps the patches that it has cut, as
 * several steps need the same. Not thread-safe.
 */
public final class MarketDemand {
    /** So many patches guide a search. */
    public static final int USUAL_PATCHES = 6000;

    /** So many stand for an area or a density in a polish and a bound. More gives a tighter bound, and is slower. */
    public static final int FINE_PATCHES = 24_000;

    private final Problem problem;
    private final Map<Integer, PatchRows> cut = new HashMap<>();

    public MarketDemand(Problem problem) {
        this.problem = problem;
    }

    /** The number of points, or of the fine patches of another demand. */
    public static int fineRowCount(Problem problem) {
        return problem.demand() instanceof PointDemand points ? points.weights().length : FINE_PATCHES;
    }

    public Problem problem() {
        return problem;
    }

    /** The points themselves if there are at most so many, and otherwise about that many patches or sampled points. */
    public MarketRows rows(int wanted) {
        if (problem.demand() instanceof PointDemand points) {
            if (points.weights().length <= wanted) {
                return MarketRows.of(points, problem.distance());
            }
            if (!(problem.distance() instanceof StraightDistance)) {
                return MarketRows.sampled(points, problem.distance(), wanted);
            }
        }
        return patches(wanted);
    }

    /** As {@link PatchRows#of}, for straight distances only. */
    public PatchRows patches(int wanted) {
        return cut.computeIfAbsent(
                wanted, count -> PatchRows.of(problem, (MostMarketShare) problem.objective(), count));
    }
}
