package org.flagstar.gis.internal.job.demand;

import java.util.HashSet;
import java.util.Set;
import org.flagstar.placement.internal.model.Choice;
import org.jspecify.annotations.Nullable;

/**
 * How the weights of a demand are to be read.
 *
 * @param isPerArea whether they are densities: for a square kilometre or, where no unit is known, for a square of side
 *     1
 * @param isClipped whether the demand outside the region is left out
 * @param loadColumn the column that says how much of a site's capacity each row uses; null to use its weight. The first
 * two options apply to it as well.
 * @param groupColumn the column for whose values the figures are also given; null for none
 */
public record WeightOptions(
        boolean isPerArea,
        boolean isClipped,
        @Nullable String loadColumn,
        @Nullable String groupColumn) {
    public static final WeightOptions AS_GIVEN = new WeightOptions(false, false, null, null);

    public WeightOptions perArea() {
        return new WeightOptions(true, isClipped, loadColumn, groupColumn);
    }

    public WeightOptions clipped() {
        return new WeightOptions(isPerArea, true, loadColumn, groupColumn);
    }

    public WeightOptions withLoad(@Nullable String column) {
        return new WeightOptions(isPerArea, isClipped, column, groupColumn);
    }

    public WeightOptions groupedBy(String column) {
        return new WeightOptions(isPerArea, isClipped, loadColumn, column);
    }

    /** The options that this uses, so that any that conflict can be refused. */
    public Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>();
        if (isPerArea) {
            chosen.add(Choice.PER_AREA);
        }
        if (isClipped) {
            chosen.add(Choice.CLIP);
        }
        if (loadColumn != null) {
            chosen.add(Choice.LOAD);
        }
        if (groupColumn != null) {
            chosen.add(Choice.GROUP_BY);
        }
        return chosen;
    }
}
