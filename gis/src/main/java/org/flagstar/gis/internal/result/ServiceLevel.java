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
 * The distribution of distances from the demand to its sites, over all parts of a result, in the working unit.
 *
 * @param load the weight, mean distance and greatest distance of the demand that is served
 * @param unserved the weight that is unserved
 * @param within for each distance that was asked about, the share of all the weight that is served within it
 */
public record ServiceLevel(Load load, double unserved, List<Double> within) {
    /** The distribution with the new and the fixed sites. */
    public static ServiceLevel of(Result result, List<Double> distances) {
        return of(result, distances, Solution::assignment);
    }

    /** The distribution with the fixed sites alone; empty if there are none, or they cannot meet the limits. */
    public static Optional<ServiceLevel> before(Result result, List<Double> distances) {
        Sites fixed = result.context().fixed().sites();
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

    private static ServiceLevel of(Result result, List<Double> distances, Function<Solution, Assignment> assigner) {
        double weight = 0;
        double cost = 0;
        double farthest = 0;
        double unserved =
                result.bareArea() + result.context().demand().unlocated().unservedWeight();
        double[] within = new double[distances.size()];
        for (PartResult part : result.parts()) {
            Assignment assignment = assigner.apply(part.solution().get());
            Load load = assignment.total(Workers.serial());
            weight += load.weight();
            cost += load.weight() * load.meanDistance();
            farthest = Math.max(farthest, load.maxDistance());
            unserved += assignment.unservedWeight();
            for (int i = 0; i < within.length; i++) {
                within[i] += load.maxDistance() <= distances.get(i)
                        ? load.weight()
                        : assignment.weightWithin(distances.get(i));
            }
        }
        double allWeight = weight + unserved;
        return new ServiceLevel(
                weight > 0 ? new Load(weight, cost / weight, farthest) : Load.NONE,
                unserved,
                Arrays.stream(within)
                        .mapToObj(some -> Math.min(1, some / allWeight))
                        .toList());
    }

    public double unservedShare() {
        return unserved / (load.weight() + unserved);
    }
}
