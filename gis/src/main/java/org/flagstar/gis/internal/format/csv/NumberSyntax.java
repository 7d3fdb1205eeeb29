package org.flagstar.gis.internal.format.csv;

import java.util.regex.Pattern;
import tools.jackson.core.io.NumberInput;

/**
 * The syntax of decimal numbers, with a point or a comma and with or without thousands separators. Java's own parser
 * would also accept NaN, {@code 1d} and hexadecimal.
 *
 * <p>A number such as {@code 1,234} is <i>ambiguous</i>, as its mark may be either kind. {@link DecimalMark} settles
 * it.
 */
final class NumberSyntax {
    private static final char TYPESET_MINUS = '\u2212';

    /**
     * Digits in groups of three or, as in India, of two before the last three. The first or the second group of the
     * pattern is the thousands separator, and the third is the decimal mark, which must differ from it.
     */
    private static final Pattern GROUPED = Pattern.compile("[-+\u2212]?"
            + "(?:[1-9]\\d{0,2}([,.'\u2019\u02bc\\p{Zs}])\\d{3}(?:\\1\\d{3}){0,6}|[1-9]\\d?(,)(?:\\d\\d,){1,8}\\d{3})"
            + "(?:(?!\\1|\\2)([.,])\\d+)?");

    private static final Pattern CURRENCY = Pattern.compile("^[A-Z]{0,2}\\p{Sc} *| *\\p{Sc}$");

    private NumberSyntax() {}

    static boolean isNumber(String field) {
        return isPlain(field)
                || (!field.isEmpty()
                        && Character.isDigit(field.charAt(field.length() - 1))
                        && GROUPED.matcher(field).matches());
    }

    /** Whether a field is a number that has no thousands separator, or is ambiguous. */
    static boolean isPlain(String field) {
        int start = skipSign(field, 0);
        int end = skipDigits(field, start);
        boolean hasDigits = end > start;
        if (end < field.length() && (field.charAt(end) == '.' || field.charAt(end) == ',')) {
            int mark = end;
            end = skipDigits(field, mark + 1);
            // "1." is a number, but "1," and ",1" are a number beside a separator.
            boolean hasFraction = end > mark + 1;
            hasDigits = field.charAt(mark) == '.' ? hasDigits || hasFraction : hasDigits && hasFraction;
        }
        if (end < field.length() && (field.charAt(end) == 'e' || field.charAt(end) == 'E')) {
            int exponent = skipSign(field, end + 1);
            end = skipDigits(field, exponent);
            hasDigits &= end > exponent;
        }
        return hasDigits && end == field.length();
    }

    /** Whether a field is a lone dash, as a spreadsheet's accounting format shows a cell without an amount. */
    static boolean isDash(String field) {
        return field.length() == 1 && "-\u2013\u2014\u2212".contains(field);
    }

    /** A field without the currency's sign that an accounting format puts before or after the amount. */
    static String withoutCurrency(String field) {
        for (int at = 0; at < field.length(); at++) {
            if (Character.getType(field.charAt(at)) == Character.CURRENCY_SYMBOL) {
                return CURRENCY.matcher(field).replaceFirst("");
            }
        }
        return field;
    }

    /** The nearest double to a field that {@link #isNumber} accepts. The mark of an ambiguous one counts as decimal. */
    static double valueOf(String number) {
        String plain = isPlain(number) ? number : number.replace(String.valueOf(separatorOf(number)), "");
        return NumberInput.parseDouble(plain.replace(',', '.').replace(TYPESET_MINUS, '-'), true);
    }

    /**
     * Turns the {@linkplain #valueOf value} of an ambiguous number into the one that it has with a thousands separator.
     */
    static double asThousands(double value) {
        return Math.rint(1000 * value);
    }

    /** Whether a number's only mark could be decimal, or could as well separate thousands. */
    static boolean isAmbiguous(String number) {
        int start = skipSign(number, 0);
        int mark = number.length() - 4;
        return mark > start
                && mark - start <= 3
                && (number.charAt(mark) == '.' || number.charAt(mark) == ',')
                && number.charAt(start) != '0'
                && skipDigits(number, start) == mark
                && skipDigits(number, mark + 1) == number.length();
    }

    /**
     * The decimal mark that a number has or, as 1,234,567 does, implies; 0 if there is none. The mark of an ambiguous
     * one counts as decimal.
     */
    static char markOf(String number) {
        int end = skipDigits(number, skipSign(number, 0));
        char first = end < number.length() ? number.charAt(end) : 0;
        boolean isMark = first == '.' || first == ',';
        if (first == 0 || (isMark && skipDigits(number, end + 1) == number.length()) || isPlain(number)) {
            return isMark ? first : 0;
        }
        return isMark ? (first == '.' ? ',' : '.') : markOf(number.replace(first, '0'));
    }

    private static char separatorOf(String grouped) {
        return grouped.charAt(skipDigits(grouped, skipSign(grouped, 0)));
    }

    private static int skipSign(String field, int at) {
        char c = at < field.length() ? field.charAt(at) : ' ';
        return c == '-' || c == '+' || c == TYPESET_MINUS ? at + 1 : at;
    }

    private static int skipDigits(String field, int from) {
        int at = from;
        while (at < field.length() && field.charAt(at) >= '0' && field.charAt(at) <= '9') {
            at++;
        }
        return at;
    }
}
