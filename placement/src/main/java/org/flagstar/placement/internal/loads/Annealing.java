package org.flagstar.placement.internal.loads;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.IntList;
import org.flagstar.placement.internal.Rng;

/**
 * Simulated annealing on the rows of a {@link Core}. A move shifts a row, and may eject another from its new site. A site may
 * break its limits for a fine, which rises while it does so (Yagiura, Ibaraki and Glover, 2004). Not thread-safe.
 */
final class Annealing {
    private static final double HEAT = 0.3;
    private static final double RISE = 1.1;
    private static final double FALL = 0.95;
    /** Quantiles of the exponential distribution. */
    private static final double[] CHANCES = IntStream.range(0, 256)
            .mapToDouble(at -> -StrictMath.log((at + 0.5) / 256))
            .toArray();

    private final Core core;
    private final Limits limits;
    private final Rng rng;
    private final double[] sizes;
    private final double[] loads;
    private final double[] fines;
    private final double leastFine;
    private final double heat;
    /** Each core row's option, and its place among its site's members. */
    private final int[] chosen;

    private final int[] places;
    private final IntList[] members;
    private double cost;
    private int broken;

    private final int[] best;
    private double bestCost;
    private double bestViolation;

    Annealing(LoadTable table, Core core, double[] prices, int[] start, Rng rng) {
        this.core = core;
        this.rng = rng;
        limits = table.limits();
        sizes = Arrays.stream(core.rows).mapToDouble(row -> limits.sizes()[row]).toArray();
        loads = Allotment.loadsOf(table, start);
        double usualSize = Arrays.stream(sizes).average().orElse(1);
        double loss = core.usualLoss > 0 ? core.usualLoss : 0.01 * table.longest() * usualSize;
        heat = HEAT * loss;
        leastFine = 0.01 * loss / usualSize;
        fines = Arrays.stream(prices).map(price -> price + loss / usualSize).toArray();
        chosen = Arrays.copyOf(core.first, sizes.length);
        best = chosen.clone();
        places = new int[sizes.length];
        members = new IntList[loads.length];
        Arrays.setAll(members, site -> new IntList());
        for (int row = 0; row < sizes.length; row++) {
            join(row);
        }
        broken = (int) IntStream.range(0, loads.length)
                .filter(site -> limits.violation(site, loads[site]) > 0)
                .count();
        bestViolation = violation();
    }

    /** Cools once, in so many sweeps over the options. */
    void cool(int sweeps) {
        for (int sweep = 0; sweep < sweeps; sweep++) {
            double temperature = heat * (1 - (sweep + 1.0) / sweeps) + 1e-9 * heat;
            for (int move = 0; move < core.sites.length; move++) {
                tryMove(temperature * CHANCES[rng.below(CHANCES.length)]);
            }
            for (int site = 0; site < loads.length; site++) {
                fines[site] = Math.max(
                        leastFine,
                        Math.min(
                                1e12 * leastFine,
                                fines[site] * (limits.violation(site, loads[site]) > 0 ? RISE : FALL)));
            }
            if (bestViolation > 0 && violation() < bestViolation) {
                keep(violation());
            }
        }
    }

    private void tryMove(double allowance) {
        int row = rng.below(sizes.length);
        int option = otherOption(row);
        int from = core.sites[chosen[row]];
        int to = core.sites[option];
        double change = core.costs[option] - core.costs[chosen[row]];
        if (members[to].size() == 0 || rng.below(3) == 0) {
            if (change + fineFor(from, -sizes[row]) + fineFor(to, sizes[row]) <= allowance) {
                shift(row, option);
                keepIfBest();
            }
            return;
        }
        int ejected = members[to].get(rng.below(members[to].size()));
        int onward = otherOption(ejected);
        if (rng.below(3) > 0) {
            for (int back = core.first[ejected]; back < core.first[ejected + 1]; back++) {
                onward = core.sites[back] == from ? back : onward;
            }
        }
        int third = core.sites[onward];
        change += core.costs[onward] - core.costs[chosen[ejected]] + fineFor(to, sizes[row] - sizes[ejected]);
        change += third == from
                ? fineFor(from, sizes[ejected] - sizes[row])
                : fineFor(from, -sizes[row]) + fineFor(third, sizes[ejected]);
        if (change <= allowance) {
            shift(row, option);
            shift(ejected, onward);
            keepIfBest();
        }
    }

    private int otherOption(int row) {
        int option = core.first[row] + rng.below(core.first[row + 1] - core.first[row] - 1);
        return option < chosen[row] ? option : option + 1;
    }

    private double fineFor(int site, double more) {
        return fines[site] * (limits.violation(site, loads[site] + more) - limits.violation(site, loads[site]));
    }

    private void shift(int row, int option) {
        IntList left = members[core.sites[chosen[row]]];
        int last = left.removeLast();
        if (last != row) {
            left.set(places[row], last);
            places[last] = places[row];
        }
        load(core.sites[chosen[row]], -sizes[row]);
        load(core.sites[option], sizes[row]);
        cost += core.costs[option] - core.costs[chosen[row]];
        chosen[row] = option;
        join(row);
    }

    private void join(int row) {
        IntList others = members[core.sites[chosen[row]]];
        places[row] = others.size();
        others.add(row);
    }

    private void load(int site, double more) {
        broken -= limits.violation(site, loads[site]) > 0 ? 1 : 0;
        // An empty site must not fall below 0 by rounding.
        loads[site] = Math.max(0, loads[site] + more);
        broken += limits.violation(site, loads[site]) > 0 ? 1 : 0;
    }

    private double violation() {
        return IntStream.range(0, loads.length)
                .mapToDouble(site -> limits.violation(site, loads[site]))
                .sum();
    }

    private void keepIfBest() {
        if (broken == 0 && (bestViolation > 0 || cost < bestCost - 1e-9 * heat)) {
            keep(0);
        }
    }

    private void keep(double violation) {
        System.arraycopy(chosen, 0, best, 0, best.length);
        bestCost = cost;
        bestViolation = violation;
    }

    /** The start, with the core's rows where they were best. */
    int[] best(int[] start) {
        int[] sites = start.clone();
        for (int row = 0; row < best.length; row++) {
            sites[core.rows[row]] = core.sites[best[row]];
        }
        return sites;
    }
}
