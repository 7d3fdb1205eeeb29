package org.flagstar.placement.internal;

import org.flagstar.placement.NoteCode;

/** The ranges that sizes and settings must lie in. Each check refuses a value, or hands it back. */
public final class Ranges {
    public static final double MIN_SIZE = 1e-15;
    public static final double MAX_SIZE = 1e15;
    public static final int MAX_COUNT = 2_000_000;
    public static final int MAX_PROVEN_COUNT = 10_000;
    /** In a range of counts. */
    public static final int MAX_RUNS = 1000;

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

    public static double reach(double distance) {
        if (!(distance > 0 && Double.isFinite(distance))) {
            throw NoteCode.OUT_OF_RANGE.refusal("the distance of reach must be above 0, not {}", distance);
        }
        return distance;
    }

    public static double share(double share) {
        if (!(share > 0 && share <= 1)) {
            throw NoteCode.OUT_OF_RANGE.refusal("the share to cover must be above 0 and at most 1, not {}", share);
        }
        return share;
    }

    /** Gives the number of counts in a range, which may start at 0 but not end there. */
    public static int runs(int from, int to) {
        whole("number of points", from, 0, MAX_COUNT);
        return whole("end of the range", to, Math.max(1, from), Math.min(MAX_COUNT, from + MAX_RUNS - 1)) - from + 1;
    }

    /** Returns a capacity, or refuses it. */
    public static double capacity(double weight) {
        if (!(weight > 0 && Double.isFinite(weight))) {
            throw NoteCode.OUT_OF_RANGE.refusal("a capacity must be a finite number above 0, not {}", weight);
        }
        return weight;
    }

    public static double minLoad(double load) {
        if (!(load >= 0 && Double.isFinite(load))) {
            throw NoteCode.OUT_OF_RANGE.refusal("a minimum load must be a finite number from 0 up, not {}", load);
        }
        return load;
    }

    public static double maxDistance(double distance) {
        if (!(distance > 0 && Double.isFinite(distance))) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "the greatest distance must be a finite number above 0, not {}", distance);
        }
        return distance;
    }
}
