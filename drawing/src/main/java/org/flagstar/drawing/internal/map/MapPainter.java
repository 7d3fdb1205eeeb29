package org.flagstar.drawing.internal.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.flagstar.drawing.internal.scene.CaptionText;
import org.flagstar.drawing.internal.scene.Glyphs;
import org.flagstar.drawing.internal.scene.Mark;
import org.flagstar.drawing.internal.scene.Outlines;
import org.flagstar.drawing.internal.scene.Scene;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.geometry.PointList;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * Draws a map from back to front: the base map, the regions, the density, the cells, the demand and then the sites.
 * Line widths, symbols and the resolution all follow the typical distance between sites on the page, so that one style
 * serves both a few sites and a million. A painter is used once.
 */
public final class MapPainter {
    /** More cells would be too small to see. */
    public static final int MAX_CELLS = 200_000;

    private static final int LAND = 0xF1F3F6;
    private static final int FIXED = 0x0B7A55;
    private static final int OUTSIDE = 0x8E2F9E;
    private static final int COMPETITOR = 0xB45309;

    private static final int BORDER = 0x4F6C9B;
    private static final int WORST = 0xD21F35;

    private static final int PAGE_WIDTH = 1000;
    private static final double MARGIN = 32;
    private static final double MAP_TOP = 104;
    /** The greatest radius of a site's dot. This and the other sizes are in page units. */
    private static final double GREATEST_RADIUS = 5;
    /** A dot's radius over the distance between sites. More gives bolder dots, which hide more of their cells. */
    private static final double RADIUS_PER_SPACING = 0.17;

    private static final double LONGEST_SCALE_BAR = 130;

    /** A PNG is enlarged, within limits, until sites are this many pixels apart. More gives sharper, larger files. */
    private static final double LEGIBLE_SPACING = 12;

    /** The directions in which an arrow may point to sites that are out of view. More are truer, and overlap more. */
    private static final int ARROW_DIRECTIONS = 120;

    private final MapContent content;
    private final Viewport viewport;
    private final Legend legend;

    private final List<Mark> marks = new ArrayList<>();

    /** The typical distance between neighbouring sites, in page units. */
    private final double spacing;

    public MapPainter(MapContent content) {
        this.content = content;
        viewport = new Viewport(content, MARGIN, content.hasCaption ? MAP_TOP : MARGIN, PAGE_WIDTH - 2 * MARGIN);
        legend = new Legend(MARGIN, PAGE_WIDTH - MARGIN, viewport.frame().getMaxY() + 22);

        long count = Math.max(1, content.allSites().filter(viewport::shows).count());
        double area = content.regions.isEmpty()
                ? viewport.frame().getArea()
                : content.regions.stream().mapToDouble(Geometry::getArea).sum() * viewport.scale() * viewport.scale();
        // The second term is for a thin strip, where the sites stand in one line.
        spacing = Math.max(Math.sqrt(area / count), viewport.frame().getWidth() / count);
    }

    public Scene scene() {
        // Outlines are simplified by too little to see, and by less where cells are tiny.
        double tolerance = Math.min(0.2, spacing / 20);
        List<List<double[]>> regions = content.regions.stream()
                .map(region -> viewport.rings(region, tolerance))
                .toList();
        BaseMap baseMap = BaseMap.of(content, viewport);
        marks.addAll(baseMap.land());
        if (content.cells.isEmpty() || showsDemand()) {
            regions.forEach(rings -> marks.add(Mark.polygons("land", rings, LAND)));
        }
        DistanceClasses classes = new DistanceClasses(content.maxDistances);
        if (content.density != null) {
            marks.addAll(content.density.marks(viewport, tolerance));
        }
        SiteColours colours = new SiteColours(content);
        ServiceAreaPainter serviceAreas = new ServiceAreaPainter(content, viewport, legend, colours);
        marks.addAll(serviceAreas.areas(tolerance));
        marks.addAll(baseMap.roads());
        marks.addAll(serviceAreas.streets(baseMap));
        if (showsDemand()) {
            paintBorders(tolerance);
        } else {
            paintCells(classes, tolerance);
        }
        marks.addAll(new ExcludedPainter(content.excluded, viewport, legend).marks(tolerance));
        double outline = clamp(spacing / 12, 0.3, 1);
        regions.forEach(rings -> marks.add(new Mark.Shapes("region", rings, Mark.NONE, Mark.MUTED, outline)));
        ServicePainter service = new ServicePainter(content, viewport, legend, colours);
        Stream.of(
                        service.links(),
                        service.demand(),
                        service.coverageCircles(),
                        service.candidates(),
                        service.fieldWork())
                .forEach(marks::addAll);
        double radius = clamp(RADIUS_PER_SPACING * crowdedSpacing(), 0.1, GREATEST_RADIUS);
        paintWorstDistance();
        paintOtherSites(radius);
        paintSites(radius);
        paintArrows();
        paintWorstLocation();
        paintLabels(radius);
        addScales(classes);
        if (!content.credit.isEmpty()) {
            legend.addNote(content.credit);
        }
        return page();
    }

    /** Puts the map between its caption and its legend. */
    private Scene page() {
        int height = (int) Math.ceil(legend.bottom() + MARGIN / 2);
        List<Mark> page = new ArrayList<>();
        page.add(Mark.box("paper", 0, 0, PAGE_WIDTH, height, Mark.PAPER));
        String title = Objects.requireNonNullElseGet(content.title, this::title);
        String subtitle = Objects.requireNonNullElseGet(content.subtitle, this::subtitle);
        if (content.hasCaption) {
            page.add(caption(title, 46, 24, Mark.INK));
            page.add(caption(subtitle, 73, 15, Mark.MUTED));
        }
        page.addAll(marks);
        page.addAll(legend.marks());
        // Coordinates have one decimal where many cells would make the file large. They get more where cells are few,
        // and where cells are so tiny that one decimal would distort them.
        int decimals = spacing > 20 ? 2 : spacing > 2 ? 1 : spacing > 0.2 ? 2 : 3;
        int pixelsPerUnit = (int) clamp(Math.ceil(LEGIBLE_SPACING / spacing), 2, 5);
        return new Scene((title + ". " + subtitle).strip(), PAGE_WIDTH, height, decimals, pixelsPerUnit, page);
    }

    /** A line that is too long for the page shrinks by up to half, and is then cut short. */
    private static Mark caption(String text, double baseline, double size, int colour) {
        double width = PAGE_WIDTH - 2 * MARGIN;
        double shrunk = Math.max(size / 2, Math.min(size, 0.999 * width / Glyphs.width(text)));
        return new Mark.Text("caption", Glyphs.truncated(text, width / shrunk), MARGIN, baseline, shrunk, colour);
    }

    private void paintCells(DistanceClasses classes, double tolerance) {
        double border = clamp(spacing / 16, 0.01, 1.5);
        marks.addAll(new Choropleth(viewport, tolerance, DistanceClasses.SHADES)
                .marks(
                        content.cells,
                        i -> classes.classOf(content.maxDistances[i]),
                        (rings, shade) -> new Mark.Shapes("cells", rings, shade, Mark.PAPER, border)));
    }

    /** Draws only the cells' outlines, so that the demand shows through. */
    private void paintBorders(double tolerance) {
        double width = clamp(crowdedSpacing() / 40, 0.05, 1.1);
        marks.addAll(Mark.inBatches(content.cells, cells -> {
            List<double[]> rings = cells.stream()
                    .flatMap(cell -> viewport.rings(cell, tolerance).stream())
                    .toList();
            return new Mark.Shapes("cells", rings, Mark.NONE, BORDER, width);
        }));
    }

    private boolean showsDemand() {
        return !content.demand.isEmpty() || content.density != null;
    }

    private void paintLabels(double radius) {
        Envelope allowed = viewport.frame().copy();
        allowed.expandBy(MARGIN - 4, 16);
        LabelPlacer labels = new LabelPlacer(content.labels, viewport, allowed, radius);
        marks.addAll(labels.marks());
        if (labels.incompleteCount() > 0) {
            legend.addNote(CaptionText.count(labels.incompleteCount(), "label") + " shortened or left out for room");
        }
    }

    /** These are larger than a site and go under it, so that both show where they stand together. */
    private void paintOtherSites(double radius) {
        if (content.competitors.stream().anyMatch(viewport::shows)) {
            double half = 2 * symbolSize(radius, content.competitors.size());
            paintSymbols("competitors", content.competitors, at -> Outlines.triangle(at, half), COMPETITOR, half / 10);
            legend.addSymbol("competitor", at -> Mark.polygon("key", Outlines.triangle(at, 7), COMPETITOR));
        }
        if (content.closedSites.stream().anyMatch(viewport::shows)) {
            double half = 2 * symbolSize(radius, content.closedSites.size());
            paintSymbols("closed", content.closedSites, at -> Outlines.cross(at, half), WORST, half / 16);
            legend.addSymbol("closes", at -> Mark.polygon("key", Outlines.cross(at, 7), WORST));
        }
    }

    private void paintSites(double radius) {
        if (!content.newSites.isEmpty()) {
            List<Coordinate> centres = viewport.toPage(content.newSites);
            if (showsDemand()) {
                marks.add(Mark.dots("rim", centres, 1.3 * radius, Mark.PAPER));
            }
            marks.add(Mark.dots("points", centres, radius, Mark.INK));
            legend.addSymbol(
                    showsDemand() ? "site" : "point", at -> Mark.dots("key", List.of(at), GREATEST_RADIUS, Mark.INK));
        }
        if (!content.fixedSites.isEmpty()) {
            double half = symbolSize(radius, content.fixedSites.size());
            paintSymbols("fixed", content.fixedSites, at -> Outlines.square(at, half), FIXED, half / 5);
            legend.addSymbol("fixed site", at -> Mark.polygon("key", Outlines.square(at, 5), FIXED));
        }
        if (content.outsideSites.stream().anyMatch(viewport::shows)) {
            double half = 1.3 * symbolSize(radius, content.outsideSites.size());
            paintSymbols("outside", content.outsideSites, at -> Outlines.diamond(at, half), OUTSIDE, half / 6);
            legend.addSymbol(
                    content.excluded.isEmpty() ? "point outside the region" : "point where none may go",
                    at -> Mark.polygon("key", Outlines.diamond(at, 7), OUTSIDE));
        }
    }

    /**
     * The side of a square as large as the cell at the 20th percentile of area, kept between half the typical spacing
     * and all of it. Dots that follow this stay apart where sites crowd.
     */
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
        marks.addAll(Mark.inBatches(rings, some -> new Mark.Shapes(role, some, colour, Mark.PAPER, rim)));
    }

    /**
     * The half-width of the symbol for a fixed site or one outside the region. It is a little larger than a dot or, if
     * there are few such sites, large enough to be found among many small dots.
     */
    private static double symbolSize(double radius, int count) {
        return Math.max(1.15 * radius, Math.min(4, 60 / Math.sqrt(count)));
    }

    /** Draws an arrow at the edge for each direction, to the nearest 3°, in which a site is out of view. */
    private void paintArrows() {
        List<Coordinate> beyond =
                content.allSites().filter(point -> !viewport.shows(point)).toList();
        if (beyond.isEmpty()) {
            return;
        }
        double step = 2 * Math.PI / ARROW_DIRECTIONS;
        List<double[]> arrows = beyond.stream()
                .map(point -> Math.floorMod(Math.round(viewport.bearing(point) / step), ARROW_DIRECTIONS))
                .distinct()
                .map(steps -> Outlines.arrow(viewport.edgeAt(steps * step, 13), 8, steps * step))
                .toList();
        marks.add(Mark.polygons("beyond", arrows, OUTSIDE));
        legend.addSymbol(
                CaptionText.count(beyond.size(), "point") + " beyond the picture",
                at -> Mark.polygon("key", Outlines.arrow(at, 8, 0), OUTSIDE));
    }

    private void paintWorstDistance() {
        if (content.worst != null && viewport.shows(content.worst.p0) && viewport.shows(content.worst.p1)) {
            double[] line = PointList.interleaved(viewport.toPage(List.of(content.worst.p0, content.worst.p1)));
            marks.add(new Mark.Shapes("reach", List.of(line), Mark.NONE, WORST, clamp(spacing / 8, 0.1, 1.5)));
        }
    }

    private void paintWorstLocation() {
        if (content.worst == null) {
            return;
        }
        List<Coordinate> centre = List.of(viewport.toPage(content.worst.p0));
        marks.add(new Mark.Circles("rim", centre, 9, Mark.PAPER, 4.5));
        marks.add(new Mark.Circles("worst", centre, 9, WORST, 2.5));
        legend.addSymbol("worst-served spot", at -> new Mark.Circles("key", List.of(at), 7, WORST, 2.5));
    }

    /** Adds the scale of shades and the scale bar to the legend. */
    private void addScales(DistanceClasses classes) {
        if (content.density != null) {
            content.density.classes.addKey(legend, content.inMetres);
        } else if (!classes.isUniform() && !showsDemand()) {
            classes.addKey(legend, content);
        } else if (content.cells.isEmpty() && content.allSites().count() > MAX_CELLS) {
            legend.addNote("cells too small to draw");
        }
        double longest = LONGEST_SCALE_BAR / viewport.scale();
        if (content.hasScaleBar && viewport.viewSize().maxExtent() > 0 && Double.isFinite(longest)) {
            double power = StrictMath.pow(10, Math.floor(StrictMath.log10(longest)));
            double length = power * (longest >= 5 * power ? 5 : longest >= 2 * power ? 2 : 1);
            legend.addScaleBar(length * viewport.scale(), content.formatLength(length, 1));
        }
    }

    private String title() {
        return CaptionText.count(content.newSites.size() + content.outsideSites.size(), "point")
                + (content.fixedSites.isEmpty()
                        ? ""
                        : " and " + CaptionText.count(content.fixedSites.size(), "fixed site"))
                + (content.regions.size() > 1 ? " in " + CaptionText.count(content.regions.size(), "region") : "");
    }

    private String subtitle() {
        Score score = content.score;
        if (score == null) {
            return "";
        }
        return "Mean distance " + content.formatLength(score.meanDistance(), 5) + ", farthest "
                + content.formatLength(score.maxDistance(), 5)
                + (score.gap().isPresent()
                        ? ", gap to the lower bound "
                                + CaptionText.number(100 * score.gap().getAsDouble(), 3) + "%"
                        : "");
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
