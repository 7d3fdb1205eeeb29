package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a given number of columns can leave at most an allowance of weight uncovered, as far as a budget
 * goes.
 *
 * <p>A short {@link CoverSearch} comes first. If it fails, the table is reduced and bounded by {@link SetCoverDual},
 * and a longer search follows. Last comes a depth-first branch and bound, which at each node reduces the table, bounds
 * the count, fixes columns by reduced cost, and branches on the column with the highest value in the relaxation. Where rows need several columns and some may stay uncovered, that bound is weak, and the nodes bound the uncovered weight by {@link MaximalCoverDual} instead.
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

    /** A node's ascent for the weight ends when it closes less than this share of the gap between two checks. */
    private static final double MIN_PROGRESS = 0.3;

    private final int count;
    private final double allowance;
    private final Rng rng;

    private SavedMultipliers multipliers;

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

    private CoverDecision(SavedMultipliers multipliers, int count, double allowance, Rng rng) {
        this.multipliers = multipliers;
        this.count = count;
        this.allowance = allowance;
        this.rng = rng;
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
        CoverDecision decision = new CoverDecision(new SavedMultipliers(table), count, allowance, rng);
        int[] best = decision.search(CoverSubproblem.of(table), start, work.atMost(QUICK_PASSES * table.workPerPass()));
        return decision.found != null ? new Result(decision.found, 0) : decision.decide(table, best, searchShare, work);
    }

    /** Decides by branch and bound alone, for a caller that has searched, and has multipliers that bound the weight. */
    static Result byBranching(
            CoverTable table, int count, double allowance, SavedMultipliers multipliers, WorkBudget work) {
        CoverDecision decision = new CoverDecision(multipliers, count, allowance, new Rng(0, 0));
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
                multipliers = new SavedMultipliers(table);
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

        SetCoverDual relaxation =
                new SetCoverDual(node.table(), allowance - node.lostWeight(), multipliers.startFor(node, false));
        relaxation.ascend(count - node.fixedIn().length, minChecks, work);
        multipliers.save(node, relaxation.multipliers());
        return relaxation;
    }

    private MaximalCoverDual relaxWeight(CoverSubproblem node, WorkBudget work) {
        CoverTable table = node.table();
        boolean withCaps = table.maxNeed > 1 && table.workPerPass() <= MaximalCoverDual.MAX_CAPPED_SIZE;
        MaximalCoverDual relaxation =
                new MaximalCoverDual(table, count - node.fixedIn().length, multipliers.startFor(node, withCaps));
        relaxation.ascend(allowance - node.lostWeight(), MIN_PROGRESS, work);
        multipliers.save(node, relaxation.multipliers());
        return relaxation;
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
            int chosen = branchingColumn(free, relaxation);
            int[] others =
                    Arrays.stream(free).filter(column -> column != chosen).toArray();
            if (!provesInfeasible(node.restricted(new int[] {chosen}, others, work), depth + 1, work)) {
                return false;
            }
            multipliers.save(node, relaxation.multipliers());
            node = node.restricted(new int[0], notWithin(chosen, others, node.table()), work);
        }
        return false;
    }

    /**
     * Leaves out the columns whose rows a given column all has. No solution has that column, so none has one of those, which it could replace. Reduction has removed them already if every row needs one.
     */
    private static int[] notWithin(int column, int[] others, CoverTable table) {
        int[] rows = table.rowsOf[column];
        return table.maxNeed == 1
                ? others
                : Arrays.stream(others)
                        .filter(other -> !Supersets.isSubset(table.rowsOf[other], rows))
                        .toArray();
    }

    private static int branchingColumn(int[] free, CoverRelaxation relaxation) {
        double[] primal = relaxation.primal();
        int chosen = free[0];
        for (int column : free) {
            chosen = primal[column] > primal[chosen] ? column : chosen;
        }
        return chosen;
    }
}
