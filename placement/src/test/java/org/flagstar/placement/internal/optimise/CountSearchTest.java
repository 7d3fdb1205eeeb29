package org.flagstar.placement.internal.optimise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountSearchTest {
    private final IntList tried = new IntList();

    private IntFunction<CountSearch.Outcome> succeedingFrom(int least, double estimate) {
        return count -> {
            tried.add(count);
            return (count >= least ? CountSearch.Outcome.success(count) : CountSearch.Outcome.failure())
                    .withEstimate(estimate);
        };
    }

    @ParameterizedTest
    @CsvSource({"1, 1, NaN", "700, 1, NaN", "700, 900, NaN", "700, 600, 700", "700, 600, 5000", "1000, 3, NaN"})
    void findsTheThresholdInFewTrials(int threshold, int first, double estimate) {
        assertThat(new CountSearch(1, first, 1000).narrow(succeedingFrom(threshold, estimate), 0, () -> false))
                .hasValue(threshold);
        assertThat(tried.size()).isLessThanOrEqualTo(25);
    }

    @Test
    void findsNothingIfTheGreatestCountFails() {
        assertThat(new CountSearch(1, 1, 50).narrow(succeedingFrom(51, Double.NaN), 0, () -> false))
                .isEmpty();
        assertThat(tried.get(tried.size() - 1)).isEqualTo(50);
    }

    @Test
    void endsAtTheFirstSuccessAfterAStop() {
        assertThat(new CountSearch(1, 100, 999).narrow(succeedingFrom(130, 101), 0, () -> true))
                .hasValue(150);
    }

    @Test
    void triesAFailedCountAgainOnceTheBracketHasClosed() {
        CountSearch search = CountSearch.below(10, 1);
        assertThat(search.step(succeedingFrom(10, Double.NaN))).isFalse();
        assertThat(search.step(succeedingFrom(5, Double.NaN))).isTrue();
        assertThat(search.narrow(succeedingFrom(5, Double.NaN), 0, () -> false)).hasValue(5);
    }
}
