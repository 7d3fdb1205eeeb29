package org.flagstar.placement.internal.aggregate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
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
 * Any demand as weighted points. An area or a density is subdivided on its own map projection or on the ellipsoid, and
 * each {@link Patch} becomes a point at its centroid. Point demand is left as it is.
 *
 * @param distance the distance to use between the points and sites on the map
 * @param map the projection from the caller's coordinates to those of the points
 * @param maxDisplacement no demand is farther than this from the point that represents it; 0 if the points are the
 *     demand itself
 */
public record AggregatedDemand(PointDemand points, Distance distance, FlatMap map, double maxDisplacement) {
    /**
     * The digits of the demand's extent that a site's coordinates keep. More loses less in rounding, but prints longer.
     */
    private static final int EXTENT_DIGITS = 9;

    public static AggregatedDemand of(Problem problem, int patches) {
        return of(problem, spatial -> spatial.evenPatches(patches));
    }

    /** The same with patches of the caller's choice, of which there must be at least one. */
    public static AggregatedDemand of(Problem problem, Function<SpatialDemand, Patch[]> patches) {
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
                Patch[] all = patches.apply(
                        SpatialDemand.of(demand, problem.distance().straight()));
                double[] weights = Arrays.stream(all).mapToDouble(Patch::weight).toArray();
                double radius =
                        Arrays.stream(all).mapToDouble(Patch::radius).max().orElseThrow();
                if (demand.onGround().isPresent()) {
                    GroundDemand ground = demand.onGround().get();
                    double[] xy = Arrays.stream(all)
                            .flatMapToDouble(patch ->
                                    Arrays.stream(ground.toFrame(new double[] {patch.x(), patch.y(), patch.z()})))
                            .toArray();
                    PointDemand points = new PointDemand(map.fromMap(frame.toCaller(xy)), weights);
                    return new AggregatedDemand(points, problem.distance(), FlatMap.IDENTITY, radius);
                }
                PointDemand points = new PointDemand(frame.toCaller(centroids(all)), weights);
                return new AggregatedDemand(points, PlaneDistance.INSTANCE, map, frame.unit() * radius);
            }
        });
    }

    public boolean isExact() {
        return maxDisplacement == 0;
    }

    public Sites onMap(Sites sites) {
        return sites.movedTo(map.toMap(sites.xy()));
    }

    /**
     * Aggregates demand for a covering problem. It repeatedly splits the heaviest piece, so that the patches are finest
     * where the demand is densest, and sites are most likely to go.
     *
     * @param radius a piece of at most this radius is not split
     * @param count the splitting ends once there are at least this many patches
     * @param isNeeded a piece that fails this test is dropped whole
     */
    public static Patch[] heaviestFirst(DemandPiece whole, double radius, int count, Predicate<Patch> isNeeded) {
        record Entry(DemandPiece piece, Patch patch, int number) {}
        Queue<Entry> coarse = new PriorityQueue<>(
                Comparator.comparingDouble((Entry entry) -> -entry.patch().weight())
                        .thenComparingInt(Entry::number));
        List<Patch> patches = new ArrayList<>();
        int made = 0;
        for (List<DemandPiece> parts = List.of(whole);
                ;
                parts = coarse.remove().piece().split()) {
            for (DemandPiece part : parts) {
                Patch patch = part.patch();
                if (patch.weight() > 0 && isNeeded.test(patch)) {
                    if (patch.radius() > radius) {
                        coarse.add(new Entry(part, patch, made++));
                    } else {
                        patches.add(patch);
                    }
                }
            }
            if (coarse.isEmpty() || patches.size() + coarse.size() >= count) {
                return Stream.concat(patches.stream(), coarse.stream().map(Entry::patch))
                        .toArray(Patch[]::new);
            }
        }
    }

    /** The interleaved x and y of some patches' centroids. */
    public static double[] centroids(Patch[] patches) {
        return Arrays.stream(patches)
                .flatMapToDouble(patch -> DoubleStream.of(patch.x(), patch.y()))
                .toArray();
    }

    /** The default number of decimals for sites, from the extent of the demand in the caller's coordinates. */
    public int leastDecimals() {
        Envelope box = new Envelope();
        new PointList(map.fromMap(points.xy())).forEach(box::expandToInclude);
        return decimalsFor(box);
    }

    /** The same for a demand with these bounds. */
    public static int decimalsFor(Envelope box) {
        return DecimalGrid.placesFor(box.maxExtent() > 0 ? box.maxExtent() : 1, EXTENT_DIGITS);
    }
}
