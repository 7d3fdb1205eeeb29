package org.flagstar.app;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoinsCommandsTest {
    @Test
    void theStandardStarIsSolvedAndExplained() {
        assertThat(Outcome.of("coins star").out())
                .contains(
                        "The maximum is 7 coins",
                        "Its lines:\n  1-4, 1-6, 2-5, 2-7, 3-6, 3-8, 4-7, 5-8\n",
                        "one ring:\n  1, 4, 7, 2, 5, 8, 3, 6\n",
                        "3-6, 8-3, 5-8, 2-5, 7-2, 4-7, 1-4",
                        "Why 8 cannot be");
    }

    @Test
    void aReplayNamesTheMoveThatLostTheMaximum() {
        assertThat(Outcome.of("coins star --after 1-4,2-5").out())
                .contains("has 2 coins. The most still reachable is 6", "Move 2, 2-5, threw the maximum away");
        assertThat(Outcome.of("coins star --after 1-4,2-5,3-6,2-7 --count --json")
                        .out())
                .contains(
                        "\"placed\":4,\"maximum\":5,",
                        "\"firstMistake\":2,\"moves\":[[\"8\",\"3\"]],\"sequences\":\"2\",\"fewest\":5,");
    }

    @Test
    void aBoardFileKeepsItsLabelsAsText(@TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("board.txt"), "\"S\u00e3o \"\"P\"\"\",x\u001by\r\nz z\r\n", UTF_16);
        Outcome json = Outcome.of("coins star --json " + file);
        assertThat(json.out()).contains("\"maximum\":1,", "[[\"S\u00e3o \\\"P\\\"\",\"x\\u001By\"]]");
        assertThat(json.error()).contains("board.txt: 1 loop").hasLineCount(1);
        assertThat(Outcome.of("coins star " + file).out()).contains("\"S\u00e3o \"\"P\"\"\"-x?y");
    }

    @Test
    void betweenTheTwoLimitsOnlyTheFewestIsGiven() {
        Outcome outcome = Outcome.of("coins star 61/7 --count --json");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).contains("\"sequences\":null,\"fewest\":31,");
        assertThat(outcome.error()).contains("limited to connected groups of 22");
    }

    @Test
    void aSmallSlideIsDrawnMoveByMove() {
        assertThat(Outcome.of("coins slide 3").out()).contains("Step 1. Move coins 1 and 3 once.", """
                     1+2        1+2
                  1  . > O|.    . . >|O
                  2  . > O|.    . . >|O
                  3  . . .|O    . . .|O
                """);
        assertThat(Outcome.of("coins slide 12").out()).contains("1+2x11").doesNotContain("|");
    }

    @Test
    void aLonePointIsNamed() {
        assertThat(Outcome.of("coins star knight").out()).contains("never filled:\n  5\n");
    }

    @Test
    void aMistakeInsideARunNamesTheCoinLeftBehind() {
        assertThat(Outcome.of("coins slide --distances 4,4,4 --after 1+2x4").out())
                .containsIgnoringWhitespaces("Move 3, 1+2, threw the win away: it left out coin 3,"
                        + " which was then 4 cells away with only 3 moves to go.");
    }

    @Test
    void slideAnswersInJson() {
        assertThat(Outcome.of("coins slide 3 --count --json").out())
                .startsWith("{\"solvable\":true,\"reason\":\"The total distance is 6")
                .endsWith("\"moves\":[{\"coins\":[1,3],\"times\":1},{\"coins\":[1,2],\"times\":2}],"
                        + "\"solutions\":\"1\",\"sequences\":\"3\"}\n");
        Outcome lost = Outcome.of("coins slide 3 --after 1+2,2+3 --json");
        assertThat(lost.status()).isZero();
        assertThat(lost.out()).contains("\"solvable\":false", "\"played\":2,\"firstMistake\":2,\"moves\":[]");
    }

    @Test
    void theTableShowsThePattern() {
        assertThat(Outcome.of("coins slide --table 3-5 --count").out()).startsWith("""
                  n  n mod 4  total distance  can be won  moves  solutions  in order
                  3        3               6         yes      3          1         3
                  4        0              10         yes      5          3       110
                  5        1              15          no      -          0         0
                """);
        assertThat(Outcome.of("coins slide --table 2 --per-move 3 --json").out())
                .contains("{\"n\":2,\"totalDistance\":3,\"solvable\":false,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            coins                             | expected flagstar coins star or flagstar coins slide
            coins star 8/9                    | k must be from 1 to 7
            coins star peterson               | BOARD must be n/k, pentalpha, knight, petersen, cube or a file
            coins star -                      | standard input: line 2, 'a b c'
            coins star --after 1-4,4-7        | --after: move 2, 4-7, is illegal
            coins star 65/1 --count           | --count is limited to connected groups of 64
            coins slide                       | exactly one of N, --distances and --table
            coins slide 3 --distances 1,1     | exactly one of
            coins slide 0                     | N must be a whole number from 1 to 2000000
            coins slide --distances -1,3      | --distances: the distance of coin 1
            coins slide 4 --per-move 0        | --per-move must be a whole number from 1
            coins slide 3 --after 1+3,2+3     | --after: move 2
            coins slide 15 --count            | --count: counting is limited
            coins slide --table 9-3           | --table must be a range
            coins slide --table 1-20 --count  | --count: counting is limited
            coins slide --table 4 --after 1+2 | cannot go with --table
            """)
    void refusesBadInput(String commandLine, String message) {
        Outcome.of(commandLine, "a a\na b c\n").assertOneLineOnly(2, message);
    }
}
