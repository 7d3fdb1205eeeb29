package org.flagstar.gis.internal.job.coordinates;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.placement.RefusalException;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;

/** Where the rows of a layer lie, in its own coordinates: one point for each row, and the extent of them all. */
public final class RowPoints {
    /** A polygon stands at 0,0 if its middle is within this share of its size of there, as for a buffer around 0,0. */
    private static final double CENTRED = 0.01;

    private final Layer layer;
    private final Crs crs;

    /** NaN for a row without a geometry. A polygon has one of its vertices. */
    private final double[] xy;

    private final LayerExtent extent;
    private final boolean hasAreas;

    /**
     * Reads the geometries.
     *
     * @param crs the system that the layer is taken to be in
     */
    public RowPoints(Layer layer, Crs crs) {
        this.layer = layer;
        this.crs = crs;
        int count = layer.features().size();
        TableRows table = TableRows.of(layer);
        Envelope[] areas = {new Envelope(), new Envelope()};
        if (table != null && table.xy().length == 2 * count) {
            xy = table.xy();
        } else {
            xy = new double[2 * count];
            Arrays.fill(xy, Double.NaN);
            for (int row = 0; row < count; row++) {
                Geometry shape = layer.features().get(row).geometry().orElse(null);
                if (shape != null && !shape.isEmpty()) {
                    Coordinate point = shape instanceof Point ? shape.getCoordinate() : vertexOf(shape, areas);
                    xy[2 * row] = point.x;
                    xy[2 * row + 1] = point.y;
                }
            }
        }
        LayerExtent ofAreas = new LayerExtent(Stream.of(areas), crs);
        hasAreas = !ofAreas.isEmpty();
        extent = hasAreas ? ofAreas : extentOf(rows());
    }

    /** Also adds the shape's parts to the two boxes: of those that are wholly west of 0, and of the others. */
    private static Coordinate vertexOf(Geometry shape, Envelope[] boxes) {
        for (int part = 0; part < shape.getNumGeometries(); part++) {
            Envelope box = shape.getGeometryN(part).getEnvelopeInternal();
            boxes[box.getMaxX() < 0 ? 0 : 1].expandToInclude(box);
        }
        Envelope all = shape.getEnvelopeInternal();
        Coordinate origin = new Coordinate(0, 0);
        Coordinate vertex = shape.getCoordinate();
        if (all.centre().distance(origin) <= CENTRED * all.minExtent()) {
            return origin;
        }
        // A polygon that merely has a corner at 0,0 must not be taken for one that stands there.
        return vertex.equals2D(origin) ? all.centre() : vertex;
    }

    public Layer layer() {
        return layer;
    }

    Crs crs() {
        return crs;
    }

    LayerExtent extent() {
        return extent;
    }

    boolean hasAreas() {
        return hasAreas;
    }

    int count() {
        return xy.length / 2;
    }

    /** The rows that have a point. */
    IntStream rows() {
        return IntStream.range(0, count()).filter(row -> Double.isFinite(x(row) + y(row)));
    }

    double x(int row) {
        return xy[2 * row];
    }

    double y(int row) {
        return xy[2 * row + 1];
    }

    boolean isAtOrigin(int row) {
        return x(row) == 0 && y(row) == 0;
    }

    LayerExtent extentOf(IntStream rows) {
        return LayerExtent.of(xy, rows, crs);
    }

    /** The extent of some rows without so many at each side. Without half of them, it is their median. */
    LayerExtent coreOf(int[] rows, int trimmed) {
        double[] xs = Arrays.stream(rows).mapToDouble(this::x).sorted().toArray();
        double[] ys = Arrays.stream(rows).mapToDouble(this::y).sorted().toArray();
        int last = Math.max(trimmed, rows.length - 1 - trimmed);
        return new LayerExtent(Stream.of(new Envelope(xs[trimmed], xs[last], ys[trimmed], ys[last])), crs);
    }

    /** How many points span the {@link #extent}; an area has infinitely many. */
    double spanningCount() {
        return hasAreas ? Double.POSITIVE_INFINITY : count();
    }

    /** Whether there is something to check. Points past the range of angles are refused when they are converted. */
    boolean canBeChecked() {
        double turn = crs.definition().period();
        return !extent.isEmpty()
                && (hasAreas
                        || !crs.isGeographic()
                        || rows().allMatch(row -> Math.abs(y(row)) <= turn / 4 && Math.abs(x(row)) <= turn));
    }

    /** The first row that has a point, as longitude and latitude; empty if that cannot be told. */
    public Optional<Coordinate> firstInDegrees() {
        try {
            Conversion conversion = new Conversion(crs, Crs.wgs84());
            return rows().limit(1)
                    .mapToObj(row -> conversion.apply(new Coordinate(x(row), y(row))))
                    .filter(point -> Math.abs(point.y) <= 90)
                    .findFirst();
        } catch (RefusalException offTheMap) {
            return Optional.empty();
        }
    }

    /** Names a row in a message: by its line if it is a table's. */
    String placeOf(int row) {
        return TableRows.placeOf(layer, layer.features().get(row));
    }

    /** The place for a message about all the rows of a layer: the first line of a table, or else the file. */
    static String startOf(Layer layer) {
        return TableRows.of(layer) == null
                ? layer.source()
                : TableRows.placeOf(layer, layer.features().get(0));
    }

    /** What such a message says of the other rows. */
    static String likeTheRest(Layer layer) {
        return TableRows.of(layer) == null || layer.features().size() == 1 ? "" : ", like the other rows";
    }
}
