package org.flagstar.placement.internal.geometry.ground;

import org.flagstar.placement.internal.geometry.EdgeIntegral;
import org.flagstar.placement.internal.geometry.Vectors;

/**
 * A ring in the frame of a site, where u points east, v north and w to the site, and its integrals in polar coordinates
 * θ and α about the site. They are singular at the antipode, so a ring on the far side is taken about that instead.
 *
 * <p>By Green's theorem the area is ∮ (1 − cos θ) dα, and the integral of θ is ∮ (sin θ − θ cos θ) dα. Moving the site
 * is the same as turning the ring the other way, so a gradient is the integrand's integral along the outward normal,
 * negated. Each edge is followed along its chord, which is a straight line in u and v. Not thread-safe.
 */
final class PolarRing {
    // The three-point rule of Gauss and Legendre on [0, 1].
    private static final double[] NODES = {0.5 - Math.sqrt(0.15), 0.5, 0.5 + Math.sqrt(0.15)};
    private static final double[] WEIGHTS = {5.0 / 18, 8.0 / 18, 5.0 / 18};

    /** The signed area on the sphere. */
    double area;

    // The ellipsoid's area for each unit of that, and its distance from the site for each radian, at the centroid.
    double areaScale;
    double lengthScale;

    // The last integral, and its derivatives by the site's steps east and north, and by the radius.
    double value;
    double slopeEast;
    double slopeNorth;
    double slopeRadius;

    private double[] uvw = new double[96];
    private int length;
    private boolean isFar;

    /** Takes a ring, or returns false if it has no area. */
    boolean set(double[] ring, int ringLength, GroundNode node, CellWalk walk) {
        length = ringLength;
        area = 0;
        double[] centroid = new double[3];
        for (int at = 3; at + 3 < length; at += 3) {
            double fan = SphericalRings.fanArea(ring, at);
            area += fan;
            for (int c = 0; c < 3; c++) {
                centroid[c] += fan * (ring[c] + ring[at + c] + ring[at + 3 + c]);
            }
        }
        double size = Math.copySign(Math.sqrt(Vectors.dot(centroid, centroid)), area);
        if (area == 0 || size == 0) {
            return false;
        }
        double u = Vectors.dot(walk.east, centroid) / size;
        double v = Vectors.dot(walk.north, centroid) / size;
        double w = Vectors.dot(walk.site, centroid) / size;
        areaScale = Geodesy.areaScale(walk.flattening, centroid[2] / size);
        lengthScale = Geodesy.meanScale(walk.flattening, walk.site[2], centroid[2] / size, Math.sqrt(u * u + v * v), w);
        isFar = Vectors.dot(walk.site, node.centre) < 0;
        uvw = uvw.length < length ? new double[2 * length] : uvw;
        int sign = isFar ? -1 : 1;
        for (int at = 0; at < length; at += 3) {
            uvw[at] = Geodesy.dot(walk.east, ring, at);
            uvw[at + 1] = sign * Geodesy.dot(walk.north, ring, at);
            uvw[at + 2] = sign * Geodesy.dot(walk.site, ring, at);
        }
        return true;
    }

    /**
     * Integrates θ. Along an edge each integrand is a smooth function times ρ = √(u² + v²), which has a kink if the edge
     * passes near the site. So the quadrature is scaled to agree with the {@link EdgeIntegral} of ρ.
     */
    void integrateAngle() {
        clear();
        double ra = Math.sqrt(uvw[length - 3] * uvw[length - 3] + uvw[length - 2] * uvw[length - 2]);
        for (int a = length - 3, b = 0; b < length; a = b, b += 3) {
            double du = uvw[b] - uvw[a];
            double dv = uvw[b + 1] - uvw[a + 1];
            double dw = uvw[b + 2] - uvw[a + 2];
            double rb = Math.sqrt(uvw[b] * uvw[b] + uvw[b + 1] * uvw[b + 1]);
            double meanRho = 0;
            double moment = 0;
            double alongU = 0;
            double alongV = 0;
            for (int k = 0; k < NODES.length; k++) {
                double u = uvw[a] + NODES[k] * du;
                double v = uvw[a + 1] + NODES[k] * dv;
                double w = uvw[a + 2] + NODES[k] * dw;
                double rho = WEIGHTS[k] * Math.sqrt(u * u + v * v);
                double inverseSquare = 1 / (u * u + v * v + w * w);
                double inverse = Math.sqrt(inverseSquare);
                double angle = rho * inverseSquare * Geodesy.angleOverSine(w * inverse);
                double outwards = (u * du + v * dv + w * dw) * inverseSquare;
                meanRho += rho;
                moment += rho * inverseSquare * inverse * Geodesy.momentOverCubedSine(w * inverse);
                alongU += angle * (du - u * outwards);
                alongV += angle * (dv - v * outwards);
            }
            double cross = uvw[a] * dv - uvw[a + 1] * du;
            double span = Math.sqrt(du * du + dv * dv);
            // Ten lengths away, the rule is exact to rounding.
            double correction = 10 * span <= ra || meanRho == 0
                    ? 1
                    : EdgeIntegral.along(cross / span, (uvw[a] * du + uvw[a + 1] * dv) / span, span, ra, rb)
                            / (span * meanRho);
            value += correction * cross * moment;
            slopeEast -= correction * alongV;
            slopeNorth += correction * alongU;
            ra = rb;
        }
        unmirror(Math.PI * area);
    }

    /** Finds the area where θ exceeds a radius: the integral of (cos radius − cos θ) dα along the edges there. */
    void integrateBeyond(double radius) {
        clear();
        if (radius >= Math.PI) {
            return;
        }
        double halfSine = StrictMath.sin((isFar ? Math.PI - radius : radius) / 2);
        double versine = 2 * halfSine * halfSine;
        double cos = 1 - versine;
        double sin = Math.sqrt(versine * (1 + cos));
        for (int a = length - 3, b = 0; b < length; a = b, b += 3) {
            double du = uvw[b] - uvw[a];
            double dv = uvw[b + 1] - uvw[a + 1];
            double dw = uvw[b + 2] - uvw[a + 2];
            // The chord meets the double cone cos² ρ² = sin² w² at the roots of p t² + 2 q t + r.
            double p = cos * cos * (du * du + dv * dv) - sin * sin * dw * dw;
            double q = cos * cos * (uvw[a] * du + uvw[a + 1] * dv) - sin * sin * uvw[a + 2] * dw;
            double r = cos * cos * (uvw[a] * uvw[a] + uvw[a + 1] * uvw[a + 1]) - sin * sin * uvw[a + 2] * uvw[a + 2];
            double root = -(q + Math.copySign(Math.sqrt(Math.max(0, q * q - p * r)), q));
            double one = onEdge(root / p);
            double other = onEdge(r / root);
            addIfBeyond(a, b, 0, Math.min(one, other), sin, versine);
            addIfBeyond(a, b, Math.min(one, other), Math.max(one, other), sin, versine);
            addIfBeyond(a, b, Math.max(one, other), 1, sin, versine);
        }
        unmirror(area);
    }

    private static double onEdge(double t) {
        return t > 0 ? Math.min(1, t) : 0;
    }

    private void addIfBeyond(int a, int b, double from, double to, double sin, double versine) {
        if (from == to) {
            return;
        }
        double[] middle = along(a, b, (from + to) / 2);
        if ((1 - versine) * Math.sqrt(middle[0] * middle[0] + middle[1] * middle[1]) <= sin * middle[2]) {
            return;
        }
        double[] start = along(a, b, from);
        double[] end = along(a, b, to);
        double cross = start[0] * end[1] - start[1] * end[0];
        double turn = StrictMath.atan2(cross, start[0] * end[0] + start[1] * end[1]);
        double startNorm = Math.sqrt(Vectors.dot(start, start));
        double endNorm = Math.sqrt(Vectors.dot(end, end));
        // The first term is the area of the triangle that the part makes with the site.
        double below = (startNorm + start[2]) * (endNorm + end[2]) + start[0] * end[0] + start[1] * end[1];
        value += 2 * StrictMath.atan2(cross, below) - versine * turn;
        slopeRadius -= sin * turn;
        slopeEast -= end[1] / endNorm - start[1] / startNorm;
        slopeNorth += end[0] / endNorm - start[0] / startNorm;
    }

    private double[] along(int a, int b, double t) {
        return new double[] {
            uvw[a] + t * (uvw[b] - uvw[a]),
            uvw[a + 1] + t * (uvw[b + 1] - uvw[a + 1]),
            uvw[a + 2] + t * (uvw[b + 2] - uvw[a + 2])
        };
    }

    private void clear() {
        value = 0;
        slopeEast = 0;
        slopeNorth = 0;
        slopeRadius = 0;
    }

    /** Turns an integral about the antipode into the one about the site, given the sum of the two. */
    private void unmirror(double sum) {
        if (isFar) {
            value = sum - value;
            slopeNorth = -slopeNorth;
        }
    }
}
