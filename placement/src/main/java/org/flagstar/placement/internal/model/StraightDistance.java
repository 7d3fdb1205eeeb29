package org.flagstar.placement.internal.model;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.SiteDistances;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Geometry;

/**
 * A distance along straight lines or geodesics, which is defined between any two positions. Free sites, areas of demand
 * and Voronoi cells all need one.
 */
public interface StraightDistance extends PricingDistance {
    @Override
    default StraightDistance straight() {
        return this;
    }

    /** Projects a valid polygon onto a flat map that suits it, or refuses it. */
    MappedRegion layOut(Geometry area);

    /**
     * The same distance, whose projections approximate curved edges to a finer tolerance, so that cells of equal area
     * are still equal after they are projected back.
     */
    default StraightDistance finelyMapped() {
        return this;
    }

    /**
     * Gives the Voronoi cell of each site within an area. A cell may be empty. The function is safe to call from many
     * threads.
     */
    IntFunction<Geometry> divide(Geometry area, double[] sites);

    /** A box a little larger than the bounds of some points. Voronoi cells are clipped to it if there is no region. */
    Geometry boxAround(double[] points);

    /** The curved surface that some demand lies on; empty if its coordinates are a plane. */
    Optional<Embedding> embed(PointDemand demand, AllowedSites allowed);

    /** Maps each point to an x, y and z, such that the chord between two nearby points is almost their distance. */
    double[] toSpace(double[] points);

    /** The surface that {@link #toSpace} leads to. */
    SiteDomain.Shape shape();

    @Override
    default AllCosts allCosts(double[] points, Sites sites) {
        double[] positions = toSpace(points);
        SiteDistances distances = new SiteDistances(shape(), toSpace(sites.xy()));
        return (point, costs) -> distances.fill(positions, point, costs);
    }

    @Override
    SpatialRows costs(double[] points, Sites sites);

    @Override
    default double[] savings(double[] points, Prices prices, Sites sites, Workers workers, BooleanSupplier stop) {
        return new StraightSavings(this, points, prices, sites).ofEachSite(workers, stop);
    }

    @Override
    default CostRow[] within(double[] points, double[] radii, Sites sites, Workers workers) {
        return costs(points, sites).within(radii, workers);
    }

    @Override
    default PricingDistance estimated() {
        return new ChordRule(shape()).isFlat() ? this : new EstimatedDistance(this);
    }
}
