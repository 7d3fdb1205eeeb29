package org.flagstar.gis.internal.job.sites;

import java.util.HashSet;
import java.util.Set;
import org.flagstar.gis.Length;
import org.flagstar.placement.internal.model.Choice;
import org.jspecify.annotations.Nullable;

/**
 * The options for planning a field survey, in which the sites are places to take samples, and the order of the sites.
 * Immutable.
 *
 * @param margin the least distance of the points from the region's boundary; null for none
 * @param samplesPerCell how many random samples to draw in each site's cell, and write in place of the sites; 0 for
 *     none
 */
public record SurveyPlan(@Nullable Length margin, int samplesPerCell, Order order) {
    public static final SurveyPlan NONE = new SurveyPlan(null, 0, Order.AS_FOUND);

    /** How the new points are numbered. */
    public enum Order {
        /** As their list has the candidates, or else by y and then by x. */
        AS_FOUND,

        /** Along a short route. */
        WALK,

        /** In the order to build them: each is the one that gains most after those before it. */
        GAIN
    }

    public boolean isInWalkingOrder() {
        return order == Order.WALK;
    }

    /** The options that this uses, so that any that conflict can be refused. */
    public Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>();
        if (margin != null) {
            chosen.add(Choice.MARGIN);
        }
        if (samplesPerCell > 0) {
            chosen.add(Choice.SAMPLES_PER_CELL);
        }
        if (order != Order.AS_FOUND) {
            chosen.add(order == Order.WALK ? Choice.WALK : Choice.GAIN);
        }
        return chosen;
    }
}
