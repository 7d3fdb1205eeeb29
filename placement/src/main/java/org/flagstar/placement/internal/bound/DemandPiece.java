package org.flagstar.placement.internal.bound;

import java.util.List;

/** Demand that can be cut finer and finer. Immutable. */
interface DemandPiece {
    Patch patch();

    /** Smaller pieces, which together hold no more than this one. A single point has none. */
    List<DemandPiece> split();
}
