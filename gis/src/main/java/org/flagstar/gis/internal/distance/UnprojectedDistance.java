package org.flagstar.gis.internal.distance;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.flagstar.gis.internal.convert.AreaConversion;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.Definition;
import org.flagstar.gis.internal.projection.DisplayMap;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.gis.internal.projection.Lettering;
import org.flagstar.gis.internal.projection.Polygons;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Embedding;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Distance over the ground for coordinates that are no graticule: those of a map whose scale is off, or grads. All is turned
 * into degrees and measured there, but regions keep their own outlines, and results the file's coordinates.
 */
final class UnprojectedDistance implements EarthDistance, Lettering {
    /** How far an edge may stray from its true curve, as a share of the square root of its area. */
    private static final double RELATIVE_TOLERANCE = 1e-6;

    private final Definition system;
    private final GroundDistance ground;

    UnprojectedDistance(Definition system) {
        this(system, new GroundDistance(Graticule.DEGREES, system.ellipsoid()));
    }

    private UnprojectedDistance(Definition system, GroundDistance ground) {
        this.system = system;
        this.ground = ground;
    }

    @Override
    public UnprojectedDistance finelyMapped() {
        return new UnprojectedDistance(system, ground.finelyMapped());
    }

    Definition system() {
        return system;
    }

    /** In metres. */
    double toleranceFor(Geometry area) {
        double relative = Math.min(RELATIVE_TOLERANCE, ground.relativeTolerance());
        return Math.max(1e-4, relative * system.reach() * Math.sqrt(area.getArea()));
    }

    @Override
    public Coordinate read(Coordinate point) {
        Coordinate spot = system.toDegrees(point);
        if (!spot.isValid() || Math.abs(spot.y) > 90) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "the point {}, {} is off the Earth; is its coordinate system right?",
                    Words.spell(point.x),
                    Words.spell(point.y));
        }
        return spot;
    }

    @Override
    public Geometry read(Geometry area) {
        return AreaConversion.toDegrees(system, area, toleranceFor(area));
    }

    @Override
    public Coordinate write(Coordinate spot) {
        return Conversion.found(system.fromDegrees(spot));
    }

    double[] read(double[] xy) {
        return PointList.mapped(xy, this::read);
    }

    /** Takes an area in degrees back to the coordinates of one that holds it, which may count on past the map's edge. */
    Geometry write(Geometry piece, Geometry whole, double metres) {
        Geometry back = AreaConversion.fromDegrees(system, piece, metres);
        double middle = whole.getEnvelopeInternal().centre().x;
        return period() == 0 ? back : Polygons.union(Polygons.wrapped(back, middle - period() / 2, period()));
    }

    @Override
    public double period() {
        return system.period();
    }

    @Override
    public DisplayMap displayOf(List<Geometry> areas) {
        return new DisplayMap(Graticule.DEGREES, this, system.ellipsoid(), areas);
    }

    @Override
    public MappedRegion layOut(Geometry area) {
        return new UnprojectedRegion(area.norm(), this, ground);
    }

    @Override
    public Matches nearest(double[] points, Sites sites, Workers workers) {
        return ground.nearest(read(points), Sites.at(read(sites.xy())), workers);
    }

    @Override
    public IntFunction<Geometry> divide(Geometry area, double[] sites) {
        IntFunction<Geometry> cells = ground.divide(read(area), read(sites));
        double metres = toleranceFor(area);
        return site -> write(cells.apply(site), area, metres);
    }

    /** A margin could leave the Earth, on a map that shows all of it. */
    @Override
    public Geometry boxAround(double[] points) {
        Geometry box = PlaneDistance.INSTANCE.boxAround(points);
        boolean isOnEarth =
                Arrays.stream(box.getCoordinates()).allMatch(corner -> Math.abs(system.toDegrees(corner).y) <= 90);
        return isOnEarth && (period() == 0 || box.getEnvelopeInternal().getWidth() < period())
                ? box
                : AreaConversion.fromDegrees(system, ground.boxAround(read(points)), toleranceFor(box));
    }

    @Override
    public Optional<Embedding> embed(PointDemand demand, AllowedSites allowed) {
        UnprojectedRegion region = (UnprojectedRegion) allowed.region().orElse(null);
        Embedding inDegrees = new GlobeEmbedding(
                ground.globe(),
                new PointDemand(read(demand.xy()), demand.weights()),
                region == null ? null : region.inDegrees());
        return Optional.of(new UnprojectedEmbedding(inDegrees, this, region));
    }

    @Override
    public double[] toSpace(double[] points) {
        return ground.toSpace(read(points));
    }

    @Override
    public SiteDomain.Shape shape() {
        return ground.shape();
    }

    @Override
    public CostRows costs(double[] points, Sites sites) {
        return ground.costs(read(points), Sites.at(read(sites.xy())));
    }
}
