package org.flagstar.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.locationtech.jts.geom.Coordinate;

/** The marks that show who is served from where: the demand, its links, the reach, and field work. Each adds its key. */
record ServicePainter(MapContent content, Viewport viewport, Legend legend, SiteColours colours) {
    private static final int MOST_LINKS = 5000;
    private static final int MOST_CIRCLES = 1000;
    private static final int CIRCLE_CORNERS = 96;
    private static final int REACH = 0x3D4A7A;
    private static final int WALK = 0xB4530A;

    List<Mark> links() {
        Map<Integer, List<double[]>> byColour = new TreeMap<>();
        int stride = content.served.length / MOST_LINKS + 1;
        for (int point = 0; point < content.served.length && content.hasLinks; point += stride) {
            List<Coordinate> ends = content.served[point] < 0 || content.weights[point] == 0
                    ? List.of()
                    : viewport.toPage(List.of(content.demand.get(point), content.servers.get(content.served[point])));
            if (ends.size() == 2) {
                byColour.computeIfAbsent(colours.ofPoint(point), colour -> new ArrayList<>())
                        .add(PointList.interleaved(ends));
            }
        }
        if (!byColour.isEmpty()) {
            addLineKey(stride > 1 ? "to its site, for a sample" : "to its site", SiteColours.PALETTE.get(0), 1.2);
        }
        double width = content.served.length > 500 ? 0.3 : 1;
        return byColour.entrySet().stream()
                .<Mark>map(some -> new Mark.Lines("links", some.getValue(), some.getKey(), width))
                .toList();
    }

    List<Mark> demand() {
        if (content.demand.isEmpty()) {
            return List.of();
        }
        DemandDots dots = new DemandDots(content, viewport, colours);
        addDotKey(
                "demand, by weight" + (colours.isVaried() ? ", in its site's colour" : "")
                        + (dots.isMerged() ? ", close neighbours merged" : ""),
                6,
                SiteColours.PALETTE.get(0));
        if (isUsed(SiteColours.NONE)) {
            addDotKey("not within " + content.reachInWords, 6, SiteColours.NONE);
        }
        if (isUsed(SiteColours.UNSERVED)) {
            legend.addSymbol("unserved", at -> DemandDots.crosses("key", List.of(at), 6));
        }
        return dots.marks();
    }

    private boolean isUsed(int colour) {
        return IntStream.range(0, content.weights.length)
                .anyMatch(point -> content.weights[point] > 0 && colours.ofPoint(point) == colour);
    }

    List<Mark> circles() {
        List<Coordinate> sites = content.allPoints().filter(viewport::shows).toList();
        double radius = content.reach * viewport.scale();
        if (!(radius > 0 && radius < 2 * viewport.frame().maxExtent()) || sites.size() > MOST_CIRCLES) {
            return List.of();
        }
        legend.addSymbol("within " + content.reachInWords, at -> new Mark.Circles("key", List.of(at), 8, REACH, 1));
        List<double[]> arcs = sites.stream()
                .flatMap(site -> viewport.clipped(Rings.circle(viewport.toPage(site), radius, CIRCLE_CORNERS)).stream())
                .toList();
        return List.of(new Mark.Lines("within", arcs, REACH, sites.size() > 60 ? 0.5 : 1));
    }

    List<Mark> candidates() {
        List<Coordinate> centres = viewport.toPage(content.candidates);
        if (centres.isEmpty()) {
            return List.of();
        }
        legend.addSymbol("candidate, not chosen", at -> new Mark.Circles("key", List.of(at), 4, MapPainter.MUTED, 1.2));
        double radius = Math.max(0.8, Math.min(4, 45 / Math.sqrt(centres.size())));
        return List.of(new Mark.Circles("candidates", centres, radius, MapPainter.MUTED, 0.3 * radius));
    }

    List<Mark> fieldWork() {
        List<Mark> marks = new ArrayList<>();
        if (content.walk.size() > 1) {
            marks.add(new Mark.Lines(
                    "walk",
                    viewport.clipped(viewport.line(content.walk, 0)),
                    WALK,
                    Math.max(0.2, Math.min(2, 30 / Math.sqrt(content.walk.size())))));
            addLineKey("walk", WALK, 2);
        }
        if (!content.samples.isEmpty()) {
            marks.add(Mark.Circles.filled(
                    "samples",
                    viewport.toPage(content.samples),
                    Math.max(0.3, Math.min(3.5, 60 / Math.sqrt(content.samples.size()))),
                    WALK));
            addDotKey("sample", 3.5, WALK);
        }
        return marks;
    }

    private void addLineKey(String label, int colour, double width) {
        legend.addSymbol(
                label,
                at -> new Mark.Lines("key", List.of(new double[] {at.x - 8, at.y, at.x + 8, at.y}), colour, width));
    }

    private void addDotKey(String label, double radius, int colour) {
        legend.addSymbol(label, at -> Mark.Circles.filled("key", List.of(at), radius, colour));
    }
}
