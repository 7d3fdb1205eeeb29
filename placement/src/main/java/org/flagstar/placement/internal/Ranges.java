package org.flagstar.placement.internal;

import org.flagstar.placement.NoteCode;

/** The ranges that sizes and settings must lie in. Each check refuses a value, or hands it back. */
public final class Ranges {
    public static final double MIN_SIZE = 1e-15;
    public static final double MAX_SIZE = 1e15;
    public static final int MAX_COUNT = 2_000_000;
    public static final int MAX_PROVEN_COUNT = 10_000;
    public static final double MAX_EFFORT = 10_000;
    public static final int MAX_THREADS = 1024;
    public static final int MAX_DECIMALS = 40;

    private Ranges() {}

    public static double size(String name, double size) {
        if (!(size >= MIN_SIZE && size <= MAX_SIZE)) {
            throw NoteCode.OUT_OF_RANGE.refusal("the {} must be from 1e-15 to 1e15, not {}", name, size);
        }
        return size;
    }

    public static int decimals(int decimals) {
        return whole("number of decimals", decimals, 0, MAX_DECIMALS);
    }

    public static int whole(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw NoteCode.OUT_OF_RANGE.refusal("the {} must be from {} to {}, not {}", name, least, most, value);
        }
        return value;
    }
}
