package org.flagstar.placement.internal.continuous.weber;

import java.util.Arrays;
import java.util.Optional;
import org.flagstar.placement.internal.aggregate.WeightedPoints;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The search space for the Weber problem in the plane, with any fixed sites. The variables are the free sites'
 * coordinates. Starts are k-means++ seedings or recursive bisections of the demand, and the descent is a
 * {@link WeberDescent}. Very many points are aggregated for the trials; answers are finished and compared on the true
 * points.
 */
public final class WeberSpace implements SearchSpace {
    // The number of aggregated points. More makes trials more accurate and slower.
    private static final int MIN_MERGED = 4000;
    private static final int MERGED_PER_SITE = 60;

    /** The greatest points × sites for k-means++ seeding, whose time is proportional to that product. */
    private static final double MAX_SEEDING_PAIRS = 4e6;

    /** The time that a site adds to a pass, relative to a point. */
    private static final double SITE_COST = 40;

    /** From so many sites on, a round has two long trials and not four short ones, since only the best is kept. */
    private static final int MANY_SITES = 60;

    /** With aggregation, finishing ends when a pass gains less than this fraction. Less can add hundreds of passes. */
    private static final double FINISHING_TOLERANCE = 2e-7;

    /** Beyond so many points, passes are so slow that the tolerance grows with the square of their number. */
    private static final double MANY_POINTS = 200_000;

    /**
     * The most that is added to the budget for finishing on the true points. Trials get any of it that is left over.
     */
    private static final double MAX_FINISHING = 26_000;

    /** The search may end once so many fresh starts have reached the best value. More is safer and slower. */
    private static final int AGREEMENT = 3;

    /** With fewer sites there are so few good minima that starts may agree on a wrong one, so agreement is ignored. */
    private static final int MIN_SITES_FOR_AGREEMENT = 30;

    /**
     * After the first start, each cut of a bisection is turned by up to so many radians. More gives more varied starts,
     * with less compact clusters.
     */
    private static final double MAX_CUT_TURN = 0.8;

    private final WeightedPoints demand;
    private final WeightedPoints merged;
    private final int count;
    private final double[] fixed;
    private final AllowedArea allowed;

    private final WeberTerms terms;

    public WeberSpace(WeightedPoints demand, int count, double[] fixed, AllowedArea allowed) {
        this(demand, count, fixed, allowed, WeberTerms.NONE);
    }

    /** If the terms choose the count, {@code count} is that of the starts, and the number of variables changes. */
    public WeberSpace(WeightedPoints demand, int count, double[] fixed, AllowedArea allowed, WeberTerms terms) {
        this.terms = terms;
        this.demand = demand;
        this.count = count;
        this.fixed = fixed;
        this.allowed = allowed;
        long size = Math.max(MIN_MERGED, MERGED_PER_SITE * (count + fixed.length / 2L));
        merged = demand.size() > 2 * size ? demand.merged((int) size, 0, new Rng(0, 0)) : demand;
    }

    @Override
    public Schedule schedule() {
        double typicalGap = Schedule.gapOfMeanDistance(count + fixed.length / 2.0);
        if (count >= demand.size() && !terms.choosesCount()) {
            return Schedule.of(typicalGap).withOpeningStarts(1);
        }
        boolean isMerged = merged().isPresent();
        int perRound = count < MANY_SITES ? 4 : 2;
        double searchBudget = Math.max(5000, Math.min(24_000, 10 * (demand.size() + 4.0 * count)));
        // A trial gets the work of 200 passes, and of 10 more for each site as far as the budget then allows two
        // rounds.
        double wantedSteps = Math.min(passWork(merged) * (200 + 10.0 * count), searchBudget / (2 * perRound));
        int trialSteps = (int) (1 + Math.max(200 * passWork(merged), wantedSteps));
        int polishSteps = (int) (10 + 600 * passWork(demand));
        long budget = (long) (searchBudget + (isMerged ? Math.min(MAX_FINISHING, 1500 * passWork(demand)) : 0));
        long patience = Math.min(budget, trialSteps * (8 + 2L * count) + 2L * polishSteps);
        double sizeFactor = Math.max(1, Math.min(5, demand.size() / MANY_POINTS));
        double precision = isMerged ? FINISHING_TOLERANCE * sizeFactor * sizeFactor : 0;
        int agreement = count < MIN_SITES_FOR_AGREEMENT ? 0 : AGREEMENT;
        return Schedule.of(typicalGap)
                .withTrialsPerRound(perRound)
                .withOpeningStarts(perRound)
                .withBudget(budget, patience)
                .withTrialSteps(trialSteps)
                .withPolish(polishSteps, precision)
                .withAgreement(agreement);
    }

    WeberTerms terms() {
        return terms;
    }

    /** The aggregated points, or empty if the trials run on the true ones. */
    Optional<WeightedPoints> merged() {
        return merged.equals(demand) ? Optional.empty() : Optional.of(merged);
    }

    /** The work of one pass over all points and sites, in the budget's units. */
    private double passWork(WeightedPoints points) {
        return (points.size() + SITE_COST * count) / WeberDescent.VISITS_PER_STEP;
    }

    @Override
    public double[] start(int number, Rng rng) {
        if (count >= demand.size()) {
            return sitesOn(demand);
        }
        boolean isCheap = (double) merged.size() * count <= MAX_SEEDING_PAIRS;
        return isCheap && (number % 2 == 1 || fixed.length > 0)
                ? seeded(rng)
                : sitesOn(merged.merged(count, number == 0 ? 0 : MAX_CUT_TURN, rng));
    }

    /** Puts a site on each point, starting over if there are more sites than points. */
    private double[] sitesOn(WeightedPoints points) {
        double[] xy = new double[2 * count];
        for (int site = 0; site < count; site++) {
            xy[2 * site] = points.x(site % points.size());
            xy[2 * site + 1] = points.y(site % points.size());
        }
        return xy;
    }

    /** Puts each site on a point drawn in proportion to weight × distance to the sites so far, as in k-means++. */
    private double[] seeded(Rng rng) {
        double[] distances = new double[merged.size()];
        Arrays.fill(distances, 1);
        if (fixed.length > 0) {
            SiteIndex index = new SiteIndex(fixed, 2);
            for (int point = 0; point < distances.length; point++) {
                index.nearest(merged.x(point), merged.y(point), 0);
                distances[point] = index.distance();
            }
        }
        double[] xy = new double[2 * count];
        for (int at = 0; at < xy.length; at += 2) {
            int chosen = drawByCost(distances, rng);
            xy[at] = merged.x(chosen);
            xy[at + 1] = merged.y(chosen);
            boolean isFirst = at == 0 && fixed.length == 0;
            for (int point = 0; point < distances.length; point++) {
                double dx = merged.x(point) - xy[at];
                double dy = merged.y(point) - xy[at + 1];
                if (isFirst || dx * dx + dy * dy < distances[point] * distances[point]) {
                    distances[point] = Math.sqrt(dx * dx + dy * dy);
                }
            }
        }
        return xy;
    }

    private int drawByCost(double[] distances, Rng rng) {
        double total = 0;
        for (int point = 0; point < distances.length; point++) {
            total += merged.weight(point) * distances[point];
        }
        double left = rng.nextDouble() * total;
        int chosen = 0;
        while (chosen + 1 < distances.length && left >= merged.weight(chosen) * distances[chosen]) {
            left -= merged.weight(chosen) * distances[chosen];
            chosen++;
        }
        return chosen;
    }

    /** Moves one or a few sites to random demand points. The descent makes the smaller moves. */
    @Override
    public double[] perturb(double[] variables, Rng rng) {
        double[] xy = variables.clone();
        do {
            int at = 2 * rng.nextInt(xy.length / 2);
            int point = rng.nextInt(merged.size());
            xy[at] = merged.x(point);
            xy[at + 1] = merged.y(point);
        } while (rng.chance(0.4));
        return xy;
    }

    @Override
    public Descent newDescent(Workers workers) {
        return (start, rule) -> rule.isFinal()
                ? descent(demand, start).finish(start, rule)
                : descent(merged, start).explore(start, rule);
    }

    private WeberDescent descent(WeightedPoints points, double[] start) {
        Median median = CappedMedian.of(new PlaneMedian(allowed), 2, terms.cap(), terms.cap());
        return new WeberDescent(new Allocation(points, start.length / 2, fixed, median, terms));
    }
}
