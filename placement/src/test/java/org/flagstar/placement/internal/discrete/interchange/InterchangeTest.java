package org.flagstar.placement.internal.discrete.interchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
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

    @ParameterizedTest
    @CsvSource({"0, Infinity", "2, Infinity", "0, 400"})
    void theStateIsConsistentWhenSitesOpenAndClose(int fixed, double cap) {
        CostTable table = Tables.median(Towns.of(1, 300, 40), 40 - fixed, fixed, Double.POSITIVE_INFINITY)
                .table();
        Rng rng = new Rng(fixed, 0);
        double travel = table.total(new int[] {0}).cost();
        double[] costs = new double[table.columns];
        Arrays.setAll(costs, column -> column < table.candidates ? 0.01 * travel * rng.nextDouble() : 0);
        LocationModel model = LocationModel.median(Double.isFinite(cap) ? table.cappedAt(cap) : table)
                .withOpeningCosts(costs, fixed > 0 ? 0 : 1);
        Interchange state = new Interchange(model, new int[] {0});
        for (int move = 0; move < 40; move++) {
            int column = rng.nextInt(table.candidates);
            int[] before = state.openCandidates();
            state.commit();
            if (!state.isOpen(column)) {
                state.swap(Interchange.NONE, column);
            } else if (state.canClose()) {
                state.swap(column, Interchange.NONE);
            }
            assertThat(state.isConsistent()).isTrue();
            state.descend(() -> false);
            assertThat(state.isConsistent()).isTrue();
            if (move % 2 == 1) {
                state.undo();
                assertThat(state.openCandidates()).isEqualTo(before);
            }
        }
        assertThat(state.count()).isBetween(2, table.candidates - 1);
    }
}
