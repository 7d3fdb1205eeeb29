package org.flagstar.gis.internal.job.demand;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.LayerRows;

/**
 * The rows of a demand that have no location. The solvers never see them, and their weight is unserved whatever the
 * sites are. The exception is a table of costs, which needs no coordinates. Immutable.
 *
 * @param rows all the rows of the demand, with and without a location
 * @param weights one for each of those if any lacks a location, and 0 for those that have one
 * @param areJoined whether they are joined to a table of costs. They are then points of the model like any other, with
 *     stand-in coordinates that no output may show.
 */
public record UnlocatedDemand(LayerRows rows, double[] weights, boolean areJoined) {
    public static final UnlocatedDemand NONE =
            new UnlocatedDemand(LayerRows.of(Layer.of("", null, List.of(), List.of())), new double[0], false);

    /** The weight that the solvers do not see. */
    public double unservedWeight() {
        return areJoined ? 0 : Arrays.stream(weights).sum();
    }

    /** The points of the model whose coordinates are stand-ins. */
    public IntStream standIns() {
        return areJoined ? rows.unlocated().stream() : IntStream.empty();
    }
}
