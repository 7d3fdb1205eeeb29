package org.flagstar.placement.internal.geometry.density;

/** Convex cells that divide the plane among sites, and need not hold them. */
public interface ConvexCells {
    /** Interleaved x and y. */
    double[] sites();

    boolean isEmpty(int site);

    /** For each border of a cell, a position on it and its outward normal of length 1. */
    double[] borders(int site);
}
