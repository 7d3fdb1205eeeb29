package org.flagstar.gis.internal.format.csv;

import java.util.List;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;

/**
 * The pairs of a site and a demand in a table of costs, whether it has a row or a cell for each. Immutable.
 *
 * @param source the table's name in messages
 * @param lineNoun what messages call a line: "line" or, in a sheet, "row"
 * @param costs each pair's cost, which is infinite if the table leaves it empty
 * @param lines the line in which each pair starts
 * @param markDoubt the doubt that a job must raise if the costs could be read with either decimal mark
 */
public record CostPairs(
        String source,
        String lineNoun,
        Shape shape,
        Side sites,
        Side demand,
        double[] costs,
        int[] lines,
        @Nullable Note markDoubt) {
    /** The {@linkplain Side#title title} of a matrix's rows. */
    public static final String ROWS = "its rows";

    /** How a table tells its sites from its demand. */
    public enum Shape {
        /** It says which is which. */
        STATED,
        /** It has a column of origins, which are taken for the demand, and one of destinations. */
        TRIPS,
        /** It is a matrix whose corner says what the rows are. */
        LABELLED,
        /** It is any other matrix. */
        MATRIX
    }

    /**
     * A name, and the first line that has it with its attributes.
     *
     * @param values its text in each of its side's {@linkplain Side#attributes attributes}; empty where it has none
     */
    public record Name(String text, int line, List<String> values) {}

    /**
     * The sites or the demand, numbered from 0 in the order in which they first occur.
     *
     * @param title where the names stand, as in "its rows"
     * @param numbers the number of each pair's name
     * @param attributes the columns that were read for each name, such as its weight
     * @param cells where those stand; null if there are none
     * @param conflict the refusal if this side is the demand, as one of its names has two values of an attribute
     * @param unlessJoined the refusal if no file confirms the names, as they do not look like those of places
     */
    public record Side(
            String title,
            List<Name> names,
            int[] numbers,
            List<String> attributes,
            @Nullable Cells cells,
            @Nullable Note conflict,
            @Nullable Note unlessJoined) {
        public List<String> texts() {
            return names.stream().map(Name::text).toList();
        }

        public Side with(List<Name> otherNames, int[] otherNumbers) {
            return new Side(title, otherNames, otherNumbers, attributes, cells, conflict, unlessJoined);
        }
    }

    /**
     * The table that a side's attributes were read from.
     *
     * @param columns that of the names, and then that of each attribute
     */
    public record Cells(Table table, List<Integer> columns) {}

    /** The same table with its sites as the demand, and its demand as the sites. */
    public CostPairs transposed() {
        return new CostPairs(source, lineNoun, shape, demand, sites, costs, lines, markDoubt);
    }

    /** Names a line in a message. */
    public String placeOf(int line) {
        return source + ", " + lineNoun + " " + line;
    }
}
