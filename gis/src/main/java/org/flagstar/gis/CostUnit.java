package org.flagstar.gis;

import java.util.Locale;

/** The unit of a table, a matrix or a function of costs: a length or a time. */
public enum CostUnit {
    /** The metre. */
    M,
    /** The kilometre. */
    KM,
    /** The international mile. */
    MI,
    /** The international foot. */
    FT,
    /** The second. */
    S,
    /** The minute. */
    MIN,
    /** The hour. */
    H;

    /** One of this unit. */
    public Length one() {
        return Length.of(1, name().toLowerCase(Locale.ROOT));
    }
}
