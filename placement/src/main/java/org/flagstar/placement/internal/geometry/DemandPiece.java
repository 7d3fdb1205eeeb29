package org.flagstar.placement.internal.geometry;

import java.util.List;

/** Demand that can be cut finer and finer. Immutable. */
public interface DemandPiece {
    Patch patch();

    /** Smaller pieces, which together hold no more than this one. A single point has none. */
    List<DemandPiece> split();

    /** An even density on some rings, which have the inside on their left. */
    static DemandPiece ofRings(List<double[]> rings, double density) {
        double[] box = RingGeometry.emptyBounds();
        rings.forEach(ring -> RingGeometry.widenBounds(box, ring, ring.length));
        return new AreaPiece(
                rings,
                density,
                (box[0] + box[2]) / 2,
                (box[1] + box[3]) / 2,
                Math.max(box[2] - box[0], box[3] - box[1]));
    }
}
