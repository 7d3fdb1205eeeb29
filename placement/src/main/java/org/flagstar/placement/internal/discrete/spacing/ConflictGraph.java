package org.flagstar.placement.internal.discrete.spacing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * The graph whose edges join the candidates that may not be open together. Sites that keep a spacing are an independent
 * set of it. A candidate's neighbours are listed only on demand, as all the edges may not fit in memory. Any thread may
 * ask for neighbours, but only one may search.
 */
public final class ConflictGraph {
    /** The most neighbours that are remembered in all. More saves queries on large graphs, and takes memory. */
    public static final long MAX_REMEMBERED = 8_000_000;

    /** A query takes about so much work for each neighbour that it finds. */
    private static final int WORK_PER_FOUND = 10;

    /**
     * How often {@link #enlarged} gives up two members for one. More escapes sooner, and strays farther from the best.
     */
    private static final double SHRINK_CHANCE = 1e-3;

    /** Above this many vertices, no proof is tried. It would not end, and could overflow the stack. */
    private static final int MAX_PROVEN_SIZE = 3000;

    private final IntFunction<int[]> source;
    private final int[] @Nullable [] lists;
    private long remembered;
    private long work;

    public ConflictGraph(int size, IntFunction<int[]> source) {
        this.source = source;
        lists = new int[size][];
    }

    /** The first of some vertices that has a neighbour among them; empty if they are independent. */
    public OptionalInt firstInConflict(int[] vertices) {
        BitSet members = setOf(vertices);
        return Arrays.stream(vertices)
                .filter(vertex -> Arrays.stream(neighbours(vertex)).anyMatch(members::get))
                .findFirst();
    }

    /** The caller must not change the array. */
    public synchronized int[] neighbours(int vertex) {
        int[] list = lists[vertex];
        if (list == null) {
            list = source.apply(vertex);
            work += (long) WORK_PER_FOUND * list.length;
            if (remembered < MAX_REMEMBERED) {
                lists[vertex] = list;
                remembered += list.length;
            }
        }
        work += list.length + 1;
        return list;
    }

    public BitSet neighbourSet(int vertex) {
        return setOf(neighbours(vertex));
    }

    public static BitSet setOf(int[] vertices) {
        BitSet set = new BitSet();
        Arrays.stream(vertices).forEach(set::set);
        return set;
    }

    /** A maximal independent set, which takes the preferred vertices in their order, and then all others in theirs. */
    public BitSet maximalSet(int[] preferred) {
        BitSet members = new BitSet();
        BitSet blocked = new BitSet();
        IntStream.concat(Arrays.stream(preferred), IntStream.range(0, lists.length))
                .forEach(vertex -> {
                    if (!blocked.get(vertex)) {
                        members.set(vertex);
                        Arrays.stream(neighbours(vertex)).forEach(blocked::set);
                    }
                });
        return members;
    }

    /**
     * Grows a maximal independent set towards a wanted size, and returns the largest that it meets. A random vertex
     * takes the place of its one neighbour in the set, and any vertex that this frees is added (after Andrade, Resende
     * and Werneck, 2012).
     */
    public BitSet enlarged(BitSet start, int wanted, Rng rng, WorkBudget budget) {
        BitSet members = new BitSet();
        int[] blockers = new int[lists.length];
        int size = start.stream().map(vertex -> flip(vertex, members, blockers)).sum();
        BitSet best = start;
        for (int most = size; most < Math.min(wanted, lists.length) && !budget.isOver(); ) {
            long before = work++;
            int entering = rng.nextInt(lists.length);
            if (!members.get(entering)
                    && (blockers[entering] == 1 || (blockers[entering] == 2 && rng.chance(SHRINK_CHANCE)))) {
                int[] leaving =
                        Arrays.stream(neighbours(entering)).filter(members::get).toArray();
                size += flip(entering, members, blockers);
                for (int vertex : leaving) {
                    size += flip(vertex, members, blockers);
                    for (int freed : neighbours(vertex)) {
                        size += blockers[freed] == 0 && !members.get(freed) ? flip(freed, members, blockers) : 0;
                    }
                }
                if (size > most) {
                    most = size;
                    best = (BitSet) members.clone();
                }
            }
            budget.spend(work - before + 2);
        }
        return best;
    }

    /** Adds a vertex to a set or takes it out, and returns the change in the set's size. */
    private int flip(int vertex, BitSet members, int[] blockers) {
        members.flip(vertex);
        int change = members.get(vertex) ? 1 : -1;
        for (int other : neighbours(vertex)) {
            blockers[other] += change;
        }
        return change;
    }

    /**
     * Whether it proves, within the budget, that no {@code wanted} of some vertices are independent. A clique holds at
     * most one of them, so it branches only on the vertices that {@code wanted - 1} greedy cliques leave uncovered
     * (after Tomita and Seki, 2003).
     */
    public boolean cannotHold(BitSet vertices, int wanted, WorkBudget budget) {
        int size = vertices.cardinality();
        if (size < wanted || wanted == 0 || size > MAX_PROVEN_SIZE || budget.isOver()) {
            return size < wanted;
        }
        long before = work;
        BitSet uncovered = (BitSet) vertices.clone();
        for (int cliques = 1; cliques < wanted; cliques++) {
            BitSet common = (BitSet) uncovered.clone();
            for (int vertex = common.nextSetBit(0); vertex >= 0; vertex = common.nextSetBit(vertex)) {
                uncovered.clear(vertex);
                common.and(neighbourSet(vertex));
            }
        }
        budget.spend(work - before + size);
        BitSet left = (BitSet) vertices.clone();
        return uncovered.stream().allMatch(vertex -> {
            left.clear(vertex);
            BitSet compatible = (BitSet) left.clone();
            compatible.andNot(neighbourSet(vertex));
            return cannotHold(compatible, wanted - 1, budget);
        });
    }
}
