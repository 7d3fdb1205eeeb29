package org.flagstar.placement.internal.optimise;

import java.util.Arrays;

/** Some of the numbers below a limit, in an order that depends only on how they came and went. Not thread-safe. */
public final class IndexSet {
    private final int[] items;

    /** Each number's place, from 1, or 0. */
    private final int[] places;

    private int size;

    public IndexSet(int limit) {
        items = new int[limit];
        places = new int[limit];
    }

    public int size() {
        return size;
    }

    public int get(int at) {
        return items[at];
    }

    public boolean has(int item) {
        return places[item] > 0;
    }

    public void add(int item) {
        items[size++] = item;
        places[item] = size;
    }

    public void remove(int item) {
        int last = items[--size];
        items[places[item] - 1] = last;
        places[last] = places[item];
        places[item] = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
