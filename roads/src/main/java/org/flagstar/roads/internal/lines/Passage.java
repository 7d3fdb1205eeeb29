package org.flagstar.roads.internal.lines;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;

/**
 * The directions in which a line may be travelled, as a column of one-way streets gives them. Forward is the direction in
 * which it was drawn.
 *
 * <p>Three letters have two meanings. F and T are "from" and "to" for Geofabrik, HERE and ArcGIS, but false and true
 * elsewhere. N is a closed road for ArcGIS, but "no" elsewhere. The column's other values decide.
 */
enum Passage {
    BOTH,
    FORWARD,
    BACKWARD,
    CLOSED;

    private static final String CURE = "write yes, no and -1, or FT, TF and B";

    /** Reads the passage of each feature. */
    static Passage[] read(Layer layer, String column, Consumer<Note> notes) throws InputException {
        int field = layer.fieldIndex(column);
        Map<String, String> distinct = new TreeMap<>();
        // A large layer has few different values, so each is held once.
        List<String> values = layer.features().stream()
                .map(line -> distinct.computeIfAbsent(NamedRows.nameIn(line, field), Passage::plain))
                .toList();
        boolean hasDirections = Stream.of("ft", "tf", "b").anyMatch(distinct::containsValue);
        boolean hasAnswers = Stream.of("y", "yes", "true", "1").anyMatch(distinct::containsValue);
        int countOfN = Collections.frequency(values, "n");
        boolean isFromTo = hasDirections && !hasAnswers;
        boolean isNo = (hasAnswers && !hasDirections) || countOfN == values.size();
        // Closed roads are the exception, so an N that outnumbers the two-way roads may well stand for those.
        boolean isClosed =
                isFromTo && countOfN < Collections.frequency(values, "") + Collections.frequency(values, "b");
        Passage[] passages = new Passage[values.size()];
        for (int line = 0; line < passages.length; line++) {
            String value = values.get(line);
            passages[line] = switch (value) {
                case "", "no", "false", "0", "b", "both", "alternating" -> BOTH;
                case "yes", "y", "true", "1", "ft" -> FORWARD;
                case "-1", "reverse", "tf" -> BACKWARD;
                case "reversible" -> CLOSED;
                case "f", "t" -> {
                    if (!isFromTo) {
                        throw refusal(layer, line, field, NoteCode.AMBIGUOUS, "could be a direction, or true or false");
                    }
                    yield value.equals("f") ? FORWARD : BACKWARD;
                }
                case "n" -> {
                    if (!isNo && !isClosed) {
                        throw refusal(
                                layer, line, field, NoteCode.AMBIGUOUS, "could be a two-way road or a closed one");
                    }
                    yield isNo ? BOTH : CLOSED;
                }
                default ->
                    throw refusal(layer, line, field, NoteCode.MALFORMED, "is no known value for a one-way street");
            };
        }
        List<Passage> all = Arrays.asList(passages);
        int closed = all.indexOf(CLOSED);
        if (closed >= 0) {
            notes.accept(NoteCode.ROADS_ASSUMED
                    .note(
                            "is taken as closed, for its {}{}",
                            Words.quote(NamedRows.nameIn(layer.features().get(closed), field)),
                            Words.likeMore(Collections.frequency(all, CLOSED)))
                    .at(TableRows.placeOf(layer, layer.features().get(closed))));
        }
        return passages;
    }

    private static String plain(String value) {
        return TableRows.isMissing(value) ? "" : NameJoin.keyOf(value).toLowerCase(Locale.ROOT);
    }

    private static InputException refusal(Layer layer, int line, int field, NoteCode code, String problem) {
        return new InputException(
                TableRows.placeOf(layer, layer.features().get(line)),
                code.note(
                        "{} in the column {} " + problem + "; " + CURE,
                        Words.quote(NamedRows.nameIn(layer.features().get(line), field)),
                        Words.quote(layer.fields().get(field).name())));
    }
}
