package org.flagstar.placement.internal.points;

/** Where sites may lie. Safe to share between threads. */
public interface AllowedArea {
    AllowedArea NONE = spot -> false;

    /** Moves an x, y that is outside to the nearest allowed spot, and says whether it did. */
    boolean confine(double[] spot);
}
