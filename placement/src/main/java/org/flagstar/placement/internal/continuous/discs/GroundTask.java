package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.ground.GroundIntegrals;
import org.flagstar.placement.internal.geometry.ground.GroundScorer;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;

/**
 * The disc covering task for an area or a density that is measured on the ellipsoid. The sites keep their coordinates on
 * the flat map, whose task supplies starts and estimates, but every measure is that on the ground. Where the map is
 * nearly true, the trials of a search run on it too.
 */
public final class GroundTask extends DiscTask {
    // Trials run on the map up to this typical and this greatest error of its scale. More is faster, and ranks trials
    // less well.
    private static final double TOLERATED_SCALE_ERROR = 0.03;
    private static final double MAX_TRIAL_ERROR = 0.1;

    /** The error 90° from the centre. Beyond that, the geodesic between two places may pass farther out than both. */
    private static final double MAX_CONVEX_ERROR = 0.41;

    /** How many times as long an evaluation takes as on the map. */
    private static final int RELATIVE_COST = 8;

    /** The detail of a density that a descent for coverage may blur, as a fraction of the radius. */
    private static final double COVERAGE_BLUR = 0.08;

    /** The step, in the frame, of the differences that give the map's derivatives. */
    private static final double STEP = 1e-7;

    private final DiscTask onMap;
    private final GroundDemand demand;
    private final double scaleError;
    private final double typicalError;
    private final GroundIntegrals integrals;

    /** The task on the map must be in the demand's frame, and the errors are those of that map's scale. */
    public GroundTask(DiscTask onMap, GroundDemand demand, double scaleError, double typicalError) {
        super(onMap);
        this.typicalError = typicalError;
        this.onMap = onMap;
        this.demand = demand;
        this.scaleError = scaleError;
        integrals = new GroundIntegrals(demand, Workers.serial());
    }

    @Override
    public GroundTask withCount(int other) {
        return new GroundTask(onMap.withCount(other), demand, scaleError, typicalError);
    }

    @Override
    public boolean isEven() {
        return onMap.isEven();
    }

    @Override
    double trialError() {
        return forTrials() == onMap ? scaleError / 4 : 0;
    }

    @Override
    double noise() {
        return GroundDemand.ACCURACY;
    }

    @Override
    DiscTask forTrials() {
        return (typicalError <= TOLERATED_SCALE_ERROR && scaleError <= MAX_TRIAL_ERROR) || !isEven() ? onMap : this;
    }

    /** The ellipsoid adds to the error that the map has on a sphere, by less than two flattenings for each radian. */
    @Override
    double maxStretch() {
        double error = scaleError;
        for (Coordinate site : new PointList(demand.frame().toCaller(sites.fixed()))) {
            error = Math.max(error, demand.ground().scaleErrorAt(site.x, site.y));
        }
        return error > MAX_CONVEX_ERROR
                ? Double.POSITIVE_INFINITY
                : (1 + error) * (1 + 2 * demand.ground().flattening() * Math.sqrt(8 * error));
    }

    private GroundScorer scorer(double[] variables) {
        return new GroundScorer(demand, sites.withFixed(variables));
    }

    @Override
    public double farthest(double[] variables) {
        return scorer(variables).farthestDistance();
    }

    @Override
    public double shareBeyond(double[] variables, double radius) {
        GroundScorer scorer = scorer(variables);
        return scorer.farthestDistance() <= radius
                ? 0
                : Math.max(Double.MIN_NORMAL, Math.min(1, scorer.weightBeyond(radius) / demand.weight()));
    }

    @Override
    public CoverageSpaces coverageSpaces(double radius) {
        if (forTrials() == this) {
            return (wanted, target, warmStart) -> new DiscSpace(withCount(wanted), radius, target);
        }
        CoverageSpaces flat = onMap.coverageSpaces(radius);
        return (wanted, target, warmStart) -> {
            GroundTask resized = withCount(wanted);
            return new FinishedSpace(flat.of(wanted, target, warmStart), () -> new CoverageDescent(resized, radius));
        };
    }

    @Override
    public double estimateCount(double radius, double share, double lowerBound) {
        return onMap.estimateCount(radius, share, lowerBound);
    }

    @Override
    double extrapolateCount(double radius, double share, double uncovered) {
        return onMap.extrapolateCount(radius, share, uncovered);
    }

    @Override
    double[] quickCover(double radius, double share) {
        double[] xy = isEven() ? new double[0] : onMap.quickCover(radius / (1 + scaleError), share);
        return xy.length > 0 && withCount(xy.length / 2).shareBeyond(xy, radius) <= 1 - share ? xy : new double[0];
    }

    @Override
    double area() {
        return onMap.area();
    }

    @Override
    DemandPiece whole() {
        return onMap.whole();
    }

    @Override
    double[] samplePoints(int wanted) {
        return onMap.samplePoints(wanted);
    }

    @Override
    double[] cellCorners(double[] variables) {
        GroundScorer scorer = scorer(variables);
        double[] farthest = IntStream.range(0, sites.total())
                .mapToObj(scorer::farthestPoint)
                .flatMapToDouble(Arrays::stream)
                .toArray();
        return PointList.joined(onMap.cellCorners(variables), farthest);
    }

    @Override
    UncoveredMeasure uncoveredMeasure(boolean isForFullCover) {
        double unit = isForFullCover ? 1 : area() / demand.weight();
        double[] slopes = new double[3 * sites.total()];
        return new UncoveredMeasure() {
            private double blur;
            private double radiusDerivative;

            @Override
            public void reset(double resolution) {
                blur = resolution;
            }

            @Override
            public double evaluate(double[] xy, double radius, double[] gradient) {
                double ownBlur = isEven() ? 0 : isForFullCover ? blur / 2 : COVERAGE_BLUR * radius;
                boolean isFinal = blur == 0 && (isForFullCover || forTrials() == onMap);
                double[] measure =
                        integrals.uncovered(demand.toSphere(xy), radius, isForFullCover, ownBlur, isFinal, slopes);
                pullBack(xy, slopes, unit, gradient);
                radiusDerivative = unit * measure[1];
                return unit * measure[0];
            }

            @Override
            public double radiusDerivative() {
                return radiusDerivative;
            }
        };
    }

    @Override
    ToDoubleBiFunction<double[], double[]> distanceIntegral() {
        double unit = area() / demand.weight();
        double cellCost = demand.weight() / sites.total() * hexagonRadius() / 2;
        double[] slopes = new double[3 * sites.total()];
        double[] unused = new double[2 * sites.total()];
        return (xy, gradient) -> {
            double value = integrals.distance(demand.toSphere(xy), cellCost, false, slopes, unused);
            pullBack(xy, slopes, unit, gradient);
            return unit * value;
        };
    }

    /** Turns the gradient by the new sites' positions into a multiple of that by their coordinates on the map. */
    private void pullBack(double[] xy, double[] slopes, double factor, double[] gradient) {
        for (int site = 0; site < count; site++) {
            double x = xy[2 * site];
            double y = xy[2 * site + 1];
            double[] around = demand.toSphere(new double[] {x + STEP, y, x - STEP, y, x, y + STEP, x, y - STEP});
            for (int axis = 0; axis < 2; axis++) {
                double[] step = Vectors.minus(Vectors.at(around, 2 * axis), Vectors.at(around, 2 * axis + 1));
                gradient[2 * site + axis] = factor * Vectors.dot(Vectors.at(slopes, site), step) / (2 * STEP);
            }
        }
    }

    @Override
    EvenSpread evenSpread(DemandSample sample) {
        return onMap.evenSpread(sample);
    }

    @Override
    double[] confined(double[] variables, Rng rng) {
        return onMap.confined(variables, rng);
    }

    @Override
    double evaluationCost() {
        return RELATIVE_COST * onMap.evaluationCost();
    }

    @Override
    Schedule schedule(double typicalGap) {
        Schedule flat = onMap.schedule(typicalGap);
        return forTrials() == onMap
                ? flat
                : flat.withBudget(flat.budget() / RELATIVE_COST, flat.patience() / RELATIVE_COST);
    }
}
