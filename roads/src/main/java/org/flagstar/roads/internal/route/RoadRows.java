package org.flagstar.roads.internal.route;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Rows of the cost matrix, computed on demand. One row takes a search from its point. Many rows for few sites take a
 * {@link ReverseSearch} from each site instead.
 */
final class RoadRows implements CostRows {
    /** See {@link #bySites}. More hubs give tighter radii, and each takes a search. */
    private static final int HUBS_PER_ROW_AREA = 12;

    /** The most costs that are held for single rows. More spares more searches, and takes more memory. */
    private static final long MAX_HELD_COSTS = 5_000_000;

    private final RouteCosts routeCosts;
    private final Snap[] points;
    private final Targets targets;

    /** Computed on first use. */
    private double longest = Double.NaN;

    /** Every point's row, once single rows have been asked for so often that finding all together pays. */
    private volatile CostRow[] held = {};

    private int heldLength;
    private int singleSearches;

    /** The points that have one site within their radius, and their costs. */
    private record Column(int[] points, double[] costs) {}

    RoadRows(RouteCosts routeCosts, Snap[] points, Snap[] sites) {
        this.routeCosts = routeCosts;
        this.points = points;
        targets = new Targets(routeCosts, sites);
    }

    @Override
    public CostRow nearest(int point, int wanted) {
        int length = Math.min(Math.max(1, wanted), targets.sites.length);
        // Another thread may replace the held rows at any moment, and a later row need not be longer.
        CostRow[] rows = held;
        if (length > 0 && !isHeld(rows, point, length)) {
            countSearch(length);
            rows = held;
        }
        CostRow row =
                (isHeld(rows, point, length) ? rows[point] : targets.nearest(points[point], length)).first(length);
        // The row must be the same however it was found, as that depends on the order of the threads.
        return new CostRow(row.sites(), row.costs(), row.length() < length || length == targets.sites.length);
    }

    private static boolean isHeld(CostRow[] rows, int point, int length) {
        return rows.length > 0 && (rows[point].length() >= length || rows[point].isComplete());
    }

    /** Finds all the rows together, once the single searches have taken as long as that will. */
    private synchronized void countSearch(int length) {
        int longer = Math.min(targets.sites.length, Math.max(length, heldLength + heldLength / 2 + 1));
        long together = searchesBySites(longer);
        if (++singleSearches > together
                && points.length > 2 * together
                && (long) points.length * longer <= MAX_HELD_COSTS) {
            held = bySites(points, longer, Workers.serial());
            heldLength = longer;
            singleSearches = 0;
        }
    }

    private long searchesBySites(int wanted) {
        return targets.sites.length + hubCount(wanted);
    }

    private long hubCount(int wanted) {
        return (long) HUBS_PER_ROW_AREA * targets.sites.length / Math.max(1, Math.min(wanted, targets.sites.length));
    }

    @Override
    public CostRow[] nearest(int[] some, int wanted, Workers workers) {
        Snap[] own = Arrays.stream(some).mapToObj(point -> points[point]).toArray(Snap[]::new);
        return own.length > 2 * searchesBySites(wanted) && targets.sites.length > 0
                ? bySites(own, Math.max(1, wanted), workers)
                : workers.map(own.length, point -> targets.nearest(own[point], wanted))
                        .toArray(CostRow[]::new);
    }

    /**
     * Only some points, the hubs, get a search of their own. By the triangle inequality, any other point has enough
     * sites within its cost to a hub plus the last cost of that hub's row.
     */
    private CostRow[] bySites(Snap[] own, int wanted, Workers workers) {
        Snap[] hubs = spreadAmong(own, (int) hubCount(wanted));
        List<CostRow> ofHubs = workers.map(hubs.length, hub -> targets.nearest(hubs[hub], wanted));
        Distance.Matches toHub = new NetworkVoronoi(routeCosts, hubs).nearestSites(own);
        long[] radii = new long[own.length];
        Arrays.setAll(
                radii,
                point -> toHub.sites()[point] < 0
                        ? -1
                        : routeCosts.fromUnits(toHub.distances()[point]
                                        + max(ofHubs.get(toHub.sites()[point]).costs()))
                                + 1);

        CostRow[] rows = bySites(own, radii, workers);
        workers.forEach(rows.length, point -> {
            int hub = toHub.sites()[point];
            CostRow found = rows[point];
            // Points of one strongly connected component can reach the same sites.
            boolean isComplete = hub >= 0
                    && ofHubs.get(hub).isComplete()
                    && routeCosts.componentOf(hubs[hub]) == routeCosts.componentOf(own[point]);
            rows[point] = found.length() < wanted && !isComplete
                    ? targets.nearest(own[point], wanted)
                    : new CostRow(found.sites(), found.costs(), isComplete).first(2 * wanted);
        });
        return rows;
    }

    /** The spots where so many of some points join the road, at even steps along a Hilbert curve. */
    private static Snap[] spreadAmong(Snap[] own, int count) {
        double[] xy = new double[2 * own.length];
        Arrays.setAll(xy, at -> at % 2 == 0 ? own[at / 2].longitude() : own[at / 2].latitude());
        int[] order = HilbertOrder.of(xy);
        Snap[] hubs = new Snap[count];
        Arrays.setAll(hubs, hub -> own[order[(int) ((hub + 0.5) * own.length / count)]].withoutLeg());
        return hubs;
    }

    /** As {@link PricingDistance#within}. */
    CostRow[] within(double[] limits, Workers workers) {
        long[] radii = Arrays.stream(limits).mapToLong(routeCosts::fromUnits).toArray();
        return points.length > targets.sites.length
                ? bySites(points, radii, workers)
                : workers.map(points.length, point -> targets.within(points[point], radii[point]))
                        .toArray(CostRow[]::new);
    }

    /** Runs the search from every site, and transposes what it finds. */
    private CostRow[] bySites(Snap[] own, long[] radii, Workers workers) {
        ReverseSearch search = new ReverseSearch(targets, own, radii);
        List<Column> columns = workers.map(targets.sites.length, site -> {
            IntList found = new IntList();
            DoubleStream.Builder costs = DoubleStream.builder();
            search.forEachPointOf(site, (point, cost) -> {
                found.add(point);
                costs.add(routeCosts.inUnits(cost));
            });
            return new Column(found.toArray(), costs.build().toArray());
        });
        int[] lengths = new int[own.length];
        for (Column column : columns) {
            for (int point : column.points) {
                lengths[point]++;
            }
        }
        CostRow[] rows = new CostRow[own.length];
        Arrays.setAll(rows, point -> new CostRow(new int[lengths[point]], new double[lengths[point]], false));
        for (int site = 0; site < columns.size(); site++) {
            Column column = columns.get(site);
            for (int at = 0; at < column.points.length; at++) {
                int point = column.points[at];
                rows[point].sites()[--lengths[point]] = site;
                rows[point].costs()[lengths[point]] = column.costs[at];
            }
        }
        workers.forEach(
                rows.length,
                point -> rows[point] =
                        CostRow.of(rows[point].sites(), rows[point].costs(), rows[point].length(), Double.MAX_VALUE));
        return rows;
    }

    /**
     * An upper bound on every finite cost. By the triangle inequality, no route is longer than one by way of the spot
     * where the first demand point of the same strongly connected component joins the road. Nor is a shortcut, which is
     * at most its point's leg.
     */
    @Override
    public synchronized double longest() {
        if (Double.isNaN(longest)) {
            Map<Integer, List<Snap>> byComponent = Arrays.stream(points)
                    .filter(Snap::hasRoad)
                    .collect(Collectors.groupingBy(routeCosts::componentOf, TreeMap::new, Collectors.toList()));
            longest = 0;
            for (List<Snap> members : byComponent.values()) {
                Snap hub = members.get(0).withoutLeg();
                double[] toHub = new NetworkVoronoi(routeCosts, new Snap[] {hub})
                        .nearestSites(members.toArray(Snap[]::new))
                        .distances();
                double byHub = max(toHub)
                        + max(targets.nearest(hub, targets.sites.length).costs());
                longest = Math.max(longest, byHub + 2 * Math.ulp(byHub));
            }
        }
        return longest;
    }

    private static double max(double[] costs) {
        return Arrays.stream(costs).max().orElse(0);
    }
}
