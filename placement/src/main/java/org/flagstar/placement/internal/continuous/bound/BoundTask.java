package org.flagstar.placement.internal.continuous.bound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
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
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * An instance to bound: the demand, the fixed sites, where new sites may go, and an incumbent solution, which gives
 * their number. The factories take interleaved x and y; the fields hold x, y and z, so that the ellipsoid is covered
 * too. Immutable.
 */
public final class BoundTask {
    // The size of the first partition. More patches give a tighter bound at first, and slower rounds.
    private static final int PATCHES_PER_SITE = 50;
    private static final int MAX_FIRST_PATCHES = 100_000;

    /** Up to so many demand points, each is a patch of its own. */
    private static final int FEW_POINTS = 4000;

    /** Lengths below this are treated as rounding error, as their fourth powers underflow. */
    private static final double SHORTEST = 1e-70;

    final SiteDomain domain;

    /** Turns a chord into a lower bound on the distance. In the plane the two are equal. */
    final ChordRule rule;

    final double[] fixed;

    /** The sites of the incumbent. They guide the search, and the bound is valid whatever they are. */
    final List<Column> incumbent = new ArrayList<>();

    final Partition partition;

    /** A bound on how much the rounding of coordinates can have changed any total distance. */
    final double roundingError;

    /**
     * About the incumbent's total distance, less the {@link #offset}. It sets the scale of tolerances, and caps the
     * final proof.
     */
    final double incumbentCost;

    /** The most that a distance counts for. No multiplier may exceed it. */
    final double cap;

    /**
     * A part of the total that is left out while the bound is fitted, so that gaps are relative to what is at stake.
     */
    final double offset;

    /** About what one more site would save of the total. It only guides the first multipliers. */
    final double marginalGain;

    private final int count;

    private BoundTask(
            SiteDomain domain,
            double[] sites,
            double[] fixed,
            Partition partition,
            double roundingError,
            double total) {
        incumbentCost = total;
        this.domain = domain;
        this.partition = partition;
        this.roundingError = roundingError;
        this.fixed = inSpace(fixed, domain);
        rule = new ChordRule(domain.shape());
        for (Coordinate site : new PointList(sites)) {
            incumbent.add(new Column(site.x, site.y, domain.shape().positionAt(site.x, site.y), site));
        }
        count = incumbent.size();
        cap = Double.POSITIVE_INFINITY;
        offset = 0;
        marginalGain = gainIfUniform();
    }

    private BoundTask(
            BoundTask other,
            int count,
            double total,
            double offset,
            double cap,
            Partition partition,
            OptionalDouble gain) {
        incumbentCost = total - offset;
        domain = other.domain;
        this.partition = partition;
        roundingError = other.roundingError;
        fixed = other.fixed;
        rule = other.rule;
        incumbent.addAll(other.incumbent);
        this.count = count;
        this.cap = cap;
        this.offset = offset;
        marginalGain = gain.orElse(gainIfUniform());
    }

    /** For uniform demand, one more site saves half the cost of a cell. */
    private double gainIfUniform() {
        return incumbentCost / (2 * (incumbent.size() + fixed.length / 3.0));
    }

    /**
     * The task for another number of sites, for which no bound beyond this total is needed.
     *
     * @param openingCost what a site costs, which at the best count is also what one more would save
     */
    BoundTask forCount(int other, double total, double openingCost) {
        return new BoundTask(this, other, total, 0, cap, partition, OptionalDouble.of(openingCost));
    }

    /**
     * The task for distances that count only up to a cap. It is as if a fixed site stood that far from all the demand.
     *
     * @param saved the share of weight × cap that the incumbent saves, which must be above 0
     */
    public BoundTask capped(double length, double saved) {
        double most = weight() * length;
        // A site saves a third of that for the demand in a whole disc, and the patches must be fine enough to show the
        // discs.
        double wanted = PATCHES_PER_SITE * (count + fixed.length / 3.0) / Math.min(1, 3 * saved);
        return new BoundTask(
                this,
                count,
                most * (1 - saved),
                most * Math.max(0, 1 - 2 * saved),
                length,
                refined(partition, (int) Math.min(MAX_FIRST_PATCHES, wanted)),
                OptionalDouble.empty());
    }

    /** The weight of all the demand. */
    public double weight() {
        return Arrays.stream(partition.patches()).mapToDouble(Patch::weight).sum();
    }

    /** For uniform demand over an area that also confines the sites. {@code total} is the incumbent's integral. */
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
        // A patch's coarseness is its weight times its standard deviation. This limit is a little over that of a square
        // with that side, which is side³/√12.
        Partition partition = new Partition(whole).refinedTowards(0.3 * side * side * side, 8 * wanted);
        // Each cut moves the boundary by about one ulp, and no position is more than two radii from a site.
        double roundingError = 1e-14 * outline.perimeter() * outline.radius() * outline.radius();
        SiteDomain domain = new SiteDomain(bounds, outline::confine, SiteDomain.PLANE);
        return new BoundTask(domain, sites, within(3 * outline.radius(), fixed), partition, roundingError, total);
    }

    /**
     * For a density.
     *
     * @param weightedPerimeter the sum over its edges of length times adjacent density, which bounds the rounding error
     *     of cutting it
     * @param radius a distance from (0, 0) that contains the density and the domain
     * @param total the incumbent's integral
     */
    public static BoundTask ofDensity(
            DemandPiece whole,
            double weightedPerimeter,
            double radius,
            SiteDomain domain,
            double[] sites,
            double[] fixed,
            double total) {
        Partition partition = refined(new Partition(whole), patchesFor(sites, fixed));
        return new BoundTask(
                domain, sites, within(3 * radius, fixed), partition, 1e-14 * weightedPerimeter * radius, total);
    }

    /** For an area or a density on the ellipsoid, with sites in the coordinates of the domain. */
    public static BoundTask onGround(
            DemandPiece whole, SiteDomain domain, double[] sites, double[] fixed, double total) {
        Partition partition = refined(new Partition(whole), patchesFor(sites, fixed));
        return new BoundTask(domain, sites, fixed, partition, GroundDemand.ACCURACY * total, total);
    }

    /** For weighted points, in the coordinates of the domain. */
    public static BoundTask ofPoints(double[] xy, double[] weights, SiteDomain domain, double[] sites, double[] fixed) {
        double[] positions = inSpace(xy, domain);
        int[] members = IntStream.range(0, weights.length)
                .filter(point -> weights[point] > 0)
                .toArray();
        DemandPiece whole = new PointsPiece(positions, weights, members);
        int wanted = patchesFor(sites, fixed);
        Patch all = whole.patch();
        boolean keepsPoints = members.length <= Math.max(FEW_POINTS, wanted);
        Partition partition = refined(new Partition(whole).refined(keepsPoints ? 0 : all.coarseness()), wanted);
        double farthest = Math.abs(all.x()) + Math.abs(all.y()) + Math.abs(all.z()) + all.radius();
        double[] near = within(1e100, fixed);
        // The bound's lengths fall a little short on the ellipsoid. Measuring the incumbent with them lets the gap
        // close.
        ChordRule rule = new ChordRule(domain.shape());
        SiteIndex index = new SiteIndex(inSpace(PointList.joined(sites, near), domain), 3);
        double total = 0;
        for (int point : members) {
            index.nearest(positions[3 * point], positions[3 * point + 1], positions[3 * point + 2]);
            total += weights[point] * rule.length(index.distance());
        }
        double roundingError = (8 * Math.ulp(farthest) + SHORTEST) * all.weight();
        return new BoundTask(domain, sites, near, partition, roundingError, total);
    }

    /** Drops the fixed sites with a coordinate beyond the limit, which are too far away to serve any demand. */
    private static double[] within(double limit, double[] fixed) {
        return PointList.interleaved(new PointList(fixed)
                .stream()
                        .filter(site -> Math.abs(site.x) <= limit && Math.abs(site.y) <= limit)
                        .toList());
    }

    /** Refines until there are at least half the wanted patches, or only single points. */
    private static Partition refined(Partition start, int wanted) {
        Partition partition = start;
        while (2 * partition.size() < wanted && partition.canBeRefined()) {
            partition = partition.refined(partition.coarseness() / 2);
        }
        return partition;
    }

    private static int patchesFor(double[] sites, double[] fixed) {
        return (int) Math.min(MAX_FIRST_PATCHES, PATCHES_PER_SITE * (sites.length + (long) fixed.length) / 2);
    }

    private static double[] inSpace(double[] xy, SiteDomain domain) {
        double[] positions = new double[xy.length / 2 * 3];
        for (int point = 0; point < xy.length / 2; point++) {
            System.arraycopy(domain.shape().positionAt(xy[2 * point], xy[2 * point + 1]), 0, positions, 3 * point, 3);
        }
        return positions;
    }

    int count() {
        return count;
    }
}
