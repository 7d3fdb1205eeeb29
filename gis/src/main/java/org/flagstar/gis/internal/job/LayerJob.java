package org.flagstar.gis.internal.job;

import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.job.coordinates.PointConverter;
import org.flagstar.gis.internal.job.demand.DemandSource;
import org.flagstar.gis.internal.job.demand.PointLayerDemand;
import org.flagstar.gis.internal.job.demand.WeightOptions;
import org.flagstar.gis.internal.job.sites.CountRule;
import org.flagstar.gis.internal.job.sites.Criteria;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.job.sites.RegionSource;
import org.flagstar.gis.internal.job.sites.SiteSources;
import org.flagstar.gis.internal.job.sites.SitingLimits;
import org.flagstar.gis.internal.job.sites.SurveyPlan;
import org.flagstar.gis.internal.job.travel.CostSides;
import org.flagstar.gis.internal.job.travel.KeyColumns;
import org.flagstar.gis.internal.job.travel.TableTravel;
import org.flagstar.gis.internal.job.travel.Travel;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.result.OutputUnits;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.jspecify.annotations.Nullable;

/**
 * All that a request says: its layers, which have been read but not yet converted or repaired, and its options. It is
 * the state behind the public {@code LayerRequest}. Immutable.
 *
 * @param statedCrs states or corrects the working coordinate system; null to trust the layers
 */
public record LayerJob(
        RegionSource region,
        DemandSource demand,
        WeightOptions weightOptions,
        @Nullable Crs statedCrs,
        SiteSources sites,
        Travel travel,
        Criteria criteria,
        SurveyPlan survey,
        SolverSettings tuning,
        OutputUnits output,
        Doubts doubts) {
    public LayerJob {
        sites = UnlocatedSites.under(travel, sites);
    }

    public static LayerJob of(RegionSource region, DemandSource demand) {
        return new LayerJob(
                region,
                demand,
                WeightOptions.AS_GIVEN,
                null,
                SiteSources.NONE,
                Travel.STRAIGHT,
                Criteria.LEAST_MEAN,
                SurveyPlan.NONE,
                SolverSettings.standard(),
                OutputUnits.UNCONVERTED,
                Doubts.NONE);
    }

    public LayerJob withSources(RegionSource newRegion, DemandSource newDemand) {
        return new LayerJob(
                newRegion,
                newDemand,
                weightOptions,
                statedCrs,
                sites,
                travel,
                criteria,
                survey,
                tuning,
                output,
                doubts);
    }

    public LayerJob withWeightOptions(WeightOptions other) {
        return new LayerJob(region, demand, other, statedCrs, sites, travel, criteria, survey, tuning, output, doubts);
    }

    public LayerJob withCrs(@Nullable Crs crs) {
        return new LayerJob(
                region, demand, weightOptions, crs, sites, travel, criteria, survey, tuning, output, doubts);
    }

    public LayerJob withSites(SiteSources other) {
        return new LayerJob(
                region, demand, weightOptions, statedCrs, other, travel, criteria, survey, tuning, output, doubts);
    }

    public LayerJob withFixed(@Nullable Layer fixed) {
        return withSites(sites.withFixed(fixed));
    }

    public LayerJob withLimits(SitingLimits limits) {
        return withSites(sites.withLimits(limits));
    }

    public LayerJob withCandidates(@Nullable NamedRows candidates) {
        return withSites(sites.withCandidates(candidates));
    }

    /**
     * Takes the costs from a table, whose names stand in for the candidates or the demand if the job has none.
     *
     * @param candidateId the column of the sites' names; null for the usual one
     * @param demandId the same for the demand
     * @param allDemand the demand before any condition chose among its rows, all of which the table may name; null if
     *     the job has no demand
     * @param weight the table's column of weights, if the job has no demand
     */
    public LayerJob withCostTable(
            CostPairs table,
            @Nullable String candidateId,
            @Nullable String demandId,
            @Nullable Layer allDemand,
            @Nullable String weight,
            Consumer<Note> notes)
            throws InputException {
        Layer given = allDemand == null ? null : LayerRows.of(allDemand).all();
        CostPairs pairs = CostSides.settle(
                table, sites.candidates(), given == null ? null : new NamedRows(given, demandId), notes);
        NamedRows listedSites = sites.candidates();
        LayerJob listed = withCandidates(
                listedSites == null
                        ? CostSides.sitesOf(pairs, candidateId)
                        : new NamedRows(
                                listedSites.layer(),
                                KeyColumns.of(pairs, pairs.sites(), listedSites, NoteCode.UNKNOWN_SITE, notes)));
        String key = given == null
                ? demandId
                : KeyColumns.of(pairs, pairs.demand(), new NamedRows(given, demandId), NoteCode.UNKNOWN_DEMAND, notes);
        Layer all = given != null ? given : CostSides.demandOf(pairs);
        if (allDemand == null) {
            listed = listed.withSources(region, new PointLayerDemand(all, weight));
        }
        NamedRows served = new NamedRows(
                LayerRows.of(listed.demand().layer().orElseThrow()).all(), key);
        return listed.withTravel(new TableTravel(pairs, served, new NamedRows(all, key), null));
    }

    public LayerJob withTravel(Travel other) {
        return new LayerJob(
                region, demand, weightOptions, statedCrs, sites, other, criteria, survey, tuning, output, doubts);
    }

    public LayerJob withCriteria(Criteria other) {
        return new LayerJob(
                region, demand, weightOptions, statedCrs, sites, travel, other, survey, tuning, output, doubts);
    }

    public LayerJob withSurvey(SurveyPlan other) {
        return new LayerJob(
                region, demand, weightOptions, statedCrs, sites, travel, criteria, other, tuning, output, doubts);
    }

    public LayerJob withTuning(SolverSettings other) {
        return new LayerJob(
                region, demand, weightOptions, statedCrs, sites, travel, criteria, survey, other, output, doubts);
    }

    public LayerJob withOutput(OutputUnits other) {
        return new LayerJob(
                region, demand, weightOptions, statedCrs, sites, travel, criteria, survey, tuning, other, doubts);
    }

    public LayerJob withDoubts(Doubts other) {
        return new LayerJob(
                region, demand, weightOptions, statedCrs, sites, travel, criteria, survey, tuning, output, other);
    }

    /** The options in use, for {@link Rules} to refuse those that do not go together. */
    public Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>(region.choices());
        chosen.addAll(demand.choices());
        chosen.addAll(weightOptions.choices());
        if (statedCrs != null) {
            chosen.add(Choice.CRS);
        }
        if (output.unit() != null) {
            chosen.add(Choice.UNITS);
        }
        if (tuning.decimals().isPresent()) {
            chosen.add(Choice.DECIMALS);
        }
        chosen.addAll(sites.choices());
        chosen.addAll(travel.choices());
        chosen.addAll(criteria.choices());
        chosen.addAll(survey.choices());
        return chosen;
    }

    /** False if a table of costs names the sites, and no file says where they are. */
    public boolean hasSiteCoordinates() {
        NamedRows candidates = sites.candidates();
        return candidates == null || Places.hasGeometry(candidates.layer());
    }

    /** False if a table of costs names the demand points, and no file says where they are. */
    public boolean hasDemandCoordinates() {
        return demand.layer().map(Places::hasGeometry).orElse(true);
    }

    public Crs outputCrs() {
        return Objects.requireNonNullElse(output.crs(), crs());
    }

    /** The working coordinate system. */
    public Crs crs() {
        return statedCrs != null ? statedCrs : referenceLayer().crs().orElse(Crs.planar());
    }

    /** The system that one of the job's other layers is taken to be in. */
    public Crs systemOf(Layer layer) {
        return new PointConverter(referenceLayer(), statedCrs).systemOf(layer);
    }

    /** The layer that sets the working coordinate system: the region's, else the demand's, else the candidates'. */
    Layer referenceLayer() {
        NamedRows candidates = sites.candidates();
        return region.referenceLayer()
                .or(() ->
                        hasDemandCoordinates() || candidates == null ? demand.layer() : Optional.of(candidates.layer()))
                .orElseThrow();
    }

    /** Prepares the inputs without solving anything, so that they can be drawn. */
    public PosedJob pose() throws InputException {
        return new JobPoser(this, true).run(posed -> posed);
    }

    /** Finds new sites. After a stop, a part that had not begun gets its starting arrangement. */
    public RunResults placeEach(CountRule count, Monitor monitor) throws InputException {
        Set<Choice> chosen = choices();
        chosen.addAll(count.choices());
        check(chosen);
        LayerJob counted = withCriteria(criteria.withGoal(count.goalFrom(criteria.goal())));
        return new JobPoser(counted, true).run(posed -> {
            posed.checkLimits(GivenSites.NONE, true, sites.candidates() == null);
            // The requested decimals are those of the output, and mean nothing to a search in another system.
            SolverSettings search = posed.context().conversion().isIdentity()
                    ? tuning
                    : new SolverSettings(
                            tuning.effort(), tuning.seed(), tuning.threads(), OptionalInt.empty(), tuning.proves());
            return TodayScorer.compare(new SitePlacer(posed, search, monitor).run(count), counted, posed);
        });
    }

    /** Scores given sites. The monitor follows the search for a bound, if there is one. */
    public Result score(Layer points, Monitor monitor) throws InputException {
        check(withLimits(sites.limits().withSymmetry(null)).choices());
        JobPoser poser = new JobPoser(this, tuning.proves(), points);
        return poser.run(posed -> {
            Result result =
                    new SiteScorer(new PartRunner(posed, tuning, monitor), poser.scoredSites(points, posed)).run();
            return TodayScorer.compare(RunResults.of(result), this, posed).first();
        });
    }

    /**
     * Lists the pairs of the job's table of costs, or refuses a job that could not read it back.
     *
     * @param demandId the column that names the demand; null for the usual one
     */
    public CostListing listCosts(@Nullable Layer scored, @Nullable String demandId) throws InputException {
        Set<Choice> chosen = choices();
        chosen.add(Choice.WRITE_COSTS);
        check(chosen);
        if (scored == null && sites.candidates() == null) {
            throw new InputException(
                    NoteCode.NEEDS.note(
                            "writing the costs needs candidates, or sites to score; give a file of the sites that it is to list"));
        }
        JobPoser poser = new JobPoser(this, false);
        return poser.run(posed -> new CostListing(
                posed.context(),
                new NamedRows(demand.layer().orElseThrow(), demandId),
                scored == null ? GivenSites.NONE : poser.scoredSites(scored, posed)));
    }

    /** Refuses choices that do not go together. */
    public static void check(Set<Choice> chosen) throws InputException {
        try {
            Rules.check(chosen);
        } catch (RefusalException e) {
            throw new InputException(e.note());
        }
    }
}
