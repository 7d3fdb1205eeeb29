package org.flagstar.gis.internal.distance;

import org.flagstar.placement.internal.geometry.SiteDomain;

/** The ellipsoid as a proof sees it, named by a file's coordinates. */
record GlobeShape(Globe globe) implements SiteDomain.Shape {
    /**
     * In radii of the equator, for each squared radian: more than the size of any second derivative along x or along y. In
     * degrees that is at most a over b. Mercator's y adds a term, which brings it to 1.21 times that.
     */
    private static final double BEND = 1.25;

    @Override
    public double[] spotAt(double x, double y) {
        return globe.spotsOf(new double[] {x, y});
    }

    /** The error of bilinear interpolation between the corners. */
    @Override
    public double bulge(double width, double height) {
        double radians = 2 * Math.PI / globe.graticule().period();
        return BEND
                * radius()
                / (axisRatio() * axisRatio() * axisRatio())
                * radians
                * radians
                * (width * width + height * height)
                / 8;
    }

    @Override
    public double radius() {
        return globe.ellipsoid().radius();
    }

    @Override
    public double axisRatio() {
        return 1 - globe.ellipsoid().flattening();
    }
}
