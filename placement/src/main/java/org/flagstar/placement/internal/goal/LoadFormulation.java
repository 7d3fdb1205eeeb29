package org.flagstar.placement.internal.goal;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.loads.Ground;
import org.flagstar.placement.internal.loads.LoadRule;
import org.flagstar.placement.internal.loads.Packing;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.Goal;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.Problem;
import org.flagstar.placement.internal.problem.StraightDistance;
import org.flagstar.placement.internal.search.LocalMinimum;
import org.flagstar.placement.internal.search.SearchSpace;
import org.jspecify.annotations.Nullable;

/** So many sites for points within limits on their loads. Limits can only cost, so a bound without them holds too. */
public final class LoadFormulation implements Formulation {
    private final Problem problem;
    private final LoadRule rule;
    private final int count;
    private final Formulation plain;
    private @Nullable Prepared prepared;

    private record Prepared(LoadedSiting siting, Ground ground) {}

    /** Takes the formulation of the same problem without limits. */
    public static Formulation of(Problem problem, LoadRule rule, int count, Formulation plain) {
        return problem.goal().figure() == Goal.Figure.COUNT
                ? new FewestLoaded(problem, rule, plain)
                : new LoadFormulation(problem, rule, count, plain);
    }

    private LoadFormulation(Problem problem, LoadRule rule, int count, Formulation plain) {
        this.problem = problem;
        this.rule = rule;
        this.count = count;
        this.plain = plain;
    }

    @Override
    public long bytes() {
        return plain.bytes() + LoadedSiting.bytes(problem, count);
    }

    @Override
    public SearchSpace space(Workers workers, BooleanSupplier stop) {
        LoadedSiting siting = new LoadedSiting(problem, rule, plain, workers, stop);
        Packing.requireRoom(siting.weights, siting.supply.with(count), count, siting.supply);
        Ground ground = siting.ground(count);
        prepared = new Prepared(siting, ground);
        return siting.space(ground, count, ground.layoutOf(siting.plainSites()));
    }

    private Prepared prepared() {
        return Objects.requireNonNull(prepared);
    }

    @Override
    public double meanDistance(double value, double[] variables) {
        double mean =
                value / Arrays.stream(prepared().ground().rows().weights()).sum();
        // A greater value has tolls or penalties in it.
        return problem.goal().reach().isEmpty() && mean <= prepared().ground().longest() ? mean : Double.NaN;
    }

    @Override
    public double[] sites(double[] variables) {
        return prepared()
                .siting()
                .print(prepared().ground(), variables, OptionalInt.empty())
                .sites()
                .xy();
    }

    @Override
    public Printed print(LocalMinimum best, OptionalInt decimals) {
        return prepared().siting().print(prepared().ground(), best.variables(), decimals);
    }

    @Override
    public Proof bound(LocalMinimum best, BooleanSupplier stop) {
        return adopted(best, plain.bound(prepared().siting().plainBest(), stop));
    }

    @Override
    public Proof prove(
            LocalMinimum best, double effort, Workers workers, DoubleConsumer progress, BooleanSupplier stop) {
        return adopted(best, plain.prove(prepared().siting().plainBest(), effort, workers, progress, stop));
    }

    /** A bound on the mean is for sites that reach as much as those that it was shown for. */
    private Proof adopted(LocalMinimum best, Proof proof) {
        boolean holds = !(problem.demand() instanceof PointDemand points)
                || problem.distance() instanceof StraightDistance
                || Arrays.stream(problem.distance()
                                        .toNearest(
                                                points.xy(),
                                                print(best, OptionalInt.empty())
                                                        .sites()
                                                        .plus(problem.fixed()),
                                                Workers.serial()))
                                .filter(Double::isFinite)
                                .count()
                        == prepared().siting().weights.length;
        return new Proof(best, holds ? proof.meanDistance() : 0, proof.goalBound());
    }
}
