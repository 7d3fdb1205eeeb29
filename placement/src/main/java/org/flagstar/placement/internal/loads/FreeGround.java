package org.flagstar.placement.internal.loads;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.reach.Terrain;
import org.flagstar.placement.internal.reach.Vectors;

/** Sites that may go anywhere on a {@link Terrain}. A layout is their spots, and distances are chords. */
public final class FreeGround implements Ground {
    private static final int LEAST_ROWS = 3000;
    private static final int ROWS_PER_SITE = 60;
    private static final int THOROUGH_STEPS = 200;
    /** Multiples of Weiszfeld's step. The short ones are for where an edge or the reach stops the long one. */
    private static final double[] STRIDES = {1.7, 0.6, 0.1, 0.01};

    private final Terrain terrain;
    private final PointDemand demand;
    private final RowSample rows;
    private final double[] spots;
    private final double[] fixed;
    private final double[] fixedCapacities;
    private final double usual;
    private final double longest;

    /** Takes the fixed sites' spots, and about how many new sites there are to be. */
    public static Ground of(Terrain terrain, PointDemand demand, Sites fixed, LoadRule rule, int count) {
        RowSample rows = RowSample.of(demand, Math.max(LEAST_ROWS, (long) ROWS_PER_SITE * (count + fixed.count())));
        return new FreeGround(
                terrain, demand, rows, terrain.toSpots(fixed.xy()), rule.capacitiesOf(fixed), rule.usual());
    }

    private FreeGround(
            Terrain terrain,
            PointDemand demand,
            RowSample rows,
            double[] fixed,
            double[] fixedCapacities,
            double usual) {
        this.terrain = terrain;
        this.demand = demand;
        this.rows = rows;
        this.fixed = fixed;
        this.fixedCapacities = fixedCapacities;
        this.usual = usual;
        spots = terrain.toSpots(Sites.at(demand.xy()).select(rows.points()).xy());
        double[] all = PointList.joined(spots, fixed);
        double[] allowed = terrain.settled(Vectors.at(spots, 0));
        longest = 3
                * IntStream.range(0, all.length / 3)
                        .mapToDouble(spot -> Vectors.distance(all, spot, allowed))
                        .max()
                        .orElseThrow();
    }

    @Override
    public RowSample rows() {
        return rows;
    }

    @Override
    public Ground whole() {
        return rows.isAll()
                ? this
                : new FreeGround(terrain, demand, RowSample.of(demand, Long.MAX_VALUE), fixed, fixedCapacities, usual);
    }

    @Override
    public int width() {
        return 3;
    }

    @Override
    public double longest() {
        return longest;
    }

    @Override
    public Costs distances(double[] layout) {
        double[] all = PointList.joined(layout, fixed);
        double[] xs = axisOf(all, 0);
        double[] ys = axisOf(all, 1);
        double[] zs = axisOf(all, 2);
        return (row, into) -> {
            double x = spots[3 * row];
            double y = spots[3 * row + 1];
            double z = spots[3 * row + 2];
            for (int site = 0; site < into.length; site++) {
                into[site] = Math.sqrt((xs[site] - x) * (xs[site] - x)
                        + (ys[site] - y) * (ys[site] - y)
                        + (zs[site] - z) * (zs[site] - z));
            }
        };
    }

    private static double[] axisOf(double[] all, int axis) {
        return IntStream.range(0, all.length / 3)
                .mapToDouble(site -> all[3 * site + axis])
                .toArray();
    }

    @Override
    public double distance(int row, double[] layout, int site) {
        return Vectors.distance(spots, row, Vectors.at(layout, site));
    }

    @Override
    public double[] capacities(double[] layout) {
        return DoubleStream.concat(
                        DoubleStream.generate(() -> usual).limit(layout.length / 3), Arrays.stream(fixedCapacities))
                .toArray();
    }

    @Override
    public void moveTo(int row, double[] layout, int site) {
        Vectors.put(terrain.settled(Vectors.at(spots, row)), layout, site);
    }

    @Override
    public long improve(int[] group, double[] layout, int site, double reach, boolean isThorough) {
        double[] spot = Vectors.at(layout, site);
        double least = cost(group, spot, reach);
        long passes = 1;
        for (int step = 0; step < (isThorough ? THOROUGH_STEPS : 3); step++) {
            double before = least;
            List<double[]> targets = targets(group, spot, reach);
            for (int at = 0; at < targets.size() && (least == before || at < 2); at++) {
                double[] tried = terrain.settled(targets.get(at));
                double cost = cost(group, tried, reach);
                spot = cost < least ? tried : spot;
                least = Math.min(least, cost);
                passes++;
            }
            if (!(least < before * (1 - 1e-13))) {
                break;
            }
        }
        Vectors.put(spot, layout, site);
        return passes * (3L * group.length + 30);
    }

    /** The nearest row, which steps only creep up on; the way to the nearest row beyond the reach; and Weiszfeld's steps. */
    private List<double[]> targets(int[] group, double[] spot, double reach) {
        double[] pull = new double[3];
        double stiffness = 0;
        int nearest = group[0];
        int missed = -1;
        double least = Double.POSITIVE_INFINITY;
        double leastMiss = Double.POSITIVE_INFINITY;
        for (int row : group) {
            double distance = Vectors.distance(spots, row, spot);
            nearest = distance < least ? row : nearest;
            least = Math.min(least, distance);
            if (distance > reach && distance < leastMiss) {
                missed = row;
                leastMiss = distance;
            }
            double share = distance > 1e-12 * longest ? rows.weights()[row] / distance : 0;
            stiffness += share;
            for (int axis = 0; axis < 3; axis++) {
                pull[axis] += share * (spots[3 * row + axis] - spot[axis]);
            }
        }
        List<double[]> targets = new ArrayList<>(List.of(Vectors.at(spots, nearest)));
        if (missed >= 0) {
            targets.add(terrain.towards(Vectors.at(spots, missed), spot, reach * (1 - 1e-6)));
        }
        for (int at = 0; at < STRIDES.length && stiffness > 0; at++) {
            targets.add(Vectors.plus(spot, STRIDES[at] / stiffness, pull));
        }
        return targets;
    }

    private double cost(int[] group, double[] spot, double reach) {
        double cost = 0;
        for (int row : group) {
            cost += rows.weights()[row] * LoadTable.tolled(Vectors.distance(spots, row, spot), reach, longest);
        }
        return cost;
    }

    /** A little is kept to spare, for rounding. */
    @Override
    public double inner(double reach) {
        return terrain.chordWithin(reach) * (1 - 1e-8);
    }

    @Override
    public double[] layoutOf(Sites sites) {
        return terrain.toSpots(sites.xy());
    }

    @Override
    public Sites sitesOf(double[] layout) {
        return Sites.at(terrain.toCaller(layout));
    }
}
