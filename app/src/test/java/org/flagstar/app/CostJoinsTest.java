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

/** Which way round a table of costs is read, and to which rows it is joined. In the tables, a ~ ends a line. */
class CostJoinsTest {
    private Workspace here;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        here = new Workspace(folder);
    }

    private void write(String name, String table) throws IOException {
        here.write(name, table.replace('~', '\n') + "\n");
    }

    private Outcome run(String table, String options) throws IOException {
        write("costs.csv", table);
        return here.run(options + " --costs @costs.csv --json");
    }

    private static void assertBest(Outcome outcome, String site, double mean) {
        assertThat(outcome.out()).as(outcome.error()).contains("\"sites\":[\"" + site + "\"]");
        assertThat(outcome.number("meanDistance")).isCloseTo(mean, within(1e-9));
        assertThat(outcome.number("unservedWeight")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"depot", "Facility", "site_id", "Site name", "site\\demand", "to/from"})
    void aCornerMaySayThatTheRowsAreTheSites(String corner) throws IOException {
        assertBest(run(corner + ",p,q,r~A,1,9,9~B,4,4,4", "1"), "B", 4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "site,A,B~demand,,~p,1,3~q,9,5",
                "Zeilenbeschriftungen;A;B;Gesamtergebnis~p;1;3;2~q;9;5;7~Gesamtergebnis;5;4;4,5",
                ",km,km~site,A,B~tract,,~p,1,3~q,9,5",
                "Sum of km,Column Labels~Row Labels,A,B,Grand Total~p,1,3,4~q,9,5,14~Grand Total,10,8,18"
            })
    void aPivotTableIsReadWithoutItsMargins(String table) throws IOException {
        assertBest(run(table, "1"), "B", 4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",A,B,Min~p,1,9,1~q,5,4,4",
                ",A,B,Supply~p,2,9,1",
                ",A,B~p,1,9~Capacity,100,1",
                ",A,B,Total~p,4,9,1"
            })
    void otherMarginsAreNoPlaces(String table) throws IOException {
        run(table, "1").assertOneLineOnly(2, "does not look like a");
    }

    @Test
    void aWordAboveNumberedRowsIsAHeading() throws IOException {
        assertBest(run("tract,101,102~1,1,3~2,9,5", "1"), "102", 4);
    }

    @Test
    void numbersThatFitBothWaysNeedTheTableToTell() throws IOException {
        write("three.csv", "id~1~2~3");
        assertBest(run("demand,1,2~1,5,6~2,7,1~3,9,8", "1 --candidates @three.csv"), "2", 5);
        run("from,to,cost~1,2,4~2,1,4~3,1,9", "1 --candidates @three.csv").assertOneLineOnly(2, "--cost-columns");
        write("seven.csv", "id~1~2~3~4~5~6~7");
        String table = ",1,2,3,4,5,6~1,1,2,3,4,5,6~2,2,2,2,2,2,2";
        run(table, "1 --demand @seven.csv").assertOneLineOnly(2, "write site or demand in the corner");
        assertThat(run("site" + table, "1 --demand @seven.csv").number("meanDistance"))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ,a,b,c~a,1~b,4,3~c,7,5,1                        | b | 4
            ,a,b,c,d~a,0,4,7,~b,,0,5,3~c,,,0,3~d,,,,0       | b | 3
            ,a,b,c,d~a,0,4,7,9~b,0,0,5,3~c,0,0,0,3~d,0,0,0,0 | b | 3
            site,demand,cost~a,b,4~c,a,7~b,c,5              | b | 3
            """)
    void halfATableMayHaveGapsAnyOrderAndCostsWithinZones(String table, String site, double mean) throws IOException {
        assertBest(run(table, "1"), site, mean);
    }

    @Test
    void aTriangleOfPlacesThatAreApartIsChance() throws IOException {
        write("homes.csv", "id,x,y~1,0,0~2,1000,0");
        write("lots.csv", "id,x,y~2,500,500~3,900,900");
        assertBest(run("demand,site,cost~1,2,4~1,3,7~2,3,5", "1 --demand @homes.csv --candidates @lots.csv"), "3", 6);
        write("homes.csv", "id,x,y~2,0,0~3,1000,0~4,0,700");
        write("lots.csv", "id,x,y~2,500,500~3,900,900~4,300,300");
        assertBest(run(",2,3,4~2,0,4,7~3,0,0,5~4,0,0,0", "1 --demand @homes.csv --candidates @lots.csv"), "3", 3);
    }

    @Test
    void serialNumbersOfFiveDigitsAreNotOnePlace() throws IOException {
        assertThat(run("site,demand,cost~10001,10002,4~10002,10001,40~10001,10003,6", "1")
                        .number("unservedWeight"))
                .isEqualTo(1);
    }

    @Test
    void aKeyNamesTheRowsOfAFileWithoutIds() throws IOException {
        write("lots.csv", "fid,x,y~1,400,400~3,500,500~4,600,600");
        assertThat(run(",1,3,4~p,5,1,7", "1 --candidates @lots.csv").out()).contains("[[500");
        run(",1,3~p,5,1", "1 --candidates @lots.csv").assertOneLineOnly(2, "'3' means one row by the row numbers");
        assertThat(run(",1,3~p,5,1", "1 --candidates @lots.csv --candidate-id fid")
                        .out())
                .contains("[[500");
        write("old.csv", "fid,x,y~1,600,600");
        assertBest(run(",1,3,4~p,5,2,7~q,6,9,4", "1 --candidates @lots.csv --fixed @old.csv"), "3", 3);
        write("homes.csv", "tract_id,x,y,people~2,400,400,1~1,500,500,3");
        run(",A~1,5~2,1", "1 --demand @homes.csv --weight people").assertOneLineOnly(2, "with --demand-id");
    }

    @Test
    void sitesWithoutCoordinatesAndFixedSitesJoinAsOthersDo() throws IOException {
        write("lots.csv", "id,x,y~01,,~02,500,500");
        assertBest(run(",1.0,2.0~p,1,5", "1 --candidates @lots.csv"), "01", 1);
        write("old.txt", "01");
        assertBest(run(",1,2~p,1,5~q,9,5", "1 --fixed @old.txt"), "2", 3);
    }

    @Test
    void costsMayHaveSeparatedThousands() throws IOException {
        assertBest(run(",A,B~p,\"1,234,567\",1 234~q,\"2,108.0\",1'236", "1"), "B", 1235);
        assertBest(run(";A~p;1.234~q;2,5", "1"), "A", 618.25);
    }

    @ParameterizedTest
    @CsvSource({
        "site;demand;cost~A;p;1.500~A;q;900, 1, 1200, 450.75",
        "site;demand;cost;w~A;p;0;1.500~A;q;3003;1500, 1 --weight w, 1501.5, 3000"
    })
    void theStatedMarkSettlesCostsAndTheirWeights(String table, String options, double withComma, double withPoint)
            throws IOException {
        run(table, options).assertOneLineOnly(2, "costs.csv, line 2");
        assertBest(run(table, options + " --decimal-mark comma"), "A", withComma);
        assertBest(run(table, options + " --decimal-mark point"), "A", withPoint);
    }

    @Test
    void aMalformedWeightIsRefusedWithItsLine() throws IOException {
        run("site,demand,cost,w~A,p,1,5~A,q,3,~B,q,4,many", "1 --weight w")
                .assertOneLineOnly(2, "line 4, column 4 (w)");
    }
}
