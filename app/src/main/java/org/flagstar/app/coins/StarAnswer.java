package org.flagstar.app.coins;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.flagstar.coins.star.StarMove;
import org.flagstar.coins.star.StarPosition;
import org.jspecify.annotations.Nullable;

/**
 * What {@code coins star} reports on, in text or JSON.
 *
 * @param position the start after the moves played
 * @param counts null unless they were asked for
 */
public record StarAnswer(
        String boardName,
        StarPosition start,
        List<StarMove> played,
        StarPosition position,
        @Nullable Counts counts) {
    public record Counts(Optional<BigInteger> sequences, List<StarMove> shortestPlay) {}
}
