package org.flagstar.placement.internal.discrete.spacing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Bounds a location model whose open candidates must be independent in a {@link ConflictGraph}. At most one site of a
 * clique may open (Padberg, 1973). There are far too many cliques to list, so each round adds those that the last
 * relaxation breaks, and solves it again. The relaxation's roundings may improve the incumbent. Not thread-safe.
 */
public final class CliqueCuts {
    /** A clique is added if its fractions sum to more than this. Less adds more cliques, in fewer rounds. */
    private static final double BROKEN = 0.9;

    /** Cliques are grown only from the columns with at least this fraction. */
    private static final double MIN_FRACTION = 0.02;

    /** A clique is grown among at most so many neighbours. More gives stronger cuts, which are slower to price. */
    private static final int MAX_NEIGHBOURS = 1000;

    /** The work of one round's ascent. More gives a higher bound on large tables, and takes longer. */
    private static final double ROUND_WORK = 1.5e8;

    private final SelectionProblem selection;
    private final ConflictGraph graph;
    private final BooleanSupplier stop;
    private final Set<BitSet> cliques = new LinkedHashSet<>();

    public CliqueCuts(SelectionProblem selection, ConflictGraph graph, BooleanSupplier stop) {
        this.selection = selection;
        this.graph = graph;
        this.stop = stop;
    }

    /**
     * Runs so many rounds, and then branch and bound for as long as its budget lasts.
     *
     * @param incumbent candidates without a conflict
     * @param relaxed the best candidates without the spacing, whose conflicts give the first cliques
     */
    public BranchAndBound.Result solve(
            int[] incumbent, int[] relaxed, int rounds, Workers workers, WorkBudget branching) {
        double[] fractions = new double[selection.table().columns];
        Arrays.stream(relaxed).forEach(column -> fractions[column] = 1);
        addBrokenBy(fractions);
        RootNode root = rootFor(selection.evaluate(incumbent));
        double bound = root.bound();
        for (int round = 1; round < rounds && !root.isSolved() && !stop.getAsBoolean(); round++) {
            double[] latest = root.fractions();
            addBrokenBy(latest);
            SelectionProblem.OpenSites rounded = rounded(latest, root.best());
            root = rootFor(rounded.total().value() < root.best().total().value() ? rounded : root.best());
            bound = Math.max(bound, root.bound());
        }
        BranchAndBound.Result result = BranchAndBound.of(root, workers, branching);
        return new BranchAndBound.Result(
                result.best(), Math.min(result.best().total().value(), Math.max(bound, result.bound())));
    }

    private RootNode rootFor(SelectionProblem.OpenSites incumbent) {
        LocationModel model = selection
                .model()
                .withCliques(cliques.stream()
                        .map(clique -> clique.stream().toArray())
                        .toArray(int[][]::new));
        // The cliques cover only some of the conflicts, so the branch and bound must be told of the others.
        Function<int[], ObjectiveValue> evaluator =
                open -> graph.firstInConflict(open).isPresent()
                        ? new ObjectiveValue(Double.POSITIVE_INFINITY, 0, 0)
                        : selection.evaluate(open).total();
        return new RootNode(
                new SelectionProblem(model, selection.dispersion(), evaluator), incumbent, ROUND_WORK, stop);
    }

    /** Grows a maximal clique from each likely column, by adding its neighbours in the order of their fractions. */
    private void addBrokenBy(double[] fractions) {
        for (int seed = 0; seed < selection.table().candidates && !stop.getAsBoolean(); seed++) {
            if (fractions[seed] >= MIN_FRACTION) {
                BitSet clique = new BitSet();
                clique.set(seed);
                BitSet common = graph.neighbourSet(seed);
                int[] neighbours = Indices.descending(common.stream(), fractions);
                for (int column : Arrays.copyOf(neighbours, Math.min(neighbours.length, MAX_NEIGHBOURS))) {
                    if (common.get(column)) {
                        clique.set(column);
                        common.and(graph.neighbourSet(column));
                    }
                }
                if (clique.cardinality() > 1
                        && clique.stream()
                                        .mapToDouble(column -> fractions[column])
                                        .sum()
                                > BROKEN) {
                    cliques.add(clique);
                }
            }
        }
    }

    /** Starts a short search from the likeliest columns, as many as the incumbent has. */
    private SelectionProblem.OpenSites rounded(double[] fractions, SelectionProblem.OpenSites incumbent) {
        int[] order = Indices.descending(IntStream.range(0, selection.table().candidates), fractions);
        BitSet independent = graph.maximalSet(order);
        int[] start = Indices.filled(
                Arrays.stream(order).filter(independent::get), Arrays.stream(order), incumbent.columns().length);
        int[] found = new StrategicOscillation(selection.model(), graph, new Rng(0, cliques.size()), stop)
                .polished(start, incumbent.columns());
        return Arrays.equals(found, incumbent.columns()) ? incumbent : selection.evaluate(found);
    }
}
