package org.flagstar.gis.internal.demand;

import java.util.Optional;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.Definition;
import org.flagstar.gis.internal.distance.EarthDistance;
import org.flagstar.gis.internal.distance.PointConverter;
import org.flagstar.gis.internal.sites.RunLog;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.StraightDistance;
import org.jspecify.annotations.Nullable;

/**
 * What a demand is loaded into.
 *
 * @param clip the region, if the demand beyond it is left out
 * @param needsPoints whether only points can be served, as along roads or under a limit that binds
 * @param keepsRowsWhole whether a polygon is then one point; a mere limit on the distance lets its parts go their own ways
 * @param load the column of loads, if there is one
 */
public record Loading(
        PointConverter converter,
        StraightDistance distance,
        boolean isPerArea,
        Optional<MappedRegion> clip,
        boolean needsPoints,
        boolean keepsRowsWhole,
        @Nullable String load,
        RunLog log,
        int threads) {
    private static final double SQUARE_KILOMETRE = 1e6;

    /** The area, on a map that the distance lays out, that a density is given for. */
    double areaUnit() {
        double metres = distance instanceof EarthDistance
                ? 1
                : Definition.of(converter.crs()).metresPerUnit();
        return metres > 0 ? SQUARE_KILOMETRE / (metres * metres) : 1;
    }

    /** Takes the weight that is left, and all that there was. */
    void remarkOnClip(String source, double kept, double all) throws InputException {
        if (!(kept > 0)) {
            throw new InputException(source, NoteCode.EMPTY.note("has no weight inside the region"));
        }
        if (kept < all * (1 - 1e-9)) {
            log.accept(NoteCode.CLIPPED
                    .note("left out {} of its weight, which is beyond the region", Words.share(1 - kept / all))
                    .at(source));
        }
    }

    /** Says how a layer was converted, if it was. The conversion must have been used. */
    void remarkOn(Conversion conversion, String source) {
        if (!conversion.isIdentity()) {
            log.accept(conversion.note().at(source));
        }
    }
}
