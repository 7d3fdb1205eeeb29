package org.flagstar.drawing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.flagstar.drawing.internal.map.DensityAreas;
import org.flagstar.drawing.internal.map.DensityGrid;
import org.flagstar.drawing.internal.map.MapContent;
import org.flagstar.drawing.internal.map.MapPainter;
import org.flagstar.drawing.internal.scene.CaptionText;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.geometry.PointList;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;

/**
 * A map of sites and of what they serve, on one plane whose y runs up. Every layer but the sites is optional.
 *
 * <pre>{@code
 * List<Cell> cells = Demand.uniform(island).cells(points);
 * double[] farthest = cells.stream().mapToDouble(Cell::maxDistance).toArray();
 * PlacementMap.of(points)
 *         .withRegions(List.of(island))
 *         .withCells(cells.stream().map(Cell::geometry).toList(), farthest)
 *         .picture()
 *         .write(PictureFormat.PNG, out);
 * }</pre>
 *
 * <p>Every method copies what it is given, and throws IllegalArgumentException for a coordinate that is not finite.
 * Immutable, and safe to use from many threads.
 */
public final class PlacementMap {
    /** The most cells. More would be too small to see. */
    public static final int MAX_CELLS = MapPainter.MAX_CELLS;

    private final MapContent content;

    private PlacementMap(MapContent content) {
        this.content = content;
    }

    /** A map of these sites, which are drawn as dots. */
    public static PlacementMap of(List<Coordinate> points) {
        MapContent content = new MapContent();
        content.newSites = copyOf(points);
        return new PlacementMap(content);
    }

    /** Sets the polygons that are served, each with an outline of its own. */
    public PlacementMap withRegions(List<Geometry> regions) {
        return with(next -> next.regions = copyOfAreas(regions));
    }

    /**
     * Sets each site's service area (its Voronoi cell), shaded by the greatest distance from the site within it.
     *
     * @throws IllegalArgumentException unless there are at most {@link #MAX_CELLS}, with one finite distance from 0 up
     *     for each
     */
    public PlacementMap withCells(List<Geometry> cells, double[] maxDistances) {
        if (cells.size() > MAX_CELLS) {
            throw new IllegalArgumentException("a map shows at most " + MAX_CELLS + " cells, not " + cells.size());
        }
        return with(next -> {
            next.cells = copyOfAreas(cells);
            next.maxDistances = copyOf(maxDistances, cells.size(), "distance");
        });
    }

    /** Sets further sites that lie outside the region, which are drawn as diamonds. */
    public PlacementMap withOutside(List<Coordinate> points) {
        return with(next -> next.outsideSites = copyOf(points));
    }

    /** Sets fixed sites, which are drawn as squares. */
    public PlacementMap withFixed(List<Coordinate> sites) {
        return with(next -> next.fixedSites = copyOf(sites));
    }

    /**
     * Sets weighted demand, which is drawn as dots whose area follows the weight. Where there are very many, close
     * neighbours share a dot.
     *
     * @throws IllegalArgumentException unless there is one finite weight from 0 up for each point
     */
    public PlacementMap withDemand(List<Coordinate> points, double[] weights) {
        return with(next -> {
            next.demand = copyOf(points);
            next.assignment = new int[0];
            next.uncovered = new BitSet();
            next.weights = copyOf(weights, points.size(), "weight");
        });
    }

    /**
     * Sets demand that is spread evenly over each of these polygons, which are shaded by their weight per area on
     * the map. Cells are then drawn as outlines. It replaces any other density.
     *
     * @throws IllegalArgumentException unless there is one finite weight from 0 up for each polygon
     */
    public PlacementMap withDensity(List<Geometry> areas, double[] weights) {
        return with(
                next -> next.density = DensityAreas.of(copyOfAreas(areas), copyOf(weights, areas.size(), "weight")));
    }

    /**
     * Sets demand that is a raster, in place of any other density. A large one is summed into blocks, so its
     * picture is no larger than a small one's.
     *
     * @param amounts the demand in each cell, row by row
     * @param areaUnit 0 if the amounts are counts; else they are densities, per this much area of the map
     * @param toMap from (column, row) to the map, where (0, 0) is the outer corner of the first cell; it is called only
     *     before this returns, and a cell with a corner that it does not make finite is left out
     * @throws IllegalArgumentException unless the amounts fill whole rows, and are finite and from 0 up
     */
    public PlacementMap withDensity(int columns, float[] amounts, double areaUnit, UnaryOperator<Coordinate> toMap) {
        if (columns < 1 || amounts.length % columns != 0) {
            throw new IllegalArgumentException(
                    CaptionText.count(amounts.length, "amount") + " cannot fill rows of " + columns);
        }
        return with(next -> next.density = DensityGrid.of(columns, amounts, areaUnit, toMap));
    }

    /**
     * Colours each point of the {@linkplain #withDemand demand} by its site. Set the demand first.
     *
     * @param assignment for each demand point, the index of its site, or -1 if it is unserved
     * @param hasLinks whether to draw a line from each point to its site too, which helps where that is not the nearest
     * @throws IllegalArgumentException unless there is such an index for each demand point
     */
    public PlacementMap withAssignment(List<Coordinate> sites, int[] assignment, boolean hasLinks) {
        if (assignment.length != content.demand.size()
                || Arrays.stream(assignment).anyMatch(site -> site < -1 || site >= sites.size())) {
            throw new IllegalArgumentException("each of " + CaptionText.count(content.demand.size(), "point")
                    + " must have one of the sites, or -1");
        }
        return with(next -> {
            next.assignedSites = copyOf(sites);
            next.serviceAreas = List.of();
            next.assignment = assignment.clone();
            next.hasLinks = hasLinks;
        });
    }

    /**
     * Shows the coverage radius.
     *
     * @param radius that of a circle around each site, or 0 for no circles
     * @param words what the legend calls it, such as {@code 15 min}
     * @param uncovered the indices of the {@linkplain #withDemand demand} points beyond it, which are drawn grey
     */
    public PlacementMap withReach(double radius, String words, BitSet uncovered) {
        return with(next -> {
            next.reach = copyOf(new double[] {radius}, 1, "radius")[0];
            next.reachInWords = words;
            next.uncovered = (BitSet) uncovered.clone();
        });
    }

    /** Sets how many sites a point needs {@linkplain #withReach within reach}, which the legend then says. */
    public PlacementMap withCoverTimes(int times) {
        return with(next -> next.coverTimes = times);
    }

    /** Sets the candidates that were not chosen, which are drawn as small rings. */
    public PlacementMap withCandidates(List<Coordinate> sites) {
        return with(next -> next.candidates = copyOf(sites));
    }

    /** Sets the sites that are open today and close, which are drawn as crosses. */
    public PlacementMap withClosed(List<Coordinate> sites) {
        return with(next -> next.closedSites = copyOf(sites));
    }

    /** Sets the competitors' sites, which are drawn as triangles. */
    public PlacementMap withCompetitors(List<Coordinate> sites) {
        return with(next -> next.competitors = copyOf(sites));
    }

    /** Sets the polygons where no site may go, which are dotted and clipped to the map. */
    public PlacementMap withExcluded(List<Geometry> areas) {
        return with(next -> next.excluded = copyOfAreas(areas));
    }

    /** Sets the sample locations of a field survey, which are drawn as small dots. */
    public PlacementMap withSamples(List<Coordinate> samples) {
        return with(next -> next.samples = copyOf(samples));
    }

    /** Sets a route through some points, which is drawn as a line in their order. */
    public PlacementMap withWalk(List<Coordinate> stops) {
        return with(next -> next.walk = copyOf(stops));
    }

    /** Sets roads, which are drawn in grey behind the sites and clipped to the map. */
    public PlacementMap withRoads(List<List<Coordinate>> roads) {
        return with(
                next -> next.roads = roads.stream().map(PlacementMap::copyOf).toList());
    }

    /**
     * A part of what a site serves along roads.
     *
     * @param site its index among the sites of the {@linkplain #withAssignment assignment}
     * @param isInReach false for the part beyond the {@linkplain #withReach reach}, which is drawn paler
     */
    public record ServiceArea(int site, boolean isInReach, Geometry area, List<List<Coordinate>> streets) {}

    /**
     * Sets service areas, which are drawn with their streets in the colours of their sites, and clipped to the map. Set
     * the assignment first.
     *
     * @throws IllegalArgumentException for a site that the assignment does not have
     */
    public PlacementMap withServiceAreas(List<ServiceArea> areas) {
        if (areas.stream().anyMatch(part -> part.site < 0 || part.site >= content.assignedSites.size())) {
            throw new IllegalArgumentException("each service area must be that of one of the assignment's sites");
        }
        return with(next -> next.serviceAreas = areas.stream()
                .map(part -> new MapContent.ServedPart(
                        part.site,
                        part.isInReach,
                        copyOfAreas(List.of(part.area)).get(0),
                        part.streets.stream().map(PlacementMap::copyOf).toList()))
                .toList());
    }

    /**
     * Sets a function that gives the outlines of the land within a box of the plane, for a base map. It is called when
     * the picture is drawn.
     */
    public PlacementMap withBackdrop(Function<Envelope, List<List<Coordinate>>> lands) {
        return with(next -> next.backdrop = lands);
    }

    /** What is written beside a site: its number, and its name or an empty text. */
    public record Label(Coordinate site, String number, String name) {}

    /**
     * Sets labels, which are put where they hide no site and no other label. Where there is no room, the name is left
     * out first, and then the number.
     */
    public PlacementMap withLabels(List<Label> labels) {
        return with(next -> next.labels = labels.stream()
                .map(label -> new MapContent.SiteLabel(copyOf(label.site), label.number, label.name))
                .toList());
    }

    /** Sets the two lines above the map, in place of the count and the score. */
    public PlacementMap withCaption(String title, String subtitle) {
        return with(next -> {
            next.title = title;
            next.subtitle = subtitle;
        });
    }

    /** Leaves out the two lines above the map, for a page that has its own heading. */
    public PlacementMap withoutCaption() {
        return with(next -> next.hasCaption = false);
    }

    /** Names a source of the data in the legend. */
    public PlacementMap withCredit(String credit) {
        return with(next -> next.credit = credit);
    }

    /** Circles the worst-served location, and joins it to its nearest site. */
    public PlacementMap withWorstSpot(Coordinate location, Coordinate nearest) {
        return with(next -> next.worst = new LineSegment(copyOf(location), copyOf(nearest)));
    }

    /** Puts a score in the caption. */
    public PlacementMap withScore(Score score) {
        return with(next -> next.score = score);
    }

    /** Says that the unit is the metre, so that lengths are given in m and km. */
    public PlacementMap inMetres() {
        return with(next -> next.inMetres = true);
    }

    /** Leaves out the scale bar, for a map whose scale varies too much to have one. */
    public PlacementMap withoutScaleBar() {
        return with(next -> next.hasScaleBar = false);
    }

    /** Draws the map, with a caption and a legend. */
    public Picture picture() {
        return new Picture(new MapPainter(content).scene());
    }

    private PlacementMap with(Consumer<MapContent> change) {
        MapContent next = content.copy();
        change.accept(next);
        return new PlacementMap(next);
    }

    private static Coordinate copyOf(Coordinate point) {
        requireFinite(point);
        return point.copy();
    }

    /** Packed coordinates take a fraction of the memory, which counts for the streets of a city. */
    private static List<Coordinate> copyOf(List<Coordinate> points) {
        points.forEach(PlacementMap::requireFinite);
        return new PointList(PointList.interleaved(points));
    }

    private static List<Geometry> copyOfAreas(List<Geometry> areas) {
        List<Geometry> copy = areas.stream().map(Geometry::copy).toList();
        copy.forEach(area -> Arrays.stream(area.getCoordinates()).forEach(PlacementMap::requireFinite));
        return copy;
    }

    private static void requireFinite(Coordinate point) {
        if (!point.isValid()) {
            throw new IllegalArgumentException("a coordinate must be finite, not " + point.x + "," + point.y);
        }
    }

    private static double[] copyOf(double[] values, int count, String name) {
        if (values.length != count) {
            throw new IllegalArgumentException("expected " + CaptionText.count(count, name) + ", not " + values.length);
        }
        double[] copy = values.clone();
        for (double value : copy) {
            if (!(value >= 0 && Double.isFinite(value))) {
                throw new IllegalArgumentException("a " + name + " must be finite and from 0 up, not " + value);
            }
        }
        return copy;
    }
}
