package org.flagstar.placement.internal.solve.assignment;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.Parcel;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDistances;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.density.FlatParcel;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * An area or a density with some sites, for integrals that depend on more than the nearest site's cell. It hands
 * {@link Parcel}s to a {@link RankIntegral} or a {@link HuffIntegral}, on the demand's map or on the ellipsoid.
 */
final class SpreadDemand {
    /** About so many parcels are the parallel tasks. More balance the threads better, but each has its own tally. */
    private static final int TASKS = 16;

    private final Sites own;
    private final StraightDistance straight;
    private final DensityDemand demand;
    private final int rows;
    private final boolean isOnGround;
    private final Parcel whole;

    /** The caller's distance that a length of 1 among the parcels stands for. */
    private final double unit;

    SpreadDemand(Problem problem, Sites sites) {
        own = sites.plus(problem.fixed());
        straight = problem.distance().straight();
        demand = DensityDemand.of(problem.demand()).orElseThrow();
        rows = problem.demand() instanceof DensityDemand ? demand.polygons().size() : 0;
        Optional<GroundDemand> ground =
                problem.liftedFor(sites).orElse(problem).demand().onGround();
        isOnGround = ground.isPresent();
        whole = ground.map(GroundDemand::asParcel)
                .orElseGet(() -> new FlatParcel(demand.density().root()));
        unit = isOnGround ? 1 : demand.frame().unit();
    }

    CountedWeight covered(int times, double reach, Workers workers) {
        return byRank(times, reach / unit, false, workers);
    }

    CountedWeight attending(double within, Workers workers) {
        return byRank(1, within / unit, true, workers);
    }

    /** Under a cone that is wider than any distance, the mean height is 1 − the mean distance / the radius. */
    double[] secondDistances(Workers workers) {
        if (own.count() < 2) {
            return DoubleStream.generate(() -> Double.POSITIVE_INFINITY)
                    .limit(rows)
                    .toArray();
        }
        double[] fromCentre = new double[own.count()];
        distancesTo(own).fill(whole.centre(), 0, fromCentre);
        Arrays.sort(fromCentre);
        // Even polygons without weight are within the frame, whose diagonal is under 2.
        double radius = fromCentre[1] + 2 * whole.radius() + 2 * demand.frame().unit() / unit;
        return Arrays.stream(byRank(2, radius, true, workers).rowShares())
                .map(share -> unit * radius * (1 - share))
                .toArray();
    }

    private CountedWeight byRank(int rank, double radius, boolean isCone, Workers workers) {
        SiteDistances sites = distancesTo(own);
        return integrate(
                own.count() >= rank,
                (parcel, tally) -> new RankIntegral(sites, rank, radius, isCone, tally).add(parcel),
                workers);
    }

    CountedWeight won(HuffShares huff, Workers workers) {
        SiteDistances sites = distancesTo(huff.all());
        return integrate(
                own.count() > 0,
                (parcel, tally) -> new HuffIntegral(sites, huff, whole.weight(), tally).add(parcel),
                workers);
    }

    private SiteDistances distancesTo(Sites sites) {
        return isOnGround
                ? new SiteDistances(straight.shape(), straight.toSpace(sites.xy()))
                : new SiteDistances(SiteDomain.PLANE, PointList.withZeroZ(demand.toEngine(sites.xy())));
    }

    private CountedWeight integrate(boolean canCount, BiConsumer<Parcel, ParcelTally> integral, Workers workers) {
        double[] rowShares = new double[rows];
        if (!canCount) {
            return new CountedWeight(0, new double[own.count()], rowShares);
        }
        ParcelTally tally = tally(whole, integral, workers);
        tally.writeShares(rowShares);
        weightless(tally).ifPresent(rest -> tally(rest, integral, workers).writeShares(rowShares));
        return tally.scaledTo(demand.weight(), rowShares);
    }

    /** The polygons that have no weight, and so are not in the density, with a density of 1. */
    private Optional<Parcel> weightless(ParcelTally tally) {
        double[] densities = new double[rows];
        Arrays.setAll(
                densities, row -> tally.has(row) || demand.polygons().get(row).isEmpty() ? 0 : 1);
        if (Arrays.stream(densities).sum() == 0) {
            return Optional.empty();
        }
        try {
            Density rest = Density.ofPolygons(demand.polygons(), densities);
            return Optional.of(
                    isOnGround
                            ? GroundDemand.ofDensity(demand.extent(), rest)
                                    .orElseThrow()
                                    .asParcel()
                            : new FlatParcel(rest.root()));
        } catch (RefusalException onlySlivers) {
            return Optional.empty();
        }
    }

    private ParcelTally tally(Parcel root, BiConsumer<Parcel, ParcelTally> integral, Workers workers) {
        Queue<Parcel> queue = new ArrayDeque<>(List.of(root));
        for (int step = 0; step < TASKS && queue.size() < TASKS && !queue.isEmpty(); step++) {
            queue.addAll(queue.remove().parts());
        }
        List<Parcel> tasks = List.copyOf(queue);
        ParcelTally sum = new ParcelTally(own.count(), rows > 0);
        workers.map(tasks.size(), task -> {
                    ParcelTally tally = new ParcelTally(own.count(), rows > 0);
                    integral.accept(tasks.get(task), tally);
                    return tally;
                })
                .forEach(sum::addAll);
        return sum;
    }
}
