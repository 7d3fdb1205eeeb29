package org.flagstar.gis;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.gis.internal.result.Comparison;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultLayout;
import org.flagstar.gis.internal.result.ResultTable;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.placement.BuildStep;
import org.flagstar.placement.Demand;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.Placement;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Rules;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * Sites that a {@link LayerRequest} found or scored, with who goes where and how good that is. {@link ResultWriter}
 * writes it in any form. Immutable.
 *
 * <p>Coordinates are in the {@linkplain LayerRequest#outputCrs system of the output}, and distances in the
 * {@link #unit}. Sites are counted from 0, in the order of the {@link #pointLayer}.
 *
 * <p>The layers of points and of cells have the fields {@code point} (a number from 1), {@code fixed}, {@code area},
 * {@code mean_distance} and {@code max_distance}. For weighted demand, {@code weight} stands in place of {@code area}.
 * Where features were taken one by one, {@code feature} (its number in the file) comes before them and the feature's
 * attributes after them, with {@code source_} before any name that is taken.
 */
public final class LayerResult {
    private final LayerRequest request;
    private final Result result;
    private final boolean isScore;
    private final OptionalInt countInRange;

    LayerResult(LayerRequest request, Result result, boolean isScore, OptionalInt countInRange) {
        this.request = request;
        this.result = result;
        this.isScore = isScore;
        this.countInRange = countInRange;
    }

    /**
     * The new or scored points, without the fixed sites, feature by feature. Free points are ordered by y and then by
     * x. The list is empty if the sites have names but no coordinates.
     */
    public List<Coordinate> points() {
        return result.hasSiteCoordinates() ? result.points() : List.of();
    }

    /**
     * With candidates, the name of each of the {@link #points}, or null for a scored point that is none; else empty.
     */
    public List<@Nullable String> siteNames() {
        return result.hasNamedSites() ? result.names() : List.of();
    }

    /**
     * For each new site, the index of its feature in the layer of candidates, or -1 for a scored point that is at none;
     * empty without candidates.
     */
    public int[] chosenCandidates() {
        SiteList list = result.context().sites();
        return result.hasNamedSites()
                ? result.parts().stream()
                        .flatMapToInt(part -> Arrays.stream(part.sites().numbers()))
                        .map(list::candidateRow)
                        .toArray()
                : new int[0];
    }

    /** The samples, if any were asked for. They are then the rows of the {@link #pointLayer}, each with its stratum. */
    public List<Coordinate> samples() {
        return result.hasSamples() ? result.outputPoints() : List.of();
    }

    /** The length of the route from point to point, if they are in walking order. */
    public OptionalDouble walkLength() {
        return result.walkLength();
    }

    /**
     * The order in which to build the new {@link #points}, feature by feature; empty unless the request asked for it.
     */
    public List<BuildStep> buildOrder() {
        return result.steps();
    }

    /** How many decimal places write the points out in full. */
    public int decimals() {
        return result.decimals();
    }

    /**
     * Works out a layer of the points and, after those of each region, its fixed sites. The features of a large one are
     * made as they are read, so read them in order. Sites that have only names have no geometry.
     */
    public Layer pointLayer() {
        Layer table = ResultTable.ofPoints(RunResults.of(result));
        return result.hasSiteCoordinates()
                ? table
                : Layer.of(
                        table.source(),
                        null,
                        table.fields(),
                        table.features().stream()
                                .map(row -> Feature.of(row.number(), row.values(), null))
                                .toList());
    }

    /**
     * Works out a layer of the areas that the points serve. For weighted demand without a region, they divide a box a
     * little larger than the demand's. A site that serves no area has no row; by a table of costs, that is every site. Along roads they are
     * service areas and, with a reach, each has a row for its part within reach and one for the rest.
     *
     * @throws IllegalStateException if the sites or the demand have no coordinates
     */
    public Layer cellLayer() {
        requireCoordinates(result.isMappable());
        return ResultTable.ofCells(RunResults.of(result));
    }

    /** Each row's site and distance; empty unless the demand is weighted points or polygons. */
    public Optional<Assignments> assignments() {
        return result.assignedRows().map(rows -> new Assignments(result, rows));
    }

    /**
     * Lays the regions, points and cells out on one plane, for a drawing of your own. {@link #writeMap} draws the usual
     * one.
     *
     * @throws IllegalStateException if the sites or the demand have no coordinates
     */
    public ResultMap map() {
        requireCoordinates(result.isMappable());
        return new ResultLayout(result);
    }

    /**
     * The score of the points as rounded, together with the fixed sites, which never count as outside. Over several
     * regions, means are weighted by area.
     */
    public Score score() {
        return result.reportedScore();
    }

    /** As {@link Placement#covered}. */
    public OptionalDouble covered() {
        return result.evaluation().covered();
    }

    /** As {@link Placement#goalValue}. */
    public double goalValue() {
        return result.inOutputUnit(result.evaluation().value());
    }

    /** As {@link Placement#siteCost}. */
    public OptionalDouble siteCost() {
        return result.evaluation().siteCost();
    }

    /** As {@link Placement#goalBound}. */
    public OptionalDouble goalBound() {
        return result.reportedObjectiveBound();
    }

    /**
     * The weight that has no site, as it has no coordinates or no way to a site, or all are too far or have no room.
     */
    public double unservedWeight() {
        return result.reportedUnserved();
    }

    /**
     * The weight or area that each site serves or, {@linkplain LayerRequest#withLoad with loads}, their sum, in the
     * order of the {@link #pointLayer}.
     */
    public List<Double> loads() {
        return Arrays.stream(result.loads()).boxed().toList();
    }

    /**
     * Today's network, scored under the same objective and limits: the fixed sites, and the candidates whose
     * {@linkplain LayerRequest#withStatus status} says that they are open. It is empty if there are none. It is worked
     * out when it is first asked for, once for a whole range, and has no proof.
     */
    public Optional<LayerResult> today() {
        return result.today().map(today -> new LayerResult(request, today, true, OptionalInt.empty()));
    }

    /**
     * With {@linkplain LayerRequest#withStatus statuses}, those of the {@link #siteNames} that are not open today; else
     * empty.
     */
    public List<@Nullable String> opened() {
        return result.context().hasStatuses() ? result.namesOf(result.opened()) : List.of();
    }

    /** The names of the candidates that are open today, and are neither among the {@link #points} nor fixed. */
    public List<String> closed() {
        return Arrays.stream(result.closed().numbers())
                .mapToObj(result.context().sites().names()::get)
                .toList();
    }

    /**
     * Works out the figures for each value of the {@linkplain LayerRequest#groupedBy column of groups}: numbers first,
     * then text, and last the rows that have no value. The list is empty without such a column.
     */
    public List<Group> groups() {
        return Group.of(result);
    }

    /** As {@link Placement#movedWeight}. */
    public OptionalDouble movedWeight() {
        return result.comparison().stream()
                .mapToDouble(Comparison::reportedMoved)
                .findAny();
    }

    /** As {@link Placement#isOptimal}. */
    public boolean isOptimal() {
        return result.evaluation().isOptimal();
    }

    /** How many regions have points: 1 for a union, and for weighted demand. */
    public int regionCount() {
        return result.parts().size();
    }

    /** The unit of the distances, such as m, km or min; empty if the coordinates or the costs have no known unit. */
    public Optional<String> unit() {
        return result.context().unitSymbol();
    }

    /** Whether the plane of the {@link #map} is in metres on the ground, rather than in the layer's own unit. */
    public boolean isInMetres() {
        return result.context().isOnGround();
    }

    /** False if a {@linkplain Count#covering share to cover} was not reached, in any one region. */
    public boolean reachesShare() {
        return result.parts().stream().allMatch(part -> part.evaluation().isMet());
    }

    /**
     * As {@link Demand#gridMeanDistance}.
     *
     * @throws IllegalArgumentException unless the request is for a plain rectangle, without fixed sites
     */
    public double gridMeanDistance(double cellsPerUnit) {
        Set<Choice> chosen = request.internals().choices();
        chosen.add(Choice.GRID);
        Rules.check(chosen);
        return result.gridMeanDistance(cellsPerUnit);
    }

    /** False if a {@link Monitor} ended a search early. Only a complete result is repeatable. */
    public boolean isComplete() {
        return result.isComplete();
    }

    /** What was repaired, converted or passed over, and where the sites fall short. */
    public List<Note> codedNotes() {
        return result.notes();
    }

    /** For each feature that could not be used, a note that names it and says why. */
    public List<Note> skipped() {
        return result.skipped();
    }

    /** For a result of {@link LayerRequest#placeEach}, the count that it was asked for. A range may have gaps. */
    public OptionalInt countInRange() {
        return countInRange;
    }

    /**
     * Writes the command's map, as SVG or PNG by the file's extension. {@link ResultWriter} can give it a title and
     * labels.
     */
    public void writeMap(Path file, Consumer<Note> notes) throws IOException {
        ResultWriter.of(this).writePicture(file, notes);
    }

    /** Writes the command's report, as one HTML page. */
    public void writeReport(Path file) throws IOException {
        ResultWriter.of(this).writeReport(file);
    }

    /** What the command prints for {@code --json}. */
    public String json() {
        return ResultWriter.of(this).json();
    }

    /**
     * For Flagstar's own use. It is no part of the API, and may change in any version.
     *
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag") // Error Prone does not know this standard tag.
    public Result internals() {
        return result;
    }

    LayerRequest request() {
        return request;
    }

    boolean isScore() {
        return isScore;
    }

    /** Whether this is a run of a range, and comes after an earlier run of the same one, if that is given. */
    boolean follows(@Nullable LayerResult earlier) {
        return countInRange.isPresent()
                && (earlier == null
                        || (request.equals(earlier.request)
                                && countInRange.getAsInt() > earlier.countInRange.orElseThrow()));
    }

    /** The engine gives dummy coordinates to rows that have only names, and those must not reach the caller. */
    static void requireCoordinates(boolean hasAny) {
        if (!hasAny) {
            throw new IllegalStateException("this needs coordinates, and a table of costs has only names");
        }
    }
}
