package org.flagstar.placement.internal.solve.method.free;

import org.flagstar.placement.internal.continuous.shares.EqualShareSpace;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Minimises the mean distance for free sites that each serve an equal share of an area or a density. The cells form a
 * power diagram, which {@link EqualShareSpace} keeps balanced. Equal shares can only add distance, so the bound for
 * nearest sites holds here too.
 */
public final class EqualAreasMethod extends DensityMethod {
    private static final long BYTES_PER_SITE = 4000;

    /** The steps of the cheaper descent that prepares a start. More leave less for the costly one to do. */
    private static final int START_STEPS = 40;

    public EqualAreasMethod(Problem problem, int count) {
        super(problem, DensityDemand.of(problem.demand()).orElseThrow(), count);
    }

    @Override
    public long estimatedBytes() {
        return BYTES_PER_SITE * (count + problem.fixedCount());
    }

    @Override
    public SearchSpace space() {
        EqualShareSpace.UnconstrainedStarts starts =
                problem.demand() instanceof AreaDemand area ? startsIn(area) : null;
        return new EqualShareSpace(demand.density(), demand.box(), count, fixed, region, starts);
    }

    /** Where the demand is uniform, good sites have nearly equal Voronoi cells, so they make good starts. */
    private EqualShareSpace.UnconstrainedStarts startsIn(AreaDemand area) {
        AreaMethod nearest = new AreaMethod(area.region(), count, problem.fixed());
        SearchSpace space = nearest.space();
        StoppingRule rule = new StoppingRule(1e-7, Double.MAX_VALUE, START_STEPS, (work, value) -> false);
        return (number, rng) -> {
            LocalMinimum found = space.newDescent(Workers.serial()).descend(space.start(number, rng), rule);
            return demand.toEngine(nearest.sites(found.variables()));
        };
    }
}
