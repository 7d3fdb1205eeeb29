package org.flagstar.drawing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import java.util.zip.CRC32;
import org.flagstar.placement.NoteCode;

/**
 * What a PNG or JPEG file says of its pixels, and the JDK's decoders do not act on.
 *
 * @param orientation Exif's code, where 1 is upright
 * @param inks how a JPEG stores its colours, if they are a printer's
 */
record ImageHeader(boolean isPng, int orientation, Inks inks) {
    enum Inks {
        NONE,
        CMYK,
        /** As Adobe's programs write it, with 255 for no ink. */
        INVERTED_CMYK,
        /** The same, with the three colours as a luma and two chromas. */
        YCCK
    }

    private static final int START_OF_SCAN = 0xDA;
    private static final int EXIF_MARKER = 0xE1;
    private static final int ADOBE_MARKER = 0xEE;
    private static final Set<Integer> FRAME_MARKERS = Set.of(0xC0, 0xC1, 0xC2, 0xC9, 0xCA);
    private static final short ORIENTATION_TAG = 0x112;

    static ImageHeader of(byte[] file) {
        if (has(file, 0, "\u0089PNG\r\n\u001a\n")) {
            return ofPng(file);
        }
        if (has(file, 0, "\u00ff\u00d8\u00ff")) {
            return ofJpeg(file);
        }
        if (file.length == 0) {
            throw NoteCode.EMPTY.refusal("is empty; expected a PNG or JPEG image");
        }
        String kind = has(file, 0, "GIF8")
                ? "a GIF image"
                : has(file, 8, "WEBP")
                        ? "a WebP image"
                        : has(file, 4, "ftyp")
                                ? "a HEIC or AVIF image, or a film"
                                : has(file, 0, "II*") || has(file, 0, "MM\0*") ? "a TIFF image" : null;
        throw kind == null
                ? NoteCode.UNKNOWN_FORMAT.refusal("is not a PNG or JPEG image")
                : NoteCode.UNKNOWN_FORMAT.refusal("is {}; save it as PNG or JPEG", kind);
    }

    /** A chunk is a length, a name, the data and a check, which the JDK does not make. */
    private static ImageHeader ofPng(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int orientation = 1;
        for (int at = 8; !has(file, at + 4, "IEND") && at < file.length; ) {
            int length = at + 12 > file.length ? -1 : bytes.getInt(at);
            if (length < 0 || length > file.length - at - 12) {
                throw ImageDecoder.cutOff();
            }
            CRC32 check = new CRC32();
            check.update(file, at + 4, length + 4);
            if (Character.isUpperCase(file[at + 4]) && (int) check.getValue() != bytes.getInt(at + 8 + length)) {
                throw NoteCode.MALFORMED.refusal("is a damaged PNG image: a checksum is wrong");
            }
            if (has(file, at + 4, "eXIf")) {
                orientation = orientationIn(bytes.slice(at + 8, length));
            }
            at += length + 12;
        }
        return new ImageHeader(true, orientation, Inks.NONE);
    }

    /** A segment is 0xFF, a marker, a length that counts itself, and the data. */
    private static ImageHeader ofJpeg(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int orientation = 1;
        Inks inks = Inks.CMYK;
        int components = 0;
        for (int at = 2;
                at + 4 <= file.length && file[at] == -1 && Byte.toUnsignedInt(file[at + 1]) != START_OF_SCAN; ) {
            int marker = Byte.toUnsignedInt(file[at + 1]);
            if (marker == 0xFF) {
                at++;
                continue;
            }
            int length = bytes.getChar(at + 2);
            if (at + 2 + length > file.length) {
                throw ImageDecoder.cutOff();
            }
            if (marker == EXIF_MARKER && length > 8 && has(file, at + 4, "Exif\0")) {
                orientation = orientationIn(bytes.slice(at + 10, length - 8));
            } else if (marker == ADOBE_MARKER && length >= 14 && has(file, at + 4, "Adobe")) {
                inks = file[at + 15] == 0 ? Inks.INVERTED_CMYK : Inks.YCCK;
            } else if (FRAME_MARKERS.contains(marker) && length >= 8) {
                components = file[at + 9];
            }
            at += 2 + length;
        }
        return new ImageHeader(false, orientation, components == 4 ? inks : Inks.NONE);
    }

    /** Exif data are a small TIFF. As in viewers, an image whose Exif data are damaged is upright. */
    private static int orientationIn(ByteBuffer exif) {
        if (exif.limit() < 8) {
            return 1;
        }
        exif.order(exif.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = exif.getInt(4);
        int entries = directory < 0 || directory > exif.limit() - 2 ? 0 : exif.getChar(directory);
        for (int entry = 0, at = directory + 2; entry < entries && at + 12 <= exif.limit(); entry++, at += 12) {
            if (exif.getShort(at) == ORIENTATION_TAG) {
                return exif.getChar(at + 8);
            }
        }
        return 1;
    }

    private static boolean has(byte[] file, int at, String text) {
        return at + text.length() <= file.length && new String(file, at, text.length(), ISO_8859_1).equals(text);
    }
}
