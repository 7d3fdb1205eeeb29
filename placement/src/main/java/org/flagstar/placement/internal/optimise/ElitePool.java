package org.flagstar.placement.internal.optimise;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The best distinct local minima so far, and the choice of which to perturb next. A minimum's claim falls with its distance
 * from the best and with the perturbations already spent on it, so the search digs deepest where it is lowest, yet never only
 * there.
 */
final class ElitePool {
    private static final int CAPACITY = 64;

    /** Minima closer than this many grains are taken for the same one, or its mirror image. */
    private static final double SAME = 2e-3;

    /** Counted as spent on every new entry, so that its first perturbations do not outweigh its value. */
    private static final int HEAD_START = 4;

    /** How many times weaker the claim of a minimum is once a perturbation has led to a better one. */
    private static final int SUPERSEDED = 4;

    private final double grain;
    private final List<Entry> entries = new ArrayList<>();

    static final class Entry {
        private LocalMinimum minimum;
        private int perturbations;
        private boolean superseded;

        private Entry(LocalMinimum minimum) {
            this.minimum = minimum;
        }

        LocalMinimum minimum() {
            return minimum;
        }
    }

    ElitePool(double grain) {
        this.grain = grain;
    }

    /** Takes in a trial's result, with the entry that it was perturbed from, if any. */
    void offer(LocalMinimum minimum, @Nullable Entry parent) {
        for (Entry entry : entries) {
            if (Math.abs(entry.minimum.value() - minimum.value()) < SAME * grain * minimum.value()) {
                if (minimum.value() < entry.minimum.value()) {
                    entry.minimum = minimum;
                }
                return;
            }
        }
        if (parent != null) {
            if (minimum.value() >= parent.minimum.value()) {
                return;
            }
            // It stays, so that a way back to it is known for what it is.
            parent.superseded = true;
        }
        int at = 0;
        while (at < entries.size() && entries.get(at).minimum.value() < minimum.value()) {
            at++;
        }
        entries.add(at, new Entry(minimum));
        if (entries.size() > CAPACITY) {
            entries.remove(CAPACITY);
        }
    }

    /** The entry with the best claim to a perturbation, which is charged to it. */
    Entry nextParent() {
        double best = entries.get(0).minimum.value();
        Entry chosen = entries.get(0);
        double least = Double.POSITIVE_INFINITY;
        for (Entry entry : entries) {
            double grainsBehind = (entry.minimum.value() / best - 1) / grain;
            double handicap =
                    (1 + grainsBehind) * (HEAD_START + entry.perturbations) * (entry.superseded ? SUPERSEDED : 1);
            if (handicap < least) {
                least = handicap;
                chosen = entry;
            }
        }
        chosen.perturbations++;
        return chosen;
    }
}
