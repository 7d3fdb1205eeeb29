package org.flagstar.gis.internal.result;

import java.util.Arrays;
import org.flagstar.placement.internal.model.Assignment;

/** The distribution of distances from the demand to its sites, over all parts of a result. */
public final class ServiceLevel {

    private ServiceLevel() {}

    /** For each distance in the working unit, the share of all the weight that is served within it. */
    public static double[] sharesWithin(Result result, double[] distances) {
        double[] within = new double[distances.length];
        for (PartResult part : result.parts()) {
            Assignment assignment = part.solution().get().assignment();
            for (int i = 0; i < within.length; i++) {
                within[i] += part.score().maxDistance() <= distances[i]
                        ? part.score().weight()
                        : assignment.weightWithin(distances[i]);
            }
        }
        double all = result.evaluation().weight();
        return Arrays.stream(within).map(some -> Math.min(1, some / all)).toArray();
    }
}
