package org.flagstar.placement.internal.goal;

/** The p-centre goal: the worst-served demand is to be as near to a site as can be. */
public record LeastFarthestDistance() implements RadiusGoal {
    @Override
    public Figure figure() {
        return Figure.FARTHEST;
    }
}
