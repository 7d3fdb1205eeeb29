package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.PairCosts;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Gives the cheapest sites for points in three-dimensional space, which may lie in a plane or on the Earth. A spatial
 * index finds the sites with the shortest chords, and only those are measured exactly. That is enough because a chord
 * gives a lower bound on the true distance, and so on that of every site that was not found.
 */
public final class SpatialRows implements CostRows, PairCosts {
    /** Shrinks the lower bound on the sites that were not found, so that it holds in spite of rounding. */
    private static final double SAFETY = 1 - 1e-9;

    private final double[] points;
    private final double[] sites;
    private final ChordRule rule;
    private final Measure measure;
    private final SiteIndex index;

    /** The true cost of a pair. */
    public interface Measure {
        double of(int point, int site, double chord);
    }

    /**
     * Indexes the sites.
     *
     * @param points x, y and z of each demand point
     * @param sites x, y and z of each site
     * @param rule gives the least distance that a chord of some length can stand for
     */
    public SpatialRows(double[] points, double[] sites, ChordRule rule, Measure measure) {
        this.points = points;
        this.sites = sites;
        this.rule = rule;
        this.measure = measure;
        index = new SiteIndex(sites, 3);
    }

    @Override
    public CostRow nearest(int point, int wanted) {
        // The farthest sites found may cost more than the bound on the others, and are then dropped. An eighth more
        // than wanted makes a second query rarer.
        for (long tried = wanted + wanted / 8 + 1L; ; tried *= 2) {
            CostRow row = among(point, tried);
            if (row.length() >= wanted || row.isComplete()) {
                return row;
            }
        }
    }

    /**
     * The row from the {@code count} sites with the shortest chords. The index lists the farthest of them first, and
     * its chord bounds the cost of all other sites.
     */
    private CostRow among(int point, long count) {
        double x = points[3 * point];
        double y = points[3 * point + 1];
        double z = points[3 * point + 2];
        boolean takesAll = 2 * count >= sites.length / 3;
        int[] found = takesAll ? IntStream.range(0, sites.length / 3).toArray() : index.nearest(x, y, z, (int) count);
        double[] costs = new double[found.length];
        for (int at = 0; at < found.length; at++) {
            costs[at] = between(point, found[at]);
        }
        return CostRow.of(
                found,
                costs,
                found.length,
                takesAll ? Double.POSITIVE_INFINITY : rule.length(chord(point, found[0])) * SAFETY);
    }

    /** The sites that cost a point at most so much, in no particular order. Only those near the rim are measured. */
    public int[] within(int point, double radius) {
        IntList found = new IntList();
        index.within(
                points[3 * point], points[3 * point + 1], points[3 * point + 2], ChordRule.ROUNDING * radius, site -> {
                    double chord = chord(point, site);
                    if (rule.isSurelyWithin(chord, radius) || measure.of(point, site, chord) <= radius) {
                        found.add(site);
                    }
                });
        return found.toArray();
    }

    /** The row of each point up to its own radius. */
    CostRow[] within(double[] radii, Workers workers) {
        CostRow[] rows = new CostRow[radii.length];
        workers.forEach(rows.length, point -> {
            int[] found = within(point, radii[point]);
            double[] costs = Arrays.stream(found)
                    .mapToDouble(site -> between(point, site))
                    .toArray();
            rows[point] = CostRow.of(found, costs, found.length, Double.MAX_VALUE);
        });
        return rows;
    }

    @Override
    public double between(int point, int site) {
        return measure.of(point, site, chord(point, site));
    }

    private double chord(int point, int site) {
        return Vectors.distance(sites, site, points, point);
    }

    /** Twice the {@link #diameter}, as a geodesic on the Earth is at most about π/2 times as long as its chord. */
    @Override
    public double longest() {
        return 2 * diameter();
    }

    /** The diagonal of the box around all points and sites, which no chord exceeds. */
    public double diameter() {
        double[] all = PointList.joined(points, sites);
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double low = all[axis];
            double high = low;
            for (int at = axis; at < all.length; at += 3) {
                low = Math.min(low, all[at]);
                high = Math.max(high, all[at]);
            }
            squared += (high - low) * (high - low);
        }
        return Math.sqrt(squared);
    }
}
