package org.flagstar.placement.internal.solve.method;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.continuous.covering.FreeDomain;
import org.flagstar.placement.internal.continuous.covering.PCentre;
import org.flagstar.placement.internal.continuous.discs.DiscBounds;
import org.flagstar.placement.internal.continuous.discs.DiscSpace;
import org.flagstar.placement.internal.continuous.discs.DiscTask;
import org.flagstar.placement.internal.continuous.discs.MeanDescent;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.solve.method.covering.CoveringSteps;
import org.flagstar.placement.internal.solve.method.free.DiscMapping;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;

/**
 * Solves a covering objective for free sites and a continuous demand, which is to cover a shape with equal discs. There
 * is a subclass for each objective: the two here, and {@link FewestDiscsMethod}. Each searches, uses any slack to
 * reduce the mean distance, rounds the sites, and adds the bound of {@link DiscBounds}.
 */
abstract class DiscMethod implements Method {
    private static final long BYTES_PER_SITE = 4000;

    /** For the patches that guide the search in a density. */
    private static final long DENSITY_BYTES = 40_000_000;

    final DiscMapping mapping;
    final DiscTask task;

    DiscMethod(Problem problem, int count) {
        mapping = DiscMapping.of(problem, count);
        task = mapping.task();
    }

    final long bytesFor(double count) {
        return (long) (BYTES_PER_SITE * (mapping.problem().fixedCount() + count)) + (task.isEven() ? 0 : DENSITY_BYTES);
    }

    @Override
    public long estimatedBytes() {
        return bytesFor(task.count());
    }

    final LocalMinimum search(SearchSpace space, RunContext run) {
        return run.search(space, (value, variables) -> Double.NaN, mapping::toCaller);
    }

    /**
     * Reduces the mean distance while at most a share is beyond a radius, and rounds. If the decimals are given, it
     * only rounds, as they may need all the slack.
     */
    final RoundedSites finish(double[] sites, double radius, double maxUncovered, RunContext run) {
        OptionalInt decimals = run.settings().decimals();
        double[] improved = decimals.isPresent() || run.isStopped()
                ? sites
                : MeanDescent.improve(task.withCount(sites.length / 2), sites, radius, maxUncovered, run.stop());
        return mapping.round(improved, decimals);
    }

    /**
     * Proves a lower bound on the covering radius of a count of sites. Discs that cover the demand cover any points of
     * it, so the bound of the p-centre problem for such points will do.
     *
     * @param best good sites, whose cells' corners are among the points
     */
    final double proveRadius(double[] best, int count, RunContext run) {
        double[] xy = mapping.fullCoverTask().withCount(count).pointsForBound(best);
        Problem problem = mapping.problem();
        boolean isOnGround = problem.demand().onGround().isPresent();
        Distance distance = isOnGround ? problem.distance() : PlaneDistance.INSTANCE;
        PointDemand points = new PointDemand(
                isOnGround ? mapping.toCaller(xy) : xy,
                DoubleStream.generate(() -> 1).limit(xy.length / 2).toArray());
        Sites fixed = isOnGround
                ? problem.fixed()
                : Sites.at(mapping.toTask(problem.fixed().xy()));
        AggregatedDemand demand = new AggregatedDemand(points, distance, FlatMap.IDENTITY, 0);
        PCentre search =
                new PCentre(FreeDomain.of(new AllowedSites.Anywhere(), demand, fixed, 1, run.workers()), count);
        // The proof needs a first incumbent, which even the least budget gives.
        search.advance(new Rng(0, 0), WorkBudget.of(1, run.stop()));
        DoubleConsumer progress = run.proofProgress(Double.NaN, () -> mapping.toCaller(best));
        search.prove(
                run.workers(),
                WorkBudget.of(run.settings().effort() * CoveringSteps.PROOF_WORK / 2, progress, run.stop()));
        return search.bound().orElse(0)
                * (isOnGround ? (1 - GroundDemand.ACCURACY) / mapping.frame().unit() : 1);
    }

    /** Minimises the farthest distance. */
    static final class Farthest extends DiscMethod {
        public Farthest(Problem problem, int count) {
            super(problem, count);
        }

        @Override
        public Answer solve(RunContext run) {
            LocalMinimum best = search(DiscSpace.forRadius(mapping.fullCoverTask(), 0), run);
            double bound = Math.max(
                    run.isStopped() ? 0 : DiscBounds.minRadius(mapping.fullCoverTask()),
                    run.proves() ? proveRadius(best.variables(), task.count(), run) : 0);
            double radius = run.isStopped() ? best.value() : task.farthest(best.variables());
            return Answer.ofRounded(finish(best.variables(), radius * (1 + 1e-12), 0, run))
                    .withObjectiveBound(OptionalDouble.of(mapping.frame().unit() * bound));
        }
    }

    /** Maximises the weight within a reach. */
    static final class Coverage extends DiscMethod {
        /** The numerical error of an uncovered share. */
        private static final double SHARE_ERROR = 1e-13;

        // The effort for the medians, as a share of the run's, and the steps in which they must come to cover all.
        private static final double MEDIAN_EFFORT = 0.1;
        private static final int COVERING_STEPS = 100;

        private final double radius;
        private final double searchRadius;

        public Coverage(Problem problem, int count, double reach) {
            super(problem, count);
            radius = mapping.radiusOf(reach);
            searchRadius = mapping.searchRadiusOf(reach);
        }

        @Override
        public Answer solve(RunContext run) {
            double target = Math.max(0, 1 - DiscBounds.maxShare(task, searchRadius) + SHARE_ERROR);
            LocalMinimum best = search(task.coverageSpaces(searchRadius).of(task.count(), target, new double[0]), run);
            boolean coversAll = best.value() == 0;
            double[] sites = coversAll && !task.isEven() && !run.isStopped()
                    ? coverFromMedians(run).orElse(best.variables())
                    : best.variables();
            Answer answer =
                    Answer.ofRounded(finish(sites, searchRadius, coversAll ? 0 : best.value() + SHARE_ERROR, run));
            return task.isEven()
                    ? answer.withObjectiveBound(OptionalDouble.of(DiscBounds.maxShare(task, radius)))
                    : answer;
        }

        /**
         * Where the sites more than suffice to cover a density, the spare ones belong where the weight is, and no
         * descent takes them there. So this starts from the sites of the least mean distance, and moves them until they
         * cover all.
         */
        private Optional<double[]> coverFromMedians(RunContext run) {
            SolverSettings own = run.settings();
            SolverSettings brief = new SolverSettings(
                    MEDIAN_EFFORT * own.effort(), own.seed(), own.threads(), OptionalInt.empty(), false);
            Problem forMean = mapping.problem().withObjective(new LeastMeanDistance());
            Sites medians =
                    Methods.of(forMean, task.count()).solve(run.silent(brief)).sites();
            StoppingRule rule =
                    new StoppingRule(1e-8, Double.POSITIVE_INFINITY, COVERING_STEPS, (work, value) -> run.isStopped());
            LocalMinimum moved = DiscSpace.forRadius(mapping.fullCoverTask(), searchRadius)
                    .newDescent(run.workers())
                    .descend(mapping.toTask(medians.xy()), rule);
            return moved.value() <= searchRadius ? Optional.of(moved.variables()) : Optional.empty();
        }
    }
}
