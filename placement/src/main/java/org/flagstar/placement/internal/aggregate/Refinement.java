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

/** The two ways in which demand is aggregated from the top down: to a number of pieces, and to a size of piece. */
final class Refinement {
    private Refinement() {}

    /**
     * Splits the coarsest piece again and again, until there are so many. They come back in no particular order.
     *
     * @param order puts the coarsest first, and has no ties
     * @param mostSteps ends the work even if splits go on giving a single piece
     * @param split gives no pieces for one that is to stay whole
     */
    static <P> List<P> toCount(
            List<P> start, int count, long mostSteps, Comparator<P> order, Function<P, List<P>> split) {
        PriorityQueue<P> queue = new PriorityQueue<>(order);
        queue.addAll(start);
        List<P> pieces = new ArrayList<>();
        for (long step = 0; step < mostSteps && !queue.isEmpty() && queue.size() + pieces.size() < count; step++) {
            P coarsest = queue.remove();
            if (!queue.addAll(split.apply(coarsest))) {
                pieces.add(coarsest);
            }
        }
        pieces.addAll(queue);
        return pieces;
    }

    /** Splits a piece and its parts for as long as they are too coarse, and hands them over with neighbours together. */
    static void toSize(DemandPiece piece, Predicate<Patch> isTooCoarse, Consumer<DemandPiece> taker) {
        List<DemandPiece> parts = isTooCoarse.test(piece.patch()) ? piece.split() : List.of();
        if (parts.isEmpty()) {
            taker.accept(piece);
        }
        for (DemandPiece part : parts) {
            toSize(part, isTooCoarse, taker);
        }
    }
}
