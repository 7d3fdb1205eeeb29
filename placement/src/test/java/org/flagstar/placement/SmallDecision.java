package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

/**
 * A small random problem among candidates in the plane, to which a test adds any terms. It is solved by exhaustive
 * search, straight from the definitions and with none of the solver's code.
 */
final class SmallDecision {
    private static final double UNLIMITED = Double.POSITIVE_INFINITY;
    private static final double TOLERANCE = 1e-9;

    private final Random random;
    private final List<Coordinate> points;
    private final double[] weights;
    private final List<Coordinate> candidates;
    private final Objective objective;
    private final double reach;
    private Placer placer;

    private List<Coordinate> fixed = List.of();
    private List<Coordinate> competitors = List.of();
    private List<SiteStatus> statuses;
    private final double[] costs;
    private final double[] attractions;
    private double siteCost;
    private double rate = 1;
    private double power = 2;
    private int coverTimes = 1;
    private double spacing;
    private double capacity = UNLIMITED;
    private double minLoad;
    private double maxDistance = UNLIMITED;

    /**
     * The weight that is unserved, where that counts first, and then the objective's value, negated if it is a share.
     */
    private record Outcome(double unserved, double loss) {
        Outcome orBetter(Outcome other) {
            return other.unserved < unserved || (other.unserved == unserved && other.loss < loss) ? other : this;
        }
    }

    private static final Outcome IMPOSSIBLE = new Outcome(UNLIMITED, UNLIMITED);

    /** Limits on the loads make the search try every assignment, so they suit up to about 7 points. */
    SmallDecision(long seed, Objective objective, int pointCount, int candidateCount) {
        random = new Random(31 * seed + 1_000_003L * objective.name().hashCode());
        this.objective = objective;
        points = scatter(pointCount);
        weights = random.ints(pointCount, 1, 10).asDoubleStream().toArray();
        candidates = scatter(candidateCount);
        statuses = Collections.nCopies(candidateCount, SiteStatus.NEW);
        costs = new double[candidateCount];
        Arrays.fill(costs, Double.NaN);
        attractions = new double[candidateCount];
        Arrays.fill(attractions, 1);
        reach = 25.5 + random.nextInt(25);
        placer = Placer.of(Demand.weighted(points, weights))
                .withCandidates(candidates)
                .withObjective(objective)
                .withReach(reach)
                .withThreads(1);
        if (objective == Objective.COST) {
            siteCost = random.nextInt(20 * pointCount);
            rate = 0.25 * (1 + random.nextInt(8));
            placer = placer.withSiteCost(siteCost).withRate(rate);
        }
        if (objective == Objective.MARKET) {
            competitors = scatter(1 + random.nextInt(3));
            power = 0.5 * (1 + random.nextInt(6));
            placer = placer.withCompetitors(competitors).withDistancePower(power);
        }
    }

    /** The grid is coarse, so that distances often tie or are 0. */
    private List<Coordinate> scatter(int count) {
        return Stream.generate(() -> new Coordinate(10 * random.nextInt(11), 10 * random.nextInt(11)))
                .limit(count)
                .toList();
    }

    /** Gives some candidates their own costs or attractions, whichever the objective has. */
    SmallDecision withOwnValues() {
        if (objective == Objective.COST) {
            Arrays.setAll(costs, site -> random.nextInt(4) == 0 ? Double.NaN : random.nextInt(30 * points.size()));
            placer = placer.withCandidateCosts(costs);
        } else if (objective == Objective.MARKET) {
            Arrays.setAll(attractions, site -> random.nextInt(6));
            placer = placer.withCandidateAttractions(attractions);
        }
        return this;
    }

    /** The fixed sites are off the grid, and so at no candidate. */
    SmallDecision withFixed() {
        fixed = scatter(1 + random.nextInt(2)).stream()
                .map(site -> new Coordinate(site.x + 3, site.y + 4))
                .toList();
        placer = placer.withFixed(fixed);
        return this;
    }

    SmallDecision withStatuses() {
        List<SiteStatus> likely = List.of(
                SiteStatus.KEEP,
                SiteStatus.OPEN,
                SiteStatus.OPEN,
                SiteStatus.NEW,
                SiteStatus.NEW,
                SiteStatus.NEW,
                SiteStatus.NEVER);
        statuses = random.ints(candidates.size(), 0, likely.size())
                .mapToObj(likely::get)
                .toList();
        placer = placer.withCandidateStatuses(statuses);
        return this;
    }

    SmallDecision withCoverTimes() {
        coverTimes = 2 + random.nextInt(2);
        placer = placer.withCoverTimes(coverTimes);
        return this;
    }

    SmallDecision withSpacing() {
        spacing = 10 * (2 + random.nextInt(4));
        placer = placer.withSpacing(spacing);
        return this;
    }

    SmallDecision withCapacity() {
        capacity = Math.max(9, Math.rint(Arrays.stream(weights).sum() * (0.3 + 0.3 * random.nextDouble())));
        placer = placer.withCapacity(capacity);
        return this;
    }

    SmallDecision withMinLoad() {
        minLoad = Math.rint(Arrays.stream(weights).sum() * (0.1 + 0.15 * random.nextDouble()));
        placer = placer.withMinLoad(minLoad);
        return this;
    }

    SmallDecision withMaxDistance() {
        maxDistance = reach + random.nextInt(15);
        placer = placer.withMaxDistance(maxDistance);
        return this;
    }

    /**
     * Asserts that so many sites are as good as the best, that no bound passes the best, and that the impossible is
     * refused.
     */
    void verifyPlace(int count) {
        verify(optimum(count, count), proving -> proving.place(count));
    }

    void verifyCheapest() {
        verify(optimum(0, candidates.size()), Placer::placeCheapest);
    }

    /**
     * For the fewest sites that cover a share, or else as much as can be covered. The objective must be the coverage.
     */
    void verifyCover(double share) {
        double wanted = Math.min(share, -optimum(0, candidates.size()).loss);
        int fewest = IntStream.rangeClosed(0, candidates.size())
                .filter(count -> -optimum(count, count).loss >= wanted - TOLERANCE)
                .findFirst()
                .orElseThrow();
        Placement found = placer.withObjective(Objective.MEAN).cover(share);
        assertThat(-outcomeOf(found.chosenCandidates()).loss).isGreaterThanOrEqualTo(wanted - TOLERANCE);
        assertThat(found.points()).hasSize(fewest);
        assertThat(found.goalBound().orElse(0)).isLessThanOrEqualTo(fewest);
    }

    private void verify(Outcome best, Function<Placer, Placement> search) {
        for (Placer asked : List.of(placer, placer.withProof())) {
            if (best.equals(IMPOSSIBLE)) {
                assertThatThrownBy(() -> search.apply(asked)).isInstanceOf(RefusalException.class);
                continue;
            }
            Placement found = search.apply(asked);
            double slack = TOLERANCE * (1 + Math.abs(best.loss));
            double sign = isShare() ? -1 : 1;
            assertThat(isShare() && !limitsDistance() ? 0 : found.unservedWeight())
                    .as("unserved")
                    .isEqualTo(best.unserved);
            assertThat(sign * found.goalValue()).as("reported").isCloseTo(best.loss, within(slack));
            assertThat(outcomeOf(found.chosenCandidates()).loss).as("true").isCloseTo(best.loss, within(slack));
            OptionalDouble bound = objective == Objective.MEAN ? found.score().lowerBound() : found.goalBound();
            bound.ifPresent(limit -> assertThat(sign * limit).as("bound").isLessThanOrEqualTo(best.loss + slack));
        }
    }

    private boolean isShare() {
        return objective == Objective.COVERAGE || objective == Objective.ATTENDANCE || objective == Objective.MARKET;
    }

    private boolean limitsDistance() {
        return maxDistance < UNLIMITED;
    }

    private Outcome optimum(int least, int most) {
        return IntStream.range(0, 1 << candidates.size())
                .filter(set -> Integer.bitCount(set) >= least && Integer.bitCount(set) <= most)
                .mapToObj(set ->
                        outcomeOf(BitSet.valueOf(new long[] {set}).stream().toArray()))
                .reduce(IMPOSSIBLE, Outcome::orBetter);
    }

    private Outcome outcomeOf(int[] chosen) {
        List<Coordinate> open = Stream.concat(Arrays.stream(chosen).mapToObj(candidates::get), fixed.stream())
                .toList();
        if (!isAllowed(chosen, open) || (open.isEmpty() && !isShare())) {
            return IMPOSSIBLE;
        }
        return bestAssignment(chosen, open, new int[points.size()], 0, new double[open.size()]);
    }

    private boolean isAllowed(int[] chosen, List<Coordinate> open) {
        for (int site = 0; site < chosen.length; site++) {
            SiteStatus status = statuses.get(chosen[site]);
            for (int other = 0; other < open.size(); other++) {
                if (status == SiteStatus.NEVER
                        || (status == SiteStatus.NEW
                                && other != site
                                && open.get(site).distance(open.get(other)) < spacing)) {
                    return false;
                }
            }
        }
        return Arrays.stream(chosen)
                        .filter(site -> statuses.get(site) == SiteStatus.KEEP)
                        .count()
                == Collections.frequency(statuses, SiteStatus.KEEP);
    }

    /**
     * Tries each site, and none, for one point after another. Without limits on the loads, only the nearest can be
     * best.
     */
    private Outcome bestAssignment(int[] chosen, List<Coordinate> open, int[] sites, int point, double[] loads) {
        if (point == points.size()) {
            return Arrays.stream(loads).anyMatch(load -> load < minLoad) ? IMPOSSIBLE : valueOf(chosen, open, sites);
        }
        Coordinate at = points.get(point);
        double nearest = open.stream().mapToDouble(at::distance).min().orElse(UNLIMITED);
        boolean limitsLoads = capacity < UNLIMITED || minLoad > 0;
        Outcome best = IMPOSSIBLE;
        for (int site = 0; site < open.size(); site++) {
            double distance = at.distance(open.get(site));
            if (distance <= maxDistance
                    && loads[site] + weights[point] <= capacity
                    && (limitsLoads || distance == nearest)) {
                sites[point] = site;
                loads[site] += weights[point];
                best = best.orBetter(bestAssignment(chosen, open, sites, point + 1, loads));
                loads[site] -= weights[point];
                if (!limitsLoads) {
                    return best;
                }
            }
        }
        sites[point] = -1;
        return isShare() || limitsDistance()
                ? best.orBetter(bestAssignment(chosen, open, sites, point + 1, loads))
                : best;
    }

    private Outcome valueOf(int[] chosen, List<Coordinate> open, int[] sites) {
        double served = 0;
        double total = 0;
        double farthest = 0;
        double counted = 0;
        for (int point = 0; point < sites.length; point++) {
            if (sites[point] >= 0) {
                Coordinate at = points.get(point);
                double distance = at.distance(open.get(sites[point]));
                served += weights[point];
                total += weights[point] * distance;
                farthest = Math.max(farthest, distance);
                boolean isCovered = distance <= reach
                        && open.stream()
                                        .filter(site -> at.distance(site) <= reach)
                                        .count()
                                >= coverTimes;
                counted += weights[point]
                        * (objective == Objective.MARKET
                                ? won(at, chosen, open)
                                : objective == Objective.ATTENDANCE
                                        ? Math.max(0, 1 - distance / reach)
                                        : isCovered ? 1 : 0);
            }
        }
        double all = Arrays.stream(weights).sum();
        double loss = switch (objective) {
            case MEAN -> served > 0 ? total / served : 0;
            case FARTHEST -> farthest;
            case COST ->
                rate * total + Arrays.stream(chosen).mapToDouble(this::costOf).sum();
            case COVERAGE, ATTENDANCE, MARKET -> -counted / all;
        };
        return new Outcome(isShare() && !limitsDistance() ? 0 : all - served, loss);
    }

    private double costOf(int site) {
        return !Double.isNaN(costs[site]) ? costs[site] : statuses.get(site) == SiteStatus.NEW ? siteCost : 0;
    }

    private double won(Coordinate at, int[] chosen, List<Coordinate> open) {
        List<Coordinate> all =
                Stream.concat(open.stream(), competitors.stream()).toList();
        IntToDoubleFunction attraction = site -> site < chosen.length ? attractions[chosen[site]] : 1;
        boolean isAtSite = IntStream.range(0, all.size())
                .anyMatch(site -> attraction.applyAsDouble(site) > 0 && at.equals(all.get(site)));
        double[] draws = IntStream.range(0, all.size())
                .mapToDouble(site -> at.equals(all.get(site))
                        ? attraction.applyAsDouble(site)
                        : isAtSite ? 0 : attraction.applyAsDouble(site) / Math.pow(at.distance(all.get(site)), power))
                .toArray();
        return Arrays.stream(draws, 0, open.size()).sum() / Arrays.stream(draws).sum();
    }
}
