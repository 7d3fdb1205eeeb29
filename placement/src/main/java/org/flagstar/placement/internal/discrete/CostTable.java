package org.flagstar.placement.internal.discrete;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.PairCosts;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * A weighted row for each point of demand, and a column for each candidate and then each fixed site. A row holds only its
 * nearest columns, and grows when more are needed. No answer depends on how far it has grown. Safe to use from many threads.
 */
public final class CostTable implements PairCosts {
    /** Weights that differ by less than this share of the total cannot be told apart when the most is to be reached. */
    private static final double FINEST_WEIGHT = 1e-7;

    private static final int ROWS_PER_TASK = 16;

    public final double[] weights;
    public final int candidates;
    public final int columns;
    public final int rowLength;

    /** How many candidates are to be picked. */
    public final int count;

    /** What a row costs if it reaches no site: so much that reaching more weight always comes first. */
    public final double penalty;

    /** All totals are multiples of it; 0 if nothing is known. */
    public final double grain;

    /** No finite cost is greater. */
    public final double longest;

    private final CostRows source;
    private final int[] points;
    private final CostRow[] rows;

    /** How many columns there are of each kind, and how many candidates are to be picked. */
    public record Size(int candidates, int fixed, int count) {
        /** About how many columns a row needs: as far as its third open one, and a few more. */
        public int rowLength() {
            return (int)
                    Math.min(candidates + fixed, candidates == 0 ? 7 : 8 + 3L * (candidates + fixed) / (count + fixed));
        }
    }

    /**
     * Leaves out the points that have no weight, or reach no column.
     *
     * @param weightGrain all weights are multiples of it; 0 if nothing is known
     */
    public CostTable(CostRows source, double[] weights, double weightGrain, Size size, Workers workers) {
        this.source = source;
        candidates = size.candidates();
        columns = candidates + size.fixed();
        count = size.count();
        rowLength = size.rowLength();
        CostRow[] first = new CostRow[weights.length];
        workers.forEach((weights.length + ROWS_PER_TASK - 1) / ROWS_PER_TASK, task -> {
            for (int point = task * ROWS_PER_TASK;
                    point < Math.min(weights.length, (task + 1) * ROWS_PER_TASK);
                    point++) {
                if (weights[point] > 0) {
                    first[point] = source.nearest(point, rowLength);
                }
            }
        });
        points = IntStream.range(0, weights.length)
                .filter(point -> weights[point] > 0 && first[point].length() > 0)
                .toArray();
        if (points.length == 0) {
            throw NoteCode.EMPTY.refusal("no demand can reach any of the sites");
        }
        rows = Arrays.stream(points).mapToObj(point -> first[point]).toArray(CostRow[]::new);
        this.weights =
                Arrays.stream(points).mapToDouble(point -> weights[point]).toArray();
        double weight = weight();
        longest = source.longest() > 0 ? source.longest() : 1;
        penalty = Math.scalb(2.0, Math.getExponent(longest * weight / Math.max(weightGrain, FINEST_WEIGHT * weight)));
        grain = source.areWhole() ? weightGrain : 0;
    }

    public int size() {
        return rows.length;
    }

    /** Of all rows together. */
    public double weight() {
        return Arrays.stream(weights).sum();
    }

    /** The point of the source that a row stands for. */
    public int point(int row) {
        return points[row];
    }

    /** As far as it has grown. A row is immutable, so at worst a thread that reads without the lock sees a shorter one. */
    public CostRow row(int row) {
        return rows[row];
    }

    /** More of a row, if it is not complete. */
    public CostRow longer(int row, CostRow known) {
        if (known.isComplete()) {
            return known;
        }
        CostRow kept = row(row);
        if (kept.length() > known.length() || kept.isComplete()) {
            return kept;
        }
        CostRow longer = source.nearest(points[row], 2 * known.length());
        synchronized (this) {
            rows[row] = longer.length() >= rows[row].length() ? longer : rows[row];
        }
        return longer;
    }

    /** What comes after the end of a complete row. One that has every column is always served, and needs no penalty. */
    public double beyond(CostRow complete) {
        return complete.length() == columns ? complete.costs()[columns - 1] : penalty;
    }

    /** Marks some candidates, and all fixed sites. */
    public boolean[] opened(int[] picks) {
        boolean[] isOpen = new boolean[columns];
        Arrays.fill(isOpen, candidates, columns, true);
        for (int pick : picks) {
            isOpen[pick] = true;
        }
        return isOpen;
    }

    /** A row's cost at its nth nearest open column, from 1. */
    public double cost(int row, boolean[] isOpen, int nth) {
        CostRow near = row(row);
        int left = nth;
        for (int at = 0; ; at++) {
            while (at == near.length()) {
                if (near.isComplete()) {
                    return beyond(near);
                }
                near = longer(row, near);
            }
            if (isOpen[near.sites()[at]] && --left == 0) {
                return near.costs()[at];
            }
        }
    }

    /** What the rows cost, each at its nearest open column. */
    public Total total(int[] picks) {
        boolean[] isOpen = opened(picks);
        double cost = 0;
        double unreached = 0;
        for (int row = 0; row < rows.length; row++) {
            double own = cost(row, isOpen, 1);
            cost += own < penalty ? weights[row] * own : 0;
            unreached += own < penalty ? 0 : weights[row];
        }
        return new Total(cost, unreached, penalty);
    }

    /** What a row costs at one column, found by walking along the row; infinite if it cannot reach it. */
    @Override
    public double between(int row, int column) {
        CostRow near = row(row);
        for (int at = 0; ; at++) {
            while (at == near.length()) {
                if (near.isComplete()) {
                    return Double.POSITIVE_INFINITY;
                }
                near = longer(row, near);
            }
            if (near.sites()[at] == column) {
                return near.costs()[at];
            }
        }
    }

    /** A row's nearest open column; -1 if it reaches none. */
    public int nearestOpen(int row, boolean[] isOpen) {
        double cost = cost(row, isOpen, 1);
        return cost < penalty
                ? Arrays.stream(row(row).sites())
                        .filter(column -> isOpen[column])
                        .findFirst()
                        .orElse(-1)
                : -1;
    }
}
