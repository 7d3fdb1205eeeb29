package org.flagstar.placement.internal.optimise;

import java.util.Arrays;

/** A growing list of ints that keeps its storage when cleared, so that hot loops allocate nothing. */
public final class IntList {
    private int[] items = new int[32];
    private int size;

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    public int get(int index) {
        return items[index];
    }

    public void set(int index, int item) {
        items[index] = item;
    }

    public boolean contains(int item) {
for (int at = 0; at < size; at++) {
if (items[at] == item) {
return true;
}
}
return false;
}

public int removeLast() {
        return items[--size];
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
