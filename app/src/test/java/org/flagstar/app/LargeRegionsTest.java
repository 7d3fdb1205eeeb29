package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Regions up to the size of the globe. The expected figures are from PROJ's geodesics at 400,000 points of equal area,
 * and the best layout is from 60 random starts of Weiszfeld's iteration on such points.
 */
class LargeRegionsTest {
    private static final Percentage TRUE_ENOUGH = withinPercentage(0.02);
    private static final String BOX = "-170 -55 -5 60";
    private static final String GLOBE = "-180 -90 180 90";
    private static final String SITES_IN_BOX = "-120,30\n-40,35\n-90,-25\n20,-50\n";
    private static final String SITES_ON_GLOBE = "179,10\n-100,80\n10,-40\n60,30\n-70,-20\n";

    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    /** The ring of a box that is given as west, south, east and north. */
    private static String ring(String box, String form) {
        String[] side = box.split(" ", -1);
        return Stream.of("01", "21", "23", "03", "01")
                .map(at -> form.formatted(side[at.charAt(0) - '0'], side[at.charAt(1) - '0']))
                .collect(Collectors.joining(","));
    }

    private String region(String box, int code) throws IOException {
        return " --crs " + code + " --region " + file("region.wkt", "POLYGON((" + ring(box, "%s %s") + "))");
    }

    private static Outcome run(String command, String input) {
        Outcome outcome = Outcome.of(command + " --json", input);
        assertThat(outcome.status()).as(outcome.error()).isZero();
        return outcome;
    }

    private static Outcome run(String command) {
        return run(command, "");
    }

    private List<Double> column(String name, String column) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve(name));
        // Columns are counted from the end, as an outline at the start has commas of its own.
        List<String> names = List.of(lines.get(0).split(",", -1));
        int fromEnd = names.size() - names.indexOf(column);
        return lines.stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .map(cells -> Double.valueOf(cells[cells.length - fromEnd]))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -125 25 -67 49  | -110,40 -90,30 -80,45                | 1000km | 925217.5  | 2334765.7 | 0.59660
            -170 -55 -5 60  | -120,30 -40,35 -90,-25 20,-50        | 4000km | 3307564.1 | 7987716.7 | 0.70337
            -180 -90 180 90 | 179,10 -100,80 10,-40 60,30 -70,-20  | 5000km | 4144963.7 | 8625608.0 | 0.67852
            """)
    void scoresAreThoseOnTheEllipsoid(
            String box, String sites, String reach, double mean, double farthest, double covered) throws IOException {
        Outcome score = run("score - --within " + reach + region(box, 4326), sites.replace(' ', '\n'));

        assertThat(score.number("meanDistance")).isCloseTo(mean, withinPercentage(0.005));
        assertThat(score.number("maxDistance")).isCloseTo(farthest, TRUE_ENOUGH);
        assertThat(score.number("covered")).isCloseTo(covered, TRUE_ENOUGH);
        assertThat(score.out()).doesNotContain("distortion");
    }

    /** A pole is a quarter of a meridian from the equator, and half of one from its antipode. */
    @Test
    void theFarthestPlaceMayBeTheAntipode() throws IOException {
        assertThat(run("score -" + region(GLOBE, 4326), "30,20").number("maxDistance"))
                .isCloseTo(20_003_931.5, withinPercentage(0.001));
        assertThat(run("score -" + region(GLOBE, 4326), "0,90\n0,-90").number("maxDistance"))
                .isCloseTo(10_001_965.7, withinPercentage(0.001));
    }

    @Test
    void eachSiteHasItsTrueArea() throws IOException {
        run("score - -o " + folder.resolve("sites.csv") + region(GLOBE, 4326), SITES_ON_GLOBE);

        assertThat(column("sites.csv", "area"))
                .zipSatisfy(
                        List.of(1.23679e14, 8.35692e13, 1.05139e14, 9.48633e13, 1.02815e14),
                        (area, expected) -> assertThat(area).isCloseTo(expected, TRUE_ENOUGH));
    }

    @Test
    void twentyPointsInTheBoxAreAsGoodAsTheBestKnown() throws IOException {
        assertThat(run("20 --effort 0.4" + region(BOX, 4326)).number("meanDistance"))
                .isCloseTo(1_197_903, withinPercentage(0.05));
    }

    /** The second is the whole map of the plate carrée. The best six points are the corners of an octahedron. */
    @ParameterizedTest
    @CsvSource({"-180 -90 180 90, 4326", "-20037508.34 -10018754.17 20037508.34 10018754.17, 4087"})
    void theWholeGlobeGetsAnOctahedron(String box, int code) throws IOException {
        Outcome placed = run("6 --effort 0.05" + region(box, code));

        assertThat(placed.number("meanDistance")).isCloseTo(3_547_250, TRUE_ENOUGH);
        assertThat(placed.number("gap")).isBetween(0.0, 0.01);
    }

    @Test
    void polygonsOfDemandAreMeasuredAsTheAreaThatTheyMakeUp() throws IOException {
        String halves = Stream.of("-170 -55 -87.5 60", "-87.5 -55 -5 60")
                .map(box ->
                        "{\"type\":\"Feature\",\"properties\":{},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[["
                                + ring(box, "[%s,%s]") + "]]}}")
                .collect(Collectors.joining(",", "{\"type\":\"FeatureCollection\",\"features\":[", "]}"));
        Outcome score = run(
                "score - --within 4000km --demand " + file("halves.geojson", halves) + " --assignments "
                        + folder.resolve("rows.csv"),
                SITES_IN_BOX);

        assertThat(score.number("meanDistance")).isCloseTo(3_307_564.1, TRUE_ENOUGH);
        assertThat(score.number("covered")).isCloseTo(0.70337, TRUE_ENOUGH);
        List<Double> means = column("rows.csv", "distance");
        assertThat((means.get(0) + means.get(1)) / 2).isCloseTo(3_307_564.1, TRUE_ENOUGH);
    }

    @Test
    void aProofHoldsOnTheEllipsoid() throws IOException {
        String job = "3 --effort 0.01" + region(BOX, 4326);

        assertThat(run(job + " --prove").number("gap")).isStrictlyBetween(0.0, run(job).number("gap"));
    }

    /** A tetrahedron covers a sphere of the mean radius, 6,371 km, with caps of 70.53°. */
    @Test
    void fourSitesCoverTheGlobeAsATetrahedronDoes() throws IOException {
        Outcome placed = run("4 --goal farthest --effort 0.02" + region(GLOBE, 4326));

        assertThat(placed.number("maxDistance")).isCloseTo(7_842_500, withinPercentage(0.05));
        assertThat(placed.number("goalBound")).isLessThan(placed.number("maxDistance"));
    }

    @Test
    void equalSharesAreScoredOnTheEllipsoid() throws IOException {
        String sites = "-130,0\n-45,0";

        // The two sites mirror each other, so their equal shares are their Voronoi cells.
        assertThat(run("score - --equal-shares" + region(BOX, 4326), sites).number("meanDistance"))
                .isCloseTo(run("score -" + region(BOX, 4326), sites).number("meanDistance"), withinPercentage(0.002));
    }

    /** The one point of demand is at 30° N, so its site is 500 km inside the southern edge, which is at 35° N. */
    @Test
    void aMarginIsMeasuredOnTheGround() throws IOException {
        String demand = " --demand " + file("town.csv", "lon,lat\n-90,30\n");

        // The meridian from 30° to 35° is 554,480 m long.
        assertThat(run("1 --margin 500km" + demand + region("-170 35 -5 80", 4326))
                        .number("meanDistance"))
                .isBetween(1_054_300.0, 1_055_300.0);
    }

    /** The site is 60° along the equator from the middle of the box, and the box's map makes that 4.5% shorter. */
    @Test
    void aSmallAreaIsMeasuredOnTheGroundFromARemoteSite() throws IOException {
        String box = "-0.1 -0.1 0.1 0.1";
        double arc = 6_378_137 * Math.PI / 3;

        assertThat(run("score -" + region(box, 4326), "60,0\n").number("meanDistance"))
                .isCloseTo(arc, TRUE_ENOUGH);
        Outcome chosen = run("1" + demand(box) + " --candidates " + file("lots.csv", "lon,lat\n60,0\n70,5\n"));
        assertThat(chosen.number("meanDistance")).isCloseTo(arc, TRUE_ENOUGH);
        assertThat(chosen.number("lowerBound")).isCloseTo(arc, TRUE_ENOUGH);
    }

    private String demand(String box) throws IOException {
        return " --demand "
                + file("demand.geojson", "{\"type\":\"Polygon\",\"coordinates\":[[" + ring(box, "[%s,%s]") + "]]}");
    }

    @ParameterizedTest
    @CsvSource({"6 45 8 47", "-180 85 180 90"})
    void theGlobeMayBeTheRegionOfASmallDemand(String box) throws IOException {
        String job = "1 --effort 0.1" + demand(box);

        assertThat(run(job + region(GLOBE, 4326)).number("meanDistance"))
                .isCloseTo(run(job).number("meanDistance"), TRUE_ENOUGH);
    }

    /** The globe's mean distance from a site is the mean of those of the region and of its hole, by their areas. */
    @Test
    void aHoleMayHoldTheAntipodeOfTheCentre() throws IOException {
        String hole = "-30 -60 30 60";
        String holed = "POLYGON((" + ring(GLOBE, "%s %s") + "),(" + ring(hole, "%s %s") + "))";
        double share = 0.14417;

        double rest = run("score - --crs 4326 --region " + file("holed.wkt", holed), "0,0\n")
                .number("meanDistance");
        assertThat((1 - share) * rest
                        + share * run("score -" + region(hole, 4326), "0,0\n").number("meanDistance"))
                .isCloseTo(run("score -" + region(GLOBE, 4326), "0,0\n").number("meanDistance"), TRUE_ENOUGH);
    }

    @ParameterizedTest
    @CsvSource({"-170 -55 170 60, 2", "-135 0 135 10, 2", "177 -20 -178 -15, 0"})
    void aLargeBoxThatMayGoEitherWayRoundIsDoubted(String box, int status) throws IOException {
        String job = "score -" + region(box, 4326);
        Outcome outcome = Outcome.of(job, "180,0\n");

        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.error()).contains(status == 0 ? "the short way" : "--accept long-edge");
        assertThat(run(job + " --accept long-edge", "180,0\n").number("maxDistance"))
                .isLessThan(7e6);
    }

    @ParameterizedTest
    @CsvSource({"--equal-shares, equal shares", "--margin 10km, a margin"})
    void whatNeedsALocalMapIsRefusedForTheGlobe(String option, String words) throws IOException {
        assertThat(Outcome.of("4 " + option + region(GLOBE, 4326)).error())
                .contains(words + " cannot go with", "all round the globe")
                .hasLineCount(1);
    }
}
