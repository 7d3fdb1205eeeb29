package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.cover.CoverDecision;
import org.flagstar.placement.internal.discrete.cover.CoverSearch;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.optimise.CountSearch;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/** The fewest sites that have a share of the weight within a distance: a greedy answer, and then one site fewer, again and again. */
public final class FewestCovering implements Pursuit {
    private final Siting siting;
    private final Catchment catchment;
    private final GrowingCover growing;

    /** The weight that the share leaves, and what may in fact stay uncovered, as some may be out of all reach. */
    private final double wanted;

    private double allowance;
    private double[] best = {};
    private int[] picks = {};
    private Distance.@Nullable Matches groups;
    private boolean needsAll;
    private boolean isExhausted;
    private int least;
    private CountSearch counts = CountSearch.below(0, 0);

    public FewestCovering(Siting siting, double distance, double share) {
        this.siting = siting;
        catchment = new Catchment(siting, distance);
        growing = new GrowingCover(siting);
        wanted = share >= 1 ? 0 : catchment.whole * (1 - share * (1 - 5e-13));
        allowance = wanted;
    }

    /** Adds sites, greedily, until no more than so much is uncovered or no site would help. */
    public double[] completed(double[] layout, double most, WorkBudget work) {
        double[] sites = layout;
        for (double before = Double.POSITIVE_INFINITY; ; ) {
            Distance.Matches matches = siting.measure(sites, work);
            double left = siting.uncovered(matches, radius());
            if (left <= most || left >= before) {
                return sites;
            }
            before = left;
            int[] rows = Arrays.stream(catchment.rows)
                    .filter(row -> matches.distances()[row] > radius())
                    .toArray();
            Siting.Cover cover = sites.length == 0 ? catchment.cover(work) : catchment.coverOf(rows, work);
            CoverSearch greedy = new CoverSearch(cover.table(), new int[0], new Rng(0, 0));
            greedy.grow(Integer.MAX_VALUE, most);
            picks = sites.length == 0 ? greedy.picks() : picks;
            sites = siting.joined(sites, cover.layoutOf().apply(greedy.picks()));
        }
    }

    public double uncovered(double[] layout, WorkBudget work) {
        return catchment.uncovered(layout, work);
    }

    public double whole() {
        return catchment.whole;
    }

    /** False if no sites can cover the share. */
    public boolean isAttainable() {
        return allowance == wanted;
    }

    private void begin(WorkBudget work) {
        best = completed(best, allowance, work);
        Distance.Matches matches = siting.measure(best, work);
        groups = matches;
        double left = siting.uncovered(matches, radius());
        needsAll = wanted == 0 || left > wanted;
        allowance = Math.max(wanted, left);
        if (needsAll) {
            IntStream.range(0, matches.sites().length)
                    .filter(row -> matches.distances()[row] > radius())
                    .forEach(growing::giveUp);
            if (catchment.isExact) {
                growing.takeAll();
            }
            growing.addWorst(matches, 0);
        }
        least = best.length == 0 || !isAttainable() ? 0 : 1;
counts = CountSearch.below(siting.count(best), least);
    }

    @Override
    public void advance(Rng rng, WorkBudget work) {
        if (groups == null) {
            begin(work);
        }
        WorkBudget round = work.atLeast(1e7);
        while (!isSettled() && !round.isOver()) {
            step(rng, round);
        }
    }

private void step(Rng rng, WorkBudget work) {
        int before = siting.count(best);
        counts.raiseLeast(least);
        counts.step(count -> {
            boolean isRuledOut =
                    (needsAll && !catchment.isExact) ? coverAll(count, rng, work) : coverShare(count, rng, work);
            isExhausted = isRuledOut && count == before - 1;
            return siting.count(best) < before
                    ? CountSearch.Outcome.success(siting.count(best))
                    : CountSearch.Outcome.failure();
        });
    }

    private boolean coverAll(int count, Rng rng, WorkBudget work) {
        GrowingCover.Step step =
                growing.step(count, catchment.radius, 0, Objects.requireNonNull(groups), false, rng, work);
        if (step.layout() != null && step.matches() != null) {
            groups = step.matches();
            boolean isNear = isAttainable() && siting.uncovered(step.matches(), 1.1 * radius()) == 0;
            if (!offer(step.layout(), work) && isNear) {
                offer(siting.tightened(step.layout(), true, work), work);
            }
        }
        least = siting.outer(catchment.radius) == catchment.radius && isAttainable()
                ? Math.max(least, step.least())
                : least;
        return step.isExhausted() || (step.layout() != null && !step.isNew() && siting.count(best) > count);
    }

    private boolean coverShare(int count, Rng rng, WorkBudget work) {
        CoverTable table = catchment.cover(work).table();
        if (!catchment.isExact) {
            CoverSearch search = new CoverSearch(table, picks, rng);
            while (search.count() > count) {
                search.shrink();
            }
            search.grow(count, 0);
            search.improve(0, false, work.atLeast(20.0 * table.size()).part(Math.max(1e7, 20.0 * table.size())));
            picks = search.picks();
            offer(catchment.layoutOf(picks, work), work);
            return false;
        }
        CoverDecision.Ruling ruling = decide(table, count, picks, rng, work.atLeast(50.0 * table.size()));
        if (ruling.picks() != null) {
            picks = ruling.picks();
            return !offer(catchment.layoutOf(picks, work), work);
        }
        least = catchment.isComplete(work) && isAttainable() ? Math.max(least, ruling.least()) : least;
        return ruling.least() > count;
    }

    private CoverDecision.Ruling decide(CoverTable table, int count, int[] start, Rng rng, WorkBudget work) {
        return CoverDecision.of(
                table.reached(),
                count,
                needsAll ? 0 : Math.max(0, allowance - table.unreached()),
                start,
                0.6,
                rng,
                work);
    }

    private boolean offer(double[] layout, WorkBudget work) {
        boolean isBetter = siting.count(layout) < siting.count(best) && catchment.uncovered(layout, work) <= allowance;
        best = isBetter ? layout : best;
        return isBetter;
    }

    @Override
    public double[] best() {
        return best;
    }

    @Override
    public double value() {
        return siting.count(best);
    }

    @Override
    public boolean isSettled() {
        return isExhausted || siting.count(best) <= Math.max(1, least);
    }

    @Override
    public void prove(Workers workers, WorkBudget work) {
        Rng rng = new Rng(0, 0);
        boolean isComplete = catchment.isComplete(work);
        WorkBudget search = work.part(isComplete ? work.left() : work.left() / 2.0);
        while (catchment.isExact && !isSettled() && !search.isOver()) {
            step(rng, search);
        }
        if (!isComplete && isAttainable() && siting.count(best) > least) {
            catchment
                    .looseTable(work)
                    .ifPresent(table -> least = Math.max(
                            least,
                            decide(table, siting.count(best) - 1, new int[0], rng, work)
                                    .least()));
        }
    }

    @Override
    public OptionalDouble bound() {
        return isAttainable() ? OptionalDouble.of(Math.min(least, siting.count(best))) : OptionalDouble.empty();
    }

    @Override
    public double[] finished(WorkBudget work) {
        return siting.withShorterMean(best, siting.count(best), radius(), allowance, work);
    }

    @Override
    public double radius() {
        return catchment.tolerant();
    }
}
