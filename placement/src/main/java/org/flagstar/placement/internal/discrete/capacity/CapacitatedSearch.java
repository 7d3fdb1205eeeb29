package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.Spread;
import org.flagstar.placement.internal.discrete.Total;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.Selection;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Improves configurations of a {@link LocationModel}, and bounds them. It is a set of steps, which a caller puts in order.
 *
 * <p>The costs of a model may be lexicographic: a penalty for unserved weight, or for weight beyond some reach, that outweighs
 * all distances. No one temperature suits both, so where a configuration pays a penalty it is annealed first at the scale of
 * that penalty, and then at that of the distances with the limits made hard.
 */
public final class CapacitatedSearch {
    /** The first and the last temperature, as shares of the mean cost of a row. A hotter start forgets more of its start. */
    private static final double HOT = 1;

    private static final double COLD = 0.03;

    /** With more rows for each site, those at a border differ by less and the search must end colder, in proportion. */
    private static final double SMALL_SITE = 10;

    /** The work of a default search for each row, up to so many rows for each site. Beyond that, the relaxation does more for it. */
    private static final double WORK_PER_ROW = 5e5;

    private static final double MOST_ROWS_PER_SITE = 12;

    /** A small instance gets the work of up to so many rows, and none gets more than the most. */
    private static final double LEAST_ROWS = 150;

    private static final double MOST_WORK = 3e9;

    /** A repair gets at least so much work for each row, up to the most. It gets a part even after a stop, as there is no answer without it. */
    private static final double REPAIR_PER_ROW = 2e5;

    private static final double MOST_REPAIR = 1e8;

    /** Few candidates have so few choices that more starts than this would only repeat. */
    private static final int TRIALS_PER_CANDIDATE = 10;

    private final LocationModel model;
    private final double penalty;
    private final Workers workers;
    private final Neighbourhoods neighbourhoods;
    private final Annealing annealing;
    private final double rowsPerSite;
    private final double meanLoad;

    /**
     * Prepares a search.
     *
     * @param penalty no distance costs as much as this for a unit of weight, and every penalty costs at least as much
     */
    public CapacitatedSearch(LocationModel model, double penalty, Workers workers) {
        this(model, penalty, new Neighbourhoods(model.table()), workers);
    }

    /** The same search, whose moves favour the candidates that the linear relaxation opens. */
    public CapacitatedSearch guidedBy(double[] shares) {
        return new CapacitatedSearch(
                model, penalty, neighbourhoods.guidedBy(shares, model.table().candidates), workers);
    }

    private CapacitatedSearch(LocationModel model, double penalty, Neighbourhoods neighbourhoods, Workers workers) {
        this.neighbourhoods = neighbourhoods;
        this.model = model;
        this.penalty = penalty;
        this.workers = workers;
        annealing = new Annealing(model, neighbourhoods, workers);
        CostTable table = model.table();
        rowsPerSite = (double) table.size() / Math.max(1, table.count + table.columns - table.candidates);
        meanLoad = Arrays.stream(model.rows().loads())
                .filter(load -> load > 0)
                .average()
                .orElse(1);
    }

    public LocationModel model() {
        return model;
    }

    /** How much work a search of this size gets at the default effort. */
    public double usualWork() {
        double rows = model.table().size() * Math.min(1, MOST_ROWS_PER_SITE / rowsPerSite);
        return Math.min(
                MOST_WORK,
                WORK_PER_ROW
                        * Math.max(
                                rows, Math.min(LEAST_ROWS, 2.0 * model.table().size())));
    }

    /**
     * Some sites with an assignment, in which the rows that have no open column go greedily, the heaviest first, to the nearest
     * site with room.
     *
     * @param columns of each row, or none
     */
    public Configuration completed(int[] open, int[] columns) {
        int[] all = new int[model.table().size() * model.rows().cover()];
        Arrays.setAll(all, request -> request < columns.length ? columns[request] : -1);
        SearchState state = SearchState.of(model, open, all);
        Arrays.fill(state.rates, hardRate());
        new Insertion(state, new Rng(0, 0)).serveAll();
        return state.configuration();
    }

    /** A rate at which no cost or penalty is worth a thousandth of a usual load beyond the limits. */
    private double hardRate() {
        return 1e3
                * model.rows().penalty()
                * Arrays.stream(model.table().weights).max().orElseThrow()
                / meanLoad;
    }

    /**
     * Searches from some sites. It rounds their transportation problem, anneals that, and repairs what still breaks the limits.
     *
     * @param heat the first temperature as a share of the usual one: less keeps more of the start
     * @param isEnough ends the search early
     */
    public Configuration from(int[] open, double heat, Predicate<Configuration> isEnough, Rng rng, WorkBudget budget) {
        if (model.rows().cover() > 1 || budget.isStopped()) {
            return improved(completed(open, new int[0]), new double[0], heat, isEnough, rng, budget);
        }
        Transportation split = new Transportation(model, open, new double[0], transportBudget(budget));
        return improved(rounded(open, split), split.prices(), heat, isEnough, rng, budget);
    }

    /** The same from a configuration, or from its sites alone if that starts better. The result is never worse than the configuration. */
    public Configuration from(Configuration start, Predicate<Configuration> isEnough, Rng rng, WorkBudget budget) {
        if (isEnough.test(start)
                || budget.isStopped()
                || rowsPerSite <= SMALL_SITE
                || model.rows().cover() > 1) {
            return improved(start, new double[0], 1, isEnough, rng, budget);
        }
        Transportation split = new Transportation(model, start.open(), new double[0], transportBudget(budget));
        Configuration rounded = rounded(start.open(), split);
        return start.orBetter(improved(
                start.isFeasible() && rounded.total().minus(start.total()) > 0 ? start : rounded,
                split.prices(),
                1,
                isEnough,
                rng,
                budget));
    }

    /** Shortens the distances of a feasible configuration, without paying any more of a penalty. */
    public Configuration shortened(Configuration start, Rng rng, WorkBudget budget) {
        double scale = distanceScale(start);
        return annealing.run(
                start,
                new double[0],
                cooling(
                        scale,
                        0.5,
                        paysPenalty(start) || model.rows().mayRefuse() ? hardRate() : 10 * scale / meanLoad),
                found -> false,
                rng,
                budget);
    }

    /** A transportation problem that was left unsolved has its rows at their nearest sites, so greedy insertion is the better start. */
    private Configuration rounded(int[] open, Transportation split) {
        if (split.cost() == Double.POSITIVE_INFINITY) {
            return completed(open, new int[0]);
        }
        return completed(open, model.rows().mayRefuse() ? withoutOverloads(split.rounded()) : split.rounded());
    }

    /** Real instances need a small share of this. It only keeps a degenerate one from running on. */
    private WorkBudget transportBudget(WorkBudget budget) {
        return WorkBudget.of(1e9 + 1e5 * model.table().size(), budget::isStopped);
    }

    /** Leaves rows unserved, those with the least weight for their load first, until every site keeps its capacity. */
    private int[] withoutOverloads(int[] columns) {
        double[] room = model.sites().capacities().clone();
        double[] loads = model.rows().loads();
        int[] kept = columns.clone();
        IntStream.range(0, kept.length)
                .filter(row -> kept[row] >= 0)
                .boxed()
                .sorted(Comparator.comparingDouble((Integer row) -> loads[row] / model.table().weights[row])
                        .thenComparingDouble(row -> -loads[row]))
                .forEachOrdered(row -> {
                    if (loads[row] <= room[kept[row]]) {
                        room[kept[row]] -= loads[row];
                    } else {
                        kept[row] = -1;
                    }
                });
        return kept;
    }

    private Configuration improved(
            Configuration start,
            double[] prices,
            double heat,
            Predicate<Configuration> isEnough,
            Rng rng,
            WorkBudget budget) {
        if (start.isFeasible() && budget.isStopped()) {
            return start;
        }
        Configuration best = start;
        double work = budget.left();
        if (paysPenalty(best)) {
            double level = best.total().unreached() > 0 ? model.rows().penalty() : penalty;
            double scale = level * model.table().weight() / model.table().size();
            Predicate<Configuration> isDone = isEnough.or(found -> found.isFeasible() && !paysPenalty(found));
            best = annealing.run(
                    best, prices, cooling(scale, heat, scale / meanLoad), isDone, rng, budget.part(0.75 * work));
        }
        double scale = distanceScale(best);
        double rate = paysPenalty(best) && best.isFeasible() ? hardRate() : scale / meanLoad;
        boolean keepsSites = Arrays.equals(best.open(), start.open()) && !paysPenalty(start);
        best = annealing.run(
                best,
                keepsSites ? prices : new double[0],
                cooling(scale, heat, rate),
                isEnough,
                rng,
                budget.part((double) budget.left()));
        double least = Math.min(MOST_REPAIR, REPAIR_PER_ROW * model.table().size());
        // Each repair starts with rates ten times as high, so that no more distance is given up than the packing needs.
        for (int attempt = 0; attempt < 4 && !best.isFeasible(); attempt++) {
            rate = 10
                    * Math.max(rate, Arrays.stream(prices).map(Math::abs).max().orElse(0) / 10);
            WorkBudget repair = budget.isStopped()
                    ? WorkBudget.of(least / 4, () -> false)
                    : WorkBudget.of(Math.max(work / 2, least), budget::isStopped);
            best = annealing.run(
                    best,
                    new double[0],
                    new Annealing.Cooling(scale * COLD, scale * COLD, rate, true),
                    Configuration::isFeasible,
                    rng,
                    repair);
        }
        return best;
    }

    private Annealing.Cooling cooling(double scale, double heat, double rate) {
        double cold = scale * COLD * Math.min(1, SMALL_SITE / rowsPerSite);
        return new Annealing.Cooling(Math.max(cold, scale * HOT * heat), cold, rate, false);
    }

    public boolean paysPenalty(Configuration configuration) {
        return penalised(configuration) > 0;
    }

    /** The weight that is unserved, or pays a penalty where it is served. */
    public double penalised(Configuration configuration) {
        int[] columns = configuration.columns();
        return configuration.total().unreached()
                + IntStream.range(0, model.table().longest < penalty ? 0 : columns.length)
                        .filter(request -> columns[request] >= 0 && unitCost(request, columns[request]) >= penalty)
                        .mapToDouble(this::weightOf)
                        .sum();
    }

    private double unitCost(int request, int column) {
        return model.pairs().between(request / model.rows().cover(), column);
    }

    private double weightOf(int request) {
        return model.table().weights[request / model.rows().cover()];
    }

    /** The mean of weight times cost over the rows that pay no penalty; or, where that is 0, a small share of the penalty. */
    private double distanceScale(Configuration configuration) {
        int[] columns = configuration.columns();
        double mean = IntStream.range(0, columns.length)
                .filter(request -> columns[request] >= 0 && unitCost(request, columns[request]) < penalty)
                .mapToDouble(request -> weightOf(request) * unitCost(request, columns[request]))
                .average()
                .orElse(0);
        return mean > 0
                ? mean
                : 1e-3
                        * Math.min(penalty, model.table().longest)
                        * model.table().weight()
                        / model.table().size();
    }

    /** So many candidates: some given ones without those that serve least, or with more beside those that would be fullest. */
    public int[] resized(int[] open, int count) {
        CostTable table = model.table();
        boolean[] isOpen = table.opened(open);
        double[] loads = new double[table.columns];
        int[] nearest = IntStream.range(0, table.size())
                .map(row -> table.nearestOpen(row, isOpen))
                .toArray();
        IntStream.range(0, nearest.length)
                .filter(row -> nearest[row] >= 0)
                .forEach(row -> loads[nearest[row]] += model.rows().loads()[row]);
        if (open.length >= count) {
            return Quickselect.of(open, loads, count);
        }
        Rng rng = new Rng(0, count);
        IntList sites = new IntList();
        Arrays.stream(open).forEach(sites::add);
        // A row draws a site by the share of its load that its nearest site has no room for.
        double[] needs = IntStream.range(0, nearest.length)
                .mapToDouble(row -> model.rows().loads()[row]
                                * (nearest[row] < 0
                                        ? 1
                                        : Math.max(
                                                0.01,
                                                1
                                                        - model.sites().capacities()[nearest[row]]
                                                                / (loads[nearest[row]] + Double.MIN_NORMAL)))
                        + Double.MIN_NORMAL)
                .toArray();
        double step = Arrays.stream(needs).sum() / (count - open.length);
        double next = step * rng.unit();
        for (int row = 0; sites.size() < count; next += step) {
            for (; row + 1 < needs.length && next > needs[row]; row++) {
                next -= needs[row];
            }
            int column = Arrays.stream(table.row(row).sites())
                    .limit(table.rowLength)
                    .filter(near -> !isOpen[near])
                    .findFirst()
                    .orElse(-1);
            while (column < 0 || isOpen[column]) {
                column = rng.below(table.candidates);
            }
            isOpen[column] = true;
            sites.add(column);
        }
        return sites.toArray();
    }

    /** Where location-allocation leads from some sites. */
    public int[] balanced(int[] open, WorkBudget budget) {
        return model.rows().cover() > 1
                ? open
                : LocationAllocation.from(model, neighbourhoods, open, budget).open();
    }

    /**
     * The best sites that location-allocation reaches, as their transportation problem rates them. Its starts are in turn a
     * rounding of the linear relaxation, and the best sites so far with one exchanged.
     *
     * @param shares how far each column is open in the relaxation
     */
    public int[] roundedFrom(double[] shares, int[] incumbent, Rng rng, WorkBudget budget) {
        CostTable table = model.table();
        int count = (int) Math.max(
                model.sites().leastOpen(),
                Math.min(
                        table.count,
                        Math.round(Arrays.stream(shares, 0, table.candidates).sum())));
        if (model.rows().cover() > 1 || count == 0 || count == table.candidates) {
            return PivotalRounding.of(shares, count, table, neighbourhoods, rng);
        }
        long seed = rng.below(Integer.MAX_VALUE);
        double perLane = budget.left() / 2.0;
        List<LocationAllocation> found = workers.map(2, lane -> {
            Rng own = new Rng(seed, lane);
            WorkBudget work = WorkBudget.of(perLane, budget::isStopped);
            LocationAllocation best = new LocationAllocation(incumbent, Double.POSITIVE_INFINITY);
            for (int trial = 0;
                    trial == 0 || (trial < TRIALS_PER_CANDIDATE * table.candidates && !work.isOver());
                    trial++) {
                int[] start = trial % 2 == 0 || best.open().length != count
                        ? PivotalRounding.of(shares, count, table, neighbourhoods, own)
                        : exchanged(best.open(), own);
                LocationAllocation next = LocationAllocation.from(model, neighbourhoods, start, work.atLeast(perLane));
                best = next.cost() < best.cost() ? next : best;
            }
            return best;
        });
        budget.spend(budget.left());
        return found.get(found.get(1).cost() < found.get(0).cost() ? 1 : 0).open();
    }

    /** Some sites with a random one exchanged for a closed candidate, which is most often one that the relaxation favours. */
    private int[] exchanged(int[] open, Rng rng) {
        boolean[] isOpen = model.table().opened(open);
        int[] promising = neighbourhoods.promising;
        int in = open[0];
        while (isOpen[in]) {
            in = promising.length > 0 && rng.chance(0.8)
                    ? promising[rng.below(promising.length)]
                    : rng.below(model.table().candidates);
        }
        int[] sites = open.clone();
        sites[rng.below(sites.length)] = in;
        return sites;
    }

    /** The best assignment that a short search finds for some sites, which it may still re-centre. */
    public Configuration assigned(int[] open, BooleanSupplier stop) {
        return from(open, 0.2, found -> false, new Rng(0, 0), WorkBudget.of(usualWork() / 100, stop));
    }

    /**
     * The root of a branch and bound, whose multipliers start from the transportation problem of some good sites.
     *
     * @param value the bound need not rise beyond it; it holds whatever this is
     * @param work the most that it may spend each time that it raises the bound
     */
    public RootNode relaxation(int[] open, Total value, double work, BooleanSupplier stop) {
        CostTable table = model.table();
        boolean[] isOpen = table.opened(open);
        int cover = model.rows().cover();
        double[] multipliers = duals(open, stop);
        Arrays.setAll(multipliers, row -> {
            double last = table.cost(row, isOpen, cover);
            double next = table.cost(row, isOpen, cover + 1);
            return multipliers[row] + (next < table.penalty ? 0.25 * (next - last) : 0);
        });
        Function<int[], Total> rating = sites -> {
            Configuration found =
                    new CapacitatedSearch(model, penalty, neighbourhoods, Workers.serial()).assigned(sites, stop);
            return found.isFeasible() ? found.total() : new Total(Double.POSITIVE_INFINITY, 0, 0);
        };
        return new RootNode(
                new Selection(
                        model, Spread.none(table.point(table.size() - 1) + 1), rating, sites -> duals(sites, stop)),
                new Selection.Picks(open, value),
                multipliers,
                work,
                stop);
    }

    /** The rows' dual values in the transportation problem of some sites. */
    private double[] duals(int[] open, BooleanSupplier stop) {
        boolean[] isOpen = model.table().opened(open);
        int cover = model.rows().cover();
        double[] duals =
                new Transportation(model, open, new double[0], transportBudget(WorkBudget.of(0, stop))).rowPrices();
        Arrays.setAll(
                duals,
                row -> Double.isNaN(duals[row]) || cover > 1
                        ? model.table().cost(row, isOpen, cover)
                        : Math.max(0, duals[row]));
        return duals;
    }
}
