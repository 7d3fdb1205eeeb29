package org.flagstar.placement.internal.solve.method;

import java.util.Optional;
import java.util.OptionalDouble;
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
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.assignment.CountedWeight;

/**
 * Bounds the cost or the attendance of free sites. An area has its {@link MomentBound}. The {@link LagrangianBound} is
 * fitted for a proof, and for a few sites a little of it is fitted anyway. If the count is free, the bound holds for
 * every count.
 */
final class FreeSiteBound {
    /** Without a proof, a bound is fitted for up to so many sites, with this share of the effort. More of each is slower. */
    private static final int MAX_SITES_UNASKED = 100;

    private static final double UNASKED_EFFORT = 0.005;

    /** The fit takes its scale from the attendance, and uses this for one that is less. */
    private static final double MIN_SHARE = 1e-9;

    private final Problem problem;
    private final int limit;
    private final Sites sites;
    private final RunContext run;
    private final Scored scored;

    /** The loss without any new site; infinite unless that is a choice. */
    private final double lossOfNone;

    /**
     * The exact score of some sites.
     *
     * @param loss what the search minimises: the total cost, or the attendance with its sign changed
     */
    record Scored(Load total, double loss) {
        static Scored of(Problem problem, Sites sites, Workers workers) {
            Assignment assignment = Assigner.assign(problem, sites, workers);
            Load total = assignment.total(workers);
            return new Scored(
                    total,
                    problem.objective() instanceof LeastCost cost
                            ? cost.costOfAll(sites, problem.fixed())
                                    + cost.rate() * total.weight() * total.meanDistance()
                            : -CountedWeight.ofObjective(problem, sites, assignment)
                                            .orElseThrow()
                                            .total()
                                    / total.weight());
        }
    }

    /** Takes the best answer that has any sites. {@code limit} is the count that the method was given. */
    FreeSiteBound(Problem problem, int limit, Sites sites, RunContext run) {
        this.problem = problem;
        this.limit = limit;
        this.sites = sites;
        this.run = run;
        scored = Scored.of(problem, sites, run.workers());
        lossOfNone = problem.objective().choosesCount() && problem.fixedCount() > 0
                ? Scored.of(problem, Sites.NONE, run.workers()).loss()
                : Double.POSITIVE_INFINITY;
    }

    /** Whether the fixed sites alone cost no more than with the given ones. */
    boolean prefersNoSites() {
        return lossOfNone <= scored.loss();
    }

    /** Returns the objective's value that no sites can beat; empty if none is known. */
    OptionalDouble value() {
        Optional<Posed> posed = wantsFit() ? Optional.of(posed()) : Optional.empty();
        if (posed.isEmpty() && !(problem.demand() instanceof AreaDemand)) {
            return OptionalDouble.empty();
        }
        if (!(problem.objective() instanceof LeastCost cost)) {
            return OptionalDouble.of(attendance(((MostAttendance) problem.objective()).within(), posed));
        }
        double perMean = cost.rate() * scored.total().weight();
        double unit = perMean * posed.map(Posed::meanOfTotal).orElse(1.0);
        IntToDoubleFunction closedForm = count -> perMean
                * MomentBound.of(problem.demand(), count + problem.fixedCount()).orElse(0);
        if (!cost.choosesCount()) {
            return OptionalDouble.of(cost.costOfAll(sites, problem.fixed())
                    + Math.max(
                            closedForm.applyAsDouble(sites.count()),
                            posed.map(some -> unit * fitted(some.task())).orElse(0.0)));
        }
        double ofFixed = cost.costOfAll(Sites.NONE, problem.fixed());
        CountEnvelope envelope = new CountEnvelope(
                cost.siteCost() / unit,
                (Math.min(lossOfNone, scored.loss()) - ofFixed) / unit,
                limit < Ranges.MAX_PROVEN_COUNT ? limit : Ranges.MAX_COUNT,
                count -> closedForm.applyAsDouble(count) / unit);
        posed.ifPresent(some -> envelope.tighten(some.task(), effort(), run.workers(), progress(), run.stop()));
        return OptionalDouble.of(ofFixed + unit * envelope.bound());
    }

    private double attendance(double within, Optional<Posed> posed) {
        double mean = problem.demand() instanceof AreaDemand area
                ? MomentBound.capped(area, sites.count() + problem.fixedCount(), within)
                : 0;
        double share = -scored.loss();
        if (posed.isPresent() && share < 1) {
            BoundTask task = posed.get().task();
            double meanOfTotal = posed.get().meanOfTotal();
            mean = Math.max(
                    mean,
                    meanOfTotal
                            * fitted(task.capped(within / (meanOfTotal * task.weight()), Math.max(MIN_SHARE, share))));
        }
        return 1 - mean / within;
    }

    private boolean wantsFit() {
        if (run.proves()) {
            return true;
        }
        return !run.isStopped()
                && !(problem.demand() instanceof AreaDemand)
                && sites.count() + problem.fixedCount() <= MAX_SITES_UNASKED;
    }

    private double effort() {
        return run.settings().effort() * (run.settings().proves() ? 1 : UNASKED_EFFORT);
    }

    private DoubleConsumer progress() {
        return run.settings().proves() ? run.proofProgress(Double.NaN, sites::xy) : fraction -> {};
    }

    private double fitted(BoundTask task) {
        return LagrangianBound.of(task, effort(), run.workers(), progress(), run.stop());
    }

    /** The bound for the mean distance, and the mean that a total of 1 stands for in it. */
    private record Posed(BoundTask task, double meanOfTotal) {}

    private Posed posed() {
        double mean = scored.total().meanDistance();
        Optional<GroundDemand> ground = problem.demand().onGround();
        if (ground.isPresent()) {
            double weight = ground.get().weight();
            return new Posed(GroundMethod.boundTask(problem, ground.get(), sites.xy(), mean * weight), 1 / weight);
        }
        if (problem.demand() instanceof PointDemand points) {
            PointsMethod method = PointsMethod.of(problem, points, sites.count());
            return posed(method, method.variables(sites.xy()), mean);
        }
        DensityDemand density = DensityDemand.of(problem.demand()).orElseThrow();
        return posed(new DensityMethod(problem, density, sites.count()), density.toEngine(sites.xy()), mean);
    }

    private static Posed posed(FreeSitesMethod method, double[] variables, double mean) {
        return new Posed(
                method.boundTask(new LocalMinimum(variables, mean / method.meanDistance(1), 0, true)),
                method.meanDistance(1));
    }
}
