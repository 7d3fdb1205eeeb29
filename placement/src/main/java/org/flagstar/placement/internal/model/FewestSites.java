package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.flagstar.placement.Score;

/**
 * The partial set covering objective: minimise the number of new sites that cover a share of the weight. If that share
 * cannot be covered, the sites cover as much as they can. The count given to the solver is an upper limit, and the
 * answer may have no new site.
 *
 * @param within the coverage radius
 * @param share the fraction of the weight to cover
 */
public record FewestSites(double within, double share) implements ObjectiveFunction {

    @Override
    public double value(int sites, Score score, OptionalDouble covered, double measure) {
        return sites;
    }

    @Override
    public double combine(double[] values, double[] weights) {
        return Arrays.stream(values).sum();
    }

    @Override
    public Unit unit() {
        return Unit.SITES;
    }

    @Override
    public boolean choosesCount() {
        return true;
    }

    @Override
    public String label() {
        return "sites";
    }

    @Override
    public String name(Terms terms) {
        return "number of " + terms.site() + "s";
    }

    @Override
    public OptionalDouble reach() {
        return OptionalDouble.of(within);
    }
}
