package org.flagstar.gis;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.flagstar.gis.internal.crs.Degrees;
import org.flagstar.placement.Demand;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Placer;
import org.flagstar.placement.Symmetry;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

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
    /** Lets the engine refuse a setting at once, and in its own words. */
    private static final Placer TRIAL = Placer.of(Demand.rectangle(1, 1));

    private final Source source;
    private final Settings settings;

    private record Source(
            Layer layer,
            @Nullable Territory rectangle,
            boolean each,
            @Nullable Crs crs,
            @Nullable Layer fixed,
            @Nullable Weighted demand) {}

    /** Without a region, the demand's layer is also the source's, as it sets the coordinate system. */
    private record Weighted(Layer points, @Nullable String weight, boolean hasRegion) {}

    private LayerRequest(Source source, Settings settings) {
        this.source = source;
        this.settings = settings;
    }

    private static LayerRequest of(Layer layer, @Nullable Territory rectangle) {
        int cores = Math.min(Runtime.getRuntime().availableProcessors(), Placer.MAX_THREADS);
        return new LayerRequest(
                new Source(layer, rectangle, false, null, null, null), new Settings(placer -> placer, cores, null));
    }

    /** For the union of a layer's polygons. A layer that states no coordinate system is planar. */
    public static LayerRequest of(Layer layer) {
        return of(Objects.requireNonNull(layer, "layer"), null);
    }

    /**
     * For 0 ≤ x ≤ width, 0 ≤ y ≤ height, with the points that {@link Demand#rectangle} gets. Files of points are taken
     * as plain numbers if they state no more than column names do.
     *
     * @throws IllegalArgumentException as {@link Demand#rectangle} does
     */
    public static LayerRequest rectangle(double width, double height) {
        return of(Layer.of("the rectangle", Crs.planar(), List.of(), List.of()), Territory.rectangle(width, height));
    }

    /**
     * For demand at the points of a layer, such as towns, with sites anywhere. For longitude and latitude, and for Web
     * Mercator, every distance in the result is a geodesic on the ellipsoid. The layer stands for the region wherever
     * coordinate systems are concerned.
     *
     * @param weight the field that holds a number from 0 up, also as text; null for a weight of 1 each
     */
    public static LayerRequest ofDemand(Layer points, @Nullable String weight) {
        return of(points).with(new Weighted(points, weight, false));
    }

    /**
     * As {@link #ofDemand}, with sites only in the union of this request's polygons. The points may lie outside it, and
     * are converted as {@linkplain #withFixed fixed sites} are.
     *
     * @throws IllegalStateException for a rectangle, for features taken one by one, or if there is a demand already
     */
    public LayerRequest withDemand(Layer points, @Nullable String weight) {
        if (source.rectangle() != null || source.each() || source.demand() != null) {
            throw new IllegalStateException("only the union of a layer's polygons can take a demand");
        }
        return with(new Weighted(Objects.requireNonNull(points, "points"), weight, true));
    }

    private LayerRequest with(Weighted demand) {
        return new LayerRequest(
                new Source(source.layer(), null, false, source.crs(), source.fixed(), demand), settings);
    }

    /**
     * Takes every feature by itself, in parallel. What one gets does not depend on the others, and one that cannot be
     * used is {@linkplain LayerResult#skipped skipped}.
     *
     * @throws IllegalStateException for a rectangle, or for weighted demand
     */
    public LayerRequest eachFeature() {
        requireLayer();
        if (source.demand() != null) {
            throw new IllegalStateException("weighted demand cannot be taken feature by feature");
        }
        return new LayerRequest(new Source(source.layer(), null, true, source.crs(), source.fixed(), null), settings);
    }

    /**
     * States or corrects the layer's coordinate system; nothing is converted. It also holds for any layer of points
     * that states none, or the same as the region's layer. With a planar one, all coordinates are plain numbers.
     *
     * @throws IllegalStateException for a rectangle
     */
    public LayerRequest withCrs(Crs crs) {
        requireLayer();
        return new LayerRequest(
                new Source(source.layer(), null, source.each(), crs, source.fixed(), source.demand()), settings);
    }

    /**
     * Adds existing sites, inside the region or not, which serve it but stay put. If they are in another coordinate
     * system they are converted, which needs an EPSG code for both.
     */
    public LayerRequest withFixed(Layer sites) {
        return new LayerRequest(
                new Source(source.layer(), source.rectangle(), source.each(), source.crs(), sites, source.demand()),
                settings);
    }

    /** As {@link Placer#withEffort}. */
    public LayerRequest withEffort(double effort) {
        return tuned(placer -> placer.withEffort(effort));
    }

    /** As {@link Placer#withSeed}. */
    public LayerRequest withSeed(long seed) {
        return tuned(placer -> placer.withSeed(seed));
    }

    /**
     * As {@link Placer#withSymmetry}. With fixed sites, {@link #place} refuses it.
     *
     * @throws IllegalStateException unless this is for a {@link #rectangle}
     */
    public LayerRequest withSymmetry(Symmetry symmetry) {
        if (source.rectangle() == null) {
            throw new IllegalStateException("a symmetry is defined only for a rectangle");
        }
        return tuned(placer -> placer.withSymmetry(symmetry));
    }

    private LayerRequest tuned(UnaryOperator<Placer> change) {
        UnaryOperator<Placer> tuning = placer -> change.apply(settings.tuning().apply(placer));
        Placer unused = tuning.apply(TRIAL);
        return new LayerRequest(source, new Settings(tuning, settings.threads(), settings.decimals()));
    }

    /** As {@link Placer#withThreads}. */
    public LayerRequest withThreads(int threads) {
        TRIAL.withThreads(threads);
        return new LayerRequest(source, new Settings(settings.tuning(), threads, settings.decimals()));
    }

    /** As {@link Placer#withDecimals}, in the layer's own coordinates. Too few to stay inside a region are a fault. */
    public LayerRequest withDecimals(int decimals) {
        TRIAL.withDecimals(decimals);
        return new LayerRequest(source, new Settings(settings.tuning(), settings.threads(), decimals));
    }

    /** The coordinate system of the region, and of all results. */
    public Crs crs() {
        return companion().crs();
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
        if (count.usesAttribute() && !source.each()) {
            throw new IllegalArgumentException("a union has no attributes to take a count from");
        }
        Survey survey = new Survey(source.layer(), crs(), settings.threads());
        Weighted demand = source.demand();
        if (demand != null) {
            if (count.usesArea() && !demand.hasRegion()) {
                throw new IllegalArgumentException("weighted points have no area to take a count from");
            }
            return job(demand, sites(survey), survey).place(source.layer().withCrs(crs()), count, monitor);
        }
        List<Part> parts = parts(survey);
        Placing placing =
                new Placing(settings.tuning(), settings.decimals(), settings.threads(), sites(survey), monitor);
        return placing.run(source.layer().withCrs(crs()), parts, count, survey);
    }

    /**
     * Scores a layer of points, converted as {@linkplain #withFixed fixed sites} are. Where features are taken one by
     * one, each has the points whose {@code feature} attribute is its number or, without that attribute, those in it.
     * A feature that has none is left out, with a note.
     *
     * @throws InputException if the union, the points or the fixed sites cannot be used, or no feature can
     */
    public LayerResult score(Layer points) throws InputException {
        Survey survey = new Survey(source.layer(), crs(), settings.threads());
        List<Coordinate> sites = sites(survey);
        Layer own = Scoring.withoutSites(points, sites);
        Weighted demand = source.demand();
        if (demand != null) {
            return job(demand, sites, survey).score(source.layer().withCrs(crs()), pointsOf(own, survey));
        }
        List<Part> parts = parts(survey);
        List<Served> results = new Scoring(own, pointsOf(own, survey), sites).run(parts, crs(), survey);
        int decimals = Objects.requireNonNullElse(settings.decimals(), LayerResult.AS_GIVEN);
        return new LayerResult(source.layer().withCrs(crs()), results, decimals, true, survey, settings.threads());
    }

    private DemandJob job(Weighted demand, List<Coordinate> sites, Survey survey) throws InputException {
        Territory fence = demand.hasRegion() ? survey.fence() : null;
        WeightedPoints points = WeightedPoints.of(demand.points(), demand.weight(), companion(), survey::note);
        if (source.crs() == null
                && source.layer().crs().isEmpty()
                && fence == null
                && Companion.looksLikeDegrees(points.points())) {
            survey.note(
                    source.layer().source()
                            + ": states no coordinate system, and is taken as planar; if it has longitude and latitude, add --crs 4326");
        }
        return new DemandJob(points, fence, sites, settings, survey);
    }

    private List<Part> parts(Survey survey) throws InputException {
        Territory rectangle = source.rectangle();
        if (rectangle != null) {
            return List.of(new Part.Whole(rectangle));
        }
        return source.each() ? survey.eachFeature() : List.of(survey.union());
    }

    private List<Coordinate> sites(Survey survey) throws InputException {
        Layer fixed = source.fixed();
        return fixed == null ? List.of() : pointsOf(fixed, survey);
    }

    private List<Coordinate> pointsOf(Layer points, Survey survey) throws InputException {
        boolean plain =
                source.rectangle() != null && Degrees.lackDatum(points.crs().orElse(crs()));
        return companion().pointsOf(plain ? points.withCrs(crs()) : points, survey::note);
    }

    private Companion companion() {
        return new Companion(source.layer(), source.crs());
    }

    private void requireLayer() {
        if (source.rectangle() != null) {
            throw new IllegalStateException("a rectangle has no features and no coordinate system");
        }
    }
}
