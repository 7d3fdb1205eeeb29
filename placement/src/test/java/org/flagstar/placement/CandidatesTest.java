package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.locationtech.jts.geom.Coordinate;

/** Every goal among candidates, against all choices of them. */
class CandidatesTest {
    private static final double REACH = 3;

    private record Case(List<Coordinate> points, double[] weights, List<Coordinate> lots, List<Coordinate> fixed) {
        /** On a coarse grid for even seeds, so that there are ties and repeats. */
        static Case of(int seed) {
            Random random = new Random(seed);
            Supplier<Coordinate> spot = () -> seed % 2 == 0
                    ? new Coordinate(random.nextInt(10), random.nextInt(10))
                    : new Coordinate(10 * random.nextDouble(), 10 * random.nextDouble());
            return new Case(
                    Stream.generate(spot).limit(25).toList(),
                    random.ints(25, 0, 9).asDoubleStream().toArray(),
                    Stream.generate(spot).distinct().limit(10).toList(),
                    Stream.generate(spot).limit(seed % 3).toList());
        }

        Placer placer() {
            return Placer.of(Demand.weighted(points, weights))
                    .withCandidates(lots)
                    .withFixed(fixed)
                    .withReach(REACH)
                    .withEffort(0.2);
        }

        Stream<Served> choices(int count) {
            return IntStream.range(0, 1 << lots.size())
                    .filter(mask -> Integer.bitCount(mask) == count)
                    .mapToObj(mask -> by(IntStream.range(0, lots.size())
                            .filter(lot -> (mask >> lot & 1) == 1)
                            .mapToObj(lots::get)
                            .toList()));
        }

        Served by(List<Coordinate> sites) {
            return Served.of(
                    points,
                    weights,
                    Stream.concat(sites.stream(), fixed.stream()).toList(),
                    REACH);
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theMeanIsLeastAndItsBoundHolds(int seed) {
        Case job = Case.of(seed);
        int count = 1 + seed % 4;
        double least = job.choices(count).mapToDouble(Served::mean).min().orElseThrow();

        assertThat(job.placer().place(count).score().lowerBound().orElseThrow()).isLessThanOrEqualTo(least);
        Placement proven = job.placer().withProof().place(count);
        assertThat(job.lots).containsAll(proven.points());
        assertThat(job.by(proven.points()).mean()).isCloseTo(least, within(1e-12));
        assertThat(proven.isOptimal()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theFarthestIsLeastAndThenTheMean(int seed) {
        Case job = Case.of(seed);
        Served best = job.choices(3)
                .min(Comparator.comparingDouble(Served::farthest).thenComparingDouble(Served::mean))
                .orElseThrow();

        Placement found =
                job.placer().withObjective(Objective.FARTHEST).withProof().place(3);

        assertThat(job.by(found.points()).farthest()).isEqualTo(best.farthest());
        assertThat(found.score().meanDistance()).isCloseTo(best.mean(), within(1e-12));
        assertThat(found.goalBound().orElseThrow()).isCloseTo(best.farthest(), within(1e-8));
        assertThat(found.isOptimal()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theCoverageIsGreatestAndThenTheMeanLeast(int seed) {
        Case job = Case.of(seed);
        Served best = job.choices(2)
                .min(Comparator.comparingDouble(Served::covered).reversed().thenComparingDouble(Served::mean))
                .orElseThrow();

        Placement found =
                job.placer().withObjective(Objective.COVERAGE).withProof().place(2);

        assertThat(found.covered().orElseThrow()).isCloseTo(best.covered(), within(1e-12));
        assertThat(job.by(found.points()).mean()).isCloseTo(best.mean(), within(1e-12));
        assertThat(found.isOptimal()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aShareTakesTheFewestOrElseAllThatCanBeReached(int seed) {
        Case job = Case.of(seed);
        double share = seed < 6 ? 0.7 : 1;
        double reachable = Math.min(share, job.by(job.lots).covered());
        int fewest = IntStream.rangeClosed(0, 10)
                .filter(count -> job.choices(count).anyMatch(served -> served.covered() >= reachable))
                .findFirst()
                .orElseThrow();

        Placement found = job.placer().withProof().cover(share);

        assertThat(found.points()).hasSize(fewest);
        assertThat(job.by(found.points()).covered()).isGreaterThanOrEqualTo(reachable);
    }

    @Test
    void anAreaGetsTheCandidatesThatScoreBestOnItself() {
        Demand field = Demand.rectangle(10, 10);
        List<Coordinate> lots = Case.of(1).lots;
        double least = lots.stream()
                .flatMapToDouble(one ->
                        lots.stream().mapToDouble(other -> BruteForce.meanDistance(List.of(one, other), 10, 10)))
                .min()
                .orElseThrow();

        Score score = Placer.of(field).withCandidates(lots).place(2).score();

        assertThat(score.meanDistance()).isCloseTo(least, within(1e-9));
        assertThat(score.lowerBound().orElseThrow()).isLessThanOrEqualTo(least + 1e-12);
    }

    @ParameterizedTest
    @EnumSource(
            value = Objective.class,
            names = {"MEAN", "FARTHEST", "COVERAGE"})
    void threadsChangeNothing(Objective objective) {
        Random random = new Random(1);
        List<Coordinate> points = Stream.generate(() -> new Coordinate(random.nextInt(40), random.nextInt(40)))
                .limit(150)
                .toList();
        Placer placer = Placer.of(Demand.weighted(points, random.doubles(150).toArray()))
                .withCandidates(points)
                .withReach(6)
                .withObjective(objective)
                .withEffort(0.05);

        assertThat(placer.withThreads(3).place(9).points())
                .isEqualTo(placer.withThreads(1).place(9).points());
    }
}
