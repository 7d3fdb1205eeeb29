package org.flagstar.gis.internal.format.shapefile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Encoding;
import org.flagstar.gis.internal.text.ForeignScript;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the text of a .dbf file. The charset is the one that the user names, or that of the .cpg file, or that of the
 * language byte in the header. Without any, each value is UTF-8 if it is valid as such, and otherwise Windows-1252.
 */
final class DbfText {
    private final ReadRequest request;
    private final CharsetDecoder utf8 = UTF_8.newDecoder();
    private @Nullable Charset charset;
    private final ForeignScript script = new ForeignScript();
    private boolean hasGuessed;

    private DbfText(@Nullable Charset charset, ReadRequest request) {
        this.charset = charset;
        this.request = request;
    }

    static DbfText of(byte @Nullable [] cpg, ReadRequest request) {
        String name = cpg == null
                ? ""
                : new String(cpg, ISO_8859_1).replaceAll("[^ -~]", "").strip();
        Charset charset = name.isEmpty() ? null : named(name);
        if (request.charset() != null) {
            // The user names one charset for all of a job's files, so it does not override a .cpg file that says UTF-8.
            return new DbfText(UTF_8.equals(charset) ? UTF_8 : request.charset(), request);
        }
        if (charset == null && !name.isEmpty()) {
            request.note(NoteCode.ENCODING.note(
                    "its .cpg file is ignored, as {} is not a known encoding; mend it, or name the encoding",
                    Words.quote(name)));
        }
        return new DbfText(charset, request);
    }

    void useLanguage(int language) {
        if (charset == null) {
            int page = codePage(language);
            charset = page == 0 ? null : named(Integer.toString(page));
        }
    }

    /** The text of a field, less its padding. */
    String decode(byte[] bytes, int start, int width) {
        int length = 0;
        boolean isAscii = true;
        while (length < width && bytes[start + length] != 0) {
            isAscii &= bytes[start + length++] > 0;
        }
        if (isAscii) {
            return new String(bytes, start, length, ISO_8859_1).strip();
        }
        if (charset != null && !charset.equals(UTF_8)) {
            return new String(bytes, start, length, charset).strip();
        }
        // Writers cut text to the field's width, even within a character. That is allowed if UTF-8 is stated.
        CharBuffer text = CharBuffer.allocate(length);
        if (utf8.reset()
                .decode(ByteBuffer.wrap(bytes, start, length), text, charset == null)
                .isError()) {
            Charset stated = request.charset();
            hasGuessed = stated == null || stated.equals(UTF_8);
            for (int at = 0; stated == null && at <= length; at++) {
                script.add(at < length ? bytes[start + at] : 0);
            }
            return new String(bytes, start, length, hasGuessed ? Encoding.WINDOWS_1252 : Objects.requireNonNull(stated))
                    .strip();
        }
        return text.flip().toString().strip();
    }

    void reportGuess() throws InputException {
        script.requireNone(request.source());
        if (hasGuessed) {

            request.note(NoteCode.ENCODING.note("attributes that are not UTF-8 were read as Windows-1252;"
                    + " if they look wrong, add a .cpg file, or name their encoding"));
        }
    }

    /** ESRI writes {@code 1252}, {@code ANSI 1252}, {@code OEM 866} and {@code 88591}; others, a standard name. */
    private static @Nullable Charset named(String name) {
        String page = name.toUpperCase(Locale.ROOT).replaceFirst("^(ANSI|OEM|CP|WINDOWS|ISO)[ _-]*", "");
        List<String> candidates = List.of("windows-" + page, "cp" + page, name, name.replace(' ', '-'));
        if (page.equals("65001")) {
            return UTF_8;
        } else if (page.startsWith("8859")) {
            candidates = List.of("ISO-8859-" + page.substring(4).replaceAll("\\D", ""));
        } else if (page.equals("SJIS")) {
            candidates = List.of("windows-932");
        }
        return candidates.stream()
                .filter(candidate -> candidate.matches("[A-Za-z0-9][\\w.:+-]*") && Charset.isSupported(candidate))
                .map(Charset::forName)
                .findFirst()
                .orElse(null);
    }

    /**
     * The code page for a language byte. It is 0 where the byte tells nothing, as with 0x57, "the system's own", which
     * programs write whatever they use.
     */
    private static int codePage(int language) {
        return switch (language) {
            case 0x01, 0x09, 0x0B, 0x0D, 0x0F, 0x11, 0x15, 0x18, 0x19, 0x1B -> 437;
            case 0x02, 0x0A, 0x0E, 0x10, 0x12, 0x14, 0x16, 0x1A, 0x1D, 0x25, 0x37 -> 850;
            case 0x03, 0x58, 0x59 -> 1252;
            case 0x08, 0x17, 0x66 -> 865;
            case 0x13, 0x7B -> 932;
            case 0x1C, 0x6C -> 863;
            case 0x1F, 0x22, 0x23, 0x40, 0x64, 0x87 -> 852;
            case 0x24 -> 860;
            case 0x26, 0x65 -> 866;
            case 0x4D, 0x7A -> 936;
            case 0x4E, 0x79 -> 949;
            case 0x4F, 0x78 -> 950;
            case 0x50, 0x7C -> 874;
            case 0x67 -> 861;
            case 0x6A, 0x86 -> 737;
            case 0x6B, 0x88 -> 857;
            case 0x7D -> 1255;
            case 0x7E -> 1256;
            case 0xC8 -> 1250;
            case 0xC9 -> 1251;
            case 0xCA -> 1254;
            case 0xCB -> 1253;
            case 0xCC -> 1257;
            default -> 0;
        };
    }
}
