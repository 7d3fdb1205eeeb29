package org.flagstar.placement.internal.continuous.covering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * The positions worth trying for a disc that is to cover points. What one disc can cover is covered from one of the points, or from
 * where two of their circles cross (Church, 1984). A sweep round each circle keeps only the crossings that no neighbour beats.
 */
final class CircleIntersections {
    /** As a share of the radius. Ties become overlaps, so that rounding can hide no disc. */
    private static final double TOLERANCE = 1e-10;

    /** Where a circle leaves the allowed area is looked for between so many directions. */
    private static final int DIRECTIONS = 16;

    private static final int HALVINGS = 24;

    private final SiteSurface surface;
    private final double[] positions;
    private final SiteIndex index;
    private final double radius;
    private final double reach;
    private final boolean isConfined;
    private final WorkBudget work;
    private final List<double[]> sites = new ArrayList<>();
    private final List<int[]> columns = new ArrayList<>();
    private final Map<Integer, int[]> byHash = new HashMap<>();
    private final IntList near = new IntList();

    private record Event(double bearing, boolean enters, int number) {}

    /**
     * Begins with no columns.
     *
     * @param positions the demand points, which are distinct
     * @param isConfined whether the sites must be allowed
     */
    CircleIntersections(SiteSurface surface, double[] positions, double radius, boolean isConfined, WorkBudget work) {
        this.surface = surface;
        this.positions = positions;
        this.isConfined = isConfined;
        this.work = work;
        this.radius = radius * (1 + TOLERANCE) + surface.noise;
        reach = radius * (1 + 2 * TOLERANCE) + 3 * surface.noise;
        index = new SiteIndex(positions, 3);
    }

    /** The sites that have been offered, and the points that each covers. */
    double[] site(int column) {
        return sites.get(column);
    }

    CoverTable table(double[] weights) {
        return CoverTable.ofColumns(columns.toArray(int[][]::new), weights);
    }

    void offerPoints() {
        for (int point = 0; point < positions.length / 3; point++) {
            offer(Vectors.at(positions, point));
        }
    }

    void offerCrossings() {
        for (int point = 0; point < positions.length / 3 && !work.isStopped(); point++) {
            sweep(point);
            if (isConfined) {
                offerEdges(Vectors.at(positions, point));
            }
        }
    }

    private void sweep(int point) {
        double[] centre = Vectors.at(positions, point);
        double[][] axes = surface.axesAt(centre);
        List<Event> events = new ArrayList<>();
        List<double[]> crossings = new ArrayList<>();
        for (int other : within(centre, 2 * radius)) {
            if (other != point) {
                double[] neighbour = Vectors.at(positions, other);
                double[] right = surface.crossing(neighbour, centre, radius);
                double[] left = surface.crossing(centre, neighbour, radius);
                events.add(new Event(bearing(centre, axes, right), true, crossings.size()));
                crossings.add(right);
                events.add(new Event(bearing(centre, axes, left), false, crossings.size()));
                crossings.add(left);
            }
        }
        events.sort(Comparator.comparingDouble(Event::bearing));
        work.spend((surface.isFlat() ? 50L : 200L) * events.size());
        for (int at = 0; at < events.size(); at++) {
            if (events.get(at).enters() && !events.get((at + 1) % events.size()).enters()) {
                offer(crossings.get(events.get(at).number()));
            }
        }
    }

    /** Grows as the angle does, from 0 to 4. */
    private static double bearing(double[] centre, double[][] axes, double[] position) {
        double[] way = Vectors.minus(position, centre);
        double x = Vectors.dot(way, axes[0]);
        double y = Vectors.dot(way, axes[1]);
        double share = x / (Math.abs(x) + Math.abs(y));
        return y >= 0 ? 1 - share : 3 + share;
    }

    private void offerEdges(double[] centre) {
        double[][] axes = surface.axesAt(centre);
        double[] last = centre;
        boolean wasAllowed = false;
        for (int step = 0; step <= DIRECTIONS; step++) {
            double angle = 2 * Math.PI * step / DIRECTIONS;
            double[] next = surface.towards(
                    centre,
                    Vectors.plus(
                            Vectors.plus(centre, radius * StrictMath.cos(angle), axes[0]),
                            radius * StrictMath.sin(angle),
                            axes[1]),
                    radius);
            boolean isAllowed = surface.allows(next);
            if (step > 0 && isAllowed != wasAllowed) {
                offer(edgeBetween(centre, isAllowed ? next : last, isAllowed ? last : next));
            }
            last = next;
            wasAllowed = isAllowed;
        }
        work.spend(400L * DIRECTIONS);
    }

    private double[] edgeBetween(double[] centre, double[] allowed, double[] barred) {
        double[][] ends = {allowed, barred};
        for (int step = 0; step < HALVINGS; step++) {
            double[] middle =
                    surface.towards(centre, Vectors.plus(ends[0], 0.5, Vectors.minus(ends[1], ends[0])), radius);
            ends[surface.allows(middle) ? 0 : 1] = middle;
        }
        work.spend(400L * HALVINGS);
        return ends[0];
    }

    private void offer(double[] position) {
        double[] site = isConfined ? surface.settled(position) : position;
        int[] covered = within(site, reach);
        work.spend((isConfined ? 500 : 100) + 12L * covered.length);
        if (covered.length > 0 && !Arrays.equals(byHash.putIfAbsent(Arrays.hashCode(covered), covered), covered)) {
            sites.add(site);
            columns.add(covered);
        }
    }

    private int[] within(double[] position, double distance) {
        near.clear();
        index.within(position[0], position[1], position[2], distance, near::add);
        int[] found = near.toArray();
        Arrays.sort(found);
        return found;
    }
}
