package org.flagstar.gis.internal.job.coordinates;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

class DegreeLikenessTest {
    private static final GeometryFactory SHAPES = new GeometryFactory();

    private static boolean isLikely(List<? extends Geometry> shapes) {
        List<Feature> rows =
                shapes.stream().map(shape -> Feature.of(1, List.of(), shape)).toList();
        return DegreeLikeness.of(Layer.of("points", null, List.of(), rows)).isLikely();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            0,     1,     0,    1,    false
            0,     100,   0,    100,  false
            0,     100,   0,    50,   false
            -50,   50,    -50,  50,   false
            -150,  150,   -80,  80,   false
            40,    60,    40,   60,   false
            500,   501,   20,   21,   false
            -0.3,  0.1,   51.4, 51.6, true
            3.2,   3.5,   6.4,  6.7,  true
            7,     18,    37,   46,   true
            -124,  -68,   25,   49,   true
            114,   153,   -38,  -12,  true
            """)
    void randomPointsInABox(double west, double east, double south, double north, boolean areDegrees) {
        Random random = new Random(1);
        for (int count : new int[] {20, 60, 2000}) {
            assertThat(isLikely(IntStream.range(0, count)
                            .mapToObj(row -> SHAPES.createPoint(
                                    new Coordinate(random.nextDouble(west, east), random.nextDouble(south, north))))
                            .toList()))
                    .as("%d points", count)
                    .isEqualTo(areDegrees);
        }
    }

    @Test
    void aDrawnCircleIsPlanar() {
        assertThat(isLikely(List.of(SHAPES.createPoint(new Coordinate(70, 20)).buffer(10))))
                .isFalse();
    }
}
