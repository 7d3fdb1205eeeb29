package org.flagstar.placement.internal.discrete.cover;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The covering algorithms on random tables, against trying every subset of the columns. */
class CoverTest {
    private static final int COLUMNS = 13;

    private static CoverTable table(int seed, int rows, int columns) {
        Rng rng = new Rng(seed, 0);
        int[][] columnsOf = new int[rows][];
        Arrays.setAll(
                columnsOf,
                row -> IntStream.generate(() -> rng.nextInt(columns))
                        .limit(1 + rng.nextInt(4))
                        .distinct()
                        .sorted()
                        .toArray());
        return CoverTable.ofRows(
                columnsOf,
                columns,
                DoubleStream.generate(() -> 1 + rng.nextInt(9)).limit(rows).toArray());
    }

    /** The least uncovered weight for each count. */
    private static double[] optima(CoverTable table) {
        double[] least = new double[COLUMNS + 1];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        IntStream.range(0, 1 << COLUMNS).forEach(subset -> {
            int[] picks = IntStream.range(0, COLUMNS)
                    .filter(column -> (subset >> column & 1) == 1)
                    .toArray();
            least[picks.length] = Math.min(least[picks.length], table.uncovered(picks));
        });
        return least;
    }

    private static WorkBudget work(double limit) {
        return WorkBudget.of(limit, () -> false);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0", "3, 5", "4, 12", "5, 30", "6, 60"})
    void theDecisionAndItsBoundAgreeWithTheOptimum(int seed, double allowance) {
        CoverTable table = table(seed, 40, COLUMNS);
        double[] optima = optima(table);
        int fewest =
                (int) Arrays.stream(optima).filter(left -> left > allowance).count();

        CoverDecision.Result enough =
                CoverDecision.of(table, fewest, allowance, new int[0], 0.01, new Rng(0, 0), work(1e7));
        CoverDecision.Result tooFew =
                CoverDecision.of(table, fewest - 1, allowance, new int[0], 0.01, new Rng(0, 0), work(1e7));
        double[] unknown =
                DoubleStream.generate(() -> Double.NaN).limit(table.rows()).toArray();
        SetCoverDual relaxation = new SetCoverDual(table, allowance, unknown);
        relaxation.ascend(fewest, 5, work(1e7));

        assertThat(enough.columns()).hasSize(fewest);
        assertThat(table.uncovered(Objects.requireNonNull(enough.columns()))).isLessThanOrEqualTo(allowance);
        assertThat(tooFew.columns()).isNull();
        assertThat(tooFew.lowerBound()).isEqualTo(fewest);
        assertThat(relaxation.bound()).isBetween(fewest - 2.0, (double) fewest);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 3", "3, 5", "4, 7"})
    void theMaximalCoverIsFoundAndProven(int seed, int count) {
        CoverTable table = table(seed, 60, COLUMNS);
        MaximalCover cover = new MaximalCover(table, count, 1, work(1e7));

        cover.prove(Workers.serial(), work(1e7));

        assertThat(table.uncovered(cover.best()))
                .isEqualTo(optima(table)[count])
                .isEqualTo(cover.bound());
    }

    /** A table in which each row needs from one column up to so many, which some rows do not have. */
    private static CoverTable withNeeds(CoverTable table, int maxNeed) {
        return table.withNeeds(
                IntStream.range(0, table.rows()).map(row -> 1 + row % maxNeed).toArray());
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 3", "2, 2, 6", "3, 3, 5", "4, 3, 2"})
    void rowsThatNeedSeveralColumnsAreBoundedAndSolvedWithoutASearch(int seed, int maxNeed, int count) {
        CoverTable table = withNeeds(table(seed, 60, COLUMNS), maxNeed);
        double optimum = optima(table)[count];
        MaximalCoverDual plain = new MaximalCoverDual(table, count, new double[0], false);
        plain.ascend(optimum, 50, 0.01, work(1e6));
        MaximalCoverDual capped = new MaximalCoverDual(table, count, plain.multipliers(), true);
        capped.ascend(optimum, 200, 0.01, work(1e6));
        MaximalCover cover = new MaximalCover(table, count, 1, work(1e6));
        cover.prove(Workers.serial(), work(1e8));

        assertThat(capped.bound()).isGreaterThan(plain.bound()).isLessThanOrEqualTo(optimum);
        assertThat(table.uncovered(cover.best())).isEqualTo(optimum).isEqualTo(cover.bound());
    }

    @Test
    void columnsInConflictAreNeverChosenTogether() {
        CoverSearch search = new CoverSearch(withNeeds(table(1, 200, 60), 2), new int[0], new Rng(0, 0));
        search.forbid(column -> new int[] {column ^ 1});
        search.grow(25, 0);
        double greedy = search.uncovered();
        search.improve(0, false, work(3e5));

        assertThat(search.uncovered()).isLessThan(greedy);
        assertThat(Arrays.stream(search.chosen()).map(column -> column / 2).distinct())
                .hasSize(25);
    }

    @ParameterizedTest
    @CsvSource({"1, true, 1", "2, false, 1", "3, true, 3", "4, false, 3"})
    void theSearchStaysConsistentThroughEveryMove(int seed, boolean raisesPenalties, int maxNeed) {
        CoverSearch search =
                new CoverSearch(withNeeds(table(seed, 300, 120), maxNeed), new int[] {3, 5}, new Rng(seed, 1));
        IntList checks = new IntList();
        BooleanSupplier check = () -> {
            assertThat(search.isConsistent()).isTrue();
            checks.add(search.count());
            return false;
        };

        while (search.count() < 40) {
            search.grow(search.count() + 1, 0);
            assertThat(search.isConsistent()).isTrue();
        }
        search.shrink();
        // The budget asks whether to stop before each swap.
        search.improve(0, raisesPenalties, WorkBudget.of(2e5, check));

        assertThat(search.isConsistent()).isTrue();
        assertThat(checks.size()).isGreaterThan(100);
    }
}
