package org.flagstar.placement.internal.discrete.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.flagstar.placement.Towns;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.discrete.Tables;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CapacitatedSearchTest {
    private static final double NO_CUTOFF = Double.POSITIVE_INFINITY;

    /** A model with the terms that a word names, whose capacities leave a share of the room spare. */
    private static LocationModel modelWith(String terms, Towns towns, int count, double spare) {
        int fixed = terms.contains("fixed") ? 1 : 0;

        double mean = Arrays.stream(towns.loads()).sum() / (count + fixed);
        LocationModel model = Tables.limited(
                Tables.median(towns, count, fixed, terms.contains("cutoff") ? 3000 : NO_CUTOFF),
                towns.loads(),
                terms.contains("minimum") ? Math.floor(mean * (1 - spare)) : 0,
                terms.contains("capacity") ? Math.ceil(mean * (1 + spare)) : Double.POSITIVE_INFINITY);
        if (terms.contains("opening")) {
            model = model.withOpeningCosts(
                    new Random(count).doubles(towns.lots().size(), 1e5, 5e5).toArray(), 1);
        }
        return terms.contains("refusing") ? model.withUnserved(20_000, true) : model;
    }

    @ParameterizedTest
    @CsvSource({
        "capacity, 200, 20, 0.02", "capacity fixed, 2000, 20, 0.05", "capacity minimum, 900, 300, 0.3",
        "capacity refusing cutoff, 400, 25, -0.1", "capacity opening, 300, 30, 0.3", "minimum opening, 300, 20, 0.1"
    })
    void theStateIsConsistentAfterEveryMove(String terms, int rows, int count, double spare) {
        LocationModel model = modelWith(terms, Towns.of(rows, rows, 3 * count), count, spare);
        int[] columns = new int[model.table().size()];
        Arrays.fill(columns, -1);
        SearchState whole = SearchState.of(model, IntStream.range(0, count).toArray(), columns);
        Arrays.fill(whole.penaltyRates, 2000);
        Neighbourhoods neighbourhoods = new Neighbourhoods(model.table());
        Rng rng = new Rng(rows, 0);
        new Insertion(whole, rng).serveAll();
        List<SearchState> parts = Bipartition.of(whole, neighbourhoods, rng);
        double change = 0;

        for (SearchState part : parts) {
            RuinAndRecreate moves =
                    new RuinAndRecreate(part, neighbourhoods, terms.contains("opening") ? 3 : 0, 0, rng);
            for (int move = 0; move < 400; move++) {
                change += moves.move(1e5 * rng.nextDouble(), move % 4 == 0);
                assertConsistent(part);
            }
        }

        SearchState joined = SearchState.joined(parts);
        assertConsistent(joined);
        assertThat(change).isNegative();
        assertThat(charged(joined) - charged(whole)).isCloseTo(change, withinPercentage(1e-4));
    }

    private static double charged(SearchState state) {
        return state.solution().total().value() + 2000 * state.solution().violation();
    }

    /** Recomputes all that the state keeps up to date move by move. */
    private static void assertConsistent(SearchState state) {
        CostTable table = state.model.table();
        double[] loads = new double[table.columns];
        int[] sizes = new int[table.columns];
        boolean holds = true;
        for (int row = 0; row < state.columnOf.length; row++) {
            int column = state.columnOf[row];
            holds &= column != SearchState.REMOVED && state.unserved.contains(row) == (column == SearchState.UNSERVED);
            if (column >= 0) {
                holds &= state.isOpen[column]
                        && state.members(column).contains(row)
                        && isClose(state.costOf[row], state.weights[row] * table.between(row, column));
                loads[column] += state.loads[row];
                sizes[column]++;
            }
        }
        assertThat(holds).as("each row's column and cost").isTrue();
        assertThat(IntStream.range(0, table.columns))
                .as("each column's rows and load")
                .allMatch(column -> state.open.contains(column) == state.isOpen[column]
                        && state.members(column).size() == sizes[column]
                        && isClose(state.loadAt[column], loads[column]));
        int[] open = state.open.toArray();
        assertThat(Arrays.stream(open).filter(column -> state.violation(column) > 0))
                .hasSize(state.violated());
        assertThat(Arrays.stream(open).filter(column -> column < table.candidates))
                .hasSize(state.openCandidates());
    }

    private static boolean isClose(double runningSum, double recomputed) {
        return Math.abs(runningSum - recomputed) <= 1e-9 * Math.abs(recomputed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "capacity",
                "capacity fixed",
                "minimum",
                "capacity minimum",
                "opening",
                "capacity opening",
                "minimum opening fixed",
                "capacity refusing cutoff",
                "capacity refusing opening"
            })
    void everyTermGetsWhatExhaustiveSearchGivesAndTheBoundIsNotAboveIt(String terms) {
        for (int seed = 1; seed <= 3; seed++) {
            LocationModel model = modelWith(terms, Towns.of(seed, 9, 6), 3, terms.contains("refusing") ? -0.1 : 0.25);
            double optimum = Tables.exhaustive(model);
            CapacitatedSearch search =
                    new CapacitatedSearch(model, model.rows().penalty(), model.table().count, Workers.serial());

            ModelSolution found = search.from(
                    new int[] {0, 1, 2}, 1, best -> false, new Rng(seed, 0), WorkBudget.of(3e6, () -> false));
            // The bound must hold whatever the incumbent is said to cost.
            RootNode root = CapacitatedRelaxation.solve(
                    search, found.open(), new ObjectiveValue(1.2 * optimum, 0, 0), 1e8, () -> false);
            double proven = BranchAndBound.of(root, Workers.serial(), WorkBudget.of(1e8, () -> false))
                    .bound();

            assertThat(found.isFeasible()).isTrue();
            assertThat(found.total().value()).isCloseTo(optimum, withinPercentage(1e-7));
            assertThat(proven).isBetween(root.bound(), optimum * (1 + 1e-12)).isGreaterThan(0.75 * optimum);
        }
    }

    /** By duality, prices whose dual value equals a feasible cost prove both to be optimal. */
    @ParameterizedTest
    @CsvSource({
        "capacity, 10000, 20, 0.01",
        "capacity minimum, 2000, 300, 0.1",
        "minimum, 1000, 30, 0.05",
        "capacity refusing cutoff, 2000, 40, -0.2"
    })
    void theTransportationProblemIsSolvedExactlyFromAnyPrices(String terms, int rows, int count, double spare) {
        LocationModel model = modelWith(terms, Towns.of(count, rows, count), count, spare);
        int[] open = IntStream.range(0, count).toArray();
        double[] wild = new Random(rows).doubles(count, -1000, 1000).toArray();

        for (double[] start : List.of(new double[0], wild)) {
            Transportation split = new Transportation(model, open, start, WorkBudget.of(1e12, () -> false));

            double[] prices = split.potentials();
            double dual = 0;
            for (int row = 0; row < model.table().size(); row++) {
                double weight = model.table().weights[row];
                double least = weight * model.rows().penalty();
                for (int site : open) {
                    least = Math.min(
                            least,
                            weight * model.pairs().between(row, site)
                                    + prices[site] * model.rows().loads()[row]);
                }
                dual += least;
            }
            for (int site : open) {
                dual -= prices[site] > 1e-6
                        ? prices[site] * model.sites().capacities()[site]
                        : prices[site] * model.sites().minLoads()[site];
            }
            assertThat(split.cost()).isCloseTo(dual, withinPercentage(1e-6));
        }
    }
}
