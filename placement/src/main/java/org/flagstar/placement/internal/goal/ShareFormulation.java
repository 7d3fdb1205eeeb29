package org.flagstar.placement.internal.goal;

import java.util.OptionalInt;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.bound.BoundTask;
import org.flagstar.placement.internal.problem.AreaDemand;
import org.flagstar.placement.internal.problem.DensityDemand;
import org.flagstar.placement.internal.problem.Problem;
import org.flagstar.placement.internal.region.RoundedSites;
import org.flagstar.placement.internal.search.LocalMinimum;
import org.flagstar.placement.internal.search.SearchSpace;
import org.flagstar.placement.internal.search.StoppingRule;

/** Free sites with equal shares of a density. Equal shares can only cost, so the bound for the nearest sites holds too. */
public final class ShareFormulation implements FreeFormulation {
    private static final long BYTES_PER_SITE = 4000;
    private static final int UNEQUAL_STEPS = 40;

    private final Problem problem;
    private final DensityDemand demand;
    private final int count;
    private final DensityFormulation plain;

    /** Takes the problem's demand as a density. */
    public ShareFormulation(Problem problem, DensityDemand demand, int count) {
        this.problem = problem;
        this.demand = demand;
        this.count = count;
        plain = new DensityFormulation(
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
        AreaFormulation unequal =
                new AreaFormulation(area.region(), count, problem.fixed().xy());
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
