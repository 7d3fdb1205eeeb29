package org.flagstar.gis.internal.distance;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.gis.internal.projection.LambertEqualArea;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.model.Embedding;
import org.flagstar.placement.internal.model.PointDemand;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * Presents the ellipsoid to the solver for one problem with point demand. The search starts on an equal-area map: the
 * region's, or one about the demand's centre if there is no region.
 */
class GlobeEmbedding implements Embedding {
    /** A position this near the surface, such as a demand point, is on it already and keeps its exact coordinates. */
    private static final double ON_SURFACE_METRES = 1e-6;

    private final Globe globe;
    private final Graticule graticule;
    private final Ecef centre;
    private final UnaryOperator<Coordinate> toMap;
    private final UnaryOperator<Coordinate> fromMap;
    private final UnaryOperator<Coordinate> inRange;
    private final AllowedArea allowed;
    private final SiteDomain domain;
    private final boolean isWorldMap;

    GlobeEmbedding(Globe globe, PointDemand demand, @Nullable GraticuleRegion region) {
        this.globe = globe;
        graticule = globe.graticule();
        isWorldMap = region != null && region.map().isWorldMap();
        if (region != null) {
            toMap = region.map()::toPlane;
            fromMap = region.map()::fromPlane;
            inRange = region.map()::inRange;
            centre = globe.toEcef(fromMap.apply(new Coordinate(0, 0)));
            allowed = new GroundBoundary(globe, region);
            domain = new SiteDomain(region.inFileCoordinates().bounds(), region.inFileCoordinates()::confine, globe);
        } else {
            centre = globe.centreOf(globe.toEcefArray(demand.xy()), demand.scaledWeights());
            Coordinate middle = globe.fromEcef(centre);
            LambertEqualArea map = new LambertEqualArea(
                    globe.ellipsoid(), graticule.longitude(middle.x), graticule.latitude(middle.y));
            double middleX = graticule.minX(new PointList(demand.xy())) + graticule.period() / 2;
            toMap = point -> map.forward(graticule.longitude(point.x), graticule.latitude(point.y));
            fromMap = point -> {
                Coordinate degrees = map.inverse(point);
                return new Coordinate(graticule.unwrap(graticule.x(degrees.x), middleX), graticule.y(degrees.y));
            };
            inRange = UnaryOperator.identity();
            allowed = AllowedArea.ANYWHERE;
            Envelope world = new Envelope(graticule.x(-180), graticule.x(180), graticule.y(-90), graticule.y(90));
            domain = new SiteDomain(world, allowed, globe);
        }
    }

    @Override
    public double[] toMap(double[] xy) {
        return PointList.mapped(xy, toMap);
    }

    @Override
    public double[] fromMap(double[] onMap) {
        return PointList.mapped(onMap, fromMap);
    }

    @Override
    public double[] inRange(double[] xy) {
        return PointList.mapped(xy, inRange);
    }

    @Override
    public double[] toSurface(double[] xy) {
        return globe.toEcefArray(xy);
    }

    /** At the angle c from the map's centre, the scale error is about sin²(c/2) / 2. */
    @Override
    public double meanScaleError(double[] positions, double[] weights) {
        if (isWorldMap) {
            return Double.POSITIVE_INFINITY;
        }
        double error = 0;
        double total = Arrays.stream(weights).sum();
        for (int point = 0; point < weights.length; point++) {
            double sinHalf = centre.chord(Ecef.at(positions, 3 * point)) / (2 * globe.radius());
            error += weights[point] / total * sinHalf * sinHalf / 2;
        }
        return error;
    }

    @Override
    public AllowedArea allowed() {
        return allowed;
    }

    @Override
    public int decimals() {
        return graticule.decimals();
    }

    @Override
    public Chart chartAt(double[] position) {
        return new EquidistantChart(globe, Ecef.at(position, 0));
    }

    @Override
    public void snap(double[] position) {
        Ecef given = Ecef.at(position, 0);
        Ecef onSurface = given.isNearCentre() ? centre : globe.toSurface(given);
        if (onSurface.chord(given) > ON_SURFACE_METRES) {
            onSurface.copyTo(position, 0);
        }
    }

    @Override
    public double[] lift(double[] onMap) {
        return globe.toEcefArray(PointList.mapped(onMap, fromMap));
    }

    @Override
    public double[] flatten(double[] positions) {
        List<Coordinate> points = IntStream.range(0, positions.length / 3)
                .mapToObj(position -> globe.fromEcef(Ecef.at(positions, 3 * position)))
                .toList();
        return PointList.mapped(PointList.interleaved(points), toMap);
    }

    @Override
    public SiteDomain domain() {
        return domain;
    }
}
