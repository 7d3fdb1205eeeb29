package org.flagstar.gis.internal.job.demand;

import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;

/** A filter on features: that the attribute {@code key} equals a value, or that it does not. */
public record Condition(String key, boolean isEqual, String value) {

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
        return chosen;
    }

    private Layer select(Layer layer) throws InputException {
        return isEqual ? layer.where(key, value) : layer.whereNot(key, value);
    }
}
