package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;

/**
 * The most profit that one site can make from some rows within its limits on the load. Each item is a row with its profit and
 * its load. Not thread-safe.
 *
 * <p>If rows may be split, the best ones by profit per load are taken (Dantzig, 1957). That is nearly exact where a site has many
 * rows. Where it has few, a depth-first branch and bound takes them whole (Horowitz and Sahni, 1974).
 */
final class Knapsack {
    /** Beyond so many items, to take them whole would gain little on the split bound, and could take long. */
    private static final int MOST_WHOLE = 40;

    /** A branch and bound that needs more nodes is given up, and the split bound stands. */
    private static final int MOST_NODES = 2000;

    private int[] rows = new int[64];
    private double[] profits = new double[64];
    private double[] loads = new double[64];
    private double[] ratios = new double[64];
    private int[] order = new int[64];

    /** The share of each item that is taken. */
    private double[] taken = new double[64];

    private int size;

    /** The dual value of a unit of load in the last {@link #split} solution. */
    private double price;

    private double best;
    private long bestSet;
    private int nodes;
    long work;

    void clear() {
        size = 0;
    }

    void add(int row, double profit, double load) {
        if (size == rows.length) {
            rows = Arrays.copyOf(rows, 2 * size);
            profits = Arrays.copyOf(profits, 2 * size);
            loads = Arrays.copyOf(loads, 2 * size);
            ratios = Arrays.copyOf(ratios, 2 * size);
            order = Arrays.copyOf(order, 2 * size);
            taken = Arrays.copyOf(taken, 2 * size);
        }
        rows[size] = row;
        profits[size] = profit;
        loads[size] = load;
        ratios[size] = profit / load;
        order[size] = size;
        size++;
    }

    int size() {
        return size;
    }

    int row(int item) {
        return rows[item];
    }

    double taken(int item) {
        return taken[item];
    }

    /**
     * The most profit if items may be split.
     *
     * @param subsidy what it costs for each unit to stay below the least load; rows that would lose more were not added
     */
    double split(double least, double most, double subsidy) {
        double profitable = 0;
        for (int item = 0; item < size; item++) {
            taken[item] = profits[item] > 0 ? 1 : 0;
            profitable += taken[item] * loads[item];
        }
        price = 0;
        double lack = profitable > most ? fill(most) : profitable < least ? fill(least) : 0;
        price = lack > 0 ? -subsidy : price;
        double profit = -subsidy * lack;
        for (int item = 0; item < size; item++) {
            profit += taken[item] * profits[item];
        }
        work += (price == 0 ? 4L : 25L) * size;
        return profit;
    }

    /** Takes the best items up to a load, by Hoare's selection, and returns what is left of that load. */
    private double fill(double load) {
        Arrays.fill(taken, 0, size, 0);
        double room = load;
        for (int low = 0, high = size; low < high; ) {
            double pivot = ratios[order[(low + high) >>> 1]];
            int better = low;
            int worse = high;
            double betterLoad = 0;
            double evenLoad = 0;
            for (int next = low; next < worse; ) {
                int item = order[next];
                if (ratios[item] > pivot) {
                    betterLoad += loads[item];
                    order[next++] = order[better];
                    order[better++] = item;
                } else if (ratios[item] < pivot) {
                    order[next] = order[--worse];
                    order[worse] = item;
                } else {
                    evenLoad += loads[item];
                    next++;
                }
            }
            if (betterLoad > room) {
                high = better;
                continue;
            }
            double share = betterLoad + evenLoad <= room ? 1 : (room - betterLoad) / evenLoad;
            for (int next = low; next < worse; next++) {
                taken[order[next]] = next < better ? 1 : share;
            }
            if (share < 1) {
                price = pivot;
                return 0;
            }
            room = Math.max(0, room - betterLoad - evenLoad);
            low = worse;
        }
        return room;
    }

    /** The most profit of whole items within a capacity, given the {@link #split} one, which stands if that is too hard. */
    double whole(double most, double split) {
        if (size > MOST_WHOLE || price <= 0) {
            return split;
        }
        for (int next = 1; next < size; next++) {
            int item = order[next];
            int at = next;
            for (; at > 0 && ratios[order[at - 1]] < ratios[item]; at--) {
                order[at] = order[at - 1];
            }
            order[at] = item;
        }
        best = 0;
        bestSet = 0;
        nodes = 0;
        branch(0, most, 0, 0);
        work += 8L * (nodes + size);
        if (nodes > MOST_NODES) {
            return split;
        }
        for (int at = 0; at < size; at++) {
            taken[order[at]] = (double) (bestSet >>> at & 1);
        }
        return best;
    }

    private void branch(int from, double room, double profit, long set) {
        if (profit > best) {
            best = profit;
            bestSet = set;
        }
        for (int at = from; at < size && nodes++ <= MOST_NODES; at++) {
            int item = order[at];
            if (loads[item] <= room) {
                if (!mayBeatBest(at, room, profit)) {
                    return;
                }
                branch(at + 1, room - loads[item], profit + profits[item], set | 1L << at);
            }
        }
    }

    private boolean mayBeatBest(int from, double room, double profit) {
        double left = room;
        double bound = profit;
        for (int at = from; at < size && profits[order[at]] > 0; at++) {
            int item = order[at];
            if (loads[item] > left) {
                return bound + left * ratios[item] > best;
            }
            left -= loads[item];
            bound += profits[item];
        }
        return bound > best;
    }
}
