package org.flagstar.gis.internal.job;

import java.util.List;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.LayerConversion;
import org.flagstar.gis.internal.distance.EarthDistance;
import org.flagstar.gis.internal.job.coordinates.PointConverter;
import org.flagstar.gis.internal.job.sites.FeatureLoop;
import org.flagstar.gis.internal.job.sites.RegionSource;
import org.flagstar.gis.internal.job.sites.RunLog;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.placement.internal.geometry.region.ExcludedAreas;
import org.flagstar.placement.internal.model.StraightDistance;
import org.locationtech.jts.geom.Geometry;

/** Prepares a layer of polygons in which no new site may go. */
final class ExcludedLayer {
    private ExcludedLayer() {}

    /**
     * Repairs the polygons, and converts them to the working system. If one cannot be used, the whole layer is refused.
     */
    static ExcludedAreas areasOf(
            Layer given, PointConverter converter, StraightDistance distance, RunLog log, int threads)
            throws InputException {
        Layer layer = given.withCrs(converter.systemOf(given));
        Conversion conversion = converter.conversionOf(layer);
        FeatureLoop loop = new FeatureLoop(layer, layer.source(), log, threads);
        List<Geometry> areas = RegionSource.Union.areasOf(
                layer, loop, area -> Polygons.valid(LayerConversion.apply(conversion, area)));
        if (!conversion.isIdentity()) {
            log.accept(conversion.note().at(layer.source()));
        }
        return new ExcludedAreas(
                areas.stream()
                        .flatMap(area -> Polygons.partsOf(area).stream())
                        .map(Geometry.class::cast)
                        .toList(),
                distance instanceof EarthDistance earth ? earth.period() : 0);
    }
}
