package org.flagstar.placement.internal.aggregate;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.locationtech.jts.geom.Envelope;

/**
 * A demand as weighted points. An area or a density is cut into patches on its own flat map, and stands at their centroids.
 *
 * @param map from the caller's coordinates to those of the points
 * @param slack no demand is farther from its point; 0 if the points are the demand itself
 */
public record AggregatedDemand(PointDemand points, Distance distance, FlatMap map, double slack) {
    public static AggregatedDemand of(Problem problem, int patches) {
        return problem.demand().match(new DemandModel.Cases<AggregatedDemand>() {
            @Override
            public AggregatedDemand points(PointDemand demand) {
                return new AggregatedDemand(demand, problem.distance(), FlatMap.IDENTITY, 0);
            }

            @Override
            public AggregatedDemand area(AreaDemand demand) {
                return cut(
                        demand, demand.region().map(), demand.region().onMap().frame());
            }

            @Override
            public AggregatedDemand density(DensityDemand demand) {
                return cut(demand, demand.extent().map(), demand.frame());
            }

            private AggregatedDemand cut(DemandModel demand, FlatMap map, Frame frame) {
                Patch[] all =
                        SpatialDemand.of(demand, problem.distance().straight()).evenPatches(patches);
                double[] xy = Arrays.stream(all)
                        .flatMapToDouble(patch -> DoubleStream.of(patch.x(), patch.y()))
                        .toArray();
                return new AggregatedDemand(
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

    public boolean isExact() {
        return slack == 0;
    }

    public Sites onMap(Sites sites) {
        return sites.movedTo(map.toMap(sites.xy()));
    }

    /** With more points on the map, which weigh next to nothing. */
    public AggregatedDemand plus(double[] xy) {
        double[] weights = Arrays.copyOf(points.weights(), points.weights().length + xy.length / 2);
        Arrays.fill(weights, points.weights().length, weights.length, 1e-12 * points.weightUnit());
        return new AggregatedDemand(new PointDemand(PointList.joined(points.xy(), xy), weights), distance, map, slack);
    }

    /** A grid a billion times finer than the demand is wide. */
    public int leastDecimals() {
        Envelope box = new Envelope();
        new PointList(map.fromMap(points.xy())).forEach(box::expandToInclude);
        BigDecimal width = new BigDecimal(box.maxExtent() > 0 ? box.maxExtent() : 1);
        return Math.max(0, Math.min(Ranges.MAX_DECIMALS, 9 - (width.precision() - width.scale() - 1)));
    }
}
