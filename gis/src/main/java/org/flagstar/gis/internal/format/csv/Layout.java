package org.flagstar.gis.internal.format.csv;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a text is laid out as a table.
 *
 * @param width the number of columns
 * @param title the lines above the table, other than comments
 * @param bodyLine the number of the first line below the title and the header
 */
record Layout(
        Separator separator,
        int width,
        List<Line> title,
        @Nullable Row header,
        int bodyLine) {}
