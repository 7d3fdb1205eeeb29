package org.flagstar.gis.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Chooses the charset of a text, and says so where that is a guess or some bytes do not fit.
 *
 * @param stated what the user says, if anything
 */
public record Encoding(@Nullable Charset stated, Consumer<Note> notes) {
    /** For a text whose letters do not matter, such as a .prj file. */
    public static final Encoding UNSTATED = new Encoding(null, note -> {});

    private static final int SAMPLE_BYTES = 1 << 16;
    private static final int LONGEST_WORD = 256;
    /** Other scripts have such runs in every word. Latin has not, and the detector often mistakes a few of its accents. */
    private static final Pattern OTHER_SCRIPT = Pattern.compile("[\\x80-\\xff]{3}");

    /** For a format with no encoding of its own. Only a byte-order mark outranks what the user states. */
    Charset ofPlainText(byte[] head, ByteSource text) throws IOException {
        Charset unicode = unicodeOf(head);
        if (stated == null || !unicode.equals(UTF_8) || new String(head, UTF_8).startsWith("\ufeff")) {
            return ofUnicodeText(head, text, null);
        }
        if (!stated.equals(UTF_8) && fits(text, UTF_8) && wordsBeyondAscii(text).length > 0) {
            notes.accept(NoteCode.ENCODING.note(
                    "was read as {}, but seems to be UTF-8; if its text looks wrong, name that", stated));
            return stated;
        }
        return checked(stated, text);
    }

    /** For a format that is in Unicode as a rule. Other encodings count only where it is not. */
    Charset ofUnicodeText(byte[] head, ByteSource text, @Nullable Charset declared) throws IOException {
        Charset unicode = unicodeOf(head);
        if (!unicode.equals(UTF_8)) {
            return checked(unicode, text);
        }
        if (fits(text, UTF_8)) {
            return UTF_8;
        }
        Charset known = stated != null ? stated : declared;
        if (known != null) {
            return checked(known, text);
        }
        Charset guess = guess(wordsBeyondAscii(text));
        if (guess.equals(UTF_8)) {
            return checked(guess, text);
        }
        notes.accept(NoteCode.ENCODING.note(
                "is not UTF-8, and was read as {}; if its text looks wrong, name its encoding", guess));
        return guess;
    }

    /** UTF-16 shows in its mark or, without one, in the zero half of a first character from ASCII. */
    static Charset unicodeOf(byte[] head) {
        if (head.length < 2) {
            return UTF_8;
        }
        int first = Byte.toUnsignedInt(head[0]);
        int second = Byte.toUnsignedInt(head[1]);
        if ((first == 0xFF && second == 0xFE) || second == 0) {
            return StandardCharsets.UTF_16LE;
        }
        return (first == 0xFE && second == 0xFF) || first == 0 ? StandardCharsets.UTF_16BE : UTF_8;
    }

    private Charset checked(Charset charset, ByteSource text) throws IOException {
        if (!fits(text, charset)) {
            notes.accept(NoteCode.ENCODING.note(
                    "was read as {}, and some bytes that do not fit became U+FFFD; mend them, or name another encoding",
                    charset));
        }
        return charset;
    }

    private static boolean fits(ByteSource text, Charset charset) throws IOException {
        try (Reader strict = new InputStreamReader(text.open(), charset.newDecoder())) {
            strict.transferTo(Writer.nullWriter());
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    private static Charset guess(byte[] words) {
        String asUtf8 = new String(words, UTF_8);
        long stray = asUtf8.chars().filter(c -> c == '\ufffd').count();
        if (asUtf8.chars().filter(c -> c > 0x7F).count() >= 2 * stray) {
            return UTF_8;
        }
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(words);
        detector.dataEnd();
        String name = detector.getDetectedCharset();
        if (name == null || !OTHER_SCRIPT.matcher(new String(words, ISO_8859_1)).find()) {
            return TextDecoder.WESTERN;
        }
        // It differs from Windows-1251 in little but its capitals, which the detector ignores, and is far rarer.
        String usual = name.equals("MACCYRILLIC") ? "windows-1251" : name;
        return Charset.isSupported(usual) ? Charset.forName(usual) : TextDecoder.WESTERN;
    }

    /** The first words that are not ASCII. In a table of numbers they are too thinly spread for the detector. */
    private static byte[] wordsBeyondAscii(ByteSource text) throws IOException {
        ByteArrayOutputStream words = new ByteArrayOutputStream();
        ByteArrayOutputStream word = new ByteArrayOutputStream();
        boolean isAscii = true;
        try (InputStream in = new BufferedInputStream(text.open())) {
            for (int next = 0; next >= 0 && words.size() < SAMPLE_BYTES; ) {
                next = in.read();
                if (next >= '@' && word.size() < (isAscii && next < 0x80 ? LONGEST_WORD : SAMPLE_BYTES)) {
                    word.write(next);
                    isAscii &= next < 0x80;
                } else {
                    if (!isAscii) {
                        word.writeTo(words);
                        words.write(' ');
                    }
                    word.reset();
                    isAscii = true;
                }
            }
        }
        return words.toByteArray();
    }
}
