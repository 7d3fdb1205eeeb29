package org.flagstar.placement.internal.solve.method.terms;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;

/**
 * Weighted points that stand in for an area or a density whose attendance is to be greatest. They are of about equal
 * weight, so they lie closest together where sites gain most. Their coordinates are the caller's.
 */
public record AttendancePatches(Problem problem, MostAttendance attendance, int count) {
    // The patches for the search, and those for the polish. More are truer to the demand, and slower.
    private static final int MIN_COARSE = 12_000;
    private static final int COARSE_PER_SITE = 60;
    private static final int MIN_FINE = 30_000;
    private static final int FINE_PER_SITE = 300;

    /** Even demand has no peaks to find, so it needs only one in so many of those least numbers. */
    private static final int EVEN_SAVING = 12;

    /** Beyond this, only {@link #MIN_PER_SITE} patches are made for each site. */
    private static final int MAX_PATCHES = 200_000;

    private static final int MIN_PER_SITE = 8;

    public static final long BYTES_PER_SITE = 600L * MIN_PER_SITE;

    /** The polish sees the demand within this many times the reach of a site. More lets sites move farther. */
    private static final double POLISHED_REACH = 1.5;

    /** Patches of all the demand. */
    public PointDemand coarse() {
        return pointsOf(spatial -> patches(spatial, MIN_COARSE, COARSE_PER_SITE, patch -> true));
    }

    /** Finer patches, of only the demand near some sites; empty if there is none. */
    public Optional<PointDemand> near(Sites sites) {
        SpatialDemand spatial =
                SpatialDemand.of(problem.demand(), problem.distance().straight());
        double reach = POLISHED_REACH * attendance.within() / spatial.unit();
        Patch[] patches =
                patches(spatial, MIN_FINE, FINE_PER_SITE, SpatialDemand.isWithin(reach, spatial.toSpace(sites.xy())));
        return patches.length == 0 ? Optional.empty() : Optional.of(pointsOf(same -> patches));
    }

    private Patch[] patches(SpatialDemand spatial, int least, int perSite, Predicate<Patch> isNeeded) {
        long wanted = Math.max(
                (long) MIN_PER_SITE * count,
                Math.min(
                        MAX_PATCHES,
                        least / (problem.demand() instanceof AreaDemand ? EVEN_SAVING : 1) + (long) perSite * count));
        double reach = attendance.within() / spatial.unit();
        return Arrays.stream(AggregatedDemand.heaviestFirst(spatial.whole(), 0, (int) wanted, isNeeded))
                .map(patch -> discounted(patch, reach))
                .toArray(Patch[]::new);
    }

    /**
     * A site wins all of a point that it stands on, but only πL²/3 of the area of a wide patch, which is about 12 times
     * the variance. Without this, thinly settled land would look as good as a town.
     */
    private static Patch discounted(Patch patch, double reach) {
        double share = Math.min(1, Math.PI * reach * reach / (36 * patch.meanVariance()));
        return new Patch(
                Math.max(Double.MIN_NORMAL, share * patch.weight()),
                patch.x(),
                patch.y(),
                patch.z(),
                patch.radius(),
                patch.maxVariance(),
                patch.minVariance(),
                patch.meanVariance(),
                patch.isSquare());
    }

    private PointDemand pointsOf(Function<SpatialDemand, Patch[]> patches) {
        AggregatedDemand demand = AggregatedDemand.of(problem, patches);
        return new PointDemand(
                demand.map().fromMap(demand.points().xy()), demand.points().weights());
    }
}
