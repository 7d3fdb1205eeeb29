package org.flagstar.gis.internal.result;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import org.flagstar.gis.Field;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.ExtendedLayer;
import org.flagstar.gis.internal.sites.SiteList;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.internal.assignment.PointAssignment;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a demand, and the site that serves each.
 *
 * @param rows in their own coordinate system, unless another was asked for
 * @param scale from a distance as it is measured to the one that is reported
 * @param siteNames one for each site, or none at all
 * @param reach the distance within which a row is covered, as it is measured
 */
public record AssignedRows(
        Layer rows, PointAssignment assignment, double scale, List<@Nullable String> siteNames, OptionalDouble reach) {
    /** The rows with more columns. Sites count from 1 there, and a row that reaches none has no values. */
    public ExtendedLayer table() {
        ExtendedLayer sites = sites();
        return reach.isEmpty()
                ? sites
                : sites.with(
                        new Field("covered", Field.Type.BOOLEAN),
                        row -> assignment.distance(row) <= reach.getAsDouble());
    }

    private ExtendedLayer sites() {
        List<Field> added =
                List.of(new Field("site", Field.Type.INTEGER), new Field("distance", Field.Type.REAL), SiteList.NAME);
        return new ExtendedLayer(rows, added.subList(0, siteNames.isEmpty() ? 2 : 3), row -> {
            if (assignment.site(row) < 0) {
                return Collections.nCopies(siteNames.isEmpty() ? 2 : 3, null);
            }
            List<@Nullable Object> values = new ArrayList<>(
                    List.of(assignment.site(row) + 1L, Rounded.asMeasured(scale * assignment.distance(row))));
            if (!siteNames.isEmpty()) {
                values.add(siteNames.get(assignment.site(row)));
            }
            return values;
        });
    }

    /** How many rows have a weight and can reach no site. */
    public int unreachedRows() {
        return assignment.unreachedPoints().length;
    }

    public double unreachedWeight() {
        return assignment.unreached();
    }
}
