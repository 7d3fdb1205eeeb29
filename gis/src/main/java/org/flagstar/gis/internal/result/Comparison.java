package org.flagstar.gis.internal.result;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.flagstar.gis.Field;
import org.flagstar.gis.internal.layer.ExtendedLayer;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Reassignment;

/**
 * How a result differs from today's network.
 *
 * @param today the score of the sites that are open now, with a part for each of the result's
 * @param moved the weight that changes its site or, for an area, that in the square of the working unit
 */
public record Comparison(Result today, double moved) {

    static Comparison of(Result today, Result answer) {
        try (Workers workers = new Workers(answer.context().threads())) {
            List<Double> moved = workers.map(
                    answer.parts().size(),
                    part -> reassignment(today, answer, part).movedWeight());
            return new Comparison(
                    today, moved.stream().mapToDouble(weight -> weight).sum());
        }
    }

    private static Reassignment reassignment(Result today, Result answer, int part) {
        return new Reassignment(
                today.parts().get(part).solution().get(),
                answer.parts().get(part).solution().get());
    }

    /** The {@link #moved} weight in the output unit. */
    public double reportedMoved() {
        return today.context().demand().rounded(today.context().weightScale() * moved);
    }

    public double movedShare() {
        return moved / today.evaluation().weight();
    }

    /**
     * Adds each row's site and distance today to the assignments of the answer. A site has the number that the answer
     * gives it, so one that closes has only its name.
     */
    ExtendedLayer addTo(ExtendedLayer assignments, Result answer) {
        AssignedRows rows = today.assignedRows().orElseThrow();
        IntFunction<Trip> tripAt =
                index -> new Trip(rows.served().site(index), rows.served().distance(index));
        IntUnaryOperator indices = answer.assignedRows().orElseThrow().indices();
        IntFunction<Trip> trips =
                row -> indices.applyAsInt(row) < 0 ? Trip.NONE : tripAt.apply(indices.applyAsInt(row));
        int[] successors = reassignment(today, answer, 0).successors();
        ExtendedLayer table = assignments
                .with(new Field("today_site", Field.Type.INTEGER), row -> {
                    int site = trips.apply(row).site;
                    return site < 0 || successors[site] < 0 ? null : successors[site] + 1L;
                })
                .with(
                        new Field("today_distance", Field.Type.REAL),
                        row -> trips.apply(row).site < 0
                                ? null
                                : Rounded.asMeasured(rows.scale() * trips.apply(row).distance));
        return rows.siteNames().isEmpty()
                ? table
                : table.with(
                        new Field("today_site_name", Field.Type.TEXT),
                        row -> trips.apply(row).site < 0
                                ? null
                                : rows.siteNames().get(trips.apply(row).site));
    }

    /** A row's site today, or -1 if it has none, and its distance from that. */
    private record Trip(int site, double distance) {
        static final Trip NONE = new Trip(-1, 0);
    }
}
