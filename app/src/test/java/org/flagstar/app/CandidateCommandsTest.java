package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CandidateCommandsTest {
    private static final String COSTS = "site,demand,cost\nA,01,4\nA,1,12\nB,01,9\nB,1,2\nB,7,5\nC,9,1\n";
    private static final String TOWN = "--demand examples/town-homes.csv --weight people --roads examples/town.osm";

    private Workspace here;

    @BeforeEach
    void writeInputs(@TempDir Path folder) throws IOException {
        here = new Workspace(folder);
        here.write("costs.csv", COSTS);
        here.write("homes.csv", "id,people\n01,10\n1,1\n7,1\n9,2\n");
    }

    @Test
    void theMostWeightIsReachedFirstAndTheRestIsCounted() throws IOException {
        Outcome outcome =
                here.run("1 --costs @costs.csv --demand @homes.csv --weight people --json --assignments @rows.csv");

        assertThat(outcome.out()).contains("\"sites\":[\"B\"]", "\"code\":\"unreachable\"", "\"optimal\":true");
        assertThat(outcome.number("meanDistance")).isCloseTo((90 + 2 + 5) / 12.0, within(1e-12));
        assertThat(outcome.number("unreachableWeight")).isEqualTo(2);
        assertThat(here.lines("rows.csv")).contains("\"01\",\"10\",1,9.0,\"B\"", "\"9\",\"2\",,,");
    }

    @Test
    void namesAreReadBackAsFixedSitesAndAsPointsToScore() throws IOException {
        here.write("old.txt", "B\n");
        assertThat(here.run("1 --costs @costs.csv --fixed @old.txt").out()).isEqualTo("C\n");

        Outcome placed = here.run("3 --costs @costs.csv -o @sites.txt --json");
        assertThat(placed.number("totalDistance")).isEqualTo(4 + 2 + 5 + 1);
        assertThat(here.run("score @sites.txt --costs @costs.csv --json").number("totalDistance"))
                .isEqualTo(12);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\ufeffSite;Demand;Cost\r\nA;01;4,0\r\nA;1;12\r\nB;01;9\r\nB;1;2\r\nB;7;5\r\n\r\nC;9;1\r\n",
                "cost\tkm\tdemand\tsite\n4\t1\t01\tA\n12\t1\t1\tA\n9\t1\t01\tB\n2\t1\t1\tB\n5\t1\t7\tB\n1\t1\t9\tC\n",
                COSTS + "A,01,4\nA,9,NULL\nC,7,\n"
            })
    void aTableAsPeopleSaveItGivesTheSameSites(String table) throws IOException {
        here.write("saved.csv", table);

        assertThat(here.run("2 --costs @saved.csv --format csv").out())
                .isNotEmpty()
                .isEqualTo(here.run("2 --costs @costs.csv --format csv").out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A,01,5   | line 8
            C,7,-1   | line 8: a cost must be a number from 0
            C,7,far  | line 8: a cost must be a number from 0
            C,001,3  | line 8: '001' is not among
            """)
    void aBadRowIsRefusedWithItsLine(String row, String message) throws IOException {
        here.write("bad.csv", COSTS + row + "\n");

        here.run("1 --costs @bad.csv --demand @homes.csv --weight people").assertOneLineOnly(2, message);
    }

    @Test
    void aRegionLeavesOutTheCandidatesBeyondIt() throws IOException {
        here.write("west.wkt", "SRID=4326;POLYGON ((-30 45, -29.987 45, -29.987 45.1, -30 45.1, -30 45))");
        String job =
                " --demand examples/town-homes.csv --weight people --candidates examples/town-lots.csv --region @west.wkt";

        assertThat(here.run("4" + job + " --json").out())
                .contains("\"sites\":[\"Mill\",\"School\",\"Orchard\",\"Bridge\"]", "not-allowed");
        assertThat(here.run("5" + job).status()).isEqualTo(2);
    }

    @Test
    void aRiverMakesTheWayLongerThanTheStraightLine() throws IOException {
        here.write("depot.csv", "lon,lat\n-29.988,45\n");
        here.write("across.csv", "lon,lat\n-29.986,45\n");
        String job = "score @depot.csv --demand @across.csv --json";

        assertThat(here.run(job).number("meanDistance")).isCloseTo(158, within(1.0));
        // Up one bank, over the bridge, and down the other. The way back goes round a one-way street.
        String byRoad = job + " --roads examples/town.osm --measure distance";
        assertThat(here.run(byRoad + " --direction from-site").number("meanDistance"))
                .isCloseTo(2 * 1334.3 + 157.2, within(1.0));
        assertThat(here.run(byRoad).number("meanDistance")).isCloseTo(2 * 1334.3 + 157.2 + 2 * 314.5, within(1.0));
        assertThat(here.run(byRoad + " --travel foot").number("meanDistance")).isCloseTo(157.2, within(1.0));
    }

    @Test
    void junctionsAreScoredAsTheyWerePlacedAndTheirMapGivesCredit() {
        Outcome placed = here.run("2 " + TOWN + " -o @sites.csv --json");

        assertThat(placed.out()).contains("\"unit\":\"min\"", "\"optimal\":true", "\"code\":\"snapped\"");
        assertThat(here.run("score @sites.csv " + TOWN + " --json").number("meanDistance"))
                .isEqualTo(placed.number("meanDistance"));
        assertThat(here.run("score @sites.csv " + TOWN + " -o @map.svg").status())
                .isZero();
        assertThat(here.folder().resolve("map.svg")).content().contains("OpenStreetMap contributors");
    }
}
