package org.flagstar.gis.internal.layer;

import java.util.List;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.Layer;
import org.jspecify.annotations.Nullable;

/** Tells a layer of shapes from a table of names, which a job has where a table of costs stands in for a map. */
public final class Places {
    /** The column of points that are numbered along a walk: how far each is from the one before it. */
    public static final Field LEG = new Field("leg_distance", Field.Type.REAL);

    private Places() {}

    /** For a layer of points or of names, as a reader gives it. */
    public static boolean areIn(Layer layer) {
        return layer.features().isEmpty()
                || layer.features().get(0).geometry().isPresent()
                || layer.features().get(0).problem().isPresent();
    }

    /** A layer without places, with one field. */
    public static Layer ofNames(String source, String column, List<String> names) {
        List<Field> fields = List.of(new Field(column, Field.Type.TEXT));
        return Layer.of(
                source,
                null,
                fields,
                LazyFeatures.of(
                        fields,
                        names.size(),
                        row -> Feature.of(row + 1, List.<@Nullable Object>of(names.get(row)), null)));
    }
}
