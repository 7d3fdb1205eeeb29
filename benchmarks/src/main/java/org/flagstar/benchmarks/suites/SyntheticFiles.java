package org.flagstar.benchmarks.suites;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;

/** Writes seeded synthetic inputs for the suites, as temporary files that are deleted when the benchmark ends. */
final class SyntheticFiles {
    private static final int PARCELS_IN_A_ROW = 400;
    private static final double PARCEL_DEGREES = 0.003;
    private static final int TOWNS = 300;

    private SyntheticFiles() {}

    static Path island(int vertices) {
        return write(".wkt", SyntheticIsland.withVertices(vertices).toText());
    }

    /** Fields of 5 to 12 corners, mostly concave and some 200 m across, in longitude and latitude. */
    static Path parcels(int count) {
        Random random = new Random(1);
        StringJoiner features = new StringJoiner(",\n", "{\"type\":\"FeatureCollection\",\"features\":[\n", "\n]}\n");
        for (int parcel = 0; parcel < count; parcel++) {
            int row = parcel / PARCELS_IN_A_ROW;
            double longitude = 9 + PARCEL_DEGREES * (parcel % PARCELS_IN_A_ROW);
            String ring = ring(longitude, 48 + PARCEL_DEGREES * row, random);
            features.add("{\"type\":\"Feature\",\"properties\":{\"name\":\"field " + parcel
                    + "\"},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[" + ring + "]}}");
        }
        return write(".geojson", features.toString());
    }

    private static String ring(double longitude, double latitude, Random random) {
        String[] corners = new String[5 + random.nextInt(8)];
        for (int i = 0; i < corners.length; i++) {
            double angle = 2 * Math.PI * (i + 0.7 * random.nextDouble()) / corners.length;
            double radius = PARCEL_DEGREES * (0.25 + 0.25 * random.nextDouble());
            corners[i] = String.format(
                    Locale.ROOT,
                    "[%.7f,%.7f]",
                    longitude + radius * StrictMath.cos(angle),
                    latitude + radius * StrictMath.sin(angle));
        }
        return "[" + String.join(",", corners) + "," + corners[0] + "]";
    }

    /** Weighted points in overlapping towns of many sizes; the towns are the same for any count. */
    static Path customers(int count) {
        Random random = new Random(1);
        double[] towns = random.doubles(3L * TOWNS).toArray();
        StringBuilder table = new StringBuilder("id,x,y,weight\n");
        for (int id = 1; id <= count; id++) {
            int town = 3 * random.nextInt(TOWNS);
            double spread = 500 + 8000 * towns[town + 2];
            table.append(String.format(
                    Locale.ROOT,
                    "%d,%.2f,%.2f,%d\n",
                    id,
                    1e5 * towns[town] + spread * random.nextGaussian(),
                    1e5 * towns[town + 1] + spread * random.nextGaussian(),
                    1 + random.nextInt(100)));
        }
        return write(".csv", table.toString());
    }

    /** A CSV file of uniformly random points in a box. */
    static Path scatter(String header, int count, Envelope box) {
        Random random = new Random(count);
        StringBuilder table = new StringBuilder(header + "\n");
        for (int point = 0; point < count; point++) {
            table.append(String.format(
                    Locale.ROOT,
                    "%.5f,%.5f\n",
                    random.nextDouble(box.getMinX(), box.getMaxX()),
                    random.nextDouble(box.getMinY(), box.getMaxY())));
        }
        return write(".csv", table.toString());
    }

    /** A CSV file with one more column, of costs from a half to one and a half times their mean. */
    static Path withCosts(Path file, double mean) {
        Random random = new Random(1);
        try {
            List<String> lines = Files.readAllLines(file);
            StringBuilder table = new StringBuilder(lines.get(0) + ",cost\n");
            lines.stream()
                    .skip(1)
                    .forEach(line -> table.append(line + "," + Math.round(mean * random.nextDouble(0.5, 1.5)) + "\n"));
            return write(".csv", table.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A square with {@code across} rows and columns of small holes. */
    static Path perforatedSquare(int across) {
        return write(
                ".wkt",
                IntStream.range(0, across * across)
                        .mapToObj(hole -> square(100 * (hole % across) + 40, 100 * (hole / across) + 40, 20))
                        .collect(Collectors.joining(",", "POLYGON(" + square(0, 0, 100 * across) + ",", ")")));
    }

    /** A WKT file of {@code across} rows and columns of square parcels, one on each line. */
    static Path squares(int across) {
        return write(
                ".wkt",
                IntStream.range(0, across * across)
                        .mapToObj(parcel ->
                                "POLYGON(" + square(100 * (parcel % across), 100 * (parcel / across), 90) + ")")
                        .collect(Collectors.joining("\n")));
    }

    private static String square(int x, int y, int side) {
        return String.format(
                Locale.ROOT, "(%1$d %2$d,%3$d %2$d,%3$d %4$d,%1$d %4$d,%1$d %2$d)", x, y, x + side, y + side);
    }

    /** A table of costs, in which sites and demand points are both numbered from 1. */
    static Path costs(int[][] bySite) {
        StringBuilder table = new StringBuilder("site,demand,cost\n");
        for (int site = 0; site < bySite.length; site++) {
            for (int demand = 0; demand < bySite[site].length; demand++) {
                table.append((site + 1) + "," + (demand + 1) + "," + bySite[site][demand] + "\n");
            }
        }
        return write(".csv", table.toString());
    }

    /** A file for a command to write. */
    static Path output(String extension) {
        return write(extension, "");
    }

    static Path write(String extension, String text) {
        try {
            Path file = Files.createTempFile("flagstar-benchmark", extension);
            file.toFile().deleteOnExit();
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
