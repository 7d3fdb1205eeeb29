package org.flagstar.placement.internal.geometry.ground;

import org.flagstar.placement.internal.geometry.Moments;
import org.flagstar.placement.internal.geometry.Vectors;

/** The weight, centroid and covariance of some positions near a centre, in the plane that touches the sphere there. */
final class TangentMoments {
    private final double[] centre;
    private final double[][] axes;
    private double weight;
    private double sumU;
    private double sumV;
    private double sumUu;
    private double sumUv;
    private double sumVv;

    TangentMoments(double[] centre) {
        this.centre = centre;
        axes = Geodesy.axesAt(centre);
    }

    /** The weight may be negative, as for a hole. */
    void add(double[] position, double added) {
        double u = Vectors.dot(position, axes[0]);
        double v = Vectors.dot(position, axes[1]);
        weight += added;
        sumU += added * u;
        sumV += added * v;
        sumUu += added * u * u;
        sumUv += added * u * v;
        sumVv += added * v * v;
    }

    double weight() {
        return weight;
    }

    /** As {@link Moments#sigmaPoints}, on the sphere. */
    double[] sigmaPoints() {
        double u = sumU / weight;
        double v = sumV / weight;
        double[] flat =
                Moments.sigmaPoints(u, v, sumUu / weight - u * u, sumUv / weight - u * v, sumVv / weight - v * v);
        double[] positions = new double[12];
        for (int k = 0; k < 4; k++) {
            double up = Math.sqrt(Math.max(0, 1 - flat[2 * k] * flat[2 * k] - flat[2 * k + 1] * flat[2 * k + 1]));
            for (int c = 0; c < 3; c++) {
                positions[3 * k + c] = up * centre[c] + flat[2 * k] * axes[0][c] + flat[2 * k + 1] * axes[1][c];
            }
        }
        return positions;
    }
}
