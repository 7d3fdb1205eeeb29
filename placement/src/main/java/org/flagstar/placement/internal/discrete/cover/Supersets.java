package org.flagstar.placement.internal.discrete.cover;

import java.util.function.IntPredicate;
import org.flagstar.placement.internal.optimise.WorkBudget;

/** Finds, among some sets, those that contain a given one. Of equal sets, the earlier contains the later but not the reverse. */
final class Supersets {
    private final int[][] sets;
    private final int[][] holders;
    private final long[] signatures;
    private final WorkBudget work;

    /**
     * Indexes some sets.
     *
     * @param holders for each element, the sets that hold it
     */
    Supersets(int[][] sets, int[][] holders, WorkBudget work) {
        this.sets = sets;
        this.holders = holders;
        this.work = work;
        signatures = new long[sets.length];
        for (int set = 0; set < sets.length; set++) {
            for (int element : sets[set]) {
                signatures[set] |= 1L << element;
            }
        }
    }

    /** Whether any contains a set that is not empty. */
    boolean hasAny(int set) {
        return visit(set, other -> true);
    }

    /** Marks all that contain a set that is not empty. */
    void mark(int set, boolean[] marks) {
        visit(set, other -> {
            marks[other] = true;
            return false;
        });
    }

    private boolean visit(int set, IntPredicate isEnough) {
        int[] own = sets[set];
        int[] others = holders[own[0]];
        for (int element : own) {
            others = holders[element].length < others.length ? holders[element] : others;
        }
        long visits = own.length;
        boolean isDone = false;
        for (int at = 0; at < others.length && !isDone; at++, visits++) {
            int other = others[at];
            if ((signatures[set] & ~signatures[other]) == 0
                    && (sets[other].length > own.length || (sets[other].length == own.length && other < set))) {
                int matched = matched(own, sets[other]);
                visits += 4 + 2L * matched;
                isDone = matched == own.length && isEnough.test(other);
            }
        }
        work.spend(visits);
        return isDone;
    }

    /** How many leading elements of one set are in another. */
    private static int matched(int[] small, int[] large) {
        if (large[large.length - 1] < small[small.length - 1]) {
            return 0;
        }
        int at = 0;
        for (int next = 0; next < small.length; next++) {
            while (large[at] < small[next]) {
                at++;
            }
            if (large[at] != small[next] || large.length - at < small.length - next) {
                return next;
            }
        }
        return small.length;
    }
}
