package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

class MarketShareTest {
    private static final double ROUNDING = 1e-11;

    static IntStream seeds() {
        return IntStream.range(0, 4);
    }

    private static List<Coordinate> scatter(Random random, int count) {
        return Stream.generate(() -> new Coordinate(random.nextInt(21), random.nextInt(21)))
                .limit(count)
                .toList();
    }

    private static Stream<int[]> subsets(int of, int size) {
        return IntStream.range(0, 1 << of)
                .filter(set -> Integer.bitCount(set) == size)
                .mapToObj(set -> BitSet.valueOf(new long[] {set}).stream().toArray());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void equalsExhaustiveSearch(int seed) {
        new SmallDecision(seed, Objective.MARKET, 12, 8)
                .withOwnValues()
                .withFixed()
                .verifyPlace(1 + seed % 8);
    }

    /** Pairs are missing or cost nothing, and the attractions are 0 or span twelve orders of magnitude. */
    @ParameterizedTest
    @MethodSource("seeds")
    void provesTheBestSitesOfATable(int seed) {
        Random random = new Random(31L * seed + 7);
        int ours = 11;
        double power = 0.3 + 3 * Math.abs(random.nextGaussian()) % 9;
        double[][] costs = new double[25][];
        Arrays.setAll(
                costs,
                point -> random.ints(ours + 2, 0, 40)
                        .mapToDouble(cost -> cost > 39 - 6 * (seed % 6) ? Double.POSITIVE_INFINITY : cost)
                        .toArray());
        double[] weights = random.doubles(costs.length).toArray();
        double[] attractions = random.doubles(ours + 2)
                .map(u -> u < 0.1 ? 0 : Math.pow(10, seed % 2 == 0 ? u : 12 * u - 6))
                .toArray();
        int count = 2 + seed % 5;
        double best = subsets(ours, count)
                        .mapToDouble(open -> IntStream.range(0, costs.length)
                                .mapToDouble(point ->
                                        weights[point] * huffShare(costs[point], attractions, power, open, ours))
                                .sum())
                        .max()
                        .orElseThrow()
                / Arrays.stream(weights).sum();

        Placement found = Placer.of(Demand.ofCosts(costs, weights))
                .withObjective(Objective.MARKET)
                .withCompetingCandidates(ours, ours + 1)
                .withCandidateAttractions(attractions)
                .withDistancePower(power)
                .withThreads(1)
                .place(count);

        assertThat(found.goalValue()).isCloseTo(best, within(ROUNDING * best));
        assertThat(found.isOptimal()).isTrue();
    }

    private static double huffShare(
            double[] costs, double[] attractions, double power, int[] open, int firstCompetitor) {
        int[] all = IntStream.concat(Arrays.stream(open), IntStream.range(firstCompetitor, costs.length))
                .filter(site -> attractions[site] > 0)
                .toArray();
        boolean isAtSite = Arrays.stream(all).anyMatch(site -> costs[site] == 0);
        IntToDoubleFunction draw =
                site -> attractions[site] * (isAtSite ? (costs[site] == 0 ? 1 : 0) : Math.pow(costs[site], -power));
        double won = Arrays.stream(all)
                .filter(site -> site < firstCompetitor)
                .mapToDouble(draw)
                .sum();
        return won == 0 ? 0 : won / Arrays.stream(all).mapToDouble(draw).sum();
    }

    @ParameterizedTest
    @ValueSource(ints = 1)
    void provesTheBestCandidatesForAnArea(int seed) {
        Random random = new Random(seed);
        Placer placer = Placer.of(Demand.rectangle(20, 15))
                .withObjective(Objective.MARKET)
                .withCandidates(scatter(random, 5).stream()
                        .map(at -> new Coordinate(at.x, 0.75 * at.y))
                        .toList())
                .withCompetitors(scatter(random, 2))
                .withDistancePower(1 + seed % 3)
                .withThreads(1);
        double best = subsets(5, 2)
                .mapToDouble(open -> placer.scoreCandidates(open).goalValue())
                .max()
                .orElseThrow();

        Placement found = placer.place(2);

        assertThat(found.goalValue()).isCloseTo(best, within(ROUNDING));
        assertThat(found.isOptimal()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void freeSitesBeatThoseAtThePointsAndStayUnderTheirBound(int seed) {
        Random random = new Random(31L * seed + 7);
        List<Coordinate> points = scatter(random, 6 + seed % 9);
        Demand anywhere =
                Demand.weighted(points, random.doubles(points.size(), 1, 9).toArray());
        Demand demand = seed % 3 == 2
                ? anywhere.within(new GeometryFactory()
                        .createPoint(new Coordinate(10, 10))
                        .buffer(8, 3))
                : anywhere;
        Placer placer = Placer.of(demand)
                .withObjective(Objective.MARKET)
                .withCompetitors(List.of(points.get(0), new Coordinate(7.5, 11.5)))
                .withAttraction(0.25 * (1 + seed % 7))
                .withDistancePower(0.5 * (1 + (seed + 3) % 5))
                .withThreads(1);
        int count = 1 + seed % 4;
        List<Coordinate> own = points.stream().filter(demand::covers).toList();
        List<Coordinate> grid = IntStream.range(0, 121)
                .mapToObj(at -> new Coordinate(2 * (at % 11), 2 * (at / 11)))
                .filter(demand::covers)
                .toList();

        Placement found = placer.place(count);

        assertThat(found.points()).hasSize(count).allMatch(demand::covers);
        if (own.size() >= count) {
            assertThat(found.goalValue())
                    .isGreaterThanOrEqualTo(
                            placer.withCandidates(own).place(count).goalValue() - ROUNDING);
        }
        double onGrid = placer.withCandidates(grid).place(count).goalValue();
        assertThat(found.goalValue()).isGreaterThanOrEqualTo(0.995 * onGrid);
        assertThat(found.goalBound().orElseThrow()).isGreaterThanOrEqualTo(Math.max(onGrid, found.goalValue()));
    }

    /** Anywhere but exactly on the point, they would win nothing of it. */
    @Test
    void freeSitesJoinACompetitorOnAHeavyPoint() {
        Coordinate town = new Coordinate(Math.PI, Math.E);

        Placement found = Placer.of(Demand.weighted(List.of(town, new Coordinate(9, 9)), new double[] {100, 1}))
                .withObjective(Objective.MARKET)
                .withCompetitors(List.of(town))
                .place(3);

        assertThat(found.points()).containsExactly(town, town, town);
        assertThat(found.goalValue()).isCloseTo(0.75, within(ROUNDING));
    }
}
