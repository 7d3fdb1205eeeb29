package org.flagstar.gis.internal.convert;

import java.util.List;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.projection.Polygons;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;

/** Gives a layer of points or of polygons in another coordinate system. */
public final class LayerConversion {
    /** In metres: how far an edge may stray from its true curve. */
    private static final double TOLERANCE = 0.02;

    private LayerConversion() {}

    /** Each feature is converted as it is read, which throws RefusalException if it has no place in that system. */
    public static Layer to(Crs crs, Layer layer) {
        Conversion conversion = new Conversion(layer.crs().orElse(Crs.planar()), crs);
        List<Feature> features = layer.features();
        return Layer.of(layer.source(), crs, layer.fields(), LazyFeatures.of(layer.fields(), features.size(), index -> {
            Feature feature = features.get(index);
            return Feature.of(
                    feature.number(),
                    feature.values(),
                    feature.geometry().map(drawn -> apply(conversion, drawn)).orElse(null));
        }));
    }

    /** For a point or an area. */
    public static Geometry apply(Conversion conversion, Geometry geometry) {
        return geometry instanceof Point point
                ? Polygons.FACTORY.createPoint(conversion.rounded(point.getCoordinate()))
                : AreaConversion.apply(conversion, geometry, TOLERANCE);
    }
}
