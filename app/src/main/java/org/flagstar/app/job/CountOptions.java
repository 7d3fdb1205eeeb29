package org.flagstar.app.job;

import java.util.Optional;
import org.flagstar.gis.internal.sites.CountRule;
import org.flagstar.placement.internal.Ranges;

/** The ways to say how many sites there are to be. */
public final class CountOptions {
    public static final Option COUNT_FROM =
            Option.withValue("--count-from", "NAME", "With --each, in place of N: the attribute that has the count.");
    public static final Option ONE_PER = Option.withValue(
            "--one-per", "AREA", "With --each, in place of N: one point for so much area (square metres for degrees).");

    private CountOptions() {}

    /** What an option says in place of N, if any does. */
    public static Optional<CountRule> inPlaceOfNumber(Settings settings) throws UsageException {
        Argument attribute = settings.value(COUNT_FROM);
        if (attribute != null) {
            return Optional.of(new CountRule.FromAttribute(attribute.text()));
        }
        Argument area = settings.value(ONE_PER);
        if (area != null) {
            return Optional.of(new CountRule.OnePer(area.positiveNumber()));
        }
        Argument share = settings.value(GoalOptions.COVER);
        return share == null ? Optional.empty() : Optional.of(new CountRule.Fewest(share.share()));
    }

    /** N or FROM..TO, up to some number. */
    public static CountRule ofNumber(Argument count, int most) throws UsageException {
        String[] ends = count.text().split("\\.\\.", 2);
        if (ends.length == 1) {
            return new CountRule.Exactly(count.count(1, most));
        }
        int from = new Argument("FROM", ends[0]).count(0, most);
        int min = Math.max(1, from);
        int max = Math.min(most, from + Ranges.MAX_RUNS - 1);
        return new CountRule.Range(from, new Argument("TO", ends[1]).count(min, max));
    }
}
