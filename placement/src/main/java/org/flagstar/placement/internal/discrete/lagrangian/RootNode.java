package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.interchange.Interchange;
import org.flagstar.placement.internal.optimise.Rng;
import org.jspecify.annotations.Nullable;

/**
 * The root of the branch and bound: the Lagrangian relaxation of a whole {@link SelectionProblem}, and the incumbent.
 * It raises the bound in rounds of {@link DualAscent}, at first and again whenever it is offered a better incumbent.
 * Not thread-safe.
 */
public final class RootNode {
    // The budget is checked between rounds. More steps give a higher bound, and take longer.
    private static final int STEPS_PER_ROUND = 30;
    private static final int MAX_ROUNDS = 50;
    private static final double FIRST_STEP_SIZE = 0.1;

    /** The ascent ends at this step size. Less gives a slightly higher bound, later. */
    private static final double MIN_STEP_SIZE = 2e-3;

    /** The work of each ascent. More gives a higher bound on large tables, and takes longer. */
    private static final double BUDGET = 1e9;

    /** Aggregation leaves a gap that no multipliers can close, so a table of patches gets less work. */
    private static final double BUDGET_FOR_PATCHES = 1.5e8;

    /** The ascent ends when it closes less than this share of the gap between two checks. Less persists for longer. */
    private static final double MIN_PROGRESS = 0.03;

    // The warm-up's candidates for each site, and its steps. More of either gives better multipliers, and is slower.
    private static final int SAMPLED_PER_SITE = 8;
    private static final int WARM_UP_STEPS = 300;

    /** Rounds between checks of the progress. More judges it more surely, and gives up later. */
    private static final int ROUNDS_PER_CHECK = 3;

    /**
     * A first multiplier is the row's dual value, plus this share of what its next open column would cost more. Good
     * multipliers mostly lie between the two.
     */
    private static final double START_SHARE = 0.25;

    private final SelectionProblem problem;
    private final double budget;
    private final DualAscent ascent;

    /** False if the multipliers must suit every column, also those that could be fixed by their reduced costs. */
    private final boolean fixesColumns;

    private SelectionProblem.OpenSites incumbent;
    private long interchangeWork;

    /** The best lower bound so far. */
    private double lowerBound;

    /** Starts from sites that may be poor, and improves them by interchange from roundings of the relaxation. */
    public RootNode(SelectionProblem problem, int[] start, BooleanSupplier stop) {
        this.problem = problem;
        budget = problem.dispersion().isNone() ? BUDGET : BUDGET_FOR_PATCHES;
        fixesColumns = true;
        incumbent = problem.evaluate(start).orBetter(descended(start, stop));
        double[] multipliers = firstMultipliers();
        Subproblem root = Subproblem.of(problem.model(), problem.dispersion(), incumbent.columns(), multipliers);
        ascent = new DualAscent(root, multipliers, 0, FIRST_STEP_SIZE);
        ascend(true, stop);
    }

    /**
     * Bounds an incumbent that another search has found, and does not try to improve it by interchange.
     *
     * @param budget the work of each ascent
     */
    public RootNode(
            SelectionProblem problem, SelectionProblem.OpenSites incumbent, double budget, BooleanSupplier stop) {
        this.problem = problem;
        this.budget = budget;
        this.incumbent = incumbent;
        fixesColumns = true;
        double[] multipliers = firstMultipliers();
        Subproblem root = Subproblem.of(problem.model(), problem.dispersion(), incumbent.columns(), multipliers);
        ascent = new DualAscent(root, warmedUp(root, multipliers, stop), 0, FIRST_STEP_SIZE);
        ascend(false, stop);
    }

    /**
     * The restricted master problem of a column generation, whose multipliers are to price the columns that it lacks.
     * It fixes no columns, as the multipliers would then overvalue those.
     *
     * @param earlier the multipliers of an earlier round; null for the first, whose sites may be poor
     * @param budget the work of each ascent
     */
    public RootNode(
            SelectionProblem problem, int[] start, double @Nullable [] earlier, double budget, BooleanSupplier stop) {
        this.problem = problem;
        this.budget = budget;
        fixesColumns = false;
        incumbent = problem.evaluate(start).orBetter(descended(start, stop));
        double[] multipliers = earlier == null ? firstMultipliers() : earlier;
        Subproblem root = Subproblem.of(problem.model(), problem.dispersion(), incumbent.columns(), multipliers);
        ascent = new DualAscent(root, multipliers, 0, earlier == null ? FIRST_STEP_SIZE : FIRST_STEP_SIZE / 2);
        ascend(true, stop);
    }

    private double[] firstMultipliers() {
        CostTable table = problem.table();
        boolean[] isOpen = table.openMask(incumbent.columns());

        double[] multipliers = problem.duals().apply(incumbent.columns());
        double price = capacityPrice();
        for (int row = 0; row < multipliers.length; row++) {
            double next = table.cost(row, isOpen, 2);
            multipliers[row] += next < table.penalty ? START_SHARE * (next - table.cost(row, isOpen, 1)) : 0;
            multipliers[row] += price * problem.model().rows().loads()[row] / table.weights[row];
        }
        return multipliers;
    }

    /**
     * What the incumbent pays for a unit of capacity. The duals of its assignment take the sites as given, and leave
     * that out.
     */
    private double capacityPrice() {
        LocationModel model = problem.model();
        double capacity = Arrays.stream(incumbent.columns())
                .mapToDouble(column -> model.sites().capacities()[column])
                .sum();
        return capacity > 0 ? model.avoidableCost(incumbent.columns()) / capacity : 0;
    }

    /**
     * Improves the multipliers on a random sample of the candidates, if there are very many for each site. The sample
     * has nearly the same best multipliers and much cheaper steps. Its bound is not valid for the whole problem.
     */
    private double[] warmedUp(Subproblem root, double[] start, BooleanSupplier stop) {
        int oneIn = root.free.length / (SAMPLED_PER_SITE * Math.max(1, root.maxToOpen));
        if (oneIn < 2) {
            return start;
        }
        Rng rng = new Rng(0, 0);
        byte[] states = root.states.clone();
        Arrays.stream(root.free)
                .filter(column -> rng.nextInt(oneIn) > 0)
                .forEach(column -> states[column] = Subproblem.CLOSED);
        Arrays.stream(incumbent.columns()).forEach(column -> states[column] = Subproblem.FREE);
        DualAscent sample = new DualAscent(root.restricted(states), start, 0, FIRST_STEP_SIZE);
        sample.ascend(
                WARM_UP_STEPS,
                incumbent.value(),
                Double.POSITIVE_INFINITY,
                () -> sample.work() > budget || stop.getAsBoolean());
        return sample.multipliers();
    }

    public SelectionProblem selection() {
        return problem;
    }

    public SelectionProblem.OpenSites best() {
        return incumbent;
    }

    /** A lower bound on the objective. */
    public double bound() {
        return Math.min(lowerBound, incumbent.value());
    }

    DualAscent ascent() {
        return ascent;
    }

    /** The best multipliers so far. The caller must not change them. */
    public double[] multipliers() {
        return ascent.multipliers();
    }

    /** An estimate of each column's value y_j in the linear relaxation. */
    public double[] fractions() {
        return ascent.fractions();
    }

    public boolean isSolved() {
        return lowerBound >= problem.cutoff(incumbent);
    }

    /** Accepts sites that were found elsewhere. A better incumbent fixes more columns, which may raise the bound. */
    public void offer(int[] columns, BooleanSupplier stop) {
        offer(problem.evaluate(columns), stop);
    }

    public void offer(SelectionProblem.OpenSites found, BooleanSupplier stop) {
        boolean isBetter = found.value() < incumbent.value();
        incumbent = found.value() <= incumbent.value() ? found : incumbent;
        if (isBetter) {
            ascend(false, stop);
        }
    }

    /**
     * Runs the ascent. If asked, it also runs interchange on every second round, while that has had under a third of
     * the ascent's work.
     */
    private void ascend(boolean runsInterchange, BooleanSupplier stop) {
        long workAtStart = ascent.work();
        double earlierBound = Double.NEGATIVE_INFINITY;
        int[] tried = incumbent.columns();
        for (int round = 1;
                round <= MAX_ROUNDS && !updateBound() && ascent.work() - workAtStart < budget && !stop.getAsBoolean();
                round++) {
            ascent.ascend(
                    STEPS_PER_ROUND,
                    incumbent.value(),
                    fixesColumns ? problem.cutoff(incumbent) : Double.POSITIVE_INFINITY,
                    stop);
            int[] rounded = ascent.rounded();
            if (runsInterchange
                    && round % 2 == 0
                    && 3 * interchangeWork < ascent.work()
                    && !Arrays.equals(rounded, tried)) {
                tried = rounded;
                incumbent = incumbent.orBetter(descended(rounded, stop));
            }
            if (round % ROUNDS_PER_CHECK == 0) {
                double gap = incumbent.value() - ascent.bound();
                if (ascent.stepSize() < MIN_STEP_SIZE
                        || (round > ROUNDS_PER_CHECK && ascent.bound() - earlierBound < MIN_PROGRESS * gap)) {
                    break;
                }
                earlierBound = ascent.bound();
            }
        }
        updateBound();
    }

    /** Updates the lower bound, and returns whether it proves the incumbent optimal. */
    private boolean updateBound() {
        double bound = ascent.bound();
        if (ascent.problem().isDecided() && !isSolved() && problem.isDeterminedBySites()) {
            incumbent = incumbent.orBetter(problem.evaluate(ascent.rounded()));
            bound = Double.POSITIVE_INFINITY;
        }
        lowerBound = Math.max(lowerBound, problem.overallBound(bound, incumbent));
        return isSolved();
    }

    private SelectionProblem.OpenSites descended(int[] start, BooleanSupplier stop) {
        Interchange swaps = new Interchange(problem.model(), start);
        swaps.descend(stop);
        interchangeWork += swaps.work();
        return problem.evaluate(swaps.openCandidates());
    }
}
