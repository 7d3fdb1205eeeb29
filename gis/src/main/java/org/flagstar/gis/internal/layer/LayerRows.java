package org.flagstar.gis.internal.layer;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;

/**
 * All the rows of a layer, and which of them have no usable location. Readers of points give only the {@link #located}
 * rows, and {@link #of} finds the others again, so that a job can account for them. Immutable.
 *
 * @param unlocated the indices in {@code all} of the rows without a location
 */
public record LayerRows(Layer all, BitSet unlocated) {
    /** The features that have a location, which remember the rest. */
    private static final class Located extends LazyFeatures {
        private final LayerRows rows;
        private final int[] indices;

        Located(LayerRows rows) {
            super(rows.all.fields(), originOf(rows.all));
            this.rows = rows;
            indices = rows.locatedIndices();
        }

        @Override
        public Feature get(int index) {
            return rows.all.features().get(indices[index]);
        }

        @Override
        public int size() {
            return indices.length;
        }
    }

    /** A layer's rows, with any that {@link #located} left out of it. */
    public static LayerRows of(Layer layer) {
        return layer.features() instanceof Located located
                ? new LayerRows(Places.withFeatures(layer, located.rows.all.features()), located.rows.unlocated)
                : new LayerRows(layer, new BitSet());
    }

    /** The rows of a layer, of which those at some indices have no location. */
    public static LayerRows of(Layer all, IntPredicate isUnlocated) {
        BitSet unlocated = new BitSet();
        IntStream.range(0, all.features().size()).filter(isUnlocated).forEach(unlocated::set);
        return new LayerRows(all, unlocated);
    }

    /** The rows that have a location. */
    public Layer located() {
        return unlocated.isEmpty() ? all : Places.withFeatures(all, new Located(this));
    }

    /** The index in {@link #all} of each of the {@link #located} rows. */
    public int[] locatedIndices() {
        return IntStream.range(0, all.features().size())
                .filter(row -> !unlocated.get(row))
                .toArray();
    }

    /** Gives, for an index in {@link #all}, that among the {@link #located} rows, or a negative number. */
    public IntUnaryOperator indexAmongLocated() {
        if (unlocated.isEmpty()) {
            return row -> row;
        }
        int[] indices = locatedIndices();
        return row -> Arrays.binarySearch(indices, row);
    }

    /** The rows whose index passes a test. They keep their numbers and their origin. */
    public LayerRows select(IntPredicate test) {
        List<Feature> features = all.features();
        int[] chosen = IntStream.range(0, features.size()).filter(test).toArray();
        Layer some = Places.withFeatures(
                all,
                LazyFeatures.of(
                        all.fields(), chosen.length, row -> features.get(chosen[row]), LazyFeatures.originOf(all)));
        return of(some, row -> unlocated.get(chosen[row]));
    }

    /** The rows that have no geometry at all, as opposed to one of the wrong kind. */
    public List<Feature> blank() {
        return unlocated.stream()
                .mapToObj(all.features()::get)
                .filter(Places::isBlank)
                .toList();
    }

    /** The same rows, with no geometry where it is of no use, so that all that remain are of one kind. */
    public LayerRows cleared() {
        return unlocated.isEmpty() ? this : new LayerRows(Places.withoutGeometry(all, unlocated::get), unlocated);
    }
}
