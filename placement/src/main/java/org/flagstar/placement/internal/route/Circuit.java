package org.flagstar.placement.internal.route;

/** A closed tour that is changed by turning stretches round. It has no direction of its own: a change may reverse it. */
final class Circuit {
    private final int[] stops;
    private final int[] places;

    Circuit(int[] stops) {
        this.stops = stops;
        places = new int[stops.length];
        for (int place = 0; place < stops.length; place++) {
            places[stops[place]] = place;
        }
    }

    int size() {
        return stops.length;
    }

    /** Counts on past the end. */
    int stopAt(int place) {
        return stops[place % stops.length];
    }

    int next(int stop, boolean forwards) {
        int place = places[stop] + (forwards ? 1 : -1);
        return stops[place == stops.length ? 0 : place < 0 ? stops.length - 1 : place];
    }

    /** Whether a stop is met on the way from one to another, which both count. */
    boolean isBetween(int from, int stop, int to, boolean forwards) {
        return forwards ? steps(from, stop) <= steps(from, to) : steps(stop, from) <= steps(to, from);
    }

    /** How many steps apart two stops are, the shorter way round. */
    int apart(int one, int other) {
        int steps = steps(one, other);
        return Math.min(steps, stops.length - steps);
    }

    private int steps(int from, int to) {
        int steps = places[to] - places[from];
        return steps < 0 ? steps + stops.length : steps;
    }

    /** Replaces the legs a-b and c-d, which run the same way, by a-c and b-d. */
    void exchange(int a, int b, int c, int d) {
        if (b == c || a == d) {
            return;
        }
        boolean forwards = next(a, true) == b;
        boolean isInner = 2 * (forwards ? steps(b, c) : steps(c, b)) < stops.length;
        int first = isInner ? b : d;
        int last = isInner ? c : a;
        reverse(forwards ? first : last, forwards ? last : first);
    }

    private void reverse(int first, int last) {
        int low = places[first];
        int high = places[last];
        for (int swaps = (steps(first, last) + 1) / 2; swaps > 0; swaps--) {
            int one = stops[low];
            int other = stops[high];
            stops[low] = other;
            places[other] = low;
            stops[high] = one;
            places[one] = high;
            low = low + 1 == stops.length ? 0 : low + 1;
            high = high == 0 ? stops.length - 1 : high - 1;
        }
    }
}
