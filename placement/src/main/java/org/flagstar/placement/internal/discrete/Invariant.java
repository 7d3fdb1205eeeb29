package org.flagstar.placement.internal.discrete;

/** The assertions with which a search state checks its own consistency. */
public final class Invariant {
    private Invariant() {}

    /** Fails, naming what is out of date, unless a condition holds. */
    public static void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalStateException("the search state is inconsistent: " + what);
        }
    }

    /** The same for a running sum, which may differ from the true one by the rounding of terms as large as {@code scale}. */
    public static void requireClose(double kept, double recomputed, double scale, String what) {
        require(Math.abs(kept - recomputed) <= 1e-9 * Math.max(scale, Math.abs(recomputed)), what);
    }
}
