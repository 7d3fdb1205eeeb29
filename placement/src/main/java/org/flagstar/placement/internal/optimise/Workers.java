package org.flagstar.placement.internal.optimise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks on a fixed number of threads, one of which is the caller's.
 *
 * <p>Callers divide their work without regard to the number of threads and combine the results in index order, so that
 * number never affects an answer. One thread drives an instance. A loop nested in a parallel loop runs serially.
 */
public final class Workers implements AutoCloseable {
    private final int threads;
    private @Nullable ExecutorService pool;
    private volatile boolean inParallelLoop;

    public Workers(int threads) {
        this.threads = threads;
    }

    public static Workers serial() {
        return new Workers(1);
    }

    /** Runs {@code task} for 0 to {@code count - 1}, and rethrows the first failure once all threads have stopped. */
    public void forEach(int count, IntConsumer task) {
        int helpers = Math.min(threads, count) - 1;
        if (helpers <= 0 || inParallelLoop) {
            for (int i = 0; i < count; i++) {
                task.accept(i);
            }
            return;
        }
        inParallelLoop = true;
        try {
            runInParallel(count, task, helpers);
        } finally {
            inParallelLoop = false;
        }
    }

    /** The results of {@code task} for 0 to {@code count - 1}, in that order. */
    public <T> List<T> map(int count, IntFunction<T> task) {
        List<T> results = new ArrayList<>(Collections.nCopies(count, null));
        forEach(count, i -> results.set(i, task.apply(i)));
        return results;
    }

    private void runInParallel(int count, IntConsumer task, int helpers) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Semaphore finished = new Semaphore(0);
        Runnable drain = () -> {
            try {
                for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                    task.accept(i);
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
                next.set(count);
            } finally {
                finished.release();
            }
        };
        for (int i = 0; i < helpers; i++) {
            pool().execute(drain);
        }
        drain.run();
        finished.acquireUninterruptibly(helpers + 1);
        if (failure.get() instanceof RuntimeException e) {
            throw e;
        }
        if (failure.get() instanceof Error e) {
            throw e;
        }
    }

    private ExecutorService pool() {
        if (pool == null) {
            pool = Executors.newCachedThreadPool(job -> {
                Thread thread = new Thread(job, "flagstar-worker");
                thread.setDaemon(true);
                return thread;
            });
        }
        return pool;
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.shutdown();
        }
    }

    /** As {@link #forEach}, for steps that are too short to be a task each. A task takes so many in a row. */
    public void forEachInRuns(int count, int perTask, IntConsumer step) {
        forEach((count + perTask - 1) / perTask, task -> {
            for (int at = task * perTask; at < Math.min(count, (task + 1) * perTask); at++) {
                step.accept(at);
            }
        });
    }
}
