package org.flagstar.gis;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.flagstar.gis.internal.file.AtomicFile;

/**
 * Writes a file whole or not at all: under another name in the same folder, and then renamed.
 *
 * <pre>{@code
 * OutputFile.write(Path.of("points.csv"), out -> PlainPointsWriter.write(points, 6, out));
 * }</pre>
 *
 * <p>A file that is replaced keeps its permissions, and a symbolic link to it stays a link. Safe to call from many
 * threads.
 */
public final class OutputFile {
    private OutputFile() {}

    /** What goes into the file. */
    @FunctionalInterface
    public interface Content {
        /** The stream is buffered, and is closed afterwards. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** If this throws, whatever was at the path is still there, unchanged. */
    public static void write(Path file, Content content) throws OutputException {
        AtomicFile.write(file, content::writeTo);
    }
}
