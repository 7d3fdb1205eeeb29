package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Coordinate;

class SpacingTest {
    private static final List<Coordinate> ROW = IntStream.rangeClosed(1, 5)
            .mapToObj(at -> new Coordinate(at / 10.0, 0))
            .toList();

    private static double leastDistance(List<Coordinate> sites) {
        return IntStream.range(1, sites.size())
                .mapToDouble(site -> sites.subList(0, site).stream()
                        .mapToDouble(sites.get(site)::distance)
                        .min()
                        .orElseThrow())
                .min()
                .orElseThrow();
    }

    private static List<Coordinate> town(int count) {
        Random random = new Random(count);
        return Stream.generate(() -> new Coordinate(random.nextGaussian(), random.nextGaussian()))
                .limit(count)
                .toList();
    }

    private static Placer serving(List<Coordinate> points) {
        return Placer.of(Demand.weighted(
                        points, points.stream().mapToDouble(point -> 1).toArray()))
                .withThreads(1)
                .withEffort(0.1);
    }

    @ParameterizedTest
    @EnumSource(Objective.class)
    void candidatesEqualExhaustiveSearch(Objective objective) {
        new SmallDecision(1, objective, 10, 9)
                .withSpacing()
                .withFixed()
                .withOwnValues()
                .verifyPlace(3);
        new SmallDecision(4, objective, 10, 9).withSpacing().withStatuses().verifyPlace(4);
    }

    @Test
    void countsThatAreChosenEqualExhaustiveSearch() {
        new SmallDecision(2, Objective.COST, 10, 9).withSpacing().verifyCheapest();
        new SmallDecision(2, Objective.COVERAGE, 10, 9).withSpacing().verifyCover(1);
    }

    @Test
    void cliquesProveWhatTheBoundWithoutTheSpacingCannot() {
        Placer placer = serving(town(60)).withCandidates(town(40));
        Placement spaced = placer.withSpacing(1.5).withProof().place(6);
        assertThat(leastDistance(spaced.points())).isGreaterThanOrEqualTo(1.5);
        assertThat(spaced.isOptimal()).isTrue();
        assertThat(spaced.goalValue()).isGreaterThan(1.02 * placer.place(6).goalValue());
    }

    @Test
    void exactlyTheSpacingIsAllowedDespiteRounding() {
        Placer placer = serving(ROW).withCandidates(ROW).withSpacing(0.2);
        assertThat(placer.place(3).chosenCandidates()).containsExactly(0, 2, 4);
        assertThatThrownBy(() -> placer.place(4))
                .hasMessage("the spacing leaves no room for 4 sites; 3 of the candidates can keep it");
    }

    @Test
    void scoredSitesThatBreakItAreNeverOptimal() {
        Placer placer = serving(ROW).withCandidates(ROW);
        assertThat(placer.score(ROW).isOptimal()).isTrue();
        assertThat(placer.withSpacing(0.15).score(ROW).isOptimal()).isFalse();
    }

    @Test
    void aSpacingThatDoesNotBindChangesNothing() {
        Placer placer = serving(town(30));
        assertThat(placer.withSpacing(0.01).place(3).points())
                .isEqualTo(placer.place(3).points());
    }

    @Test
    void freeSitesKeepItFromFixedOnesAndBeatTheDemandsOwnPoints() {
        Coordinate fixed = new Coordinate(0.1, 0.2);
        Placer placer = serving(town(30)).withFixed(List.of(fixed)).withSpacing(1.6);
        Placement free = placer.place(3);
        assertThat(leastDistance(Stream.concat(free.points().stream(), Stream.of(fixed))
                        .distinct()
                        .toList()))
                .isGreaterThanOrEqualTo(1.6);
        assertThat(free.goalValue())
                .isLessThan(placer.withCandidates(town(30)).place(3).goalValue());
    }

    @Test
    void aSquareHoldsNineAtHalfItsSideButNotTwelve() {
        Placer placer =
                Placer.of(Demand.rectangle(1, 1)).withThreads(1).withEffort(0.1).withSpacing(0.5);
        assertThat(leastDistance(placer.place(9).points())).isEqualTo(0.5);
        assertThatThrownBy(() -> placer.place(12))
                .hasMessageStartingWith("the spacing leaves no room for 12 sites")
                .hasMessageContaining("% of the spacing would work");
    }
}
