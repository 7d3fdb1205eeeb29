package org.flagstar.placement.internal.discrete.capacity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The flows of a {@link Transportation} problem, seen from its sites. An arc joins a row to a node, which is an open site or the
 * overflow. Load passes from one node to another by way of a row that has flow at the first and an arc to the second, and each
 * pair of nodes keeps those moves in a heap. Not thread-safe.
 *
 * <p>A row starts with the one arc that is cheapest with the prices, and gets others when they are needed. It remembers what the
 * best of its missing arcs cost with the prices when it last looked. Prices only rise, so none of them can cost less later.
 */
final class FlowNetwork {
    /** Up to so many sites, to look at them all costs less than to grow a row of the table. */
    private static final int MOST_SCANNED = 1000;

    /** The node that takes what finds no room. The sites come before it. */
    final int overflow;

    private final LocationModel model;
    private final CostTable table;
    private final int[] nodeOf;
    private final IntList[] neighbours;
    private final List<List<MoveHeap>> moves = new ArrayList<>();

    /** For each node, the moves to the arcs that its rows do not have yet, each with the number of arcs that its row had. */
    private final MoveHeap[] unlisted;

    // For each row: its latest arc, how many it has, and the least that a missing arc can cost with the prices.
    private final int[] lastArc;
    private final int[] arcCount;
    private final double[] horizon;

    private final int[] columns;
    private final double[] prices;

    // What the latest look along a row has found: the best missing arc, its cost with and without its price, and the
    // second best.
    private int bestNode;
    private double bestCost;
    private double bestPriced;
    private double secondPriced;

    // For each arc: its row, its node, the row's arc before it, the cost of a unit of load, and its flow.
    private final IntList rows = new IntList();
    private final IntList nodes = new IntList();
    private final IntList earlier = new IntList();
    private double[] costs;
    private double[] flows;
    long work;

    /**
     * A network without arcs.
     *
     * @param columns the open ones, which become the first nodes
     * @param prices of the nodes, which the caller goes on raising
     */
    FlowNetwork(LocationModel model, int[] columns, double[] prices) {
        this.columns = columns;
        this.prices = prices;
        this.model = model;
        table = model.table();
        overflow = columns.length;
        nodeOf = new int[table.columns];
        Arrays.fill(nodeOf, -1);
        for (int node = 0; node < overflow; node++) {
            nodeOf[columns[node]] = node;
        }
        neighbours = new IntList[overflow + 1];
        unlisted = new MoveHeap[overflow + 1];
        for (int node = 0; node <= overflow; node++) {
            neighbours[node] = new IntList();
            unlisted[node] = new MoveHeap();
            moves.add(new ArrayList<>());
        }
        lastArc = new int[table.size()];
        Arrays.fill(lastArc, -1);
        arcCount = new int[table.size()];
        horizon = new double[table.size()];
        costs = new double[2 * table.size()];
        flows = new double[costs.length];
    }

    /**
     * Sends some load of a row to the node that is cheapest with the prices, and returns that node.
     *
     * @param floor no site has a lower price
     */
    int place(int row, double load, double floor) {
        int best = addNextArc(row, floor);
        if (best < 0 || model.rows().mayRefuse()) {
            int spill = addArc(row, overflow, model.rows().penalty() * rate(row));
            best = best < 0 || costs[spill] + prices[overflow] < bestPriced ? spill : best;
        }
        addFlow(best, load);
        return nodes.get(best);
    }

    private double rate(int row) {
        return table.weights[row] / model.rows().loads()[row];
    }

    /** Gives a row the missing arc that is cheapest with the prices; returns -1 if it has all. */
    private int addNextArc(int row, double floor) {
        bestNode = -1;
        bestPriced = Double.POSITIVE_INFINITY;
        secondPriced = Double.POSITIVE_INFINITY;
        double rate = rate(row);
        int depth = model.hasFastPairs() && overflow <= MOST_SCANNED ? table.rowLength : Integer.MAX_VALUE;
        CostRow near = table.row(row);
        int at = 0;
        for (; at < depth; at++) {
            near = at == near.length() ? table.longer(row, near) : near;
            if (at == near.length() || near.costs()[at] * rate + floor >= secondPriced) {
                break;
            }
            int node = nodeOf[near.sites()[at]];
            if (node >= 0) {
                consider(row, node, near.costs()[at] * rate);
            }
        }
        for (int node = 0; at == depth && node < overflow; node++) {
            if (node != bestNode) {
                consider(row, node, model.pairs().between(row, columns[node]) * rate);
            }
        }
        work += 20 + at / 2 + (at == depth ? overflow : 0);
        horizon[row] = secondPriced;
        return bestNode < 0 ? -1 : addArc(row, bestNode, bestCost);
    }

    private void consider(int row, int node, double cost) {
        double priced = cost + prices[node];
        if (!(priced < secondPriced)) {
            return;
        }
        for (int arc = lastArc[row]; arc >= 0; arc = earlier.get(arc)) {
            if (nodes.get(arc) == node) {
                return;
            }
        }
        secondPriced = Math.max(priced, bestPriced);
        if (priced < bestPriced) {
            bestNode = node;
            bestCost = cost;
            bestPriced = priced;
        }
    }

    private int addArc(int row, int node, double cost) {
        int arc = rows.size();
        if (arc == costs.length) {
            costs = Arrays.copyOf(costs, 2 * arc);
            flows = Arrays.copyOf(flows, 2 * arc);
        }
        rows.add(row);
        nodes.add(node);
        earlier.add(lastArc[row]);
        costs[arc] = cost;
        lastArc[row] = arc;
        arcCount[row]++;
        return arc;
    }

    void addFlow(int arc, double amount) {
        if (flows[arc] == 0) {
            for (int other = lastArc[rows.get(arc)]; other >= 0; other = earlier.get(other)) {
                if (other != arc) {
                    addMove(arc, other);
                }
            }
            addUnlisted(arc);
        }
        flows[arc] += amount;
    }

    private void addMove(int from, int to) {
        IntList others = neighbours[nodes.get(from)];
        int at = 0;
        while (at < others.size() && others.get(at) != nodes.get(to)) {
            at++;
        }
        if (at == others.size()) {
            others.add(nodes.get(to));
            moves.get(nodes.get(from)).add(new MoveHeap());
        }
        moves.get(nodes.get(from)).get(at).add(costs[to] - costs[from], from, to);
        work += 30 + at;
    }

    private void addUnlisted(int arc) {
        int row = rows.get(arc);
        if (horizon[row] < Double.POSITIVE_INFINITY) {
            unlisted[nodes.get(arc)].add(horizon[row] - costs[arc], arc, arcCount[row]);
        }
    }

    /** No move from a node to an arc that is not there yet costs less with its price; infinite if its rows have all their arcs. */
    double leastUnlisted(int node) {
        MoveHeap heap = unlisted[node];
        while (heap.hasMove(flows)) {
            if (heap.to() == arcCount[rows.get(heap.from())]) {
                return heap.cost();
            }
            heap.drop();
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Adds the arc that {@link #leastUnlisted} speaks of, if there is one. */
    void extend(int node, double floor) {
        if (leastUnlisted(node) == Double.POSITIVE_INFINITY) {
            return;
        }
        int row = rows.get(unlisted[node].from());
        int added = addNextArc(row, floor);
        for (int arc = earlier.get(added); arc >= 0; arc = earlier.get(arc)) {
            if (flows[arc] > 0) {
                addMove(arc, added);
                addUnlisted(arc);
            }
        }
    }

    IntList neighbours(int node) {
        return neighbours[node];
    }

    /** The moves to the neighbour at some place in a node's list; null if no row can make one now. */
    @Nullable
    MoveHeap moves(int node, int place) {
        MoveHeap heap = moves.get(node).get(place);
        return heap.hasMove(flows) ? heap : null;
    }

    double flow(int arc) {
        return flows[arc];
    }

    /** The node that has most of a row's load; -1 if the row was not placed. */
    int mainNode(int row) {
        int main = lastArc[row];
        for (int arc = main; arc >= 0; arc = earlier.get(arc)) {
            main = flows[arc] > flows[main] ? arc : main;
        }
        return main < 0 ? -1 : nodes.get(main);
    }

    /** The least that a unit of a row's weight costs, with the prices. */
    double pricedCost(int row, double[] relative) {
        double least = Double.POSITIVE_INFINITY;
        for (int arc = lastArc[row]; arc >= 0; arc = earlier.get(arc)) {
            least = Math.min(least, costs[arc] + relative[nodes.get(arc)]);
        }
        return least / rate(row);
    }

    double cost() {
        double cost = 0;
        for (int arc = 0; arc < rows.size(); arc++) {
            cost += flows[arc] * costs[arc];
        }
        return cost;
    }
}
