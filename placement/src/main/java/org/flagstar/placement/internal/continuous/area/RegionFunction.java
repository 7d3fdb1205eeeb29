package org.flagstar.placement.internal.continuous.area;

import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.outline.Confinement;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.outline.SiteOrder;
import org.flagstar.placement.internal.optimise.SmoothFunction;
import org.flagstar.placement.internal.optimise.Workers;

/** The distance integral as a function of the free points, which must stay in the region. Not thread-safe. */
final class RegionFunction implements SmoothFunction {
    private final Confinement confinement;
    private final double spacing;
    private final double cellWidth;
    private final double[] xy;
    private final double[] fullGradient;
    private final DistanceIntegral exact;
    private final DistanceIntegral rough;
    private DistanceIntegral integral;

    /** Trials integrate over {@code simplified}, which may be the outline itself. */
    RegionFunction(Outline outline, Outline simplified, SiteOrder sites, double spacing, Workers workers) {
        this.spacing = spacing;
        cellWidth = Math.min(spacing, outline.area() / (sites.free() * spacing));
        confinement = new Confinement(outline, sites.free(), spacing);
        xy = sites.withFixed(new double[2 * sites.free()]);
        fullGradient = new double[xy.length];
        exact = new DistanceIntegral(outline, sites.total(), sites.radius(), workers);
        rough = simplified.equals(outline)
                ? exact
                : new DistanceIntegral(
                        simplified, sites.total(), Math.max(simplified.radius(), sites.radius()), workers);
        integral = exact;
    }

    /** For some points of a large arrangement, among others that stay put, within {@code radius} of (0, 0). */
    RegionFunction(
            Outline outline, Outline nearby, int free, double[] fixed, double radius, double spacing, int allFree) {
        this.spacing = spacing;
        cellWidth = Math.min(spacing, outline.area() / (allFree * spacing));
        confinement = new Confinement(outline, free, spacing);
        xy = PointList.joined(new double[2 * free], fixed);
        fullGradient = new double[xy.length];
        exact = new DistanceIntegral(nearby, xy.length / 2, radius, Workers.serial());
        rough = exact;
        integral = exact;
    }

    /** Begins a descent that owes nothing to the last. */
    void begin(boolean isFinal) {
        integral = isFinal ? exact : rough;
        integral.forget();
    }

    @Override
    public double evaluate(double[] variables, double[] gradient) {
        System.arraycopy(variables, 0, xy, 0, variables.length);
        double value = integral.evaluate(xy, fullGradient);
        System.arraycopy(fullGradient, 0, gradient, 0, gradient.length);
        confinement.hold(variables, gradient);
        return value;
    }

    @Override
    public void project(double[] variables, int from, int to) {
        confinement.project(variables, from, to);
    }

    @Override
    public void restrict(double[] direction, int from, int to) {
        confinement.restrict(direction, from, to);
    }

    @Override
    public double longestMove() {
        return 0.5 * spacing;
    }

    @Override
    public double curvature() {
        return 1.2 * cellWidth;
    }
}
