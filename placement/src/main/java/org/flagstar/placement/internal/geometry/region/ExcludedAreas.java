package org.flagstar.placement.internal.geometry.region;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * Polygons in which no new site may go, boundaries included. They may overlap, and be very many. Immutable, and safe to
 * use from many threads.
 */
public final class ExcludedAreas {
    public static final ExcludedAreas NONE = new ExcludedAreas(List.of(), 0);

    /**
     * Free sites stay this share of their region's extent clear of the polygons. A site that is drawn towards a lake
     * would otherwise end exactly on its shore, which a GIS counts as in the lake.
     */
    private static final double CLEARANCE = 1e-7;

    private static final GeometryFactory FACTORY = new GeometryFactory();

    private final List<PreparedGeometry> areas;
    private final STRtree index = new STRtree();
    private final double period;

    /**
     * Indexes some valid areas.
     *
     * @param period the increase in x for one turn round the Earth; 0 if x is not periodic
     */
    public ExcludedAreas(List<Geometry> areas, double period) {
        this.areas = areas.stream().map(PreparedGeometryFactory::prepare).toList();
        this.period = period;
        for (int area = 0; area < areas.size(); area++) {
            index.insert(areas.get(area).getEnvelopeInternal(), area);
        }
        index.build();
    }

    public boolean isEmpty() {
        return areas.isEmpty();
    }

    public boolean covers(double x, double y) {
        return !isEmpty()
                && shifts().anyMatch(shift -> {
                    Geometry point = FACTORY.createPoint(new Coordinate(x + shift, y));
                    return near(point.getEnvelopeInternal()).anyMatch(area -> area.intersects(point));
                });
    }

    /** The parts of the polygons that lie in a box, with x in its range. */
    public List<Geometry> within(Envelope box) {
        return shifts().boxed()
                .flatMap(shift -> {
                    Envelope shifted = box.copy();
                    shifted.translate(shift, 0);
                    Geometry frame = FACTORY.toGeometry(shifted);
                    return near(shifted)
                            .map(PreparedGeometry::getGeometry)
                            .map(area -> shifted.covers(area.getEnvelopeInternal())
                                    ? area
                                    : OverlayNGRobust.overlay(area, frame, OverlayNG.INTERSECTION))
                            .filter(part -> part.getArea() > 0)
                            .map(part -> FACTORY.buildGeometry(PolygonExtracter.getPolygons(part)))
                            .map(part -> shift == 0
                                    ? part
                                    : AffineTransformation.translationInstance(-shift, 0)
                                            .transform(part));
                })
                .toList();
    }

    /** What is left of an area outside the polygons, which may be nothing; empty if none of them touches it. */
    public Optional<Geometry> takenFrom(Geometry area) {
        Envelope box = area.getEnvelopeInternal().copy();
        double clearance = CLEARANCE * box.maxExtent();
        box.expandBy(2 * clearance);
        BufferParameters mitred = new BufferParameters();
        mitred.setJoinStyle(BufferParameters.JOIN_MITRE);
        List<Geometry> touching = within(box).stream()
                .filter(PreparedGeometryFactory.prepare(area)::intersects)
                .map(part -> BufferOp.bufferOp(part, clearance, mitred))
                .toList();
        return touching.isEmpty()
                ? Optional.empty()
                : Optional.of(OverlayNGRobust.overlay(area, unionOf(touching), OverlayNG.DIFFERENCE));
    }

    /** Overlays only the groups of areas whose bounds meet, which for the buildings of a town is many times faster. */
    private static Geometry unionOf(List<Geometry> areas) {
        STRtree bounds = new STRtree();
        for (int area = 0; area < areas.size(); area++) {
            bounds.insert(areas.get(area).getEnvelopeInternal(), area);
        }
        BitSet isGrouped = new BitSet();
        List<Polygon> parts = new ArrayList<>();
        for (int first = 0; first < areas.size(); first = isGrouped.nextClearBit(first)) {
            List<Geometry> group = new ArrayList<>(List.of(areas.get(first)));
            isGrouped.set(first);
            for (int member = 0; member < group.size(); member++) {
                bounds.query(group.get(member).getEnvelopeInternal(), item -> {
                    int other = (Integer) item;
                    if (!isGrouped.get(other)) {
                        isGrouped.set(other);
                        group.add(areas.get(other));
                    }
                });
            }
            PolygonExtracter.getPolygons(group.size() == 1 ? group.get(0) : OverlayNGRobust.union(group), parts);
        }
        return FACTORY.buildGeometry(parts);
    }

    /** Files may give one longitude as −170 or as 190. */
    private DoubleStream shifts() {
        return period == 0 ? DoubleStream.of(0) : DoubleStream.of(0, -period, period);
    }

    /** The areas whose bounds meet a box, in their given order. */
    private Stream<PreparedGeometry> near(Envelope box) {
        IntStream.Builder found = IntStream.builder();
        index.query(box, area -> found.add((Integer) area));
        return found.build().sorted().mapToObj(areas::get);
    }
}
