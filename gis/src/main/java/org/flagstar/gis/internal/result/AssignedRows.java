package org.flagstar.gis.internal.result;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.flagstar.gis.Field;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.gis.internal.layer.ExtendedLayer;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.solve.assignment.ServedRows;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a demand, and the site that serves each.
 *
 * @param rows in their own coordinate system, unless an output system was asked for
 * @param indices gives a row's index in {@code centres} and {@code served}; negative for one that they lack, as it has
 *     no location
 * @param centres the point and the weight of each row
 * @param scale the factor from the working unit to the output unit
 * @param siteNames one for each site; empty if no file names the sites
 * @param hasReach whether there is a coverage radius, and so a column {@code covered}
 * @param offRoad the part of a served row's distance that is off the road; null unless travel is by road
 */
public record AssignedRows(
        Layer rows,
        IntUnaryOperator indices,
        PointDemand centres,
        ServedRows served,
        double scale,
        List<@Nullable String> siteNames,
        boolean hasReach,
        @Nullable IntToDoubleFunction offRoad) {
    /**
     * The rows with the columns of their assignment added. Sites count from 1 there, and an unserved row has no site or
     * distance.
     */
    public ExtendedLayer table(RowFigures figures) {
        ExtendedLayer table = new ExtendedLayer(rows, List.of(), row -> List.of())
                .with(new Field("site", Field.Type.INTEGER), ifServed(row -> served.site(row) + 1L))
                .with(
                        new Field("distance", Field.Type.REAL),
                        ifServed(row -> Rounded.asMeasured(scale * served.distance(row))));
        if (served.hasShares()) {
            table = table.with(
                    new Field("share", Field.Type.REAL), ifServed(row -> Rounded.asMeasured(served.share(row))));
        }
        if (!siteNames.isEmpty()) {
            table = table.with(SiteList.NAME, ifServed(row -> siteNames.get(served.site(row))));
        }
        if (hasReach) {
            IntToDoubleFunction covered = orZero(figures.covered(served).orElseThrow());
            table = served instanceof ServedRows.Points
                    ? table.with(new Field("covered", Field.Type.BOOLEAN), row -> covered.applyAsDouble(row) > 0)
                    : table.with(
                            new Field("covered", Field.Type.REAL),
                            row -> Rounded.asMeasured(covered.applyAsDouble(row)));
        }
        if (offRoad != null) {
            table = table.with(
                    new Field("off_road", Field.Type.REAL),
                    ifServed(row -> Rounded.asMeasured(scale * served.mean(row, offRoad, true))));
        }
        return withFigures(table, figures);
    }

    private ExtendedLayer withFigures(ExtendedLayer plain, RowFigures figures) {
        ExtendedLayer table = plain;
        if (figures.hasBackup()) {
            double[] second = figures.secondDistances();
            table = table.with(new Field("second_distance", Field.Type.REAL), ifServed(row -> {
                double distance = served.mean(row, point -> second[point], true);
                return Double.isFinite(distance) ? Rounded.asMeasured(scale * distance) : null;
            }));
        }
        Optional<double[]> counted = figures.counted();
        if (counted.isPresent()) {
            IntToDoubleFunction share = orZero(row -> served.mean(row, point -> counted.get()[point], false));
            table = table.with(
                    new Field(
                            figures.figure(figures.solution().score(), 0)
                                    .orElseThrow()
                                    .column(),
                            Field.Type.REAL),
                    row -> Rounded.asMeasured(share.applyAsDouble(row)));
        }
        return table;
    }

    /** The site that serves one of the {@link #rows}, or most of it; -1 if none does. */
    public int site(int row) {
        int index = indices.applyAsInt(row);
        return index < 0 ? -1 : served.site(index);
    }

    /** Gives a share that is 0 for an unserved row, from its value for an index in {@link #served}. */
    private IntToDoubleFunction orZero(IntToDoubleFunction share) {
        return row -> site(row) < 0 ? 0 : share.applyAsDouble(indices.applyAsInt(row));
    }

    /** A column that is empty for an unserved row, given its value for an index in {@link #served}. */
    private IntFunction<@Nullable Object> ifServed(IntFunction<@Nullable Object> value) {
        return row -> site(row) < 0 ? null : value.apply(indices.applyAsInt(row));
    }
}
