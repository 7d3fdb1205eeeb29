package org.flagstar.gis.internal.demand;

import java.util.HashSet;
import java.util.Set;
import org.flagstar.placement.internal.model.Choice;
import org.jspecify.annotations.Nullable;

/**
 * How a demand's weights are meant.
 *
 * @param isPerArea whether they are densities: for a square kilometre or, where no unit is known, for a square of side 1
 * @param isClipped whether those beyond the region are left out
 * @param load the column that says what each row takes of a capacity; null for its weight. It is meant as the weights are.
 */
public record Weighing(
        boolean isPerArea, boolean isClipped, @Nullable String load) {
    public static final Weighing AS_GIVEN = new Weighing(false, false, null);

    /** What the rules should know of it. */
    public Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>();
        if (isPerArea) {
            chosen.add(Choice.PER_AREA);
        }
        if (isClipped) {
            chosen.add(Choice.CLIP);
        }
        if (load != null) {
            chosen.add(Choice.LOAD);
        }
        return chosen;
    }
}
