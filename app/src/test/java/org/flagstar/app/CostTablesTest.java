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

/** In the tables of these tests, a ~ ends a line. */
class CostTablesTest {
    /** Pier is best at a mean of 6, and at 4.5 for the weights 1 and 3. */
    private static final String MATRIX = ",Mill,Pier~north,2,9~south,14,3";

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
        assertThat(outcome.number("meanDistance")).isCloseTo(mean, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                MATRIX,
                "\"\",\"Mill\",\"Pier\"~\"north\",2,9~\"south\",NA,3",
                "\"Mill\" \"Pier\"~\"north\" 2 9~\"south\" Inf 3",
                "Mill\tPier~north\t2\t9~south\t14\t3",
                "\tMill\tPier~north\t2\t9~south\t\t3",
                "ID,Mill,Pier~north,2,9~south,None,3",
                "id,name,Mill,Pier~n,North,2,9~s,South,14,3",
                "fid,ID,Mill,Pier~1,north,2,9~2,south,14,3",
                "Minutes, by ferry~~from/to,Mill,Pier~north,2,9~south,NaN,3",
                "Minuten;;~;Mill;Pier~north;2,5;9~south;-;3",
                ",,,~,,Mill,Pier~,north,2,9~,south,14,3",
                "# by ferry~#,Mill,Pier~#1,2,9~#2,14,3",
                "site,north,south~Mill,2,14~Pier,9,3",
                "from_id,to_id,travel_time~north,Mill,2~north,Pier,9~south,Mill,~south,Pier,3",
                "InputID,TargetID,Distance~north,Mill,2~north,Pier,9~south,Pier,3",
                "origin_id,destination_id,entry_cost,network_cost,exit_cost,total_cost~north,Pier,1,7,1,9~south,Pier,1,1,1,3",
                "OriginName,DestinationName,DestinationRank,Total_Time~north,Pier,1,9~south,Pier,1,3",
                ",site,demand,minutes~0,Pier,north,9~1,Pier,south,3"
            })
    void aTableIsReadAsItsProgramWritesIt(String table) throws IOException {
        assertBest(run(table, "1"), "Pier", 6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2,9,4~14,3,5                                   | is no matrix with names
            north,2,9~south,14,3                           | line 1: '2' does not look like a site
            id,x,y~a,1,2~b,3,4                             | 'x' does not look like a site
            ,store,tract,minutes~0,1,1,4~1,1,2,5           | 'minutes' does not look like a site
            ,Mill,people~north,2,10                        | 'people' does not look like a site
            a,b,c~1,1,4~1,2,5                              | line 3: '1' names an earlier row
            store,tract,minutes~A,p,4                      | has no column 'site'
            ,Mill,Mill~north,2,9                           | several columns named 'Mill'
            ,A,B,C~p,1,2,3~q,1,far,3                       | line 3: a cost must be a number
            ,A,B~p,1,2~Source: the timetable               | line 3: 'Source: the timetable' has no costs
            ,A,B~p,1,-9999                                 | leave it empty where there is no way
            OriginID,DestinationID,Total_Time,Total_Distance~1,1,2,3 | with --cost-columns
            """)
    void anotherKindOfTableIsNotTakenForAMatrix(String table, String message) throws IOException {
        run(table, "1").assertOneLineOnly(2, message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",north,south~Mill,2,14~Pier,9,3",
                "from_id,to_id,travel_time~Mill,north,2~Pier,north,9~Pier,south,3",
                MATRIX
            })
    void eitherFileSaysWhichSideHasTheSites(String table) throws IOException {
        write("homes.csv", "id,people~north,1~south,3");
        write("lots.csv", "id~Mill~Pier");
        assertBest(run(table, "1 --demand @homes.csv --weight people"), "Pier", 4.5);
        assertBest(run(table, "1 --candidates @lots.csv"), "Pier", 6);
    }

    @Test
    void numbersThatFitBothWaysLeaveTheRowsAsTheDemand() throws IOException {
        write("two.csv", "x,y~0,0~5,5");
        write("three.csv", "x,y~1,1~2,2~3,4");
        assertBest(run(",1,2~1,2,9~2,14,3", "1 --demand @two.csv --candidates @two.csv"), "2", 6);
        assertBest(run(",1,2,3~1,2,14,8~2,9,3,6", "1 --demand @three.csv"), "2", 6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            InputID,TargetID,Distance~1,2,4~1,3,7~2,1,4~2,3,5~3,1,7~3,2,5 | 2
            ,1,2,3~1,,4,70~2,40,,50~3,17,5,                               | 2
            ,a,b,c~a,-,4,7~b,4,-,5~c,7,5,-                                | b
            ,a,b,c~a,0~b,4,0~c,7,5,0                                      | b
            ,a,b,c~a,0,4,7~b,0,0,5~c,0,0,0                                | b
            site,demand,cost~a,b,4~a,c,7~b,c,5                            | b
            site,demand,cost~Ely,Rye,4~Ely,Wem,5~Wem,Ely,30               | Ely
            """)
    void aPlaceServesItselfAtNoCost(String table, String site) throws IOException {
        assertBest(run(table, "1"), site, 3);
    }

    @Test
    void equalNumbersAreOnePlaceOnlyWithEvidence() throws IOException {
        String sparse = "site,demand,cost~1,2,4~1,3,6~2,1,30~2,4,1";
        assertThat(run(sparse, "1").number("unreachableWeight")).isEqualTo(2);
        write("homes.csv", "x,y~0,0~100,0~200,0~300,0");
        write("others.csv", "x,y~50,50~70,70");
        write("same.csv", "x,y~0,0~100,0");
        assertThat(run(sparse, "1 --demand @homes.csv --candidates @others.csv").number("unreachableWeight"))
                .isEqualTo(2);
        assertBest(run(sparse, "1 --demand @homes.csv --candidates @same.csv"), "1", 10 / 3.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "site,demand,cost,people~Mill,north,2,1~Mill,south,14,3~Pier,north,9,1.0~Pier,south,3,",
                ",Mill,people,Pier~north,2,1,9~south,14,3,3"
            })
    void theWeightsAndLoadsMayBeInTheTable(String table) throws IOException {
        assertBest(run(table, "1 --weight people"), "Pier", 4.5);
        assertBest(run(table, "1 --load people --capacity 4"), "Pier", 6);
        assertThat(run(table, "1 --load people --capacity 3").status()).isEqualTo(2);
        run(table, "1 --weight folk").assertOneLineOnly(2, "has no column 'folk'");
    }

    @Test
    void twoWeightsForOneDemandAreRefused() throws IOException {
        run("site,demand,cost,w~A,p,1,10~B,p,2,11", "1 --weight w")
                .assertOneLineOnly(2, "line 3: the demand 'p' has '11' in the column 'w', but '10'");
    }

    @ParameterizedTest
    @CsvSource({"7.0, 7", "7, 7.00", "1e+05, 100000", "7, 007", "6081.1, 06081.10"})
    void anIdJoinsThoughItWasWrittenAsANumber(String inTable, String inFile) throws IOException {
        write("homes.csv", "id,people~" + inFile + ",1~8,3");
        assertBest(
                run("site,demand,cost~A," + inTable + ",9~A,8,3", "1 --demand @homes.csv --weight people"), "A", 4.5);
    }

    @Test
    void aFixedSiteJoinsThoughItWasWrittenAsANumber() throws IOException {
        write("old.txt", "1");
        assertBest(run("site,demand,cost~1.0,p,2~2.0,q,4~2,p,9", "1 --fixed @old.txt"), "2.0", 3);
    }

    @Test
    void similarNamesAreDoubtedUnlessSomethingShowsThatTheyDiffer() throws IOException {
        String slip = "site,demand,cost~Old Mill,p,1~old  mill,q,1~Pier,p,5~Pier,q,7";
        run(slip, "1").assertOneLineOnly(2, "line 3: 'old  mill' is another name than 'Old Mill' in line 2");
        assertBest(run(slip, "1 --accept similar-names"), "Pier", 6);
        write("lots.csv", "id~Old Mill~old  mill~Pier");
        assertBest(run(slip, "1 --candidates @lots.csv"), "Pier", 6);
        assertBest(run(",aB,Ab~p,1,2~q,3,4", "1"), "aB", 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"999", "99999", "9999.99", "9999999", "1e9", "2147483647"})
    void aNumberThatStandsForNoWayIsDoubted(String cost) throws IOException {
        String table = ",A~p,4~q," + cost;
        run(table, "1").assertOneLineOnly(2, "--accept stand-in-value");
        assertBest(run(table, "1 --accept stand-in-value"), "A", (4 + Double.parseDouble(cost)) / 2);
        write("homes.csv", "id~p~q");
        assertBest(run(table, "1 --demand @homes.csv --demand-where id=p"), "A", 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {",A~p,870~q,999", ",A~p,4~q,1000", ",A~p,4~q,9876543", ",A~p,9999~q,12000"})
    void aLargeRealCostIsNotDoubted(String table) throws IOException {
        assertThat(run(table, "1").status()).isZero();
    }

    @Test
    void aUnitLetsLengthsAndTimesBeConverted() throws IOException {
        Outcome metres = run(MATRIX, "1 --cost-unit km --units m --within 3000m");
        assertBest(metres, "Pier", 6000);
        assertThat(metres.out()).contains("\"unit\":\"m\"", "\"covered\":0.5");
        Outcome seconds = run(MATRIX, "1 --cost-unit s --max-distance 0.05min");
        assertThat(seconds.out()).contains("\"unit\":\"s\"");
        assertThat(seconds.number("unservedWeight")).isEqualTo(1);
        assertThat(here.run("1 --costs @costs.csv --cost-unit h --within 180min")
                        .error())
                .contains("mean time 6", " h", "50% within 180 min");
        run(MATRIX, "1 --within 3km").assertOneLineOnly(2, "with --cost-unit");
        run(MATRIX, "1 --units km").assertOneLineOnly(2, "--units needs --cost-unit");
        run(MATRIX, "1 --cost-unit min --within 3km").assertOneLineOnly(2, "costs that are times");
    }
}
