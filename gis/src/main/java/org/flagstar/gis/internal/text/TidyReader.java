package org.flagstar.gis.internal.text;

import java.io.IOException;
import java.io.Reader;

/** Text as {@link TextDecoder} gives it, but as a stream. */
final class TidyReader extends Reader {
    private final Reader in;
    private boolean followsReturn;

    TidyReader(Reader in) {
        this.in = in;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int kept = 0;
        while (kept == 0 && length > 0) {
            int count = in.read(buffer, offset, length);
            if (count < 0) {
                return count;
            }
            for (int at = offset; at < offset + count; at++) {
                char c = buffer[at];
                if (c != TextDecoder.BYTE_ORDER_MARK && c != TextDecoder.DOS_END_OF_FILE) {
                    if (c != '\n' || !followsReturn) {
                        buffer[offset + kept++] = c == '\r' ? '\n' : c;
                    }
                    followsReturn = c == '\r';
                }
            }
        }
        return kept;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
