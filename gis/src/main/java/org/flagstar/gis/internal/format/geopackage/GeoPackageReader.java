package org.flagstar.gis.internal.format.geopackage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.CostColumns;
import org.flagstar.gis.internal.format.csv.Sheet;
import org.flagstar.gis.internal.layer.LayerBuilder;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Encoding;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/**
 * Reads one layer of a GeoPackage. The file is not changed, except to roll back a transaction that a stopped program
 * left unfinished.
 */
public final class GeoPackageReader {
    // The header of an SQLite file. Its page count is valid only if the two change counters agree.
    private static final int HEADER_BYTES = 100;
    private static final int PAGE_SIZE_OFFSET = 16;
    private static final int CHANGE_COUNTER_OFFSET = 24;
    private static final int PAGE_COUNT_OFFSET = 28;
    private static final int VALID_FOR_COUNTER_OFFSET = 92;
    /** A layer may be a view, whose query might never end. More steps allow costlier views, and delay that refusal. */
    private static final int MAX_MILLION_STEPS = 1_000;

    /** The rows that are read of each table to choose among several. */
    private static final int SAMPLE_ROWS = 10;

    private record Listing(String geometryColumn, String geometryType, int srsId) {}

    private final Database database;
    private final ReadRequest request;
    private boolean hasGuessedEncoding;

    private GeoPackageReader(Database database, ReadRequest request) {
        this.database = database;
        this.request = request;
    }

    private interface Task<T> {
        T run(GeoPackageReader reader) throws SQLException, InputException;
    }

    public static Layer read(Path file, ReadRequest request) throws IOException {
        return read(file, request, GeoPackageReader::layer);
    }

    /** Reads the attributes of a table of costs, which may have geometries of any kind or none. */
    public static Sheet readCosts(Path file, CostColumns wanted, ReadRequest request) throws IOException {
        return read(file, request, reader -> reader.costs(wanted));
    }

    private static <T> T read(Path file, ReadRequest request, Task<T> task) throws IOException {
        Path real = file.toRealPath();
        // A program that has the file open keeps its latest edits in a log. Without one, "immutable" stops SQLite from
        // making a log, which would litter the folder or fail in one that is read-only.
        boolean hasLog = Files.exists(Path.of(real + "-wal")) || Files.exists(Path.of(real + "-journal"));
        if (!hasLog) {
            requireWhole(real, request);
        }
        return read(real, hasLog, request, task);
    }

    private static <T> T read(Path real, boolean hasLog, ReadRequest request, Task<T> task) throws IOException {
        try (Database database = Database.openToRead(real, !hasLog, MAX_MILLION_STEPS)) {
            return task.run(new GeoPackageReader(database, request));
        } catch (SQLException e) {
            if (e instanceof SQLiteException refusal
                    && refusal.getResultCode() == SQLiteErrorCode.SQLITE_READONLY_ROLLBACK) {
                rollBack(real, request);
                return read(real, hasLog, request, task);
            }
            if (e.getErrorCode() == SQLiteErrorCode.SQLITE_INTERRUPT.code) {
                throw request.refuse(
                        NoteCode.OVER_LIMIT.note("the layer's query is over the limit of 1,000 million steps"));
            }
            String reason = String.valueOf(e.getMessage()).replaceFirst("^\\[\\w+][^(]*\\((.*)\\)$", "$1");
            throw request.refuse(NoteCode.MALFORMED.note("cannot be read as a GeoPackage: {}", Words.shorten(reason)));
        }
    }

    /** Opens the file for writing, which makes SQLite restore it from its journal. It cannot be read until then. */
    private static void rollBack(Path file, ReadRequest request) throws InputException {
        try (Database database = Database.open(file)) {
            database.run("SELECT 1 FROM sqlite_master");
        } catch (SQLException e) {
            throw request.refuse(NoteCode.UNREADABLE.note(
                    "a program was stopped while changing it, and undoing that takes the right to write it"));
        }
        request.note(NoteCode.RESTORED.note("a program was stopped while changing it; that change is now undone"));
    }

    /**
     * Refuses a file that is shorter than its header says. SQLite would notice that only on reaching a missing page,
     * and would take the rest of a partial page for zeros.
     */
    private static void requireWhole(Path file, ReadRequest request) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES));
            if (header.limit() == HEADER_BYTES) {
                long pageBytes = header.getShort(PAGE_SIZE_OFFSET) == 1
                        ? 65_536
                        : Short.toUnsignedInt(header.getShort(PAGE_SIZE_OFFSET));
                boolean isCountCurrent =
                        header.getInt(CHANGE_COUNTER_OFFSET) == header.getInt(VALID_FOR_COUNTER_OFFSET);
                if (!isCountCurrent
                        || pageBytes * Integer.toUnsignedLong(header.getInt(PAGE_COUNT_OFFSET)) <= Files.size(file)) {
                    return;
                }
            }
        }
        throw request.refuse(NoteCode.CUT_OFF.note("the GeoPackage is cut off"));
    }

    private Layer layer() throws SQLException, InputException {
        Map<String, Listing> layers = listings();
        if (layers.isEmpty()) {
            throw request.refuse(
                    NoteCode.EMPTY.note("has no layer of features; expected a GeoPackage with vector data"));
        }
        List<String> fitting = layers.entrySet().stream()
                .filter(layer -> fits(layer.getValue().geometryType()))
                .map(Map.Entry::getKey)
                .toList();
        String name = request.chooseLayer(List.copyOf(layers.keySet()), fitting);
        Listing listing = Objects.requireNonNull(layers.get(name));
        Crs crs = request.crs() != null ? request.crs() : crs(listing.srsId());
        return features(name, listing.geometryColumn()).build(crs);
    }

    private boolean fits(String geometryType) {
        return geometryType.matches("(?i)GEOM.*") || request.wanted().isNamedIn(geometryType);
    }

    private Map<String, Listing> listings() throws SQLException {
        Map<String, Listing> layers = new TreeMap<>();
        if (columnsOf("gpkg_geometry_columns").isEmpty()) {
            return layers;
        }
        database.all(
                        "SELECT table_name, column_name, geometry_type_name, srs_id FROM gpkg_geometry_columns",
                        row -> Map.entry(text(row, 1), new Listing(text(row, 2), text(row, 3), row.getInt(4))))
                .forEach(layer -> layers.put(layer.getKey(), layer.getValue()));
        return layers;
    }

    private record Column(String name, String type, boolean isKey) {
        /** GDAL and QGIS add the first key to every table, and our Python package and plugin the second. Any other is the user's own id. */
        boolean isAddedKey() {
            return isKey && (name.equalsIgnoreCase(FeatureTable.KEY) || name.equals("flagstar_" + FeatureTable.KEY));
        }
    }

    private Sheet costs(CostColumns wanted) throws SQLException, InputException {
        // QGIS keeps its styles in a table of attributes.
        List<String> names = database.all(
                "SELECT table_name FROM gpkg_contents WHERE data_type IN ('features', 'attributes', 'aspatial')"
                        + " AND table_name <> 'layer_styles' ORDER BY table_name",
                row -> text(row, 1));
        if (names.isEmpty()) {
            throw request.refuse(NoteCode.EMPTY.note("has no table; expected a GeoPackage with costs"));
        }
        List<String> fitting = new ArrayList<>();
        for (String name : names.size() > 1 && request.layerName() == null ? names : List.<String>of()) {
            if (wanted.fits(attributes(name, wanted, SAMPLE_ROWS, request.source()))) {
                fitting.add(name);
            }
        }
        String name = request.chooseLayer(names, fitting, "costs");
        return attributes(
                name,
                wanted,
                Integer.MAX_VALUE,
                names.size() == 1 ? request.source() : request.source() + ", layer " + Words.quote(name));
    }

    /** The first rows of a table, numbered from 1, below a header of its columns' names. */
    private Sheet attributes(String table, CostColumns wanted, int rowCount, String source)
            throws SQLException, InputException {
        Listing listing = listings().get(table);
        List<Column> columns = columnsOf(table);
        List<String> header = wanted.usedAmong(columns.stream()
                .filter(column -> listing == null || !column.name().equalsIgnoreCase(listing.geometryColumn()))
                .filter(column -> !column.isAddedKey() && !column.type().startsWith("BLOB"))
                .map(Column::name)
                .toList());
        Sheet.Builder sheet = new Sheet.Builder(source);
        if (header.isEmpty()) {
            return sheet.build();
        }
        sheet.addRow(0, header);
        try (PreparedStatement statement = select(header, table, columns);
                ResultSet rows = statement.executeQuery()) {
            List<@Nullable Object> values = new ArrayList<>();
            for (int number = 1; number <= rowCount && rows.next(); number++) {
                values.clear();
                while (values.size() < header.size()) {
                    values.add(value(rows, values.size() + 1, Field.Type.TEXT));
                }
                sheet.addRow(number, values);
            }
        }
        return sheet.build();
    }

    /** The query for some of a table's columns, in the order of its key. */
    private PreparedStatement select(List<String> names, String table, List<Column> columns) throws SQLException {
        // The names are qualified, as SQLite takes a quoted name that matches no column for a string.
        return database.prepare(names.stream()
                        .map(name -> "t." + Database.quote(name))
                        .collect(Collectors.joining(", ", "SELECT ", " FROM "))
                + Database.quote(table) + " AS t"
                + columns.stream()
                        .filter(Column::isKey)
                        .findFirst()
                        .map(key -> " ORDER BY t." + Database.quote(key.name()))
                        .orElse(""));
    }

    private List<Column> columnsOf(String table) throws SQLException {
        return database.all("PRAGMA table_xinfo(" + Database.quote(table) + ")", row -> {
            String type = text(row, 3).toUpperCase(Locale.ROOT);
            return new Column(text(row, 2), type, row.getInt("pk") == 1 && type.equals("INTEGER"));
        });
    }

    private LayerBuilder features(String table, String geometryColumn) throws SQLException, InputException {
        LayerBuilder layer = new LayerBuilder(request.source(), request.wantsPoints());
        List<String> names = new ArrayList<>(List.of(geometryColumn));
        List<Column> columns = columnsOf(table);
        List<Field.Type> types = new ArrayList<>();
        for (Column column : columns) {
            if ((column.isAddedKey() && !mayNameRows(column, table, columns))
                    || column.name().equalsIgnoreCase(geometryColumn)) {
                continue;
            }
            if (column.type().startsWith("BLOB")) {
                request.note(NoteCode.SKIPPED_ATTRIBUTE.note(
                        "attribute {} is left out, as it is binary", Words.quote(column.name())));
            } else {
                types.add(typeOf(column.type()));
                layer.addField(column.name(), typeOf(column.type()));
                names.add(column.name());
            }
        }
        // Only a table has a key, and a view might take long to count.
        if (columns.stream().anyMatch(Column::isKey)) {
            double count = Long.parseLong(database.first("SELECT count(*) FROM " + Database.quote(table))
                    .orElseThrow());
            layer.heap().follow(() -> layer.size() / count);
        }
        try (PreparedStatement statement = select(names, table, columns);
                ResultSet rows = statement.executeQuery()) {
            while (rows.next()) {
                List<@Nullable Object> values = new ArrayList<>(types.size());
                for (Field.Type type : types) {
                    values.add(value(rows, values.size() + 2, type));
                }
                byte[] blob = rows.getBytes(1);
                layer.add(layer.size() + 1, values, () -> blob == null ? null : GeoPackageBlob.read(blob, layer));
            }
        }
        return layer;
    }

    /** An added key is read if it is named as the id, or if it may be that and differs from the rows' numbers. */
    private boolean mayNameRows(Column key, String table, List<Column> columns) throws SQLException {
        List<String> keys = request.keyColumns();
        if (keys.stream().noneMatch(key.name()::equalsIgnoreCase)) {
            return false;
        }
        String first = keys.get(0);
        String name = Database.quote(key.name());
        return first.equalsIgnoreCase(key.name())
                || (columns.stream().map(Column::name).noneMatch(first::equalsIgnoreCase)
                        && database.first("SELECT min(" + name + ") IS 1 AND max(" + name + ") IS count(*) FROM "
                                        + Database.quote(table))
                                .orElseThrow()
                                .equals("0"));
    }

    private static Field.Type typeOf(String declared) {
        if (declared.startsWith("BOOL")) {
            return Field.Type.BOOLEAN;
        } else if (declared.contains("INT")) {
            return Field.Type.INTEGER;
        }
        return declared.matches("(REAL|FLOAT|DOUBLE).*") ? Field.Type.REAL : Field.Type.TEXT;
    }

    private @Nullable Object value(ResultSet rows, int column, Field.Type type) throws SQLException {
        Object value = rows.getObject(column);
        if (value instanceof Integer || value instanceof Long) {
            long whole = ((Number) value).longValue();
            return type == Field.Type.BOOLEAN ? (Object) (whole != 0) : (Object) whole;
        }
        if (value instanceof String text && text.indexOf('\ufffd') >= 0) {
            // Text converted from a Shapefile of unstated encoding often keeps its old bytes.
            byte[] bytes = rows.getBytes(column);
            if (!Arrays.equals(bytes, text.getBytes(UTF_8))) {
                if (request.charset() == null && !hasGuessedEncoding) {
                    hasGuessedEncoding = true;
                    request.note(
                            NoteCode.ENCODING.note(
                                    "attributes that are not UTF-8 were read as Windows-1252; if they look wrong, name their encoding"));
                }
                return new String(bytes, Objects.requireNonNullElse(request.charset(), Encoding.WINDOWS_1252));
            }
        }
        return value instanceof byte[] ? null : value;
    }

    private @Nullable Crs crs(int srsId) throws SQLException, InputException {
        // 0 and -1 are "undefined geographic" and "undefined Cartesian", but programs write either for "unknown".
        if (srsId == 0 || srsId == -1) {
            return null;
        }
        String version2 = new GeoPackageCatalog(database).hasVersion2Column() ? "definition_12_063" : "''";
        try (PreparedStatement statement =
                        database.prepare("SELECT organization, organization_coordsys_id, definition, " + version2
                                + " FROM gpkg_spatial_ref_sys WHERE srs_id = " + srsId);
                ResultSet row = statement.executeQuery()) {
            if (!row.next()) {
                throw NoteCode.UNUSABLE_CRS.refusal("srs_id {} is not listed", srsId);
            }
            boolean isEpsg = text(row, 1).equalsIgnoreCase("EPSG") && row.getInt(2) > 0;
            String definition = text(row, 3).contains("[") ? text(row, 3) : text(row, 4);
            if (!definition.contains("[")) {
                return isEpsg ? Crs.epsg(row.getInt(2)) : null;
            }
            return isEpsg ? Crs.fromWkt(definition, row.getInt(2)) : Crs.fromWkt(definition);
        } catch (RefusalException e) {
            throw request.refuseCrs("the GeoPackage", e);
        }
    }

    private static String text(ResultSet row, int column) throws SQLException {
        return Objects.requireNonNullElse(row.getString(column), "");
    }
}
