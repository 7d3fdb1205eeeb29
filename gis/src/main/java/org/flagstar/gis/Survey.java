package org.flagstar.gis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flagstar.gis.internal.InOrder;
import org.flagstar.gis.internal.OnDemand;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.projection.Polygons;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.TopologyException;

/**
 * One pass over a layer's regions, which keeps what there is to say about them. A fault in a feature that stands alone
 * skips it; a fault in a union refuses the layer.
 */
final class Survey {
    private final Layer layer;
    private final Crs crs;
    private final int threads;
    private final List<String> notes = new ArrayList<>();
    private final List<Skip> skips = new ArrayList<>();

    private record Skip(int number, String reason) {}

    private record Attempt<R>(int index, @Nullable R result, List<String> warnings, String problem) {}

    Survey(Layer layer, Crs crs, int threads) {
        this.layer = layer;
        this.crs = crs;
        this.threads = threads;
    }

    void note(String note) {
        notes.add(note);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    /** In the order of the file, at whichever step each failed. */
    List<String> skipped() {
        return skips.stream()
                .sorted((a, b) -> Integer.compare(a.number(), b.number()))
                .map(skip -> layer.source() + ": " + skip.reason())
                .toList();
    }

    /** A name for messages: the file, and the feature if there is one. */
    String nameOf(@Nullable Feature feature) {
        return layer.source() + (feature == null ? "" : ": " + layer.describe(feature));
    }

    List<Part> eachFeature() throws InputException {
        if (layer.features().isEmpty()) {
            throw new InputException(layer.source(), "has no features");
        }
        return step(
                new OnDemand<>(layer.features().size(), index -> index),
                layer.features()::get,
                (index, warnings) -> Part.Single.of(layer, index, crs, warnings),
                fraction -> {});
    }

    Part union() throws InputException {
        return union(warning -> note(layer.source() + ": " + warning));
    }

    /** The union as a limit to where sites may go. The scale of its map then has no bearing on any distance. */
    Territory fence() throws InputException {
        return union(warning -> {}).territory();
    }

    private Part union(Consumer<String> scaleWarnings) throws InputException {
        List<Feature> drawn = LazyFeatures.filter(
                        layer, feature -> feature.problem().isPresent() || hasGeometry(feature))
                .features();
        if (drawn.isEmpty()) {
            throw new InputException(layer.source(), "has no polygons");
        }
        List<Geometry> areas = step(
                drawn, feature -> feature, (feature, warnings) -> Part.areaOf(feature, crs, warnings), fraction -> {});
        if (!skips.isEmpty()) {
            throw new InputException(layer.source(), skips.get(0).reason());
        }
        int passedOver = layer.features().size() - drawn.size();
        if (passedOver > 0) {
            note(layer.source() + ": passed over " + passedOver + (passedOver == 1 ? " feature" : " features")
                    + " without a geometry");
        }
        try {
            return new Part.Whole(Territory.of(Polygons.union(areas), crs, scaleWarnings));
        } catch (IllegalArgumentException | TopologyException e) {
            throw new InputException(layer.source(), String.valueOf(e.getMessage()));
        }
    }

    /**
     * Does a task for each input, in parallel, and gives the results of those that did not throw
     * IllegalArgumentException.
     *
     * @throws InputException if all did
     */
    <T, R> List<R> step(
            List<T> inputs,
            Function<T, @Nullable Feature> featureOf,
            BiFunction<T, Consumer<String>, R> task,
            Consumer<Double> progress)
            throws InputException {
        List<R> results = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        InOrder.stream(inputs.size(), threads, index -> attempt(index, inputs.get(index), task), attempt -> {
            R result = attempt.result();
            if (result != null) {
                results.add(result);
            }
            if (result == null || !attempt.warnings().isEmpty()) {
                remarkOn(featureOf.apply(inputs.get(attempt.index())), attempt, refusals);
            }
            progress.accept((attempt.index() + 1.0) / inputs.size());
        });
        if (!refusals.isEmpty()) {
            throw new InputException(layer.source(), refusals.get(0));
        }
        if (results.isEmpty()) {
            throw new InputException(
                    layer.source(),
                    skips.get(0).reason() + (skips.size() > 1 ? "; no other feature can be used either" : ""));
        }
        return results;
    }

    private void remarkOn(@Nullable Feature feature, Attempt<?> attempt, List<String> refusals) {
        if (attempt.result() != null) {
            attempt.warnings().forEach(warning -> note(nameOf(feature) + ": " + warning));
        } else if (feature == null) {
            refusals.add(attempt.problem());
        } else {
            skips.add(new Skip(feature.number(), layer.describe(feature) + ": " + attempt.problem()));
        }
    }

    private static <T, R> Attempt<R> attempt(int index, T input, BiFunction<T, Consumer<String>, R> task) {
        List<String> warnings = new ArrayList<>();
        try {
            return new Attempt<>(index, task.apply(input, warnings::add), warnings, "");
        } catch (IllegalArgumentException | TopologyException e) {
            return new Attempt<>(index, null, List.of(), String.valueOf(e.getMessage()));
        }
    }

    private static boolean hasGeometry(Feature feature) {
        return feature.geometry().isPresent() && !feature.geometry().get().isEmpty();
    }
}
