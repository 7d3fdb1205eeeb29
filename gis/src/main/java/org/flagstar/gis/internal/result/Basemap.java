package org.flagstar.gis.internal.result;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.job.travel.RoadTravel;
import org.flagstar.gis.internal.job.travel.Travel;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/**
 * Projects coasts, borders and roads onto a job's map, as its background. The countries are Natural Earth's at 1:50
 * million, which are accurate to a few kilometres.
 */
public final class Basemap {
    /** In degrees. A map that spans less has no coasts, as their errors would mislead. */
    private static final double LEAST_SPAN = 0.9;

    /**
     * The map's extent in degrees is estimated from a grid with this many steps a side. More follow a curved edge
     * better, and take more conversions.
     */
    private static final int PROBES = 12;

    private static final double PER_DEGREE = 100;

    /** Edges are cut into steps of the map's span over this. More give smoother curves, and take more conversions. */
    private static final double STEPS_ACROSS = 100;

    /** The estimated extent grows by this share on each side, to take in what bulges between the grid's points. */
    private static final double EXTENT_PADDING = 0.1;

    /** In degrees from the central meridian: just short of the seam, where a point could project to either side. */
    private static final double HALF_TURN_INSIDE_SEAM = 179.99;

    private final ProblemMap map;
    private final Conversion toDegrees;
    private final Conversion fromDegrees;

    /**
     * Loads the outlines on first use. Each line of the file is a ring of x, y pairs in hundredths of a degree, each
     * the difference from the pair before.
     */
    private static final class Countries {
        static final List<double[]> SHELLS = read();

        private static List<double[]> read() {
            try (InputStream in = new GZIPInputStream(
                    Objects.requireNonNull(Basemap.class.getResourceAsStream("countries.txt.gz")))) {
                return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .map(Countries::shellOf)
                        .toList();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private static double[] shellOf(String steps) {
            double[] shell = Arrays.stream(steps.split(" ", -1))
                    .mapToDouble(step -> Integer.parseInt(step) / PER_DEGREE)
                    .toArray();
            for (int at = 2; at < shell.length; at++) {
                shell[at] += shell[at - 2];
            }
            return shell;
        }
    }

    private Basemap(ProblemMap map, Crs crs) {
        this.map = map;
        toDegrees = new Conversion(crs, Crs.wgs84());
        fromDegrees = new Conversion(Crs.wgs84(), crs);
    }

    /** Empty unless the coordinate system can be converted to longitude and latitude. */
    public static Optional<Basemap> of(ProblemMap map, Crs crs) {
        try {
            return crs.isPlanar() ? Optional.empty() : Optional.of(new Basemap(map, crs));
        } catch (RefusalException elsewhere) {
            return Optional.empty();
        }
    }

    /** The outlines of the countries within a box of the map; none if it is too small for them. */
    public List<List<Coordinate>> within(Envelope box) {
        Envelope degrees = degreesOf(box);
        if (degrees.maxExtent() < LEAST_SPAN) {
            return List.of();
        }
        List<List<Coordinate>> outlines = new ArrayList<>();
        for (double[] shell : Countries.SHELLS) {
            for (int turns = -1; turns <= 1; turns++) {
                Envelope turned = degrees.copy();
                turned.translate(360 * turns, 0);
                double[] ring = clipped(toMap(clipped(shell, turned), degrees.maxExtent() / STEPS_ACROSS, box), box);
                if (ring.length >= 6) {
                    outlines.add(new PointList(ring));
                }
            }
        }
        return outlines;
    }

    /** The lines of a job's roads on the map, if it travels on any. */
    public List<List<Coordinate>> roadsOf(Travel travel) {
        return linesOf(travel instanceof RoadTravel roads ? roads.network().ways() : List.of());
    }

    /** Projects lines of longitudes and latitudes, and leaves out what the map cannot show. */
    public List<List<Coordinate>> linesOf(List<double[]> lines) {
        return lines.stream()
                .map(line -> PointList.interleaved(new PointList(line)
                        .stream().flatMap(bend -> toMap(bend).stream()).toList()))
                .filter(line -> line.length > 2)
                .<List<Coordinate>>map(PointList::new)
                .toList();
    }

    /** Projects a longitude and latitude; empty outside the projection's domain. */
    private Optional<Coordinate> toMap(Coordinate degrees) {
        try {
            return Optional.of(map.toMap(fromDegrees.apply(degrees))).filter(Coordinate::isValid);
        } catch (RefusalException beyond) {
            return Optional.empty();
        }
    }

    /** The inverse projection; empty unless projecting the answer again returns to within the tolerance. */
    private Optional<Coordinate> toDegrees(Coordinate point, double tolerance) {
        try {
            return Optional.of(toDegrees.apply(map.fromMap(point)))
                    .filter(Coordinate::isValid)
                    .filter(degrees -> toMap(degrees)
                            .filter(back -> back.distance(point) < tolerance)
                            .isPresent());
        } catch (RefusalException beyond) {
            return Optional.empty();
        }
    }

    /**
     * The longitudes and latitudes that a box of the map covers. Longitudes are unwrapped about that of its centre, and
     * so may exceed 180.
     */
    private Envelope degreesOf(Envelope box) {
        // A point that comes back more than about a pixel away is outside the projection's domain.
        double tolerance = box.maxExtent() / 1000;
        Envelope degrees = new Envelope();
        Coordinate middle = toDegrees(box.centre(), tolerance).orElse(null);
        if (middle == null) {
            return degrees;
        }
        for (int row = 0; row <= PROBES; row++) {
            for (int column = 0; column <= PROBES; column++) {
                toDegrees(
                                new Coordinate(
                                        box.getMinX() + box.getWidth() * column / PROBES,
                                        box.getMinY() + box.getHeight() * row / PROBES),
                                tolerance)
                        .ifPresent(point -> degrees.expandToInclude(
                                middle.x + Math.IEEEremainder(point.x - middle.x, 360), point.y));
            }
        }
        degrees.expandBy(EXTENT_PADDING * degrees.getWidth(), EXTENT_PADDING * degrees.getHeight());
        // A map of the world has its central meridian at an x of 0, and its seam opposite to that.
        double central = degrees.getWidth() > 180
                ? toDegrees(new Coordinate(0, 0), tolerance).orElse(middle).x
                : middle.x;
        double unwrapped = middle.x + Math.IEEEremainder(central - middle.x, 360);
        return degrees.intersection(
                new Envelope(unwrapped - HALF_TURN_INSIDE_SEAM, unwrapped + HALF_TURN_INSIDE_SEAM, -90, 90));
    }

    /**
     * Projects a ring, subdividing long edges because they become curves. Gives no points if the ring crosses the map's
     * seam or leaves its domain.
     */
    private double[] toMap(double[] ring, double longestEdge, Envelope box) {
        List<Coordinate> corners = new PointList(ring);
        List<Coordinate> images = new ArrayList<>();
        for (int at = 0; at < corners.size(); at++) {
            LineSegment edge = new LineSegment(corners.get(at), corners.get((at + 1) % corners.size()));
            int steps = (int) Math.ceil(edge.getLength() / longestEdge);
            for (int step = 0; step < steps; step++) {
                Coordinate point = edge.pointAlong((double) step / steps);
                Coordinate image = toMap(new Coordinate(Math.IEEEremainder(point.x, 360), point.y))
                        .orElse(null);
                if (image == null
                        || (!images.isEmpty() && image.distance(images.get(images.size() - 1)) > box.maxExtent() / 2)) {
                    return new double[0];
                }
                images.add(image);
            }
        }
        return PointList.interleaved(images);
    }

    /** Clips a ring to a box, one side at a time (Sutherland and Hodgman, 1974). */
    private static double[] clipped(double[] ring, Envelope box) {
        double[] kept = ring;
        for (int side = 0; side < 4 && kept.length >= 6; side++) {
            int sign = side < 2 ? -1 : 1;
            kept = RingGeometry.clipped(
                    kept,
                    sign < 0 ? box.getMinX() : box.getMaxX(),
                    sign < 0 ? box.getMinY() : box.getMaxY(),
                    sign * (1 - side % 2),
                    sign * (side % 2));
        }
        return kept;
    }
}
