package org.flagstar.gis.internal.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.flagstar.gis.internal.text.FixedDecimals;
import org.locationtech.jts.geom.Coordinate;

/** Writes points as bare {@code x,y} lines. The commonest command ends here, so it loads next to nothing. */
public final class PlainLines {
    private static final int CHUNK_LENGTH = 1 << 16;

    private PlainLines() {}

    /** The stream needs no buffer; it is flushed and left open. */
    public static void write(List<Coordinate> points, int decimals, OutputStream out) throws IOException {
        FixedDecimals format = new FixedDecimals(decimals);
        StringBuilder chunk = new StringBuilder();
        for (Coordinate point : points) {
            format.append(point.x, chunk);
            chunk.append(',');
            format.append(point.y, chunk);
            chunk.append('\n');
            if (chunk.length() >= CHUNK_LENGTH) {
                drain(chunk, out);
            }
        }
        drain(chunk, out);
        out.flush();
    }

    /** Writes names in place of points, in UTF-8. */
    public static void writeNames(List<String> names, OutputStream out) throws IOException {
        out.write((names.isEmpty() ? "" : String.join("\n", names) + "\n").getBytes(UTF_8));
        out.flush();
    }

    private static void drain(StringBuilder chunk, OutputStream out) throws IOException {
        out.write(chunk.toString().getBytes(US_ASCII));
        chunk.setLength(0);
    }
}
