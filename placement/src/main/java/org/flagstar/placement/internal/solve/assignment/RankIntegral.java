package org.flagstar.placement.internal.solve.assignment;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.DiscOverlap;
import org.flagstar.placement.internal.geometry.Parcel;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.SiteDistances;
import org.flagstar.placement.internal.geometry.Vectors;

/**
 * Integrates a step or a cone of the distance to the kth-nearest site, and credits it to the nearest. The step gives
 * the weight that is covered k times, and the cone for k = 1 gives the weight that attends.
 *
 * <p>Parcels are divided until few sites matter to each. Its rings are then cut along bisectors, until the nearest and
 * the kth-nearest site are each the same all over a piece. The integral over such a piece has a closed form.
 */
final class RankIntegral {
    /** A parcel is divided while more sites than the rank and this matter to it, unless it is {@link #SMALL}. */
    private static final int FEW_SITES = 8;

    /** Below this fraction of the distance to the kth site, dividing a parcel drops few more sites. */
    private static final double SMALL = 1.0 / 8;

    /** Below this fraction of the distance to its site, a parcel's sigma points give the cone to about 1e-7. */
    private static final double FAR = 1.0 / 32;

    /** Ends the division round many sites that coincide. */
    private static final int MAX_DEPTH = 60;

    /** A vertex within this fraction of the coordinates' size from a bisector is on it, but for rounding. */
    private static final double ON_LINE = 1e-13;

    private final SiteDistances sites;
    private final int rank;
    private final double radius;
    private final boolean isCone;
    private final ParcelTally tally;

    /** There must be at least as many sites as the rank, which is k. */
    RankIntegral(SiteDistances sites, int rank, double radius, boolean isCone, ParcelTally tally) {
        this.sites = sites;
        this.rank = rank;
        this.radius = radius;
        this.isCone = isCone;
        this.tally = tally;
    }

    void add(Parcel parcel) {
        add(parcel, IntStream.range(0, sites.count()).toArray(), false, 0);
    }

    /**
     * Adds a parcel, given the sites that may matter to it.
     *
     * @param wasCovered whether it is known to be wholly on the step, so that only its nearest sites are given
     */
    private void add(Parcel parcel, int[] some, boolean wasCovered, int depth) {
        double[] centre = parcel.centre();
        double spread = parcel.radius();
        double[] distances = new double[some.length];
        Arrays.setAll(distances, at -> sites.between(centre, some[at]));
        double[] sorted = distances.clone();
        Arrays.sort(sorted);
        boolean isInside = wasCovered || sorted[rank - 1] + spread <= radius;
        boolean isCovered = isInside && !isCone;
        int k = isCovered ? 1 : rank;
        double kth = sorted[k - 1];
        int[] kept = IntStream.range(0, some.length)
                .filter(at -> distances[at] <= kth + 2 * spread)
                .map(at -> some[at])
                .toArray();
        if (tally.takes(parcel)) {
            if (!isInside && kth - spread >= radius) {
                tally.add(parcel, 0);
                return;
            }
            if (kept.length == 1
                    && isInside
                    && (isCovered || (spread <= FAR * kth && parcel.sigmaPoints().length > 0))) {
                tally.add(parcel, credit(kept[0], parcel.weight() * (isCovered ? 1 : meanHeight(parcel, kept[0]))));
                return;
            }
            Optional<Parcel.Plan> plan = kept.length <= k + FEW_SITES || spread <= SMALL * kth || depth >= MAX_DEPTH
                    ? parcel.plan(sites, kept)
                    : Optional.empty();
            if (plan.isPresent()) {
                addPlan(parcel, plan.get(), kept, isCovered);
                return;
            }
        }
        for (Parcel part : parcel.parts()) {
            add(part, kept, isCovered, depth + 1);
        }
    }

    private double credit(int site, double weight) {
        tally.ofSites[site] += weight;
        return weight;
    }

    private double meanHeight(Parcel parcel, int site) {
        double[] points = parcel.sigmaPoints();
        double sum = 0;
        for (int point = 0; point < points.length / 3; point++) {
            sum += 1 - sites.between(Vectors.at(points, point), site) / radius;
        }
        return 3 * sum / points.length;
    }

    private void addPlan(Parcel parcel, Parcel.Plan plan, int[] kept, boolean isCovered) {
        double area = 0;
        for (double[] ring : plan.rings()) {
            area += RingGeometry.area(ring, ring.length);
        }
        double[] integrals = new double[kept.length];
        for (double[] ring : plan.rings()) {
            addRing(ring, plan.sites(), isCovered, integrals);
        }
        double counted = 0;
        for (int at = 0; at < kept.length && area > 0; at++) {
            counted += credit(kept[at], parcel.weight() * (integrals[at] / area));
        }
        tally.add(parcel, area > 0 ? counted : 0);
    }

    /** Adds the integral over a ring to the entries of the nearest sites, whose coordinates are given. */
    private void addRing(double[] ring, double[] xy, boolean isCovered, double[] integrals) {
        if (ring.length < 6) {
            return;
        }
        double[] distances = distancesFromMiddle(ring, xy);
        int nearest = nth(distances, 1);
        int kth = isCovered ? nearest : nth(distances, rank);
        double[] line = bisectorAcross(ring, xy, nearest);
        line = line.length == 0 && kth != nearest ? bisectorAcross(ring, xy, kth) : line;
        if (line.length > 0) {
            addRing(RingGeometry.clipped(ring, line[0], line[1], line[2], line[3]), xy, isCovered, integrals);
            addRing(RingGeometry.clipped(ring, line[0], line[1], -line[2], -line[3]), xy, isCovered, integrals);
        } else if (isCone) {
            integrals[nearest] += DiscOverlap.cone(ring, ring.length, xy[2 * kth], xy[2 * kth + 1], radius);
        } else {
            integrals[nearest] += isCovered
                    ? RingGeometry.area(ring, ring.length)
                    : DiscOverlap.area(ring, ring.length, xy[2 * kth], xy[2 * kth + 1], radius);
        }
    }

    /** The distance to each site from the mean of a ring's vertices. */
    private static double[] distancesFromMiddle(double[] ring, double[] xy) {
        double[] middle = new double[2];
        for (int at = 0; at < ring.length; at++) {
            middle[at % 2] += 2 * ring[at] / ring.length;
        }
        double[] distances = new double[xy.length / 2];
        Arrays.setAll(distances, site -> RingGeometry.distance(xy, 2 * site, middle[0], middle[1]));
        return distances;
    }

    /** The first index of the nth-least value. */
    private static int nth(double[] values, int n) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        int at = 0;
        while (values[at] != sorted[n - 1]) {
            at++;
        }
        return at;
    }

    /**
     * A point and the normal of a bisector of this site and another that has vertices on both sides; empty if none has.
     */
    private static double[] bisectorAcross(double[] ring, double[] xy, int site) {
        double size = RingGeometry.farthest(ring, ring.length, 0, 0);
        for (int other = 0; other < xy.length / 2; other++) {
            double x = (xy[2 * site] + xy[2 * other]) / 2;
            double y = (xy[2 * site + 1] + xy[2 * other + 1]) / 2;
            double dx = xy[2 * other] - xy[2 * site];
            double dy = xy[2 * other + 1] - xy[2 * site + 1];
            double slack = ON_LINE * (size + Math.abs(x) + Math.abs(y)) * (Math.abs(dx) + Math.abs(dy));
            boolean isBefore = false;
            boolean isBeyond = false;
            for (int at = 0; at < ring.length; at += 2) {
                double beyond = (ring[at] - x) * dx + (ring[at + 1] - y) * dy;
                isBefore |= beyond < -slack;
                isBeyond |= beyond > slack;
            }
            if (isBefore && isBeyond) {
                return new double[] {x, y, dx, dy};
            }
        }
        return new double[0];
    }
}
