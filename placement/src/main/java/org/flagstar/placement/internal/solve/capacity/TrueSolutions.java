package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Indices;
import org.jspecify.annotations.Nullable;

/**
 * Turns the solutions of a {@link DiscreteInstance} into sites as they will be printed, with an assignment of the true
 * points.
 *
 * @param free polishes the sites; null if they must stay at the candidates
 */
record TrueSolutions(
        DiscreteInstance instance,
        Sites candidates,
        @Nullable FreeSites free,
        AssignmentSearch assignment,
        BooleanSupplier stop) {
    /**
     * The effort of the assignment to a round's sites, from the round's own. More shortens distances, and is slower.
     */
    private static final double REASSIGN_EFFORT = 0.2;

    /** The same if the round assigned groups, so that the true points start at their nearest sites. */
    private static final double UNGROUP_EFFORT = 0.5;

    /** The most sites that {@link #servingMore} tries, each at the cost of one more assignment of all the points. */
    private static final int MAX_TRIED = 10;

    CapacitatedSolution of(InstanceSolution found) {
        boolean isCountFree = instance.terms().loss().choosesCount();
        if (instance.hasTruePoints()) {
            InstanceSolution used = isCountFree ? found.withoutIdle() : found;
            return of(used.open(), used.sites(instance));
        }
        return isCountFree && instance.terms().allowsUnserved()
                ? servingMore(found.open())
                : of(found.open(), new int[0]);
    }

    private CapacitatedSolution of(int[] open, int[] assigned) {
        Sites sites = candidates.select(open);
        if (free != null) {
            return free.polished(sites, assigned, assignment, stop);
        }
        CapacitatedSolution solution = assignment.solutionOf(sites, DecimalGrid.placesOf(sites.xy()), assigned);
        return stop.getAsBoolean() && solution.isFeasible()
                ? solution
                : assignment.solve(solution, instance.hasTruePoints() ? REASSIGN_EFFORT : UNGROUP_EFFORT);
    }

    /**
     * Opens more candidates for the true points that are unserved, as a group does not show that a part of it is out of
     * reach.
     */
    private CapacitatedSolution servingMore(int[] start) {
        int[] open = start;
        CapacitatedSolution best = of(open, new int[0]);
        BitSet untried = new BitSet();
        untried.set(0, candidates.count());
        Arrays.stream(open).forEach(untried::clear);
        for (int tries = 0;
                tries < MAX_TRIED
                        && open.length < instance.size().count()
                        && !untried.isEmpty()
                        && !stop.getAsBoolean();
                tries++) {
            int[] columns = untried.stream().toArray();
            int[] wanted = instance.terms().withinReachOfUnserved(best, candidates.select(columns));
            if (wanted.length == 0) {
                break;
            }
            untried.clear(columns[wanted[0]]);
            int[] more = Indices.sorted(Indices.joined(open, columns[wanted[0]]));
            best = instance.terms().better(best, of(more, new int[0]));
            open = best.sites().count() > open.length ? more : open;
        }
        return best;
    }
}
