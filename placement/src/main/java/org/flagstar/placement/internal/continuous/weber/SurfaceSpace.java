package org.flagstar.placement.internal.continuous.weber;

import java.util.Optional;
import org.flagstar.placement.internal.aggregate.WeightedPoints;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.Surface;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Sites to place for weighted points on a curved surface. The variables, the starts and the perturbations are those of
 * the same problem on a flat map. Every answer is finished and compared on the surface itself. So are the trials, unless
 * the map is nearly true, since arithmetic in the plane is several times cheaper.
 */
public final class SurfaceSpace implements SearchSpace {
    /** Up to this mean error of its scale, trials on the map share the sites out well. */
    private static final double TOLERATED_SCALE_ERROR = 0.02;

    /** Finishing on the surface may take this much work, and so many looks at each point besides. */
    private static final int FINISHING_STEPS = 10_000;

    private static final int FINISHING_LOOKS = 40;

    private final PointsSpace onMap;
    private final Surface surface;
    private final WeightedPoints demand;
    private final double[] fixed;
    private final AllowedArea allowed;

    /** What the trials run on; empty if they run on the map. */
    private final Optional<WeightedPoints> trialPoints;

    /**
     * Joins the problem on the flat map to the same problem on the surface, given the mean error of the map's scale.
     *
     */
    public SurfaceSpace(
            PointsSpace onMap,
            double scaleError,
            Surface surface,
            WeightedPoints demand,
            double[] fixed,
            AllowedArea allowed) {
        this.onMap = onMap;
        this.surface = surface;
        this.demand = demand;
        this.fixed = fixed;
        this.allowed = allowed;
        trialPoints = scaleError <= TOLERATED_SCALE_ERROR
                ? Optional.empty()
                : Optional.of(
                        onMap.merged().map(points -> points.liftedTo(surface)).orElse(demand));
    }

    @Override
    public Schedule schedule() {
        return onMap.schedule();
    }

    @Override
    public double[] start(int number, Rng rng) {
        return onMap.start(number, rng);
    }

    @Override
    public double[] perturb(double[] variables, Rng rng) {
        return onMap.perturb(variables, rng);
    }

    @Override
    public Descent newDescent(Workers workers) {
        if (trialPoints.isPresent()) {
            return (start, rule) -> rule.isFinal()
                    ? flattened(descent(demand, start).finish(surface.lift(start), finer(rule)))
                    : flattened(descent(trialPoints.get(), start).explore(surface.lift(start), rule));
        }
        Descent flat = onMap.newDescent(workers);
        return (start, rule) -> rule.isFinal() ? finished(flat.descend(start, rule), rule) : flat.descend(start, rule);
    }

    /** The way from the map's minimum is short, and is not booked as work. */
    private LocalMinimum finished(LocalMinimum flat, StoppingRule rule) {
        int steps = FINISHING_STEPS + (int) ((long) FINISHING_LOOKS * demand.size() / PointsDescent.VISITS_PER_STEP);
        LocalMinimum curved = descent(demand, flat.variables())
                .finish(surface.lift(flat.variables()), new StoppingRule(0, rule.valueToBeat(), steps, rule.watcher()));
        return new LocalMinimum(surface.flatten(curved.variables()), curved.value(), flat.work(), flat.isSettled());
    }

    /** There is no second descent to finish this one, as there is for a minimum of the map. */
    private static StoppingRule finer(StoppingRule rule) {
        return new StoppingRule(rule.tolerance() / 100, rule.valueToBeat(), rule.maxSteps(), rule.watcher());
    }

    private PointsDescent descent(WeightedPoints points, double[] start) {
        return new PointsDescent(new Allocation(points, start.length / 2, fixed, new SurfaceMedian(surface, allowed)));
    }

    private LocalMinimum flattened(LocalMinimum curved) {
        return new LocalMinimum(surface.flatten(curved.variables()), curved.value(), curved.work(), curved.isSettled());
    }
}
