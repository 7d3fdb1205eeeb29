package org.flagstar.placement.internal.optimise;

/**
 * Cuts a run of points into blocks for {@link Workers}. The cuts depend on the length alone, so sums taken block by
 * block round the same way on any number of threads.
 */
public record Blocks(int length) {
    /** Small enough that a block's arrays stay in the second-level cache, large enough to hide a thread's wake-up. */
    private static final int SIZE = 4096;

    public int count() {
        return Math.max(1, (length + SIZE - 1) / SIZE);
    }

    public int start(int block) {
        return block * SIZE;
    }

    public int end(int block) {
        return Math.min(length, (block + 1) * SIZE);
    }
}
