package org.flagstar.gis.internal.result;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.gis.ResultMap;
import org.flagstar.gis.internal.service.ServiceAreas;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Projects a result's sites and cells onto the {@link ProblemMap} of its job. */
public final class ResultLayout implements ResultMap {
    private final JobContext context;
    private final ProblemMap map;

    private final List<MappedPart> parts;

    /** A part's sites on the map, as x, y pairs by kind, and the greatest distance at which each serves demand. */
    private record MappedPart(
            PartResult part, double[] inside, double[] outside, double[] fixed, double[] maxDistances) {}

    public ResultLayout(Result result) {
        this(
                result,
                new ProblemMap(
                        result.context(),
                        result.parts().stream().map(PartResult::part).toList()));
    }

    /** Reuses a map that was made for the same job. */
    public ResultLayout(Result result, ProblemMap map) {
        context = result.context();
        this.map = map;

        try (Workers workers = new Workers(context.threads())) {
            parts = workers.map(
                    result.parts().size(), part -> project(result.parts().get(part)));
        }
    }

    private MappedPart project(PartResult part) {
        Solution solution = part.solution().get();
        AllowedSites allowed = solution.problem().allowed();
        Map<Boolean, List<Coordinate>> byAllowed = new PointList(part.sites().xy())
                .stream().collect(Collectors.partitioningBy(site -> allowed.allows(site.x, site.y)));
        return new MappedPart(
                part,
                map.toMap(PointList.interleaved(byAllowed.getOrDefault(true, List.of()))),
                map.toMap(PointList.interleaved(byAllowed.getOrDefault(false, List.of()))),
                map.toMap(solution.problem().fixed().xy()),
                solution.assignment().loads().stream()
                        .mapToDouble(Load::maxDistance)
                        .toArray());
    }

    @Override
    public List<Geometry> regions() {
        return map.regions();
    }

    @Override
    public List<Coordinate> points() {
        return new PointList(gather(MappedPart::inside));
    }

    @Override
    public List<Coordinate> outside() {
        return new PointList(gather(MappedPart::outside));
    }

    @Override
    public List<Coordinate> fixed() {
        return new PointList(gather(MappedPart::fixed)).stream().distinct().toList();
    }

    @Override
    public List<Coordinate> demand() {
        return map.demand();
    }

    @Override
    public double[] weights() {
        return map.weights();
    }

    public ProblemMap problemMap() {
        return map;
    }

    /** Projects an area of the working coordinate system. */
    public Geometry toMap(Geometry area) {
        return map.from(FlatMap.IDENTITY, area);
    }

    /** Projects points of the working coordinate system. */
    public List<Coordinate> toMap(List<Coordinate> points) {
        return new PointList(map.toMap(PointList.interleaved(points)));
    }

    @Override
    public List<Geometry> cells() {
        if (context.isAlongRoads()) {
            ServiceAreas areas =
                    context.serviceAreas(parts.get(0).part().solution().get());
            return IntStream.range(0, maxDistances().length)
                    .mapToObj(site -> toMap(areas.area(site)))
                    .toList();
        }
        try (Workers workers = new Workers(context.threads())) {
            return workers
                    .map(parts.size(), index -> {
                        Assignment assignment =
                                parts.get(index).part().solution().get().assignment();
                        return workers.map(
                                parts.get(index).maxDistances().length,
                                site -> map.from(assignment.map(), assignment.cell(site)));
                    })
                    .stream()
                    .flatMap(List::stream)
                    .toList();
        }
    }

    @Override
    public double[] maxDistances() {
        return gather(MappedPart::maxDistances);
    }

    @Override
    public Coordinate worstSpot() {
        Assignment assignment = worstPart().assignment();
        return map.from(assignment.map(), assignment.farthestDemand(worstSite(assignment)));
    }

    @Override
    public Coordinate nearestToWorstSpot() {
        Solution worst = worstPart();
        return toMap(worst.allSites().get(worstSite(worst.assignment())));
    }

    @Override
    public Coordinate toMap(Coordinate point) {
        return map.toMap(point);
    }

    @Override
    public Coordinate fromMap(Coordinate point) {
        return map.fromMap(point);
    }

    @Override
    public boolean hasEvenScale() {
        return map.hasEvenScale();
    }

    private double[] gather(Function<MappedPart, double[]> numbers) {
        return parts.stream().map(numbers).flatMapToDouble(Arrays::stream).toArray();
    }

    private Solution worstPart() {
        return Collections.max(
                        parts,
                        Comparator.comparingDouble(
                                mapped -> mapped.part().score().maxDistance()))
                .part()
                .solution()
                .get();
    }

    private static int worstSite(Assignment assignment) {
        List<Load> loads = assignment.loads();
        return IntStream.range(0, loads.size())
                .filter(site -> loads.get(site).weight() > 0)
                .boxed()
                .max(Comparator.comparingDouble(site -> loads.get(site).maxDistance()))
                .orElseThrow();
    }
}
