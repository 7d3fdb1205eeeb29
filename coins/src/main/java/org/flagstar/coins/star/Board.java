package org.flagstar.coins.star;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.flagstar.coins.internal.Text;

/**
 * Labelled points joined by lines: an undirected graph with no loops and no repeated edges. Points are numbered from 0
 * in the API; the built-in boards label them from 1.
 */
public final class Board {
    /** The most points on a board. */
    public static final int MAX_POINTS = 2_000_000;

    /** The boards that {@link #builtIn} knows by name. */
    public static final List<String> NAMES = List.of("pentalpha", "knight", "petersen", "cube");

    /** This list and the map of its indices are both empty if the labels are just 1, 2, 3 and so on. */
    private final List<String> labels;

    private final Map<String, Integer> points;

    /** The neighbours of p, ascending, are {@code neighbours[first[p]]} up to {@code neighbours[first[p + 1]]}. */
    private final int[] first;

    private final int[] neighbours;

    /** The array {@code ends} holds the two ends of each line in turn. Lines may repeat, but may not be loops. */
    Board(int size, int[] ends, List<String> labels, Map<String, Integer> points) {
        this.labels = labels;
        this.points = points;
        long[] arcs = new long[ends.length];
        for (int i = 0; i < ends.length; i++) {
            // An arc is a point in the high half and the other end of its line in the low half.
            arcs[i] = (long) ends[i] << 32 | ends[i ^ 1];
        }
        Arrays.sort(arcs);
        first = new int[size + 1];
        int[] distinct = new int[arcs.length];
        int kept = 0;
        for (int i = 0; i < arcs.length; i++) {
            if (i == 0 || arcs[i] != arcs[i - 1]) {
                distinct[kept++] = (int) arcs[i];
                first[(int) (arcs[i] >> 32) + 1]++;
            }
        }
        for (int point = 0; point < size; point++) {
            first[point + 1] += first[point];
        }
        neighbours = Arrays.copyOf(distinct, kept);
    }

    /** The eight-pointed star, 8/3. */
    public static Board standard() {
        return star(8, 3);
    }

    /** The board n/k: n points round a circle, each joined to the k-th next. */
    public static Board star(int n, int k) {
        if (n < 2 || n > MAX_POINTS) {
            throw new IllegalArgumentException("in a board n/k, n must be from 2 to " + MAX_POINTS);
        }
        if (k < 1 || k >= n) {
            throw new IllegalArgumentException("in a board " + n + "/k, k must be from 1 to " + (n - 1));
        }
        int[] ends = new int[2 * n];
        for (int point = 0; point < n; point++) {
            ends[2 * point] = point;
            ends[2 * point + 1] = (point + k) % n;
        }
        return new Board(n, ends, List.of(), Map.of());
    }

    /** The board written as {@code n/k} or as one of the {@link #NAMES}; empty for any other text. */
    public static Optional<Board> builtIn(String name) {
        int slash = name.indexOf('/');
        if (slash >= 0) {
            long n = Text.wholeNumber(name.substring(0, slash));
            long k = Text.wholeNumber(name.substring(slash + 1));
            return n < 0 || k < 0
                    ? Optional.empty()
                    : Optional.of(star((int) Math.min(n, Integer.MAX_VALUE), (int) Math.min(k, Integer.MAX_VALUE)));
        }
        // Counting tips and crossings alike round a pentagram, two steps along a line lead to the third next.
        if (name.equalsIgnoreCase("pentalpha")) {
            return Optional.of(star(10, 3));
        }
        if (name.equalsIgnoreCase("knight")) {
            // The knight's moves on a 3 by 3 board whose squares are numbered row by row. The middle one has none.
            return Optional.of(numbered(9, 1, 6, 6, 7, 7, 2, 2, 9, 9, 4, 4, 3, 3, 8, 8, 1));
        }
        if (name.equalsIgnoreCase("petersen")) {
            return Optional.of(generalisedPetersen(5, 2));
        }
        return name.equalsIgnoreCase("cube") ? Optional.of(generalisedPetersen(4, 1)) : Optional.empty();
    }

    /** An outer ring of n points, with a spoke from each to a point of an inner star n/k. */
    private static Board generalisedPetersen(int n, int k) {
        int[] ends = new int[6 * n];
        for (int i = 0; i < n; i++) {
            System.arraycopy(new int[] {i, (i + 1) % n, i, n + i, n + i, n + (i + k) % n}, 0, ends, 6 * i, 6);
        }
        return new Board(2 * n, ends, List.of(), Map.of());
    }

    private static Board numbered(int size, int... endLabels) {
        int[] ends = new int[endLabels.length];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = endLabels[i] - 1;
        }
        return new Board(size, ends, List.of(), Map.of());
    }

    /**
     * Reads an edge list: a line such as {@code a b}, {@code a,b}, {@code a-b} or {@code a -- b;} joins two points, and
     * a label alone is a point. Points are numbered in the order in which they first appear.
     *
     * @param notes receives one line for each thing that was ignored or is doubtful, such as loops, repeats or a header
     */
    public static Board parse(String edgeList, Consumer<String> notes) {
        return new EdgeListReader(edgeList, notes).read();
    }

    /** The number of points. */
    public int size() {
        return first.length - 1;
    }

    /** The number of lines. */
    public int lineCount() {
        return neighbours.length / 2;
    }

    /** Each line once, as the move from its lower-numbered end, in ascending order, in a new list. */
    public List<StarMove> lines() {
        List<StarMove> lines = new ArrayList<>();
        for (int point = 0; point < size(); point++) {
            for (int other : neighbours(point)) {
                if (other > point) {
                    lines.add(new StarMove(point, other));
                }
            }
        }
        return lines;
    }

    /** What people call a point: its name in the file, or its number from 1. */
    public String label(int point) {
        Objects.checkIndex(point, size());
        return labels.isEmpty() ? Integer.toString(point + 1) : labels.get(point);
    }

    /** The label as it is written in moves and edge lists: in double quotes if it holds a space or a separator. */
    public String quotedLabel(int point) {
        return Tokeniser.quoted(label(point));
    }

    /** The point with this label, or −1. */
    public int point(String label) {
        if (!labels.isEmpty()) {
            return points.getOrDefault(label, -1);
        }
        long number = Text.wholeNumber(label);
        return number >= 1 && number <= size() ? (int) number - 1 : -1;
    }

    /** The points joined to this one, ascending, in a new array. */
    public int[] neighbours(int point) {
        return Arrays.copyOfRange(neighbours, first[point], first[point + 1]);
    }

    /** Whether a line runs between two points. */
    public boolean areJoined(int point, int other) {
        return Arrays.binarySearch(neighbours, first[point], first[point + 1], other) >= 0;
    }

    int degree(int point) {
        return first[point + 1] - first[point];
    }

    int neighbour(int point, int index) {
        return neighbours[first[point] + index];
    }
}
