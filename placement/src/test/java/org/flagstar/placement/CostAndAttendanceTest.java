package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

/** The least cost and the most attendance among candidates, without limits on the loads. */
class CostAndAttendanceTest {
    private static final double NO_WAY = Double.POSITIVE_INFINITY;

    @Test
    void smallProblemsEqualExhaustiveSearch() {
        for (int seed = 0; seed < 12; seed++) {
            for (Objective objective : List.of(Objective.COST, Objective.ATTENDANCE)) {
                SmallDecision decision = new SmallDecision(seed, objective, 15, 7).withOwnValues();
                if (seed % 2 == 0) {
                    decision.withFixed();
                }
                decision.verifyPlace(1 + seed % 6);
                if (objective == Objective.COST) {
                    decision.verifyCheapest();
                }
            }
        }
    }

    @Test
    void aVeryDearSiteOpensIfItAloneCanServeSomeWeight() {
        Placement found = cheapest(new double[][] {{1, 2, NO_WAY}, {NO_WAY, NO_WAY, 1}}, 5, 1, 1e12);

        assertThat(found.chosenCandidates()).containsExactly(1, 2);
        assertThat(found.unservedWeight()).isZero();
        assertThat(found.isOptimal()).isTrue();
    }

    @Test
    void travelDecidesAmongSitesWhoseCostsDwarfIt() {
        Placement found = cheapest(new double[][] {{3e-3, 2e-3, 1e-3}, {1e-3, 1e-3, 3e-3}}, 1e15, 1e15, 1e15);

        assertThat(found.chosenCandidates()).containsExactly(1);
    }

    @Test
    void aSiteThatServesNobodyStaysClosedHoweverCheapItIs() {
        Placement found = cheapest(new double[][] {{1e6, 2e6, 3e6}, {3e6, 2e6, 1e6}}, 0, 0, 1e-12);

        assertThat(found.chosenCandidates()).containsExactly(0, 2);
    }

    @Test
    void noSiteIsAddedIfTheFixedOnesAreCheapest() {
        Placer placer = Placer.of(Demand.ofCosts(new double[][] {{4, 1}, {2, 3}}, new double[] {1, 1}))
                .withObjective(Objective.COST)
                .withCandidateCosts(new double[] {10, 4});

        assertThat(placer.withFixedCandidates(0).placeCheapest().goalValue()).isEqualTo(16);
        assertThat(placer.withFixedCandidates(0, 1).placeCheapest().goalBound()).hasValue(17);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2})
    void sitesThatAddNoAttendanceShortenTheMean(double reach) {
        double[][] costs = {{90, 1, 80, 70}, {60, 50, 40, 5}};
        Placement found = Placer.of(Demand.ofCosts(costs, new double[] {1, 1}))
                .withObjective(Objective.ATTENDANCE)
                .withReach(reach)
                .place(2);

        assertThat(found.chosenCandidates()).containsExactly(1, 3);
        assertThat(found.isOptimal()).isTrue();
    }

    /** The reach is so short that patches of the whole area would be far wider than it. */
    @Test
    void attendanceInAnAreaPrefersDiscsThatAreWhole() {
        List<Coordinate> lots = Stream.of(0.0, 0.9, 500.0, 500.5, 700.0)
                .map(x -> new Coordinate(x, 500))
                .toList();
        Placement found = Placer.of(Demand.rectangle(1000, 1000))
                .withCandidates(lots)
                .withObjective(Objective.ATTENDANCE)
                .withReach(1)
                .withEffort(0.1)
                .place(2);

        double twoCones = 2 * Math.PI / 3 / 1e6;
        assertThat(found.chosenCandidates()).contains(4).containsAnyOf(2, 3);
        assertThat(found.goalValue()).isCloseTo(twoCones, within(1e-4 * twoCones));
        assertThat(found.goalBound().orElseThrow()).isBetween(twoCones * (1 - 1e-9), 1.1 * twoCones);
    }

    @Test
    void theBoundForAnAreaHoldsForEveryChoice() {
        Random random = new Random(1);
        Placer placer = Placer.of(Demand.rectangle(30, 20))
                .withCandidates(
                        Stream.generate(() -> new Coordinate(30 * random.nextDouble(), 20 * random.nextDouble()))
                                .limit(5)
                                .toList())
                .withObjective(Objective.COST)
                .withRate(0.5)
                .withCandidateCosts(random.doubles(5, 100, 400).toArray());
        double least = IntStream.range(1, 1 << 5)
                .mapToObj(set -> IntStream.range(0, 5)
                        .filter(site -> (set >> site & 1) == 1)
                        .toArray())
                .mapToDouble(sites -> placer.scoreCandidates(sites).goalValue())
                .min()
                .orElseThrow();

        Placement found = placer.placeCheapest();

        assertThat(found.goalValue()).isCloseTo(least, within(1e-9));
        assertThat(found.goalBound().orElseThrow()).isBetween(0.99 * least, least);
    }

    private static Placement cheapest(double[][] costs, double... siteCosts) {
        double[] weights = DoubleStream.generate(() -> 1).limit(costs.length).toArray();
        return Placer.of(Demand.ofCosts(costs, weights))
                .withObjective(Objective.COST)
                .withCandidateCosts(siteCosts)
                .placeCheapest();
    }

    @Test
    void aRangeKeepsTheSitesThatServeMoreThoughFewerAttend() {
        double[][] costs = {{0, 8, 8}, {9, 1, 17}, {9, 17, 1}, {17, 9, 25}, {17, 25, 9}};
        Placer placer = Placer.of(Demand.ofCosts(costs, new double[] {100, 5, 5, 1, 1}))
                .withObjective(Objective.ATTENDANCE)
                .withReach(0.5)
                .withMaxDistance(10);

        Placement two = placer.placeEach(1, 2).get(1);

        assertThat(two.chosenCandidates()).containsExactly(1, 2);
        assertThat(two.goalBound().orElseThrow()).isGreaterThanOrEqualTo(two.goalValue());
    }
}
