package org.flagstar.gis.internal.job.sites;

import java.util.Set;
import org.flagstar.gis.Layer;
import org.flagstar.placement.internal.model.Choice;
import org.jspecify.annotations.Nullable;

/**
 * What a request says about its sites, apart from their region. Immutable.
 *
 * @param candidates the only locations where new sites may go; null for anywhere
 * @param statusColumn the candidates' column that says which are open today, and may change
 * @param fixed existing sites, which serve demand but do not move
 * @param competitors the sites of others, which draw demand away
 * @param limits where new sites may not go
 */
public record SiteSources(
        @Nullable NamedRows candidates,
        @Nullable String statusColumn,
        @Nullable Layer fixed,
        @Nullable Layer competitors,
        SitingLimits limits) {
    public static final SiteSources NONE = new SiteSources(null, null, null, null, SitingLimits.NONE);

    public SiteSources withCandidates(@Nullable NamedRows other) {
        return new SiteSources(other, statusColumn, fixed, competitors, limits);
    }

    public SiteSources withStatusColumn(String other) {
        return new SiteSources(candidates, other, fixed, competitors, limits);
    }

    public SiteSources withFixed(@Nullable Layer other) {
        return new SiteSources(candidates, statusColumn, other, competitors, limits);
    }

    public SiteSources withCompetitors(Layer other) {
        return new SiteSources(candidates, statusColumn, fixed, other, limits);
    }

    public SiteSources withLimits(SitingLimits other) {
        return new SiteSources(candidates, statusColumn, fixed, competitors, other);
    }

    /** The options that this uses, so that any that conflict can be refused. */
    public Set<Choice> choices() {
        Set<Choice> chosen = limits.choices();
        if (candidates != null) {
            chosen.add(Choice.CANDIDATES);
        }
        if (statusColumn != null) {
            chosen.add(Choice.STATUS);
        }
        if (fixed != null && !fixed.features().isEmpty()) {
            chosen.add(Choice.FIXED);
        }
        if (competitors != null) {
            chosen.add(Choice.COMPETITORS);
        }
        return chosen;
    }
}
