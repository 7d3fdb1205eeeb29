package org.flagstar.gis.internal.layer;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.Layer;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Tells a layer with geometries from a mere list of names, which a job may have when a table gives its costs. */
public final class Places {
    /**
     * The column with each point's distance from the one before it on a <i>walk</i>: the open route along which
     * {@code --order walk} numbers the points.
     */
    public static final Field LEG = new Field("leg_distance", Field.Type.REAL);

    private Places() {}

    /** Whether a layer, as a reader returns it, has geometries and not only names. Its first feature decides. */
    public static boolean hasGeometry(Layer layer) {
        return layer.features().isEmpty()
                || layer.features().get(0).geometry().isPresent()
                || layer.features().get(0).problem().isPresent();
    }

    /** Whether a feature has no geometry or an empty one, and is not broken either. */
    public static boolean isBlank(Feature feature) {
        return feature.problem().isEmpty()
                && feature.geometry().map(Geometry::isEmpty).orElse(true);
    }

    /** The same layer, in which the features at some indices have lost their geometry. */
    public static Layer withoutGeometry(Layer layer, IntPredicate isCleared) {
        List<Feature> features = layer.features();
        IntFunction<Feature> maker = row -> {
            Feature feature = features.get(row);
            return isCleared.test(row) ? Feature.of(feature.number(), feature.values(), null) : feature;
        };
        return withFeatures(
                layer, LazyFeatures.of(layer.fields(), features.size(), maker, LazyFeatures.originOf(layer)));
    }

    /** A layer with the same source, coordinate system and fields. */
    public static Layer withFeatures(Layer layer, List<Feature> features) {
        return Layer.of(layer.source(), layer.crs().orElse(null), layer.fields(), features);
    }

    /** The same for features that stand for the layer's own, and so keep its origin. */
    public static Layer withReshaped(Layer layer, List<Feature> features) {
        return withFeatures(
                layer, LazyFeatures.of(layer.fields(), features.size(), features::get, LazyFeatures.originOf(layer)));
    }

    /** Makes a layer with one field of text and no geometries. */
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
