package org.flagstar.gis.internal.format.csv;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A table as text with {@code \n} line ends.
 *
 * @param source what messages call it
 * @param sheetRows gives the row for a line, if the text was made from a spreadsheet's cells
 */
public record TableText(
        String text, String source, @Nullable IntUnaryOperator sheetRows) {
    /** What messages call a line. */
    String placeOf(int line) {
        return source + (sheetRows == null ? ", line " + line : ", row " + sheetRows.applyAsInt(line));
    }

    String placeOf(int first, int last) {
        if (first == last) {
            return placeOf(first);
        }
        return sheetRows == null
                ? source + ", lines " + first + " to " + last
                : source + ", rows " + sheetRows.applyAsInt(first) + " to " + sheetRows.applyAsInt(last);
    }
}
