package org.flagstar.placement.internal.goal;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.bound.Patch;
import org.flagstar.placement.internal.loads.FreeGround;
import org.flagstar.placement.internal.loads.Ground;
import org.flagstar.placement.internal.loads.ListedGround;
import org.flagstar.placement.internal.loads.LoadRule;
import org.flagstar.placement.internal.points.AllowedArea;
import org.flagstar.placement.internal.problem.AllowedSites;
import org.flagstar.placement.internal.problem.AreaDemand;
import org.flagstar.placement.internal.problem.DemandModel;
import org.flagstar.placement.internal.problem.DensityDemand;
import org.flagstar.placement.internal.problem.Distance;
import org.flagstar.placement.internal.problem.PlaneDistance;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.Problem;
import org.flagstar.placement.internal.reach.FreeSiting;
import org.flagstar.placement.internal.reach.ListedSiting;
import org.flagstar.placement.internal.reach.Siting;
import org.flagstar.placement.internal.reach.Terrain;
import org.flagstar.placement.internal.region.FlatMap;
import org.flagstar.placement.internal.region.Frame;
import org.flagstar.placement.internal.region.Region;
import org.locationtech.jts.geom.Envelope;

/**
 * A demand as weighted points. An area or a density is cut into patches on its own flat map, and stands at their centroids.
 *
 * @param map from the caller's coordinates to those of the points
 * @param slack no demand is farther from its point; 0 if the points are the demand itself
 */
record Sampled(PointDemand points, Distance distance, FlatMap map, double slack) {
    static Sampled of(Problem problem, int patches) {
        return problem.demand().match(new DemandModel.Cases<Sampled>() {
            @Override
            public Sampled points(PointDemand demand) {
                return new Sampled(demand, problem.distance(), FlatMap.IDENTITY, 0);
            }

            @Override
            public Sampled area(AreaDemand demand) {
                return cut(
                        demand, demand.region().map(), demand.region().onMap().frame());
            }

            @Override
            public Sampled density(DensityDemand demand) {
                return cut(demand, demand.extent().map(), demand.frame());
            }

            private Sampled cut(DemandModel demand, FlatMap map, Frame frame) {
                Patch[] all = demand.inSpace(problem.distance().straight()).evenPatches(patches);
                double[] xy = Arrays.stream(all)
                        .flatMapToDouble(patch -> DoubleStream.of(patch.x(), patch.y()))
                        .toArray();
                return new Sampled(
                        new PointDemand(
                                frame.toCaller(xy),
                                Arrays.stream(all).mapToDouble(Patch::weight).toArray()),
                        PlaneDistance.INSTANCE,
                        map,
                        frame.unit()
                                * Arrays.stream(all)
                                        .mapToDouble(Patch::radius)
                                        .max()
                                        .orElseThrow());
            }
        });
    }

    boolean isExact() {
        return slack == 0;
    }

    Sites onMap(Sites sites) {
        return new Sites(map.toMap(sites.xy()), sites.numbers(), sites.capacities());
    }

    /** With more points on the map, which weigh next to nothing. */
    Sampled plus(double[] xy) {
        double[] weights = Arrays.copyOf(points.weights(), points.weights().length + xy.length / 2);
        Arrays.fill(weights, points.weights().length, weights.length, 1e-12 * points.weightUnit());
        return new Sampled(new PointDemand(PointList.joined(points.xy(), xy), weights), distance, map, slack);
    }

    Siting siting(Problem problem, Workers workers) {
        Sites fixed = onMap(problem.fixed());
        if (problem.allowed() instanceof AllowedSites.AtCandidates listed) {
            return new ListedSiting(
                    points, distance, onMap(listed.candidates().without(problem.fixed())), fixed, workers);
        }
        return new FreeSiting(terrain(problem), points, distance.toNearest(points.xy(), fixed, workers));
    }

    /** Takes about how many new sites there are to be. */
    Ground ground(Problem problem, LoadRule rule, int count, Workers workers) {
        Sites fixed = onMap(problem.fixed());
        return problem.allowed() instanceof AllowedSites.AtCandidates listed
                ? new ListedGround(
                        points,
                        distance,
                        onMap(listed.candidates().without(problem.fixed())),
                        fixed,
                        rule,
                        count,
                        workers)
                : FreeGround.of(terrain(problem), points, fixed, rule, count);
    }

    /** A grid a billion times finer than the demand is wide. */
    int leastDecimals() {
        Envelope box = new Envelope();
        new PointList(map.fromMap(points.xy())).forEach(box::expandToInclude);
        BigDecimal width = new BigDecimal(box.maxExtent() > 0 ? box.maxExtent() : 1);
        return Math.max(0, Math.min(Ranges.MAX_DECIMALS, 9 - (width.precision() - width.scale() - 1)));
    }

    private Terrain terrain(Problem problem) {
        AllowedArea allowed = isExact()
                ? problem.allowed().onMap()
                : problem.allowed()
                        .region()
                        .<AllowedArea>map(region -> Region.of(map.toMap(region.outline()))::confine)
                        .orElse(AllowedArea.ANYWHERE);
        return distance.straight()
                .embed(points, problem.allowed())
                .map(surface -> Terrain.on(surface, distance.straight().shape()))
                .orElseGet(() -> Terrain.plane(allowed, points.xy()));
    }
}
