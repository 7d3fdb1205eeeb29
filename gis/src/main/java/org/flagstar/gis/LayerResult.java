package org.flagstar.gis;

import java.util.List;
import java.util.Optional;
import org.flagstar.gis.internal.PackedPoints;
import org.flagstar.gis.internal.Rounded;
import org.flagstar.gis.internal.ground.Globe;
import org.flagstar.placement.Monitor;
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
    /** In place of a number of decimals: as many as the points have. */
    static final int AS_GIVEN = -1;

    private final Layer region;
    private final List<Served> results;
    private final @Nullable Catchments catchments;
    private final int decimals;
    private final boolean complete;
    private final List<String> notes;
    private final List<String> skipped;
    private final int threads;

    LayerResult(Layer region, List<Served> results, int decimals, boolean complete, Survey survey, int threads) {
        this(region, results, null, decimals, complete, survey, threads);
    }

    /** For weighted demand. Takes any layer that is in the system of the results. */
    LayerResult(Layer frame, Catchments catchments, int decimals, boolean complete, Survey survey, int threads) {
        this(frame, List.of(), catchments, decimals, complete, survey, threads);
    }

    private LayerResult(
            Layer region,
            List<Served> results,
            @Nullable Catchments catchments,
            int decimals,
            boolean complete,
            Survey survey,
            int threads) {
        this.region = region;
        this.results = results;
        this.catchments = catchments;
        this.decimals = decimals;
        this.complete = complete;
        this.notes = survey.notes();
        this.skipped = survey.skipped();
        this.threads = threads;
    }

    /** The points without the fixed sites, feature by feature. Placed points are ordered by y and then by x. */
    public List<Coordinate> points() {
        return PackedPoints.of(
                catchments != null
                        ? List.of(catchments.points())
                        : results.stream().map(Served::points).toList());
    }

    /** How many decimal places write the points out in full. */
    public int decimals() {
        return decimals != AS_GIVEN ? decimals : Rounded.placesOf(points());
    }

    /**
     * Works out a layer of the points and, after those of each region, its fixed sites. The features of a large one are
     * made as they are read, so read them in order.
     */
    public Layer pointLayer() {
        return layer(false);
    }

    /**
     * Works out a layer of the areas that the points serve. A point that serves nothing has no row. For weighted demand
     * without a region, they divide a box a little larger than the demand's.
     */
    public Layer cellLayer() {
        return layer(true);
    }

    private Layer layer(boolean withCells) {
        return catchments != null
                ? catchments.layer(region.crs().orElseThrow(), withCells, threads)
                : ResultTable.of(region, results, withCells, threads);
    }

    /** Each demand point's site and distance; empty unless the demand is weighted points. */
    public Optional<Assignments> assignments() {
        return Optional.ofNullable(catchments).map(Catchments::assignments);
    }

    /** Lays the regions, points and cells out on one plane, to be drawn. */
    public ResultMap map() {
        return catchments != null
                ? catchments.map(threads)
                : new RegionMap(results, Globe.of(region.crs().orElseThrow()), threads);
    }

    /**
     * The score of the points as rounded, together with the fixed sites, which never count as outside. Over several
     * regions, means are weighted by area.
     */
    public Score score() {
        return catchments != null
                ? catchments.score()
                : Score.combined(results.stream().map(Served::score).toList());
    }

    /** How many regions have points: 1 for a union, and for weighted demand. */
    public int regionCount() {
        return catchments != null ? 1 : results.size();
    }

    /** Whether distances are metres on the ground, rather than in the layer's own unit. */
    public boolean isInMetres() {
        return catchments != null
                ? catchments.isInMetres()
                : Globe.of(region.crs().orElseThrow()) != null;
    }

    /** False if a {@link Monitor} ended a search early. Only a complete result is repeatable. */
    public boolean isComplete() {
        return complete;
    }

    /** What was repaired, converted or passed over, in one line each. */
    public List<String> notes() {
        return notes;
    }

    /** One line for each feature that could not be used, which names it and says why. */
    public List<String> skipped() {
        return skipped;
    }
}
