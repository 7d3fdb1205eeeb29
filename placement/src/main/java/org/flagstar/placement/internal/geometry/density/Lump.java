package org.flagstar.placement.internal.geometry.density;

/** What is known of some demand without looking inside it. */
class Lump {
    double weight;

    // The centroid, and the second moments about it as shares of the weight.
    double x;
    double y;
    double xx;
    double xy;
    double yy;

    // A box that holds it.
    double middleX;
    double middleY;
    double halfWidth;
    double halfHeight;

    /** Beyond this squared distance, the moments give the mean distance to ten digits. */
    double far;

    /** The square of about how much is lost by knowing no more than this. */
    public final double squaredCoarseness() {
        return weight * weight * (xx + yy) / 2;
    }

    /** The squared distance from a spot to the farthest corner of the box. */
    final double squaredReach(double fromX, double fromY) {
        double dx = Math.abs(middleX - fromX) + halfWidth;
        double dy = Math.abs(middleY - fromY) + halfHeight;
        return dx * dx + dy * dy;
    }

    /** The same to the nearest spot of the box. */
    final double squaredGap(double fromX, double fromY) {
        double dx = Math.max(0, Math.abs(middleX - fromX) - halfWidth);
        double dy = Math.max(0, Math.abs(middleY - fromY) - halfHeight);
        return dx * dx + dy * dy;
    }

    final double[] bounds() {
        return new double[] {middleX - halfWidth, middleY - halfHeight, middleX + halfWidth, middleY + halfHeight};
    }
}
