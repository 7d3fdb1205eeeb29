package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.algorithm.MinimumBoundingCircle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/** The farthest distance, coverage and the fewest sites, for sites that may go anywhere. */
class FreeGoalsTest {
    private static final int POINTS = 8;
    private static final int ALL = (1 << POINTS) - 1;
    private static final double REACH = 2;

    private record Case(List<Coordinate> points, double[] weights) {
        static Case of(int seed) {
            Random random = new Random(seed);
            return new Case(
                    Stream.generate(() -> new Coordinate(10 * random.nextDouble(), 10 * random.nextDouble()))
                            .limit(POINTS)
                            .toList(),
                    random.ints(POINTS, 1, 9).asDoubleStream().toArray());
        }

        Placer placer() {
            return Placer.of(Demand.weighted(points, weights))
                    .withReach(REACH)
                    .withEffort(0.2)
                    .withProof();
        }

        /** For each subset of the points, the least radius of so many circles that hold it. */
        double[] radii(int circles) {
            double[] one = new double[ALL + 1];
            for (int subset = 1; subset <= ALL; subset++) {
                Coordinate[] members = members(subset).mapToObj(points::get).toArray(Coordinate[]::new);
                one[subset] = new MinimumBoundingCircle(new GeometryFactory().createMultiPointFromCoords(members))
                        .getRadius();
            }
            double[] least = one.clone();
            for (int more = 1; more < circles; more++) {
                for (int subset = ALL; subset > 0; subset--) {
                    for (int part = subset; part > 0; part = (part - 1) & subset) {
                        least[subset] = Math.min(least[subset], Math.max(one[part], least[subset & ~part]));
                    }
                }
            }
            return least;
        }

        double mostCovered(int circles) {
            double[] radii = radii(circles);
            return IntStream.rangeClosed(0, ALL)
                            .filter(subset -> radii[subset] <= REACH)
                            .mapToDouble(subset -> members(subset)
                                    .mapToDouble(row -> weights[row])
                                    .sum())
                            .max()
                            .orElseThrow()
                    / Arrays.stream(weights).sum();
        }

        private static IntStream members(int subset) {
            return IntStream.range(0, POINTS).filter(row -> (subset >> row & 1) == 1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void pointsGetWhatExhaustiveSearchGives(int seed) {
        Case job = Case.of(seed);
        int count = 1 + seed % 3;

        Placement centres = job.placer().withObjective(Objective.FARTHEST).place(count);
        double radius = job.radii(count)[ALL];
        assertThat(Served.of(job.points, job.weights, centres.points(), REACH).farthest())
                .isCloseTo(radius, within(1e-7));
        assertThat(centres.goalBound().orElseThrow()).isBetween(radius - 1e-6, radius + 1e-12);

        Placement most = job.placer().withObjective(Objective.COVERAGE).place(count);
        assertThat(Served.of(job.points, job.weights, most.points(), REACH).covered())
                .isCloseTo(job.mostCovered(count), within(1e-12));
        assertThat(most.isOptimal()).isTrue();

        int fewest = IntStream.rangeClosed(1, POINTS)
                .filter(circles -> job.mostCovered(circles) >= 0.8)
                .findFirst()
                .orElseThrow();
        assertThat(job.placer().cover(0.8).points()).hasSize(fewest);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theShareHoldsForTheRoundedPoints(int decimals) {
        Case job = Case.of(decimals);

        Placement found = job.placer().withDecimals(decimals).cover(1);

        assertThat(Served.of(job.points, job.weights, found.points(), REACH).covered())
                .isEqualTo(1);
        assertThat(found.covered()).hasValue(1);
    }

    /** The radii are the proven ones that Melissen (1997) lists. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POLYGON ((0 0, 1 0, 1 1, 0 1, 0 0))                  | 3 | 0.5038911093
            POLYGON ((0 0, 1 0, 1 1, 0 1, 0 0))                  | 5 | 0.3261605840
            POLYGON ((0 0, 1 0, 0.5 0.8660254037844386, 0 0))    | 6 | 0.1924500897
            """)
    void areasGetTheirThinnestCoverings(String wkt, int count, double radius) throws ParseException {
        Placement found = Placer.of(Demand.uniform(new WKTReader().read(wkt)))
                .withObjective(Objective.FARTHEST)
                .withEffort(0.3)
                .place(count);

        assertThat(found.score().maxDistance()).isCloseTo(radius, within(1e-7));
        assertThat(found.goalBound().orElseThrow()).isLessThanOrEqualTo(radius);
    }

    @Test
    void discsThatFitAreKeptApartAndTheFewestAreFound() {
        Placer strip = Placer.of(Demand.rectangle(7, 2)).withEffort(0.2);

        assertThat(strip.withReach(1)
                        .withObjective(Objective.COVERAGE)
                        .place(3)
                        .covered()
                        .orElseThrow())
                .isCloseTo(3 * Math.PI / 14, within(1e-7));
        // A disc of this radius covers 2.4 of the strip's length.
        Placement all = strip.withReach(Math.hypot(1, 1.2)).cover(1);
        assertThat(all.points()).hasSize(3);
        assertThat(all.covered()).hasValue(1);
    }

    @ParameterizedTest
    @EnumSource(
            value = Objective.class,
            names = {"MEAN", "FARTHEST", "COVERAGE"})
    void aRangeNeverGetsWorse(Objective objective) {
        List<Placement> runs = Placer.of(Demand.rectangle(3, 2))
                .withReach(0.6)
                .withObjective(objective)
                .withEffort(0.001)
                .placeEach(2, 9);

        assertThat(runs).extracting(run -> run.points().size()).containsExactly(2, 3, 4, 5, 6, 7, 8, 9);
        assertThat(runs.stream()
                        .mapToDouble(run -> switch (objective) {
                            case MEAN -> -run.score().meanDistance();
                            case FARTHEST -> -run.score().maxDistance();
                            default -> run.covered().orElseThrow();
                        })
                        .toArray())
                .isSorted();
    }
}
