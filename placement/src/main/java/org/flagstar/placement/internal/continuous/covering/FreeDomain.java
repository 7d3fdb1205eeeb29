package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.aggregate.EpsilonNet;
import org.flagstar.placement.internal.aggregate.HexLattice;
import org.flagstar.placement.internal.continuous.bound.SiteCell;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.geometry.NeighbourSites;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * A covering domain whose sites may go anywhere on a {@link SiteSurface}. A layout holds the x, y and z of each. The
 * columns of its tables come from {@link CircleIntersections}, and continuous descents then improve the sites.
 */
public final class FreeDomain extends CoveringDomain {
    // The estimated entries of an exact table, before repeats are dropped, and of an approximate one. More gives better
    // answers to large problems, and takes more time and memory.
    private static final double MAX_EXACT_ENTRIES = 1.5e7;
    private static final double MAX_APPROXIMATE_ENTRIES = 1.5e6;

    private static final int SAMPLED_ROWS = 200;
    private static final int MAX_CENTRING_PASSES = 30;

    /** Up to about so many sites, it is quicker to measure to them all than to ask an index for several. */
    private static final int MAX_UNINDEXED = 30;

    /** The fractions of the way to its 1-centre that a site is moved, in turn, until it survives rounding. */
    private static final double[] ROUNDING_SHIFTS = {0, 1e-4, 0.01, 0.1, 0.4, 1};

    /** The finest ε-net has an ε of the radius divided by this. More is more accurate, and gives larger tables. */
    private static final double NET_DIVISOR = 12;

    /** The cost of a column apart from its entries, counted as so many more entries. */
    private static final double COLUMN_OVERHEAD = 20;

    public final SiteSurface surface;

    /** The x, y and z of each row. */
    final double[] positions;

    final SingleFacility singleFacility;

    /** Each row's nearest new site in the layout that was last assigned. */
    private final int[] nearest;

    /** Makes the cell that holds all the allowed sites. Only some bounds need it. */
    private final Supplier<SiteCell> wholeCell;

    private FreeDomain(
            SiteSurface surface,
            Supplier<SiteCell> wholeCell,
            double[] positions,
            double[] weights,
            double weightUnit,
            double[][] toFixed) {
        super(weights, weightUnit, toFixed);
        this.surface = surface;
        this.wholeCell = wholeCell;
        this.positions = positions;
        singleFacility = new SingleFacility(surface, positions);
        nearest = new int[weights.length];
    }

    /**
     * Makes a row of each distinct point that has a weight.
     *
     * @param fixed the fixed sites, on the demand's map
     */
    public static FreeDomain of(
            AllowedSites allowed, AggregatedDemand aggregated, Sites fixed, int times, Workers workers) {
        SiteSurface surface = SiteSurface.of(allowed, aggregated);
        PointDemand demand = aggregated.points();
        double[] all = surface.toPositions(demand.xy());
        double[] sums = demand.scaledWeights();
        Map<List<Double>, Integer> firstAt = new HashMap<>();
        for (int point = 0; point < sums.length; point++) {
            // Adding 0 turns −0 into 0, so that the two are one key.
            Integer first = firstAt.putIfAbsent(
                    List.of(all[3 * point] + 0.0, all[3 * point + 1] + 0.0, all[3 * point + 2] + 0.0), point);
            if (first != null) {
                sums[first] += sums[point];
                sums[point] = 0;
            }
        }
        int[] points =
                IntStream.range(0, sums.length).filter(point -> sums[point] > 0).toArray();
        double[][] toFixed = distancesByRank(aggregated.distance(), demand.xy(), points, fixed, times, workers);
        for (double[] ofRank : toFixed) {
            Arrays.setAll(ofRank, row -> surface.chordWithin(ofRank[row]));
        }
        return new FreeDomain(
                surface,
                () -> SiteCell.whole(allowed, aggregated),
                Vectors.select(all, points),
                RowArrays.select(sums, points),
                demand.weightStep(),
                toFixed);
    }

    @Override
    public int siteCount(double[] layout) {
        return layout.length / 3;
    }

    @Override
    public double[] siteNearest(int row) {
        return surface.project(Vectors.at(positions, row));
    }

    @Override
    double[] union(double[] layout, double[] more) {
        if (times > 1) {
            // A second site at the same place backs up the first.
            return PointList.joined(layout, more);
        }
        double[] all = layout;
        for (int next = 0; next < siteCount(more); next++) {
            double[] position = Vectors.at(more, next);
            if (IntStream.range(0, siteCount(layout))
                    .allMatch(site -> Vectors.distance(layout, site, position) > surface.noise)) {
                all = PointList.joined(all, position);
            }
        }
        return all;
    }

    @Override
    Distance.Matches assign(double[] layout, WorkBudget work) {
        Distance.Matches matches = new Distance.Matches(new int[weights.length], toFixed.clone());
        Arrays.fill(matches.sites(), siteCount(layout));
        if (layout.length > 0) {
            updateNearest(layout);
            for (int row = 0; row < nearest.length; row++) {
                double distance = Vectors.distance(positions, row, layout, nearest[row]);
                if (distance < toFixed[row]) {
                    matches.sites()[row] = nearest[row];
                    matches.distances()[row] = distance;
                }
            }
        }
        work.spend(40L * weights.length + 30L * layout.length);
        return matches;
    }

    /**
     * Successive layouts differ little. So where sites are few, a row looks only at the neighbours of its last site: by
     * the triangle inequality, a nearer site is within twice the row's distance of that one.
     */
    private void updateNearest(double[] layout) {
        int count = siteCount(layout);
        if (4L * count * count > nearest.length) {
            SiteIndex index = new SiteIndex(layout, 3);
            Arrays.setAll(
                    nearest, row -> index.nearest(positions[3 * row], positions[3 * row + 1], positions[3 * row + 2]));
            return;
        }
        double[] toLast = new double[nearest.length];
        double[] radii = new double[count];
        for (int row = 0; row < nearest.length; row++) {
            nearest[row] = Math.min(nearest[row], count - 1);
            toLast[row] = Vectors.distance(positions, row, layout, nearest[row]);
            radii[nearest[row]] = toLast[row] > radii[nearest[row]] ? toLast[row] : radii[nearest[row]];
        }
        NeighbourSites[] neighbours = new NeighbourSites[count];
        for (int site = 0; site < count; site++) {
            neighbours[site] = new NeighbourSites(count);
            for (int other = 0; other < count; other++) {
                double apart = Vectors.distance(layout, site, layout, other);
                if (apart < 2 * radii[site] && other != site) {
                    neighbours[site].add(
                            other, layout[3 * other], layout[3 * other + 1], layout[3 * other + 2], apart * apart);
                }
            }
        }
        for (int row = 0; row < nearest.length; row++) {
            int nearer = neighbours[nearest[row]].nearer(
                    positions[3 * row], positions[3 * row + 1], positions[3 * row + 2], toLast[row] * toLast[row]);
            nearest[row] = nearer < 0 ? nearest[row] : nearer;
        }
    }

    @Override
    Distance.Matches[] assignRanks(double[] layout, WorkBudget work) {
        int count = siteCount(layout);
        Distance.Matches[] ranks = new Distance.Matches[times];
        for (int rank = 0; rank < times; rank++) {
            ranks[rank] = Distance.Matches.none(weights.length);
            for (int row = 0; row < weights.length; row++) {
                ranks[rank].sites()[row] = count;
                ranks[rank].distances()[row] = toFixed(row, rank);
            }
        }
        SiteIndex index = count > MAX_UNINDEXED + times ? new SiteIndex(layout, 3) : null;
        int[] all = IntStream.range(0, count).toArray();
        for (int row = 0; row < weights.length; row++) {
            for (int site : index == null
                    ? all
                    : index.nearest(positions[3 * row], positions[3 * row + 1], positions[3 * row + 2], times)) {
                insert(ranks, row, site, Vectors.distance(positions, row, layout, site));
            }
        }
        work.spend(60L * times * weights.length + 30L * layout.length);
        return ranks;
    }

    /** Puts a site among a row's ranks, if it is nearer than the last. */
    private static void insert(Distance.Matches[] ranks, int row, int site, double distance) {
        for (int rank = ranks.length - 1; rank >= 0 && distance < ranks[rank].distances()[row]; rank--) {
            if (rank + 1 < ranks.length) {
                ranks[rank + 1].sites()[row] = ranks[rank].sites()[row];
                ranks[rank + 1].distances()[row] = ranks[rank].distances()[row];
            }
            ranks[rank].sites()[row] = site;
            ranks[rank].distances()[row] = distance;
        }
    }

    @Override
    double[] positions() {
        return positions;
    }

    @Override
    IntToDoubleFunction mostCollected(PricedBound.Prices prices, WorkBudget work) {
        double most = prices.mostCollectedIn(wholeCell.get(), work);
        return count -> count * most;
    }

    @Override
    boolean isTableAffordable(int[] rows, double radius) {
        return times * estimateEntries(rows, radius, true) <= MAX_EXACT_ENTRIES;
    }

    /** Assumes one column for each row or, with intersections, half as many as there are circles that meet its own. */
    private double estimateEntries(int[] rows, double radius, boolean withIntersections) {
        SiteIndex index = new SiteIndex(Vectors.select(positions, rows), 3);
        int[] sample = RowArrays.sample(rows, SAMPLED_ROWS);
        double entries = 0;
        for (int row : sample) {
            int covered = countWithin(index, row, radius);
            entries +=
                    withIntersections ? (covered + COLUMN_OVERHEAD) * countWithin(index, row, 2 * radius) / 2 : covered;
        }
        return entries * rows.length / sample.length;
    }

    private int countWithin(SiteIndex index, int row, double radius) {
        int[] count = {0};
        index.within(positions[3 * row], positions[3 * row + 1], positions[3 * row + 2], radius, other -> count[0]++);
        return count[0];
    }

    @Override
    Columns exactColumns(int[] rows, double radius, double[] placed, boolean isRelaxed, WorkBudget work) {
        boolean isConfined = surface.isConfined() && !isRelaxed;
        CircleIntersections sites =
                new CircleIntersections(surface, Vectors.select(positions, rows), radius, isConfined, work);
        sites.addIntersections();
        CoverTable table = sites.table(RowArrays.select(weights, rows));
        // An intersection has two of its rows at the very radius, so the site goes to the 1-centre of its rows instead.
        IntFunction<double[]> siteOf = column -> singleFacility.centre(
                RowArrays.select(rows, table.rowsOf(column)),
                surface.project(sites.site(column).clone()));
        boolean isComplete = !isConfined && surface.isLocal(radius) && !work.isStopped();
        return columnsOf(table.withNeeds(needs(rows, radius, placed, work)), rows, siteOf, isComplete, work);
    }

    /** A table lets each column be chosen once, so a place that may hold several sites gets a column for each. */
    private Columns columnsOf(
            CoverTable table, int[] rows, IntFunction<double[]> siteOf, boolean isComplete, WorkBudget work) {
        if (times == 1) {
            return new Columns(table, rows, chosen -> layoutOf(Arrays.stream(chosen), siteOf), isComplete);
        }
        int[] originals = table.repeatedColumns(work);
        return new Columns(
                table.withColumns(originals),
                rows,
                chosen -> layoutOf(Arrays.stream(chosen).map(column -> originals[column]), siteOf),
                isComplete);
    }

    @Override
    Columns approximateColumns(int[] rows, double radius, double[] placed, WorkBudget work) {
        Predicate<int[]> fits = kept ->
                estimateEntries(kept, radius, false) <= Math.max(MAX_APPROXIMATE_ENTRIES / times, 20.0 * kept.length);
        EpsilonNet net = EpsilonNet.of(positions, weights, rows, radius / NET_DIVISOR, fits, work);
        CircleIntersections sites = new CircleIntersections(
                surface, Vectors.select(positions, net.rows()), radius, surface.isConfined(), work);
        CoverTable table = sites.table(net.weights()).withNeeds(needs(net.rows(), radius, placed, work));
        return columnsOf(table, net.rows(), sites::site, false, work);
    }

    private static double[] layoutOf(IntStream sites, IntFunction<double[]> positionOf) {
        return sites.mapToObj(positionOf).flatMapToDouble(Arrays::stream).toArray();
    }

    @Override
    double nextLargerRadius(int[] rows, double radius) {
        return radius;
    }

    @Override
    double nextSmallerRadius(double radius) {
        return radius * (1 - 5e-10) - 4 * surface.noise;
    }

    @Override
    double[] reduceMean(double[] layout, int count, double radius, double maxUncovered, WorkBudget work) {
        return MeanRelocation.improve(this, fill(layout, count, true, work), radius, 0, maxUncovered, work);
    }

    @Override
    public double[] reduceMeanSafely(double[] layout, int count, double radius, double margin, WorkBudget work) {
        return MeanRelocation.improve(this, fill(layout, count, true, work), radius, margin, 0, work);
    }

    /** Alternates between assigning the rows and moving each site to the 1-centre of its rows (Drezner, 1984). */
    @Override
    double[] reduceFarthest(double[] layout, boolean isThorough, WorkBudget work) {
        double[] sites = isThorough ? RpropDescent.onFarthest(this, layout, work) : layout;
        double least = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < (isThorough ? MAX_CENTRING_PASSES : 2) && !work.isStopped(); pass++) {
            Distance.Matches[] ranks = ranks(sites, work);
            Distance.Matches matches = ranks[times - 1];
            if (!(farthest(matches) < least * (1 - 1e-5))) {
                break;
            }
            least = farthest(matches);
            sites = centres(sites, coveredRows(ranks, siteCount(sites), Double.POSITIVE_INFINITY), work);
        }
        return sites;
    }

    /** Returns, for each site, the covered rows that have it at some rank. */
    private static int[][] coveredRows(Distance.Matches[] ranks, int count, double radius) {
        double[] toLast = ranks[ranks.length - 1].distances();
        int rows = toLast.length;
        int[] sites = new int[ranks.length * rows];
        Arrays.setAll(
                sites, at -> toLast[at % rows] <= radius ? ranks[at / rows].sites()[at % rows] : -1);
        int[][] groups = RowArrays.rowsOfEachSite(sites, count);
        for (int[] group : groups) {
            Arrays.setAll(group, at -> group[at] % rows);
        }
        return groups;
    }

    static double farthest(Distance.Matches matches) {
        return Arrays.stream(matches.distances()).max().orElseThrow();
    }

    private double[] centres(double[] layout, int[][] groups, WorkBudget work) {
        work.spend(20L * weights.length + (surface.isConfined() ? 4000L : 1000L) * groups.length);
        return layoutOf(
                IntStream.range(0, groups.length),
                site -> singleFacility.centre(groups[site], Vectors.at(layout, site)));
    }

    @Override
    double[] increaseCoverage(double[] layout, double radius, WorkBudget work) {
        return RpropDescent.onUncovered(this, layout, radius, work);
    }

    @Override
    double[] latticeLayout(int[] rows, double spacing, HexLattice lattice) {
        SiteSurface.Chart chart = surface.chartAt(Vectors.at(positions, rows[rows.length / 2]));
        double[] xy = layoutOf(Arrays.stream(rows), row -> chart.toXy(Vectors.at(positions, row)));
        double[] points =
                lattice.heaviest(xy, RowArrays.select(weights, rows), spacing).xy();
        return layoutOf(
                IntStream.range(0, times * points.length / 2).map(site -> site / times),
                point -> surface.project(chart.toPosition(points[2 * point], points[2 * point + 1])));
    }

    /**
     * Returns the sites in the caller's coordinates, rounded. A site that rounding would take beyond the radius from
     * one of its rows is first moved towards the 1-centre of its rows.
     *
     * @param rounding rounds interleaved x and y to positions that are allowed
     */
    public double[] round(double[] layout, double radius, UnaryOperator<double[]> rounding, WorkBudget work) {
        int[][] groups = coveredRows(ranks(layout, work), siteCount(layout), radius);
        double[] centres = centres(layout, groups, work);
        double[] xy = new double[2 * groups.length];
        double[] radii = new double[groups.length];
        Arrays.fill(radii, Double.POSITIVE_INFINITY);
        for (double shift : ROUNDING_SHIFTS) {
            double[] shifted = layoutOf(IntStream.range(0, groups.length), site -> {
                double[] position = Vectors.at(layout, site);
                return surface.project(
                        Vectors.plus(position, shift, Vectors.minus(Vectors.at(centres, site), position)));
            });
            double[] rounded = rounding.apply(surface.toCaller(shifted));
            double[] roundedLayout = surface.toPositions(rounded);
            for (int site = 0; site < groups.length; site++) {
                double farthest = singleFacility.radius(groups[site], Vectors.at(roundedLayout, site));
                if (radii[site] > radius && farthest < radii[site]) {
                    radii[site] = farthest;
                    System.arraycopy(rounded, 2 * site, xy, 2 * site, 2);
                }
            }
        }
        return xy;
    }

    @Override
    double innerRadius(double distance) {
        return surface.isFlat() ? distance : Math.max(0, surface.chordWithin(distance) - 4 * surface.noise);
    }

    @Override
    double outerRadius(double distance) {
        return surface.chordAround(distance);
    }

    @Override
    double minDistance(double radius) {
        return surface.minLength(radius);
    }
}
