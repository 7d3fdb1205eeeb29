package org.flagstar.placement.internal.geometry;

/** Where sites may lie. Safe to share between threads. */
public interface AllowedArea {
    AllowedArea ANYWHERE = spot -> false;

    /** Moves a spot that is outside to the nearest allowed spot, and says whether it did. */
    boolean confine(double[] spot);
}
