package org.flagstar.placement.internal.continuous.bound;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.SmoothFunction;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Looks for prices that make the bound high, against a list of trial sites. The greatest saving becomes a softmax and
 * each kink a parabola, so that L-BFGS can climb it. Nothing that is proven depends on this class. For one use.
 */
final class PriceFit implements SmoothFunction {
    /** The sites are shared out in this many lots, whatever the number of threads. */
    private static final int LOTS = 4;

    /** A site this many temperatures below the best has no say. */
    private static final double COLD = 16;

    private static final int STRIDE = SavingsTable.STRIDE;

    /** The least half width of a kink, in heats and as a share of its price. */
    private static final double SMOOTHING = 3;

    /** How far a price may move, in roots of the heat and as a share of itself. */
    private static final double MARGIN = 3;

    private final int size;
    private final int count;
    private final Prices start;
    private final List<TrialSite> sites;
    private final double temperature;
    private final Workers workers;
    private final double[] toFixed;
    private final double[] terms;
    private final double[] margins;
    private final List<SavingsTable> tables;

    /** A variable is a change of a price over its scale, so that all have about the same curvature. */
    private final double[] scales;

    private final double[] revenueUpTo;
    private final double[] shares;
    private final double[] ofLimits;
    private final byte[][] signs;
    private final double[][] served;
    private final double[][] steps;
    private final double offset;
    private double longestMove;
    private double estimate;
    private long work;

    /** The heat is the softmax's temperature, as a share of what the demand of one site costs. */
    PriceFit(
            Relaxation relaxation,
            Prices start,
            List<TrialSite> sites,
            int count,
            double total,
            double heat,
            Workers workers) {
        this.start = start;
        this.count = count;
        this.sites = sites;
        this.workers = workers;
        Patch[] patches = relaxation.patches();
        size = patches.length;
        toFixed = relaxation.toFixed();
        temperature = heat * total / count;
        offset = 100 * total;
        terms = new double[STRIDE * size];
        margins = new double[size];
        ofLimits = start.ofLimits().clone();
        scales = new double[size + ofLimits.length];
        Arrays.fill(scales, Math.sqrt(temperature));
        double mean = total / relaxation.weight();
        for (int i = 0; i < size; i++) {
            double price = start.ofPatches()[i];
            double weight = patches[i].weight();
            double width = Math.max(Math.sqrt(3 * patches[i].meanVariance()), SMOOTHING * heat * (price + 1e-3 * mean));
            System.arraycopy(new double[] {price, width, 0.25 / width, weight}, 0, terms, STRIDE * i, STRIDE);
            margins[i] = MARGIN * Math.sqrt(heat) * (price + 0.1 * mean);
            scales[i] = 1 / Math.sqrt(weight / (price + mean) + 0.3 * weight * weight / temperature);
            longestMove = Math.max(longestMove, margins[i] / scales[i]);
        }
        PatchTree tree = relaxation.tree(i -> terms[STRIDE * i] + terms[STRIDE * i + 1] + margins[i]);
        tables = workers.map(
                LOTS,
                lot -> new SavingsTable(
                        sites.subList(firstOf(lot), firstOf(lot + 1)),
                        patches,
                        terms,
                        margins,
                        tree,
                        relaxation.rule()));
        revenueUpTo = new double[size + 1];
        shares = new double[sites.size()];
        served = new double[LOTS][size];
        steps = new double[LOTS][size + 1];
        signs = new byte[ofLimits.length][sites.size()];
        for (int k = 0; k < signs.length; k++) {
            for (int site = 0; site < shares.length; site++) {
                signs[k][site] = (byte) start.limits()
                        .get(k)
                        .at(sites.get(site).zone().x, sites.get(site).zone().y);
            }
        }
        evaluate(noChange(), noChange());
    }

    /** L-BFGS takes an even number of variables. */
    private double[] noChange() {
        return new double[scales.length + scales.length % 2];
    }

    private int firstOf(int lot) {
        return lot * sites.size() / LOTS;
    }

    Prices improve(int mostSteps, BooleanSupplier stop) {
        double[] variables = noChange();
        StoppingRule rule = new StoppingRule(
                1e-8 * temperature / offset, Double.POSITIVE_INFINITY, mostSteps, (done, value) -> stop.getAsBoolean());
        evaluate(
                new Lbfgs(this, variables.length, Workers.serial())
                        .minimize(variables, rule)
                        .variables(),
                variables);
        double[] better = new double[size];
        Arrays.setAll(better, i -> Math.max(0, terms[STRIDE * i]));
        return new Prices(
                better,
                start.limits(),
                Arrays.stream(ofLimits).map(price -> Math.max(0, price)).toArray());
    }

    /** How much of a site stands at each trial site, in the relaxed problem. */
    double[] shares() {
        return shares;
    }

    /** About the bound that the prices would prove. */
    double estimate() {
        return estimate;
    }

    long work() {
        return work + tables.stream().mapToLong(SavingsTable::work).sum();
    }

    @Override
    public double evaluate(double[] variables, double[] gradient) {
        double revenue = 0;
        double penalty = 0;
        for (int i = 0; i < size; i++) {
            int at = STRIDE * i;
            double change = variables[i] * scales[i];
            terms[at] = start.ofPatches()[i] + change;
            revenueUpTo[i + 1] = revenueUpTo[i] + terms[at + 3] * terms[at];
            gradient[i] = -1;
            // The tables hold only within the margins.
            double beyond = Math.abs(change) - margins[i];
            if (beyond > 0) {
                penalty += terms[at + 3] * beyond * beyond / margins[i];
                gradient[i] += Math.copySign(2 * beyond / margins[i], change);
            }
            if (terms[at] + terms[at + 1] > toFixed[i]) {
                revenue -= terms[at + 3] * SavingsTable.ramp(terms[at] - toFixed[i], terms, at);
                gradient[i] += SavingsTable.rampSlope(terms[at] - toFixed[i], terms, at);
            }
        }
        revenue += revenueUpTo[size];
        for (int k = 0; k < ofLimits.length; k++) {
            ofLimits[k] = start.ofLimits()[k] + variables[size + k] * scales[size + k];
            int wanted = start.limits().get(k).sign() * start.limits().get(k).count();
            double below = Math.min(0, ofLimits[k]);
            revenue += ofLimits[k] * wanted;
            penalty += below * below / temperature;
            gradient[size + k] = 2 * below / temperature - wanted;
        }
        workers.forEach(LOTS, this::measure);
        double best = Double.NEGATIVE_INFINITY;
        for (double saving : shares) {
            best = saving > best ? saving : best;
        }
        double softness = shareOut(best);
        workers.forEach(LOTS, this::serve);
        addService(gradient);
        work += 25L * size;
        estimate = revenue - count * best;
        return offset - estimate + count * softness + penalty;
    }

    /** Leaves each site's saving in its share. */
    private void measure(int lot) {
        for (int site = firstOf(lot); site < firstOf(lot + 1); site++) {
            shares[site] = tables.get(lot).saving(site - firstOf(lot), revenueUpTo);
            for (int k = 0; k < ofLimits.length; k++) {
                shares[site] += ofLimits[k] * signs[k][site];
            }
        }
    }

    /** Turns the savings into shares, and gives the softmax less the greatest saving. */
    private double shareOut(double best) {
        double all = 0;
        for (int site = 0; site < shares.length; site++) {
            double below = (best - shares[site]) / temperature;
            shares[site] = below < COLD ? StrictMath.exp(-below) : 0;
            all += shares[site];
        }
        for (int site = 0; site < shares.length; site++) {
            shares[site] *= count / all;
        }
        return temperature * StrictMath.log(all);
    }

    private void serve(int lot) {
        Arrays.fill(served[lot], 0);
        Arrays.fill(steps[lot], 0);
        for (int site = firstOf(lot); site < firstOf(lot + 1); site++) {
            if (shares[site] > 0) {
                tables.get(lot).serve(site - firstOf(lot), shares[site], served[lot], steps[lot]);
            }
        }
    }

    private void addService(double[] gradient) {
        double inRuns = 0;
        for (int i = 0; i < size; i++) {
            double sum = gradient[i];
            for (int lot = 0; lot < LOTS; lot++) {
                inRuns += steps[lot][i];
                sum += served[lot][i];
            }
            gradient[i] = (sum + inRuns) * terms[STRIDE * i + 3] * scales[i];
        }
        for (int k = 0; k < signs.length; k++) {
            for (int site = 0; site < shares.length; site++) {
                gradient[size + k] += shares[site] * signs[k][site];
            }
            gradient[size + k] *= scales[size + k];
        }
        Arrays.fill(gradient, scales.length, gradient.length, 0);
    }

    @Override
    public void project(double[] variables, int from, int to) {}

    @Override
    public double longestMove() {
        return longestMove;
    }

    @Override
    public double curvature() {
        return 30;
    }
}
