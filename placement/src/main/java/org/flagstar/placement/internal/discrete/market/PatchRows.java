package org.flagstar.placement.internal.discrete.market;

import java.util.Arrays;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.model.AllCosts;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;

/**
 * The rows of a market as patches of the demand, for straight distances. Their positions are in the space of the
 * {@link AggregatedDemand}. For a search, a patch is at its mean distance from a site. The {@link #optimistic} rows
 * give a share that is no less than the true one. Immutable.
 *
 * <p>The share of a place is concave in the ratio of our pull to the competitors'. So by Jensen's inequality, the mean
 * of that ratio over a patch bounds the patch's share. By the inequalities of Cauchy and Schwarz and of Minkowski, that
 * mean is at most the ratio at the power means of the distances, of order −2P for our sites and 2P for the others. Such
 * a mean is within the patch's radius of the distance from its centroid, and for a far site it is much closer: see
 * {@link #shift}.
 */
public final class PatchRows implements MarketRows {
    /** With this coefficient of x⁴, the series of asin(x) / x stays above it, and also covers half a meridian. */
    private static final double ARCSINE_REMAINDER = 0.45;

    /** So many patches give the demand's extent, and the map that it lies on. */
    private static final int COARSE_PATCHES = 64;

    private final Patch[] patches;
    private final double[] weights;
    private final AggregatedDemand space;
    private final ChordRule rule;
    private final double power;
    private final boolean isOptimistic;

    private PatchRows(Patch[] patches, AggregatedDemand space, double power, boolean isOptimistic) {
        this.patches = patches;
        this.space = space;
        this.power = power;
        this.isOptimistic = isOptimistic;
        double total = Arrays.stream(patches).mapToDouble(Patch::weight).sum();
        weights = Arrays.stream(patches)
                .mapToDouble(patch -> patch.weight() / total)
                .toArray();
        rule = new ChordRule(space.distance().straight().shape());
    }

    /** About so many patches, or one for each point if there are no more points than that. */
    public static PatchRows of(Problem problem, MostMarketShare model, int wanted) {
        StraightDistance straight = problem.distance().straight();
        DemandModel demand = problem.demand();
        Patch[] patches;
        if (demand instanceof PointDemand points && points.weights().length <= wanted) {
            double[] at = straight.toSpace(points.xy());
            double[] weights = points.scaledWeights();
            patches = new Patch[weights.length];
            Arrays.setAll(
                    patches,
                    point -> new Patch(
                            weights[point], at[3 * point], at[3 * point + 1], at[3 * point + 2], 0, 0, 0, 0, false));
        } else {
            patches = SpatialDemand.of(demand, straight).patches(wanted);
            if (!(demand instanceof PointDemand) && demand.onGround().isEmpty()) {
                Frame frame = demand instanceof AreaDemand area
                        ? area.region().onMap().frame()
                        : ((DensityDemand) demand).frame();
                patches =
                        Arrays.stream(patches).map(patch -> onMap(patch, frame)).toArray(Patch[]::new);
            }
        }
        return new PatchRows(patches, AggregatedDemand.of(problem, COARSE_PATCHES), model.power(), false);
    }

    private static Patch onMap(Patch patch, Frame frame) {
        double[] xy = frame.toCaller(new double[] {patch.x(), patch.y()});
        double area = frame.unit() * frame.unit();
        return new Patch(
                patch.weight(),
                xy[0],
                xy[1],
                0,
                frame.unit() * patch.radius(),
                area * patch.maxVariance(),
                0,
                area * patch.meanVariance(),
                false);
    }

    /** The same patches, with our sites nearer and the competitors farther by as much as a bound needs. */
    public PatchRows optimistic() {
        return new PatchRows(patches, space, power, true);
    }

    @Override
    public double[] weights() {
        return weights;
    }

    /** The same demand in a few points, whose map and distance give the space of the positions. */
    public AggregatedDemand space() {
        return space;
    }

    public Patch patch(int row) {
        return patches[row];
    }

    /** The x, y and z of some sites, from the caller's coordinates. */
    public double[] positionsOf(double[] xy) {
        return space.distance().straight().toSpace(space.map().toMap(xy));
    }

    @Override
    public AllCosts distancesTo(Sites sites, boolean areOurs) {
        double[] positions = positionsOf(sites.xy());
        return (row, distances) -> {
            for (int site = 0; site < positions.length / 3; site++) {
                double squared = squaredChord(row, positions, 3 * site);
                distances[site] = !isOptimistic
                        ? meanDistance(row, squared)
                        : areOurs ? leastDistance(row, Math.sqrt(squared)) : greatestDistance(row, Math.sqrt(squared));
            }
        };
    }

    /** From a row's centroid to the position that starts at an index of an array. */
    public double squaredChord(int row, double[] positions, int at) {
        Patch patch = patches[row];
        double dx = positions[at] - patch.x();
        double dy = positions[at + 1] - patch.y();
        double dz = positions[at + 2] - patch.z();
        return dx * dx + dy * dy + dz * dz;
    }

    /** An estimate, by which a site on a centroid does not win the whole patch. */
    public double meanDistance(int row, double squaredChord) {
        double chord = Math.sqrt(squaredChord + patches[row].meanVariance());
        return rule.isFlat() ? chord : rule.length(chord);
    }

    /** The optimistic distance to one of our sites that has at least this chord to the centroid. */
    public double leastDistance(int row, double chord) {
        double least = Math.max(0, chord - shift(row, chord));
        double nearest = chord - patches[row].radius();
        return rule.isFlat() || nearest <= 0 ? least : least * rule.length(nearest) / nearest;
    }

    /**
     * By Schur's theorem, no geodesic is longer than the arc over its chord that has the ellipsoid's greatest
     * curvature.
     */
    private double greatestDistance(int row, double chord) {
        double farthest = (chord + patches[row].radius()) / (rule.axisRatio() * rule.axisRatio());
        double squaredSine = rule.inverseSquaredDiameter() * farthest * farthest;
        return (chord + shift(row, chord)) * (1 + squaredSine * (1.0 / 6 + ARCSINE_REMAINDER * squaredSine));
    }

    /**
     * How far either power mean can be from the chord d, in a patch of radius r and variance v. The linear term of
     * Taylor's series has the mean 0, and a geometric series bounds the rest. That gives max(P + 1, 2P − 1) · v / (d −
     * γr), for γ = 1 + 2P / 3.
     */
    private double shift(int row, double chord) {
        Patch patch = patches[row];
        double clearance = chord - (1 + 2 * power / 3) * patch.radius();
        double spread = (power > 2 ? 2 * power - 1 : power + 1) * patch.maxVariance();
        return spread < clearance * patch.radius() ? spread / clearance : patch.radius();
    }
}
