package org.flagstar.gis.internal.distance;

import java.util.OptionalInt;
import org.flagstar.gis.internal.projection.Polygons;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.geometry.region.Rounding;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** A region of the Earth in a file's coordinates, which is solved on an equal-area map about its centre. Immutable. */
abstract class EarthRegion implements MappedRegion {
    /** On the map the grid is a billionth of the points' spacing; on the ground, a ten-thousandth will do. */
    private static final int NEEDLESS_DECIMALS = 5;

    /** A tenth of a millimetre on the map. */
    private static final int MAP_DECIMALS = 4;

    /** How many more places a narrow tip may take. */
    private static final int SPARE_DECIMALS = 4;

    private final Geometry outline;
    private final Region asGiven;
    private final int leastDecimals;

    /** Takes the decimals that tell spots apart that are a tenth of a millimetre from each other. */
    EarthRegion(Geometry outline, int leastDecimals) {
        this.outline = outline;
        this.leastDecimals = leastDecimals;
        asGiven = Region.of(outline);
    }

    /** The same spot, under the name that the outline has for it. */
    abstract Coordinate inRange(Coordinate point);

    @Override
    public Geometry outline() {
        return outline;
    }

    /** In the file's coordinates. */
    Region asGiven() {
        return asGiven;
    }

    @Override
    public boolean covers(double x, double y) {
        return asGiven.covers(inRange(new Coordinate(x, y)).x, y);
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
        return round(map().fromMap(Rounding.inside(onMap(), xy, enough)), leastDecimals + finer, wanted);
    }

    /** The map's edges are chords of the true ones, so a point on one may be just outside. */
    private double[] movedInside(double[] xy) {
        double[] named = PointList.mapped(xy, this::inRange);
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
}
