package org.flagstar.placement.internal.geometry.density;

import org.flagstar.placement.internal.geometry.Moments;

/**
 * The weight, centroid, covariance and bounding box of a subtree or a pixel. As in the Barnes–Hut method (1986), these
 * stand in for the demand itself when it is small or far from the site.
 */
public class DemandSummary {
    /** From this many of its radii away, the third moments change the mean distance by under 1e-10. */
    private static final double FAR = 2000;

    double weight;

    // The centroid, and the covariance matrix about it.
    double x;
    double y;
    double xx;
    double xy;
    double yy;

    // The bounding box.
    double middleX;
    double middleY;
    double halfWidth;
    double halfHeight;

    /** Beyond this squared distance, the moments give the mean distance to ten digits. */
    double squaredFarField;

    final void addTo(Moments moments) {
        moments.add(weight, x, y, xx, xy, yy, bounds());
    }

    /** Copies the accumulated moments, unless they have no weight. */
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
        squaredFarField = FAR * FAR * squaredMaxDistance(x, y);
    }

    /** The square of weight × standard deviation, which is the scale of the error of treating it as a point. */
    final double squaredCoarseness() {
        return weight * weight * (xx + yy) / 2;
    }

    /** The squared distance from a position to the farthest corner of the box. */
    final double squaredMaxDistance(double fromX, double fromY) {
        double dx = Math.abs(middleX - fromX) + halfWidth;
        double dy = Math.abs(middleY - fromY) + halfHeight;
        return dx * dx + dy * dy;
    }

    /** The squared distance from a position to the nearest point of the box. */
    final double squaredMinDistance(double fromX, double fromY) {
        double dx = Math.max(0, Math.abs(middleX - fromX) - halfWidth);
        double dy = Math.max(0, Math.abs(middleY - fromY) - halfHeight);
        return dx * dx + dy * dy;
    }

    /** The least x and y of the box, and then the greatest. */
    public final double[] bounds() {
        return new double[] {middleX - halfWidth, middleY - halfHeight, middleX + halfWidth, middleY + halfHeight};
    }

    /** Four points, in two opposite pairs, that have the demand's centroid and covariance. */
    public final double[] sigmaPoints() {
        return Moments.sigmaPoints(x, y, xx, xy, yy);
    }
}
