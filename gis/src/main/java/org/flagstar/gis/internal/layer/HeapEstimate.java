package org.flagstar.gis.internal.layer;

import java.util.function.DoubleSupplier;
import org.flagstar.placement.TooLargeException;

/**
 * Estimates the heap that a file needs, to refuse one that cannot fit. Each figure is a little under what the least heap
 * in which such a file was used came to, so a job that fits is not refused.
 */
public final class HeapEstimate {
    /** The program's own data. */
    private static final int BASE_BYTES = 2 << 20;
    /** A feature's array, and what a job keeps of a point. */
    private static final int BYTES_PER_POINT_FEATURE = 60;
    /** The same for a region, with its score. */
    private static final int BYTES_PER_REGION_FEATURE = 250;
    /** A vertex while its geometry is being read. */
    private static final int BYTES_PER_LOOSE_VERTEX = 60;
    /** A vertex of a region that is being solved. */
    private static final int BYTES_PER_OUTLINE_VERTEX = 300;

    private final String source;
    private final int bytesPerFeature;
    private final long heap = Runtime.getRuntime().maxMemory();
    private DoubleSupplier shareRead = () -> 1;
    private long buffers;
    private long packed;
    private long leastPacked;
    private long features;
    private long loose;

    public HeapEstimate(String source, boolean holdsPoints) {
        this.source = source;
        this.bytesPerFeature = holdsPoints ? BYTES_PER_POINT_FEATURE : BYTES_PER_REGION_FEATURE;
    }

    public static void requireForOutline(long vertices) {
        if (vertices > 1000) {
            TooLargeException.requireHeap("a region of " + vertices + " vertices", vertices * BYTES_PER_OUTLINE_VERTEX);
        }
    }

    /** Takes how much of the file has been read, from 0 to 1, by which the rest is foreseen. */
    public void follow(DoubleSupplier shareRead) {
        this.shareRead = shareRead;
    }

    /** Call before bytes of the file itself are loaded, with the least that their features will come to when packed. */
    public void addBuffer(long bytes, long packedBytes) {
        buffers += bytes;
        leastPacked += packedBytes;
        check();
    }

    public void addVertices(long count) {
        loose += count * BYTES_PER_LOOSE_VERTEX;
        check();
    }

    public void addFeature(int packedBytes) {
        loose = 0;
        packed += packedBytes;
        features++;
        check();
    }

    private void check() {
        long kept = packed + features * bytesPerFeature;
        if (buffers + kept + loose > heap / 2) {
            // The start of a file may be unlike the rest, so nothing is foreseen from a little of it.
            double share = kept > heap / 4 ? Math.min(1, shareRead.getAsDouble()) : 1;
            double needed = Math.max(buffers + loose + Math.max((double) leastPacked, packed / share), kept / share);
            TooLargeException.requireHeap("reading " + source, BASE_BYTES + (long) needed);
        }
    }
}
