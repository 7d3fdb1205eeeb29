package org.flagstar.gis.internal.layer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.text.ExactDecimals;
import org.flagstar.gis.internal.text.FixedDecimals;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygonal;

/**
 * A layer as the writers see it: all points or all polygons, with one rule for rounding coordinates, so that every
 * format gives the same numbers.
 */
public final class OutputLayer {
    private static final Field FIXED = new Field("fixed", Field.Type.BOOLEAN);

    private final Layer layer;
    private final ObjDoubleConsumer<StringBuilder> rounding;
    private final int fixedColumn;
    private final boolean hasPoints;

    private final boolean hasGeometry;
    private final Naming naming;

    /** What names a feature in a format that shows a name beside it. */
    public enum Naming {
        /** Its attribute {@code name}. */
        ATTRIBUTE,
        /** The same or, if it has none, the layer's last column, which is then no attribute. */
        ATTRIBUTE_OR_LAST_COLUMN,
        /** That column alone, as the user has chosen what is in it. */
        LAST_COLUMN
    }

    private OutputLayer(Layer layer, ObjDoubleConsumer<StringBuilder> rounding, boolean hasGeometry, Naming naming) {
        this.layer = layer;
        this.naming = naming;
        this.hasGeometry = hasGeometry;
        this.rounding = rounding;
        this.fixedColumn = layer.fields().indexOf(FIXED);
        this.hasPoints = !hasGeometry || layer.features().isEmpty() || firstGeometry() instanceof Point;
    }

    /** Refuses a layer in which no feature has a geometry. */
    private Geometry firstGeometry() {
        return layer.features().stream()
                .filter(feature -> feature.geometry().isPresent())
                .findFirst()
                .map(this::geometry)
                .orElseGet(() -> geometry(layer.features().get(0)));
    }

    /** Rounds the coordinates of points to a count of decimals. */
    public static OutputLayer rounded(Layer layer, int decimals) {
        FixedDecimals format = new FixedDecimals(decimals);
        return new OutputLayer(layer, (text, value) -> format.append(value, text), true, Naming.ATTRIBUTE);
    }

    /** Keeps every coordinate in full. */
    public static OutputLayer exact(Layer layer) {
        return new OutputLayer(layer, (text, value) -> text.append(ExactDecimals.of(value)), true, Naming.ATTRIBUTE);
    }

    /** Leaves the geometries out, which only a CSV file can do. */
    public static OutputLayer withoutGeometry(Layer layer) {
        return new OutputLayer(layer.withCrs(Crs.planar()), (text, value) -> {}, false, Naming.ATTRIBUTE);
    }

    public OutputLayer namedBy(Naming other) {
        return new OutputLayer(layer, rounding, hasGeometry, other);
    }

    public Naming naming() {
        return naming;
    }

    /** A feature's name in the last column; empty if it has none, or if the {@link #naming} uses no such column. */
    public String shownName(Feature feature) {
        return naming == Naming.ATTRIBUTE
                ? ""
                : String.valueOf(feature.values().get(layer.fields().size() - 1));
    }

    public boolean hasGeometry() {
        return hasGeometry;
    }

    /** Checks each feature's geometry as it is reached, since a separate pass would make every lazy feature twice. */
    public Iterable<Feature> features() {
        return () -> StreamSupport.stream(
                        Spliterators.spliteratorUnknownSize(layer.features().iterator(), Spliterator.ORDERED), false)
                .map(feature -> hasGeometry && isLocated(feature) ? checked(feature) : feature)
                .iterator();
    }

    private Feature checked(Feature feature) {
        Geometry geometry = geometry(feature);
        if (hasPoints ? !(geometry instanceof Point) || geometry.isEmpty() : !(geometry instanceof Polygonal)) {
            throw NoteCode.BAD_GEOMETRY.refusal(
                    "expected only points or only polygons, but {} differs", layer.describe(feature));
        }
        return feature;
    }

    /** False for a row without coordinates, which is written with no geometry. */
    public boolean isLocated(Feature feature) {
        return feature.problem().isPresent() || feature.geometry().isPresent();
    }

    public Geometry geometry(Feature feature) {
        return feature.geometry()
                .orElseThrow(() -> NoteCode.BAD_GEOMETRY.refusal("{} has no geometry", layer.describe(feature)));
    }

    public boolean hasPoints() {
        return hasPoints;
    }

    /** Whether a feature is a fixed site, which the user gave. */
    public boolean isFixed(Feature feature) {
        return fixedColumn >= 0 && feature.values().get(fixedColumn) instanceof Boolean fixed && fixed;
    }

    public List<Field> fields() {
        return naming == Naming.ATTRIBUTE
                ? layer.fields()
                : layer.fields().subList(0, layer.fields().size() - 1);
    }

    /** The columns that have a value which passes a test. */
    public BitSet columnsWith(Predicate<Object> test) {
        BitSet columns = new BitSet();
        for (Feature feature : layer.features()) {
            for (int column = 0; column < fields().size(); column++) {
                Object value = feature.values().get(column);
                if (value != null && !columns.get(column) && test.test(value)) {
                    columns.set(column);
                }
            }
        }
        return columns;
    }

    public Crs crs() {
        return layer.crs().orElse(Crs.planar());
    }

    /** Appends a point's x, a comma and its y. */
    public void appendPoint(Feature feature, StringBuilder text) {
        Point point = (Point) geometry(feature);
        text.append(format(feature, point.getX())).append(',').append(format(feature, point.getY()));
    }

    /** Formats one coordinate of a point. That of a fixed site is written in full if rounding would change it. */
    public String format(Feature feature, double coordinate) {
        StringBuilder text = new StringBuilder();
        rounding.accept(text, coordinate);
        String rounded = text.toString();
        return isFixed(feature) && Double.parseDouble(rounded) != coordinate ? ExactDecimals.of(coordinate) : rounded;
    }

    /**
     * Returns the fields' names. One that is blank, reserved by the format, or equal to an earlier one apart from case
     * is changed, with a note.
     */
    public List<String> columnNames(Predicate<String> isReserved, Consumer<Note> notes) {
        Set<String> given = new HashSet<>();
        fields().forEach(field -> given.add(folded(field.name())));
        Set<String> used = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (Field field : fields()) {
            String name = field.name();
            if (name.isBlank() || isReserved.test(name) || !used.add(folded(name))) {
                name = Words.uniqueName("source_" + name.strip(), free -> given.add(folded(free)));
                notes.accept(NoteCode.RENAMED.note(
                        "the attribute '{}' is written as '{}', as its name is taken", field.name(), name));
            }
            names.add(name);
        }
        return names;
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
