package org.flagstar.app;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Makes command lines of which one part, a file or a word, is spoilt. */
final class FuzzInputs {
    enum Kind {
        WKT,
        GEOJSON,
        SHAPEFILE,
        ZIP,
        GEOPACKAGE,
        GEOPACKAGE_VALUES,
        CRS,
        TABLE,
        SPELT_TABLE,
        KML,
        KMZ,
        GPX,
        XLSX,
        BOARD,
        STAR_MOVES,
        SLIDE_MOVES,
        COSTS,
        ROADS,
        GEOTIFF,
        IMAGE,
        ARGUMENTS
    }

    private static final String FIELDS = """
            {"type": "FeatureCollection", "features": [
            {"type": "Feature", "id": 1, "properties": {"name": "Öd", "n": 2, "r": 0.5, "ok": true}, "geometry":
             {"type": "Polygon", "coordinates": [[[9, 48], [9.4, 48], [9.4, 48.3], [9.2, 48.2], [9, 48.3], [9, 48]],
              [[9.1, 48.05], [9.1, 48.1], [9.2, 48.1], [9.1, 48.05]]]}},
            {"type": "Feature", "properties": {"name": "B", "n": 1, "r": null, "ok": false}, "geometry":
             {"type": "MultiPolygon", "coordinates": [[[[9.4, 48], [9.6, 48], [9.4, 48.3], [9.4, 48]]],
              [[[9.7, 48], [9.8, 48], [9.8, 48.1], [9.7, 48]]]]}}]}""";
    private static final List<String> GEOJSON = List.of(FIELDS, """
            {"type": "Feature", "crs": {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::3857"}},
             "properties": {"n": 2, "tags": {"a": [1, 2.5]}}, "geometry": {"type": "GeometryCollection", "geometries": [
              {"type": "Point", "coordinates": [1, 2, 3]},
              {"type": "Polygon", "coordinates": [[[0, 0], [4000, 0], [3000, 3000], [0, 2000], [0, 0]]]}]}}""");
    private static final List<String> WKT = List.of(
            "POLYGON ((0 0, 9 0, 9 9, 5 4, 0 9, 0 0), (2 1, 2 3, 7 3, 7 1, 2 1))\nTRIANGLE ((9 0, 12 0, 9 3, 9 0))",
            "SRID=4326;MULTIPOLYGON (((178 -17, -179 -17, -179 -16, 178 -16, 178 -17)), ((170 1, 171 1, 171 2, 170 1)))",
            "SRID=4326;POLYGON ((0 80, 120 81, -120 82, 0 80))",
            "WKT\n\"GEOMETRYCOLLECTION Z (POINT Z (1 2 3), POLYGON Z ((0 0 1, 4 0 1, 0 3 1, 4 3 1, 0 0 1)))\"");
    private static final String DEGREES =
            "GEOGCS[\"GCS_ETRS_1989\",DATUM[\"D_ETRS_1989\",SPHEROID[\"GRS_1980\",6378137.0,"
                    + "298.257222101]],PRIMEM[\"Greenwich\",0.0],UNIT[\"Degree\",0.0174532925199433]]";
    private static final List<String> DEFINITIONS = List.of(
            DEGREES,
            "PROJCS[\"UTM 32\"," + DEGREES + ",PROJECTION[\"Transverse_Mercator\"],PARAMETER[\"Central_Meridian\",9.0],"
                    + "UNIT[\"Meter\",1.0],AUTHORITY[\"EPSG\",\"25832\"]]",
            "GEOGCRS[\"Mars\",DATUM[\"Mars\",ELLIPSOID[\"Mars\",3396190,169.89,LENGTHUNIT[\"metre\",1]]],"
                    + "CS[ellipsoidal,2],AXIS[\"lat\",north],AXIS[\"lon\",east],ANGLEUNIT[\"degree\",0.0174532925199433]]");
    private static final List<String> TABLES = List.of(
            "9.1,48.2\n9.3,48.1\n9.5,48.05\n",
            "Towns\nname;lat;lon;n\n\"A; a\";48,1;9,25;120\nB;48,2;9,3;7\n# more\nC;48,25;9,05;0\n",
            "x\ty\tn\tfeature\n9.1\t48.2\t1\t1\n9.45\t48.1\t2.5\t2\n9.3\t48.1\t3\t1\n",
            "MULTIPOINT ((9.1 48.2), (9.3 48.1), 9.45 48.1)");
    private static final List<String> SPELT_TABLES = List.of(
            "lat;lon;n\n48°12'30\"N;9°10'E;1.250\nN 48 10.5;9:20:00;7\n;;3\n",
            "\"a\nb\",lat,ns,Lon (W),n\n\" c \",48.1,N,9.2,1\nSumme,0,S,0,1\n",
            "WKT,n\n\"POINT (9.1 48.2)\",1\n\"MULTISURFACE (CURVEPOLYGON (COMPOUNDCURVE ((9 48, 10 48), (10 48, 9 49, 9 48))))\",2\n");
    private static final List<String> BOARDS = List.of(
            "a-b, b-c\nc-a\n# a tail\nc - \"d e\"\nf\n", "from,to\n1,2\n2,3\n3,4\n4,1\n", "1 2\n2 3\n3 1\n3 4\n");
    private static final Path EXAMPLES = Checkout.REPOSITORY.resolve("examples");
    private static final List<String> QUESTIONS =
            List.of("2", "1..2", "2 --goal farthest", "1 --goal coverage --within 9", "--cover 50% --within 20000");
    private static final List<String> COMMANDS = List.of(
            "2..3 --demand fields.json --weight n --goal coverage --within 50km --candidates towns.csv",
            "--cover 90% --within 0.5 1.4 1 --effort 0.01",
            "place 5 1.4 1.0 --effort 0.01 --seed 3 --decimals 4 --symmetry both --format csv",
            "3 --region fields.json --where n=2 --crs EPSG:4326 --fixed towns.csv --format geojson",
            "--region fields.json --each --one-per 1e9 --decimals 5 --format svg",
            "2 --demand towns.csv --weight n --region fields.json --quiet",
            "score towns.csv 10 50 --grid 2 --json",
            "flag 13 --format svg",
            "coins star 8/3 --count --json",
            "coins slide --distances 4,3,3,2 --per-move 3 --count",
            "coins slide --table 1-5");
    /** Only a sound word may name a file to write, or start a server. */
    private static final String UNSAFE_WORD = "(?s)-o.*|--(output|cells|assignments).*|serve";

    private final Path folder;
    private final Map<String, byte[]> shapefile = new TreeMap<>();
    private final byte[] geoPackage;
    private final byte[] raster;
    /** By name, the texts of a file that Flagstar wrote: each entry of an archive, or the whole under no name. */
    private final Map<String, Map<String, byte[]>> written = new TreeMap<>();

    FuzzInputs(Path folder) throws IOException, InterruptedException {
        this.folder = folder;
        save("fields.json", FIELDS);
        save("towns.csv", TABLES.get(1));
        Process gdal =
                new ProcessBuilder("ogr2ogr", "-lco", "ENCODING=UTF-8", path("good.shp"), path("fields.json")).start();
        assertThat(gdal.waitFor()).isZero();
        save("homes.csv", example("town-homes.csv"));
        gdal = new ProcessBuilder(
                        "gdal_rasterize",
                        "-q",
                        "-burn",
                        "3",
                        "-ts",
                        "8",
                        "6",
                        "-co",
                        "COMPRESS=LZW",
                        path("fields.json"),
                        path("good.tif"))
                .start();
        assertThat(gdal.waitFor()).isZero();
        raster = Files.readAllBytes(folder.resolve("good.tif"));
        for (String extension : List.of("shp", "shx", "dbf", "prj", "cpg")) {
            shapefile.put(extension, Files.readAllBytes(folder.resolve("good." + extension)));
        }
        List<String> words = split("1 --region fields.json --each --effort 0.001 --cells good.gpkg");
        assertThat(Outcome.of(words, "", new Outcome.FixedInterruption(false)).status())
                .isZero();
        geoPackage = Files.readAllBytes(folder.resolve("good.gpkg"));
        for (String extension : List.of("kml", "kmz", "gpx", "xlsx")) {
            words = split("1 --region fields.json --each --effort 0.001 -o points." + extension + " --cells cells."
                    + extension);
            assertThat(Outcome.of(words, "", new Outcome.FixedInterruption(false))
                            .status())
                    .isZero();
            for (String name : List.of("points." + extension, "cells." + extension)) {
                written.put(name, partsOf(folder.resolve(name)));
            }
        }
    }

    private static String example(String name) throws IOException {
        return Files.readString(EXAMPLES.resolve(name));
    }

    private static Map<String, byte[]> partsOf(Path file) throws IOException {
        Map<String, byte[]> parts = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file), UTF_8)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                parts.put(entry.getName(), zip.readAllBytes());
            }
        }
        return parts.isEmpty() ? Map.of("", Files.readAllBytes(file)) : parts;
    }

    /** Spoils one value as a rule, as spoilt markup gets no further than the XML parser. */
    private List<String> onSpoiltXml(String extension, Mutator mutator) throws IOException {
        String kind = mutator.pick(List.of("points.", "cells."));
        Map<String, byte[]> parts = new TreeMap<>(written.get(kind + extension));
        String part = parts.size() > 1 && mutator.below(4) > 0
                ? "xl/worksheets/sheet1.xml"
                : mutator.pick(List.copyOf(parts.keySet()));
        String xml = new String(parts.get(part), UTF_8);
        MatchResult value = mutator.pick(Pattern.compile("(?<=>)[^<\n]+|(?<==\")[^\"]+")
                .matcher(xml)
                .results()
                .toList());
        String spoilt = mutator.below(4) == 0
                ? mutator.text(xml)
                : xml.substring(0, value.start()) + mutator.text(value.group()) + xml.substring(value.end());
        parts.put(part, spoilt.getBytes(UTF_8));
        byte[] bytes = part.isEmpty() ? parts.get(part) : zipped("", parts);
        String file = save("in." + extension, mutator.below(8) == 0 ? mutator.bytes(bytes) : bytes);
        return kind.equals("cells.") ? onRegion(file, mutator) : onPoints(file, mutator);
    }

    List<String> commandLine(Kind kind, Mutator mutator) throws IOException, SQLException {
        return switch (kind) {
            case WKT -> onRegion(spoil("in.wkt", WKT, mutator), mutator);
            case GEOJSON -> onRegion(spoil("in.json", GEOJSON, mutator), mutator);
            case SHAPEFILE -> onRegion(saveShapefile(spoiltShapefile(mutator)), mutator);
            case ZIP -> onRegion(save("in.zip", mutator.bytes(zipped("data/fields.", shapefile))), mutator);
            case GEOPACKAGE -> onRegion(save("in.gpkg", mutator.bytes(geoPackage)), mutator);
            case GEOPACKAGE_VALUES -> onRegion(withSpoiltValue(mutator), mutator);
            case CRS -> withSpoiltSystem(mutator);
            case TABLE -> onPoints(spoil("in.csv", TABLES, mutator), mutator);
            case SPELT_TABLE -> onPoints(spoil("in.csv", SPELT_TABLES, mutator), mutator);
            case KML, KMZ, GPX, XLSX -> onSpoiltXml(kind.name().toLowerCase(Locale.ROOT), mutator);
            case BOARD ->
                split("coins star " + spoil("in.txt", BOARDS, mutator)
                        + mutator.pick(List.of("", " --json", " -o out.html")));
            case STAR_MOVES ->
                List.of(
                        "coins",
                        "star",
                        "--after",
                        mutator.text(mutator.pick(List.of("1-4,2-5,3-6", "1 -> 4, \"2\" -> 5"))));
            case SLIDE_MOVES -> List.of("coins", "slide", "7", "--after", mutator.text("1+3, 1+2x2,4+5"));
            case COSTS ->
                split(mutator.pick(QUESTIONS) + " --costs "
                        + spoil("in.csv", List.of(example("ferry-minutes.csv")), mutator) + briefly(""));
            case ROADS ->
                split(mutator.pick(QUESTIONS) + " --demand homes.csv --roads "
                        + spoil("in.osm", List.of(example("town.osm")), mutator) + briefly(""));
            case GEOTIFF ->
                split(mutator.pick(QUESTIONS) + " --demand " + save("in.tif", mutator.bytes(raster))
                        + mutator.pick(List.of("", " --per-area", " -o out.svg")) + briefly(""));
            case IMAGE ->
                split("stipple 20 " + save("in.png", mutator.bytes(Files.readAllBytes(EXAMPLES.resolve("sphere.png"))))
                        + briefly(""));
            case ARGUMENTS -> spoiltWords(mutator);
        };
    }

    private List<String> onRegion(String file, Mutator mutator) {
        String job = mutator.pick(List.of("3", "2 --each", "2 --each", "score towns.csv", "1 --demand towns.csv"));
        String output = mutator.pick(List.of(
                "",
                "",
                " --cells out.geojson",
                " -o out.csv",
                " -o out.svg",
                " --cells out.gpkg",
                " --cells out.kml",
                " -o out.gpx",
                " -o out.xlsx"));
        return split(job + " --region " + file + output + briefly(job));
    }

    private List<String> onPoints(String file, Mutator mutator) {
        String job = mutator.pick(List.of(
                "score # 10 50",
                "score # --region fields.json --each",
                "2 --region fields.json --fixed # --format csv",
                "2 --demand # --assignments out.csv",
                "2 --demand # --weight n --cells out.geojson"));
        return split(job.replace("#", file) + briefly(job));
    }

    private static String briefly(String job) {
        return job.startsWith("score") ? "" : " --effort 0.001 --threads 1";
    }

    private List<String> withSpoiltSystem(Mutator mutator) throws IOException {
        if (mutator.below(4) == 0) {
            List<String> words = new ArrayList<>(onRegion("fields.json", mutator));
            words.addAll(
                    List.of("--crs", mutator.text(mutator.pick(List.of("EPSG:4258", "urn:ogc:def:crs:EPSG::25832")))));
            return words;
        }
        Map<String, byte[]> parts = new TreeMap<>(shapefile);
        parts.put("prj", mutator.text(mutator.pick(DEFINITIONS)).getBytes(UTF_8));
        return onRegion(saveShapefile(parts), mutator);
    }

    private Map<String, byte[]> spoiltShapefile(Mutator mutator) {
        Map<String, byte[]> parts = new TreeMap<>(shapefile);
        String part = mutator.pick(List.of("shp", "shp", "shp", "shp", "shx", "dbf", "dbf", "prj", "cpg"));
        parts.put(
                part, part.equals("cpg") ? mutator.text("ISO 8859-1").getBytes(UTF_8) : mutator.bytes(parts.get(part)));
        return parts;
    }

    private String saveShapefile(Map<String, byte[]> parts) throws IOException {
        for (Map.Entry<String, byte[]> part : parts.entrySet()) {
            save("shape." + part.getKey(), part.getValue());
        }
        return "shape.shp";
    }

    private static byte[] zipped(String prefix, Map<String, byte[]> parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, UTF_8)) {
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                ZipEntry entry = new ZipEntry(prefix + part.getKey());
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(part.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** A sound database with one bad value, which is as a rule a geometry. */
    private String withSpoiltValue(Mutator mutator) throws IOException, SQLException {
        List<String> place = List.of((mutator.below(4) > 0
                        ? "good geom"
                        : mutator.pick(List.of(
                                "good name",
                                "good r",
                                "gpkg_geometry_columns srs_id",
                                "gpkg_geometry_columns column_name",
                                "gpkg_spatial_ref_sys definition")))
                .split(" "));
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + path(save("in.gpkg", geoPackage)));
                Statement statement = database.createStatement()) {
            statement.execute("PRAGMA synchronous = OFF");
            Object value;
            try (ResultSet row = statement.executeQuery(
                    "SELECT max(" + place.get(1) + ") FROM " + place.get(0) + " WHERE rowid > 0")) {
                row.next();
                value = row.getObject(1);
            }
            try (PreparedStatement update =
                    database.prepareStatement("UPDATE " + place.get(0) + " SET " + place.get(1) + " = ?")) {
                update.setObject(
                        1, value instanceof byte[] blob ? mutator.bytes(blob) : mutator.text(String.valueOf(value)));
                update.execute();
            }
        }
        return "in.gpkg";
    }

    private List<String> spoiltWords(Mutator mutator) {
        List<String> words = new ArrayList<>(List.of(mutator.pick(COMMANDS).split(" ")));
        for (int left = 1 + mutator.below(2); left > 0 && !words.isEmpty(); left--) {
            int at = mutator.below(words.size());
            String other = mutator.pick(List.of(mutator.pick(COMMANDS).split(" ")));
            switch (mutator.below(6)) {
                case 0 -> words.remove(at);
                case 1 -> words.add(at, other);
                case 2 -> words.set(at, other);
                default -> words.set(at, mutator.text(words.get(at)));
            }
        }
        words.removeIf(word -> word.matches(UNSAFE_WORD));
        return inFolder(words);
    }

    private String spoil(String name, List<String> texts, Mutator mutator) throws IOException {
        String good = mutator.pick(texts);
        return mutator.below(10) == 0
                ? save(name, mutator.bytes(good.getBytes(mutator.pick(List.of(UTF_8, UTF_16)))))
                : save(name, mutator.text(good));
    }

    private List<String> split(String commandLine) {
        return inFolder(List.of(commandLine.split(" ")));
    }

    private List<String> inFolder(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[a-z]+\\.[a-z]+") ? path(word) : word)
                .toList();
    }

    private String save(String name, String text) throws IOException {
        return save(name, text.getBytes(UTF_8));
    }

    private String save(String name, byte[] bytes) throws IOException {
        Files.write(folder.resolve(name), bytes);
        return name;
    }

    private String path(String name) {
        return folder.resolve(name).toString();
    }
}
