package org.flagstar.app.studio;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.file.FileFailures;
import org.flagstar.gis.internal.format.CostImporter;
import org.flagstar.gis.internal.format.LayerImporter;
import org.flagstar.gis.internal.format.csv.CostColumns;
import org.flagstar.gis.internal.format.csv.CostReader;
import org.flagstar.gis.internal.format.csv.TableSource;
import org.flagstar.gis.internal.format.geotiff.GeoTiffReader;
import org.flagstar.gis.internal.layer.GeometryKind;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.report.Json;
import org.flagstar.gis.internal.text.Encoding;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.roads.internal.osm.OsmFile;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import tools.jackson.core.JsonGenerator;

/**
 * What an uploaded file holds, found by reading it. The page uses this to propose a role for the file and to list its
 * columns.
 *
 * @param role the option that the file most likely belongs to, such as {@code region} or {@code demand}
 * @param kind polygons, points, raster, roads, costs, table (one without coordinates) or unknown
 * @param fields the names of its columns
 * @param rows the number of its geometries
 * @param points the coordinates in a small file of points, in case the user makes them pins
 * @param problem why a table or an unknown file could not be read; null for other kinds, and if only a layer's name is
 *     missing
 */
record UploadContents(
        String role,
        String kind,
        List<String> fields,
        int rows,
        List<Coordinate> points,
        @Nullable String problem) {
    private UploadContents(String role, String kind, List<String> fields, @Nullable String problem) {
        this(role, kind, fields, 0, List.of(), problem);
    }

    static UploadContents of(Upload upload, @Nullable String layerName) {
        return of(upload, layerName, null);
    }

    private static UploadContents of(Upload upload, @Nullable String layerName, @Nullable Charset charset) {
        Path file = upload.file();
        String extension = file.getFileName().toString().replaceFirst("^[^.]*", "");
        // The coordinate system does not matter here. Stating one avoids a refusal of the file's own.
        Function<GeometryKind, ReadRequest> request = kind ->
                new ReadRequest(upload.name(), layerName, Crs.planar(), kind, charset, List.of(), (char) 0, note -> {});
        boolean isTable = extension.matches("\\.(csv|tsv|xlsx|gpx)");
        try {
            if (extension.matches("\\.(osm|pbf)")) {
                return ofRoads(upload);
            }
            if (GeoTiffReader.recognises(file)) {
                GeoTiffReader.read(file, request.apply(GeometryKind.POLYGONS));
                return new UploadContents("demand", "raster", List.of(), null);
            }
            return ofLayer(file, request, isTable);
        } catch (InputException refusal) {
            if (charset == null && refusal.note().code() == NoteCode.ENCODING) {
                // The user may yet name the encoding, and garbled letters do not change a file's role.
                return of(upload, layerName, Encoding.WINDOWS_1252);
            }
            TableSource table = tableIn(file, request.apply(GeometryKind.POINTS));
            List<String> columns =
                    table != null && extension.matches("\\.(csv|tsv|txt)") ? CostReader.firstLineOf(table) : List.of();
            if (table != null && CostColumns.UNNAMED.fits(table)) {
                return new UploadContents("costs", "costs", columns, null);
            }
            boolean needsLayer = refusal.note().code() == NoteCode.SEVERAL_LAYERS;
            return new UploadContents(
                    isTable ? "demand" : "region",
                    columns.size() > 1 ? "table" : "unknown",
                    columns.size() > 1 ? columns : List.of(),
                    needsLayer ? null : Refusal.of(refusal).getMessage());
        }
    }

    private static @Nullable TableSource tableIn(Path file, ReadRequest request) {
        try {
            return CostImporter.read(file, CostColumns.UNNAMED, request);
        } catch (InputException noTable) {
            return null;
        }
    }

    private static UploadContents ofRoads(Upload upload) throws InputException {
        try {
            OsmFile.at(upload.file());
            return new UploadContents("roads", "roads", List.of(), null);
        } catch (RefusalException e) {
            throw new InputException(upload.name(), e.note());
        } catch (IOException e) {
            throw FileFailures.ofReading(upload.name(), e);
        }
    }

    /**
     * Reads the file as a region or, failing that, as points or as lines. If all fail, the refusal is the one that suits its
     * format.
     */
    private static UploadContents ofLayer(Path file, Function<GeometryKind, ReadRequest> request, boolean isTable)
            throws InputException {
        List<InputException> refusals = new ArrayList<>();
        for (GeometryKind kind : List.of(GeometryKind.POLYGONS, GeometryKind.POINTS, GeometryKind.LINES)) {
            try {
                return of(LayerImporter.read(file, request.apply(kind)));
            } catch (InputException refusal) {
                refusals.add(refusal);
                // A file with several layers of polygons or of points waits for a layer's name, and is not taken for
                // roads.
                if (kind == GeometryKind.POINTS
                        && refusals.stream().anyMatch(one -> one.note().code() == NoteCode.SEVERAL_LAYERS)) {
                    break;
                }
            }
        }
        throw refusals.get(isTable ? 1 : 0);
    }

    private static UploadContents of(Layer layer) throws InputException {
        List<Geometry> shapes = layer.features().stream()
                .flatMap(feature -> feature.geometry().stream())
                .toList();
        boolean hasAreas = shapes.stream().anyMatch(shape -> shape.getDimension() == 2);
        List<String> fields = layer.fields().stream().map(Field::name).toList();
        if (2 * shapes.stream().filter(shape -> shape.getDimension() == 1).count() > shapes.size() && !hasAreas) {
            return new UploadContents("roads", "roads", fields, null);
        }
        if (!hasAreas && shapes.stream().noneMatch(shape -> shape.getDimension() == 0)) {
            throw new InputException(layer.source(), NoteCode.EMPTY.note("has no polygons, lines or points"));
        }
        List<Coordinate> points = hasAreas || shapes.size() > StudioLimits.POINTS
                ? List.of()
                : shapes.stream()
                        .flatMap(shape -> Stream.of(shape.getCoordinates()))
                        .limit(StudioLimits.POINTS)
                        .toList();
        return new UploadContents(
                hasAreas ? "region" : "demand", hasAreas ? "polygons" : "points", fields, shapes.size(), points, null);
    }

    void write(JsonGenerator json) {
        json.writeStringProperty("role", role);
        Json.writeStrings(json, "fields", fields);
        json.writeStringProperty("kind", kind);
        json.writeNumberProperty("rows", rows);
        json.writeStringProperty("problem", problem);
        json.writeArrayPropertyStart("points");
        points.forEach(point -> Json.writeNumbers(json, point.x, point.y));
        json.writeEndArray();
    }
}
