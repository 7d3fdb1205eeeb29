package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionCommandsTest {
    private static final String FARM = """
            {"type":"FeatureCollection","features":[
            {"type":"Feature","properties":{"name":"North","n":2,"area":"big"},"geometry":{"type":"Polygon",
             "coordinates":[[[8,47.01],[8.02,47.01],[8.02,47.02],[8.01,47.02],[8.01,47.03],[8,47.03],[8,47.01]]]}},
            {"type":"Feature","properties":{"name":"South","n":3,"area":"small"},"geometry":{"type":"Polygon",
             "coordinates":[[[8,47],[8.01,47],[8.01,47.01],[8,47.01],[8,47]]]}}]}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeInputs() throws IOException {
        Files.writeString(folder.resolve("farm.geojson"), FARM);
        Files.writeString(folder.resolve("field.wkt"), "POLYGON ((0 0, 2 0, 2 1, 1 1, 1 2, 0 2, 0 0))");
        Files.writeString(folder.resolve("wells.csv"), "lat,lon\n47.005,8.005\n");
    }

    /** An @ stands for the folder. */
    private Outcome run(String commandLine) {
        return Outcome.of(commandLine.replace("@", folder + "/"));
    }

    @ParameterizedTest
    @CsvSource({
        "--region @farm.geojson, txt",
        "--region @farm.geojson --each --fixed @wells.csv, csv",
        "--region @farm.geojson --each, geojson",
        "--region @farm.geojson --where name=South --fixed @wells.csv, gpkg",
        "--region @farm.geojson --crs 4267, csv",
        "--region @farm.geojson --crs planar, geojson",
        "--region @field.wkt --crs 3857, gpkg",
        "--region @field.wkt, geojson",
        "1.4 1, geojson",
        "1.4 1, gpkg"
    })
    void scoreReadsBackWhatPlaceWrites(String region, String extension) {
        Outcome placed = run("4 " + region + " --effort 0.05 -o @out." + extension + " --cells @cells.geojson --json");
        assertThat(placed.status()).isZero();
        assertThat(folder.resolve("cells.geojson")).content().contains("MultiPolygon");

        Outcome scored = run("score @out." + extension + " " + region + " --json");
        assertThat(scored.number("meanDistance")).isCloseTo(placed.number("meanDistance"), withinPercentage(1e-9));
        assertThat(scored.number("outside")).isZero();
        assertThat(scored.status()).isZero();
    }

    @Test
    void aRectangleGetsTheSamePointsWhereverTheyGo() {
        Outcome printed = run("7 1.4 1");
        assertThat(run("7 1.4 1 -o @out.txt")).isEqualTo(new Outcome(0, "", printed.error()));
        assertThat(folder.resolve("out.txt")).hasContent(printed.out());
    }

    @Test
    void eachFeatureHandsItsAttributesToItsPoints() {
        Outcome outcome = run("--region @farm.geojson --each --count-from n --format csv --effort 0.05");
        assertThat(outcome.out())
                .startsWith(
                        "longitude,latitude,feature,point,fixed,area,mean_distance,max_distance,name,n,source_area\n")
                .endsWith(",\"South\",3,\"small\"\n")
                .hasLineCount(6);
        assertThat(outcome.error()).startsWith("5 points in 2 features: ");
        assertThat(run("--region @farm.geojson --each --one-per 420000 --effort 0.05")
                        .out())
                .hasLineCount(6 + 2);
    }

    @Test
    void plainOutputHasOnlyTheNewPoints() {
        Outcome outcome = run("2 --region @farm.geojson --fixed @wells.csv --effort 0.05");
        assertThat(outcome.out()).matches("(8\\.\\d{9},47\\.\\d{9}\n){2}");
        assertThat(outcome.error()).startsWith("Compared with today: ").contains("\n2 points and 1 fixed site: ");
    }

    @Test
    void aBadFeatureIsNamedAndTheRestAreWritten() throws IOException {
        Files.writeString(folder.resolve("farm.geojson"), FARM.replace("\"n\":2", "\"n\":-2"));
        Outcome outcome = run("--region @farm.geojson --each --count-from n --quiet --effort 0.05");
        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.out()).hasLineCount(3);
        assertThat(outcome.error())
                .contains("farm.geojson: feature 1 (North): n must be a whole number", "; skipped")
                .hasLineCount(1);
    }

    @Test
    void scoreLeavesOutAFeatureWhoseCountWasZero() throws IOException {
        Files.writeString(folder.resolve("farm.geojson"), FARM.replace("\"n\":2", "\"n\":0"));
        for (String points : new String[] {"@out.txt", "@out.csv --fixed @wells.csv"}) {
            Outcome placed = run("--region @farm.geojson --each --count-from n --effort 0.05 --json -o " + points);
            Outcome scored = run("score " + points + " --region @farm.geojson --each --json");
            assertThat(scored.status()).isZero();
            assertThat(scored.error()).containsOnlyOnce("has no points for 1 of the 2 features");
            assertThat(scored.number("meanDistance")).isEqualTo(placed.number("meanDistance"));
        }
    }

    @Test
    void fixedSitesStayFixedWhenPlacedOutputIsScored() throws IOException {
        for (String placed : new String[] {"@placed.csv", "@placed.geojson"}) {
            String region = " --region @farm.geojson --fixed @wells.csv -o ";
            run("2 --effort 0.05" + region + placed);
            assertThat(run("score " + placed + region + "@scored.csv").status()).isZero();
            assertThat(folder.resolve("scored.csv"))
                    .content()
                    .contains(",2,false,", ",3,true,")
                    .hasLineCount(4);
        }
    }

    @Test
    void scoreWritesTheFiguresOfGivenPoints() {
        assertThat(run("score @wells.csv --region @farm.geojson -o @out.csv --json")
                        .out())
                .startsWith("{\"count\":1,");
        assertThat(folder.resolve("out.csv")).content().contains("\n8.005,47.005,1,false,");
    }

    @Test
    void anInputIsSafeUnderAnyName() throws IOException {
        Files.createSymbolicLink(folder.resolve("link.geojson"), folder.resolve("farm.geojson"));
        run("1 --region @farm.geojson -o @link.geojson").assertOneLineOnly(2, "another file than the input");
        assertThat(folder.resolve("farm.geojson")).hasContent(FARM);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 1 1 --region @field.wkt                             | unexpected argument '1'
            --region @field.wkt                                   | N is missing
            3 1 1 --each                                          | --each needs --region
            --region @farm.geojson --one-per 5                    | --one-per needs --each
            --region @farm.geojson --each --one-per 0             | --one-per must be a number above 0
            3 --region @farm.geojson --each --one-per 5           | unexpected argument '3'
            --region @field.wkt --each --one-per 5 --count-from n | --count-from cannot go with --one-per
            --region @farm.geojson --each --count-from m -o @a.csv | has no attribute 'm'
            3 --region @farm.geojson --where North                | --where must be KEY=VALUE
            3 --region @farm.geojson --where name=West -o @a.csv  | no feature has name = 'West'
            3 --region @farm.geojson --crs mars                   | --crs: 'mars' is not a coordinate system
            3 --region @missing.shp -o @a.csv                     | missing.shp: no such file
            3 --region @field.wkt --fixed @wells.csv -o @a.csv    | wells.csv: is in WGS 84
            3 --region @farm.geojson --decimals 0 -o @a.csv --cells @b.csv --effort 0.05 --where n=2 | too coarse
            3 1 1 --format dxf                                    | --format must be plain, csv, geojson, gpkg, xlsx, kml
            3 1 1 --format gpkg                                   | add -o FILE
            3 1 1 -o @a.shp                                       | --output must be a .txt, .csv, .geojson, .gpkg, .xlsx
            3 1 1 --cells @a.txt                                  | --cells must be a .csv, .geojson, .gpkg
            3 1 1 -o @a.csv --cells @./a.csv                      | another file than that of --output
            3 1 1 -o @nowhere/a.csv                               | a folder that exists
            3 1 1 --fixed @wells.csv -o @wells.csv                | another file than the input
            3 --region @a.shp -o @a.dbf --format csv              | another file than the input
            score @wells.csv 1 1 --cells @wells.csv               | another file than the input
            score @wells.csv --region @farm.geojson --grid 9      | --grid cannot go with --region
            """)
    void refusesAndWritesNothing(String commandLine, String message) {
        run(commandLine).assertOneLineOnly(2, message);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("farm.geojson", "field.wkt", "wells.csv");
    }
}
