package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.PointGroups;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedRelaxation;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Lagrangian bounds on the {@link Loss} of any candidates that serve as much weight as a solution does.
 *
 * <p>Where the most weight is served first, the model has a penalty that outweighs all costs. If the solution pays it,
 * the least gap in the weight wipes that model's bound out. But any charge M for a unit of unserved weight gives a
 * bound too: that of the model with this charge, less M times the weight that the solution leaves unserved. It is
 * concave in M, so rising charges are tried until it falls.
 */
final class LossBound {
    /** The factor from one charge to the next. Less comes nearer to the best charge, after more relaxations. */
    private static final double CHARGE_FACTOR = 4;

    /** The work of one root relaxation. More gives tighter bounds, and takes longer. */
    private static final double RELAXATION_WORK = 3e8;

    /**
     * A lesser charge than the penalty does not prove that no sites serve more, so its bound stays short by this share.
     */
    private static final double UNPROVEN = 1e-6;

    private final DiscreteInstance instance;
    private final Sites candidates;
    private final Loss terms;
    private final CapacitatedSolution solution;
    private final int[] open;
    private final double[] weights;
    private final double loss;

    /** Prepares the bounds for a solution whose sites are the candidates {@code open}. */
    LossBound(DiscreteInstance instance, Sites candidates, CapacitatedSolution solution, int[] open) {
        this.candidates = candidates;
        this.instance = instance;
        this.solution = solution;
        this.open = open;
        terms = instance.terms().loss();
        weights = instance.terms().weights();
        loss = terms.of(solution, weights);
    }

    /**
     * The bound in the objective's own unit; empty if none is known.
     *
     * @param root the relaxation of the objective's own model, if it was solved
     * @param known a lower bound on that model
     */
    OptionalDouble onValue(@Nullable RootNode root, double known, WorkBudget proof) {
        boolean hasPairs = instance.hasPairWithin(instance.cutoff());
        if (instance.hasTruePoints() ? root == null && proof.isStopped() : !hasPairs || proof.isStopped()) {
            return OptionalDouble.empty();
        }
        // Without any pair, the solution is the cheapest sites, and no others serve more.
        double least =
                !hasPairs ? loss : instance.hasTruePoints() ? ofPoints(root, known, proof) : ofGroups(root, proof);
        double ofTokens = instance.terms().tokenWeight()
                * (terms.isCapped() ? terms.cap() : instance.distances().longest());
        return OptionalDouble.of(terms.toValue(Math.max(0, least - ofTokens)));
    }

    private double ofPoints(@Nullable RootNode root, double known, WorkBudget proof) {
        double best = 0;
        if (root != null) {
            CostTable table = root.selection().table();
            ObjectiveValue total = root.best().total();
            boolean servesLess =
                    unservedRows(table) > total.unserved() * (1 + 1e-12) && total.penalty() > terms.ofUnserved();
            best = servesLess ? 0 : lossOf(total, known, table);
        }
        if (instance.terms().putsValueFirst() || best >= (1 - UNPROVEN) * loss) {
            return best;
        }
        CostTable table = instance.charging(1).model().table();
        double unserved = unservedRows(table);
        if (unserved == 0 && root != null) {
            return best;
        }
        double cost = loss - terms.ofUnserved() * solution.unserved(weights);
        double last = Double.NEGATIVE_INFINITY;
        for (double charge = Math.min(table.penalty, firstCharge()); !proof.isStopped(); ) {
            ObjectiveValue total = new ObjectiveValue(cost, unserved, charge);
            RootNode relaxed = CapacitatedRelaxation.solve(
                    instance.charging(charge), open, total, RELAXATION_WORK, proof::isStopped);
            double value = proof.isOver()
                    ? relaxed.bound()
                    : BranchAndBound.of(relaxed, instance.workers(), proof.atMost(proof.remaining() / 3.0))
                            .bound();
            double bound = lossOf(total, value, table);
            best = Math.max(
                    best, charge == table.penalty || unserved == 0 ? bound : Math.min(bound, (1 - UNPROVEN) * loss));
            if (charge == table.penalty || bound <= last) {
                break;
            }
            last = bound;
            charge = bound >= (1 - UNPROVEN) * loss ? table.penalty : Math.min(table.penalty, CHARGE_FACTOR * charge);
        }
        return best;
    }

    /** The bound for an instance of groups, from the multipliers of its model's relaxation if that was solved. */
    private double ofGroups(@Nullable RootNode root, WorkBudget proof) {
        double unserved = solution.unserved(weights);
        Problem problem = terms.problem();
        boolean servesMost = problem.rule().hasMaxDistance()
                && solution.farthest(weights) > 0
                && instance.terms().withinReachOfUnserved(solution, candidates.plus(problem.fixed())).length == 0;
        double uncapacitated = servesMost ? ofRepresentatives(proof) : 0;
        if (servesMost && instance.terms().suitsInterchange()) {
            return uncapacitated;
        }
        double charge = instance.terms().putsValueFirst() ? terms.cap() : CHARGE_FACTOR * firstCharge();
        ObjectiveValue total = new ObjectiveValue(loss - terms.ofUnserved() * unserved, unserved, charge);
        RootNode relaxed = root != null
                        && root.best().total().unserved() * root.best().total().penalty() <= total.value()
                ? root
                : CapacitatedRelaxation.solve(
                        instance.charging(charge), open, total, RELAXATION_WORK, proof::isStopped);
        // A group that the model has no row for is unserved there.
        double[] multipliers = new double[instance.weights().length];
        Arrays.fill(multipliers, charge);
        for (int row = 0; row < relaxed.multipliers().length; row++) {
            multipliers[relaxed.selection().table().point(row)] = relaxed.multipliers()[row];
        }
        boolean servesAll = unserved == 0 && !instance.terms().putsValueFirst();
        return Math.max(
                uncapacitated,
                loss
                        - total.value()
                        + instance.boundOfGroups(
                                candidates,
                                multipliers,
                                servesAll ? Double.POSITIVE_INFINITY : charge,
                                total.value(),
                                proof));
    }

    /**
     * The bound for groups that ignores the limits on the loads, for a solution that serves every point that any site
     * can. Each group's served weight moves to one of its points, which keeps the maximum distance exact for that
     * point. By the triangle inequality, the move adds no more to any sites' loss than weight times the distance moved.
     */
    private double ofRepresentatives(WorkBudget proof) {
        StraightDistance straight = terms.problem().distance().straight();
        double[] positions = straight.toSpace(instance.terms().points().xy());
        PointGroups groups = Objects.requireNonNull(instance.groups());
        double[] centroids = groups.centroids();
        double[] gathered = new double[weights.length];
        double moved = 0;
        for (int group = 0; group < groups.members().size(); group++) {
            double[] centroid = Vectors.at(centroids, group);
            List<Integer> served = Arrays.stream(groups.members().get(group))
                    .filter(point -> solution.matches().sites()[point] >= 0)
                    .boxed()
                    .sorted(Comparator.comparingDouble(point -> Vectors.distance(positions, point, centroid)))
                    .toList();
            for (int point : served) {
                gathered[served.get(0)] += weights[point];
                moved += weights[point] * Vectors.distance(positions, point, positions, served.get(0));
            }
        }
        DiscreteInstance sample = instance.uncapacitated(candidates, gathered);
        return sample.uncapacitatedRoot(sample.search().model(), open, proof::isStopped)
                        .bound()
                - new ChordRule(straight.shape()).slope(instance.distances().longest() / 2) * moved;
    }

    /** About the least charge at which it pays to serve the solution's points. */
    private double firstCharge() {
        double served = Arrays.stream(weights).sum() - solution.unserved(weights);
        double charge = Math.max(terms.ofUnserved(), solution.farthest(weights))
                + (served > 0 && !terms.isCapped() ? loss / served : 0);
        return charge > 0 ? charge : 1;
    }

    /** The weight of a table's rows that the solution leaves unserved. */
    private double unservedRows(CostTable table) {
        return IntStream.range(0, table.size())
                .filter(row -> solution.matches().sites()[table.point(row)] < 0)
                .mapToDouble(row -> table.weights[row])
                .sum();
    }

    /** Solutions that serve as much as one with this total pay no more penalty, so the whole gap comes off its loss. */
    private double lossOf(ObjectiveValue total, double bound, CostTable table) {
        double unserved = total.unserved() + instance.totalWeight() - table.weight();
        return total.cost() + terms.ofUnserved() * unserved - (total.value() - bound);
    }
}
