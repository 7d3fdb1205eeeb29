package org.flagstar.roads.internal.route;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.roads.TravelMode;
import org.flagstar.roads.internal.graph.RoadGraph;
import org.locationtech.jts.geom.Coordinate;

/** Travel costs over a road graph. Snapped points do not split edges, so no point affects another's costs. */
public final class OsmNetwork implements Network, RoadNetwork {
    private final String source;
    private final Optional<String> credit;
    private final boolean isTime;
    private final RoadGraph graph;
    private final TravelMode mode;
    private final Snapper snapper;
    private final RouteCosts routeCosts;

    public OsmNetwork(String source, Optional<String> credit, RoadGraph graph, TravelMode mode, RouteMetric metric) {
        this.credit = credit;
        this.mode = mode;
        this.source = source;
        isTime = metric.isTime();
        this.graph = graph;
        snapper = new Snapper(graph);
        routeCosts = new RouteCosts(graph, metric);
    }

    @Override
    public String source() {
        return source;
    }

    @Override
    public Optional<String> credit() {
        return credit;
    }

    @Override
    public boolean isTime() {
        return isTime;
    }

    @Override
    public double cost(Coordinate demand, Coordinate site) {
        double[] costs = costs(PointList.interleaved(List.of(demand)), PointList.interleaved(List.of(site)))
                .nearest(0, 1)
                .costs();
        return costs.length == 0 ? Double.POSITIVE_INFINITY : costs[0];
    }

    @Override
    public double offRoad(Coordinate demand, Coordinate site) {
        Snap[] ends = snapEach(PointList.interleaved(List.of(demand, site)));
        return ends[0].hasRoad() && ends[1].hasRoad()
                ? routeCosts.inUnits(routeCosts.offRoad(ends[0], ends[1]))
                : Double.POSITIVE_INFINITY;
    }

    @Override
    public double[] junctions() {
        return snapper.junctions();
    }

    @Override
    public List<double[]> ways() {
        return IntStream.range(0, graph.edgeCount())
                .mapToObj(edge -> Arrays.stream(
                                graph.shape(), 2 * graph.shapeStarts()[edge], 2 * graph.shapeStarts()[edge + 1])
                        .mapToDouble(units -> units / RoadGraph.UNITS_PER_DEGREE)
                        .toArray())
                .toList();
    }

    @Override
    public Snapping snap(double[] points) {
        Snap[] snaps = snapEach(points);
        return new Snapping(
                Arrays.stream(snaps).mapToDouble(Snap::leg).toArray(),
                Arrays.stream(snaps).mapToInt(routeCosts::componentOf).toArray());
    }

    @Override
    public Distance.Matches nearest(double[] points, double[] sites, Workers workers) {
        return new NetworkVoronoi(routeCosts, snapper.snap(sites, workers)).nearestSites(snapper.snap(points, workers));
    }

    @Override
    public CostRows costs(double[] points, double[] sites) {
        return new RoadRows(routeCosts, snapEach(points), snapEach(sites));
    }

    @Override
    public List<double[]> costsBySite(double[] points, double[] sites) {
        Snap[] snapped = snapEach(points);
        return Arrays.stream(snapEach(sites))
                .map(site -> new NetworkVoronoi(routeCosts, new Snap[] {site})
                        .nearestSites(snapped)
                        .distances())
                .toList();
    }

    private Snap[] snapEach(double[] points) {
        return snapper.snap(points, Workers.serial());
    }

    @Override
    public String modeInWords() {
        return mode == TravelMode.FOOT ? "on foot" : "by " + mode.name().toLowerCase(Locale.ROOT);
    }
}
