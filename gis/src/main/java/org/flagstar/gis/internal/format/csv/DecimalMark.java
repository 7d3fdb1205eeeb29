package org.flagstar.gis.internal.format.csv;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers of a column, and settles which of the point and the comma is their decimal mark. That gives the
 * {@linkplain NumberSyntax ambiguous} ones, such as 1,234, their value.
 *
 * <p>The user may state the mark, or a number may show it, as 0,5 and 1.234.567 both show the comma. A number that
 * contradicts either is refused. If nothing shows the mark, the column is <i>open</i>, and may raise a doubt.
 */
final class DecimalMark {
    private static final Pattern GROUPS = Pattern.compile("\\S?\\d{1,3}[,.'\u2019_\\h]\\d{2,3}.*");

    /** A number, and how to refuse it with its place in the file. */
    private record Marked(String number, Function<Note, InputException> refusal) {}

    private char symbol;
    private @Nullable Marked firstShowing;
    private @Nullable Marked firstWithPoint;
    private @Nullable Marked firstWithComma;

    /** The keys of the ambiguous numbers, by their mark. */
    private final BitSet withPoint = new BitSet();

    private final BitSet withComma = new BitSet();
    private boolean hasTrailingZero;
    private boolean hasWhole;
    private boolean hasLargeWhole;

    DecimalMark() {
        this((char) 0);
    }

    /**
     * Starts on a column.
     *
     * @param stated the mark that the user states, or 0
     */
    DecimalMark(char stated) {
        symbol = stated;
    }

    /** What to add to the refusal of a field that is no number. */
    static String hintFor(String field) {
        return GROUPS.matcher(field).matches() ? ", with no unit, and with any thousands in groups of three" : "";
    }

    /**
     * The mark that a table's layout suggests, or 0. Spreadsheets pair semicolons with decimal commas, so a point there
     * is never taken on trust.
     *
     * @param ofCoordinates the mark of its coordinates, or 0
     */
    static char usualIn(char separator, char ofCoordinates) {
        if (ofCoordinates == ',') {
            return ',';
        }
        return separator != ';' && (ofCoordinates == '.' || separator == ',') ? '.' : 0;
    }

    /** The decimal mark of the numbers so far, or 0 if none had one. In an open column, ambiguous marks count. */
    char symbol() {
        return symbol != 0 ? symbol : firstWithPoint != null ? '.' : firstWithComma != null ? ',' : 0;
    }

    boolean isOpen() {
        return symbol == 0 && symbol() != 0;
    }

    /** Closes an open column by evidence from elsewhere. */
    void take(char mark) {
        symbol = mark;
    }

    /**
     * Reads a field that {@link NumberSyntax#isNumber} accepts. The value is final only after {@link #settled}.
     *
     * @param key tells the number from the others, as its index does; from 0 up
     * @param refusal makes an exception that names the number's place in the file
     */
    double read(int key, String number, Function<Note, InputException> refusal) throws InputException {
        add(number, refusal);
        if (NumberSyntax.isAmbiguous(number)) {
            (number.indexOf(',') < 0 ? withPoint : withComma).set(key);
        }
        return NumberSyntax.valueOf(number);
    }

    /** Takes a number as evidence alone. */
    void add(String number, Function<Note, InputException> refusal) throws InputException {
        char own = NumberSyntax.markOf(number);
        if (own == 0) {
            if (symbol == 0 && !hasLargeWhole) {
                hasLargeWhole = Math.abs(NumberSyntax.valueOf(number)) >= 1000;
                hasWhole |= !number.equals("0");
            }
        } else if (NumberSyntax.isAmbiguous(number)) {
            hasTrailingZero |= number.endsWith("0");
            if (own == '.' && firstWithPoint == null) {
                firstWithPoint = new Marked(number, refusal);
            } else if (own == ',' && firstWithComma == null) {
                firstWithComma = new Marked(number, refusal);
            }
        } else if (symbol == 0) {
            symbol = own;
            firstShowing = new Marked(number, refusal);
        } else if (own != symbol) {
            throw refusal.apply(
                    firstShowing != null
                            ? differentMarks(number, firstShowing.number())
                            : NoteCode.AMBIGUOUS.note(
                                    "{} does not go with a decimal {}, which is the stated mark; mend the number, or state the other mark",
                                    Words.quote(number),
                                    nameOf(symbol)));
        }
    }

    /**
     * Settles the column after its last number, and gives the ambiguous numbers their final values.
     *
     * @param values what {@link #read} returned, each at its key; changed in place
     * @param usual the mark that the rest of the file {@linkplain #usualIn suggests}, or 0
     * @return the doubt, with its place, that a job which uses these numbers must raise
     */
    Optional<Note> settle(double[] values, char usual) {
        Marked first =
                firstWithComma == null || (usual == ',' && firstWithPoint != null) ? firstWithPoint : firstWithComma;
        boolean isDoubtful = false;
        if (symbol == 0 && first != null) {
            // Beside 967, 2.873 may well be 2873, unless 1500 shows that thousands are not separated. 69.060 is suspect
            // even then, as a program that pads decimals with zeros would write 1500.000.
            boolean looksGrouped = hasLargeWhole ? hasTrailingZero : hasWhole;
            isDoubtful = looksGrouped || NumberSyntax.markOf(first.number()) != usual;
            symbol = usual == 0 ? '.' : usual;
        }
        grouped().stream().forEach(key -> values[key] = settled(key, values[key]));
        return isDoubtful && first != null
                ? Optional.of(first.refusal().apply(doubtAbout(first.number())).note())
                : Optional.empty();
    }

    /** The final value of a number, once the column is closed. */
    double settled(int key, double value) {
        return grouped().get(key) ? NumberSyntax.asThousands(value) : value;
    }

    /** The keys of the ambiguous numbers whose mark separates thousands. */
    BitSet grouped() {
        return symbol() == ',' ? withPoint : withComma;
    }

    /** The doubt about an ambiguous number, once the column has been closed by a guess. */
    Note doubtAbout(String number) {
        char own = NumberSyntax.markOf(number);
        double value = NumberSyntax.valueOf(number);
        return Doubt.THOUSANDS.note(
                "the {} in {} could mark decimals or thousands, and as it stands the number is {}; state the decimal mark",
                nameOf(own),
                Words.quote(number),
                Words.plainText(own == symbol ? value : NumberSyntax.asThousands(value)));
    }

    /** Refuses an ambiguous number whose mark is not the decimal one, for a caller that allows no such reading. */
    void requireOneMark() throws InputException {
        Marked other = symbol() == ',' ? firstWithPoint : firstWithComma;
        Marked own = firstShowing != null ? firstShowing : symbol() == ',' ? firstWithComma : firstWithPoint;
        if (other != null && own != null) {
            throw other.refusal().apply(differentMarks(other.number(), own.number()));
        }
    }

    private static Note differentMarks(String number, String other) {
        return NoteCode.AMBIGUOUS.note(
                "{} and {} have different marks; use one decimal mark", Words.quote(number), Words.quote(other));
    }

    private static String nameOf(char mark) {
        return mark == ',' ? "comma" : "point";
    }
}
