package org.flagstar.gis.internal.result;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** A list whose items are made each time they are asked for, and so take no memory. It cannot be changed. */
final class OnDemand<T> extends AbstractList<T> implements RandomAccess {
    private final int size;
    private final IntFunction<T> items;

    OnDemand(int size, IntFunction<T> items) {
        this.size = size;
        this.items = items;
    }

    @Override
    public T get(int index) {
        return items.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
