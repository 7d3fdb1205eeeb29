package org.flagstar.placement.internal.discrete.cover;

import java.util.function.IntPredicate;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Finds the supersets of a set in a family of sorted sets, for the dominance tests of a covering problem. Of two equal
 * sets, the earlier counts as a superset of the later, but not the reverse.
 *
 * <p>Only the sets that contain the set's rarest element are tested, and a 64-bit signature of the elements modulo 64
 * rejects many of those at once.
 */
final class Supersets {
    private final int[][] sets;
    private final int[][] holders;
    private final long[] signatures;
    private final WorkBudget work;

    /**
     * Indexes a family of sets.
     *
     * @param holders for each element, the sets that contain it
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

    /** Whether a set, which must not be empty, has so many supersets. */
    boolean hasAtLeast(int count, int set) {
        int[] seen = {0};
        return visit(set, other -> ++seen[0] == count);
    }

    /** Marks those supersets of a set, which must not be empty, that pass a test. */
    void mark(int set, IntPredicate test, boolean[] marks) {
        visit(set, other -> {
            marks[other] |= test.test(other);
            return false;
        });
    }

    /** Passes each superset to {@code isEnough} until that returns true, and returns whether it did. */
    private boolean visit(int set, IntPredicate isEnough) {
        int[] elements = sets[set];
        int[] others = holders[elements[0]];
        for (int element : elements) {
            others = holders[element].length < others.length ? holders[element] : others;
        }
        long visits = elements.length;
        boolean isDone = false;
        for (int at = 0; at < others.length && !isDone; at++, visits++) {
            int other = others[at];
            if ((signatures[set] & ~signatures[other]) == 0
                    && (sets[other].length > elements.length
                            || (sets[other].length == elements.length && other < set))) {
                int matched = matched(elements, sets[other]);
                visits += 4 + 2L * matched;
                isDone = matched == elements.length && isEnough.test(other);
            }
        }
        work.spend(visits);
        return isDone;
    }

    /** Whether every element of a sorted set is in another. Neither may be empty. */
    static boolean isSubset(int[] small, int[] large) {
        return matched(small, large) == small.length;
    }

    /** The length of {@code small} if it is a subset of {@code large}, and otherwise how far the comparison got. */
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
