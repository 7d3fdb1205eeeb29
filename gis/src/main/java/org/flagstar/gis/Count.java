package org.flagstar.gis;

import java.util.Objects;
import org.flagstar.gis.internal.job.sites.CountRule;
import org.flagstar.placement.Objective;
import org.flagstar.placement.Placer;

/**
 * How many new sites a region gets: a fixed number, an attribute's value, one for so much area, the fewest that cover
 * the demand, or the number that costs least. Immutable.
 */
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
     * One site for so much area: the region's area divided by it and rounded, but at least 1.
     *
     * @param area in square metres where distances are measured on the ground, and otherwise in the square of the
     *     layer's unit
     * @throws IllegalArgumentException unless it is finite and above 0
     */
    public static Count onePer(double area) {
        return new Count(new CountRule.OnePer(area));
    }

    /**
     * The fewest sites that can be found to bring a share of the demand {@linkplain LayerRequest#withReach within
     * reach}. If no number of sites can, they cover as much as possible, and a note says so.
     *
     * @throws IllegalArgumentException unless the share is above 0 and at most 1
     */
    public static Count covering(double share) {
        return new Count(new CountRule.Fewest(share));
    }

    /**
     * The number of sites that costs least, for {@link Objective#COST} with a
     * {@linkplain LayerRequest#withSiteCost(double) cost of sites}.
     */
    public static Count cheapest() {
        return new Count(new CountRule.Cheapest());
    }

    CountRule rule() {
        return rule;
    }
}
