package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    private static final String CUSTOMERS = " --demand examples/customers.csv --weight parcels --effort 0.05";

    private Workspace here;

    @BeforeEach
    void writeInputs(@TempDir Path folder) throws IOException {
        here = new Workspace(folder);
        here.write("old.csv", "town,lon,lat\n<script>Hilo & \u0007Łódź,-155.09,19.72\n");
    }

    private String written(String commandLine, String name) throws IOException {
        Outcome outcome = here.run(commandLine + " @" + name);
        assertThat(outcome.status()).as(outcome.error()).isZero();
        return String.join("\n", here.lines(name));
    }

    @Test
    void aReportHasEveryPartAndKeepsUsersTextAsText() throws IOException {
        String page = written(
                "3" + CUSTOMERS + " --fixed @old.csv --within 40km --label town --title <i>Depots --report", "r.html");

        assertThat(page)
                .containsSubsequence(
                        "&lt;i&gt;Depots",
                        "The question",
                        "The answer",
                        "<svg",
                        "Before and after",
                        "The sites",
                        "Honolulu",
                        "&lt;script&gt;Hilo &amp;",
                        "The spread of distances",
                        "What is proven",
                        "flagstar place 3");
        assertThat(page).doesNotContain("<script", "<i>", "\u0007", "src=", "url(");
        assertThat(Pattern.compile("href=\"(?!data:)").matcher(page).find()).isFalse();
    }

    @Test
    void aRangeHasItsCurveAndEachRunsSites() throws IOException {
        String page = written("2..4" + CUSTOMERS + " --report", "r.html");

        assertThat(page.split("<svg", -1)).hasSize(1 + 1 + 3);
        assertThat(page).contains("Change from one fewer", "2 sites serving 18 places", "4 sites serving 18 places");
    }

    @Test
    void aMapHasCoastsReachAndAColourForEachSite() throws IOException {
        String svg = written(
                "4" + CUSTOMERS + " --candidates examples/customers.csv --within 40km --label town -o", "m.svg");

        assertThat(svg)
                .contains(
                        "class=\"backdrop\"",
                        "class=\"within\"",
                        "class=\"candidates\"",
                        "not within 40 km",
                        " Honolulu<");
        assertThat(Pattern.compile("class=\"demand\" fill=\"(#\\w+)")
                        .matcher(svg)
                        .results()
                        .map(found -> found.group(1))
                        .distinct())
                .hasSize(4 + 1);
    }

    @Test
    void aPngSaysWhenItLacksLetters() {
        assertThat(here.run("2 1 1 --title Łódź-Αθήνα-Київ -o @m.png --quiet").error())
                .isEmpty();
        assertThat(here.run("2 1 1 --title 東京 -o @m.png --quiet").error()).contains("question marks");
    }

    @Test
    void aFlagMakerGetsCentresInTheFlagsOwnUnit() throws IOException {
        Outcome official = here.run("flag 50 --layout historical --size 1000mm -o @f.svg");

        // Executive Order 10834 has 0.063 and 0.054 of the height.
        assertThat(official.out())
                .startsWith("from_hoist_mm,from_top_mm\n63.3,53.8\n")
                .hasLineCount(51);
        assertThat(here.lines("f.svg").get(0)).contains("width=\"1900mm\" height=\"1000mm\"");
        assertThat(here.run("flag 13 --layout ring --size 3ft --star-size 3in --json")
                        .out())
                .contains("\"rings\":\"13 in a circle\"", "\"starDiameter\":0.2500");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 1 1 --report @r.pdf                              | a .html file
            2 1 1 --title T                                    | --title needs a picture or a report
            2 --demand @old.csv --label city -o @m.svg         | no file of sites or of demand has a column 'city'
            flag 13 --layout ring --star-size 0.3 -o @f.svg    | would overlap or leave the canton; it can be up to 0.0
            flag 50 --layout ring                              | one ring is drawn for 3 to 26 stars
            flag 50 --size 900                                 | a length from 1mm
            """)
    void refusesInOneLine(String commandLine, String message) {
        here.run(commandLine).assertOneLineOnly(2, message);
    }
}
