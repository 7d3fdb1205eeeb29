package org.flagstar.gis;

import java.math.BigDecimal;
import java.util.Objects;
import org.flagstar.gis.internal.Rounded;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Placer;
import org.jspecify.annotations.Nullable;

/** How many new points a region gets: a number, an attribute's value, or one for so much area. Immutable. */
public final class Count {
    private static final BigDecimal MOST = BigDecimal.valueOf(Placer.MAX_COUNT);

    private final int number;
    private final @Nullable String attribute;
    private final double areaEach;

    private Count(int number, @Nullable String attribute, double areaEach) {
        this.number = number;
        this.attribute = attribute;
        this.areaEach = areaEach;
    }

    /**
     * The same number everywhere.
     *
     * @throws IllegalArgumentException unless it is from 1 to {@link Placer#MAX_COUNT}
     */
    public static Count of(int number) {
        if (number < 1 || number > Placer.MAX_COUNT) {
            throw new IllegalArgumentException("the count must be from 1 to " + Placer.MAX_COUNT + ", not " + number);
        }
        return new Count(number, null, 0);
    }

    /** Each feature's value of an attribute: a whole number, also as text. A feature with 0 gets no points. */
    public static Count fromAttribute(String name) {
        return new Count(0, Objects.requireNonNull(name, "name"), 0);
    }

    /**
     * The region's area over this one, to the nearest whole number, and at least 1.
     *
     * @param area in square metres for longitude and latitude and for Web Mercator, else in the layer's own unit
     * @throws IllegalArgumentException unless it is finite and above 0
     */
    public static Count onePer(double area) {
        if (!(area > 0 && Double.isFinite(area))) {
            throw new IllegalArgumentException("the area for each point must be above 0, not " + area);
        }
        return new Count(0, null, area);
    }

    /** The attribute's place in the layer, or -1 if none is used. */
    int column(Layer layer) throws InputException {
        return attribute == null ? -1 : layer.fieldIndex(attribute);
    }

    boolean usesArea() {
        return areaEach > 0;
    }

    boolean usesAttribute() {
        return attribute != null;
    }

    /** Throws IllegalArgumentException if the area or the attribute's value gives no usable count. */
    int in(double area, @Nullable Object value) {
        if (attribute != null) {
            return fromValue(value);
        }
        if (number > 0) {
            return number;
        }
        long count = Math.max(1, Math.round(area / areaEach));
        if (count > Placer.MAX_COUNT) {
            throw new IllegalArgumentException("would get over " + Placer.MAX_COUNT + " points; its area is "
                    + Rounded.toDigits(area, 6).toPlainString());
        }
        return (int) count;
    }

    private int fromValue(@Nullable Object value) {
        String text = value instanceof Double real && Double.isFinite(real)
                ? Rounded.toDigits(real, 15).toPlainString()
                : Objects.toString(value, "").strip();
        if (text.matches("\\+?[0-9]{1,18}(\\.0*)?") && new BigDecimal(text).compareTo(MOST) <= 0) {
            return new BigDecimal(text).intValueExact();
        }
        throw new IllegalArgumentException(attribute + " must be a whole number from 0 to " + Placer.MAX_COUNT
                + (text.isEmpty() ? ", but is empty" : ", not " + Words.quote(text)));
    }
}
