package org.flagstar.gis.internal.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.file.FileFailures;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.TooLargeException;
import org.jspecify.annotations.Nullable;

/** Turns bytes into text, in the charset that an {@link Encoding} chooses. */
public final class TextDecoder {
    public static final Charset WESTERN = Charset.forName("windows-1252");
    /** Enough of a file to tell whether it is text, and of what kind. */
    public static final int HEAD_BYTES = 512;

    private static final int MAX_MEGABYTES = 500;
    private static final int MAX_BYTES = MAX_MEGABYTES * 1_000_000;

    private TextDecoder() {}

    /** Takes what messages call the file. */
    public static String read(Path file, String source) throws InputException {
        return read(file, source, Encoding.UNSTATED);
    }

    public static String read(Path file, String source, Encoding encoding) throws InputException {
        if (Files.isDirectory(file)) {
            throw new InputException(source, NoteCode.UNREADABLE.note("is a folder; expected a text file"));
        }
        try (InputStream in = Files.newInputStream(file)) {
            requireWithinLimit(Files.size(file), source);
            // The text is held as bytes and as characters at once.
            TooLargeException.requireHeap("reading " + source, 2 * Files.size(file));
            return read(in, source, encoding);
        } catch (IOException e) {
            throw FileFailures.ofReading(source, e);
        }
    }

    /** Reads a stream to its end and leaves it open. The text has {@code \n} line ends and no marks. */
    public static String read(InputStream in, String source) throws InputException {
        return read(in, source, Encoding.UNSTATED);
    }

    public static String read(InputStream in, String source, Encoding encoding) throws InputException {
        try {
            byte[] head = in.readNBytes(HEAD_BYTES);
            if (!isText(head)) {
                throw new InputException(
                        source, NoteCode.UNKNOWN_FORMAT.note("is not text in UTF-8 or UTF-16; save it as CSV"));
            }
            byte[] bytes = bytesOf(rejoin(head, in), source);
            return tidy(new String(bytes, encoding.ofPlainText(head, () -> new ByteArrayInputStream(bytes))));
        } catch (IOException e) {
            throw FileFailures.ofReading(source, e);
        }
    }

    /** A stream whose head was read, from its start again. */
    public static InputStream rejoin(byte[] head, InputStream rest) throws IOException {
        // A terminal signals its end only once, so a short input must not be read again.
        if (head.length < HEAD_BYTES) {
            return new ByteArrayInputStream(head);
        }
        PushbackInputStream whole = new PushbackInputStream(rest, HEAD_BYTES);
        whole.unread(head);
        return whole;
    }

    public static byte[] bytesOf(InputStream in, String source) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        requireWithinLimit(bytes.length, source);
        return bytes;
    }

    public static byte[] headOf(ByteSource bytes) throws IOException {
        try (InputStream in = bytes.open()) {
            return in.readNBytes(HEAD_BYTES);
        }
    }

    /**
     * JSON or XML as a stream that keeps its line ends and marks.
     *
     * @param declared the charset that the text names for itself, if any
     */
    public static Reader open(ByteSource text, Encoding encoding, @Nullable Charset declared) throws IOException {
        Charset charset = encoding.ofUnicodeText(headOf(text), text, declared);
        return new InputStreamReader(text.open(), charset);
    }

    /** A text that its format allows only in UTF-8 or UTF-16. Reading fails at bytes that do not fit. */
    public static Reader openUnicode(ByteSource text) throws IOException {
        Charset charset = Encoding.unicodeOf(headOf(text));
        return new InputStreamReader(text.open(), charset.newDecoder());
    }

    /** The start of the text, if it were in UTF-8 or UTF-16. */
    public static String startOf(byte[] head) {
        return tidy(new String(head, Encoding.unicodeOf(head)));
    }

    public static boolean isText(byte[] head) {
        return startOf(head).indexOf('\0') < 0;
    }

    /** Whether it is a byte-order mark, which joined files have in the middle too, or the end-of-file mark of DOS. */
    public static boolean isMark(char c) {
        return c == '\ufeff' || c == '\u001a';
    }

    private static String tidy(String text) {
        return text.replace("\ufeff", "")
                .replace("\u001a", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    public static void requireWithinLimit(long bytes, String source) throws InputException {
        if (bytes > MAX_BYTES) {
            throw new InputException(source, NoteCode.OVER_LIMIT.note("is over the limit of {} MB", MAX_MEGABYTES));
        }
    }
}
