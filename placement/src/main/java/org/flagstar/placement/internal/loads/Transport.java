package org.flagstar.placement.internal.loads;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The least cost if rows may be split, by successive shortest paths on the graph of the sites (Tokuyama and Nakano, 1995). Each
 * site has a price, and a row is only ever at the sites that are cheapest for it. The room that stays empty is one more row, which
 * costs nothing anywhere, so any prices will do to start from. Not thread-safe.
 */
final class Transport {
    private static final int FIRST_WIDTH = 5;
    private static final int THINNING = 6;
    private static final int LEAST_THINNED_PER_SITE = 100;
    /** As a share of the whole size. */
    private static final double DUST = 1e-14;

    private final LoadTable table;
    private final Shortlist arcs;
    private final int overflow;
    private final double dust;
    private final double[] prices;
    private final double[] flows;
    private final double[] excess;
    private final double[] empty;
    private final int[] pinned;
    private final @Nullable MoveHeap[][] moves;
    private final IntList[] neighbours;
    private long work;

    // The tree of shortest paths. An arc of -1 moves empty room.
    private final double[] distances;
    private final int[] parents;
    private final int[] fromArcs;
    private final int[] toArcs;
    private final IntList open = new IntList();
    private final IntList settled = new IntList();
    private final boolean[] isSettled;

    /** From the prices of a thinned table, if it is large. */
    static Transport solve(LoadTable table) {
        return solve(
                table,
                table.rows() > (long) LEAST_THINNED_PER_SITE * table.sites()
                        ? solve(table.thinned(THINNING)).prices()
                        : new double[table.sites()]);
    }

    /** It looks at more sites for each row until no other would be cheaper. */
    static Transport solve(LoadTable table, double[] start) {
        double[] prices = start;
        long work = 0;
        for (int width = FIRST_WIDTH; ; width *= 2) {
            Transport tried = new Transport(table, prices, width);
            tried.balance();
            tried.work += work;
            if (width >= table.sites() || tried.isLeast()) {
                return tried;
            }
            work = tried.work;
            prices = tried.overflows() ? prices : tried.prices();
        }
    }

    private Transport(LoadTable table, double[] start, int width) {
        this.table = table;
        overflow = table.sites();
        double least = Arrays.stream(start).min().orElseThrow();
        prices = new double[overflow + 1];
        Arrays.setAll(prices, site -> site < overflow ? start[site] - least : 0);
        arcs = new Shortlist(table, prices, width);
        flows = new double[arcs.count()];
        excess = new double[overflow + 1];
        empty = new double[overflow + 1];
        pinned = new int[table.rows()];
        moves = new MoveHeap[overflow + 1][overflow + 1];
        neighbours = new IntList[overflow + 1];
        distances = new double[overflow + 1];
        parents = new int[overflow + 1];
        fromArcs = new int[overflow + 1];
        toArcs = new int[overflow + 1];
        isSettled = new boolean[overflow + 1];
        Arrays.fill(pinned, -1);
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        Arrays.setAll(neighbours, site -> new IntList());
        double total = Arrays.stream(table.limits().sizes()).sum();
        dust = DUST * total;
        Arrays.setAll(excess, site -> site < overflow ? -table.limits().room()[site] : -total);
        for (int row = 0; row < table.rows(); row++) {
            addFlow(arcs.first[row], table.limits().sizes()[row]);
            excess[arcs.sites[arcs.first[row]]] += table.limits().sizes()[row];
        }
        spreadEmptyRoom();
        work = (long) table.rows() * table.sites() + 6L * arcs.count() + (long) overflow * overflow;
    }

    private void spreadEmptyRoom() {
        double left = Arrays.stream(table.limits().room()).sum();
        for (int site = overflow; site >= 0; site--) {
            empty[site] = prices[site] == 0 ? Math.max(0, Math.min(left, -excess[site])) : 0;
            excess[site] += empty[site];
            left -= empty[site];
        }
        empty[overflow] += left;
        excess[overflow] += left;
    }

    private void addFlow(int arc, double amount) {
        if (flows[arc] == 0) {
            int site = arcs.sites[arc];
            for (int other = arcs.first[arcs.rows[arc]]; other < arcs.first[arcs.rows[arc] + 1]; other++) {
                if (other != arc) {
                    movesBetween(site, arcs.sites[other]).add(arcs.costs[other] - arcs.costs[arc], arc, other);
                }
            }
        }
        flows[arc] += amount;
    }

    private MoveHeap movesBetween(int from, int to) {
        MoveHeap heap = moves[from][to];
        if (heap == null) {
            heap = new MoveHeap();
            moves[from][to] = heap;
            neighbours[from].add(to);
        }
        return heap;
    }

    private void balance() {
        for (int source = 0; source <= overflow; source++) {
            while (excess[source] > dust) {
                int sink = nearestLack(source);
                if (sink < 0) {
                    excess[source] = 0;
                } else {
                    send(source, sink);
                }
            }
        }
    }

    /** Dijkstra's search, which then raises the prices so that its paths cost nothing. Returns -1 if only dust is lacking. */
    private int nearestLack(int source) {
        reach(source, 0, -1, -1, -1);
        int sink = -1;
        double last = 0;
        boolean hasMovedEmptyRoom = false;
        while (open.size() > 0) {
            int site = takeNearest();
            last = distances[site];
            if (excess[site] < -dust / (overflow + 1)) {
                sink = site;
                break;
            }
            double base = last - prices[site];
            for (int at = 0; at < neighbours[site].size(); at++) {
                int next = neighbours[site].get(at);
                MoveHeap heap = movesBetween(site, next);
                if (!isSettled[next] && heap.hasMove(flows)) {
                    reach(next, Math.max(last, base + heap.cost() + prices[next]), site, heap.from(), heap.to());
                }
            }
            for (int next = 0; next <= overflow && empty[site] > 0 && !hasMovedEmptyRoom; next++) {
                reach(next, Math.max(last, base + prices[next]), site, -1, -1);
            }
            hasMovedEmptyRoom |= empty[site] > 0;
            work += 3L * neighbours[site].size() + open.size();
        }
        while (settled.size() > 0) {
            int site = settled.removeLast();
            prices[site] += last - distances[site];
            distances[site] = Double.POSITIVE_INFINITY;
            isSettled[site] = false;
        }
        while (open.size() > 0) {
            distances[open.removeLast()] = Double.POSITIVE_INFINITY;
        }
        return sink;
    }

    private void reach(int site, double distance, int parent, int fromArc, int toArc) {
        if (distance < distances[site]) {
            if (distances[site] == Double.POSITIVE_INFINITY) {
                open.add(site);
            }
            distances[site] = distance;
            parents[site] = parent;
            fromArcs[site] = fromArc;
            toArcs[site] = toArc;
        }
    }

    private int takeNearest() {
        int best = 0;
        for (int at = 1; at < open.size(); at++) {
            best = distances[open.get(at)] < distances[open.get(best)] ? at : best;
        }
        int site = open.get(best);
        open.set(best, open.get(open.size() - 1));
        open.removeLast();
        settled.add(site);
        isSettled[site] = true;
        return site;
    }

    private void send(int source, int sink) {
        double amount = Math.min(excess[source], -excess[sink]);
        for (int site = sink; site != source; site = parents[site]) {
            // A row that is handed on through a site goes straight to the next, however little of it that site has.
            while (parents[site] != source && fromArcs[site] >= 0 && fromArcs[site] == toArcs[parents[site]]) {
                fromArcs[site] = fromArcs[parents[site]];
                parents[site] = parents[parents[site]];
            }
            amount = Math.min(amount, fromArcs[site] < 0 ? empty[parents[site]] : flows[fromArcs[site]]);
        }
        for (int site = sink; site != source; site = parents[site]) {
            if (fromArcs[site] < 0) {
                empty[parents[site]] -= amount;
                empty[site] += amount;
            } else {
                flows[fromArcs[site]] -= amount;
                addFlow(toArcs[site], amount);
            }
            work += 40;
        }
        excess[source] -= amount;
        excess[sink] += amount;
    }

    private boolean isLeast() {
        double[] all = new double[overflow];
        work += (long) table.rows() * overflow;
        for (int row = 0; row < table.rows(); row++) {
            int arc = mainArc(row, arcs.first[row + 1]);
            double limit = arcs.costs[arc] + prices[arcs.sites[arc]] - 1e-12 * table.penalty();
            table.fillUnitCosts(row, all);
            for (int site = 0; site < overflow; site++) {
                if (all[site] + prices[site] < limit) {
                    return false;
                }
            }
        }
        return true;
    }

    private int mainArc(int row, int end) {
        int main = arcs.first[row];
        for (int arc = main + 1; arc < end; arc++) {
            main = flows[arc] > flows[main] ? arc : main;
        }
        return main;
    }

    /** Whether some row that could reach a site finds no room. */
    boolean overflows() {
        return IntStream.range(0, table.rows())
                .anyMatch(row ->
                        arcs.first[row + 1] - arcs.first[row] > 1 && flows[arcs.first[row + 1] - 1] > 1000 * dust);
    }

    /** From 0 up. Where rows overflow, they say nothing of the distances, and are all 0. */
    double[] prices() {
        double least = Arrays.stream(prices, 0, overflow).min().orElseThrow();
        return overflows()
                ? new double[overflow]
                : Arrays.stream(prices, 0, overflow).map(price -> price - least).toArray();
    }

    double cost() {
        double cost = 0;
        for (int arc = 0; arc < flows.length; arc++) {
            cost += flows[arc] * arcs.costs[arc];
        }
        return cost;
    }

    long work() {
        return work;
    }

    /** Each row's main site; -1 if it can reach none. */
    int[] rounded() {
        return IntStream.range(0, table.rows())
                .map(row -> pinned[row] >= 0 ? pinned[row] : arcs.sites[mainArc(row, arcs.first[row + 1] - 1)])
                .map(site -> site == overflow ? -1 : site)
                .toArray();
    }

    /** Gives each split row of over some size wholly to one site, the largest first, and lets the small rows make room for it. */
    void pinLargerThan(double size) {
        double[] sizes = table.limits().sizes();
        double[] left = table.limits().room().clone();
        List<Integer> large = IntStream.range(0, table.rows())
                .filter(row -> sizes[row] > size)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> -sizes[row]))
                .toList();
        for (int at = 0; at < large.size(); at++) {
            int row = large.get(at);
            int end = arcs.first[row + 1];
            int chosen = -1;
            for (int arc = arcs.first[row]; arc < end - 1; arc++) {
                chosen = left[arcs.sites[arc]] >= sizes[row] && (chosen < 0 || flows[arc] > flows[chosen])
                        ? arc
                        : chosen;
            }
            if (chosen >= 0) {
                for (int arc = arcs.first[row]; arc < end; arc++) {
                    excess[arcs.sites[arc]] -= flows[arc];
                    flows[arc] = 0;
                }
                pinned[row] = arcs.sites[chosen];
                left[pinned[row]] -= sizes[row];
                excess[pinned[row]] += sizes[row];
                balance();
            }
        }
    }
}
