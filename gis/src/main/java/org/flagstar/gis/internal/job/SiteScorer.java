package org.flagstar.gis.internal.job;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultTable;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.SiteStatus;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Point;

/** Scores given sites. Where features are taken one by one, it first divides the sites among the features. */
final class SiteScorer {
    private static final Pattern DIGITS = Pattern.compile("[0-9]+");

    /** A longer number might not fit an int. It is read as 0, which no feature has. */
    private static final int MAX_INT_DIGITS = 9;

    private final PosedJob job;
    private final PartRunner runner;
    private final Layer layer;
    private final GivenSites given;
    private final List<Coordinate> points;
    private final boolean[] isUsed;

    /** Whether the points say which feature they belong to; see {@link #membership}. */
    private boolean isNumbered;

    private volatile boolean isStopped;

    /** Gives the indices of the given points that belong to a feature. */
    private interface Membership {
        int[] of(int number, MappedRegion region);
    }

    SiteScorer(PartRunner runner, GivenSites given) {
        this.runner = runner;
        job = runner.job();
        this.given = given;
        layer = given.layer();
        points = new PointList(given.xy());
        isUsed = new boolean[points.size()];
    }

    Result run() throws InputException {
        if (points.isEmpty() && job.context().fixed().count() == 0) {
            throw new InputException(layer.source(), NoteCode.EMPTY.note("has no points"));
        }
        List<PartResult> results = job.parts().get(0) instanceof JobPart.Whole
                ? runner.map(
                        job.parts(),
                        part -> part,
                        (part, tuning, monitor, notes) ->
                                score(part, job.problemOf(part), given.sites(), tuning, monitor, notes))
                : byFeature();
        Sites candidates = job.context().sites().candidates().sites();
        Sites missing = candidates
                .where(site -> candidates.status(site) == SiteStatus.KEEP)
                .without(given.sites().plus(job.context().fixed().sites()));
        if (missing.count() > 0) {
            note(NoteCode.NOT_ALLOWED.note(
                    "lacks {}{}, which must stay open; the score is that of its own sites",
                    Words.quote(job.context().sites().names().get(missing.number(0))),
                    Words.andMore(missing.count())));
        }
        return job.result(
                results, runner.tuning().decimals(), !isStopped, runner.tuning().proves(), given);
    }

    private List<PartResult> byFeature() throws InputException {
        Membership membership = membership();
        List<Optional<PartResult>> outcomes = runner.map(
                job.parts(),
                part -> part,
                (part, tuning, monitor, notes) -> score(part, membership, tuning, monitor, notes));
        List<PartResult> results = outcomes.stream().flatMap(Optional::stream).toList();
        if (results.isEmpty()) {
            throw new InputException(
                    layer.source(), NoteCode.NO_MATCH.note("none of its points belongs to a feature of the region"));
        }
        int withoutPoints = outcomes.size() - results.size();
        if (withoutPoints > 0) {
            note(NoteCode.SKIPPED_FEATURE.note(
                    "has no points for {} of the {} features; the score is that of the rest",
                    withoutPoints,
                    outcomes.size()));
        }
        long unused = IntStream.range(0, isUsed.length).filter(i -> !isUsed[i]).count();
        if (unused > 0) {
            note(NoteCode.UNUSED_POINTS.note("left out {} of its points, which belong to no feature here", unused));
        }
        return results;
    }

    private void note(Note note) {
        job.log().accept(note.at(layer.source()));
    }

    /** Empty for a feature that has no points, as happens where it was given a count of 0. */
    private Optional<PartResult> score(
            JobPart part, Membership membership, SolverSettings tuning, Monitor monitor, Consumer<Note> notes) {
        Problem problem = job.problemOf(part);
        int[] own = membership.of(
                part.feature().orElseThrow().number(),
                problem.allowed().wholeRegion().orElseThrow());
        if (own.length == 0 && (isNumbered || problem.fixedCount() == 0) && !job.mayBeCoveredByFixed(part)) {
            return Optional.empty();
        }
        PartResult result = score(part, problem, given.sites().select(own), tuning, monitor, notes);
        Arrays.stream(own).forEach(index -> isUsed[index] = true);
        return Optional.of(result);
    }

    private PartResult score(
            JobPart part, Problem problem, Sites own, SolverSettings tuning, Monitor monitor, Consumer<Note> notes) {
        // The output of a placement lists the fixed sites too, and they must not count twice.
        Solver.Found found = Solver.score(problem.withFixed(problem.fixed().without(own)), own, tuning, true, monitor);
        if (!found.isComplete()) {
            isStopped = true;
        }

        PartResult result =
                job.resultOf(part, found.solution(), tuning.proves()).withOrder(job.orderOf(part, found.solution()));
        new ShortfallNotes(found.solution(), result.evaluation(), job.context(), given)
                .writeTo(found.isComplete(), notes);
        return result;
    }

    /**
     * Drops the rows that an earlier placement marked as fixed, if they are fixed sites of this job too, so that they
     * are not scored as new sites. If no row would be left, all are kept.
     */
    static Layer withoutFixedSites(Layer points, JobContext context) {
        double[] sites = context.fixed().xy();
        int column = columnOf(points, ResultTable.FIXED);
        if (column < 0 || sites.length == 0) {
            return points;
        }
        Set<Coordinate> fixed = new HashSet<>(new PointList(sites));
        SiteList list = context.sites();
        Set<String> names = Places.hasGeometry(points)
                ? Set.of()
                : Arrays.stream(context.fixed().sites().numbers())
                        .filter(number -> number >= 0)
                        .mapToObj(list.names()::get)
                        .collect(Collectors.toSet());
        Layer rest = LazyFeatures.filter(
                points,
                row -> !("true".equalsIgnoreCase(String.valueOf(row.values().get(column)))
                        && (row.geometry().orElse(null) instanceof Point point
                                ? fixed.contains(point.getCoordinate())
                                : names.contains(list.nameOf(points, row)))));
        return rest.features().isEmpty() ? points : rest;
    }

    /**
     * Points belong to features by their {@code feature} column if every point has a number there, as in the output of
     * a placement, and otherwise by containment.
     */
    private Membership membership() {
        int column = columnOf(layer, ResultTable.FEATURE);
        long[] keys = new long[points.size()];
        for (int i = 0; i < keys.length; i++) {
            String number = column < 0
                    ? ""
                    : String.valueOf(layer.features().get(i).values().get(column));
            if (!DIGITS.matcher(number).matches()) {
                PointIndex index = new PointIndex(points, job.context().straightDistance());
                return (feature, region) -> index.within(region);
            }
            keys[i] = key(number.length() > MAX_INT_DIGITS ? 0 : Integer.parseInt(number), i);
        }
        isNumbered = true;
        Arrays.sort(keys);
        return (feature, region) -> Arrays.stream(keys, firstOf(feature, keys), firstOf(feature + 1, keys))
                .mapToInt(key -> (int) key)
                .toArray();
    }

    /** The index of the field with the same name, or -1. Its type is ignored, as CSV columns are all text. */
    private static int columnOf(Layer points, Field field) {
        return points.fields().stream().map(Field::name).toList().indexOf(field.name());
    }

    /** Packs two numbers so that sorting the keys groups the points by feature, in their original order. */
    private static long key(int feature, int index) {
        return (long) feature << Integer.SIZE | index;
    }

    private static int firstOf(int feature, long[] keys) {
        int found = Arrays.binarySearch(keys, key(feature, 0));
        return found >= 0 ? found : -found - 1;
    }
}
