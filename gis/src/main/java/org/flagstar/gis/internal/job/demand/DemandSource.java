package org.flagstar.gis.internal.job.demand;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.format.csv.TotalsRow;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.placement.Note;
import org.flagstar.placement.internal.model.Choice;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Point;

/** A job's demand as it was read, in its own coordinate system and with its weights unchecked. Immutable. */
public interface DemandSource {
    /** The layer that holds the demand or, for a raster, outlines it; empty for uniform demand. */
    Optional<Layer> layer();

    /** The column that has the weights; null if every row weighs 1, or there are no rows. */
    default @Nullable String weight() {
        return null;
    }

    /** Checks the weights, and converts the demand to the working coordinate system. */
    PreparedDemand prepare(Preparation preparation) throws InputException;

    /** The same demand, whose polygons are cut into parts where points are needed, whatever the limits. */
    default DemandSource inParts() {
        return this;
    }

    /** The options that this uses, so that any that conflict can be refused. */
    default Set<Choice> choices() {
        return Set.of(Choice.DEMAND);
    }

    /**
     * Chooses between points and polygons. A layer counts as polygons if it has any, unless its first geometry is a
     * point.
     *
     * @param weight the field that has the weights; null for 1 each
     */
    static DemandSource of(Layer layer, @Nullable String weight) {
        boolean hasAreas = layer.features().stream()
                        .flatMap(feature -> feature.geometry().stream())
                        .filter(shape -> !shape.isEmpty())
                        .findFirst()
                        .filter(shape -> !(shape instanceof Point))
                        .isPresent()
                && layer.features().stream()
                        .flatMap(feature -> feature.geometry().stream())
                        .anyMatch(shape -> shape.getDimension() == 2);
        if (!hasAreas) {
            return new PointLayerDemand(located(layer), weight);
        }
        // A reader of polygons keeps the totals, as it cannot know that they are to be demand and not a region.
        List<Note> notes = new ArrayList<>();
        return new PolygonLayerDemand(
                located(TotalsRow.leaveOut(layer, notes::add)), weight, List.copyOf(notes), false);
    }

    /** Sets aside the features without a geometry, unless a reader has done that, or all have only names. */
    private static Layer located(Layer layer) {
        if (TableRows.of(layer) != null || !LayerRows.of(layer).unlocated().isEmpty()) {
            return layer;
        }
        Layer located = LayerRows.of(
                        layer, row -> Places.isBlank(layer.features().get(row)))
                .located();
        return located.features().isEmpty() ? layer : located;
    }
}
