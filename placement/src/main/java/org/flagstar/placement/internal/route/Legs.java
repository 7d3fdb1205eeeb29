package org.flagstar.placement.internal.route;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * The legs that a route may take among distinct positions of the unit square. An open path is a tour with one more stop, the
 * gap, which is no distance from any position.
 */
final class Legs {
    private static final int NEAREST = 6;

    /** A leg so short that no move takes it out. */
    private static final double BINDING = -1000;

    private final double[] positions;
    private final int gap;
    private final int start;
    private final int[][] neighbours;

    /** Takes the position at which an open path must begin, or -1. */
    Legs(double[] positions, boolean isOpen, int start) {
        this.positions = positions;
        this.gap = isOpen ? positions.length / 2 : -1;
        this.start = start;
        neighbours = neighboursIn(positions);
    }

    /** For each position, the nearest first: its few nearest, and its Delaunay neighbours, which join clusters. */
    static int[][] neighboursIn(double[] positions) {
        int count = positions.length / 2;
        Triangulation mesh = new Triangulation(count, 2);
        if (!mesh.build(positions)) {
            throw new IllegalStateException("two stops share a spot");
        }
        int[][] adjacent = new int[count][];
        IntList found = new IntList();
        for (int position = 0; position < count; position++) {
            found.clear();
            int edge = mesh.spoke(position);
            do {
                if (!mesh.isGhost(mesh.target(edge))) {
                    found.add(mesh.target(edge));
                }
                edge = mesh.nextSpoke(edge);
            } while (edge != mesh.spoke(position));
            adjacent[position] = nearestFirst(positions, position, found.toArray());
        }
        int[][] neighbours = new int[count][];
        int[] seenFrom = new int[count];
        Arrays.fill(seenFrom, -1);
        for (int position = 0; position < count; position++) {
            found.clear();
            seenFrom[position] = position;
            for (int other : adjacent[position]) {
                seenFrom[other] = position;
            }
            for (int other : adjacent[position]) {
                // The nearest few are neighbours, or near neighbours of those.
                for (int i = 0; i < Math.min(NEAREST, adjacent[other].length); i++) {
                    int further = adjacent[other][i];
                    if (seenFrom[further] != position) {
                        seenFrom[further] = position;
                        found.add(further);
                    }
                }
            }
            int[] further = nearestFirst(positions, position, found.toArray());
            int[] all = Arrays.copyOf(
                    adjacent[position], adjacent[position].length + Math.min(NEAREST / 2, further.length));
            System.arraycopy(further, 0, all, adjacent[position].length, all.length - adjacent[position].length);
            neighbours[position] = nearestFirst(positions, position, all);
        }
        return neighbours;
    }

    private static int[] nearestFirst(double[] positions, int position, int[] others) {
        long[] keyed = new long[others.length];
        for (int i = 0; i < keyed.length; i++) {
            keyed[i] = keyed(distance(positions, position, others[i]), others[i]);
        }
        Arrays.sort(keyed);
        Arrays.setAll(others, i -> (int) keyed[i]);
        return others;
    }

    /** Sorts by the length, and has the index in its low half. */
    static long keyed(double length, int index) {
        return (long) Float.floatToIntBits((float) length) << Integer.SIZE | index;
    }

    static double distance(double[] xy, int from, int to) {
        double dx = xy[2 * from] - xy[2 * to];
        double dy = xy[2 * from + 1] - xy[2 * to + 1];
        return Math.sqrt(dx * dx + dy * dy);
    }

    double length(int from, int to) {
        if (from == gap || to == gap) {
            return from == start || to == start ? BINDING : 0;
        }
        return distance(positions, from, to);
    }

    /** The stop that ends and begins an open path, or -1. */
    int gap() {
        return gap;
    }

    /** Of a position, and without the gap. */
    int[] neighbours(int position) {
        return neighbours[position];
    }

    /** A tour of the positions, with any gap before the start or else in the longest leg. */
    int[] circuitOf(int[] tour) {
        if (gap < 0) {
            return tour;
        }
        int first = 0;
        double longest = 0;
        for (int at = 0; at < tour.length; at++) {
            double leg = tour[at] == start
                    ? Double.POSITIVE_INFINITY
                    : distance(positions, tour[at], tour[Math.floorMod(at - 1, tour.length)]);
            if (leg > longest) {
                longest = leg;
                first = at;
            }
        }
        int[] stops = new int[tour.length + 1];
        for (int at = 0; at < tour.length; at++) {
            stops[at] = tour[(first + at) % tour.length];
        }
        stops[tour.length] = gap;
        return stops;
    }
}
