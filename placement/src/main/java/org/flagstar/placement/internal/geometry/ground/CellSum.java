package org.flagstar.placement.internal.geometry.ground;

/** A quantity that is accumulated over the demand in a site's cell, as a {@link CellWalk} visits it. */
interface CellSum {
    /**
     * Deals with a node from its summary alone, if it can. If it returns false, it is given the parts.
     *
     * @param isCut whether some of the node may be outside the cell
     */
    boolean handleWhole(GroundNode node, CellWalk walk, boolean isCut);

    /** Is told of a node whose own rings follow. */
    default void addCorners(GroundNode node, CellWalk walk) {}

    /** Adds a ring of a node that has been clipped to the cell. A hole runs clockwise. */
    void addRing(double[] ring, int length, double density, GroundNode node, CellWalk walk);
}
