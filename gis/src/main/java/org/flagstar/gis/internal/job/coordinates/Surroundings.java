package org.flagstar.gis.internal.job.coordinates;

import java.util.Optional;
import java.util.stream.IntStream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Degrees;
import org.jspecify.annotations.Nullable;

/** Where the inputs lie that a layer is compared with, such as the region and the demand for a file of sites. */
public final class Surroundings {

    private final String source;

    /** The layer that may be blamed for a disagreement; null for roads, and for two layers that agree. */
    private final @Nullable Layer suspect;

    private final LayerExtent extent;

    /** How many points span the extent. */
    private final double count;

    private Surroundings(String source, @Nullable Layer suspect, LayerExtent extent, double count) {
        this.count = count;
        this.source = source;
        this.suspect = suspect;
        this.extent = extent;
    }

    public static Surroundings of(RowPoints points) {
        return new Surroundings(
                points.layer().source(),
                points.layer(),
                points.canBeChecked() ? points.extent() : points.extentOf(IntStream.empty()),
                points.spanningCount());
    }

    /** Roads, by the longitudes and latitudes of their junctions. */
    public static Surroundings ofRoads(String source, double[] xy) {
        return new Surroundings(
                source,
                null,
                LayerExtent.of(xy, IntStream.range(0, xy.length / 2), Crs.wgs84()),
                Double.POSITIVE_INFINITY);
    }

    /**
     * How likely a layer is to have its axes right, which decides who is blamed if two disagree. A file that states a
     * system counts for more than a table with lon and lat in its header, and that for more than bare numbers.
     */
    private static int trustIn(Layer layer) {
        return layer.crs().map(crs -> Degrees.lackDatum(crs) ? 1 : 2).orElse(0);
    }

    /** These and another layer together, under the name of these. */
    public Surroundings with(RowPoints points) {
        Surroundings other = of(points);
        return extent.isEmpty()
                ? other
                : new Surroundings(source, null, extent.with(other.extent.in(extent.crs())), count + other.count);
    }

    double count() {
        return count;
    }

    String source() {
        return source;
    }

    /** The layer of these, if it is more likely to be wrong than another. */
    Optional<Layer> lessTrustedThan(Layer layer) {
        return Optional.ofNullable(suspect).filter(own -> trustIn(own) < trustIn(layer));
    }

    /** The extent in the system of some points. */
    LayerExtent around(RowPoints points) {
        return extent.in(points.crs());
    }
}
