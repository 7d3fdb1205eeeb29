package org.flagstar.placement.internal.solve.capacity;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedSearch;
import org.flagstar.placement.internal.discrete.capacity.ModelSolution;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Blocks;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Assigns the true points to given sites within limits on the loads, which is a generalised assignment problem. It runs
 * a {@link CapacitatedSearch} in which every site is fixed. The sites are sorted first, so the result does not depend
 * on their order.
 */
public final class AssignmentSearch {
    /**
     * The work of an assignment, relative to that of a choice of sites. More gives shorter distances, and is slower.
     */
    private static final double EFFORT = 0.2;

    private final LoadTerms terms;
    private final Workers workers;
    private final BooleanSupplier stop;

    public AssignmentSearch(LoadTerms terms, Workers workers, BooleanSupplier stop) {
        this.terms = terms;
        this.workers = workers;
        this.stop = stop;
    }

    /**
     * The assignment for scoring given sites. It takes the first of these that keeps the limits: each point at its
     * nearest site; a search that serves every point; one that may leave points unserved; and one that also ignores the
     * minimum loads. Equal shares leave no point unserved, and widen their band of loads instead.
     */
    public static Distance.Matches forScore(Problem problem, Sites sites, Workers workers, BooleanSupplier stop) {
        Sites all = sites.plus(problem.fixed());
        Distance.Matches nearest = problem.distance().nearest(((PointDemand) problem.demand()).xy(), all, workers);
        LoadTerms terms = LoadTerms.of(problem, nearest, all.count());
        CapacitatedSolution solution = terms.solutionOf(sites, 0, nearest);
        if (!solution.isFeasible() && !terms.allowsUnserved() && CapacityCheck.mayFit(terms, nearest, all)) {
            solution = new AssignmentSearch(terms, workers, stop).solve(solution, 1);
            for (Optional<LoadTerms> wider = terms.widened();
                    !solution.isFeasible() && wider.isPresent();
                    wider = wider.get().widened()) {
                solution = new AssignmentSearch(wider.get(), workers, stop)
                        .solve(wider.get().solutionOf(sites, 0, solution.matches()), 1);
            }
        }
        if (solution.isFeasible() || problem.rule().isEqual()) {
            return solution.matches();
        }
        solution = new AssignmentSearch(terms.withUnserved(true), workers, stop).solve(solution, 1);
        if (solution.isFeasible() || !problem.rule().hasCapacities()) {
            return solution.matches();
        }
        // Minimum loads that cannot be met are reported. A capacity is never broken for their sake.
        LoadTerms capacitiesOnly = new LoadTerms(
                problem.withFixed(problem.fixed().with(SiteAttribute.MIN_LOAD, new double[0])),
                terms.loads(),
                0,
                terms.capacity(),
                true);
        return new AssignmentSearch(capacitiesOnly, workers, stop)
                .solve(
                        capacitiesOnly.solutionOf(
                                sites.with(SiteAttribute.MIN_LOAD, new double[0]), 0, solution.matches()),
                        1)
                .matches();
    }

    /**
     * A solution with the same sites that is no worse than the start.
     *
     * @param effort a multiple of the usual work; with 0, each point goes greedily to the nearest site with capacity
     *     left
     */
    public CapacitatedSolution solve(CapacitatedSolution start, double effort) {
        Problem problem = terms.problem();
        Sites all = start.sites().plus(problem.fixed());
        if (all.count() == 0) {
            return start;
        }
        if (!problem.rule().limitsLoads()) {
            return solutionOf(start.sites(), start.decimals(), new int[0]);
        }
        SiteOrder order = new SiteOrder(
                all.count(),
                Comparator.comparing(all::point)
                        .thenComparingInt(all::number)
                        .thenComparingDouble(site -> all.value(SiteAttribute.CAPACITY, site)));
        boolean needsExactDistances = terms.hasRadius() || problem.rule().hasMaxDistance();
        DiscreteInstance instance = DiscreteInstance.at(terms, order.sorted(all), needsExactDistances, workers);
        if (!instance.hasPairWithin(problem.rule().maxDistance())) {
            return start;
        }
        Distance.Matches matches = new Distance.Matches(
                order.toSorted(start.matches().sites()), start.matches().distances());
        InstanceSolution found = instance.hasPairWithin(instance.cutoff())
                ? search(instance, new InstanceSolution(new int[0], matches, 0), effort)
                : new InstanceSolution(new int[0], Distance.Matches.none(terms.loads().length), 0);
        if (terms.loss().isCapped() && terms.putsValueFirst()) {
            // The points that attend nothing are worth nothing to the search, and get the room that it has left.
            CapacitatedSearch rest = instance.byDistance();
            found = InstanceSolution.of(instance, rest, found.in(rest));
        }
        return terms.better(
                start,
                solutionOf(
                        start.sites(),
                        start.decimals(),
                        order.toOriginal(found.matches().sites())));
    }

    /** The same, starting with each point at its nearest site. */
    public CapacitatedSolution solve(Sites sites, int decimals, double effort) {
        return solve(solutionOf(sites, decimals, new int[0]), effort);
    }

    private InstanceSolution search(DiscreteInstance instance, InstanceSolution start, double effort) {
        CapacitatedSearch search = instance.search();
        if (effort == 0) {
            return InstanceSolution.of(instance, search, search.completed(new int[0], new int[0]));
        }
        Rng rng = new Rng(0, 0);
        double work = EFFORT * effort * search.defaultWork();
        ModelSolution given = start.in(search);
        ModelSolution found = given.isFeasible()
                ? search.from(given, unused -> false, rng, WorkBudget.of(work / 2, stop))
                : search.from(new int[0], 1, unused -> false, rng, WorkBudget.of(work, stop));
        InstanceSolution best = InstanceSolution.of(instance, search, found);
        if (!terms.isForFarthest() || best.violation() > 0 || stop.getAsBoolean()) {
            return best;
        }
        InstanceSolution original = InstanceSolution.of(instance, search, given);
        boolean isOriginalShorter = original.violation() == 0
                && original.unserved(instance) <= best.unserved(instance)
                && original.farthest() < best.farthest();
        return RadiusBisection.from(
                instance, isOriginalShorter ? original : best, new int[0], 0, rng, WorkBudget.of(2 * work, stop));
    }

    /**
     * The solution with a given assignment, at exact distances.
     *
     * @param assigned each point's site, or empty for the nearest; a point with neither weight nor load always goes to
     *     its nearest
     */
    CapacitatedSolution solutionOf(Sites sites, int decimals, int[] assigned) {
        Problem problem = terms.problem();
        Sites all = sites.plus(problem.fixed());
        Distance.Matches matches = problem.distance().nearest(terms.points().xy(), all, workers);
        CostRows rows = problem.distance().costs(terms.points().xy(), all);
        double[] weights = terms.weights();
        Blocks blocks = new Blocks(assigned.length);
        workers.forEach(blocks.count(), block -> {
            for (int point = blocks.start(block); point < blocks.end(block); point++) {
                if (weights[point] > 0 && assigned[point] != matches.sites()[point]) {
                    matches.distances()[point] = assigned[point] < 0
                            ? Double.POSITIVE_INFINITY
                            : DistanceTable.lookUp(rows, point, assigned[point]);
                    matches.sites()[point] = assigned[point];
                }
            }
        });
        return terms.solutionOf(sites, decimals, matches);
    }
}
