package org.flagstar.gis.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Chooses the charset in which a file's bytes are read, and passes on a note wherever that choice is in doubt.
 *
 * <p>A byte-order mark decides, then the charset that the user states. Any other text is UTF-8 if it is valid as such,
 * and otherwise Windows-1252, which Excel writes in Western locales. {@link UniversalDetector} is used only for the
 * byte-order mark, because its statistical guess misreads short tables in those two charsets: it takes "Mön" in UTF-8
 * for Thai, and "Größe" in Windows-1252 for Greek.
 *
 * @param stated the charset that the user names, or null
 * @param source the name under which a text in a {@link ForeignScript} is refused; null to read it all the same
 * @param notes receives the notes
 */
public record Encoding(@Nullable Charset stated, @Nullable String source, Consumer<Note> notes) {
    /** For a text whose letters do not matter, such as a .prj file. It gives no notes. */
    public static final Encoding UNSTATED = new Encoding(null, null, note -> {});

    public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    private static final int BLOCK_BYTES = 1 << 16;

    /** For reading a file a second time, which must not repeat its notes. */
    public Encoding withoutNotes() {
        return new Encoding(stated, source, note -> {});
    }

    /** Chooses for a format that has no encoding of its own, such as CSV. */
    Charset ofPlainText(byte[] head, ByteSource text) throws IOException {
        if (stated == null || markedIn(head) != null) {
            return ofUnicodeFormat(head, text, null);
        }
        if (!stated.equals(UTF_8) && isValid(text, UTF_8) && !isValid(text, US_ASCII)) {
            notes.accept(NoteCode.ENCODING.note(
                    "was read as {}, but seems to be UTF-8; if its text looks wrong, name that", stated));
            return stated;
        }
        return validated(stated, text);
    }

    /**
     * Chooses for JSON or XML. The user states one charset for all of a job's files, so here it counts only for a text
     * that is not valid UTF-8.
     *
     * @param declared the charset that the text names for itself, or null
     */
    Charset ofUnicodeFormat(byte[] head, ByteSource text, @Nullable Charset declared) throws IOException {
        Charset ofHead = ofHead(head);
        if (markedIn(head) != null || !ofHead.equals(UTF_8)) {
            return validated(ofHead, text);
        }
        if (isValid(text, UTF_8)) {
            return UTF_8;
        }
        Charset named = stated != null ? stated : declared;
        if (named != null) {
            return validated(named, text);
        }
        if (source != null) {
            requireWestern(text, source);
        }
        notes.accept(NoteCode.ENCODING.note(
                "is not UTF-8, and was read as {}; if its text looks wrong, name its encoding", WINDOWS_1252));
        return WINDOWS_1252;
    }

    /**
     * Chooses for the first bytes of a file, whose ASCII characters tell its format. UTF-8 reads those rightly, unless
     * the file is in UTF-16 or UTF-32, which give them zero bytes.
     */
    Charset ofHead(byte[] head) {
        Charset marked = markedIn(head);
        if (marked != null) {
            return marked;
        }
        return stated != null && new String(head, US_ASCII).indexOf('\0') >= 0 ? stated : UTF_8;
    }

    private static void requireWestern(ByteSource text, String source) throws IOException {
        ForeignScript script = new ForeignScript();
        try (InputStream in = text.open()) {
            byte[] block = new byte[BLOCK_BYTES];
            for (int count = in.read(block); count > 0; count = in.read(block)) {
                for (int at = 0; at < count; at++) {
                    script.add(block[at]);
                }
            }
        }
        script.requireNone(source);
    }

    private static @Nullable Charset markedIn(byte[] head) {
        String name = UniversalDetector.detectCharsetFromBOM(head);
        return name != null && Charset.isSupported(name) ? Charset.forName(name) : null;
    }

    /** Returns the charset, after a note if the text has bytes that are invalid in it. */
    private Charset validated(Charset charset, ByteSource text) throws IOException {
        if (!isValid(text, charset)) {
            notes.accept(NoteCode.ENCODING.note(
                    "was read as {}, and some bytes that do not fit became U+FFFD; mend them, or name another encoding",
                    charset));
        }
        return charset;
    }

    private static boolean isValid(ByteSource text, Charset charset) throws IOException {
        try (Reader strict = new InputStreamReader(text.open(), charset.newDecoder())) {
            strict.transferTo(Writer.nullWriter());
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}
