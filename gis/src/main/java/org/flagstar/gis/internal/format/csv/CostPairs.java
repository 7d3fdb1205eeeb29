package org.flagstar.gis.internal.format.csv;

import java.util.List;

/**
 * The rows of a table of costs. Sites and demand are numbered in the order in which they first occur. Immutable.
 *
 * @param sites the site of each row
 * @param demand the demand of each row
 * @param costs infinite for a pair that is stated to have no way
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and tables are never compared.
public record CostPairs(
        String source,
        List<Name> siteNames,
        List<Name> demandNames,
        int[] sites,
        int[] demand,
        double[] costs,
        int[] lines) {
    /** The columns that are read unless others are named. */
    public static final List<String> USUAL_COLUMNS = List.of("site", "demand", "cost");

    /** A name, and the first line that has it. */
    public record Name(String text, int line) {}

    /** What messages call a line. */
    public String placeOf(int line) {
        return source + ", line " + line;
    }
}
