package org.flagstar.gis.internal.format.geopackage;

import java.nio.ByteBuffer;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.flagstar.gis.Feature;
import org.flagstar.gis.internal.layer.OutputLayer;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.WKBWriter;

/** Writes one table of features into a GeoPackage. */
final class FeatureTable {
    static final String KEY = "fid";
    private static final String GEOMETRY = "geom";
    private static final Pattern RESERVED_TABLE = Pattern.compile("(?i)gpkg|sqlite_|rtree_");
    private static final int HEADER_BYTES = 8;
    private static final byte EMPTY_FLAG = 0x10;

    private FeatureTable() {}

    static void write(Database database, OutputLayer layer, String wantedName, Consumer<Note> notes)
            throws SQLException {
        GeoPackageCatalog catalog = new GeoPackageCatalog(database);
        String stem = RESERVED_TABLE.matcher(wantedName).lookingAt() ? "layer_" + wantedName : wantedName;
        String name = stem;
        for (int copy = 2; !catalog.makeRoomFor(name); copy++) {
            name = stem + "_" + copy;
        }
        if (!name.equals(wantedName)) {
            notes.accept(NoteCode.RENAMED.note("the layer is named '{}', as '{}' is taken", name, wantedName));
        }
        int srsId = catalog.idOf(layer.crs());
        String type = layer.hasPoints() ? "POINT" : "MULTIPOLYGON";
        database.run("CREATE TABLE " + Database.quote(name) + " (" + columns(layer, type, notes) + ")");
        catalog.addLayer(name, GEOMETRY, type, srsId, insertFeatures(database, name, layer, srsId));
    }

    private static String columns(OutputLayer layer, String geometryType, Consumer<Note> notes) {
        List<String> names =
                layer.columnNames(name -> name.equalsIgnoreCase(KEY) || name.equalsIgnoreCase(GEOMETRY), notes);
        StringJoiner columns = new StringJoiner(", ");
        columns.add(KEY + " INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL").add(GEOMETRY + " " + geometryType);
        for (int i = 0; i < names.size(); i++) {
            // The types have the names that the standard gives them.
            columns.add(
                    Database.quote(names.get(i)) + " " + layer.fields().get(i).type());
        }
        return columns.toString();
    }

    private static Envelope insertFeatures(Database database, String table, OutputLayer layer, int srsId)
            throws SQLException {
        int width = layer.fields().size();
        Envelope extent = new Envelope();
        WKBWriter wkb = new WKBWriter();
        try (PreparedStatement insert = database.prepare(
                "INSERT INTO " + Database.quote(table) + " VALUES (NULL, ?" + ", ?".repeat(width) + ")")) {
            for (Feature feature : layer.features()) {
                if (layer.isLocated(feature)) {
                    Geometry geometry = stored(layer, feature);
                    extent.expandToInclude(geometry.getEnvelopeInternal());
                    insert.setBytes(1, blob(wkb.write(geometry), geometry.isEmpty(), srsId));
                } else {
                    insert.setObject(1, null);
                }
                for (int column = 0; column < width; column++) {
                    insert.setObject(column + 2, feature.values().get(column));
                }
                insert.executeUpdate();
            }
        }
        return extent;
    }

    /** A point, rounded as in the text formats, or a multipolygon. */
    private static Geometry stored(OutputLayer layer, Feature feature) {
        Geometry geometry = layer.geometry(feature);
        if (layer.hasPoints()) {
            Coordinate point = geometry.getCoordinate();
            double x = Double.parseDouble(layer.format(feature, point.x));
            double y = Double.parseDouble(layer.format(feature, point.y));
            return geometry.getFactory().createPoint(new Coordinate(x, y));
        }
        return geometry.getFactory()
                .createMultiPolygon(Polygons.partsOf(geometry).toArray(Polygon[]::new));
    }

    /**
     * Puts the GeoPackage header before WKB: "GP", version 0, flags (big-endian, no envelope), and the id of the
     * coordinate system.
     */
    private static byte[] blob(byte[] wkb, boolean empty, int srsId) {
        return ByteBuffer.allocate(HEADER_BYTES + wkb.length)
                .put(new byte[] {'G', 'P', 0, empty ? EMPTY_FLAG : 0})
                .putInt(srsId)
                .put(wkb)
                .array();
    }
}
