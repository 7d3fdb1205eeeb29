package org.flagstar.placement.internal.model;

import java.util.OptionalDouble;

/** The maximal covering goal: as much of the weight as can be is to be within a distance of a site. */
public record MostCoverage(double within) implements ObjectiveFunction {
    @Override
    public Figure figure() {
        return Figure.SHARE;
    }

    @Override
    public OptionalDouble reach() {
        return OptionalDouble.of(within);
    }
}
