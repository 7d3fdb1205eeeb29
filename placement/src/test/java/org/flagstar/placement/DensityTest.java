package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

class DensityTest {
    private static final GeometryFactory FACTORY = new GeometryFactory();
    private static final int COLUMNS = 7;
    private static final int ROWS = 5;

    private static Geometry box(double x, double y, double width, double height) {
        return FACTORY.toGeometry(new Envelope(x, x + width, y, y + height));
    }

    private static List<Coordinate> sites(Random random) {
        return Stream.generate(() -> new Coordinate(9 * random.nextDouble() - 1, 7 * random.nextDouble() - 1))
                .limit(6)
                .toList();
    }

    private static double mean(List<Geometry> boxes, double[] weights, List<Coordinate> sites) {
        double total = 0;
        for (int at = 0; at < weights.length; at++) {
            Envelope box = boxes.get(at).getEnvelopeInternal();
            List<Coordinate> moved = sites.stream()
                    .map(site -> new Coordinate(site.x - box.getMinX(), site.y - box.getMinY()))
                    .toList();
            total += weights[at] * BruteForce.meanDistance(moved, box.getWidth(), box.getHeight());
        }
        return total / Arrays.stream(weights).sum();
    }

    private static List<Geometry> overlappingBoxes(Random random) {
        return Stream.generate(() -> box(
                        6 * random.nextDouble(),
                        4 * random.nextDouble(),
                        0.1 + 2 * random.nextDouble(),
                        0.1 + 2 * random.nextDouble()))
                .limit(12)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void polygonsScoreTheSumOfTheirOwnScores(int seed) {
        Random random = new Random(seed);
        List<Geometry> boxes = overlappingBoxes(random);
        double[] weights = random.ints(12, 0, 1000).asDoubleStream().toArray();
        List<Coordinate> sites = sites(random);

        assertThat(Demand.weightedAreas(boxes, weights).score(sites).meanDistance())
                .isCloseTo(mean(boxes, weights, sites), within(1e-10));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aRasterScoresAsItsSquaresDo(int seed) {
        Random random = new Random(seed);
        List<Geometry> cells = new ArrayList<>();
        float[] counts = new float[COLUMNS * ROWS];
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                counts[cells.size()] = Math.max(0, random.nextInt(-3, 10));
                cells.add(box(column, ROWS - 1 - row, 1, 1));
            }
        }
        double[] weights = IntStream.range(0, counts.length)
                .mapToDouble(cell -> counts[cell])
                .toArray();
        List<Coordinate> sites = sites(random);

        assertThat(Demand.raster(new Envelope(0, COLUMNS, 0, ROWS), COLUMNS, counts)
                        .score(sites)
                        .meanDistance())
                .isCloseTo(mean(cells, weights, sites), within(1e-10));
    }

    @Test
    void equalDensitiesGiveThePlainRegionsBestPoints() {
        Demand halves = Demand.weightedAreas(List.of(box(0, 0, 0.4, 1), box(0.4, 0, 1, 1)), new double[] {4, 10});

        assertThat(Placer.of(halves).place(5).score().meanDistance()).isCloseTo(0.206166797945, within(1e-8));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theAnswerIsNoWorseThanOnCentresAndItsBoundHolds(int seed) {
        Random random = new Random(seed);
        List<Geometry> boxes = overlappingBoxes(random);
        double[] weights =
                random.doubles(12).map(share -> Math.pow(1000, share)).toArray();
        Demand density = Demand.weightedAreas(boxes, weights);
        Demand centres = Demand.weighted(
                boxes.stream().map(box -> box.getCentroid().getCoordinate()).toList(), weights);

        Score score =
                Placer.of(density).withEffort(0.05).withProof().place(seed + 1).score();

        assertThat(score.meanDistance())
                .isLessThanOrEqualTo(density.score(Placer.of(centres)
                                .withEffort(0.05)
                                .place(seed + 1)
                                .points())
                        .meanDistance());
        assertThat(score.gap().orElseThrow()).isBetween(0.0, 0.1);
    }

    @Test
    void aRegionConfinesTheSitesAndNotTheDemand() {
        Demand demand =
                Demand.weightedAreas(List.of(box(0, 0, 2, 2)), new double[] {1}).within(box(5, -3, 1, 9));

        assertThat(Placer.of(demand).withDecimals(3).withEffort(0.05).place(1).points())
                .containsExactly(new Coordinate(5, 1));
    }
}
