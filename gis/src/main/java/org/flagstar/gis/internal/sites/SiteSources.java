package org.flagstar.gis.internal.sites;

import java.util.HashSet;
import java.util.Set;
import org.flagstar.gis.Layer;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.internal.model.Choice;
import org.jspecify.annotations.Nullable;

/**
 * What a job is told of its sites, beside their region. Immutable.
 *
 * @param candidates the only places where new sites may go
 * @param fixed existing sites
 */
public record SiteSources(
        @Nullable NamedRows candidates,
        @Nullable Layer fixed,
        @Nullable Symmetry symmetry) {
    public static final SiteSources NONE = new SiteSources(null, null, null);

    /** What the rules should know of it. */
    public Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>();
        if (candidates != null) {
            chosen.add(Choice.CANDIDATES);
        }
        if (fixed != null && !fixed.features().isEmpty()) {
            chosen.add(Choice.FIXED);
        }
        if (symmetry != null) {
            chosen.add(Choice.SYMMETRY);
        }
        return chosen;
    }
}
