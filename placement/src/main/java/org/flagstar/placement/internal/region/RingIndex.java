package org.flagstar.placement.internal.region;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.hprtree.HPRtree;

/** Finds the part of an area that matters within a box, so that an overlay there need not read all its rings. Immutable. */
final class RingIndex {
    private final Geometry area;
    private final HPRtree shells = new HPRtree();
    private final HPRtree holes = new HPRtree();

    /** A hole, by the number of its polygon and its number there. */
    private record Hole(int polygon, int number) {}

    RingIndex(Geometry area) {
        this.area = area;
        for (int part = 0; part < area.getNumGeometries(); part++) {
            Polygon polygon = (Polygon) area.getGeometryN(part);
            shells.insert(polygon.getEnvelopeInternal(), part);
            for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
                holes.insert(polygon.getInteriorRingN(hole).getEnvelopeInternal(), new Hole(part, hole));
            }
        }
        shells.build();
        holes.build();
    }

    /** The area without the rings that stay clear of a box. */
    Geometry near(Envelope box) {
        Map<Integer, Set<Integer>> kept = new TreeMap<>();
        shells.query(box, part -> kept.put((Integer) part, new TreeSet<>()));
        holes.query(box, item -> {
            Hole hole = (Hole) item;
            Objects.requireNonNull(kept.get(hole.polygon())).add(hole.number());
        });
        List<Polygon> parts = new ArrayList<>();
        kept.forEach((part, numbers) -> {
            Polygon whole = (Polygon) area.getGeometryN(part);
            parts.add(area.getFactory()
                    .createPolygon(
                            whole.getExteriorRing(),
                            numbers.stream().map(whole::getInteriorRingN).toArray(LinearRing[]::new)));
        });
        return area.getFactory().createMultiPolygon(parts.toArray(new Polygon[0]));
    }
}
