package org.flagstar.gis.internal.job.sites;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.layer.MixedGeometry;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.geometry.region.PlanarRegion;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.StraightDistance;
import org.locationtech.jts.geom.Geometry;

/** The region for a job's sites, as it was read. It divides the job into {@linkplain JobPart parts}. Immutable. */
public sealed interface RegionSource {
    /** The layer that sets the working coordinate system; empty if there is no region. */
    Optional<Layer> referenceLayer();

    /** The options that this uses, so that any that conflict can be refused. */
    default Set<Choice> choices() {
        return Set.of();
    }

    /**
     * Repairs the polygons and projects them, and gives at least one part.
     *
     * @param loop a loop over the {@link #referenceLayer}, whose coordinate system has been settled
     */
    List<JobPart> parts(StraightDistance distance, FeatureLoop loop) throws InputException;

    /** No region at all. */
    record Everywhere() implements RegionSource {
        @Override
        public Optional<Layer> referenceLayer() {
            return Optional.empty();
        }

        @Override
        public List<JobPart> parts(StraightDistance distance, FeatureLoop loop) {
            return List.of(new JobPart.Whole(Optional.empty()));
        }
    }

    /** 0 ≤ x ≤ width, 0 ≤ y ≤ height. */
    record Rectangle(double width, double height) implements RegionSource {
        public Rectangle {
            Ranges.size("width", width);
            Ranges.size("height", height);
        }

        @Override
        public Optional<Layer> referenceLayer() {
            return Optional.of(Layer.of("the rectangle", Crs.planar(), List.of(), List.of()));
        }

        @Override
        public List<JobPart> parts(StraightDistance distance, FeatureLoop loop) {
            return List.of(new JobPart.Whole(Optional.of(new PlanarRegion(Region.rectangle(width, height)))));
        }
    }

    /** The union of a layer's polygons. If one of them cannot be used, the whole layer is refused. */
    record Union(Layer layer) implements RegionSource {
        @Override
        public Optional<Layer> referenceLayer() {
            return Optional.of(layer);
        }

        @Override
        public Set<Choice> choices() {
            return Set.of(Choice.REGION);
        }

        @Override
        public List<JobPart> parts(StraightDistance distance, FeatureLoop loop) throws InputException {
            List<Geometry> areas = areasOf(layer, loop, area -> area);
            try {
                return List.of(new JobPart.Whole(Optional.of(distance.layOut(Polygons.union(areas)))));
            } catch (RefusalException e) {
                throw loop.refuse(e.note());
            }
        }

        /** Each feature's polygons, repaired and then converted. */
        public static List<Geometry> areasOf(Layer layer, FeatureLoop loop, UnaryOperator<Geometry> conversion)
                throws InputException {
            List<Feature> all = LazyFeatures.filter(layer, Union::hasGeometry).features();
            List<Feature> polygons = MixedGeometry.polygonsAmong(all, layer, loop.log());
            if (polygons.isEmpty()) {
                throw loop.refuse(NoteCode.EMPTY.note("has no polygons"));
            }
            int skipped = loop.log().skipped().size();
            List<Geometry> areas = loop.map(
                    polygons,
                    Optional::of,
                    (feature, notes) -> conversion.apply(JobPart.OneFeature.areaOf(loop.layer(), feature, notes)));
            if (areas.size() < polygons.size()) {
                throw new InputException(loop.log().skipped().get(skipped));
            }
            int passedOver = layer.features().size() - all.size();
            if (passedOver > 0) {
                Note note = NoteCode.SKIPPED_FEATURE.note(
                        "passed over {} " + (passedOver == 1 ? "feature" : "features") + " without a geometry",
                        passedOver);
                loop.log().accept(note.at(layer.source()));
            }
            return areas;
        }

        private static boolean hasGeometry(Feature feature) {
            return feature.problem().isPresent()
                    || feature.geometry()
                            .filter(geometry -> !geometry.isEmpty())
                            .isPresent();
        }
    }

    /** Every feature of a layer by itself. One that cannot be used is skipped. */
    record EachFeature(Layer layer) implements RegionSource {
        @Override
        public Optional<Layer> referenceLayer() {
            return Optional.of(layer);
        }

        @Override
        public Set<Choice> choices() {
            return Set.of(Choice.REGION, Choice.EACH);
        }

        @Override
        public List<JobPart> parts(StraightDistance distance, FeatureLoop loop) throws InputException {
            if (layer.features().isEmpty()) {
                throw loop.refuse(NoteCode.EMPTY.note("has no features"));
            }
            return loop.map(
                    IntStream.range(0, layer.features().size()).boxed().toList(),
                    index -> Optional.of(layer.features().get(index)),
                    (index, notes) -> JobPart.OneFeature.of(loop.layer(), index, distance, notes));
        }
    }
}
