package org.flagstar.gis.internal.sites;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.layer.MixedGeometry;
import org.flagstar.gis.internal.projection.Polygons;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.geometry.region.PlanarRegion;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.StraightDistance;
import org.locationtech.jts.geom.Geometry;

/** Where a job's sites may go. Immutable. */
public sealed interface RegionSource {
    /** The layer that sets the coordinate system of the results, if this has one. */
    Optional<Layer> frame();

    /** What the rules should know of it. */
    default Set<Choice> choices() {
        return Set.of();
    }

    /** At least one part. The loop's layer is the {@link #frame}, in the system that it is taken to be in. */
    List<Part> parts(StraightDistance distance, FeatureLoop loop) throws InputException;

    /** No region at all. */
    record Everywhere() implements RegionSource {
        @Override
        public Optional<Layer> frame() {
            return Optional.empty();
        }

        @Override
        public List<Part> parts(StraightDistance distance, FeatureLoop loop) {
            return List.of(new Part.Whole(Optional.empty()));
        }
    }

    /** 0 ≤ x ≤ width, 0 ≤ y ≤ height. */
    record Rectangle(double width, double height) implements RegionSource {
        public Rectangle {
            Ranges.size("width", width);
            Ranges.size("height", height);
        }

        @Override
        public Optional<Layer> frame() {
            return Optional.of(Layer.of("the rectangle", Crs.planar(), List.of(), List.of()));
        }

        @Override
        public List<Part> parts(StraightDistance distance, FeatureLoop loop) {
            return List.of(new Part.Whole(Optional.of(new PlanarRegion(Region.rectangle(width, height)))));
        }
    }

    /** All the polygons of a layer together. One that cannot be used refuses the layer. */
    record Union(Layer layer) implements RegionSource {
        @Override
        public Optional<Layer> frame() {
            return Optional.of(layer);
        }

        @Override
        public Set<Choice> choices() {
            return Set.of(Choice.REGION);
        }

        @Override
        public List<Part> parts(StraightDistance distance, FeatureLoop loop) throws InputException {
            List<Feature> all = LazyFeatures.filter(layer, Union::isDrawn).features();
            List<Feature> drawn = MixedGeometry.polygonsAmong(all, layer, loop.log());
            if (drawn.isEmpty()) {
                throw loop.refuse(NoteCode.EMPTY.note("has no polygons"));
            }
            List<Geometry> areas =
                    loop.map(drawn, Optional::of, (feature, notes) -> Part.Single.areaOf(loop.layer(), feature, notes));
            if (areas.size() < drawn.size()) {
                throw new InputException(loop.log().skipped().get(0));
            }
            int passedOver = layer.features().size() - all.size();
            if (passedOver > 0) {
                Note note = NoteCode.SKIPPED_FEATURE.note(
                        "passed over {} " + (passedOver == 1 ? "feature" : "features") + " without a geometry",
                        passedOver);
                loop.log().accept(note.at(layer.source()));
            }
            try {
                return List.of(new Part.Whole(Optional.of(distance.layOut(Polygons.union(areas)))));
            } catch (RefusalException e) {
                throw loop.refuse(e.note());
            }
        }

        private static boolean isDrawn(Feature feature) {
            return feature.problem().isPresent()
                    || feature.geometry()
                            .filter(geometry -> !geometry.isEmpty())
                            .isPresent();
        }
    }

    /** Every feature of a layer by itself. One that cannot be used is skipped. */
    record EachFeature(Layer layer) implements RegionSource {
        @Override
        public Optional<Layer> frame() {
            return Optional.of(layer);
        }

        @Override
        public Set<Choice> choices() {
            return Set.of(Choice.REGION, Choice.EACH);
        }

        @Override
        public List<Part> parts(StraightDistance distance, FeatureLoop loop) throws InputException {
            if (layer.features().isEmpty()) {
                throw loop.refuse(NoteCode.EMPTY.note("has no features"));
            }
            return loop.map(
                    IntStream.range(0, layer.features().size()).boxed().toList(),
                    index -> Optional.of(layer.features().get(index)),
                    (index, notes) -> Part.Single.of(loop.layer(), index, distance, notes));
        }
    }
}
