package org.flagstar.gis.internal.job.demand;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/** A filter on features: that the attribute {@code key} equals a value, or that it does not. */
public record Condition(String key, boolean isEqual, String value) {
    private static final Pattern ZERO_DECIMALS = Pattern.compile("[.,]0+");

    /**
     * The features that meet all the conditions. Each is also tried alone on the whole layer, so that a misspelt value
     * gets its own message.
     */
    public static Layer select(Layer all, List<Condition> conditions, Consumer<Note> notes) throws InputException {
        Layer chosen = all;
        for (int index = 0; index < conditions.size(); index++) {
            Condition condition = conditions.get(index);
            Layer alone = condition.select(all);
            if (!condition.isEqual
                    && LayerRows.of(alone).all().features().size()
                            == LayerRows.of(all).all().features().size()) {
                condition.requireNoLookalike(all);
                notes.accept(NoteCode.UNUSED_CONDITION
                        .note(
                                "no feature has {} = {}, so != leaves out none; check its spelling",
                                Words.shorten(condition.key),
                                Words.quote(condition.value))
                        .at(all.source()));
            }
            try {
                chosen = index == 0 ? alone : condition.select(chosen);
            } catch (InputException noneLeft) {
                throw new InputException(
                        all.source(),
                        NoteCode.NO_MATCH.note("no feature meets all {} conditions at once", conditions.size()));
            }
        }
        for (Condition condition : conditions) {
            condition.doubtOtherCase(condition.isEqual ? all : chosen, notes);
        }
        return chosen;
    }

    /** Doubts the value in another case, such as "Open" beside "open" in a column that was typed by hand. */
    private void doubtOtherCase(Layer layer, Consumer<Note> notes) throws InputException {
        int column = layer.fieldIndex(key);
        String wanted = Words.asName(value);
        if (layer.fields().get(column).type() != Field.Type.TEXT
                || wanted.chars().noneMatch(Character::isLetter)) {
            return;
        }
        for (Feature feature : LayerRows.of(layer).all().features()) {
            String text = NamedRows.nameIn(feature, column);
            if (text.equalsIgnoreCase(wanted) && !text.equals(wanted)) {
                notes.accept(Doubt.SIMILAR_NAMES
                        .note(
                                "{} is {} and not {}, so the condition "
                                        + (isEqual ? "leaves this row out" : "keeps this row")
                                        + "; if they are one, spell them alike",
                                Words.shorten(key),
                                Words.quote(text),
                                Words.quote(value))
                        .at(TableRows.placeOf(layer, feature)));
                return;
            }
        }
    }

    private Layer select(Layer layer) throws InputException {
        return isEqual ? layer.where(key, value) : layer.whereNot(key, value);
    }

    /** Refuses a value that no feature has, if one has nearly the same and so was surely meant. */
    private void requireNoLookalike(Layer layer) throws InputException {
        int column = layer.fieldIndex(key);
        String wanted = Words.asName(value);
        for (Feature feature : LayerRows.of(layer).all().features()) {
            String text = NamedRows.nameIn(feature, column);
            String cause = differenceOf(wanted, text);
            if (cause != null) {
                throw new InputException(
                        TableRows.placeOf(layer, feature),
                        NoteCode.NO_MATCH.note(
                                "{} is {}, which differs from {} " + cause
                                        + ", so != would leave out nothing; spell it as the file does",
                                Words.shorten(key),
                                Words.quote(text),
                                Words.quote(value)));
            }
        }
    }

    /** How two texts differ, or null if they are plainly not the same value. */
    private static @Nullable String differenceOf(String wanted, String text) {
        if (wanted.equalsIgnoreCase(text)) {
            return "only in case";
        }
        if (text.startsWith(wanted)
                && !wanted.isEmpty()
                && ZERO_DECIMALS.matcher(text.substring(wanted.length())).matches()) {
            return "only in its decimals";
        }
        boolean sharesLetter = false;
        for (int at = 0; at < wanted.length() && wanted.length() == text.length(); at++) {
            boolean areAscii = wanted.charAt(at) <= '~' && text.charAt(at) <= '~';
            if (areAscii && !wanted.regionMatches(true, at, text, at, 1)) {
                return null;
            }
            sharesLetter |= areAscii && Character.isLetter(text.charAt(at));
        }
        return sharesLetter ? "only in accents, or by a wrong encoding" : null;
    }
}
