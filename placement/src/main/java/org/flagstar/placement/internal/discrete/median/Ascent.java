package org.flagstar.placement.internal.discrete.median;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Quickselect;

/**
 * Raises the bound of a {@link Subproblem} by the volume algorithm (Barahona and Anbil, 2000), and decides each column that
 * could not go the other way in better picks than the best known. Not thread-safe.
 */
final class Ascent {
    private static final double MOST_BLEND = 0.1;
    private static final int PATIENCE = 10;
    private static final int STEPS_PER_DECISION = 10;

    /** The rows are cut down again once this share of the free columns is decided. */
    private static final double WORTH_NARROWING = 0.1;

    private Subproblem problem;
    private final double[] prices;
    private final double[] trial;
    private final double[] direction;
    private final double[] slopes;
    private final int[] counts;
    private final double[] savings;
    private final boolean[] isPicked;

    /** How often each column has lately been picked: nearly the relaxation's own fractional answer. */
    private final double[] shares;

    private double bound;
    private double atPrices;
    private double stride;
    private int failures;
    private long visits;

    /** Takes a bound that is known already, and the first step as a share of the one that would close the gap. */
    Ascent(Subproblem problem, double[] start, double known, double stride) {
        this.problem = problem;
        this.stride = stride;
        prices = new double[start.length];
        Arrays.setAll(prices, row -> Math.min(start[row], problem.caps[row]));
        trial = new double[prices.length];
        slopes = new double[prices.length];
        counts = new int[prices.length];
        savings = new double[problem.states.length];
        isPicked = new boolean[savings.length];
        shares = new double[savings.length];
        atPrices = evaluate(prices);
        bound = Math.max(known, atPrices);
        direction = slopes.clone();
        Arrays.setAll(shares, column -> isPicked[column] ? 1 : 0);
    }

    Subproblem problem() {
        return problem;
    }

    double[] prices() {
        return prices;
    }

    double[] shares() {
        return shares;
    }

    /** At the best prices. */
    double[] savings() {
        evaluate(prices);
        return savings.clone();
    }

    /** No picks that agree with the decisions cost less. */
    double bound() {
        return bound;
    }

    double stride() {
        return stride;
    }

    long visits() {
        return visits;
    }

    /** The open candidates, and the free ones that the relaxation leans to most; in rising order. */
    int[] likeliest(int candidates) {
        return IntStream.concat(
                        Arrays.stream(problem.open).filter(column -> column < candidates),
                        Arrays.stream(Quickselect.of(problem.free, shares, problem.wanted)))
                .sorted()
                .toArray();
    }

    /** Takes up to so many steps towards the best known value. Only picks that cost less than the cutoff are of interest. */
    void climb(int steps, double target, double cutoff) {
        for (int step = 1; step <= steps && bound < cutoff; step++) {
            step(target);
            if (step % STEPS_PER_DECISION == 0 && !problem.isDecided()) {
                decide(cutoff, step == steps);
            }
        }
    }

    private void step(double target) {
        double[] weights = problem.weights;
        double norm = 0;
        for (int row = 0; row < prices.length; row++) {
            boolean isStuck = direction[row] > 0 ? prices[row] >= problem.caps[row] : prices[row] <= 0;
            norm += isStuck ? 0 : weights[row] * direction[row] * direction[row];
        }
        double length = norm > 0 ? stride * (target - atPrices) / norm : 0;
        for (int row = 0; row < prices.length; row++) {
            trial[row] = Math.max(0, Math.min(problem.caps[row], prices[row] + length * direction[row]));
        }
        double value = evaluate(trial);
        double agreement = blend();
        if (value > atPrices) {
            System.arraycopy(trial, 0, prices, 0, prices.length);
            atPrices = value;
            bound = Math.max(bound, value);
            stride = agreement >= 0 ? Math.min(2, 1.1 * stride) : stride;
            failures = 0;
        } else if (++failures == PATIENCE) {
            stride *= 0.66;
            failures = 0;
        }
    }

    /** Mixes the new slopes into the direction so that it is as short as may be. Returns how well the two agreed. */
    private double blend() {
        double old = 0;
        double fresh = 0;
        double both = 0;
        for (int row = 0; row < prices.length; row++) {
            slopes[row] = trial[row] >= problem.caps[row] ? Math.min(0, slopes[row]) : slopes[row];
            old += problem.weights[row] * direction[row] * direction[row];
            fresh += problem.weights[row] * slopes[row] * slopes[row];
            both += problem.weights[row] * direction[row] * slopes[row];
        }
        double apart = old + fresh - 2 * both;
        double share = Math.max(MOST_BLEND / 10, Math.min(MOST_BLEND, apart > 0 ? (old - both) / apart : 1));
        for (int row = 0; row < prices.length; row++) {
            direction[row] += share * (slopes[row] - direction[row]);
        }
        for (int column : problem.free) {
            shares[column] += share * ((isPicked[column] ? 1 : 0) - shares[column]);
        }
        return both;
    }

    /** The bound at some prices, less all that rounding can have added to it. */
    private double evaluate(double[] at) {
        visits += 2 * problem.save(at, savings, counts) + 12L * at.length + 4L * problem.free.length;
        double paid = 0;
        for (int row = 0; row < at.length; row++) {
            paid += problem.weights[row] * at[row];
        }
        double saved = 0;
        Arrays.fill(isPicked, false);
        for (int[] picked : List.of(problem.open, Quickselect.of(problem.free, savings, problem.wanted))) {
            for (int column : picked) {
                isPicked[column] = true;
                saved += savings[column];
            }
        }
        problem.shortfalls(at, counts, isPicked, slopes);
        return paid - saved - 2e-16 * (at.length + problem.wanted + problem.open.length + 8) * (paid + saved);
    }

    /** To force a column in or out costs the difference between its savings and those of the one that makes way for it. */
    private void decide(double cutoff, boolean isLast) {
        double room = cutoff - evaluate(prices);
        double leastPicked = Double.POSITIVE_INFINITY;
        double mostLeft = 0;
        for (int column : problem.free) {
            leastPicked = isPicked[column] ? Math.min(leastPicked, savings[column]) : leastPicked;
            mostLeft = isPicked[column] ? mostLeft : Math.max(mostLeft, savings[column]);
        }
        byte[] states = problem.states.clone();
        int decided = 0;
        for (int column : problem.free) {
            if (room > 0 && (isPicked[column] ? savings[column] - mostLeft : leastPicked - savings[column]) >= room) {
                states[column] = isPicked[column] ? Subproblem.OPEN : Subproblem.CLOSED;
                decided++;
            }
        }
        if (decided > (isLast ? 0 : WORTH_NARROWING * problem.free.length)) {
            problem = problem.narrowed(states);
            Arrays.setAll(prices, row -> Math.min(prices[row], problem.caps[row]));
            atPrices = evaluate(prices);
            bound = Math.max(bound, atPrices);
        }
    }
}
