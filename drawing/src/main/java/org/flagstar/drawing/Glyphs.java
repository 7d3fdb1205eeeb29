package org.flagstar.drawing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The widths and outlines of Latin, Greek and Cyrillic letters, at a size of 1. Any other is a question mark, and as wide as any. */
final class Glyphs {
    private static final double UNITS_PER_EM = 1000;
    private static final int ADVANCE = 1;
    private static final int PATH = 2;

    /** By each character's code, the words of its line in the resource. */
    private static final Map<Integer, String[]> LINES = read();

    private Glyphs() {}

    static double width(String text) {
        double width = 0;
        for (int i = 0; i < text.length(); i++) {
            width += has(text.charAt(i)) ? number(lineOf(text.charAt(i)), ADVANCE) : 1;
        }
        return width;
    }

    static boolean has(int character) {
        return LINES.containsKey(character);
    }

    /** A text that is cut short to fit a width. */
    static String fitted(String text, double width) {
        String kept = text;
        while (width(kept) > width && kept.length() > 1) {
            kept = kept.substring(0, kept.offsetByCodePoints(kept.length(), -2)) + "\u2026";
        }
        return kept;
    }

    /** With y running down. */
    static Path2D outline(String text) {
        Path2D pen = new Path2D.Double(Path2D.WIND_NON_ZERO);
        double left = 0;
        for (int i = 0; i < text.length(); i++) {
            String[] words = lineOf(text.charAt(i));
            for (int at = PATH; at < words.length; at++) {
                switch (words[at]) {
                    case "M" -> pen.moveTo(left + number(words, at + 1), number(words, at + 2));
                    case "L" -> curve(words, at + 1, at + 1, left, pen);
                    case "Q" -> curve(words, at + 1, at + 3, left, pen);
                    default -> {}
                }
            }
            left += number(words, ADVANCE);
        }
        return pen;
    }

    private static void curve(String[] words, int control, int end, double left, Path2D pen) {
        pen.quadTo(
                left + number(words, control),
                number(words, control + 1),
                left + number(words, end),
                number(words, end + 1));
    }

    private static String[] lineOf(char character) {
        return LINES.getOrDefault((int) character, Objects.requireNonNull(LINES.get((int) '?')));
    }

    private static double number(String[] words, int at) {
        return Integer.parseInt(words[at]) / UNITS_PER_EM;
    }

    private static Map<Integer, String[]> read() {
        try (InputStream in = Objects.requireNonNull(Glyphs.class.getResourceAsStream("glyphs.txt"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(" ", -1))
                    .collect(Collectors.toMap(words -> Integer.parseInt(words[0]), words -> words));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
