package org.flagstar.app.studio;

import org.flagstar.app.report.Presentation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.flagstar.app.report.ResultPicture;
import org.flagstar.drawing.Flag;
import org.flagstar.drawing.Picture;
import org.flagstar.drawing.PictureFormat;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerFormat;
import org.flagstar.gis.internal.format.LayerExporter;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultTable;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.gis.internal.solve.LayerJob;

/** A file that the page may ask for. */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and downloads are never compared.
public record Download(String name, byte[] bytes) {
    private static final Pattern NAMES =
            Pattern.compile("(points|cells)\\.(csv|geojson|gpkg|xlsx|kml|kmz|gpx)|(picture|flag)\\.(svg|png)");
    private static final Map<String, String> MEDIA_TYPES = Map.of(
            "csv",
            "text/csv",
            "geojson",
            "application/geo+json",
            "gpkg",
            "application/geopackage+sqlite3",
            "xlsx",
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            "kml",
            "application/vnd.google-earth.kml+xml",
            "kmz",
            "application/vnd.google-earth.kmz",
            "gpx",
            "application/gpx+xml",
            "svg",
            "image/svg+xml",
            "png",
            "image/png");

    /** Scores the points among the pins, and writes what {@code flagstar score} would. Takes a folder for temporary ones. */
    static Download of(String name, LayerJob job, Arrangement arrangement, Path temporary) throws IOException, Refusal {
        if (!NAMES.matcher(name).matches()) {
            throw new Refusal(
                    "the file must be points or cells as csv, geojson, gpkg, xlsx, kml, kmz or gpx, or picture or flag as svg or png");
        }
        if (name.startsWith("flag")) {
            return drawn(name, flagOf(arrangement).picture());
        }
        Arrangement pins = arrangement.pins();
        Result result = job.withFixed(pins.isEmpty() ? null : pins.layer())
                .score(arrangement.toScore().layer());
        if (name.startsWith("picture")) {
            return drawn(name, ResultPicture.of(Runs.of(result), Presentation.PLAIN));
        }
        Layer table =
                name.startsWith("cells") ? ResultTable.ofCells(Runs.of(result)) : ResultTable.ofPoints(Runs.of(result));
        LayerFormat format = LayerFormat.ofFile(Path.of(name)).orElseThrow();
        LayerExporter.requireFit(job.crs(), format, name);
        // A GeoPackage can only be a file.
        try (Folder scratch = Folder.in(temporary)) {
            Path file = scratch.file(name);
            LayerExporter.write(table, result.decimals(), format, file, note -> {});
            return new Download(name, Files.readAllBytes(file));
        }
    }

    private static Flag flagOf(Arrangement stars) throws Refusal {
        try {
            return Flag.of(stars.places());
        } catch (IllegalArgumentException e) {
            throw new Refusal("the flag cannot be drawn: " + e.getMessage());
        }
    }

    private static Download drawn(String name, Picture picture) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        picture.write(PictureFormat.ofFile(Path.of(name)).orElseThrow(), out);
        return new Download(name, out.toByteArray());
    }

    public String mediaType() {
        return Objects.requireNonNull(MEDIA_TYPES.get(name.substring(name.indexOf('.') + 1)));
    }
}
