package org.flagstar.gis.internal.result;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.Assigner;

/**
 * How far the demand is from its sites, over all parts of a result. Distances are as they are measured.
 *
 * @param load of the demand that reaches a site
 * @param unreached the weight that reaches none
 * @param within for each distance that was asked about, the share of all the weight that is no farther
 */
public record Service(Load load, double unreached, List<Double> within) {
    /** With all the sites. */
    public static Service of(Result result, List<Double> distances) {
        return of(result, distances, Solution::assignment);
    }

    /** With the fixed sites alone. Empty if there are none, or if the rule of assignment cannot do with them. */
    public static Optional<Service> before(Result result, List<Double> distances) {
        Sites fixed = result.setting().fixed().sites();
        if (fixed.count() == 0) {
            return Optional.empty();
        }
        try {
            return Optional.of(of(
                    result,
                    distances,
                    solution -> Assigner.assign(solution.problem().withFixed(fixed), Sites.NONE, Workers.serial())));
        } catch (RefusalException tooFew) {
            return Optional.empty();
        }
    }

    private static Service of(Result result, List<Double> distances, Function<Solution, Assignment> assigner) {
        double weight = 0;
        double cost = 0;
        double farthest = 0;
        double unreached = 0;
        double[] within = new double[distances.size()];
        for (PartResult part : result.parts()) {
            Assignment assignment = assigner.apply(part.solution().get());
            Load load = assignment.total(Workers.serial());
            weight += load.weight();
            cost += load.weight() * load.meanDistance();
            farthest = Math.max(farthest, load.maxDistance());
            unreached += assignment.unreached();
            for (int i = 0; i < within.length; i++) {
                within[i] += load.maxDistance() <= distances.get(i)
                        ? load.weight()
                        : assignment.weightWithin(distances.get(i));
            }
        }
        double whole = weight + unreached;
        return new Service(
                weight > 0 ? new Load(weight, cost / weight, farthest) : Load.NONE,
                unreached,
                Arrays.stream(within)
                        .mapToObj(some -> Math.min(1, some / whole))
                        .toList());
    }

    /** The share of all the weight that reaches no site. */
    public double unreachedShare() {
        return unreached / (load.weight() + unreached);
    }
}
