package org.flagstar.gis.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.flagstar.gis.internal.result.Comparison;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.model.LeastFarthestDistance;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Today;

/**
 * Sets each figure of a result beside that of today's network, for the summary, the table of a score and the report.
 */
record TodayReport(Result result, Comparison comparison, QuantityFormat format) {

    /**
     * One figure, as text.
     *
     * @param change empty if the two values cannot be compared
     * @param isMain whether it is the one that the objective is about
     */
    record Row(String label, String before, String after, String change, boolean isMain) {}

    /** Empty if no site is open today. */
    static Optional<TodayReport> of(Result result, QuantityFormat format) {
        return result.comparison().map(comparison -> new TodayReport(result, comparison, format));
    }

    /** The number of sites, the objective's figures, the distances, and the shares that are covered and unserved. */
    List<Row> rows() {
        Evaluation before = comparison.today().evaluation();
        Evaluation after = result.evaluation();
        ObjectiveFunction objective = after.objective();
        List<Row> rows = new ArrayList<>();

        // The scores count a fixed site once for each feature that it serves.
        int sites = result.context().fixed().count() + before.sites();
        int added = result.parts().stream()
                        .mapToInt(part -> Today.opened(part.sites()).count())
                        .sum()
                - result.closed().count();
        rows.add(new Row(
                "sites",
                Integer.toString(sites),
                Integer.toString(sites + added),
                (added > 0 ? "+" : added < 0 ? "\u2212" : "") + Math.abs(added),
                false));

        // Distances and their costs cannot be compared if they are over different parts of the demand.
        BiFunction<Double, Double, String> ratio = (old, now) ->
                before.unserved() == after.unserved() && old > 0 ? Figures.signed(now / old - 1) + "%" : "";
        for (int at = 0; at < after.figures().size(); at++) {
            ObjectiveFunction.Figure old = before.figures().get(at);
            ObjectiveFunction.Figure now = after.figures().get(at);
            rows.add(new Row(
                    now.label(),
                    Figures.of(old),
                    Figures.of(now),
                    now.unit() == ObjectiveFunction.Unit.SHARE
                            ? points(old.value(), now.value())
                            : ratio.apply(old.value(), now.value()),
                    at == 0));
        }

        if (comparison.today().servesAny() && result.servesAny()) {
            Score old = before.score();
            Score now = after.score();
            rows.add(new Row(
                    format.mean(),
                    format.distance(old.meanDistance()),
                    format.distance(now.meanDistance()),
                    ratio.apply(old.meanDistance(), now.meanDistance()),
                    !objective.hasOwnBound()));
            rows.add(new Row(
                    format.farthest(),
                    format.distance(old.maxDistance()),
                    format.distance(now.maxDistance()),
                    ratio.apply(old.maxDistance(), now.maxDistance()),
                    objective instanceof LeastFarthestDistance));
        }
        if (after.covered().isPresent()) {
            double old = before.covered().orElseThrow();
            double now = after.covered().getAsDouble();
            rows.add(new Row(
                    "demand " + result.context().coverInWords(),
                    Figures.covered(old),
                    Figures.covered(now),
                    points(old, now),
                    objective.reach().isPresent()));
        }
        if (before.unserved() + after.unserved() > 0) {
            rows.add(new Row(
                    "unserved",
                    Figures.share(before.unservedShare()),
                    Figures.share(after.unservedShare()),
                    points(before.unservedShare(), after.unservedShare()),
                    !objective.countsUnserved() && before.unserved() != after.unserved()));
        }
        return rows;
    }

    private static String points(double before, double after) {
        return Figures.signed(after - before) + " points";
    }

    /** A line of a summary, in ASCII, with the main figure before and after and the weight that moves. */
    String summary() {
        return "Compared with today: "
                + main(row -> " from " + row.before + " to " + row.after
                        + (row.change.isEmpty() ? "" : " (" + row.change.replace('\u2212', '-') + ")"))
                + "; " + moved() + "\n";
    }

    /** Today's main figure, as in "mean distance 5.2 km". */
    String before() {
        return main(row -> " " + row.before);
    }

    private String main(Function<Row, String> values) {
        return rows().stream()
                .filter(Row::isMain)
                .map(row -> row.label + values.apply(row))
                .collect(Collectors.joining(", "));
    }

    /** As in "a weight of 1,200 (12.5%) changes its site". */
    String moved() {
        String share = Figures.share(comparison.movedShare());
        return (comparison.moved() == 0
                        ? "no demand"
                        : result.isWeighted()
                                ? "a weight of " + format.load(comparison.reportedMoved()) + " (" + share + ")"
                                : share + " of the area")
                + " changes its site";
    }
}
