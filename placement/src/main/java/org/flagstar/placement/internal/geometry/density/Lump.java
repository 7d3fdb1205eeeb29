package org.flagstar.placement.internal.geometry.density;

import org.flagstar.placement.internal.geometry.Moments;

/** What is known of some demand without looking inside it. */
class Lump {
    /** From so many of its radii away, a lump's third moments change its mean distance by under 1e-10. */
    private static final double FAR = 2000;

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

    final void addTo(Moments moments) {
        moments.add(weight, x, y, xx, xy, yy, bounds());
    }

    /** Takes on the sums, unless they have no weight. */
    final void set(Moments moments) {
        if (!(moments.weight() > 0)) {
            return;
        }
        Moments.Central central = moments.central();
        double[] bounds = moments.bounds();
        weight = moments.weight();
        x = central.x();
        y = central.y();
        xx = Math.max(0, central.xx());
        xy = central.xy();
        yy = Math.max(0, central.yy());
        middleX = (bounds[0] + bounds[2]) / 2;
        middleY = (bounds[1] + bounds[3]) / 2;
        halfWidth = (bounds[2] - bounds[0]) / 2;
        halfHeight = (bounds[3] - bounds[1]) / 2;
        far = FAR * FAR * squaredReach(x, y);
    }

    /** The square of about how much is lost by knowing no more than this. */
    public final double squaredCoarseness() {
        return weight * weight * (xx + yy) / 2;
    }

    /** The squared distance from a position to the farthest corner of the box. */
    final double squaredReach(double fromX, double fromY) {
        double dx = Math.abs(middleX - fromX) + halfWidth;
        double dy = Math.abs(middleY - fromY) + halfHeight;
        return dx * dx + dy * dy;
    }

    /** The same to the nearest position of the box. */
    final double squaredGap(double fromX, double fromY) {
        double dx = Math.max(0, Math.abs(middleX - fromX) - halfWidth);
        double dy = Math.max(0, Math.abs(middleY - fromY) - halfHeight);
        return dx * dx + dy * dy;
    }

    final double[] bounds() {
        return new double[] {middleX - halfWidth, middleY - halfHeight, middleX + halfWidth, middleY + halfHeight};
    }
}
