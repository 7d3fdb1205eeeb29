package org.flagstar.gis;

import java.util.Objects;
import org.flagstar.gis.internal.sites.CountRule;
import org.flagstar.placement.Placer;

/** How many new points a region gets: a number, an attribute's value, or one for so much area. Immutable. */
public final class Count {
    private final CountRule rule;

    private Count(CountRule rule) {
        this.rule = rule;
    }

    /**
     * The same number everywhere.
     *
     * @throws IllegalArgumentException unless it is from 1 to {@link Placer#MAX_COUNT}
     */
    public static Count of(int number) {
        return new Count(new CountRule.Exactly(number));
    }

    /** Each feature's value of an attribute: a whole number, also as text. A feature with 0 gets no points. */
    public static Count fromAttribute(String name) {
        return new Count(new CountRule.FromAttribute(Objects.requireNonNull(name, "name")));
    }

    /**
     * The region's area over this one, to the nearest whole number, and at least 1.
     *
     * @param area in square metres for longitude and latitude and for Web Mercator, else in the layer's own unit
     * @throws IllegalArgumentException unless it is finite and above 0
     */
    public static Count onePer(double area) {
        return new Count(new CountRule.OnePer(area));
    }

    /**
     * As few as can be found that bring a share of the demand {@linkplain LayerRequest#withReach within reach}. If none
     * can, they cover as much as can be covered, and a note says so.
     *
     * @throws IllegalArgumentException unless it is above 0 and at most 1
     */
    public static Count covering(double share) {
        return new Count(new CountRule.Fewest(share));
    }

    CountRule rule() {
        return rule;
    }
}
