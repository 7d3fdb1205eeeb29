package org.flagstar.placement.internal.aggregate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * A division of all the demand into pieces, none coarser than a given {@link Patch#coarseness}, with neighbours close
 * together in the order. Refining it gives a new partition, whose pieces remember their parents. Immutable.
 */
public final class Partition {
    /**
     * Halving a square's side divides its weight by 4 and its standard deviation by 2, and so its coarseness by this.
     */
    private static final int COARSENESS_PER_LEVEL = 8;

    /** A draw is the centroid of a random part, so many levels down. More is nearer to a true draw, and slower. */
    private static final int DRAWN_LEVELS = 5;

    private final List<DemandPiece> pieces = new ArrayList<>();

    /** For each piece, the index of its parent in the previous partition. */
    private final IntList parents = new IntList();

    private final double coarseness;
    private final Predicate<Patch> isNeeded;

    public Partition(DemandPiece whole) {
        this(whole, patch -> true);
    }

    /** A partition whose refinements leave out the pieces that fail a test. */
    Partition(DemandPiece whole, Predicate<Patch> isNeeded) {
        this.isNeeded = isNeeded;
        pieces.add(whole);
        coarseness = whole.patch().coarseness();
    }

    private Partition(List<DemandPiece> coarser, double coarseness, Predicate<Patch> isNeeded) {
        this.coarseness = coarseness;
        this.isNeeded = isNeeded;
        for (int parent = 0; parent < coarser.size(); parent++) {
            add(coarser.get(parent), parent);
        }
    }

    /** Splits each piece until none is coarser than this. */
    public Partition refined(double finer) {
        return new Partition(pieces, finer, isNeeded);
    }

    /**
     * Refines one quadtree level at a time, and ends early once there are enough pieces. In a thin sliver, a coarseness
     * that suits a square could otherwise need billions.
     */
    public Partition refinedTowards(double finer, int enough) {
        Partition before =
                COARSENESS_PER_LEVEL * finer < coarseness ? refinedTowards(COARSENESS_PER_LEVEL * finer, enough) : this;
        return before.size() < enough ? before.refined(finer) : before;
    }

    private void add(DemandPiece whole, int parent) {
        Refinement.toSize(whole, patch -> patch.coarseness() > coarseness && isNeeded.test(patch), piece -> {
            if (piece.patch().weight() > 0 && isNeeded.test(piece.patch())) {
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

    /** A random point of each piece, which follows the demand's weight within it, as interleaved x and y. */
    double[] draws(Rng rng) {
        double[] xy = new double[2 * size()];
        for (int at = 0; at < size(); at++) {
            DemandPiece piece = pieces.get(at);
            for (int level = 0; level < DRAWN_LEVELS; level++) {
                double left = rng.nextDouble() * piece.patch().weight();
                for (DemandPiece part : piece.split()) {
                    if (part.patch().weight() > 0 && left >= 0) {
                        piece = part;
                        left -= part.patch().weight();
                    }
                }
            }
            xy[2 * at] = piece.patch().x();
            xy[2 * at + 1] = piece.patch().y();
        }
        return xy;
    }

    /** The limit on the coarseness of its pieces. */
    public double coarseness() {
        return coarseness;
    }

    /** False if all pieces are single points. */
    public boolean canBeRefined() {
        return pieces.stream().anyMatch(piece -> piece.patch().coarseness() > 0);
    }

    /** Gives each piece the value that its parent had in the previous partition. */
    public double[] inherited(double[] ofParents) {
        double[] own = new double[size()];
        Arrays.setAll(own, piece -> ofParents[parents.get(piece)]);
        return own;
    }
}
