package org.flagstar.gis;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.flagstar.gis.internal.job.demand.UnlocatedDemand;
import org.flagstar.gis.internal.report.LayerOutput;
import org.flagstar.gis.internal.result.AssignedRows;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.placement.Note;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.solve.assignment.ServedRows;
import org.locationtech.jts.geom.Coordinate;

/**
 * Each row of a weighted demand, in its layer's order, with its site and the distance to it. A polygon has the site
 * that serves most of it, and its mean distance.
 *
 * <pre>{@code
 * result.assignments().orElseThrow().write(LayerFormat.CSV, Path.of("served.csv"), System.err::println);
 * }</pre>
 *
 * <p>Rows and sites are counted from 0 here, and sites from 1 in files. Immutable.
 */
public final class Assignments {
    private final RunResults run;
    private final AssignedRows rows;
    private final ServedRows served;
    private final UnlocatedDemand unlocated;

    Assignments(Result result, AssignedRows rows) {
        run = RunResults.of(result);
        this.rows = rows;
        served = rows.served();
        unlocated = result.context().demand().unlocated();
    }

    /** The number of rows. */
    public int size() {
        return rows.rows().features().size();
    }

    /**
     * A row's point or, for a polygon, a point in its middle, in the {@linkplain LayerRequest#crs system of the
     * request}. Its x and y are NaN for a row without coordinates.
     */
    public Coordinate point(int row) {
        LayerResult.requireCoordinates(run.first().hasDemandCoordinates());
        int index = indexOf(row);
        return index < 0
                        || (unlocated.areJoined()
                                && unlocated.rows().unlocated().get(row))
                ? new Coordinate(Double.NaN, Double.NaN)
                : new PointList(rows.centres().xy()).get(index);
    }

    /** A row's weight, which may be 0. */
    public double weight(int row) {
        return indexOf(row) < 0 ? unlocated.weights()[row] : rows.centres().weights()[indexOf(row)];
    }

    /**
     * The index of a row's site in {@link LayerResult#pointLayer}; -1 if the row is unserved. Without limits on the
     * loads it is the nearest site, and the first if several are equally near.
     */
    public int site(int row) {
        return rows.site(Objects.checkIndex(row, size()));
    }

    /** The distance from a row to its site, in the unit of {@link LayerResult#score}; infinite if it is unserved. */
    public double distance(int row) {
        return indexOf(row) < 0 ? Double.POSITIVE_INFINITY : rows.scale() * served.distance(indexOf(row));
    }

    /** The share of a row that its site serves: 1 for a point, and 0 for a row without coordinates. */
    public double share(int row) {
        return indexOf(row) < 0 ? 0 : served.share(indexOf(row));
    }

    /**
     * The demand's layer, in its own coordinate system, with more fields: {@code site} and {@code distance}, and where
     * they apply {@code covered}, {@code off_road} (the part of the distance that is off the road),
     * {@code second_distance} (to the second-nearest site), and {@code attendance} or {@code market_share} (shares of
     * the row). Where such a name is taken, the new field has a number after it.
     */
    public Layer layer() {
        return run.first().assignmentTable().joined();
    }

    /**
     * Writes the {@link #layer} as {@link LayerWriter} does, with coordinates in full. A text table that is written as
     * CSV keeps the order of its columns, their text and its separator.
     *
     * @throws InputException for plain lines, which have no columns, and for a format that needs coordinates that the
     *     rows lack
     */
    public void write(LayerFormat format, Path file, Consumer<Note> notes) throws IOException {
        new LayerOutput(run, ResultLayer.ASSIGNMENTS, null).write(format, file, notes);
    }

    /**
     * As {@link #write(LayerFormat, Path, Consumer)}, to a stream that is flushed and left open.
     *
     * @throws IllegalArgumentException for a GeoPackage
     */
    public void write(LayerFormat format, OutputStream out, Consumer<Note> notes) throws IOException {
        new LayerOutput(run, ResultLayer.ASSIGNMENTS, null).write(format, out, notes);
    }

    private int indexOf(int row) {
        return rows.indices().applyAsInt(Objects.checkIndex(row, size()));
    }
}
