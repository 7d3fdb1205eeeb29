package org.flagstar.placement.internal.optimise;

import java.util.Arrays;

/** Picks the columns with the greatest figures, by Hoare's selection. */
public final class Quickselect {
    private Quickselect() {}

    /** So many of some columns, in no order. */
    public static int[] of(int[] columns, double[] figures, int count) {
        int[] order = columns.clone();
        int low = 0;
        int high = order.length - 1;
        while (low < high && count > low && count <= high) {
            double pivot = figures[order[(low + high) >>> 1]];
            int left = low;
            int right = high;
            while (left <= right) {
                while (figures[order[left]] > pivot) {
                    left++;
                }
                while (figures[order[right]] < pivot) {
                    right--;
                }
                if (left <= right) {
                    int kept = order[left];
                    order[left++] = order[right];
                    order[right--] = kept;
                }
            }
            if (count <= right) {
                high = right;
            } else {
                low = left;
            }
        }
        return Arrays.copyOf(order, count);
    }
}
