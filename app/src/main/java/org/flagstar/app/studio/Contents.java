package org.flagstar.app.studio;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerReader;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Whether a file holds a region or demand, and its attributes, for the page to offer. */
record Contents(boolean isDemand, List<String> fields) {
    /** A file that cannot be read is judged by its name; the search then says what is wrong with it. */
    static Contents of(Path file, @Nullable String layerName) {
        try {
            // Any system will do, and the file's own may be unreadable until --crs corrects it.
            Layer layer = LayerReader.read(file, layerName, Crs.planar(), note -> {});
            return of(layer, hasPointsButNoPolygons(layer));
        } catch (InputException notARegion) {
            try {
                return of(LayerReader.readPoints(file, layerName, Crs.planar(), note -> {}), true);
            } catch (InputException notPoints) {
                return new Contents(file.toString().matches(".*\\.(csv|tsv|xlsx|gpx)"), List.of());
            }
        }
    }

    private static Contents of(Layer layer, boolean isDemand) {
        return new Contents(isDemand, layer.fields().stream().map(Field::name).toList());
    }

    private static boolean hasPointsButNoPolygons(Layer layer) {
        Set<Integer> dimensions = layer.features().stream()
                .flatMap(feature -> feature.geometry().stream())
                .map(Geometry::getDimension)
                .collect(Collectors.toSet());
        return dimensions.contains(0) && !dimensions.contains(2);
    }
}
