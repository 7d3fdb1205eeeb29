package org.flagstar.placement.internal.continuous.ground;

import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.ground.GroundIntegrals;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.outline.RegionConstraint;
import org.flagstar.placement.internal.optimise.SmoothFunction;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * The total distance on the ellipsoid as a function of the free sites. Each site has its own gnomonic chart, about where
 * its descent began, so neither a pole nor the cut of a world map is in its way. As in {@code DensityFunction}, the
 * chart is scaled by the square root of the site's curvature. Not thread-safe.
 */
final class GroundFunction implements SmoothFunction {
    /** The step, in radians, that tests whether the boundary holds a site back. */
    private static final double PROBE = 1e-7;

    private final GroundDemand demand;
    private final GroundIntegrals integrals;
    private final @Nullable RegionConstraint confinement;
    private final int count;

    /** The free sites and then the fixed ones, as unit vectors. */
    private final double[] sites;

    private final double[] siteGradient;
    private final double[] loads;
    private final double[] onMap;

    /** For each free site, the two axes of its chart and then the centre. */
    private final double[][][] charts;

    private final double[] scales;

    /** For each site, the unit vector in its chart that it may slide along; zero in a corner, and null if it is free. */
    private final double[] @Nullable [] tangents;

    private boolean isFinal;
    private double cellCost;

    /** The fixed sites and the region are in the demand's frame. Without a region, sites may go anywhere. */
    GroundFunction(GroundDemand demand, int count, double[] fixed, @Nullable Outline region, Workers workers) {
        this.demand = demand;
        this.count = count;
        integrals = new GroundIntegrals(demand, workers);
        confinement = region == null ? null : new RegionConstraint(region, count, 1 / Math.sqrt(count));
        sites = PointList.joined(new double[3 * count], demand.toSphere(fixed));
        siteGradient = new double[sites.length];
        loads = new double[sites.length / 3 * 2];
        onMap = new double[2 * count];
        charts = new double[count][][];
        scales = new double[count];
        tangents = new double[count][];
    }

    /**
     * Prepares a descent from sites in the frame, and returns their variables.
     *
     * @param likelyCost about the least total distance, which decides the detail of the demand
     */
    double[] begin(double[] start, double likelyCost, boolean isFinalDescent) {
        isFinal = isFinalDescent;
        cellCost = likelyCost / (sites.length / 3.0);
        System.arraycopy(demand.toSphere(start), 0, sites, 0, 3 * count);
        integrals.distance(sites, cellCost, false, siteGradient, loads);
        double cellWeight = demand.weight() / (sites.length / 3.0);
        for (int site = 0; site < count; site++) {
            double[] centre = Vectors.at(sites, site);
            double[][] axes = GroundDemand.axesAt(centre);
            charts[site] = new double[][] {axes[0], axes[1], centre};
            // For a disc, the trace of the Hessian is 4/3 of the weight over the mean distance. A site that serves
            // little may soon serve much more, so its curvature is taken to be higher.
            double weight = Math.max(loads[2 * site], 1e-3 * cellWeight);
            double cost = Math.max(loads[2 * site + 1], 1e-3 * cellCost);
            double trace = 4 * weight * weight / (3 * cost) * Math.max(1, Math.sqrt(cellCost / cost));
            scales[site] = demand.scale() * Math.sqrt(trace);
        }
        return new double[2 * count];
    }

    /** The sites that these variables stand for, in the frame. */
    double[] sitesOf(double[] variables) {
        double[] xy = new double[variables.length];
        for (int site = 0; site < count; site++) {
            System.arraycopy(demand.toFrame(inChart(variables, site)), 0, xy, 2 * site, 2);
        }
        return xy;
    }

    /** The site's position in the plane of its chart. */
    private double[] inChart(double[] variables, int site) {
        double[][] chart = charts[site];
        double[] east = Vectors.plus(chart[2], variables[2 * site] / scales[site], chart[0]);
        return Vectors.plus(east, variables[2 * site + 1] / scales[site], chart[1]);
    }

    @Override
    public double evaluate(double[] variables, double[] gradient) {
        for (int site = 0; site < count; site++) {
            Vectors.put(Vectors.unit(inChart(variables, site)), sites, site);
        }
        double value = integrals.distance(sites, cellCost, isFinal, siteGradient, loads);
        double[] probe = variables.clone();
        for (int site = 0; site < count; site++) {
            double[] slope = Vectors.at(siteGradient, site);
            double factor = Vectors.dot(Vectors.at(sites, site), charts[site][2]) / scales[site];
            gradient[2 * site] = factor * Vectors.dot(slope, charts[site][0]);
            gradient[2 * site + 1] = factor * Vectors.dot(slope, charts[site][1]);
            tangents[site] = slidingDirection(site, variables, gradient, probe);
        }
        restrict(gradient, 0, gradient.length);
        return value;
    }

    /** Takes a short step downhill, and sees where the boundary leaves it. */
    private double @Nullable [] slidingDirection(int site, double[] variables, double[] gradient, double[] probe) {
        int at = 2 * site;
        double slope = Math.sqrt(gradient[at] * gradient[at] + gradient[at + 1] * gradient[at + 1]);
        if (confinement == null || slope == 0) {
            return null;
        }
        double step = PROBE * scales[site];
        probe[at] -= step * gradient[at] / slope;
        probe[at + 1] -= step * gradient[at + 1] / slope;
        if (!confine(probe, site)) {
            return null;
        }
        double east = probe[at] - variables[at];
        double north = probe[at + 1] - variables[at + 1];
        double moved = Math.sqrt(east * east + north * north);
        return moved > 1e-3 * step ? new double[] {east / moved, north / moved} : new double[2];
    }

    @Override
    public void project(double[] variables, int from, int to) {
        for (int site = from / 2; site < to / 2; site++) {
            confine(variables, site);
        }
    }

    /** Moves a site that is outside the region to the nearest point of it on the map. Returns whether it moved. */
    private boolean confine(double[] variables, int site) {
        if (confinement == null) {
            return false;
        }
        int at = 2 * site;
        double[] xy = demand.toFrame(inChart(variables, site));
        System.arraycopy(xy, 0, onMap, at, 2);
        confinement.project(onMap, at, at + 2);
        if (onMap[at] == xy[0] && onMap[at + 1] == xy[1]) {
            return false;
        }
        double[] position = demand.toSphere(new double[] {onMap[at], onMap[at + 1]});
        double height = Vectors.dot(position, charts[site][2]);
        // The chart shows only a hemisphere, so a site that would land beyond it goes back to its start.
        double factor = height > 0.01 ? scales[site] / height : 0;
        variables[at] = factor * Vectors.dot(position, charts[site][0]);
        variables[at + 1] = factor * Vectors.dot(position, charts[site][1]);
        return true;
    }

    @Override
    public void restrict(double[] direction, int from, int to) {
        for (int at = from; at < to; at += 2) {
            double[] tangent = tangents[at / 2];
            if (tangent != null) {
                double along = direction[at] * tangent[0] + direction[at + 1] * tangent[1];
                direction[at] = along * tangent[0];
                direction[at + 1] = along * tangent[1];
            }
        }
    }

    /** For hexagonal cells it comes to about half the distance between sites. */
    @Override
    public double longestMove() {
        return 1.5 * Math.sqrt(cellCost);
    }

    @Override
    public double curvature() {
        return 0.35;
    }
}
