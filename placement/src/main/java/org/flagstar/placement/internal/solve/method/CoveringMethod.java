package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.continuous.covering.FewestCovering;
import org.flagstar.placement.internal.continuous.covering.FreeSiting;
import org.flagstar.placement.internal.continuous.covering.LeastRadius;
import org.flagstar.placement.internal.continuous.covering.ListedSiting;
import org.flagstar.placement.internal.continuous.covering.MostCovered;
import org.flagstar.placement.internal.continuous.covering.Pursuit;
import org.flagstar.placement.internal.continuous.covering.Siting;
import org.flagstar.placement.internal.continuous.covering.Terrain;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.ReadingOrder;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.RoundsSpace;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.jspecify.annotations.Nullable;

/**
 * A goal that is about a radius, for points or among candidates. A density, or an area that has candidates, is solved on a
 * {@link AggregatedDemand} demand, and judged on the true one.
 */
final class CoveringMethod implements Formulation {
    private static final int ROUNDS = 24;
    private static final int PATIENCE = 8;

    // WorkBudget, in looks at an entry of a table.
    private static final double ROUND = 4e7;
    private static final double ROUND_PER_ROW = 1000;
    private static final double PLAIN_BOUND = 1e8;
    static final double PROOF = 1e10;
    private static final double FINISH = 1.5e8;

    private static final int LEAST_PATCHES = 30_000;
    private static final int MOST_PATCHES = 300_000;
    private static final int PATCHES_PER_SITE = 300;

    /** A share of patches is a little off the true one, so a little more is covered. */
    private static final double SAMPLING_ERROR = 3e-4;

    private static final int MOST_REPAIRS = 12;

    private final Problem problem;
    private final ObjectiveFunction goal;
    private final int count;
    private final @Nullable Sites candidates;
    private @Nullable Prepared prepared;

    private record Prepared(
            AggregatedDemand demand, Siting siting, Pursuit pursuit, Workers workers, BooleanSupplier stop) {}

    CoveringMethod(Problem problem, int count) {
        this.problem = problem;
        this.count = count;
        goal = problem.goal();
        candidates = problem.allowed() instanceof AllowedSites.AtCandidates listed
                ? listed.candidates().without(problem.fixed())
                : null;
        if (candidates != null) {
            MedianMethod.requireEnough(candidates, goal.figure() == ObjectiveFunction.Figure.COUNT ? 1 : count);
        }
    }

    private int patchCount() {
        return goal.figure() == ObjectiveFunction.Figure.COUNT
                ? 2 * LEAST_PATCHES
                : (int) Math.max(LEAST_PATCHES, Math.min(MOST_PATCHES, (long) PATCHES_PER_SITE * count));
    }

    /** Tables keep to a limit of their own, which this allows for. */
    @Override
    public long bytes() {
        long rows = problem.demand() instanceof PointDemand points ? points.weights().length : patchCount();
        return 400 * rows + 30 * problem.distance().storedCosts().orElse(Math.min(6_000_000, 100 * rows));
    }

    @Override
    public SearchSpace space(Workers workers, BooleanSupplier stop) {
        AggregatedDemand demand = AggregatedDemand.of(problem, patchCount());
        Siting siting = siting(demand, workers);
        Pursuit pursuit = pursuitOf(siting, demand.slack());
        prepared = new Prepared(demand, siting, pursuit, workers, stop);
        return new RoundsSpace(ROUNDS, PATIENCE, rng -> {
            pursuit.advance(rng, WorkBudget.of(ROUND + ROUND_PER_ROW * siting.weights().length, stop));
            return minimumOf(pursuit);
        });
    }

    private Pursuit pursuitOf(Siting siting, double slack) {
        double share = goal.share() + (slack > 0 ? SAMPLING_ERROR : 0);
        double reach = goal.reach().orElse(0);
        return switch (goal.figure()) {
            case MEAN, FARTHEST -> new LeastRadius(siting, count);
            case SHARE -> new MostCovered(siting, count, reach);
            case COUNT -> new FewestCovering(siting, share >= 1 ? Math.max(reach / 2, reach - slack) : reach, share);
        };
    }

    private static LocalMinimum minimumOf(Pursuit pursuit) {
        return new LocalMinimum(pursuit.best(), pursuit.value(), 1, pursuit.isSettled());
    }

    private Prepared prepared() {
        return Objects.requireNonNull(prepared);
    }

    @Override
    public double meanDistance(double value, double[] variables) {
        return Double.NaN;
    }

    @Override
    public double[] sites(double[] variables) {
        return sitesOf(variables).xy();
    }

    private Sites sitesOf(double[] layout) {
        return candidates != null
                ? candidates.select(ListedSiting.picksOf(layout))
                : Sites.at(prepared()
                        .demand()
                        .map()
                        .fromMap(((FreeSiting) prepared().siting()).toCaller(layout)));
    }

    @Override
    public Proof bound(LocalMinimum best, BooleanSupplier stop) {
        return proven(Workers.serial(), WorkBudget.of(PLAIN_BOUND, stop));
    }

    @Override
    public Proof prove(
            LocalMinimum best, double effort, Workers workers, DoubleConsumer progress, BooleanSupplier stop) {
        return proven(workers, WorkBudget.of(effort * PROOF, progress, stop));
    }

    /** On patches, only the farthest distance has a bound: some true demand is within the slack of each. */
    private Proof proven(Workers workers, WorkBudget work) {
        Pursuit pursuit = prepared().pursuit();
        double slack = prepared().demand().slack();
        if ((slack > 0 && goal.figure() != ObjectiveFunction.Figure.FARTHEST) || work.isStopped()) {
            return new Proof(minimumOf(pursuit), 0);
        }
        pursuit.prove(workers, work);
        OptionalDouble bound = pursuit.bound();
        return new Proof(
                minimumOf(pursuit),
                0,
                bound.stream()
                        .map(own -> goal.figure() == ObjectiveFunction.Figure.SHARE
                                ? own * reachable()
                                : Math.max(0, own - slack))
                        .findAny());
    }

    /** The share of the weight that has rows. */
    private double reachable() {
        return Math.min(
                1,
                Arrays.stream(prepared().siting().weights()).sum()
                        / Arrays.stream(prepared().demand().points().scaledWeights())
                                .sum());
    }

    @Override
    public Printed print(LocalMinimum best, OptionalInt decimals) {
        Pursuit pursuit = prepared().pursuit();
        WorkBudget work = WorkBudget.of(
                FINISH + 10 * ROUND_PER_ROW * prepared().siting().weights().length,
                prepared().stop());
        boolean isRefined = !prepared().demand().isExact()
                && goal.figure() == ObjectiveFunction.Figure.FARTHEST
                && candidates == null;
        double[] plain = isRefined ? refined(pursuit.best(), work) : pursuit.best();
        double[] layout = pursuit.finished(work);
        if (!prepared().demand().isExact()
                && prepared().siting().count(plain) == prepared().siting().count(layout)
                && shortfall(sitesOf(layout)) > shortfall(sitesOf(plain))) {
            layout = plain;
        }
        Printed printed = spelt(layout, decimals, work);
        for (int repair = 0;
                repair < MOST_REPAIRS && pursuit instanceof FewestCovering fewest && fewest.isAttainable();
                repair++) {
            double lack = shortfall(printed.sites());
            if (lack == 0) {
                break;
            }
            layout = prepared().siting() instanceof FreeSiting free
                    ? free.layoutAt(
                            prepared().demand().map().toMap(printed.sites().xy()))
                    : layout;
            layout = fewest.completed(
                    layout, Math.max(0, fewest.uncovered(layout, work) - lack * fewest.whole() * (1 + repair)), work);
            printed = spelt(layout, decimals, work);
        }
        if (printed.sites().count() > count) {
            throw NoteCode.OVER_LIMIT.refusal(
                    "covering the share would take over {} sites; give a longer reach", count);
        }
        return printed;
    }

    /** Patches hide the corners of a density, so the spots that are truly worst served join them. */
    private double[] refined(double[] start, WorkBudget work) {
        AggregatedDemand demand = prepared().demand();
        double[] layout = start;
        double[] best = start;
        double least = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < MOST_REPAIRS && !work.isStopped(); pass++) {
            Assignment truth =
                    Assigner.assign(problem, sitesOf(layout), prepared().workers());
            List<Load> loads = truth.loads();
            double farthest =
                    loads.stream().mapToDouble(Load::maxDistance).max().orElseThrow();
            best = farthest < least ? layout : best;
            least = Math.min(least, farthest);
            demand = demand.plus(PointList.interleaved(IntStream.range(0, loads.size())
                    .filter(site -> loads.get(site).weight() > 0)
                    .mapToObj(truth::worstSpot)
                    .toList()));
            layout = siting(demand, prepared().workers()).tightened(layout, false, work);
        }
        return best;
    }

    /** How far some sites are from perfect, or from the share that is wanted, on the true demand. */
    private double shortfall(Sites sites) {
        if (sites.count() + problem.fixedCount() == 0) {
            return 1;
        }
        Assignment truth = Assigner.assign(problem, sites, prepared().workers());
        Load total = truth.total(prepared().workers());
        double reach = goal.reach().orElse(0);
        if (goal.figure() == ObjectiveFunction.Figure.FARTHEST) {
            return total.maxDistance();
        }
        double share = (total.maxDistance() <= reach ? total.weight() : truth.weightWithin(reach))
                / (total.weight() + truth.unreached());
        return Math.max(0, (goal.figure() == ObjectiveFunction.Figure.COUNT ? goal.share() * (1 - 1e-12) : 1) - share);
    }

    /** Free sites get more decimals until rounding costs the goal nothing. */
    private Printed spelt(double[] layout, OptionalInt wanted, WorkBudget work) {
        if (!(prepared().siting() instanceof FreeSiting free)) {
            Sites sites = sitesOf(layout);
            return new Printed(sites, DecimalGrid.placesOf(sites.xy()));
        }
        double[] padded = layout;
        while (goal.figure() != ObjectiveFunction.Figure.COUNT && free.count(padded) < count) {
            padded = PointList.joined(padded, free.siteFor(0));
        }
        double[] all = padded;
        FlatMap map = prepared().demand().map();
        double enough = shortfall(sitesOf(all)) * (1 + (prepared().demand().isExact() ? 1e-10 : 1e-6));
        int first = wanted.orElseGet(prepared().demand()::leastDecimals);
        for (int decimals = first; ; decimals++) {
            OptionalInt places = OptionalInt.of(decimals);
            UnaryOperator<double[]> grid =
                    xy -> problem.allowed().round(xy, places.getAsInt(), places).xy();
            boolean isLast = wanted.isPresent() || decimals >= Math.min(first + 7, Ranges.MAX_DECIMALS);
            try {
                double[] xy = prepared().demand().isExact()
                        ? free.rounded(all, prepared().pursuit().radius(), grid, work)
                        : grid.apply(map.fromMap(free.toCaller(all)));
                Sites sites = Sites.at(ReadingOrder.sorted(xy));
                if (isLast || shortfall(sites) <= enough) {
                    return new Printed(sites, decimals);
                }
            } catch (RefusalException tooCoarse) {
                if (isLast) {
                    throw tooCoarse;
                }
            }
        }
    }

    private Siting siting(AggregatedDemand demand, Workers workers) {
        Sites fixed = demand.onMap(problem.fixed());
        if (candidates != null) {
            return new ListedSiting(demand.points(), demand.distance(), demand.onMap(candidates), fixed, workers);
        }
        return new FreeSiting(
                Terrain.of(problem.allowed(), demand),
                demand.points(),
                demand.distance().toNearest(demand.points().xy(), fixed, workers));
    }
}
