package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedSearch;
import org.flagstar.placement.internal.discrete.capacity.ModelSolution;
import org.flagstar.placement.internal.model.Distance;

/**
 * A solution indexed by the rows of a {@link DiscreteInstance}. It can pass between models of that instance, whose own
 * rows differ because a cut-off leaves some out. Immutable.
 *
 * @param open the open candidates, in ascending order
 * @param matches each row's column and its distance from it, or -1 and infinity
 * @param violation as {@link ModelSolution#violation}
 */
record InstanceSolution(int[] open, Distance.Matches matches, double violation) {
    static InstanceSolution of(DiscreteInstance instance, CapacitatedSearch search, ModelSolution found) {
        Distance.Matches matches = Distance.Matches.none(instance.weights().length);
        for (int row = 0; row < found.columns().length; row++) {
            int point = search.model().table().point(row);
            if (found.columns()[row] >= 0) {
                matches.sites()[point] = found.columns()[row];
                matches.distances()[point] = instance.distances().between(point, found.columns()[row]);
            }
        }
        return new InstanceSolution(found.open(), matches, found.violation());
    }

    /** This solution in a search's model. Rows whose columns that model forbids are reassigned greedily. */
    ModelSolution in(CapacitatedSearch search) {
        CostTable table = search.model().table();
        return search.completed(
                open,
                IntStream.range(0, table.size())
                        .map(row -> matches.sites()[table.point(row)])
                        .toArray());
    }

    /** Each row's site, numbering the open candidates and then the fixed sites; -1 if it is unserved. */
    int[] sites(DiscreteInstance instance) {
        int candidates = instance.size().candidates();
        return Arrays.stream(matches.sites())
                .map(column -> column < 0
                        ? -1
                        : column < candidates ? Arrays.binarySearch(open, column) : open.length + column - candidates)
                .toArray();
    }

    /**
     * This solution without the candidates that serve no row, unless no site serves any. One that costs nothing may be
     * idle.
     */
    InstanceSolution withoutIdle() {
        int[] used = Arrays.stream(matches.sites())
                .filter(column -> column >= 0)
                .distinct()
                .sorted()
                .toArray();
        return used.length == 0
                ? this
                : new InstanceSolution(
                        Arrays.stream(open)
                                .filter(column -> Arrays.binarySearch(used, column) >= 0)
                                .toArray(),
                        matches,
                        violation);
    }

    double unserved(DiscreteInstance instance) {
        return IntStream.range(0, instance.weights().length)
                .mapToDouble(row -> matches.sites()[row] < 0 ? instance.weights()[row] : 0)
                .sum();
    }

    /** The greatest distance of a served row. */
    double farthest() {
        return Arrays.stream(matches.distances()).filter(Double::isFinite).max().orElse(0);
    }
}
