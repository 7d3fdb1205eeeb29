package org.flagstar.gis;

import java.util.function.Consumer;
import org.flagstar.gis.internal.layer.HeapEstimate;
import org.flagstar.gis.internal.repair.Areas;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** A region that is solved by itself. */
sealed interface Part {
    /** Null for the union of a layer's features. */
    @Nullable
    Feature feature();

    /** May be made anew by each call, so keep it for as long as a task lasts, and no longer. */
    Territory territory();

    /** As {@link Territory#area}. */
    double area();

    /** The union of a layer's features, or a rectangle. */
    record Whole(Territory territory) implements Part {
        @Override
        public @Nullable Feature feature() {
            return null;
        }

        @Override
        public double area() {
            return territory.area();
        }
    }

    /** One feature, by its place in a layer. There may be too many to keep a territory for each. */
    record Single(Layer layer, int index, Crs crs, double area) implements Part {
        /** Throws IllegalArgumentException if the feature cannot be used. */
        static Single of(Layer layer, int index, Crs crs, Consumer<String> warnings) {
            return new Single(
                    layer,
                    index,
                    crs,
                    territoryOf(layer.features().get(index), crs, warnings).area());
        }

        @Override
        public Feature feature() {
            return layer.features().get(index);
        }

        @Override
        public Territory territory() {
            return territoryOf(feature(), crs, told -> {});
        }

        private static Territory territoryOf(Feature feature, Crs crs, Consumer<String> warnings) {
            return Territory.of(areaOf(feature, crs, warnings), crs, warnings);
        }
    }

    /** A feature's polygons, repaired; throws IllegalArgumentException if they have no area. */
    static Geometry areaOf(Feature feature, Crs crs, Consumer<String> warnings) {
        Geometry geometry = feature.geometry()
                .filter(drawn -> !drawn.isEmpty())
                .orElseThrow(
                        () -> new IllegalArgumentException(feature.problem().orElse("has no geometry")));
        HeapEstimate.requireForOutline(geometry.getNumPoints());
        return Areas.of(geometry, crs.isGeographic(), note -> warnings.accept(note.message()));
    }
}
