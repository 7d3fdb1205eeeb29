package org.flagstar.placement.internal.continuous.market;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.EpsilonNet;
import org.flagstar.placement.internal.continuous.covering.SiteSurface;
import org.flagstar.placement.internal.discrete.market.Market;
import org.flagstar.placement.internal.discrete.market.PatchRows;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.optimise.Blocks;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.SmoothFunction;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * The reciprocal of the share that free sites win in a {@link Market}, for {@link Lbfgs} to minimise. Each site has
 * four variables: its x, y and z, and a 0 that keeps them in whole pairs. Not thread-safe.
 */
public final class MarketFunction implements SmoothFunction {
    private static final int STRIDE = 4;

    /** A step of this share of the sites' spacing finds the direction in which a site may move. */
    private static final double PROBE = 1e-4;

    /** A site is blocked by the region's edge if that shortens such a step to less than this share. */
    private static final double BLOCKED = 0.99;

    /** The descent ends once a step promises less than this share of the value. */
    private static final double PRECISION = 1e-13;

    private final Market market;
    private final PatchRows rows;
    private final SiteSurface surface;
    private final double attraction;
    private final double power;
    private final int count;
    private final Workers workers;

    /** About the distance between neighbouring sites. */
    private final double spacing;

    /** For each blocked site, the unit vector along which it may slide; null for the others. */
    private final double[] @Nullable [] slides;

    private double value;

    /** For so many sites, on the rows from which the market was made. */
    public MarketFunction(
            MostMarketShare model, Market market, PatchRows rows, SiteSurface surface, int count, Workers workers) {
        this.market = market;
        this.rows = rows;
        this.surface = surface;
        this.count = count;
        this.workers = workers;
        attraction = model.attraction();
        power = model.power();
        slides = new double[count][];
        spacing = EpsilonNet.diameter(surface.toPositions(rows.space().points().xy())) / (4 * Math.sqrt(count));
    }

    /** Descends from some positions, and returns others. */
    public double[] descend(double[] positions, int maxSteps, BooleanSupplier stop) {
        if (spacing == 0) {
            return positions;
        }
        double[] start = new double[STRIDE * count];
        Arrays.setAll(start, at -> at % STRIDE < 3 ? positions[at / STRIDE * 3 + at % STRIDE] : 0);
        StoppingRule rule =
                new StoppingRule(PRECISION, Double.POSITIVE_INFINITY, maxSteps, (work, reached) -> stop.getAsBoolean());
        double[] end =
                new Lbfgs(this, start.length, workers).minimize(start, rule).variables();
        return IntStream.range(0, end.length)
                .filter(at -> at % STRIDE < 3)
                .mapToDouble(at -> end[at])
                .toArray();
    }

    @Override
    public double evaluate(double[] variables, double[] gradient) {
        Blocks blocks = new Blocks(market.rowCount());
        double[] sums = new double[variables.length + 1];
        for (double[] part :
                workers.map(blocks.count(), block -> sumOver(blocks.start(block), blocks.end(block), variables))) {
            Arrays.setAll(sums, at -> sums[at] + part[at]);
        }
        value = 1 / sums[variables.length];
        if (Double.isFinite(value)) {
            Arrays.setAll(gradient, at -> -value * (value * sums[at]));
            IntStream.range(0, count).forEach(site -> confine(site, variables, gradient));
        }
        return value;
    }

    /** The gradient of the share that some rows give, and after it that share. */
    private double[] sumOver(int from, int to, double[] variables) {
        double[] sums = new double[variables.length + 1];
        double[] slopes = new double[count];
        for (int row = from; row < to; row++) {
            double total = 0;
            for (int site = 0; site < count; site++) {
                double distance = rows.meanDistance(row, rows.squaredChord(row, variables, STRIDE * site));
                double pull = market.pull(row, attraction, distance);
                total += pull;
                slopes[site] = distance > 0 && pull < Market.FULL_PULL ? pull / (distance * distance) : 0;
            }
            double left = market.stakes()[row] / (1 + total);
            sums[variables.length] += left * total;
            double factor = power * left / (1 + total);
            Patch patch = rows.patch(row);
            for (int site = 0; site < count; site++) {
                int at = STRIDE * site;
                sums[at] += factor * slopes[site] * (patch.x() - variables[at]);
                sums[at + 1] += factor * slopes[site] * (patch.y() - variables[at + 1]);
                sums[at + 2] += factor * slopes[site] * (patch.z() - variables[at + 2]);
            }
        }
        return sums;
    }

    /**
     * Keeps the part of a site's gradient that lies along the surface and, if it is blocked, along the region's edge.
     */
    private void confine(int site, double[] variables, double[] gradient) {
        double[] position = vectorAt(variables, STRIDE * site);
        double[] own = vectorAt(gradient, STRIDE * site);
        double step = PROBE * spacing;
        double[] wanted = Vectors.plus(position, -step, Vectors.unit(own));
        double[] reached = surface.project(wanted.clone());
        double[] direction = Vectors.unit(Arrays.equals(wanted, reached) ? own : Vectors.minus(reached, position));
        double kept = Vectors.distance(reached, position) / step;
        slides[site] = kept < BLOCKED ? direction : null;
        if (!Arrays.equals(wanted, reached)) {
            double length = -kept * Math.sqrt(Vectors.dot(own, own));
            System.arraycopy(Vectors.plus(new double[3], length, direction), 0, gradient, STRIDE * site, 3);
        }
    }

    private static double[] vectorAt(double[] variables, int at) {
        return Arrays.copyOfRange(variables, at, at + 3);
    }

    @Override
    public void project(double[] variables, int from, int to) {
        for (int at = from; at < to; at += STRIDE) {
            System.arraycopy(surface.project(vectorAt(variables, at)), 0, variables, at, 3);
        }
    }

    @Override
    public void restrict(double[] direction, int from, int to) {
        for (int at = from; at < to; at += STRIDE) {
            double[] slide = slides[at / STRIDE];
            if (slide != null) {
                System.arraycopy(
                        Vectors.plus(new double[3], Vectors.dot(vectorAt(direction, at), slide), slide),
                        0,
                        direction,
                        at,
                        3);
            }
        }
    }

    @Override
    public double longestMove() {
        return spacing / 2;
    }

    @Override
    public double curvature() {
        return value / (count * spacing * spacing);
    }
}
