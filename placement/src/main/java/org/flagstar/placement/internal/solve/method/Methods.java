package org.flagstar.placement.internal.solve.method;

import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.solve.method.covering.CoveringMethod;
import org.flagstar.placement.internal.solve.method.free.AreaMethod;
import org.flagstar.placement.internal.solve.method.free.DensityMethod;
import org.flagstar.placement.internal.solve.method.free.EqualAreasMethod;
import org.flagstar.placement.internal.solve.method.free.FreeSitesMethod;
import org.flagstar.placement.internal.solve.method.free.GroundMethod;
import org.flagstar.placement.internal.solve.method.free.PointsMethod;
import org.flagstar.placement.internal.solve.method.free.SymmetricMethod;
import org.flagstar.placement.internal.solve.method.free.WeberMethod;
import org.flagstar.placement.internal.solve.method.market.FreeMarketMethod;
import org.flagstar.placement.internal.solve.method.market.MarketMethod;
import org.flagstar.placement.internal.solve.method.median.MedianMethod;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.thinned.ThinnedMedianMethod;

/**
 * Chooses the method that solves a problem.
 *
 * <p>Sites are <em>free</em> unless they must be chosen from a list of candidates. A demand is <em>continuous</em> if
 * it is an area or a density, and not points. The <em>covering</em> objectives are the least farthest distance, the
 * most coverage and the fewest sites.
 *
 * <table>
 *   <caption>The first row that fits is taken.</caption>
 *   <tr><th>assignment    <th>objective        <th>sites      <th>demand     <th>method
 *   <tr><td>equal shares  <td>mean             <td>free       <td>continuous <td>{@link EqualAreasMethod}
 *   <tr><td>any limit     <td>any              <td>any        <td>any        <td>{@link CapacitatedMethod}
 *   <tr><td>Huff's model  <td>market share     <td>candidates <td>any        <td>{@link MarketMethod}
 *   <tr><td>Huff's model  <td>market share     <td>free       <td>any        <td>{@link FreeMarketMethod}
 *   <tr><td>nearest site  <td>cost, attendance <td>free       <td>any        <td>{@link DiscretisedMethod}
 *   <tr><td>nearest site  <td>cost, attendance <td>candidates <td>any        <td>{@link MedianMethod}
 *   <tr><td>several sites <td>covering         <td>any        <td>any        <td>{@link BackupMethod}
 *   <tr><td>nearest site  <td>covering         <td>free       <td>continuous <td>{@link DiscMethod}
 *   <tr><td>nearest site  <td>covering         <td>any        <td>any        <td>{@link CoveringMethod}
 *   <tr><td>nearest site  <td>mean             <td>candidates <td>any        <td>{@link MedianMethod}
 *   <tr><td>nearest site  <td>mean             <td>free       <td>area       <td>{@link AreaMethod}
 *   <tr><td>nearest site  <td>mean             <td>free       <td>density    <td>{@link DensityMethod}
 *   <tr><td>nearest site  <td>mean             <td>free       <td>points     <td>{@link WeberMethod}
 * </table>
 *
 * <p>Three methods come before the table, and pose problems for it: {@link KeptSitesMethod} where some candidates must
 * stay open, {@link ThinnedMethod} where a network has too many candidates, and {@link SpacedMethod} where sites must
 * keep a spacing. Where there are that many candidates, also in a straight line, {@link ThinnedMedianMethod} takes the place of {@link MedianMethod}.
 *
 * <p>Where an area or a density is measured on the ellipsoid, {@link GroundMethod} finishes what the two methods for them begin. A few special cases take another method, and the code below says why. Which combinations may be asked for at all
 * is decided earlier, by {@link Rules}.
 */
public final class Methods {
    /** The scale error 50° from the centre of a map. */
    private static final double MAX_DISC_ERROR = 0.1;

    private Methods() {}

    /**
     * Returns the method for one run.
     *
     * @param count the number of new sites or, if the objective chooses it, the most that may be used
     */
    public static Method of(Problem problem, int count) {
        if (KeptSitesMethod.keptOf(problem).count() > 0) {
            return new KeptSitesMethod(problem, count);
        }
        return ThinnedMethod.suits(problem, count) ? new ThinnedMethod(problem, count) : unthinned(problem, count);
    }

    /** The same for a problem that has no sites to keep, whose candidates are all to be in one table. */
    static Method unthinned(Problem problem, int count) {
        boolean hasFreeSites = problem.hasFreeSites();
        boolean isAllContinuous = hasFreeSites && !(problem.demand() instanceof PointDemand);
        if (problem.spacing() > 0) {
            return new SpacedMethod(problem, count);
        }
        if (problem.rule().isEqual() && isAllContinuous) {
            return new EqualAreasMethod(problem, count);
        }
        if (!problem.rule().isNearest()) {
            return new CapacitatedMethod(problem, count);
        }
        if (problem.objective() instanceof MostMarketShare) {
            return hasFreeSites ? new FreeMarketMethod(problem, count) : new MarketMethod(problem, count);
        }

        if (problem.objective().extendsMean()) {
            return hasFreeSites ? new DiscretisedMethod(problem, count) : medianAmongCandidates(problem, count);
        }
        if (problem.objective().reach().isPresent() && problem.rule().coverTimes() > 1) {
            return new BackupMethod(problem, count);
        }
        if (!(problem.objective() instanceof LeastMeanDistance)) {
            return isAllContinuous ? coveringByDiscs(problem, count) : coveringOfPoints(problem, count);
        }
        return hasFreeSites ? meanWithFreeSites(problem, count) : medianAmongCandidates(problem, count);
    }

    private static Method medianAmongCandidates(Problem problem, int count) {
        return ThinnedMedianMethod.suits(problem, count)
                ? new ThinnedMedianMethod(problem, count)
                : new MedianMethod(problem, count);
    }

    private static Method coveringByDiscs(Problem problem, int count) {
        // Discs are fitted to a density on its map, which must show them as nearly round. Points need no map.
        if (problem.demand() instanceof DensityDemand density
                && density.extent().map().scaleError() > MAX_DISC_ERROR) {
            return coveringOfPoints(problem, count);
        }
        if (problem.objective() instanceof FewestSites fewest) {
            FewestDiscsMethod discs = new FewestDiscsMethod(problem, count, fewest);
            // Only the method for points can settle for less where allowed sites cannot cover the share.
            return discs.isSurelyAttainable() ? discs : coveringOfPoints(problem, count);
        }
        return problem.objective() instanceof MostCoverage coverage
                ? new DiscMethod.Coverage(problem, count, coverage.within())
                : new DiscMethod.Farthest(problem, count);
    }

    private static Method coveringOfPoints(Problem problem, int count) {
        if (problem.objective() instanceof FewestSites fewest) {
            return new CoveringMethod.Fewest(problem, count, fewest);
        }
        return problem.objective() instanceof MostCoverage coverage
                ? new CoveringMethod.Coverage(problem, count, coverage.within())
                : new CoveringMethod.Farthest(problem, count);
    }

    private static Method meanWithFreeSites(Problem problem, int count) {
        return problem.demand().match(new DemandModel.Cases<Method>() {
            @Override
            public Method area(AreaDemand demand) {
                if (problem.allowed() instanceof AllowedSites.Inset) {
                    // Of the two, only the method for a density lets the sites' region differ from the demand's.
                    return density(DensityDemand.ofArea(demand.region()));
                }
                return problem.allowed() instanceof AllowedSites.Symmetric symmetric
                        ? new SymmetricMethod(demand.region().onMap(), count, symmetric.symmetry())
                        : finished(new AreaMethod(demand.region(), count, problem.fixed()));
            }

            @Override
            public Method density(DensityDemand demand) {
                return finished(new DensityMethod(problem, demand, count));
            }

            private Method finished(FreeSitesMethod onMap) {
                return problem.demand()
                        .onGround()
                        .<Method>map(ground -> new GroundMethod(problem, ground, count, onMap))
                        .orElse(onMap);
            }

            @Override
            public Method points(PointDemand demand) {
                return PointsMethod.of(problem, demand, count);
            }
        });
    }
}
