package org.flagstar.gis;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flagstar.placement.NoteCode;

/**
 * A distance or a travel time with its unit, such as 40 km or 15 min. Immutable.
 *
 * @param amount above 0
 * @param unit mm, cm, m, km, in, ft, mi, s, min or h; empty for a bare number, which is in the unit of the result's
 *     distances
 */
public record Length(BigDecimal amount, String unit) {
    private static final Pattern SPELLING = Pattern.compile(
            "((?:\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})(?:e[-+]?\\d{1,2})?) ?(mm|cm|m|km|mi|ft|in|s|min|h|)");

    private static final Map<String, String> METRES = Map.of(
            "mm", "0.001", "cm", "0.01", "m", "1", "km", "1000", "mi", "1609.344", "ft", "0.3048", "in", "0.0254");

    private static final Map<String, Integer> SECONDS = Map.of("s", 1, "min", 60, "h", 3600);

    /** Refuses an amount that is not above 0, and an unknown unit. */
    public Length {
        if (amount.signum() <= 0 || !(unit.isEmpty() || METRES.containsKey(unit) || SECONDS.containsKey(unit))) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "a length must be above 0, bare or in a unit such as km or min, not {} {}", amount, unit);
        }
        // So that equal lengths are equal, however they were spelt.
        amount = amount.stripTrailingZeros();
    }

    /** As in {@code Length.of(40, "km")} or {@code Length.of(15, "min")}. */
    public static Length of(double amount, String unit) {
        if (!Double.isFinite(amount)) {
            throw NoteCode.OUT_OF_RANGE.refusal("a length must be a finite number above 0, not {}", amount);
        }
        return new Length(BigDecimal.valueOf(amount), unit);
    }

    /** Reads a text such as {@code 40km} or {@code 15 min}; empty unless it is above 0, and in a known unit or none. */
    public static Optional<Length> parse(String text) {
        Matcher parts = SPELLING.matcher(text.strip().toLowerCase(Locale.ROOT));
        return parts.matches() && new BigDecimal(parts.group(1)).signum() > 0
                ? Optional.of(new Length(new BigDecimal(parts.group(1)), parts.group(2)))
                : Optional.empty();
    }

    /** The distance in metres; empty for a time, and for a bare number. */
    public OptionalDouble metres() {
        return inUnitOf(1);
    }

    /** The distance in a unit of so many metres; empty for a time, and for a bare number. */
    public OptionalDouble inUnitOf(double metres) {
        // In decimal arithmetic, 3 ft is exactly 3 in a system of feet.
        return METRES.containsKey(unit)
                ? OptionalDouble.of(amount.multiply(new BigDecimal(METRES.get(unit)))
                        .divide(BigDecimal.valueOf(metres), MathContext.DECIMAL128)
                        .doubleValue())
                : OptionalDouble.empty();
    }

    /** The time in minutes; empty for a distance, and for a bare number. */
    public OptionalDouble minutes() {
        return inTimeUnit("min");
    }

    /** The time in s, min or h; empty for a distance, for a bare number, and for any other unit. */
    public OptionalDouble inTimeUnit(String other) {
        Integer seconds = SECONDS.get(unit);
        Integer ofOther = SECONDS.get(other);
        return seconds == null || ofOther == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(amount.multiply(BigDecimal.valueOf(seconds)).doubleValue() / ofOther);
    }

    @Override
    public String toString() {
        return (amount.toPlainString() + " " + unit).strip();
    }
}
