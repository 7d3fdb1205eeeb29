package org.flagstar.gis.internal.job;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.job.coordinates.MisplacedPoints;
import org.flagstar.gis.internal.job.coordinates.PointConverter;
import org.flagstar.gis.internal.job.coordinates.RowPoints;
import org.flagstar.gis.internal.job.coordinates.StrayPoints;
import org.flagstar.gis.internal.job.coordinates.Surroundings;
import org.flagstar.gis.internal.job.coordinates.UndeclaredDegrees;
import org.flagstar.gis.internal.job.demand.PreparedDemand;
import org.flagstar.gis.internal.job.demand.RasterDemand;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.job.sites.RegionSource;
import org.flagstar.gis.internal.job.travel.RoadTravel;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;

/**
 * Raises the doubts about a job's coordinates. Each layer is compared with those before it, in the order of region,
 * demand and sites, and then with itself.
 */
final class CoordinateChecks {
    /** In metres. If the first point is this near to a road, the roads' extent need not be worked out. */
    private static final double NEAR_ROAD = 1000;

    private final LayerJob job;
    private final PointConverter converter;
    private final UndeclaredDegrees degrees;
    private final @Nullable Layer region;
    private final @Nullable RowPoints demand;

    /** Filled in on first use, as a region may be large and most jobs have nothing to compare with it. */
    private @Nullable Surroundings ofRegion;

    CoordinateChecks(LayerJob job, PointConverter converter) {
        this.job = job;
        this.converter = converter;
        degrees = new UndeclaredDegrees(job.referenceLayer(), job.crs(), job.statedCrs() != null);
        region = job.region()
                .referenceLayer()
                .filter(CoordinateChecks::hasPlaces)
                .orElse(null);
        demand = job.demand()
                .layer()
                .filter(CoordinateChecks::hasPlaces)
                .map(this::pointsOf)
                .orElse(null);
    }

    private static boolean hasPlaces(@Nullable Layer layer) {
        return layer != null && !layer.features().isEmpty() && Places.hasGeometry(layer);
    }

    private RowPoints pointsOf(Layer layer) {
        return new RowPoints(layer, converter.systemOf(layer));
    }

    private @Nullable Surroundings regionExtent() {
        if (ofRegion == null && region != null) {
            ofRegion = Surroundings.of(new RowPoints(region, job.crs()));
        }
        return ofRegion;
    }

    /**
     * Checks the working system, and where the demand lies as a whole. This comes before anything is prepared, which
     * might refuse misplaced demand without naming the cause.
     *
     * @return whether a slip was found, and accepted
     */
    boolean checkPlacing(Consumer<Note> log) throws InputException {
        Layer reference = job.referenceLayer();
        if (!job.travel().isByName() && !reference.features().isEmpty()) {
            NamedRows candidates = job.sites().candidates();
            degrees.check(
                    Stream.of(
                                    region == null || demand == null ? null : demand.layer(),
                                    candidates == null ? null : candidates.layer(),
                                    job.sites().fixed())
                            .filter(layer ->
                                    layer != null && converter.systemOf(layer).equals(job.crs()))
                            .toList(),
                    log);
        }
        Consumer<Note> notes = demandNotes(log);
        Optional<Note> slip = Optional.empty();
        Surroundings around = demand == null ? null : regionExtent();
        if (demand != null && around != null) {
            degrees.checkBeside(demand.layer(), notes);
            slip = MisplacedPoints.slipIn(demand, around);
        }
        slip = slip.or(this::slipFromRoads);
        slip.ifPresent(notes);
        return slip.isPresent();
    }

    private Optional<Note> slipFromRoads() {
        if (demand == null || !(job.travel() instanceof RoadTravel roads)) {
            return Optional.empty();
        }
        Network network = roads.network();
        return demand.firstInDegrees()
                        .filter(at -> network.snap(new double[] {at.x, at.y}, Workers.serial())
                                        .leg(0)
                                < NEAR_ROAD)
                        .isPresent()
                ? Optional.empty()
                : MisplacedPoints.slipIn(demand, Surroundings.ofRoads(roads.source(), network.junctions()));
    }

    /**
     * Checks single rows of the demand, now that their weights are known.
     *
     * @param isExplained whether {@link #checkPlacing} has found a slip, so that far rows need no second note
     */
    void checkRows(PreparedDemand prepared, boolean isExplained, Consumer<Note> log) {
        if (demand == null || job.demand() instanceof RasterDemand) {
            return;
        }
        Consumer<Note> notes = demandNotes(log);
        StrayPoints strays = new StrayPoints(demand, rowsThatMatter(demand.layer(), prepared), null);
        strays.atOrigin().ifPresent(notes);
        if (isExplained) {
            return;
        }
        Surroundings around = regionExtent();
        // Clipping gives its own note about the demand outside the region.
        Optional<Note> outside = around == null || job.weightOptions().isClipped()
                ? Optional.empty()
                : MisplacedPoints.farOutside(demand, around);
        strays.apart()
                .filter(note -> note.code() != NoteCode.OUTLIER || outside.isEmpty())
                .or(() -> outside)
                .ifPresent(notes);
    }

    /** All rows count unless the prepared demand still has one point for each, and so tells their weights. */
    private static IntPredicate rowsThatMatter(Layer layer, PreparedDemand prepared) {
        if (prepared.rows()
                .filter(rows -> rows.features().size() == layer.features().size())
                .isEmpty()) {
            return row -> true;
        }
        PointDemand points = prepared.rowCentres();
        return row -> points.weights()[row] > 0 || points.loads()[row] > 0;
    }

    /** Checks candidates, fixed sites or sites to score. */
    void checkSites(Layer layer, Consumer<Note> log) throws InputException {
        // A rectangle's sites are plain numbers.
        if (!hasPlaces(layer) || job.region() instanceof RegionSource.Rectangle) {
            return;
        }
        // With a table of costs, the place of a site only decides whether it is in the region.
        Consumer<Note> notes = job.travel().isByName() && region == null ? asRemarks(log) : log;
        degrees.checkBeside(layer, notes);
        Surroundings around = regionAndDemand();
        RowPoints sites = pointsOf(layer);
        Optional<Note> slip = around == null ? Optional.empty() : MisplacedPoints.slipIn(sites, around);
        StrayPoints strays = new StrayPoints(sites, row -> true, around);
        strays.atOrigin().filter(note -> !isOriginInRegion()).ifPresent(notes);
        slip.or(strays::apart).ifPresent(notes);
    }

    /** Checks excluded areas, which in the wrong place would leave every site allowed. */
    void checkExcluded(Layer layer, Consumer<Note> log) throws InputException {
        Surroundings around = regionAndDemand();
        if (hasPlaces(layer) && around != null) {
            degrees.checkBeside(layer, log);
            RowPoints areas = pointsOf(layer);
            MisplacedPoints.slipIn(areas, around)
                    .or(() -> MisplacedPoints.excludingNothing(areas, around))
                    .ifPresent(log);
        }
    }

    private @Nullable Surroundings regionAndDemand() {
        Surroundings around = regionExtent();
        if (demand == null) {
            return around;
        }
        return around == null ? Surroundings.of(demand) : around.with(demand);
    }

    /** A search may well put a site at 0,0 in a region that is symmetric about that point. */
    private boolean isOriginInRegion() {
        return region != null
                && region.features().stream()
                        .flatMap(feature -> feature.geometry().stream())
                        .anyMatch(area -> SimplePointInAreaLocator.isContained(new Coordinate(0, 0), area));
    }

    /** With a table of costs, the place of the demand only decides whether it is clipped. */
    private Consumer<Note> demandNotes(Consumer<Note> log) {
        return job.travel().isByName() && !job.weightOptions().isClipped() ? asRemarks(log) : log;
    }

    private static Consumer<Note> asRemarks(Consumer<Note> log) {
        return note -> log.accept(note.accepted());
    }
}
