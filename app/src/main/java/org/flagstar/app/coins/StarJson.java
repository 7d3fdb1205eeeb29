package org.flagstar.app.coins;

import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import org.flagstar.coins.star.Board;
import org.flagstar.coins.star.StarMove;
import org.flagstar.coins.star.StarPosition;
import tools.jackson.core.JsonGenerator;

/** The fields of {@code coins star --json}. */
public final class StarJson {
    private StarJson() {}

    public static void write(StarAnswer answer, JsonGenerator json) {
        StarPosition position = answer.position();
        Board board = position.board();
        json.writeNumberProperty("points", board.size());
        json.writeNumberProperty("lines", board.lineCount());
        json.writeNumberProperty("placed", position.coinCount());
        json.writeNumberProperty("maximum", position.maximum());
        json.writeStringProperty("reason", position.reason());
        OptionalInt mistake = answer.start().firstMistake(answer.played());
        if (mistake.isPresent()) {
            json.writeNumberProperty("firstMistake", mistake.getAsInt() + 1);
        } else {
            json.writeNullProperty("firstMistake");
        }
        writeMoves("moves", position.bestPlay(), board, json);
        StarAnswer.Counts counts = answer.counts();
        if (counts != null) {
            json.writeStringProperty(
                    "sequences", counts.sequences().map(BigInteger::toString).orElse(null));
            json.writeNumberProperty(
                    "fewest", position.coinCount() + counts.shortestPlay().size());
            writeMoves("fewestMoves", counts.shortestPlay(), board, json);
        }
    }

    private static void writeMoves(String name, List<StarMove> moves, Board board, JsonGenerator json) {
        json.writeArrayPropertyStart(name);
        for (StarMove move : moves) {
            json.writeArray(new String[] {board.label(move.from()), board.label(move.to())}, 0, 2);
        }
        json.writeEndArray();
    }
}
