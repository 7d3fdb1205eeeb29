package org.flagstar.gis.internal.service;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.LayerConversion;
import org.flagstar.gis.internal.job.travel.RoadDistance;
import org.flagstar.gis.internal.layer.RingNesting;
import org.flagstar.gis.internal.layer.Shapes;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;

/**
 * The area and the streets that each site serves along roads. Immutable.
 *
 * <p>A place belongs to the site that a demand point there would go to, so borders follow one-way streets and rivers.
 * Where limits on the loads bind, {@link LoadZones} decides instead. The areas end some way from the roads. Each
 * site has two zones: what is within reach of it, and the rest.
 */
public final class ServiceAreas {
    /** The areas reach at least so many metres from a road, which fills a city's blocks. */
    private static final double MIN_BUFFER = 100;

    /** They also reach this share of the network's extent, so that they show on a map of it. */
    private static final double BUFFER_PER_EXTENT = 0.01;

    // They also reach all the demand that is served, but for strays: points over so many times as far from a road as
    // this share of the weight is.
    private static final double STRAY_FACTOR = 3;
    private static final double USUAL_WEIGHT = 0.95;

    /** The margin around the farthest point that is no stray. */
    private static final double MARGIN = 1.05;

    // Squares of the lattice, and steps of an outline, along the longer side. More are truer, and slower.
    private static final double LATTICE_SQUARES = 150;
    private static final double OUTLINE_STEPS = 500;

    /** Demand that spans less than this share of the network gets a lattice of its own. */
    private static final double SMALL_PART = 0.5;

    private static final double METRES_PER_DEGREE = 111_195;

    private final PointAssignment served;
    private final double reach;
    private final Conversion fromDegrees;
    private final List<Network.Stretch> stretches;

    /** The mesh is in metres east and north of this longitude and latitude. */
    private final Coordinate origin;

    private final double metresEast;
    private final ZoneMesh mesh;

    /** A piece of road, in longitude and latitude, and its site or -1. */
    public record Street(double[] line, int site, boolean isInReach) {}

    /**
     * Works out the areas of a solution along roads.
     *
     * @param reach may be infinite
     */
    public ServiceAreas(Solution solution, double reach, Crs crs, Workers workers) {
        this.reach = reach;
        served = (PointAssignment) solution.assignment();
        fromDegrees = new Conversion(Crs.wgs84(), crs);
        RoadDistance roads = (RoadDistance) solution.problem().distance();
        Network.Snapped demand = roads.snap(served.demand().xy());
        Network.Zones zones = zonesOf(solution, roads, demand);
        stretches = zones.stretches(workers);

        double[] degrees = PointList.mapped(served.demand().xy(), roads::toDegrees);
        double least = Math.max(MIN_BUFFER, bufferFor(demand));
        Envelope extent = extentOf(degrees, point -> served.site(point) >= 0 && demand.leg(point) <= least);
        origin = extent.centre();
        metresEast = METRES_PER_DEGREE * StrictMath.cos(Math.toRadians(origin.y));
        Envelope box = new Envelope();
        box.expandToInclude(0, 0);
        box.expandBy(metresEast * extent.getWidth() / 2, METRES_PER_DEGREE * extent.getHeight() / 2);
        double buffer = Math.max(least, BUFFER_PER_EXTENT * box.maxExtent());
        // The lattice must end beyond the buffer, which is wider on the plane where a degree east is shorter.
        box.expandBy(
                buffer
                        * metresEast
                        / METRES_PER_DEGREE
                        / StrictMath.cos(Math.toRadians(Math.min(89, Math.abs(origin.y) + extent.getHeight() / 2))),
                buffer);
        ZoneMesh.Zones zoneAt = (x, y) -> {
            Coordinate at = toDegrees(x, y);
            return Math.abs(at.x - origin.x) > 180 || Math.abs(at.y) > 90
                    ? ZoneMesh.NONE
                    : zones.at(at.x, at.y, buffer);
        };

        Witnesses witnesses = new Witnesses(new ZoneLattice(box, box.maxExtent() / LATTICE_SQUARES, zoneAt, workers));
        Envelope ofDemand = new Envelope();
        for (int point = 0; point < degrees.length / 2; point++) {
            Coordinate at = toPlane(degrees[2 * point], degrees[2 * point + 1]);
            if (box.covers(at)) {
                witnesses.addDemand(at, demand.leg(point) <= buffer ? zoneOf(point) : ZoneMesh.NONE);
                ofDemand.expandToInclude(at);
            }
        }
        double spacing = Math.min(buffer, box.maxExtent() / LATTICE_SQUARES);
        for (Network.Stretch stretch : stretches) {
            if (stretch.isOpenToLegs()) {
                witnesses.addAlong(
                        PointList.mapped(stretch.line(), at -> toPlane(at.x, at.y)),
                        zones instanceof LoadZones ? zoneAt : (x, y) -> stretch.zone(),
                        spacing,
                        box);
            }
        }
        // A map shows the demand, which may be a small part of the network, so outlines are finer there.
        ofDemand.expandBy(least);
        if (!ofDemand.isNull() && ofDemand.maxExtent() < SMALL_PART * box.maxExtent()) {
            witnesses.addWithin(
                    ofDemand.intersection(box),
                    new ZoneLattice(ofDemand, ofDemand.maxExtent() / LATTICE_SQUARES, zoneAt, workers));
        }
        mesh = witnesses.mesh(
                zoneAt, (x, y) -> (ofDemand.covers(x, y) ? ofDemand : box).maxExtent() / OUTLINE_STEPS, workers);
    }

    private Network.Zones zonesOf(Solution solution, RoadDistance roads, Network.Snapped demand) {
        Network network = roads.network();
        AssignmentRule rule = solution.problem().rule();
        Network.Snapped sites =
                roads.snap(solution.sites().plus(solution.problem().fixed()).xy());
        Network.Zoning zoning =
                (site, cost) -> site < 0 || cost > rule.maxDistance() ? ZoneMesh.NONE : zoneOf(site, cost);
        Network.Zones bySite = network.zones(sites, zoning);
        if (!rule.limitsLoads()) {
            return bySite;
        }
        Distance.Matches nearest = network.nearest(demand, sites);
        boolean binds = IntStream.range(0, nearest.sites().length)
                .anyMatch(point -> zoneOf(point) != zoning.zoneOf(nearest.sites()[point], nearest.distances()[point]));
        return binds ? new LoadZones(network.zones(demand, (point, cost) -> zoneOf(point)), bySite) : bySite;
    }

    private int zoneOf(int point) {
        return served.site(point) < 0 ? ZoneMesh.NONE : zoneOf(served.site(point), served.distance(point));
    }

    private int zoneOf(int site, double cost) {
        return 2 * site + (cost <= reach ? 0 : 1);
    }

    /**
     * The longitudes and latitudes of the roads that have a site and of some demand or, if there are none, of the first
     * demand point. Across the antimeridian, the longitudes go on past 180.
     */
    private Envelope extentOf(double[] demand, IntPredicate isIncluded) {
        Envelope extent = new Envelope();
        for (Network.Stretch stretch : stretches) {
            // A ferry has no area, and may lead far out of a town's extract.
            boolean hasArea = stretch.zone() != ZoneMesh.NONE && stretch.isOpenToLegs();
            for (int at = 0; at < stretch.line().length && hasArea; at += 2) {
                include(stretch.line(), at, extent);
            }
        }
        IntStream.range(0, demand.length / 2).filter(isIncluded).forEach(point -> include(demand, 2 * point, extent));
        return extent.isNull() ? new Envelope(new Coordinate(demand[0], demand[1])) : extent;
    }

    private static void include(double[] degrees, int at, Envelope extent) {
        double middle = extent.isNull() ? 0 : (extent.getMinX() + extent.getMaxX()) / 2;
        extent.expandToInclude(nearestTurn(degrees[at], middle), degrees[at + 1]);
    }

    /** The same longitude, moved by whole turns to be nearest to another. */
    private static double nearestTurn(double longitude, double other) {
        return longitude + 360 * Math.rint((other - longitude) / 360);
    }

    /** How many metres from the roads the areas must reach, to take in the demand. */
    private double bufferFor(Network.Snapped demand) {
        double[] weights = served.demand().scaledWeights();
        int[] points = Indices.sorted(
                IntStream.range(0, weights.length).filter(point -> weights[point] > 0 && served.site(point) >= 0),
                Comparator.comparingDouble(demand::leg));
        double lacking = USUAL_WEIGHT
                * Arrays.stream(points).mapToDouble(point -> weights[point]).sum();
        for (int point : points) {
            lacking -= weights[point];
            if (lacking <= 0) {
                return Math.min(STRAY_FACTOR * demand.leg(point), MARGIN * demand.leg(points[points.length - 1]));
            }
        }
        return 0;
    }

    private Coordinate toPlane(double longitude, double latitude) {
        return new Coordinate(
                metresEast * (nearestTurn(longitude, origin.x) - origin.x), METRES_PER_DEGREE * (latitude - origin.y));
    }

    private Coordinate toDegrees(double x, double y) {
        return new Coordinate(origin.x + x / metresEast, origin.y + y / METRES_PER_DEGREE);
    }

    /** All that a site serves, in the working coordinate system. It may be empty. */
    public Geometry area(int site) {
        return areaOf(2 * site, 2 * site + 2);
    }

    /** The part of a site's area that is within reach of it, or the rest. */
    public Geometry part(int site, boolean isInReach) {
        int zone = 2 * site + (isInReach ? 0 : 1);
        return areaOf(zone, zone + 1);
    }

    private Geometry areaOf(int firstZone, int endZone) {
        List<LinearRing> rings = mesh.rings(firstZone, endZone).stream()
                .map(ring -> Shapes.ring(
                        ring.stream().map(at -> toDegrees(at.x, at.y)).toList()))
                .toList();
        return rings.isEmpty()
                ? Polygons.FACTORY.createPolygon()
                : LayerConversion.apply(
                        fromDegrees, Polygons.cutAtAntimeridian(Polygons.valid(RingNesting.assemble(rings))));
    }

    /** All the roads, cut where their site changes or they pass out of reach. */
    public Stream<Street> streets() {
        return stretches.stream()
                .map(stretch -> new Street(stretch.line(), Math.floorDiv(stretch.zone(), 2), stretch.zone() % 2 == 0));
    }
}
