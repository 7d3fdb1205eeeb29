package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlagCommandTest {
    @TempDir
    Path folder;

    private Outcome run(String arguments) {
        return Outcome.of("flag " + arguments.replace("@", folder + "/"));
    }

    @Test
    void comparesTheLayouts() {
        Outcome outcome = run("13 --effort 0.1 --rows 4-1-3-1-4");
        assertThat(outcome).isEqualTo(new Outcome(0, outcome.out(), ""));
        assertThat(outcome.out())
                .startsWith("13 stars in a canton 1.411429 wide and 1 high\n")
                .containsPattern("(?s)\nbest .*\nsymmetric .*\nrows .*\nhistorical .*\nown .*\nlower bound +0.124286");
        assertThat(run("13 --effort 0.1 --rows 4-1-3-1-4 --threads 3")).isEqualTo(outcome);
    }

    @Test
    void theOfficialFlagScoresAsItsPointsDo() {
        StringBuilder stars = new StringBuilder();
        for (int k = 0; k < 99; k += 2) {
            stars.append(247.0 / 175 * (k % 11 + 1) / 12).append(',');
            stars.append((k / 11 + 1) / 10.0).append('\n');
        }
        assertThat(Outcome.of("score - " + 247.0 / 175 + " 1", stars.toString()).out())
                .contains("0.06678417");
        assertThat(run("50 --layout historical").out()).containsPattern("historical +0.066784174 +5.38%");
        assertThat(run("50 --layout historical --json").out())
                .contains("\"meanDistance\":0.06678417", "\"rows\":\"6-5-6-5-6-5-6-5-6\"", "\"starDiameter\":0.1144");
    }

    @Test
    void rowsListsThePatternsAndDrawsTheBest() throws IOException {
        Outcome outcome = run("51 --layout rows -o @rows.svg");
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.error()).contains("8-7-7-7-7-7-8, Wyoming", "51 stars (9-8-9-8-9-8, alternate)");
        assertThat(folder.resolve("rows.svg"))
                .hasContent(run("51 --rows 9-8-9-8-9-8 --format svg").out());
        assertThat(run("4 --rows 2-2 --stagger --quiet -o @own.PNG")).isEqualTo(new Outcome(0, "", ""));
        assertThat(ImageIO.read(folder.resolve("own.PNG").toFile()).getWidth()).isEqualTo(2470);
    }

    @Test
    void saysWhatACountLacksAndOffersTheSymmetricLayout() {
        assertThat(run("29 --effort 0.01").out())
                .contains("No traditional row pattern fits 29 stars.", "No historical rows are known for 29 stars.");
        assertThat(run("29 --layout rows --effort 0.01").out()).contains("\nsymmetric ", "No traditional row pattern");
    }

    @Test
    void theSearchTakesItsOptions() {
        assertThat(run("7 --symmetry half-turn --effort 0.1 --format svg").error())
                .contains("symmetry half-turn");
        String mean = Outcome.of("70 " + 247.0 / 175 + " 1 --effort 0.02 --seed 5")
                .error()
                .replaceAll("(?s).*(mean distance [0-9.]+).*", "$1");
        assertThat(run("70 --effort 0.02 --seed 5 --format svg").error()).contains(mean);
    }

    @ParameterizedTest
    @CsvSource({"2", "51", "400"})
    void anInterruptedSearchStillGivesAFlag(int count) {
        Outcome outcome = Outcome.of("flag " + count, "", new Outcome.FixedInterruption(true));
        assertThat(outcome.status()).as(outcome.error()).isEqualTo(3);
        assertThat(outcome.out()).contains("\nbest ", "\nsymmetric ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10001 -o @f.svg                           | N must be a whole number from 1 to 10000
            29 --layout rows -o @f.svg                | no traditional row pattern fits 29 stars; try --layout symmetric
            51 --layout historical -o @f.svg          | no historical rows are known for 51 stars; try --layout rows
            20 --layout historical                    | no historical rows are known for 20 stars
            50 --layout circle                        | --layout must be best, symmetric, rows, historical, ring or rings
            50 --rows 9-8-9-8-9-8 -o @f.svg           | --rows 9-8-9-8-9-8 holds 51 stars, not 50
            50 --rows 25,25                           | --rows: expected numbers of stars
            5 --rows 3-2 --stagger                    | only two or more rows of one length can be staggered
            5 --stagger                               | --stagger needs --rows
            5 --rows 3-2 --layout best                | --rows cannot go with --layout best
            5 --layout best --symmetry both           | --symmetry cannot go with --layout best
            5 --rows 3-2 --symmetry both -o @f.svg    | --symmetry cannot go with --rows
            5 -o @f.jpg                               | --output must be a .svg or .png file
            5 -o @missing/f.svg                       | --output must be a file in a folder that exists
            5 --format csv                            | --format must be svg or png
            5 --format svg --json                     | --format cannot go with --json
            """)
    void refusesInOneLineAndWritesNothing(String arguments, String message) {
        run(arguments).assertOneLineOnly(2, message);
        assertThat(folder).isEmptyDirectory();
    }
}
