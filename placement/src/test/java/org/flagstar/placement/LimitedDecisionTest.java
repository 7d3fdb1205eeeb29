package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;

/** The least cost and the most attendance with capacities, minimum loads and a maximum distance. */
class LimitedDecisionTest {
    private static final double NO_WAY = Double.POSITIVE_INFINITY;

    private static List<Coordinate> onAxis(double... xs) {
        return Arrays.stream(xs).mapToObj(x -> new Coordinate(x, 0)).toList();
    }

    private static Placer cheapest(Demand demand) {
        return Placer.of(demand).withObjective(Objective.COST).withThreads(1);
    }

    /** A count of 0 is free. */
    @ParameterizedTest
    @CsvSource({
        "COST, capacity, 0",
        "COST, capacity minimum fixed, 0",
        "COST, minimum, 2",
        "COST, distance, 0",
        "COST, distance fixed, 1",
        "COST, capacity distance, 2",
        "ATTENDANCE, capacity, 2",
        "ATTENDANCE, capacity minimum, 2",
        "ATTENDANCE, distance, 2"
    })
    void equalsExhaustiveSearch(Objective objective, String terms, int count) {
        SmallDecision decision = new SmallDecision(terms.length(), objective, 5, 4).withOwnValues();
        decision = terms.contains("capacity") ? decision.withCapacity() : decision;
        decision = terms.contains("minimum") ? decision.withMinLoad() : decision;
        decision = terms.contains("distance") ? decision.withMaxDistance() : decision;
        decision = terms.contains("fixed") ? decision.withFixed() : decision;
        if (count == 0) {
            decision.verifyCheapest();
        } else {
            decision.verifyPlace(count);
        }
    }

    @Test
    void aPointBeyondTheReachGetsOnlyTheRoomThatIsLeft() {
        Placement scored = Placer.of(Demand.weighted(onAxis(5, 20, 30), new double[] {4, 9, 5}))
                .withObjective(Objective.ATTENDANCE)
                .withReach(10)
                .withCapacity(9)
                .score(onAxis(0));

        assertThat(scored.assignedSites()).containsExactly(0, -1, 0);
        assertThat(scored.goalValue()).isCloseTo(2.0 / 18, within(1e-12));
    }

    @Test
    void aFreeCountIsRefusedIfTooFewSitesLackCapacityAndMoreLackLoad() {
        Placer placer = cheapest(Demand.weighted(onAxis(0, 1, 2, 3), new double[] {25, 25, 25, 25}))
                .withSiteCost(1);

        assertThatThrownBy(placer.withMinLoad(60).withCapacity(70)::placeCheapest)
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining(
                        "20 less than the sites' minimum loads of 120; fewer sites have too little capacity");
        assertThat(placer.withMinLoad(50).withCapacity(70).placeCheapest().loads())
                .containsExactly(50.0, 50.0);
    }

    @Test
    void theCostOfAFixedSiteIsInTheValueAndInTheBound() {
        Placement found = cheapest(Demand.ofCosts(new double[][] {{1, 9, 9}, {8, 4, 2}}, new double[] {1, 1}))
                .withCandidateCosts(new double[] {1000, 20, 30})
                .withFixedCandidates(0)
                .withMaxDistance(5)
                .placeCheapest();

        assertThat(found.chosenCandidates()).containsExactly(1);
        assertThat(found.goalValue()).isEqualTo(1025);
        assertThat(found.isOptimal()).isTrue();
    }

    @Test
    void sitesThatCanServeNothingAreTheCheapest() {
        Placement found = cheapest(Demand.ofCosts(new double[][] {{5, NO_WAY, 17}}, new double[] {5}))
                .withCandidateCosts(new double[] {123, 31, 39})
                .withCapacity(3)
                .withMaxDistance(14)
                .place(2);

        assertThat(found.chosenCandidates()).containsExactly(1, 2);
    }

    /**
     * Without the limit, one site at 15 costs 120. Two are needed, and can serve the middle point for no less than 5.
     */
    @Test
    void freeSitesAreBoundedByTheCountThatTheCapacityForces() {
        Placement found = cheapest(Demand.weighted(onAxis(0, 15, 20), new double[] {1, 1, 1}))
                .withSiteCost(100)
                .withCapacity(2)
                .placeCheapest();

        assertThat(found.goalValue()).isCloseTo(205, within(1e-6));
        assertThat(found.goalBound().orElseThrow()).isBetween(150.0, 205.0);
    }
}
