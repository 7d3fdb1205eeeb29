package org.flagstar.placement.internal.continuous.bound;

import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.optimise.Rng;
import org.locationtech.jts.geom.Envelope;

/** Picks a box in which the relaxed problem has a fraction of a site, and could not cheaply have a whole number. */
final class Branching {
    private static final int BOXES_TRIED = 1500;

    /** The relaxed problem's sites are seen as this many equal fractions each, or as so many in all if that is more. */
    private static final int FRACTIONS = 20;

    private static final int LEAST_FRACTIONS = 400;

    private final int count;
    private final double extent;
    private final double[] xy;

    /** For each fraction, how far outside the box in hand it is; negative inside. */
    private final double[] depths;

    Branching(List<TrialSite> sites, double[] shares, int count, double extent) {
        this.count = count;
        this.extent = extent;
        depths = new double[Math.max(LEAST_FRACTIONS, FRACTIONS * count)];
        xy = new double[2 * depths.length];
        double whole = Arrays.stream(shares).sum();
        double sum = 0;
        for (int site = 0, drawn = 0; site < shares.length; site++) {
            sum += shares[site];
            for (; drawn < depths.length && (drawn + 0.5) * whole / depths.length < sum; drawn++) {
                xy[2 * drawn] = sites.get(site).x();
                xy[2 * drawn + 1] = sites.get(site).y();
            }
        }
    }

    /** Two limits, of which every arrangement keeps one; none if all counts are nearly whole. */
    List<CountLimit> sides(Rng rng) {
        double best = 0;
        List<CountLimit> chosen = List.of();
        for (int trial = 0; trial < BOXES_TRIED; trial++) {
            Envelope box = randomBox(rng);
            int inside = measure(box);
            double held = (double) inside * count / depths.length;
            int floor = (int) held;
            double merit = held - floor < 0.1 || held - floor > 0.9 ? 0 : merit(inside, floor);
            if (merit > best) {
                best = merit;
                chosen = List.of(new CountLimit(box, -1, floor), new CountLimit(box, 1, floor + 1));
            }
        }
        return chosen;
    }

    /** About a fraction of a site. Some sides lie beyond the domain. */
    private Envelope randomBox(Rng rng) {
        int centre = rng.below(depths.length);
        double size = extent / Math.sqrt(count) * (rng.chance(0.5) ? 1 : rng.unit());
        double[] sides = new double[4];
        Arrays.setAll(
                sides,
                k -> xy[2 * centre + k / 2]
                        + (2 * (k % 2) - 1) * (rng.chance(0.3) ? 2 * extent : size * rng.between(0.05, 1)));
        return new Envelope(sides[0], sides[1], sides[2], sides[3]);
    }

    /** Fills in the depths, and counts the fractions in the box. */
    private int measure(Envelope box) {
        int inside = 0;
        for (int i = 0; i < depths.length; i++) {
            double dx = Math.max(box.getMinX() - xy[2 * i], xy[2 * i] - box.getMaxX());
            double dy = Math.max(box.getMinY() - xy[2 * i + 1], xy[2 * i + 1] - box.getMaxY());
            depths[i] = dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy);
            inside += depths[i] <= 0 ? 1 : 0;
        }
        return inside;
    }

    /** The squared way that fractions must go to round the count down, times that to round it up. */
    private double merit(int inside, int floor) {
        Arrays.sort(depths);
        double[] ways = new double[2];
        for (int i = floor * depths.length / count; i < (floor + 1) * depths.length / count; i++) {
            // A site that has farther to go is more cheaply replaced.
            double way = Math.min(Math.abs(depths[i]), 0.3 * extent / Math.sqrt(count));
            ways[i < inside ? 0 : 1] += way * way;
        }
        return ways[0] * ways[1];
    }
}
