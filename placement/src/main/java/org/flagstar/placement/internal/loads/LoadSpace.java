package org.flagstar.placement.internal.loads;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.Rng;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.reach.Rankings;
import org.flagstar.placement.internal.search.LocalMinimum;
import org.flagstar.placement.internal.search.Schedule;
import org.flagstar.placement.internal.search.SearchSpace;
import org.flagstar.placement.internal.search.StoppingRule;

/**
 * Sites whose loads are limited. A descent shares the rows out and moves each site for its own rows, in turn (Mulvey and Beck,
 * 1984). Where a site has many rows, it lets a few of them be split until the end.
 */
public final class LoadSpace implements SearchSpace {
    /** With fewer rows for each site, it matters that they are whole. */
    private static final int LUMPY = 50;

    private static final int QUICK_SWEEPS = 12;
    private static final int SWEEPS = 100;
    /** Over all sites. */
    private static final int FINAL_COOLINGS = 200;
    /** A quick allotment that comes this near to the value to beat is made again with care. */
    private static final double PROMISING = 1.02;

    /** Work is counted in so many looks at a cost. */
    private static final int STEP = 1000;

    private static final long LEAST_BUDGET = 20_000;
    private static final long MOST_BUDGET = 900_000;
    private static final int BUDGET_PER_COST = 220;

    private final Ground ground;
    private final LoadRule rule;
    private final int count;
    private final double reach;
    private final double[] first;
    private final int sites;
    private final boolean isLumpy;
    /** The weight up to each row. */
    private final double[] upTo;

    /**
     * Takes a layout to start from, which may have too few sites.
     *
     * @param reach within which as much as can be is to be served; infinite for none
     */
    public LoadSpace(Ground ground, LoadRule rule, int count, double reach, double[] first) {
        this.ground = ground;
        this.rule = rule;
        this.count = count;
        this.reach = ground.inner(reach);
        this.first = Arrays.copyOf(first, Math.min(first.length, count * ground.width()));
        sites = count + ground.capacities(new double[0]).length;
        isLumpy = ground.rows().isAll() && ground.rows().count() < (long) LUMPY * sites;
        upTo = ground.rows().weights().clone();
        for (int row = 1; row < upTo.length; row++) {
            upTo[row] += upTo[row - 1];
        }
    }

    @Override
    public Schedule schedule() {
        long budget = Math.max(LEAST_BUDGET, Math.min(MOST_BUDGET, (long) BUDGET_PER_COST * upTo.length * sites));
        int width = (long) upTo.length * sites > 1_000_000 ? 2 : 8;
        return new Schedule(width, width, width, budget, 2 * budget / 3, 25, 12, 0.1 / sites, 1e-7, 0);
    }

    @Override
    public double[] start(int number, Rng rng) {
        double[] layout = new double[count * ground.width()];
        Arrays.fill(layout, -1);
        int given = number == 0 ? first.length / ground.width() : 0;
        System.arraycopy(first, 0, layout, 0, given * ground.width());
        double offset = rng.unit();
        for (int site = given; site < count; site++) {
            // Tight limits want sites where the weight is, and loose ones want them apart.
            ground.moveTo(number % 2 == 1 ? rowAt((site + offset) / count) : farRow(layout, site, rng), layout, site);
        }
        ground.makeRoom(layout);
        return layout;
    }

    private int rowAt(double share) {
        int found = Arrays.binarySearch(upTo, share * upTo[upTo.length - 1]);
        return Math.min(upTo.length - 1, found < 0 ? ~found : found);
    }

    /** Of a few rows, the one that is farthest from the first so many sites. */
    private int farRow(double[] layout, int placed, Rng rng) {
        return IntStream.generate(() -> rng.chance(0.7) ? rowAt(rng.unit()) : rng.below(upTo.length))
                .limit(3)
                .boxed()
                .max(Comparator.comparingDouble(row -> IntStream.range(0, placed)
                        .mapToDouble(site -> ground.distance(row, layout, site))
                        .min()
                        .orElse(0)))
                .orElseThrow();
    }

    /** A site jumps to a row that is badly served, or some sites near one row step to others near them. */
    @Override
    public double[] perturb(double[] variables, Rng rng) {
        double[] layout = variables.clone();
        if (rng.chance(0.4)) {
            ground.moveTo(farRow(layout, count, rng), layout, rng.below(count));
            return layout;
        }
        int centre = rng.below(upTo.length);
        IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(site -> ground.distance(centre, variables, site)))
                .limit(1 + rng.below(3))
                .forEachOrdered(site -> ground.moveTo(
                        IntStream.generate(() -> rng.below(upTo.length))
                                .limit(1 + rng.below(2 * sites))
                                .boxed()
                                .min(Comparator.comparingDouble(row -> ground.distance(row, variables, site)))
                                .orElseThrow(),
                        layout,
                        site));
        return layout;
    }

    @Override
    public Descent newDescent(Workers workers) {
        return (start, stop) -> descend(stop.isFinal() ? ground.whole() : ground, start, stop);
    }

    private LocalMinimum descend(Ground on, double[] start, StoppingRule stop) {
        Rng rng = new Rng(Arrays.hashCode(start), 0);
        double[] layout = start.clone();
        double[] best = start;
        double least = Double.POSITIVE_INFINITY;
        double[] prices = {};
        long work = 0;
        for (int pass = 0; pass < stop.maxSteps(); pass++) {
            double[] weights = on.rows().weights();
            LoadTable table = LoadTable.of(
                    on.distances(layout), weights, rule.limits(weights, on.capacities(layout)), on.longest(), reach);
            Transport split = pass == 0 ? Transport.solve(table) : Transport.solve(table, prices);
            prices = split.prices();
            Allotment allotment = allot(table, split, stop, rng);
            work += split.work() + allotment.work();
            double gain = least - allotment.value();
            if (gain > 0) {
                least = allotment.value();
                best = layout.clone();
            }
            if (gain <= 0 || stop.isReached(least, gain / 2) || stop.watcher().shouldStop((int) (work / STEP), least)) {
                break;
            }
            int[][] groups = Rankings.groups(allotment.sites(), count);
            for (int site = 0; site < count; site++) {
                work += groups[site].length == 0 ? 0 : on.improve(groups[site], layout, site, reach, stop.isFinal());
            }
            if (Arrays.equals(layout, best)) {
                break;
            }
        }

        return new LocalMinimum(best, least, (int) (work / STEP) + 5, true);
    }

    /** Whole rows cost no less than split ones within the same capacities, so they are not worked out where that is too much. */
    private Allotment allot(LoadTable table, Transport split, StoppingRule stop, Rng rng) {
        int[] rounded = split.rounded();
        if (!isLumpy || (!rule.isEqual() && split.cost() >= stop.valueToBeat())) {
            return new Allotment(rounded, split.cost(), false, 0);
        }
        double[] prices = split.prices();
        Allotment quick = Allotment.pinned(table, split, rng, 1, QUICK_SWEEPS);
        if (quick.fits() && quick.value() / PROMISING > stop.valueToBeat()) {
            return quick;
        }
        Allotment careful = Allotment.annealed(
                table, prices, rounded, 1, rng, stop.isFinal() ? FINAL_COOLINGS / table.sites() + 1 : 1, SWEEPS);
        Allotment better = quick.orBetter(careful);
        return new Allotment(better.sites(), better.value(), better.fits(), quick.work() + careful.work());
    }
}
