package org.flagstar.placement.internal.continuous.bound;

import java.util.List;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Embedding;
import org.locationtech.jts.geom.Envelope;

/**
 * A box of the places where a free site may go. Give each demand point the least distance that any site in the cell
 * could have, and the cell is a candidate that is at least as good as all of them. So a bound among cells that cover
 * the allowed area, each of which may be chosen any number of times, holds for free sites. It is the relaxation of the
 * "big square, small square" method (Hansen, Peeters, Richard and Thisse, 1985). Immutable.
 *
 * @param box in the coordinates of the domain
 * @param centre the x, y and z of the box's middle, which need not be allowed
 * @param radius no site in the cell has a longer chord to the centre
 */
public record SiteCell(SiteDomain domain, Envelope box, double[] centre, double radius) {
    /**
     * Returns one cell that holds all the sites that matter, if no demand is worse off for a site's being nearer. Its
     * positions are those that {@code demand.distance().straight().toSpace} gives to the demand's points.
     */
    public static SiteCell whole(AllowedSites allowed, AggregatedDemand demand) {
        SiteDomain domain = demand.distance()
                .straight()
                .embed(demand.points(), allowed)
                .map(Embedding::domain)
                .orElseGet(() -> {
                    Envelope bounds = new Envelope();
                    if (allowed.region().isPresent()) {
                        Region region = Region.of(
                                demand.map().toMap(allowed.region().get().outline()));
                        return new SiteDomain(region.bounds(), region::confine, SiteDomain.PLANE);
                    }
                    // A site outside the demand's box comes nearer to all of it by moving in.
                    new PointList(demand.points().xy()).forEach(bounds::expandToInclude);
                    bounds.expandBy(demand.maxDisplacement());
                    return new SiteDomain(bounds, AllowedArea.ANYWHERE, SiteDomain.PLANE);
                });
        return of(domain, domain.bounds());
    }

    private static SiteCell of(SiteDomain domain, Envelope box) {
        double[] centre = domain.shape().positionAt(box.centre().x, box.centre().y);
        double radius = 0;
        for (int k = 0; k < 4; k++) {
            double[] corner = domain.shape()
                    .positionAt(k % 2 == 0 ? box.getMinX() : box.getMaxX(), k < 2 ? box.getMinY() : box.getMaxY());
            radius = Math.max(radius, Vectors.distance(corner, centre));
        }
        return new SiteCell(
                domain, box, centre, (radius + domain.shape().bulge(box.getWidth(), box.getHeight())) * (1 + 1e-12));
    }

    /** Divides it in two or four, and leaves out the parts that have no allowed site. */
    List<SiteCell> split() {
        return PricingProblem.quartersOf(box).stream()
                .filter(part -> PricingProblem.mayHoldSite(domain, part))
                .map(part -> of(domain, part))
                .toList();
    }
}
