package org.flagstar.placement.internal.discrete.interchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.flagstar.placement.Towns;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.Tables;
import org.flagstar.placement.internal.optimise.Rng;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterchangeTest {
    @ParameterizedTest
    @CsvSource({"200, 20, 0, Infinity", "2000, 300, 5, Infinity", "10000, 20, 1, Infinity", "500, 25, 2, 900"})
    void theStateIsConsistentAfterEverySwapAndUndo(int rows, int count, int fixed, double cutoff) {
        CostTable table = Tables.median(Towns.of(rows, rows, 4 * count), count, fixed, cutoff)
                .table();
        Interchange state = new Interchange(
                LocationModel.median(table), IntStream.range(0, count).toArray());
        Rng rng = new Rng(rows, 0);
        double first = state.value();

        for (int move = 0; move < 40; move++) {
            int in = rng.nextInt(table.candidates);
            if (!state.isOpen(in)) {
                int[] before = state.openCandidates();
                state.commit();
                state.swap(state.openAt(rng.nextInt(count)), in);
                assertThat(state.isConsistent()).isTrue();
                state.descendNearby(() -> false);
                assertThat(state.isConsistent()).isTrue();
                if (move % 2 == 1) {
                    state.undo();
                    assertThat(state.isConsistent()).isTrue();
                    assertThat(state.openCandidates()).isEqualTo(before);
                }
            }
        }

        assertThat(state.value()).isLessThan(first);
    }
}
