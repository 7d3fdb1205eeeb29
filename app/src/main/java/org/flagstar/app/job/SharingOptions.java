package org.flagstar.app.job;

import java.util.List;
import java.util.regex.Pattern;
import org.flagstar.gis.internal.result.Criteria;
import org.flagstar.gis.internal.sites.LoadLimit;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.jspecify.annotations.Nullable;

/** The options that say who goes where, if not to the nearest site. */
public final class SharingOptions {
    public static final Option EQUAL_SHARES =
            Option.flag("--equal-shares", "Give every site the same area or weight to serve.");
    public static final Option CAPACITY = Option.repeatable(
            "--capacity", "NUMBER|COLUMN", "The most load that a site may take, or the sites' column that has it.");
    public static final Option MIN_LOAD = Option.repeatable(
            "--min-load", "NUMBER|COLUMN", "The least load of an open site, or the sites' column that has it.");
    public static final Option LOAD = Option.withValue(
            "--load", "COLUMN", "What each row of the demand takes of a capacity. Default: its weight.");
    public static final Option MAX_DISTANCE = Option.withValue(
            "--max-distance", "LENGTH", "Serve no demand from farther than this, as in 40km or 15min.");

    public static final List<Option> ALL = List.of(EQUAL_SHARES, CAPACITY, MIN_LOAD, LOAD, MAX_DISTANCE);

    /** What looks so is meant as a number, even if it is a bad one. */
    private static final Pattern NUMERIC = Pattern.compile("[-+.,\\d\\s]*([eE][-+]?\\d+)?");

    private SharingOptions() {}

    static Criteria addTo(Settings settings, Criteria plain) throws UsageException {
        AssignmentRule rule = settings.has(EQUAL_SHARES) ? plain.sharing().withEqualShares() : plain.sharing();
        Argument capacity = formOf(settings, CAPACITY, true);
        rule = capacity == null ? rule : rule.withCapacity(capacity.positiveNumber());
        Argument minLoad = formOf(settings, MIN_LOAD, true);
        rule = minLoad == null ? rule : rule.withMinLoad(minLoad.numberFromZero());
        Criteria criteria = plain.withSharing(rule);
        for (LoadLimit limit : LoadLimit.values()) {
            Argument column = formOf(settings, limit == LoadLimit.CAPACITY ? CAPACITY : MIN_LOAD, false);
            criteria = column == null ? criteria : criteria.withColumn(limit, column.text());
        }
        // With a column, the two numbers may be for different sites.
        if (rule.minLoad() > rule.capacity() && criteria.columns().isEmpty()) {
            throw new UsageException("--min-load cannot be more than --capacity; give at most the same number");
        }
        Argument distance = settings.value(MAX_DISTANCE);
        return distance == null ? criteria : criteria.withMaxDistance(distance.length());
    }

    /** An option's number, or its column. Both may be given, and the number is then for the sites that have no value there. */
    private static @Nullable Argument formOf(Settings settings, Option option, boolean isNumber) throws UsageException {
        List<Argument> given = settings.values(option).stream()
                .filter(value -> NUMERIC.matcher(value.text()).matches() == isNumber)
                .toList();
        if (given.size() > 1) {
            throw new UsageException(option.longName() + " may be given once with a number, and once with a column");
        }
        return given.isEmpty() ? null : given.get(0);
    }
}
