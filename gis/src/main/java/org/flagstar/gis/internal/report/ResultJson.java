package org.flagstar.gis.internal.report;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.SurveyPlan;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.gis.internal.text.FixedDecimals;
import org.flagstar.placement.BuildStep;
import org.flagstar.placement.Note;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Solution;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import tools.jackson.core.JsonGenerator;

/** The fields of {@code place --json} and {@code score --json}. */
public final class ResultJson {

    private ResultJson() {}

    /** Writes the score and the points or, for a range, those of each run. */
    public static void writePlaced(RunResults runs, List<Note> notes, JsonGenerator json) {
        if (!runs.isRange()) {
            writeScore(runs.first(), notes, json);
            writePoints(runs.first(), json);
            return;
        }
        Set<String> ofRuns = runs.results().stream()
                .flatMap(run -> run.notes().stream())
                .map(Note::message)
                .collect(Collectors.toSet());
        json.writeArrayPropertyStart("runs");
        for (int run = 0; run < runs.results().size(); run++) {
            Result result = runs.results().get(run);
            Set<String> own = result.notes().stream().map(Note::message).collect(Collectors.toSet());
            json.writeStartObject().writeNumberProperty("n", runs.count(run));
            writeScore(
                    result,
                    notes.stream()
                            .filter(note -> own.contains(note.message()) || !ofRuns.contains(note.message()))
                            .toList(),
                    json);
            Json.writeNumberOrNull(json, "gain", runs.gain(run));
            writePoints(result, json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Writes the fields that placed and scored results have in common. */
    public static void writeScore(Result result, List<Note> notes, JsonGenerator json) {
        writeFigures(result, false, json);
        Evaluation evaluation = result.evaluation();
        OptionalDouble bound = result.reportedObjectiveBound();
        if (evaluation.objective().unit() == ObjectiveFunction.Unit.SITES && bound.isPresent()) {
            json.writeNumberProperty("goalBound", (long) bound.getAsDouble());
        } else if (evaluation.objective().hasOwnBound()) {
            Json.writeNumberOrNull(json, "goalBound", bound);
        }
        json.writeBooleanProperty("optimal", evaluation.isOptimal());
        json.writeStringProperty("unit", result.context().unitSymbol().orElse(null));
        writeSites(result, json);
        if (!result.context().isStraight()) {
            Solution solution = result.parts().get(0).solution().get();
            double[] weights = ((PointDemand) solution.problem().demand()).weights();
            List<Integer> rows = solution.unserved().getOrDefault(Solution.Cause.NO_WAY, List.of());
            json.writeNumberProperty(
                    "unreachable",
                    rows.stream()
                            .map(result.context().demand()::rowOf)
                            .distinct()
                            .count());
            json.writeNumberProperty(
                    "unreachableWeight",
                    rows.stream().mapToDouble(row -> weights[row]).reduce(0, Double::sum));
        }
        writeFixed(result, json);
        writeComparison(result, json);
        GroupJson.write(result, json);
        writeSteps(result, json);
        json.writeArrayPropertyStart("notes");
        notes.forEach(note -> Json.writeObject(json, fields -> Notes.write(note, fields)));
        json.writeEndArray();
    }

    /** Today's network was not searched for, so it has no bound and no site that is outside. */
    private static void writeFigures(Result result, boolean isToday, JsonGenerator json) {
        Score score = result.reportedScore();
        json.writeNumberProperty("count", score.count());
        json.writeNumberProperty("meanDistance", score.meanDistance());
        json.writeNumberProperty("maxDistance", score.maxDistance());
        if (!isToday) {
            Json.writeNumberOrNull(json, "lowerBound", score.lowerBound());
            Json.writeNumberOrNull(json, "gap", score.gap());
            json.writeNumberProperty("outside", score.outside());
        }
        Evaluation evaluation = result.evaluation();
        if (result.isWeighted()) {
            json.writeNumberProperty("totalDistance", ScoreReport.totalDistance(score));
            json.writeNumberProperty("totalWeight", score.weight());
            json.writeNumberProperty("unservedWeight", evaluation.unserved());
        } else if (isToday && evaluation.unserved() > 0) {
            json.writeNumberProperty("unservedWeight", result.reportedUnserved());
        }
        evaluation.covered().ifPresent(share -> json.writeNumberProperty("covered", share));
        evaluation.figures().forEach(figure -> json.writeNumberProperty(figure.key(), figure.value()));
    }

    private static void writeSites(Result result, JsonGenerator json) {
        if (result.hasNamedSites()) {
            writeNames("sites", result.names(), json);
        }
        if (!result.context().criteria().isNearest()) {
            Json.writeNumbers(json.writeName("loads"), result.loads());
        }
    }

    private static void writeComparison(Result result, JsonGenerator json) {
        result.comparison().ifPresent(comparison -> {
            json.writeObjectPropertyStart("today");
            writeFigures(comparison.today(), true, json);
            writeSites(comparison.today(), json);
            json.writeEndObject();
            json.writeNumberProperty("movedWeight", comparison.reportedMoved());
        });
        if (result.context().hasStatuses()) {
            writeNames("opened", result.namesOf(result.opened()), json);
            writeNames("closed", result.namesOf(result.closed()), json);
        }
    }

    private static void writeSteps(Result result, JsonGenerator json) {
        if (result.context().survey().order() != SurveyPlan.Order.GAIN) {
            return;
        }
        List<@Nullable String> names = result.hasNamedSites() ? result.names() : List.of();
        json.writeArrayPropertyStart("steps");
        for (BuildStep step : result.steps()) {
            json.writeStartObject().writeNumberProperty("point", step.site() + 1);
            if (!names.isEmpty()) {
                json.writeStringProperty("site", names.get(step.site()));
            }
            json.writeNumberProperty("value", step.goalValue());
            Json.writeNumberOrNull(json, "gain", step.gain());
            json.writeNumberProperty("unservedWeight", step.unservedWeight());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeNames(String field, List<@Nullable String> names, JsonGenerator json) {
        json.writeArrayPropertyStart(field);
        names.forEach(json::writeString);
        json.writeEndArray();
    }

    /** Writes each fixed site with its coordinates in the output system and the attributes of its file. */
    private static void writeFixed(Result result, JsonGenerator json) {
        GivenSites fixed = result.context().fixed();
        List<Coordinate> points = result.fixedPoints();
        if (points.isEmpty()) {
            return;
        }
        json.writeArrayPropertyStart("fixed");
        for (int row = 0; row < points.size(); row++) {
            json.writeStartObject();
            if (result.hasSiteCoordinates()) {
                Json.writeNumbers(json.writeName("point"), points.get(row).x, points.get(row).y);
            }
            json.writeObjectPropertyStart("attributes");
            List<@Nullable Object> values = fixed.values(row);
            for (int column = 0; column < values.size(); column++) {
                writeValue(
                        values.get(column),
                        json.writeName(fixed.fields().get(column).name()));
            }
            json.writeEndObject().writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeValue(@Nullable Object value, JsonGenerator json) {
        if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (value instanceof Long whole) {
            json.writeNumber(whole);
        } else if (value instanceof Double real && Double.isFinite(real)) {
            json.writeNumber(real);
        } else {
            json.writeNull();
        }
    }

    /** Writes the new points with the same digits as plain output, if they have coordinates. */
    public static void writePoints(Result result, JsonGenerator json) {
        if (!result.hasSiteCoordinates()) {
            return;
        }
        FixedDecimals format = new FixedDecimals(result.decimals());
        writeCoordinates("points", result.outputPoints(), format, json);
        if (result.hasSamples()) {
            writeCoordinates("centres", result.points(), format, json);
        }
        result.walkLength().ifPresent(length -> json.writeNumberProperty("walkLength", length));
    }

    private static void writeCoordinates(
            String name, List<Coordinate> points, FixedDecimals format, JsonGenerator json) {
        json.writeArrayPropertyStart(name);
        for (Coordinate point : points) {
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
}
