package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

/** Cover by several sites, for the most weight and for the fewest sites. */
class BackupCoverTest {
    private static final List<Coordinate> LINE =
            List.of(new Coordinate(0, 0), new Coordinate(10, 0), new Coordinate(20, 0), new Coordinate(100, 0));

    private static Placer twice(Demand demand, double reach) {
        return Placer.of(demand).withReach(reach).withCoverTimes(2).withThreads(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void candidatesAreAsGoodAsExhaustiveSearch(int seed) {
        SmallDecision decision = new SmallDecision(seed, Objective.COVERAGE, 12, 7).withCoverTimes();
        if (seed % 2 == 0) {
            decision.withFixed();
        }
        decision.verifyPlace(seed);
        decision.verifyCover(seed % 3 == 0 ? 1 : 0.4);
    }

    @Test
    void tooFewSitesToCoverAnythingHaveTheShortestMean() {
        Placement found = twice(Demand.weighted(LINE, new double[] {1, 1, 1, 4}), 10)
                .withObjective(Objective.COVERAGE)
                .place(1);

        assertThat(found.points()).containsExactly(LINE.get(3));
        assertThat(found.goalBound()).hasValue(0);
    }

    @Test
    void freeSitesStandTogetherWhereThatCoversMost() {
        Placer placer = twice(Demand.weighted(LINE, new double[] {1, 1, 1, 2}), 10);
        Placement most = placer.withObjective(Objective.COVERAGE).place(2);

        assertThat(most.points()).containsExactly(LINE.get(1), LINE.get(1));
        assertThat(most.isOptimal()).isTrue();
        assertThat(placer.cover(1).points()).hasSize(4);
        assertThat(placer.withFixed(List.of(new Coordinate(105, 0))).cover(1).points())
                .hasSize(3);
    }

    @Test
    void aSpareSiteShortensTheMeanWithoutLosingTheCover() {
        Placement found = twice(Demand.weighted(LINE, new double[] {3, 3, 3, 1}), 10)
                .withCandidates(List.of(
                        new Coordinate(10, 0), new Coordinate(10, 0), new Coordinate(0, 0), new Coordinate(80, 0)))
                .withObjective(Objective.COVERAGE)
                .place(3);

        assertThat(found.chosenCandidates()).containsExactly(0, 1, 3);
    }

    @Test
    void pairsOfDiscsThatFitInAnAreaAreOptimal() {
        Placement found = twice(Demand.rectangle(1, 1), 0.05)
                .withObjective(Objective.COVERAGE)
                .withEffort(0.01)
                .place(4);

        assertThat(found.goalValue()).isCloseTo(2 * Math.PI * 0.05 * 0.05, within(1e-8));
        assertThat(found.goalBound().orElseThrow()).isCloseTo(found.goalValue(), within(1e-8));
    }
}
