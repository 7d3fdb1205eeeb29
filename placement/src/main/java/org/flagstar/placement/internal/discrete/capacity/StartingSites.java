package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.interchange.InterchangeSearch;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;

/** Proposes sets of open candidates for a {@link CapacitatedSearch} to start from. */
public final class StartingSites {
    /** Trials of {@link #fromRelaxation} for each candidate. With few candidates, more would only repeat a start. */
    private static final int TRIALS_PER_CANDIDATE = 10;

    /** The chance that a swap opens a candidate that the relaxation favours. Less explores more widely. */
    private static final double GUIDED_SHARE = 0.8;

    /** Every row counts at least this share of its load as lacking capacity, so that any may attract a new site. */
    private static final double MIN_OVERLOAD_SHARE = 0.01;

    private final CapacitatedSearch search;
    private final LocationModel model;
    private final CostTable table;

    public StartingSites(CapacitatedSearch search) {
        this.search = search;
        model = search.model();
        table = model.table();
    }

    /**
     * Brings some open candidates to a count. With every row at its nearest site, it drops the least loaded sites, or
     * adds candidates near the rows of the overloaded ones.
     */
    public int[] resized(int[] open, int count) {
        boolean[] isOpen = table.openMask(open);
        double[] loads = model.rows().loads();
        double[] loadAt = new double[table.columns];
        int[] nearest = new int[table.size()];
        for (int row = 0; row < nearest.length; row++) {
            nearest[row] = table.nearestOpen(row, isOpen);
            if (nearest[row] >= 0) {
                loadAt[nearest[row]] += loads[row];
            }
        }
        if (open.length >= count) {
            return Quickselect.largest(open, loadAt, count);
        }
        double[] overloads = new double[nearest.length];
        for (int row = 0; row < nearest.length; row++) {
            int site = nearest[row];
            double share = site < 0 ? 1 : 1 - model.sites().capacities()[site] / (loadAt[site] + Double.MIN_NORMAL);
            overloads[row] = loads[row] * Math.max(MIN_OVERLOAD_SHARE, share) + Double.MIN_NORMAL;
        }
        return InterchangeSearch.sampleCandidates(table, open, count, overloads, table.rowLength, new Rng(0, count));
    }

    /** Swaps the smallest open candidates for the largest closed ones, until the total capacity holds the load. */
    public int[] withEnoughCapacity(int[] open) {
        double[] capacities = model.sites().capacities();
        double shortfall = model.totalLoad()
                - Arrays.stream(capacities, table.candidates, table.columns).sum()
                - Arrays.stream(open).mapToDouble(site -> capacities[site]).sum();
        if (!(shortfall > 0) || model.rows().allowsUnserved()) {
            return open;
        }
        boolean[] isOpen = table.openMask(open);
        Comparator<Integer> byCapacity = Comparator.comparingDouble(site -> capacities[site]);
        List<Integer> closed = IntStream.range(0, table.candidates)
                .filter(site -> !isOpen[site])
                .boxed()
                .sorted(byCapacity.reversed())
                .toList();
        int[] sites = Arrays.stream(open)
                .boxed()
                .sorted(byCapacity)
                .mapToInt(Integer::intValue)
                .toArray();
        for (int at = 0; shortfall > 0 && at < Math.min(sites.length, closed.size()); at++) {
            if (capacities[closed.get(at)] <= capacities[sites[at]]) {
                break;
            }
            shortfall -= capacities[closed.get(at)] - capacities[sites[at]];
            sites[at] = closed.get(at);
        }
        return sites;
    }

    /** The candidates at which {@link LocationAllocation} ends, from the given ones. */
    public int[] relocated(int[] open, WorkBudget budget) {
        return LocationAllocation.from(model, search.neighbourhoods, open, budget)
                .open();
    }

    /**
     * The best candidates that {@link LocationAllocation} finds from many starts, by the cost of their transportation
     * problem. The starts alternate between a rounding of the linear relaxation and the best so far with one site
     * changed.
     *
     * @param fractions each column's value y_j in the relaxation
     */
    public int[] fromRelaxation(double[] fractions, int[] incumbent, Rng rng, WorkBudget budget) {
        Neighbourhoods neighbourhoods = search.neighbourhoods;
        double relaxedCount = Arrays.stream(fractions, 0, table.candidates).sum();
        if (table.count == 0 || model.sites().minOpen() == table.candidates) {
            return PivotalRounding.of(fractions, countNear(relaxedCount, rng), table, neighbourhoods, rng);
        }
        long seed = rng.nextInt(Integer.MAX_VALUE);
        double perTask = budget.remaining() / 2.0;
        int maxTrials = TRIALS_PER_CANDIDATE * table.candidates;
        List<LocationAllocation> found = search.workers.map(2, task -> {
            Rng random = new Rng(seed, task);
            WorkBudget work = WorkBudget.of(perTask, budget::isStopped);
            LocationAllocation best = new LocationAllocation(incumbent, Double.POSITIVE_INFINITY);
            for (int trial = 0; trial == 0 || (trial < maxTrials && !work.isOver()); trial++) {
                int[] start = trial % 2 == 0
                        ? PivotalRounding.of(fractions, countNear(relaxedCount, random), table, neighbourhoods, random)
                        : withRandomChange(best.open(), random);
                LocationAllocation next = LocationAllocation.from(model, neighbourhoods, start, work.atLeast(perTask));
                best = next.cost() < best.cost() ? next : best;
            }
            return best;
        });
        budget.spend(budget.remaining());
        return found.get(found.get(1).cost() < found.get(0).cost() ? 1 : 0).open();
    }

    /** An allowed count that is at most one and a half from the given number. */
    private int countNear(double number, Rng rng) {
        return model.sites().minOpen() == table.count
                ? table.count
                : model.allowedCount(Math.round(number + rng.nextDouble() + rng.nextDouble() - 1));
    }

    /** Swaps one candidate or, where the count may change, sometimes only opens or closes one. */
    private int[] withRandomChange(int[] open, Rng rng) {
        int count = countNear(open.length, rng);
        if (count < open.length) {
            int out = open[rng.nextInt(open.length)];
            return Arrays.stream(open).filter(column -> column != out).toArray();
        }
        if (count == 0 || open.length == table.candidates) {
            return open;
        }
        boolean[] isOpen = table.openMask(open);
        int[] promising = search.neighbourhoods.promising;
        int in = -1;
        while (in < 0 || isOpen[in]) {
            in = promising.length > 0 && rng.chance(GUIDED_SHARE)
                    ? promising[rng.nextInt(promising.length)]
                    : rng.nextInt(table.candidates);
        }
        int[] sites = Arrays.copyOf(open, count);
        sites[count > open.length ? open.length : rng.nextInt(count)] = in;
        return sites;
    }
}
