package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;

class StipplerTest {
    private static final float[] BANDS = {1, 0.05f, 0.6f, 0, 0.2f, 0.9f, 0.1f, 0.4f};
    private static final int BAND_WIDTH = 25;
    private static final int WIDTH = BANDS.length * BAND_WIDTH;
    private static final int HEIGHT = 90;

    private static Stippler ofBands() {
        float[] darkness = new float[WIDTH * HEIGHT];
        for (int pixel = 0; pixel < darkness.length; pixel++) {
            darkness[pixel] = BANDS[pixel % WIDTH / BAND_WIDTH];
        }
        return Stippler.of(WIDTH, darkness);
    }

    private static void assertTone(Stipple dots, DoubleUnaryOperator inkOfDarkness) {
        double[] ink = IntStream.range(0, BANDS.length)
                .mapToDouble(band -> inkOfDarkness.applyAsDouble(BANDS[band]))
                .toArray();
        double all = Arrays.stream(ink).sum();
        int count = dots.points().size();
        double[] shares = new double[BANDS.length];
        dots.points().forEach(dot -> shares[(int) dot.x / BAND_WIDTH] += 1.0 / count);
        for (int band = 0; band < BANDS.length; band++) {
            assertThat(shares[band]).isCloseTo(ink[band] / all, within(ink[band] == 0 ? 0 : 0.01));
        }
        assertThat(count * Math.PI / 4 * dots.dotSize() * dots.dotSize())
                .isCloseTo(all * BAND_WIDTH * HEIGHT, within(0.01));
    }

    @Test
    void eachBandHasItsShareOfTheInkAndWhiteHasNone() {
        assertTone(ofBands().place(1500), darkness -> darkness);
        assertTone(ofBands().withGamma(2).place(1500), darkness -> darkness * darkness);
        assertTone(ofBands().withGamma(0.5).inverted().place(1500), darkness -> Math.sqrt(1 - darkness));
    }

    @Test
    void dotsOnEvenGreyKeepTheirDistance() {
        float[] grey = new float[100 * 100];
        Arrays.fill(grey, 0.3f);
        List<Coordinate> dots = List.copyOf(Stippler.of(100, grey).place(400).points());
        for (Coordinate dot : dots) {
            assertThat(dots).filteredOn(other -> other.distance(dot) < 3).hasSize(1);
        }
    }

    @Test
    void dotsStayOnAThinLine() {
        float[] ring = new float[200 * 200];
        for (int pixel = 0; pixel < ring.length; pixel++) {
            ring[pixel] = Math.abs(Math.hypot(pixel % 200 - 100, Math.floorDiv(pixel, 200) - 100) - 80) < 0.6 ? 1 : 0;
        }
        assertThat(Stippler.of(200, ring).place(12).points())
                .hasSize(12)
                .allMatch(dot -> ring[((int) dot.y) * 200 + (int) dot.x] > 0);
    }

    @Test
    void theWalkHasTheSameDotsOnAnyNumberOfThreads() {
        Stipple rows = ofBands().withThreads(1).place(300);
        Stipple walk = ofBands().withThreads(3).inWalkingOrder().place(300);
        assertThat(walk.points()).containsExactlyInAnyOrderElementsOf(rows.points());
        assertThat(walk.pathLength()).isLessThan(rows.pathLength() / 5);
        assertThat(ofBands().withSeed(1).place(300).points()).isNotEqualTo(rows.points());
    }

    @Test
    void badPixelsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Stippler.of(2, new float[4]).place(1))
                .withMessageContaining("all white");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Stippler.of(2, new float[3]).place(1))
                .withMessageContaining("rows");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Stippler.of(1, new float[] {2}).place(1))
                .withMessageContaining("from 0 to 1");
    }
}
