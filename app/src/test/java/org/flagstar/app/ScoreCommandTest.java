package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoreCommandTest {
    private static final String QUESTION_EXAMPLE = "0.2,0.2\n0.2,0.8\n0.7,0.5\n1.2,0.2\n1.2,0.8\n";

    @Test
    void printsATable() {
        assertThat(Outcome.of("score - 1 1", "0.5,0.5")).isEqualTo(new Outcome(0, """
                points              1
                outside             0
                mean distance       0.382597858232
                farthest distance   0.707106781187
                lower bound         0.377196735484
                gap                 1.432%
                """, ""));
    }

    @Test
    void addsTheGridFigure() {
        assertThat(Outcome.of("score - 1.4 1.0 --grid 100", QUESTION_EXAMPLE).out())
                .contains("\nmean distance       0.216157453666\n", "\ngrid mean distance  0.21614307");
    }

    @Test
    void printsJson() {
        assertThat(Outcome.of("score - 1.4 1.0 --json --grid 100", QUESTION_EXAMPLE)
                        .out())
                .matches("\\{\"count\":5,\"meanDistance\":0.21615745366\\d+,\"maxDistance\":0.\\d+,"
                        + "\"lowerBound\":0.19959\\d+,\"gap\":0.08\\d+,\"outside\":0,"
                        + "\"optimal\":false,\"unit\":null,\"notes\":\\[],\"gridMeanDistance\":0.21614307\\d+}\n");
    }

    @Test
    void countsPointsOutside() {
        assertThat(Outcome.of("score - 1 1 --json", "0,0\n-1,0.5\n2,2").out())
                .contains("\"count\":3,")
                .contains("\"outside\":2,");
    }

    @Test
    void readsAFileAndPassesOnTheReadersNotes(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("points.csv"), "Five stars\n" + QUESTION_EXAMPLE);
        assertThat(Outcome.of("score " + file + " 1.4 1"))
                .isEqualTo(new Outcome(
                        0,
                        Outcome.of("score - 1.4 1", QUESTION_EXAMPLE).out(),
                        "flagstar: " + file + ", line 1: skipped as a title\n"));
    }

    @Test
    void refusesABadLineByItsNumber() {
        Outcome.of("score - 1 1", "Title\n0.5,0.5\n\n0.5,half\n")
                .assertOneLineOnly(2, "standard input, line 4: y must");
    }

    @Test
    void refusesDistancesThatOverflow() {
        Outcome.of("score - 1 1", "1.7e308,1.7e308").assertOneLineOnly(2, "POINTS");
    }
}
