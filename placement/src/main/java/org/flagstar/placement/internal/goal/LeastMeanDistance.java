package org.flagstar.placement.internal.goal;

import java.util.Optional;
import java.util.OptionalDouble;
import org.flagstar.placement.internal.problem.AllowedSites;
import org.flagstar.placement.internal.problem.AreaDemand;
import org.flagstar.placement.internal.problem.DemandModel;
import org.flagstar.placement.internal.problem.DensityDemand;
import org.flagstar.placement.internal.problem.Embedding;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.Goal;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.Problem;
import org.flagstar.placement.internal.region.Region;

/** The p-median goal: the mean distance from the demand to the sites that serve it is to be least. */
public final class LeastMeanDistance implements Goal {
    public static final Goal INSTANCE = new LeastMeanDistance();

    /** The mean distance in a regular hexagon of area 1: (1/3 + ln 3 / 4) √(2 / (3√3)). */
    private static final double HEXAGON_MEAN = (1.0 / 3 + StrictMath.log(3) / 4) * Math.sqrt(2 / (3 * Math.sqrt(3)));

    /** The mean distance in a disc of area 1. */
    private static final double DISC_MEAN = 2 / (3 * Math.sqrt(Math.PI));

    private LeastMeanDistance() {}

    @Override
    public Formulation formulate(Problem problem, int count) {
        if (problem.allowed() instanceof AllowedSites.AtCandidates listed) {
            return new CandidateFormulation(problem, listed.candidates().without(problem.fixed()), count);
        }
        return problem.demand().match(new DemandModel.Cases<Formulation>() {
            @Override
            public Formulation area(AreaDemand demand) {
                if (problem.allowed() instanceof AllowedSites.Inset) {
                    // A density's sites may have a region of their own.
                    return density(DensityDemand.ofArea(demand.region()));
                }
                return problem.allowed() instanceof AllowedSites.Symmetric symmetric
                        ? new SymmetricFormulation(demand.region().onMap(), count, symmetric.symmetry())
                        : new AreaFormulation(
                                demand.region(), count, problem.fixed().xy());
            }

            @Override
            public Formulation density(DensityDemand demand) {
                return new DensityFormulation(
                        demand, problem.allowed(), count, problem.fixed().xy());
            }

            @Override
            public Formulation points(PointDemand demand) {
                Optional<Embedding> curved = problem.distance().straight().embed(demand, problem.allowed());
                return curved.isPresent()
                        ? new SurfaceFormulation(
                                demand,
                                problem.allowed(),
                                count,
                                problem.fixed().xy(),
                                curved.get())
                        : new PointsFormulation(
                                demand,
                                problem.allowed(),
                                count,
                                problem.fixed().xy());
            }
        });
    }

    /**
     * In a convex polygon of at most six sides nothing beats regular hexagons (L. Fejes Tóth's moment theorem). In any
     * other region nothing beats discs.
     */
    @Override
    public OptionalDouble lowerBound(Problem problem, int count) {
        if (!(problem.demand() instanceof AreaDemand demand)) {
            return OptionalDouble.empty();
        }
        Region region = demand.region().onMap();
        return OptionalDouble.of(
                (region.isConvexWithAtMostSixSides() ? HEXAGON_MEAN : DISC_MEAN) * Math.sqrt(region.area() / count));
    }
}
