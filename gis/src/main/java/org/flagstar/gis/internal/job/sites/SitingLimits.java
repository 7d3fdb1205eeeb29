package org.flagstar.gis.internal.job.sites;

import java.util.HashSet;
import java.util.Set;
import org.flagstar.gis.Layer;
import org.flagstar.gis.Length;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.internal.model.Choice;
import org.jspecify.annotations.Nullable;

/**
 * The constraints on the positions of new sites, apart from their region and any candidates. Immutable.
 *
 * @param excluded polygons in which no new site may go
 * @param spacing the least straight distance from a new site, or a sample, to any other
 */
public record SitingLimits(
        @Nullable Symmetry symmetry,
        @Nullable Layer excluded,
        @Nullable Length spacing) {
    public static final SitingLimits NONE = new SitingLimits(null, null, null);

    public SitingLimits withSymmetry(@Nullable Symmetry other) {
        return new SitingLimits(other, excluded, spacing);
    }

    public SitingLimits withExcluded(Layer other) {
        return new SitingLimits(symmetry, other, spacing);
    }

    public SitingLimits withSpacing(Length other) {
        return new SitingLimits(symmetry, excluded, other);
    }

    /** The options that this uses, so that any that conflict can be refused. */
    public Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>();
        if (symmetry != null) {
            chosen.add(Choice.SYMMETRY);
        }
        if (excluded != null) {
            chosen.add(Choice.EXCLUDE);
        }
        if (spacing != null) {
            chosen.add(Choice.SPACING);
        }
        return chosen;
    }
}
