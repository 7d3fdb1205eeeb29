package org.flagstar.placement.internal.geometry.ground;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.geometry.RingGeometry;

/**
 * Areas and clipping of rings on the unit sphere. A ring is interleaved x, y and z, has great circles for edges and its
 * interior on the left, and lies in one hemisphere. Only {@code length} entries of its array count.
 */
final class SphericalRings {
    private SphericalRings() {}

    /**
     * Keeps the side of a great circle that its normal points to, as {@link RingGeometry#clip} does in the plane.
     *
     * @param out needs room for twice the ring
     * @return the length written
     */
    static int clip(double[] ring, int length, double[] normal, double[] out) {
        int kept = 0;
        double heightA = Geodesy.dot(normal, ring, length - 3);
        for (int a = length - 3, b = 0; b < length; a = b, b += 3) {
            double heightB = Geodesy.dot(normal, ring, b);
            if ((heightA < 0) != (heightB < 0)) {
                double t = heightA / (heightA - heightB);
                double x = ring[a] + t * (ring[b] - ring[a]);
                double y = ring[a + 1] + t * (ring[b + 1] - ring[a + 1]);
                double z = ring[a + 2] + t * (ring[b + 2] - ring[a + 2]);
                double inverse = 1 / Math.sqrt(x * x + y * y + z * z);
                out[kept++] = x * inverse;
                out[kept++] = y * inverse;
                out[kept++] = z * inverse;
            }
            if (heightB >= 0) {
                out[kept++] = ring[b];
                out[kept++] = ring[b + 1];
                out[kept++] = ring[b + 2];
            }
            heightA = heightB;
        }
        return kept;
    }

    /** Clips each of several rings, and drops those that are left with fewer than three vertices. */
    static List<double[]> clipped(List<double[]> rings, double[] normal) {
        List<double[]> kept = new ArrayList<>(rings.size());
        for (double[] ring : rings) {
            double[] out = new double[2 * ring.length];
            int length = clip(ring, ring.length, normal, out);
            if (length >= 9) {
                kept.add(Arrays.copyOf(out, length));
            }
        }
        return kept;
    }

    /** The signed area. */
    static double area(double[] ring, int length) {
        double area = 0;
        for (int at = 3; at + 3 < length; at += 3) {
            area += fanArea(ring, at);
        }
        return area;
    }

    /**
     * The signed area of the triangle of the first vertex, the one at an index, and the next (Van Oosterom and
     * Strackee, 1983). It is computed from differences, which keeps a small triangle accurate.
     */
    static double fanArea(double[] ring, int at) {
        double bx = ring[at] - ring[0];
        double by = ring[at + 1] - ring[1];
        double bz = ring[at + 2] - ring[2];
        double cx = ring[at + 3] - ring[0];
        double cy = ring[at + 4] - ring[1];
        double cz = ring[at + 5] - ring[2];
        double volume = ring[0] * (by * cz - bz * cy) + ring[1] * (bz * cx - bx * cz) + ring[2] * (bx * cy - by * cx);
        double below = 4 - (bx * (bx - cx) + by * (by - cy) + bz * (bz - cz) + cx * cx + cy * cy + cz * cz);
        if (Math.abs(volume) < 0.01 * below) {
            double tangent = volume / below;
            double square = tangent * tangent;
            return 2 * tangent * (1 - square * (1.0 / 3 - square / 5));
        }
        return 2 * StrictMath.atan2(volume, below);
    }
}
