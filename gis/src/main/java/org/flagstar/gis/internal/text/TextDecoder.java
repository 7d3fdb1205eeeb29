package org.flagstar.gis.internal.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.file.FileFailures;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.TooLargeException;

/**
 * Turns bytes in UTF-8, UTF-16 or Windows-1252 into text, with the JDK's decoders. No detector chooses between them, as
 * juniversalchardet misses UTF-16 without a mark and some short files in Windows-1252.
 */
public final class TextDecoder {
    public static final Charset WESTERN = Charset.forName("windows-1252");
    /** Enough of a file to tell whether it is text, and of what kind. */
    public static final int HEAD_BYTES = 512;

    private static final int MAX_MEGABYTES = 500;
    private static final int MAX_BYTES = MAX_MEGABYTES * 1_000_000;

    private TextDecoder() {}

    /** Takes what messages call the file. */
    public static String read(Path file, String source) throws InputException {
        if (Files.isDirectory(file)) {
            throw new InputException(source, NoteCode.UNREADABLE.note("is a folder; expected a text file"));
        }
        try (InputStream in = Files.newInputStream(file)) {
            requireWithinLimit(Files.size(file), source);
            // The text is held as bytes and as characters at once.
            TooLargeException.requireHeap("reading " + source, 2 * Files.size(file));
            return read(in, source);
        } catch (IOException e) {
            throw FileFailures.ofReading(source, e);
        }
    }

    /** Reads a stream to its end and leaves it open. The text has {@code \n} line ends and no marks. */
    public static String read(InputStream in, String source) throws InputException {
        try {
            byte[] bytes = in.readNBytes(HEAD_BYTES);
            if (!isText(bytes)) {
                throw new InputException(
                        source, NoteCode.UNKNOWN_FORMAT.note("is not text in UTF-8 or UTF-16; save it as CSV"));
            }
            // A terminal signals its end only once, so a short input must not be read again.
            if (bytes.length == HEAD_BYTES) {
                PushbackInputStream whole = new PushbackInputStream(in, HEAD_BYTES);
                whole.unread(bytes);
                bytes = whole.readNBytes(MAX_BYTES + 1);
            }
            requireWithinLimit(bytes.length, source);
            return tidy(new String(bytes, charsetOf(bytes, new ByteArrayInputStream(bytes))));
        } catch (IOException e) {
            throw FileFailures.ofReading(source, e);
        }
    }

    /** A file that starts with these bytes, as a stream that keeps its line ends and marks. */
    public static Reader open(Path file, byte[] head, String source) throws IOException {
        requireWithinLimit(Files.size(file), source);
        Charset charset = charsetOf(head, Files.newInputStream(file));
        return new InputStreamReader(Files.newInputStream(file), charset);
    }

    /** The start of the text, if it were in UTF-8 or UTF-16. */
    public static String startOf(byte[] head) {
        return tidy(new String(head, unicodeOf(head)));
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

    private static void requireWithinLimit(long bytes, String source) throws InputException {
        if (bytes > MAX_BYTES) {
            throw new InputException(source, NoteCode.OVER_LIMIT.note("is over the limit of {} MB", MAX_MEGABYTES));
        }
    }

    /** Whatever is neither UTF-16 nor valid UTF-8 is taken for Windows-1252. Closes the stream. */
    private static Charset charsetOf(byte[] head, InputStream whole) throws IOException {
        Charset unicode = unicodeOf(head);
        try (Reader strict = new InputStreamReader(whole, unicode.newDecoder())) {
            strict.transferTo(Writer.nullWriter());
            return unicode;
        } catch (CharacterCodingException e) {
            return unicode.equals(UTF_8) ? WESTERN : unicode;
        }
    }

    /** UTF-16 shows in its mark or, without one, in the zero half of a first character from ASCII. */
    private static Charset unicodeOf(byte[] head) {
        if (head.length < 2) {
            return UTF_8;
        }
        int first = Byte.toUnsignedInt(head[0]);
        int second = Byte.toUnsignedInt(head[1]);
        if ((first == 0xFF && second == 0xFE) || second == 0) {
            return UTF_16LE;
        }
        return (first == 0xFE && second == 0xFF) || first == 0 ? UTF_16BE : UTF_8;
    }
}
