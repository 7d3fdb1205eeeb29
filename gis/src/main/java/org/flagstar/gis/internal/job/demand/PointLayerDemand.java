package org.flagstar.gis.internal.job.demand;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.solve.Solution;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * Demand at the points of a layer.
 *
 * @param weight the field that has each point's weight; null for 1 each
 */
public record PointLayerDemand(Layer points, @Nullable String weight) implements DemandSource {

    @Override
    public Optional<Layer> layer() {
        return Optional.of(points);
    }

    @Override
    public PreparedDemand prepare(Preparation preparation) throws InputException {
        if (preparation.isPerArea()) {
            throw new InputException(
                    points.source(),
                    NoteCode.CONFLICT.note(
                            "has points, whose weights cannot be densities; that needs polygons or a raster"));
        }
        Consumer<Note> notes = preparation.log();
        DemandRows rows = new DemandRows(
                LayerRows.of(points.withCrs(preparation.converter().systemOf(points))), weight, "point", preparation);
        double[] weights = rows.weights;
        double[] loads = rows.loads;
        boolean mayHaveMultiPoints = TableRows.of(points) == null;
        boolean sharesLoads = mayHaveMultiPoints && divideAmongMultiPoints(points.features(), loads);
        boolean sharesWeights =
                mayHaveMultiPoints && weight != null && divideAmongMultiPoints(points.features(), weights);
        if (sharesWeights || sharesLoads) {
            notes.accept(NoteCode.SHARED_WEIGHT
                    .note("the points of a MultiPoint share its " + (sharesWeights ? "weight" : "load") + " equally")
                    .at(points.source()));
        }
        double[] xy = new double[2 * weights.length];
        if (Places.hasGeometry(points)) {
            xy = preparation.converter().pointsOf(points, notes);
        }
        if (preparation.clip().isPresent()) {
            clip(xy, rows, preparation);
        }
        return rows.at(xy);
    }

    private void clip(double[] xy, DemandRows rows, Preparation preparation) throws InputException {
        if (!Places.hasGeometry(points)) {
            throw new InputException(
                    points.source(), NoteCode.NEEDS.note("has no coordinates, so a region cannot clip it"));
        }
        double[] weights = rows.weights;
        double[] loads = rows.loads;
        double all = Arrays.stream(weights).sum();
        MappedRegion region = preparation.clip().orElseThrow();
        Arrays.setAll(weights, row -> region.covers(xy[2 * row], xy[2 * row + 1]) ? weights[row] : 0);
        Arrays.setAll(loads, row -> region.covers(xy[2 * row], xy[2 * row + 1]) ? loads[row] : 0);
        rows.noteClipping(all, preparation);
    }

    /**
     * Demand with one point for each row.
     *
     * @param loads one for each row, or empty if the weights serve as the loads
     */
    static PreparedDemand at(Layer rows, double[] xy, double[] weights, double[] loads, UnlocatedDemand unlocated)
            throws InputException {
        try {
            PointDemand demand = new PointDemand(xy, weights);
            return new Prepared(
                    rows,
                    loads.length == 0 ? demand : demand.withLoads(loads),
                    loads.length > 0,
                    unlocated,
                    Optional.empty());
        } catch (RefusalException e) {
            throw new InputException(rows.source(), e.note());
        }
    }

    /**
     * Divides the weight of each MultiPoint equally among its points, which are consecutive rows with the same feature
     * number.
     *
     * @return whether there was any MultiPoint
     */
    private static boolean divideAmongMultiPoints(List<Feature> features, double[] weights) {
        boolean shared = false;
        int start = 0;
        int[] numbers = features.stream()
                .limit(weights.length)
                .mapToInt(Feature::number)
                .toArray();
        for (int end = 1; end <= weights.length; end++) {
            if (end == weights.length || numbers[end] != numbers[start]) {
                for (int part = start; part < end; part++) {
                    weights[part] /= end - start;
                }
                shared |= end - start > 1;
                start = end;
            }
        }
        return shared;
    }

    private record Prepared(
            Layer layer,
            PointDemand demand,
            boolean hasLoads,
            UnlocatedDemand unlocated,
            Optional<DensityShapes> shapes)
            implements PreparedDemand {
        @Override
        public DemandModel modelIn(Optional<MappedRegion> region) {
            return demand;
        }

        @Override
        public Optional<Layer> rows() {
            return Optional.of(layer);
        }

        @Override
        public Optional<String> source() {
            return Optional.of(layer.source());
        }

        @Override
        public double rounded(double weight) {
            return Rounded.toDigits(weight, Weights.DIGITS).doubleValue();
        }

        @Override
        public void notePlaced(Solution solution, OptionalInt decimals, Consumer<Note> notes) {
            noteIdleSites(solution, decimals, notes);
        }
    }

    /** Notes the new sites that serve none of a demand of points, and a demand with no more points than sites. */
    static void noteIdleSites(Solution solution, OptionalInt decimals, Consumer<Note> notes) {
        List<Load> loads = solution.assignment().loads();
        int count = solution.sites().count();
        long idleCount = count
                - loads.stream().limit(count).filter(load -> load.weight() > 0).count();
        String idle = " of the new sites " + (idleCount == 1 ? "serves" : "serve") + " no demand";
        if (solution.score().maxDistance() == 0
                && solution.assignment().unservedWeight() == 0
                && solution.problem().distance() instanceof StraightDistance) {
            // Within limits on the loads, several sites may share one point.
            long distinct = IntStream.range(0, loads.size())
                    .filter(site -> loads.get(site).weight() > 0)
                    .mapToObj(solution.allSites()::get)
                    .distinct()
                    .count();
            notes.accept(NoteCode.FEW_POINTS.note(
                    "has only {} distinct " + (distinct == 1 ? "point" : "points")
                            + " with a weight, so each has a site on it and the distance is 0"
                            + (idleCount > 0 ? "; {}" + idle : ""),
                    distinct,
                    idleCount));
        } else if (idleCount > 0) {
            notes.accept(NoteCode.IDLE_SITES.note(
                    "{}" + idle + (decimals.isEmpty() ? "" : " at " + decimals.getAsInt() + " decimals"), idleCount));
        }
    }

    /** A raster as weighted points, each of which is a row. */
    static PreparedDemand ofRaster(DensityDemand raster, String source, DensityShapes cells, Preparation preparation) {
        PointDemand demand = SpatialDemand.points(raster, raster.density(), Preparation.POINTS, preparation.rngFor(0));
        List<Coordinate> points = new PointList(demand.xy());
        preparation.noteAggregation(source, "cells", "some", points.size());
        Layer rows = Layer.of(
                source,
                preparation.converter().crs(),
                List.of(),
                LazyFeatures.of(
                        List.of(),
                        points.size(),
                        row -> Feature.of(row + 1, List.of(), Polygons.FACTORY.createPoint(points.get(row)))));
        return new Prepared(
                rows,
                demand,
                false,
                UnlocatedDemand.NONE,
                preparation.isAlongRoads() ? Optional.of(cells) : Optional.empty());
    }
}
