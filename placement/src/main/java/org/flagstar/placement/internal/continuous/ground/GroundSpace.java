package org.flagstar.placement.internal.continuous.ground;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.ground.GroundIntegrals;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * The search space for the least mean distance on the ellipsoid. The variables are the free sites in the frame of the
 * demand's map. The first start is the answer of an easier problem. Where the map is nearly true, that is only polished.
 * Elsewhere the search goes on, with the starts and perturbations of the problem on the map.
 */
public final class GroundSpace implements SearchSpace {
    /**
     * A map whose scale errs by e ranks two layouts of n sites wrongly by about 0.04 e / √n. Up to this e / √n, that is
     * under 1e-4.
     */
    private static final double TOLERATED_ERROR = 0.0025;

    /** A map that errs by more stretches a lattice so far that its rows would be better laid anew. */
    private static final double MAX_TOLERATED_ERROR = 0.03;

    /** The work of a search, as {@link GroundIntegrals} counts it. More finds better minima, and takes longer. */
    private static final double BUDGET = 3e7;

    /** A spiral covers the whole globe, so it is not tried for an area of less than this share of it. */
    private static final double MIN_SPIRAL_SHARE = 0.02;

    private final GroundDemand demand;
    private final SearchSpace onMap;
    private final double[] first;
    private final double firstCost;
    private final double[] fixed;
    private final @Nullable Outline region;
    private final boolean isEven;
    private final boolean searches;

    /**
     * Prepares the search. All coordinates are in the demand's frame.
     *
     * @param first the first start, whose total distance is about {@code firstCost}
     * @param scaleError that of the map on which it was found; 0 if it needs only to be polished
     * @param region confines the sites; null if nothing does
     * @param isEven whether the demand is uniform over about that region
     */
    public GroundSpace(
            GroundDemand demand,
            SearchSpace onMap,
            double[] first,
            double firstCost,
            double scaleError,
            double[] fixed,
            @Nullable Outline region,
            boolean isEven) {
        this.demand = demand;
        this.onMap = onMap;
        this.first = first;
        this.firstCost = firstCost;
        this.fixed = fixed;
        this.region = region;
        this.isEven = isEven;
        searches = !isTrueEnough(scaleError, count());
    }

    /** Whether the best layout on a map with this error is as good as the best on the ellipsoid, once it is polished. */
    private static boolean isTrueEnough(double scaleError, int count) {
        return scaleError <= Math.min(MAX_TOLERATED_ERROR, TOLERATED_ERROR * Math.sqrt(count));
    }

    private int count() {
        return first.length / 2;
    }

    @Override
    public Schedule schedule() {
        double total = count() + fixed.length / 2.0;
        GroundIntegrals trial = new GroundIntegrals(demand, Workers.serial());
        double[] sites = demand.toSphere(PointList.joined(first, fixed));
        trial.distance(sites, firstCost / total, false, new double[sites.length], new double[sites.length]);
        long evaluations = Math.max(1, (long) (BUDGET / trial.work()));
        int steps = (int) Math.max(searches ? 25 : 5, Math.min(100, evaluations / (searches ? 2 : 8)));
        Schedule one = Schedule.of(Schedule.gapOfMeanDistance(total))
                .withTrialSteps(steps)
                .withPolish(steps / 2, 1e-9);
        if (!searches) {
            return one;
        }
        long budget = Math.min(evaluations, 400L * count());
        return count() >= Schedule.MANY_SITES
                ? one.withTrialsPerRound(2).withBudget(budget, budget)
                : one.withTrialsPerRound(4).withOpeningStarts(12).withBudget(budget, 2 * budget / 3);
    }

    @Override
    public double[] start(int number, Rng rng) {
        if (number == 0) {
            return first;
        }
        Outline area = region;
        return number % 2 == 1 && isEven && area != null && fixed.length == 0 && shareOfGlobe(area) > MIN_SPIRAL_SHARE
                ? spiral(area, rng)
                : onMap.start(number / 2, rng);
    }

    private double shareOfGlobe(Outline area) {
        return area.area() / (4 * Math.PI * demand.scale() * demand.scale());
    }

    /**
     * The points of a Fibonacci spiral about a random axis that lie in the area. Unlike a lattice on a map, it is even
     * in every direction all over the globe. It is made denser until it has enough, and spare points are dropped.
     */
    private double[] spiral(Outline area, Rng rng) {
        double[] axis = Vectors.unit(new double[] {rng.uniform(-1, 1), rng.uniform(-1, 1), rng.uniform(-1, 1)});
        double[][] across = GroundDemand.axesAt(axis);
        double phase = rng.uniform(0, 2 * Math.PI);
        List<Coordinate> inside = new ArrayList<>();
        double wanted =
                count() / Math.min(1, shareOfGlobe(area) * (1 + demand.ground().flattening()));
        for (int all = (int) wanted;
                inside.size() < count();
                all += 1 + (int) ((count() - inside.size()) * wanted / count())) {
            inside.clear();
            for (int point = 0; point < all; point++) {
                double height = 1 - (2.0 * point + 1) / all;
                double width = Math.sqrt(1 - height * height);
                double angle = phase + point * Math.PI * (3 - Math.sqrt(5));
                double[] level = Vectors.plus(new double[3], height, axis);
                double[] xy = demand.toFrame(Vectors.plus(
                        Vectors.plus(level, width * StrictMath.cos(angle), across[0]),
                        width * StrictMath.sin(angle),
                        across[1]));
                if (area.contains(xy[0], xy[1])) {
                    inside.add(new Coordinate(xy[0], xy[1]));
                }
            }
        }
        while (inside.size() > count()) {
            inside.remove(rng.nextInt(inside.size()));
        }
        return HilbertOrder.sorted(PointList.interleaved(inside));
    }

    @Override
    public double[] perturb(double[] variables, Rng rng) {
        return onMap.perturb(variables, rng);
    }

    @Override
    public Descent newDescent(Workers workers) {
        GroundFunction function = new GroundFunction(demand, count(), fixed, region, workers);
        Lbfgs lbfgs = new Lbfgs(function, 2 * count(), workers);
        return (start, rule) -> {
            LocalMinimum found = lbfgs.minimize(function.begin(start, firstCost, rule.isFinal()), rule);
            return new LocalMinimum(
                    function.sitesOf(found.variables()), found.value(), found.work(), found.isConverged());
        };
    }
}
