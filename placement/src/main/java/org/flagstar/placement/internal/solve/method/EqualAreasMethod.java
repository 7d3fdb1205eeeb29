package org.flagstar.placement.internal.solve.method;

import java.util.OptionalInt;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;

/** Free sites with equal shares of a density. Equal shares can only cost, so the bound for the nearest sites holds too. */
public final class EqualAreasMethod implements FreeSitesMethod {
    private static final long BYTES_PER_SITE = 4000;
    private static final int UNEQUAL_STEPS = 40;

    private final Problem problem;
    private final DensityDemand demand;
    private final int count;
    private final DensityMethod plain;

    /** Takes the problem's demand as a density. */
    public EqualAreasMethod(Problem problem, DensityDemand demand, int count) {
        this.problem = problem;
        this.demand = demand;
        this.count = count;
        plain = new DensityMethod(
                demand, problem.allowed(), count, problem.fixed().xy());
    }

    @Override
    public long bytes() {
        return BYTES_PER_SITE * (count + problem.fixedCount());
    }

    @Override
    public SearchSpace space() {
        if (!(problem.demand() instanceof AreaDemand area)) {
            return plain.equalSpace(null);
        }
        AreaMethod unequal =
                new AreaMethod(area.region(), count, problem.fixed().xy());
        SearchSpace space = unequal.space();
        StoppingRule rule = new StoppingRule(1e-7, Double.MAX_VALUE, UNEQUAL_STEPS, (work, value) -> false);
        return plain.equalSpace((number, rng) -> demand.toEngine(unequal.sites(space.newDescent(Workers.serial())
                .descend(space.start(number, rng), rule)
                .variables())));
    }

    @Override
    public double meanDistance(double value) {
        return plain.meanDistance(value);
    }

    @Override
    public double[] sites(double[] variables) {
        return plain.sites(variables);
    }

    @Override
    public RoundedSites round(LocalMinimum best, OptionalInt decimals) {
        return plain.round(best, decimals);
    }

    @Override
    public BoundTask boundTask(LocalMinimum best) {
        return plain.boundTask(best);
    }
}
