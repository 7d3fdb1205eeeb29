package org.flagstar.placement.internal;

import org.flagstar.placement.NoteCode;

/**
 * The limits on sizes and settings. Each method returns the value that it is given, or refuses it if it is out of
 * range.
 */
public final class Ranges {
    /**
     * The least extent of a region. With {@link #MAX_SIZE}, it keeps powers of lengths far from underflow and overflow.
     */
    public static final double MIN_SIZE = 1e-15;

    public static final double MAX_SIZE = 1e15;
    public static final int MAX_COUNT = 2_000_000;
    public static final int MAX_PROVEN_COUNT = 10_000;
    /** The most counts in one range. */
    public static final int MAX_RUNS = 1000;

    public static final double MAX_EFFORT = 10_000;
    public static final int MAX_THREADS = 1024;
    public static final int MAX_DECIMALS = 40;

    /** The most sites that demand may need within reach. */
    public static final int MAX_COVER_TIMES = 100;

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

    /** Checks a coverage radius. */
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

    /** Returns how many counts the range from one number to another has. It may start at 0, but not end there. */
    public static int runs(int from, int to) {
        whole("number of points", from, 0, MAX_COUNT);
        return whole("end of the range", to, Math.max(1, from), Math.min(MAX_COUNT, from + MAX_RUNS - 1)) - from + 1;
    }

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

    public static int coverTimes(int times) {
        return whole("number of sites that cover demand", times, 1, MAX_COVER_TIMES);
    }

    public static double spacing(double distance) {
        if (!(distance >= 0 && Double.isFinite(distance))) {
            throw NoteCode.OUT_OF_RANGE.refusal("the spacing must be a finite number from 0 up, not {}", distance);
        }
        return distance;
    }
}
