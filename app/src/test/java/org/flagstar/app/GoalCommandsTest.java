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

class GoalCommandsTest {
    private static final String CUSTOMERS = " --demand examples/customers.csv --weight parcels";

    private Workspace here;

    @BeforeEach
    void writeInputs(@TempDir Path folder) throws IOException {
        here = new Workspace(folder);
        here.write("old.csv", "lon,lat\n-155.09,19.72\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CUSTOMERS + " --region examples/hawaii.geojson --fixed @old.csv --within 40km",
                " --region examples/hawaii.geojson --where name=Maui --within 25mi",
                " --region examples/hawaii.geojson --where name=Kauai --each --within 20km",
                " --demand examples/town-districts.geojson --weight people --within 500m",
                " --demand examples/town-homes.csv --weight people --roads examples/town.osm --within 1min"
            })
    void eachGoalIsBestAtItsOwnFigureAsTheWrittenPointsScore(String job) {
        Outcome mean = placeAndScore("2", job);

        assertThat(placeAndScore("2 --goal farthest", job).number("maxDistance"))
                .isLessThanOrEqualTo(mean.number("maxDistance"));
        assertThat(placeAndScore("2 --goal coverage", job).number("covered"))
                .isGreaterThanOrEqualTo(mean.number("covered"));
        assertThat(placeAndScore("--cover 85%", job).number("covered")).isGreaterThanOrEqualTo(0.85);
    }

    private Outcome placeAndScore(String question, String job) {
        Outcome placed = here.run(question + job + " --effort 0.05 -o @sites.csv --json");
        Outcome scored = here.run("score @sites.csv" + job + " --json");
        assertThat(scored.status()).as(placed.error() + scored.error()).isZero();
        assertThat(scored.number("covered")).isCloseTo(placed.number("covered"), within(1e-12));
        return scored;
    }

    @Test
    void aShareThatCannotBeReachedSaysWhoIsLeftOut() {
        assertThat(here.run("--cover 100% --within 6 --costs examples/ferry-minutes.csv")
                        .error())
                .contains("100% cannot be brought within 6, but 50% can; left out are", "03", "04");
    }

    @Test
    void aRangeWritesEveryRunAndIsNotTakenForOneArrangement() throws IOException {
        assertThat(here.run("2..4" + CUSTOMERS + " --effort 0.05 -o @runs.csv --assignments @rows.csv --json")
                        .out())
                .startsWith("{\"runs\":[{\"n\":2,");

        assertThat(here.lines("runs.csv")).hasSize(1 + 2 + 3 + 4);
        assertThat(here.lines("rows.csv")).hasSize(1 + 3 * 18);
        here.run("score @runs.csv" + CUSTOMERS).assertOneLineOnly(2, "holds the runs of a range");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 1 1 --goal coverage                         | needs --within
            --cover 90% 1 1                               | needs --within
            --cover 120% --within 1 1 1                   | --cover
            --cover 90% --within 1 1 1 --goal farthest    | a goal of its own
            2 1 1 --within 40km                           | km
            5..2 1 1                                      | TO must be a whole number from 5
            """)
    void refusesInOneLine(String commandLine, String message) {
        here.run(commandLine).assertOneLineOnly(2, message);
    }
}
