package org.flagstar.placement.internal.solve.assignment;

import java.util.Optional;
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
