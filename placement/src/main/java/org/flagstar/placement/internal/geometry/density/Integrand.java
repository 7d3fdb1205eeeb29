package org.flagstar.placement.internal.geometry.density;

import org.jspecify.annotations.Nullable;

/** Something that is added up over the demand in one site's {@link Territory}. */
interface Integrand {
    /**
     * Deals with a lump if it can, and says whether it did. Otherwise it is given the lump's parts.
     *
     * @param borders how many of the territory's borders cross the lump's box; with none, all of it is inside
     */
    boolean takes(Lump lump, Territory territory, int borders);

    /**
     * Adds the first entries of a ring that lies in the territory. A hole runs clockwise.
     *
     * @param shape what it is cut from; null if that is convex
     */
    void addRing(double[] ring, int length, double density, @Nullable Shape shape, Territory territory);
}
