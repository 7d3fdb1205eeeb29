package org.flagstar.gis.internal.sites;

import java.util.Optional;
import java.util.function.Consumer;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Definition;
import org.flagstar.gis.internal.layer.HeapEstimate;
import org.flagstar.gis.internal.repair.Areas;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.StraightDistance;
import org.locationtech.jts.geom.Geometry;

/** What is solved by itself: a job's one region, or one feature of many. Immutable. */
public sealed interface Part {
    /** Empty unless features are taken one by one. */
    Optional<Feature> feature();

    /** Empty if sites may go anywhere. It may be made anew by each call, so keep it for one task, and no longer. */
    Optional<MappedRegion> region();

    /** The region's area on its map; 0 without one. */
    double area();

    /** All that a job has. */
    record Whole(Optional<MappedRegion> region) implements Part {
        @Override
        public Optional<Feature> feature() {
            return Optional.empty();
        }

        @Override
        public double area() {
            return region.isPresent() ? region.get().onMap().geometry().getArea() : 0;
        }
    }

    /** One feature, by its place in a layer. There may be too many to keep a region for each. */
    record Single(Layer layer, int index, StraightDistance distance, double area) implements Part {
        /** Refuses a feature that cannot be used. */
        static Single of(Layer layer, int index, StraightDistance distance, Consumer<Note> notes) {
            MappedRegion region = distance.layOut(areaOf(layer, layer.features().get(index), notes));
            return new Single(layer, index, distance, region.onMap().geometry().getArea());
        }

        @Override
        public Optional<Feature> feature() {
            return Optional.of(layer.features().get(index));
        }

        @Override
        public Optional<MappedRegion> region() {
            return Optional.of(distance.layOut(areaOf(layer, layer.features().get(index), told -> {})));
        }

        /** A feature's polygons, repaired. Refuses it if they have no area. */
        public static Geometry areaOf(Layer layer, Feature feature, Consumer<Note> notes) {
            Geometry geometry = feature.geometry()
                    .filter(drawn -> !drawn.isEmpty())
                    .orElseThrow(() -> NoteCode.BAD_GEOMETRY.refusal(
                            "{}", feature.problem().orElse("has no geometry")));
            HeapEstimate.requireForOutline(geometry.getNumPoints());
            return Areas.of(
                    geometry, Definition.of(layer.crs().orElseThrow()).kind() == Definition.Kind.GEOGRAPHIC, notes);
        }
    }
}
