package org.flagstar.placement.internal.route;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Angle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Removes the crossings from a tour. The local search leaves a few, because it tries only edges to near neighbours.
 * Each is undone by the 2-opt move on its two edges, which shortens the tour, so the work comes to an end.
 */
record Uncrosser(ArrayTour tour, NeighbourGraph graph, double[] positions) {
    void removeCrossings(BooleanSupplier isCancelled) {
        boolean hasChanged = true;
        while (hasChanged && !isCancelled.getAsBoolean()) {
            hasChanged = removeSome();
        }
    }

    /** Undoes the crossings among the present edges, and returns whether there were any. New edges may cross again. */
    private boolean removeSome() {
        int[] stops = IntStream.rangeClosed(0, tour.size()).map(tour::stopAt).toArray();
        int[] edges = IntStream.range(0, tour.size())
                .filter(edge -> stops[edge] != graph.dummy() && stops[edge + 1] != graph.dummy())
                .toArray();
        STRtree suspects = new STRtree();
        for (int edge : edges) {
            if (!isGabrielEdge(stops[edge], stops[edge + 1])) {
                suspects.insert(new Envelope(at(stops[edge]), at(stops[edge + 1])), edge);
            }
        }
        boolean hasChanged = false;
        for (int edge : edges) {
            for (Object found : suspects.query(new Envelope(at(stops[edge]), at(stops[edge + 1])))) {
                int other = (Integer) found;
                hasChanged |= Math.abs(edge - other) > 1
                        && uncross(stops[edge], stops[edge + 1], stops[other], stops[other + 1]);
            }
        }
        return hasChanged;
    }

    /**
     * Whether the disc with this edge as its diameter holds no other stop. Two such edges never cross, and most edges
     * of a short tour are such. If the disc holds any stop, it holds a Delaunay neighbour of each end.
     */
    private boolean isGabrielEdge(int a, int b) {
        return Arrays.stream(graph.neighbours(a))
                .noneMatch(other -> other != b && !Angle.isAcute(at(a), at(other), at(b)));
    }

    /** Exchanges the edges a–b and c–d if they meet and are still in the tour, and returns whether it did. */
    private boolean uncross(int a, int b, int c, int d) {
        boolean forwards = tour.next(a, true) == b;
        int first = tour.next(c, forwards) == d ? c : d;
        int second = first == c ? d : c;
        double gain = graph.length(a, b) + graph.length(c, d) - graph.length(a, first) - graph.length(b, second);
        if (tour.next(a, forwards) != b
                || tour.next(first, forwards) != second
                || gain <= ThreeOpt.MIN_GAIN
                || new LineSegment(at(a), at(b)).intersection(new LineSegment(at(c), at(d))) == null) {
            return false;
        }
        tour.exchange(a, b, first, second);
        return true;
    }

    private Coordinate at(int stop) {
        return new Coordinate(positions[2 * stop], positions[2 * stop + 1]);
    }
}
