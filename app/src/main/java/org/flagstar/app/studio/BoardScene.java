package org.flagstar.app.studio;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.drawing.Flag;
import org.flagstar.gis.internal.report.Figures;
import org.flagstar.gis.internal.report.Json;
import org.flagstar.gis.internal.report.ScoreReport;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.LabelledSites;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultLayout;
import org.flagstar.gis.internal.result.RowFigures;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.locationtech.jts.geom.Coordinate;
import tools.jackson.core.JsonGenerator;

/**
 * A scored arrangement as the page draws it: its points, their cells, the lines from the demand, and the figures.
 * {@code Scene} in {@code api.js} describes its JSON.
 *
 * @param starDiameter 0 unless the points are the stars of a flag
 */
record BoardScene(
        Arrangement arrangement, Result result, ResultLayout layout, BoardTransform transform, double starDiameter) {

    /**
     * Of more demand points than this, only an evenly spaced sample gets lines or rings. More is more complete, and
     * slower to redraw during a drag.
     */
    private static final int MAX_LINKS = 3000;

    void write(JsonGenerator json) {
        json.writeArrayPropertyStart("points");
        arrangement.points().forEach(point -> Json.writeObject(json, fields -> write(point, fields)));
        json.writeEndArray();
        Solution first = result.parts().get(0).solution().get();
        JobContext setting = result.context();
        // Service areas along roads take too long for a point that is being dragged.
        boolean hasCells = !setting.isAlongRoads()
                && (setting.criteria().isNearest() || !(first.assignment() instanceof PointAssignment));
        json.writeStringProperty("cells", hasCells ? transform.path(layout.cells()) : "");
        if (first.assignment() instanceof PointAssignment points) {
            writeLinks(points, layout.toMap(first.allSites()), json);
            writeUnserved(points, json);
        }
        if (setting.reach().isPresent() && setting.isStraight() && layout.hasEvenScale()) {
            json.writeNumberProperty(
                    "reach", transform.scale() * setting.reach().getAsDouble());
        }
        transform.writePoints("samples", result.hasSamples() ? result.numberedPoints() : List.of(), json);
        json.writeStringProperty(
                "walk",
                transform.lines(
                        setting.survey().isInWalkingOrder() && !result.isByFeature()
                                ? List.of(layout.toMap(result.numberedPoints()))
                                : List.of(),
                        false));
        if (result.hasNamedSites()) {
            json.writeArrayPropertyStart("names");
            new LabelledSites(result, null)
                    .first(result.points().size())
                    .forEach(site -> json.writeString(site.name()));
            json.writeEndArray();
        }
        if (result.hasWorstSpot()) {
            Coordinate worst = transform.mapToBoard(layout.worstSpot());
            Json.writeNumbers(json.writeName("worst"), worst.x, worst.y);
        }
        if (starDiameter > 0) {
            json.writeNumberProperty("starRadius", transform.scale() * starDiameter / 2);
            json.writeNumberProperty(
                    "starSize",
                    starDiameter * Flag.cantonShare(arrangement.points().size()));
        }
        Json.writeObject(json, "score", numbers -> {
            numbers.writeNumberProperty("meanDistance", result.score().meanDistance());
            numbers.writeNumberProperty("outside", result.score().outside());
            numbers.writeNumberProperty("maxDistance", result.score().maxDistance());
            numbers.writeNumberProperty("unserved", result.evaluation().unservedShare());
            numbers.writeNumberProperty("value", result.evaluation().value());
            numbers.writeBooleanProperty("isFeasible", result.evaluation().isFeasible());
            result.evaluation().covered().ifPresent(share -> numbers.writeNumberProperty("covered", share));
        });
        Json.writeObject(json, "figures", this::writeFigures);
    }

    /**
     * Writes a line from each demand point to its site, in one path for those within reach and another for the rest.
     */
    private void writeLinks(PointAssignment assignment, List<Coordinate> sites, JsonGenerator json) {
        List<Coordinate> demand = layout.demand();
        double[] weights = layout.weights();
        int step = demand.size() / MAX_LINKS + 1;
        Map<Boolean, List<List<Coordinate>>> byReach = IntStream.iterate(
                        0, point -> point < demand.size(), point -> point + step)
                .filter(point -> assignment.site(point) >= 0 && weights[point] > 0)
                .boxed()
                .collect(Collectors.partitioningBy(
                        RowFigures.of(result).uncovered(assignment)::test,
                        Collectors.mapping(
                                point -> List.of(demand.get(point), sites.get(assignment.site(point))),
                                Collectors.toList())));
        json.writeStringProperty("links", transform.lines(byReach.getOrDefault(false, List.of()), false));
        json.writeStringProperty("uncovered", transform.lines(byReach.getOrDefault(true, List.of()), false));
    }

    private void writeUnserved(PointAssignment assignment, JsonGenerator json) {
        List<Coordinate> demand = new PointList(assignment.demand().xy());
        double[] weights = layout.weights();
        int[] rows = IntStream.range(0, demand.size())
                .filter(row -> assignment.site(row) < 0 && weights[row] > 0)
                .toArray();
        int step = rows.length / MAX_LINKS + 1;
        transform.writePoints(
                "unserved",
                IntStream.iterate(0, at -> at < rows.length, at -> at + step)
                        .mapToObj(at -> demand.get(rows[at]))
                        .toList(),
                json);
    }

    private void write(EditablePoint point, JsonGenerator json) {
        Coordinate position = transform.toBoard(point.coordinate());
        json.writeNumberProperty("x", point.coordinate().x);
        json.writeNumberProperty("y", point.coordinate().y);
        json.writeNumberProperty("u", (float) position.x);
        json.writeNumberProperty("v", (float) position.y);
        json.writeBooleanProperty("pinned", point.isPinned());
        json.writeNumberProperty("feature", point.feature());
    }

    /** Writes the figures as text, formatted as the command prints them. */
    private void writeFigures(JsonGenerator json) {
        Score score = result.reportedScore();
        String unit = ScoreReport.unitOf(result);

        json.writeStringProperty("mean", result.servesAny() ? Figures.distance(score.meanDistance()) + unit : "none");
        json.writeStringProperty(
                "farthest", result.servesAny() ? Figures.distance(score.maxDistance()) + unit : "none");
        if (result.evaluation().unserved() > 0) {
            json.writeStringProperty(
                    "unserved", Words.percentage(result.evaluation().unservedShare()));
        }
        score.gap().ifPresent(gap -> json.writeStringProperty("gap", Figures.percent(gap)));
        result.evaluation()
                .covered()
                .ifPresent(share -> json.writeStringProperty(
                        "covered",
                        Words.percentage(share) + " " + result.context().coverInWords()));
        result.evaluation().figures().stream()
                .findFirst()
                .ifPresent(figure -> Json.writeStrings(
                        json, "goal", List.of(Figures.capitalised(figure.label()), Figures.of(figure))));
        if (result.isWeighted()) {
            json.writeStringProperty("total", Figures.distance(ScoreReport.totalDistance(score)) + unit);
        }
    }
}
