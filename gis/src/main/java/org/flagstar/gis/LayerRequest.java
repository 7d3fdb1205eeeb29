package org.flagstar.gis;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.flagstar.gis.internal.demand.DemandSource;
import org.flagstar.gis.internal.demand.EvenDemand;
import org.flagstar.gis.internal.demand.RasterDemand;
import org.flagstar.gis.internal.demand.Weighing;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.format.csv.CostReader;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.result.Criteria;
import org.flagstar.gis.internal.result.FieldWork;
import org.flagstar.gis.internal.result.Length;
import org.flagstar.gis.internal.sites.CountRule;
import org.flagstar.gis.internal.sites.LoadLimit;
import org.flagstar.gis.internal.sites.NamedRows;
import org.flagstar.gis.internal.sites.RegionSource;
import org.flagstar.gis.internal.solve.LayerJob;
import org.flagstar.gis.internal.travel.RoadTravel;
import org.flagstar.gis.internal.travel.TableTravel;
import org.flagstar.placement.Demand;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Objective;
import org.flagstar.placement.Placer;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Places or scores points in the polygons of a layer: in their union, or in each feature by itself. With weighted
 * points as the demand, they serve those, anywhere or inside the polygons.
 *
 * <pre>{@code
 * Layer counties = LayerReader.read(Path.of("counties.shp"), null, System.err::println);
 * LayerResult depots = LayerRequest.of(counties).eachFeature().place(Count.of(8));
 * LayerWriter.write(depots.pointLayer(), depots.decimals(), LayerFormat.GEOPACKAGE, Path.of("depots.gpkg"), note -> {});
 * }</pre>
 *
 * <p>Longitude and latitude, and Web Mercator, are solved on an equal-area projection about each region's centre, and
 * any other system in its own coordinates. Every placed point lies in its region as the layer gives it. The same
 * request gives the same points on any number of threads. Immutable, and safe to use from many threads.
 */
public final class LayerRequest {
    private final LayerJob job;

    private LayerRequest(LayerJob job) {
        this.job = job;
    }

    /** For the union of a layer's polygons. A layer that states no coordinate system is planar. */
    public static LayerRequest of(Layer layer) {
        return new LayerRequest(
                LayerJob.of(new RegionSource.Union(Objects.requireNonNull(layer, "layer")), EvenDemand.INSTANCE));
    }

    /**
     * For 0 ≤ x ≤ width, 0 ≤ y ≤ height, with the points that {@link Demand#rectangle} gets. Files of points are taken
     * as plain numbers if they state no more than column names do.
     *
     * @throws IllegalArgumentException as {@link Demand#rectangle} does
     */
    public static LayerRequest rectangle(double width, double height) {
        return new LayerRequest(LayerJob.of(new RegionSource.Rectangle(width, height), EvenDemand.INSTANCE));
    }

    /**
     * For demand at the points of a layer, such as towns, or spread evenly over each of its polygons, with sites anywhere.
     * For longitude and latitude, and for Web Mercator, every distance to a point is a geodesic on the ellipsoid. The layer stands for the region wherever
     * coordinate systems are concerned.
     *
     * @param weight the field that holds a number from 0 up, also as text; null for a weight of 1 each
     */
    public static LayerRequest ofDemand(Layer points, @Nullable String weight) {
        return new LayerRequest(LayerJob.of(
                new RegionSource.Everywhere(), DemandSource.of(Objects.requireNonNull(points, "points"), weight)));
    }

    /**
     * For the demand in a GeoTIFF of one band, such as a population raster, with sites anywhere. The file is read at once.
     *
     * @throws InputException if it cannot be read, has a value below 0 or none above, or is past a limit
     */
    public static LayerRequest ofRaster(Path file, Consumer<String> notes) throws InputException {
        return new LayerRequest(LayerJob.of(new RegionSource.Everywhere(), rasterIn(file, notes)));
    }

    private static DemandSource rasterIn(Path file, Consumer<String> notes) throws InputException {
        return RasterDemand.read(file, requestFor(file, notes));
    }

    private static ReadRequest requestFor(Path file, Consumer<String> notes) {
        return new ReadRequest(file.toString(), null, null, false, note -> notes.accept(note.message()));
    }

    /**
     * As {@link #ofDemand}, with sites only in the union of this request's polygons. The points may lie outside it, and
     * are converted as {@linkplain #withFixed fixed sites} are.
     *
     * @throws IllegalStateException for a rectangle, for features taken one by one, or if there is a demand already
     */
    public LayerRequest withDemand(Layer points, @Nullable String weight) {
        return serving(DemandSource.of(Objects.requireNonNull(points, "points"), weight));
    }

    /** As {@link #withDemand}, for what {@link #ofRaster} takes. */
    public LayerRequest withRaster(Path file, Consumer<String> notes) throws InputException {
        return serving(rasterIn(file, notes));
    }

    /**
     * Takes the weights of polygons or of a raster as densities: for a square kilometre or, where the system has no known unit,
     * for a square of side 1.
     *
     * @throws IllegalStateException unless there is a demand already
     */
    public LayerRequest perArea() {
        return checked(job.withWeighing(
                new Weighing(true, job.weighing().isClipped(), job.weighing().load())));
    }

    /**
     * Leaves out the demand that lies beyond the region.
     *
     * @throws IllegalStateException unless there are a region and a demand already
     */
    public LayerRequest clipped() {
        return checked(job.withWeighing(
                new Weighing(job.weighing().isPerArea(), true, job.weighing().load())));
    }

    private LayerRequest serving(DemandSource demand) {
        if (job.region() instanceof RegionSource.Rectangle
                || job.demand().layer().isPresent()) {
            throw new IllegalStateException("only the union of a layer's polygons can take a demand");
        }
        return checked(job.withSources(job.region(), demand));
    }

    /**
     * Takes every feature by itself, in parallel. What one gets does not depend on the others, and one that cannot be
     * used is {@linkplain LayerResult#skipped skipped}.
     *
     * @throws IllegalStateException for a rectangle, or for weighted demand
     */
    public LayerRequest eachFeature() {
        if (!job.choices().contains(Choice.REGION)) {
            throw new IllegalStateException("only a layer of polygons has features to take one by one");
        }
        return checked(job.withSources(
                new RegionSource.EachFeature(job.region().frame().orElseThrow()), job.demand()));
    }

    /**
     * States or corrects the layer's coordinate system; nothing is converted. It also holds for any layer of points
     * that states none, or the same as the region's layer. With a planar one, all coordinates are plain numbers.
     *
     * @throws IllegalStateException for a rectangle
     */
    public LayerRequest withCrs(Crs crs) {
        return checked(job.withCrs(crs));
    }

    /**
     * Adds existing sites, inside the region or not, which serve it but stay put. If they are in another coordinate
     * system they are converted, which needs an EPSG code for both.
     */
    public LayerRequest withFixed(Layer sites) {
        return new LayerRequest(job.withFixed(sites));
    }

    /**
     * Chooses the new sites among the points of a layer, which are converted as {@linkplain #withFixed fixed sites} are.
     * Only those in the region count. Every result then has a lower bound, and keeps the candidates' attributes.
     *
     * @param idColumn the field that names them; null for {@code id} or, without that, their numbers
     * @throws IllegalStateException if a symmetry or a number of decimals is set
     */
    public LayerRequest withCandidates(Layer points, @Nullable String idColumn) {
        return checked(job.withCandidates(new NamedRows(Objects.requireNonNull(points, "points"), idColumn)));
    }

    /** As {@link Placer#withObjective}. */
    public LayerRequest withObjective(Objective objective) {
        return new LayerRequest(
                job.withCriteria(job.criteria().withObjective(Objects.requireNonNull(objective, "objective"))));
    }

    /** Keeps the points so far inside every edge, in the unit of the result's distances. All the area is still served. */
    public LayerRequest withMargin(double distance) {
        if (!(distance > 0 && Double.isFinite(distance))) {
            throw NoteCode.OUT_OF_RANGE.refusal("the margin must be a finite number above 0, not {}", distance);
        }
        return checked(job.withFieldWork(new FieldWork(
                Length.bare(distance), job.field().samplesPerCell(), job.field().walks())));
    }

    /** Draws so many uniformly random {@linkplain LayerResult#samples samples} in each cell; the seed picks them. */
    public LayerRequest withSamplesPerCell(int count) {
        Ranges.whole("number of samples", count, 1, Ranges.MAX_COUNT);
        return checked(job.withFieldWork(
                new FieldWork(job.field().margin(), count, job.field().walks())));
    }

    /** Numbers the points, or the samples if there are any, along a short route. */
    public LayerRequest inWalkingOrder() {
        return checked(job.withFieldWork(
                new FieldWork(job.field().margin(), job.field().samplesPerCell(), true)));
    }

    /** As {@link Placer#withReach}, in the unit of the result's distances. */
    public LayerRequest withReach(double distance) {
        return new LayerRequest(job.withCriteria(job.criteria().withReach(Length.bare(Ranges.reach(distance)))));
    }

    /**
     * Reads a text table with a row for each pair of a site and a demand, whose costs take the place of straight lines. A pair
     * that it lacks is unreachable. Give any {@linkplain #withCandidates candidates} first; without them, the table's sites are.
     *
     * @param columns the names of its columns of the site, the demand and the cost
     * @param demandId the demand's field that has the table's names; null for {@code id} or, without that, the row's number
     * @throws IllegalStateException unless this request has a demand
     */
    public LayerRequest withCosts(Path file, List<String> columns, @Nullable String demandId, Consumer<String> notes)
            throws InputException {
        Ranges.whole("number of columns", Set.copyOf(columns).size(), 3, 3);
        NamedRows rows = new NamedRows(
                job.demand().layer().orElseThrow(() -> new IllegalStateException("a table of costs needs a demand")),
                demandId);
        CostPairs pairs = CostReader.read(file, columns, requestFor(file, notes));
        LayerJob listed = job.sites().candidates() == null ? job.withCandidates(TableTravel.sitesOf(pairs, null)) : job;
        return checked(listed.withTravel(new TableTravel(pairs, rows, rows)));
    }

    /**
     * Measures along roads, in their minutes or metres. Without candidates, new sites go to junctions.
     *
     * @throws IllegalStateException unless there is a demand already
     */
    public LayerRequest withRoads(RoadNetwork roads) {
        return checked(job.withTravel(RoadTravel.of(roads)));
    }

    /** As {@link Placer#withEqualShares}. A feature that is taken by itself is shared with the fixed sites that lie in it. */
    public LayerRequest withEqualShares() {
        return sharing(job.criteria().sharing().withEqualShares());
    }

    /** As {@link Placer#withCapacity}. If it binds, each polygon of the demand goes wholly to one site, from a point in its middle. */
    public LayerRequest withCapacity(double weight) {
        return sharing(job.criteria().sharing().withCapacity(Ranges.capacity(weight)));
    }

    /**
     * Gives candidates, fixed sites and scored points the capacities in one of their fields. A site without a value has that of
     * {@link #withCapacity(double)} or, without one, no limit.
     */
    public LayerRequest withCapacity(String field) {
        return new LayerRequest(job.withCriteria(
                job.criteria().withColumn(LoadLimit.CAPACITY, Objects.requireNonNull(field, "field"))));
    }

    /**
     * Names the demand's field that says what each row takes of a site's capacity, in place of its weight. Placing and scoring
     * then need a capacity or a minimum load. Each polygon goes wholly to one site, from a point in its middle.
     *
     * @throws IllegalStateException unless there is a demand of points or polygons already
     */
    public LayerRequest withLoad(String field) {
        return checked(job.withWeighing(new Weighing(
                job.weighing().isPerArea(), job.weighing().isClipped(), Objects.requireNonNull(field, "field"))));
    }

    /**
     * Gives every open site, new or fixed, at least this load, unless it has a minimum of its own.
     *
     * @throws IllegalArgumentException unless it is finite and from 0 up
     */
    public LayerRequest withMinLoad(double load) {
        return sharing(job.criteria().sharing().withMinLoad(Ranges.minLoad(load)));
    }

    /** As {@link #withCapacity(String)}, for each site's own minimum load. */
    public LayerRequest withMinLoad(String field) {
        return new LayerRequest(job.withCriteria(
                job.criteria().withColumn(LoadLimit.MIN_LOAD, Objects.requireNonNull(field, "field"))));
    }

    /**
     * Serves no demand from farther than this, in the unit of the result's distances. The sites first serve as much weight as
     * they can, and the rest is {@linkplain LayerResult#unservedWeight unserved}.
     *
     * @throws IllegalArgumentException unless it is finite and above 0
     */
    public LayerRequest withMaxDistance(double distance) {
        return new LayerRequest(
                job.withCriteria(job.criteria().withMaxDistance(Length.bare(Ranges.maxDistance(distance)))));
    }

    private LayerRequest sharing(AssignmentRule wanted) {
        return new LayerRequest(job.withCriteria(job.criteria().withSharing(wanted)));
    }

    /** As {@link Placer#withEffort}. */
    public LayerRequest withEffort(double effort) {
        return new LayerRequest(job.withTuning(job.tuning().withEffort(effort)));
    }

    /** As {@link Placer#withProof}, for {@link #place} and for {@link #score}. */
    public LayerRequest withProof() {
        return new LayerRequest(job.withTuning(job.tuning().withProof()));
    }

    /** As {@link Placer#withSeed}. */
    public LayerRequest withSeed(long seed) {
        return new LayerRequest(job.withTuning(job.tuning().withSeed(seed)));
    }

    /**
     * As {@link Placer#withSymmetry}. With fixed sites, {@link #place} refuses it.
     *
     * @throws IllegalStateException unless this is for a {@link #rectangle}
     */
    public LayerRequest withSymmetry(Symmetry symmetry) {
        return checked(job.withSymmetry(Objects.requireNonNull(symmetry, "symmetry")));
    }

    /** As {@link Placer#withThreads}. */
    public LayerRequest withThreads(int threads) {
        return new LayerRequest(job.withTuning(job.tuning().withThreads(threads)));
    }

    /** As {@link Placer#withDecimals}, in the layer's own coordinates. Too few to stay inside a region are a fault. */
    public LayerRequest withDecimals(int decimals) {
        return new LayerRequest(job.withTuning(job.tuning().withDecimals(decimals)));
    }

    /** The coordinate system of the region, and of all results. */
    public Crs crs() {
        return job.crs();
    }

    /**
     * Finds new points.
     *
     * @throws InputException if the union or the fixed sites cannot be used, or no feature can, or there would be over
     *     {@link Placer#MAX_COUNT} points in all
     * @throws IllegalArgumentException if the count is an attribute, but features are not taken one by one, or
     *     an area, but there is no region
     */
    public LayerResult place(Count count) throws InputException {
        return place(count, new Monitor() {});
    }

    /**
     * As {@link #place(Count)}, under the eye of a monitor. After a stop, a feature that had not begun gets its first
     * arrangement.
     */
    public LayerResult place(Count count, Monitor monitor) throws InputException {
        return place(count.rule(), monitor).get(0);
    }

    /** As {@link Placer#placeEach}, and otherwise as {@link #place(Count)}. */
    public List<LayerResult> placeEach(int from, int to) throws InputException {
        return placeEach(from, to, new Monitor() {});
    }

    /** As {@link #placeEach(int, int)}, under the eye of a monitor. */
    public List<LayerResult> placeEach(int from, int to, Monitor monitor) throws InputException {
        return place(new CountRule.Range(from, to), monitor);
    }

    private List<LayerResult> place(CountRule count, Monitor monitor) throws InputException {
        // A count that does not fit the request is the caller's mistake, and not the input's.
        Set<Choice> chosen = job.withFixed(null).choices();
        chosen.addAll(count.choices());
        Rules.check(chosen);
        return job.placeEach(count, monitor).results().stream()
                .map(LayerResult::new)
                .toList();
    }

    /**
     * Scores a layer of points, converted as {@linkplain #withFixed fixed sites} are. Where features are taken one by
     * one, each has the points whose {@code feature} attribute is its number or, without that attribute, those in it.
     * A feature that has none is left out, with a note.
     *
     * @throws InputException if the union, the points or the fixed sites cannot be used, or no feature can
     */
    public LayerResult score(Layer points) throws InputException {
        Rules.check(job.withFixed(null).withSymmetry(null).choices());
        return new LayerResult(job.score(points));
    }

    /** Refuses at once what cannot go together, except fixed sites and the criteria, which only a search has a quarrel with. */
    private static LayerRequest checked(LayerJob job) {
        try {
            Set<Choice> chosen =
                    job.withFixed(null).withCriteria(Criteria.LEAST_MEAN).choices();
            if (chosen.contains(Choice.LOAD)) {
                // The limit that the loads need may be set later.
                chosen.add(Choice.CAPACITY);
            }
            Rules.check(chosen);
        } catch (RefusalException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
        return new LayerRequest(job);
    }
}
