package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.assertj.core.api.AbstractDoubleAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Regions in systems of every kind, and results in the unit and the system that were asked for. */
class CoordinateSystemsTest {
    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private String box(double west, double south, double east, double north) throws IOException {
        return file(
                "box.wkt",
                "POLYGON((%s %s,%s %s,%s %s,%s %s,%s %s))"
                        .formatted(west, south, east, south, east, north, west, north, west, south));
    }

    private static String json(String command) {
        Outcome outcome = Outcome.of(command + " --json");
        assertThat(outcome.status()).as(outcome.error()).isZero();
        return outcome.out();
    }

    private static double number(String json, String before) {
        Matcher number = Pattern.compile(before + "(-?[0-9][0-9.E-]*)").matcher(json);
        assertThat(number.find()).as(json).isTrue();
        return Double.parseDouble(number.group(1));
    }

    private static double mean(String json) {
        return number(json, "\"meanDistance\":");
    }

    private static AbstractDoubleAssert<?> assertX(String json) {
        return assertThat(number(json, "\"points\":\\[\\["));
    }

    private static AbstractDoubleAssert<?> assertY(String json) {
        return assertThat(number(json, "\"points\":\\[\\[[^,]*,"));
    }

    /** Each box is that from 10 to 11 east and from 60 to 61 north; the last is in grads from Paris. */
    @ParameterizedTest
    @CsvSource({
        "3395, 1113194.908, 8362698.549, 1224514.399, 8588415.031, true",
        "4087, 1113194.908, 6679169.448, 1224514.399, 6790488.938, true",
        "4807, 8.5141898, 66.6666667, 9.6253009, 67.7777778, false"
    })
    void solvesOnTheGroundWhatIsTheSameInDegrees(
            int code, double west, double south, double east, double north, boolean isNoted) throws IOException {
        double expected = mean(json("2 --crs 4326 --region " + box(10, 60, 11, 61)));
        String region = " --crs " + code + " --region " + box(west, south, east, north);
        String placed =
                json("2" + region + " -o " + folder.resolve("a.csv") + " --cells " + folder.resolve("cells.geojson"));

        assertThat(mean(placed)).isCloseTo(expected, withinPercentage(0.02));
        assertThat(placed).contains("\"unit\":\"m\"", "\"outside\":0");
        assertThat(placed.contains("\"distortion\"")).isEqualTo(isNoted);
        assertThat(mean(json("score " + folder.resolve("a.csv") + region))).isEqualTo(mean(placed));
    }

    /** They reach a little past the poles, and past the curved edge of their map. */
    @ParameterizedTest
    @CsvSource({"4087, 20037509, 10018755", "8857, 17000000, 8000000"})
    void whatReachesOffTheEarthIsSolvedInItsOwnPlaneOnlyIfThatIsAccepted(int code, double east, double north)
            throws IOException {
        String job = "1 --effort 0.05 --region " + box(-east, -north, east, north);
        String placed = json(job + " --accept distortion --crs " + code);

        assertThat(Outcome.of(job + " --crs " + code).error()).contains("off the Earth", "--accept distortion");
        assertThat(mean(placed)).isEqualTo(mean(json(job + " --crs planar")));
        assertThat(placed).containsOnlyOnce("\"distortion\"");
    }

    @Test
    void aTrueGridIsSolvedInItsOwnPlane() throws IOException {
        String placed = json("1 --crs 27700 --region " + box(400_000, 300_000, 401_000, 301_000));

        assertThat(mean(placed)).isCloseTo(382.597858232, within(1e-8));
        assertThat(placed).contains("\"notes\":[]");
    }

    @Test
    void aDistortedRegionMayHoldAPoleOrCountOnPastTheAntimeridian() throws IOException {
        String cells = " --cells " + folder.resolve("cells.csv") + " -o " + folder.resolve("map.svg");

        // At the pole the map's scale is 0.97277.
        assertThat(mean(json("1 --crs 3031 --region " + box(-5e4, -5e4, 5e4, 5e4) + cells)))
                .isCloseTo(38259.79 / 0.97277, withinPercentage(0.02));
        assertX(json("1 --crs 3395 --region " + box(2.0e7, 7e6, 2.02e7, 7.2e6) + cells))
                .isCloseTo(2.01e7, within(10.0));
        assertThat(Files.readString(folder.resolve("cells.csv"))).doesNotContain("-");
    }

    @Test
    void aProofOnTheGroundIsBelowTheScoreAndNearIt() throws IOException {
        String towns = file("towns.csv", "lon,lat\n10.1,60.1\n10.9,60.2\n10.5,61.1\n11.2,60.9\n10.2,60.7\n");
        String inDegrees = json("2 --crs 4326 --region " + box(10, 60, 11, 61) + " --demand " + towns);
        String proven = json("2 --prove --effort 0.1 --crs 4087 --region "
                + box(1113194.908, 6679169.448, 1224514.399, 6790488.938) + " --demand " + towns + " --cells "
                + folder.resolve("cells.csv") + " -o " + folder.resolve("map.svg"));

        assertThat(mean(proven)).isCloseTo(mean(inDegrees), within(0.01));
        assertThat(number(proven, "\"lowerBound\":")).isBetween(0.9 * mean(proven), mean(proven));
    }

    /** The places are PROJ's. */
    @ParameterizedTest
    @CsvSource({
        "27700, -1.5, 53, 433653.4, 344859.0, false",
        "5513, 14.42, 50.09, 1042721.36, 742860.08, false",
        "26711, -118.2, 34.05, 389324.18, 3768152.93, true"
    })
    void writesAnotherSystem(int code, double longitude, double latitude, double x, double y, boolean isNoted)
            throws IOException {
        String placed = json("1 --to-crs " + code + " --demand "
                + file("town.csv", "lon,lat\n" + longitude + "," + latitude + "\n"));

        assertX(placed).isCloseTo(x, within(3.0));
        assertY(placed).isCloseTo(y, within(3.0));
        assertThat(placed.contains("\"datum-shift\"")).isEqualTo(isNoted);
    }

    @Test
    void everyFileIsInTheSystemThatWasAskedFor() throws IOException {
        String region = "1 --crs 32632 --to-crs 4326 --region " + box(499_000, 0, 501_000, 2000);
        String demand =
                " --demand " + file("town.csv", "x,y\n500000,0\n") + " --assignments " + folder.resolve("rows.geojson");

        assertThat(Outcome.of(region + " --decimals 3").out()).isEqualTo("9.000,0.009\n");
        json(region + demand + " --cells " + folder.resolve("cells.csv"));
        assertThat(folder.resolve("rows.geojson")).content().containsPattern("\\[9(\\.0)?, ?0(\\.0)?]");
        assertThat(folder.resolve("cells.csv")).content().contains("8.991").doesNotContain("499000");
        assertThat(folder.resolve("cells.prj")).content().startsWith("GEOGCS[\"WGS 84\"");
    }

    @Test
    void unitsChangeTheFiguresAndNotThePoints() throws IOException {
        String job = "1 --crs 25832 --region " + box(500_000, 5_000_000, 548_000, 5_048_000);
        Outcome plain = Outcome.of(job);
        Outcome inMiles = Outcome.of(job + " --units mi");

        assertThat(plain.error())
                .startsWith("1 point: mean distance 18.4 km, farthest distance 33.9 km, gap to the lower bound 1.43%");
        assertThat(inMiles.error()).contains("mean distance 11.4 mi");
        assertThat(inMiles.out()).isEqualTo(plain.out());
        assertThat(Outcome.of(job + " --units m").error()).contains("mean distance 18,400 m");
        assertThat(json(job + " --units km")).contains("\"unit\":\"km\"", "\"meanDistance\":18.36469719");
        assertThat(Outcome.of(job + " --units km --format csv").out()).contains(",2304", ",18.3646972,");
    }

    @Test
    void refusesWhatCannotBeConverted() throws IOException {
        String region = "1 --region " + box(400_000, 800_000, 401_000, 801_000);

        Outcome.of("1 1 1 --units km").assertOneLineOnly(2, "--units needs --region or --demand");
        Outcome.of(region + " --units km").assertOneLineOnly(2, "has no known unit");
        Outcome.of(region + " --to-crs 4326").assertOneLineOnly(2, "is planar");
        Outcome.of(region + " --crs 8441 --to-crs 4326")
                .assertOneLineOnly(2, "(EPSG:8441), labrd, cannot be converted");
        assertThat(mean(json(region + " --crs 8441"))).isCloseTo(382.597858232, within(1e-8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--cells", "--assignments"})
    void writesNoFileThatReachesBeyondTheMap(String option) throws IOException {
        String towns = file("towns.csv", "lon,lat\n9,50\n9.1,50\n9,50.1\n100,0\n");
        Outcome outcome =
                Outcome.of("1 --to-crs 32632 --demand " + towns + " " + option + " " + folder.resolve("far.geojson"));

        assertThat(outcome.error())
                .contains("far.geojson: was not written", "beyond the map")
                .hasLineCount(1);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(folder.resolve("far.geojson")).doesNotExist();
    }

    @Test
    void fixedSitesKeepTheirColumnsAndNameTheirRows() throws IOException {
        String job = "1 --demand " + file("homes.csv", "x,y\n1000,1000\n9000,9000\n5000,1000\n") + " --fixed "
                + file("clinics.csv", "x,y,beds,weight,Name\n1000,1100,12,3,\"Oak; Elm\"\n5000,900,7,4,=Ash\n");

        assertThat(Outcome.of(job + " --format csv --assignments " + folder.resolve("rows.csv"))
                        .out())
                .contains("max_distance,beds,fixed_weight,Name\n", ",,,\n", ",\"12\",\"3\",\"Oak; Elm\"\n");
        assertThat(Files.readAllLines(folder.resolve("rows.csv")))
                .satisfiesExactly(
                        header -> assertThat(header).startsWith("x,y,site,distance,site_name,"),
                        row -> assertThat(row).startsWith("1000,1000,2,100.0,\"Oak; Elm\","),
                        row -> assertThat(row).startsWith("9000,9000,1,0.0,,"),
                        row -> assertThat(row).startsWith("5000,1000,3,100.0,\"'=Ash\","));
        assertThat(json(job))
                .contains(
                        "{\"point\":[5000.0,900.0],\"attributes\":{\"beds\":\"7\",\"weight\":\"4\",\"Name\":\"=Ash\"}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --fixed  | 20.5,50.5                    |
            --fixed  | 21.01,50.5                   | fixed-outside
            --fixed  | 30,50                        | fixed-outside fixed-unused
            --fixed  | 50.5,20.5                    | swapped-axes fixed-outside fixed-unused
            --demand | 20.2,50.2 20.8,50.6 21.2,51  |
            --demand | 20.2,50.2 20.8,50.6 27,51    | demand-outside
            --demand | 50.2,20.2 50.6,20.8 50.9,20.4 | swapped-axes
            --demand | 20.2,50.2 20.8,50.6 50.9,20.4 | swapped-axes
            """)
    void notesPointsThatLieAstray(String option, String rows, String codes) throws IOException {
        String points = file("points.csv", "lon,lat\n" + rows.replace(' ', '\n'));

        assertThat(Pattern.compile("\"code\":\"([a-z-]*)")
                        .matcher(json("1 --accept swapped-axes --crs 4326 --region " + box(20, 50, 21, 51) + " "
                                + option + " " + points))
                        .results()
                        .map(code -> code.group(1))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(Objects.toString(codes, ""));
    }
}
