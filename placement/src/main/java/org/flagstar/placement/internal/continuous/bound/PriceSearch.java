package org.flagstar.placement.internal.continuous.bound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Envelope;

/**
 * Column generation for the prices. Each round finds the sites that save most at the present prices, and fits new prices
 * against those and the sites that mattered before. Not thread-safe.
 */
final class PriceSearch {
    /** A round spreads this many trial sites over each real one's cell, and adds as many of the best, within the limit below. */
    private static final int TRIALS_PER_SITE = 50;

    private static final int MOST_TRIALS = 12_000;

    private static final int LEAST_TRIALS_PER_SITE = 3;

    /** A site with a smaller share is not kept. */
    private static final double LEAST_SHARE = 1e-4;

    /** The share of the budget that one check may take. */
    private static final double CHECKING_SHARE = 0.4;

    private static final long LEAST_SLICE = 20_000_000;
    private static final int MOST_BOXES = 700_000;

    private final BoundTask task;
    private final double total;
    private final WorkBudget budget;
    private final Workers workers;
    private final int mostTrials;
    private final Rng rng = new Rng(0, 0);

    /**
     * What a round has made of some prices.
     *
     * @param proven a bound that holds, within the count limits of the prices
     * @param tried about the bound that the given prices would prove
     * @param hoped the same for the new prices, were there no sites but those tried
     * @param sites those that the relaxed problem uses most, with their {@code shares} of a site
     */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and rounds are never compared.
    record Round(double proven, double tried, Prices prices, double hoped, List<TrialSite> sites, double[] shares) {
        /** With more sites to keep, which have no share yet. */
        Round with(List<TrialSite> more) {
            return new Round(
                    proven,
                    tried,
                    prices,
                    hoped,
                    Stream.concat(sites.stream(), more.stream()).toList(),
                    Arrays.copyOf(shares, shares.length + more.size()));
        }
    }

    /** A bound that holds, within the count limits of its prices, and the sites that keep it from being higher. */
    record Check(double bound, List<TrialSite> sites) {}

    PriceSearch(BoundTask task, WorkBudget budget, Workers workers) {
        this.task = task;
        total = task.total;
        this.budget = budget;
        this.workers = workers;
        mostTrials = Math.max(
                LEAST_TRIALS_PER_SITE * task.count(), Math.min(MOST_TRIALS, TRIALS_PER_SITE * (task.count() + 2)));
    }

    /** The heat is the softmax's temperature, as a share of what the demand of one site costs. A hasty round tries half as many sites. */
    Round round(Relaxation relaxation, Prices prices, List<TrialSite> kept, double heat, int steps, boolean isHasty) {
        int trials = isHasty ? mostTrials / 2 : mostTrials;
        SavingsCeiling ceiling = new SavingsCeiling(relaxation, prices, task.domain, shiftedRoot(), workers);
        double tolerance = heat * total / task.count();
        ceiling.lower(Double.NEGATIVE_INFINITY, tolerance, trials, Long.MAX_VALUE, budget::isStopped);
        List<TrialSite> sites = new ArrayList<>(kept);
        ceiling.leaves().forEach(leaf -> sites.add(leaf.site()));
        // Points make sharp peaks, which take many boxes to find, but little work.
        long deep = Math.max(4 * ceiling.work(), relaxation.isExact() ? 30_000L * trials : 0);
        double most = ceiling.lower(Double.NEGATIVE_INFINITY, tolerance, 40 * trials, deep, budget::isStopped);
        sites.addAll(ceiling.bestSites(trials));

        List<TrialSite> inOrder = inCurveOrder(sites);
        PriceFit fit = new PriceFit(relaxation, prices, inOrder, task.count(), total, heat, workers);
        double tried = fit.estimate();
        Prices better = fit.improve(steps, budget::isStopped);
        budget.spend(ceiling.work() + fit.work());
        double[] shares = fit.shares();
        int[] used = IntStream.range(0, shares.length)
                .filter(site -> shares[site] > LEAST_SHARE)
                .boxed()
                .sorted(Comparator.comparingDouble(site -> -shares[site]))
                .limit(2L * trials)
                .mapToInt(site -> site)
                .sorted()
                .toArray();
        return new Round(
                relaxation.bound(prices, most),
                tried,
                better,
                fit.estimate(),
                Arrays.stream(used).mapToObj(inOrder::get).toList(),
                Arrays.stream(used).mapToDouble(site -> shares[site]).toArray());
    }

    /** Proves what prices are worth, to within a tolerance, or that they are worth enough. */
    Check check(Relaxation relaxation, Prices prices, double enough, double tolerance) {
        SavingsCeiling ceiling = new SavingsCeiling(relaxation, prices, task.domain, shiftedRoot(), workers);
        double lowEnough = (relaxation.bound(prices, 0) - enough) / task.count();
        double most;
        long before;
        // In slices, so that progress shows.
        do {
            before = ceiling.work();
            most = ceiling.lower(
                    lowEnough,
                    tolerance / task.count(),
                    MOST_BOXES,
                    before + (long) (CHECKING_SHARE / 8 * budget.limit()) + LEAST_SLICE,
                    budget::isStopped);
            budget.spend(ceiling.work() - before);
        } while (ceiling.work() > before && ceiling.work() < (long) (CHECKING_SHARE * budget.limit()));
        return new Check(relaxation.bound(prices, most), ceiling.bestSites(mostTrials));
    }

    /** A square around the domain. It differs each time, so that the prices cannot suit one grid of sites alone. */
    private Envelope shiftedRoot() {
        Envelope bounds = task.domain.bounds();
        double extent = bounds.maxExtent() + 1e-9 * (Math.abs(bounds.getMinX()) + Math.abs(bounds.getMinY())) + 1e-100;
        double west = bounds.getMinX() - rng.between(0.01, 0.2) * extent;
        double south = bounds.getMinY() - rng.between(0.01, 0.2) * extent;
        double side = rng.between(1.25, 2.5) * extent;
        return new Envelope(west, west + side, south, south + side);
    }

    private static List<TrialSite> inCurveOrder(List<TrialSite> sites) {
        double[] xy = new double[2 * sites.size()];
        Arrays.setAll(
                xy,
                at -> at % 2 == 0 ? sites.get(at / 2).x() : sites.get(at / 2).y());
        return Arrays.stream(HilbertOrder.of(xy)).mapToObj(sites::get).toList();
    }
}
