package org.flagstar.placement.internal.continuous.bound;

import static org.flagstar.placement.internal.continuous.bound.ReducedProfitTable.HALF_WIDTH;
import static org.flagstar.placement.internal.continuous.bound.ReducedProfitTable.STRIDE;
import static org.flagstar.placement.internal.continuous.bound.ReducedProfitTable.WEIGHT;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SmoothFunction;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Improves the multipliers against a fixed list of columns: the dual of the restricted master problem. The maximum of
 * the reduced profits is replaced by a softmax, and each max(0, ·) by a ramp with a parabolic corner, so that L-BFGS
 * can minimise the negated bound. A penalty keeps each multiplier in a trust region. No proof relies on this class. An
 * instance makes one fit.
 *
 * <p>With the softmax temperature T, and G(c) the smoothed reduced profit of column c, it maximises
 *
 * <pre>Σ w λ − N T ln Σ exp(G(c) / T).</pre>
 */
final class SmoothedDual implements SmoothFunction {
    /** The columns are divided into this many chunks whatever the number of threads, so that sums are reproducible. */
    private static final int CHUNKS = 4;

    /** A column this many temperatures below the best gets no weight. A higher cutoff is more exact and slower. */
    private static final double SOFTMAX_CUTOFF = 16;

    /** A ramp's least half-width is this × smoothing × multiplier. A wider corner is smoother and less exact. */
    private static final double CORNER_WIDTH = 3;

    /** The trust radius is this × √smoothing × multiplier. A larger one allows longer steps, with slower tables. */
    private static final double TRUST_RADIUS = 3;

    private final int size;
    private final int count;
    private final Multipliers start;
    private final List<Column> columns;
    private final double temperature;
    private final Workers workers;
    private final double[] toFixed;
    private final BoundTask task;

    /** Whether each multiplier is held at the cap, at the point last evaluated. */
    private final boolean[] isAtCap;
    /** The current multipliers and ramps, in the layout of {@link ReducedProfitTable}. */
    private final double[] terms;

    private final double[] trustRadii;
    private final List<ReducedProfitTable> tables;

    /** A variable is the change of a multiplier divided by its scale, so that all have about the same curvature. */
    private final double[] scales;

    /** The prefix sums of weight × multiplier. */
    private final double[] prefixSums;
    /**
     * For each column, its softmax weight times the number of sites. Midway through an evaluation, its reduced profit.
     */
    private final double[] amounts;

    private final double[] ofConstraints;
    private final byte[][] coefficients;
    // For each chunk, how much of a site serves each patch: directly, and as differences still to be summed.
    private final double[][] served;
    private final double[][] servedDeltas;
    /** Added to the value, because L-BFGS needs a positive function. */
    private final double offset;

    private double longestMove;
    private double estimate;
    private long work;

    /**
     * Tabulates the columns and evaluates the starting multipliers.
     *
     * @param smoothing the softmax temperature, as a fraction of the incumbent's cost per site
     */
    SmoothedDual(Relaxation relaxation, Multipliers start, List<Column> columns, double smoothing, Workers workers) {
        double total = relaxation.task.incumbentCost;
        this.start = start;
        count = relaxation.task.count();
        this.columns = columns;
        this.workers = workers;
        Patch[] patches = relaxation.patches;
        size = patches.length;
        toFixed = relaxation.toFixed;
        task = relaxation.task;
        isAtCap = new boolean[size];
        temperature = smoothing * total / count;
        offset = 100 * total;
        terms = new double[STRIDE * size];
        trustRadii = new double[size];
        ofConstraints = start.ofConstraints().clone();
        scales = new double[size + ofConstraints.length];
        Arrays.fill(scales, Math.sqrt(temperature));
        double mean = total / Arrays.stream(patches).mapToDouble(Patch::weight).sum();
        for (int i = 0; i < size; i++) {
            double multiplier = start.ofPatches()[i];
            double weight = patches[i].weight();
            double width = Math.max(
                    Math.sqrt(3 * patches[i].meanVariance()), CORNER_WIDTH * smoothing * (multiplier + 1e-3 * mean));
            System.arraycopy(new double[] {multiplier, width, 0.25 / width, weight}, 0, terms, STRIDE * i, STRIDE);
            trustRadii[i] = TRUST_RADIUS * Math.sqrt(smoothing) * (multiplier + 0.1 * mean);
            // The root is of an estimate of the second derivative: one term for the ramps, and one for the softmax.
            scales[i] = 1 / Math.sqrt(weight / (multiplier + mean) + 0.3 * weight * weight / temperature);
            longestMove = Math.max(longestMove, trustRadii[i] / scales[i]);
        }
        PatchTree tree = relaxation.tree(i -> terms[STRIDE * i] + terms[STRIDE * i + HALF_WIDTH] + trustRadii[i]);
        tables = workers.map(CHUNKS, chunk -> {
            List<Column> some = columns.subList(firstOf(chunk), firstOf(chunk + 1));
            return new ReducedProfitTable(some, relaxation, terms, trustRadii, tree);
        });
        prefixSums = new double[size + 1];
        amounts = new double[columns.size()];
        served = new double[CHUNKS][size];
        servedDeltas = new double[CHUNKS][size + 1];
        coefficients = new byte[ofConstraints.length][columns.size()];
        for (int k = 0; k < coefficients.length; k++) {
            CountConstraint constraint = start.constraints().get(k);
            for (int column = 0; column < amounts.length; column++) {
                coefficients[k][column] =
                        (byte) constraint.coefficient(columns.get(column).sidePoint());
            }
        }
        evaluate(zeros(), zeros());
    }

    /** The zero vector, padded because L-BFGS needs an even number of variables. */
    private double[] zeros() {
        return new double[scales.length + scales.length % 2];
    }

    private int firstOf(int chunk) {
        return chunk * columns.size() / CHUNKS;
    }

    Multipliers improve(int maxSteps, BooleanSupplier stop) {
        double[] variables = zeros();
        StoppingRule rule = new StoppingRule(
                1e-8 * temperature / offset, Double.POSITIVE_INFINITY, maxSteps, (done, value) -> stop.getAsBoolean());
        LocalMinimum found = new Lbfgs(this, variables.length, Workers.serial()).minimize(variables, rule);
        // This leaves the fields at the minimum. The gradient is not needed.
        evaluate(found.variables(), variables);
        double[] better = new double[size];
        Arrays.setAll(better, i -> Math.max(0, terms[STRIDE * i]));
        double[] nonNegative =
                Arrays.stream(ofConstraints).map(value -> Math.max(0, value)).toArray();
        return new Multipliers(better, start.constraints(), nonNegative);
    }

    /** The relaxed solution: the fraction of a site that is open at each column. */
    double[] amounts() {
        return amounts;
    }

    /** The bound at the multipliers last evaluated, if there were no sites but the columns. */
    double estimate() {
        return estimate;
    }

    long work() {
        return work + tables.stream().mapToLong(ReducedProfitTable::work).sum();
    }

    @Override
    public double evaluate(double[] variables, double[] gradient) {
        double linearTerm = 0;
        double penalty = 0;
        for (int i = 0; i < size; i++) {
            int at = STRIDE * i;
            double change = variables[i] * scales[i];
            terms[at] = start.ofPatches()[i] + change;
            prefixSums[i + 1] = prefixSums[i] + terms[at + WEIGHT] * terms[at];
            gradient[i] = -1;
            // The tables are valid only within the trust radius.
            double beyond = Math.abs(change) - trustRadii[i];
            if (beyond > 0) {
                penalty += terms[at + WEIGHT] * beyond * beyond / trustRadii[i];
                gradient[i] += Math.copySign(2 * beyond / trustRadii[i], change);
            }
            // A fixed site caps the multiplier at its own distance.
            if (terms[at] + terms[at + HALF_WIDTH] > toFixed[i]) {
                linearTerm -= terms[at + WEIGHT] * ReducedProfitTable.ramp(terms[at] - toFixed[i], terms, at);
                gradient[i] += ReducedProfitTable.rampSlope(terms[at] - toFixed[i], terms, at);
            }
        }
        linearTerm += prefixSums[size];
        for (int k = 0; k < ofConstraints.length; k++) {
            ofConstraints[k] = start.ofConstraints()[k] + variables[size + k] * scales[size + k];
            CountConstraint constraint = start.constraints().get(k);
            int rightSide = constraint.sign() * constraint.count();
            double below = Math.min(0, ofConstraints[k]);
            linearTerm += ofConstraints[k] * rightSide;
            penalty += below * below / temperature;
            gradient[size + k] = 2 * below / temperature - rightSide;
        }
        workers.forEach(CHUNKS, this::computeProfits);
        double best = Double.NEGATIVE_INFINITY;
        for (double profit : amounts) {
            best = profit > best ? profit : best;
        }
        double softmaxExcess = softmax(best);
        workers.forEach(CHUNKS, this::addServed);
        addServedToGradient(gradient);
        work += 25L * size;
        estimate = linearTerm - count * best - task.offset;
        return offset - estimate + count * softmaxExcess + penalty;
    }

    /** Writes each column's reduced profit to {@link #amounts}. */
    private void computeProfits(int chunk) {
        for (int column = firstOf(chunk); column < firstOf(chunk + 1); column++) {
            amounts[column] = tables.get(chunk).profit(column - firstOf(chunk), prefixSums);
            for (int k = 0; k < ofConstraints.length; k++) {
                amounts[column] += ofConstraints[k] * coefficients[k][column];
            }
        }
    }

    /** Turns the reduced profits into softmax weights, and returns the softmax minus the maximum. */
    private double softmax(double best) {
        double all = 0;
        for (int column = 0; column < amounts.length; column++) {
            double below = (best - amounts[column]) / temperature;
            amounts[column] = below < SOFTMAX_CUTOFF ? StrictMath.exp(-below) : 0;
            all += amounts[column];
        }
        for (int column = 0; column < amounts.length; column++) {
            amounts[column] *= count / all;
        }
        return temperature * StrictMath.log(all);
    }

    private void addServed(int chunk) {
        Arrays.fill(served[chunk], 0);
        Arrays.fill(servedDeltas[chunk], 0);
        for (int column = firstOf(chunk); column < firstOf(chunk + 1); column++) {
            if (amounts[column] > 0) {
                tables.get(chunk)
                        .addServed(column - firstOf(chunk), amounts[column], served[chunk], servedDeltas[chunk]);
            }
        }
    }

    private void addServedToGradient(double[] gradient) {
        double inRuns = 0;
        for (int i = 0; i < size; i++) {
            double sum = gradient[i];
            for (int chunk = 0; chunk < CHUNKS; chunk++) {
                inRuns += servedDeltas[chunk][i];
                sum += served[chunk][i];
            }
            isAtCap[i] = sum + inRuns < 0 && terms[STRIDE * i] >= task.cap * (1 - 1e-12);
            gradient[i] = isAtCap[i] ? 0 : (sum + inRuns) * terms[STRIDE * i + WEIGHT] * scales[i];
        }
        for (int k = 0; k < coefficients.length; k++) {
            for (int column = 0; column < amounts.length; column++) {
                gradient[size + k] += amounts[column] * coefficients[k][column];
            }
            gradient[size + k] *= scales[size + k];
        }
        Arrays.fill(gradient, scales.length, gradient.length, 0);
    }

    @Override
    public void project(double[] variables, int from, int to) {
        for (int i = from; Double.isFinite(task.cap) && i < Math.min(to, size); i++) {
            variables[i] = Math.min(variables[i], (task.cap - start.ofPatches()[i]) / scales[i]);
        }
    }

    @Override
    public void restrict(double[] direction, int from, int to) {
        for (int i = from; Double.isFinite(task.cap) && i < Math.min(to, size); i++) {
            direction[i] = isAtCap[i] ? 0 : direction[i];
        }
    }

    @Override
    public double longestMove() {
        return longestMove;
    }

    @Override
    public double curvature() {
        return 30;
    }
}
