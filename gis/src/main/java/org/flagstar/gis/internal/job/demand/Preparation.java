package org.flagstar.gis.internal.job.demand;

import java.util.Optional;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.distance.EarthDistance;
import org.flagstar.gis.internal.job.coordinates.PointConverter;
import org.flagstar.gis.internal.job.sites.RunLog;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Rng;
import org.jspecify.annotations.Nullable;

/**
 * The settings with which a {@link DemandSource} is prepared.
 *
 * @param converter converts layers to the working coordinate system
 * @param isPerArea whether the weights are densities
 * @param clip the region, if the demand outside it is left out
 * @param needsPoints whether continuous demand must be aggregated to points, as for roads or under a limit that binds
 * @param keepsRowsWhole whether each polygon must then become a single point, and so go wholly to one site
 * @param mayKeepRowsWhole whether that will be so if a limit turns out to bind
 * @param hasCostTable whether the costs come from a table that names the rows, which then need no coordinates
 * @param isAlongRoads whether the costs are those of travel along roads
 * @param loadColumn the column of loads, if there is one
 * @param groupColumn the column whose values group the rows, if there is one
 */
public record Preparation(
        PointConverter converter,
        StraightDistance distance,
        boolean isPerArea,
        Optional<MappedRegion> clip,
        boolean needsPoints,
        boolean keepsRowsWhole,
        boolean mayKeepRowsWhole,
        boolean hasCostTable,
        boolean isAlongRoads,
        @Nullable String loadColumn,
        @Nullable String groupColumn,
        RunLog log,
        int threads) {
    private static final double SQUARE_KILOMETRE = 1e6;

    /** A loss of less than this share of the weight is rounding error, and gets no note. */
    private static final double ROUNDING_LOSS = 1e-9;

    /** A density is aggregated to about this many points. More give a smaller error, and a slower search. */
    static final int POINTS = 20_000;

    /** Draws the points of one piece of a density along roads; null where they are centroids. */
    @Nullable
    Rng rngFor(int piece) {
        return isAlongRoads ? new Rng(0, piece) : null;
    }

    /**
     * Notes that a density stands as points.
     *
     * @param noun what it consists of
     * @param patch what each point stands for, of those
     */
    void noteAggregation(String source, String noun, String patch, int points) {
        log.accept(NoteCode.AT_CENTRES
                .note(
                        "its " + noun + " are served at {} points, "
                                + (isAlongRoads
                                        ? "which are spread over them by weight"
                                        : "each in the middle of " + patch),
                        points)
                .at(source));
    }

    /** The area that a density refers to, in working units: a square kilometre, or 1 if the unit is unknown. */
    double areaUnit() {
        double metres = distance instanceof EarthDistance
                ? 1
                : converter.crs().definition().metresPerUnit();
        return metres > 0 ? SQUARE_KILOMETRE / (metres * metres) : 1;
    }

    /** Notes how much weight the clipping removed, and refuses the demand if none is left. */
    void noteClipping(String source, double kept, double all) throws InputException {
        if (!(kept > 0)) {
            throw nothingInRegion(source);
        }
        if (kept < all * (1 - ROUNDING_LOSS)) {
            log.accept(NoteCode.CLIPPED
                    .note("left out {} of its weight, which is beyond the region", Words.percentage(1 - kept / all))
                    .at(source));
        }
    }

    static InputException nothingInRegion(String source) {
        return new InputException(source, NoteCode.EMPTY.note("has no weight inside the region"));
    }

    /** Notes how a layer was converted, if it was. Call this after the conversion has been applied. */
    void noteConversion(Conversion conversion, String source) {
        if (!conversion.isIdentity()) {
            log.accept(conversion.note().at(source));
        }
    }
}
