package org.flagstar.placement.internal.route;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.IntList;

/** A first tour: it takes the shortest legs that close no loop, and then joins the loose ends in the same way. */
final class GreedyTour {
    private final double[] positions;

    /** Each position's two neighbours on its fragment, or -1. */
    private final int[] links;

    /** For an end of a fragment, its other end. */
    private final int[] farEnd;

    private int fragments;

    private GreedyTour(double[] positions) {
        this.positions = positions;
        fragments = positions.length / 2;
        links = new int[positions.length];
        Arrays.fill(links, -1);
        farEnd = IntStream.range(0, fragments).toArray();
    }

    static int[] of(double[] positions, Legs legs) {
        GreedyTour tour = new GreedyTour(positions);
        int[] ends = IntStream.range(0, positions.length / 2).toArray();
        tour.join(ends, legs::neighbours);
        while (tour.fragments > 1) {
            ends = Arrays.stream(ends).filter(tour::isEnd).toArray();
            int[][] neighbours =
                    Legs.neighboursIn(Sites.at(positions).select(ends).xy());
            tour.join(ends, end -> neighbours[end]);
        }
        return tour.from(Arrays.stream(ends).filter(tour::isEnd).findFirst().orElseThrow());
    }

    private boolean isEnd(int position) {
        return links[2 * position + 1] < 0;
    }

    /** The neighbours are by places in the list of ends. */
    private void join(int[] ends, IntFunction<int[]> neighbours) {
        IntList pairs = new IntList();
        for (int end = 0; end < ends.length; end++) {
            for (int other : neighbours.apply(end)) {
                if (end < other) {
                    pairs.add(ends[end]);
                    pairs.add(ends[other]);
                }
            }
        }
        long[] keyed = new long[pairs.size() / 2];
        Arrays.setAll(
                keyed,
                pair -> Legs.keyed(Legs.distance(positions, pairs.get(2 * pair), pairs.get(2 * pair + 1)), pair));
        Arrays.sort(keyed);
        for (long key : keyed) {
            int a = pairs.get(2 * (int) key);
            int b = pairs.get(2 * (int) key + 1);
            if (isEnd(a) && isEnd(b) && farEnd[a] != b) {
                links[2 * a + (links[2 * a] < 0 ? 0 : 1)] = b;
                links[2 * b + (links[2 * b] < 0 ? 0 : 1)] = a;
                int beyondA = farEnd[a];
                int beyondB = farEnd[b];
                farEnd[beyondA] = beyondB;
                farEnd[beyondB] = beyondA;
                fragments--;
            }
        }
    }

    private int[] from(int end) {
        int[] tour = new int[positions.length / 2];
        tour[0] = end;
        for (int at = 1; at < tour.length; at++) {
            int link = 2 * tour[at - 1];
            tour[at] = at > 1 && links[link] == tour[at - 2] ? links[link + 1] : links[link];
        }
        return tour;
    }
}
