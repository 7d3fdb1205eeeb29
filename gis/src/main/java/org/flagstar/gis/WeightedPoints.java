package org.flagstar.gis;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.format.csv.WeightColumn;
import org.flagstar.gis.internal.ground.Globe;
import org.flagstar.placement.Demand;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** The points of a layer of demand, in the coordinate system of the results, with their weights. Immutable. */
final class WeightedPoints {
    private static final Pattern WEIGHT_NAME = Pattern.compile("(?i)weights?|demand|pop|population");

    private final Layer layer;
    private final List<Coordinate> points;
    private final double[] weights;
    private final @Nullable Globe globe;

    private WeightedPoints(Layer layer, List<Coordinate> points, double[] weights, @Nullable Globe globe) {
        this.layer = layer;
        this.points = points;
        this.weights = weights;
        this.globe = globe;
    }

    /** Takes the name of the weight's field, or null for a weight of 1 each. */
    static WeightedPoints of(Layer layer, @Nullable String weight, Companion companion, Consumer<String> notes)
            throws InputException {
        double[] weights = weight == null ? ones(layer, notes) : weightsOf(layer, weight, notes);
        double total = Arrays.stream(weights).sum();
        if (!(total > 0 && Double.isFinite(total))) {
            throw new InputException(
                    layer.source(),
                    total == 0 ? "no point has a weight above 0" : "the weights add up to more than a number can hold");
        }
        List<Coordinate> points = companion.pointsOf(layer, notes);
        try {
            return new WeightedPoints(
                    layer.withCrs(companion.systemOf(layer)), points, weights, Globe.of(companion.crs()));
        } catch (IllegalArgumentException e) {
            throw new InputException(layer.source(), String.valueOf(e.getMessage()));
        }
    }

    private static double[] ones(Layer layer, Consumer<String> notes) {
        layer.fields().stream()
                .map(Field::name)
                .filter(WEIGHT_NAME.asMatchPredicate())
                .findFirst()
                .ifPresent(name -> notes.accept(layer.source() + ": every point has the weight 1; --weight " + name
                        + " would use that column"));
        double[] weights = new double[layer.features().size()];
        Arrays.fill(weights, 1);
        return weights;
    }

    private static double[] weightsOf(Layer layer, String name, Consumer<String> notes) throws InputException {
        double[] weights = WeightColumn.read(layer, name);
        if (TableRows.of(layer) == null && shareAmongParts(layer.features(), weights)) {
            notes.accept(layer.source() + ": the points of a MultiPoint share its weight equally");
        }
        return weights;
    }

    /** The points of one feature follow each other under its number. Tells whether there were any such. */
    private static boolean shareAmongParts(List<Feature> features, double[] weights) {
        boolean shared = false;
        int start = 0;
        for (int end = 1; end <= weights.length; end++) {
            if (end == weights.length
                    || features.get(end).number() != features.get(start).number()) {
                for (int part = start; part < end; part++) {
                    weights[part] /= end - start;
                }
                shared |= end - start > 1;
                start = end;
            }
        }
        return shared;
    }

    /** The rows, in their own coordinate system. */
    Layer layer() {
        return layer;
    }

    /** Nobody may edit them. */
    List<Coordinate> points() {
        return points;
    }

    /** Nobody may edit them. */
    double[] weights() {
        return weights;
    }

    /** Null unless distances are taken over the ground. */
    @Nullable
    Globe globe() {
        return globe;
    }

    /** For the engine, in the layer's own coordinates. */
    Demand inPlane(@Nullable Territory fence) {
        Demand demand = Demand.weighted(points, weights);
        return fence == null ? demand : fence.confine(demand);
    }
}
