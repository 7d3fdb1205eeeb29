package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** The objectives about a radius, for weighted polygons and rasters. */
class DensityCoverageTest {
    private static final Geometry LAND = Shapes.blob(50, 50, 40, 0.2, 3, 30);
    private static final int SIDE = 40;
    private static final Demand TOWNS = Demand.raster(new Envelope(0, SIDE, 0, SIDE), SIDE, towns());

    /** Hills of weight on a thin and broken background. */
    private static float[] towns() {
        Random random = new Random(5);
        float[] cells = new float[SIDE * SIDE];
        for (int town = 0; town < 25; town++) {
            int x = random.nextInt(SIDE);
            int y = random.nextInt(SIDE);
            for (int cell = 0; cell < cells.length; cell++) {
                int squared = (cell % SIDE - x) * (cell % SIDE - x) + (cell / SIDE - y) * (cell / SIDE - y);
                cells[cell] += (10f + town * town) / (1 + squared * squared);
            }
        }
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = random.nextInt(6) == 0 ? 0 : cells[cell] + 1;
        }
        return cells;
    }

    private static Placer quick(Demand demand) {
        return Placer.of(demand).withEffort(0.02);
    }

    private static double reachFor(int count) {
        return Math.sqrt(LAND.getArea() / count / 3);
    }

    /** The share that some sites cover, with one more that is far from all demand. */
    private static double covered(List<Coordinate> sites, double reach) {
        return Placer.of(TOWNS)
                .withFixed(sites)
                .withCandidates(List.of(new Coordinate(-100, -100)))
                .withReach(reach)
                .place(1)
                .covered()
                .orElseThrow();
    }

    private static List<Coordinate> lattice(double step) {
        List<Coordinate> points = new ArrayList<>();
        for (int row = 0; (row - 0.5) * step * Math.sqrt(0.75) < SIDE; row++) {
            for (double x = row % 2 * step / 2; x - step / 2 < SIDE; x += step) {
                points.add(new Coordinate(x, row * step * Math.sqrt(0.75)));
            }
        }
        return points;
    }

    /** Picks again and again the point that covers the most of what is left, judged on 16 samples of each cell. */
    private static List<Coordinate> greedy(List<Coordinate> points, int count, double reach) {
        float[] cells = towns();
        int side = 4 * SIDE;
        double[] left = new double[side * side];
        Arrays.setAll(left, at -> cells[at / side / 4 * SIDE + at % side / 4]);
        List<int[]> discs = points.stream()
                .map(point -> IntStream.range(0, left.length)
                        .filter(at -> point.distance(sample(at % side, at / side)) <= reach)
                        .toArray())
                .toList();
        List<Coordinate> picks = new ArrayList<>();
        while (picks.size() < count) {
            double[] gains = discs.stream()
                    .mapToDouble(disc ->
                            Arrays.stream(disc).mapToDouble(at -> left[at]).sum())
                    .toArray();
            int best = IntStream.range(0, gains.length)
                    .reduce((a, b) -> gains[b] > gains[a] ? b : a)
                    .orElseThrow();
            Arrays.stream(discs.get(best)).forEach(at -> left[at] = 0);
            picks.add(points.get(best));
        }
        return picks;
    }

    /** A raster's first row is at the top. */
    private static Coordinate sample(int column, int row) {
        return new Coordinate((column + 0.5) / 4, SIDE - (row + 0.5) / 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 300})
    void aPolygonIsServedAlikeAsRegionAndAsDemand(int count) {
        double reach = reachFor(count);
        List<ToDoubleFunction<Placer>> objectives = List.of(
                placer -> placer.place(count).score().meanDistance(),
                placer -> placer.withObjective(Objective.FARTHEST)
                        .place(count)
                        .score()
                        .maxDistance(),
                placer -> placer.withObjective(Objective.COVERAGE)
                        .place(count)
                        .covered()
                        .orElseThrow(),
                placer -> placer.cover(0.9).points().size());
        Demand asDemand = Demand.weightedAreas(List.of(LAND), new double[] {7}).within(LAND);

        for (ToDoubleFunction<Placer> objective : objectives) {
            assertThat(objective.applyAsDouble(quick(asDemand).withReach(reach)))
                    .isCloseTo(
                            objective.applyAsDouble(quick(Demand.uniform(LAND)).withReach(reach)), withinPercentage(1));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 100})
    void aNearlyEvenDensityIsCoveredAsWellAsItsArea(int count) {
        Geometry west = LAND.intersection(Shapes.box(0, 0, 50, 100));
        Geometry east = LAND.difference(west);
        Demand halves =
                Demand.weightedAreas(List.of(west, east), new double[] {west.getArea(), 1.001 * east.getArea()});
        ToDoubleFunction<Demand> share = demand -> quick(demand)
                .withObjective(Objective.COVERAGE)
                .withReach(reachFor(count))
                .place(count)
                .covered()
                .orElseThrow();

        assertThat(share.applyAsDouble(halves.within(LAND)))
                .isCloseTo(share.applyAsDouble(Demand.uniform(LAND)), withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({"20, 3", "150, 1.5"})
    void aRasterIsCoveredBetterThanGreedilyOrByALattice(int count, double reach) {
        double found = quick(TOWNS)
                .withObjective(Objective.COVERAGE)
                .withReach(reach)
                .place(count)
                .covered()
                .orElseThrow();

        assertThat(found).isGreaterThan(covered(greedy(lattice(1.2), count, reach), reach));
        assertThat(found).isGreaterThan(covered(greedy(lattice(Math.sqrt(3) * reach), count, reach), reach));
    }

    @Test
    void aRasterNeedsFewerSitesAndAShorterRadiusThanALattice() {
        List<Coordinate> lattice = lattice(Math.sqrt(3) * 4);
        Placement all = quick(TOWNS).withReach(4).cover(1);
        Placement most = quick(TOWNS).withReach(4).cover(0.95);
        Placement centres = quick(TOWNS).withObjective(Objective.FARTHEST).place(lattice.size());

        assertThat(all.score().maxDistance()).isLessThanOrEqualTo(4);
        assertThat(all.points()).hasSizeLessThanOrEqualTo(lattice.size());
        assertThat(most.covered().orElseThrow()).isGreaterThanOrEqualTo(0.95);
        assertThat(covered(greedy(lattice, most.points().size(), 4), 4)).isLessThan(0.95);
        assertThat(centres.score().maxDistance())
                .isLessThan(TOWNS.score(lattice).maxDistance());
        assertThat(centres.goalBound().orElseThrow()).isLessThan(centres.score().maxDistance());
    }

    @Test
    void spareSitesShortenTheMean() {
        Placement found =
                quick(TOWNS).withObjective(Objective.COVERAGE).withReach(15).place(25);

        assertThat(found.covered()).hasValue(1);
        assertThat(found.score().meanDistance())
                .isCloseTo(quick(TOWNS).place(25).score().meanDistance(), withinPercentage(2));
    }

    @Test
    void threadsChangeNothing() {
        Placer placer = quick(TOWNS).withReach(2.6).withFixed(List.of(new Coordinate(9, 9)));

        assertThat(placer.withThreads(3).cover(0.9).points())
                .isEqualTo(placer.withThreads(1).cover(0.9).points());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.9, 1})
    void aStoppedRunStillCoversTheShare(double share) {
        Placement found = Placer.of(TOWNS).withReach(2).cover(share, new Monitor() {
            @Override
            public boolean shouldStop() {
                return true;
            }
        });

        assertThat(found.isComplete()).isFalse();
        assertThat(found.covered().orElseThrow()).isGreaterThanOrEqualTo(share);
    }

    @Test
    void sitesStayInARegionThatCannotReachTheShare() {
        Demand confined = TOWNS.within(Shapes.box(0, 0, 8, 8));

        for (Placement found : List.of(
                quick(confined).withReach(4).cover(0.9),
                quick(confined).withObjective(Objective.FARTHEST).place(6),
                quick(confined).withObjective(Objective.COVERAGE).withReach(4).place(20))) {
            assertThat(found.points()).isNotEmpty().allMatch(confined::covers);
        }
    }
}
