package org.flagstar.gis;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.flagstar.gis.internal.format.PlainLines;
import org.locationtech.jts.geom.Coordinate;

/**
 * Writes points as bare {@code x,y} lines: no header, exponent or negative zero, and the same bytes everywhere.
 *
 * <pre>{@code
 * PlainPointsWriter.write(placement.points(), placement.decimals(), System.out);
 * }</pre>
 *
 * <p>Safe to call from many threads.
 */
public final class PlainPointsWriter {

    private PlainPointsWriter() {}

    /**
     * Writes each coordinate as the shortest decimal that reads back as it, padded or rounded to {@code decimals}
     * places. The stream needs no buffer; it is flushed and left open.
     *
     * @throws IllegalArgumentException if {@code decimals} is negative or a coordinate is not finite
     */
    public static void write(List<Coordinate> points, int decimals, OutputStream out) throws IOException {
        PlainLines.write(points, decimals, out);
    }
}
