package org.flagstar.gis;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The formats that {@link LayerWriter} writes. */
public enum LayerFormat {
    /** Bare {@code x,y} lines. */
    PLAIN,
    /** A table with a header, coordinates first. */
    CSV,
    /** A GeoJSON feature collection. */
    GEOJSON,
    /** One layer of an OGC GeoPackage. */
    GEOPACKAGE,
    /** An Excel workbook of one sheet. */
    XLSX,
    /** KML placemarks, converted to WGS 84. */
    KML,
    /** The same in a zip archive. */
    KMZ,
    /** GPX waypoints, or tracks for polygons, converted to WGS 84. */
    GPX;

    /**
     * The format that a file's extension stands for, in any case: txt, csv, geojson, json, gpkg, xlsx, kml, kmz or gpx.
     */
    public static Optional<LayerFormat> ofFile(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? Optional.empty() : named(name.substring(dot + 1));
    }

    /** The format with this name or extension, in any case. */
    public static Optional<LayerFormat> named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "plain", "txt" -> Optional.of(PLAIN);
            case "csv" -> Optional.of(CSV);
            case "geojson", "json" -> Optional.of(GEOJSON);
            case "geopackage", "gpkg" -> Optional.of(GEOPACKAGE);
            case "xlsx" -> Optional.of(XLSX);
            case "kml" -> Optional.of(KML);
            case "kmz" -> Optional.of(KMZ);
            case "gpx" -> Optional.of(GPX);
            default -> Optional.empty();
        };
    }

    /** Whether it is for a globe or a GPS receiver, and so is in WGS 84 and shows a name beside each feature. */
    public boolean hasPlacemarks() {
        return this == KML || this == KMZ || this == GPX;
    }
}
