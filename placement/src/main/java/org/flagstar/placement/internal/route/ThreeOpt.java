package org.flagstar.placement.internal.route;

import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Shortens a tour by 2-opt and 3-opt moves, of which Or-opt's are some, and by double-bridge kicks. The stops of a move
 * have Lin and Kernighan's names: it takes out t1-t2, t3-t4 and t5-t6, and puts in t2-t3, t4-t5 and t6-t1.
 */
final class ThreeOpt {
    /** Above the rounding of a sum that has a binding leg in it. */
    private static final double LEAST_GAIN = 1e-11;

    private static final int LONGEST_KICKED_STRETCH = 30;

    /** A move costs as many steps as its stops are apart on the tour, so in a huge tour the farthest are passed over. */
    private static final int DESCENT_REACH = 50_000;

    private static final int KICK_REACH = 1000;
    private static final int STOPS_PER_POLL = 1024;

    private final Circuit tour;
    private final Legs legs;
    private final BooleanSupplier stop;
    private final IntList waiting = new IntList();
    private final boolean[] isWaiting;

    /** The exchanges since the last kick, four stops each. */
    private final IntList journal = new IntList();

    private int reach = DESCENT_REACH;
    private double gained;

    ThreeOpt(Circuit tour, Legs legs, BooleanSupplier stop) {
        this.tour = tour;
        this.legs = legs;
        this.stop = stop;
        isWaiting = new boolean[tour.size()];
    }

    void descend() {
        for (int t1 = 0;
                t1 < tour.size() && tour.size() > 3 && !(t1 % STOPS_PER_POLL == 0 && stop.getAsBoolean());
                t1++) {
            wake(t1);
            settle();
            journal.clear();
        }
    }

    /** Each kick puts three stretches that follow each other in the opposite order, and is undone if the tour ends up longer. */
    void kick(long kicks, Rng rng) {
        int longest = Math.min(LONGEST_KICKED_STRETCH, (tour.size() - 1) / 3);
        reach = KICK_REACH;
        for (long kick = 0; kick < kicks && longest > 0 && !stop.getAsBoolean(); kick++) {
            int[] before = new int[4];
            int[] after = new int[4];
            for (int cut = 0, place = rng.below(tour.size()); cut < 4; cut++, place += 1 + rng.below(longest)) {
                before[cut] = tour.stopAt(place);
                after[cut] = tour.stopAt(place + 1);
            }
            journal.clear();
            gained = 0;
            exchange(before[0], after[0], before[3], after[3]);
            exchange(before[0], before[3], after[2], before[2]);
            exchange(before[3], before[2], after[1], before[1]);
            exchange(before[2], before[1], after[0], after[3]);
            settle();
            while (gained < 0 && journal.size() > 0) {
                int d = journal.removeLast();
                int c = journal.removeLast();
                int b = journal.removeLast();
                tour.exchange(journal.removeLast(), c, b, d);
            }
        }
    }

    private void settle() {
        while (waiting.size() > 0) {
            int t1 = waiting.removeLast();
            isWaiting[t1] = false;
            if (!improve(t1, true)) {
                improve(t1, false);
            }
        }
    }

    private void wake(int stop) {
        if (!isWaiting[stop]) {
            isWaiting[stop] = true;
            waiting.add(stop);
        }
    }

    /** The gap of an open path is everyone's nearest neighbour, and has none of its own. */
    private int neighbour(int stop, int rank) {
        if (stop == legs.gap()) {
            return -1;
        }
        int at = legs.gap() < 0 ? rank : rank - 1;
        int[] near = legs.neighbours(stop);
        return at < 0 ? legs.gap() : at < near.length ? near[at] : -1;
    }

    /** Makes the first move that gains, of those that take out the leg from this stop in this direction. */
    private boolean improve(int t1, boolean forwards) {
        int t2 = tour.next(t1, forwards);
        double out = legs.length(t1, t2);
        for (int rank = 0, t3 = neighbour(t2, 0); t3 >= 0 && legs.length(t2, t3) < out; t3 = neighbour(t2, ++rank)) {
            if (t3 == t1 || t3 == tour.next(t2, forwards) || tour.apart(t1, t3) > reach) {
                continue;
            }
            double gain = out - legs.length(t2, t3);
            int t4 = tour.next(t3, !forwards);
            if (gain + legs.length(t3, t4) - legs.length(t4, t1) > LEAST_GAIN) {
                exchange(t1, t2, t4, t3);
                return true;
            }
            if (turnTwice(t1, t2, t3, gain, forwards) || moveStretches(t1, t2, t3, gain, forwards)) {
                return true;
            }
        }
        return false;
    }

    /** Where t4 comes before t3, the move is one 2-opt after another. */
    private boolean turnTwice(int t1, int t2, int t3, double gainSoFar, boolean forwards) {
        int t4 = tour.next(t3, !forwards);
        double gain = gainSoFar + legs.length(t3, t4);
        for (int rank = 0, t5 = neighbour(t4, 0); t5 >= 0 && legs.length(t4, t5) < gain; t5 = neighbour(t4, ++rank)) {
            int t6 = tour.next(t5, tour.isBetween(t2, t5, t4, forwards) == forwards);
            if (t5 != t1 && t5 != t3 && t6 != t4 && closes(t1, t4, t5, t6, gain) && tour.apart(t1, t5) <= reach) {
                exchange(t1, t2, t4, t3);
                exchange(t1, t4, t6, t5);
                return true;
            }
        }
        return false;
    }

    /** Where t4 comes after t3, the stops from t2 to t3 make a loop, which t5 and t6 must open. */
    private boolean moveStretches(int t1, int t2, int t3, double gainSoFar, boolean forwards) {
        int t4 = tour.next(t3, forwards);
        double gain = gainSoFar + legs.length(t3, t4);
        for (int rank = 0, t5 = neighbour(t4, 0); t5 >= 0 && legs.length(t4, t5) < gain; t5 = neighbour(t4, ++rank)) {
            if (!tour.isBetween(t2, t5, t3, forwards) || tour.apart(t1, t5) > reach) {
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

    private boolean closes(int t1, int t4, int t5, int t6, double gain) {
        return gain - legs.length(t4, t5) + legs.length(t5, t6) - legs.length(t6, t1) > LEAST_GAIN;
    }

    private void exchange(int a, int b, int c, int d) {
        gained += legs.length(a, b) + legs.length(c, d) - legs.length(a, c) - legs.length(b, d);
        tour.exchange(a, b, c, d);
        for (int end : new int[] {a, b, c, d}) {
            journal.add(end);
            wake(end);
        }
    }
}
