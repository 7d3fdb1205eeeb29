package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.flagstar.placement.SiteStatus;
import org.flagstar.placement.internal.geometry.PointList;
import org.locationtech.jts.geom.Coordinate;

/**
 * A list of sites, with what is known of each. Immutable.
 *
 * @param xy their coordinates, as x0, y0, x1, y1
 * @param numbers each site's index in the job's list of candidates, or -1 if it is not a candidate. The array may be
 *     empty if no site is. Two candidates may share their coordinates and yet differ, as in a table of costs.
 * @param attributes for each attribute that any site has of its own, a value or NaN for each site
 * @param statuses the status of each; empty if none has one
 */
public record Sites(double[] xy, int[] numbers, Map<SiteAttribute, double[]> attributes, List<SiteStatus> statuses) {
    private static final double[] NO_VALUES = {};

    public static final Sites NONE = at(new double[0]);

    public Sites(double[] xy, int[] numbers) {
        this(xy, numbers, Map.of(), List.of());
    }

    /** Sites that are not candidates. */
    public static Sites at(double[] xy) {
        return new Sites(xy, new int[0]);
    }

    /** A whole list of candidates, numbered from 0. */
    public static Sites listed(double[] xy) {
        return new Sites(xy, IntStream.range(0, xy.length / 2).toArray());
    }

    /** A list of sites that have no coordinates. They stand in a row on the x axis, only so that they differ. */
    public static Sites withoutCoordinates(int count) {
        return listed(IntStream.range(0, 2 * count)
                .mapToDouble(at -> at % 2 == 0 ? at : 0)
                .toArray());
    }

    public int count() {
        return xy.length / 2;
    }

    public int number(int site) {
        return numbers.length == 0 ? -1 : numbers[site];
    }

    /** Each site's own value, or NaN; empty if none has one. */
    public double[] values(SiteAttribute attribute) {
        return attributes.getOrDefault(attribute, NO_VALUES);
    }

    /** NaN if it has none of its own. */
    public double value(SiteAttribute attribute, int site) {
        double[] values = values(attribute);
        return values.length == 0 ? Double.NaN : values[site];
    }

    /** A site's own value or, if it has none, the common one. */
    public double valueOr(double common, SiteAttribute attribute, int site) {
        double own = value(attribute, site);
        return Double.isNaN(own) ? common : own;
    }

    /** The same sites with a value or NaN for each or, if the array is empty, without the attribute. */
    public Sites with(SiteAttribute attribute, double[] values) {
        Map<SiteAttribute, double[]> all = new EnumMap<>(SiteAttribute.class);
        all.putAll(attributes);
        all.compute(attribute, (same, old) -> values.length == 0 ? null : values);
        return new Sites(xy, numbers, all, statuses);
    }

    /** A site without a status is new. */
    public SiteStatus status(int site) {
        return statuses.isEmpty() ? SiteStatus.NEW : statuses.get(site);
    }

    public Sites withStatuses(List<SiteStatus> own) {
        return new Sites(xy, numbers, attributes, own);
    }

    /** Other sites with the attributes and the statuses of these, which must be a whole list, by their numbers. */
    public Sites describing(Sites others) {
        Sites described = others;
        for (SiteAttribute attribute : attributes.keySet()) {
            described = described.with(
                    attribute,
                    Arrays.stream(others.numbers)
                            .mapToDouble(number -> number < 0 ? Double.NaN : value(attribute, number))
                            .toArray());
        }
        return statuses.isEmpty()
                ? described
                : described.withStatuses(Arrays.stream(others.numbers)
                        .mapToObj(number -> number < 0 ? SiteStatus.NEW : status(number))
                        .toList());
    }

    /** The same sites in other coordinates. */
    public Sites movedTo(double[] other) {
        return new Sites(other, numbers, attributes, statuses);
    }

    public Coordinate point(int site) {
        return new Coordinate(xy[2 * site], xy[2 * site + 1]);
    }

    /** For each of some points, the index of the first of these sites that is exactly there, or -1. */
    public int[] indicesAt(double[] points) {
        // Adding 0.0 turns -0.0 into 0.0, which it equals but does not hash like.
        Map<Coordinate, Integer> indices = new HashMap<>();
        for (int site = 0; site < count(); site++) {
            indices.putIfAbsent(new Coordinate(xy[2 * site] + 0.0, xy[2 * site + 1] + 0.0), site);
        }
        return IntStream.range(0, points.length / 2)
                .map(point ->
                        indices.getOrDefault(new Coordinate(points[2 * point] + 0.0, points[2 * point + 1] + 0.0), -1))
                .toArray();
    }

    /** These, and then some others. */
    public Sites plus(Sites others) {
        if (others.count() == 0) {
            return this;
        }
        int[] all = new int[numbers.length + others.numbers.length == 0 ? 0 : count() + others.count()];
        Arrays.setAll(all, site -> site < count() ? number(site) : others.number(site - count()));
        Sites both = new Sites(PointList.joined(xy, others.xy), all);
        for (SiteAttribute attribute : SiteAttribute.values()) {
            if (attributes.containsKey(attribute) || others.attributes.containsKey(attribute)) {
                double[] values = new double[both.count()];
                Arrays.setAll(
                        values,
                        site -> site < count() ? value(attribute, site) : others.value(attribute, site - count()));
                both = both.with(attribute, values);
            }
        }
        return statuses.isEmpty() && others.statuses.isEmpty()
                ? both
                : both.withStatuses(IntStream.range(0, both.count())
                        .mapToObj(site -> site < count() ? status(site) : others.status(site - count()))
                        .toList());
    }

    /** The sites with these indices, in that order. */
    public Sites select(int[] sites) {
        Sites some = new Sites(
                PointList.select(xy, sites),
                numbers.length == 0
                        ? numbers
                        : Arrays.stream(sites).map(this::number).toArray());
        for (SiteAttribute attribute : attributes.keySet()) {
            some = some.with(
                    attribute,
                    Arrays.stream(sites)
                            .mapToDouble(site -> value(attribute, site))
                            .toArray());
        }
        return statuses.isEmpty()
                ? some
                : some.withStatuses(Arrays.stream(sites).mapToObj(statuses::get).toList());
    }

    public Sites where(IntPredicate isKept) {
        return select(IntStream.range(0, count()).filter(isKept).toArray());
    }

    /**
     * The sites that are not among the others. Two sites are the same if they have the same number or, where either has
     * none, the same coordinates.
     */
    public Sites without(Sites others) {
        if (count() == 0 || others.count() == 0) {
            return this;
        }
        Set<Integer> taken = new HashSet<>();
        Set<Coordinate> positions = new HashSet<>(new PointList(others.xy));
        Set<Coordinate> unlisted = new HashSet<>(new PointList(others.where(site -> others.number(site) < 0).xy));
        Arrays.stream(others.numbers).forEach(taken::add);
        return where(site -> number(site) < 0
                ? !positions.contains(point(site))
                : !taken.contains(number(site)) && !unlisted.contains(point(site)));
    }
}
