package org.flagstar.placement.internal.model;

/** The p-centre goal: the worst-served demand is to be as near to a site as can be. */
public record LeastFarthestDistance() implements ObjectiveFunction {
    @Override
    public Figure figure() {
        return Figure.FARTHEST;
    }
}
