package org.flagstar.placement.internal.continuous.bound;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.flagstar.placement.internal.aggregate.Partition;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Proves a lower bound: it fits prices while the softmax cools and the patches get finer, and bounds the greatest saving
 * at those prices. If the relaxation itself leaves a gap and there is work to spare, it branches. For one use.
 */
public final class LagrangianBound {

    /** At effort 1, in looks at a patch. */
    private static final double WORK = 1e10;

    /** The shares of the work at which fitting ends, and at which no more branches are begun. */
    private static final double FITTING_SHARE = 0.6;

    private static final double BRANCHING_SHARE = 0.5;

    /** Branching is tried only if all before it took less than this share. */
    private static final double CHEAP = 0.04;

    /** At effort 1, a gap that is not worth more patches or more branches. */
    private static final double SMALL_GAP = 2e-4;

    /** For single points, a gap that proves the sites optimal. */
    private static final double NO_GAP = 2e-10;

    private static final double FIRST_HEAT = 1e-2;
    private static final double COOLING = 3;

    /** The softmax costs the bound a few times its heat, so it need not be colder than this share of the gap. */
    private static final double HEAT_PER_GAP = 0.04;

    /** Patches cost the bound about this share, over their number for each site. */
    private static final double PATCH_LOSS = 0.1;

    /** The heat of a branch's fit, as a share of its gap. */
    private static final double FINE_HEAT = 0.08;

    private static final int MOST_MENDS = 2;

    /** At effort 1. The proof has up to six times as many. */
    private static final int MOST_PATCHES = 60_000;

    private static final int STEPS = 80;

    private final BoundTask task;
    private final double total;
    private final double effort;
    private final WorkBudget budget;
    private final PriceSearch search;
    private Partition partition;
    private Relaxation relaxation;
    private double proven;

    /**
     * The arrangements that keep the count limits of some prices.
     *
     * @param value about the bound that those prices prove
     * @param last the round that ended the fit
     */
    private record Branch(Prices prices, double value, PriceSearch.Round last) {}

    private LagrangianBound(BoundTask task, double effort, WorkBudget budget, Workers workers) {
        this.task = task;
        total = task.total;
        this.effort = effort;
        this.budget = budget;
        search = new PriceSearch(task, budget, workers);
        partition = task.partition;
        relaxation = new Relaxation(task, partition);
    }

    /**
     * A total that no arrangement can beat, from 0 up. After a stop it is the best one proven so far.
     *
     * @param progress is told the share of the work that is done
     */
    public static double of(
            BoundTask task, double effort, Workers workers, DoubleConsumer progress, BooleanSupplier stop) {
        if (task.total == 0 || task.partition.size() == 0) {
            return 0;
        }
        return new LagrangianBound(task, effort, WorkBudget.of(effort * WORK, progress, stop), workers).run();
    }

    private double run() {
        Branch root = fitRoot();
        prove(List.of(root));
        if (gapOf(root.value()) > 1.5 * SMALL_GAP / effort && budget.share() < CHEAP) {
            prove(branches(root));
        }
        return proven;
    }

    private double gapOf(double bound) {
        return 1 - bound / total;
    }

    private Branch fitRoot() {
        Prices prices = new Prices(FirstPrices.of(task, relaxation.patches()));
        double heat = FIRST_HEAT;
        Branch best = null;
        PriceSearch.Round last = null;
        for (int repeats = 0, idle = 0; ; repeats++) {
            PriceSearch.Round round = search.round(
                    relaxation,
                    prices,
                    last == null ? task.sites : last.sites(),
                    heat,
                    heat > 2e-3 ? STEPS / 2 : STEPS,
                    false);
            proven = Math.max(proven, round.proven());
            boolean gains = best == null || gapOf(round.tried()) < 0.98 * gapOf(best.value());
            best = best == null || round.tried() > best.value() ? new Branch(prices, round.tried(), round) : best;
            idle = gains ? 0 : idle + 1;
            boolean isClosed = gapOf(best.value()) < smallGap();
            if (isClosed
                    || idle >= (relaxation.isExact() ? 8 : 3)
                    || budget.share() > FITTING_SHARE
                    || budget.isStopped()) {
                return best;
            }
            boolean isSteady = repeats >= 3 || (last != null && last.hoped() - round.tried() < 10 * heat * total);
            double colder = Math.max(heat / COOLING, HEAT_PER_GAP * gapOf(round.hoped()));
            last = round;
            if (colder > 0.8 * heat) {
                // Each fit suits its own sites a little too well, which halving its step evens out.
                prices = prices.halfwayTo(round.prices());
            } else {
                prices = round.prices();
                if (isSteady) {
                    heat = colder;
                    repeats = 0;
                }
            }
            if (wantsFinerPatches(heat, gapOf(round.hoped()))) {
                partition = partition.refined(partition.coarseness() / 8);
                relaxation = new Relaxation(task, partition);
                prices = prices.refinedTo(partition);
                // Estimates on other patches do not compare.
                best = null;
            }
        }
    }

    private boolean wantsFinerPatches(double heat, double gap) {
        double loss = PATCH_LOSS * (task.count() + task.fixed.length / 3.0) / partition.size();
        return !relaxation.isExact() && loss > 4 * heat && loss > gap / 6 && 4 * partition.size() < mostPatches();
    }

    /** Splits the lowest branch again and again. Together the branches always hold every arrangement. */
    private List<Branch> branches(Branch root) {
        PriorityQueue<Branch> open = new PriorityQueue<>(Comparator.comparingDouble(Branch::value));
        open.add(root);
        Rng rng = new Rng(0, 1);
        while (gapOf(open.element().value()) > 1.5 * SMALL_GAP / effort
                && budget.share() < BRANCHING_SHARE
                && !budget.isStopped()) {
            Branch lowest = open.element();
            List<CountLimit> sides = new Branching(
                            lowest.last().sites(),
                            lowest.last().shares(),
                            task.count(),
                            task.domain.bounds().maxExtent())
                    .sides(rng);
            if (sides.isEmpty()) {
                break;
            }
            open.remove();
            for (CountLimit side : sides) {
                open.add(fitted(
                        lowest.prices().and(side),
                        lowest.value(),
                        lowest.last(),
                        FINE_HEAT * gapOf(lowest.value()),
                        4));
            }
        }
        return open.stream().sorted(open.comparator()).toList();
    }

    /** Goes on from some prices, which are known to be worth so much, for at most so many rounds. */
    private Branch fitted(Prices start, double value, PriceSearch.Round before, double heat, int rounds) {
        Prices prices = start;
        Branch best = new Branch(start, value, before);
        for (int done = 0; done < rounds && gapOf(best.value()) > SMALL_GAP / effort; done++) {
            // The first round is the hottest, as a new limit's price has far to go.
            PriceSearch.Round round =
                    search.round(relaxation, prices, best.last().sites(), done == 0 ? 4 * heat : heat, STEPS / 2, true);
            boolean isSteady = done > 1 && best.last().hoped() - round.tried() < 2 * heat * total;
            best = round.tried() > best.value()
                    ? new Branch(prices, round.tried(), round)
                    : new Branch(best.prices(), best.value(), round);
            if (isSteady) {
                break;
            }
            prices = round.prices();
        }
        return best;
    }

    /** Raises the proven bound to the least of some branches, which come lowest first and hold every arrangement. */
    private void prove(List<Branch> branches) {
        if (budget.isStopped()) {
            return;
        }
        double roughGap = Math.max(gapOf(branches.get(0).value()), smallGap());
        boolean isTight = branches.size() == 1
                && roughGap * partition.size() < 0.5 * task.count()
                && 16 * partition.size() < 6 * mostPatches();
        Partition fine = partition.refined(partition.coarseness() / (isTight ? 64 : 8));
        Relaxation exact = new Relaxation(task, fine);
        double tolerance = total * Math.max(0.04 * roughGap, relaxation.isExact() ? 0 : 0.15 * smallGap());
        double least = total;
        for (Branch branch : branches) {
            PriceSearch.Check check = search.check(exact, branch.prices().refinedTo(fine), least, tolerance);
            double bound = check.bound();
            // A branch is fitted in haste, and may have missed some sites. Now they are known.
            for (int mends = 0;
                    mends < MOST_MENDS
                            && branches.size() > 1
                            && bound < Math.min(least, branches.get(0).value()) - 8 * tolerance
                            && !budget.isStopped();
                    mends++) {
                branch = fitted(
                        branch.prices(),
                        Double.NEGATIVE_INFINITY,
                        branch.last().with(check.sites()),
                        FINE_HEAT * roughGap,
                        3);
                check = search.check(exact, branch.prices().refinedTo(fine), least, tolerance);
                bound = Math.max(bound, check.bound());
            }
            least = Math.min(least, bound);
        }
        proven = Math.max(proven, least);
    }

    private double smallGap() {
        return relaxation.isExact() ? NO_GAP : SMALL_GAP / effort;
    }

    private double mostPatches() {
        return MOST_PATCHES * Math.sqrt(effort);
    }
}
