package org.flagstar.drawing.internal.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.flagstar.drawing.internal.scene.Mark;
import org.flagstar.drawing.internal.scene.Outlines;
import org.flagstar.placement.internal.geometry.PointList;
import org.locationtech.jts.geom.Coordinate;

/**
 * Draws the layers between the cells and the sites: links from demand to its site, demand points, coverage circles,
 * unchosen candidates, and samples with their route. Each method also adds its key to the legend.
 */
record ServicePainter(MapContent content, Viewport viewport, Legend legend, SiteColours colours) {
    /** With more demand points, an evenly spaced sample has links. More would hide the map. */
    private static final int MOST_LINKS = 5000;
    /** With more sites, no coverage circles are drawn. */
    private static final int MOST_CIRCLES = 1000;

    private static final int CIRCLE_CORNERS = 96;
    private static final int COVERAGE = 0x3D4A7A;
    private static final int WALK = 0xB4530A;

    List<Mark> links() {
        Map<Integer, List<double[]>> byColour = new TreeMap<>();
        int sampleStep = content.assignment.length / MOST_LINKS + 1;
        for (int point = 0; point < content.assignment.length && content.hasLinks; point += sampleStep) {
            List<Coordinate> ends = content.assignment[point] < 0 || content.weights[point] == 0
                    ? List.of()
                    : viewport.toPage(
                            List.of(content.demand.get(point), content.assignedSites.get(content.assignment[point])));
            if (ends.size() == 2) {
                byColour.computeIfAbsent(colours.ofPoint(point), colour -> new ArrayList<>())
                        .add(PointList.interleaved(ends));
            }
        }
        if (!byColour.isEmpty()) {
            legend.addLine(
                    sampleStep > 1 ? "to its site, for a sample" : "to its site", SiteColours.PALETTE.get(0), 1.2);
        }
        double width = content.assignment.length > 500 ? 0.3 : 1;
        return byColour.entrySet().stream()
                .<Mark>map(entry -> new Mark.Lines("links", entry.getValue(), entry.getKey(), width))
                .toList();
    }

    List<Mark> demand() {
        if (content.demand.isEmpty()) {
            return List.of();
        }
        DemandDots dots = new DemandDots(content, viewport, colours);
        addDotKey(
                "demand, by weight" + (colours.isBySite() ? ", in its site's colour" : "")
                        + (dots.isMerged() ? ", close neighbours merged" : ""),
                6,
                SiteColours.PALETTE.get(0));
        if (isUsed(SiteColours.UNCOVERED)) {
            String ofSites = content.coverTimes > 1 ? " of " + content.coverTimes + " sites" : "";
            addDotKey("not within " + content.reachInWords + ofSites, 6, SiteColours.UNCOVERED);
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

    List<Mark> coverageCircles() {
        List<Coordinate> sites = content.allSites().filter(viewport::shows).toList();
        double radius = content.reach * viewport.scale();
        if (!(radius > 0 && radius < 2 * viewport.frame().maxExtent()) || sites.size() > MOST_CIRCLES) {
            return List.of();
        }
        legend.addSymbol("within " + content.reachInWords, at -> new Mark.Circles("key", List.of(at), 8, COVERAGE, 1));
        List<double[]> arcs = sites.stream()
                .flatMap(site ->
                        viewport.clipped(Outlines.circle(viewport.toPage(site), radius, CIRCLE_CORNERS)).stream())
                .toList();
        return List.of(new Mark.Lines("within", arcs, COVERAGE, sites.size() > 60 ? 0.5 : 1));
    }

    List<Mark> candidates() {
        List<Coordinate> centres = viewport.toPage(content.candidates);
        if (centres.isEmpty()) {
            return List.of();
        }
        legend.addSymbol("candidate, not chosen", at -> new Mark.Circles("key", List.of(at), 4, Mark.MUTED, 1.2));
        double radius = sizeFor(centres.size(), 45, 0.8, 4);
        return List.of(new Mark.Circles("candidates", centres, radius, Mark.MUTED, 0.3 * radius));
    }

    List<Mark> fieldWork() {
        List<Mark> marks = new ArrayList<>();
        if (content.walk.size() > 1) {
            marks.add(new Mark.Lines(
                    "walk",
                    viewport.clipped(viewport.line(content.walk, 0)),
                    WALK,
                    sizeFor(content.walk.size(), 30, 0.2, 2)));
            legend.addLine("walk", WALK, 2);
        }
        if (!content.samples.isEmpty()) {
            marks.add(Mark.dots(
                    "samples", viewport.toPage(content.samples), sizeFor(content.samples.size(), 60, 0.3, 3.5), WALK));
            addDotKey("sample", 3.5, WALK);
        }
        return marks;
    }

    /**
     * The size in page units of each of so many symbols: boldness / √count, within limits. As their spacing falls at
     * the same rate, they cover a constant share of the map. More boldness makes them easier to see, and hides more.
     */
    private static double sizeFor(int count, double boldness, double least, double most) {
        return Math.max(least, Math.min(most, boldness / Math.sqrt(count)));
    }

    private void addDotKey(String label, double radius, int colour) {
        legend.addSymbol(label, at -> Mark.dots("key", List.of(at), radius, colour));
    }
}
