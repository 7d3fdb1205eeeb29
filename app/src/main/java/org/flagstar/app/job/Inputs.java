package org.flagstar.app.job;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.demand.DemandSource;
import org.flagstar.gis.internal.demand.EvenDemand;
import org.flagstar.gis.internal.demand.PointLayerDemand;
import org.flagstar.gis.internal.sites.RegionSource;
import org.flagstar.gis.internal.solve.LayerJob;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;

/**
 * What is served, and from where: a rectangle, or files and what to take from them.
 *
 * @param rectangle null if there is a file of regions or of demand
 * @param layer like {@code where}, it chooses from the region's file if there is one, and else from the demand's
 * @param where an attribute's name, an equals sign and a value
 */
public record Inputs(
        RegionSource.@Nullable Rectangle rectangle,
        @Nullable InputFile region,
        @Nullable InputFile demand,
        @Nullable InputFile fixed,
        @Nullable String layer,
        @Nullable String demandLayer,
        @Nullable String where,
        @Nullable String weight,
        @Nullable Crs crs,
        boolean each) {

    /** Whether the settings leave it to a width and a height to say what is served. */
    public static boolean needRectangle(Settings settings) {
        return !settings.has(JobOptions.REGION) && !settings.has(JobOptions.DEMAND);
    }

    /** Takes what {@link PlaceJob#of} takes. */
    public static Inputs of(Settings settings, RegionSource.@Nullable Rectangle rectangle) throws UsageException {
        Argument where = settings.value(JobOptions.WHERE);
        if (where != null && where.text().indexOf('=') < 1) {
            throw where.mustBe("KEY=VALUE, as in name=Italy");
        }
        Argument crs = settings.value(JobOptions.CRS);
        return new Inputs(
                rectangle,
                settings.file(JobOptions.REGION),
                settings.file(JobOptions.DEMAND),
                settings.file(JobOptions.FIXED),
                settings.text(JobOptions.LAYER),
                settings.text(JobOptions.DEMAND_LAYER),
                settings.text(JobOptions.WHERE),
                settings.text(JobOptions.WEIGHT),
                crs == null ? null : crs.readBy(Crs::parse),
                settings.has(JobOptions.EACH));
    }

    /** The files that {@link #read} reads. */
    public List<Path> files() {
        List<Path> files = new ArrayList<>();
        for (InputFile file : new InputFile[] {region, demand, fixed}) {
            if (file != null) {
                files.add(file.path());
            }
        }
        return files;
    }

    public LayerJob read(Consumer<Note> notes) throws InputException {
        return LayerJob.of(readRegion(notes), readDemand(notes))
                .withCrs(crs)
                .withFixed(fixed == null ? null : fixed.readPoints(notes));
    }

    private RegionSource readRegion(Consumer<Note> notes) throws InputException {
        if (region == null) {
            return rectangle != null ? rectangle : new RegionSource.Everywhere();
        }
        Layer polygons = chosenFrom(region.read(layer, crs, false, notes));
        return each ? new RegionSource.EachFeature(polygons) : new RegionSource.Union(polygons);
    }

    private DemandSource readDemand(Consumer<Note> notes) throws InputException {
        if (demand == null) {
            return EvenDemand.INSTANCE;
        }
        Layer points = demand.read(region == null && layer != null ? layer : demandLayer, crs, true, notes);
        return new PointLayerDemand(region == null ? chosenFrom(points) : points, weight);
    }

    private Layer chosenFrom(Layer all) throws InputException {
        return where == null
                ? all
                : all.where(where.substring(0, where.indexOf('=')), where.substring(where.indexOf('=') + 1));
    }
}
