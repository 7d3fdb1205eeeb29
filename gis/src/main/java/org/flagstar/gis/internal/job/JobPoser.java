package org.flagstar.gis.internal.job;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LengthUnit;
import org.flagstar.gis.internal.crs.Degrees;
import org.flagstar.gis.internal.distance.Distances;
import org.flagstar.gis.internal.format.InnerPoints;
import org.flagstar.gis.internal.format.csv.RowDoubts;
import org.flagstar.gis.internal.job.coordinates.PointConverter;
import org.flagstar.gis.internal.job.demand.PointLayerDemand;
import org.flagstar.gis.internal.job.demand.Preparation;
import org.flagstar.gis.internal.job.demand.PreparedDemand;
import org.flagstar.gis.internal.job.demand.WeightOptions;
import org.flagstar.gis.internal.job.sites.Competitors;
import org.flagstar.gis.internal.job.sites.FeatureLoop;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.job.sites.RegionSource;
import org.flagstar.gis.internal.job.sites.RunLog;
import org.flagstar.gis.internal.job.sites.SiteColumns;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.gis.internal.job.sites.StatusColumn;
import org.flagstar.gis.internal.job.travel.RoadTravel;
import org.flagstar.gis.internal.job.travel.TableTravel;
import org.flagstar.gis.internal.job.travel.Travel;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.region.ExcludedAreas;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.StraightDistance;
import org.jspecify.annotations.Nullable;

/**
 * Turns a {@link LayerJob} into a {@link PosedJob}. It chooses how distances are measured, repairs the region, converts
 * the demand and the sites to the working coordinate system, and joins any table of costs to them.
 */
final class JobPoser {
    private final LayerJob job;
    private final boolean needsCandidates;
    private final @Nullable Layer toScore;
    private final PointConverter converter;
    private final CoordinateChecks coordinates;

    /**
     * Makes the poser of a job.
     *
     * @param needsCandidates whether a search or a proof will follow, so that the junctions of roads must be listed as
     *     candidates if there are no others
     */
    JobPoser(LayerJob job, boolean needsCandidates) {
        this(job, needsCandidates, null);
    }

    /** The same for a job that scores sites, which a table of costs may name beside the candidates. */
    JobPoser(LayerJob job, boolean needsCandidates, @Nullable Layer toScore) {
        this.toScore = toScore;
        this.job = job;
        this.needsCandidates = needsCandidates;
        converter = new PointConverter(job.referenceLayer(), job.statedCrs());
        coordinates = new CoordinateChecks(job, converter);
    }

    /** What is done with a posed job. */
    interface Task<T> {
        T run(PosedJob posed) throws InputException;
    }

    /**
     * Poses the job and runs a task on it. The solvers can enforce limits on loads or on distance only for points, and
     * refuse polygons or a raster with {@link NoteCode#AT_CENTRES} if such a limit binds. Only then is the demand
     * aggregated to points and the task run again, so that a limit that does not bind changes no answer.
     */
    <T> T run(Task<T> task) throws InputException {
        try {
            return run(task, false);
        } catch (InputException refusal) {
            if (refusal.note().code() != NoteCode.AT_CENTRES) {
                throw refusal;
            }
        }
        return run(task, true);
    }

    <T> T run(Task<T> task, boolean aggregatesDemand) throws InputException {
        try {
            return task.run(pose(aggregatesDemand));
        } catch (RunLog.UnacceptedDoubt doubt) {
            throw new InputException(doubt.note());
        }
    }

    private PosedJob pose(boolean aggregatesDemand) throws InputException {
        NamedRows candidates = job.sites().candidates();
        requirePoints(
                job.demand() instanceof PointLayerDemand at ? at.points() : null,
                job.travel().isByName());
        requirePoints(
                candidates == null ? null : candidates.layer(), job.travel().isByName());
        requirePoints(job.sites().fixed(), candidates != null);
        requirePoints(job.sites().competitors(), candidates != null);

        Layer reference = job.referenceLayer().withCrs(job.crs());

        RunLog log = job.doubts().openLog();
        Stream.of(
                        job.demand().layer(),
                        Optional.ofNullable(job.sites().candidates()).map(NamedRows::layer),
                        Optional.ofNullable(job.sites().fixed()),
                        Optional.ofNullable(job.sites().competitors()))
                .flatMap(Optional::stream)
                .forEach(layer -> RowDoubts.raise(layer, log));
        boolean hasSlip = coordinates.checkPlacing(log);
        int threads = job.tuning().threads();
        AssignmentRule rule = job.criteria().rule();
        FeatureLoop loop = new FeatureLoop(reference, reference.source(), log, threads);
        StraightDistance usual = Distances.of(reference, log);
        // Cells of equal area must stay equal when they are written, which needs a finer projection of their edges.
        StraightDistance distance = rule.isEqual() ? usual.finelyMapped() : usual;
        List<JobPart> parts = job.region().parts(distance, loop);
        WeightOptions options = job.weightOptions();
        // Straight lines are the only travel that needs no option.
        boolean isStraight = job.travel().choices().isEmpty();
        boolean isAlongRoads = job.travel() instanceof RoadTravel;
        boolean mustShare = aggregatesDemand || options.loadColumn() != null || rule.isEqual();
        boolean keepsRowsWhole = job.travel().isByName() || (rule.limitsLoads() && mustShare);
        PreparedDemand demand = job.demand()
                .prepare(new Preparation(
                        converter,
                        distance,
                        options.isPerArea(),
                        options.isClipped() ? parts.get(0).region() : Optional.empty(),
                        aggregatesDemand || !isStraight || options.loadColumn() != null,
                        keepsRowsWhole,
                        rule.limitsLoads() && !aggregatesDemand,
                        job.travel() instanceof TableTravel,
                        isAlongRoads,
                        options.loadColumn(),
                        options.groupColumn(),
                        log,
                        threads));
        coordinates.checkRows(demand, hasSlip, log);
        SiteColumns limits = new SiteColumns(job.criteria().siteColumns(), log);
        Layer existing = job.sites().fixed();
        existing = existing == null ? null : UnlocatedSites.given(existing, job.travel(), log);
        SiteList sites = limits.addTo(
                StatusColumn.addTo(listOfSites(existing, log), job.sites().statusColumn()));
        GivenSites fixed = existing == null
                ? GivenSites.NONE
                : limits.addTo(sites.find(existing, layer -> pointsOf(layer, log)), List.of(sites.candidates()));
        Layer rivals = job.sites().competitors();
        if (rivals != null) {
            sites = Competitors.addTo(
                    sites,
                    UnlocatedSites.given(rivals, job.travel(), log),
                    fixed,
                    limits,
                    layer -> pointsOf(layer, log));
        }
        Layer excluded = job.sites().limits().excluded();
        if (excluded != null) {
            coordinates.checkExcluded(excluded, log);
        }
        JobContext context = new JobContext(
                reference,
                job.travel(),
                job.travel().distanceFor(new Travel.Endpoints(distance, job.crs(), demand, sites, fixed, threads), log),
                sites,
                demand,
                job.demand().weight(),
                options.groupColumn(),
                fixed,
                sites.competitors(),
                job.sites().limits(),
                excluded == null
                        ? ExcludedAreas.NONE
                        : ExcludedLayer.areasOf(excluded, converter, distance, log, threads),
                job.criteria(),
                job.survey(),
                job.output(),
                job.tuning().decimals(),
                threads);
        checkUnits(context, loop);
        return new PosedJob(context, parts, log);
    }

    private SiteList listOfSites(@Nullable Layer fixed, RunLog log) throws InputException {
        NamedRows candidates = job.sites().candidates();
        if (candidates == null) {
            return needsCandidates ? job.travel().defaultCandidates(job.crs()) : SiteList.NONE;
        }
        boolean hasRegion = job.region().referenceLayer().isPresent();
        if (!job.hasSiteCoordinates() && (hasRegion || job.sites().limits().excluded() != null)) {
            throw new InputException(
                    candidates.layer().source(),
                    NoteCode.NEEDS.note("has no coordinates, so " + (hasRegion ? "a region" : "excluded areas")
                            + " cannot confine its sites; give candidates that have them"));
        }
        UnlocatedSites.checkCandidates(candidates.layer(), job.travel(), log);
        List<String> costed = job.travel() instanceof TableTravel table
                ? table.pairs().sites().texts()
                : List.of();
        SiteList list = SiteList.of(candidates, job.travel().isByName(), costed, layer -> pointsOf(layer, log));
        // The notes about the other sites are dropped here, as SiteList.find gives them again.
        SiteList.Locator quiet = layer -> pointsOf(layer, note -> {});
        list = fixed == null ? list : list.including(fixed, quiet);
        return toScore == null ? list : list.includingScored(toScore, quiet);
    }

    /** Refuses, before the search, a length, an output unit or an output system that cannot be converted. */
    private void checkUnits(JobContext context, FeatureLoop loop) throws InputException {
        LengthUnit unit = job.output().unit();
        if (unit != null && job.travel().isTime()) {
            throw new InputException(
                    NoteCode.CONFLICT.note("travel times cannot be given in {}; measure the distance", unit.symbol()));
        }
        if (unit != null && context.metresPerUnit() == 0) {
            throw loop.refuse(NoteCode.NO_CRS.note(
                    "has no known unit, so distances cannot be given in {}; state its coordinate system",
                    unit.symbol()));
        }
        try {
            Rules.checkReach(context.reach(), context.rule());
            // These refuse a unit that does not convert.
            context.margin();
            context.spacing();
        } catch (RefusalException e) {
            throw new InputException(e.note());
        }
        try {
            context.conversion();
        } catch (RefusalException e) {
            throw loop.refuse(
                    job.crs().isPlanar()
                            ? NoteCode.NO_CRS.note(
                                    "is planar, so it cannot be converted to {}; state its coordinate system",
                                    job.outputCrs())
                            : NoteCode.CRS_MISMATCH.note(
                                    "cannot be converted to {}: {}",
                                    job.outputCrs(),
                                    e.note().message()));
        }
    }

    /** Converts the sites that are to be scored, matches them to the listed sites, and gives them their limits. */
    GivenSites scoredSites(Layer points, PosedJob posed) throws InputException {
        requirePoints(points, job.sites().candidates() != null);
        RowDoubts.raise(points, posed.log());
        JobContext context = posed.context();
        GivenSites found = context.sites()
                .find(
                        SiteScorer.withoutFixedSites(UnlocatedSites.given(points, job.travel(), posed.log()), context),
                        layer -> layer.features().isEmpty() ? new double[0] : pointsOf(layer, posed.log()));
        job.travel().noteAccess(found, context.costs(), posed.log());
        GivenSites candidates = context.sites().candidates();
        SiteColumns limits = new SiteColumns(job.criteria().siteColumns(), posed.log());
        GivenSites scored = StatusColumn.addTo(
                limits.addTo(found, List.of(context.fixed(), candidates)),
                candidates.sites(),
                context.fixed().sites());
        posed.checkLimits(scored, needsCandidates, false);
        return scored;
    }

    /**
     * Checks sites, and converts them to the working system. In a rectangle, columns named longitude and latitude are
     * plain numbers.
     */
    private double[] pointsOf(Layer sites, Consumer<Note> log) throws InputException {
        Layer points = InnerPoints.of(sites, log);
        coordinates.checkSites(points, log);
        boolean isPlain = job.region() instanceof RegionSource.Rectangle
                && Degrees.lackDatum(points.crs().orElse(job.crs()));
        return converter.pointsOf(isPlain ? points.withCrs(job.crs()) : points, log);
    }

    /**
     * Refuses a layer that would be mistaken for a list of names, and so be given dummy coordinates. The readers of
     * points make no such layer, but a program can.
     *
     * @param mayBeNames whether names can stand for the rows' coordinates, as long as no row has any
     */
    private static void requirePoints(@Nullable Layer layer, boolean mayBeNames) throws InputException {
        if (layer != null
                && !Places.hasGeometry(layer)
                && (!mayBeNames
                        || layer.features().stream()
                                .anyMatch(row -> row.geometry().isPresent()))) {
            throw new InputException(
                    layer.source(),
                    NoteCode.BAD_GEOMETRY.note(
                            "{} has no geometry; give it a point, or leave it out",
                            layer.describe(layer.features().get(0))));
        }
    }
}
