package org.flagstar.gis.internal.travel;

import java.util.Optional;
import org.flagstar.gis.internal.sites.SiteList;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;

/** A job's travel, ready for use, with the sites that it knows by number. Immutable. */
public record Routing(Travel travel, Distance distance, SiteList sites) {
    public boolean isStraight() {
        return distance instanceof StraightDistance;
    }

    /** Where new sites may go, within a region if there is one. */
    public Optional<AllowedSites> candidatesIn(Optional<MappedRegion> region) {
        Sites all = sites.candidates().sites();
        return all.count() == 0 ? Optional.empty() : Optional.of(AllowedSites.AtCandidates.within(all, region));
    }
}
