package org.flagstar.placement.internal.geometry.density;

import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;

/** A node of a density's tree. It does not change once it is made. */
public abstract class Node extends Lump implements DemandPiece {
    /** The length of all its edges, each times the density beside it. */
    double rim;

    /** Hands what is inside to a territory, of whose borders the first few cross this node's box. */
    abstract void open(Territory territory, int borders);

    /** About how many lumps and edges a walk meets here, if it opens what is coarser than the square root of this. */
    public final long work(double squaredGrain) {
        return squaredCoarseness() <= squaredGrain ? 1 : workInside(squaredGrain);
    }

    abstract long workInside(double squaredGrain);

    @Override
    public final Patch patch() {
        return Patch.inPlane(weight, x, y, Math.sqrt(squaredReach(x, y)), xx, xy, yy);
    }
}
