package org.flagstar.placement.internal.continuous.bound;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.Partition;
import org.flagstar.placement.internal.geometry.AreaPiece;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.PointsPiece;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * What is to be bounded: the weighted distance from some demand to so many new sites and some fixed ones. All points
 * are an x, y and z each. Immutable.
 */
public final class BoundTask {
    /** The first partition has about this many patches for each site, within the limit below. */
    private static final int PATCHES_PER_SITE = 50;

    private static final int MOST_FIRST_PATCHES = 100_000;

    /** So few points are never merged. */
    private static final int FEW_POINTS = 4000;

    /** Fourth powers of shorter lengths underflow. */
    private static final double SHORTEST = 1e-70;

    final SiteDomain domain;
    final ChordRule rule;
    final double[] fixed;

    /** Good sites, which only guide the work. */
    final List<TrialSite> sites = new ArrayList<>();

    final Partition partition;

    /** By how much the rounding of coordinates can have changed any total. */
    final double blur;

    /** About what the good sites cost. It guides the work, and the bound holds whatever it is. */
    final double total;

    private BoundTask(
            SiteDomain domain, double[] sites, double[] fixed, Partition partition, double blur, double total) {
        this.total = total;
        this.domain = domain;
        this.partition = partition;
        this.blur = blur;
        this.fixed = spotsOf(fixed, domain);
        rule = new ChordRule(domain.shape());
        for (Coordinate site : new PointList(sites)) {
            this.sites.add(new TrialSite(site.x, site.y, domain.shape().spotAt(site.x, site.y), site));
        }
    }

    /** For an area, with the sites inside it. Takes interleaved x and y, and the integral for those sites. */
    public static BoundTask ofArea(Outline outline, double[] sites, double[] fixed, double total) {
        Envelope bounds = new Envelope();
        outline.rings().forEach(ring -> new PointList(ring).forEach(bounds::expandToInclude));
        int wanted = patchesFor(sites, fixed);
        double side = Math.sqrt(outline.area() / wanted);
        double rootSide = side;
        while (rootSide <= bounds.maxExtent()) {
            rootSide *= 2;
        }
        DemandPiece whole = new AreaPiece(
                outline.rings(), bounds.getMinX() + rootSide / 2, bounds.getMinY() + rootSide / 2, rootSide);
        // A little over a square's coarseness, which is the cube of its side over the root of 12.
        Partition partition = new Partition(whole).refinedTowards(0.3 * side * side * side, 8 * wanted);
        // Each cut moves the boundary by a unit in the last place, and no position is over two radii from a site.
        double blur = 1e-14 * outline.perimeter() * outline.radius() * outline.radius();
        SiteDomain domain = new SiteDomain(bounds, outline::confine, SiteDomain.PLANE);
        return new BoundTask(domain, sites, within(3 * outline.radius(), fixed), partition, blur, total);
    }

    /**
     * For a density within a distance of (0, 0) that also holds the domain.
     *
     * @param rim the length of all its edges, each times the density beside it
     */
    public static BoundTask ofDensity(
            DemandPiece whole,
            double rim,
            double radius,
            SiteDomain domain,
            double[] sites,
            double[] fixed,
            double total) {
        Partition partition = new Partition(whole);
        while (2 * partition.size() < patchesFor(sites, fixed) && partition.canBeRefined()) {
            partition = partition.refined(partition.coarseness() / 2);
        }
        return new BoundTask(domain, sites, within(3 * radius, fixed), partition, 1e-14 * rim * radius, total);
    }

    /** For weighted points. Takes interleaved x and y in the domain's coordinates. */
    public static BoundTask ofPoints(double[] xy, double[] weights, SiteDomain domain, double[] sites, double[] fixed) {
        double[] positions = spotsOf(xy, domain);
        int[] members = IntStream.range(0, weights.length)
                .filter(point -> weights[point] > 0)
                .toArray();
        DemandPiece whole = new PointsPiece(positions, weights, members);
        int wanted = patchesFor(sites, fixed);
        Partition partition = new Partition(whole)
                .refined(
                        members.length <= Math.max(FEW_POINTS, wanted)
                                ? 0
                                : whole.patch().coarseness());
        while (2 * partition.size() < wanted && partition.canBeRefined()) {
            partition = partition.refined(partition.coarseness() / 2);
        }
        Patch all = whole.patch();
        double farthest = Math.abs(all.x()) + Math.abs(all.y()) + Math.abs(all.z()) + all.radius();
        double[] near = within(1e100, fixed);
        // In the bound's own lengths, which on the ellipsoid fall a little short, so that it can tell when it is done.
        ChordRule rule = new ChordRule(domain.shape());
        SiteIndex index = new SiteIndex(spotsOf(PointList.joined(sites, near), domain), 3);
        double total = 0;
        for (int point : members) {
            index.nearest(positions[3 * point], positions[3 * point + 1], positions[3 * point + 2]);
            total += weights[point] * rule.length(index.distance());
        }
        double blur = (8 * Math.ulp(farthest) + SHORTEST) * all.weight();
        return new BoundTask(domain, sites, near, partition, blur, total);
    }

    /** The fixed sites that are near enough to serve anything, whichever allowed sites are new. */
    private static double[] within(double reach, double[] fixed) {
        return PointList.interleaved(new PointList(fixed)
                .stream()
                        .filter(site -> Math.abs(site.x) <= reach && Math.abs(site.y) <= reach)
                        .toList());
    }

    private static int patchesFor(double[] sites, double[] fixed) {
        return (int) Math.min(MOST_FIRST_PATCHES, PATCHES_PER_SITE * (sites.length + (long) fixed.length) / 2);
    }

    private static double[] spotsOf(double[] xy, SiteDomain domain) {
        double[] positions = new double[xy.length / 2 * 3];
        for (int point = 0; point < xy.length / 2; point++) {
            System.arraycopy(domain.shape().spotAt(xy[2 * point], xy[2 * point + 1]), 0, positions, 3 * point, 3);
        }
        return positions;
    }

    int count() {
        return sites.size();
    }
}
