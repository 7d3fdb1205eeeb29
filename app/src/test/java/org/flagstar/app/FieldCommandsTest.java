package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.gis.LayerReader;
import org.flagstar.placement.Demand;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

class FieldCommandsTest {
    private static final String FIELD =
            "POLYGON ((0 0, 90 0, 90 30, 40 30, 40 70, 0 70, 0 0), (10 10, 25 10, 25 25, 10 10))";

    private Workspace here;

    @BeforeEach
    void writeInputs(@TempDir Path folder) throws IOException {
        here = new Workspace(folder);
        here.write("field.wkt", FIELD);
        here.write("old.csv", "5,5\n5,5\n400,-300\n");
    }

    private List<Geometry> shapesIn(String name) throws IOException {
        return LayerReader.read(here.folder().resolve(name), null, note -> {}).features().stream()
                .map(row -> row.geometry().orElseThrow())
                .toList();
    }

    private static List<Coordinate> pointsOf(Outcome outcome) {
        assertThat(outcome.status()).as(outcome.error()).isZero();
        return outcome.out()
                .lines()
                .map(line -> line.split(",", -1))
                .map(xy -> new Coordinate(Double.parseDouble(xy[0]), Double.parseDouble(xy[1])))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                FIELD + " | 7 |",
                FIELD + " | 7 | --fixed @old.csv",
                FIELD + " | 7 | --margin 4",
                "POLYGON ((0 0, 1 0, 1 900, 0 900, 0 0)) | 5 |",
                "POLYGON ((0 0, 2 0, 2 2, 0 2, 0 0)) | 4 |",
                "MULTIPOLYGON (((0 0, 3 0, 0 3, 0 0)), ((90 0, 91 0, 91 1, 90 0)), ((40 70, 42 70, 42 72, 40 72, 40 70))) | 6 |",
                "POLYGON ((0 0, 50 0, 50 50, 0 50, 0 49, 49 49, 49 1, 0 1, 0 0)) | 9 |"
            })
    void writtenCellsHaveEqualAreasAndGiveTheScore(String wkt, int count, String options)
            throws IOException, ParseException {
        here.write("shape.wkt", wkt);
        String job = " --region @shape.wkt --equal-shares --json" + (options == null ? "" : " " + options);

        Outcome placed = here.run(count + job + " --effort 0.05 -o @sites.txt --cells @cells.gpkg");

        assertThat(placed.status()).as(placed.error()).isZero();
        List<Geometry> cells = shapesIn("cells.gpkg");
        double area = new WKTReader().read(wkt).getArea();
        assertThat(cells)
                .hasSize((int) placed.number("count"))
                .allSatisfy(
                        cell -> assertThat(cell.getArea() * cells.size() / area).isCloseTo(1, within(1e-6)));
        List<Coordinate> sites = pointsOf(new Outcome(
                0,
                String.join("\n", here.lines("sites.txt")) + (job.contains("fixed") ? "\n5,5\n5,5\n400,-300" : ""),
                ""));
        assertThat(IntStream.range(0, cells.size())
                        .mapToDouble(site -> Demand.uniform(cells.get(site))
                                .score(List.of(sites.get(site)))
                                .meanDistance())
                        .average()
                        .orElseThrow())
                .isCloseTo(placed.number("meanDistance"), withinPercentage(1e-4));
        assertThat(here.run("score @sites.txt" + job).number("meanDistance"))
                .isCloseTo(placed.number("meanDistance"), withinPercentage(1e-7));
    }

    @Test
    void aDensityIsSharedByWeight() throws IOException {
        here.write(
                "tracts.csv",
                "WKT,people\n\"POLYGON ((0 0, 1 0, 1 1, 0 1, 0 0))\",30\n\"POLYGON ((1 0, 9 0, 9 1, 1 1, 1 0))\",10\n");

        Outcome placed =
                here.run("4 --demand @tracts.csv --weight people --equal-shares --effort 0.05 --cells @cells.geojson");

        assertThat(placed.status()).as(placed.error()).isZero();
        Geometry town = new GeometryFactory().toGeometry(new Envelope(0, 1, 0, 1));
        assertThat(shapesIn("cells.geojson"))
                .hasSize(4)
                .allSatisfy(cell -> assertThat(30 * cell.intersection(town).getArea()
                                + 1.25 * cell.difference(town).getArea())
                        .isCloseTo(10, within(1e-5)));
    }

    @Test
    void writtenAssignmentsAddUpToTheLoadsAndKeepEachLotsCapacity() throws IOException {
        here.write(
                "lots.csv",
                "id,lon,lat,seats\nMill,-29.996,45.003,900\nSchool,-29.992,45.006,1200\nMarket,-29.982,45.003,1000\nHut,-29.982,45.009,50\n");

        Outcome placed = here.run(
                "3 --demand examples/town-homes.csv --weight people --candidates @lots.csv --capacity seats --roads examples/town.osm"
                        + " --effort 0.1 --assignments @rows.csv --json");

        Map<String, Integer> loads = here.lines("rows.csv").stream()
                .skip(1)
                .map(line -> line.replace("\"", "").split(",", -1))
                .collect(Collectors.toMap(row -> row[6], row -> Integer.parseInt(row[3]), Integer::sum));
        assertThat(loads).containsOnlyKeys("Mill", "School", "Market");
        assertThat(loads.get("Mill")).isLessThanOrEqualTo(900);
        assertThat(loads.get("School")).isLessThanOrEqualTo(1200);
        assertThat(loads.get("Market")).isLessThanOrEqualTo(1000);
        assertThat(placed.out())
                .contains("\"loads\":[%d.0,%d.0,%d.0]"
                        .formatted(loads.get("Mill"), loads.get("School"), loads.get("Market")));
    }

    @Test
    void aMarginKeepsPointsAndSamplesFromEveryEdge() throws ParseException {
        Geometry edges = new WKTReader().read(FIELD).getBoundary();

        for (String more : List.of("", " --samples-per-cell 30")) {
            assertThat(pointsOf(here.run("6 --region @field.wkt --margin 8 --effort 0.05" + more)))
                    .hasSize(more.isEmpty() ? 6 : 180)
                    .allSatisfy(point -> assertThat(
                                    edges.distance(edges.getFactory().createPoint(point)))
                            .isGreaterThanOrEqualTo(8));
        }
        here.run("6 --region @field.wkt --margin 30").assertOneLineOnly(2, "margin");
    }

    /** Pearson's statistic over the squares of a grid, which has about as many degrees of freedom as squares. */
    @Test
    void samplesAreUniformAndFollowTheSeed() throws ParseException {
        Geometry field = new WKTReader().read(FIELD);
        String job = "4 --region @field.wkt --equal-shares --samples-per-cell 2000 --effort 0.01";

        List<Coordinate> samples = pointsOf(here.run(job));

        double statistic = 0;
        int squares = 0;
        for (int at = 0; at < 9 * 7; at++) {
            Envelope square = new Envelope(10 * (at % 9), 10 * (at % 9) + 10, 10 * (at / 9), 10 * (at / 9) + 10);
            double expected = samples.size()
                    * field.intersection(field.getFactory().toGeometry(square)).getArea()
                    / field.getArea();
            double excess = (double) samples.stream().filter(square::covers).count() - expected;
            statistic += expected > 0 ? excess * excess / expected : 0;
            squares += expected > 0 ? 1 : 0;
        }
        assertThat(statistic).isBetween(0.4 * squares, 2.0 * squares);
        assertThat(pointsOf(here.run(job))).isEqualTo(samples);
        assertThat(pointsOf(here.run(job + " --seed 2"))).doesNotContainAnyElementsOf(samples.subList(0, 5));
    }

    @Test
    void aWalkHasTheSamePointsAndItsTrueLength() {
        String job = "200 --region @field.wkt --effort 0.01";
        List<Coordinate> walk = pointsOf(here.run(job + " --order walk"));

        assertThat(walk).containsExactlyInAnyOrderElementsOf(pointsOf(here.run(job)));
        double length = IntStream.range(1, 200)
                .mapToDouble(leg -> walk.get(leg).distance(walk.get(leg - 1)))
                .sum();
        assertThat(here.run(job + " --order walk --json").number("walkLength")).isCloseTo(length, within(1e-6));
    }
}
