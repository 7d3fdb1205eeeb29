package org.flagstar.app.studio;

import java.util.LinkedHashMap;
import java.util.Map;
import org.flagstar.app.report.Figures;
import org.flagstar.app.report.Json;
import org.flagstar.app.report.ScoreReport;
import org.flagstar.gis.ResultMap;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.placement.Score;
import org.locationtech.jts.geom.Coordinate;
import tools.jackson.core.JsonGenerator;

/** An arrangement with its cells and its score, as the page draws it. */
final class ScoredView {
    private final Arrangement arrangement;
    private final ScreenTransform transform;
    private final Score score;
    private final Map<String, String> figures;
    private final String cells;
    private final Coordinate worst;
    private final double starDiameter;

    /** The star's diameter is 0 unless the points make a flag. */
    ScoredView(Arrangement arrangement, Result result, ResultMap map, ScreenTransform transform, double starDiameter) {
        this.arrangement = arrangement;
        this.transform = transform;
        figures = figuresOf(result);
        this.starDiameter = starDiameter;

        score = result.score();
        cells = transform.path(map.cells());
        worst = transform.fitted(map.worstSpot());
    }

    void write(JsonGenerator json) {
        json.writeArrayPropertyStart("points");
        arrangement.marks().forEach(mark -> Json.writeObject(json, point -> write(mark, point)));
        json.writeEndArray();
        json.writeStringProperty("cells", cells);
        json.writeName("worst");
        Json.writeNumbers(json, worst.x, worst.y);
        if (starDiameter > 0) {
            json.writeNumberProperty("starRadius", transform.scale() * starDiameter / 2);
        }
        Json.writeObject(json, "score", numbers -> {
            numbers.writeNumberProperty("meanDistance", score.meanDistance());
            numbers.writeNumberProperty("outside", score.outside());
        });
        Json.writeObject(json, "figures", words -> figures.forEach(words::writeStringProperty));
    }

    private void write(EditablePoint mark, JsonGenerator json) {
        Coordinate spot = transform.toBoard(mark.place());
        json.writeNumberProperty("x", mark.place().x);
        json.writeNumberProperty("y", mark.place().y);
        json.writeNumberProperty("u", (float) spot.x);
        json.writeNumberProperty("v", (float) spot.y);
        json.writeBooleanProperty("pinned", mark.isPinned());
        json.writeNumberProperty("feature", mark.feature());
    }

    /** As the command spells them. */
    private static Map<String, String> figuresOf(Result result) {
        Score score = result.score();
        String unit = ScoreReport.unitOf(result);
        Map<String, String> spelt = new LinkedHashMap<>();
        spelt.put("mean", Figures.distance(score.meanDistance()) + unit);
        spelt.put("farthest", Figures.distance(score.maxDistance()) + unit);
        score.gap().ifPresent(gap -> spelt.put("gap", Figures.percent(gap)));
        if (result.isWeighted()) {
            spelt.put("total", Figures.distance(ScoreReport.totalDistance(score)) + unit);
        }
        return spelt;
    }
}
