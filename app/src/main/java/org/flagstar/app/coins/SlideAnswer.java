package org.flagstar.app.coins;

import java.util.List;
import java.util.OptionalLong;
import org.flagstar.coins.slide.SlideCounts;
import org.flagstar.coins.slide.SlideMove;
import org.flagstar.coins.slide.SlidePosition;
import org.jspecify.annotations.Nullable;

/**
 * What {@code coins slide} reports on, in text or JSON.
 *
 * @param position the start after the moves played
 * @param counts null unless they were asked for
 */
public record SlideAnswer(
        SlidePosition start,
        List<SlideMove> played,
        SlidePosition position,
        @Nullable SlideCounts counts) {
    /** A run counts as that many moves. */
    long movesPlayed() {
        return (start.totalDistance() - position.totalDistance()) / start.perMove();
    }

    /** The number, from 1, of the move that lost the win. */
    OptionalLong firstMistake() {
        OptionalLong before = start.firstMistake(played);
        return before.isPresent() ? OptionalLong.of(before.getAsLong() + 1) : before;
    }
}
