package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Capacities, loads, minimum loads, the greatest distance, and the demand that they leave unserved. */
class LimitCommandsTest {
    private static final String FARMS = " --demand @farms.csv --weight people";
    private static final String DISTRICTS = " --demand examples/town-districts.geojson --weight people --effort 0.05";

    private Workspace here;

    @BeforeEach
    void writeInputs(@TempDir Path folder) throws IOException {
        here = new Workspace(folder);
        here.write(
                "farms.csv",
                "id,x,y,people,cattle\nAsh,1000,0,50,1\nBirch,1010,0,40,1\nCedar,1030,0,30,5\nDale,1100,0,20,1\n");
        here.write("barns.csv", "id,x,y,stalls,least\nWest,1000,0,55,\nEast,1100,0,45,21\n");
        here.write("lots.csv", "id,x,y\nL1,1000,0\nL2,1010,0\nL3,1030,0\nL4,1100,0\n");
    }

    private static double[] numbers(Outcome outcome, String field) {
        assertThat(outcome.out()).as(outcome.error()).contains("\"" + field + "\":");
        return Pattern.compile("\"" + field + "\":\\[?([-\\d.,E]*\\d)")
                .matcher(outcome.out())
                .results()
                .flatMap(found -> Arrays.stream(found.group(1).split(",", -1)))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    @Test
    void fixedAndListedCapacitiesGiveTheOptimumOfATable() throws IOException {
        // Everyone is nearest to Hub, which has one place. It must go to the one who would lose most elsewhere.
        here.write(
                "costs.csv",
                "site,demand,cost\nHub,a,1\nHub,b,2\nHub,c,3\nP,a,4\nP,b,6\nP,c,50\nQ,a,3\nQ,b,9\nQ,c,40\n");
        here.write("sites.csv", "id,places\nHub,1\nP,2\nQ,2\n");
        here.write("open.csv", "id,places\nHub,1\n");
        Outcome outcome =
                here.run("1 --costs @costs.csv --candidates @sites.csv --fixed @open.csv --capacity places --json");
        assertThat(outcome.number("totalDistance")).isCloseTo(4 + 6 + 3, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --candidates @planted.csv"})
    void aPackingWithNoRoomToSpareIsFound(String sites) throws IOException {
        Random random = new Random(7);
        List<Integer> weights = new ArrayList<>();
        for (int site = 0; site < 4; site++) {
            int[] cuts = random.ints(1, 500).distinct().limit(3).sorted().toArray();
            weights.addAll(List.of(cuts[0], cuts[1] - cuts[0], cuts[2] - cuts[1], 500 - cuts[2]));
        }
        Collections.shuffle(weights, random);
        StringBuilder rows = new StringBuilder("x,y,w\n");
        weights.forEach(weight -> rows.append(random.nextInt(9000) + "," + random.nextInt(9000) + "," + weight + "\n"));
        here.write("planted.csv", rows.toString());
        assertThat(numbers(here.run("4 --demand @planted.csv --weight w --capacity 500 --json" + sites), "loads"))
                .containsExactly(500, 500, 500, 500);
    }

    @Test
    void aRowThatOnlyOneSiteReachesIsServedUnderACapacity() throws IOException {
        here.write("costs.csv", "site,demand,cost\nisle,hermit,2\nnorth,a,0\nsouth,a,90\nnorth,b,80\nsouth,b,0\n");
        Outcome outcome = here.run("2 --costs @costs.csv --capacity 100 --json");
        assertThat(outcome.out()).contains("\"isle\"", "\"unservedWeight\":0.0", "\"unreachable\":0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 --demand @farms.csv --weight people                                                   | meanDistance
            2 --demand @farms.csv --weight people --goal farthest                                   | maxDistance
            1 --demand @farms.csv --weight people --candidates @lots.csv --goal coverage --within 5 | covered
            2 --demand examples/town-districts.geojson --weight people --effort 0.05                | meanDistance
            score examples/town-lots.csv --demand examples/town-districts.geojson --weight people   | meanDistance
            """)
    void aLimitThatDoesNotBindChangesNothing(String job, String figure) {
        double free = here.run(job + " --json").number(figure);
        Outcome limited = here.run(job + " --capacity 1e6 --min-load 0 --max-distance 1e6 --json");
        assertThat(limited.number(figure)).isEqualTo(free);
        assertThat(limited.out()).doesNotContain("at-centres");
    }

    @Test
    void aGreatestDistanceDoesNotShrinkAPolygonToAPoint() throws IOException {
        here.write("square.wkt", "POLYGON ((0 0, 1000 0, 1000 1000, 0 1000, 0 0))");
        Outcome outcome = here.run("1 --demand @square.wkt --max-distance 300 --effort 0.1 --json");
        // The mean distance in a disc is two thirds of its radius.
        assertThat(outcome.out())
                .as(outcome.error())
                .containsPattern("\"meanDistance\":(199|200)\\.")
                .contains("\"unservedWeight\":0.71");
    }

    @Test
    void polygonsStandAtPointsOnceALimitBinds() {
        Outcome outcome = here.run("1" + DISTRICTS + " --max-distance 300m --json");
        assertThat(outcome.out())
                .as(outcome.error())
                .containsOnlyOnce("\"at-centres\"")
                .contains("\"unserved\"");
    }

    @Test
    void aRangeSkipsTheCountsThatCannotFit() throws IOException {
        Outcome outcome = here.run("1..4" + FARMS + " --capacity 60 -o @sites.csv --report @report.html");
        assertThat(outcome.status()).as(outcome.error()).isZero();
        assertThat(outcome.out().lines().map(line -> line.split(",", -1)[0])).containsExactly("n", "3", "4");
        assertThat(outcome.error()).contains("skipped the counts 1 to 2");
        assertThat(here.lines("sites.csv")).hasSize(1 + 3 + 4);
        here.run("1..2" + FARMS + " --capacity 60").assertOneLineOnly(2, "no count fits");
    }

    @Test
    void aRangeMayStartWithTheFixedSitesAlone() {
        Outcome outcome = here.run("0..1" + FARMS + " --fixed @barns.csv --json -o @curve.svg");
        assertThat(numbers(outcome, "n")).containsExactly(0, 1);
        // Each run's figure is followed by today's.
        assertThat(numbers(outcome, "totalDistance"))
                .containsExactly(new double[] {1300, 1300, 400, 1300}, within(1e-5));

        Outcome bare = here.run("0..1" + FARMS + " --json");
        assertThat(numbers(bare, "n")).containsExactly(1);
        assertThat(bare.error()).contains("skipped the count 0: there are no fixed sites");

        assertThat(numbers(here.run("0..1" + FARMS + " --fixed @barns.csv --capacity 60 --json"), "n"))
                .containsExactly(1);
    }

    @Test
    void aRangeThatIsStoppedBeginsNoFurtherCount() {
        Outcome outcome = Outcome.of("1..900 1 1 --threads 2 --json", "", new Outcome.FixedInterruption(true));
        assertThat(numbers(outcome, "n")).containsExactly(1, 2);
        assertThat(outcome.status()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3", "3..3", "2..3", "3 --order walk"})
    void theWrittenAssignmentIsTheOneThatWasScored(String count) throws IOException {
        Outcome outcome = here.run(count + FARMS + " --capacity 50 --assignments @rows.csv --json");
        List<String> header = List.of(here.lines("rows.csv").get(0).split(",", -1));
        double[] loads = new double[3];
        here.lines("rows.csv").stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .forEach(row -> loads[Integer.parseInt(row[header.indexOf("site")]) - 1] += Double.parseDouble(row[3]));
        assertThat(loads).containsExactly(numbers(outcome, "loads")).containsExactlyInAnyOrder(50, 40, 50);
    }

    @Test
    void aScoreListsWhatFindsNoRoom() throws IOException {
        Outcome outcome = here.run("score @barns.csv" + FARMS + " --capacity stalls --assignments @rows.csv --json");
        assertThat(outcome.status()).as(outcome.error()).isZero();
        assertThat(outcome.number("totalWeight")).isEqualTo(90);
        assertThat(outcome.number("unservedWeight")).isEqualTo(50);
        assertThat(outcome.error()).contains("with a weight of 50 or 35.7% of all", "no site with room");
        assertThat(here.lines("rows.csv")).anyMatch(line -> line.endsWith(",,,"));
    }

    @Test
    void aScoreHasNoBoundWhereNoCandidatesHaveRoom() {
        Outcome outcome = here.run("score @barns.csv" + FARMS + " --candidates @barns.csv --capacity stalls --json");
        assertThat(outcome.out()).as(outcome.error()).contains("\"lowerBound\":null", "\"optimal\":false");
    }

    @Test
    void coverageLeavesWhatDoesNotFitUnserved() throws IOException {
        Outcome outcome =
                here.run("1" + FARMS + " --capacity 70 --goal coverage --within 40 -o @map.svg --report @report.html");
        assertThat(outcome.error()).contains("70 unserved (50.0%), 50% within 40");
        assertThat(Files.readString(here.folder().resolve("map.svg"))).contains(">unserved<");
        assertThat(Files.readString(here.folder().resolve("report.html"))).contains("50.0% of the demand is unserved");
    }

    @Test
    void theFarthestDistanceKeepsToACapacity() {
        Outcome outcome = here.run("2" + FARMS + " --capacity 70 --goal farthest --json");
        assertThat(numbers(outcome, "loads")).containsExactly(70, 70);
        assertThat(outcome.number("maxDistance")).isCloseTo(50, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --weight people"})
    void loadsCountAgainstTheCapacityInPlaceOfWeights(String weight) throws IOException {
        Outcome outcome = here.run("2 --demand @farms.csv --load cattle --capacity 5 --json -o @sites.csv" + weight);
        assertThat(numbers(outcome, "loads")).containsExactlyInAnyOrder(3, 5);
        assertThat(here.lines("sites.csv").get(0)).contains("weight,load,mean_distance");
        here.run("1 --demand @farms.csv --fixed @sites.csv -o @more.csv");
        assertThat(here.lines("more.csv").get(0)).doesNotContain("load");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "examples/town-districts.geojson",
                "examples/town-homes.csv --candidates examples/town-lots.csv --roads examples/town.osm"
            })
    void loadsAreReadWhereverWeightsAre(String demand) {
        double[] weights =
                numbers(here.run("2 --capacity 1e6 --weight people --json --effort 0.05 --demand " + demand), "loads");
        double[] loads = numbers(here.run("2 --capacity 1e6 --load people --json --demand " + demand), "loads");
        assertThat(Arrays.stream(loads).sum()).isCloseTo(Arrays.stream(weights).sum(), within(1e-3));
    }

    @Test
    void aTableOfCostsTakesLoadsFromAFileWithoutCoordinates() throws IOException {
        here.write("costs.csv", "site,demand,cost\nA,p,1\nA,q,1\nB,p,2\nB,q,9\n");
        here.write("rows.csv", "id,size\np,3\nq,4\n");
        assertThat(numbers(
                        here.run("2 --costs @costs.csv --demand @rows.csv --load size --capacity 5 --json"), "loads"))
                .containsExactly(4, 3);
    }

    @Test
    void everySiteGetsItsMinimumLoad() {
        assertThat(numbers(here.run("2" + FARMS + " --candidates @lots.csv --min-load 60 --json"), "loads"))
                .hasSize(2)
                .doesNotContain(20, 30, 40, 50);
        assertThat(numbers(here.run("score @barns.csv" + FARMS + " --min-load least --json"), "loads"))
                .containsExactly(90, 50);
        assertThat(here.run("score @barns.csv" + FARMS + " --min-load 100").error())
                .contains("minimum load");
    }

    @Test
    void nothingIsServedFromBeyondTheGreatestDistance() {
        Outcome outcome = here.run("1" + FARMS + " --max-distance 16 --json");
        assertThat(outcome.number("unservedWeight")).isEqualTo(20);
        assertThat(outcome.number("maxDistance")).isLessThanOrEqualTo(16);
        assertThat(outcome.error()).contains("(Dale), with a weight of 20", "has no site within 16");

        Outcome byRoad = here.run(
                "1 --demand examples/town-homes.csv --weight people --roads examples/town.osm --travel foot --max-distance 300s --json");
        assertThat(byRoad.number("maxDistance")).isLessThanOrEqualTo(5);
        assertThat(byRoad.number("unservedWeight")).isPositive();
        assertThat(byRoad.number("unreachableWeight")).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --cover 50% --within 1 --demand @farms.csv --candidates @far.csv                        | 3
            --cover 50% --within 1m --demand examples/town-districts.geojson --candidates @abroad.csv | 3
            --cover 100% --within 2 --costs @costs.csv                                              | 3
            --cover 100% --within 2 --costs @costs.csv --fixed @cut-off.txt                         | 3
            score @far.csv --demand @farms.csv --within 1 --max-distance 1                          | 0
            1 --demand @farms.csv --weight people --goal coverage --within 5 --capacity 10          | 0
            """)
    void toServeNothingIsAnAnswer(String job, int status) throws IOException {
        here.write("far.csv", "x,y\n5000,5000\n");
        here.write("abroad.csv", "lon,lat\n-29,46\n");
        here.write("costs.csv", "site,demand,cost\nA,p,7\nA,q,8\nB,p,\n");
        here.write("cut-off.txt", "B\n");
        Outcome outcome = here.run(job + " --json --folder @all --report @report.html");
        assertThat(outcome.status()).as(outcome.error()).isEqualTo(status);
        assertThat(outcome.out()).contains("\"covered\":0.0", "\"uncovered\"");
        assertThat(outcome.out()
                        + outcome.error()
                        + Files.readString(here.folder().resolve("report.html")))
                .doesNotContain("NaN", "Infinity");
    }

    @Test
    void fixedSitesThatCoverEnoughNeedNoCandidate() {
        Outcome outcome = here.run("--cover 50% --within 15" + FARMS + " --candidates @barns.csv --fixed @barns.csv");
        assertThat(outcome.status()).as(outcome.error()).isZero();
        assertThat(outcome.out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 1 1 --min-load 1                                          | --min-load needs --demand or --costs; an area can be divided by --equal-shares
            2 1 1 --max-distance 1                                      | --max-distance needs --demand or --costs; for an area, --goal coverage
            2 1 1 --load w --capacity 1                                 | --load needs --demand
            2 --demand @farms.csv --load cattle                         | --load needs --capacity or --min-load
            2 --demand @farms.csv --load cattle --equal-shares          | --load cannot go with --equal-shares; the shares are of the weight
            2 --demand @farms.csv --min-load 1 --equal-shares           | --min-load cannot go with --equal-shares
            2 --demand @farms.csv --max-distance 1 --equal-shares       | --max-distance cannot go with --equal-shares
            2 --demand @farms.csv --max-distance 1 --within 2           | the same length with --within and --max-distance
            2 --demand @farms.csv --max-distance 15min                  | 15 min is a time
            2 --demand @farms.csv --min-load 3 --capacity 2             | --min-load cannot be more than --capacity
            2 --demand @farms.csv --min-load 1 --min-load 2             | --min-load may be given once with a number
            2 --demand @farms.csv --min-load least                      | a column of minimum loads, such as 'least', needs candidates
            2 --demand @farms.csv --load id --capacity 9                | a load must be a number from 0 up, not 'Ash'
            0..0 --demand @farms.csv                                    | TO must be a whole number from 1
            """)
    void refusesInOneLine(String commandLine, String message) {
        here.run(commandLine).assertOneLineOnly(2, message);
    }
}
