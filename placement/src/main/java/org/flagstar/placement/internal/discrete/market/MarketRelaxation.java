package org.flagstar.placement.internal.discrete.market;

import java.util.Arrays;

/**
 * Maximises the market share over fractions of sites that add up to a count, and keeps the lowest bound of the cuts on
 * the way. Not thread-safe.
 *
 * <p>The savings of a cut are the gradient at its fractions. A step multiplies each fraction by more or less than 1, as
 * its saving is above or below the mean: the multiplicative algorithm of optimal design (Silvey, Titterington and
 * Torsney, 1978), with momentum. Unlike a subgradient method, it needs no scale for the multipliers, which span many
 * orders of magnitude.
 */
public final class MarketRelaxation {
    /**
     * The part of its last move that each fraction repeats. More converges further in the end, but starts more slowly.
     */
    private static final double MOMENTUM = 0.5;

    /** The step size grows by this factor while the share rises, and is halved when it falls. */
    private static final double GROWTH = 1.1;

    /** No step multiplies or divides a fraction by more than 1 plus this. */
    private static final double MAX_MOVE = 3;

    /** No fraction falls below this part of their mean, so that it can rise again in a few steps. */
    private static final double MIN_FRACTION = 1e-3;

    private final Cuts cuts;
    private final int count;
    private final double[] fractions;
    private final double[] moves;
    private double stepSize = 1;
    private double share;
    private MarketCut last;
    private MarketCut lowest;
    private double[] fractionsOfLowest;

    /** Gives the lowest cut at some fractions. */
    public interface Cuts {
        MarketCut at(double[] fractions);
    }

    /** Makes the first cut, at fractions in proportion to the start. */
    public MarketRelaxation(Cuts cuts, double[] start, int count) {
        this.cuts = cuts;
        this.count = count;
        fractions = start.clone();
        moves = new double[start.length];
        last = cut();
        lowest = last;
        fractionsOfLowest = fractions.clone();
    }

    /** Those that gave the lowest bound. The array must not be modified. */
    public double[] fractions() {
        return fractionsOfLowest;
    }

    MarketCut lowest() {
        return lowest;
    }

    /** No sites win more than this. */
    public double bound() {
        return lowest.bound(count);
    }

    /** What the latest fractions win. The bound cannot fall much below that. */
    public double share() {
        return share;
    }

    public void step() {
        double mean = 0;
        double sum = 0;
        for (int column = 0; column < fractions.length; column++) {
            // A whole site cannot grow, so its saving does not compete with the others.
            double weight = fractions[column] * (1 + MIN_FRACTION - fractions[column]);
            mean += weight * last.savings()[column];
            sum += weight;
        }
        for (int column = 0; column < fractions.length && mean > 0; column++) {
            double move = MOMENTUM * moves[column] + stepSize * (last.savings()[column] / mean * sum - 1);
            moves[column] = Math.max(-MAX_MOVE, Math.min(MAX_MOVE, move));
            fractions[column] *= move > 0 ? 1 + moves[column] : 1 / (1 - moves[column]);
        }
        double before = share;
        last = cut();
        if (last.bound(count) < bound()) {
            lowest = last;
            fractionsOfLowest = fractions.clone();
        }
        stepSize *= share > before ? GROWTH : 0.5;
        if (share <= before) {
            Arrays.fill(moves, 0);
        }
    }

    private MarketCut cut() {
        normalise();
        MarketCut cut = cuts.at(fractions);
        share = cut.constant();
        for (int column = 0; column < fractions.length; column++) {
            share += fractions[column] * cut.savings()[column];
        }
        return cut;
    }

    /** Scales the fractions so that they add up to the count, with none above 1. */
    private void normalise() {
        double least = MIN_FRACTION * count / fractions.length;
        Arrays.setAll(fractions, column -> Math.max(least, fractions[column]));
        double scale = 0;
        int whole = -1;
        for (int before = -2; whole > before && whole < count; ) {
            before = whole;
            whole = 0;
            double rest = 0;
            for (double fraction : fractions) {
                whole += scale * fraction >= 1 ? 1 : 0;
                rest += scale * fraction >= 1 ? 0 : fraction;
            }
            scale = whole < count ? (count - whole) / rest : scale;
        }
        for (int column = 0; column < fractions.length; column++) {
            fractions[column] = Math.min(1, scale * fractions[column]);
        }
    }
}
