package org.flagstar.drawing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.placement.Score;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * A map of points and of what they serve, on one plane whose y runs up. All but the points is optional.
 *
 * <pre>{@code
 * List<Cell> cells = Demand.uniform(island).cells(points);
 * PlacementMap.of(points)
 *         .withRegions(List.of(island))
 *         .withCells(cells.stream().map(Cell::geometry).toList(), cells.stream().mapToDouble(Cell::maxDistance).toArray())
 *         .picture()
 *         .write(PictureFormat.PNG, out);
 * }</pre>
 *
 * <p>Every method copies what it is given, and throws IllegalArgumentException for a coordinate that is not finite.
 * Immutable, and safe to use from many threads.
 */
public final class PlacementMap {
    /** The most cells. More would be too small to see. */
    public static final int MAX_CELLS = 200_000;

    private final MapContent content;

    private PlacementMap(MapContent content) {
        this.content = content;
    }

    /** A map of these points, as dots. */
    public static PlacementMap of(List<Coordinate> points) {
        MapContent content = new MapContent();
        content.points = copyOf(points);
        return new PlacementMap(content);
    }

    /** Sets the polygons that are served, each with an outline of its own. */
    public PlacementMap withRegions(List<Geometry> regions) {
        return with(next -> next.regions = copyOfAreas(regions));
    }

    /**
     * Sets the polygons that the points serve, shaded by the distance from each one's worst-served spot to its point.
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

    /** Sets further points that lie outside the region, which are drawn as diamonds. */
    public PlacementMap withOutside(List<Coordinate> points) {
        return with(next -> next.outside = copyOf(points));
    }

    /** Sets fixed sites, which are drawn as squares. */
    public PlacementMap withFixed(List<Coordinate> sites) {
        return with(next -> next.fixed = copyOf(sites));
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
            next.served = new int[0];
            next.uncovered = new BitSet();
            next.weights = copyOf(weights, points.size(), "weight");
        });
    }

    /**
     * Sets demand that is spread evenly over each of these polygons, which are shaded by their weight per area on the map.
     * Cells are then drawn as outlines. It replaces any other density.
     *
     * @throws IllegalArgumentException unless there is one finite weight from 0 up for each polygon
     */
    public PlacementMap withDensity(List<Geometry> areas, double[] weights) {
        return with(
                next -> next.density = DensityAreas.of(copyOfAreas(areas), copyOf(weights, areas.size(), "weight")));
    }

    /**
     * The same for a raster. A large one is summed into blocks, so its picture is no larger than a small one's.
     *
     * @param amounts the demand in each cell, row by row
     * @param areaUnit 0 if the amounts are counts; else they are densities, for so much area of the map
     * @param toMap from (column, row) to the map, where (0, 0) is the outer corner of the first cell; it is called only
     *     before this returns, and a cell with a corner that it does not make finite is left out
     * @throws IllegalArgumentException unless the amounts fill whole rows, and are finite and from 0 up
     */
    public PlacementMap withDensity(int columns, float[] amounts, double areaUnit, UnaryOperator<Coordinate> toMap) {
        if (columns < 1 || amounts.length % columns != 0) {
            throw new IllegalArgumentException(
                    Wording.count(amounts.length, "amount") + " cannot fill rows of " + columns);
        }
        return with(next -> next.density = DensityGrid.of(columns, amounts, areaUnit, toMap));
    }

    /**
     * Colours each point of the {@linkplain #withDemand demand} by its site.
     *
     * @param served each point's place among the sites, or -1 if it is unserved
     * @param hasLinks whether to join each point to its site too, as where it need not be the nearest
     * @throws IllegalArgumentException unless there is such a place for each point of the demand that is set
     */
    public PlacementMap withAssignment(List<Coordinate> sites, int[] served, boolean hasLinks) {
        if (served.length != content.demand.size()
                || Arrays.stream(served).anyMatch(site -> site < -1 || site >= sites.size())) {
            throw new IllegalArgumentException(
                    "each of " + Wording.count(content.demand.size(), "point") + " must have one of the sites, or -1");
        }
        return with(next -> {
            next.servers = copyOf(sites);
            next.served = served.clone();
            next.hasLinks = hasLinks;
        });
    }

    /**
     * Shows what is within reach.
     *
     * @param radius of a circle around each site, or 0 for none
     * @param words what the legend calls it, such as {@code 15 min}
     * @param uncovered the places in the {@linkplain #withDemand demand} of the points beyond it, which are drawn grey
     */
    public PlacementMap withReach(double radius, String words, BitSet uncovered) {
        return with(next -> {
            next.reach = copyOf(new double[] {radius}, 1, "radius")[0];
            next.reachInWords = words;
            next.uncovered = (BitSet) uncovered.clone();
        });
    }

    /** Sets the candidates that were not chosen, which are drawn as small rings. */
    public PlacementMap withCandidates(List<Coordinate> sites) {
        return with(next -> next.candidates = copyOf(sites));
    }

    /** Sets samples, which are drawn as small dots. */
    public PlacementMap withSamples(List<Coordinate> samples) {
        return with(next -> next.samples = copyOf(samples));
    }

    /** Sets a line through some points, in their order. */
    public PlacementMap withWalk(List<Coordinate> stops) {
        return with(next -> next.walk = copyOf(stops));
    }

    /** Sets lines that are drawn quietly, as far as the map reaches. */
    public PlacementMap withRoads(List<List<Coordinate>> roads) {
        return with(
                next -> next.roads = roads.stream().map(PlacementMap::copyOf).toList());
    }

    /** Sets what gives the outlines of the lands within a box of the plane. It is asked when the picture is drawn. */
    public PlacementMap withBackdrop(Function<Envelope, List<List<Coordinate>>> lands) {
        return with(next -> next.backdrop = lands);
    }

    /** What stands beside a site: its number, and its name or an empty text. */
    public record Label(Coordinate site, String number, String name) {}

    /** Sets labels, which are put where they hide no site and no other label. A name, and then a number, is left out if it has no room. */
    public PlacementMap withLabels(List<Label> labels) {
        List<Coordinate> sites = copyOf(labels.stream().map(Label::site).toList());
        return with(next -> next.labels = IntStream.range(0, sites.size())
                .mapToObj(at -> new Label(
                        sites.get(at), labels.get(at).number(), labels.get(at).name()))
                .toList());
    }

    /** Sets the two lines above the map, in place of the count and the score. */
    public PlacementMap withCaption(String title, String subtitle) {
        return with(next -> {
            next.title = title;
            next.subtitle = subtitle;
        });
    }

    /** Leaves those two lines out, for a page that has its own. */
    public PlacementMap withoutCaption() {
        return with(next -> next.hasCaption = false);
    }

    /** Names a source of the data in the legend. */
    public PlacementMap withCredit(String credit) {
        return with(next -> next.credit = credit);
    }

    /** Rings the worst-served spot, and joins it to its nearest point. */
    public PlacementMap withWorstSpot(Coordinate spot, Coordinate nearest) {
        return with(next -> next.worst = copyOf(List.of(spot, nearest)));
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

    static List<Coordinate> copyOf(List<Coordinate> points) {
        List<Coordinate> copy = points.stream().map(Coordinate::copy).toList();
        copy.forEach(PlacementMap::requireFinite);
        return copy;
    }

    private static List<Geometry> copyOfAreas(List<Geometry> areas) {
        List<Geometry> copy = areas.stream().map(Geometry::copy).toList();
        for (Geometry area : copy) {
            for (Coordinate corner : area.getCoordinates()) {
                requireFinite(corner);
            }
        }
        return copy;
    }

    private static void requireFinite(Coordinate point) {
        if (!point.isValid()) {
            throw new IllegalArgumentException("a coordinate must be finite, not " + point.x + "," + point.y);
        }
    }

    private static double[] copyOf(double[] values, int count, String name) {
        if (values.length != count) {
            throw new IllegalArgumentException("expected " + Wording.count(count, name) + ", not " + values.length);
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
