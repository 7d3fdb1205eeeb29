package org.flagstar.gis.internal.job.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.TopologyException;

class FeatureLoopTest {
    private static final int COUNT = 10_000;

    private final RunLog log = new RunLog(Set.of());
    private final Layer layer = Layer.of(
            "fields",
            null,
            List.of(),
            IntStream.rangeClosed(1, COUNT)
                    .mapToObj(number -> Feature.of(number, List.of(), null))
                    .toList());

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void resultsNotesAndSkipsComeInOrder(int threads) throws InputException {
        Thread caller = Thread.currentThread();
        List<Double> fractions = new ArrayList<>();
        List<Integer> results = new FeatureLoop(layer, layer.source(), log, threads)
                .map(
                        layer.features(),
                        Optional::of,
                        (feature, notes) -> {
                            if (feature.number() % 4000 == 0) {
                                throw NoteCode.BAD_GEOMETRY.refusal("is bad");
                            }
                            if (feature.number() % 4500 == 0) {
                                notes.accept(NoteCode.REPAIRED.note("was mended"));
                            }
                            return feature.number();
                        },
                        fraction -> {
                            assertThat(Thread.currentThread()).isSameAs(caller);
                            fractions.add(fraction);
                        });
        assertThat(results)
                .isEqualTo(IntStream.rangeClosed(1, COUNT)
                        .filter(number -> number % 4000 != 0)
                        .boxed()
                        .toList());
        assertThat(log.notes())
                .map(Note::message)
                .containsExactly("fields: feature 4500: was mended", "fields: feature 9000: was mended");
        assertThat(log.skipped())
                .map(Note::message)
                .containsExactly("fields: feature 4000: is bad", "fields: feature 8000: is bad");
        assertThat(fractions).isSorted().endsWith(1.0);
    }

    static Stream<Throwable> faults() {
        return Stream.of(new IllegalArgumentException("a bug"), new TopologyException("a bug"), new OutOfMemoryError());
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultOfOursEndsTheRunAndIsBlamedOnNoFeature(Throwable fault) {
        assertThatThrownBy(() -> new FeatureLoop(layer, layer.source(), log, 3)
                        .map(layer.features(), Optional::of, (feature, notes) -> {
                            if (feature.number() == 50 && fault instanceof Error error) {
                                throw error;
                            }
                            if (feature.number() == 50) {
                                throw (RuntimeException) fault;
                            }
                            return feature;
                        }))
                .isSameAs(fault);
        assertThat(log.skipped()).isEmpty();
    }
}
