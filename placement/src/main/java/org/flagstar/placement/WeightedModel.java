package org.flagstar.placement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.points.SiteIndex;
import org.flagstar.placement.internal.points.WeightedPoints;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * Demand at weighted points.
 *
 * @param xy the points as given
 * @param crowd the same, with weights in a unit that keeps every sum in range
 * @param weightUnit that unit, a power of two
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and models are never compared.
record WeightedModel(
        double[] xy,
        WeightedPoints crowd,
        double weightUnit,
        @Nullable Region region) implements Model {
    /** Without a region, cells end this share of the demand's extent beyond it. */
    private static final double MARGIN = 0.05;

    static WeightedModel of(double[] xy, double[] weights) {
        if (weights.length != xy.length / 2) {
            throw new IllegalArgumentException(
                    "there are " + xy.length / 2 + " demand points, but " + weights.length + " weights");
        }
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            if (!(weights[i] >= 0 && Double.isFinite(weights[i]))) {
                throw new IllegalArgumentException(
                        "weight " + (i + 1) + " must be a finite number from 0 up, not " + weights[i]);
            }
            if (Math.max(Math.abs(xy[2 * i]), Math.abs(xy[2 * i + 1])) > Demand.MAX_SIZE) {
                throw new IllegalArgumentException("demand point " + (i + 1) + " must have coordinates within ±1e15");
            }
            total += weights[i];
        }
        if (!(total > 0 && Double.isFinite(total))) {
            throw new IllegalArgumentException(
                    total > 0 ? "the weights add up to more than a number can hold" : "no point has a weight above 0");
        }
        double unit = Math.scalb(1.0, Math.getExponent(total));
        double[] scaled = new double[weights.length];
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] = weights[i] / unit;
        }
        return new WeightedModel(xy, WeightedPoints.of(xy, scaled), unit, null);
    }

    WeightedModel within(Region area) {
        return new WeightedModel(xy, crowd, weightUnit, area);
    }

    @Override
    public OptionalDouble lowerBound(int count) {
        return OptionalDouble.empty();
    }

    @Override
    public Task task(int count, double[] fixed) {
        return new WeightedTask(crowd, region, count, fixed);
    }

    /** What one site serves. */
    private static final class Load {
        double weight;
        double cost;
        double reach;
        int farthest;
    }

    private Load[] loads(double[] sites) {
        SiteIndex index = indexOf(sites);
        Load[] loads = new Load[sites.length / 2];
        for (int site = 0; site < loads.length; site++) {
            loads[site] = new Load();
        }
        for (int point = 0; point < crowd.size(); point++) {
            Load load = loads[index.nearest(crowd.x(point), crowd.y(point))];
            load.weight += crowd.weight(point);
            load.cost += crowd.weight(point) * index.distance();
            if (index.distance() >= load.reach) {
                load.reach = index.distance();
                load.farthest = point;
            }
        }
        return loads;
    }

    private static SiteIndex indexOf(double[] sites) {
        return new SiteIndex(PointList.notEmpty(sites));
    }

    @Override
    public Score score(double[] sites, Workers workers) {
        Load all = new Load();
        for (Load load : loads(sites)) {
            all.weight += load.weight;
            all.cost += load.cost;
            all.reach = Math.max(all.reach, load.reach);
        }
        return Score.of(
                sites.length / 2,
                all.weight * weightUnit,
                all.cost / all.weight,
                all.reach,
                OptionalDouble.empty(),
                region == null ? 0 : region.countOutside(sites));
    }

    int[] nearest(double[] sites) {
        SiteIndex index = indexOf(sites);
        int[] nearest = new int[xy.length / 2];
        for (int point = 0; point < nearest.length; point++) {
            nearest[point] = index.nearest(xy[2 * point], xy[2 * point + 1]);
        }
        return nearest;
    }

    @Override
    public List<Cell> cells(double[] sites) {
        Load[] loads = loads(sites);
        AtomicReference<List<Cell>> areas = new AtomicReference<>();
        Supplier<List<Cell>> areasOnce =
                () -> areas.updateAndGet(known -> known != null ? known : new Scorer(canvas(), sites).cells());
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < loads.length; i++) {
            int site = i;
            Load load = loads[site];
            boolean serves = load.weight > 0;
            cells.add(new Cell(
                    load.weight * weightUnit,
                    serves ? load.cost / load.weight : 0,
                    load.reach,
                    () -> areasOnce.get().get(site).geometry(),
                    () -> serves
                            ? new Coordinate(crowd.x(load.farthest), crowd.y(load.farthest))
                            : new PointList(sites).get(site)));
        }
        return Collections.unmodifiableList(cells);
    }

    /** What the cells' polygons divide. */
    private Region canvas() {
        if (region != null) {
            return region;
        }
        Envelope bounds = new Envelope();
        for (int at = 0; at < xy.length; at += 2) {
            bounds.expandToInclude(xy[at], xy[at + 1]);
        }
        bounds.expandBy(bounds.maxExtent() > 0 ? MARGIN * bounds.maxExtent() : 1);
        return Region.rectangle(bounds);
    }
}
