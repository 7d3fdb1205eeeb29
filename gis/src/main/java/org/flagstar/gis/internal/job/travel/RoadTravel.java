package org.flagstar.gis.internal.job.travel;

import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.RowNames;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Network;

/**
 * Travel along shortest paths on roads. Every point joins the nearest road by a straight leg.
 *
 * @param source the name of the roads' file, for messages
 * @param isTime true if the network's costs are minutes, false if they are metres
 */
public record RoadTravel(Network network, String source, boolean isTime) implements Travel {

    public static RoadTravel of(RoadNetwork roads) {
        if (!(Objects.requireNonNull(roads, "roads") instanceof Network network)) {
            throw new IllegalArgumentException("the roads must come from a RoadReader");
        }
        return new RoadTravel(network, roads.source(), roads.isTime());
    }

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
        return ((RoadNetwork) network).credit();
    }

    @Override
    public SiteList defaultCandidates(Crs crs) throws InputException {
        Conversion back = conversion(Crs.wgs84(), crs);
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
    public Distance distanceFor(Endpoints ends, Consumer<Note> notes) throws InputException {
        Layer rows = ends.demand().rows().orElseThrow();
        double[] points = ends.demand().modelPoints().xy();
        RoadDistance distance =
                new RoadDistance(ends.straight(), network, conversion(ends.crs(), Crs.wgs84()), ends.threads());
        Points demand = new Points(rows, ends.demand()::rowOf, points);
        Network.Snapped snapped = snap(demand, distance, notes);
        noteComponents(
                demand,
                IntStream.range(0, points.length / 2).map(snapped::component).toArray(),
                notes);
        if (!ends.sites().names().isEmpty()) {
            noteAccess(ends.sites().candidates(), distance, notes);
        }
        noteAccess(ends.fixed(), distance, notes);
        noteAccess(ends.sites().competitors(), distance, notes);
        return distance;
    }

    @Override
    public void noteAccess(GivenSites sites, Distance distance, Consumer<Note> notes) throws InputException {
        if (sites.xy().length > 0) {
            snap(new Points(sites.layer(), row -> row, sites.xy()), (RoadDistance) distance, notes);
        }
    }

    /** Snaps a layer's points to the roads, and notes how far off they are and which have no road near them. */
    private Network.Snapped snap(Points points, RoadDistance distance, Consumer<Note> notes) throws InputException {
        Layer layer = points.layer;
        double[] xy = points.xy;
        Network.Snapped snapped;
        try {
            snapped = distance.snap(xy);
        } catch (RefusalException e) {
            throw new InputException(layer.source(), e.note().at("a point"));
        }
        double[] offsets =
                IntStream.range(0, xy.length / 2).mapToDouble(snapped::leg).toArray();
        DoubleSummaryStatistics legs =
                Arrays.stream(offsets).filter(Double::isFinite).summaryStatistics();
        if (legs.getCount() == 0) {
            throw new InputException(
                    layer.source(),
                    NoteCode.NO_MATCH.note(
                            "has no point near a road of {}; check that both cover the same place, and that {} has the longitude",
                            source,
                            TableRows.nameOfX(layer)));
        }
        if (legs.getMax() > 0) {
            notes.accept(NoteCode.SNAPPED
                    .note(
                            "the way to the nearest road counts " + (isTime ? "as a walk" : "too")
                                    + ": {} m on average, and at most {} m, for {}",
                            Math.round(legs.getAverage()),
                            Math.round(legs.getMax()),
                            points.first(point -> offsets[point] == legs.getMax()))
                    .at(layer.source()));
        }
        if (legs.getCount() < offsets.length) {
            notes.accept(NoteCode.UNREACHABLE
                    .note(
                            "no road of {} is near {}",
                            source,
                            points.firstAndCount(point -> !Double.isFinite(offsets[point])))
                    .at(layer.source()));
        }
        return snapped;
    }

    /**
     * Notes demand on several connected components of the network. The solver first serves as much weight as it can, so
     * a single point on an island takes a site away from all the others.
     */
    private static void noteComponents(Points demand, int[] components, Consumer<Note> notes) {
        Map<Integer, Integer> sizes = new TreeMap<>();
        Arrays.stream(components)
                .filter(component -> component >= 0)
                .forEach(component -> sizes.merge(component, 1, Integer::sum));
        if (sizes.size() > 1) {
            int main = Collections.max(sizes.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            IntPredicate isApart = row -> components[row] >= 0 && components[row] != main;
            notes.accept(NoteCode.SEPARATE_ROADS
                    .note(
                            "the points lie on {} separate road networks, and each may take a site; apart from the rest: {}",
                            sizes.size(),
                            demand.firstAndCount(isApart))
                    .at(demand.layer.source()));
        }
    }

    /** The points of a layer. A polygon may have several. */
    private record Points(Layer layer, IntUnaryOperator rowOf, double[] xy) {
        /** Names the row of the first point that passes a test. */
        String first(IntPredicate isMeant) {
            return RowNames.of(layer, rowsOf(isMeant).findFirst().orElseThrow());
        }

        /** The same, with a count of the other such rows. */
        String firstAndCount(IntPredicate isMeant) {
            boolean areParts = xy.length / 2 > layer.features().size();
            return (areParts ? "some of " : "")
                    + first(isMeant)
                    + Words.andMore(rowsOf(isMeant).distinct().count());
        }

        private IntStream rowsOf(IntPredicate isMeant) {
            return IntStream.range(0, xy.length / 2).filter(isMeant).map(rowOf);
        }
    }
}
