package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options of money, excluded areas and the order of building, and how the help presents them. */
class DecisionCommandsTest {
    private static final String DEPOTS =
            " --goal cost --site-cost rent --demand examples/customers.csv --weight parcels --candidates examples/depots.csv";

    @TempDir
    private Path folder;

    private Outcome run(String commandLine) {
        return new Workspace(folder).run(commandLine.strip());
    }

    @Test
    void theRateIsForTheUnitOfTheResult() {
        double inKilometres = run(DEPOTS + " --rate 4 --units km --json").number("totalCost");
        assertThat(run(DEPOTS + " --rate 0.004 --json").number("totalCost")).isCloseTo(inKilometres, within(1e-6));
    }

    @Test
    void aRangeNamesTheCountThatWouldBeChosen() {
        Outcome range = run("1..7" + DEPOTS + " --rate 4 --units km");
        long chosen = (long) run(DEPOTS + " --rate 4 --units km --json").number("count");

        assertThat(range.out()).startsWith("n,mean_distance,max_distance,total_cost,site_cost,travel_cost,gain\n");
        assertThat(range.error()).contains("the best count is " + chosen + ",");
    }

    @Test
    void aRangesReportAnswersWithItsCheapestCount() throws IOException {
        assertThat(written("4..6" + DEPOTS + " --status status --rate 4 --units km --report ", "range.html"))
                .contains("The best of these counts is 5. With 5 sites", "Total cost, in thousands", "Kapolei closes");
    }

    @Test
    void aMapShowsDemandWithoutBackupAsUncovered() throws IOException {
        // Every home has one site within reach.
        assertThat(written(
                        "4 --goal coverage --within 700m --cover-times 2 --demand examples/town-homes.csv --candidates examples/town-lots.csv -o ",
                        "map.svg"))
                .contains("not within 700 m of 2 sites");
    }

    private String written(String commandLine, String name) throws IOException {
        Path file = folder.resolve(name);
        assertThat(run(commandLine + file).status()).isZero();
        return Files.readString(file);
    }

    @Test
    void twoOperandsAreARectangleWhoseCountIsChosen() {
        // One site in a unit square has a mean distance of 0.3826, and a second gains less than it costs.
        Outcome outcome = run("1 1 --goal cost --site-cost 0.2 --effort 0.1 --json");
        assertThat(outcome.number("count")).isEqualTo(1);
        assertThat(outcome.number("totalCost")).isCloseTo(0.5826, within(1e-4));
    }

    @Test
    void excludedAreasAreConvertedToTheDemandsSystem() throws IOException {
        // The box reaches from about 29.997° to 29.990° west, and from 45.000° to 45.006° north.
        new Workspace(folder)
                .write(
                        "park.wkt",
                        "SRID=3857;POLYGON ((-3339250 5621520, -3338470 5621520, -3338470 5622460, -3339250 5622460, -3339250 5621520))");

        Outcome outcome = run(
                "2 --demand examples/town-homes.csv --weight people --candidates examples/town-lots.csv --exclude @park.wkt");

        assertThat(outcome.error())
                .contains("left out 1 of its 6 candidates, as in the excluded areas")
                .doesNotContain("Mill");
    }

    @Test
    void theOrderOfGainRenumbersTheSameSites() {
        String question = "3 --demand examples/town-homes.csv --weight people --candidates examples/town-lots.csv";
        List<String> ordered = run(question + " --order gain").out().lines().toList();
        List<String> plain = run(question).out().lines().toList();

        assertThat(ordered).isNotEqualTo(plain).containsExactlyInAnyOrderElementsOf(plain);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 1 --goal cost                                   | --goal cost without N needs --site-cost
            2 1 1 --site-cost 3                               | --site-cost needs --goal cost
            2 1 1 --goal attendance                           | --goal attendance needs --within
            2 1 1 --goal market                               | --goal market needs --competitors
            2 1 1 --cover-times 2                             | --cover-times needs --within
            2 1 1 --status state                              | --status needs --candidates
            2 1 1 --order gain --samples-per-cell 2           | --order gain cannot go with --samples-per-cell
            1 1 --goal cost --site-cost 30,000                | write 30000 without commas
            2 1 1 --goal cost --rate 0                        | --rate must be a positive number
            """)
    void whatDoesNotGoTogetherIsRefused(String commandLine, String message) {
        run(commandLine).assertOneLineOnly(2, message);
    }

    @Test
    void thePlainCaseIsOnTheFirstScreenOfTheHelp() {
        String help = run("--help").out();
        assertThat(String.join("\n", help.lines().limit(24).toList()))
                .contains("flagstar 50 1.4 1.0", "--effort", "--prove", "--output", "--json");
        assertThat(help).containsSubsequence("What does it cost?", "--site-cost=", "Against whom?", "--competitors=");
    }
}
