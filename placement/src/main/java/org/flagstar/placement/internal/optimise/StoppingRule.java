package org.flagstar.placement.internal.optimise;

/**
 * When a descent should end.
 *
 * @param tolerance it has arrived once a step promises less than this share of the value
 * @param valueToBeat it gives up once it is plainly not going to get below this
 * @param maxSteps the most evaluations that it may start a step with
 * @param watcher asked before every step
 */
public record StoppingRule(double tolerance, double valueToBeat, int maxSteps, Watcher watcher) {
    /** A descent seldom gains more than this many times what its next step promises. */
    private static final double HOPE = 20;

    /** Follows a descent, and may end it. */
    public interface Watcher {
        boolean shouldStop(int workSoFar, double value);
    }

    /** A descent with nothing to beat may become the answer, so it must be on the exact objective. */
    public boolean isFinal() {
        return valueToBeat == Double.POSITIVE_INFINITY;
    }

    /** Takes the value now, and the decrease that the next step promises. */
    public boolean isReached(double value, double outlook) {
        return outlook < tolerance * value || value - HOPE * outlook > valueToBeat;
    }
}
