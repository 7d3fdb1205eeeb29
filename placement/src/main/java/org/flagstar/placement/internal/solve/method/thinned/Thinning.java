package org.flagstar.placement.internal.solve.method.thinned;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.Lazy;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Chooses some of very many candidates, as the columns of a table. It cuts a Hilbert curve through the
 * candidates into compact cells, and takes the one with the highest score from each. A junction of two main roads is a
 * far better site than one in the side street next to it, so a random choice would not do. Immutable.
 */
public final class Thinning {
    /** The rows for each site from which {@link #closeness} is worked out. More is truer, and slower. */
    private static final int SCORED_ROWS_PER_SITE = 40;

    /** The columns about each site in one step of a refinement. More takes fewer steps, but each is slower. */
    static final int NEARBY_COLUMNS = 16;

    public final Sites candidates;

    /** Each point's nearest candidate. */
    final Distance.Matches nearest;

    private final Problem problem;
    private final PointDemand demand;
    private final PricingDistance distance;
    private final Workers workers;

    /** The candidates along the curve. */
    private final int[] order;

    /** Each candidate's part of the curve's length: half for all alike, and half by the weight that is nearest to it. */
    private final double[] lengths;

    /** Each point's cost to its nearest fixed site. */
    final double[] toFixed;

    private final Lazy<SiteIndex> index;
    private final double[] positions;

    public Thinning(Problem problem, Sites candidates, Workers workers) {
        this.problem = problem;
        this.candidates = candidates;
        this.workers = workers;
        demand = (PointDemand) problem.demand();
        distance = (PricingDistance) problem.distance();
        nearest = distance.nearest(demand.xy(), candidates, workers);
        toFixed = distance.toNearest(demand.xy(), problem.fixed(), workers);
        order = HilbertOrder.of(candidates.xy());

        double[] weights = demand.scaledWeights();
        double total = Arrays.stream(weights).sum();
        lengths = new double[order.length];
        Arrays.fill(lengths, 0.5 / order.length);
        for (int point = 0; point < weights.length; point++) {
            if (nearest.sites()[point] >= 0) {
                lengths[nearest.sites()[point]] += 0.5 * weights[point] / total;
            }
        }
        positions = distance.straight().toSpace(candidates.xy());
        index = new Lazy<>(() -> new SiteIndex(positions, 3));
    }

    /**
     * So many new sites and the fixed ones, counted as if all had as much demand as a new one. Fixed sites that crowd
     * into one district count as few, since they leave the new ones large areas. It tries sites where the demand travels
     * most today.
     */
    public int withFixed(int sites) {
        if (problem.fixedCount() == 0) {
            return sites;
        }
        double[] weights = demand.scaledWeights();
        double[] travel = new double[order.length];
        double longest = Arrays.stream(toFixed).filter(Double::isFinite).max().orElse(1);
        for (int point = 0; point < weights.length; point++) {
            if (nearest.sites()[point] >= 0) {
                travel[nearest.sites()[point]] += weights[point] * Math.min(longest, toFixed[point]);
            }
        }
        double step = Arrays.stream(travel).sum() / sites;
        double filled = step / 2;
        IntList trial = new IntList();
        for (int candidate : order) {
            filled += travel[candidate];
            if (filled > step) {
                trial.add(candidate);
                filled %= step;
            }
        }
        double[] costs = distance.toNearest(demand.xy(), candidates.select(trial.toArray()), workers);
        double won = IntStream.range(0, weights.length)
                .filter(point -> costs[point] < toFixed[point])
                .mapToDouble(point -> weights[point])
                .sum();
        double all = Math.min(
                (double) sites + problem.fixedCount(),
                sites * (Arrays.stream(weights).sum() / won));
        return Math.max(sites, (int) Math.round(all));
    }

    /**
     * Scores the candidates before anything is known of the answer. A score is the candidate's saving if each point's
     * price were the cost within which it would have one of so many evenly spread sites, counted {@link #withFixed}.
     */
    public double[] closeness(int all, BooleanSupplier stop) {
        int[] spread = best(lengths, countFor(8, all));
        ClusteredRows rows = ClusteredRows.of(demand, distance, countFor(SCORED_ROWS_PER_SITE, all), workers);
        double[] xy = rows.demand().xy();
        int wanted = Math.max(1, spread.length / all);
        double[] prices = Arrays.stream(distance.estimated()
                        .costs(xy, candidates.select(spread))
                        .nearest(Indices.upTo(xy.length / 2), wanted, workers))
                .mapToDouble(row -> row.length() == 0 ? 0 : row.costs()[Math.min(wanted, row.length()) - 1])
                .toArray();
        List<int[]> each = IntStream.range(0, prices.length)
                .mapToObj(row -> new int[] {row})
                .toList();
        return distance.savings(
                xy,
                new PricingDistance.Prices(rows.demand().scaledWeights(), prices, each, false),
                candidates,
                workers,
                stop);
    }

    /** A count for each of so many sites, within the range of an int. */
    public static int countFor(double perSite, int sites) {
        return (int) (perSite * sites);
    }

    /** The best of each of about so many cells, and of no fewer than half as many. */
    int[] best(double[] scores, int cells) {
        return cells >= order.length ? Indices.upTo(order.length) : bestOfCells(order, lengths, scores, cells);
    }

    private static int[] bestOfCells(int[] curve, double[] lengths, double[] scores, int cells) {
        double step = Arrays.stream(curve)
                        .mapToDouble(candidate -> lengths[candidate])
                        .sum()
                / cells;
        IntList chosen = new IntList();
        double filled = step;
        for (int candidate : curve) {
            if (filled >= step || lengths[candidate] >= step) {
                chosen.add(candidate);
                filled = 0;
            } else if (scores[candidate] > scores[chosen.get(chosen.size() - 1)]) {
                chosen.set(chosen.size() - 1, candidate);
            }
            filled += lengths[candidate];
        }
        return chosen.toArray();
    }

    /** Columns for a first search: the {@link #best}, those that are open today, and at least so many in all. */
    int[] firstColumns(double[] scores, int cells, int least) {
        int[] open = IntStream.range(0, order.length)
                .filter(site -> candidates.status(site).isOpenToday())
                .toArray();
        int[] columns = union(best(scores, cells), open);
        return completed(
                columns.length >= least
                        ? columns
                        : Indices.filled(Arrays.stream(columns), Arrays.stream(order), least));
    }

    /**
     * The scores by which a cell's candidates are chosen: their closeness and, for each attribute that they have of
     * their own, their rank by that, with the closeness to break ties.
     */
    public List<double[]> merits(double[] closeness) {
        double most = Math.max(Double.MIN_NORMAL, Arrays.stream(closeness).max().orElse(0));
        List<double[]> merits = new ArrayList<>();
        merits.add(closeness);
        for (SiteAttribute attribute : SiteAttribute.values()) {
            if (candidates.values(attribute).length > 0) {
                double[] own = new double[order.length];
                Arrays.setAll(own, site -> meritOf(attribute, site));
                double[] levels = Arrays.stream(own).sorted().distinct().toArray();
                Arrays.setAll(own, site -> Arrays.binarySearch(levels, own[site]) + closeness[site] / most / 2);
                merits.add(own);
            }
        }
        return merits;
    }

    private double meritOf(SiteAttribute attribute, int site) {
        return switch (attribute) {
            case CAPACITY -> problem.rule().capacityOf(candidates, site);
            case MIN_LOAD -> -problem.rule().minLoadOf(candidates, site);
            case COST -> problem.objective() instanceof LeastCost cost ? -cost.costOf(candidates, site) : 0;
            case ATTRACTION ->
                problem.objective() instanceof MostMarketShare market ? market.attractionOf(candidates, site) : 0;
        };
    }

    /**
     * The {@link #firstColumns} by each of some {@link #merits}, and the very best by each, which may be the only ones
     * to keep the limits. Where a share must be covered, they cover every point that any candidates can.
     */
    public int[] forAnyGoal(List<double[]> merits, int cells, int sites) {
        int count = Math.min(sites, order.length);
        int[] columns = firstColumns(merits.get(0), cells, count);
        for (double[] merit : merits.subList(1, merits.size())) {
            columns = union(union(columns, best(merit, cells)), Quickselect.largest(order, merit, count));
        }
        return problem.objective().share() > 0
                ? covering(columns, problem.objective().reach().orElseThrow())
                : columns;
    }

    /** Some columns and, for each point that has too few of them within a reach, its nearest candidates. */
    private int[] covering(int[] columns, double reach) {
        int times = problem.rule().coverTimes();
        CostRow[] rows = distance.costs(demand.xy(), candidates.select(columns).plus(problem.fixed()))
                .nearest(Indices.upTo(demand.weights().length), times, workers);
        int[] lacking = IntStream.range(0, rows.length)
                .filter(point -> demand.weights()[point] > 0 && nearest.distances()[point] <= reach)
                .filter(point -> rows[point].length() < times || rows[point].costs()[times - 1] > reach)
                .toArray();
        return union(
                columns,
                Arrays.stream(distance.costs(demand.xy(), candidates).nearest(lacking, times, workers))
                        .flatMapToInt(row -> Arrays.stream(row.first(times).sites()))
                        .toArray());
    }

    /** Some columns and, for each point that has no way to any, its nearest candidate; in ascending order. */
    int[] completed(int[] columns) {
        int[] served = distance.estimated()
                .nearest(demand.xy(), candidates.select(columns), workers)
                .sites();
        return union(
                columns,
                IntStream.range(0, served.length)
                        .filter(point ->
                                served[point] < 0 && nearest.sites()[point] >= 0 && demand.weights()[point] > 0)
                        .map(point -> nearest.sites()[point])
                        .toArray());
    }

    /** The ever smaller numbers of nearest candidates among which to refine a site that is the best of its cell. */
    public int[] pools(int cells) {
        IntList pools = new IntList();
        for (long pool = 3L * order.length / cells; pool > 2 * NEARBY_COLUMNS; pool /= NEARBY_COLUMNS / 3) {
            pools.add((int) pool);
        }
        pools.add(NEARBY_COLUMNS);
        return pools.toArray();
    }

    /** Some sites and, for each, the best of a few cells among so many of its nearest candidates; in ascending order. */
    public int[] around(int[] sites, int neighbours, double[] scores) {
        int cells = NEARBY_COLUMNS;
        SiteIndex near = index.get();
        List<int[]> ofSites = workers.map(sites.length, at -> {
            double[] site = Vectors.at(positions, sites[at]);
            int[] found = near.nearest(site[0], site[1], site[2], Math.min(neighbours, order.length));
            int[] curve = Indices.select(found, HilbertOrder.of(PointList.select(candidates.xy(), found)));
            return IntStream.range(0, Math.min(cells, curve.length))
                    .map(cell -> Arrays.stream(
                                    curve, start(cell, cells, curve.length), start(cell + 1, cells, curve.length))
                            .reduce((one, other) -> scores[other] > scores[one] ? other : one)
                            .orElseThrow())
                    .toArray();
        });
        return union(sites, ofSites.stream().flatMapToInt(Arrays::stream).toArray());
    }

    private static int start(int cell, int cells, int length) {
        return (int) ((long) cell * length / Math.min(cells, length));
    }

    public static int[] union(int[] some, int[] others) {
        return Arrays.stream(Indices.joined(some, others)).sorted().distinct().toArray();
    }
}
