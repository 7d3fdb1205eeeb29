package org.flagstar.gis.internal.job.demand;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.flagstar.gis.Layer;
import org.flagstar.placement.Note;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.flagstar.placement.internal.solve.assignment.ServedRows;

/**
 * Polygons as weighted points, several for each, where the solvers need points. The polygons stay the rows.
 *
 * @param polygons the same as a density
 * @param starts the first point of each polygon, and then the number of points
 * @param shares each point's share of its polygon's area
 * @param isShaded whether a map is to shade the polygons, and not draw the points
 */
record PolygonParts(PreparedDensity polygons, PointDemand points, int[] starts, double[] shares, boolean isShaded)
        implements PreparedDemand {
    /** However light it is, a polygon gets up to so many points for the sake of its own row, as far as they last. */
    private static final int POINTS_PER_ROW = 32;

    /** Cuts each polygon into parts, more of them the heavier it is. */
    static PolygonParts of(PreparedDensity polygons, Preparation preparation) {
        DensityDemand density = polygons.demand();
        PointDemand centres = polygons.rowCentres();
        int count = centres.weights().length;
        int least = preparation.isAlongRoads() ? Math.min(POINTS_PER_ROW, Preparation.POINTS / count) : 0;
        List<PointDemand> ofEach;
        try (Workers workers = new Workers(preparation.threads())) {
            ofEach = workers.map(count, row -> {
                int wanted = Math.max(least, (int) (Preparation.POINTS * (centres.weights()[row] / density.weight())));
                List<double[]> rings = density.polygons().get(row);
                boolean hasArea = rings.stream()
                                .mapToDouble(ring -> RingGeometry.area(ring, ring.length))
                                .sum()
                        > 0;
                return hasArea && (wanted > 1 || preparation.isAlongRoads())
                        ? SpatialDemand.points(
                                density,
                                Density.ofPolygons(List.of(rings), new double[] {1}),
                                wanted,
                                preparation.rngFor(row))
                        : new PointDemand(PointList.select(centres.xy(), new int[] {row}), new double[] {1});
            });
        }

        int[] starts = new int[count + 1];
        Arrays.setAll(
                starts,
                row -> row == 0 ? 0 : starts[row - 1] + ofEach.get(row - 1).weights().length);
        double[] shares = new double[starts[count]];
        double[] weights = new double[shares.length];
        for (int row = 0; row < count; row++) {
            double[] areas = ofEach.get(row).weights();
            double area = Arrays.stream(areas).sum();
            for (int part = 0; part < areas.length; part++) {
                shares[starts[row] + part] = areas[part] / area;
                weights[starts[row] + part] = centres.weights()[row] * (areas[part] / area);
            }
        }
        double[] xy = ofEach.stream()
                .flatMapToDouble(parts -> Arrays.stream(parts.xy()))
                .toArray();
        preparation.noteAggregation(polygons.name(), "polygons", "a part", weights.length);
        PointDemand points = new PointDemand(xy, weights);
        return new PolygonParts(
                polygons,
                preparation.mayKeepRowsWhole() ? points.asSample() : points,
                starts,
                shares,
                preparation.isAlongRoads());
    }

    @Override
    public DemandModel modelIn(Optional<MappedRegion> region) {
        return points;
    }

    @Override
    public Optional<String> source() {
        return polygons.source();
    }

    @Override
    public Optional<Layer> rows() {
        return polygons.rows();
    }

    @Override
    public PointDemand rowCentres() {
        return polygons.rowCentres();
    }

    @Override
    public int rowOf(int point) {
        int found = Arrays.binarySearch(starts, point);
        return found >= 0 ? found : -found - 2;
    }

    @Override
    public ServedRows served(Assignment assignment, double reach) {
        return new ServedRows.Parts(new ServedRows.Points((PointAssignment) assignment, reach), starts, shares);
    }

    @Override
    public PointDemand modelPoints() {
        return points;
    }

    @Override
    public double shareOf(int point) {
        return shares[point];
    }

    @Override
    public UnlocatedDemand unlocated() {
        return polygons.unlocated();
    }

    @Override
    public Optional<DensityShapes> shapes() {
        return isShaded ? polygons.shapes() : Optional.empty();
    }

    @Override
    public void notePlaced(Solution solution, OptionalInt decimals, Consumer<Note> notes) {
        PointLayerDemand.noteIdleSites(solution, decimals, notes);
    }
}
