package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** A town of square blocks of about 110 m at the equator, with a river down its middle and one bridge. */
class TownCommandsTest {
    private static final double BLOCK = 0.001;

    @TempDir
    Path folder;

    private final Random random = new Random(2);

    private double west = 10;

    private void writeTown(int side, int homes) throws IOException {
        StringBuilder lines = new StringBuilder("oneway,WKT\n");
        for (int line = 0; line < side; line++) {
            int at = line;
            String oneWay = line % 3 == 1 && line < side - 1 ? "yes" : "no";
            lines.append(street(oneWay, 0, side, step -> spot(at, step)));
            lines.append(street("no", 0, line == 0 ? side : side / 2, step -> spot(step, at)));
            lines.append(line == 0 ? "" : street("no", side / 2, side, step -> spot(step, at)));
        }
        Files.writeString(folder.resolve("streets.csv"), lines);
        writeHomes(Stream.generate(() -> home(random.nextDouble(side - 1), random.nextDouble(side - 1), 1))
                .limit(homes));
    }

    private void writeHomes(Stream<String> homes) throws IOException {
        Files.writeString(
                folder.resolve("homes.csv"), homes.collect(Collectors.joining("\n", "lon,lat,people\n", "\n")));
    }

    private String spot(double east, double north) {
        return String.format(Locale.ROOT, "%.7f %.7f", Math.IEEEremainder(west + BLOCK * east, 360), BLOCK * north);
    }

    private String home(double east, double north, double people) {
        return spot(east, north).replace(' ', ',') + "," + people;
    }

    private static String street(String oneWay, int from, int end, IntFunction<String> vertex) {
        return IntStream.range(from, end)
                .mapToObj(vertex)
                .collect(Collectors.joining(",", oneWay + ",\"LINESTRING (", ")\"\n"));
    }

    private Outcome run(String job) {
        Outcome outcome = Outcome.of((job + " --weight people --roads @streets.csv --speed 20 --one-way oneway --json")
                .replace("@", folder + "/"));
        assertThat(outcome.status()).as(outcome.error()).isZero();
        return outcome;
    }

    private static Object valueOf(Layer layer, Feature row, String column) throws IOException {
        return row.values().get(layer.fieldIndex(column));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--direction from-site", "--capacity 53", "--max-distance 2min"})
    void serviceAreasDoNotOverlapAndAgreeWithTheAssignments(String options) throws IOException {
        writeTown(12, 150);
        run("3 --demand @homes.csv --within 1.2min --effort 0.05 --cells @cells.geojson --assignments @rows.geojson "
                + options);
        Layer cells = LayerReader.read(folder.resolve("cells.geojson"), null, note -> {});
        List<Geometry> areas = cells.features().stream()
                .map(cell -> cell.geometry().orElseThrow())
                .toList();
        assertThat(areas).hasSize(6).allMatch(Geometry::isValid);
        assertThat(areas.stream().mapToDouble(Geometry::getArea).sum())
                .isCloseTo(OverlayNGRobust.union(areas).getArea(), withinPercentage(1e-7));

        assertThat(rowsInOtherAreas()).isEmpty();
    }

    /** The rows of the assignments that do not lie in just the area that they name. */
    private List<Feature> rowsInOtherAreas() throws IOException {
        Layer cells = LayerReader.read(folder.resolve("cells.geojson"), null, note -> {});
        Layer rows = LayerReader.readPoints(folder.resolve("rows.geojson"), note -> {});
        List<PreparedGeometry> prepared = cells.features().stream()
                .map(cell -> PreparedGeometryFactory.prepare(cell.geometry().orElseThrow()))
                .toList();
        List<Feature> wrong = new ArrayList<>();
        for (Feature row : rows.features()) {
            List<Object> expected = valueOf(rows, row, "site") == null
                    ? List.of()
                    : List.of(valueOf(rows, row, "site"), valueOf(rows, row, "covered"));
            List<Object> found = new ArrayList<>();
            for (int at = 0; at < prepared.size(); at++) {
                if (prepared.get(at).intersects(row.geometry().orElseThrow())) {
                    Feature cell = cells.features().get(at);
                    found.addAll(List.of(valueOf(cells, cell, "point"), valueOf(cells, cell, "in_reach")));
                }
            }
            if (!found.equals(expected)) {
                wrong.add(row);
            }
        }
        return wrong;
    }

    @Test
    void anAreaStopsAtTheRiverAndAMapColoursItsStreets() throws IOException {
        writeTown(12, 5);
        Files.writeString(folder.resolve("sites.csv"), "lon,lat,people\n" + home(5, 10, 1) + "\n" + home(11, 2, 1));
        run("score @sites.csv --demand @homes.csv --cells @cells.geojson -o @map.svg");
        Geometry first = LayerReader.read(folder.resolve("cells.geojson"), null, note -> {})
                .features()
                .get(0)
                .geometry()
                .orElseThrow();
        for (double east : new double[] {5.3, 5.7}) {
            assertThat(first.covers(first.getFactory().createPoint(new Coordinate(10 + BLOCK * east, BLOCK * 10.5))))
                    .isEqualTo(east < 5.5);
        }
        assertThat(Files.readString(folder.resolve("map.svg")))
                .contains("\"streets\"")
                .doesNotContain("\"links\"");
    }

    /** Probes are not the job's own demand, which the outlines are made to fit. */
    @ParameterizedTest
    @CsvSource({"179.994, '', ''", "10, '10 0, 9 -2', ''", "10, '', --capacity 99"})
    void areasAreFineAcrossTheAntimeridianBesideALongRoadAndUnderAnIdleLimit(double start, String road, String limit)
            throws IOException {
        west = start;
        writeTown(12, 200);
        if (!road.isEmpty()) {
            Files.writeString(
                    folder.resolve("streets.csv"), "no,\"LINESTRING (" + road + ")\"\n", StandardOpenOption.APPEND);
        }
        Files.writeString(folder.resolve("sites.csv"), "lon,lat,people\n" + home(3, 8, 1) + "\n" + home(9, 2, 1));
        String job = "score @sites.csv --demand @homes.csv --within 1.5min ";
        run(job + "--assignments @rows.geojson");
        writeHomes(Stream.of(home(0, 0, 1), home(11, 11, 1)));
        run((job + "--cells @cells.geojson " + limit).strip());
        assertThat(rowsInOtherAreas()).hasSizeLessThan(3);
    }

    @Test
    void underALimitThatBindsAPlaceFarFromEverySiteIsOutOfReach() throws IOException {
        writeTown(12, 0);
        Files.writeString(folder.resolve("sites.csv"), "lon,lat,people\n" + home(0, 0, 1) + "\n" + home(2, 0, 1));
        String job = "score @sites.csv --demand @homes.csv --within 1min ";
        writeHomes(Stream.of(home(2, 11, 1)));
        run(job + "--assignments @rows.geojson");
        writeHomes(Stream.of(home(0, 0.2, 1), home(0, 0.4, 1), home(2, 0.5, 1), home(0, 0.6, 1)));
        run(job + "--cells @cells.geojson --capacity 2");
        assertThat(rowsInOtherAreas()).isEmpty();
    }

    /** The tracts are whole blocks, whose middles are three times as far from a street as their people are. */
    @Test
    void polygonsHaveTheMeanOfTheirWholeAreaUnlessACapacityBinds() throws IOException {
        writeTown(12, 1);
        StringBuilder tracts = new StringBuilder("people,WKT\n");
        List<String> fine = new ArrayList<>();
        for (int tract = 0; tract < 5; tract++) {
            tracts.append(String.format(
                    Locale.ROOT,
                    "%d,\"POLYGON ((%s,%s,%s,%s))\"\n",
                    1 + tract,
                    spot(tract, 2),
                    spot(tract + 1, 2),
                    spot(tract + 1, 3),
                    spot(tract, 3)));
            for (int at = 0; at < 1600; at++) {
                fine.add(home(
                        tract + (at % 40 + random.nextDouble()) / 40,
                        2 + (Math.floorDiv(at, 40) + random.nextDouble()) / 40,
                        (1 + tract) / 1600.0));
            }
        }
        Files.writeString(folder.resolve("tracts.csv"), tracts);
        writeHomes(fine.stream());
        Files.writeString(folder.resolve("sites.csv"), "lon,lat,people\n" + home(0, 2, 1) + "\n" + home(3, 3, 1));

        String job = "score @sites.csv --crs 4326 --demand @tracts.csv --assignments @rows.csv";
        double mean = run(job).number("meanDistance");
        assertThat(mean)
                .isCloseTo(run("score @sites.csv --demand @homes.csv").number("meanDistance"), withinPercentage(0.2));
        List<String> rows = Files.readAllLines(folder.resolve("rows.csv"));
        assertThat(rows).hasSize(6).first().asString().endsWith("site,distance,share,off_road");
        // A sixth of a block, at 5 km/h.
        assertThat(Double.parseDouble(rows.get(5).replaceAll(".*,", ""))).isCloseTo(111.0 / 6 * 0.012, within(0.003));

        assertThat(run(job + " --capacity 15 --report @report.html").number("meanDistance"))
                .isEqualTo(mean);
        assertThat(Files.readString(folder.resolve("report.html"))).contains("for a sample of the demand");
        assertThat(run(job + " --capacity 9").error()).contains("each polygon goes wholly to one site");
    }

    /** One site's best junction can be found by trying them all, here with a few points that stand for many. */
    @ParameterizedTest
    @ValueSource(strings = {"mean", "farthest"})
    void thinnedJunctionsGiveTheAnswerOfTheWholeTable(String goal) throws IOException {
        writeTown(46, 30);
        String job = "1 --demand @homes.csv --effort 0.1 --goal " + goal;
        Outcome whole = run(job + " --prove");
        assertThat(whole.out()).contains("\"optimal\":true");

        List<String> homes = Files.readAllLines(folder.resolve("homes.csv")).subList(1, 31);
        writeHomes(Collections.nCopies(50, homes).stream().flatMap(List::stream));
        Outcome thinned = run(job);
        String figure = goal.equals("mean") ? "meanDistance" : "maxDistance";
        assertThat(thinned.number(figure)).isCloseTo(whole.number(figure), withinPercentage(1e-7));
    }
}
