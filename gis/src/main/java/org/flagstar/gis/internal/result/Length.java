package org.flagstar.gis.internal.result;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flagstar.gis.internal.travel.Travel;
import org.flagstar.placement.NoteCode;

/**
 * A distance or a travel time as a user gives it, such as 40km or 15min.
 *
 * @param unit empty for a bare number, which is in the unit of the reported distances
 */
public record Length(BigDecimal amount, String unit) {
    private static final Pattern SPELLING = Pattern.compile(
            "((?:\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})(?:e[-+]?\\d{1,2})?) ?(mm|cm|m|km|mi|ft|in|s|min|h|)");

    private static final Map<String, String> METRES = Map.of(
            "mm", "0.001", "cm", "0.01", "m", "1", "km", "1000", "mi", "1609.344", "ft", "0.3048", "in", "0.0254");

    private static final Map<String, Integer> SECONDS = Map.of("s", 1, "min", 60, "h", 3600);

    /** Empty unless it is above 0, and in a known unit or none. */
    public static Optional<Length> parse(String text) {
        Matcher parts = SPELLING.matcher(text.strip().toLowerCase(Locale.ROOT));
        return parts.matches() && new BigDecimal(parts.group(1)).signum() > 0
                ? Optional.of(new Length(new BigDecimal(parts.group(1)), parts.group(2)))
                : Optional.empty();
    }

    /** Empty for a time, and for a bare number. */
    public OptionalDouble metres() {
        return METRES.containsKey(unit)
                ? OptionalDouble.of(
                        amount.multiply(new BigDecimal(METRES.get(unit))).doubleValue())
                : OptionalDouble.empty();
    }

    public static Length bare(double amount) {
        return new Length(BigDecimal.valueOf(amount), "");
    }

    /**
     * In the unit that a job measures in.
     *
     * @throws org.flagstar.placement.RefusalException if the two cannot be compared
     */
    public double in(Setting setting) {
        if (unit.isEmpty()) {
            return amount.doubleValue() / setting.scale();
        }
        Travel travel = setting.routing().travel();
        if (travel.isByName()) {
            throw NoteCode.CONFLICT.refusal("a table of costs has no known unit, so give a bare number, not {}", this);
        }
        Integer seconds = SECONDS.get(unit);
        if ((seconds != null) != travel.isTime()) {
            throw NoteCode.CONFLICT.refusal(
                    seconds == null
                            ? "{} is a distance, but the roads are measured in minutes; give a time, or measure the distance"
                            : "{} is a time, but distances are measured; give a length, or travel along roads by time",
                    this);
        }
        if (seconds != null) {
            return amount.multiply(BigDecimal.valueOf(seconds)).doubleValue() / 60;
        }
        if (setting.measuredUnit() == 0) {
            throw NoteCode.NO_CRS.refusal(
                    "the coordinates have no known unit to compare {} with; give a bare number, or state their system",
                    this);
        }
        // As in the reported distances, every foot counts as the international one.
        double metres = LengthUnit.ofSize(setting.measuredUnit())
                .map(LengthUnit::metres)
                .orElse(setting.measuredUnit());
        return amount.multiply(new BigDecimal(METRES.get(unit)))
                .divide(BigDecimal.valueOf(metres), MathContext.DECIMAL128)
                .doubleValue();
    }

    /** With the unit that a bare number is in, if that is known. */
    public String spoken(Setting setting) {
        return unit.isEmpty() ? new Length(amount, setting.unitSymbol().orElse("")).toString() : toString();
    }

    @Override
    public String toString() {
        return (amount.stripTrailingZeros().toPlainString() + " " + unit).strip();
    }
}
