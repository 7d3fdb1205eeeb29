package org.flagstar.gis.internal.report;

import org.flagstar.gis.internal.result.GroupScore;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.Result;
import tools.jackson.core.JsonGenerator;

/** The field {@code groups} of a result's JSON. A figure that a group lacks, as a mean of no weight, is null. */
final class GroupJson {
    private GroupJson() {}

    /** Writes nothing unless the demand is grouped. */
    static void write(Result result, JsonGenerator json) {
        JobContext context = result.context();
        if (context.groupColumn() == null) {
            return;
        }
        json.writeArrayPropertyStart("groups");
        for (GroupScore group : GroupScore.of(result)) {
            json.writeStartObject().writeStringProperty("name", group.name());
            json.writeNumberProperty("weight", context.demand().rounded(group.weight()));
            writeFigures(group, context, json);
            group.today()
                    .ifPresent(
                            today -> Json.writeObject(json, "today", fields -> writeFigures(today, context, fields)));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeFigures(GroupScore group, JobContext context, JsonGenerator json) {
        double scale = context.outputScale();
        Json.writeNumberOrNull(json, "meanDistance", context.inOutputUnit(group.meanDistance()));
        Json.writeNumberOrNull(json, "maxDistance", context.inOutputUnit(group.maxDistance()));
        json.writeNumberProperty(
                "totalDistance",
                scale * group.served().meanDistance() * group.served().weight());
        json.writeNumberProperty("unservedWeight", context.demand().rounded(group.unserved()));
        if (context.reach().isPresent()) {
            Json.writeNumberOrNull(json, "covered", group.covered());
        }
        group.figure().ifPresent(figure -> Json.writeNumberOrNull(json, figure.key(), group.figureValue()));
    }
}
