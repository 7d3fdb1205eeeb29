package org.flagstar.gis.internal.format.geojson;

import java.io.IOException;
import java.io.Reader;

/** Counts the characters on their way to the parser, and blanks the separators of a JSON text sequence (RFC 7464). */
final class JsonText extends Reader {
    private static final char RECORD_SEPARATOR = '\u001e';

    private final Reader in;
    private long count;

    JsonText(Reader in) {
        this.in = in;
    }

    long count() {
        return count;
    }

    /** May use up a character. */
    boolean endsAt(long offset) throws IOException {
        return offset >= count && in.read() < 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int read = in.read(buffer, offset, length);
        for (int at = offset; at < offset + read; at++) {
            buffer[at] = buffer[at] == RECORD_SEPARATOR ? ' ' : buffer[at];
            count++;
        }
        return read;
    }

    /** Whoever opened the text closes it. */
    @Override
    public void close() {}
}
