package org.flagstar.gis.internal.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalDouble;
import org.flagstar.gis.LengthUnit;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.solve.Evaluation;

/** Presents one result as plain text: a summary line, or a table with one figure on each line. */
public final class ScoreReport {
    private static final int LABEL_WIDTH = 20;

    /** The summary suggests a proof if the gap is wider than this, for up to {@link #MOST_TO_PROVE} points. */
    private static final double WIDE_GAP = 0.05;

    private static final int MOST_TO_PROVE = 1000;

    /** Below this relative gap, the summary gives the gap in place of the bound on a cost or a share. */
    private static final double NARROW_GAP = 2e-4;

    /** The least value that is 1 when rounded to three digits. */
    private static final double ROUNDS_TO_ONE = 0.9995;

    private ScoreReport() {}

    /** One line, which also counts fixed sites and, if they were taken one by one, features. */
    public static String summary(Result result) {
        Score score = result.score();
        int placed = result.points().size();
        boolean isWeighted = result.isWeighted();
        // Weighted demand has points of its own, so the sites are not called points.
        String noun = !isWeighted
                ? "point"
                : score.count() > placed && !result.context().hasStatuses() ? "new site" : "site";
        return Figures.count(placed, noun)
                + (score.count() > placed ? " and " + Figures.count(score.count() - placed, "fixed site") : "")
                + (result.isByFeature() ? " in " + Figures.count(result.parts().size(), "feature") : "")
                + distances(result) + verdict(result)
                + (result.hasSamples()
                        ? "; " + Figures.count(result.outputPoints().size(), "sample") + " in their cells"
                        : "")
                + Figures.ifPresent(result.walkLength(), length -> "; a walk of " + withUnit(length, result))
                + "\n";
    }

    /**
     * The table.
     *
     * @param gridMean the mean distance from the points of a grid, if it was asked for
     */
    public static String table(Result result, OptionalDouble gridMean) {
        Score score = result.reportedScore();
        String unit = unitOf(result);
        StringBuilder table = new StringBuilder();
        table.append(row("points", Integer.toString(score.count())));
        table.append(row("outside", Integer.toString(score.outside())));
        if (result.servesAny()) {
            table.append(row("mean distance", Figures.distance(score.meanDistance()) + unit));
            table.append(row("farthest distance", Figures.distance(score.maxDistance()) + unit));
        }
        if (result.isWeighted()) {
            table.append(row("total distance", Figures.distance(totalDistance(score)) + unit));
            table.append(row("total weight", Figures.amount(score.weight())));
        }
        if (result.evaluation().unserved() > 0) {
            table.append(row(
                    result.isWeighted() ? "unserved weight" : "unserved area",
                    Figures.amount(result.reportedUnserved())));
        }
        score.lowerBound().ifPresent(bound -> table.append(row("lower bound", Figures.distance(bound) + unit)));
        score.gap().ifPresent(gap -> table.append(row("gap", Figures.percent(gap))));
        result.evaluation()
                .covered()
                .ifPresent(share -> table.append(row(
                        "covered",
                        Words.percentage(share) + " " + result.context().coverInWords())));
        result.evaluation()
                .figures()
                .forEach(figure -> table.append(row(
                        figure.label(),
                        figure.unit() == ObjectiveFunction.Unit.MONEY
                                ? Figures.amount(figure.value())
                                : Figures.of(figure))));
        ObjectiveFunction objective = result.context().objective();
        result.reportedObjectiveBound()
                .ifPresent(bound -> table.append(row(
                        objective.label() + (objective.isMaximised() ? " at most" : " at least"),
                        switch (objective.unit()) {
                            case SHARE -> Figures.percent(bound);
                            case MONEY -> Figures.amount(bound);
                            case DISTANCE, SITES -> Figures.distance(bound) + unit;
                        })));
        TodayReport.of(result, QuantityFormat.ofSummary(result)).ifPresent(today -> {
            table.append(row("today", today.before()));
            table.append(row(
                    result.isWeighted() ? "moved weight" : "moved area",
                    Figures.amount(today.comparison().reportedMoved())));
        });
        ChosenSites.changes(result, null, ChosenSites.NAMED)
                .forEach((heading, names) -> table.append(row(heading.toLowerCase(Locale.ROOT), names)));
        ChosenSites.order(result).ifPresent(names -> table.append(row("order", names)));
        gridMean.ifPresent(mean -> table.append(row("grid mean distance", Figures.distance(mean))));
        return table.toString();
    }

    /** The sum of weight times distance. */
    public static double totalDistance(Score score) {
        return score.meanDistance() * score.weight();
    }

    /**
     * The figures of the summary. They are rounded to three digits only if they have a unit, as otherwise the precision
     * that matters is unknown.
     */
    private static String distances(Result result) {
        Score score = result.reportedScore();
        boolean isRounded = result.context().unitSymbol().isPresent();
        boolean isTime = result.context().travel().isTime();
        String noun = isTime ? " time " : " distance ";
        Evaluation evaluation = result.evaluation();
        String own = Figures.inWords(evaluation.figures());
        String text = ": " + (own.isEmpty() ? "" : own + rateInWords(result) + ", ") + "mean" + noun
                + withUnit(score.meanDistance(), result)
                + (isTime ? ", longest" : ", farthest") + noun
                + withUnit(score.maxDistance(), result);
        if (result.isWeighted()) {
            text += ", total" + noun + withUnit(totalDistance(score), result) + " for a weight of "
                    + weight(score.weight(), isRounded);
        }
        if (evaluation.unserved() > 0) {
            String share = Figures.share(evaluation.unservedShare());
            text = (result.servesAny() ? text + ", with " : ": ")
                    + (result.isWeighted()
                            ? weight(evaluation.unserved(), isRounded) + " unserved (" + share + ")"
                            : share + " of the area unserved");
        }
        if (evaluation.covered().isPresent()) {
            text += ", " + Words.percentage(evaluation.covered().getAsDouble()) + " "
                    + result.context().coverInWords();
        }
        if (score.gap().isPresent()
                && !evaluation.objective().hasOwnBound()
                && !(result.context().hasCandidates() && evaluation.isOptimal())) {
            double gap = score.gap().getAsDouble();
            text += ", gap to the lower bound " + (isRounded ? Figures.roughly(100 * gap) + "%" : Figures.percent(gap));
        }
        return text;
    }

    /**
     * The rate with its unit, where the user chose none, and so may have taken it to be the summary's kilometres or
     * miles.
     */
    private static String rateInWords(Result result) {
        JobContext context = result.context();
        return context.objective() instanceof LeastCost cost
                        && context.output().unit() == null
                        && context.unit().isPresent()
                ? " at a rate of " + Figures.amount(cost.rate()) + " per" + unitOf(result)
                : "";
    }

    private static String weight(double weight, boolean isGrouped) {
        return isGrouped ? Figures.grouped(new BigDecimal(Figures.amount(weight))) : Figures.amount(weight);
    }

    /** A distance in the output unit or, if it is that long and no unit was asked for, in kilometres or miles. */
    private static String withUnit(double distance, Result result) {
        LengthUnit unit = result.context().unit().orElse(null);
        if (unit == null) {
            return result.context().travel().isTime()
                    ? Figures.roughly(distance) + unitOf(result)
                    : Figures.distance(distance);
        }
        LengthUnit larger = unit == LengthUnit.M ? LengthUnit.KM : unit == LengthUnit.FT ? LengthUnit.MI : unit;
        double inLarger = distance * unit.metres() / larger.metres();
        return result.context().output().unit() == null && inLarger >= ROUNDS_TO_ONE
                ? Figures.roughly(inLarger) + " " + larger.symbol()
                : Figures.roughly(distance) + " " + unit.symbol();
    }

    private static String verdict(Result result) {
        Evaluation evaluation = result.evaluation();
        // Only the mean distance has no bound of its own, as its bound is part of every score.
        boolean isForMean = !evaluation.objective().hasOwnBound();
        if (evaluation.isOptimal()
                && (!isForMean || result.isProofRequested() || result.context().hasCandidates())) {
            return "; proven optimal";
        }
        if (!isForMean) {
            return "; best found"
                    + Figures.ifPresent(
                            result.reportedObjectiveBound(),
                            bound -> evaluation.isMet() ? limitInWords(bound, result) : "");
        }
        if (result.isProofRequested()) {
            return "";
        }
        if (result.context().hasCandidates()) {
            return "; --prove may close the gap";
        }
        // Without candidates the proof ignores equal shares, so it cannot close the gap that they cause.
        boolean isWide = result.score().gap().orElse(0) > WIDE_GAP
                && result.points().size() <= MOST_TO_PROVE
                && !result.context().rule().isEqual();
        return isWide ? "; --prove finds a tighter bound" : "";
    }

    private static String limitInWords(double bound, Result result) {
        ObjectiveFunction objective = result.context().objective();
        // A bound that is so near would be printed with the same digits as the value.
        double gap = Math.abs(result.inOutputUnit(result.evaluation().value()) / bound - 1);
        if (gap < NARROW_GAP && !result.evaluation().figures().isEmpty()) {
            return ", within " + Figures.rounded(100 * gap, 1, RoundingMode.UP) + "% of the bound";
        }
        String isBound = ", and the " + (objective.isMaximised() ? "upper" : "lower") + " bound is ";
        return switch (objective.unit()) {
            case DISTANCE -> isBound + withUnit(bound, result);
            case SHARE -> isBound + Figures.percent(bound);
            case MONEY -> isBound + Figures.money(bound, RoundingMode.DOWN);
            case SITES -> ", and it takes at least " + (long) bound;
        };
    }

    /** The symbol of the output unit after a space; empty if there is none. */
    public static String unitOf(Result result) {
        return result.context().unitSymbol().map(unit -> " " + unit).orElse("");
    }

    private static String row(String label, String figure) {
        return label + " ".repeat(LABEL_WIDTH - label.length()) + figure + "\n";
    }
}
