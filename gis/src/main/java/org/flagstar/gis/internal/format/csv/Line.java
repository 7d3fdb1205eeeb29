package org.flagstar.gis.internal.format.csv;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of text, with any that a quoted field runs on to, before it is known how to split it, and what it looks like.
 *
 * @param number counted from 1
 * @param offset where it starts in the whole text
 */
record Line(int number, int offset, String text) {
    private static final String SPREADSHEET_ERROR = "#(?:N/A|[A-Z/0]+[!?]|#+(?=[,;\\t]))";
    private static final Pattern COMMENT_MARK = Pattern.compile("\\h*+(?!" + SPREADSHEET_ERROR + ")(?:#+|//)");
    private static final Pattern BETWEEN_TOKENS = Pattern.compile("[\\h,;|\"'()\\[\\]:=]+");
    private static final Pattern WORD = Pattern.compile("\\p{L}(?:[\\p{L}\\p{M}\\d_/-]|\\.(?!\\d))*+[!?]?");
    private static final Pattern DIGIT = Pattern.compile("\\d");
    private static final Pattern MISSING_VALUE =
            Pattern.compile("(?i)[-+]?(?:nan|inf|infinity)|n/?a|null|none|nil|undefined|" + SPREADSHEET_ERROR);

    /** The first line from an offset on that holds more than blanks, empty quotes and separators. */
    static @Nullable Line from(String whole, int offset, int numberAtOffset) {
        int start = offset;
        int number = numberAtOffset;
        for (int at = offset; at < whole.length(); at++) {
            char c = whole.charAt(at);
            if (c == '\n') {
                start = at + 1;
                number++;
            } else if (c == '"' && whole.startsWith("\"\"", at)) {
                at++;
            } else if (!Separator.isAny(c)) {
                Line line = new Line(number, start, whole.substring(start, endOfLine(whole, at)));
                return line.text.indexOf('"') < 0 || line.isComment()
                        ? line
                        : new Line(number, start, whole.substring(start, endOfRecord(whole, start)));
            }
        }
        return null;
    }

    @Nullable
    Line next(String whole) {
        return from(
                whole,
                offset + text.length(),
                number + (int) text.chars().filter(c -> c == '\n').count());
    }

    private static int endOfLine(String whole, int from) {
        int end = whole.indexOf('\n', from);
        return end < 0 ? whole.length() : end;
    }

    /** The separator is not known yet, so a quote counts only if it starts and ends a field for one of them. */
    private static int endOfRecord(String whole, int start) {
        boolean startsField = true;
        int at = start;
        for (; at < whole.length() && whole.charAt(at) != '\n'; at++) {
            char c = whole.charAt(at);
            if (c == '"' && startsField) {
                int close = whole.indexOf('"', at + 1);
                while (close >= 0 && whole.startsWith("\"\"", close)) {
                    close = whole.indexOf('"', close + 2);
                }
                if (close < 0
                        || (close + 1 < whole.length()
                                && whole.charAt(close + 1) != '\n'
                                && !Separator.isAny(whole.charAt(close + 1)))) {
                    return endOfLine(whole, at);
                }
                at = close;
            }
            startsField = c == ' ' ? startsField : Separator.isAny(c);
        }
        return at;
    }

    /** Whether a field is empty, or holds what programs write for no value. */
    static boolean isMissing(String field) {
        return field.isEmpty()
                || (!Character.isDigit(field.charAt(field.length() - 1))
                        && MISSING_VALUE.matcher(field).matches());
    }

    /** Comments start with {@code #} or {@code //}, but a spreadsheet's {@code #N/A} is a value. */
    boolean isComment() {
        return (text.indexOf('#') >= 0 || text.contains("//"))
                && COMMENT_MARK.matcher(text).lookingAt();
    }

    /** The fields, less any comment mark. */
    List<String> fields(Separator separator) {
        // A column of row numbers is often headed by a bare #.
        boolean hasMark = isComment()
                && (separator == Separator.SPACE
                        || separator == Separator.TAB
                        || !text.startsWith("#" + separator.symbol()));
        return RecordReader.split(hasMark ? COMMENT_MARK.matcher(text).replaceFirst("") : text, separator);
    }

    long numberCount(Separator separator) {
        return fields(separator).stream().filter(Angle::isNumberOrAngle).count();
    }

    boolean hasValues() {
        return valueCount() > 0;
    }

    boolean hasOnlyValues() {
        return hasValues() && wordCount() == 0;
    }

    /** Whether it reads as a title or a header, and not as a row of numbers that went wrong. */
    boolean isProse(Separator separator) {
        return numberCount(separator) == 0 && wordCount() > valueCount();
    }

    private long wordCount() {
        return BETWEEN_TOKENS.splitAsStream(text).filter(Line::isWord).count();
    }

    long valueCount() {
        return BETWEEN_TOKENS.splitAsStream(text).filter(Line::isValue).count();
    }

    private static boolean isWord(String token) {
        return WORD.matcher(token).matches() && !MISSING_VALUE.matcher(token).matches();
    }

    private static boolean isValue(String token) {
        return !isWord(token)
                && (DIGIT.matcher(token).find() || MISSING_VALUE.matcher(token).matches());
    }
}
