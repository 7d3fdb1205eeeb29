package org.flagstar.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flagstar.coins.slide.SlideMove;
import org.flagstar.coins.slide.SlidePosition;
import org.flagstar.coins.web.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageOutputTest {
    @TempDir
    private Path folder;

    @Test
    void writesThePageInPlaceOfAReport() throws IOException {
        Path page = Files.writeString(folder.resolve("Page.HTML"), "old");
        assertThat(Outcome.of("coins slide 5 --per-move 3 --after 1+2+3 -o " + page))
                .isEqualTo(new Outcome(0, "", ""));
        assertThat(page).content(UTF_8).isEqualTo(Pages.slide(SlidePosition.diagonal(5, 3), SlideMove.parse("1+2+3")));
    }

    @Test
    void notesOnTheBoardAreStillGiven() {
        Path page = folder.resolve("page.html");
        Outcome.of("coins star - -o " + page, "a-b\nb-b\n").assertOneLineOnly(0, "standard input: 1 loop");
        assertThat(page).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            star                 | page.pdf  | --output must be a file name that ends in .html, .svg or .png
            star --solution      | page.html | needs -o with an .svg or .png
            star --count         | page.svg  | cannot go with --count
            star 101/3           | page.svg  | at most 100 points
            slide 21 --solution  | page.png  | at most 20 coins
            slide 4              | html      | --output must be a file name that ends in .html
            star --json          | page.html | cannot go with --json
            star --count         | page.html | cannot go with --count
            slide 4 --json       | page.html | cannot go with --json
            slide 4 --count      | page.html | cannot go with --count
            slide --table 1-4    | page.html | cannot go with --table
            star --after 1-2     | page.html | --after:
            star 5000/3          | page.html | page.html:
            slide 5000           | page.html | page.html:
            """)
    void aRefusalWritesNothing(String puzzle, String file, String message) {
        Outcome.of("coins " + puzzle + " -o " + folder.resolve(file)).assertOneLineOnly(2, message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theBoardFileIsNeverReplaced() throws IOException {
        Path board = Files.writeString(folder.resolve("board.html"), "a-b");
        Outcome.of("coins star " + board + " -o " + folder.resolve("./board.html"))
                .assertOneLineOnly(2, "--output must be another file than the board");
        assertThat(board).hasContent("a-b");
    }

    @Test
    void aFailureToWriteNamesTheFile() {
        Path page = folder.resolve("missing/page.html");
        Outcome.of("coins star -o " + page)
                .assertOneLineOnly(1, "cannot write " + page + ": its folder does not exist");
    }
}
