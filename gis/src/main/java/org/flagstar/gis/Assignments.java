package org.flagstar.gis;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.internal.InOrder;
import org.flagstar.gis.internal.format.LayerExporter;
import org.flagstar.gis.internal.ground.Globe;
import org.flagstar.gis.internal.ground.SpotTree;
import org.flagstar.gis.internal.layer.ExtendedLayer;
import org.locationtech.jts.geom.Coordinate;

/**
 * Each point of a weighted demand, in its layer's order, with its nearest site and the distance to it.
 *
 * <pre>{@code
 * result.assignments().orElseThrow().write(LayerFormat.CSV, Path.of("served.csv"), System.err::println);
 * }</pre>
 *
 * <p>Rows and sites are counted from 0 here, and sites from 1 in files. Immutable.
 */
public final class Assignments {
    private static final int ROWS_PER_TASK = 1 << 14;

    private final WeightedPoints demand;
    private final int[] sites;
    private final double[] distances;

    private Assignments(WeightedPoints demand, int[] sites, double[] distances) {
        this.demand = demand;
        this.sites = sites;
        this.distances = distances;
    }

    static Assignments of(WeightedPoints demand, List<Coordinate> sites, int threads) {
        List<Coordinate> points = demand.points();
        Globe globe = demand.globe();
        int[] nearest = globe == null ? demand.inPlane(null).nearest(sites) : new int[points.size()];
        double[] distances = new double[nearest.length];
        if (globe == null) {
            Arrays.setAll(distances, row -> straight(points.get(row), sites.get(nearest[row])));
        } else {
            SpotTree tree = new SpotTree(globe.spotsOf(sites));
            InOrder.forEach(nearest.length, ROWS_PER_TASK, threads, row -> {
                Coordinate point = points.get(row);
                SpotTree.Match match =
                        tree.nearest(globe.spotOf(point), site -> globe.geodesic(point, sites.get(site)));
                nearest[row] = match.index();
                distances[row] = match.distance();
            });
        }
        return new Assignments(demand, nearest, distances);
    }

    private static double straight(Coordinate a, Coordinate b) {
        return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
    }

    /** The number of rows. */
    public int size() {
        return sites.length;
    }

    /** Where a row is, in the coordinate system of the sites. */
    public Coordinate point(int row) {
        return demand.points().get(row).copy();
    }

    /** A row's weight, which may be 0. */
    public double weight(int row) {
        return demand.weights()[row];
    }

    /** The place of a row's site in {@link LayerResult#pointLayer}; the first, if several are as near. */
    public int site(int row) {
        return sites[row];
    }

    /** The distance from a row to its site: along the geodesic, in metres, if {@link LayerResult#isInMetres}. */
    public double distance(int row) {
        return distances[row];
    }

    /**
     * The demand's layer, in its own coordinate system, with two more fields: {@code site} and {@code distance}. Where
     * such a name is taken, the new field has a number after it.
     */
    public Layer layer() {
        return extended().joined();
    }

    /**
     * Writes the {@link #layer} as {@link LayerWriter} does, with coordinates in full. A text table that is written as CSV
     * keeps all its columns in their places, with their text and their separator.
     *
     * @throws IllegalArgumentException for plain lines, which have no columns
     */
    public void write(LayerFormat format, Path file, Consumer<String> notes) throws IOException {
        LayerExporter.write(extended(), format, file, note -> notes.accept(note.message()));
    }

    /**
     * As {@link #write(LayerFormat, Path, Consumer)}, to a stream that is flushed and left open.
     *
     * @throws IllegalArgumentException also for a GeoPackage
     */
    public void write(LayerFormat format, OutputStream out, Consumer<String> notes) throws IOException {
        LayerExporter.write(extended(), format, out, note -> notes.accept(note.message()));
    }

    private ExtendedLayer extended() {
        return new ExtendedLayer(
                demand.layer(),
                List.of(new Field("site", Field.Type.INTEGER), new Field("distance", Field.Type.REAL)),
                row -> List.of(sites[row] + 1L, ResultTable.rounded(distances[row])));
    }
}
