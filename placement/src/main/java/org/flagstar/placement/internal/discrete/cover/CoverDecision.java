package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a given number of columns can leave at most an allowance of weight uncovered, as far as a budget
 * goes.
 *
 * <p>A short {@link CoverSearch} comes first. If it fails, the table is reduced and bounded by {@link SetCoverDual},
 * and a longer search follows. Last comes a depth-first branch and bound, which at each node reduces the table, bounds
 * the count, fixes columns by reduced cost, and branches on the column with the highest value in the relaxation. Where
 * rows need several columns and some may stay uncovered, that bound is weak, and the nodes bound the uncovered weight
 * by {@link MaximalCoverDual} instead.
 */
public final class CoverDecision {
    /** The work of the first search, in passes over the table. More settles more cases without a bound. */
    private static final double QUICK_PASSES = 12;

    /** The branch and bound gives up at this depth of recursion. */
    private static final int MAX_DEPTH = 500;

    /** A node is reduced again, without branching, if fixing leaves at most this share of its columns. */
    private static final double MAX_FREE_SHARE = 0.85;

    /** The checks of progress that the root's ascent always gets; other nodes get one. More is slower to give up. */
    private static final int ROOT_CHECKS = 3;

    /**
     * The chance that a search uses row weighting although some coverable weight may stay uncovered. The other searches
     * use threshold accepting.
     */
    private static final double ROW_WEIGHTING_CHANCE = 0.3;

    // A node's ascent for the weight ends when so many steps close less than this share of the gap.
    private static final int STEPS_PER_CHECK = 10;
    private static final double MIN_PROGRESS = 0.3;

    /** What such a node costs apart from its table, which is often tiny. */
    private static final long WORK_PER_NODE = 20_000;

    private final int count;
    private final double allowance;
    private final Rng rng;

    /** The latest multiplier of each row of the whole table, from which each node's ascent starts; NaN if none. */
    private final double[] multipliers;

    /** Whether the branch and bound bounds the uncovered weight, and not the count. */
    private boolean boundsWeight;

    private int @Nullable [] found;

    /**
     * What was found and proven.
     *
     * @param columns columns that meet the allowance, or null if none were found
     * @param lowerBound a lower bound on the number of columns that meet it
     */
    public record Result(int @Nullable [] columns, int lowerBound) {}

    private CoverDecision(CoverTable table, int count, double allowance, Rng rng) {
        this.count = count;
        this.allowance = allowance;
        this.rng = rng;
        multipliers = new double[table.rows()];
        Arrays.fill(multipliers, Double.NaN);
    }

    /**
     * Decides whether {@code count} columns are enough.
     *
     * @param start at most {@code count} columns to start the search from
     * @param searchShare the second search's share of the work that is left after the first bound
     */
    public static Result of(
            CoverTable table, int count, double allowance, int[] start, double searchShare, Rng rng, WorkBudget work) {
        if (table.uncoverableWeight() > allowance) {
            return new Result(null, Integer.MAX_VALUE);
        }
        CoverDecision decision = new CoverDecision(table, count, allowance, rng);
        int[] best = decision.search(CoverSubproblem.of(table), start, work.atMost(QUICK_PASSES * table.workPerPass()));
        return decision.found != null ? new Result(decision.found, 0) : decision.decide(table, best, searchShare, work);
    }

    /** Decides by a branch and bound on the weight alone, for a caller that has searched already. */
    static Result byBranching(CoverTable table, int count, double allowance, WorkBudget work) {
        CoverDecision decision = new CoverDecision(table, count, allowance, new Rng(0, 0));
        decision.boundsWeight = true;
        boolean isInfeasible = decision.provesInfeasible(CoverSubproblem.of(table), 0, work);
        return new Result(decision.found, isInfeasible ? count + 1 : 0);
    }

    private Result decide(CoverTable table, int[] start, double searchShare, WorkBudget work) {
        CoverSubproblem node = CoverSubproblem.of(table).reduced(allowance, work);
        if (node.fixedIn().length > count || work.isStopped()) {
            return new Result(null, node.fixedIn().length);
        }
        SetCoverDual relaxation = relax(node, ROOT_CHECKS, work.atMost(work.remaining() / 2.0));
        int least = node.fixedIn().length + (int) Math.max(0, Math.ceil(relaxation.bound()));
        if (least <= count) {
            search(node, node.fromOriginal(start), work.atMost(searchShare * work.remaining()));
            if (table.maxNeed > 1 && allowance > 0) {
                boundsWeight = true;
                Arrays.fill(multipliers, Double.NaN);
            }
            least = found == null && provesInfeasible(node, 0, work) ? count + 1 : least;
        }
        return new Result(found, least);
    }

    /** Runs a local search, and returns its best columns by their numbers in the whole table. */
    private int[] search(CoverSubproblem node, int[] start, WorkBudget work) {
        int wanted = count - node.fixedIn().length;
        double allowanceLeft = allowance - node.lostWeight();
        CoverSearch search = new CoverSearch(node.table(), start, rng);
        while (search.count() > wanted) {
            search.shrink();
        }
        search.grow(wanted, allowanceLeft);
        search.improve(
                allowanceLeft,
                allowanceLeft <= node.table().uncoverableWeight() || rng.chance(ROW_WEIGHTING_CHANCE),
                work);
        int[] best = node.toOriginal(search.chosen());
        found = search.isWithin(allowanceLeft) ? best : found;
        return best;
    }

    private SetCoverDual relax(CoverSubproblem node, int minChecks, WorkBudget work) {

        SetCoverDual relaxation = new SetCoverDual(node.table(), allowance - node.lostWeight(), startFor(node));
        relaxation.ascend(count - node.fixedIn().length, minChecks, work);
        saveMultipliers(node, relaxation);
        return relaxation;
    }

    /** A node gets no caps, as branching makes up for them with less work. */
    private MaximalCoverDual relaxWeight(CoverSubproblem node, WorkBudget work) {
        work.spend(WORK_PER_NODE);
        MaximalCoverDual relaxation =
                new MaximalCoverDual(node.table(), count - node.fixedIn().length, startFor(node), false);
        relaxation.ascend(allowance - node.lostWeight(), STEPS_PER_CHECK, MIN_PROGRESS, work);
        saveMultipliers(node, relaxation);
        return relaxation;
    }

    private double[] startFor(CoverSubproblem node) {
        return Indices.select(multipliers, node.rows());
    }

    private void saveMultipliers(CoverSubproblem node, CoverRelaxation relaxation) {
        for (int row = 0; row < node.rows().length; row++) {
            multipliers[node.rows()[row]] = relaxation.multipliers()[row];
        }
    }

    /** Whether branch and bound proves that a subproblem has no solution. One that it finds goes to {@link #found}. */
    private boolean provesInfeasible(CoverSubproblem first, int depth, WorkBudget work) {
        CoverSubproblem node = first;
        while (!work.isOver() && depth < MAX_DEPTH) {
            node = node.reduced(allowance, work);
            int wanted = count - node.fixedIn().length;
            if (wanted < 0 || node.lostWeight() > allowance) {
                return true;
            }
            if (work.isStopped()) {
                return false;
            }
            if (node.table().uncovered(new int[0]) + node.lostWeight() <= allowance) {
                found = node.fixedIn();
                return false;
            }
            if (wanted == 0) {
                return true;
            }
            if (node.table().maxNeed > wanted) {
                node = node.withNeedsAtMost(wanted, work);
                continue;
            }
            CoverRelaxation relaxation = boundsWeight ? relaxWeight(node, work) : relax(node, 1, work);
            double gap = (boundsWeight ? allowance - node.lostWeight() : wanted) - relaxation.bound();
            if (gap < 0) {
                return true;
            }
            double[] reducedCosts = relaxation.reducedCosts();
            int[] needed = IntStream.range(0, reducedCosts.length)
                    .filter(column -> -reducedCosts[column] > gap)
                    .toArray();
            int[] free = IntStream.range(0, reducedCosts.length)
                    .filter(column -> Math.abs(reducedCosts[column]) <= gap)
                    .toArray();
            if (needed.length > 0 || free.length <= MAX_FREE_SHARE * reducedCosts.length) {
                node = node.restricted(needed, free, work);
                continue;
            }
            int chosen = branchingColumn(
                    free, boundsWeight ? byWeight(relaxation.primal(), node.table()) : relaxation.primal());
            int[] others =
                    Arrays.stream(free).filter(column -> column != chosen).toArray();
            if (!provesInfeasible(node.restricted(new int[] {chosen}, others, work), depth + 1, work)) {
                return false;
            }
            saveMultipliers(node, relaxation);
            node = node.restricted(new int[0], notWithin(chosen, others, node.table()), work);
        }
        return false;
    }

    /**
     * Leaves out the columns whose rows a given column all has. No solution has that column, so none has one of those,
     * which it could replace. Reduction has removed them already if every row needs one.
     */
    private static int[] notWithin(int column, int[] others, CoverTable table) {
        int[] rows = table.rowsOf[column];
        return table.maxNeed == 1
                ? others
                : Arrays.stream(others)
                        .filter(other -> !Supersets.isSubset(table.rowsOf[other], rows))
                        .toArray();
    }

    /** Multiplies each column's value by the weight of its rows, since a heavy column moves the bound most. */
    private static double[] byWeight(double[] primal, CoverTable table) {
        double[] scores = new double[primal.length];
        for (int column = 0; column < scores.length; column++) {
            for (int row : table.rowsOf[column]) {
                scores[column] += primal[column] * table.weights[row];
            }
        }
        return scores;
    }

    private static int branchingColumn(int[] free, double[] primal) {
        int chosen = free[0];
        for (int column : free) {
            chosen = primal[column] > primal[chosen] ? column : chosen;
        }
        return chosen;
    }
}
