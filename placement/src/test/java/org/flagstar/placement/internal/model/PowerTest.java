package org.flagstar.placement.internal.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PowerTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.5, 1, 1.73, 2, 9.9})
    void agreesWithTheLibrary(double exponent) {
        Power power = new Power(exponent);

        new Random(1)
                .doubles(500, -60, 60)
                .map(Math::exp)
                .forEach(base -> assertThat(power.of(base) / StrictMath.pow(base, exponent))
                        .isCloseTo(1, within(1e-14)));
        assertThat(power.of(0)).isZero();
        assertThat(power.of(1)).isOne();
        assertThat(power.of(Double.POSITIVE_INFINITY)).isInfinite();
    }
}
