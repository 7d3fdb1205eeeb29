package org.flagstar.placement.internal.model;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.PlanarRegion;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.geometry.region.VoronoiCells;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** Euclidean distance in the caller's own coordinates. */
public final class PlaneDistance implements StraightDistance {
    public static final StraightDistance INSTANCE = new PlaneDistance();

    /**
     * How far {@link #boxAround} extends beyond the points, as a share of their extent. It only affects how the outer
     * cells are cut off.
     */
    private static final double MARGIN = 0.05;

    private PlaneDistance() {}

    @Override
    public MappedRegion layOut(Geometry area) {
        return new PlanarRegion(Region.of(area));
    }

    @Override
    public Matches nearest(double[] points, Sites sites, Workers workers) {
        SiteIndex index = new SiteIndex(sites.xy(), 2);
        Matches matches = new Matches(new int[points.length / 2], new double[points.length / 2]);
        for (int point = 0; point < points.length / 2; point++) {
            matches.sites()[point] = index.nearest(points[2 * point], points[2 * point + 1], 0);
            matches.distances()[point] = index.distance();
        }
        return matches;
    }

    @Override
    public IntFunction<Geometry> divide(Geometry area, double[] sites) {
        VoronoiCells cells = new VoronoiCells(
                area.isRectangle() ? Region.rectangle(area.getEnvelopeInternal()) : Region.of(area), sites);
        List<Load> loads = cells.loads();
        return site -> loads.get(site).weight() > 0
                ? cells.polygon(site)
                : area.getFactory().createPolygon();
    }

    @Override
    public Geometry boxAround(double[] points) {
        Envelope box = new Envelope();
        for (int at = 0; at < points.length; at += 2) {
            box.expandToInclude(points[at], points[at + 1]);
        }
        box.expandBy(box.maxExtent() > 0 ? MARGIN * box.maxExtent() : 1);
        return new GeometryFactory().toGeometry(box);
    }

    @Override
    public Optional<Embedding> embed(PointDemand demand, AllowedSites allowed) {
        return Optional.empty();
    }

    @Override
    public double[] toSpace(double[] points) {
        return PointList.withZeroZ(points);
    }

    @Override
    public SiteDomain.Shape shape() {
        return SiteDomain.PLANE;
    }

    @Override
    public SpatialRows costs(double[] points, Sites sites) {
        return new SpatialRows(
                toSpace(points), toSpace(sites.xy()), new ChordRule(shape()), (point, site, chord) -> chord);
    }
}
