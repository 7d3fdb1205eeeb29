package org.flagstar.app.job;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.demand.DemandSource;
import org.flagstar.gis.internal.demand.EvenDemand;
import org.flagstar.gis.internal.demand.PointLayerDemand;
import org.flagstar.gis.internal.demand.StrayPoints;
import org.flagstar.gis.internal.demand.Weighing;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.gis.internal.sites.RegionSource;
import org.flagstar.gis.internal.solve.LayerJob;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;

/**
 * What is served, and from where: a rectangle, or files and what to take from them.
 *
 * @param rectangle null if there is a file of regions or of demand
 * @param where chooses from the region if there is one, and else from the demand
 * @param encoding of the text files; null to guess
 */
public record Inputs(
        RegionSource.@Nullable Rectangle rectangle,
        @Nullable InputFile region,
        @Nullable InputFile demand,
        @Nullable InputFile fixed,
        List<Condition> where,
        List<Condition> demandWhere,
        @Nullable Charset encoding,
        @Nullable String weight,
        Weighing weighing,
        @Nullable Crs crs,
        boolean each,
        RouteInputs routes) {

    /** Whether the settings leave it to a width and a height to say what is served. */
    public static boolean needRectangle(Settings settings) {
        return !settings.has(JobOptions.REGION)
                && !settings.has(JobOptions.DEMAND)
                && !settings.has(RouteOptions.COSTS);
    }

    /** Takes what {@link PlaceJob#of} takes. */
    public static Inputs of(Settings settings, RegionSource.@Nullable Rectangle rectangle) throws UsageException {
        InputFile region = settings.file(JobOptions.REGION);
        InputFile demand = settings.file(JobOptions.DEMAND);
        Argument layer = settings.value(JobOptions.LAYER);
        Argument crs = settings.value(JobOptions.CRS);
        return new Inputs(
                rectangle,
                region == null ? null : region.withLayer(layer),
                demand == null
                        ? null
                        : demand.withLayer(
                                region == null && layer != null ? layer : settings.value(JobOptions.DEMAND_LAYER)),
                settings.file(JobOptions.FIXED),
                Condition.allOf(settings, JobOptions.WHERE),
                Condition.allOf(settings, JobOptions.DEMAND_WHERE),
                charsetOf(settings.value(JobOptions.ENCODING)),
                settings.text(JobOptions.WEIGHT),
                new Weighing(
                        settings.has(JobOptions.PER_AREA),
                        settings.has(JobOptions.CLIP),
                        settings.text(SharingOptions.LOAD)),
                crs == null ? null : crs.readBy(Crs::parse),
                settings.has(JobOptions.EACH),
                RouteInputs.of(settings));
    }

    private static @Nullable Charset charsetOf(@Nullable Argument name) throws UsageException {
        if (name == null) {
            return null;
        }
        try {
            return Charset.forName(name.text());
        } catch (IllegalArgumentException unknown) {
            throw name.mustBe("the name of an encoding, such as UTF-8, windows-1250 or Shift_JIS");
        }
    }

    /** The files that {@link #read} reads. */
    public List<Path> files() {
        List<Path> files = new ArrayList<>();
        for (InputFile file :
                Stream.concat(Stream.of(region, demand, fixed), routes.files()).toList()) {
            if (file != null && file.stream() == null) {
                files.add(file.path());
            }
        }
        return files;
    }

    public LayerJob read(Consumer<Note> notes) throws InputException {
        RegionSource area = readRegion(notes);
        boolean isRaster = demand != null && demand.isRaster();
        Layer allDemand = demand == null || isRaster
                ? null
                : demand.readDemand(crs, routes.demandKeys(weight, weighing.load()), encoding, notes);
        LayerJob job = LayerJob.of(
                        area, demand != null && isRaster ? demand.readRaster(crs, notes) : demandOf(allDemand, notes))
                .withWeighing(weighing)
                .withCrs(crs)
                .withFixed(fixed == null ? null : readSites(fixed, notes));
        if (region != null) {
            Layer polygons = job.region().frame().orElseThrow().withCrs(job.crs());
            Stream.concat(
                            job.demand() instanceof PointLayerDemand at
                                    ? Stream.of(at.points())
                                    : Stream.<Layer>empty(),
                            Stream.ofNullable(job.sites().fixed()))
                    .filter(Places::areIn)
                    .forEach(points -> StrayPoints.remarkOnSign(points, polygons, notes));
        }
        return routes.addTo(job, allDemand, encoding, notes);
    }

    /** Sites that are fixed or to be scored. Among candidates, their names will do. */
    public Layer readSites(InputFile file, Consumer<Note> notes) throws InputException {
        return Runs.requireOne(file.readPoints(routes.siteKeys(), encoding, notes));
    }

    private RegionSource readRegion(Consumer<Note> notes) throws InputException {
        if (region == null) {
            return rectangle != null ? rectangle : new RegionSource.Everywhere();
        }
        Layer polygons = Condition.select(region.read(crs, false, List.of(), encoding, notes), where, notes);
        return each ? new RegionSource.EachFeature(polygons) : new RegionSource.Union(polygons);
    }

    private DemandSource demandOf(@Nullable Layer all, Consumer<Note> notes) throws InputException {
        if (all == null) {
            return EvenDemand.INSTANCE;
        }
        List<Condition> conditions = new ArrayList<>(region == null ? where : List.of());
        conditions.addAll(demandWhere);
        return DemandSource.of(Condition.select(all, conditions, notes), weight);
    }
}
