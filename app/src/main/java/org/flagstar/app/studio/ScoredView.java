package org.flagstar.app.studio;

import org.flagstar.app.report.Figures;
import org.flagstar.app.report.Json;
import org.flagstar.app.report.ScoreReport;
import org.flagstar.gis.ResultMap;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.placement.Score;
import org.locationtech.jts.geom.Coordinate;
import tools.jackson.core.JsonGenerator;

/**
 * An arrangement with its cells and its score, as the page draws it.
 *
 * @param starDiameter 0 unless the points make a flag
 */
record ScoredView(
        Arrangement arrangement, Result result, ResultMap map, ScreenTransform transform, double starDiameter) {

    void write(JsonGenerator json) {
        Coordinate worst = transform.fitted(map.worstSpot());
        json.writeArrayPropertyStart("points");
        arrangement.marks().forEach(mark -> Json.writeObject(json, point -> write(mark, point)));
        json.writeEndArray();
        json.writeStringProperty("cells", transform.path(map.cells()));
        json.writeName("worst");
        Json.writeNumbers(json, worst.x, worst.y);
        if (starDiameter > 0) {
            json.writeNumberProperty("starRadius", transform.scale() * starDiameter / 2);
        }
        Json.writeObject(json, "score", numbers -> {
            numbers.writeNumberProperty("meanDistance", result.score().meanDistance());
            numbers.writeNumberProperty("outside", result.score().outside());
        });
        Json.writeObject(json, "figures", this::writeFigures);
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
    private void writeFigures(JsonGenerator json) {
        Score score = result.score();
        String unit = ScoreReport.unitOf(result);

        json.writeStringProperty("mean", Figures.distance(score.meanDistance()) + unit);
        json.writeStringProperty("farthest", Figures.distance(score.maxDistance()) + unit);
        score.gap().ifPresent(gap -> json.writeStringProperty("gap", Figures.percent(gap)));
        if (result.isWeighted()) {
            json.writeStringProperty("total", Figures.distance(ScoreReport.totalDistance(score)) + unit);
        }
    }
}
