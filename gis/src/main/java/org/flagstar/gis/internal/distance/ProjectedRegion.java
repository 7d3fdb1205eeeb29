package org.flagstar.gis.internal.distance;

import java.util.OptionalInt;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.gis.internal.projection.LocalPlane;
import org.flagstar.gis.internal.projection.Polygons;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.region.MappedRegion;
import org.flagstar.placement.internal.region.Region;
import org.flagstar.placement.internal.region.RoundedSites;
import org.flagstar.placement.internal.region.Rounding;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** A region of the Earth, which is solved on an equal-area map about its centre. Immutable. */
final class ProjectedRegion implements MappedRegion {
    /** On the map the grid is a billionth of the points' spacing; on the ground, a ten-thousandth will do. */
    private static final int NEEDLESS_DECIMALS = 5;

    /** A tenth of a millimetre on the map. */
    private static final int MAP_DECIMALS = 4;

    /** How many more places a narrow tip may take. */
    private static final int SPARE_DECIMALS = 4;

    private final Graticule graticule;
    private final Geometry outline;
    private final LocalPlane plane;
    private final Region asGiven;
    private final Region onMap;

    ProjectedRegion(Geometry area, Globe globe) {
        graticule = globe.graticule();
        // Where a ring starts and which way it runs must not reach the last bits of the projection.
        outline = area.norm();
        plane = new LocalPlane(outline, graticule, globe.ellipsoid());
        asGiven = Region.of(outline);
        onMap = Region.of(plane.area());
    }

    @Override
    public Geometry outline() {
        return outline;
    }

    @Override
    public LocalPlane map() {
        return plane;
    }

    @Override
    public Region onMap() {
        return onMap;
    }

    @Override
    public boolean covers(double x, double y) {
        return asGiven.covers(plane.inRange(new Coordinate(x, y)).x, y);
    }

    /** Gives more than enough decimals only to points that need them. */
    @Override
    public RoundedSites round(double[] xy, int enough, OptionalInt wanted) {
        double[] inside = movedInside(xy);
        for (int decimals = wanted.orElse(enough); ; decimals++) {
            try {
                return new RoundedSites(Rounding.inside(asGiven, inside, decimals), decimals);
            } catch (RefusalException tooCoarse) {
                if (wanted.isPresent() || decimals == enough + SPARE_DECIMALS) {
                    throw tooCoarse;
                }
            }
        }
    }

    @Override
    public RoundedSites roundFromMap(double[] xy, int enough, OptionalInt wanted) {
        int finer = Math.max(0, enough - NEEDLESS_DECIMALS - MAP_DECIMALS);
        return round(plane.fromMap(Rounding.inside(onMap, xy, enough)), graticule.decimals() + finer, wanted);
    }

    /** The map's edges are chords of the true ones, so a point on one may be just outside. */
    private double[] movedInside(double[] xy) {
        double[] named = PointList.mapped(xy, plane::inRange);
        if (new PointList(named).stream().allMatch(point -> asGiven.covers(point.x, point.y))) {
            return named;
        }
        IndexedFacetDistance edges = new IndexedFacetDistance(outline);
        return PointList.mapped(
                named,
                point -> asGiven.covers(point.x, point.y)
                        ? point
                        : edges.nearestPoints(Polygons.FACTORY.createPoint(point))[0]);
    }

    /** In the file's coordinates. */
    Region asGiven() {
        return asGiven;
    }
}
