package org.flagstar.placement.internal.continuous.area;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.EdgeIntegral;
import org.flagstar.placement.internal.geometry.mesh.MovingVoronoi;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * Integrates the Voronoi edges that one block of sites brings. Not thread-safe, but separate blocks may work at once.
 *
 * <p>Edges go in batches through short loops without calls: gather, logarithm, scatter. One long loop would keep the
 * processor waiting on each edge's chain of root, quotient and series. An edge's weight is its L over the distance
 * between its sites, and places along it are scaled by that distance too, so that no quotient waits for a root.
 */
final class EdgeBlock {
    /** Small enough for the first-level cache. */
    private static final int BATCH = 192;

    private final Triangulation mesh;
    private final double[] xy;
    private final double[] circles;
    private final byte[] winding;
    private final int start;
    private final int end;

    // One batch of edges: the even half-edge, the offset between its sites, and the parts of its weight.
    private final int[] edges;
    private final double[] offsets;
    private final double[] weights;
    private final double[] aparts;
    private final double[] reaches;
    private final double[] lengths;

    /** The edges of a batch that a loop leaves for a slower way. */
    private final int[] leftOver;

    private int leftOverCount;

    // The gradient's terms for sites of other blocks, which wait until all blocks are done.
    private final IntList foreignSites = new IntList();
    private double[] foreignTerms = new double[16];

    private double sum;

    /** For the sites from {@code start} up to {@code end}. The windings are read anew at each call. */
    EdgeBlock(MovingVoronoi voronoi, byte[] winding, int start, int end) {
        mesh = voronoi.mesh();
        xy = mesh.positions();
        circles = voronoi.circles();
        this.winding = winding;
        this.start = start;
        this.end = end;
        int batch = Math.min(BATCH, 3 * (end - start));
        edges = new int[batch];
        offsets = new double[2 * batch];
        weights = new double[batch];
        aparts = new double[batch];
        reaches = new double[batch];
        lengths = new double[batch];
        leftOver = new int[batch];
    }

    /** Adds to the gradient of this block's own sites. */
    void integrate(double[] gradient) {
        sum = 0;
        for (int from = 6 * start; from < 6 * end; from += 2 * BATCH) {
            int count = gather(from, Math.min(6 * end, from + 2 * BATCH));
            addLogarithms(count);
            for (int i = 0; i < leftOverCount; i++) {
                gatherCut(leftOver[i], count++);
            }
            scatter(count, gradient);
            for (int i = 0; i < leftOverCount; i++) {
                defer(leftOver[i]);
            }
        }
    }

    /** Once all blocks are done: adds the rest to the gradient, and returns this block's Σ h·L. */
    double finish(double[] gradient) {
        for (int i = 0; i < foreignSites.size(); i++) {
            gradient[2 * foreignSites.get(i)] += foreignTerms[2 * i];
            gradient[2 * foreignSites.get(i) + 1] += foreignTerms[2 * i + 1];
        }
        foreignSites.clear();
        return sum;
    }

    /** Takes the edges that lie wholly inside, and leaves those that the boundary cuts. */
    private int gather(int from, int to) {
        int[] origins = mesh.origins();
        int[] faces = mesh.faces();
        int count = 0;
        int cut = 0;
        for (int edge = from; edge < to; edge += 2) {
            int left = faces[edge];
            int right = faces[edge + 1];
            if (winding[left] == 1 && winding[right] == 1) {
                int site = 2 * origins[edge];
                int other = 2 * origins[edge + 1];
                double x = xy[site];
                double y = xy[site + 1];
                double dx = xy[other] - x;
                double dy = xy[other + 1] - y;
                double ta = dx * (circles[3 * right + 1] - y) - dy * (circles[3 * right] - x);
                double tb = dx * (circles[3 * left + 1] - y) - dy * (circles[3 * left] - x);
                double ra = circles[3 * right + 2];
                double rb = circles[3 * left + 2];
                double squared = dx * dx + dy * dy;
                double apart = Math.sqrt(squared);
                edges[count] = edge;
                offsets[2 * count] = dx;
                offsets[2 * count + 1] = dy;
                weights[count] = 0.5 * (tb * rb - ta * ra) / squared;
                aparts[count] = apart;
                reaches[count] = (ra + rb) * apart;
                lengths[count++] = tb - ta;
            } else if ((winding[left] | winding[right]) != 0) {
                leftOver[cut++] = edge;
            }
        }
        leftOverCount = cut;
        return count;
    }

    private void addLogarithms(int count) {
        for (int i = 0; i < count; i++) {
            weights[i] += 0.125 * aparts[i] * EdgeIntegral.logRatio(reaches[i], lengths[i]);
        }
    }

    /** Takes the ends' parts of an edge that the boundary cuts; the walk has added the cuts' parts. */
    private void gatherCut(int edge, int place) {
        int site = 2 * mesh.origin(edge);
        int other = 2 * mesh.target(edge);
        double dx = xy[other] - xy[site];
        double dy = xy[other + 1] - xy[site + 1];
        double apart = Math.sqrt(dx * dx + dy * dy);
        double integral = 0;
        for (int side = 0; side < 2; side++) {
            int face = mesh.face(edge + side);
            if (winding[face] != 0) {
                double t = dx * (circles[3 * face + 1] - xy[site + 1]) - dy * (circles[3 * face] - xy[site]);
                integral += (1 - 2 * side) * winding[face] * EdgeIntegral.upTo(0.5 * apart, t / apart);
            }
        }
        edges[place] = edge;
        offsets[2 * place] = dx;
        offsets[2 * place + 1] = dy;
        aparts[place] = apart;
        weights[place] = integral / apart;
    }

    /** Leaves the edges that reach another block. */
    private void scatter(int count, double[] gradient) {
        int[] origins = mesh.origins();
        double total = 0;
        int foreign = 0;
        for (int i = 0; i < count; i++) {
            int site = origins[edges[i]];
            int other = origins[edges[i] + 1];
            double pushX = offsets[2 * i] * weights[i];
            double pushY = offsets[2 * i + 1] * weights[i];
            total += aparts[i] * aparts[i] * weights[i];
            if (((site - start) | (other - start) | (end - 1 - site) | (end - 1 - other)) >= 0) {
                gradient[2 * site] -= pushX;
                gradient[2 * site + 1] -= pushY;
                gradient[2 * other] += pushX;
                gradient[2 * other + 1] += pushY;
            } else {
                leftOver[foreign++] = i;
            }
        }
        leftOverCount = foreign;
        sum += total;
    }

    private void defer(int place) {
        int at = 2 * foreignSites.size();
        if (at == foreignTerms.length) {
            foreignTerms = Arrays.copyOf(foreignTerms, 2 * at);
        }
        foreignSites.add(mesh.origin(edges[place]));
        foreignSites.add(mesh.target(edges[place]));
        for (int c = 0; c < 2; c++) {
            foreignTerms[at + 2 + c] = offsets[2 * place + c] * weights[place];
            foreignTerms[at + c] = -foreignTerms[at + 2 + c];
        }
    }
}
