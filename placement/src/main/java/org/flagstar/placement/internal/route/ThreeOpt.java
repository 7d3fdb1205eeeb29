package org.flagstar.placement.internal.route;

import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Iterated local search on a tour: 2-opt and 3-opt moves from neighbour lists, and double-bridge kicks. Only stops
 * whose edges have changed are searched again. The notation is Lin and Kernighan's (1973): a move removes t1–t2, t3–t4
 * and t5–t6, and adds t2–t3, t4–t5 and t6–t1.
 */
final class ThreeOpt {
    /** A move must gain more than this, so that rounding cannot make the search cycle. */
    static final double MIN_GAIN = 1e-11;

    /** The most stops in a segment of a kick. More disturbs the tour more, and takes longer to repair. */
    private static final int MAX_KICK_SEGMENT = 30;

    // A move takes time in proportion to how far apart its stops are on the tour, so those beyond these spans are
    // skipped, in the first descent and after a kick. More finds more moves in a huge tour, and is slower.
    private static final int DESCENT_SPAN = 50_000;
    private static final int KICK_SPAN = 1000;

    /**
     * The first descent checks for cancellation once in this many stops. Less responds sooner, but checks more often.
     */
    private static final int STOPS_PER_POLL = 1024;

    private final ArrayTour tour;
    private final NeighbourGraph graph;
    private final BooleanSupplier isCancelled;
    private final IntList active = new IntList();
    private final boolean[] isActive;

    /** The 2-opt moves since the last kick, four stops each, for undoing it. */
    private final IntList journal = new IntList();

    private int maxSpan = DESCENT_SPAN;
    private double gained;

    ThreeOpt(ArrayTour tour, NeighbourGraph graph, BooleanSupplier isCancelled) {
        this.tour = tour;
        this.graph = graph;
        this.isCancelled = isCancelled;
        isActive = new boolean[tour.size()];
    }

    void descend() {
        for (int t1 = 0;
                t1 < tour.size() && tour.size() > 3 && !(t1 % STOPS_PER_POLL == 0 && isCancelled.getAsBoolean());
                t1++) {
            activate(t1);
            improveActive();
            journal.clear();
        }
    }

    /**
     * Each kick is a double bridge, which turns three consecutive segments B C D into D C B without reversing any of
     * them, followed by a descent. It is undone if the tour is then longer.
     */
    void kick(long kicks, Rng rng) {
        int longest = Math.min(MAX_KICK_SEGMENT, (tour.size() - 1) / 3);
        maxSpan = KICK_SPAN;
        for (long kick = 0; kick < kicks && longest > 0 && !isCancelled.getAsBoolean(); kick++) {
            int[] before = new int[4];
            int[] after = new int[4];
            for (int cut = 0, index = rng.nextInt(tour.size()); cut < 4; cut++, index += 1 + rng.nextInt(longest)) {
                before[cut] = tour.stopAt(index);
                after[cut] = tour.stopAt(index + 1);
            }
            journal.clear();
            gained = 0;
            // Reverses all three segments together, and then each one back.
            exchange(before[0], after[0], before[3], after[3]);
            exchange(before[0], before[3], after[2], before[2]);
            exchange(before[3], before[2], after[1], before[1]);
            exchange(before[2], before[1], after[0], after[3]);
            improveActive();
            while (gained < 0 && journal.size() > 0) {
                int d = journal.removeLast();
                int c = journal.removeLast();
                int b = journal.removeLast();
                tour.exchange(journal.removeLast(), c, b, d);
            }
        }
    }

    private void improveActive() {
        while (active.size() > 0) {
            int t1 = active.removeLast();
            isActive[t1] = false;
            if (!improve(t1, true)) {
                improve(t1, false);
            }
        }
    }

    private void activate(int stop) {
        if (!isActive[stop]) {
            isActive[stop] = true;
            active.add(stop);
        }
    }

    /** The neighbour of a stop with this rank, or −1. The dummy is every stop's nearest, and has none of its own. */
    private int neighbour(int stop, int rank) {
        if (stop == graph.dummy()) {
            return -1;
        }
        int[] near = graph.neighbours(stop);
        return rank == 0 ? graph.dummy() : rank <= near.length ? near[rank - 1] : -1;
    }

    /** Makes the first improving move that removes the edge from t1 in this direction, and returns whether it did. */
    private boolean improve(int t1, boolean forwards) {
        int t2 = tour.next(t1, forwards);
        double out = graph.length(t1, t2);
        for (int rank = 0, t3 = neighbour(t2, 0); t3 >= 0 && graph.length(t2, t3) < out; t3 = neighbour(t2, ++rank)) {
            if (t3 == t1 || t3 == tour.next(t2, forwards) || tour.apart(t1, t3) > maxSpan) {
                continue;
            }
            double gain = out - graph.length(t2, t3);
            int t4 = tour.next(t3, !forwards);
            if (gain + graph.length(t3, t4) - graph.length(t4, t1) > MIN_GAIN) {
                exchange(t1, t2, t4, t3);
                return true;
            }
            if (tryDoubleReversal(t1, t2, t3, gain, forwards) || trySegmentMove(t1, t2, t3, gain, forwards)) {
                return true;
            }
        }
        return false;
    }

    /** Tries the 3-opt moves in which t4 precedes t3. Each is two 2-opt moves in sequence. */
    private boolean tryDoubleReversal(int t1, int t2, int t3, double gainSoFar, boolean forwards) {
        int t4 = tour.next(t3, !forwards);
        double gain = gainSoFar + graph.length(t3, t4);
        for (int rank = 0, t5 = neighbour(t4, 0); t5 >= 0 && graph.length(t4, t5) < gain; t5 = neighbour(t4, ++rank)) {
            int t6 = tour.next(t5, tour.isBetween(t2, t5, t4, forwards) == forwards);
            if (t5 != t1 && t5 != t3 && t6 != t4 && closes(t1, t4, t5, t6, gain) && tour.apart(t1, t5) <= maxSpan) {
                exchange(t1, t2, t4, t3);
                exchange(t1, t4, t6, t5);
                return true;
            }
        }
        return false;
    }

    /**
     * Tries the 3-opt moves in which t4 follows t3. The stops from t2 to t3 then form a cycle, which t5–t6 must open.
     */
    private boolean trySegmentMove(int t1, int t2, int t3, double gainSoFar, boolean forwards) {
        int t4 = tour.next(t3, forwards);
        double gain = gainSoFar + graph.length(t3, t4);
        for (int rank = 0, t5 = neighbour(t4, 0); t5 >= 0 && graph.length(t4, t5) < gain; t5 = neighbour(t4, ++rank)) {
            if (!tour.isBetween(t2, t5, t3, forwards) || tour.apart(t1, t5) > maxSpan) {
                continue;
            }
            int t6 = tour.next(t5, forwards);
            if (t5 != t3 && closes(t1, t4, t5, t6, gain)) {
                exchange(t1, t2, t3, t4);
                exchange(t1, t3, t6, t5);
                exchange(t3, t5, t2, t4);
                return true;
            }
            t6 = tour.next(t5, !forwards);
            if (t5 != t2 && closes(t1, t4, t5, t6, gain)) {
                exchange(t1, t2, t6, t5);
                exchange(t2, t5, t3, t4);
                return true;
            }
        }
        return false;
    }

    /** Whether completing the move with t5 and t6 shortens the tour. */
    private boolean closes(int t1, int t4, int t5, int t6, double gain) {
        return gain - graph.length(t4, t5) + graph.length(t5, t6) - graph.length(t6, t1) > MIN_GAIN;
    }

    private void exchange(int a, int b, int c, int d) {
        gained += graph.length(a, b) + graph.length(c, d) - graph.length(a, c) - graph.length(b, d);
        tour.exchange(a, b, c, d);
        for (int end : new int[] {a, b, c, d}) {
            journal.add(end);
            activate(end);
        }
    }
}
