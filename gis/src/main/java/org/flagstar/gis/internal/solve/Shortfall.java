package org.flagstar.gis.internal.solve;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.result.Setting;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;

/** Says how much can be covered where the share that was asked for cannot, and who is left out. */
final class Shortfall {
    /** So many rows are named. */
    private static final int NAMED = 5;

    private Shortfall() {}

    static Note note(Solution solution, Evaluation evaluation, Setting setting) {
        return NoteCode.UNCOVERED.note(
                "{} cannot be brought within {}, but {} can; {}",
                Words.share(evaluation.goal().share()),
                setting.reachInWords(),
                Words.share(evaluation.covered().orElseThrow()),
                leftOut(solution, setting));
    }

    private static String leftOut(Solution solution, Setting setting) {
        if (!(solution.assignment() instanceof PointAssignment assignment
                && solution.problem().demand() instanceof PointDemand demand)) {
            return "the rest lies farther from every allowed site";
        }
        double reach = setting.reach().orElseThrow();
        double[] weights = demand.weights();
        int[] rows = IntStream.range(0, weights.length)
                .filter(row -> weights[row] > 0 && !(assignment.distance(row) <= reach))
                .toArray();
        Layer layer = setting.demand().rows().orElseThrow();
        return Arrays.stream(rows)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> -weights[row]))
                .limit(NAMED)
                .map(row -> layer.describe(layer.features().get(row)))
                .collect(Collectors.joining(
                        ", ",
                        rows.length == 1 ? "left out is " : "left out are ",
                        rows.length > NAMED ? " and " + (rows.length - NAMED) + " more" : ""));
    }
}
