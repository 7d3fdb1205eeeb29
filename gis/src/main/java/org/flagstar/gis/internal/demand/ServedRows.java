package org.flagstar.gis.internal.demand;

import org.flagstar.placement.internal.geometry.density.PolygonShares;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;

/** Each row of a demand, and how it is served. Immutable. */
public sealed interface ServedRows {
    /** The row's point or, for a polygon, its centre, in the system of the sites. */
    PointDemand places();

    /** The site that serves it, or most of it; -1 if none does. */
    int site(int row);

    /** Its mean distance. */
    double distance(int row);

    /** The share of it that is within reach. */
    double covered(int row);

    /** Each goes wholly to one site. */
    record Points(PointAssignment assignment, double reach) implements ServedRows {
        @Override
        public PointDemand places() {
            return assignment.demand();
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

    /** Each may be split among sites. */
    record Areas(PointDemand places, PolygonShares shares) implements ServedRows {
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

    /** Polygons for which there is no site at all. */
    record None(PointDemand places) implements ServedRows {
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
