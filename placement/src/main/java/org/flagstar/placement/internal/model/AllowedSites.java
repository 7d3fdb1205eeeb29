package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import org.flagstar.placement.SiteStatus;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.ExcludedAreas;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.locationtech.jts.geom.Coordinate;

/**
 * Where new sites may go: anywhere, in a region, or at listed candidates. It is one of the five choices of a
 * {@link Problem}.
 */
public sealed interface AllowedSites {
    /** The region that sites must stay in, if there is one. */
    Optional<MappedRegion> region();

    /** The {@link #region} as the user knows it: before any excluded areas were taken out. */
    default Optional<MappedRegion> wholeRegion() {
        return region();
    }

    /** Whether a site may go at a point. The test is exact, and the boundary counts as inside. */
    default boolean allows(double x, double y) {
        return region().isEmpty() || region().get().covers(x, y);
    }

    default boolean allows(Sites sites, int site) {
        return allows(sites.xy()[2 * site], sites.xy()[2 * site + 1]);
    }

    default int countOutside(Sites sites) {
        int outside = 0;
        for (int site = 0; site < sites.count(); site++) {
            outside += allows(sites, site) ? 0 : 1;
        }
        return outside;
    }

    /**
     * The projection onto the region that a local search applies after each step, in the coordinates of the region's
     * flat map.
     */
    default AllowedArea onMap() {
        return region().isEmpty() ? AllowedArea.ANYWHERE : region().get().onMap()::confine;
    }

    /**
     * Rounds sites to decimals so that they stay allowed; see {@link MappedRegion#round}.
     *
     * @param enough the number of decimal places that keeps the score, which is used unless the user chose one
     * @param wanted the number that the user chose, if any
     */
    default RoundedSites round(double[] xy, int enough, OptionalInt wanted) {
        int decimals = wanted.orElse(enough);
        return region().isEmpty()
                ? new RoundedSites(new DecimalGrid(decimals).round(xy), decimals)
                : region().get().round(xy, enough, wanted);
    }

    /**
     * The whole plane, or the whole globe.
     *
     * @param excluded areas that are too far from the demand to matter to a search, though a scored site may be in one
     */
    record Anywhere(ExcludedAreas excluded) implements AllowedSites {
        public Anywhere() {
            this(ExcludedAreas.NONE);
        }

        @Override
        public boolean allows(double x, double y) {
            return !excluded.covers(x, y);
        }

        @Override
        public Optional<MappedRegion> region() {
            return Optional.empty();
        }
    }

    /**
     * Only on those pixels of a raster that have some weight, which keeps the dots of a stipple off white areas. The
     * solver moves its final sites there; {@link #allows} does not test it.
     */
    record OnWeight() implements AllowedSites {
        @Override
        public Optional<MappedRegion> region() {
            return Optional.empty();
        }
    }

    /** In a region, or on its edge. */
    record InRegion(MappedRegion area) implements AllowedSites {
        @Override
        public Optional<MappedRegion> region() {
            return Optional.of(area);
        }
    }

    /**
     * In a region that has been shrunk by a margin, or by excluded areas. Unlike with {@link InRegion}, uniform demand
     * then covers a larger area than the sites may: the whole region.
     *
     * @param area what is left, in which the search keeps the sites
     * @param wholeRegion what the excluded areas were taken from; empty if sites could go anywhere, so that the area is
     *     cut from a box around the demand
     */
    record Inset(MappedRegion area, Optional<MappedRegion> wholeRegion, ExcludedAreas excluded)
            implements AllowedSites {
        public Inset(MappedRegion area) {
            this(area, Optional.of(area), ExcludedAreas.NONE);
        }

        @Override
        public Optional<MappedRegion> region() {
            return Optional.of(area);
        }

        @Override
        public boolean allows(double x, double y) {
            return area.covers(x, y)
                    || (wholeRegion.map(whole -> whole.covers(x, y)).orElse(true) && !excluded.covers(x, y));
        }
    }

    /** In a rectangle, and only in arrangements that have a symmetry. */
    record Symmetric(MappedRegion rectangle, Symmetry symmetry) implements AllowedSites {
        @Override
        public Optional<MappedRegion> region() {
            return Optional.of(rectangle);
        }
    }

    /**
     * At some of a list of sites, each at most once.
     *
     * @param candidates those of the list that may be open, in its order
     */
    record AtCandidates(Sites candidates, Optional<MappedRegion> region) implements AllowedSites {
        /** A candidate that is open today may stay wherever it is, as the limits are on new sites. */
        public static AtCandidates within(Sites all, Optional<MappedRegion> region, ExcludedAreas excluded) {
            return new AtCandidates(
                    all.where(site -> {
                        Coordinate at = all.point(site);
                        return all.status(site) == SiteStatus.NEW
                                ? (region.isEmpty() || region.get().covers(at.x, at.y)) && !excluded.covers(at.x, at.y)
                                : all.status(site).isOpenToday();
                    }),
                    region);
        }

        @Override
        public boolean allows(Sites sites, int site) {
            return Arrays.binarySearch(candidates.numbers(), sites.number(site)) >= 0;
        }
    }
}
