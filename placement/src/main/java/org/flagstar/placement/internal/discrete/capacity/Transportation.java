package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.optimise.IndexSet;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * The transportation problem of some open sites: the cheapest assignment within their limits if rows may be split. Its optimum
 * splits at most one row for each site, and its dual gives each site a price for a unit of load.
 *
 * <p>The method is successive shortest paths on the graph of the sites (Tokuyama and Nakano, 1995). A row is only ever at the
 * sites that are cheapest for it with the prices. Every site passes from its minimum load to its capacity on to one sink, so any
 * prices will do to start from, and good ones leave little to do. Not thread-safe.
 */
final class Transportation {
    /** Less than this share of all the load is taken for rounding. */
    private static final double DUST = 1e-11;

    /** With more rows for each site than this, the prices start from those of one row in {@link #THINNING}. */
    private static final int MOST_COLD = 12;

    private static final int THINNING = 4;

    private final LocationModel model;
    private final int[] columns;
    private final FlowNetwork network;
    private final int sink;
    private final double dust;
    private final double[] prices;

    /** What each node passes on to the sink, and what it has beyond that. */
    private final double[] passed;

    private final double[] excess;
    private final boolean isLarge;

    /** False once the loads are known not to fit, or the budget has run out. */
    private boolean isBalanced;

    // Dijkstra's tree. A step to or from the sink has no arcs.
    private final double[] distances;
    private final int[] parents;
    private final int[] fromArcs;
    private final int[] toArcs;
    private final IndexSet reached;
    private final IndexSet settled;
    private final IntList targets = new IntList();

    /** Dijkstra's queue. An entry is a node, and 1 if it stands for the arcs that the node's rows do not have yet. */
    private final MoveHeap queue = new MoveHeap();

    /** No site has a lower price. Prices only rise, so an old value stays true. */
    private double floor;

    /**
     * Solves the problem, as far as the budget goes.
     *
     * @param candidates those that are open, beside the fixed sites
     * @param start a price for each of them and then for each fixed site, or none
     */
    Transportation(LocationModel model, int[] candidates, double[] start, WorkBudget budget) {
        this(model, candidates, start, 1, budget);
    }

    private Transportation(LocationModel model, int[] candidates, double[] start, int stride, WorkBudget budget) {
        this.model = model;
        CostTable table = model.table();
        columns = IntStream.concat(Arrays.stream(candidates), IntStream.range(table.candidates, table.columns))
                .toArray();
        sink = columns.length + 1;
        isLarge = table.size() / stride > (long) MOST_COLD * sink;
        prices = Arrays.copyOf(
                isLarge && start.length == 0
                        ? new Transportation(model, candidates, start, THINNING * stride, budget).prices()
                        : start,
                sink + 1);
        network = new FlowNetwork(model, columns, prices);
        passed = new double[sink];
        excess = new double[sink + 1];
        distances = new double[sink + 1];
        parents = new int[sink + 1];
        fromArcs = new int[sink + 1];
        toArcs = new int[sink + 1];
        reached = new IndexSet(sink + 1);
        settled = new IndexSet(sink + 1);
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        dust = DUST * Arrays.stream(model.rows().loads()).sum();
        placeRows(sample(stride));
        for (int source = 0; source <= sink && isBalanced; source++) {
            while (excess[source] > dust && isBalanced) {
                budget.spend(network.work);
                network.work = 0;
                isBalanced = !budget.isOver() && augment(source);
            }
        }
        budget.spend(network.work);
    }

    /** The loads of a systematic sample of one row in so many. Heavy rows stand for themselves, and the total stays the same. */
    private double[] sample(int stride) {
        double[] loads = model.rows().loads();
        if (stride == 1) {
            return loads;
        }
        double unit = stride * Arrays.stream(loads).average().orElseThrow();
        double[] sampled = new double[loads.length];
        double pending = 0;
        int last = -1;
        for (int row = 0; row < loads.length; row++) {
            pending += loads[row] < unit ? loads[row] : 0;
            last = loads[row] > 0 ? row : last;
            if (loads[row] >= unit) {
                sampled[row] = loads[row];
            } else if (pending >= unit) {
                sampled[row] = unit;
                pending -= unit;
            }
        }
        if (last >= 0) {
            sampled[last] += pending;
        }
        return sampled;
    }

    private void placeRows(double[] loads) {
        Arrays.setAll(
                prices,
                node -> node < sink && Double.isInfinite(most(node)) ? Math.min(0, prices[node]) : prices[node]);
        floor = Arrays.stream(prices, 0, columns.length).min().orElse(0);
        for (int row = 0; row < loads.length; row++) {
            if (loads[row] > 0) {
                excess[network.place(row, loads[row], floor)] += loads[row];
            }
        }
        double placed = Arrays.stream(excess, 0, columns.length).sum();
        isBalanced = IntStream.range(0, sink).mapToDouble(this::least).sum() <= placed + excess[network.overflow] + dust
                && (model.rows().mayRefuse()
                        || placed
                                <= IntStream.range(0, columns.length)
                                        .mapToDouble(this::most)
                                        .sum());
        for (int node = 0; node < sink; node++) {
            passed[node] = prices[node] > 0
                    ? most(node)
                    : prices[node] < 0 ? least(node) : Math.max(least(node), Math.min(most(node), excess[node]));
            excess[node] -= passed[node];
            excess[sink] -= excess[node];
        }
    }

    private double least(int node) {
        return node < columns.length ? model.sites().minLoads()[columns[node]] : 0;
    }

    private double most(int node) {
        return node < columns.length ? model.sites().capacities()[columns[node]] : Double.POSITIVE_INFINITY;
    }

    /** Sends load along shortest paths to nodes that lack some. Says whether there was such a path. */
    private boolean augment(int source) {
        // Where sites have many rows, all that have too much set out together. Their prices then rise no more than they
        // must, and few
        // rows have to look for new arcs.
        for (int node = isLarge ? 0 : source; node <= (isLarge ? sink : source); node++) {
            if (excess[node] > dust) {
                reach(node, 0, -1, -1, -1);
            }
        }
        long lacking = isLarge ? Arrays.stream(excess).filter(this::lacks).count() : 1;
        // One tree then serves several paths, which is what makes it worth growing from so many sources.
        long wanted = 1 + Math.min(reached.size(), lacking) / 3;
        targets.clear();
        double last = 0;
        while (targets.size() < wanted && !queue.isEmpty()) {
            int node = queue.from();
            boolean isUnlisted = queue.to() == 1;
            queue.drop();
            network.work += 10;
            if (isUnlisted) {
                network.extend(node, floor);
                relaxFrom(node, last);
            } else if (!settled.has(node)) {
                settled.add(node);
                last = distances[node];
                if (lacks(excess[node])) {
                    targets.add(node);
                }
                relaxFrom(node, last);
            }
        }
        queue.clear();
        for (int at = 0; at < targets.size(); at++) {
            send(targets.get(at));
        }
        // Raising the prices by what each node was short of the target keeps every reduced cost from 0 up.
        for (int node : settled.toArray()) {
            prices[node] += last - distances[node];
            settled.remove(node);
        }
        if (reached.size() > columns.length / 4) {
            floor = Arrays.stream(prices, 0, columns.length).min().orElse(0);
        }
        for (int node : reached.toArray()) {
            distances[node] = Double.POSITIVE_INFINITY;
            reached.remove(node);
        }
        return targets.size() > 0;
    }

    private boolean lacks(double own) {
        return own < -dust / (sink + 1);
    }

    /** Rounding must not lead to a distance below that of the node that was settled last. */
    private void relaxFrom(int node, double last) {
        double base = distances[node] - prices[node];
        if (node == sink) {
            for (int next = 0; next < sink; next++) {
                if (passed[next] > least(next)) {
                    reach(next, Math.max(last, base + prices[next]), node, -1, -1);
                }
            }
            network.work += 3L * sink;
            return;
        }
        if (passed[node] < most(node)) {
            reach(sink, Math.max(last, base + prices[sink]), node, -1, -1);
        }
        IntList neighbours = network.neighbours(node);
        for (int at = 0; at < neighbours.size(); at++) {
            int next = neighbours.get(at);
            MoveHeap heap = settled.has(next) ? null : network.moves(node, at);
            if (heap != null) {
                reach(next, Math.max(last, base + heap.cost() + prices[next]), node, heap.from(), heap.to());
            }
        }
        double unlisted = network.leastUnlisted(node);
        if (unlisted < Double.POSITIVE_INFINITY) {
            queue.add(base + unlisted, node, 1);
        }
        network.work += 8L * neighbours.size();
    }

    private void reach(int node, double distance, int parent, int fromArc, int toArc) {
        if (distance < distances[node] && !settled.has(node)) {
            if (!reached.has(node)) {
                reached.add(node);
            }
            queue.add(distance, node, 0);
            distances[node] = distance;
            parents[node] = parent;
            fromArcs[node] = fromArc;
            toArcs[node] = toArc;
        }
    }

    private void send(int target) {
        int source = target;
        while (parents[source] >= 0) {
            source = parents[source];
        }
        double amount = Math.min(excess[source], -excess[target]);
        for (int node = target; node != source; node = parents[node]) {
            // A row that is handed on through a site goes straight to the next, however little of it that site has.
            while (parents[node] != source && fromArcs[node] >= 0 && fromArcs[node] == toArcs[parents[node]]) {
                fromArcs[node] = fromArcs[parents[node]];
                parents[node] = parents[parents[node]];
            }
            amount = Math.min(amount, room(node));
        }
        for (int node = target; node != source && amount > 0; node = parents[node]) {
            if (fromArcs[node] >= 0) {
                network.addFlow(fromArcs[node], -amount);
                network.addFlow(toArcs[node], amount);
            } else if (node == sink) {
                passed[parents[node]] = amount == room(node) ? most(parents[node]) : passed[parents[node]] + amount;
            } else {
                passed[node] = amount == room(node) ? least(node) : passed[node] - amount;
            }
        }
        excess[source] -= amount;
        excess[target] += amount;
    }

    /** How much the step of Dijkstra's tree that leads to a node can carry. */
    private double room(int node) {
        return fromArcs[node] >= 0
                ? network.flow(fromArcs[node])
                : node == sink ? most(parents[node]) - passed[parents[node]] : passed[node] - least(node);
    }

    /** Of the split rows that have a load; infinite if they do not fit, or the budget ran out. */
    double cost() {
        double cost = network.cost();
        for (int column : columns) {
            cost += model.sites().openingCosts()[column];
        }
        return isBalanced ? cost : Double.POSITIVE_INFINITY;
    }

    /** As the constructor takes them: positive at a site that is full, and negative at one that is at its minimum load. */
    double[] prices() {
        double[] own = new double[columns.length];
        Arrays.setAll(own, node -> isBalanced ? prices[node] - prices[sink] : 0);
        return own;
    }

    /** The dual value of each row, for a unit of its weight; NaN for one without a load. */
    double[] rowPrices() {
        double[] relative = Arrays.copyOf(prices(), sink);
        double[] own = new double[model.table().size()];
        Arrays.setAll(own, row -> model.rows().loads()[row] > 0 ? network.pricedCost(row, relative) : Double.NaN);
        return own;
    }

    /** The column that has most of each row; -1 for one that mostly overflows or has no load. */
    int[] rounded() {
        return IntStream.range(0, model.table().size())
                .map(network::mainNode)
                .map(node -> node < 0 || node == network.overflow ? -1 : columns[node])
                .toArray();
    }
}
