package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.EpsilonNet;
import org.flagstar.placement.internal.aggregate.HexLattice;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.geometry.NeighbourSites;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.WorkBudget;

/** Sites that may go anywhere on a {@link SiteSurface}. A layout is their positions, interleaved. */
public final class FreeDomain implements CoveringDomain {
    /** About how many entries a table of crossings may have before repeats are dropped, and a rough table in all. */
    private static final double MOST_CROSSED = 1.5e7;

    private static final double MOST_ROUGH = 1.5e6;

    /** A site that is moved for the mean keeps this share of the radius to spare, for rounding. */
    private static final double MARGIN = 1e-7;

    private static final int MOST_PASSES = 30;

    private final SiteSurface surface;
    private final double[] positions;
    private final double[] weights;
    private final double grain;
    private final double[] toFixed;
    private final Centres centres;
    /** Each row's nearest new site at the last measure. */
    private final int[] owners;

    /**
     * Makes a row of each point that has a weight, and one of those that repeat.
     *
     * @param fixedDistances each point's true distance to its nearest fixed site
     */
    public FreeDomain(SiteSurface surface, PointDemand demand, double[] fixedDistances) {
        this.surface = surface;
        grain = demand.grain();
        double[] all = surface.toPositions(demand.xy());
        double[] sums = demand.scaledWeights();
        Map<List<Double>, Integer> firsts = new HashMap<>();
        for (int point = 0; point < sums.length; point++) {
            Integer first = firsts.putIfAbsent(
                    List.of(all[3 * point] + 0.0, all[3 * point + 1] + 0.0, all[3 * point + 2] + 0.0), point);
            if (first != null) {
                sums[first] += sums[point];
                sums[point] = 0;
            }
        }
        int[] points =
                IntStream.range(0, sums.length).filter(point -> sums[point] > 0).toArray();
        positions = Vectors.select(all, points);
        weights = Rankings.select(sums, points);
        toFixed = Arrays.stream(points)
                .mapToDouble(point -> surface.chordWithin(fixedDistances[point]))
                .toArray();
        centres = new Centres(surface, positions);
        owners = new int[weights.length];
    }

    @Override
    public double[] weights() {
        return weights;
    }

    @Override
    public double grain() {
        return grain;
    }

    @Override
    public double toFixed(int row) {
        return toFixed[row];
    }

    @Override
    public int count(double[] layout) {
        return layout.length / 3;
    }

    @Override
    public Distance.Matches measure(double[] layout, WorkBudget work) {
        Distance.Matches matches = new Distance.Matches(new int[weights.length], toFixed.clone());
        Arrays.fill(matches.sites(), count(layout));
        if (layout.length > 0) {
            assign(layout);
            for (int row = 0; row < owners.length; row++) {
                double distance = Vectors.distance(positions, row, layout, owners[row]);
                if (distance < toFixed[row]) {
                    matches.sites()[row] = owners[row];
                    matches.distances()[row] = distance;
                }
            }
        }
        work.spend(40L * weights.length + 30L * layout.length);
        return matches;
    }

    /** Layouts differ little from one to the next, so among few sites a row need only look at its last owner's neighbours. */
    private void assign(double[] layout) {
        int count = count(layout);
        if (4L * count * count > owners.length) {
            SiteIndex index = new SiteIndex(layout, 3);
            Arrays.setAll(
                    owners, row -> index.nearest(positions[3 * row], positions[3 * row + 1], positions[3 * row + 2]));
            return;
        }
        double[] gaps = new double[owners.length];
        double[] radii = new double[count];
        for (int row = 0; row < owners.length; row++) {
            owners[row] = Math.min(owners[row], count - 1);
            gaps[row] = Vectors.distance(positions, row, layout, owners[row]);
            radii[owners[row]] = gaps[row] > radii[owners[row]] ? gaps[row] : radii[owners[row]];
        }
        NeighbourSites[] neighbours = new NeighbourSites[count];
        for (int site = 0; site < count; site++) {
            neighbours[site] = new NeighbourSites(count);
            for (int other = 0; other < count; other++) {
                double gap = Vectors.distance(layout, site, layout, other);
                if (gap < 2 * radii[site] && other != site) {
                    neighbours[site].add(
                            other, layout[3 * other], layout[3 * other + 1], layout[3 * other + 2], gap * gap);
                }
            }
        }
        for (int row = 0; row < owners.length; row++) {
            int nearer = neighbours[owners[row]].nearer(
                    positions[3 * row], positions[3 * row + 1], positions[3 * row + 2], gaps[row] * gaps[row]);
            owners[row] = nearer < 0 ? owners[row] : nearer;
        }
    }

    @Override
    public double[] siteFor(int row) {
        return surface.settled(Vectors.at(positions, row));
    }

    @Override
    public double[] joined(double[] layout, double[] more) {
        double[] all = layout;
        for (int next = 0; next < count(more); next++) {
            double[] position = Vectors.at(more, next);
            if (IntStream.range(0, count(layout))
                    .allMatch(site -> Vectors.distance(layout, site, position) > surface.noise)) {
                all = PointList.joined(all, position);
            }
        }
        return all;
    }

    @Override
    public boolean canAfford(int[] rows, double radius) {
        return entries(rows, radius, true) <= MOST_CROSSED;
    }

    /** From a sample: a disc at each row or, with crossings, at half as many positions as it has neighbours. */
    private double entries(int[] rows, double radius, boolean withCrossings) {
        SiteIndex index = new SiteIndex(Vectors.select(positions, rows), 3);
        int[] sample = Rankings.sample(rows, 200);
        double entries = 0;
        for (int row : sample) {
            int[] counts = new int[2];
            index.within(
                    positions[3 * row], positions[3 * row + 1], positions[3 * row + 2], radius, other -> counts[0]++);
            if (withCrossings) {
                index.within(
                        positions[3 * row],
                        positions[3 * row + 1],
                        positions[3 * row + 2],
                        2 * radius,
                        other -> counts[1]++);
            }
            entries += withCrossings ? (counts[0] + 20.0) * counts[1] / 2 : counts[0];
        }
        return entries * rows.length / sample.length;
    }

    @Override
    public Cover cover(int[] rows, double radius, boolean isLoose, WorkBudget work) {
        boolean isConfined = surface.isConfined() && !isLoose;
        CircleIntersections crossings =
                new CircleIntersections(surface, Vectors.select(positions, rows), radius, isConfined, work);
        crossings.offerPoints();
        crossings.offerCrossings();
        CoverTable table = crossings.table(Rankings.select(weights, rows));
        return new Cover(
                table,
                picks -> layoutOf(
                        picks,
                        pick -> centres.centre(
                                Rankings.select(rows, table.rowsOf(pick)),
                                surface.settled(crossings.site(pick).clone()))),
                !isConfined && surface.isLocal(radius) && !work.isStopped());
    }

    @Override
    public Cover roughCover(int[] rows, double radius, WorkBudget work) {
        EpsilonNet net = EpsilonNet.of(
                positions,
                weights,
                rows,
                radius / 12,
                kept -> entries(kept, radius, false) <= Math.max(MOST_ROUGH, 20.0 * kept.length),
                work);
        CircleIntersections discs = new CircleIntersections(
                surface, Vectors.select(positions, net.rows()), radius, surface.isConfined(), work);
        discs.offerPoints();
        return new Cover(discs.table(net.weights()), picks -> layoutOf(picks, discs::site), false);
    }

    private static double[] layoutOf(int[] picks, IntFunction<double[]> site) {
        return Arrays.stream(picks)
                .mapToObj(site)
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    @Override
    public double nextRadius(int[] rows, double radius) {
        return radius;
    }

    @Override
    public double below(double radius) {
        return radius * (1 - 5e-10) - 4 * surface.noise;
    }

    @Override
    public double[] tightened(double[] layout, boolean isThorough, WorkBudget work) {
        double[] sites = layout;
        double least = Double.POSITIVE_INFINITY;
        if (isThorough) {
            double radius = farthest(measure(layout, work));
            sites = RpropDescent.of(
                    surface,
                    positions,
                    layout,
                    tried -> measure(tried, work),
                    FreeDomain::farthest,
                    (row, distance, progress) -> risingPower(distance / radius, progress),
                    radius / 12,
                    work);
        }
        for (int pass = 0; pass < (isThorough ? MOST_PASSES : 2) && !work.isStopped(); pass++) {
            Distance.Matches matches = measure(sites, work);
            if (!(farthest(matches) < least * (1 - 1e-5))) {
                break;
            }
            least = farthest(matches);
            sites = centred(sites, Rankings.groups(matches.sites(), count(sites)), work);
        }
        return sites;
    }

    /** From the 8th to the 128th. */
    private static double risingPower(double base, double progress) {
        double power = Math.min(2, base);
        for (int squarings = 3 + (int) (4.9 * progress); squarings > 0; squarings--) {
            power *= power;
        }
        return power;
    }

    private static double farthest(Distance.Matches matches) {
        return Arrays.stream(matches.distances()).max().orElseThrow();
    }

    private double[] centred(double[] layout, int[][] groups, WorkBudget work) {
        work.spend(20L * weights.length + (surface.isConfined() ? 4000L : 1000L) * groups.length);
        return layoutOf(
                IntStream.range(0, groups.length).toArray(),
                site -> centres.centre(groups[site], Vectors.at(layout, site)));
    }

    @Override
    public double[] lattice(int[] rows, double step, HexLattice lattice) {
        double[] centre = Vectors.at(positions, rows[rows.length / 2]);
        double[][] axes = surface.axesAt(centre);
        double[] xy = Arrays.stream(rows)
                .mapToObj(row -> surface.toChart(centre, axes, Vectors.at(positions, row)))
                .flatMapToDouble(Arrays::stream)
                .toArray();
        Sites points = lattice.heaviest(xy, Rankings.select(weights, rows), step);
        return layoutOf(
                IntStream.range(0, points.count()).toArray(),
                point -> surface.settled(
                        surface.fromChart(centre, axes, PointList.select(points.xy(), new int[] {point}))));
    }

    /** The rows near the rim draw the site: those that a small move would win or lose. */
    @Override
    public double[] widened(double[] layout, double radius, WorkBudget work) {
        return RpropDescent.of(
                surface,
                positions,
                layout,
                tried -> measure(tried, work),
                matches -> uncovered(matches, radius),
                (row, distance, progress) -> {
                    double left = 1 - 0.8 * progress;
                    double offset = (distance - radius) / (0.15 * radius * left * left);
                    return weights[row] / ((1 + offset * offset) * (1 + offset * offset));
                },
                radius / 12,
                work);
    }

    /** A site's duties are the rows within the radius that no other site has within it. */
    @Override
    public double[] withShorterMean(double[] layout, int count, double radius, double allowance, WorkBudget work) {
        double[] sites = filled(layout, count, true, work).clone();
        SiteIndex rows = new SiteIndex(positions, 3);
        double limit = radius * (1 - MARGIN) - 100 * surface.noise;
        double least = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < MOST_PASSES && !work.isOver(); pass++) {
            sites = withoutIdle(sites, work);
            Distance.Matches matches = measure(sites, work);
            double cost = IntStream.range(0, weights.length)
                    .mapToDouble(row -> weights[row] * matches.distances()[row])
                    .sum();
            if (!(cost < least * (1 - 1e-9))) {
                break;
            }
            least = cost;
            double spare = allowance - uncovered(matches, radius);
            int[][] groups = Rankings.groups(matches.sites(), count(sites));
            int[] guards = new int[weights.length];
            Arrays.setAll(guards, row -> toFixed[row] <= radius ? 1 : 0);
            for (int site = 0; site < groups.length; site++) {
                book(rows, Vectors.at(sites, site), limit, guards, 1);
            }
            for (int site = 0; site < groups.length; site++) {
                double[] position = Vectors.at(sites, site);
                book(rows, position, limit, guards, -1);
                IntList alone = new IntList();
                // The index compares squares, and could miss the very row that the radius was measured to.
                rows.within(position[0], position[1], position[2], radius * (1 + 1e-14), row -> {
                    if (guards[row] == 0) {
                        alone.add(row);
                    }
                });
                int[] duties = alone.toArray();
                double[] free = centres.median(groups[site], weights, position);
                double loss = Arrays.stream(duties)
                        .filter(row -> Vectors.distance(positions, row, free) > limit)
                        .mapToDouble(row -> weights[row])
                        .sum();
                boolean isFree = loss <= Math.max(0, spare);
                double[] moved = isFree ? free : centres.median(groups[site], weights, duties, limit, position);
                spare -= isFree ? loss : 0;
                Vectors.put(moved, sites, site);
                book(rows, moved, limit, guards, 1);
                work.spend(300L * (groups[site].length + duties.length) + 5000);
            }
        }
        return sites;
    }

    /** A site that is nearest to no row is missed by none, and goes to a row that is far from its own. */
    private double[] withoutIdle(double[] layout, WorkBudget work) {
        int[][] groups = Rankings.groups(measure(layout, work).sites(), count(layout));
        int[] busy = IntStream.range(0, groups.length)
                .filter(site -> groups[site].length > 0)
                .toArray();
        double[] refilled = filled(Vectors.select(layout, busy), groups.length, true, work);
        return refilled;
    }

    private static void book(SiteIndex rows, double[] site, double radius, int[] guards, int sign) {
        rows.within(site[0], site[1], site[2], Math.max(0, radius), row -> guards[row] += sign);
    }

    /**
     * The sites in the caller's coordinates, on a grid. One that the grid would take out of reach of a row first moves towards
     * the centre of its rows.
     */
    public double[] rounded(double[] layout, double radius, UnaryOperator<double[]> grid, WorkBudget work) {
        Distance.Matches matches = measure(layout, work);
        Arrays.setAll(matches.sites(), row -> matches.distances()[row] <= radius ? matches.sites()[row] : -1);
        int[][] groups = Rankings.groups(matches.sites(), count(layout));
        double[] safest = centred(layout, groups, work);
        double[] xy = new double[2 * groups.length];
        double[] radii = new double[groups.length];
        Arrays.fill(radii, Double.POSITIVE_INFINITY);
        for (double share : new double[] {0, 1e-4, 0.01, 0.1, 0.4, 1}) {
            double[] tried = grid.apply(surface.toCaller(layoutOf(
                    IntStream.range(0, groups.length).toArray(),
                    site -> surface.settled(Vectors.plus(
                            Vectors.at(layout, site),
                            share,
                            Vectors.minus(Vectors.at(safest, site), Vectors.at(layout, site)))))));
            double[] reached = surface.toPositions(tried);
            for (int site = 0; site < groups.length; site++) {
                double own = centres.radius(groups[site], Vectors.at(reached, site));
                if (radii[site] > radius && own < radii[site]) {
                    radii[site] = own;
                    System.arraycopy(tried, 2 * site, xy, 2 * site, 2);
                }
            }
        }
        return xy;
    }

    public double[] toCaller(double[] layout) {
        return surface.toCaller(layout);
    }

    public double[] layoutAt(double[] xy) {
        return surface.toPositions(xy);
    }

    @Override
    public double inner(double distance) {
        return surface.isFlat() ? distance : Math.max(0, surface.chordWithin(distance) - 4 * surface.noise);
    }

    @Override
    public double outer(double distance) {
        return surface.chordAround(distance);
    }

    @Override
    public double leastDistance(double radius) {
        return surface.leastLength(radius);
    }
}
