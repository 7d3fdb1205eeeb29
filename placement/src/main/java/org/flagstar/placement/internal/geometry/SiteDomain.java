package org.flagstar.placement.internal.geometry;

import org.locationtech.jts.geom.Envelope;

/**
 * Where sites may go, in two coordinates that name positions in space.
 *
 * @param bounds a box that holds some best sites
 * @param allowed in those coordinates
 */
public record SiteDomain(Envelope bounds, AllowedArea allowed, Shape shape) {
    /** The surface that the coordinates lie on. */
    public interface Shape {
        double[] spotAt(double x, double y);

        /** No position of a box with these sides is farther from the convex hull of its corners. */
        double bulge(double width, double height);

        /** The ellipsoid's longer half axis; infinite for the plane. */
        double radius();

        /** Its shorter half axis over the longer one. */
        double axisRatio();
    }

    public static final Shape PLANE = new Shape() {
        @Override
        public double[] spotAt(double x, double y) {
            return new double[] {x, y, 0};
        }

        @Override
        public double bulge(double width, double height) {
            return 0;
        }

        @Override
        public double radius() {
            return Double.POSITIVE_INFINITY;
        }

        @Override
        public double axisRatio() {
            return 1;
        }
    };
}
