package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Capacities where some pairs have no way, so that sites could keep them by reaching little of the demand. */
class SparseCapacityTest {
    private static final double NO_WAY = Double.POSITIVE_INFINITY;

    @Test
    void aSiteThatTurnsSomeAwayBeatsOneThatReachesFew() {
        Demand demand = Demand.ofCosts(new double[][] {{1, 1}, {1, NO_WAY}}, new double[] {1, 4});

        Placement found =
                Placer.of(demand).withCandidateCapacities(new double[] {4, 9}).place(1);

        assertThat(found.chosenCandidates()).containsExactly(0);
        assertThat(found.unservedWeight()).isEqualTo(1);
    }

    @Test
    void anAnswerServesAsMuchAsExhaustiveSearchDoes() {
        int answers = 0;
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            double[][] costs = new double[6][];
            Arrays.setAll(
                    costs,
                    row -> random.doubles(4)
                            .map(cost -> cost < 0.45 ? NO_WAY : cost)
                            .toArray());
            double[] weights = random.ints(6, 1, 9).asDoubleStream().toArray();
            double[] capacities = random.ints(4, 6, 20).asDoubleStream().toArray();
            Placement found;
            try {
                found = Placer.of(Demand.ofCosts(costs, weights))
                        .withCandidateCapacities(capacities)
                        .withEffort(0.1)
                        .place(2);
            } catch (RefusalException refusal) {
                assertThat(refusal.note().code()).isEqualTo(NoteCode.OVER_CAPACITY);
                continue;
            }
            double most = IntStream.range(0, 16)
                    .filter(open -> Integer.bitCount(open) == 2)
                    .mapToDouble(open -> mostServed(costs, weights, capacities, open, 0))
                    .max()
                    .orElseThrow();
            assertThat(Arrays.stream(weights).sum() - found.unservedWeight())
                    .as("seed %d", seed)
                    .isEqualTo(most);
            answers++;
        }
        assertThat(answers).isGreaterThan(10);
    }

    private static double mostServed(double[][] costs, double[] weights, double[] room, int open, int row) {
        if (row == weights.length) {
            return 0;
        }
        double most = mostServed(costs, weights, room, open, row + 1);
        for (int site = 0; site < room.length; site++) {
            if ((open >> site & 1) != 0 && costs[row][site] < NO_WAY && weights[row] <= room[site]) {
                room[site] -= weights[row];
                most = Math.max(most, weights[row] + mostServed(costs, weights, room, open, row + 1));
                room[site] += weights[row];
            }
        }
        return most;
    }
}
