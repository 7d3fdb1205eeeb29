package org.flagstar.placement.internal.continuous.bound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Envelope;

/**
 * Column generation for the multipliers. Each round solves the {@link PricingProblem} for the sites of greatest reduced
 * profit, adds them to the columns that were in use, and fits new multipliers with a {@link SmoothedDual}. Not
 * thread-safe.
 */
final class ColumnGeneration {
    // A round adds about so many columns spread over the domain, and as many of the most profitable. More needs fewer
    // rounds, each of them slower.
    private static final int COLUMNS_PER_SITE = 50;
    private static final int MAX_COLUMNS = 12_000;
    private static final int MIN_COLUMNS_PER_SITE = 3;

    /** A column is dropped if the relaxed solution opens less than this fraction of a site there. */
    private static final double MIN_AMOUNT = 1e-4;

    /** The fraction of the budget that one proof may take. More can tighten a hard proof, and takes longer. */
    private static final double PROOF_SHARE = 0.4;

    // The least work of a proof between two reports of progress, and the most boxes that it may hold in memory.
    private static final long MIN_SLICE = 20_000_000;
    private static final int MAX_BOXES = 700_000;

    private final BoundTask task;
    private final WorkBudget budget;
    private final Workers workers;
    private final Consumer<IntToDoubleFunction> atAnyCount;
    private final int columnsPerRound;
    private final Rng rng = new Rng(0, 0);

    /**
     * The outcome of a round.
     *
     * @param proven a valid bound for the solutions that satisfy the multipliers' count constraints
     * @param estimate about the bound that the multipliers before the round would prove
     * @param multipliers the new multipliers
     * @param restrictedEstimate about the bound of the new multipliers, if there were no sites but the round's columns
     * @param columns those that the relaxed solution uses most
     * @param amounts the fraction of a site that it opens at each of them
     */
    record Round(
            double proven,
            double estimate,
            Multipliers multipliers,
            double restrictedEstimate,
            List<Column> columns,
            double[] amounts) {
        /** Adds columns, with an amount of 0. */
        Round with(List<Column> more) {
            List<Column> all = Stream.concat(columns.stream(), more.stream()).toList();
            return new Round(
                    proven, estimate, multipliers, restrictedEstimate, all, Arrays.copyOf(amounts, all.size()));
        }
    }

    /** A valid bound under the multipliers' count constraints, and the most profitable sites, which limit it. */
    record Proof(double bound, List<Column> columns) {}

    ColumnGeneration(BoundTask task, WorkBudget budget, Workers workers, Consumer<IntToDoubleFunction> atAnyCount) {
        this.atAnyCount = atAnyCount;
        this.task = task;
        this.budget = budget;
        this.workers = workers;
        columnsPerRound = Math.max(
                MIN_COLUMNS_PER_SITE * task.count(), Math.min(MAX_COLUMNS, COLUMNS_PER_SITE * (task.count() + 2)));
    }

    /**
     * Runs one round.
     *
     * @param smoothing as for {@link SmoothedDual}
     * @param addsHalf whether to add only half as many columns
     */
    Round round(
            Relaxation relaxation,
            Multipliers multipliers,
            List<Column> kept,
            double smoothing,
            int steps,
            boolean addsHalf) {
        int newColumns = addsHalf ? columnsPerRound / 2 : columnsPerRound;
        PricingProblem pricing = new PricingProblem(relaxation, multipliers, shiftedRoot(), workers);
        double tolerance = smoothing * task.incumbentCost / task.count();
        // A coarse pass gives columns all over the domain, and a finer one then finds the most profitable.
        pricing.tighten(Double.NEGATIVE_INFINITY, tolerance, newColumns, Long.MAX_VALUE, budget::isStopped);
        List<Column> columns = new ArrayList<>(kept);
        pricing.leaves().forEach(leaf -> columns.add(leaf.column()));
        // Demand at points gives the reduced profit sharp peaks, which take many boxes to find but little work.
        long workLimit = Math.max(4 * pricing.work(), relaxation.isExact() ? 30_000L * newColumns : 0);
        double maxProfit =
                pricing.tighten(Double.NEGATIVE_INFINITY, tolerance, 40 * newColumns, workLimit, budget::isStopped);
        columns.addAll(pricing.bestColumns(newColumns));

        List<Column> inOrder = inCurveOrder(columns);
        SmoothedDual fit = new SmoothedDual(relaxation, multipliers, inOrder, smoothing, workers);
        double estimate = fit.estimate();
        Multipliers better = fit.improve(steps, budget::isStopped);
        budget.spend(pricing.work() + fit.work());
        double[] amounts = fit.amounts();
        int[] used = IntStream.range(0, amounts.length)
                .filter(column -> amounts[column] > MIN_AMOUNT)
                .boxed()
                .sorted(Comparator.comparingDouble(column -> -amounts[column]))
                .limit(2L * newColumns)
                .mapToInt(column -> column)
                .sorted()
                .toArray();
        return new Round(
                bound(relaxation, multipliers, maxProfit),
                estimate,
                better,
                fit.estimate(),
                Arrays.stream(used).mapToObj(inOrder::get).toList(),
                Arrays.stream(used).mapToDouble(column -> amounts[column]).toArray());
    }

    /** Proves the bound of some multipliers to within a tolerance, stopping early once it reaches {@code enough}. */
    Proof prove(Relaxation relaxation, Multipliers multipliers, double enough, double tolerance) {
        PricingProblem pricing = new PricingProblem(relaxation, multipliers, shiftedRoot(), workers);
        double lowEnough = (relaxation.bound(multipliers, 0) - enough) / task.count();
        double maxProfit;
        long before;
        // The work is done in slices, so that progress is reported.
        do {
            before = pricing.work();
            long slice = (long) (PROOF_SHARE / 8 * budget.limit()) + MIN_SLICE;
            maxProfit =
                    pricing.tighten(lowEnough, tolerance / task.count(), MAX_BOXES, before + slice, budget::isStopped);
            budget.spend(pricing.work() - before);
        } while (pricing.work() > before && pricing.work() < (long) (PROOF_SHARE * budget.limit()));
        return new Proof(bound(relaxation, multipliers, maxProfit), pricing.bestColumns(columnsPerRound));
    }

    private double bound(Relaxation relaxation, Multipliers multipliers, double maxProfit) {
        if (multipliers.constraints().isEmpty()) {
            atAnyCount.accept(count -> relaxation.bound(multipliers, maxProfit, count));
        }
        return relaxation.bound(multipliers, maxProfit);
    }

    /** A square around the domain. It differs each time, so that the multipliers cannot overfit one grid of columns. */
    private Envelope shiftedRoot() {
        Envelope bounds = task.domain.bounds();
        double extent = bounds.maxExtent() + 1e-9 * (Math.abs(bounds.getMinX()) + Math.abs(bounds.getMinY())) + 1e-100;
        double west = bounds.getMinX() - rng.uniform(0.01, 0.2) * extent;
        double south = bounds.getMinY() - rng.uniform(0.01, 0.2) * extent;
        double side = rng.uniform(1.25, 2.5) * extent;
        return new Envelope(west, west + side, south, south + side);
    }

    private static List<Column> inCurveOrder(List<Column> columns) {
        double[] xy = columns.stream()
                .flatMapToDouble(column -> DoubleStream.of(column.x(), column.y()))
                .toArray();
        return Arrays.stream(HilbertOrder.of(xy)).mapToObj(columns::get).toList();
    }
}
