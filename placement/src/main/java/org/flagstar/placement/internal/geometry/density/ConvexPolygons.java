package org.flagstar.placement.internal.geometry.density;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.locationtech.jts.geom.Geometry;

/**
 * Convex polygons as cells, so that a {@link DensityScorer} can weigh them. Each has a corner for its site. Immutable.
 */
public final class ConvexPolygons implements ConvexCells {
    private final List<double[]> rings;
    private final double[] sites;

    /** Takes polygons that each have an area, and the frame that converts them to the coordinates of the density. */
    public ConvexPolygons(List<Geometry> polygons, Frame frame) {
        rings = polygons.stream()
                .map(polygon -> frame.ringsOf(polygon.convexHull()).get(0))
                .toList();
        sites = rings.stream()
                .flatMapToDouble(ring -> Arrays.stream(ring, 0, 2))
                .toArray();
    }

    @Override
    public double[] sites() {
        return sites;
    }

    @Override
    public boolean isEmpty(int site) {
        return false;
    }

    @Override
    public double[] borders(int site) {
        double[] ring = rings.get(site);
        DoubleStream.Builder borders = DoubleStream.builder();
        for (int at = 0; at < ring.length; at += 2) {
            double dx = ring[(at + 2) % ring.length] - ring[at];
            double dy = ring[(at + 3) % ring.length] - ring[at + 1];
            double length = Math.sqrt(dx * dx + dy * dy);
            // Rounding leaves the direction of a very short edge unknown. The interior is on the left of the others.
            if (length > 1e-9) {
                borders.add(ring[at]).add(ring[at + 1]).add(dy / length).add(-dx / length);
            }
        }
        return borders.build().toArray();
    }
}
