package org.flagstar.placement.internal.continuous.area;

import java.util.Arrays;
import org.flagstar.placement.internal.aggregate.Patches;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * How far each of a region's {@link Patches} is from its nearest site. From that it estimates, without a descent, where
 * one more site would gain most and which site would be missed least. Not thread-safe.
 */
final class CostEstimate {
    private final Patches patches;
    private final double[] distance;
    private final double[] needUpTo;

    /** For each site, how much the integral would grow without it. */
    private final double[] loss;

    /** Takes distinct sites, or none, within {@code radius} of (0, 0). */
    CostEstimate(Patches patches, double[] sites, double radius) {
        this.patches = patches;
        distance = new double[patches.count()];
        needUpTo = new double[distance.length];
        loss = new double[sites.length / 2];
        Arrays.fill(distance, 2 * radius);
        if (sites.length > 0) {
            Triangulation mesh = new Triangulation(loss.length, radius);
            if (mesh.build(sites)) {
                measure(mesh);
            }
        }
    }

    private CostEstimate(CostEstimate other) {
        patches = other.patches;
        distance = other.distance.clone();
        needUpTo = new double[distance.length];
        loss = other.loss;
    }

    /** One that sites can be added to without changing this one. */
    CostEstimate copy() {
        return new CostEstimate(this);
    }

    /** Walks from patch to patch. A position's second nearest site is always a neighbour of its nearest. */
    private void measure(Triangulation mesh) {
        int site = 0;
        for (int patch = 0; patch < distance.length; patch++) {
            double x = patches.xy[2 * patch];
            double y = patches.xy[2 * patch + 1];
            double least = mesh.squaredDistance(site, x, y);
            double second;
            while (true) {
                second = Double.POSITIVE_INFINITY;
                int runnerUp = site;
                int edge = mesh.spoke(site);
                do {
                    double squared = mesh.squaredDistance(mesh.target(edge), x, y);
                    if (squared < second) {
                        second = squared;
                        runnerUp = mesh.target(edge);
                    }
                    edge = mesh.nextSpoke(edge);
                } while (edge != mesh.spoke(site));
                if (second >= least) {
                    break;
                }
                least = second;
                site = runnerUp;
            }
            distance[patch] = Math.sqrt(least);
            loss[site] += patches.area[patch] * (Math.sqrt(second) - distance[patch]);
        }
    }

    double distance(int patch) {
        return distance[patch];
    }

    /** The estimated integral of the distance. */
    double total() {
        double total = 0;
        for (int patch = 0; patch < distance.length; patch++) {
            total += patches.area[patch] * distance[patch];
        }
        return total;
    }

    /** The least missed of some random draws among the first {@code movable} sites. */
    int leastMissed(int movable, int draws, Rng rng) {
        int least = rng.below(movable);
        for (int i = 1; i < draws; i++) {
            int site = rng.below(movable);
            least = loss[site] < loss[least] ? site : least;
        }
        return least;
    }

    /** Adds a site at the best of some patches, drawn the more often the worse they are served, and writes it out. */
    void addSite(int draws, Rng rng, double[] out, int at) {
        double need = 0;
        for (int patch = 0; patch < distance.length; patch++) {
            need += patches.area[patch] * distance[patch] * distance[patch];
            needUpTo[patch] = need;
        }
        int best = Patches.indexAt(rng.unit(), needUpTo);
        double most = draws > 1 ? gain(best) : 0;
        for (int i = 1; i < draws; i++) {
            int patch = Patches.indexAt(rng.unit(), needUpTo);
            double gain = gain(patch);
            if (gain > most) {
                most = gain;
                best = patch;
            }
        }
        addSiteAt(best);
        System.arraycopy(patches.xy, 2 * best, out, at, 2);
    }

    void addSiteAt(int site) {
        for (int patch = 0; patch < distance.length; patch++) {
            double squared = squaredDistance(patch, site);
            if (squared < distance[patch] * distance[patch]) {
                distance[patch] = Math.sqrt(squared);
            }
        }
    }

    private double gain(int site) {
        double gain = 0;
        for (int patch = 0; patch < distance.length; patch++) {
            double squared = squaredDistance(patch, site);
            if (squared < distance[patch] * distance[patch]) {
                gain += patches.area[patch] * (distance[patch] - Math.sqrt(squared));
            }
        }
        return gain;
    }

    private double squaredDistance(int patch, int other) {
        double dx = patches.xy[2 * patch] - patches.xy[2 * other];
        double dy = patches.xy[2 * patch + 1] - patches.xy[2 * other + 1];
        return dx * dx + dy * dy;
    }
}
