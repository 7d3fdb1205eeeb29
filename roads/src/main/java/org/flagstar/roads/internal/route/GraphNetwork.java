package org.flagstar.roads.internal.route;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.roads.TravelMode;
import org.flagstar.roads.internal.graph.RoadGraph;
import org.locationtech.jts.geom.Coordinate;

/** Travel costs over a road graph. Snapped points do not split edges, so no point affects another's costs. */
public final class GraphNetwork implements Network, RoadNetwork {
    private final String source;
    private final Optional<String> credit;
    private final boolean isTime;
    private final RoadGraph graph;
    private final TravelMode mode;
    private final Snapper snapper;
    private final RouteCosts routeCosts;

    public GraphNetwork(String source, Optional<String> credit, RoadGraph graph, TravelMode mode, RouteMetric metric) {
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
        double[] costs = new Targets(routeCosts, new Snap[] {snap(site)})
                .nearest(snap(demand), 1)
                .costs();
        return costs.length == 0 ? Double.POSITIVE_INFINITY : costs[0];
    }

    @Override
    public double offRoad(Coordinate demand, Coordinate site) {
        Snap from = snap(demand);
        Snap to = snap(site);
        return from.hasRoad() && to.hasRoad()
                ? routeCosts.inUnits(routeCosts.offRoad(from, to))
                : Double.POSITIVE_INFINITY;
    }

    private Snap snap(Coordinate point) {
        return snapper.snap(PointList.interleaved(List.of(point)), Workers.serial())[0];
    }

    @Override
    public double[] junctions() {
        return snapper.junctions();
    }

    @Override
    public List<double[]> ways() {
        return IntStream.range(0, graph.edgeCount())
                .mapToObj(routeCosts::lineOf)
                .toList();
    }

    private record Snaps(Snap[] all, RouteCosts routeCosts) implements Snapped {
        @Override
        public double leg(int point) {
            return all[point].leg();
        }

        @Override
        public int component(int point) {
            return routeCosts.componentOf(all[point]);
        }
    }

    @Override
    public Snapped snap(double[] points, Workers workers) {
        return new Snaps(snapper.snap(points, workers), routeCosts);
    }

    private static Snap[] snapsOf(Snapped points) {
        return ((Snaps) points).all;
    }

    @Override
    public Distance.Matches nearest(Snapped points, Snapped sites) {
        return new NetworkVoronoi(routeCosts, snapsOf(sites)).nearestSites(snapsOf(points));
    }

    @Override
    public CostRows costs(Snapped points, Snapped sites) {
        return new RoadRows(routeCosts, snapsOf(points), snapsOf(sites));
    }

    @Override
    public List<double[]> costsBySite(Snapped points, Snapped sites, Workers workers) {
        Snap[] each = snapsOf(sites);
        return workers.map(
                each.length,
                site -> new NetworkVoronoi(routeCosts, new Snap[] {each[site]})
                        .nearestSites(snapsOf(points))
                        .distances());
    }

    @Override
    public CostRow[] within(Snapped points, double[] radii, Snapped sites, Workers workers) {
        return new RoadRows(routeCosts, snapsOf(points), snapsOf(sites)).within(radii, workers);
    }

    @Override
    public double[] savings(
            Snapped points, PricingDistance.Prices prices, Snapped sites, Workers workers, BooleanSupplier stop) {
        return new Savings(routeCosts, snapsOf(points), prices, snapsOf(sites)).ofEachSite(workers, stop);
    }

    @Override
    public Zones zones(Snapped sites, Zoning zoning) {
        return new RoadZones(routeCosts, snapper, new NetworkVoronoi(routeCosts, snapsOf(sites)), zoning);
    }

    @Override
    public String modeInWords() {
        return mode == TravelMode.FOOT ? "on foot" : "by " + mode.name().toLowerCase(Locale.ROOT);
    }
}
