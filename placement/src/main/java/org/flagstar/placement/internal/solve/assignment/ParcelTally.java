package org.flagstar.placement.internal.solve.assignment;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.flagstar.placement.internal.geometry.Parcel;

/** Adds up the weight of some parcels and the part of it that counts: in all, for each site and for each polygon. */
final class ParcelTally {
    /** A share within this of 0 or 1 differs from it only by rounding. */
    private static final double ROUNDING = 1e-12;

    /** The weight that counts for each site. */
    final double[] ofSites;

    private final boolean hasRows;
    private final Sums whole = new Sums();

    /** A map, as one task meets few of the polygons. */
    private final Map<Integer, Sums> rows = new TreeMap<>();

    private static final class Sums {
        double weight;
        double counted;

        void add(double moreWeight, double moreCounted) {
            weight += moreWeight;
            counted += moreCounted;
        }

        double share() {
            double share = counted / weight;
            return share > 1 - ROUNDING ? 1 : share > ROUNDING ? share : 0;
        }
    }

    ParcelTally(int sites, boolean hasRows) {
        this.hasRows = hasRows;
        ofSites = new double[sites];
    }

    /** Whether a parcel may be {@linkplain #add added} whole, as it does not mix polygons that must be told apart. */
    boolean takes(Parcel parcel) {
        return !hasRows || parcel.polygon() >= 0;
    }

    /** Adds a parcel, of whose weight so much counts. The caller adds that to {@link #ofSites}. */
    void add(Parcel parcel, double counted) {
        whole.add(parcel.weight(), counted);
        if (hasRows) {
            row(parcel.polygon()).add(parcel.weight(), counted);
        }
    }

    void addAll(ParcelTally other) {
        Arrays.setAll(ofSites, site -> ofSites[site] + other.ofSites[site]);
        whole.add(other.whole.weight, other.whole.counted);
        other.rows.forEach((polygon, sums) -> row(polygon).add(sums.weight, sums.counted));
    }

    private Sums row(int polygon) {
        return rows.computeIfAbsent(polygon, first -> new Sums());
    }

    boolean has(int polygon) {
        return rows.containsKey(polygon);
    }

    /** Writes the share that counts of each polygon that it has. */
    void writeShares(double[] rowShares) {
        rows.forEach((polygon, sums) -> rowShares[polygon] = sums.share());
    }

    /** The result for a demand whose parcels stand for this weight. */
    CountedWeight scaledTo(double weight, double[] rowShares) {
        return new CountedWeight(
                whole.share(),
                Arrays.stream(ofSites)
                        .map(counted -> counted / whole.weight)
                        .map(share -> share > ROUNDING ? weight * share : 0)
                        .toArray(),
                rowShares);
    }
}
