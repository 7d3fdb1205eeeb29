package org.flagstar.gis.internal.job.sites;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.flagstar.gis.Length;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Goal;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.jspecify.annotations.Nullable;

/**
 * The objective and the constraints of a job as the user gave them, with lengths not yet converted to the working unit.
 * Immutable.
 *
 * @param reach the coverage radius; null if there is none
 * @param rule how demand is assigned to sites: capacities, minimum loads and equal shares, but not the maximum distance
 * @param maxDistance null if demand is served at any distance
 * @param siteColumns the columns in which the sites' files give each site its own values
 */
public record Criteria(
        Goal goal,
        @Nullable Length reach,
        AssignmentRule rule,
        @Nullable Length maxDistance,
        Map<SiteAttribute, String> siteColumns) {
    public static final Criteria LEAST_MEAN =
            new Criteria(Goal.LEAST_MEAN, null, AssignmentRule.NEAREST, null, Map.of());

    public Criteria withGoal(Goal other) {
        return new Criteria(other, reach, rule, maxDistance, siteColumns);
    }

    public Criteria withReach(Length other) {
        return new Criteria(goal, other, rule, maxDistance, siteColumns);
    }

    public Criteria withRule(AssignmentRule other) {
        return new Criteria(goal, reach, other, maxDistance, siteColumns);
    }

    public Criteria withMaxDistance(Length other) {
        return new Criteria(goal, reach, rule, other, siteColumns);
    }

    public Criteria withColumn(SiteAttribute attribute, String name) {
        Map<SiteAttribute, String> more = new EnumMap<>(SiteAttribute.class);
        more.putAll(siteColumns);
        more.put(attribute, Objects.requireNonNull(name, "field"));
        return new Criteria(goal, reach, rule.withOwn(attribute), maxDistance, Collections.unmodifiableMap(more));
    }

    /** Whether all demand goes to its nearest site, however far that is. */
    public boolean isNearest() {
        return rule.isNearest() && maxDistance == null;
    }

    /** The options that this uses, so that any that conflict can be refused. */
    public Set<Choice> choices() {
        Set<Choice> chosen = goal.choices();
        chosen.addAll(rule.choices());
        siteColumns.keySet().forEach(attribute -> chosen.add(attribute.choice()));
        if (reach != null) {
            chosen.add(Choice.WITHIN);
        }
        if (maxDistance != null) {
            chosen.add(Choice.MAX_DISTANCE);
        }
        return chosen;
    }
}
