package org.flagstar.app.job;

import java.util.List;
import java.util.regex.Pattern;
import org.flagstar.gis.internal.result.Criteria;

/** The options that say who goes where, if not to the nearest site. */
public final class SharingOptions {
    public static final Option EQUAL_SHARES =
            Option.flag("--equal-shares", "Give every site the same area or weight to serve.");
    public static final Option CAPACITY = Option.repeatable(
            "--capacity", "NUMBER|COLUMN", "The most weight that a site may serve, or the sites' column that has it.");
    public static final List<Option> ALL = List.of(EQUAL_SHARES, CAPACITY);

    /** What looks so is meant as a number, even if it is a bad one. */
    private static final Pattern NUMERIC = Pattern.compile("[-+.,\\d\\s]*([eE][-+]?\\d+)?");

    private SharingOptions() {}

    /** A number and a column may both be given. The number is then for the sites that have no value there. */
    static Criteria addTo(Settings settings, Criteria plain) throws UsageException {
        Criteria criteria =
                settings.has(EQUAL_SHARES) ? plain.withSharing(plain.sharing().withEqualShares()) : plain;
        for (Argument given : settings.values(CAPACITY)) {
            boolean isNumber = NUMERIC.matcher(given.text()).matches();
            if (isNumber ? Double.isFinite(criteria.sharing().capacity()) : criteria.capacityColumn() != null) {
                throw new UsageException("--capacity may be given once with a number, and once with a column");
            }
            criteria = isNumber
                    ? criteria.withSharing(criteria.sharing().withCapacity(given.positiveNumber()))
                    : criteria.withCapacityColumn(given.text());
        }
        return criteria;
    }
}
