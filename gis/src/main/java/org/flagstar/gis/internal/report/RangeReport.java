package org.flagstar.gis.internal.report;

import java.math.RoundingMode;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.drawing.Curve;
import org.flagstar.drawing.Picture;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.solve.Evaluation;
import org.jspecify.annotations.Nullable;

/** Presents a range of counts of sites, with the objective for each, as a CSV table, a summary line or a curve. */
public final class RangeReport {
    private static final int GAIN_DIGITS = 6;

    private RangeReport() {}

    /** CSV, with a row for each count. */
    public static String table(RunResults runs) {
        boolean hasReach = runs.first().context().reach().isPresent();
        boolean hasUnserved =
                runs.results().stream().anyMatch(run -> run.evaluation().unserved() > 0);
        // The optional unserved weight comes last, so that the other columns keep their positions.
        StringBuilder table = new StringBuilder("n,mean_distance,max_distance" + (hasReach ? ",covered" : "")
                + runs.first().evaluation().figures().stream()
                        .map(figure -> "," + figure.column())
                        .collect(Collectors.joining())
                + ",gain" + (hasUnserved ? ",unserved_weight\n" : "\n"));
        for (int run = 0; run < runs.results().size(); run++) {
            Result result = runs.results().get(run);
            Score score = result.reportedScore();
            table.append(runs.count(run))
                    .append(',')
                    .append(result.servesAny() ? Figures.distance(score.meanDistance()) : "")
                    .append(',')
                    .append(result.servesAny() ? Figures.distance(score.maxDistance()) : "")
                    .append(',');
            result.evaluation()
                    .covered()
                    .ifPresent(share -> table.append(Figures.amount(share)).append(','));
            result.evaluation()
                    .figures()
                    .forEach(figure ->
                            table.append(Figures.amount(figure.value())).append(','));
            runs.gain(run)
                    .ifPresent(gain ->
                            table.append(Rounded.toDigits(gain, GAIN_DIGITS).toPlainString()));
            table.append(hasUnserved ? "," + Figures.amount(result.reportedUnserved()) : "")
                    .append('\n');
        }
        return table.toString();
    }

    /**
     * One line, which says what the table cannot: its unit, and what is proven. A line before it gives today's figure,
     * if there is one.
     */
    public static String summary(RunResults runs) {
        int size = runs.results().size();
        long proven = runs.results().stream()
                .filter(run -> run.evaluation().isOptimal())
                .count();
        String unit = ScoreReport.unitOf(runs.first());
        return TodayReport.of(runs.first(), QuantityFormat.ofSummary(runs.first()))
                        .map(today -> "Today: " + today.before() + "\n")
                        .orElse("")
                + Figures.count(size, "run") + " for the "
                + (runs.first().context().objective().isMaximised() ? "most " : "least ")
                + objectiveInWords(runs.first().context())
                + (unit.isEmpty() ? "" : ", with figures in" + unit)
                + unservedIn(runs).map(share -> "; " + share).orElse("") + cheapestIn(runs)
                + (proven == 0 ? "; best found" : "; " + (proven == size ? "all" : proven) + " proven optimal") + "\n";
    }

    /**
     * Plots the objective against the count. If the runs leave different weights unserved and the objective ignores
     * that, it plots the served share instead.
     */
    static Picture curve(RunResults runs, @Nullable String title) {
        QuantityFormat format = new QuantityFormat(runs.first());
        JobContext context = runs.first().context();
        List<Evaluation> all = runs.results().stream().map(Result::evaluation).toList();
        boolean isOfServed = !context.objective().countsUnserved()
                && all.stream().anyMatch(run -> run.unserved() != all.get(0).unserved());
        boolean isShare = isOfServed || context.objective().unit() == ObjectiveFunction.Unit.SHARE;
        boolean isMoney = !isShare && context.objective().unit() == ObjectiveFunction.Unit.MONEY;
        // Money is written in thousands or millions, as long numbers are hard to read and would not fit beside the
        // axis.
        double least = all.stream().mapToDouble(Evaluation::value).min().orElseThrow();
        int thousands = least >= 1e9 ? 3 : least >= 1e6 ? 2 : least >= 1e4 ? 1 : 0;
        double scale = isShare ? 100 : isMoney ? StrictMath.pow(1000, -thousands) : format.scale();
        double[] values = all.stream()
                .mapToDouble(run -> scale * (isOfServed ? 1 - run.unservedShare() : run.value()))
                .toArray();
        String name = isOfServed
                ? "Demand that is served"
                : Figures.capitalised(objectiveInWords(context))
                        + (isShare
                                ? ""
                                : unservedIn(runs)
                                        .map(share -> " (" + share + ")")
                                        .orElse(""));
        return Curve.of(
                        Objects.requireNonNullElse(title, name),
                        runs.counts().stream().mapToInt(count -> count).toArray(),
                        values)
                .withUnits(
                        context.hasStatuses() ? "sites" : runs.first().isWeighted() ? "new sites" : "new points",
                        isShare
                                ? "%"
                                : isMoney
                                        ? List.of("", "thousands", "millions", "billions")
                                                .get(thousands)
                                        : format.symbol())
                .picture();
    }

    /**
     * The run that costs least, under that objective. Unlike the others, the cost does not keep improving with the
     * count.
     */
    static OptionalInt cheapest(RunResults runs) {
        List<Evaluation> all = runs.results().stream().map(Result::evaluation).toList();
        return all.get(0).objective().unit() != ObjectiveFunction.Unit.MONEY
                ? OptionalInt.empty()
                : IntStream.range(0, all.size())
                        .reduce((one, other) -> all.get(one).isWorseThan(all.get(other)) ? other : one);
    }

    private static String cheapestIn(RunResults runs) {
        return cheapest(runs).stream()
                .mapToObj(best -> "; the best count is " + runs.count(best) + ", at "
                        + Figures.money(runs.results().get(best).evaluation().value(), RoundingMode.HALF_EVEN))
                .collect(Collectors.joining());
    }

    /** The least and the greatest share that a run leaves unserved; empty if all serve everything. */
    private static Optional<String> unservedIn(RunResults runs) {
        DoubleSummaryStatistics shares = runs.results().stream()
                .mapToDouble(run -> run.evaluation().unservedShare())
                .summaryStatistics();
        String least = Figures.share(shares.getMin());
        String most = Figures.share(shares.getMax());
        return shares.getMax() > 0
                ? Optional.of((least.equals(most) ? "" : least + " to ") + most + " unserved")
                : Optional.empty();
    }

    private static String objectiveInWords(JobContext context) {
        boolean isTime = context.travel().isTime();
        return context.objective()
                .name(new ObjectiveFunction.Terms(
                        isTime ? "mean time" : "mean distance",
                        isTime ? "longest time" : "farthest distance",
                        context.reachInWords(),
                        "site",
                        context.criteria().rule().coverTimes()));
    }
}
