package org.flagstar.placement;

import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/** How some sites serve weighted points, by brute force. */
record Served(double mean, double farthest, double covered) {
    static Served of(List<Coordinate> points, double[] weights, List<Coordinate> sites, double reach) {
        double total = 0;
        double farthest = 0;
        double covered = 0;
        for (int row = 0; row < weights.length; row++) {
            double distance =
                    sites.stream().mapToDouble(points.get(row)::distance).min().orElse(Double.POSITIVE_INFINITY);
            if (weights[row] > 0) {
                total += weights[row] * distance;
                farthest = Math.max(farthest, distance);
                covered += distance <= reach ? weights[row] : 0;
            }
        }
        double weight = Arrays.stream(weights).sum();
        return new Served(total / weight, farthest, covered / weight);
    }
}
