package org.flagstar.placement.internal.solve.method.market;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Queue;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.MedianSearchSpace;
import org.flagstar.placement.internal.discrete.market.Market;
import org.flagstar.placement.internal.discrete.market.MarketDemand;
import org.flagstar.placement.internal.discrete.market.MarketInterchange;
import org.flagstar.placement.internal.discrete.market.MarketRows;
import org.flagstar.placement.internal.discrete.market.MarketSpace;
import org.flagstar.placement.internal.discrete.market.MarketTable;
import org.flagstar.placement.internal.discrete.market.MarketTree;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Searches for the greatest market share among candidates, on one stored table. If the whole table would be too large,
 * it has patches or a sample of the points for its rows, and perhaps only some of the candidates. The sites are then
 * polished on the true demand. Made for one run.
 */
public final class MarketSearch {
    /** The pulls in the search's table, unless many sites need more. More gives a truer table, and is slower. */
    private static final double MAX_PULLS = 8e6;

    // Many sites need a larger table, with at least so many rows and columns for each.
    private static final int ROWS_PER_SITE = 8;
    private static final int COLUMNS_PER_SITE = 2;

    /** Up to so many candidates are all in the table, however many points there are. */
    private static final int USUAL_COLUMNS = 2000;

    /** The work of the branch and bound without a proof. More proves larger instances optimal, and slows the others. */
    static final double TREE_BUDGET = 1.5e8;

    /** The polish reads at most about so many distances at the default effort. */
    private static final double POLISH_BUDGET = 1e9;

    /** The polish tries at least so many other candidates for each site. */
    private static final int MIN_TRIED = 10;

    /** Where the table lacks some candidates, the polish tries up to so many of the nearest for each site. */
    private static final int MAX_NEAREST = 200;

    private final MarketDemand demand;
    private final Problem problem;
    private final MostMarketShare model;
    private final Sites candidates;
    private final int count;
    private final Size size;

    /**
     * What the search has found.
     *
     * @param chosen the indices of the best candidates
     * @param fractions how far the relaxation opens each candidate
     * @param bound the most that any candidates can win; empty if the table was not the whole problem
     */
    record Found(int[] chosen, double[] fractions, OptionalDouble bound) {}

    public MarketSearch(MarketDemand demand, Sites candidates, int count) {
        this.demand = demand;
        problem = demand.problem();
        this.candidates = candidates;
        this.count = count;
        size = Size.of(problem, candidates.count(), count);
        model = (MostMarketShare) problem.objective();
    }

    /** The size of the search's table. It is whole if it has a row for each point, and a column for each candidate. */
    private record Size(int rows, int columns, boolean isWhole) {
        static Size of(Problem problem, int candidates, int count) {
            int fine = MarketDemand.fineRowCount(problem);
            int columns = (int)
                    Math.min(candidates, Math.max(MAX_PULLS / fine, Math.max(USUAL_COLUMNS, COLUMNS_PER_SITE * count)));
            double fitting = MAX_PULLS / columns;
            boolean isPoints = problem.demand() instanceof PointDemand;
            int rows = isPoints && fine <= fitting
                    ? fine
                    : (int) Math.min(
                            fine, Math.max(Math.min(MarketDemand.USUAL_PATCHES, fitting), ROWS_PER_SITE * count));
            return new Size(rows, columns, isPoints && rows == fine && columns == candidates);
        }
    }

    /** The pulls in the search's table and in one of the polish. */
    static long storedPulls(Problem problem, int candidates, int count) {
        Size size = Size.of(problem, candidates, count);
        return (long) size.rows * size.columns
                + (size.isWhole
                        ? 0
                        : (long) Math.max(MAX_PULLS, (MIN_TRIED + 1.0) * MarketDemand.fineRowCount(problem)));
    }

    /** A proof follows only if it is asked for, and the table is whole. */
    Found run(RunContext run) {
        int[] columns = columns(run);
        Sites listed = candidates.select(columns);
        MarketTable table = tableOf(listed, run);
        MarketInterchange interchange = new MarketInterchange(table, run.stop());
        int[] first = interchange.descend(interchange.greedy(count));
        double[] even = new double[columns.length];
        Arrays.fill(even, 1);
        MarketTree tree =
                new MarketTree(table, (open, budget) -> table.shareOf(open), first, table.shareOf(first), even);
        WorkBudget budget = run.budget(TREE_BUDGET);
        tree.search(run.workers(), budget);
        if (!tree.isSolved() && !run.isStopped()) {
            tree.offer(
                    search(
                            new MarketSpace(table, tree.incumbent(), tree.fractions(), MarketInterchange.NO_CONFLICTS),
                            listed,
                            run),
                    budget);
        }
        if (size.isWhole && run.proves()) {
            tree.search(run.workers(), run.boundBudget(0, BranchAndBound.BUDGET, listed.select(tree.incumbent())::xy));
        }
        int[] chosen =
                Arrays.stream(tree.incumbent()).map(column -> columns[column]).toArray();
        double[] fractions = new double[candidates.count()];
        IntStream.range(0, columns.length).forEach(column -> fractions[columns[column]] = tree.fractions()[column]);
        if (size.isWhole) {
            return new Found(chosen, fractions, OptionalDouble.of(tree.bound()));
        }
        polish(chosen, neighboursIn(table), run);
        return new Found(chosen, fractions, OptionalDouble.empty());
    }

    /**
     * Searches for candidates of which no two conflict, without a bound or a polish.
     *
     * @param conflicts gives, on any thread, the other candidates that may not be open with one
     * @param start some that do not conflict
     */
    public int[] spaced(IntFunction<int[]> conflicts, int[] start, RunContext run) {
        int[] columns = IntStream.concat(Arrays.stream(start), Arrays.stream(columns(run)))
                .distinct()
                .toArray();
        int[] columnOf = new int[candidates.count()];
        Arrays.fill(columnOf, -1);
        IntStream.range(0, columns.length).forEach(column -> columnOf[columns[column]] = column);
        Sites listed = candidates.select(columns);
        MarketSpace space = new MarketSpace(
                tableOf(listed, run),
                IntStream.range(0, count).toArray(),
                new double[columns.length],
                column -> Arrays.stream(conflicts.apply(columns[column]))
                        .map(site -> columnOf[site])
                        .filter(other -> other >= 0)
                        .toArray());
        return Arrays.stream(search(space, listed, run))
                .map(column -> columns[column])
                .toArray();
    }

    private MarketTable tableOf(Sites listed, RunContext run) {
        return new Market(model, demand.rows(size.rows), problem.fixed(), run.workers()).table(listed, run.workers());
    }

    private static int[] search(MarketSpace space, Sites listed, RunContext run) {
        return MedianSearchSpace.columnsOf(run.search(
                        space,
                        (value, variables) -> Double.NaN,
                        variables -> listed.select(MedianSearchSpace.columnsOf(variables))
                                .xy())
                .variables());
    }

    /**
     * The candidates that the table has. Of too many, each is drawn by the weight that is nearest to it, times the
     * square of its attraction, as a more attractive site also draws from farther away.
     */
    private int[] columns(RunContext run) {
        int[] all = IntStream.range(0, candidates.count()).toArray();
        if (size.columns == all.length) {
            return all;
        }
        AggregatedDemand points = AggregatedDemand.of(problem, MarketDemand.USUAL_PATCHES);
        double[] weights = points.points().scaledWeights();
        int[] nearest = points.distance()
                .nearest(points.points().xy(), points.onMap(candidates), run.workers())
                .sites();
        double[] priorities = new double[all.length];
        // A candidate that is nearest to nothing may still be the best, so each starts with a little weight.
        Arrays.fill(priorities, 0.1 / all.length);
        IntStream.range(0, weights.length)
                .filter(point -> nearest[point] >= 0)
                .forEach(point -> priorities[nearest[point]] += weights[point]);
        Rng rng = new Rng(run.settings().seed(), 0);
        Arrays.setAll(
                priorities,
                site -> Math.sqrt(priorities[site] / (1 - rng.nextDouble())) * model.attractionOf(candidates, site));
        return Quickselect.largest(all, priorities, size.columns);
    }

    /**
     * Gives, for a candidate, the others that the polish tries in its place. They are as many as fit one table for all
     * the sites.
     */
    private IntFunction<int[]> neighboursIn(MarketTable table) {
        int fitting = (int) Math.max(MIN_TRIED, MAX_PULLS / MarketDemand.fineRowCount(problem) / count - 1);
        if (size.columns == candidates.count()) {
            return site -> Arrays.stream(table.neighbours(site)).limit(fitting).toArray();
        }
        double[] at = problem.distance().straight().toSpace(candidates.xy());
        SiteIndex index = new SiteIndex(at, 3);
        return site ->
                index.nearest(at[3 * site], at[3 * site + 1], at[3 * site + 2], Math.min(MAX_NEAREST, fitting + 1));
    }

    /**
     * Runs the interchange heuristic on the true demand, for as many sites at a time as fit a table with their
     * neighbours. The other sites stand meanwhile. A site that moves is taken up again.
     */
    private void polish(int[] chosen, IntFunction<int[]> neighbours, RunContext run) {
        MarketRows rows = demand.rows(MarketDemand.fineRowCount(problem));
        long rowCount = rows.weights().length;
        WorkBudget budget = run.budget(POLISH_BUDGET);
        Queue<Integer> waiting =
                new ArrayDeque<>(IntStream.range(0, count).boxed().toList());
        while (!waiting.isEmpty() && !budget.isOver()) {
            List<Integer> slots = new ArrayList<>();
            BitSet tried = new BitSet();
            do {
                slots.add(waiting.element());
                Arrays.stream(neighbours.apply(chosen[waiting.remove()])).forEach(tried::set);
            } while (!waiting.isEmpty() && (tried.cardinality() + slots.size() + MIN_TRIED) * rowCount < MAX_PULLS);
            Arrays.stream(chosen).forEach(tried::clear);
            int[] columns = IntStream.concat(slots.stream().mapToInt(slot -> chosen[slot]), tried.stream())
                    .toArray();
            Sites standing = problem.fixed().plus(candidates.select(chosen).where(slot -> !slots.contains(slot)));
            MarketInterchange interchange = new MarketInterchange(
                    new Market(model, rows, standing, run.workers()).table(candidates.select(columns), run.workers()),
                    run.stop());
            int[] best = interchange.descend(IntStream.range(0, slots.size()).toArray());
            for (int at = 0; at < best.length; at++) {
                if (best[at] != at) {
                    chosen[slots.get(at)] = columns[best[at]];
                    waiting.add(slots.get(at));
                }
            }
            budget.spend(interchange.work() / 4 + rowCount * (columns.length + standing.count()));
        }
    }
}
