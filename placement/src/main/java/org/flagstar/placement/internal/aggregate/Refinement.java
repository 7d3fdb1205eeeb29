package org.flagstar.placement.internal.aggregate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;

/** The two ways to subdivide demand from the top down: until there are enough pieces, or until each is fine enough. */
final class Refinement {
    private Refinement() {}

    /**
     * Repeatedly splits the coarsest piece until there are {@code count} pieces, and returns them unsorted.
     *
     * @param maxSteps ends the work even if the splits keep giving a single piece
     * @param order puts the coarsest first, and has no ties
     * @param split returns no pieces for one that must stay whole
     */
    static <P> List<P> toCount(
            List<P> start, int count, long maxSteps, Comparator<P> order, Function<P, List<P>> split) {
        PriorityQueue<P> queue = new PriorityQueue<>(order);
        queue.addAll(start);
        List<P> pieces = new ArrayList<>();
        for (long step = 0; step < maxSteps && !queue.isEmpty() && queue.size() + pieces.size() < count; step++) {
            P coarsest = queue.remove();
            if (!queue.addAll(split.apply(coarsest))) {
                pieces.add(coarsest);
            }
        }
        pieces.addAll(queue);
        return pieces;
    }

    /** Splits a piece recursively while it is too coarse, and passes on the results in depth-first order. */
    static void toSize(DemandPiece piece, Predicate<Patch> isTooCoarse, Consumer<DemandPiece> action) {
        List<DemandPiece> parts = isTooCoarse.test(piece.patch()) ? piece.split() : List.of();
        if (parts.isEmpty()) {
            action.accept(piece);
        }
        for (DemandPiece part : parts) {
            toSize(part, isTooCoarse, action);
        }
    }
}
