package org.flagstar.placement.internal.solve.method;

import java.util.Optional;
import java.util.OptionalDouble;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Sites;

/**
 * What a {@link Method} has found and proven. Immutable.
 *
 * @param sites the new ones as they are printed, in their final order
 * @param decimals how many places spell them
 * @param meanBound no sites that serve as much of the demand have a shorter mean distance; 0 if nothing was shown
 * @param objectiveBound for another objective than the mean, the value that no sites can beat
 * @param matches who goes where, if that was part of the search and need not be the nearest site
 */
public record Answer(
        Sites sites,
        int decimals,
        double meanBound,
        OptionalDouble objectiveBound,
        Optional<Distance.Matches> matches) {
    static Answer ofMean(Sites sites, int decimals, double meanBound) {
        return new Answer(sites, decimals, meanBound, OptionalDouble.empty(), Optional.empty());
    }

    static Answer ofObjective(Sites sites, int decimals, OptionalDouble bound) {
        return new Answer(sites, decimals, 0, bound, Optional.empty());
    }
}
