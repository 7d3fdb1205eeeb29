package org.flagstar.placement.internal.loads;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.Rng;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.costs.CostRow;
import org.flagstar.placement.internal.costs.CostRows;
import org.flagstar.placement.internal.problem.Distance;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.Problem;

/** The best that is found for given sites. It depends on the sites alone, and not on their order. */
public final class BestAllotment {
    private static final long MOST_STORED = 8_000_000;
    private static final int LEAST_WIDTH = 32;
    private static final int ATTEMPTS = 4;
    private static final int SWEEPS = 150;
    /** Over all sites; fewer sites are cooled more often. */
    private static final int COOLINGS = 600;

    private final Problem problem;
    private final LoadRule rule;
    private final double[] weights;
    /** The points that have a weight and can reach a site. */
    private final int[] points;

    private final int[] order;
    private final Sites sites;
    private final CostRows costs;

    private BestAllotment(Problem problem, PointDemand demand, Sites given, LoadRule rule, Distance.Matches nearest) {
        this.problem = problem;
        this.rule = rule;
        points = IntStream.range(0, demand.weights().length)
                .filter(point -> demand.weights()[point] > 0 && nearest.sites()[point] >= 0)
                .toArray();
        weights = Arrays.stream(points)
                .mapToDouble(point -> demand.weights()[point])
                .toArray();
        order = IntStream.range(0, given.count())
                .boxed()
                .sorted(Comparator.comparing(given::point)
                        .thenComparingInt(given::number)
                        .thenComparingDouble(given::capacity))
                .mapToInt(Integer::intValue)
                .toArray();
        sites = given.select(order);
        costs = problem.distance().costs(demand.xy(), sites);
    }

    /** Takes the new sites and then the fixed ones, and refuses demand that does not fit. A point without weight goes to its nearest. */
    public static Distance.Matches of(
            Problem problem, PointDemand demand, Sites sites, LoadRule rule, Workers workers) {
        Distance.Matches matches = problem.distance().nearest(demand.xy(), sites, workers);
        new BestAllotment(problem, demand, sites, rule, matches).improve(matches, workers);
        return matches;
    }

    private void improve(Distance.Matches matches, Workers workers) {
        double[] capacities = rule.capacitiesOf(sites);
        int count = sites.count() - problem.fixedCount();
        Packing.Supply supply = Packing.Supply.of(problem, rule);
        Packing.requireRoom(weights, capacities, count, supply);
        if (points.length == 0) {
            return;
        }
        Limits limits = rule.limits(weights, capacities);
        double[] loads = new double[order.length];
        for (int row = 0; row < points.length; row++) {
            loads[matches.sites()[points[row]]] += limits.sizes()[row];
        }
        if (IntStream.range(0, order.length).allMatch(site -> limits.violation(site, loads[order[site]]) == 0)) {
            return;
        }
        for (long width = Math.max(LEAST_WIDTH, MOST_STORED / points.length); ; width *= 4) {
            int wanted = (int) Math.min(width, sites.count());
            TooLargeException.requireHeap(
                    "sharing out the demand", points.length * (200 + 12L * wanted) + 4L * order.length * order.length);
            List<CostRow> rows = workers.map(points.length, row -> costs.nearest(points[row], wanted));
            LoadTable table = tableOf(rows, limits);
            Allotment best = search(table);
            if (best.fits()) {
                write(best, rows, matches);
                return;
            }
            if (wanted == sites.count()) {
                double[] held = Allotment.loadsOf(table, best.sites());
                throw rule.isEqual()
                        ? NoteCode.OVER_CAPACITY.refusal(
                                "the demand cannot be shared equally, as too little of it can reach some site")
                        : Packing.refusal(
                                weights,
                                IntStream.range(0, held.length)
                                        .mapToDouble(site -> limits.violation(site, held[site]))
                                        .sum(),
                                count,
                                supply);
            }
        }
    }

    private LoadTable tableOf(List<CostRow> rows, Limits limits) {
        Costs distances = (row, into) -> {
            Arrays.fill(into, Double.POSITIVE_INFINITY);
            CostRow own = rows.get(row);
            for (int at = 0; at < own.length(); at++) {
                into[own.sites()[at]] = own.costs()[at];
            }
        };
        double longest = rows.stream()
                .mapToDouble(row -> row.costs()[row.length() - 1])
                .max()
                .orElseThrow();
        return LoadTable.of(
                distances, weights, limits, longest, problem.goal().reach().orElse(Double.POSITIVE_INFINITY));
    }

    /** Each attempt has more options, and equal shares get a wider band. The last starts from a plain packing. */
    private Allotment search(LoadTable table) {
        Rng rng = new Rng(0, 0);
        int coolings = Math.max(1, Math.min(points.length, COOLINGS / table.sites()));
        Transport split = Transport.solve(table);
        double[] prices = split.prices();
        int[] start = split.rounded();
        Allotment best = Allotment.pinned(table, split, rng, coolings, SWEEPS)
                .orBetter(Allotment.annealed(table, prices, start, 2, rng, coolings / 2 + 1, SWEEPS));
        for (int attempt = 1; attempt <= ATTEMPTS && !best.fits(); attempt++) {
            Limits limits = table.limits();
            double band = attempt < ATTEMPTS
                    ? (limits.most()[0] - limits.room()[0]) * (1 << attempt)
                    : Double.POSITIVE_INFINITY;
            LoadTable wider = rule.isEqual() ? table.with(limits.offBy(band)) : table;
            best = best.orBetter(
                    Allotment.annealed(wider, prices, best.sites(), 2 << attempt, rng, coolings / 4 + 1, SWEEPS));
        }
        if (best.fits() || rule.isEqual()) {
            return best;
        }
        return best.orBetter(Packing.of(weights, table.limits().most())
                .filter(packed -> Double.isFinite(Allotment.of(table, packed, 0).value()))
                .map(packed -> Allotment.annealed(table, prices, packed, 16, rng, coolings / 4 + 1, SWEEPS))
                .orElse(best));
    }

    private void write(Allotment best, List<CostRow> rows, Distance.Matches matches) {
        for (int row = 0; row < points.length; row++) {
            CostRow own = rows.get(row);
            int site = best.sites()[row];
            matches.sites()[points[row]] = order[site];
            matches.distances()[points[row]] = own.costs()[
                    IntStream.range(0, own.length())
                            .filter(at -> own.sites()[at] == site)
                            .findFirst()
                            .orElseThrow()];
        }
    }
}
