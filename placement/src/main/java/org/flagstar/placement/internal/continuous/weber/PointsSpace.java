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
 * Sites to place for weighted points, among fixed ones. The variables are their coordinates, interleaved. Very many points are
 * merged into fewer for the trials; answers are finished and compared on the true ones.
 */
public final class PointsSpace implements SearchSpace {
    private static final int LEAST_MERGED = 4000;
    private static final int MERGED_PER_SITE = 60;

    /** Seeding one site at a time compares every point with every site, and is kept for up to this many pairs. */
    private static final double MOST_SEEDING_PAIRS = 4e6;

    /** A pass costs for each site what it does for this many points. */
    private static final double SITE_COST = 40;

    /** From here on, two long trials gain more than four short ones, of which only one's exchanges would be kept. */
    private static final int MANY_SITES = 60;

    /** Among so many points that they are merged, the alternation creeps on for hundreds of passes that gain less than this. */
    private static final double CREEP = 2e-7;

    /** Beyond so many points a pass is so dear that it must gain more, in proportion to the square of their number. */
    private static final double CREEPING_POINTS = 200_000;

    /** The most work that is added for finishing on all the points. What that leaves is spent on trials. */
    private static final double MOST_FINISHING = 26_000;

    /** When so many fresh starts, each with its exchanges, end at the very same value, more seldom find a better one. */
    private static final int AGREEMENT = 3;

    /** Fewer sites have so few good minima that starts may well agree on a wrong one. */
    private static final int FEWEST_AGREEING = 30;

    private final WeightedPoints demand;
    private final WeightedPoints merged;
    private final int count;
    private final double[] fixed;
    private final AllowedArea allowed;

    public PointsSpace(WeightedPoints demand, int count, double[] fixed, AllowedArea allowed) {
        this.demand = demand;
        this.count = count;
        this.fixed = fixed;
        this.allowed = allowed;
        long size = Math.max(LEAST_MERGED, MERGED_PER_SITE * (count + fixed.length / 2L));
        merged = demand.size() > 2 * size ? demand.merged((int) size, 0, new Rng(0, 0)) : demand;
    }

    @Override
    public Schedule schedule() {
        double grain = 0.02 / (count + fixed.length / 2.0);
        if (count >= demand.size()) {
            return new Schedule(1, 1, 1, 1, 1, 1, 1, grain, 0, 0);
        }
        boolean isMerged = merged().isPresent();
        int round = count < MANY_SITES ? 4 : 2;
        double searching = Math.max(5000, Math.min(24_000, 10 * (demand.size() + 4.0 * count)));
        double chain = Math.min(passOf(merged) * (200 + 10.0 * count), searching / (2 * round));
        int trial = (int) (1 + Math.max(200 * passOf(merged), chain));
        int polish = (int) (10 + 600 * passOf(demand));
        long budget = (long) (searching + (isMerged ? Math.min(MOST_FINISHING, 1500 * passOf(demand)) : 0));
        long patience = Math.min(budget, trial * (8 + 2L * count) + 2L * polish);
        double crowding = Math.max(1, Math.min(5, demand.size() / CREEPING_POINTS));
        return new Schedule(
                round,
                round,
                round,
                budget,
                patience,
                trial,
                polish,
                grain,
                isMerged ? CREEP * crowding * crowding : 0,
                count < FEWEST_AGREEING ? 0 : AGREEMENT);
    }

    /** The points on which trials run, if they are fewer than the demand's. */
    Optional<WeightedPoints> merged() {
        return merged.equals(demand) ? Optional.empty() : Optional.of(merged);
    }

    /** The work of one look at every point and site. */
    private double passOf(WeightedPoints points) {
        return (points.size() + SITE_COST * count) / PointsDescent.VISITS_PER_STEP;
    }

    @Override
    public double[] start(int number, Rng rng) {
        if (count >= demand.size()) {
            return sitesOn(demand);
        }
        boolean isCheap = (double) merged.size() * count <= MOST_SEEDING_PAIRS;
        return isCheap && (number % 2 == 1 || fixed.length > 0)
                ? seeded(rng)
                : sitesOn(merged.merged(count, number == 0 ? 0 : 0.8, rng));
    }

    /** Where sites outnumber the points, the spare ones repeat the first. */
    private double[] sitesOn(WeightedPoints points) {
        double[] xy = new double[2 * count];
        for (int site = 0; site < count; site++) {
            xy[2 * site] = points.x(site % points.size());
            xy[2 * site + 1] = points.y(site % points.size());
        }
        return xy;
    }

    /** Each site goes to a random point, in proportion to what that point costs so far (as in k-means++). */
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
            int chosen = costly(distances, rng);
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

    private int costly(double[] distances, Rng rng) {
        double total = 0;
        for (int point = 0; point < distances.length; point++) {
            total += merged.weight(point) * distances[point];
        }
        double left = rng.unit() * total;
        int chosen = 0;
        while (chosen + 1 < distances.length && left >= merged.weight(chosen) * distances[chosen]) {
            left -= merged.weight(chosen) * distances[chosen];
            chosen++;
        }
        return chosen;
    }

    /** Moves a site or two to any point; the descent's own exchanges do the fine work. */
    @Override
    public double[] perturb(double[] variables, Rng rng) {
        double[] xy = variables.clone();
        do {
            int at = 2 * rng.below(count);
            int point = rng.below(merged.size());
            xy[at] = merged.x(point);
            xy[at + 1] = merged.y(point);
        } while (rng.chance(0.4));
        return xy;
    }

    @Override
    public Descent newDescent(Workers workers) {
        PointsDescent rough = new PointsDescent(new Allocation(merged, count, fixed, new PlaneMedian(allowed)));
        // The whole demand is shared out anew each time, or every thread would come to hold a copy.
        return (start, rule) -> rule.isFinal()
                ? new PointsDescent(new Allocation(demand, count, fixed, new PlaneMedian(allowed))).finish(start, rule)
                : rough.explore(start, rule);
    }
}
