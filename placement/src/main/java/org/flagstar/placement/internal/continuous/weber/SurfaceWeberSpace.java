package org.flagstar.placement.internal.continuous.weber;

import java.util.Optional;
import org.flagstar.placement.internal.aggregate.WeightedPoints;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.Surface;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The search space for the Weber problem on a curved surface. The variables, starts and perturbations are those of the
 * same problem on a flat map. Every answer is finished and compared on the surface. Trials run there too, unless the
 * map is nearly true to scale, in which case they use its cheaper planar arithmetic.
 */
public final class SurfaceWeberSpace implements SearchSpace {
    /** Trials run on the map up to this mean error of its scale. More is faster, and ranks trials less well. */
    private static final double TOLERATED_SCALE_ERROR = 0.02;

    // The limit on finishing on the surface: so many steps, plus so many visits to each point.
    private static final int FINISHING_STEPS = 10_000;
    private static final int FINISHING_VISITS = 40;

    private final WeberSpace onMap;
    private final Surface surface;
    private final WeightedPoints demand;
    private final double[] fixed;
    private final AllowedArea allowed;

    /** The points on the surface that trials use; empty if trials run on the map. */
    private final Optional<WeightedPoints> trialPoints;

    /** {@code scaleError} is the mean relative error of the map's scale. The arguments after it are on the surface. */
    public SurfaceWeberSpace(
            WeberSpace onMap,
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

    /** Continues on the surface from a minimum on the map. This is short, and the budget does not count it. */
    private LocalMinimum finished(LocalMinimum flat, StoppingRule rule) {
        int steps = FINISHING_STEPS + (int) ((long) FINISHING_VISITS * demand.size() / WeberDescent.VISITS_PER_STEP);
        LocalMinimum curved = descent(demand, flat.variables())
                .finish(surface.lift(flat.variables()), new StoppingRule(0, rule.valueToBeat(), steps, rule.watcher()));
        return new LocalMinimum(surface.flatten(curved.variables()), curved.value(), flat.work(), flat.isConverged());
    }

    /** Tightens the tolerance, because no second descent follows, as one does for a minimum on the map. */
    private static StoppingRule finer(StoppingRule rule) {
        return new StoppingRule(rule.tolerance() / 100, rule.valueToBeat(), rule.maxSteps(), rule.watcher());
    }

    private WeberDescent descent(WeightedPoints points, double[] start) {
        // A sphere's chord will do to tell who is within the cap, as demand near it costs about the cap either way.
        double cap = onMap.terms().cap();
        double diameter = 2 * Vectors.distance(new double[] {points.x(0), points.y(0), points.z(0)}, new double[3]);
        double chord = 2 * cap < Math.PI * diameter ? diameter * StrictMath.sin(cap / diameter) : cap;
        Median median = CappedMedian.of(new SurfaceMedian(surface, allowed), 3, cap, chord);
        return new WeberDescent(new Allocation(points, start.length / 2, fixed, median, onMap.terms()));
    }

    private LocalMinimum flattened(LocalMinimum curved) {
        return new LocalMinimum(
                surface.flatten(curved.variables()), curved.value(), curved.work(), curved.isConverged());
    }
}
