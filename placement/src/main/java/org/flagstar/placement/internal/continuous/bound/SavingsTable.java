package org.flagstar.placement.internal.continuous.bound;

import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * What some trial sites save, for prices that stay near given ones, with each kink rounded to a parabola. The patches
 * that a site reaches by a margin are kept as runs, and only those near the edge of its reach one by one. Not thread-safe.
 */
final class SavingsTable {
    /** In the shared array, each patch has its price, half the width of its kink, a quarter over that, and its weight. */
    static final int STRIDE = 4;

    private final double[] terms;
    private final int[] runEnds;
    private final int[] edgeEnds;
    private final double[] costs;
    private final int[] runs;
    private final int[] edges;
    private final double[] distances;
    private long work;

    /** Takes how far each price may move, and a tree whose reaches allow for that. */
    SavingsTable(
            List<TrialSite> sites, Patch[] patches, double[] terms, double[] margins, PatchTree tree, ChordRule rule) {
        this.terms = terms;
        runEnds = new int[sites.size() + 1];
        edgeEnds = new int[sites.size() + 1];
        costs = new double[sites.size()];
        IntList near = new IntList();
        IntList inside = new IntList();
        IntList edge = new IntList();
        double[] ways = new double[64];
        for (int site = 0; site < costs.length; site++) {
            double[] position = sites.get(site).position();
            work += 2L * tree.find(position, 0, near);
            int runEnd = -1;
            for (int run = 0; run < near.size(); run += 2) {
                for (int i = near.get(run); i < near.get(run + 1); i++) {
                    double distance = rule.length(patches[i].meanChord(position));
                    double excess = terms[STRIDE * i] - distance;
                    double band = terms[STRIDE * i + 1] + margins[i];
                    if (excess >= band) {
                        costs[site] += patches[i].weight() * distance;
                        inside.add(i == runEnd ? inside.removeLast() + 1 : i);
                        if (i != runEnd) {
                            inside.add(i + 1);
                        }
                        runEnd = i + 1;
                    } else if (excess > -band) {
                        ways = edge.size() < ways.length ? ways : Arrays.copyOf(ways, 2 * ways.length);
                        ways[edge.size()] = distance;
                        edge.add(i);
                    }
                }
            }
            runEnds[site + 1] = inside.size();
            edgeEnds[site + 1] = edge.size();
        }
        runs = inside.toArray();
        edges = edge.toArray();
        distances = Arrays.copyOf(ways, edges.length);
    }

    long work() {
        return work;
    }

    /** Takes the running sums of weight times price. */
    double saving(int site, double[] revenueUpTo) {
        double saving = -costs[site];
        for (int run = runEnds[site]; run < runEnds[site + 1]; run += 2) {
            saving += revenueUpTo[runs[run + 1]] - revenueUpTo[runs[run]];
        }
        for (int edge = edgeEnds[site]; edge < edgeEnds[site + 1]; edge++) {
            int at = STRIDE * edges[edge];
            saving += terms[at + 3] * ramp(terms[at] - distances[edge], terms, at);
        }
        work += sizeOf(site);
        return saving;
    }

    /** Adds a share of a site to the patches that it reaches: to those in runs as steps, which are still to be summed. */
    void serve(int site, double share, double[] served, double[] steps) {
        for (int run = runEnds[site]; run < runEnds[site + 1]; run += 2) {
            steps[runs[run]] += share;
            steps[runs[run + 1]] -= share;
        }
        for (int edge = edgeEnds[site]; edge < edgeEnds[site + 1]; edge++) {
            int at = STRIDE * edges[edge];
            served[edges[edge]] += share * rampSlope(terms[at] - distances[edge], terms, at);
        }
        work += sizeOf(site);
    }

    private int sizeOf(int site) {
        return 10 + (runEnds[site + 1] - runEnds[site]) / 2 + edgeEnds[site + 1] - edgeEnds[site];
    }

    /** A rounded max(0, excess). Absolute values spare the branches, which would often be guessed wrong. */
    static double ramp(double excess, double[] terms, int at) {
        double size = Math.abs(excess);
        double inside = terms[at + 1] - size;
        inside = 0.5 * (inside + Math.abs(inside));
        return 0.5 * (excess + size) + inside * inside * terms[at + 2];
    }

    static double rampSlope(double excess, double[] terms, int at) {
        return 0.5 + (Math.abs(excess + terms[at + 1]) - Math.abs(excess - terms[at + 1])) * terms[at + 2];
    }
}
