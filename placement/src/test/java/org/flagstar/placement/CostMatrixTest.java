package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Coordinate;

/** Demand that has costs in place of coordinates, held to exhaustive search. */
class CostMatrixTest {
    private static final int ROWS = 40;
    private static final int COLUMNS = 12;
    private static final double REACH = 25;
    private static final double[][] MINUTES = {{4, 20, 9}, {15, 3, 8}, {30, 12, 7}};
    private static final double[] PEOPLE = {5, 2, 1};

    @ParameterizedTest
    @EnumSource(
            value = Objective.class,
            names = {"MEAN", "FARTHEST", "COVERAGE"})
    void theChosenColumnsAreThoseOfExhaustiveSearch(Objective objective) {
        for (int seed = 0; seed < 5; seed++) {
            Random random = new Random(seed);
            double[][] costs = new double[ROWS][];
            Arrays.setAll(costs, row -> random.doubles(COLUMNS, 1, 100).toArray());
            double[] weights = random.doubles(ROWS, 1, 9).toArray();
            Placer placer = Placer.of(Demand.ofCosts(costs, weights))
                    .withObjective(objective)
                    .withReach(REACH)
                    .withFixedCandidates(7)
                    .withProof()
                    .withEffort(0.1);

            Placement found = placer.place(3);

            double best = IntStream.range(0, 1 << COLUMNS)
                    .filter(open -> Integer.bitCount(open) == 4 && (open & 1 << 7) != 0)
                    .mapToDouble(open -> valueOf(objective, costs, weights, open))
                    .min()
                    .orElseThrow();
            int open = Arrays.stream(found.chosenCandidates())
                            .map(column -> 1 << column)
                            .sum()
                    | 1 << 7;
            assertThat(Integer.bitCount(open)).isEqualTo(4);
            assertThat(valueOf(objective, costs, weights, open)).isCloseTo(best, within(1e-9));
            assertThat(found.isOptimal()).isTrue();
            assertThat(placer.scoreCandidates(found.chosenCandidates()).score().maxDistance())
                    .isEqualTo(found.score().maxDistance());
        }
    }

    /** What is to be least. */
    private static double valueOf(Objective objective, double[][] costs, double[] weights, int open) {
        double value = 0;
        for (int row = 0; row < ROWS; row++) {
            double[] own = costs[row];
            double cost = IntStream.range(0, COLUMNS)
                    .filter(column -> (open >> column & 1) != 0)
                    .mapToDouble(column -> own[column])
                    .min()
                    .orElseThrow();
            value = switch (objective) {
                case MEAN -> value + weights[row] * cost;
                case FARTHEST -> Math.max(value, cost);
                default -> value + (cost > REACH ? weights[row] : 0);
            };
        }
        return value;
    }

    @Test
    void anAnswerSaysWhoGoesWhere() {
        Placement two = Placer.of(Demand.ofCosts(MINUTES, PEOPLE)).place(2);

        assertThat(two.chosenCandidates()).containsExactly(0, 1);
        assertThat(two.assignedSites()).containsExactly(0, 1, 1);
        assertThat(two.assignedDistances()).containsExactly(4, 3, 12);
        assertThat(two.loads()).containsExactly(5.0, 3.0);
        assertThat(two.score().meanDistance()).isEqualTo(38.0 / 8);
        assertThat(two.points()).isEmpty();
    }

    @Test
    void capacitiesAndLoadsApplyInAnyOrder() {
        Demand demand = Demand.ofCosts(MINUTES, PEOPLE).withLoads(new double[] {1, 1, 1});
        double[] capacities = {2, 1, 0};

        Placement placed = Placer.of(demand)
                .withFixedCandidates(1)
                .withCandidateCapacities(capacities)
                .place(1);
        Placement scored = Placer.of(demand).withCandidateCapacities(capacities).scoreCandidates(1, 2);

        assertThat(placed.chosenCandidates()).containsExactly(0);
        assertThat(placed.assignedSites()).containsExactly(0, 1, 0);
        assertThat(placed.loads()).containsExactly(2.0, 1.0);
        assertThat(scored.assignedSites()).containsExactly(0, -1, -1);
        assertThat(scored.unservedWeight()).isEqualTo(3);
    }

    @Test
    void aFunctionIsCalledOnceForEachPairAndInfinityMeansNoWay() {
        AtomicInteger calls = new AtomicInteger();
        Demand demand = Demand.ofCosts(
                (row, column) -> {
                    calls.incrementAndGet();
                    return row == 2 ? Double.POSITIVE_INFINITY : MINUTES[row][column];
                },
                3,
                PEOPLE);

        Placement one = Placer.of(demand).place(1);

        assertThat(calls).hasValue(9);
        assertThat(one.chosenCandidates()).containsExactly(0);
        assertThat(one.assignedSites()).containsExactly(0, 0, -1);
        assertThat(one.unservedWeight()).isEqualTo(1);
    }

    @Test
    void badCostsIndicesAndCoordinatesAreRefused() {
        Placer placer = Placer.of(Demand.ofCosts(MINUTES, PEOPLE));

        for (double bad : new double[] {-1, Double.NaN, 1e16, Double.NEGATIVE_INFINITY}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Demand.ofCosts(new double[][] {{1, bad}}, new double[] {1}))
                    .withMessageContaining("demand 0 and candidate 1");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Demand.ofCosts(new double[][] {{1, 2}, {1}}, new double[] {1, 1}))
                .withMessageContaining("a column for each");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> placer.scoreCandidates(3))
                .withMessageContaining("from 0 to 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> placer.withFixedCandidates(1).scoreCandidates(0, 1))
                .withMessageContaining("named twice");
        assertThatIllegalStateException().isThrownBy(() -> placer.score(List.of(new Coordinate(0, 0))));
    }

    @Test
    void sitesBelowTheirMinimumLoadAreNotOptimal() {
        Placer placer = Placer.of(Demand.ofCosts(new double[][] {{0, 8}}, new double[] {3}))
                .withObjective(Objective.FARTHEST)
                .withMinLoad(1);

        assertThat(placer.scoreCandidates(0).isOptimal()).isTrue();
        assertThat(placer.scoreCandidates(0, 1).isOptimal()).isFalse();
    }

    @Test
    void aCoverWithNothingInReachHasNoSites() {
        Placement none = Placer.of(Demand.ofCosts(MINUTES, PEOPLE)).withReach(1).cover(1);

        assertThat(none.covered()).hasValue(0);
        assertThat(none.loads()).isEmpty();
        assertThat(none.assignedSites()).containsExactly(-1, -1, -1);
    }

    @Test
    void aShareThatCapacitiesRuleOutTakesNoNeedlessSites() {
        // The heavy point is within reach only of the second site, which has no room for it.
        double[][] costs = {{10, 50, 10, 10}, {50, 10, 50, 50}};
        Placement found = Placer.of(Demand.ofCosts(costs, new double[] {1, 8}))
                .withCandidateCapacities(new double[] {9, 7, 9, 9})
                .withReach(20)
                .cover(1);

        assertThat(found.covered().orElseThrow()).isCloseTo(1.0 / 9, within(1e-12));
        assertThat(found.chosenCandidates()).hasSize(1);
    }

    @Test
    void aShareToCoverIsOfAllTheWeightWhereSomeHasNoWay() {
        double none = Double.POSITIVE_INFINITY;
        // The fixed site covers 60% of all the weight, which is 75% of what has a way to any site.
        double[][] costs = {{5, none}, {50, 5}, {none, none}};
        Placement found = Placer.of(Demand.ofCosts(costs, new double[] {6, 2, 2}))
                .withFixedCandidates(0)
                .withReach(10)
                .cover(0.7);

        assertThat(found.chosenCandidates()).containsExactly(1);
        assertThat(found.isOptimal()).isTrue();
    }

    @Test
    void minimumLoadsThatRuleAShareOutLeaveWhatFewerSitesCover() {
        double[][] costs = {{5, 50, 50}, {50, 5, 50}, {50, 50, 5}};
        Placement found = Placer.of(Demand.ofCosts(costs, new double[] {4, 2, 1}))
                .withMinLoad(6)
                .withReach(10)
                .cover(1);

        assertThat(found.chosenCandidates()).containsExactly(0);
    }
}
