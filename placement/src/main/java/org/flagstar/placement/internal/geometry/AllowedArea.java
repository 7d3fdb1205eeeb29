package org.flagstar.placement.internal.geometry;

/** Where sites may lie. Safe to share between threads. */
public interface AllowedArea {
    AllowedArea ANYWHERE = position -> false;

    /** Moves a position that is outside to the nearest allowed position, and says whether it did. */
    boolean confine(double[] position);
}
