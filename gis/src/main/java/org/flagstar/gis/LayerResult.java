package org.flagstar.gis;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultLayout;
import org.flagstar.gis.internal.result.ResultTable;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.Placement;
import org.flagstar.placement.Score;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * Points in a region, or in each of several, with how well they serve it. All coordinates are in the region's own
 * system. Immutable.
 *
 * <p>The two layers have the fields {@code point} (a number from 1), {@code fixed}, {@code area}, {@code mean_distance}
 * and {@code max_distance}. Where features were taken one by one, {@code feature} (its number in the file) comes
 * before them and the feature's attributes after them, with {@code source_} before any name that is taken. For weighted
 * demand, {@code weight} stands in place of {@code area}.
 */
public final class LayerResult {
    private final Result result;

    LayerResult(Result result) {
        this.result = result;
    }

    /** The points without the fixed sites, feature by feature. Placed points are ordered by y and then by x. */
    public List<Coordinate> points() {
        return result.points();
    }

    /** With candidates, the name of each of the {@link #points}, or null for a scored point that is none; else empty. */
    public List<@Nullable String> siteNames() {
        return result.hasNamedSites() ? result.names() : List.of();
    }

    /** The samples, if any were asked for. They are then the rows of the {@link #pointLayer}, each with its stratum. */
    public List<Coordinate> samples() {
        return result.hasSamples() ? result.visits() : List.of();
    }

    /** The length of the route from point to point, if they are in walking order. */
    public OptionalDouble walkLength() {
        return result.walkLength();
    }

    /** How many decimal places write the points out in full. */
    public int decimals() {
        return result.decimals();
    }

    /**
     * Works out a layer of the points and, after those of each region, its fixed sites. The features of a large one are
     * made as they are read, so read them in order.
     */
    public Layer pointLayer() {
        return ResultTable.ofPoints(Runs.of(result));
    }

    /**
     * Works out a layer of the areas that the points serve. A point that serves nothing has no row. For weighted demand
     * without a region, they divide a box a little larger than the demand's.
     */
    public Layer cellLayer() {
        return ResultTable.ofCells(Runs.of(result));
    }

    /** Each row's site and distance; empty unless the demand is weighted points or polygons. */
    public Optional<Assignments> assignments() {
        return result.assignedRows().map(Assignments::new);
    }

    /** Lays the regions, points and cells out on one plane, to be drawn. */
    public ResultMap map() {
        return new ResultLayout(result);
    }

    /**
     * The score of the points as rounded, together with the fixed sites, which never count as outside. Over several
     * regions, means are weighted by area.
     */
    public Score score() {
        return result.score();
    }

    /** As {@link Placement#covered}. */
    public OptionalDouble covered() {
        return result.evaluation().covered();
    }

    /** As {@link Placement#goalBound}. */
    public OptionalDouble goalBound() {
        return result.evaluation().bound();
    }

    /** The weight that has no site, as there is no way to one, or all are too far or have no room. */
    public double unservedWeight() {
        return result.evaluation().unserved();
    }

    /** The weight or area that each site serves or, {@linkplain LayerRequest#withLoad with loads}, their sum, in the order of the {@link #pointLayer}. */
    public List<Double> loads() {
        return Arrays.stream(result.loads()).boxed().toList();
    }

    /** As {@link Placement#isOptimal}. */
    public boolean isOptimal() {
        return result.evaluation().isOptimal();
    }

    /** How many regions have points: 1 for a union, and for weighted demand. */
    public int regionCount() {
        return result.parts().size();
    }

    /** Whether distances are metres on the ground, rather than in the layer's own unit. */
    public boolean isInMetres() {
        return result.setting().isOnGround();
    }

    /** False if a {@link Monitor} ended a search early. Only a complete result is repeatable. */
    public boolean isComplete() {
        return result.isComplete();
    }

    /** What was repaired, converted or passed over, in one line each. */
    public List<String> notes() {
        return result.notes().stream().map(Note::message).toList();
    }

    /** One line for each feature that could not be used, which names it and says why. */
    public List<String> skipped() {
        return result.skipped().stream().map(Note::message).toList();
    }

    /** The {@link #notes}, each with its code. */
    public List<Note> codedNotes() {
        return result.notes();
    }

    /** The reasons of {@link #skipped}, each with its code. */
    public List<Note> codedSkips() {
        return result.skipped();
    }
}
