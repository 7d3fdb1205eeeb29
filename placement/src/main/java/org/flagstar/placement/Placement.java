package org.flagstar.placement;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.Lazy;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Reassignment;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.Today;
import org.flagstar.placement.internal.solve.assignment.ServedRows;
import org.flagstar.placement.internal.solve.order.BuildOrder;
import org.locationtech.jts.geom.Coordinate;

/**
 * Sites that a {@link Placer} found or scored, with who goes where and how good that is. Immutable.
 *
 * <p>Sites are counted from 0: first the {@link #points}, and then the fixed sites in the order given.
 */
public final class Placement {
    private final Sites sites;
    private final boolean hasCoordinates;

    /** Empty for scored points, whose digits are slow to count and seldom asked for. */
    private final OptionalInt decimals;

    private final Score score;
    private final Evaluation evaluation;
    private final boolean isComplete;
    private final Supplier<Optional<Placement>> today;
    private final Sites closed;

    /** Made when it is first needed, as most callers want only the points, and a long range would fill the heap. */
    private final Supplier<Solution> solution;

    Placement(
            Solver.Found found,
            boolean isScored,
            Score score,
            Evaluation evaluation,
            Supplier<Optional<Placement>> today) {
        this.score = score;
        sites = found.solution().sites();
        hasCoordinates = found.solution().problem().distance() instanceof StraightDistance;
        decimals = isScored ? OptionalInt.empty() : OptionalInt.of(found.decimals());
        isComplete = found.isComplete();
        solution = new Lazy<>(found.solution().withoutAssignment());
        this.evaluation = evaluation;
        this.today = today;
        closed = Today.candidatesOf(found.solution().problem()).without(sites);
    }

    /**
     * The new points, rounded to {@link #decimals} places. Free points are in reading order, by y and then by x;
     * candidates and scored points keep the order that they were given in. The list is empty for a {@linkplain
     * Demand#ofCosts(double[][], double[]) demand of costs}, which has no coordinates.
     */
    public List<Coordinate> points() {
        return hasCoordinates ? new PointList(sites.xy()) : List.of();
    }

    /**
     * For each new site, its index in the list of candidates, or its column in the matrix of costs. It is -1 for a
     * scored point that is at no candidate. The array is empty if there are no candidates.
     */
    public int[] chosenCandidates() {
        return sites.numbers().clone();
    }

    /** How many decimal places write the points out in full. */
    public int decimals() {
        return decimals.orElseGet(() -> DecimalGrid.placesOf(sites.xy()));
    }

    /** The exact score of the points as rounded, together with any fixed sites. */
    public Score score() {
        return score;
    }

    /**
     * The share of the weight or area that is {@linkplain Placer#withReach within reach}, from 0 to 1, if a reach is
     * set.
     */
    public OptionalDouble covered() {
        return evaluation.covered();
    }

    /**
     * The value of the objective: the mean or the farthest distance, the total cost, the number of new sites, or the
     * share of the weight that is covered, attends or is won.
     */
    public double goalValue() {
        return evaluation.value();
    }

    /**
     * For {@link Objective#COST}, the part of the {@link #goalValue} that the open sites cost. The rest is that of
     * travel.
     */
    public OptionalDouble siteCost() {
        return evaluation.siteCost();
    }

    /**
     * A proven bound on the {@link #goalValue}, where one is known: an upper bound on a share, and otherwise a lower
     * bound. The bound on the mean is {@link Score#lowerBound}.
     */
    public OptionalDouble goalBound() {
        return evaluation.bound();
    }

    /**
     * The load of each site: the weight or area that it serves or, if the demand has {@linkplain Demand#withLoads
     * loads}, their sum.
     */
    public List<Double> loads() {
        return Arrays.stream(solution.get().assignment().usedCapacities())
                .boxed()
                .toList();
    }

    /** The part of the demand that each site serves, with its weight, its distances and its polygon. */
    public List<Cell> cells() {
        Solution whole = solution.get();
        return Cell.allOf(
                whole.assignment(),
                hasCoordinates ? sites.plus(whole.problem().fixed()).xy() : new double[0]);
    }

    /**
     * For each weighted point, the site that serves it, or -1 if none does. A weighted polygon has the site that serves
     * most of it. The array is empty for a region or a raster, which {@link #cells} divides.
     */
    public int[] assignedSites() {
        return rows().map(
                        rows -> IntStream.range(0, rows.size()).map(rows::site).toArray())
                .orElse(new int[0]);
    }

    /**
     * For each of the {@link #assignedSites}, the distance to it, which for a polygon is a mean; infinite if there is
     * none.
     */
    public double[] assignedDistances() {
        return rows().map(rows -> IntStream.range(0, rows.size())
                        .mapToDouble(rows::distance)
                        .toArray())
                .orElse(new double[0]);
    }

    /**
     * The weight that has no site, because all are unreachable, too far or full. It counts in no distance of the score.
     */
    public double unservedWeight() {
        return evaluation.unserved();
    }

    /**
     * Today's network, scored under the same objective and limits: the fixed sites, and the candidates whose
     * {@linkplain SiteStatus status} says that they are open. It is empty if there are none, or if they break a limit
     * for a demand that is not made of points. It is worked out when it is first asked for, and has no proof.
     */
    public Optional<Placement> today() {
        return today.get();
    }

    /** Those of the {@link #chosenCandidates} that are not open today. */
    public int[] openedCandidates() {
        return Today.opened(sites).numbers();
    }

    /** The indices of the candidates that are open today, and are neither chosen nor fixed. */
    public int[] closedCandidates() {
        return closed.numbers().clone();
    }

    /** The weight or area that has another site than {@link #today}, or gains or loses its site; empty if today is. */
    public OptionalDouble movedWeight() {
        return today().stream()
                .mapToDouble(before -> new Reassignment(before.solution.get(), solution.get()).movedWeight())
                .findAny();
    }

    /**
     * Works out the order in which to build the new sites: each is the one that gains most after those before it.
     *
     * @throws RefusalException if there are over 1,000 of them, or over 20 within limits on the loads
     */
    public List<BuildStep> buildOrder() {
        return BuildOrder.of(
                        solution.get(),
                        step -> Evaluation.of(step, step.problem().objective().reach()),
                        Workers.serial())
                .steps()
                .stream()
                .map(step -> step.converted(1, 1))
                .toList();
    }

    /** True only if a bound proves, to 1e-9, that no arrangement is better for the objective. */
    public boolean isOptimal() {
        return evaluation.isOptimal();
    }

    /** False if a {@link Monitor} ended the search early. Only a complete placement is repeatable. */
    public boolean isComplete() {
        return isComplete;
    }

    private Optional<ServedRows> rows() {
        return solution.get().problem().demand() instanceof AreaDemand
                ? Optional.empty()
                : ServedRows.of(solution.get().assignment(), 0);
    }
}
