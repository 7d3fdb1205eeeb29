package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedSearch;
import org.flagstar.placement.internal.discrete.capacity.Configuration;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PairCosts;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Blocks;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/** Finds who goes where for given sites: a generalised assignment problem. The result does not depend on the order of the sites. */
public final class AssignmentSearch {
    /** The sites stay put, so this share of the work that a choice of sites gets is enough. */
    private static final double EFFORT = 0.2;

    private final LoadTerms terms;
    private final Workers workers;
    private final BooleanSupplier stop;

    public AssignmentSearch(LoadTerms terms, Workers workers, BooleanSupplier stop) {
        this.terms = terms;
        this.workers = workers;
        this.stop = stop;
    }

    /** For sites that are to be scored. It serves all the demand if it can, and else as much as fits. */
    public static Distance.Matches forScore(Problem problem, Sites sites, Workers workers, BooleanSupplier stop) {
        Sites all = sites.plus(problem.fixed());
        Distance.Matches nearest = problem.distance().nearest(((PointDemand) problem.demand()).xy(), all, workers);
        LoadTerms terms = LoadTerms.of(problem, nearest, all.count());
        Plan plan = terms.planOf(sites, 0, nearest);
        if (!plan.isFeasible() && !terms.mayRefuse() && RoomCheck.mayFit(terms, nearest, all)) {
            plan = new AssignmentSearch(terms, workers, stop).solve(plan, 1);
            for (Optional<LoadTerms> wider = terms.widened();
                    !plan.isFeasible() && wider.isPresent();
                    wider = wider.get().widened()) {
                plan = new AssignmentSearch(wider.get(), workers, stop)
                        .solve(wider.get().planOf(sites, 0, plan.matches()), 1);
            }
        }
        if (plan.isFeasible() || problem.rule().isEqual()) {
            return plan.matches();
        }
        plan = new AssignmentSearch(terms.refusing(true), workers, stop).solve(plan, 1);
        if (plan.isFeasible() || !problem.rule().hasCapacities()) {
            return plan.matches();
        }
        // Minimum loads that cannot be met are reported. A capacity is never broken for their sake.
        LoadTerms capacitiesOnly = new LoadTerms(
                problem.withFixed(problem.fixed().withMinLoads(new double[0])), terms.loads(), 0, terms.most(), true);
        return new AssignmentSearch(capacitiesOnly, workers, stop)
                .solve(capacitiesOnly.planOf(sites.withMinLoads(new double[0]), 0, plan.matches()), 1)
                .matches();
    }

    /**
     * A plan for the same sites that is no worse than the given one.
     *
     * @param effort a multiple of the usual work; with 0 the points go greedily to the nearest site that has room
     */
    public Plan solve(Plan start, double effort) {
        Problem problem = terms.problem();
        Sites all = start.sites().plus(problem.fixed());
        if (all.count() == 0) {
            return start;
        }
        if (!problem.rule().limitsLoads()) {
            return planOf(start.sites(), start.decimals(), new int[0]);
        }
        int[] order = IntStream.range(0, all.count())
                .boxed()
                .sorted(Comparator.comparing(all::point)
                        .thenComparingInt(all::number)
                        .thenComparingDouble(all::capacity))
                .mapToInt(Integer::intValue)
                .toArray();
        boolean hasThreshold =
                problem.objective().hasOwnBound() || problem.rule().hasMaxDistance();
        Instance instance = Instance.at(terms, all.select(order), hasThreshold, workers);
        if (!instance.reachesWithin(problem.rule().maxDistance())) {
            return start;
        }
        int[] places = new int[order.length];
        IntStream.range(0, order.length).forEach(place -> places[order[place]] = place);
        int[] columns = Arrays.stream(start.matches().sites())
                .map(site -> site < 0 ? -1 : places[site])
                .toArray();
        Incumbent found = search(
                instance,
                new Incumbent(
                        new int[0],
                        new Distance.Matches(columns, start.matches().distances()),
                        0),
                effort);
        int[] sites = Arrays.stream(found.matches().sites())
                .map(column -> column < 0 ? -1 : order[column])
                .toArray();
        return terms.better(start, planOf(start.sites(), start.decimals(), sites));
    }

    /** The same from each point's nearest site. */
    public Plan solve(Sites sites, int decimals, double effort) {
        return solve(planOf(sites, decimals, new int[0]), effort);
    }

    private Incumbent search(Instance instance, Incumbent start, double effort) {
        CapacitatedSearch search = instance.search();
        if (effort == 0) {
            return Incumbent.of(instance, search, search.completed(new int[0], new int[0]));
        }
        Rng rng = new Rng(0, 0);
        double work = EFFORT * effort * search.usualWork();
        Configuration given = start.in(search);
        Configuration found = given.isFeasible()
                ? search.from(given, unused -> false, rng, WorkBudget.of(work / 2, stop))
                : search.from(new int[0], 1, unused -> false, rng, WorkBudget.of(work, stop));
        Incumbent best = Incumbent.of(instance, search, found);
        if (!terms.isForFarthest() || best.violation() > 0 || stop.getAsBoolean()) {
            return best;
        }
        Incumbent own = Incumbent.of(instance, search, given);
        boolean isOwnShorter = own.violation() == 0
                && own.unserved(instance) <= best.unserved(instance)
                && own.farthest() < best.farthest();
        return Bottleneck.from(instance, isOwnShorter ? own : best, new int[0], 0, rng, WorkBudget.of(2 * work, stop));
    }

    /**
     * The plan in which the points go to some sites, at their exact distances.
     *
     * @param assigned each point's site, or none for the nearest; a point that has neither weight nor load goes to its nearest in any case
     */
    Plan planOf(Sites sites, int decimals, int[] assigned) {
        Problem problem = terms.problem();
        Sites all = sites.plus(problem.fixed());
        Distance.Matches matches = problem.distance().nearest(terms.points().xy(), all, workers);
        CostRows rows = problem.distance().costs(terms.points().xy(), all);
        double[] weights = terms.weights();
        Blocks blocks = new Blocks(assigned.length);
        workers.forEach(blocks.count(), block -> {
            for (int point = blocks.start(block); point < blocks.end(block); point++) {
                if (weights[point] > 0 && assigned[point] != matches.sites()[point]) {
                    matches.distances()[point] =
                            assigned[point] < 0 ? Double.POSITIVE_INFINITY : distance(rows, point, assigned[point]);
                    matches.sites()[point] = assigned[point];
                }
            }
        });
        return terms.planOf(sites, decimals, matches);
    }

    private static double distance(CostRows rows, int point, int site) {
        if (rows instanceof PairCosts pairs) {
            return pairs.between(point, site);
        }
        for (int wanted = 4; ; wanted *= 4) {
            CostRow row = rows.nearest(point, wanted);
            OptionalInt place = IntStream.range(0, row.length())
                    .filter(at -> row.sites()[at] == site)
                    .findFirst();
            if (place.isPresent() || row.isComplete()) {
                return row.costs()[place.orElseThrow()];
            }
        }
    }
}
