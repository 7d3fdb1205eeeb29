package org.flagstar.app.coins;

import java.util.OptionalLong;
import org.flagstar.coins.slide.SlideCounts;
import org.flagstar.coins.slide.SlideMove;
import org.flagstar.coins.slide.SlidePosition;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** The fields of {@code coins slide --json}. */
public final class SlideJson {
    private SlideJson() {}

    public static void write(SlideAnswer answer, JsonGenerator json) {
        SlidePosition position = answer.position();
        json.writeBooleanProperty("solvable", position.isSolvable());
        json.writeStringProperty("reason", position.reason());
        json.writeNumberProperty("played", answer.movesPlayed());
        OptionalLong mistake = answer.firstMistake();
        if (mistake.isPresent()) {
            json.writeNumberProperty("firstMistake", mistake.getAsLong());
        } else {
            json.writeNullProperty("firstMistake");
        }
        json.writeArrayPropertyStart("moves");
        for (SlideMove move : position.solution()) {
            json.writeStartObject();
            json.writeArrayPropertyStart("coins");
            for (int coin : move.coins()) {
                json.writeNumber(coin);
            }
            json.writeEndArray();
            json.writeNumberProperty("times", move.times());
            json.writeEndObject();
        }
        json.writeEndArray();
        writeCounts(answer.counts(), json);
    }

    /** As strings, because they outgrow a double. */
    static void writeCounts(@Nullable SlideCounts counts, JsonGenerator json) {
        if (counts != null) {
            json.writeStringProperty("solutions", counts.solutions().toString());
            json.writeStringProperty("sequences", counts.sequences().toString());
        }
    }
}
