package org.flagstar.placement.internal.loads;

import java.util.Arrays;

/**
 * The room that each row takes, and the room that each site has. Immutable.
 *
 * @param room what the transport problem fills
 * @param least the least load of whole rows
 * @param most the greatest
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and limits are never compared.
record Limits(double[] sizes, double[] room, double[] least, double[] most) {
    /** Weights such as 0.1 and 0.2 fit 0.3, though their doubles do not. */
    static final double ROUNDING = 1 + 1e-12;

    /** Keeps a load strictly inside its band, so that equal weights are shared as evenly as can be. */
    private static final double STRICTLY = 1 - 1e-9;

    static Limits within(double[] weights, double[] capacities) {
        double total = Arrays.stream(weights).sum();
        double[] room = Arrays.stream(capacities)
                .map(capacity -> Math.min(capacity, total) * ROUNDING)
                .toArray();
        return new Limits(weights, room, new double[room.length], room);
    }

    /** A row that outweighs a share fills one, and the others share the rest. A load may be off by a row of the mean size. */
    static Limits equal(double[] weights, int sites) {
        double[] rising =
                Arrays.stream(weights).filter(weight -> weight > 0).sorted().toArray();
        double[] sums = rising.clone();
        for (int at = 1; at < sums.length; at++) {
            sums[at] += sums[at - 1];
        }
        int heavy = 0;
        while (heavy < Math.min(sites, rising.length) - 1
                && rising[rising.length - 1 - heavy] * (sites - heavy) > sums[rising.length - 1 - heavy]) {
            heavy++;
        }
        double share =
                rising.length == 0 ? 0 : sums[rising.length - 1 - heavy] / (rising.length <= sites ? 1 : sites - heavy);
        double[] sizes =
                Arrays.stream(weights).map(weight -> Math.min(weight, share)).toArray();
        double[] room = new double[sites];
        Arrays.fill(room, share * ROUNDING);
        return rising.length <= sites
                ? new Limits(sizes, room, new double[sites], room)
                : new Limits(sizes, room, room, room).offBy(Arrays.stream(sizes).sum() / rising.length);
    }

    /** With a band of at most the largest size on either side of the room. */
    Limits offBy(double wanted) {
        double band = STRICTLY * Math.min(wanted, Arrays.stream(sizes).max().orElseThrow());
        return new Limits(
                sizes,
                room,
                Arrays.stream(room).map(share -> share - band).toArray(),
                Arrays.stream(room).map(share -> share + band).toArray());
    }

    double violation(int site, double load) {
        return load > most[site] ? load - most[site] : load < least[site] ? least[site] - load : 0;
    }
}
