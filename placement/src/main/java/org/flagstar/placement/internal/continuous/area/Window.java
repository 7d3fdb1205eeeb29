package org.flagstar.placement.internal.continuous.area;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The points of a large arrangement around two positions, and the boundary near them. While only the inner ones move, the rest
 * of the integral stays the same, so a descent here costs a small part of a descent of all the points. For one use.
 */
final class Window {
    /** So many points around each position may move, and as many again hold them in. */
    private static final int MOVING = 40;

    private static final int MOST_STEPS = 40;

    private final double[] xy;
    private final IntList moving = new IntList();
    private final IntList holding = new IntList();
    private final double[] boxes = new double[8];

    /** Takes all sites, the free ones first, which it may change, and the two positions. */
    Window(double[] xy, int free, double[] positions, double spacing) {
        this.xy = xy;
        boolean[] isTaken = new boolean[xy.length / 2];
        int[][] around = {nearestTo(positions[0], positions[1]), nearestTo(positions[2], positions[3])};
        for (int position = 0; position < 2; position++) {
            double[] box = RingGeometry.emptyBounds();
            for (int rank = 0; rank < around[position].length; rank++) {
                int site = around[position][rank];
                RingGeometry.widenBounds(box, new double[] {xy[2 * site], xy[2 * site + 1]}, 2);
                if (rank < MOVING && site < free && !isTaken[site]) {
                    isTaken[site] = true;
                    moving.add(site);
                }
            }
            for (int side = 0; side < 4; side++) {
                boxes[4 * position + side] = box[side] + (side < 2 ? -spacing : spacing);
            }
        }
        for (int[] sites : around) {
            for (int site : sites) {
                if (!isTaken[site]) {
                    isTaken[site] = true;
                    holding.add(site);
                }
            }
        }
    }

    /** The nearest first. */
    private int[] nearestTo(double x, double y) {
        int[] nearest = new int[Math.min(xy.length / 2, 2 * MOVING)];
        double[] squares = new double[nearest.length];
        Arrays.fill(squares, Double.POSITIVE_INFINITY);
        for (int site = 0; site < xy.length / 2; site++) {
            double square = (xy[2 * site] - x) * (xy[2 * site] - x) + (xy[2 * site + 1] - y) * (xy[2 * site + 1] - y);
            int at = nearest.length - 1;
            if (square < squares[at]) {
                for (; at > 0 && squares[at - 1] > square; at--) {
                    squares[at] = squares[at - 1];
                    nearest[at] = nearest[at - 1];
                }
                squares[at] = square;
                nearest[at] = site;
            }
        }
        return nearest;
    }

    /** The points that may move, beginning with the nearest to the first position. */
    double[] variables() {
        return positionsOf(moving);
    }

    double[] holding() {
        return positionsOf(holding);
    }

    /** Rings that are the outline's own in the window, and cut short beyond it. */
    List<double[]> ringsOf(Outline outline, double[] buffer) {
        List<double[]> rings = new ArrayList<>();
        outline.tree().forEachRingNear(boxes, buffer, (ring, length) -> {
            if (length >= 6) {
                rings.add(Arrays.copyOf(ring, length));
            }
        });
        return rings;
    }

    /** Descends from a start, and keeps the result if it gains at least so much. */
    void improve(double[] start, RegionFunction function, double leastGain) {
        double before = function.evaluate(variables(), new double[start.length]);
        StoppingRule rule =
                new StoppingRule(leastGain / Math.abs(before), before - leastGain, MOST_STEPS, (steps, value) -> false);
        LocalMinimum found = new Lbfgs(function, start.length, Workers.serial()).minimize(start, rule);
        for (int i = 0; found.value() < before - leastGain && i < moving.size(); i++) {
            System.arraycopy(found.variables(), 2 * i, xy, 2 * moving.get(i), 2);
        }
    }

    private double[] positionsOf(IntList some) {
        double[] positions = new double[2 * some.size()];
        Arrays.setAll(positions, at -> xy[2 * some.get(at / 2) + at % 2]);
        return positions;
    }
}
