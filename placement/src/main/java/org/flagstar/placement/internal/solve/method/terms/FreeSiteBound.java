package org.flagstar.placement.internal.solve.method.terms;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.bound.CountEnvelope;
import org.flagstar.placement.internal.continuous.bound.LagrangianBound;
import org.flagstar.placement.internal.continuous.bound.MomentBound;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.solve.method.free.DensityMethod;
import org.flagstar.placement.internal.solve.method.free.FreeSitesMethod;
import org.flagstar.placement.internal.solve.method.free.GroundMethod;
import org.flagstar.placement.internal.solve.method.free.PointsMethod;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Bounds the cost or the attendance of free sites. An area has its {@link MomentBound}. The {@link LagrangianBound} is
 * fitted for a proof, and a little of it is fitted anyway where the gap is wide. If the count is free, the bound holds
 * for every count.
 */
public final class FreeSiteBound {
    /**
     * Without a proof, the shares of the effort for a brief fit and for a longer one. More of each is tighter and
     * slower.
     */
    private static final double BRIEF_EFFORT = 0.005;

    private static final double LONGER_EFFORT = 0.03;

    /** The longer fit is only for up to so many sites, beyond which it takes seconds and gains little. */
    private static final int MAX_SITES_FOR_LONGER = 500;

    /** Either fit is made only while the gap is wider than this. */
    private static final double WIDE_GAP = 0.05;

    /** The fit takes its scale from the attendance, and uses this for one that is less. */
    private static final double MIN_SHARE = 1e-9;

    private final Problem problem;
    private final RatedAnswer found;
    private final Sites sites;
    private final RunContext run;
    private final double weight;

    /** Takes the best answer that has any sites. */
    public FreeSiteBound(Problem problem, RatedAnswer found, RunContext run) {
        this.problem = problem;
        this.found = found;
        this.run = run;
        sites = found.answer().sites();
        weight = found.loads().stream().mapToDouble(Load::weight).sum();
    }

    /**
     * Returns a {@link RatedAnswer#loss} that no sites can beat, or −∞ if none is known.
     *
     * @param limit the most sites that there may be, if the count is free
     * @param best the least loss that is known, which may be that of no new site
     */
    public double leastLoss(int limit, double best) {
        double effort = run.settings().effort();
        if (run.proves()) {
            return leastLoss(limit, best, Optional.of(posed(effort)));
        }
        double least = problem.demand() instanceof AreaDemand
                ? leastLoss(limit, best, Optional.empty())
                : Double.NEGATIVE_INFINITY;
        for (double share : unaskedEfforts()) {
            if (best - least > WIDE_GAP * Math.abs(best) && !run.isStopped()) {
                least = Math.max(least, leastLoss(limit, best, Optional.of(posed(share * effort))));
            }
        }
        return least;
    }

    private List<Double> unaskedEfforts() {
        int all = sites.count() + problem.fixedCount();
        if (all > Ranges.MAX_PROVEN_COUNT) {
            return List.of();
        }
        return all > MAX_SITES_FOR_LONGER ? List.of(BRIEF_EFFORT) : List.of(BRIEF_EFFORT, LONGER_EFFORT);
    }

    private double leastLoss(int limit, double best, Optional<Posed> posed) {
        if (!(problem.objective() instanceof LeastCost cost)) {
            return -attendance(((MostAttendance) problem.objective()).within(), posed);
        }
        double perMean = cost.rate() * weight;
        double unit = perMean * posed.map(Posed::meanOfTotal).orElse(1.0);
        IntToDoubleFunction closedForm = count -> perMean
                * MomentBound.of(problem.demand(), count + problem.fixedCount()).orElse(0);
        if (!cost.choosesCount()) {
            return cost.costOfAll(sites, problem.fixed())
                    + Math.max(
                            closedForm.applyAsDouble(sites.count()),
                            posed.map(some -> unit * fitted(some.task(), some.effort()))
                                    .orElse(0.0));
        }
        double ofFixed = cost.costOfAll(Sites.NONE, problem.fixed());
        // The limit on a proof's count is no limit of the problem's, so the bound holds beyond it.
        CountEnvelope envelope = new CountEnvelope(
                cost.siteCost() / unit,
                (best - ofFixed) / unit,
                limit < Ranges.MAX_PROVEN_COUNT ? limit : Ranges.MAX_COUNT,
                count -> closedForm.applyAsDouble(count) / unit);
        posed.ifPresent(some -> envelope.tighten(some.task(), some.effort(), run.workers(), progress(), run.stop()));
        return ofFixed + unit * envelope.bound();
    }

    private double attendance(double within, Optional<Posed> posed) {
        double mean = problem.demand() instanceof AreaDemand area
                ? MomentBound.capped(area, sites.count() + problem.fixedCount(), within)
                : 0;
        double share = -found.loss();
        if (posed.isPresent() && share < 1) {
            BoundTask task = posed.get().task();
            double meanOfTotal = posed.get().meanOfTotal();
            mean = Math.max(
                    mean,
                    meanOfTotal
                            * fitted(
                                    task.capped(within / (meanOfTotal * task.weight()), Math.max(MIN_SHARE, share)),
                                    posed.get().effort()));
        }
        return 1 - mean / within;
    }

    private DoubleConsumer progress() {
        return run.settings().proves() ? run.proofProgress(Double.NaN, sites::xy) : fraction -> {};
    }

    private double fitted(BoundTask task, double effort) {
        return LagrangianBound.of(task, effort, run.workers(), progress(), run.stop());
    }

    /** The bound for the mean distance, the mean that a total of 1 stands for in it, and the effort of its fit. */
    private record Posed(BoundTask task, double meanOfTotal, double effort) {}

    private Posed posed(double effort) {
        double mean = found.loads().stream()
                .mapToDouble(load -> load.weight() / weight * load.meanDistance())
                .sum();
        Optional<GroundDemand> ground = problem.demand().onGround();
        if (ground.isPresent()) {
            double lifted = ground.get().weight();
            return new Posed(
                    GroundMethod.boundTask(problem, ground.get(), sites.xy(), mean * lifted), 1 / lifted, effort);
        }
        if (problem.demand() instanceof PointDemand points) {
            PointsMethod method = PointsMethod.of(problem, points, sites.count());
            return posed(method, method.variables(sites.xy()), mean, effort);
        }
        DensityDemand density = DensityDemand.of(problem.demand()).orElseThrow();
        return posed(new DensityMethod(problem, density, sites.count()), density.toEngine(sites.xy()), mean, effort);
    }

    private static Posed posed(FreeSitesMethod method, double[] variables, double mean, double effort) {
        return new Posed(
                method.boundTask(new LocalMinimum(variables, mean / method.meanDistance(1), 0, true)),
                method.meanDistance(1),
                effort);
    }
}
