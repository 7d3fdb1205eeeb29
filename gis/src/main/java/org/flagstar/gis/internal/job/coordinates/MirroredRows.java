package org.flagstar.gis.internal.job.coordinates;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;

/**
 * Finds a layer that falls into two groups which are images of each other under a {@link Slip}, as when two lists were
 * joined and one lacks its minus signs. Neither group need be the few, so they must also match in place and in size.
 */
final class MirroredRows {
    /** Fewer rows than this in a group may match the other group by chance. */
    private static final int LEAST_GROUP = 10;

    /** One row in this many is passed over at each side of a group, so that its remote islands hide nothing. */
    private static final int TRIMMED = 5;

    /** In diagonals of the larger group: how far apart the middles of the two may be, once the slip is undone. */
    private static final double SAME_PLACE = 0.25;

    private MirroredRows() {}

    /**
     * The doubt, if there is one.
     *
     * @param sample rows from all over the layer
     * @param mayBeStray whether a row may be blamed
     */
    static Optional<Note> slipIn(RowPoints points, int[] sample, IntPredicate mayBeStray) {
        // People draw symmetric figures on a plane.
        if (points.crs().isPlanar()) {
            return Optional.empty();
        }
        IntPredicate isBelowDiagonal = row -> points.x(row) > points.y(row);
        boolean areFewBelow = 2 * Arrays.stream(sample).filter(isBelowDiagonal).count() < sample.length;
        for (Slip slip : Slip.values()) {
            IntPredicate isSuspect = switch (slip) {
                case SWAPPED -> areFewBelow ? isBelowDiagonal : isBelowDiagonal.negate();
                case LONGITUDE, BOTH_SIGNS -> row -> points.x(row) > 0;
                case LATITUDE -> row -> points.y(row) > 0;
            };
            int[] suspects =
                    Arrays.stream(sample).filter(isSuspect.and(mayBeStray)).toArray();
            int[] others = Arrays.stream(sample).filter(isSuspect.negate()).toArray();
            if (Math.min(suspects.length, others.length) < LEAST_GROUP) {
                continue;
            }
            LayerExtent there = points.coreOf(others, others.length / TRIMMED);
            if (areImages(points.coreOf(suspects, suspects.length / TRIMMED), there, slip)) {
                int[] all = points.rows().filter(isSuspect.and(mayBeStray)).toArray();
                return Optional.of(slip.note(Words.likeMore(all.length), "the other rows", there)
                        .at(points.placeOf(all[0])));
            }
        }
        return Optional.empty();
    }

    private static boolean areImages(LayerExtent suspects, LayerExtent others, Slip slip) {
        LayerExtent undone = suspects.after(slip);
        double size = Math.max(undone.diagonal(), others.diagonal());
        return slip.mayHaveMade(suspects.centre().x, suspects.centre().y, others.crs())
                && Slip.isFar(others.distance(suspects), size, LEAST_GROUP, others.crs())
                && 2 * Math.min(undone.diagonal(), others.diagonal()) > size
                && undone.centre().distance(others.centre()) < SAME_PLACE * size;
    }
}
