package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.flagstar.placement.SiteStatus.KEEP;
import static org.flagstar.placement.SiteStatus.NEVER;
import static org.flagstar.placement.SiteStatus.NEW;
import static org.flagstar.placement.SiteStatus.OPEN;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Coordinate;

class TodayTest {

    private static List<Coordinate> row(double... xs) {
        return Arrays.stream(xs).mapToObj(x -> new Coordinate(x, 0.5)).toList();
    }

    /** Weights of 1, 2, 4 and 8 at 0, 10, 20 and 30. */
    private static Placer among(List<Coordinate> candidates, SiteStatus... statuses) {
        return Placer.of(Demand.weighted(row(0, 10, 20, 30), new double[] {1, 2, 4, 8}))
                .withCandidates(candidates)
                .withCandidateStatuses(List.of(statuses))
                .withThreads(1);
    }

    @ParameterizedTest
    @EnumSource(Objective.class)
    void statusesGiveWhatAnExhaustiveSearchDoes(Objective objective) {
        for (int seed = 0; seed < 4; seed++) {
            new SmallDecision(seed, objective, 8, 6)
                    .withOwnValues()
                    .withStatuses()
                    .verifyPlace(1 + seed);
        }
    }

    @Test
    void aPlanThatBreaksTheStatusesIsScoredButNeverOptimal() {
        Placer placer = among(row(0, 15, 30), KEEP, NEW, NEVER)
                .withObjective(Objective.COVERAGE)
                .withReach(20)
                .withProof();

        assertThat(placer.scoreCandidates(0, 1).isOptimal()).isTrue();
        assertThat(placer.scoreCandidates(1).covered()).hasValue(1);
        assertThat(placer.scoreCandidates(1).isOptimal()).isFalse();
        assertThat(placer.scoreCandidates(0, 1, 2).isOptimal()).isFalse();
    }

    @Test
    void theCountIncludesTheKeptSitesAndARangeSkipsCountsBelowThem() {
        Placer placer = among(row(0, 10, 20, 30), KEEP, KEEP, NEW, NEVER);

        assertThat(placer.placeEach(0, 3))
                .extracting(Placement::chosenCandidates)
                .containsExactly(new int[] {0, 1}, new int[] {0, 1, 2});
        assertThatThrownBy(() -> placer.place(1)).hasMessageContaining("the 2 that must stay open");
        assertThat(placer.withReach(10).cover(1).goalBound()).hasValue(3);
    }

    @Test
    void aSearchedAssignmentIsRenumberedAroundTheKeptSites() {
        Placement found = among(row(0, 30), KEEP, NEW).withCapacity(8).place(2);

        assertThat(found.assignedSites()).containsExactly(0, 0, 0, 1);
        assertThat(found.today().orElseThrow().unservedWeight()).isEqualTo(7);
    }

    @Test
    void sitesWithoutOneThatMustStayGetNoBound() {
        Placement scored = among(row(0, 30), KEEP, NEW).withProof().scoreCandidates(1);

        assertThat(scored.score().lowerBound()).isEmpty();
        assertThat(scored.closedCandidates()).containsExactly(0);
    }

    @Test
    void tiesGoToTheSitesThatAreOpenToday() {
        assertThat(among(row(30, 30, 0), NEW, OPEN, OPEN).place(1).chosenCandidates())
                .containsExactly(1);

        // Any site from 0 to 10 covers the first two points, and any from 20 to 30 the others.
        Placement cover =
                among(row(10, 30, 1, 99), NEW, NEW, OPEN, OPEN).withReach(10).cover(1);
        assertThat(cover.openedCandidates()).containsExactly(1);
        assertThat(cover.closedCandidates()).containsExactly(3);
    }

    @Test
    void theMovedWeightIsThatWhichHasAnotherSite() {
        Placement found = among(row(0, 12, 30), KEEP, OPEN, NEW).place(2);

        assertThat(found.today().orElseThrow().goalValue()).isCloseTo((2 * 2 + 4 * 8 + 8 * 18) / 15.0, within(1e-12));
        assertThat(found.movedWeight()).hasValue(14);
        assertThat(among(row(0), NEW).place(1).today()).isEmpty();
    }

    @Test
    void anAreaMovesWhereTheCellsOfTheSitesThatStayDoNotOverlap() {
        Placer strip = Placer.of(Demand.rectangle(3, 1)).withThreads(1);

        // The first site's cell ends at 0.8 today, and at 1.5 afterwards.
        Placer listed = strip.withCandidates(row(0.5, 1.1, 2.5)).withCandidateStatuses(List.of(KEEP, OPEN, NEW));
        assertThat(listed.scoreCandidates(0, 2).movedWeight().orElseThrow()).isCloseTo(2.2, within(1e-9));
        // Halves become thirds, so the first site keeps 1 and the second 0.5.
        Placer equal = strip.withFixed(row(0.5, 1.5)).withEqualShares();
        assertThat(equal.score(row(2.5)).movedWeight().orElseThrow()).isCloseTo(1.5, within(1e-6));
    }
}
