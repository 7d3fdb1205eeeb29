package org.flagstar.gis.internal.format.csv;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A longitude or a latitude that is not a bare number: degrees, minutes and seconds, or with a hemisphere's letter.
 *
 * @param degrees negative in the west and the south
 * @param axis the one that its letter stands for, if it has a letter
 * @param hasDegreeSign whether it could be nothing but an angle
 */
record Angle(double degrees, @Nullable Axis axis, boolean hasDegreeSign) {
    private static final int MAX_LENGTH = 60;
    private static final String NUMBER = "(\\d++(?:[.,]\\d++)?+)";
    private static final String LETTER = "((?i:north|south|east|west|[NSEW]))?";
    private static final String MINUTE_SIGN = "['\u2032\u2019\u2018\u00b4`]";
    /** An s after an m is for seconds, and not for south. A ' at the start is a spreadsheet's mark of text. */
    private static final Pattern SPELLING = Pattern.compile("'?" + LETTER + "\\h*+([-+\u2212])?\\h*+" + NUMBER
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
     * Null if the field is no angle, is out of range, or has a sign and a letter that disagree.
     *
     * @param mayBePacked whether digits may run together, as in 481230N or in NMEA's 4812.500N
     */
    static @Nullable Angle parse(String field, boolean mayBePacked) {
        Matcher parts = SPELLING.matcher(field);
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
        double size = sizeOf(numbers);
        if (!(size <= (axis == Axis.Y ? 90 : 360))) {
            return null;
        }
        return new Angle(hasMinus || letter == 'S' || letter == 'W' ? 0 - size : size, axis, hasDegreeSign);
    }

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

    /** NaN if a part is out of range, or any but the last has decimals. Rounding may have made 60 of the last. */
    private static double sizeOf(List<String> numbers) {
        double size = 0;
        for (int part = 0; part < numbers.size(); part++) {
            double value = NumberSyntax.valueOf(numbers.get(part));
            boolean isLast = part == numbers.size() - 1;
            if ((part > 0 && value > (isLast ? 60 : 59)) || (!isLast && DecimalMark.of(numbers.get(part)) != 0)) {
                return Double.NaN;
            }
            size = 60 * size + value;
        }
        return size / (numbers.size() == 3 ? 3600 : numbers.size() == 2 ? 60 : 1);
    }
}
