package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.optimise.IndexSet;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Rounds the fractional sites of the linear relaxation to whole ones by the local pivotal method (Grafström, Lundström and
 * Schelin, 2012). Two fractions that lie near each other compete, and one takes as much as it can of the other's share. So each
 * column opens with its share as the probability, and every neighbourhood gets about as many sites as its shares add up to.
 */
final class PivotalRounding {
    /** Smaller shares are left over from the early steps of the volume algorithm. */
    private static final double NEGLIGIBLE = 0.02;

    private PivotalRounding() {}

    /** So many candidates, in rising order. */
    static int[] of(double[] fractions, int count, CostTable table, Neighbourhoods neighbourhoods, Rng rng) {
        double[] shares = Arrays.copyOf(fractions, table.candidates);
        IndexSet undecided = new IndexSet(table.columns);
        for (int column = 0; column < shares.length; column++) {
            if (isFraction(shares[column])) {
                undecided.add(column);
            }
        }
        while (undecided.size() > 1) {
            int one = undecided.get(rng.below(undecided.size()));
            undecided.remove(one);
            int other = nearest(one, undecided, table, neighbourhoods);
            if (other >= 0) {
                undecided.remove(other);
                double sum = shares[one] + shares[other];
                boolean wins = rng.chance(sum <= 1 ? shares[one] / sum : (1 - shares[other]) / (2 - sum));
                shares[wins ? one : other] = Math.min(1, sum);
                shares[wins ? other : one] = Math.max(0, sum - 1);
                IntStream.of(one, other)
                        .filter(column -> isFraction(shares[column]))
                        .forEach(undecided::add);
            }
        }
        int[] chosen = Quickselect.of(IntStream.range(0, shares.length).toArray(), shares, count);
        Arrays.sort(chosen);
        return chosen;
    }

    private static boolean isFraction(double share) {
        return share > NEGLIGIBLE && share < 1 - NEGLIGIBLE;
    }

    /** Of some columns, the one that is nearest to the row that is nearest to a column; -1 if none is near. */
    private static int nearest(int column, IndexSet among, CostTable table, Neighbourhoods neighbourhoods) {
        int[] rows = neighbourhoods.rowsNear(column);
        return rows.length == 0
                ? -1
                : Arrays.stream(table.row(rows[0]).sites())
                        .limit(table.rowLength)
                        .filter(among::has)
                        .findFirst()
                        .orElse(-1);
    }
}
