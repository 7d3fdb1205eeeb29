package org.flagstar.placement.internal.optimise;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Lists, joins and orders the arrays of indices in which solvers keep their rows and columns. */
public final class Indices {
    private Indices() {}

    /** From 0 to {@code count − 1}. */
    public static int[] upTo(int count) {
        return IntStream.range(0, count).toArray();
    }

    /** A copy in ascending order. */
    public static int[] sorted(int[] indices) {
        return Arrays.stream(indices).sorted().toArray();
    }

    /** Those that are equal keep their order. */
    public static int[] sorted(IntStream indices, Comparator<Integer> order) {
        return indices.boxed().sorted(order).mapToInt(index -> index).toArray();
    }

    /** Those with the greatest values first. */
    public static int[] descending(IntStream indices, double[] values) {
        return sorted(indices, Comparator.comparingDouble(index -> -values[index]));
    }

    public static int[] joined(int[] some, int... others) {
        return IntStream.concat(Arrays.stream(some), Arrays.stream(others)).toArray();
    }

    /** At most so many different indices: the preferred ones in their order, and then the others. */
    public static int[] filled(IntStream preferred, IntStream others, int count) {
        return IntStream.concat(preferred, others).distinct().limit(count).toArray();
    }

    public static int[] select(int[] values, int[] indices) {
        return Arrays.stream(indices).map(index -> values[index]).toArray();
    }

    public static double[] select(double[] values, int[] indices) {
        return Arrays.stream(indices).mapToDouble(index -> values[index]).toArray();
    }
}
