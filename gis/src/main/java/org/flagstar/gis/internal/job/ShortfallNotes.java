package org.flagstar.gis.internal.job;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.job.demand.PreparedDemand;
import org.flagstar.gis.internal.job.demand.UnlocatedDemand;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.job.sites.RowNames;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.Spacing;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.CountedWeight;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.locationtech.jts.geom.Coordinate;

/**
 * Writes the notes on where a solution falls short: which demand is unserved and why, which cannot be covered, and
 * which sites have less than their minimum load or break the spacing.
 *
 * @param scored the file of the sites that were scored, if any were
 */
record ShortfallNotes(Solution solution, Evaluation evaluation, JobContext context, GivenSites scored) {
    /** A note names at most this many rows or sites, and counts the rest. */
    private static final int NAMED = 5;

    /**
     * Gives each note that applies.
     *
     * @param isComplete false if the search was stopped, and so has not shown that a share cannot be covered
     */
    void writeTo(boolean isComplete, Consumer<Note> notes) {
        // With no sites at all, there is no need to list the unserved rows.
        if (evaluation.score().count() > 0) {
            solution.unserved().forEach((cause, rows) -> notes.accept(unserved(cause, rows)));
        }
        if (isComplete && !evaluation.isMet()) {
            notes.accept(uncovered());
        } else if (evaluation.score().weight() == 0) {
            notes.accept(NoteCode.UNCOVERED.note("0% of the demand is served, so there is no distance to give"));
        }
        List<Integer> underloaded =
                Arrays.stream(solution.belowMinLoad()).boxed().toList();
        if (!underloaded.isEmpty()) {
            notes.accept(NoteCode.BELOW_MIN_LOAD.note(
                    underloaded.size() == 1
                            ? "site {} has less than its minimum load"
                            : "sites {} have less than their minimum loads",
                    firstFew(underloaded, NAMED, this::numberAndName)));
        }
        Spacing.brokenBy(solution.problem(), solution.sites())
                .ifPresent(nearest -> notes.accept(NoteCode.TOO_CLOSE.note(
                        "the sites do not keep the spacing; the nearest are {} and {}, at {}",
                        numberAndName(nearest.first()),
                        numberAndName(nearest.second()),
                        shareOfSpacing(nearest, context))));
    }

    /**
     * Doubts new sites or samples that are too near to those of another feature, as each feature is solved by itself.
     */
    static void noteAcrossFeatures(JobContext context, List<PartResult> results, Consumer<Note> notes) {
        if (context.spacing() == 0 || results.get(0).part() instanceof JobPart.Whole) {
            return;
        }
        List<Sites> own = results.stream().map(PartResult::samplesOrSites).toList();
        int[] parts = IntStream.range(0, own.size())
                .flatMap(part -> IntStream.range(0, own.get(part).count()).map(site -> part))
                .toArray();
        if (parts.length == 0) {
            return;
        }
        Sites all = Sites.at(
                own.stream().flatMapToDouble(sites -> Arrays.stream(sites.xy())).toArray());
        IntFunction<String> nameOf = site -> site < parts.length
                ? context.referenceLayer()
                        .describe(results.get(parts[site]).part().feature().orElseThrow())
                : "the fixed sites";
        new Spacing(
                        context.straightDistance(),
                        context.spacing(),
                        all,
                        context.fixed().sites())
                .nearestConflict()
                .filter(nearest ->
                        nearest.second() >= parts.length || parts[nearest.first()] != parts[nearest.second()])
                .ifPresent(nearest -> notes.accept(Doubt.TOO_CLOSE.note(
                        "the spacing holds only within each feature: points of {} and of {} are at {}; a margin of half the spacing keeps neighbours apart",
                        nameOf.apply(nearest.first()),
                        nameOf.apply(nearest.second()),
                        shareOfSpacing(nearest, context))));
    }

    /** It is rounded down, so that a pair that is too near is never at 100%. */
    private static String shareOfSpacing(Spacing.Conflict conflict, JobContext context) {
        return Words.plainText(Math.floor(1000 * conflict.distance() / context.spacing()) / 10) + "% of it";
    }

    /** A site's number in the result, with the name that one of the job's files gives it. */
    private String numberAndName(int site) {
        Coordinate point = solution.allSites().get(site);
        return (site + 1)
                + Stream.of(context.fixed(), context.sites().candidates(), scored)
                        .map(file -> file.nameOf(new PointList(file.xy()).indexOf(point)))
                        .filter(name -> !name.isEmpty())
                        .findFirst()
                        .map(name -> " (" + Words.shorten(name) + ")")
                        .orElse("");
    }

    /** Notes the demand that has no location. It is the same for every count of a range. */
    static void noteUnlocated(JobContext context, Evaluation evaluation, Consumer<Note> notes) {
        UnlocatedDemand demand = context.demand().unlocated();
        if (demand.unservedWeight() > 0) {
            double[] weights = demand.weights();
            Rows rows = new Rows(
                    demand.rows().all(),
                    weights,
                    demand.rows().unlocated().stream()
                            .filter(row -> weights[row] > 0)
                            .boxed()
                            .toList(),
                    false);
            String why = rows.indices().size() == 1
                    ? "has no usable coordinates, and so is unserved"
                    : "have no usable coordinates, and so are unserved";
            notes.accept(rows.note(NoteCode.UNSERVED, why, evaluation, context)
                    .at(rows.layer().source()));
        }
    }

    private Note unserved(Solution.Cause cause, List<Integer> rows) {
        String why = switch (cause) {
            case NO_WAY -> "can reach no site";
            case TOO_FAR ->
                (rows.size() == 1 ? "has" : "have") + " no site within "
                        + context.inWords(
                                Objects.requireNonNull(context.criteria().maxDistance()));
            case NO_ROOM -> (rows.size() == 1 ? "finds" : "find") + " no site with room";
        };
        return rowsAt(rows)
                .note(
                        cause == Solution.Cause.NO_WAY ? NoteCode.UNREACHABLE : NoteCode.UNSERVED,
                        why + (evaluation.score().weight() > 0 ? "; the distances are for the rest" : ""),
                        evaluation,
                        context);
    }

    private Note uncovered() {
        if (solution.problem().spacing() > 0) {
            return NoteCode.UNCOVERED.note(
                    "no sites were found that keep the spacing and bring {} within {}; these bring {}",
                    Words.percentage(evaluation.objective().share()),
                    reachInWords(),
                    Words.percentage(evaluation.covered().orElseThrow()));
        }
        return NoteCode.UNCOVERED.note(
                "{} cannot be brought within {}, but {} can; {}",
                Words.percentage(evaluation.objective().share()),
                reachInWords(),
                Words.percentage(evaluation.covered().orElseThrow()),
                leftOut());
    }

    private String reachInWords() {
        int times = solution.problem().rule().coverTimes();
        return context.reachInWords() + (times > 1 ? " of " + times + " sites" : "");
    }

    private String leftOut() {
        boolean needsBackup = solution.problem().rule().coverTimes() > 1;
        double reach = context.reach().orElseThrow();
        boolean hasUnlocated = context.demand().unlocated().unservedWeight() > 0;
        CountedWeight covered = needsBackup
                ? CountedWeight.covered(solution.problem(), solution.sites(), solution.assignment(), reach)
                : null;
        if (hasUnlocated
                && (covered != null
                        ? covered.share() == 1
                        : solution.assignment().unservedWeight() == 0
                                && solution.score().maxDistance() <= reach)) {
            return "the rest has no coordinates";
        }
        if (!(solution.assignment() instanceof PointAssignment assignment)) {
            return "the rest " + (hasUnlocated ? "has no coordinates, or " : "")
                    + (needsBackup ? "has too few allowed sites that near" : "lies farther from every allowed site");
        }
        double[] weights = assignment.demand().weights();
        List<Integer> rows = IntStream.range(0, weights.length)
                .filter(row -> weights[row] > 0
                        && (covered != null ? covered.rowShares()[row] == 0 : assignment.distance(row) > reach))
                .boxed()
                .toList();
        return (hasUnlocated ? "besides what has no coordinates, " : "")
                + (rows.size() == 1 ? "left out is " : "left out are ")
                + rowsAt(rows).heaviest();
    }

    /** The rows that some points stand for, with the weight of those points. */
    private Rows rowsAt(List<Integer> points) {
        PreparedDemand demand = context.demand();
        double[] weights = new double[demand.rowCentres().weights().length];
        points.forEach(
                point -> weights[demand.rowOf(point)] += demand.modelPoints().weights()[point]);
        List<Integer> rows = points.stream().map(demand::rowOf).distinct().toList();
        return new Rows(
                demand.rows().orElseThrow(),
                weights,
                rows,
                rows.stream().anyMatch(row -> weights[row] < demand.rowCentres().weights()[row] * (1 - 1e-9)));
    }

    /**
     * Some rows of the demand.
     *
     * @param weights one for each row of the layer
     * @param areParts whether only a part of some row is meant
     */
    private record Rows(Layer layer, double[] weights, List<Integer> indices, boolean areParts) {
        String heaviest() {
            return (areParts ? "some of " : "")
                    + firstFew(
                            indices.stream()
                                    .sorted(Comparator.comparingDouble(row -> -weights[row]))
                                    .toList(),
                            NAMED,
                            row -> RowNames.of(layer, row));
        }

        /** Names the rows, gives their weight and its share of all, and says why they are unserved. */
        Note note(NoteCode code, String why, Evaluation evaluation, JobContext context) {
            double weight = indices.stream().mapToDouble(row -> weights[row]).sum();
            return code.note(
                    "{}, with a weight of {} or {}% of all, " + why,
                    heaviest(),
                    Words.plainText(context.demand().rounded(weight)),
                    Rounded.toDigits(100 * weight / evaluation.weight(), 3).toPlainString());
        }
    }

    /** Names at most so many items and counts the rest, as in "a, b, c and 2 more". */
    static String firstFew(List<Integer> all, int most, Function<Integer, String> nameOf) {
        // Words.andMore counts the last named item too.
        return all.stream()
                .limit(most)
                .map(nameOf)
                .collect(Collectors.joining(", ", "", Words.andMore(all.size() - most + 1)));
    }
}
