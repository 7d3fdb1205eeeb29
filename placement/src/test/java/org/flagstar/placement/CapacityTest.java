package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

class CapacityTest {
    private static final int POINTS = 8;

    private record Case(List<Coordinate> points, double[] weights, List<Coordinate> lots, double[] capacities) {
        static Case of(int seed) {
            Random random = new Random(seed);
            double[] weights = random.ints(POINTS, 1, 10).asDoubleStream().toArray();
            double third = Math.max(9, Arrays.stream(weights).sum() / 3);
            return new Case(
                    scatter(POINTS, random),
                    weights,
                    scatter(6, random),
                    random.doubles(6)
                            .map(share -> Math.ceil(third * (1 + 0.3 * share)))
                            .toArray());
        }

        /** The least total over every way to give the points to some lots; infinite if none fits. */
        double least(int[] picks, int point, double[] left) {
            if (point == POINTS) {
                return 0;
            }
            double least = Double.POSITIVE_INFINITY;
            for (int pick : picks) {
                if (left[pick] >= weights[point]) {
                    left[pick] -= weights[point];
                    least = Math.min(
                            least,
                            weights[point] * points.get(point).distance(lots.get(pick))
                                    + least(picks, point + 1, left));
                    left[pick] += weights[point];
                }
            }
            return least;
        }

        double leastOfThree() {
            return IntStream.range(0, 1 << 6)
                    .filter(mask -> Integer.bitCount(mask) == 3)
                    .mapToDouble(mask -> least(
                            IntStream.range(0, 6)
                                    .filter(lot -> (mask >> lot & 1) == 1)
                                    .toArray(),
                            0,
                            capacities.clone()))
                    .min()
                    .orElseThrow();
        }
    }

    private static List<Coordinate> scatter(int count, Random random) {
        return Stream.generate(
                        () -> new Coordinate(10 * random.nextDouble() * random.nextDouble(), 10 * random.nextDouble()))
                .limit(count)
                .toList();
    }

    private static double[] loadsOf(Placement placement, double[] weights) {
        double[] loads = new double[placement.loads().size()];
        int[] sites = placement.assignedSites();
        IntStream.range(0, weights.length).forEach(point -> loads[sites[point]] += weights[point]);
        return loads;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void candidatesGetWhatExhaustiveSearchGives(int seed) {
        Case job = Case.of(seed);

        Placement found = Placer.of(Demand.weighted(job.points, job.weights))
                .withCandidates(job.lots, job.capacities)
                .withEffort(0.3)
                .place(3);

        Score score = found.score();
        assertThat(score.meanDistance() * score.weight()).isCloseTo(job.leastOfThree(), within(1e-9));
        assertThat(score.lowerBound().orElseThrow()).isLessThanOrEqualTo(score.meanDistance());
        double[] loads = loadsOf(found, job.weights);
        for (int site = 0; site < 3; site++) {
            assertThat(loads[site])
                    .isLessThanOrEqualTo(
                            job.capacities[job.lots.indexOf(found.points().get(site))]);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void freeSitesDoNoWorseThanSitesAtThePoints(int seed) {
        Case job = Case.of(seed);
        Placer placer = Placer.of(Demand.weighted(job.points, job.weights))
                .withCapacity(job.capacities[0] + 2)
                .withEffort(0.3);

        assertThat(placer.place(3).score().meanDistance())
                .isLessThanOrEqualTo(
                        placer.withCandidates(job.points).place(3).score().meanDistance() + 1e-7);
    }

    @ParameterizedTest
    @CsvSource({"5, 7, 1", "30, 4, 1", "30, 7, 50", "600, 5, 1", "600, 6, 5000"})
    void equalSharesOfPointsDifferByLessThanTheLargestWeight(int points, int sites, double spread) {
        Random random = new Random(points + sites);
        double[] weights = random.doubles(points)
                .map(share -> Math.ceil(Math.pow(spread, share * share * share)))
                .toArray();
        Placer placer = Placer.of(Demand.weighted(scatter(points, random), weights))
                .withFixed(List.of(new Coordinate(30, 0)))
                .withEqualShares()
                .withEffort(0.01);

        Placement found = placer.withThreads(1).place(sites - 1);

        double share = Arrays.stream(weights).sum() / sites;
        double largest = Arrays.stream(weights).max().orElseThrow();
        assertThat(Arrays.stream(loadsOf(found, weights))
                        .map(load -> Math.abs(load - share))
                        .max()
                        .orElseThrow())
                .isLessThan(largest);
        assertThat(placer.withThreads(3).place(sites - 1).points()).isEqualTo(found.points());
    }

    @Test
    void aPointThatFitsOnlyBeyondTheReachGoesThere() {
        List<Coordinate> towns =
                Stream.of(0, 1, 2).map(x -> new Coordinate(x, 0)).toList();
        List<Coordinate> lots =
                Stream.of(0, 2, 90).map(x -> new Coordinate(x, 0)).toList();
        Placement found = Placer.of(Demand.weighted(towns, new double[] {6, 5, 7}))
                .withCandidates(lots)
                .withCapacity(10)
                .withReach(5)
                .cover(0.7);

        assertThat(found.assignedSites()).containsExactly(0, 2, 1);
    }

    @Test
    void theFarthestDistanceHasAnAnswerWhereNoPointFits() {
        Placement found = Placer.of(Demand.ofCosts(new double[][] {{10, 50}}, new double[] {5}))
                .withCandidateCapacities(new double[] {3, 9})
                .withMaxDistance(20)
                .withObjective(Objective.FARTHEST)
                .place(1);

        assertThat(found.unservedWeight()).isEqualTo(5);
    }

    @Test
    void theFewestSitesHaveRoomAndReach() {
        List<Coordinate> towns = Stream.of(0, 1, 2, 3, 50, 51, 100)
                .map(x -> new Coordinate(x, 0))
                .toList();
        double[] weights = {5, 5, 5, 5, 5, 5, 1};
        Placer placer = Placer.of(Demand.weighted(towns, weights)).withReach(2).withEffort(0.3);

        assertThat(placer.cover(1).points()).hasSize(3);
        Placement found = placer.withCapacity(10).cover(1);
        assertThat(found.loads()).containsExactlyInAnyOrder(10.0, 10.0, 10.0, 1.0);
        assertThat(found.covered()).hasValue(1);
        assertThat(found.isOptimal()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | 10 | the weight of 18 is 8 more than the sites' capacity of 10; N = 3 would have room
            2 | 10 | the best is 2 over the capacities; N = 3 would have room
            9 | 5  | a point has a weight of 6, which is 1 more than the largest capacity
            """)
    void demandThatDoesNotFitIsRefusedWithWhatWould(int count, double capacity, String message) {
        Placer placer = Placer.of(Demand.weighted(scatter(3, new Random(1)), new double[] {6, 6, 6}))
                .withCapacity(capacity)
                .withEffort(0.01);

        assertThatThrownBy(() -> placer.place(count))
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining(message);
    }
}
