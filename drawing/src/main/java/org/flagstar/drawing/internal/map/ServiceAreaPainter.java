package org.flagstar.drawing.internal.map;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.drawing.internal.scene.Mark;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Draws the areas and the streets that sites serve along roads, in the colours of the sites. */
record ServiceAreaPainter(MapContent content, Viewport viewport, Legend legend, SiteColours colours) {
    // The strength of a site's colour in its area and on its streets, within reach and beyond.
    private static final double AREA_IN_REACH = 0.22;
    private static final double AREA_BEYOND = 0.08;
    private static final double STREETS_BEYOND = 0.35;

    private static final double OUTLINE_WIDTH = 0.7;

    /** The areas, filled unless that would hide a density. */
    List<Mark> areas(double tolerance) {
        Geometry frame = new GeometryFactory().toGeometry(viewport.frameOnPlane());
        List<Mark> marks = new ArrayList<>();
        for (MapContent.ServedPart part : content.serviceAreas) {
            Geometry shown = frame.getEnvelopeInternal().covers(part.area().getEnvelopeInternal())
                    ? part.area()
                    : OverlayNGRobust.overlay(part.area(), frame, OverlayNG.INTERSECTION);
            int colour = colours.ofSite(part.site());
            List<double[]> rings = viewport.rings(shown, tolerance);
            if (rings.isEmpty()) {
                continue;
            }
            if (content.density == null) {
                marks.add(new Mark.Shapes(
                        "cells",
                        rings,
                        tint(colour, part.isInReach() ? AREA_IN_REACH : AREA_BEYOND),
                        Mark.MUTED,
                        OUTLINE_WIDTH));
            } else if (part.isInReach() && !content.reachInWords.isEmpty()) {
                marks.add(new Mark.Shapes("within", rings, Mark.NONE, colour, 2 * OUTLINE_WIDTH));
            } else {
                // The outlines of what is in reach are drawn over these.
                marks.add(0, new Mark.Shapes("cells", rings, Mark.NONE, Mark.MUTED, OUTLINE_WIDTH));
            }
        }
        return marks;
    }

    /** The streets, and the keys to them. */
    List<Mark> streets(BaseMap baseMap) {
        List<Mark> marks = new ArrayList<>();
        for (MapContent.ServedPart part : content.serviceAreas) {
            int colour = tint(colours.ofSite(part.site()), part.isInReach() ? 1 : STREETS_BEYOND);
            marks.addAll(baseMap.roads("streets", part.streets(), colour));
        }

        int key = SiteColours.PALETTE.get(0);
        boolean hasReach = !content.reachInWords.isEmpty();
        if (content.serviceAreas.stream().anyMatch(MapContent.ServedPart::isInReach)) {
            legend.addLine(
                    hasReach ? "within " + content.reachInWords + " of its site" : "streets, in their site's colour",
                    key,
                    2);
        }
        if (!content.serviceAreas.stream().allMatch(MapContent.ServedPart::isInReach)) {
            legend.addLine("farther", tint(key, STREETS_BEYOND), 2);
        }
        return marks;
    }

    /** A colour at some strength on white. */
    private static int tint(int colour, double strength) {
        int tint = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            tint |= (int) Math.round(255 - strength * (255 - (colour >> shift & 0xFF))) << shift;
        }
        return tint;
    }
}
