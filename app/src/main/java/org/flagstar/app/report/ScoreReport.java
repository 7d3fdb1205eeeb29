package org.flagstar.app.report;

import java.util.OptionalDouble;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.placement.Score;

/** A score in words, for people. */
public final class ScoreReport {
    private static final int LABEL_WIDTH = 20;

    /** Beyond this the plain bound says little, and a proof for up to so many points does far better. */
    private static final double WIDE_GAP = 0.05;

    private static final int MOST_TO_PROVE = 1000;

    private ScoreReport() {}

    /** One line, which also counts fixed sites and, if they were taken one by one, features. */
    public static String summary(Result result) {
        Score score = result.score();
        int placed = result.points().size();
        boolean isWeighted = result.isWeighted();
        // A demand has points of its own, which the count must not seem to be of.
        String noun = !isWeighted ? "point" : score.count() > placed ? "new site" : "site";
        return Figures.count(placed, noun)
                + (score.count() > placed ? " and " + Figures.count(score.count() - placed, "fixed site") : "")
                + (result.isByFeature() ? " in " + Figures.count(result.parts().size(), "feature") : "")
                + distances(score, unitOf(result), isWeighted) + verdict(result) + "\n";
    }

    /** One line a figure. */
    public static String table(Result result, OptionalDouble gridMean) {
        Score score = result.score();
        String unit = unitOf(result);
        StringBuilder table = new StringBuilder();
        table.append(row("points", Integer.toString(score.count())));
        table.append(row("outside", Integer.toString(score.outside())));
        table.append(row("mean distance", Figures.distance(score.meanDistance()) + unit));
        table.append(row("farthest distance", Figures.distance(score.maxDistance()) + unit));
        if (result.isWeighted()) {
            table.append(row("total distance", Figures.distance(totalDistance(score)) + unit));
            table.append(row("total weight", Figures.amount(score.weight())));
        }
        score.lowerBound().ifPresent(bound -> table.append(row("lower bound", Figures.distance(bound) + unit)));
        score.gap().ifPresent(gap -> table.append(row("gap", Figures.percent(gap))));
        gridMean.ifPresent(mean -> table.append(row("grid mean distance", Figures.distance(mean))));
        return table.toString();
    }

    /** The sum of weight times distance. */
    public static double totalDistance(Score score) {
        return score.meanDistance() * score.weight();
    }

    private static String distances(Score score, String unit, boolean isWeighted) {
        String total = isWeighted
                ? ", total distance " + Figures.distance(totalDistance(score)) + unit + " for a weight of "
                        + Figures.amount(score.weight())
                : "";
        String gap = score.gap().isPresent()
                ? ", gap to the lower bound " + Figures.percent(score.gap().getAsDouble())
                : "";
        return ": mean distance " + Figures.distance(score.meanDistance()) + unit + ", farthest distance "
                + Figures.distance(score.maxDistance()) + unit + total + gap;
    }

    /** Whether the bound is within 1e-9 of the score. Points that are not allowed where they are can beat any bound. */
    public static boolean isOptimal(Score score) {
        return score.outside() == 0 && (score.meanDistance() == 0 || score.gap().orElse(1) <= 1e-9);
    }

    private static String verdict(Result result) {
        if (result.isProven()) {
            return isOptimal(result.score()) ? "; proven optimal" : "";
        }
        boolean isWide =
                result.score().gap().orElse(0) > WIDE_GAP && result.points().size() <= MOST_TO_PROVE;
        return isWide ? "; --prove finds a tighter bound" : "";
    }

    public static String unitOf(Result result) {
        return result.setting().isOnGround() ? " m" : "";
    }

    private static String row(String label, String figure) {
        return label + " ".repeat(LABEL_WIDTH - label.length()) + figure + "\n";
    }
}
