package org.flagstar.placement.internal.solve.method.thinned;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.discrete.interchange.InterchangeSearch;
import org.flagstar.placement.internal.discrete.lagrangian.MedianSearchSpace;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.jspecify.annotations.Nullable;

/**
 * The rounds of a {@link ThinnedMedianMethod}. Not thread-safe. Each round
 *
 * <ol>
 *   <li>searches a table of thinned candidates and of clustered points, and solves its Lagrangian relaxation;
 *   <li>refines the sites, on ever finer candidates about each;
 *   <li>prices every candidate with the multipliers, which gives a bound for the whole problem, and adds to the columns
 *       those that save most.
 * </ol>
 */
final class PricingRounds {
    // The size of the first table. More rows and columns give better multipliers and sites, and are slower.
    private static final int MIN_ROWS = 6000;
    private static final int ROWS_PER_SITE = 200;
    private static final double COSTS = 1.2e6;
    private static final int MIN_COLUMNS_PER_SITE = 40;
    private static final int MAX_COLUMNS_PER_SITE = 2000;

    /** The refinement has the true points up to so many, or as many as the first table has rows. */
    private static final int MAX_FINE_ROWS = 60_000;

    /** The most steps among each site's nearest candidates. */
    private static final int FINEST_STEPS = 4;

    /** The searches of a pricing for each site. More lets fewer points share one, which tightens the bound. */
    private static final int SEARCHES_PER_SITE = 1500;

    /** A small network gets more of them, up to about so many nodes visited. */
    private static final double PRICING_WORK = 1e8;

    // The work on a table, for each of its costs and in all. More gives better multipliers and sites, and is slower.
    private static final double ASCENT_WORK_PER_COST = 300;
    private static final double MAX_ASCENT_WORK = 9e8;
    private static final double SEARCH_EFFORT = 0.3;

    /** A table whose relaxation is this close to its best sites is not searched. */
    private static final double SOLVED_GAP = 1e-5;

    /** What a round's work on the tables counts as, in nodes visited. */
    private static final long TABLE_WORK = 15_000_000;

    /** After so many rounds without better sites or a better bound, no more are likely. */
    private static final int PATIENCE = 3;

    private static final long BYTES_PER_COST = 70;

    private final Problem problem;
    private final Thinning thinning;
    private final int most;

    /** The expected number of new sites, {@linkplain Thinning#withFixed with the fixed ones}. */
    private final int allSites;

    private final int cells;
    private final int searches;
    private final Workers workers;
    private final ClusteredRows rows;
    private final ClusteredRows fineRows;
    private final PricingBound pricing;
    private final double[] closeness;

    /** The most that each point has cost with any sites that were found. */
    private final double[] worstCosts;

    private int[] columns;
    private int[] incumbent;
    private @Nullable RatedAnswer rating;
    private double @Nullable [] multipliers;
    private PricingBound.@Nullable Dual dual;
    private double gap = Double.POSITIVE_INFINITY;
    private int round;
    private int lastGain;

    /**
     * Prepares the first round.
     *
     * @param most how many candidates may open
     * @param expected the number of new sites that the tables should suit
     */
    PricingRounds(Problem problem, Thinning thinning, int most, int expected, RunContext run) {
        this.problem = problem;
        this.thinning = thinning;
        this.most = most;
        allSites = thinning.withFixed(expected);
        workers = run.workers();
        PointDemand demand = (PointDemand) problem.demand();

        rows = ClusteredRows.of(demand, problem.distance(), rowCount(allSites), workers);
        fineRows = fineRowsOf(demand);
        cells = Thinning.countFor(columnsPerSite(rows.points().length), allSites);
        double perSite = Math.max(SEARCHES_PER_SITE, PRICING_WORK / thinning.candidates.count());
        searches = Thinning.countFor(perSite * (run.settings().proves() ? 8 : 1), allSites);
        pricing =
                new PricingBound(problem, thinning, most, groupsOf(demand, run).members());
        closeness = pricing.lessOpeningCosts(thinning.closeness(allSites, run.stop()));
        worstCosts = new double[demand.weights().length];

        int count = problem.objective().choosesCount() ? Math.min(most, expected) : most;
        columns = thinning.firstColumns(closeness, cells, count);
        int[] first = columns;
        incumbent = IntStream.range(0, count)
                .map(site -> first[(int) ((site + 0.5) * first.length / count)])
                .toArray();
    }

    private ClusteredRows fineRowsOf(PointDemand demand) {
        int points = demand.weights().length;
        if (rowCount(allSites) >= Math.min(MAX_FINE_ROWS, points)) {
            return rows;
        }
        // In a straight line a row is so quick to make that clustering pays only if it halves their number.
        boolean keepsAll = problem.distance() instanceof StraightDistance && points < 2 * MAX_FINE_ROWS;
        return ClusteredRows.of(demand, problem.distance(), keepsAll ? points : MAX_FINE_ROWS, workers);
    }

    /** The points that share a search in a pricing. In a straight line, sharing loosens the bound very little. */
    private ClusteredRows groupsOf(PointDemand demand, RunContext run) {
        if (problem.distance() instanceof StraightDistance && !run.settings().proves()) {
            return rows;
        }
        // Where the candidates are few enough, the searches start from them.
        int count = thinning.candidates.count() <= searches ? Integer.MAX_VALUE : searches;
        return ClusteredRows.of(demand, problem.distance(), count, workers);
    }

    private static int rowCount(int sites) {
        return Math.max(MIN_ROWS, Thinning.countFor(ROWS_PER_SITE, sites));
    }

    private static int columnsPerSite(int rowCount) {
        return (int) Math.max(MIN_COLUMNS_PER_SITE, Math.min(MAX_COLUMNS_PER_SITE, COSTS / 2 / rowCount));
    }

    /** The heap that the tables need for so many points and sites. */
    static long bytes(int points, int sites) {
        int rowCount = Math.min(points, rowCount(sites));
        return BYTES_PER_COST
                * Math.max(
                        ThinnedTable.entries(rowCount, columnsPerSite(rowCount)),
                        ThinnedTable.entries(Math.min(points, MAX_FINE_ROWS), Thinning.NEARBY_COLUMNS));
    }

    /** The best candidates so far, in ascending order. */
    int[] incumbent() {
        return incumbent;
    }

    /** The share of the incumbent's value by which the optimum may be better. */
    double gap() {
        return gap;
    }

    boolean hasStalled() {
        return round - lastGain >= PATIENCE;
    }

    /** About how many nodes and points a round visits. */
    long workPerRound() {
        int candidates = thinning.candidates.count();
        double searchCount = candidates <= searches ? worstCosts.length : Math.min(searches, worstCosts.length);
        return TABLE_WORK + (long) (searchCount * candidates / allSites);
    }

    /** The bound on the objective; empty if a stop came before the first pricing. */
    OptionalDouble bound() {
        return dual == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(pricing.boundOf(pricing.valueOf(incumbent, dual, workers), dual));
    }

    /** The incumbent, and the candidates whose reduced cost allows them to be in a better answer. */
    int[] notRuledOut() {
        PricingBound.Dual best = Objects.requireNonNull(dual);
        ObjectiveValue value = pricing.valueOf(incumbent, best, workers);
        // Sites that serve more weight are better at any cost, which the dual's penalty does not say.
        double slack = value.unserved() > 0 && problem.servesMostFirst()
                ? Double.POSITIVE_INFINITY
                : value.value() - best.value();
        return Thinning.union(
                incumbent,
                IntStream.range(0, best.savings().length)
                        .filter(site -> best.margin() - best.savings()[site] <= slack)
                        .toArray());
    }

    /** Runs a round, unless it is stopped. */
    void next(RunContext run) {
        round++;
        int perSite = Math.max(1, columns.length / allSites);
        ThinnedTable table = ThinnedTable.spread(
                estimatedOn(rows),
                thinning.candidates,
                columns,
                most,
                perSite,
                Indices.select(worstCosts, rows.points()),
                workers);
        SelectionProblem selection = table.selection();
        int[] start = rating != null
                ? table.columnsOf(incumbent)
                : InterchangeSearch.first(selection.model(), incumbent.length, run.stop());
        double work =
                Math.min(MAX_ASCENT_WORK, ASCENT_WORK_PER_COST * ThinnedTable.entries(rows.points().length, perSite));
        RootNode root = new RootNode(selection, start, earlierMultipliers(selection.table()), work, run.stop());
        multipliers = new double[rows.points().length];
        // A row with no column below the cap is not in the table, and so pays the cap.
        Arrays.fill(multipliers, selection.table().penalty);
        for (int row = 0; row < selection.table().size(); row++) {
            multipliers[selection.table().point(row)] = root.multipliers()[row];
        }

        int[] found = root.best().columns();
        if (root.bound() < root.best().total().value() * (1 - SOLVED_GAP) && !run.isStopped()) {
            SolverSettings settings = run.settings()
                    .withEffort(SEARCH_EFFORT)
                    .withSeed(run.settings().seed() + round - 1);
            found = MedianSearchSpace.columnsOf(run.silent(settings)
                    .search(new MedianSearchSpace(root), (value, any) -> value, any -> any)
                    .variables());
        }
        int[] sites = table.candidatesOf(found);
        if (rating == null || !Arrays.equals(sites, incumbent)) {
            offer(sites, 0.3, run);
            offer(refined(sites, run), 0.6, run);
        }
        if (!run.isStopped()) {
            price(selection.table(), root.multipliers(), run);
        }
    }

    /** The last round's multipliers for the rows of a table, which change with its columns; null in the first round. */
    private double @Nullable [] earlierMultipliers(CostTable table) {
        double[] earlier = multipliers;
        return earlier == null
                ? null
                : IntStream.range(0, table.size())
                        .mapToDouble(row -> earlier[table.point(row)])
                        .toArray();
    }

    private Problem estimatedOn(ClusteredRows some) {
        return problem.withDemand(some.demand()).withDistance(((PricingDistance) problem.distance()).estimated());
    }

    /** Scores sites on the true demand, and keeps them if they are the best. */
    private void offer(int[] sites, double progress, RunContext run) {
        Answer answer = Answer.ofCandidates(thinning.candidates.select(sites));
        double[] costs = problem.distance().toNearest(((PointDemand) problem.demand()).xy(), answer.sites(), workers);
        Arrays.setAll(worstCosts, point -> Math.max(worstCosts[point], costs[point]));

        RatedAnswer rated = RatedAnswer.of(problem, answer, workers);
        if (rating == null || rated.isBetterThan(rating)) {
            incumbent = sites;
            rating = rated;
            lastGain = round;
        }
        run.reportSearch(
                progress,
                problem.objective().hasOwnBound() ? Double.NaN : rating.loss(),
                rating.answer().sites()::xy);
    }

    /** Interchange among candidates about each site: first spread over a few cells, and at last its nearest ones. */
    private int[] refined(int[] start, RunContext run) {
        int[] sites = start;
        int[] pools = thinning.pools(cells);
        for (int step = 0; step < pools.length - 1 + FINEST_STEPS && sites.length > 0 && !run.isStopped(); step++) {
            int pool = pools[Math.min(step, pools.length - 1)];
            // The edge of a disc is half as far again from its centre as its points are on average.
            double move =
                    1.5 * Math.sqrt((double) pool * Math.max(sites.length, allSites) / thinning.candidates.count());
            ThinnedTable table = ThinnedTable.around(
                    estimatedOn(fineRows),
                    thinning.candidates,
                    thinning.around(sites, pool, closeness),
                    most,
                    sites,
                    move,
                    workers);
            int[] open = InterchangeSearch.from(table.selection().model(), table.columnsOf(sites), 0, run.stop());
            int[] moved = table.candidatesOf(problem.objective().choosesCount() ? withoutIdle(table, open) : open);
            if (step >= pools.length - 1 && Arrays.equals(moved, sites)) {
                break;
            }
            sites = moved;
        }
        return sites;
    }

    private int[] withoutIdle(ThinnedTable table, int[] open) {
        int[] used = InterchangeSearch.withoutIdle(table.selection().table(), open);
        return used.length >= table.selection().model().sites().minOpen() ? used : open;
    }

    private void price(CostTable table, double[] prices, RunContext run) {
        PricingBound.Dual latest = pricing.at(rows, table, prices, run);
        if (run.isStopped()) {
            return;
        }
        ObjectiveValue value = pricing.valueOf(incumbent, latest, workers);
        double latestGap = pricing.gapOf(value, latest);
        if (dual != null) {
            gap = pricing.gapOf(new ObjectiveValue(value.cost(), value.unserved(), dual.penalty()), dual);
        }
        if (dual == null || latestGap < gap) {
            lastGain = latestGap < 0.9 * gap ? round : lastGain;
            gap = latestGap;
            dual = latest;
        }

        // The columns that save least leave, so that the table does not grow without end.
        double[] savings = latest.savings();
        int[] kept = Quickselect.largest(columns, savings, Math.min(columns.length, 3 * cells));
        double median = Arrays.stream(columns)
                .mapToDouble(site -> savings[site])
                .sorted()
                .skip(columns.length / 2)
                .findFirst()
                .orElseThrow();
        int[] priced = Arrays.stream(thinning.best(savings, cells))
                .filter(site -> savings[site] > median)
                .toArray();
        columns = thinning.completed(Thinning.union(Thinning.union(kept, priced), incumbent));
    }
}
