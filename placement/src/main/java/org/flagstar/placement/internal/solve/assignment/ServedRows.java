package org.flagstar.placement.internal.solve.assignment;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.density.PolygonShares;
import org.flagstar.placement.internal.geometry.ground.GroundScorer;
import org.flagstar.placement.internal.model.Assignment;

/** An assignment as a table: how each row of the demand, which is a point or a polygon, is served. Immutable. */
public sealed interface ServedRows {
    /**
     * Reads an assignment row by row; empty for a region or a raster, which has no rows.
     *
     * @param reach the distance within which demand counts as {@linkplain #covered covered}
     */
    static Optional<ServedRows> of(Assignment assignment, double reach) {
        if (assignment instanceof PointAssignment points) {
            return Optional.of(new Points(points, reach));
        }
        if (assignment instanceof GroundAssignment ground) {
            return ground.rows(reach);
        }
        if (assignment instanceof NoAssignment none) {
            return Optional.of(new Unserved(none.demand().polygons().size()));
        }
        return assignment instanceof DensityAssignment density && density.polygonCount() > 0
                ? Optional.of(new Areas(density.polygonCount(), density.polygonShares(reach)))
                : Optional.empty();
    }

    /**
     * The greatest distance of any weight that is served, in each of some groups of rows; 0 where there is none.
     *
     * @param groups the group of each row, below {@code count}
     */
    static double[] farthestDistances(Assignment assignment, int[] groups, int count) {
        if (assignment instanceof DensityAssignment density) {
            return density.farthestDistances(groups, count);
        }
        if (assignment instanceof GroundAssignment ground) {
            return ground.farthestDistances(groups, count);
        }
        double[] farthest = new double[count];
        if (assignment instanceof PointAssignment points) {
            for (int row = 0; row < groups.length; row++) {
                if (points.site(row) >= 0 && points.demand().weights()[row] > 0) {
                    farthest[groups[row]] = Math.max(farthest[groups[row]], points.distance(row));
                }
            }
        }
        return farthest;
    }

    int size();

    /** The site that serves a row, or most of it; -1 if none does. */
    int site(int row);

    /** The distance from a point to its site, or the mean over a polygon. */
    double distance(int row);

    /** The share of a row that is within reach. */
    double covered(int row);

    /** The share of a row that its {@link #site} serves. */
    default double share(int row) {
        return 1;
    }

    /** Whether a row may be split among sites, and so has a {@link #share} to report. */
    default boolean hasShares() {
        return false;
    }

    /**
     * A row's value, from the values that the assignment has for its own points or polygons.
     *
     * @param isOfServed whether that is the mean over the part of the row that is served; otherwise the rest counts as 0
     */
    default double mean(int row, IntToDoubleFunction value, boolean isOfServed) {
        return value.applyAsDouble(row);
    }

    /**
     * Polygons, each of which stands as some of the points.
     *
     * @param starts the first point of each polygon, and then the number of points
     * @param shares each point's share of its polygon's area
     */
    record Parts(Points points, int[] starts, double[] shares) implements ServedRows {
        @Override
        public int size() {
            return starts.length - 1;
        }

        @Override
        public int site(int row) {
            Map<Integer, Double> ofSites = new TreeMap<>();
            served(row).forEach(part -> ofSites.merge(points.site(part), shares[part], Double::sum));
            return ofSites.isEmpty()
                    ? -1
                    : Collections.max(ofSites.entrySet(), Map.Entry.comparingByValue())
                            .getKey();
        }

        @Override
        public double distance(int row) {
            return site(row) < 0 ? Double.POSITIVE_INFINITY : mean(row, points::distance, true);
        }

        @Override
        public double covered(int row) {
            return mean(row, points::covered, false);
        }

        @Override
        public double share(int row) {
            int site = site(row);
            return mean(row, part -> points.site(part) == site ? 1 : 0, false);
        }

        @Override
        public boolean hasShares() {
            return true;
        }

        @Override
        public double mean(int row, IntToDoubleFunction value, boolean isOfServed) {
            IntStream counted = isOfServed ? served(row) : IntStream.range(starts[row], starts[row + 1]);
            return served(row)
                            .mapToDouble(part -> shares[part] * value.applyAsDouble(part))
                            .sum()
                    / counted.mapToDouble(part -> shares[part]).sum();
        }

        private IntStream served(int row) {
            return IntStream.range(starts[row], starts[row + 1]).filter(part -> points.site(part) >= 0);
        }
    }

    /** Points, each of which goes wholly to one site. */
    record Points(PointAssignment assignment, double reach) implements ServedRows {
        @Override
        public int size() {
            return assignment.demand().weights().length;
        }

        @Override
        public int site(int row) {
            return assignment.site(row);
        }

        @Override
        public double distance(int row) {
            return assignment.distance(row);
        }

        @Override
        public double covered(int row) {
            return distance(row) <= reach ? 1 : 0;
        }
    }

    /** Polygons, each of which may be split among sites. */
    record Areas(int size, PolygonShares shares) implements ServedRows {
        @Override
        public int site(int row) {
            return shares.mainSite(row);
        }

        @Override
        public double distance(int row) {
            return shares.meanDistance(row);
        }

        @Override
        public double covered(int row) {
            return site(row) < 0 ? 0 : shares.covered(row);
        }

        @Override
        public double share(int row) {
            return shares.share(row);
        }

        @Override
        public boolean hasShares() {
            return true;
        }
    }

    /** The same on the ellipsoid, where the shares' distances are in the given unit. */
    record GroundAreas(GroundScorer.Shares shares, double unit) implements ServedRows {
        @Override
        public int size() {
            return shares.mainSites().length;
        }

        @Override
        public int site(int row) {
            return shares.mainSites()[row];
        }

        @Override
        public double distance(int row) {
            return unit * shares.meanDistances()[row];
        }

        @Override
        public double covered(int row) {
            return shares.covered()[row];
        }
    }

    /** Polygons for which there is no site at all. */
    record Unserved(int size) implements ServedRows {
        @Override
        public int site(int row) {
            return -1;
        }

        @Override
        public double distance(int row) {
            return Double.POSITIVE_INFINITY;
        }

        @Override
        public double covered(int row) {
            return 0;
        }
    }
}
