package org.flagstar.gis.internal.distance;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.flagstar.gis.internal.crs.Ellipsoid;
import org.flagstar.gis.internal.projection.DisplayMap;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.gis.internal.projection.LocalPlane;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Embedding;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.SpatialRows;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Distance over the ground, in metres, for coordinates in degrees or Web Mercator. Distances between points are
 * geodesics. Distances to an area are measured on an equal-area map of it, if that is true enough.
 */
public final class GroundDistance implements EarthDistance {
    /** More cost less to schedule, and fewer spread the work more evenly over the threads. */
    private static final int POINTS_PER_TASK = 1 << 14;

    /** More than the rounding error of a chord. */
    private static final double CHORD_ROUNDING_METRES = 1e-7;

    private final Globe globe;

    private final double relativeTolerance;

    GroundDistance(Graticule graticule, Ellipsoid ellipsoid) {
        this(new Globe(graticule, ellipsoid), LocalPlane.DEFAULT_TOLERANCE);
    }

    private GroundDistance(Globe globe, double relativeTolerance) {
        this.globe = globe;
        this.relativeTolerance = relativeTolerance;
    }

    @Override
    public GroundDistance finelyMapped() {
        return new GroundDistance(globe, LocalPlane.FINE_TOLERANCE);
    }

    double relativeTolerance() {
        return relativeTolerance;
    }

    Globe globe() {
        return globe;
    }

    @Override
    public double period() {
        return globe.graticule().period();
    }

    @Override
    public DisplayMap displayOf(List<Geometry> areas) {
        return new DisplayMap(globe.graticule(), DisplayMap.FileCoordinates.GRATICULE, globe.ellipsoid(), areas);
    }

    @Override
    public MappedRegion layOut(Geometry area) {
        return project(area);
    }

    GraticuleRegion project(Geometry area) {
        return new GraticuleRegion(area, globe, relativeTolerance);
    }

    @Override
    public Matches nearest(double[] points, Sites sites, Workers workers) {
        List<Coordinate> from = new PointList(points);
        List<Coordinate> to = new PointList(sites.xy());
        SiteIndex shared = new SiteIndex(globe.toEcefArray(sites.xy()), 3);
        Matches matches = new Matches(new int[from.size()], new double[from.size()]);
        workers.forEach((from.size() + POINTS_PER_TASK - 1) / POINTS_PER_TASK, task -> {
            SiteIndex index = shared.copy();
            for (int point = task * POINTS_PER_TASK;
                    point < Math.min(from.size(), (task + 1) * POINTS_PER_TASK);
                    point++) {
                match(point, from.get(point), to, index, matches);
            }
        });
        return matches;
    }

    /**
     * Finds a point's nearest site; a tie goes to the lowest index. The geodesic to the site with the shortest chord
     * bounds the chord of any nearer site, so few other geodesics are computed.
     */
    private void match(int point, Coordinate from, List<Coordinate> sites, SiteIndex index, Matches matches) {
        Ecef position = globe.toEcef(from);
        int nearestByChord = index.nearest(position.x(), position.y(), position.z());
        matches.sites()[point] = nearestByChord;
        matches.distances()[point] = globe.geodesic(from, sites.get(nearestByChord));
        index.within(
                position.x(),
                position.y(),
                position.z(),
                globe.maxChord(matches.distances()[point]) + CHORD_ROUNDING_METRES,
                site -> {
                    double best = matches.distances()[point];
                    // The first site has been measured already, and NaN fails both comparisons.
                    double distance = site == nearestByChord ? Double.NaN : globe.geodesic(from, sites.get(site));
                    if (distance < best || (distance == best && site < matches.sites()[point])) {
                        matches.sites()[point] = site;
                        matches.distances()[point] = distance;
                    }
                });
    }

    @Override
    public IntFunction<Geometry> divide(Geometry area, double[] sites) {
        return new GroundCells(globe, sites, area)::of;
    }

    @Override
    public Geometry boxAround(double[] points) {
        return GroundCells.boxAround(new PointList(points), globe.graticule());
    }

    @Override
    public Optional<Embedding> embed(PointDemand demand, AllowedSites allowed) {
        return Optional.of(new GlobeEmbedding(
                globe, demand, (GraticuleRegion) allowed.region().orElse(null)));
    }

    @Override
    public double[] toSpace(double[] points) {
        return globe.toEcefArray(points);
    }

    @Override
    public SiteDomain.Shape shape() {
        return globe;
    }

    @Override
    public SpatialRows costs(double[] points, Sites sites) {
        List<Coordinate> from = new PointList(points);
        return new SpatialRows(
                toSpace(points),
                toSpace(sites.xy()),
                new ChordRule(shape()),
                (point, site, chord) -> globe.geodesic(from.get(point), sites.point(site)));
    }
}
