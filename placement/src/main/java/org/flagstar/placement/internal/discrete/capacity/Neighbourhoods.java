package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.model.CostRow;

/** For each column of a table, the rows that are nearest to it. They tell what is near what where there are no coordinates. Immutable. */
final class Neighbourhoods {
    /** A column keeps so many rows, and is looked for among so many columns of each row. More would make larger ruins possible. */
    private static final int MOST = 32;

    private final int[][] rows;

    /** Candidates that are likely to be wanted, each the more often the likelier it is. */
    final int[] promising;

    /** The same with the candidates that the linear relaxation opens, by how far it opens them. */
    Neighbourhoods guidedBy(double[] shares, int candidates) {
        return new Neighbourhoods(
                rows,
                IntStream.range(0, candidates)
                        .flatMap(column -> IntStream.range(0, (int) (0.9 + 8 * Math.sqrt(shares[column]) - 0.5))
                                .map(copy -> column))
                        .toArray());
    }

    private Neighbourhoods(int[][] rows, int[] promising) {
        this.rows = rows;
        this.promising = promising;
    }

    Neighbourhoods(CostTable table) {
        int depth = Math.min(MOST, table.rowLength);
        promising = new int[0];
        rows = new int[table.columns][];
        double[][] costs = new double[table.columns][];
        int[] sizes = new int[table.columns];
        Arrays.fill(rows, new int[0]);
        for (int row = 0; row < table.size(); row++) {
            CostRow near = table.row(row);
            for (int at = 0; at < Math.min(depth, near.length()); at++) {
                int column = near.sites()[at];
                if (sizes[column] == 0) {
                    rows[column] = new int[MOST];
                    costs[column] = new double[MOST];
                }
                sizes[column] = insert(row, near.costs()[at], rows[column], costs[column], sizes[column]);
            }
        }
        Arrays.setAll(rows, column -> Arrays.copyOf(rows[column], sizes[column]));
    }

    /** One step of an insertion sort that keeps the cheapest rows. Returns how many there then are. */
    private static int insert(int row, double cost, int[] rows, double[] costs, int size) {
        if (size == MOST && cost >= costs[MOST - 1]) {
            return size;
        }
        int at = Math.min(size, MOST - 1);
        for (; at > 0 && costs[at - 1] > cost; at--) {
            rows[at] = rows[at - 1];
            costs[at] = costs[at - 1];
        }
        rows[at] = row;
        costs[at] = cost;
        return Math.min(MOST, size + 1);
    }

    /** The nearest first; none if the column is far from every row. */
    int[] rowsNear(int column) {
        return rows[column];
    }
}
