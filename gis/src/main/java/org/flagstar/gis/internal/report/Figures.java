package org.flagstar.gis.internal.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.internal.model.ObjectiveFunction;

/**
 * Rounds and formats numbers for people. It works from the exact binary value, so the text is the same on every JDK and
 * in every locale.
 */
public final class Figures {
    private static final int DISTANCE_DIGITS = 12;
    private static final int PERCENT_DIGITS = 4;
    private static final int PROSE_DIGITS = 3;
    static final int MONEY_DIGITS = 5;

    /** A column that would need more decimal places than this to line up is rounded entry by entry instead. */
    private static final int MOST_DECIMALS = 8;

    /** The significant digits of a computed figure that floating-point error leaves alone. */
    private static final int NOISE_FREE_DIGITS = 13;

    /** A share within this of 0 or 1 differs from it only by floating-point error. */
    private static final double SHARE_NOISE = 1e-12;

    /** A smaller share would be rounded to 0.0%. */
    private static final double HALF_A_PERMILLE = 0.0005;

    /** A figure with more decimals or trailing zeros than this is written with an exponent. */
    private static final int MOST_PLAIN_PLACES = 12;

    private Figures() {}

    /** To 12 significant digits, with any trailing zeros. */
    public static String distance(double value) {
        return withTrailingZeros(value, DISTANCE_DIGITS).toPlainString();
    }

    /** To three significant digits, as in 18.4, 383 or 12,300. */
    public static String roughly(double value) {
        return grouped(Rounded.toDigits(value, PROSE_DIGITS));
    }

    /**
     * An amount of money, which has no unit: whole if it has over {@link #MONEY_DIGITS} digits, and else to that many.
     */
    static String money(double value, RoundingMode mode) {
        BigDecimal whole = Rounded.toDigits(value, NOISE_FREE_DIGITS).setScale(0, mode);
        return whole.precision() > MONEY_DIGITS ? grouped(whole) : rounded(value, MONEY_DIGITS, mode);
    }

    /** A figure of an objective, which is money or a share. */
    public static String of(ObjectiveFunction.Figure figure) {
        return figure.unit() == ObjectiveFunction.Unit.MONEY
                ? money(figure.value(), RoundingMode.HALF_EVEN)
                : percent(figure.value());
    }

    /**
     * An objective's figures in words, as in "total cost 90 (cost of sites 40, cost of travel 50)"; empty if it has
     * none.
     */
    static String inWords(List<ObjectiveFunction.Figure> figures) {
        List<String> all = figures.stream()
                .map(figure -> figure.label() + " " + of(figure))
                .toList();
        return all.size() < 2
                ? String.join("", all)
                : all.get(0) + " (" + String.join(", ", all.subList(1, all.size())) + ")";
    }

    /** With commas between the thousands. */
    static String grouped(BigDecimal value) {
        String digits = value.toPlainString();
        StringBuilder text = new StringBuilder(digits);
        for (int at = (digits.contains(".") ? digits.indexOf('.') : digits.length()) - 3;
                at > (value.signum() < 0 ? 1 : 0);
                at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    /** As {@link #distance}, without trailing zeros. */
    static String amount(double value) {
        return Rounded.toDigits(value, DISTANCE_DIGITS).toPlainString();
    }

    /** To four significant digits, as in "12.50%". */
    public static String percent(double fraction) {
        return withTrailingZeros(fraction, PERCENT_DIGITS).movePointRight(2).toPlainString() + "%";
    }

    /** A round limit as one would type it: 10000, but 1e15. */
    public static String limit(double value) {
        BigDecimal round = Rounded.toDigits(value, DISTANCE_DIGITS);
        return Math.abs(round.scale()) <= 6 ? round.toPlainString() : round.unscaledValue() + "e" + -round.scale();
    }

    /** As in "1 point" and "7 points". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static BigDecimal withTrailingZeros(double value, int digits) {
        return new BigDecimal(value).round(new MathContext(digits, RoundingMode.HALF_EVEN));
    }

    /** A percentage with one decimal. A share that is nearly all or nearly none is never shown as 100% or 0%. */
    static String share(double share) {
        if (share > SHARE_NOISE && share < HALF_A_PERMILLE) {
            return "<0.1%";
        }
        return share >= 1 - SHARE_NOISE
                ? "100%"
                : BigDecimal.valueOf(Math.max(0, Math.min(999, Math.round(1000 * share))), 1)
                                .toPlainString() + "%";
    }

    /** A covered share as a percentage. It is rounded down, so that it never claims a target that was missed. */
    static String covered(double share) {
        return rounded(100 * share, PROSE_DIGITS, RoundingMode.DOWN) + "%";
    }

    /** As in "1 site" and "2,000 sites". */
    static String groupedCount(long number, String noun) {
        return grouped(BigDecimal.valueOf(number)) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String capitalised(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /**
     * Rounds to significant digits in a given direction. It first rounds to {@link #NOISE_FREE_DIGITS}, so that
     * floating-point error cannot tip the result.
     */
    static String rounded(double value, int digits, RoundingMode mode) {
        BigDecimal round = Rounded.toDigits(value, NOISE_FREE_DIGITS)
                .round(new MathContext(digits, mode))
                .stripTrailingZeros();
        return Math.abs(round.scale()) > MOST_PLAIN_PLACES ? round.toString().toLowerCase(Locale.ROOT) : grouped(round);
    }

    /** A figure for a column, with as many decimals as give the column's usual value so many significant digits. */
    static String aligned(double value, double usual, int digits) {
        BigDecimal like = Rounded.toDigits(usual > 0 ? usual : value, digits);
        int decimals = digits - like.precision() + like.scale();
        return Math.abs(decimals) > MOST_DECIMALS
                ? rounded(value, digits, RoundingMode.HALF_EVEN)
                : grouped(new BigDecimal(value).setScale(Math.max(0, decimals), RoundingMode.HALF_EVEN));
    }

    static String fixed(double value, int decimals) {
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
    }

    /** A fraction times 100, with its sign and one decimal, as in "+2.5". The caller adds "%" or "points". */
    static String signed(double share) {
        long tenths = Math.round(1000 * share);
        return (tenths > 0 ? "+" : tenths < 0 ? "\u2212" : "")
                + BigDecimal.valueOf(Math.abs(tenths), 1).toPlainString();
    }

    /** The text for a figure that may be absent; empty if it is. */
    static String ifPresent(OptionalDouble figure, DoubleFunction<String> text) {
        return figure.isPresent() ? text.apply(figure.getAsDouble()) : "";
    }
}
