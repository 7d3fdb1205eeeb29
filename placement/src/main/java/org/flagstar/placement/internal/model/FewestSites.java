package org.flagstar.placement.internal.model;

import java.util.OptionalDouble;

/**
 * The set covering goal: as few new sites as can be are to bring a share of the weight within a distance. If no sites can,
 * they reach as much as can be reached. The count that it is given is the most that it may use, and it may use none.
 */
public record FewestSites(double within, double share) implements ObjectiveFunction {
    @Override
    public Figure figure() {
        return Figure.COUNT;
    }

    @Override
    public OptionalDouble reach() {
        return OptionalDouble.of(within);
    }
}
