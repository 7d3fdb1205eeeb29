package org.flagstar.placement.internal.solve.capacity;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.SiteStatus;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;

/**
 * Compares the total load with the greatest capacity that a number of sites could have, wherever they stand. This gives
 * lower bounds on the count, and the refusals for problems that do not fit. A refusal says that a problem is impossible
 * only if this comparison proves it. Immutable.
 */
public final class CapacityCheck {

    /** {@link #advice} skips one count for every so many sites. More names a smaller count, after more packings. */
    private static final int COUNTS_PER_SKIP = 50;

    private final LoadTerms terms;

    /** The positive loads of the points that some site can serve. */
    private final double[] loads;

    private final double[] fixedCapacities;
    private final double fixedMinimum;

    // The candidates' capacities, descending, and minimum loads, ascending. Free sites are alike, and have one entry.
    private final double[] capacities;
    private final double[] minLoads;
    private final int maxAvailable;

    /**
     * Prepares the comparison.
     *
     * @param nearest each point's nearest site, used only to tell which points must be served
     */
    public CapacityCheck(LoadTerms terms, Distance.Matches nearest) {
        this.terms = terms;
        Problem problem = terms.problem();
        loads = IntStream.range(0, terms.loads().length)
                .filter(point -> nearest.sites()[point] >= 0)
                .mapToDouble(point -> terms.loads()[point])
                .filter(load -> load > 0)
                .toArray();
        fixedCapacities = terms.capacitiesOf(problem.fixed());
        fixedMinimum = Arrays.stream(terms.minLoadsOf(problem.fixed())).sum();
        Sites sites = problem.candidates().orElse(Sites.at(new double[2]));
        maxAvailable = problem.hasFreeSites() ? Ranges.MAX_COUNT : sites.count();
        capacities = descending(terms.capacitiesOf(sites));
        minLoads = Arrays.stream(terms.minLoadsOf(sites)).sorted().toArray();
    }

    /** Prepares the comparison for points that all have a way to every site. */
    public CapacityCheck(LoadTerms terms) {
        this(terms, new Distance.Matches(new int[terms.loads().length], new double[0]));
    }

    /**
     * The problem of a {@link Loss} without the candidates whose capacity is below their minimum load. They can never
     * open, but the search and the bound take limits as soft, and would be drawn to them.
     */
    public static Problem withUsableCandidates(Problem problem, int count) {
        if (problem.hasFreeSites() || !problem.objective().extendsMean()) {
            return problem;
        }
        Sites all = problem.candidates().orElseThrow();
        AssignmentRule rule = problem.rule();
        Sites usable = all.where(site -> rule.minLoadOf(all, site) <= rule.capacityOf(all, site));
        if (usable.count() == all.count()) {
            return problem;
        }
        if (usable.count() < (!problem.objective().choosesCount() ? count : problem.fixedCount() > 0 ? 0 : 1)) {
            throw NoteCode.OVER_CAPACITY.refusal(
                    "the capacity is below the minimum load at {} of the {} candidates, which leaves too few;"
                            + " widen the limits",
                    all.count() - usable.count(),
                    all.count());
        }
        return problem.among(usable);
    }

    private static double[] descending(double[] values) {
        return Arrays.stream(values)
                .map(value -> -value)
                .sorted()
                .map(value -> -value)
                .toArray();
    }

    /**
     * False if the total or the largest load proves that the given sites cannot serve all the points that they could.
     */
    static boolean mayFit(LoadTerms terms, Distance.Matches nearest, Sites all) {
        return new CapacityCheck(terms.withProblem(terms.problem().withFixed(all)), nearest)
                .shortage(0)
                .isEmpty();
    }

    /** The most new sites that could be of use. */
    int maxNewSites() {
        return Math.min(maxAvailable, terms.loads().length);
    }

    /** The capacities of the fixed sites and of the {@code count} largest new ones, widened by the tolerance. */
    private double[] largestCapacities(int count) {
        return DoubleStream.concat(
                        Arrays.stream(fixedCapacities),
                        IntStream.range(0, count)
                                .mapToDouble(rank -> capacities[Math.min(rank, capacities.length - 1)]))
                .map(capacity -> capacity * LocationModel.TOLERANCE)
                .toArray();
    }

    /**
     * The fewest new sites whose capacity, with the fixed sites', holds a load; one more than there are if none does.
     */
    int minCountFor(double load) {
        int count = 0;
        for (double total = Arrays.stream(largestCapacities(0)).sum(); total < load && count <= maxAvailable; count++) {
            total += count < maxAvailable
                    ? capacities[Math.min(count, capacities.length - 1)] * LocationModel.TOLERANCE
                    : 0;
        }
        return count;
    }

    public double totalLoad() {
        return Arrays.stream(loads).sum();
    }

    /**
     * An upper bound on the share of the weight that {@code count} new sites and the fixed ones can serve: a fractional
     * knapsack.
     */
    public double maxShare(int count) {
        double[] bins = largestCapacities(count);
        double largest = Arrays.stream(bins).max().orElse(0);
        double residual = Arrays.stream(bins).sum();
        double[] weights = terms.points().weights();
        double[] allLoads = terms.loads();
        double weight = 0;
        for (int point : IntStream.range(0, allLoads.length)
                .filter(at -> weights[at] > 0 && allLoads[at] <= largest)
                .boxed()
                .sorted(Comparator.comparingDouble(at -> allLoads[at] / weights[at]))
                .toList()) {
            weight += allLoads[point] <= residual ? weights[point] : weights[point] * residual / allLoads[point];
            residual = Math.max(0, residual - allLoads[point]);
        }
        return Math.min(1, weight / Arrays.stream(weights).sum());
    }

    /** The fewest new sites that can be an answer and hold a load. Without fixed sites, there must be one. */
    public int leastCount(double load) {
        return Math.max(fixedCapacities.length > 0 ? 0 : 1, minCountFor(load));
    }

    /** The most new sites, up to a limit, that could be of use and have their minimum loads. */
    int maxCount(int limit) {
        double spare = allLoad() * LocationModel.TOLERANCE - fixedMinimum;
        int count = 0;
        for (; count < Math.min(limit, maxNewSites()) && minLoad(count) <= spare; count++) {
            spare -= minLoad(count);
        }
        return count;
    }

    private double minLoad(int rank) {
        return minLoads[Math.min(rank, minLoads.length - 1)];
    }

    private double allLoad() {
        return Arrays.stream(terms.loads()).sum();
    }

    /**
     * Refuses a count whose capacity is too small for the demand, or whose minimum loads are too large for it. If the
     * count is only an upper limit, it refuses when that is so for every count up to it.
     */
    public void require(int count) {
        if (!terms.loss().choosesCount()) {
            requireMinLoads(count, "lower the minimum, or place fewer sites");
            requireCapacity(count);
            return;
        }
        requireMinLoads(leastCount(0), "lower the minimum");
        requireCapacity(Math.min(count, maxNewSites()));
        if (!terms.allowsUnserved()) {
            requireMinLoads(
                    minCountFor(totalLoad()),
                    "fewer sites have too little capacity, so lower the minimum, or raise the capacities");
        }
    }

    private void requireMinLoads(int count, String advice) {
        double minimum = fixedMinimum
                + IntStream.range(0, count).mapToDouble(this::minLoad).sum();
        double all = allLoad();
        if (!terms.problem().rule().isEqual() && minimum > all * LocationModel.TOLERANCE) {
            throw NoteCode.OVER_CAPACITY.refusal(
                    "the " + noun() + " of {} is {} less than the sites' minimum loads of {}; {}",
                    format(all),
                    format(minimum - all),
                    format(minimum),
                    advice);
        }
    }

    /** The same for the capacity alone. */
    void requireCapacity(int count) {
        Optional<Note> shortage = terms.allowsUnserved() ? Optional.empty() : shortage(count);
        if (shortage.isPresent()) {
            throw new RefusalException(shortage.get());
        }
    }

    private Optional<Note> shortage(int count) {
        double[] bins = largestCapacities(count);
        double heaviest = Arrays.stream(loads).max().orElse(0);
        double largest = Arrays.stream(bins).max().orElse(0);
        if (heaviest > largest && bins.length > 0) {
            return Optional.of(NoteCode.OVER_CAPACITY.note(
                    "a point has a " + noun()
                            + " of {}, which is {} more than the largest capacity, and cannot be split; raise the capacity",
                    format(heaviest),
                    format(heaviest - largest / LocationModel.TOLERANCE)));
        }
        double sum = Arrays.stream(bins).sum() / LocationModel.TOLERANCE;
        return totalLoad() > sum * LocationModel.TOLERANCE
                ? Optional.of(NoteCode.OVER_CAPACITY.note(
                        "the " + noun() + " of {} is {} more than the sites' capacity of {}; {}",
                        format(totalLoad()),
                        format(totalLoad() - sum),
                        format(sum),
                        advice(count)))
                : Optional.empty();
    }

    /** The refusal for a solution that still violates its limits, though nothing proves that every solution must. */
    public RefusalException notFound(CapacitatedSolution best, boolean wasStopped) {
        AssignmentRule rule = terms.problem().rule();
        if (wasStopped) {
            return NoteCode.OVER_CAPACITY.refusal(
                    "the search was interrupted before it had found a way to keep the limits on the loads");
        }
        if (rule.isEqual()) {
            return NoteCode.OVER_CAPACITY.refusal(
                    "no way was found to share the demand equally, as too little of it can reach some site");
        }
        boolean isCountFree = terms.loss().choosesCount();
        String excess = format(
                new BigDecimal(best.violation()).round(new MathContext(6)).doubleValue());
        return rule.hasMinLoads()
                ? NoteCode.OVER_CAPACITY.refusal(
                        "no way was found to keep every load within its limits, and the best is {} outside them; {}",
                        excess,
                        rule.hasCapacities()
                                ? "widen the limits"
                                : isCountFree ? "lower the minimum" : "lower the minimum, or place fewer sites")
                : NoteCode.OVER_CAPACITY.refusal(
                        "no way was found to fit the points whole, and the best is {} over the capacities; {}",
                        excess,
                        advice(isCountFree ? maxNewSites() : best.sites().count()));
    }

    /**
     * Advice for a refusal. It names a count only if a bin packing proves that count enough, which needs every point to
     * be able to go to every site.
     */
    private String advice(int count) {
        boolean mayGoAnywhere = terms.problem().distance().storedCosts().orElse(Long.MAX_VALUE)
                >= (long) loads.length * (maxAvailable + fixedCapacities.length);
        for (int more = Math.max(count + 1, minCountFor(totalLoad()));
                mayGoAnywhere && more <= maxNewSites();
                more += 1 + Math.min(maxNewSites() - more, more / COUNTS_PER_SKIP)) {
            if (packs(largestCapacities(more))) {
                // The user's count includes the candidates that are kept, which are fixed sites here.
                int kept = Collections.frequency(terms.problem().fixed().statuses(), SiteStatus.KEEP);
                return "N = " + (more + kept) + " would have room";
            }
        }
        if (maxAvailable >= Ranges.MAX_COUNT) {
            return "raise the capacities";
        }
        return "raise the capacities, or "
                + (count < maxAvailable && !mayGoAnywhere && !terms.loss().choosesCount()
                        ? "place more sites"
                        : "give more candidates");
    }

    /** Whether best-fit decreasing packs all the loads into bins of the given sizes. */
    private boolean packs(double[] bins) {
        TreeMap<Double, Integer> binsByResidual = new TreeMap<>();
        Arrays.stream(bins).forEach(residual -> binsByResidual.merge(residual, 1, Integer::sum));
        for (double load : descending(loads)) {
            Double residual = binsByResidual.ceilingKey(load);
            if (residual == null) {
                return false;
            }
            binsByResidual.computeIfPresent(residual, (key, sites) -> sites == 1 ? null : sites - 1);
            binsByResidual.merge(residual - load, 1, Integer::sum);
        }
        return true;
    }

    private String noun() {
        return Arrays.equals(terms.loads(), terms.points().weights()) ? "weight" : "load";
    }

    private static String format(double load) {
        return new BigDecimal(load)
                .round(new MathContext(10))
                .stripTrailingZeros()
                .toPlainString();
    }
}
