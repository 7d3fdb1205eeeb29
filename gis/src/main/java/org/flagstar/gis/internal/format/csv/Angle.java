package org.flagstar.gis.internal.format.csv;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A longitude or a latitude that is not written as a bare number, but in degrees, minutes and seconds, or with a
 * hemisphere's letter.
 *
 * @param degrees negative in the west and the south
 * @param axis the axis that its letter implies, or null if it has no letter
 * @param hasDegreeSign whether it has a sign or a word for degrees, and so can be nothing but an angle
 */
record Angle(double degrees, @Nullable Axis axis, boolean hasDegreeSign) {
    private static final int MAX_LENGTH = 60;
    private static final String NUMBER = "(\\d++(?:[.,]\\d++)?+)";
    private static final String LETTER = "((?i:north|south|east|west|[NSEW]))?";
    private static final String MINUTE_SIGN = "['\u2032\u2019\u2018\u00b4`]";
    /**
     * The groups are: 1, a leading hemisphere; 2, a sign; 3, the degrees; 4, their unit; 5, the minutes; 6 and 7, m or
     * M after them; 8, the seconds; 9 and 10, s or S after them; 11, a trailing hemisphere. An s means seconds only
     * after an m of the same case, and otherwise south. An apostrophe at the start is a spreadsheet's mark of text.
     */
    private static final Pattern SYNTAX = Pattern.compile("'?" + LETTER + "\\h*+([-+\u2212])?\\h*+" + NUMBER
            + "\\h*+([\u00b0\u00ba\u02da*]|(?i:deg|d))?\\h*+"
            + "(?:[-:]?" + NUMBER + "\\h*+(?:(m)|(M)|" + MINUTE_SIGN + "|min)??\\h*+"
            + "(?:[-:]?" + NUMBER + "\\h*+(?:[\"\u2033\u201d\u201c]|" + MINUTE_SIGN + "{2}|sec|(s)|(S))?)?)?\\h*+"
            + LETTER);

    static boolean isNumberOrAngle(String field) {
        if (NumberSyntax.isNumber(field)) {
            return true;
        }
        Angle angle = parse(field, false);
        return angle != null && (angle.hasDegreeSign || angle.axis != null);
    }

    /**
     * Parses a field. Returns null if it is no angle, is out of range, or has a sign and a letter that disagree.
     *
     * @param mayBePacked whether degrees, minutes and seconds may run together, as in 481230N or in NMEA's 4812.500N
     */
    static @Nullable Angle parse(String field, boolean mayBePacked) {
        Matcher parts = SYNTAX.matcher(field);
        if (field.length() > MAX_LENGTH || !parts.matches()) {
            return null;
        }
        boolean endsInSouth = (parts.group(9) != null && parts.group(6) == null)
                || (parts.group(10) != null && parts.group(7) == null);
        List<String> letters = Stream.of(parts.group(1), endsInSouth ? "S" : null, parts.group(11))
                .filter(Objects::nonNull)
                .toList();
        char letter =
                letters.isEmpty() ? ' ' : Character.toUpperCase(letters.get(0).charAt(0));
        boolean hasMinus = parts.group(2) != null && !parts.group(2).equals("+");
        if (letters.size() > 1 || (hasMinus && (letter == 'N' || letter == 'E'))) {
            return null;
        }
        Axis axis = letter == ' ' ? null : letter == 'E' || letter == 'W' ? Axis.X : Axis.Y;
        List<String> numbers = Stream.of(parts.group(3), parts.group(5), parts.group(8))
                .filter(Objects::nonNull)
                .toList();
        // A lone 1d is how Java spells a number.
        boolean hasDegreeSign =
                parts.group(4) != null && (numbers.size() > 1 || !parts.group(4).equalsIgnoreCase("d"));
        if (numbers.size() == 1 && !hasDegreeSign) {
            if (axis == null) {
                return null;
            }
            numbers = mayBePacked ? unpacked(numbers.get(0)) : numbers;
        }
        double magnitude = degreesOf(numbers);
        if (!(magnitude <= (axis == Axis.Y ? 90 : 360))) {
            return null;
        }
        return new Angle(hasMinus || letter == 'S' || letter == 'W' ? 0 - magnitude : magnitude, axis, hasDegreeSign);
    }

    /** Splits DDMM, DDDMM, DDMMSS or DDDMMSS, with any decimals, into its parts. */
    private static List<String> unpacked(String number) {
        int digits = number.split("[.,]", -1)[0].length();
        if (digits < 4 || digits > 7) {
            return List.of(number);
        }
        int end = 2 + digits % 2;
        return digits < 6
                ? List.of(number.substring(0, end), number.substring(end))
                : List.of(number.substring(0, end), number.substring(end, end + 2), number.substring(end + 2));
    }

    /**
     * Computes degrees + minutes / 60 + seconds / 3600. Returns NaN if a part is out of range, or if any but the last
     * has decimals. The last may be 60, which rounding can produce.
     */
    private static double degreesOf(List<String> numbers) {
        double magnitude = 0;
        for (int part = 0; part < numbers.size(); part++) {
            double value = NumberSyntax.valueOf(numbers.get(part));
            boolean isLast = part == numbers.size() - 1;
            if ((part > 0 && value > (isLast ? 60 : 59)) || (!isLast && NumberSyntax.markOf(numbers.get(part)) != 0)) {
                return Double.NaN;
            }
            magnitude = 60 * magnitude + value;
        }
        return magnitude / (numbers.size() == 3 ? 3600 : numbers.size() == 2 ? 60 : 1);
    }
}
