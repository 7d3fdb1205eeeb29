package org.flagstar.placement.internal.continuous.weber;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.WeightedPoints;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Search;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The solver for weighted points, against answers that are known in closed form or by trying everything. */
class PointsSolverTest {
    private static Cluster settled(AllowedArea allowed, double... xyw) {
        Cluster cluster = new Cluster(0, 2);
        cluster.moveTo(new double[] {-7, 11, 0});
        for (int at = 0; at < xyw.length; at += 3) {
            cluster.add(xyw[at], xyw[at + 1], 0, xyw[at + 2]);
        }
        new PlaneMedian(allowed).settle(cluster, 0);
        return cluster;
    }

    @Test
    void theMedianOfATriangleIsItsFermatPoint() {
        Cluster cluster = settled(AllowedArea.ANYWHERE, -1, 0, 1, 1, 0, 1, 0, 5, 1);

        assertThat(new double[] {cluster.x, cluster.y})
                .containsExactly(new double[] {0, 1 / Math.sqrt(3)}, within(1e-9));
        assertThat(cluster.cost).isCloseTo(5 + Math.sqrt(3), within(1e-13));
    }

    @Test
    void theMedianOfAConvexQuadrilateralIsWhereItsDiagonalsCross() {
        Cluster cluster = settled(AllowedArea.ANYWHERE, 0, 0, 1, 4, 0, 1, 9, 9, 1, 0, 4, 1);

        assertThat(new double[] {cluster.x, cluster.y}).containsExactly(new double[] {2, 2}, within(1e-9));
    }

    @Test
    void aPointThatOutweighsTheOthersPullIsHitExactly() {
        Cluster cluster = settled(AllowedArea.ANYWHERE, 0.1, 0.2, 1.42, 9.1, 0.2, 1, 0.1, 7.2, 1);

        assertThat(new double[] {cluster.x, cluster.y}).containsExactly(0.1, 0.2);
    }

    @Test
    void aSiteSlidesAlongABoundaryToWhereLightWouldBeReflected() {
        AllowedArea above = position -> {
            boolean isBelow = position[1] < 3;
            position[1] = Math.max(position[1], 3);
            return isBelow;
        };
        Cluster cluster = settled(above, 0, 2, 1, 4, 0, 1);

        assertThat(cluster.cost).isCloseTo(Math.hypot(4, 4), within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 0", "2, 3, 0", "3, 4, 0", "4, 2, 1", "5, 3, 2"})
    void theSearchFindsTheBestOfAllPartitions(int seed, int count, int fixedCount) {
        Random random = new Random(seed);
        double[] xy = random.doubles(2 * 9, 0, 10).toArray();
        double[] weights = random.doubles(9, 0.2, 3).toArray();
        double[] fixed = random.doubles(2L * fixedCount, 0, 10).toArray();
        WeberSpace space = new WeberSpace(WeightedPoints.of(xy, weights), count, fixed, AllowedArea.ANYWHERE);

        LocalMinimum found =
                new Search(space, 0, 0.2, Workers.serial(), () -> false, (value, spent, sites) -> {}).run();

        assertThat(found.value()).isCloseTo(leastOverPartitions(xy, weights, count, fixed), within(1e-7));
    }

    /** The least cost of each subset of the points, with one new site more in each pass. */
    private static double leastOverPartitions(double[] xy, double[] weights, int count, double[] fixed) {
        double[] alone = new double[1 << weights.length];
        double[] least = new double[alone.length];
        for (int set = 1; set < alone.length; set++) {
            int members = set;
            alone[set] = leastOf(x -> leastOf(y -> cost(xy, weights, members, new double[] {x, y})));
            least[set] = cost(xy, weights, set, fixed);
        }
        for (int site = 0; site < count; site++) {
            for (int set = least.length - 1; set > 0; set--) {
                for (int part = set; part > 0; part = (part - 1) & set) {
                    least[set] = Math.min(least[set], alone[part] + least[set ^ part]);
                }
            }
        }
        return least[least.length - 1];
    }

    private static double cost(double[] xy, double[] weights, int set, double[] sites) {
        double cost = 0;
        for (int rest = set; rest > 0; rest &= rest - 1) {
            int point = Integer.numberOfTrailingZeros(rest);
            double nearest = Double.POSITIVE_INFINITY;
            for (int at = 0; at < sites.length; at += 2) {
                double dx = xy[2 * point] - sites[at];
                double dy = xy[2 * point + 1] - sites[at + 1];
                nearest = Math.min(nearest, dx * dx + dy * dy);
            }
            cost += weights[point] * Math.sqrt(nearest);
        }
        return cost;
    }

    /** A golden-section search of a convex function from 0 to 10. */
    private static double leastOf(DoubleUnaryOperator convex) {
        double golden = (Math.sqrt(5) - 1) / 2;
        double outer = 0;
        double other = 10;
        double inner = golden * other;
        double least = convex.applyAsDouble(inner);
        for (int step = 0; step < 45; step++) {
            double probe = inner + (1 - golden) * (outer - inner);
            double value = convex.applyAsDouble(probe);
            if (value < least) {
                other = inner;
                inner = probe;
                least = value;
            } else {
                outer = other;
                other = probe;
            }
        }
        return least;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theIndexFindsWhatALookAtEverySiteFinds(int dimensions) {
        Random random = new Random(dimensions);
        double[] sites = random.ints(300L * dimensions, 0, 9).asDoubleStream().toArray();
        SiteIndex index = new SiteIndex(sites, dimensions);
        for (int trial = 0; trial < 300; trial++) {
            double[] position = random.ints(3, -3, 12).asDoubleStream().toArray();
            double[] squares = IntStream.range(0, 300)
                    .mapToDouble(site -> IntStream.range(0, dimensions)
                            .mapToDouble(axis -> Math.pow(sites[dimensions * site + axis] - position[axis], 2))
                            .sum())
                    .toArray();
            List<Integer> near = new ArrayList<>();
            index.within(position[0], position[1], position[2], 3, near::add);

            assertThat(index.nearest(position[0], position[1], position[2]))
                    .isEqualTo(IntStream.range(0, 300)
                            .reduce((a, b) -> squares[b] < squares[a] ? b : a)
                            .orElseThrow());
            assertThat(near.stream().sorted())
                    .isEqualTo(IntStream.range(0, 300)
                            .filter(site -> squares[site] <= 9)
                            .boxed()
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource({"Infinity, 0", "Infinity, 0.2", "0.05, 0"})
    void anAllocationStaysConsistentThroughEveryMove(double cap, double openingCost) {
        Rng rng = new Rng(3, 0);
        WeightedPoints demand = WeightedPoints.of(
                DoubleStream.generate(rng::nextDouble).limit(1000).toArray(),
                DoubleStream.generate(rng::nextDouble).limit(500).toArray());
        Allocation allocation = new Allocation(
                demand,
                40,
                new double[] {0.5, 0.5},
                CappedMedian.of(new PlaneMedian(AllowedArea.ANYWHERE), 2, cap, cap),
                new WeberTerms(cap, openingCost));
        RandomMoves exchanges = new RandomMoves(allocation, rng);
        allocation.begin(DoubleStream.generate(rng::nextDouble).limit(80).toArray());

        for (int move = 0; move < 200; move++) {
            for (int pass = 0; pass < 100 && !allocation.isSettled(); pass++) {
                allocation.relocate(1e-10);
                assertThat(allocation.isConsistent()).isTrue();
                allocation.reassign();
                assertThat(allocation.isConsistent()).isTrue();
            }
            if (move % 2 == 1) {
                allocation.undo();
                assertThat(allocation.isConsistent()).isTrue();
            }
            allocation.keep();
            exchanges.makeOne();
            assertThat(allocation.isConsistent()).isTrue();
        }
    }
}
