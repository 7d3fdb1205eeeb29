package org.flagstar.gis.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.drawing.Picture;
import org.flagstar.drawing.PlacementMap;
import org.flagstar.gis.internal.job.demand.DensityShapes;
import org.flagstar.gis.internal.result.Basemap;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.LabelledSites;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultLayout;
import org.flagstar.gis.internal.result.RowFigures;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.gis.internal.service.ServiceAreas;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.density.WeightGrid;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Location;

/** Builds the {@link PlacementMap} of a result: chooses its layers, and fills them from a {@link ResultLayout}. */
public final class ResultPicture {
    /** With more sites than this there are no labels, as they would hide the map. */
    private static final int MOST_LABELS = 400;

    /**
     * With more demand points than this, each going to its nearest site, no lines are drawn to the sites; the colours
     * say enough.
     */
    private static final int MOST_LINKED = 200;

    /** A clipped raster is masked in blocks, at most this many a side. More are sharper, and take more point tests. */
    private static final int CLIP_BLOCKS_PER_SIDE = 800;

    private final Result result;
    private final JobContext context;
    private final ResultLayout layout;

    private ResultPicture(Result result) {
        this.result = result;
        context = result.context();
        layout = new ResultLayout(result);
    }

    /** The map or, for a range, the curve. */
    public static Picture of(RunResults runs, Presentation presentation) {
        return runs.isRange()
                ? RangeReport.curve(runs, presentation.title())
                : mapOf(runs.first(), presentation).picture();
    }

    static PlacementMap mapOf(Result result, Presentation presentation) {
        Narrative words = new Narrative(result, new QuantityFormat(result));
        return new ResultPicture(result)
                .map(presentation.label())
                .withCaption(Objects.requireNonNullElseGet(presentation.title(), words::heading), words.caption());
    }

    private PlacementMap map(@Nullable String label) {
        Sites closed = result.closed();
        PlacementMap map = PlacementMap.of(layout.points())
                .withOutside(layout.outside())
                .withFixed(layout.fixed())
                .withRegions(layout.regions())
                .withDemand(isShaded() ? List.of() : layout.demand(), isShaded() ? new double[0] : layout.weights())
                .withCandidates(layout.toMap(unchosen()))
                .withClosed(layout.toMap(new PointList(closed.xy())))
                .withCompetitors(layout.toMap(
                        new PointList(context.sites().locatedCompetitors().xy())))
                .withExcluded(layout.problemMap().excluded())
                .withSamples(result.hasSamples() ? layout.toMap(result.numberedPoints()) : List.of())
                .withWalk(
                        context.survey().isInWalkingOrder() && !result.isByFeature()
                                ? layout.toMap(result.numberedPoints())
                                : List.of())
                .withLabels(Stream.concat(labels(label).stream(), namesOf(closed, label))
                        .toList())
                .withCredit(context.travel().credit().orElse(""));
        map = result.hasWorstSpot() ? withWorstSpot(map) : map;
        DensityShapes density = layout.problemMap().shapes().orElse(null);
        map = density == null ? map : withDensity(map, density);
        map = withBasemap(withService(map));
        map = context.isOnGround() || (context.isStraight() && context.metresPerUnit() == 1) ? map.inMetres() : map;
        return layout.hasEvenScale() ? map : map.withoutScaleBar();
    }

    /** Whether the demand is drawn as polygons or a raster, even if points stand for it. */
    private boolean isShaded() {
        return context.demand().shapes().isPresent();
    }

    private PlacementMap withWorstSpot(PlacementMap map) {
        Coordinate worst = layout.worstSpot();
        Coordinate nearest = layout.nearestToWorstSpot();
        // A line that is much longer on the map than the greatest distance crosses the seam of a world map, and would
        // run right across the picture. Only such a map is tested, as a time or a cost cannot be compared with a
        // length.
        boolean crossesSeam = !layout.hasEvenScale()
                && worst.distance(nearest) > 2 * result.score().maxDistance();
        return map.withWorstSpot(worst, crossesSeam ? worst : nearest);
    }

    private PlacementMap withService(PlacementMap plain) {
        Solution first = result.parts().get(0).solution().get();
        PlacementMap map = plain;
        BitSet uncovered = new BitSet();
        boolean hasCells = context.isStraight() && result.score().count() <= PlacementMap.MAX_CELLS;
        double reach = context.reach().orElse(Double.POSITIVE_INFINITY);
        if (first.assignment() instanceof PointAssignment points) {
            int[] sites = IntStream.range(0, isShaded() ? 0 : layout.weights().length)
                    .map(points::site)
                    .toArray();
            IntStream.range(0, sites.length)
                    .filter(RowFigures.of(result).uncovered(points))
                    .forEach(uncovered::set);
            boolean isNearest = context.isStraight() && context.criteria().isNearest();
            // Without a region, the cells would only cut up a box around the demand.
            hasCells &= isNearest && !layout.regions().isEmpty();
            // In a market, a point divides among all the sites, so a line to one of them would be untrue.
            boolean hasLinks = !(context.objective() instanceof MostMarketShare)
                    && !context.isAlongRoads()
                    && (!isNearest || sites.length <= MOST_LINKED);
            map = map.withAssignment(layout.toMap(first.allSites()), sites, hasLinks);
        }
        if (context.reach().isPresent()) {
            map = map.withReach(
                            context.isStraight() && layout.hasEvenScale() ? reach : 0,
                            context.reachInWords(),
                            uncovered)
                    .withCoverTimes(context.rule().coverTimes());
        }
        return hasCells ? map.withCells(layout.cells(), layout.maxDistances()) : map;
    }

    private PlacementMap withBasemap(PlacementMap map) {
        return Basemap.of(layout.problemMap(), context.crs())
                .map(basemap ->
                        (context.isAlongRoads() ? withServiceAreas(map, basemap) : map).withBackdrop(basemap::within))
                .orElse(map);
    }

    private PlacementMap withServiceAreas(PlacementMap map, Basemap basemap) {
        ServiceAreas areas =
                context.serviceAreas(result.parts().get(0).solution().get());
        // Each site has two lists of streets, after the one of those that have no site.
        List<List<double[]>> streets = Stream.<List<double[]>>generate(ArrayList::new)
                .limit(2L * result.score().count() + 1)
                .toList();
        areas.streets()
                .forEach(street -> streets.get(street.site() < 0 ? 0 : 2 * street.site() + (street.isInReach() ? 1 : 2))
                        .add(street.line()));
        try (Workers workers = new Workers(context.threads())) {
            List<PlacementMap.ServiceArea> parts = workers.map(
                    streets.size() - 1,
                    part -> new PlacementMap.ServiceArea(
                            part / 2,
                            part % 2 == 0,
                            layout.toMap(areas.part(part / 2, part % 2 == 0)),
                            basemap.linesOf(streets.get(part + 1))));
            return map.withRoads(basemap.linesOf(streets.get(0)))
                    .withServiceAreas(parts.stream()
                            .filter(part ->
                                    !part.area().isEmpty() || !part.streets().isEmpty())
                            .toList());
        }
    }

    /**
     * The candidates that were not chosen, and are not open today. Road junctions are left out, as the roads show them.
     */
    private List<Coordinate> unchosen() {
        if (!result.hasNamedSites()) {
            return List.of();
        }
        Set<Coordinate> open = new HashSet<>(new PointList(context.fixed().xy()));
        result.parts().forEach(part -> open.addAll(new PointList(part.sites().xy())));
        Sites all = context.sites().candidates().sites();
        return new PointList(all.where(site -> !all.status(site).isOpenToday()).xy())
                .stream().filter(site -> !open.contains(site)).toList();
    }

    /** Labels the sites that close by their names alone, as they have no number in the result. */
    private Stream<PlacementMap.Label> namesOf(Sites closed, @Nullable String label) {
        if (closed.count() == 0 || result.score().count() + closed.count() > MOST_LABELS) {
            return Stream.empty();
        }
        return result.today().stream().flatMap(today -> {
            Sites before = today.parts().get(0).sites();
            List<LabelledSites.Entry> sites = new LabelledSites(today, label).first(before.count());
            return IntStream.range(0, sites.size())
                    .filter(site -> Arrays.binarySearch(closed.numbers(), before.number(site)) >= 0)
                    .mapToObj(sites::get)
                    .filter(site -> !site.name().isEmpty())
                    .map(site ->
                            new PlacementMap.Label(layout.toMap(site.workingPoint()), "", site.name() + " closes"));
        });
    }

    /** Labels the sites or, if there are samples, those, as they are what the tables number. */
    private List<PlacementMap.Label> labels(@Nullable String label) {
        if (result.hasSamples()) {
            List<Coordinate> samples = layout.toMap(result.numberedPoints());
            return IntStream.range(0, samples.size() <= MOST_LABELS && !result.isByFeature() ? samples.size() : 0)
                    .mapToObj(at -> new PlacementMap.Label(samples.get(at), Integer.toString(at + 1), ""))
                    .toList();
        }
        return result.score().count() > MOST_LABELS
                ? List.of()
                : new LabelledSites(result, label)
                        .first(MOST_LABELS).stream()
                                .map(site -> new PlacementMap.Label(
                                        layout.toMap(site.workingPoint()), site.number(), site.name()))
                                .toList();
    }

    private PlacementMap withDensity(PlacementMap map, DensityShapes density) {
        if (density instanceof DensityShapes.Areas areas) {
            return map.withDensity(areas.onMap(), areas.weights());
        }
        DensityShapes.Cells cells = (DensityShapes.Cells) density;
        WeightGrid grid = cells.grid();
        UnaryOperator<Coordinate> toMap =
                corner -> new PointList(grid.corners().apply(new double[] {corner.x, corner.y})).get(0);
        return map.withDensity(
                grid.width(),
                cells.isClipped() ? inRegion(grid, toMap) : grid.values(),
                grid.isPerArea() ? cells.areaUnit() : 0,
                toMap);
    }

    /**
     * Zeroes the raster cells whose centres are outside the region. A fine raster is tested in blocks, which are too
     * small to see.
     */
    private float[] inRegion(WeightGrid grid, UnaryOperator<Coordinate> toMap) {
        IndexedPointInAreaLocator region =
                new IndexedPointInAreaLocator(layout.regions().get(0));
        int block = 1 + Math.max(grid.width(), grid.height()) / CLIP_BLOCKS_PER_SIDE;
        float[] kept = grid.values().clone();
        for (int top = 0; top < grid.height(); top += block) {
            for (int left = 0; left < grid.width(); left += block) {
                int right = Math.min(grid.width(), left + block);
                int bottom = Math.min(grid.height(), top + block);
                boolean isOutside =
                        region.locate(toMap.apply(new Coordinate((left + right) / 2.0, (top + bottom) / 2.0)))
                                == Location.EXTERIOR;
                for (int row = top; row < bottom && isOutside; row++) {
                    Arrays.fill(kept, row * grid.width() + left, row * grid.width() + right, 0);
                }
            }
        }
        return kept;
    }
}
