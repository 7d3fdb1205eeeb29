package org.flagstar.gis.internal.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Rounds from the exact binary value, so that the JDK has no say. */
public final class Rounded {
    private Rounded() {}

    public static BigDecimal toDigits(double value, int digits) {
        return new BigDecimal(value)
                .round(new MathContext(digits, RoundingMode.HALF_EVEN))
                .stripTrailingZeros();
    }

    public static double toPlaces(double value, int places) {
        return new BigDecimal(value).setScale(places, RoundingMode.HALF_EVEN).doubleValue();
    }

    /** A distance or an area, to the ten digits that the engine vouches for. */
    public static double asMeasured(double value) {
        return toDigits(value, 10).doubleValue();
    }
}
