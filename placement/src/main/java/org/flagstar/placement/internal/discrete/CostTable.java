package org.flagstar.placement.internal.discrete;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.PairCosts;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The sparse cost matrix of a {@link LocationModel}: a weighted row for each demand point, and a column for each
 * candidate and then for each fixed site.
 *
 * <p>The costs come from a <em>source</em>, whose indices are called points. A point that has no weight or that no
 * column can serve gets no row, so {@link #point} maps rows to points.
 *
 * <p>A row lists only its cheapest columns, in ascending order of cost, and is extended on demand. A row is
 * <em>complete</em> when it lists every column that can serve it. No answer depends on how far a row has been extended.
 * Thread-safe.
 */
public final class CostTable implements PairCosts {
    /**
     * The least share of the total weight whose going unserved outweighs all costs. Less makes the penalty larger, so
     * that sums which contain it keep fewer digits of the costs.
     */
    private static final double MIN_WEIGHT_SHARE = 1e-7;

    /**
     * Columns that a row lists beyond those expected to hold three open ones. More takes memory, and extends rows less
     * often.
     */
    private static final int SPARE_COLUMNS = 8;

    /** The first length of a row if every column is a fixed site, and so open. The trade is the same. */
    private static final int ROW_LENGTH_IF_ALL_FIXED = 7;

    public final double[] weights;
    public final int candidates;
    public final int columns;
    /** How many columns a row lists at first. */
    public final int rowLength;

    /** How many candidates are to be opened: the p of the p-median problem. If the count is free, it is the most. */
    public final int count;

    /**
     * The cost of a unit of unserved weight: the next power of two above maxCost × total weight / δ. So serving δ more
     * weight outweighs all costs, where δ is the weights' resolution, but at least {@link #MIN_WEIGHT_SHARE} of their
     * total. A table that is {@linkplain #cappedAt capped} has its cap here.
     */
    public final double penalty;

    /** Every total cost is a multiple of this; 0 if no such number is known. */
    public final double resolution;

    /** An upper bound on the finite costs. */
    public final double maxCost;

    private final double weight;

    /** The δ of the {@link #penalty}. */
    private final double leastWeight;

    private final boolean isCapped;
    private final CostRows source;
    private final int[] points;
    private final CostRow[] rows;

    /**
     * The numbers of candidates, of fixed sites, and of candidates to open.
     *
     * @param expected the count that sets the rows' first length, which differs if the count is free or rows end early
     */
    public record Size(int candidates, int fixed, int count, int expected) {
        public Size(int candidates, int fixed, int count) {
            this(candidates, fixed, count, count);
        }

        /** About how many columns a row must list to include three open ones, with a margin. */
        public int rowLength() {
            return (int) Math.min(
                    candidates + fixed,
                    candidates == 0
                            ? ROW_LENGTH_IF_ALL_FIXED
                            : SPARE_COLUMNS + 3L * (candidates + fixed) / (expected + fixed));
        }
    }

    /**
     * Builds the table, leaving out the points that have no weight or that no column can serve.
     *
     * @param weightResolution every weight is a multiple of this; 0 if no such number is known
     */
    public CostTable(CostRows source, double[] weights, double weightResolution, Size size, Workers workers) {
        this.source = source;
        candidates = size.candidates();
        columns = candidates + size.fixed();
        count = size.count();
        rowLength = size.rowLength();
        int[] weighted = IntStream.range(0, weights.length)
                .filter(point -> weights[point] > 0)
                .toArray();
        CostRow[] first = source.nearest(weighted, rowLength, workers);
        points = IntStream.range(0, first.length)
                .filter(at -> first[at].length() > 0)
                .map(at -> weighted[at])
                .toArray();
        if (points.length == 0) {
            throw NoteCode.EMPTY.refusal("no demand can reach any of the sites");
        }
        rows = Arrays.stream(first).filter(row -> row.length() > 0).toArray(CostRow[]::new);
        this.weights =
                Arrays.stream(points).mapToDouble(point -> weights[point]).toArray();
        weight = Arrays.stream(this.weights).sum();
        leastWeight = Math.max(weightResolution, MIN_WEIGHT_SHARE * weight);
        maxCost = source.longest() > 0 ? source.longest() : 1;
        penalty = penaltyAbove(0);
        isCapped = false;
        resolution = source.areIntegers() ? weightResolution : 0;
    }

    private CostTable(CostTable other, double penalty, boolean isCapped) {
        source = other.source;
        candidates = other.candidates;
        columns = other.columns;
        count = other.count;
        rowLength = other.rowLength;
        points = other.points;
        rows = other.rows;
        weights = other.weights;
        weight = other.weight;
        leastWeight = other.leastWeight;
        maxCost = other.maxCost;
        resolution = other.resolution;
        this.penalty = penalty;
        this.isCapped = isCapped;
    }

    private double penaltyAbove(double otherCosts) {
        return Math.scalb(2.0, Math.getExponent((maxCost * weight + otherCosts) / leastWeight));
    }

    /** The same rows, with a penalty that outweighs so much in opening costs too. */
    public CostTable withPenaltyAbove(double openingCosts) {
        return new CostTable(this, penaltyAbove(openingCosts), false);
    }

    /**
     * The same rows, with each cost c counted as min(c, cap). The cap is the penalty, so a row that has no open column
     * below it counts as unserved. Rows still list their true costs, which a bound for patches needs.
     */
    public CostTable cappedAt(double cap) {
        return new CostTable(this, cap, true);
    }

    /**
     * The figure that a tolerance should be a share of. It leaves out a penalty that outweighs all costs. For a capped
     * table it is at most the saving, since that is what the user sees.
     */
    public double scaleOf(ObjectiveValue total) {
        return isCapped ? Math.max(0, Math.min(total.value(), total.saving(weight))) : total.cost();
    }

    public int size() {
        return rows.length;
    }

    /** The total weight of the rows. */
    public double weight() {
        return weight;
    }

    /** The point of the source that a row stands for. */
    public int point(int row) {
        return points[row];
    }

    /** The columns that a row lists so far. Rows are immutable, so at worst this unlocked read sees a shorter one. */
    public CostRow row(int row) {
        return rows[row];
    }

    /** A row with more columns than {@code known}, unless that is complete. */
    public CostRow extended(int row, CostRow known) {
        if (known.isComplete()) {
            return known;
        }
        CostRow cached = row(row);
        if (cached.length() > known.length() || cached.isComplete()) {
            return cached;
        }
        CostRow longer = source.nearest(points[row], 2 * known.length());
        synchronized (rows) {
            rows[row] = longer.length() >= rows[row].length() ? longer : rows[row];
        }
        return longer;
    }

    /** The cost that follows the end of a complete row: the penalty, or the last cost if the row has every column. */
    public double costAfterEnd(CostRow complete) {
        return complete.length() == columns ? Math.min(penalty, complete.costs()[columns - 1]) : penalty;
    }

    /** For each column, whether it is one of the given candidates or a fixed site. */
    public boolean[] openMask(int[] open) {
        boolean[] isOpen = new boolean[columns];
        Arrays.fill(isOpen, candidates, columns, true);
        for (int column : open) {
            isOpen[column] = true;
        }
        return isOpen;
    }

    /** The given candidates, followed by the columns of the fixed sites. */
    public int[] withFixed(int[] open) {
        return IntStream.concat(Arrays.stream(open), IntStream.range(candidates, columns))
                .toArray();
    }

    /** The {@code wanted} candidates with the highest scores, in no particular order. */
    public int[] topCandidates(double[] scores, int wanted) {
        return Quickselect.largest(IntStream.range(0, candidates).toArray(), scores, wanted);
    }

    /** A row's cost at its nth cheapest open column, counting from 1; {@link #costAfterEnd} if it has fewer. */
    public double cost(int row, boolean[] isOpen, int nth) {
        CostRow near = row(row);
        int left = nth;
        for (int at = 0; ; at++) {
            while (at == near.length()) {
                if (near.isComplete()) {
                    return costAfterEnd(near);
                }
                near = extended(row, near);
            }
            if (isOpen[near.sites()[at]] && --left == 0) {
                return Math.min(penalty, near.costs()[at]);
            }
        }
    }

    /** The objective if the given candidates are open and every row goes to its cheapest open column. */
    public ObjectiveValue total(int[] open) {
        boolean[] isOpen = openMask(open);
        double cost = 0;
        double unserved = 0;
        for (int row = 0; row < rows.length; row++) {
            double rowCost = cost(row, isOpen, 1);
            cost += rowCost < penalty ? weights[row] * rowCost : 0;
            unserved += rowCost < penalty ? 0 : weights[row];
        }
        return new ObjectiveValue(cost, unserved, penalty);
    }

    /** The cost of a pair, found by a linear search of the row; infinite if the column cannot serve the row. */
    @Override
    public double between(int row, int column) {
        for (CostRow near = row(row); ; near = extended(row, near)) {
            int at = indexOf(near, column);
            if (at >= 0 || near.isComplete()) {
                return at >= 0 ? near.costs()[at] : Double.POSITIVE_INFINITY;
            }
        }
    }

    /** Where a row lists a column; -1 if it does not. */
    public static int indexOf(CostRow row, int column) {
        int[] sites = row.sites();
        for (int at = 0; at < sites.length; at++) {
            if (sites[at] == column) {
                return at;
            }
        }
        return -1;
    }

    /** A row's cheapest open column; -1 if none can serve it. */
    public int nearestOpen(int row, boolean[] isOpen) {
        return cost(row, isOpen, 1) < penalty ? firstColumn(row, columns, column -> isOpen[column]) : -1;
    }

    /** The first that passes a test among the {@code depth} cheapest columns that a row lists; -1 if none does. */
    public int firstColumn(int row, int depth, IntPredicate test) {
        return Arrays.stream(row(row).sites())
                .limit(depth)
                .filter(test)
                .findFirst()
                .orElse(-1);
    }
}
