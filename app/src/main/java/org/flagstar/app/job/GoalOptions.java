package org.flagstar.app.job;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.flagstar.gis.internal.result.Criteria;
import org.flagstar.placement.Objective;
import org.flagstar.placement.internal.model.AssignmentRule;

/** The options that say what is to be best. */
public final class GoalOptions {
    public static final Option GOAL = Option.oneOf(
            "--goal",
            "GOAL",
            List.of("mean", "farthest", "coverage"),
            "The least mean or farthest distance, or the most coverage. Default: mean.");

    public static final Option WITHIN = Option.withValue(
            "--within", "LENGTH", "Demand counts as covered up to this far, as in 40km, 25mi or 15min.");

    public static final Option COVER = Option.withValue(
            "--cover", "SHARE", "In place of N, with --within: the fewest sites that cover this share, as in 90%.");

    private GoalOptions() {}

    public static Criteria criteriaOf(Settings settings) throws UsageException {
        Argument goal = settings.value(GOAL);
        Argument within = settings.value(WITHIN);
        return SharingOptions.addTo(
                settings,
                new Criteria(
                        goal == null
                                ? Objective.MEAN
                                : Objective.valueOf(goal.oneOf(GOAL.choices()).toUpperCase(Locale.ROOT)),
                        within == null ? null : within.length(),
                        0,
                        AssignmentRule.NEAREST,
                        null,
                        Map.of()));
    }
}
