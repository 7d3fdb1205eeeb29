package org.flagstar.coins.star;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.flagstar.coins.internal.Text;

/** Collects labelled points and lines as a reader finds them, and reports loops and repeated lines. */
final class BoardBuilder {
    private final List<String> labels = new ArrayList<>();
    private final Map<String, Integer> points = new HashMap<>();
    private int[] ends = new int[16];
    private int endCount;
    private int loops;

    int size() {
        return labels.size();
    }

    boolean has(String label) {
        return points.containsKey(label);
    }

    /** The number of the point with this label, which is added if it is new. */
    int point(String label) {
        Integer known = points.get(label);
        if (known != null) {
            return known;
        }
        if (labels.size() == Board.MAX_POINTS) {
            throw new IllegalArgumentException("a board may have at most " + Board.MAX_POINTS + " points");
        }
        points.put(label, labels.size());
        labels.add(label);
        return labels.size() - 1;
    }

    void join(String label, String otherLabel) {
        int point = point(label);
        int other = point(otherLabel);
        if (point == other) {
            loops++;
            return;
        }
        if (endCount == ends.length) {
            ends = Arrays.copyOf(ends, 2 * endCount);
        }
        ends[endCount++] = point;
        ends[endCount++] = other;
    }

    Board build(Consumer<String> notes) {
        if (labels.isEmpty()) {
            throw new IllegalArgumentException("the board has no points; expected lines such as a-b");
        }
        Board board = new Board(labels.size(), Arrays.copyOf(ends, endCount), labels, points);
        int repeats = endCount / 2 - board.lineCount();
        if (repeats > 0) {
            notes.accept(Text.count(repeats, "repeated edge") + " counted once");
        }
        if (loops > 0) {
            notes.accept(Text.count(loops, "loop") + " from a point to itself ignored");
        }
        LabelChecks.lookAlikes(board).ifPresent(notes);
        return board;
    }
}
