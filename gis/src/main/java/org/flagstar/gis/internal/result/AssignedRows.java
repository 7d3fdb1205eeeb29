package org.flagstar.gis.internal.result;

import java.util.List;
import org.flagstar.gis.Field;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.ExtendedLayer;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.internal.assignment.PointAssignment;

/** The rows of a demand, in their own coordinate system, and the site that serves each. */
public record AssignedRows(Layer rows, PointAssignment assignment) {
    /** The rows with two more columns. Sites count from 1 there. */
    public ExtendedLayer table() {
        return new ExtendedLayer(
                rows,
                List.of(new Field("site", Field.Type.INTEGER), new Field("distance", Field.Type.REAL)),
                row -> List.of(assignment.site(row) + 1L, Rounded.asMeasured(assignment.distance(row))));
    }
}
