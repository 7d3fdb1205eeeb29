package org.flagstar.app.report;

import java.util.OptionalDouble;
import org.flagstar.gis.LayerResult;
import org.flagstar.placement.Score;
import tools.jackson.core.JsonGenerator;

/** The fields of {@code score --json}. */
public final class ScoreJson {
    private ScoreJson() {}

    /** Weighted demand adds its totals. */
    public static void write(LayerResult result, OptionalDouble gridMean, JsonGenerator json) {
        Score score = result.score();
        json.writeNumberProperty("count", score.count());
        json.writeNumberProperty("meanDistance", score.meanDistance());
        json.writeNumberProperty("maxDistance", score.maxDistance());
        writeNumberOrNull(json, "lowerBound", score.lowerBound());
        writeNumberOrNull(json, "gap", score.gap());
        json.writeNumberProperty("outside", score.outside());
        gridMean.ifPresent(mean -> json.writeNumberProperty("gridMeanDistance", mean));
        if (result.assignments().isPresent()) {
            json.writeNumberProperty("totalDistance", ScoreReport.totalDistance(score));
            json.writeNumberProperty("totalWeight", score.weight());
        }
    }

    private static void writeNumberOrNull(JsonGenerator json, String name, OptionalDouble value) {
        if (value.isPresent()) {
            json.writeNumberProperty(name, value.getAsDouble());
        } else {
            json.writeNullProperty(name);
        }
    }
}
