package org.flagstar.gis.internal.service;

import java.util.Arrays;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Envelope;

/**
 * A square lattice of points over a box, with the zone of each. It finds the large features of the zones, and says
 * which further points are needed for the small ones: those in or beside a square that has more than one zone. Not
 * thread-safe.
 */
final class ZoneLattice {
    private static final double JITTER = 1e-3;

    final double[] points;
    final int[] zones;

    private final double left;
    private final double bottom;
    private final double step;
    private final int columns;

    /** For each square, by its lower left corner, whether more than one zone has been seen in it. */
    private final boolean[] isMixed;

    /** Lays the lattice out, with a margin of two squares. All that is outside the box must have no zone. */
    ZoneLattice(Envelope box, double step, ZoneMesh.Zones zoneAt, Workers workers) {
        this.step = step;
        left = box.getMinX() - 2 * step;
        bottom = box.getMinY() - 2 * step;
        columns = (int) (box.getWidth() / step) + 6;
        points = new double[2 * columns * ((int) (box.getHeight() / step) + 6)];
        Arrays.setAll(
                points,
                at -> at % 2 == 0 ? left + step * (at / 2 % columns) : bottom + step * Math.floorDiv(at / 2, columns));
        // The corners of a true square lie on a circle, which makes the triangulation slow.
        Rng rng = new Rng(0, 0);
        Arrays.setAll(points, at -> points[at] + JITTER * step * rng.nextDouble());
        zones = ZoneMesh.zonesOf(points, (x, y) -> box.covers(x, y) ? zoneAt.at(x, y) : ZoneMesh.NONE, workers);

        isMixed = new boolean[zones.length];
        for (int corner = 0; corner + columns + 1 < zones.length; corner++) {
            int zone = zones[corner];
            isMixed[corner] =
                    zones[corner + 1] != zone || zones[corner + columns] != zone || zones[corner + columns + 1] != zone;
        }
    }

    private int squareOf(double x, double y) {
        int row = (int) ((y - bottom) / step);
        return row * columns + (int) ((x - left) / step);
    }

    /** Takes note of a point in the box whose zone is known. */
    void see(double x, double y, int zone) {
        int square = squareOf(x, y);
        isMixed[square] |= zone != zones[square];
    }

    /** Whether a point in the box may matter to an outline, once all have been seen. */
    boolean needs(double x, double y) {
        int square = squareOf(x, y);
        for (int row = square - columns; row <= square + columns; row += columns) {
            if (isMixed[row - 1] || isMixed[row] || isMixed[row + 1]) {
                return true;
            }
        }
        return false;
    }
}
