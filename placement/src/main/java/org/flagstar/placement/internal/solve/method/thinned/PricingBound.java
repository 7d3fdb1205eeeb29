package org.flagstar.placement.internal.solve.method.thinned;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.median.MedianTerms;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * The Lagrangian bound for all the points and all the candidates, from the multipliers of a smaller table.
 * Any multipliers give a valid bound, as long as every candidate's saving is worked out for them.
 */
final class PricingBound {
    /** A bound on the relative error of the sums. */
    private static final double ROUNDING = 1e-13;

    private final Problem problem;
    private final PointDemand demand;
    private final Thinning thinning;
    private final int most;
    private final MedianTerms terms;
    private final MedianTerms.Units units;
    private final List<int[]> groups;
    private final double[] openingCosts;
    private final double[] toFixed;

    /** Each point's weight; 0 if the objective leaves it out, as no site could serve it. */
    private final double[] weights;

    /**
     * The Lagrangian dual at some multipliers.
     *
     * @param savings each candidate's, less its opening cost
     * @param margin the least saving of a candidate that the relaxation opens, or 0 if it has room for more
     * @param penalty a cost of unserved weight for which the value is a bound
     */
    record Dual(double value, double[] savings, double margin, double penalty) {}

    /**
     * Prepares the bound.
     *
     * @param most how many candidates may open
     * @param groups the points that share a search
     */
    PricingBound(Problem problem, Thinning thinning, int most, List<int[]> groups) {
        this.groups = groups;
        this.problem = problem;
        this.thinning = thinning;
        this.most = most;
        demand = (PointDemand) problem.demand();
        terms = MedianTerms.of(problem, thinning.candidates, most);
        toFixed = thinning.toFixed;
        weights = demand.scaledWeights();
        if (!problem.objective().countsUnserved()) {
            Arrays.setAll(weights, point -> Double.isFinite(toAny(point)) ? weights[point] : 0);
        }
        units = new MedianTerms.Units(Arrays.stream(weights).sum(), demand.weightUnit(), 1);
        openingCosts = terms.openingCosts(thinning.candidates.count(), units);
    }

    private double toAny(int point) {
        return Math.min(toFixed[point], thinning.nearest.distances()[point]);
    }

    /** Some scores for each unit of weight, less what each candidate costs to open. */
    double[] lessOpeningCosts(double[] savings) {
        double[] net = new double[savings.length];
        Arrays.setAll(net, site -> savings[site] - openingCosts[site]);
        return net;
    }

    /** Evaluates the dual at the multipliers of a table. It means nothing after a stop. */
    Dual at(ClusteredRows rows, CostTable table, double[] multipliers, RunContext run) {
        double[] prices = pricesOf(rows, table, multipliers);
        double[] savings = lessOpeningCosts(((PricingDistance) problem.distance())
                .savings(
                        demand.xy(),
                        new PricingDistance.Prices(weights, prices, groups, false),
                        thinning.candidates,
                        run.workers(),
                        run.stop()));

        long positive = Arrays.stream(savings).filter(saving -> saving > 0).count();
        int count = (int) Math.max(terms.minOpen(most), Math.min(most, positive));
        DoubleSummaryStatistics chosen = Arrays.stream(
                        Quickselect.largest(Indices.upTo(savings.length), savings, count))
                .sorted()
                .mapToDouble(site -> savings[site])
                .summaryStatistics();
        double priced = IntStream.range(0, prices.length)
                .mapToDouble(point -> weights[point] * prices[point])
                .sum();
        double cap = problem.objective().cap();
        return new Dual(
                priced - chosen.getSum() - ROUNDING * (count + 1) * (priced + Math.abs(chosen.getSum())),
                savings,
                count < most ? Math.min(0, chosen.getMin()) : chosen.getMin(),
                Double.isFinite(cap) ? cap : Arrays.stream(prices).max().orElseThrow());
    }

    /**
     * A point's price is as far above its least cost as that of its row is. It is at most the cost at a fixed site, so
     * that fixed sites save nothing. Where no new site is worth anything to a row, each of its points pays its own limit.
     */
    private double[] pricesOf(ClusteredRows rows, CostTable table, double[] multipliers) {
        double[] surpluses = new double[rows.points().length];
        Arrays.fill(surpluses, Double.POSITIVE_INFINITY);
        for (int row = 0; row < table.size(); row++) {
            int point = rows.points()[table.point(row)];
            if (multipliers[row] < Math.min(toFixed[point], table.penalty)) {
                surpluses[table.point(row)] = Math.max(0, multipliers[row] - toAny(point));
            }
        }
        double[] prices = new double[weights.length];
        Arrays.setAll(
                prices,
                point -> weights[point] == 0
                        ? 0
                        : Math.min(
                                Math.min(toFixed[point], table.penalty),
                                toAny(point) + surpluses[rows.rowOfPoint()[point]]));
        return prices;
    }

    /** The model's value for some open candidates on the true demand, with the dual's penalty. */
    ObjectiveValue valueOf(int[] open, Dual dual, Workers workers) {
        double[] costs = problem.distance()
                .toNearest(demand.xy(), thinning.candidates.select(open).plus(problem.fixed()), workers);
        IntPredicate isServed = point -> costs[point] < problem.objective().cap();
        return new ObjectiveValue(
                IntStream.range(0, costs.length)
                                .filter(isServed)
                                .mapToDouble(point -> weights[point] * costs[point])
                                .sum()
                        + Arrays.stream(open)
                                .mapToDouble(site -> openingCosts[site])
                                .sum(),
                IntStream.range(0, costs.length)
                        .filter(isServed.negate())
                        .mapToDouble(point -> weights[point])
                        .sum(),
                dual.penalty);
    }

    /** The bound on the objective, given the {@link #valueOf} the best sites. */
    double boundOf(ObjectiveValue best, Dual dual) {
        return terms.boundOf(best, Math.max(0, best.value() - dual.value), units.weight(), units);
    }

    /** The share of that value, or of the saving on the cap if that is less, by which the optimum may be better. */
    double gapOf(ObjectiveValue best, Dual dual) {
        double scale = problem.objective().countsUnserved()
                ? Math.min(best.value(), best.saving(units.weight()))
                : best.cost();
        return best.value() <= dual.value ? 0 : (best.value() - dual.value) / Math.max(0, scale);
    }
}
