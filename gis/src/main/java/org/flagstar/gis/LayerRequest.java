package org.flagstar.gis;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.format.csv.CostColumns;
import org.flagstar.gis.internal.job.LayerJob;
import org.flagstar.gis.internal.job.demand.DemandSource;
import org.flagstar.gis.internal.job.demand.UniformDemand;
import org.flagstar.gis.internal.job.demand.WeightOptions;
import org.flagstar.gis.internal.job.sites.CountRule;
import org.flagstar.gis.internal.job.sites.Criteria;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.job.sites.RegionSource;
import org.flagstar.gis.internal.job.sites.SitingLimits;
import org.flagstar.gis.internal.job.sites.SurveyPlan;
import org.flagstar.gis.internal.job.travel.MatrixTravel;
import org.flagstar.gis.internal.job.travel.RoadTravel;
import org.flagstar.gis.internal.job.travel.Travel;
import org.flagstar.gis.internal.report.Presentation;
import org.flagstar.gis.internal.result.OutputUnits;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.placement.Demand;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Objective;
import org.flagstar.placement.PairCosts;
import org.flagstar.placement.Placer;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.placement.SiteStatus;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Goal;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.model.TableDistance;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.jspecify.annotations.Nullable;

/**
 * Finds or scores sites for GIS data, as the command does. What is served is a region's whole area, each feature of a
 * layer by itself, or a weighted demand. It is to layers and coordinate systems what {@link Placer} is to a plane.
 *
 * <pre>{@code
 * Layer customers = LayerReader.readPoints(Path.of("customers.csv"), System.err::println);
 * LayerResult depots = LayerRequest.ofDemand(customers, "parcels").withUnits(LengthUnit.KM).place(Count.of(4));
 * depots.writeMap(Path.of("depots.png"), System.err::println);
 * }</pre>
 *
 * <p>Longitude and latitude, and projections that distort distances, are measured on the ground; any other system is
 * measured in its own coordinates. Layers in other systems than the region's are converted to it.
 *
 * <p>A value that is out of range is refused at once, with an {@link IllegalArgumentException}. Settings that do not go
 * together, and faults of the data, are refused by {@code place} and {@code score}, with an {@link InputException}.
 *
 * <p>The same request gives the same points on any number of threads. Immutable, and safe to use from many threads.
 */
public final class LayerRequest {
    private static final Monitor UNWATCHED = new Monitor() {};

    private final LayerJob job;

    LayerRequest(LayerJob job) {
        this.job = job;
    }

    /** For the union of a layer's polygons. A layer that states no coordinate system is planar. */
    public static LayerRequest of(Layer layer) {
        return new LayerRequest(
                LayerJob.of(new RegionSource.Union(Objects.requireNonNull(layer, "layer")), UniformDemand.INSTANCE));
    }

    /**
     * For 0 ≤ x ≤ width, 0 ≤ y ≤ height, with the same answers as {@link Demand#rectangle}. The coordinates of sites
     * are taken as plain numbers, even if their columns are named for longitude and latitude.
     */
    public static LayerRequest rectangle(double width, double height) {
        return new LayerRequest(LayerJob.of(new RegionSource.Rectangle(width, height), UniformDemand.INSTANCE));
    }

    /**
     * For demand at the points of a layer, such as towns, or spread evenly over each of its polygons, with sites
     * anywhere. The results are in the layer's coordinate system.
     *
     * @param weight the field that holds a number from 0 up, also as text; null for a weight of 1 each
     */
    public static LayerRequest ofDemand(Layer demand, @Nullable String weight) {
        return new LayerRequest(LayerJob.of(new RegionSource.Everywhere(), DemandSource.of(demand, weight)));
    }

    /**
     * For the demand in a GeoTIFF of one band, such as a population raster, with sites anywhere. The file is read at
     * once.
     *
     * @throws InputException if it cannot be read, has a value below 0 or none above, or is past a limit
     */
    public static LayerRequest ofRaster(Path file, Consumer<Note> notes) throws InputException {
        return new LayerRequest(
                LayerJob.of(new RegionSource.Everywhere(), InputFile.of(file).readRaster(null, notes)));
    }

    /**
     * As {@link #ofDemand}, with sites only in the union of this request's polygons. The demand may lie outside it.
     *
     * @throws IllegalStateException for a rectangle, or if there is a demand already
     */
    public LayerRequest withDemand(Layer demand, @Nullable String weight) {
        return serving(DemandSource.of(demand, weight));
    }

    /** As {@link #withDemand}, for a file as {@link #ofRaster} reads it. */
    public LayerRequest withRaster(Path file, Consumer<Note> notes) throws InputException {
        return serving(InputFile.of(file).readRaster(null, notes));
    }

    private LayerRequest serving(DemandSource demand) {
        if (job.region() instanceof RegionSource.Rectangle
                || job.demand().layer().isPresent()) {
            throw new IllegalStateException("only the union of a layer's polygons can take a demand");
        }
        return new LayerRequest(job.withSources(job.region(), demand));
    }

    /**
     * Reads the weights of polygons or a raster as densities: for a square kilometre or, without a known unit, a unit
     * square.
     */
    public LayerRequest perArea() {
        return with(job.weightOptions().perArea());
    }

    /** Leaves out the demand that lies beyond the region. */
    public LayerRequest clipped() {
        return with(job.weightOptions().clipped());
    }

    /**
     * Takes every feature by itself, in parallel. What one gets does not depend on the others, and one that cannot be
     * used is {@linkplain LayerResult#skipped skipped}.
     *
     * @throws IllegalStateException unless the request is for a layer of polygons
     */
    public LayerRequest eachFeature() {
        if (!job.choices().contains(Choice.REGION)) {
            throw new IllegalStateException("only a layer of polygons has features to take one by one");
        }
        return new LayerRequest(job.withSources(
                new RegionSource.EachFeature(job.region().referenceLayer().orElseThrow()), job.demand()));
    }

    /**
     * States or corrects the coordinate system of the region or, without one, of the demand; nothing is converted. It
     * also holds for any other layer that states none, or the same as that one did. With a planar system, all
     * coordinates are plain numbers.
     */
    public LayerRequest withCrs(Crs crs) {
        return new LayerRequest(job.withCrs(crs));
    }

    /**
     * Takes a kind of doubtful input as it stands, with a note. Otherwise {@code place} and {@code score} refuse it,
     * and the refusal's {@link Note#doubt} says which to accept. Each call adds to the earlier ones.
     */
    public LayerRequest accepting(Doubt doubt) {
        return new LayerRequest(job.withDoubts(job.doubts().accepting(doubt)));
    }

    /** Adds existing sites, inside the region or not, which serve too but stay put. */
    public LayerRequest withFixed(Layer sites) {
        return new LayerRequest(job.withFixed(sites));
    }

    /**
     * Chooses the new sites among the points of a layer. Only those in the region count. Every result then has a lower
     * bound, and keeps the candidates' attributes.
     *
     * @param idColumn the field that names them; null for {@code id} or, without that, their numbers
     */
    public LayerRequest withCandidates(Layer points, @Nullable String idColumn) {
        return new LayerRequest(job.withCandidates(new NamedRows(Objects.requireNonNull(points, "points"), idColumn)));
    }

    /**
     * Reads a table as {@link RequestReader#withCosts} does, whose costs take the place of straight lines. A pair that
     * it lacks is unreachable. Without {@linkplain #withCandidates candidates}, the table's sites are the candidates.
     *
     * @param columns the names of its columns of the site, the demand and the cost; empty for a matrix or a well-known
     *     header
     * @param demandId the demand's field that has the table's names; null for {@code id} or, without that, the row's
     *     number
     * @throws IllegalStateException unless this request has a demand
     */
    public LayerRequest withCosts(Path file, List<String> columns, @Nullable String demandId, Consumer<Note> notes)
            throws InputException {
        if (!columns.isEmpty()) {
            Ranges.whole("number of columns", Set.copyOf(columns).size(), 3, 3);
        }
        Layer demand = demandLayer();
        return new LayerRequest(job.withCostTable(
                InputFile.of(file).readCosts(new CostColumns(columns, List.of()), notes),
                null,
                demandId,
                demand,
                null,
                notes));
    }

    /**
     * Takes the costs from a matrix, which is copied. The request needs {@linkplain #withCandidates candidates}, and
     * any fixed or scored site must be one of them: by its name if it has one, and else by its coordinates. Candidates
     * without names are named by their numbers, from 1.
     *
     * @param costs a row for each feature of the demand and a column for each candidate, counted after any condition
     *     has chosen among them; infinite where there is no way
     * @throws IllegalStateException unless this request has a demand
     */
    public LayerRequest withCosts(double[][] costs) {
        double[][] copy = Arrays.stream(costs).map(double[]::clone).toArray(double[][]::new);
        return withCosts((straight, rows, columns) -> TableDistance.of(straight, rows, columns, copy));
    }

    /**
     * As {@link #withCosts(double[][])}, with a function of the row and the column. Each {@code place} or {@code score}
     * calls it once for each pair, on the caller's thread.
     */
    public LayerRequest withCosts(PairCosts costs) {
        return withCosts((straight, rows, columns) -> TableDistance.of(straight, rows, columns, costs));
    }

    private LayerRequest withCosts(MatrixTravel.Source source) {
        return new LayerRequest(job.withTravel(new MatrixTravel(demandLayer(), source, null)));
    }

    /**
     * States the unit of this request's table, matrix or function of costs. The results are then in that unit, or in
     * that of {@link #withUnits}, and a {@link Length} may be in any other of its kind.
     *
     * @throws IllegalStateException unless this request has such costs already
     */
    public LayerRequest withCostUnit(CostUnit unit) {
        if (!(job.travel() instanceof Travel.Tabulated costs)) {
            throw new IllegalStateException("a unit of costs needs costs");
        }
        return new LayerRequest(job.withTravel(costs.withUnit(Objects.requireNonNull(unit, "unit"))));
    }

    private Layer demandLayer() {
        return job.demand().layer().orElseThrow(() -> new IllegalStateException("costs need a demand"));
    }

    /**
     * Reads lines, such as roads, as {@link LayerReader#readLines} does. They get this request's coordinate system if they
     * state none, or if {@link #withCrs} corrects theirs.
     */
    public Layer readLines(InputFile file, Consumer<Note> notes) throws InputException {
        Layer lines = file.readLines(job.statedCrs(), notes);
        return lines.withCrs(job.systemOf(lines));
    }

    /** Measures along roads, in their minutes or metres. Without candidates, new sites go to junctions. */
    public LayerRequest withRoads(RoadNetwork roads) {
        return new LayerRequest(job.withTravel(RoadTravel.of(roads)));
    }

    /** As {@link Placer#withObjective}. */
    public LayerRequest withObjective(Objective objective) {
        return with(job.criteria().goal().withObjective(objective));
    }

    /** As {@link Placer#withSiteCost}. */
    public LayerRequest withSiteCost(double cost) {
        return with(job.criteria().goal().withSiteCost(cost));
    }

    /**
     * Gives candidates, fixed sites and scored points the costs in one of their fields. Each counts while its site is
     * open.
     */
    public LayerRequest withSiteCost(String field) {
        return with(job.criteria().withColumn(SiteAttribute.COST, field));
    }

    /** As {@link Placer#withRate}, for one unit of the result's weights and one of its distances. */
    public LayerRequest withRate(double rate) {
        return with(job.criteria().goal().withRate(rate));
    }

    /**
     * As {@link Placer#withCompetitors(List)}, for the points of a layer. With a table of costs, they are known by
     * their names.
     */
    public LayerRequest withCompetitors(Layer sites) {
        return new LayerRequest(job.withSites(job.sites().withCompetitors(Objects.requireNonNull(sites, "sites"))));
    }

    /** As {@link Placer#withAttraction}. */
    public LayerRequest withAttraction(double attraction) {
        return with(job.criteria().goal().withAttraction(attraction));
    }

    /** Gives candidates, fixed sites, scored points and competitors the attractions in one of their fields. */
    public LayerRequest withAttraction(String field) {
        return with(job.criteria().withColumn(SiteAttribute.ATTRACTION, field));
    }

    /** As {@link Placer#withDistancePower}. */
    public LayerRequest withDistancePower(double power) {
        return with(job.criteria().goal().withDistancePower(power));
    }

    /** As {@link Placer#withCoverTimes}. */
    public LayerRequest withCoverTimes(int times) {
        return with(job.criteria().rule().withCoverTimes(Ranges.coverTimes(times)));
    }

    /**
     * Reads each candidate's {@link SiteStatus} from a field: {@code keep}, {@code open}, {@code new} or {@code never}.
     * An empty value is new. The count then includes the candidates to keep.
     */
    public LayerRequest withStatus(String field) {
        return new LayerRequest(job.withSites(job.sites().withStatusColumn(Objects.requireNonNull(field, "field"))));
    }

    /** Also gives the figures for each value of a field of the demand. */
    public LayerRequest groupedBy(String field) {
        return with(job.weightOptions().groupedBy(Objects.requireNonNull(field, "field")));
    }

    /** As {@link Placer#withReach}, in the unit of the result's distances. */
    public LayerRequest withReach(double distance) {
        return withReach(Length.of(distance, ""));
    }

    /** As {@link Placer#withReach}, in any unit. */
    public LayerRequest withReach(Length distance) {
        return with(job.criteria().withReach(distance));
    }

    /**
     * As {@link Placer#withEqualShares}. A feature that is taken by itself is shared with the fixed sites that lie in
     * it.
     */
    public LayerRequest withEqualShares() {
        return with(job.criteria().rule().withEqualShares());
    }

    /**
     * As {@link Placer#withCapacity}. If it binds, each polygon of the demand goes wholly to one site, from a point in
     * its middle.
     */
    public LayerRequest withCapacity(double load) {
        return with(job.criteria().rule().withCapacity(Ranges.capacity(load)));
    }

    /**
     * Gives candidates, fixed sites and scored points the capacities in one of their fields. A site without a value has
     * that of {@link #withCapacity(double)} or, without one, no limit.
     */
    public LayerRequest withCapacity(String field) {
        return with(job.criteria().withColumn(SiteAttribute.CAPACITY, field));
    }

    /** As {@link Placer#withMinLoad}, for the sites that have no minimum of their own. */
    public LayerRequest withMinLoad(double load) {
        return with(job.criteria().rule().withMinLoad(Ranges.minLoad(load)));
    }

    /** As {@link #withCapacity(String)}, for each site's own minimum load. */
    public LayerRequest withMinLoad(String field) {
        return with(job.criteria().withColumn(SiteAttribute.MIN_LOAD, field));
    }

    /**
     * Names the demand's field that says what each row takes of a site's capacity, in place of its weight. It needs a
     * capacity or a minimum load. Each polygon goes wholly to one site, from a point in its middle.
     */
    public LayerRequest withLoad(String field) {
        return with(job.weightOptions().withLoad(Objects.requireNonNull(field, "field")));
    }

    /** As {@link Placer#withMaxDistance}, in the unit of the result's distances. */
    public LayerRequest withMaxDistance(double distance) {
        return withMaxDistance(Length.of(distance, ""));
    }

    /** As {@link Placer#withMaxDistance}, in any unit. */
    public LayerRequest withMaxDistance(Length distance) {
        return with(job.criteria().withMaxDistance(distance));
    }

    /**
     * Keeps the points so far inside every edge, in the unit of the result's distances. All the area is still served.
     */
    public LayerRequest withMargin(double distance) {
        return withMargin(Length.of(distance, ""));
    }

    /** As {@link #withMargin(double)}, in any unit. */
    public LayerRequest withMargin(Length distance) {
        return with(new SurveyPlan(
                distance, job.survey().samplesPerCell(), job.survey().order()));
    }

    /** Draws so many uniformly random {@linkplain LayerResult#samples samples} in each cell; the seed picks them. */
    public LayerRequest withSamplesPerCell(int count) {
        return with(new SurveyPlan(
                job.survey().margin(),
                Ranges.whole("number of samples", count, 1, Ranges.MAX_COUNT),
                job.survey().order()));
    }

    /** Numbers the points, or the samples if there are any, along a short route. */
    public LayerRequest inWalkingOrder() {
        return with(new SurveyPlan(job.survey().margin(), job.survey().samplesPerCell(), SurveyPlan.Order.WALK));
    }

    /** Numbers the new sites in the order to build them: each is the one that gains most after those before it. */
    public LayerRequest inOrderOfGain() {
        return with(new SurveyPlan(job.survey().margin(), job.survey().samplesPerCell(), SurveyPlan.Order.GAIN));
    }

    /** Keeps the new sites out of the polygons of a layer. The demand in them still counts. */
    public LayerRequest withExcluded(Layer areas) {
        return with(job.sites().limits().withExcluded(Objects.requireNonNull(areas, "areas")));
    }

    /** As {@link Placer#withSpacing}, in the unit of the result's distances. It holds between samples too. */
    public LayerRequest withSpacing(double distance) {
        return withSpacing(Length.of(distance, ""));
    }

    /** As {@link #withSpacing(double)}, in any unit. */
    public LayerRequest withSpacing(Length distance) {
        return with(job.sites().limits().withSpacing(Objects.requireNonNull(distance, "distance")));
    }

    /** As {@link Placer#withSymmetry}, for a {@link #rectangle}. */
    public LayerRequest withSymmetry(Symmetry symmetry) {
        return with(job.sites().limits().withSymmetry(Objects.requireNonNull(symmetry, "symmetry")));
    }

    /** As {@link Placer#withEffort}. */
    public LayerRequest withEffort(double effort) {
        return with(job.tuning().withEffort(effort));
    }

    /** As {@link Placer#withProof}. */
    public LayerRequest withProof() {
        return with(job.tuning().withProof());
    }

    /** As {@link Placer#withSeed}. */
    public LayerRequest withSeed(long seed) {
        return with(job.tuning().withSeed(seed));
    }

    /** As {@link Placer#withThreads}. */
    public LayerRequest withThreads(int threads) {
        return with(job.tuning().withThreads(threads));
    }

    /** As {@link Placer#withDecimals}, in the system of the output. */
    public LayerRequest withDecimals(int decimals) {
        return with(job.tuning().withDecimals(decimals));
    }

    /**
     * Gives the results' distances in this unit, and their areas in its square. A bare length of this request is in it
     * too.
     */
    public LayerRequest withUnits(LengthUnit unit) {
        return new LayerRequest(
                job.withOutput(new OutputUnits(unit, job.output().crs())));
    }

    /** Converts the results to this system, which must be on the Earth. The search is the same. */
    public LayerRequest withOutputCrs(Crs crs) {
        if (crs.isPlanar()) {
            throw NoteCode.OUT_OF_RANGE.refusal("the output's coordinate system cannot be planar");
        }
        return new LayerRequest(job.withOutput(new OutputUnits(job.output().unit(), crs)));
    }

    private LayerRequest with(WeightOptions weighing) {
        return new LayerRequest(job.withWeightOptions(weighing));
    }

    private LayerRequest with(Criteria criteria) {
        return new LayerRequest(job.withCriteria(criteria));
    }

    private LayerRequest with(Goal goal) {
        return with(job.criteria().withGoal(goal));
    }

    private LayerRequest with(SitingLimits limits) {
        return new LayerRequest(job.withLimits(limits));
    }

    private LayerRequest with(AssignmentRule rule) {
        return with(job.criteria().withRule(rule));
    }

    private LayerRequest with(SurveyPlan field) {
        return new LayerRequest(job.withSurvey(field));
    }

    private LayerRequest with(SolverSettings tuning) {
        return new LayerRequest(job.withTuning(tuning));
    }

    /** The coordinate system in which sites are found: that of the region or, without one, of the demand. */
    public Crs crs() {
        return job.crs();
    }

    /** The coordinate system of the results, which is the {@link #crs} unless {@link #withOutputCrs} gave another. */
    public Crs outputCrs() {
        return job.outputCrs();
    }

    /** False if a table of costs names the sites, and no layer says where they are. */
    public boolean hasSiteCoordinates() {
        return job.hasSiteCoordinates();
    }

    /** The same for the demand. A map needs both. */
    public boolean hasDemandCoordinates() {
        return job.hasDemandCoordinates();
    }

    /**
     * Refuses, before a long search, a column that {@link ResultWriter#withLabel} would refuse after it.
     *
     * @param scored the points that are to be scored, if any
     */
    public void requireLabel(String column, @Nullable Layer scored) throws InputException {
        Presentation.requireLabelIn(column, job, scored);
    }

    /**
     * Finds new sites.
     *
     * @throws InputException if the settings do not go together, the data cannot be used, the demand does not fit the
     *     capacities, or there would be over {@link Placer#MAX_COUNT} points in all
     */
    public LayerResult place(Count count) throws InputException {
        return place(count, UNWATCHED);
    }

    /**
     * As {@link #place(Count)}, with a monitor. After a stop, a feature that had not begun gets its starting
     * arrangement.
     */
    public LayerResult place(Count count, Monitor monitor) throws InputException {
        return new LayerResult(this, job.placeEach(count.rule(), monitor).first(), false, OptionalInt.empty());
    }

    /**
     * As {@link Placer#placeEach}, and otherwise as {@link #place(Count)}. {@link ResultWriter} writes the results
     * together.
     */
    public List<LayerResult> placeEach(int from, int to) throws InputException {
        return placeEach(from, to, UNWATCHED);
    }

    /** As {@link #placeEach(int, int)}, with a monitor. After a stop, the list ends with the counts that were begun. */
    public List<LayerResult> placeEach(int from, int to, Monitor monitor) throws InputException {
        RunResults runs = job.placeEach(new CountRule.Range(from, to), monitor);
        return IntStream.range(0, runs.results().size())
                .mapToObj(run -> new LayerResult(this, runs.results().get(run), false, OptionalInt.of(runs.count(run))))
                .toList();
    }

    /**
     * Scores a layer of points under this request's objective and limits, as {@link Placer#score(List)} does, except
     * that among candidates it always searches for a bound. Where features are taken one by one, each has the points
     * whose {@code feature} attribute is its number or, without that attribute, those in it. A feature that has none is
     * left out, with a note.
     *
     * @throws InputException if the settings do not go together, or the data cannot be used
     */
    public LayerResult score(Layer points) throws InputException {
        return score(points, UNWATCHED);
    }

    /**
     * As {@link #score(Layer)}, with a monitor that follows the search for a bound or an assignment, and may stop it.
     */
    public LayerResult score(Layer points, Monitor monitor) throws InputException {
        return new LayerResult(this, job.score(points, monitor), true, OptionalInt.empty());
    }

    /**
     * For Flagstar's own use. It is no part of the API, and may change in any version.
     *
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag") // Error Prone does not know this standard tag.
    public LayerJob internals() {
        return job;
    }
}
