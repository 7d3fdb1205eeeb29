package org.flagstar.placement.internal.continuous.bound;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.flagstar.placement.internal.aggregate.Partition;
import org.locationtech.jts.geom.Coordinate;

/** The multipliers of the relaxation: one for each patch, and one from 0 up for each count limit. Immutable. */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and they are never compared.
record Prices(double[] ofPatches, List<CountLimit> limits, double[] ofLimits) {
    Prices(double[] ofPatches) {
        this(ofPatches, List.of(), new double[0]);
    }

    Prices withPatches(double[] prices) {
        return new Prices(prices, limits, ofLimits);
    }

    Prices and(CountLimit limit) {
        return new Prices(
                ofPatches,
                Stream.concat(limits.stream(), Stream.of(limit)).toList(),
                Arrays.copyOf(ofLimits, ofLimits.length + 1));
    }

    /** What the limits add to the saving of a site here. */
    double bonus(Coordinate zone) {
        double sum = 0;
        for (int k = 0; k < ofLimits.length; k++) {
            sum += ofLimits[k] * limits.get(k).at(zone.x, zone.y);
        }
        return sum;
    }

    /** What the limits add to the bound. */
    double limitRevenue() {
        double sum = 0;
        for (int k = 0; k < ofLimits.length; k++) {
            sum += ofLimits[k] * limits.get(k).sign() * limits.get(k).count();
        }
        return sum;
    }

    Prices halfwayTo(Prices other) {
        return new Prices(mean(ofPatches, other.ofPatches), limits, mean(ofLimits, other.ofLimits));
    }

    private static double[] mean(double[] some, double[] others) {
        double[] mean = new double[some.length];
        Arrays.setAll(mean, i -> (some[i] + others[i]) / 2);
        return mean;
    }

    /** The prices for a finer partition, in which each piece has its parent's. */
    Prices refinedTo(Partition finer) {
        return withPatches(finer.inherited(ofPatches));
    }
}
