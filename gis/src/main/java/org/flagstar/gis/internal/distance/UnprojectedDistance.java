package org.flagstar.gis.internal.distance;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.flagstar.gis.internal.crs.AreaConversion;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.CrsDefinition;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.gis.internal.projection.DisplayMap;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Embedding;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.SpatialRows;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Distance over the ground for a system that is not a {@link Graticule}: a projection with too large a scale error, or
 * angles other than degrees. It converts to degrees and delegates to {@link GroundDistance}. Regions keep their own
 * outlines, and results are in the file's coordinates.
 */
final class UnprojectedDistance implements EarthDistance {
    /** How far an edge may deviate from its true curve, over the square root of the area. Less gives more vertices. */
    private static final double RELATIVE_TOLERANCE = 1e-6;

    /** The resolution to which converted coordinates are written. Less would give a tiny area needless vertices. */
    private static final double MIN_TOLERANCE_METRES = 1e-4;

    private final CrsDefinition system;
    private final GroundDistance ground;

    UnprojectedDistance(CrsDefinition system) {
        this(system, new GroundDistance(Graticule.DEGREES, system.ellipsoid()));
    }

    private UnprojectedDistance(CrsDefinition system, GroundDistance ground) {
        this.system = system;
        this.ground = ground;
    }

    @Override
    public UnprojectedDistance finelyMapped() {
        return new UnprojectedDistance(system, ground.finelyMapped());
    }

    CrsDefinition system() {
        return system;
    }

    /** How far the area's edges may deviate from their true curves, in metres. */
    double toleranceFor(Geometry area) {
        double relative = Math.min(RELATIVE_TOLERANCE, ground.relativeTolerance());
        return Math.max(MIN_TOLERANCE_METRES, relative * system.groundMetresPerUnit() * Math.sqrt(area.getArea()));
    }

    Coordinate toDegrees(Coordinate point) {
        Coordinate lonLat = system.toDegrees(point);
        if (!lonLat.isValid() || Math.abs(lonLat.y) > 90) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "the point {}, {} is off the Earth; is its coordinate system right?",
                    Words.plainText(point.x),
                    Words.plainText(point.y));
        }
        return lonLat;
    }

    Geometry toDegrees(Geometry area) {
        return AreaConversion.toDegrees(system, area, toleranceFor(area));
    }

    Coordinate fromDegrees(Coordinate lonLat) {
        return Conversion.requireFinite(system.fromDegrees(lonLat));
    }

    double[] toDegrees(double[] xy) {
        return PointList.mapped(xy, this::toDegrees);
    }

    /** Converts a piece of an area back from degrees, into the range of x that the whole area uses. */
    Geometry fromDegrees(Geometry piece, Geometry whole, double toleranceMetres) {
        Geometry back = AreaConversion.fromDegrees(system, piece, toleranceMetres);
        double middle = whole.getEnvelopeInternal().centre().x;
        return period() == 0 ? back : Polygons.union(Polygons.wrapped(back, middle - period() / 2, period()));
    }

    @Override
    public double period() {
        return system.period();
    }

    @Override
    public DisplayMap displayOf(List<Geometry> areas) {
        var coordinates = new DisplayMap.FileCoordinates(this::toDegrees, this::toDegrees, this::fromDegrees);
        return new DisplayMap(Graticule.DEGREES, coordinates, system.ellipsoid(), areas);
    }

    @Override
    public MappedRegion layOut(Geometry area) {
        return new UnprojectedRegion(area.norm(), this, ground);
    }

    @Override
    public Matches nearest(double[] points, Sites sites, Workers workers) {
        return ground.nearest(toDegrees(points), Sites.at(toDegrees(sites.xy())), workers);
    }

    @Override
    public IntFunction<Geometry> divide(Geometry area, double[] sites) {
        IntFunction<Geometry> cells = ground.divide(toDegrees(area), toDegrees(sites));
        double toleranceMetres = toleranceFor(area);
        return site -> fromDegrees(cells.apply(site), area, toleranceMetres);
    }

    /** On a world map the margin could leave the Earth; the box is then made in degrees. */
    @Override
    public Geometry boxAround(double[] points) {
        Geometry box = PlaneDistance.INSTANCE.boxAround(points);
        boolean isOnEarth =
                Arrays.stream(box.getCoordinates()).allMatch(corner -> Math.abs(system.toDegrees(corner).y) <= 90);
        return isOnEarth && (period() == 0 || box.getEnvelopeInternal().getWidth() < period())
                ? box
                : AreaConversion.fromDegrees(system, ground.boxAround(toDegrees(points)), toleranceFor(box));
    }

    @Override
    public Optional<Embedding> embed(PointDemand demand, AllowedSites allowed) {
        UnprojectedRegion region = (UnprojectedRegion) allowed.region().orElse(null);
        return Optional.of(new UnprojectedEmbedding(ground.globe(), this, demand, region));
    }

    @Override
    public double[] toSpace(double[] points) {
        return ground.toSpace(toDegrees(points));
    }

    @Override
    public SiteDomain.Shape shape() {
        return ground.shape();
    }

    @Override
    public SpatialRows costs(double[] points, Sites sites) {
        return ground.costs(toDegrees(points), Sites.at(toDegrees(sites.xy())));
    }
}
