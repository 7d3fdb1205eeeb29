package org.flagstar.placement.internal.goal;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.loads.Ground;
import org.flagstar.placement.internal.loads.LoadRule;
import org.flagstar.placement.internal.loads.LoadSpace;
import org.flagstar.placement.internal.loads.Packing;
import org.flagstar.placement.internal.problem.AllowedSites;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.Problem;
import org.flagstar.placement.internal.problem.StraightDistance;
import org.flagstar.placement.internal.region.DecimalGrid;
import org.flagstar.placement.internal.region.ReadingOrder;
import org.flagstar.placement.internal.region.RoundedSites;
import org.flagstar.placement.internal.search.LocalMinimum;
import org.flagstar.placement.internal.search.Search;
import org.jspecify.annotations.Nullable;

/** What the formulations with limited loads share: the ground, and the answer without limits that they start from. */
final class LoadedSiting {
    /** An area among candidates is cut into so many patches. */
    private static final int PATCHES = 3000;

    private static final double PLAIN_EFFORT = 0.1;

    final Problem problem;
    final LoadRule rule;
    final Packing.Supply supply;
    final Formulation plain;
    final Workers workers;
    final BooleanSupplier stop;
    /** The weights of the points that can reach some site. */
    final double[] weights;

    private final Sampled demand;
    private @Nullable LocalMinimum plainBest;

    /** Takes the problem, and the formulation of the same without limits. */
    LoadedSiting(Problem problem, LoadRule rule, Formulation plain, Workers workers, BooleanSupplier stop) {
        this.problem = problem;
        this.rule = rule;
        this.plain = plain;
        this.workers = workers;
        this.stop = stop;
        demand = Sampled.of(problem, PATCHES);
        supply = Packing.Supply.of(problem, rule);
        weights = reachableWeights();
    }

    /** It is searched for when it is first asked for. */
    LocalMinimum plainBest() {
        if (plainBest == null) {
            plainBest = new Search(
                            plain.space(workers, stop), 0, PLAIN_EFFORT, workers, stop, (value, spent, variables) -> {})
                    .run();
        }
        return plainBest;
    }

    private double[] reachableWeights() {
        double[] all = demand.points().weights();
        if (problem.distance() instanceof StraightDistance
                || !(problem.allowed() instanceof AllowedSites.AtCandidates listed)) {
            return all;
        }
        double[] distances = problem.distance()
                .toNearest(demand.points().xy(), listed.candidates().plus(problem.fixed()), workers);
        return IntStream.range(0, all.length)
                .filter(point -> Double.isFinite(distances[point]))
                .mapToDouble(point -> all[point])
                .toArray();
    }

    static long bytes(Problem problem, int count) {
        long sites = (long) count + problem.fixedCount();
        long rows = problem.demand() instanceof PointDemand points ? points.weights().length : PATCHES;
        return 500 * rows + 12 * sites * sites;
    }

    Ground ground(int count) {
        return demand.ground(problem, rule, count, workers);
    }

    LoadSpace space(Ground ground, int count, double[] first) {
        return new LoadSpace(ground, rule, count, problem.goal().reach().orElse(Double.POSITIVE_INFINITY), first);
    }

    Sites plainSites() {
        return plain.print(plainBest(), OptionalInt.empty()).sites();
    }

    /** A candidate is spelt in full, and they keep the order of their list. */
    Formulation.Printed print(Ground ground, double[] layout, OptionalInt decimals) {
        Sites sites = ground.sitesOf(layout);
        if (problem.allowed() instanceof AllowedSites.AtCandidates listed) {
            Sites own = listed.candidates()
                    .where(site -> Arrays.binarySearch(
                                    sites.numbers(), listed.candidates().number(site))
                            >= 0);
            return new Formulation.Printed(own, DecimalGrid.placesOf(own.xy()));
        }
        RoundedSites rounded = problem.allowed().round(sites.xy(), demand.leastDecimals(), decimals);
        return new Formulation.Printed(Sites.at(ReadingOrder.sorted(rounded.xy())), rounded.decimals());
    }
}
