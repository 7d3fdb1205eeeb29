package org.flagstar.placement.internal.solve.method;

import java.util.Optional;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;

/**
 * The one table from a problem to the method that solves it.
 *
 * <table>
 *   <caption>The first row that fits is taken.</caption>
 *   <tr><th>assignment</th><th>objective</th><th>sites</th><th>demand</th><th>method</th></tr>
 *   <tr><td>equal shares</td><td>mean</td><td>free</td><td>area, density</td><td>{@link EqualAreasMethod}</td></tr>
 *   <tr><td>any limit</td><td>any</td><td>any</td><td>any</td><td>{@link CapacitatedMethod}</td></tr>
 *   <tr><td>nearest</td><td>about a radius</td><td>free</td><td>area, density</td><td>{@link DiscMethod}</td></tr>
 *   <tr><td>nearest</td><td>about a radius</td><td>any</td><td>any</td><td>{@link CoveringMethod}</td></tr>
 *   <tr><td>nearest</td><td>mean</td><td>candidates</td><td>any</td><td>{@link MedianMethod}</td></tr>
 *   <tr><td>nearest</td><td>mean</td><td>free</td><td>each its own</td><td>a {@link FreeSitesMethod}</td></tr>
 * </table>
 */
public final class Methods {
    private Methods() {}

    /** The method for so many new sites. If the objective is their number, that is the most that it may use. */
    public static Method of(Problem problem, int count) {
        boolean isAmongCandidates = problem.allowed() instanceof AllowedSites.AtCandidates;
        Optional<DensityDemand> shared =
                problem.rule().isEqual() && !isAmongCandidates ? DensityDemand.of(problem.demand()) : Optional.empty();
        if (shared.isPresent()) {
            return new EqualAreasMethod(problem, shared.get(), count);
        }
        if (!problem.rule().isNearest()) {
            return new CapacitatedMethod(problem, count, Methods::of);
        }
        if (!(problem.objective() instanceof LeastMeanDistance)) {
            return aboutRadius(problem, count, !isAmongCandidates && !(problem.demand() instanceof PointDemand));
        }
        return problem.allowed() instanceof AllowedSites.AtCandidates listed
                ? new MedianMethod(problem, listed.candidates().without(problem.fixed()), count)
                : forFreeSites(problem, count);
    }

    private static Method aboutRadius(Problem problem, int count, boolean hasDiscs) {
        if (problem.objective() instanceof FewestSites fewest) {
            if (hasDiscs) {
                DiscMethod.Fewest discs = new DiscMethod.Fewest(problem, count, fewest);
                if (discs.isAttainable()) {
                    return discs;
                }
            }
            return new CoveringMethod.Fewest(problem, count, fewest);
        }
        if (problem.objective() instanceof MostCoverage coverage) {
            return hasDiscs
                    ? new DiscMethod.Coverage(problem, count, coverage.within())
                    : new CoveringMethod.Coverage(problem, count, coverage.within());
        }
        return hasDiscs ? new DiscMethod.Farthest(problem, count) : new CoveringMethod.Farthest(problem, count);
    }

    private static Method forFreeSites(Problem problem, int count) {
        AllowedSites allowed = problem.allowed();
        double[] fixed = problem.fixed().xy();
        return problem.demand().match(new DemandModel.Cases<Method>() {
            @Override
            public Method area(AreaDemand demand) {
                if (allowed instanceof AllowedSites.Inset) {
                    // A density's sites may have a region of their own.
                    return density(DensityDemand.ofArea(demand.region()));
                }
                return allowed instanceof AllowedSites.Symmetric symmetric
                        ? new SymmetricMethod(demand.region().onMap(), count, symmetric.symmetry())
                        : new AreaMethod(demand.region(), count, fixed);
            }

            @Override
            public Method density(DensityDemand demand) {
                return new DensityMethod(demand, allowed, count, fixed);
            }

            @Override
            public Method points(PointDemand demand) {
                return problem.distance()
                        .straight()
                        .embed(demand, allowed)
                        .<Method>map(surface -> new SurfaceWeberMethod(demand, allowed, count, fixed, surface))
                        .orElseGet(() -> new WeberMethod(demand, allowed, count, fixed));
            }
        });
    }
}
