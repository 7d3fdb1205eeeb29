package org.flagstar.gis.internal.demand;

import java.util.HashSet;
import java.util.Set;
import org.flagstar.placement.internal.model.Choice;

/**
 * How a demand's weights are meant.
 *
 * @param isPerArea whether they are densities: for a square kilometre or, where no unit is known, for a square of side 1
 * @param isClipped whether those beyond the region are left out
 */
public record Weighing(boolean isPerArea, boolean isClipped) {
    public static final Weighing AS_GIVEN = new Weighing(false, false);

    /** What the rules should know of it. */
    public Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>();
        if (isPerArea) {
            chosen.add(Choice.PER_AREA);
        }
        if (isClipped) {
            chosen.add(Choice.CLIP);
        }
        return chosen;
    }
}
