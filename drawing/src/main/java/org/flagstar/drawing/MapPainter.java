package org.flagstar.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.flagstar.placement.Score;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Turns a map's content into marks: each kind of thing on the map, and its key in the legend. Used once. */
final class MapPainter {
    static final int PAPER = 0xFFFFFF;
    static final int MUTED = 0x505A6B;

    private static final int INK = 0x1D2757;
    private static final int LAND = 0xF1F3F6;
    private static final int FIXED = 0x0B7A55;
    private static final int OUTSIDE = 0x8E2F9E;

    private static final int BORDER = 0x4F6C9B;

    private static final int WORST = 0xD21F35;

    private static final int PAGE_WIDTH = 1000;
    private static final double MARGIN = 32;
    private static final double MAP_TOP = 104;
    private static final double GREATEST_RADIUS = 5;
    private static final double DOT_SHARE = 0.17;
    private static final double LONGEST_SCALE_BAR = 130;

    /** The pixels from point to point at which a cell around each can still be made out. */
    private static final double LEGIBLE_SPACING = 12;

    private final MapContent content;
    private final Viewport viewport;
    private final Legend legend;

    private final List<Mark> marks = new ArrayList<>();

    /** The usual distance on the page from a point to the next, which sets every size. */
    private final double spacing;

    MapPainter(MapContent content) {
        this.content = content;
        viewport = new Viewport(content, MARGIN, content.hasCaption ? MAP_TOP : MARGIN, PAGE_WIDTH - 2 * MARGIN);
        legend = new Legend(MARGIN, PAGE_WIDTH - MARGIN, viewport.frame().getMaxY() + 22);

        long count = Math.max(1, content.allPoints().filter(viewport::shows).count());
        double area = content.regions.isEmpty()
                ? viewport.frame().getArea()
                : content.regions.stream().mapToDouble(Geometry::getArea).sum() * viewport.scale() * viewport.scale();
        spacing = Math.max(Math.sqrt(area / count), viewport.frame().getWidth() / count);
    }

    Scene scene() {
        double tolerance = Math.min(0.2, spacing / 20);
        List<List<double[]>> regions = content.regions.stream()
                .map(region -> viewport.rings(region, tolerance))
                .toList();
        Surroundings surroundings = new Surroundings(content, viewport);
        marks.addAll(surroundings.lands());
        if (content.cells.isEmpty() || showsDemand()) {
            regions.forEach(rings -> marks.add(Mark.Shapes.filled("land", rings, LAND)));
        }
        Shading shading = new Shading(content.maxDistances);
        if (content.density != null) {
            marks.addAll(content.density.marks(viewport, tolerance));
        }
        marks.addAll(surroundings.roads());
        if (showsDemand()) {
            paintBorders(tolerance);
        } else {
            paintCells(shading, tolerance);
        }
        double outline = clamp(spacing / 12, 0.3, 1);
        regions.forEach(rings -> marks.add(new Mark.Shapes("region", rings, Mark.NONE, MUTED, outline)));
        ServicePainter service = new ServicePainter(content, viewport, legend, new SiteColours(content));
        Stream.of(service.links(), service.demand(), service.circles(), service.candidates(), service.fieldWork())
                .forEach(marks::addAll);
        double radius = clamp(DOT_SHARE * crowdedSpacing(), 0.1, GREATEST_RADIUS);
        paintReach();
        paintPoints(radius);
        paintArrows();
        paintWorstSpot();
        paintLabels(radius);
        explain(shading);
        if (!content.credit.isEmpty()) {
            legend.addNote(content.credit);
        }
        int height = (int) Math.ceil(legend.bottom() + MARGIN / 2);
        List<Mark> page = new ArrayList<>();
        page.add(Mark.Shapes.filled("paper", List.of(Rings.box(0, 0, PAGE_WIDTH, height)), PAPER));
        String heading = Objects.requireNonNullElseGet(content.title, this::heading);
        String figures = Objects.requireNonNullElseGet(content.subtitle, this::figures);
        if (content.hasCaption) {
            page.add(
                    Mark.Text.fitted("caption", heading, new Coordinate(MARGIN, 46), 24, PAGE_WIDTH - 2 * MARGIN, INK));
            page.add(Mark.Text.fitted(
                    "caption", figures, new Coordinate(MARGIN, 73), 15, PAGE_WIDTH - 2 * MARGIN, MUTED));
        }
        page.addAll(marks);
        page.addAll(legend.marks());
        int decimals = spacing > 20 ? 2 : spacing > 2 ? 1 : spacing > 0.2 ? 2 : 3;
        int pixelsPerUnit = (int) clamp(Math.ceil(LEGIBLE_SPACING / spacing), 2, 5);
        return new Scene((heading + ". " + figures).strip(), PAGE_WIDTH, height, decimals, pixelsPerUnit, page);
    }

    private void paintCells(Shading shading, double tolerance) {
        double border = clamp(spacing / 16, 0.01, 1.5);
        for (int shade = 0; shade < Shading.SHADES.size(); shade++) {
            List<double[]> rings = new ArrayList<>();
            for (int i = 0; i < content.cells.size(); i++) {
                if (shading.classOf(content.maxDistances[i]) == shade) {
                    rings.addAll(viewport.rings(content.cells.get(i), tolerance));
                }
                if (rings.size() >= Mark.RINGS_PER_MARK || i == content.cells.size() - 1) {
                    marks.add(new Mark.Shapes("cells", rings, Shading.SHADES.get(shade), PAPER, border));
                    rings = new ArrayList<>();
                }
            }
        }
    }

    /** Cells over the demand, which must show through. */
    private void paintBorders(double tolerance) {
        double width = clamp(crowdedSpacing() / 40, 0.05, 1.1);
        for (int first = 0; first < content.cells.size(); first += Mark.RINGS_PER_MARK) {
            List<double[]> rings =
                    content.cells.subList(first, Math.min(content.cells.size(), first + Mark.RINGS_PER_MARK)).stream()
                            .flatMap(cell -> viewport.rings(cell, tolerance).stream())
                            .toList();
            marks.add(new Mark.Shapes("cells", rings, Mark.NONE, BORDER, width));
        }
    }

    private boolean showsDemand() {
        return !content.demand.isEmpty() || content.density != null;
    }

    private void paintLabels(double radius) {
        Envelope room = viewport.frame().copy();
        room.expandBy(MARGIN - 4, 16);
        Labels labels = new Labels(content.labels, viewport, room, radius);
        marks.addAll(labels.marks());
        if (labels.lacking() > 0) {
            legend.addNote(Wording.count(labels.lacking(), "label") + " shortened or left out for room");
        }
    }

    private void paintPoints(double radius) {
        if (!content.points.isEmpty()) {
            List<Coordinate> centres = viewport.toPage(content.points);
            if (showsDemand()) {
                marks.add(Mark.Circles.filled("rim", centres, 1.3 * radius, PAPER));
            }
            marks.add(Mark.Circles.filled("points", centres, radius, INK));
            legend.addSymbol(
                    showsDemand() ? "site" : "point",
                    at -> Mark.Circles.filled("key", List.of(at), GREATEST_RADIUS, INK));
        }
        if (!content.fixed.isEmpty()) {
            double half = standingOut(radius, content.fixed.size());
            paintSymbols("fixed", content.fixed, at -> Rings.square(at, half), FIXED, half / 5);
            legend.addSymbol("fixed site", at -> Mark.Shapes.filled("key", List.of(Rings.square(at, 5)), FIXED));
        }
        if (content.outside.stream().anyMatch(viewport::shows)) {
            double half = 1.3 * standingOut(radius, content.outside.size());
            paintSymbols("outside", content.outside, at -> Rings.diamond(at, half), OUTSIDE, half / 6);
            legend.addSymbol(
                    "point outside the region",
                    at -> Mark.Shapes.filled("key", List.of(Rings.diamond(at, 7)), OUTSIDE));
        }
    }

    /** Where points crowd, as in the small ones among many regions, the dots must be smaller to stay apart. */
    private double crowdedSpacing() {
        double[] areas = content.cells.stream()
                .mapToDouble(Geometry::getArea)
                .filter(area -> area > 0)
                .sorted()
                .toArray();
        return areas.length == 0
                ? spacing
                : clamp(Math.sqrt(areas[areas.length / 5]) * viewport.scale(), spacing / 2, spacing);
    }

    private void paintSymbols(
            String role, List<Coordinate> points, Function<Coordinate, double[]> symbol, int colour, double rim) {
        List<double[]> rings = viewport.toPage(points).stream().map(symbol).toList();
        marks.addAll(Mark.inBatches(rings, some -> new Mark.Shapes(role, some, colour, PAPER, rim)));
    }

    /** A few special points must not be lost among many small ones. */
    private static double standingOut(double radius, int count) {
        return Math.max(1.15 * radius, Math.min(4, 60 / Math.sqrt(count)));
    }

    /** One for each direction, to the nearest three degrees, in which something is too far off to show. */
    private void paintArrows() {
        List<Coordinate> beyond =
                content.allPoints().filter(point -> !viewport.shows(point)).toList();
        if (beyond.isEmpty()) {
            return;
        }
        double step = Math.PI / 60;
        List<double[]> arrows = beyond.stream()
                .map(point -> Math.floorMod(Math.round(viewport.bearing(point) / step), 120))
                .distinct()
                .map(steps -> Rings.arrow(viewport.rim(steps * step, 13), 8, steps * step))
                .toList();
        marks.add(Mark.Shapes.filled("beyond", arrows, OUTSIDE));
        legend.addSymbol(
                Wording.count(beyond.size(), "point") + " beyond the picture",
                at -> Mark.Shapes.filled("key", List.of(Rings.arrow(at, 8, 0)), OUTSIDE));
    }

    private void paintReach() {
        if (!content.worst.isEmpty() && content.worst.stream().allMatch(viewport::shows)) {
            Coordinate spot = viewport.toPage(content.worst.get(0));
            Coordinate point = viewport.toPage(content.worst.get(1));
            double[] line = {spot.x, spot.y, point.x, point.y};
            marks.add(new Mark.Shapes("reach", List.of(line), Mark.NONE, WORST, clamp(spacing / 8, 0.1, 1.5)));
        }
    }

    private void paintWorstSpot() {
        if (content.worst.isEmpty()) {
            return;
        }
        Coordinate spot = viewport.toPage(content.worst.get(0));
        marks.add(new Mark.Circles("rim", List.of(spot), 9, PAPER, 4.5));
        marks.add(new Mark.Circles("worst", List.of(spot), 9, WORST, 2.5));
        legend.addSymbol("worst-served spot", at -> new Mark.Circles("key", List.of(at), 7, WORST, 2.5));
    }

    private void explain(Shading shading) {
        if (content.density != null) {
            content.density.classes().explain(legend, content.inMetres);
        } else if (!shading.isEven() && !showsDemand()) {
            legend.addShades(
                    "farthest in cell: under " + content.length(shading.firstBreak(), 4),
                    Shading.SHADES,
                    "over " + content.length(shading.lastBreak(), 4));
        } else if (content.cells.isEmpty() && content.allPoints().count() > PlacementMap.MAX_CELLS) {
            legend.addNote("cells too small to draw");
        }
        double longest = LONGEST_SCALE_BAR / viewport.scale();
        if (content.hasScaleBar && viewport.size().maxExtent() > 0 && Double.isFinite(longest)) {
            double power = StrictMath.pow(10, Math.floor(StrictMath.log10(longest)));
            double length = power * (longest >= 5 * power ? 5 : longest >= 2 * power ? 2 : 1);
            legend.addScaleBar(length * viewport.scale(), content.length(length, 1));
        }
    }

    private String heading() {
        return Wording.count(content.points.size() + content.outside.size(), "point")
                + (content.fixed.isEmpty() ? "" : " and " + Wording.count(content.fixed.size(), "fixed site"))
                + (content.regions.size() > 1 ? " in " + Wording.count(content.regions.size(), "region") : "");
    }

    private String figures() {
        Score score = content.score;
        if (score == null) {
            return "";
        }
        return "Mean distance " + content.length(score.meanDistance(), 5) + ", farthest "
                + content.length(score.maxDistance(), 5)
                + (score.gap().isPresent()
                        ? ", gap to the lower bound "
                                + Wording.number(100 * score.gap().getAsDouble(), 3) + "%"
                        : "");
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
