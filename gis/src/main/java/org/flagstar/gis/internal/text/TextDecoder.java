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
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.file.FileFailures;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.TooLargeException;

/** Turns bytes in UTF-8, UTF-16 or Windows-1252 into text with {@code \n} line ends and no byte-order mark. */
public final class TextDecoder {
    private static final int MAX_MEGABYTES = 500;
    private static final int MAX_BYTES = MAX_MEGABYTES * 1_000_000;
    private static final int HEAD_BYTES = 512;
    public static final Charset WESTERN = Charset.forName("windows-1252");

    static final char BYTE_ORDER_MARK = '\ufeff';
    static final char DOS_END_OF_FILE = '\u001a';

    private TextDecoder() {}

    /** Takes what messages call the file. */
    public static String read(Path file, String source) throws InputException {
        if (Files.isDirectory(file)) {
            throw new InputException(NoteCode.UNREADABLE
                    .note("is a folder; expected a text file")
                    .at(source));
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

    /** Reads a stream to its end and leaves it open. */
    public static String read(InputStream in, String source) throws InputException {
        try {
            return readAll(in, source);
        } catch (IOException e) {
            throw FileFailures.ofReading(source, e);
        }
    }

    private static String readAll(InputStream in, String source) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(in, HEAD_BYTES);
        byte[] head = stream.readNBytes(HEAD_BYTES);
        Charset charset = charsetOf(head);
        if (!isText(head)) {
            throw new InputException(NoteCode.UNKNOWN_FORMAT
                    .note("is not text in UTF-8 or UTF-16; save it as CSV")
                    .at(source));
        }
        // A terminal signals its end only once, so a short input must not be read again.
        byte[] bytes = head;
        if (head.length == HEAD_BYTES) {
            stream.unread(head);
            bytes = stream.readNBytes(MAX_BYTES + 1);
        }
        requireWithinLimit(bytes.length, source);
        // Files that were joined end to end have marks in the middle too.
        return decode(bytes, charset)
                .replace(String.valueOf(BYTE_ORDER_MARK), "")
                .replace(String.valueOf(DOS_END_OF_FILE), "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** The start of the text, if it were in UTF-8 or UTF-16. */
    public static String startOf(byte[] head) throws IOException {
        StringWriter text = new StringWriter();
        new TidyReader(new StringReader(new String(head, charsetOf(head)))).transferTo(text);
        return text.toString();
    }

    /** The text of a file that starts with these bytes, as a stream. The file is read once more for its encoding. */
    public static Reader open(Path file, byte[] head, String source) throws IOException {
        requireWithinLimit(Files.size(file), source);
        Charset charset = charsetOf(head);
        boolean isLegacy = charset.equals(UTF_8) && !isUtf8(Files.newInputStream(file));
        return new TidyReader(new InputStreamReader(Files.newInputStream(file), isLegacy ? WESTERN : charset));
    }

    private static void requireWithinLimit(long bytes, String source) throws InputException {
        if (bytes > MAX_BYTES) {
            throw new InputException(NoteCode.OVER_LIMIT
                    .note("is over the limit of {} MB", MAX_MEGABYTES)
                    .at(source));
        }
    }

    public static boolean isText(byte[] head) {
        return new String(head, charsetOf(head)).indexOf('\0') < 0;
    }

    /** UTF-16 shows in its mark or, without one, in the zero half of a first character from ASCII. */
    private static Charset charsetOf(byte[] head) {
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

    private static String decode(byte[] bytes, Charset charset) throws IOException {
        String text = new String(bytes, charset);
        boolean isLegacy =
                charset.equals(UTF_8) && text.indexOf('\ufffd') >= 0 && !isUtf8(new ByteArrayInputStream(bytes));
        return isLegacy ? new String(bytes, WESTERN) : text;
    }

    private static boolean isUtf8(InputStream bytes) throws IOException {
        try (Reader strict = new InputStreamReader(bytes, UTF_8.newDecoder())) {
            strict.transferTo(Writer.nullWriter());
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}
