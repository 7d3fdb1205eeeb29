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
 * pair of nodes keeps those moves in a heap. A row gets its arcs one by one, the cheapest first, when they are needed. Not
 * thread-safe.
 */
final class FlowNetwork {
    /** The node that takes what finds no room. The sites come before it. */
    final int overflow;

    private final LocationModel model;
    private final CostTable table;
    private final int[] nodeOf;
    private final IntList[] neighbours;
    private final List<List<MoveHeap>> moves = new ArrayList<>();

    /** For each node, the moves to the arcs that its rows do not have yet, each with the number of arcs that its row had. */
    private final MoveHeap[] unlisted;

    // For each row: its latest arc, how many it has, and where its next open column stands in the table's row.
    private final int[] lastArc;
    private final int[] arcCount;
    private final int[] cursor;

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
     */
    FlowNetwork(LocationModel model, int[] columns) {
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
        cursor = new int[table.size()];
        costs = new double[3 * table.size()];
        flows = new double[costs.length];
    }

    /** Sends a row's whole load to the node that is cheapest at some prices, none of which is below a floor. Returns the node. */
    int place(int row, double[] prices, double floor) {
        advance(row);
        boolean mayOverflow = model.rows().mayRefuse() || nextCost(row) == Double.POSITIVE_INFINITY;
        int best = mayOverflow ? addArc(row, overflow, model.rows().penalty() * rate(row)) : addNextArc(row);
        while (nextCost(row) + floor < costs[best] + prices[nodes.get(best)]) {
            int arc = addNextArc(row);
            best = costs[arc] + prices[nodes.get(arc)] < costs[best] + prices[nodes.get(best)] ? arc : best;
        }
        addFlow(best, model.rows().loads()[row]);
        return nodes.get(best);
    }

    private double rate(int row) {
        return table.weights[row] / model.rows().loads()[row];
    }

    /** Moves a row's cursor on to an open column, or to the end of the row. */
    private void advance(int row) {
        int from = cursor[row];
        CostRow near = table.row(row);
        int at = from;
        while ((at < near.length() || at < (near = table.longer(row, near)).length()) && nodeOf[near.sites()[at]] < 0) {
            at++;
        }
        cursor[row] = at;
        work += 20 + at - from;
    }

    private double nextCost(int row) {
        CostRow near = table.row(row);
        return cursor[row] < near.length() ? near.costs()[cursor[row]] * rate(row) : Double.POSITIVE_INFINITY;
    }

    private int addNextArc(int row) {
        int arc = addArc(row, nodeOf[table.row(row).sites()[cursor[row]]], nextCost(row));
        cursor[row]++;
        advance(row);
        return arc;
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
        if (nextCost(row) < Double.POSITIVE_INFINITY) {
            unlisted[nodes.get(arc)].add(nextCost(row) - costs[arc], arc, arcCount[row]);
        }
    }

    /** No move from a node to an arc that is not there yet costs less; infinite if its rows have all their arcs. */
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

    /** Adds the arc that {@link #leastUnlisted} has just spoken of. */
    void extend(int node) {
        int row = rows.get(unlisted[node].from());
        int added = addNextArc(row);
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
    double pricedCost(int row, double[] prices) {
        double least = Double.POSITIVE_INFINITY;
        for (int arc = lastArc[row]; arc >= 0; arc = earlier.get(arc)) {
            least = Math.min(least, costs[arc] + prices[nodes.get(arc)]);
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
