package org.flagstar.placement.internal.geometry;

/**
 * Measures from any position to each of some sites, in the plane or on an ellipsoid. It is for sums over all pairs,
 * for which an exact geodesic would be a hundred times too slow. Immutable.
 *
 * <p>On the ellipsoid it uses the formula of Thomas (1970), which is of second order in the flattening. It errs by
 * under 1e-7 up to 16,000 km, and by up to 0.2% at the antipode.
 */
public final class SiteDistances {
    /** Up to this haversine, which is 1,800 km on the Earth, the series for θ / sin θ has twelve digits. */
    private static final double SERIES_LIMIT = 0.02;

    /** From this haversine, about a degree from the antipode, the terms of second order diverge and are left out. */
    private static final double NEAR_ANTIPODE = 1 - 1e-4;

    private final double[] sites;
    private final double radius;
    private final double flattening;

    /** The factors that take the ellipsoid to the unit sphere of reduced latitudes. */
    private final double perMajorAxis;

    private final double perMinorAxis;

    /** For the x, y and z of each site on a surface. */
    public SiteDistances(SiteDomain.Shape shape, double[] sites) {
        this.sites = sites;
        radius = shape.radius();
        flattening = 1 - shape.axisRatio();
        perMajorAxis = 1 / radius;
        perMinorAxis = perMajorAxis / shape.axisRatio();
    }

    public int count() {
        return sites.length / 3;
    }

    public double[] position(int site) {
        return Vectors.at(sites, site);
    }

    /** Writes the distance from one of some positions to every site. */
    public void fill(double[] positions, int index, double[] distances) {
        for (int site = 0; site < count(); site++) {
            distances[site] = between(positions, index, sites, site);
        }
    }

    /** The distance from a position to a site. */
    public double between(double[] position, int site) {
        return between(position, 0, sites, site);
    }

    /** The distance between two positions, each of which is one of several. */
    public double between(double[] positions, int index, double[] others, int other) {
        if (perMajorAxis == 0) {
            return Vectors.distance(positions, index, others, other);
        }
        double dx = perMajorAxis * (positions[3 * index] - others[3 * other]);
        double dy = perMajorAxis * (positions[3 * index + 1] - others[3 * other + 1]);
        double dz = perMinorAxis * (positions[3 * index + 2] - others[3 * other + 2]);
        double sumZ = perMinorAxis * (positions[3 * index + 2] + others[3 * other + 2]);
        double haversine = Math.min(1 - 1e-15, (dx * dx + dy * dy + dz * dz) / 4);
        return haversine == 0 ? 0 : radius * geodesic(haversine, sumZ, dz);
    }

    /**
     * The length in semi-major axes, with Thomas's names for the terms.
     *
     * @param haversine sin²(θ / 2), for the angle θ between the positions on the sphere of reduced latitudes
     * @param sumZ the sum of their heights on that sphere, of which {@code dz} is the difference
     */
    private double geodesic(double haversine, double sumZ, double dz) {
        double product = haversine * (1 - haversine);
        double half = 0.5 / product;
        double u = sumZ * sumZ * haversine * half;
        double v = dz * dz * (1 - haversine) * half;
        double x = u + v;
        double y = u - v;
        double t = angleOverSine(haversine);
        double sin = 2 * Math.sqrt(product);
        double firstOrder = t - flattening * (t * x - y) / 4;
        if (haversine > NEAR_ANTIPODE) {
            // No two places are farther apart than the poles.
            return Math.min(sin * firstOrder, Math.PI * (1 - flattening / 2));
        }
        double d = 4 * t * t;
        double e = 2 - 4 * haversine;
        double a = d * e;
        double c = t - (a - e) / 2;
        return sin * (firstOrder + flattening * flattening / 64 * (x * (a + c * x) - y * (2 * d + e * y) + d * x * y));
    }

    /** θ / sin θ, by a series in the haversine. A large angle is halved first, which divides it by cos(θ / 2). */
    private static double angleOverSine(double haversine) {
        double h = haversine;
        double divisor = 1;
        while (h > SERIES_LIMIT) {
            double cosHalf = Math.sqrt(1 - h);
            divisor *= cosHalf;
            h /= 2 + 2 * cosHalf;
        }
        double tail = 128.0 / 315 + h * (256.0 / 693 + h * (1024.0 / 3003));
        return (1 + h * (2.0 / 3 + h * (8.0 / 15 + h * (16.0 / 35 + h * tail)))) / divisor;
    }
}
