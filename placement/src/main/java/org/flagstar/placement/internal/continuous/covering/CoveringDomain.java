package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.function.Function;
import org.flagstar.placement.internal.aggregate.HexLattice;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Weighted rows of demand, and the sites that may serve them. A layout is some new sites, in numbers that only their domain
 * can read. Lengths are its own too: on a curved surface they are chords. Not thread-safe.
 */
public interface CoveringDomain {
    /**
     * Which rows each of some sites covers.
     *
     * @param layoutOf makes some columns into sites, which cover at least what the table says
     * @param isComplete whether no allowed site covers rows that no one column does
     */
    record Cover(CoverTable table, Function<int[], double[]> layoutOf, boolean isComplete) {}

    /** All are above 0. */
    double[] weights();

    /** All weights are multiples of it; 0 if nothing is known. */
    double grain();

    /** From a row to its nearest fixed site; infinite if it reaches none. */
    double toFixed(int row);

    int count(double[] layout);

    /** Each row's nearest site, new or fixed. The fixed ones come after the new. */
    Distance.Matches measure(double[] layout, WorkBudget work);

    /** The allowed site that is nearest to a row, as a layout; an empty one if it reaches none. */
    double[] siteFor(int row);

    /** Whether a table with every one of these rows can be afforded. */
    boolean canAfford(int[] rows, double radius);

    /**
     * The exact table for some rows.
     *
     * @param rows no fixed site may cover them
     * @param isLoose whether it is for a bound, so that its sites need not be allowed
     */
    Cover cover(int[] rows, double radius, boolean isLoose, WorkBudget work);

    /** A table in which fewer rows stand for these. */
    Cover roughCover(int[] rows, double radius, WorkBudget work);

    /** The least radius, from this one up, at which these rows' table could be another. */
    double nextRadius(int[] rows, double radius);

    /** The greatest radius that is a real gain on this one. */
    double below(double radius);

    /** Sites nearby that have no greater a farthest distance. The thorough way moves them farther. */
    default double[] tightened(double[] layout, boolean isThorough, WorkBudget work) {
        return layout;
    }

    /** The points of a hexagonal lattice that are nearest to some rows, by falling weight; none if the sites are not free. */
    default double[] lattice(int[] rows, double step, HexLattice lattice) {
        return new double[0];
    }

    /** Sites nearby that have no less weight within a radius. */
    default double[] widened(double[] layout, double radius, WorkBudget work) {
        return layout;
    }

    /** So many sites, with a shorter mean if it can, that leave no more than an allowance of weight beyond a radius. */
    double[] withShorterMean(double[] layout, int count, double radius, double allowance, WorkBudget work);

    /** A radius of its own within which every true distance is no more than this one. */
    default double inner(double distance) {
        return distance;
    }

    /** One that holds every true distance up to this one. */
    default double outer(double distance) {
        return distance;
    }

    /** No true distance with such a radius is less. */
    default double leastDistance(double radius) {
        return radius;
    }

    /** The weight that is farther than a radius from every site. */
    default double uncovered(Distance.Matches matches, double radius) {
        double weight = 0;
        for (int row = 0; row < weights().length; row++) {
            weight += matches.distances()[row] <= radius ? 0 : weights()[row];
        }
        return weight;
    }

    /** Adds sites until there are so many, or no row would gain. Each pass gives one to the worst row of each site. */
    default double[] filled(double[] layout, int count, boolean byWeight, WorkBudget work) {
        double[] sites = layout;
        for (int before = -1; count(sites) > before && count(sites) < count; ) {
            before = count(sites);
            Distance.Matches matches = measure(sites, work);
            double[] needs = matches.distances().clone();
            Arrays.setAll(needs, row -> byWeight ? needs[row] * weights()[row] : needs[row]);
            int[] worst = Rankings.worstOfEach(matches.sites(), needs, 0);
            for (int at = 0;
                    at < worst.length && count(sites) < count && 2 * needs[worst[at]] >= needs[worst[0]];
                    at++) {
                sites = joined(sites, siteFor(worst[at]));
            }
        }
        return sites;
    }

    /** Without repeats. */
    double[] joined(double[] layout, double[] more);
}
