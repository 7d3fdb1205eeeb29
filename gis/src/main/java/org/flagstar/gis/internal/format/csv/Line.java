package org.flagstar.gis.internal.format.csv;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of text before it is known how to split it, and what it looks like.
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

    /** The first line from an offset on that holds more than blanks, quotes and separators. */
    static @Nullable Line from(String whole, int offset, int numberAtOffset) {
        int start = offset;
        int number = numberAtOffset;
        for (int at = offset; at < whole.length(); at++) {
            char c = whole.charAt(at);
            if (c == '\n') {
                start = at + 1;
                number++;
            } else if (c != '"' && !Separator.isAny(c)) {
                int end = whole.indexOf('\n', at);
                return new Line(number, start, whole.substring(start, end < 0 ? whole.length() : end));
            }
        }
        return null;
    }

    @Nullable
    Line next(String whole) {
        return from(whole, offset + text.length(), number);
    }

    /** Comments start with {@code #} or {@code //}, but a spreadsheet's {@code #N/A} is a value. */
    boolean isComment() {
        return (text.indexOf('#') >= 0 || text.contains("//"))
                && COMMENT_MARK.matcher(text).lookingAt();
    }

    /** The fields, less any comment mark. */
    List<String> fields(Separator separator) {
        return RecordReader.split(isComment() ? COMMENT_MARK.matcher(text).replaceFirst("") : text, separator);
    }

    long numberCount(Separator separator) {
        return fields(separator).stream().filter(NumberSyntax::isNumber).count();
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

    private long valueCount() {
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
