package org.flagstar.gis.internal.report;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.internal.result.GroupScore;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.internal.model.LeastFarthestDistance;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.solve.Evaluation;

/** Presents a result's groups: a line of the summary, a plain table, and a section of the HTML report. */
public final class GroupReport {
    /** The most groups in a plain table, which is to fit a terminal with the rest of the score. */
    private static final int MOST_PLAIN_ROWS = 20;

    /** A section with at most this many rows is kept on one printed page. */
    private static final int SHORT_SECTION_ROWS = 12;

    /** A figure that is worse than today's by less than this fraction differs only by the error of integration. */
    private static final double NOISE = 1e-6;

    private final JobContext context;
    private final QuantityFormat format;
    private final List<GroupScore> groups;
    private final double usualWeight;

    // Each figure that the groups have, and the one by which a group is worse off than another.
    private final List<Measure> measures = new ArrayList<>();
    private final Measure main;

    /**
     * One figure of the groups.
     *
     * @param label its name in a sentence
     * @param sign 1 if more is worse, and -1 if less is
     * @param whole its value for all the demand
     */
    private record Measure(
            String heading,
            String label,
            int sign,
            Function<GroupScore, OptionalDouble> value,
            double whole,
            DoubleFunction<String> cell,
            DoubleFunction<String> words) {
        /** More is worse, and a group that lacks the figure comes last. */
        double badness(GroupScore group) {
            return value.apply(group).stream()
                    .map(number -> sign * number)
                    .findAny()
                    .orElse(Double.NEGATIVE_INFINITY);
        }

        /** By how much the figure is worse than today's; 0 if it is not, or the two cannot be compared. */
        double loss(GroupScore group) {
            double before = group.today().map(this::badness).orElse(Double.NaN);
            double loss = badness(group) - before;
            // Distances and their costs grow where more of the group is served, which is no loss.
            boolean servesMore = sign > 0
                    && group.today()
                            .filter(today -> today.unserved() > group.unserved())
                            .isPresent();
            return !servesMore && Double.isFinite(loss) && loss > NOISE * Math.abs(before) ? loss : 0;
        }

        String inCell(GroupScore group) {
            return Figures.ifPresent(value.apply(group), cell);
        }

        String inWords(GroupScore group) {
            return Figures.ifPresent(value.apply(group), words);
        }
    }

    private GroupReport(Result result, QuantityFormat format) {
        this.format = format;
        context = result.context();
        groups = GroupScore.of(result);
        Evaluation evaluation = result.evaluation();
        ObjectiveFunction objective = evaluation.objective();
        usualWeight = evaluation.weight() / groups.size();
        Measure mean = distance(
                "mean", format.mean(), GroupScore::meanDistance, result.score().meanDistance());
        Measure farthest = distance(
                format.farthest().split(" ", -1)[0],
                format.farthest(),
                GroupScore::maxDistance,
                result.score().maxDistance());
        Measure chosen = objective instanceof LeastFarthestDistance ? farthest : mean;
        if (evaluation.covered().isPresent()) {
            Measure covered = add(new Measure(
                    "covered",
                    "demand " + context.coverInWords(),
                    -1,
                    GroupScore::covered,
                    evaluation.covered().getAsDouble(),
                    Figures::covered,
                    Figures::covered));
            chosen = objective.reach().isPresent() ? covered : chosen;
        }
        Optional<ObjectiveFunction.Figure> figure = groups.get(0).figure();
        if (figure.isPresent()) {
            boolean isShare = figure.get().unit() == ObjectiveFunction.Unit.SHARE;
            DoubleFunction<String> text =
                    isShare ? Figures::share : cost -> Figures.money(cost, RoundingMode.HALF_EVEN);
            Measure own = add(new Measure(
                    figure.get().label(),
                    figure.get().label(),
                    isShare ? -1 : 1,
                    GroupScore::figureValue,
                    evaluation.value(),
                    text,
                    text));
            // The greatest cost of travel is only that of the largest group.
            chosen = isShare ? own : chosen;
        }
        if (evaluation.unserved() > 0) {
            Measure unserved = add(new Measure(
                    "unserved",
                    "unserved demand",
                    1,
                    group -> group.weight() > 0
                            ? OptionalDouble.of(group.unserved() / group.weight())
                            : OptionalDouble.empty(),
                    evaluation.unservedShare(),
                    Figures::share,
                    Figures::share));
            // Rows without coordinates are unserved wherever the sites are, so they say nothing of these sites.
            boolean isOfSites =
                    result.parts().get(0).solution().get().assignment().unservedWeight() > 0;
            chosen = isOfSites && !objective.countsUnserved() ? unserved : chosen;
        }
        main = chosen;
    }

    private Measure distance(String heading, String label, Function<GroupScore, OptionalDouble> value, double whole) {
        return add(new Measure(
                heading + (format.symbol().isEmpty() ? "" : " (" + format.symbol() + ")"),
                label,
                1,
                value,
                whole,
                format::cell,
                format::distance));
    }

    private Measure add(Measure measure) {
        measures.add(measure);
        return measure;
    }

    /** Empty unless the demand is grouped. */
    static Optional<GroupReport> of(Result result, QuantityFormat format) {
        return result.context().groupColumn() == null ? Optional.empty() : Optional.of(new GroupReport(result, format));
    }

    /**
     * A line that names the group that is worst off or, for a range, one for its first run and one for its last; empty
     * without groups.
     */
    public static String summary(RunResults runs) {
        QuantityFormat format = QuantityFormat.ofSummary(runs.first());
        return IntStream.of(0, runs.results().size() - 1)
                .distinct()
                .mapToObj(run -> of(runs.results().get(run), format)
                        .map(report -> (runs.isRange()
                                        ? "With " + Figures.count(runs.count(run), "site") + ", " + report.worstOff()
                                        : Figures.capitalised(report.worstOff()))
                                + "\n")
                        .orElse(""))
                .collect(Collectors.joining());
    }

    /** A blank line and a table with a line for each group; empty without groups. */
    public static String table(Result result) {
        return of(result, QuantityFormat.ofSummary(result))
                .map(GroupReport::plainTable)
                .orElse("");
    }

    private String worstOff() {
        GroupScore worst = Collections.max(groups, Comparator.comparingDouble(main::badness));
        GroupScore loser = Collections.max(groups, Comparator.comparingDouble(main::loss));
        String all = Figures.groupedCount(groups.size(), "group") + " by " + column();
        boolean areAlike = groups.stream()
                .filter(group -> main.value.apply(group).isPresent())
                .allMatch(group -> main.inWords(group).equals(main.inWords(worst)));
        String whole = main.words.apply(main.whole);
        String text = groups.size() == 1
                ? "there is only " + all + ", " + quoted(worst)
                : areAlike
                        ? "the " + all + " are alike in their " + main.label + ", " + main.inWords(worst)
                        : "worst off of " + all + " is " + quoted(worst) + ": " + main.label + " " + main.inWords(worst)
                                + (whole.equals(main.inWords(worst)) ? "" : ", against " + whole + " for all");
        return main.loss(loser) == 0 || groups.size() == 1
                ? text
                : text + "; " + quoted(loser) + " loses most, from "
                        + main.inWords(loser.today().orElseThrow()) + " today to " + main.inWords(loser);
    }

    private String column() {
        return Words.quote(Objects.requireNonNull(context.groupColumn()));
    }

    private static String quoted(GroupScore group) {
        return group.name().isEmpty() ? "the empty value" : Words.quote(group.name());
    }

    /**
     * The headings and then a row for each group or, if there are too many, for those that are worst off. Today's
     * figures have a row under each, as a printed page is too narrow for twice the columns.
     */
    private List<List<String>> rows(int most) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(Words.shorten(Objects.requireNonNull(context.groupColumn())), "weight", Measure::heading));
        List<GroupScore> listed = groups.size() <= most
                ? groups
                : groups.stream()
                        .sorted(Comparator.comparingDouble(main::badness).reversed())
                        .limit(most)
                        .toList();
        for (GroupScore group : listed) {
            rows.add(row(
                    group.name().isEmpty() ? "(empty)" : Words.shorten(group.name()),
                    format.loadCell(context.demand().rounded(group.weight()), usualWeight),
                    measure -> measure.inCell(group)));
            group.today().ifPresent(today -> rows.add(row("", "today", measure -> measure.inCell(today))));
        }
        return rows;
    }

    private List<String> row(String name, String weight, Function<Measure, String> cell) {
        return Stream.concat(Stream.of(name, weight), measures.stream().map(cell))
                .toList();
    }

    private String cutShort(int most) {
        return groups.size() <= most
                ? ""
                : "These are the " + most + " that are worst off, of " + Figures.groupedCount(groups.size(), "group")
                        + ". The JSON has them all.";
    }

    private String plainTable() {
        List<List<String>> rows = rows(MOST_PLAIN_ROWS);
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row ->
                Arrays.setAll(widths, at -> Math.max(widths[at], row.get(at).length())));
        StringBuilder table = new StringBuilder("\n");
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(row.get(0))
                    .append(" ".repeat(widths[0] - row.get(0).length()));
            for (int at = 1; at < widths.length; at++) {
                line.append(" ".repeat(2 + widths[at] - row.get(at).length())).append(row.get(at));
            }
            table.append(line.toString().stripTrailing()).append('\n');
        }
        return table + (groups.size() > MOST_PLAIN_ROWS ? cutShort(MOST_PLAIN_ROWS) + "\n" : "");
    }

    /** Adds a section of its own to a report. */
    void addSection(Html page, int most) {
        addTo(page.section("The groups", groups.size() <= SHORT_SECTION_ROWS), most);
    }

    /** Adds a sentence and a table of at most so many groups. */
    void addTo(Html page, int most) {
        List<List<String>> rows = rows(most);
        page.add("p", Figures.capitalised(worstOff()) + ".");
        page.table(
                IntStream.range(0, rows.get(0).size())
                        .mapToObj(at -> at == 0
                                ? Html.Column.ofText(rows.get(0).get(at))
                                : Html.Column.ofFigures(
                                        Figures.capitalised(rows.get(0).get(at))))
                        .toList(),
                rows.subList(1, rows.size()));
        if (groups.size() > most) {
            page.add("p", cutShort(most));
        }
    }
}
