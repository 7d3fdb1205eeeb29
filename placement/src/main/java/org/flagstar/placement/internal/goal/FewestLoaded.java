package org.flagstar.placement.internal.goal;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.Rng;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.loads.BestAllotment;
import org.flagstar.placement.internal.loads.Ground;
import org.flagstar.placement.internal.loads.LoadRule;
import org.flagstar.placement.internal.loads.Packing;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.Problem;
import org.flagstar.placement.internal.problem.StraightDistance;
import org.flagstar.placement.internal.search.LocalMinimum;
import org.flagstar.placement.internal.search.RoundsSpace;
import org.flagstar.placement.internal.search.Search;
import org.flagstar.placement.internal.search.SearchSpace;
import org.jspecify.annotations.Nullable;

/**
 * The fewest sites that serve all points within their capacities, and a share of them within reach. The counts rise by doubling
 * steps and are then bisected; each later round tries one fewer.
 */
final class FewestLoaded implements Formulation {
    private static final int ROUNDS = 3;
    private static final double EFFORT_PER_COUNT = 0.25;

    private final Problem problem;
    private final LoadRule rule;
    private final Formulation plain;
    private @Nullable Run run;

    FewestLoaded(Problem problem, LoadRule rule, Formulation plain) {
        this.problem = problem;
        this.rule = rule;
        this.plain = plain;
    }

    /**
     * The answer for one count.
     *
     * @param covered negative if the demand does not fit
     */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and they are never compared.
    private record Attempt(int count, double[] layout, double covered) {}

    private final class Run {
        final LoadedSiting siting;
        final Ground ground;
        final int least;
        final int most;
        final boolean isAttainable;
        /** The share, or all that can be covered if that is less. */
        final double wanted;

        final double[] first;

        @Nullable
        Attempt best;

        Run(LoadedSiting siting) {
            this.siting = siting;
            most = Math.min(siting.supply.mostNew(), siting.weights.length);
            Packing.requireRoom(siting.weights, siting.supply.with(most), most, siting.supply);
            Proof unlimited = plain.bound(siting.plainBest(), siting.stop);
            Sites sites = siting.plainSites();
            double[] distances =
                    problem.distance().toNearest(demand().xy(), sites.plus(problem.fixed()), siting.workers);
            double reachable = coveredAt(distances);
            isAttainable = reachable >= problem.goal().share() * (1 - 1e-12);
            wanted = Math.min(problem.goal().share(), reachable) * (1 - 1e-12);
            // Sites that some demand cannot reach need no room for it.
            double needed = Arrays.stream(demand().weights()).sum()
                    * (problem.distance() instanceof StraightDistance ? 1 : wanted);
            least = Math.max((int) unlimited.goalBound().orElse(0), siting.supply.leastFor(needed));
            ground = siting.ground(Math.max(least, sites.count()));
            first = ground.layoutOf(sites);
        }

        LocalMinimum play(Rng rng) {
            Attempt found = best == null ? firstFound(rng) : best;
            if (best != null && best.count > least) {
                Attempt fewer = attempt(best.count - 1, best.layout, OptionalInt.empty(), rng);
                found = fewer.covered >= wanted ? fewer : best;
            }
            best = found;
            return new LocalMinimum(found.layout, found.count + 1, 1, found.count <= least || found.covered < wanted);
        }

        private Attempt firstFound(Rng rng) {
            int failed = Math.max(
                            Math.max(least, first.length / ground.width()),
                            siting.supply.leastFor(Arrays.stream(siting.weights).sum()))
                    - 1;
            Attempt found = attempt(Math.min(most, failed + 1), first, OptionalInt.empty(), rng);
            for (int step = 1; found.covered < wanted && found.count < most; step *= 2) {
                failed = found.count;
                found = attempt(Math.min(most, failed + step), found.layout, OptionalInt.empty(), rng);
            }
            while (found.covered >= wanted && found.count > failed + 1 && !siting.stop.getAsBoolean()) {
                Attempt between = attempt((failed + found.count) / 2, first, OptionalInt.empty(), rng);
                failed = between.covered >= wanted ? failed : between.count;
                found = between.covered >= wanted ? between : found;
            }
            return found;
        }

        Attempt attempt(int count, double[] start, OptionalInt decimals, Rng rng) {
            double[] layout = count == 0
                    ? new double[0]
                    : new Search(
                                    siting.space(ground, count, start),
                                    rng.below(Integer.MAX_VALUE),
                                    EFFORT_PER_COUNT,
                                    siting.workers,
                                    siting.stop,
                                    (value, spent, variables) -> {})
                            .run()
                            .variables();
            return judged(count, layout, decimals);
        }

        Attempt judged(int count, double[] layout, OptionalInt decimals) {
            Sites sites = siting.print(ground, layout, decimals).sites().plus(problem.fixed());
            try {
                return new Attempt(
                        count,
                        layout,
                        sites.count() == 0
                                ? -1
                                : coveredAt(BestAllotment.of(problem, demand(), sites, rule, siting.workers)
                                        .distances()));
            } catch (RefusalException tooFull) {
                return new Attempt(count, layout, -1);
            }
        }
    }

    private PointDemand demand() {
        return (PointDemand) problem.demand();
    }

    private double coveredAt(double[] distances) {
        double reach = problem.goal().reach().orElseThrow();
        double[] weights = demand().weights();
        return IntStream.range(0, weights.length)
                        .filter(point -> distances[point] <= reach)
                        .mapToDouble(point -> weights[point])
                        .sum()
                / Arrays.stream(weights).sum();
    }

    @Override
    public long bytes() {
        return plain.bytes() + LoadedSiting.bytes(problem, 0);
    }

    @Override
    public SearchSpace space(Workers workers, BooleanSupplier stop) {
        run = new Run(new LoadedSiting(problem, rule, plain, workers, stop));
        return new RoundsSpace(ROUNDS, ROUNDS, run::play);
    }

    private Run run() {
        return Objects.requireNonNull(run);
    }

    @Override
    public double meanDistance(double value, double[] variables) {
        return Double.NaN;
    }

    @Override
    public double[] sites(double[] variables) {
        return run().ground.sitesOf(variables).xy();
    }

    /** Coarse decimals may cost some coverage, which more sites then make up for. */
    @Override
    public Printed print(LocalMinimum best, OptionalInt decimals) {
        Run own = run();
        double[] layout = best.variables();
        if (decimals.isPresent()) {
            Attempt found = own.judged(layout.length / own.ground.width(), layout, decimals);
            for (int step = 1; found.covered < own.wanted && found.count < own.most; step *= 2) {
                found = own.attempt(Math.min(own.most, found.count + step), found.layout, decimals, new Rng(0, step));
            }
            layout = found.layout;
        }
        return own.siting.print(own.ground, layout, decimals);
    }

    @Override
    public Proof bound(LocalMinimum best, BooleanSupplier stop) {
        return run().isAttainable ? Proof.ofGoal(best, run().least) : new Proof(best, 0);
    }

    @Override
    public Proof prove(
            LocalMinimum best, double effort, Workers workers, DoubleConsumer progress, BooleanSupplier stop) {
        double unlimited = plain.prove(run().siting.plainBest(), effort, workers, progress, stop)
                .goalBound()
                .orElse(0);
        return run().isAttainable ? Proof.ofGoal(best, Math.max(run().least, unlimited)) : new Proof(best, 0);
    }
}
