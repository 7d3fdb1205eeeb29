package org.flagstar.placement.internal.solve.method;

import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.continuous.covering.FreeSiting;
import org.flagstar.placement.internal.continuous.covering.LeastRadius;
import org.flagstar.placement.internal.continuous.covering.Pursuit;
import org.flagstar.placement.internal.continuous.covering.Terrain;
import org.flagstar.placement.internal.continuous.discs.DiscBounds;
import org.flagstar.placement.internal.continuous.discs.DiscSpace;
import org.flagstar.placement.internal.continuous.discs.DiscTask;
import org.flagstar.placement.internal.continuous.discs.FewestDiscs;
import org.flagstar.placement.internal.continuous.discs.SlackDescent;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.ReadingOrder;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.geometry.region.Rounding;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.RoundsSpace;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/** A goal that is about a radius, for free sites in the area that they serve, on that area's flat map. */
final class DiscMethod implements Formulation {
    private static final int ROUNDS = 8;
    private static final int PATIENCE = 3;
    private static final long BYTES_PER_SITE = 4000;

    /** The search keeps this share of the radius to spare, for rounding. */
    private static final double MARGIN = 1e-7;

    private static final int SPARE_DECIMALS = 4;

    private final Problem problem;
    private final ObjectiveFunction goal;
    private final MappedRegion region;
    private final Frame frame;
    private final int count;
    private final DiscTask task;

    /** In the engine's unit; 0 for the farthest distance. */
    private final double radius;

    private final double bound;
    private BooleanSupplier stop = () -> false;

    DiscMethod(Problem problem, MappedRegion region, int count) {
        this.problem = problem;
        this.region = region;
        this.count = count;
        goal = problem.goal();
        frame = region.onMap().frame();
        task = new DiscTask(
                region.onMap(),
                goal.figure() == ObjectiveFunction.Figure.COUNT ? 1 : count,
                frame.toEngine(region.map().toMap(problem.fixed().xy())));
        radius = goal.reach().orElse(0) / frame.unit();
        if (goal.figure() != ObjectiveFunction.Figure.FARTHEST && !(radius > 1e-9)) {
            throw NoteCode.OUT_OF_RANGE.refusal("the reach is too short to cover any of the area");
        }
        bound = goal.figure() == ObjectiveFunction.Figure.COUNT ? DiscBounds.count(task, radius, goal.share()) : 0;
    }

    @Override
    public long bytes() {
        return BYTES_PER_SITE
                * (problem.fixedCount()
                        + (goal.figure() == ObjectiveFunction.Figure.COUNT
                                ? (long) (bound > count ? 0 : 1.5 * bound)
                                : count));
    }

    @Override
    public SearchSpace space(Workers workers, BooleanSupplier halt) {
        stop = halt;
        if (goal.figure() == ObjectiveFunction.Figure.COUNT) {
            FewestDiscs fewest = new FewestDiscs(task, radius * (1 - MARGIN), goal.share(), count, bound);
            return new RoundsSpace(ROUNDS, PATIENCE, rng -> fewest.play(rng, workers, halt));
        }
        return radius == 0
                ? DiscSpace.farthest(task, 0)
                : DiscSpace.coverage(
                        task,
                        radius * (1 - MARGIN),
                        Math.max(0, 1 - DiscBounds.share(task, radius * (1 - MARGIN)) + 1e-13));
    }

    @Override
    public double meanDistance(double value, double[] variables) {
        return Double.NaN;
    }

    @Override
    public double[] sites(double[] variables) {
        return region.map().fromMap(frame.toCaller(variables));
    }

    @Override
    public Printed print(LocalMinimum best, OptionalInt decimals) {
        int placed = best.variables().length / 2;
        if (placed == 0) {
            return new Printed(Sites.NONE, decimals.orElse(0));
        }
        DiscTask sized = task.withCount(placed);
        // Where the decimals are given, the goal needs all its slack for them.
        double[] sites = decimals.isPresent()
                ? best.variables()
                : SlackDescent.of(
                        sized,
                        best.variables(),
                        radius == 0 ? best.value() * (1 + 1e-12) : radius * (1 - MARGIN),
                        switch (goal.figure()) {
                            case MEAN, FARTHEST -> 0;
                            case SHARE -> best.value() == 0 ? 0 : best.value() + 1e-13;
                            case COUNT -> 1 - goal.share();
                        },
                        stop);
        int enough = Rounding.decimalsFor(region.onMap(), placed);
        RoundedSites rounded = region.roundFromMap(
                frame.toCaller(sites),
                Math.min(Ranges.MAX_DECIMALS, enough + (region.onMap().isRectangle() ? SPARE_DECIMALS : 0)),
                decimals);
        double[] reached = frame.toEngine(region.map().toMap(rounded.xy()));
        if (goal.figure() == ObjectiveFunction.Figure.COUNT && sized.shareBeyond(reached, radius) > 1 - goal.share()) {
            return withRoomToRound(sites, reached, OptionalInt.of(rounded.decimals()));
        }
        return new Printed(Sites.at(ReadingOrder.sorted(rounded.xy())), rounded.decimals());
    }

    /** Searches again, for discs that are smaller by more than rounding has moved any site. */
    private Printed withRoomToRound(double[] sites, double[] reached, OptionalInt decimals) {
        double shift = IntStream.range(0, sites.length)
                .mapToDouble(at -> Math.abs(sites[at] - reached[at]))
                .max()
                .orElseThrow();
        for (double room = 1.5 * shift + MARGIN * radius; room < radius / 2; room *= 1.5) {
            double[] xy = new FewestDiscs(task, radius - room, goal.share(), count, Math.max(1, bound))
                    .play(new Rng(0, 0), Workers.serial(), stop)
                    .variables();
            double[] rounded = region.roundFromMap(
                            frame.toCaller(xy), Rounding.decimalsFor(region.onMap(), xy.length / 2), decimals)
                    .xy();
            if (task.withCount(xy.length / 2)
                            .shareBeyond(frame.toEngine(region.map().toMap(rounded)), radius)
                    <= 1 - goal.share()) {
                return new Printed(Sites.at(ReadingOrder.sorted(rounded)), decimals.orElseThrow());
            }
        }
        throw NoteCode.TOO_COARSE.refusal(
                "rounding to {} decimals is too coarse for such a reach; give more", decimals.orElseThrow());
    }

    @Override
    public Proof bound(LocalMinimum best, BooleanSupplier halt) {
        return Proof.ofGoal(
                best,
                switch (goal.figure()) {
                    case MEAN, FARTHEST -> frame.unit() * DiscBounds.farthest(task);
                    case SHARE -> DiscBounds.share(task, radius);
                    case COUNT -> bound;
                });
    }

    /** What covers the area covers any spots in it, and for those a bound can be proven. */
    @Override
    public Proof prove(
            LocalMinimum best, double effort, Workers workers, DoubleConsumer progress, BooleanSupplier halt) {
        double plain = bound(best, halt).goalBound().orElseThrow();
        int sites = best.variables().length / 2 - (goal.figure() == ObjectiveFunction.Figure.COUNT ? 1 : 0);
        if (goal.figure() == ObjectiveFunction.Figure.SHARE
                || sites < 1
                || (goal.figure() == ObjectiveFunction.Figure.COUNT && (goal.share() < 1 || sites < plain))) {
            return Proof.ofGoal(best, plain);
        }
        double[] spots = task.withCount(sites).witnesses(best.variables());
        double[] ones = DoubleStream.generate(() -> 1).limit(spots.length / 2).toArray();
        Pursuit pursuit = new LeastRadius(
                new FreeSiting(
                        Terrain.plane(AllowedArea.ANYWHERE, spots),
                        new PointDemand(spots, ones),
                        PlaneDistance.INSTANCE.toNearest(
                                spots,
                                Sites.at(frame.toEngine(
                                        region.map().toMap(problem.fixed().xy()))),
                                workers)),
                sites);
        pursuit.advance(new Rng(0, 0), WorkBudget.of(1, halt));
        pursuit.prove(workers, WorkBudget.of(effort * CoveringMethod.PROOF / 2, progress, halt));
        double proven = pursuit.bound().orElse(0);
        return Proof.ofGoal(
                best,
                goal.figure() == ObjectiveFunction.Figure.COUNT
                        ? (proven > radius ? sites + 1 : plain)
                        : Math.max(plain, frame.unit() * proven));
    }
}
