package org.flagstar.placement.internal.geometry.outline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.geometry.RingGeometry;

/**
 * Thins a detailed outline for the search's trials; answers are always finished and compared on the true one.
 *
 * <p>A run of short edges becomes three that enclose the same area, with the same moment along the chord, so the
 * integral of any smooth function hardly changes. The result may cross itself, which a signed integral does not mind.
 */
public final class OutlineSimplifier {
    /** Fewer edges than this are kept as they are. */
    private static final int SHORTEST_RUN = 5;

    private OutlineSimplifier() {}

    /** Runs stay within {@code reach} of their first vertex. Returns the outline itself if it would not be halved. */
    public static Outline of(Outline outline, double reach) {
        List<double[]> rings = new ArrayList<>();
        int vertices = 0;
        for (double[] ring : outline.rings()) {
            // A small ring still needs several runs to keep its place and shape.
            rings.add(thinned(ring, Math.min(reach, 0.4 * RingGeometry.farthest(ring, ring.length, ring[0], ring[1]))));
            vertices += rings.get(rings.size() - 1).length / 2;
        }
        return 2 * vertices < outline.vertexCount() ? new Outline(rings) : outline;
    }

    private static double[] thinned(double[] ring, double reach) {
        double[] out = new double[ring.length];
        int length = 0;
        for (int start = 0; start < ring.length; ) {
            out[length++] = ring[start];
            out[length++] = ring[start + 1];
            int end = start + 2;
            while (end + 2 < ring.length && RingGeometry.distance(ring, end, ring[start], ring[start + 1]) < reach) {
                end += 2;
            }
            // The last run of a ring may end near its start, which would leave no chord to work from.
            if (end - start >= 2 * SHORTEST_RUN
                    && RingGeometry.distance(ring, end, ring[start], ring[start + 1]) > reach / 2) {
                bend(ring, start, end, out, length);
                length += 4;
                start = end;
            } else {
                int rest = end - start - 2;
                System.arraycopy(ring, start + 2, out, length, rest);
                length += rest;
                start = end;
            }
        }
        return Arrays.copyOf(out, length);
    }

    /** Writes two vertices beside the thirds of the chord. In the chord's frame, it runs from (0, 0) to (1, 0). */
    private static void bend(double[] ring, int start, int end, double[] out, int at) {
        double dx = ring[end] - ring[start];
        double dy = ring[end + 1] - ring[start + 1];
        double squared = dx * dx + dy * dy;
        double area = 0;
        double moment = 0;
        double lastU = 0;
        double lastV = 0;
        for (int i = start + 2; i <= end; i += 2) {
            double u = ((ring[i] - ring[start]) * dx + (ring[i + 1] - ring[start + 1]) * dy) / squared;
            double v = ((ring[i + 1] - ring[start + 1]) * dx - (ring[i] - ring[start]) * dy) / squared;
            area += (u - lastU) * (lastV + v) / 2;
            moment += (u - lastU) * (lastU * (2 * lastV + v) + u * (lastV + 2 * v)) / 6;
            lastU = u;
            lastV = v;
        }
        // Heights p and q at the thirds give the area (p + q)/3 and the moment (p + 2q)/9.
        double[] heights = {6 * area - 9 * moment, 9 * moment - 3 * area};
        for (int k = 0; k < 2; k++) {
            out[at + 2 * k] = ring[start] + (k + 1) / 3.0 * dx - heights[k] * dy;
            out[at + 2 * k + 1] = ring[start + 1] + (k + 1) / 3.0 * dy + heights[k] * dx;
        }
    }
}
