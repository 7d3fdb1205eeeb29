package org.flagstar.placement.internal.aggregate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.optimise.IntList;

/** All the demand in pieces, with neighbours together. Immutable. */
public final class Partition {
    private final List<DemandPiece> pieces = new ArrayList<>();

    /** For each piece, the one that it came from in the partition before. */
    private final IntList parents = new IntList();

    private final double coarseness;

    public Partition(DemandPiece whole) {
        pieces.add(whole);
        coarseness = whole.patch().coarseness();
    }

    private Partition(List<DemandPiece> coarser, double coarseness) {
        this.coarseness = coarseness;
        for (int parent = 0; parent < coarser.size(); parent++) {
            add(coarser.get(parent), parent);
        }
    }

    /** Cuts each piece until none is coarser than this. An eighth of the coarseness gives four times the pieces. */
    public Partition refined(double finer) {
        return new Partition(pieces, finer);
    }

    /** The same in steps, which end early at so many pieces: in a sliver, a square's coarseness would take billions. */
    public Partition refinedTowards(double finer, int enough) {
        Partition before = 8 * finer < coarseness ? refinedTowards(8 * finer, enough) : this;
        return before.size() < enough ? before.refined(finer) : before;
    }

    private void add(DemandPiece whole, int parent) {
        Refinement.toSize(whole, patch -> patch.coarseness() > coarseness, piece -> {
            if (piece.patch().weight() > 0) {
                pieces.add(piece);
                parents.add(parent);
            }
        });
    }

    public int size() {
        return pieces.size();
    }

    public Patch[] patches() {
        return pieces.stream().map(DemandPiece::patch).toArray(Patch[]::new);
    }

    /** No piece is coarser. */
    public double coarseness() {
        return coarseness;
    }

    /** False if all pieces are single points. */
    public boolean canBeRefined() {
        return pieces.stream().anyMatch(piece -> piece.patch().coarseness() > 0);
    }

    /** Gives each piece the value that its parent had in the partition before. */
    public double[] inherited(double[] ofParents) {
        double[] own = new double[size()];
        Arrays.setAll(own, piece -> ofParents[parents.get(piece)]);
        return own;
    }
}
