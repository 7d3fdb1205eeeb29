package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProofTest {
    private static final String ISLANDS =
            "MULTIPOLYGON (((0 0, 3 0, 3 1, 1 1, 1 3, 0 3, 0 0)), ((8 0, 9 0, 9 1, 8 1, 8 0)))";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", " --crs 4326", " --fixed fixed.csv", " --each --fixed fixed.csv"})
    void aRegionGetsATightBoundThatPoorPointsGetToo(String more) throws IOException {
        write("islands.wkt", ISLANDS);
        write("fixed.csv", "0.5,2\n50,50\n");
        write("poor.csv", "0.1,0.1\n0.2,0.1\n");
        String job = " --region islands.wkt --json" + more;
        Map<String, Object> plain = run("2 --effort 0.01" + job);
        Map<String, Object> proven = run("2 --prove --effort 0.01 --threads 1" + job);
        assertThat(proven.get("points")).isEqualTo(plain.get("points"));
        assertThat(number(plain, "gap")).isGreaterThan(0.03);
        assertThat(number(proven, "gap")).isBetween(0.0, 0.01);
        assertThat(run("score poor.csv --prove --effort 0.01 --threads 3" + job).get("lowerBound"))
                .isEqualTo(proven.get("lowerBound"));
    }

    @ParameterizedTest
    @CsvSource({
        "planar, 0.05, 1e-9",
        "4326, 0.05, 2e-4",
        "3857, 0.05, 1e-6",
        "planar --region islands.wkt, 0.01, 1e-4",
        "4326 --region islands.wkt, 0.01, 1e-3"
    })
    void weightedPointsGetABound(String setting, String effort, double gap) throws IOException {
        write("islands.wkt", ISLANDS);
        write("towns.csv", "x,y,w\n2,2,3\n2.5,3,2\n4,2,2.5\n8,3,1\n9,2,4\n7,1.5,2\n");
        Map<String, Object> proven =
                run("2 --demand towns.csv --weight w --prove --effort " + effort + " --json --crs " + setting);
        assertThat(number(proven, "gap")).isBetween(0.0, gap);
        assertThat(proven).containsEntry("optimal", number(proven, "gap") <= 1e-9);
    }

    @Test
    void theBoundHoldsAllRoundTheGlobe() throws IOException {
        write("towns.csv", "lon,lat\n179,-10\n-170,5\n0,90\n100,70\n-60,-80\n10,0\n20,10\n");
        assertThat(number(run("2 --demand towns.csv --prove --effort 0.05 --json"), "gap"))
                .isBetween(0.0, 0.01);
    }

    @Test
    void theSummaryPointsToTheProofOnlyWhereTheGapIsWide() {
        assertThat(Outcome.of("2 10 1").error()).contains("--prove");
        assertThat(Outcome.of("5 1.4 1").error()).doesNotContain("--prove");
    }

    @Test
    void anInterruptedProofKeepsThePlainBound() {
        Outcome stopped = Outcome.of("score - 1 1 --prove --json", "0.5,0.5", new Outcome.FixedInterruption(true));
        assertThat(stopped.status()).isEqualTo(3);
        assertThat(stopped.out()).contains("\"lowerBound\":0.37719", "\"code\":\"interrupted\"");
    }

    @Test
    void refusesWhatMeansNothingOrIsTooMuch() {
        Outcome.of("score - 1 1 --effort 2", "0,0").assertOneLineOnly(2, "--effort needs --prove");
        Outcome.of("10001 1 1 --prove").assertOneLineOnly(2, "at most 10000 points");
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private Map<String, Object> run(String line) {
        List<String> words = Arrays.stream(line.split(" "))
                .map(word -> Files.exists(folder.resolve(word))
                        ? folder.resolve(word).toString()
                        : word)
                .toList();
        Outcome outcome = Outcome.of(words, "", new Outcome.FixedInterruption(false));
        assertThat(outcome.status()).as(outcome.error()).isZero();
        return new org.openqa.selenium.json.Json().toType(outcome.out(), org.openqa.selenium.json.Json.MAP_TYPE);
    }

    private static double number(Map<String, Object> json, String name) {
        return ((Number) json.get(name)).doubleValue();
    }
}
