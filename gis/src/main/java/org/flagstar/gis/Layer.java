package org.flagstar.gis;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.format.csv.Provenance;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * The features of one file or table, which share their fields and their coordinate system. Immutable.
 *
 * <pre>{@code
 * Layer italy = countries.where("name", "Italy");
 * }</pre>
 */
public final class Layer {
    private final String source;
    private final @Nullable Crs crs;
    private final List<Field> fields;
    private final List<Feature> features;

    private Layer(String source, @Nullable Crs crs, List<Field> fields, List<Feature> features) {
        this.source = source;
        this.crs = crs;
        this.fields = List.copyOf(fields);
        this.features = features;
    }

    /**
     * Makes a layer. Each feature must have one value for each field.
     *
     * @param source the name that messages give the layer, usually that of its file
     * @param crs null if the coordinate system is not known
     */
    public static Layer of(String source, @Nullable Crs crs, List<Field> fields, List<Feature> features) {
        if (features instanceof LazyFeatures lazy && lazy.fields().equals(fields)) {
            return new Layer(source, crs, fields, lazy);
        }
        for (Feature feature : features) {
            if (feature.values().size() != fields.size()) {
                throw NoteCode.MALFORMED.refusal(
                        "feature {} has {} values for {} fields",
                        feature.number(),
                        feature.values().size(),
                        fields.size());
            }
        }
        return new Layer(source, crs, fields, List.copyOf(features));
    }

    /** The name that messages give the layer, usually that of its file. */
    public String source() {
        return source;
    }

    /** The coordinate system; empty if the file does not state one. */
    public Optional<Crs> crs() {
        return Optional.ofNullable(crs);
    }

    /** The attributes, in the file's order. */
    public List<Field> fields() {
        return fields;
    }

    /** The features, in the file's order. To save memory, each may be made anew whenever it is asked for. */
    public List<Feature> features() {
        return features;
    }

    /** The same coordinates, stated to be in another system. Nothing is converted. */
    public Layer withCrs(Crs crs) {
        return new Layer(source, crs, fields, features);
    }

    /**
     * The features whose attribute has a value. Text must match in full and in case, though any blank matches a space;
     * numbers are compared as numbers. An empty value matches null.
     *
     * @throws InputException if there is no such attribute or no such feature; the message says what there is
     */
    public Layer where(String key, String value) throws InputException {
        int column = fieldIndex(key);
        Predicate<String> matches = matcher(fields.get(column).type(), value);
        Layer chosen = choose(feature -> matches.test(text(feature, column)));
        if (chosen.features.isEmpty()) {
            throw noMatch(column, value);
        }
        return chosen;
    }

    /**
     * The features that {@link #where} would leave out.
     *
     * @throws InputException if there is no such attribute, or every feature has the value
     */
    public Layer whereNot(String key, String value) throws InputException {
        int column = fieldIndex(key);
        Predicate<String> matches = matcher(fields.get(column).type(), value);
        Layer chosen = choose(feature -> !matches.test(text(feature, column)));
        if (chosen.features.isEmpty()) {
            throw new InputException(
                    source,
                    NoteCode.NO_MATCH.note(
                            "every feature has {} = {}, so none is left",
                            Words.shorten(fields.get(column).name()),
                            Words.quote(value)));
        }
        return chosen;
    }

    /**
     * The index of a field in {@link #fields()}. Case is ignored, unless two names differ only in case.
     *
     * @throws InputException if there is no such field, with a list of those that there are; or if it has a workbook's formula without a saved result
     */
    public int fieldIndex(String name) throws InputException {
        List<String> names = fields.stream().map(Field::name).toList();
        int index = Words.indexOfName(names, name);
        if (index >= 0) {
            Provenance.requireSaved(this, index);
            return index;
        }
        String present = names.isEmpty() ? "none at all" : Words.list(Words.closestFirst(names, name));
        throw new InputException(
                source, NoteCode.NO_MATCH.note("has no attribute {}; it has {}", Words.quote(name), present));
    }

    /** What messages call a feature, as in {@code feature 12 (Wake)}. */
    public String describe(Feature feature) {
        String name = IntStream.range(0, fields.size())
                .boxed()
                .filter(column -> fields.get(column).type() == Field.Type.TEXT)
                .sorted(Comparator.comparingInt(
                        column -> Words.distance(fields.get(column).name(), "name")))
                .map(column -> text(feature, column))
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("");
        return "feature " + feature.number() + (name.isEmpty() ? "" : " (" + Words.shorten(name) + ")");
    }

    private Layer choose(Predicate<Feature> test) throws InputException {
        Layer chosen = LazyFeatures.filter(this, test);
        if (chosen.features.isEmpty() && !LayerRows.of(chosen).unlocated().isEmpty()) {
            throw new InputException(source, NoteCode.NO_MATCH.note("no row that meets the condition has a point"));
        }
        return chosen;
    }

    private static String text(Feature feature, int column) {
        return Words.plainText(Objects.requireNonNullElse(feature.values().get(column), ""));
    }

    private static Predicate<String> matcher(Field.Type type, String value) {
        if (type == Field.Type.TEXT) {
            String name = Words.asName(value);
            return text -> Words.asName(text).equals(name);
        }
        try {
            BigDecimal number = new BigDecimal(value.strip());
            if (type == Field.Type.BOOLEAN) {
                return text -> text.equals("true")
                        ? number.compareTo(BigDecimal.ONE) == 0
                        : text.equals("false") && number.signum() == 0;
            }
            return text -> !text.isEmpty() && new BigDecimal(text).compareTo(number) == 0;
        } catch (NumberFormatException notANumber) {
            return value::equalsIgnoreCase;
        }
    }

    private InputException noMatch(int column, String value) {
        List<String> values = features.stream()
                .map(feature -> text(feature, column))
                .distinct()
                .toList();
        String present = values.isEmpty() ? "" : "; the values are " + Words.list(Words.closestFirst(values, value));
        return new InputException(
                source,
                NoteCode.NO_MATCH.note(
                        "no feature has {} = {}{}",
                        Words.shorten(fields.get(column).name()),
                        Words.quote(value),
                        present));
    }
}
