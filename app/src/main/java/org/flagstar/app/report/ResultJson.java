package org.flagstar.app.report;

import java.util.List;
import java.util.OptionalDouble;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.text.FixedDecimals;
import org.flagstar.placement.Note;
import org.flagstar.placement.Score;
import org.locationtech.jts.geom.Coordinate;
import tools.jackson.core.JsonGenerator;

/** The fields of {@code place --json} and {@code score --json}. */
public final class ResultJson {

    private ResultJson() {}

    /** What both have. Weighted demand adds its totals. */
    public static void writeScore(Result result, List<Note> notes, JsonGenerator json) {
        Score score = result.score();
        json.writeNumberProperty("count", score.count());
        json.writeNumberProperty("meanDistance", score.meanDistance());
        json.writeNumberProperty("maxDistance", score.maxDistance());
        writeNumberOrNull(json, "lowerBound", score.lowerBound());
        writeNumberOrNull(json, "gap", score.gap());
        json.writeNumberProperty("outside", score.outside());
        if (result.isWeighted()) {
            json.writeNumberProperty("totalDistance", ScoreReport.totalDistance(score));
            json.writeNumberProperty("totalWeight", score.weight());
        }
        json.writeBooleanProperty("optimal", ScoreReport.isOptimal(score));
        json.writeStringProperty("unit", result.setting().unit().orElse(null));
        json.writeArrayPropertyStart("notes");
        notes.forEach(note -> Json.writeObject(json, fields -> Notes.write(note, fields)));
        json.writeEndArray();
    }

    /** The new points, with the very digits of plain output. */
    public static void writePoints(Result result, JsonGenerator json) {
        FixedDecimals format = new FixedDecimals(result.decimals());
        json.writeArrayPropertyStart("points");
        for (Coordinate point : result.points()) {
            json.writeStartArray();
            for (double coordinate : new double[] {point.x, point.y}) {
                StringBuilder digits = new StringBuilder();
                format.append(coordinate, digits);
                json.writeNumber(digits.toString());
            }
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    private static void writeNumberOrNull(JsonGenerator json, String name, OptionalDouble value) {
        if (value.isPresent()) {
            json.writeNumberProperty(name, value.getAsDouble());
        } else {
            json.writeNullProperty(name);
        }
    }
}
