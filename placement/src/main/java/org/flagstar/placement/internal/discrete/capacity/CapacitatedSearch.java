package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Finds good solutions of a {@link LocationModel} from given sites. It rounds the sites' {@link Transportation}
 * problem, improves the result by {@link Annealing}, and repairs any violation of the limits that is left.
 *
 * <p>The objective may be lexicographic: a penalty for unserved weight, or for weight beyond the coverage radius,
 * outweighs all distances. No one temperature suits both. So a solution that pays a penalty is annealed first at the
 * scale of the penalty and then at the scale of the distances, with hard limits if it is feasible and still pays one.
 */
public final class CapacitatedSearch {
    /** The first temperature, as a multiple of the mean cost of a row. Hotter forgets more of the start. */
    private static final double FIRST_TEMPERATURE = 1;

    /** The last temperature, in the same unit. Colder ends nearer to a local optimum, and explores for less long. */
    private static final double LAST_TEMPERATURE = 0.03;

    /**
     * With more rows per site than this, a row at a border costs nearly the same on either side. So the last
     * temperature falls in proportion, and a search from a solution also tries its transportation problem.
     */
    private static final double FEW_ROWS_PER_SITE = 10;

    /** The work of a default search for each row. More gives better solutions, in proportionally more time. */
    private static final double WORK_PER_ROW = 5e5;

    /** Rows beyond this many per site earn no more work, as the transportation problem assigns most of them well. */
    private static final double MAX_ROWS_PER_SITE = 12;

    /** A smaller instance gets the work of twice its rows, up to this number, as that costs little time. */
    private static final double SMALL_INSTANCE = 150;

    /** The cap on the default work, which keeps large instances quick at some cost in quality. */
    private static final double MAX_WORK = 3e9;

    // The least work of a repair, for each row and at most in all. More fits tighter packings, and gives up later.
    private static final double REPAIR_WORK_PER_ROW = 2e5;
    private static final double MAX_REPAIR_WORK = 1e8;

    /** How many repairs are tried, each at a higher penalty rate. More fits tighter packings, and gives up later. */
    private static final int REPAIRS = 4;

    /** The share of the work that is annealed at the scale of a penalty. The rest shortens the distances. */
    private static final double PENALTY_PHASE = 0.75;

    /** The factor by which a penalty rate is raised to keep or regain feasibility. More is surer, at a higher cost. */
    private static final double RATE_FACTOR = 10;

    /** The share of its least work that a repair gets after a stop. More fails less often, and answers later. */
    private static final double STOPPED_REPAIR_SHARE = 0.25;

    /** The first temperature of {@link #shortened}, as a share of the usual one. Less keeps more of the start. */
    private static final double SHORTENING_TEMPERATURE_SHARE = 0.5;

    /**
     * Under hard limits, a violation by the mean load costs as much as leaving the heaviest row unserved this often.
     */
    private static final double HARD_RATE_FACTOR = 1e3;

    private final LocationModel model;

    /** A cost that is at least this contains a penalty. It may be below the model's penalty for unserved weight. */
    private final double minPenalty;

    final Workers workers;
    final Neighbourhoods neighbourhoods;
    private final Annealing annealing;
    private final double rowsPerSite;
    private final double meanLoad;

    /**
     * Prepares a search.
     *
     * @param minPenalty a cost for a unit of weight that is above every distance, and no higher than any penalty. If it
     *     is above what the model charges for unserved weight, that is an ordinary cost, as for attendance.
     * @param expectedCount about how many candidates will be open
     */
    public CapacitatedSearch(LocationModel model, double minPenalty, int expectedCount, Workers workers) {
        this(
                model,
                minPenalty,
                (double) model.table().size()
                        / Math.max(1, expectedCount + model.table().columns - model.table().candidates),
                new Neighbourhoods(model.table()),
                workers);
    }

    /** This search with moves that favour the candidates with high values y_j in the linear relaxation. */
    public CapacitatedSearch guidedBy(double[] fractions) {
        return new CapacitatedSearch(
                model, minPenalty, rowsPerSite, neighbourhoods.guidedBy(fractions, model.table().candidates), workers);
    }

    /** This search on one thread, for a caller that is itself a parallel task. */
    CapacitatedSearch serial() {
        return new CapacitatedSearch(model, minPenalty, rowsPerSite, neighbourhoods, Workers.serial());
    }

    private CapacitatedSearch(
            LocationModel model,
            double minPenalty,
            double rowsPerSite,
            Neighbourhoods neighbourhoods,
            Workers workers) {
        this.neighbourhoods = neighbourhoods;
        this.model = model;
        this.minPenalty = minPenalty;
        this.workers = workers;
        annealing = new Annealing(model, neighbourhoods, workers);
        this.rowsPerSite = rowsPerSite;
        meanLoad = Arrays.stream(model.rows().loads())
                .filter(load -> load > 0)
                .average()
                .orElse(1);
    }

    public LocationModel model() {
        return model;
    }

    /** The work that a search of this size gets at the default effort. */
    public double defaultWork() {
        int size = model.table().size();
        double rows = size * Math.min(1, MAX_ROWS_PER_SITE / rowsPerSite);
        return Math.min(MAX_WORK, WORK_PER_ROW * Math.max(rows, Math.min(SMALL_INSTANCE, 2.0 * size)));
    }

    /**
     * Completes an assignment greedily. The rows without an open column go, heaviest first, to the cheapest site that
     * has capacity left.
     *
     * @param columns as {@link ModelSolution#columns}, or empty if no row is assigned
     */
    public ModelSolution completed(int[] open, int[] columns) {
        int[] all = new int[model.table().size()];
        Arrays.setAll(all, row -> row < columns.length ? columns[row] : -1);
        SearchState state = SearchState.of(model, open, all);
        Arrays.fill(state.penaltyRates, hardRate());
        new Insertion(state, new Rng(0, 0)).serveAll();
        return state.solution();
    }

    /** A penalty rate so high that the limits are in effect hard. */
    private double hardRate() {
        return HARD_RATE_FACTOR
                * Math.max(minPenalty, model.rows().penalty())
                * Arrays.stream(model.table().weights).max().orElseThrow()
                / meanLoad;
    }

    /**
     * Searches from the given open candidates.
     *
     * @param temperatureShare the first temperature as a share of the usual one; less keeps more of the start
     * @param isEnough ends the search as soon as the best solution passes it
     */
    public ModelSolution from(
            int[] open, double temperatureShare, Predicate<ModelSolution> isEnough, Rng rng, WorkBudget budget) {
        if (budget.isStopped()) {
            return improved(completed(open, new int[0]), new double[0], temperatureShare, isEnough, rng, budget);
        }
        Transportation transport = transportation(open, budget::isStopped);
        return improved(rounded(open, transport), transport.potentials(), temperatureShare, isEnough, rng, budget);
    }

    /** Searches from a solution, or from its sites alone if that starts better. The result is never worse than it. */
    public ModelSolution from(ModelSolution start, Predicate<ModelSolution> isEnough, Rng rng, WorkBudget budget) {
        if (isEnough.test(start) || budget.isStopped() || rowsPerSite <= FEW_ROWS_PER_SITE) {
            return improved(start, new double[0], 1, isEnough, rng, budget);
        }
        Transportation transport = transportation(start.open(), budget::isStopped);
        ModelSolution rounded = rounded(start.open(), transport);
        boolean keepsStart = start.isFeasible() && rounded.total().minus(start.total()) > 0;
        return start.orBetter(improved(keepsStart ? start : rounded, transport.potentials(), 1, isEnough, rng, budget));
    }

    /** Shortens the distances of a feasible solution, without paying more of any penalty. */
    public ModelSolution shortened(ModelSolution start, Rng rng, WorkBudget budget) {
        double scale = distanceScale(start);
        double rate = paysPenalty(start) || model.rows().allowsUnserved() ? hardRate() : RATE_FACTOR * scale / meanLoad;
        return annealing.run(
                start,
                new double[0],
                cooling(scale, scale, SHORTENING_TEMPERATURE_SHARE, rate),
                found -> false,
                rng,
                budget);
    }

    /**
     * Gives each row to the site that has most of it, or assigns greedily if the transportation problem is unsolved.
     */
    private ModelSolution rounded(int[] open, Transportation transport) {
        if (transport.cost() == Double.POSITIVE_INFINITY) {
            return completed(open, new int[0]);
        }
        return completed(
                open, model.rows().allowsUnserved() ? withoutOverloads(transport.rounded()) : transport.rounded());
    }

    /** Solves the transportation problem of some open candidates. Its budget is there only to end a degenerate case. */
    Transportation transportation(int[] open, BooleanSupplier stop) {
        return new Transportation(
                model,
                open,
                new double[0],
                WorkBudget.of(1e9 + 1e5 * model.table().size(), stop));
    }

    /** Unassigns the rows that overload a site, keeping first those with the most weight for their load. */
    private int[] withoutOverloads(int[] columns) {
        double[] residual = model.sites().capacities().clone();
        double[] loads = model.rows().loads();
        int[] kept = columns.clone();
        IntStream.range(0, kept.length)
                .filter(row -> kept[row] >= 0)
                .boxed()
                .sorted(Comparator.comparingDouble((Integer row) -> loads[row] / model.table().weights[row])
                        .thenComparingDouble(row -> -loads[row]))
                .forEachOrdered(row -> {
                    if (loads[row] <= residual[kept[row]]) {
                        residual[kept[row]] -= loads[row];
                    } else {
                        kept[row] = -1;
                    }
                });
        return kept;
    }

    /** Anneals at the scale of the penalty if the start pays one, then at that of the distances, and then repairs. */
    private ModelSolution improved(
            ModelSolution start,
            double[] potentials,
            double temperatureShare,
            Predicate<ModelSolution> isEnough,
            Rng rng,
            WorkBudget budget) {
        if (start.isFeasible() && budget.isStopped()) {
            return start;
        }
        ModelSolution best = start;
        double work = budget.remaining();
        if (paysPenalty(best)) {
            double level = best.total().unserved() > 0 ? model.rows().penalty() : minPenalty;
            double scale = level * model.table().weight() / model.table().size();
            Predicate<ModelSolution> isDone = isEnough.or(found -> found.isFeasible() && !paysPenalty(found));
            best = annealing.run(
                    best,
                    potentials,
                    cooling(scale, scale, temperatureShare, scale / meanLoad),
                    isDone,
                    rng,
                    budget.atMost(PENALTY_PHASE * work));
        }
        double scale = distanceScale(best);
        double fullScale = scale + otherCosts(best) / model.table().size();
        double rate = paysPenalty(best) && best.isFeasible() ? hardRate() : fullScale / meanLoad;
        boolean keepsSites = Arrays.equals(best.open(), start.open()) && !paysPenalty(start);
        double[] validPotentials = keepsSites ? potentials : new double[0];
        WorkBudget rest = budget.atMost((double) budget.remaining());
        best = annealing.run(
                best, validPotentials, cooling(fullScale, scale, temperatureShare, rate), isEnough, rng, rest);
        double repairWork =
                Math.min(MAX_REPAIR_WORK, REPAIR_WORK_PER_ROW * model.table().size());
        // The rate rises by steps, so that no more distance is given up than the packing needs.
        for (int attempt = 0; attempt < REPAIRS && !best.isFeasible(); attempt++) {
            rate = RATE_FACTOR
                    * Math.max(
                            rate, Arrays.stream(potentials).map(Math::abs).max().orElse(0) / RATE_FACTOR);
            // A repair runs even after a stop, as there is no answer without it.
            WorkBudget repair = budget.isStopped()
                    ? WorkBudget.of(STOPPED_REPAIR_SHARE * repairWork, () -> false)
                    : WorkBudget.of(Math.max(work / 2, repairWork), budget::isStopped);
            Annealing.Cooling cold =
                    new Annealing.Cooling(scale * LAST_TEMPERATURE, scale * LAST_TEMPERATURE, rate, true);
            best = annealing.run(best, new double[0], cold, ModelSolution::isFeasible, rng, repair);
        }
        return best;
    }

    private Annealing.Cooling cooling(double firstScale, double lastScale, double temperatureShare, double rate) {
        double cold = lastScale * LAST_TEMPERATURE * Math.min(1, FEW_ROWS_PER_SITE / rowsPerSite);
        return new Annealing.Cooling(
                Math.max(cold, firstScale * FIRST_TEMPERATURE * temperatureShare), cold, rate, false);
    }

    /**
     * What a move could save besides distance and penalties: opening costs, and the ordinary cost of unserved weight.
     */
    private double otherCosts(ModelSolution solution) {
        return model.avoidableCost(solution.open())
                + (penalisesUnserved()
                        ? 0
                        : solution.total().unserved() * model.rows().penalty());
    }

    private boolean penalisesUnserved() {
        return model.rows().penalty() >= minPenalty;
    }

    public boolean paysPenalty(ModelSolution solution) {
        return penalised(solution) > 0;
    }

    /** The weight that is unserved, or is served at a cost that includes a penalty. */
    public double penalised(ModelSolution solution) {
        int[] columns = solution.columns();
        return (penalisesUnserved() ? solution.total().unserved() : 0)
                + IntStream.range(0, model.table().maxCost < minPenalty ? 0 : columns.length)
                        .filter(row -> columns[row] >= 0 && model.pairs().between(row, columns[row]) >= minPenalty)
                        .mapToDouble(row -> model.table().weights[row])
                        .sum();
    }

    /** The mean of weight times cost over the rows that pay no penalty; if that is 0, a small positive stand-in. */
    private double distanceScale(ModelSolution solution) {
        int[] columns = solution.columns();
        double mean = IntStream.range(0, columns.length)
                .filter(row -> columns[row] >= 0 && model.pairs().between(row, columns[row]) < minPenalty)
                .mapToDouble(row -> model.table().weights[row] * model.pairs().between(row, columns[row]))
                .average()
                .orElse(0);
        CostTable table = model.table();
        return mean > 0 ? mean : 1e-3 * Math.min(minPenalty, table.maxCost) * table.weight() / table.size();
    }
}
