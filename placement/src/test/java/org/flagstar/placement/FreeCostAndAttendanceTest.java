package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;

/** The least cost and the most attendance, for sites that may go anywhere. */
class FreeCostAndAttendanceTest {
    /** Two triangles with sides of 1, far apart. The middle of one is 1/√3 from each of its corners. */
    private static final List<Coordinate> TRIANGLES = Stream.of(0, 100)
            .flatMap(x ->
                    Stream.of(new Coordinate(x, 0), new Coordinate(x + 1, 0), new Coordinate(x + 0.5, Math.sqrt(0.75))))
            .toList();

    private static Placer ofTriangles() {
        return Placer.of(Demand.weighted(TRIANGLES, new double[] {1, 1, 1, 1, 1, 1}))
                .withEffort(0.1);
    }

    @Test
    void theCheapestCountIsNotThatAmongThePoints() {
        // Sites on all three corners cost 2.7, and one on a corner 2.9, but one in the middle only 0.9 + √3.
        Placement found = ofTriangles()
                .withObjective(Objective.COST)
                .withSiteCost(0.9)
                .withProof()
                .placeCheapest();

        assertThat(found.points()).hasSize(2);
        assertThat(found.goalValue()).isCloseTo(2 * (0.9 + Math.sqrt(3)), within(1e-8));
        assertThat(found.goalBound().orElseThrow()).isBetween(0.99 * found.goalValue(), found.goalValue());
    }

    @Test
    void noSiteIsAddedWhereNonePays() {
        Placement found = ofTriangles()
                .withFixed(List.of(TRIANGLES.get(0), TRIANGLES.get(3)))
                .withObjective(Objective.COST)
                .withSiteCost(5)
                .placeCheapest();

        assertThat(found.points()).isEmpty();
        assertThat(found.goalValue()).isCloseTo(4, within(1e-12));
        assertThat(found.isOptimal()).isTrue();
    }

    @Test
    void demandBeyondTheReachDoesNotPull() {
        Placement found = ofTriangles()
                .withObjective(Objective.ATTENDANCE)
                .withReach(2)
                .withProof()
                .place(1);

        assertThat(found.goalValue()).isCloseTo((3 - Math.sqrt(3) / 2) / 6, within(1e-9));
        assertThat(found.goalBound().orElseThrow()).isBetween(found.goalValue(), 1.001 * found.goalValue());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void freeSitesBeatThoseAtThePointsAndOnAGrid(int seed) {
        Random random = new Random(seed);
        List<Coordinate> points = Stream.generate(
                        () -> new Coordinate(10 * random.nextDouble(), 10 * random.nextDouble()))
                .limit(25)
                .toList();
        List<Coordinate> grid = IntStream.range(0, 121)
                .mapToObj(at -> new Coordinate(at % 11, Math.floor(at / 11.0)))
                .toList();
        Demand anywhere = Demand.weighted(points, random.doubles(25, 1, 9).toArray());
        Demand demand =
                seed % 2 == 0 ? anywhere : anywhere.within(new GeometryFactory().toGeometry(new Envelope(2, 7, 1, 8)));
        Placer placer = Placer.of(demand)
                .withFixed(seed > 2 ? List.of(new Coordinate(3.5, 3.5)) : List.of())
                .withEffort(0.1);
        Placer cost = placer.withObjective(Objective.COST).withSiteCost(20);
        Placer attendance = placer.withObjective(Objective.ATTENDANCE).withReach(3);

        Placement cheapest = cost.placeCheapest();
        Placement attended = attendance.place(3);

        assertThat(cheapest.points()).allMatch(demand::covers);
        assertThat(attended.points()).hasSize(3).allMatch(demand::covers);
        for (List<Coordinate> candidates : List.of(points, grid)) {
            assertThat(cost.withCandidates(candidates).placeCheapest().goalValue())
                    .isGreaterThanOrEqualTo(cheapest.goalValue() - 1e-9);
            assertThat(attendance.withCandidates(candidates).place(3).goalValue())
                    .isLessThanOrEqualTo(attended.goalValue() + 1e-12);
        }
        assertThat(cheapest.goalBound().orElseThrow()).isBetween(0.7 * cheapest.goalValue(), cheapest.goalValue());
        assertThat(attended.goalBound().orElseThrow()).isBetween(attended.goalValue(), 1.3 * attended.goalValue());
    }

    @Test
    void anAreaGetsTheCheapestCountOfARange() {
        Placer placer = Placer.of(Demand.rectangle(10, 10))
                .withObjective(Objective.COST)
                .withSiteCost(12)
                .withEffort(0.1);
        double least = placer.placeEach(4, 10).stream()
                .mapToDouble(Placement::goalValue)
                .min()
                .orElseThrow();

        Placement found = placer.placeCheapest();

        assertThat(found.goalValue()).isCloseTo(least, within(1e-9));
        assertThat(found.goalBound().orElseThrow()).isBetween(0.95 * least, least);
    }

    @Test
    void discsThatFitInAnAreaAreOptimal() {
        Placement found = Placer.of(Demand.rectangle(10, 10))
                .withObjective(Objective.ATTENDANCE)
                .withReach(1)
                .withEffort(0.1)
                .place(3);

        assertThat(found.goalValue()).isCloseTo(Math.PI / 100, within(1e-9));
        assertThat(found.isOptimal()).isTrue();
    }

    @Test
    void aShortReachGoesToTheDensestPixelAndNotToTheMedian() {
        Demand raster = Demand.raster(new Envelope(0, 50, 0, 10), 5, new float[] {2, 2, 2, 2, 3});

        Placement found = Placer.of(raster)
                .withObjective(Objective.ATTENDANCE)
                .withReach(4)
                .withEffort(0.1)
                .place(1);

        assertThat(found.goalValue()).isCloseTo(0.03 * Math.PI * 16 / 3 / 11, within(1e-5));
    }

    @Test
    void sitesThatAreTooCheapToCountAreRefused() {
        Placer placer = Placer.of(Demand.rectangle(10, 10)).withObjective(Objective.COST);

        assertThatThrownBy(() -> placer.withSiteCost(0).placeCheapest())
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining("cost nothing");
        assertThatThrownBy(() -> placer.withSiteCost(1e-12).placeCheapest())
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining("so cheap");
    }

    @Test
    void anAreaThatIsNoDiscGetsATightBoundUnasked() {
        Placement found = Placer.of(Demand.rectangle(20, 1))
                .withEffort(0.1)
                .withObjective(Objective.COST)
                .withSiteCost(20)
                .placeCheapest();

        assertThat(found.goalBound().orElseThrow()).isBetween(0.95 * found.goalValue(), found.goalValue());
    }

    @Test
    void manySitesHaveABoundToo() {
        List<Coordinate> pairs = IntStream.range(0, 202)
                .mapToObj(point -> new Coordinate(50 * (point - point % 2), point % 2))
                .toList();

        Placement found = Placer.of(Demand.weighted(
                        pairs, pairs.stream().mapToDouble(point -> 1).toArray()))
                .withEffort(0.01)
                .withObjective(Objective.COST)
                .withSiteCost(2)
                .placeCheapest();

        assertThat(found.goalBound().orElseThrow()).isBetween(250.0, 303.0);
    }
}
