package org.flagstar.gis.internal.travel;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.sites.GivenSites;
import org.flagstar.gis.internal.sites.SiteList;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.costs.CostRows;
import org.flagstar.placement.internal.problem.Choice;
import org.flagstar.placement.internal.problem.Distance;
import org.flagstar.placement.internal.problem.Network;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.StraightDistance;

/**
 * Travel along the roads of OpenStreetMap.
 *
 * @param source what messages call the roads' file
 * @param isTime whether the network's costs are minutes, and not metres
 */
public record RoadTravel(Network network, String source, boolean isTime) implements Travel {
    /** In metres: points that are moved less are on the road already. */
    private static final double ON_THE_ROAD = 0.5;

    @Override
    public Set<Choice> choices() {
        return Set.of(Choice.ROADS);
    }

    @Override
    public double metresPerUnit(double ofStraightLines) {
        return isTime ? 0 : 1;
    }

    @Override
    public Optional<String> credit() {
        return Optional.of("Roads \u00a9 OpenStreetMap contributors");
    }

    @Override
    public SiteList ownSites(Crs crs) throws InputException {
        Conversion back = conversion(Crs.epsg(4326), crs);
        try {
            return SiteList.unnamed(source, PointList.mapped(network.junctions(), back::rounded));
        } catch (RefusalException e) {
            throw new InputException(source, NoteCode.CRS_MISMATCH.note("has roads beyond the map of {}", crs));
        }
    }

    private Conversion conversion(Crs from, Crs to) throws InputException {
        try {
            return new Conversion(from, to);
        } catch (RefusalException e) {
            throw new InputException(
                    source,
                    NoteCode.NO_CRS.note(
                            "is on the Earth, but the demand's place there is not known; state its coordinate system"));
        }
    }

    @Override
    public Distance load(Ends ends, Consumer<Note> notes) throws InputException {
        Layer rows = ends.demand().rows().orElseThrow();
        remarkOn(rows, ((PointDemand) ends.demand().in(Optional.empty())).xy(), ends.crs(), notes);
        if (!ends.sites().names().isEmpty()) {
            remarkOn(ends.sites().candidates(), ends.crs(), notes);
        }
        remarkOn(ends.fixed(), ends.crs(), notes);
        return new RoadDistance(ends.straight(), network, conversion(ends.crs(), Crs.epsg(4326)));
    }

    @Override
    public void remarkOn(GivenSites sites, Crs crs, Consumer<Note> notes) throws InputException {
        if (sites.xy().length > 0) {
            remarkOn(sites.layer(), sites.xy(), crs, notes);
        }
    }

    private void remarkOn(Layer layer, double[] xy, Crs crs, Consumer<Note> notes) throws InputException {
        Conversion conversion = conversion(crs, Crs.epsg(4326));
        double[] offsets;
        try {
            offsets = network.offsets(PointList.mapped(xy, conversion::apply));
        } catch (RefusalException e) {
            throw new InputException(layer.source(), e.note().at("a point"));
        }
        int[] moved = IntStream.range(0, offsets.length)
                .filter(row -> Double.isFinite(offsets[row]))
                .toArray();
        if (moved.length == 0) {
            throw new InputException(layer.source(), NoteCode.NO_MATCH.note("has no point near a road of {}", source));
        }
        int farthest = Arrays.stream(moved)
                .boxed()
                .max(Comparator.comparingDouble(row -> offsets[row]))
                .orElseThrow();
        if (offsets[farthest] >= ON_THE_ROAD) {
            notes.accept(NoteCode.SNAPPED
                    .note(
                            "points are moved to the nearest road by {} m on average, and at most by {} m, for {}",
                            Math.round(Arrays.stream(moved)
                                    .mapToDouble(row -> offsets[row])
                                    .average()
                                    .orElseThrow()),
                            Math.round(offsets[farthest]),
                            layer.describe(layer.features().get(farthest)))
                    .at(layer.source()));
        }
        IntStream.range(0, offsets.length)
                .filter(row -> !Double.isFinite(offsets[row]))
                .findFirst()
                .ifPresent(row -> notes.accept(NoteCode.UNREACHABLE
                        .note(
                                "no road of {} is near {}{}",
                                source,
                                layer.describe(layer.features().get(row)),
                                Words.andMore(offsets.length - moved.length))
                        .at(layer.source())));
    }

    /** The network, for points in a job's own coordinates. */
    private record RoadDistance(StraightDistance straight, Network network, Conversion toDegrees) implements Distance {
        @Override
        public Matches nearest(double[] points, Sites sites, Workers workers) {
            return network.nearest(degrees(points), degrees(sites.xy()), workers);
        }

        @Override
        public CostRows costs(double[] points, Sites sites) {
            return network.costs(degrees(points), degrees(sites.xy()));
        }

        private double[] degrees(double[] xy) {
            return PointList.mapped(xy, toDegrees::apply);
        }
    }
}
