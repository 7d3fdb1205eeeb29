package org.flagstar.placement.internal.geometry.region;

import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * The way between the caller's coordinates and the engine's. There a region is centred on (0, 0) and has its longer
 * side for the unit, so that only its shape can affect an answer.
 *
 * @param transposed whether x and y change places
 */
public record Frame(double centreX, double centreY, double unit, boolean transposed) {
    public static Frame around(Envelope bounds, boolean transposed) {
        return new Frame(
                bounds.getMinX() + bounds.getWidth() / 2,
                bounds.getMinY() + bounds.getHeight() / 2,
                Math.max(bounds.getWidth(), bounds.getHeight()),
                transposed);
    }

    public double[] toEngine(double[] xy) {
        int xAt = transposed ? 1 : 0;
        double[] inner = new double[xy.length];
        for (int i = 0; i < xy.length; i += 2) {
            inner[i + xAt] = (xy[i] - centreX) / unit;
            inner[i + 1 - xAt] = (xy[i + 1] - centreY) / unit;
        }
        return inner;
    }

    public double[] toCaller(double[] inner) {
        int xAt = transposed ? 1 : 0;
        double[] xy = new double[inner.length];
        for (int i = 0; i < xy.length; i += 2) {
            xy[i] = inner[i + xAt] * unit + centreX;
            xy[i + 1] = inner[i + 1 - xAt] * unit + centreY;
        }
        return xy;
    }

    /** The rings of a valid area in the engine's coordinates, with the inside on their left. Takes a frame that is not transposed. */
    public List<double[]> ringsOf(Geometry area) {
        return ValidPolygons.inFrame(ValidPolygons.ringsOf(area.norm()), this);
    }
}
