package org.flagstar.roads.internal.route;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** Lends objects that are costly to make, so that there are no more of them than threads. Thread-safe. */
final class Pool<T> {
    private final Queue<T> idle = new ConcurrentLinkedQueue<>();
    private final Supplier<T> maker;

    Pool(Supplier<T> maker) {
        this.maker = maker;
    }

    T take() {
        return Objects.requireNonNullElseGet(idle.poll(), maker);
    }

    void giveBack(T object) {
        idle.add(object);
    }

    /** Those that have been given back. */
    Iterable<T> idle() {
        return idle;
    }
}
