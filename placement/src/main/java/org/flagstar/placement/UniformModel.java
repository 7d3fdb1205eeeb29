package org.flagstar.placement;

import java.util.List;
import java.util.OptionalDouble;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.search.SearchSpace;

/** Every spot of a region, all alike. */
record UniformModel(Region region) implements Model {
    @Override
    public Score score(double[] xy, Workers workers) {
        return new Scorer(region, xy).score(workers);
    }

    @Override
    public List<Cell> cells(double[] xy) {
        return new Scorer(region, xy).cells();
    }

    @Override
    public OptionalDouble lowerBound(int count) {
        return OptionalDouble.of(region.lowerBound(count));
    }

    @Override
    public Task task(int count, double[] fixed) {
        return new Task() {
            @Override
            public long bytes() {
                return region.bytesFor(count + fixed.length / 2);
            }

            @Override
            public SearchSpace problem() {
                return region.problem(count, fixed);
            }

            @Override
            public double meanDistance(double value) {
                return region.meanDistance(value);
            }

            @Override
            public double[] points(double[] variables) {
                return region.frame().toCaller(variables);
            }

            @Override
            public int decimals(double[] variables, double value) {
                return Rounding.decimalsFor(region, count);
            }

            @Override
            public double[] rounded(double[] variables, int decimals) {
                return Rounding.of(points(variables), decimals, region);
            }
        };
    }
}
