package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TodayCommandsTest {
    private static final String JOB = " --demand @towns.csv --weight people --candidates @sites.csv --status status";
    private static final String COST = JOB + " --goal cost --site-cost rent";

    private Workspace here;

    @BeforeEach
    void writeInputs(@TempDir Path folder) throws IOException {
        here = new Workspace(folder);
        here.write("towns.csv", "x,y,people\n1000,500,1\n1010,500,2\n1020,500,4\n1030,500,8\n");
        here.write("sites.csv", """
                id,x,y,status,rent
                west,1000,500," Required ",
                mill,1012,500,EXISTING,50
                east,1030,500,,20
                park,1020,500,never,
                """);
    }

    @Test
    void anAnswerSaysWhatOpensWhatClosesAndWhoMoves() throws IOException {
        Outcome outcome = here.run("place" + COST + " --json --assignments @rows.csv -o @plan.csv --report @r.html");

        assertThat(outcome.out())
                .contains(
                        "\"totalCost\":80.0",
                        "\"totalCost\":230.0",
                        "\"movedWeight\":14.0,\"opened\":[\"east\"],\"closed\":[\"mill\"]");
        assertThat(outcome.error()).startsWith("""
                Opens: east
                Closes: mill
                Compared with today: total cost from 230 to 80 (-65.2%); a weight of 14 (93.3%) changes its site
                """);
        assertThat(here.lines("rows.csv").get(0)).endsWith(",today_site,today_distance,today_site_name");
        assertThat(here.lines("rows.csv").get(1)).endsWith(",1,0.0,\"west\"");
        assertThat(here.lines("rows.csv").get(4)).endsWith(",,18.0,\"mill\"");
        assertThat(String.join("", here.lines("r.html")))
                .containsSubsequence("Before and after", "Closes: mill.", "230");

        assertThat(here.run("score @plan.csv" + COST).out())
                .containsPattern("total cost +80\n")
                .containsPattern("closes +mill\n");
    }

    @Test
    void anUnknownStatusIsRefusedWithItsPlace() throws IOException {
        here.write("sites.csv", "id,x,y,status\nwest,1000,500,keep\neast,1030,500,closed\n");

        here.run("2" + JOB).assertOneLineOnly(2, "line 3: a status must be keep");
    }

    @Test
    void aSiteThatMayCloseNeedsACostOnlyIfAnotherOfTodaysHasOne() throws IOException {
        String others = "id,x,y,status,rent\nwest,1000,500,open,\neast,1030,500,new,9\n";
        here.write("sites.csv", others + "mill,1012,500,open,50\n");
        here.run("place" + COST + " --site-cost 7").assertOneLineOnly(2, "line 2: has no value for 'rent'");

        here.write("sites.csv", others + "mill,1012,500,open,\n");
        assertThat(here.run("place" + COST + " --json").number("siteCost")).isEqualTo(9);
    }

    @Test
    void aNewSiteWithoutACostIsDoubted() throws IOException {
        here.write("sites.csv", "id,x,y,status,rent\nwest,1000,500,open,5\neast,1030,500,new,\n");

        here.run("place" + COST).assertOneLineOnly(2, "--accept no-site-cost");
        assertThat(here.run("place" + COST + " --site-cost 7 --json").number("siteCost"))
                .isEqualTo(12);
    }

    @Test
    void aFixedSiteThatServesTwoFeaturesCostsOnce() throws IOException {
        here.write("old.csv", "x,y,rent\n1001,500.5,100\n");
        here.write("two.csv", """
                wkt
                "POLYGON((1000 500,1001 500,1001 501,1000 501,1000 500))"
                "POLYGON((1001 500,1002 500,1002 501,1001 501,1001 500))"
                """);

        Outcome outcome = here.run(
                "1 --region @two.csv --each --fixed @old.csv --goal cost --site-cost rent --site-cost 3 --effort 0.01 --json");

        assertThat(outcome.number("siteCost")).isEqualTo(106);
        assertThat(outcome.out()).containsPattern("\"today\":[^}]*\"siteCost\":100.0");
    }

    @Test
    void polygonsAreStillSplitTodayIfOnlyTodayBreaksALimit() throws IOException {
        here.write("old.csv", "x,y\n1000.5,500.5\n");
        here.write("two.csv", """
                wkt,people,side
                "POLYGON((1000 500,1001 500,1001 501,1000 501,1000 500))",10,west
                "POLYGON((1010 500,1011 500,1011 501,1010 501,1010 500))",1,east
                """);
        String job = "score @new.csv --demand @two.csv --weight people --fixed @old.csv --assignments @rows.csv ";
        here.write("new.csv", "x,y\n1010.5,500.5\n");

        for (String limit : List.of("--capacity 10", "--max-distance 2")) {
            here.run(job + limit);

            // The mean distance from the middle of a unit square is 0.3826.
            assertThat(here.lines("rows.csv").get(1)).containsPattern(",2,0\\.382\\d+$");
            assertThat(here.lines("rows.csv").get(2)).endsWith(",,");
        }
    }

    @Test
    void aGroupThatGetsServedDoesNotLose() throws IOException {
        here.write("towns.csv", "x,y,people,side\n1000,500,1,a\n1027,500,1,a\n1030,500,1,b\n");

        assertThat(here.run("2" + JOB + " --max-distance 5 --group-by side").error())
                .contains("is 'a'")
                .doesNotContain("loses most");
    }

    @Test
    void theSummaryGivesTheRateIfItsUnitWasNotChosen() {
        assertThat(here.run("place" + COST + " --crs 32633 --rate 0.5").error())
                .contains(") at a rate of 0.5 per m, mean");
    }

    @Test
    void aScoreListsTheOrderToBuild() throws IOException {
        here.write("plan.csv", "name,x,y\nsmall,1000,500\nlarge,1030,500\n");

        assertThat(here.run("score @plan.csv --demand @towns.csv --weight people --order gain")
                        .out())
                .containsPattern("order +large, small\n");
    }
}
