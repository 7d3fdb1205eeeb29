package org.flagstar.placement.internal;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/**
 * Some sites. Immutable.
 *
 * @param xy interleaved x and y
 * @param numbers each one's place in the job's list of sites, or -1; empty if none is on a list. Listed sites may share
 *     a spot and yet differ, as a table of costs knows them by name.
 * @param capacities the most weight that each may serve, or NaN; empty if none has a capacity of its own
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and sites are never compared.
public record Sites(double[] xy, int[] numbers, double[] capacities) {
    public static final Sites NONE = at(new double[0]);

    public Sites(double[] xy, int[] numbers) {
        this(xy, numbers, new double[0]);
    }

    /** Sites that are on no list. */
    public static Sites at(double[] xy) {
        return new Sites(xy, new int[0]);
    }

    /** A whole list. */
    public static Sites listed(double[] xy) {
        return new Sites(xy, IntStream.range(0, xy.length / 2).toArray());
    }

    public int count() {
        return xy.length / 2;
    }

    public int number(int site) {
        return numbers.length == 0 ? -1 : numbers[site];
    }

    /** NaN if it has none of its own. */
    public double capacity(int site) {
        return capacities.length == 0 ? Double.NaN : capacities[site];
    }

    public Sites withCapacities(double[] own) {
        return new Sites(xy, numbers, own);
    }

    public Coordinate point(int site) {
        return new Coordinate(xy[2 * site], xy[2 * site + 1]);
    }

    /** These, and then some others. */
    public Sites plus(Sites others) {
        if (others.count() == 0) {
            return this;
        }
        int[] all = new int[numbers.length + others.numbers.length == 0 ? 0 : count() + others.count()];
        Arrays.setAll(all, site -> site < count() ? number(site) : others.number(site - count()));
        double[] limits = new double[capacities.length + others.capacities.length == 0 ? 0 : count() + others.count()];
        Arrays.setAll(limits, site -> site < count() ? capacity(site) : others.capacity(site - count()));
        return new Sites(PointList.joined(xy, others.xy), all, limits);
    }

    /** Those at some places, in that order. */
    public Sites select(int[] sites) {
        double[] some = new double[2 * sites.length];
        Arrays.setAll(some, at -> xy[2 * sites[at / 2] + at % 2]);
        return new Sites(
                some,
                numbers.length == 0
                        ? numbers
                        : Arrays.stream(sites).map(this::number).toArray(),
                capacities.length == 0
                        ? capacities
                        : Arrays.stream(sites).mapToDouble(this::capacity).toArray());
    }

    public Sites where(IntPredicate isKept) {
        return select(IntStream.range(0, count()).filter(isKept).toArray());
    }

    /** Those that are none of the others: by number where both have one, and else by spot. */
    public Sites without(Sites others) {
        if (count() == 0 || others.count() == 0) {
            return this;
        }
        Set<Integer> taken = new HashSet<>();
        Set<Coordinate> spots = new HashSet<>(new PointList(others.xy));
        Set<Coordinate> unlisted = new HashSet<>(new PointList(others.where(site -> others.number(site) < 0).xy));
        Arrays.stream(others.numbers).forEach(taken::add);
        return where(site -> number(site) < 0
                ? !spots.contains(point(site))
                : !taken.contains(number(site)) && !unlisted.contains(point(site)));
    }
}
