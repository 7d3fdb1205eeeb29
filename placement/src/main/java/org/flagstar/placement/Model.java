package org.flagstar.placement;

import java.util.List;
import java.util.OptionalDouble;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.search.SearchSpace;
import org.jspecify.annotations.Nullable;

/** One kind of {@link Demand}. Points are interleaved x and y, in the caller's coordinates. Immutable. */
interface Model {
    /** Where points may lie; null for anywhere. */
    @Nullable
    Region region();

    Score score(double[] xy, Workers workers);

    List<Cell> cells(double[] xy);

    OptionalDouble lowerBound(int count);

    /** Poses the task of placing so many points among fixed sites. */
    Task task(int count, double[] fixed);

    /** A problem for the search, with the way back from its terms to the caller's. */
    interface Task {
        /** About how much heap the search needs. */
        long bytes();

        SearchSpace problem();

        double meanDistance(double value);

        double[] points(double[] variables);

        /** Enough decimal places that rounding these variables' points costs under 1e-9 of their score. */
        int decimals(double[] variables, double value);

        /** The points on a decimal grid, where they may lie. */
        double[] rounded(double[] variables, int decimals);
    }
}
