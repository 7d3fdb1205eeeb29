package org.flagstar.gis.internal.layer;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.Layer;
import org.jspecify.annotations.Nullable;

/**
 * Features that are made each time they are asked for, as a million of them would take several times the memory of
 * their file. {@link Layer#of} takes them without a copy. Immutable.
 */
public abstract class LazyFeatures extends AbstractList<Feature> implements RandomAccess {
    private final List<Field> fields;
    private final @Nullable Object origin;

    /**
     * Every feature must have one value for each field, and {@link #get} must be safe on any thread.
     *
     * @param origin the rows of the table that the features were read from, for a writer or a message; otherwise null
     */
    protected LazyFeatures(List<Field> fields, @Nullable Object origin) {
        this.fields = List.copyOf(fields);
        this.origin = origin;
    }

    public static LazyFeatures of(List<Field> fields, int size, IntFunction<Feature> maker) {
        return of(fields, size, maker, null);
    }

    public static LazyFeatures of(List<Field> fields, int size, IntFunction<Feature> maker, @Nullable Object origin) {
        return new LazyFeatures(fields, origin) {
            @Override
            public Feature get(int index) {
                return maker.apply(Objects.checkIndex(index, size));
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** The features that pass a test, which keep their origin. The test also chooses among any rows without a location. */
    public static Layer filter(Layer layer, Predicate<Feature> test) {
        LayerRows rows = LayerRows.of(layer);
        return rows.select(row -> test.test(rows.all().features().get(row))).located();
    }

    /** What a layer's features were read from, if their reader kept it. */
    public static @Nullable Object originOf(Layer layer) {
        return layer.features() instanceof LazyFeatures lazy ? lazy.origin : null;
    }

    public List<Field> fields() {
        return fields;
    }
}
