package org.flagstar.gis;

import java.io.InputStream;
import java.nio.file.Path;
import org.flagstar.gis.internal.text.TextDecoder;

/**
 * Reads text as people save it: in UTF-8, UTF-16 or Windows-1252, with any line ends. The result has {@code \n} line
 * ends and no byte-order mark. Safe to call from many threads.
 */
public final class TextFile {
    private TextFile() {}

    /** Reads a file of up to 500 MB. */
    public static String read(Path file) throws InputException {
        return TextDecoder.read(file, file.toString());
    }

    /**
     * Reads a stream to its end and leaves it open.
     *
     * @param source what messages call the stream
     */
    public static String read(InputStream in, String source) throws InputException {
        return TextDecoder.read(in, source);
    }
}
